extends(field).
% NR 151.096, local rules. Each file of kb/counties/ names its county with county_encoded.
provision("NR 151.096(1)", procedure,
  "A local livestock rule for water quality that goes beyond NR 151.05 to 151.08 needs state approval, but for older rules and those on cropping.").
offers("NR 151.096(1)", is(county, County)) :- local(county_encoded(County)).
note(not_checked, "", all(stated(county), fails(meets("NR 151.096(1)"))), "County ordinances: none of this county's is encoded.").
topic("County ordinances: none of this county's is encoded.", "county rules").
