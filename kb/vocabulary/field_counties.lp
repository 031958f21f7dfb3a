% Wisconsin's counties. A misspelt one is refused, since it would silently escape its ordinance.
governs(field).

option(county, (adams; ashland; barron; bayfield; brown; buffalo; burnett; calumet; chippewa; clark;
                columbia; crawford; dane; dodge; door; douglas; dunn; eau_claire; florence; fond_du_lac;
                forest; grant; green; green_lake; iowa; iron; jackson; jefferson; juneau; kenosha;
                kewaunee; la_crosse; lafayette; langlade; lincoln; manitowoc; marathon; marinette;
                marquette; menominee; milwaukee; monroe; oconto; oneida; outagamie; ozaukee; pepin;
                pierce; polk; portage; price; racine; richland; rock; rusk; st_croix; sauk; sawyer;
                shawano; sheboygan; taylor; trempealeau; vernon; vilas; walworth; washburn; washington;
                waukesha; waupaca; waushara; winnebago; wood)).
option_alias(county, st_croix, ("St. Croix"; "Saint Croix"; "St. Croix County"; "Saint Croix County")).
option_alias(county, la_crosse, "LaCrosse").
qualifier(county, ("county"; "co"; "co.")).
