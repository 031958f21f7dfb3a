% How the applications in a log add up to the daily and yearly volumes of NR 214.17(4)(d).
governs(landspreading).
extends(field).

window(day, days(1)).
total(earlier_today, day).

% The whey caps are for "a year", and do not say where one begins.
reading(site_year, "NR 214.17(4)(d)10.", "Where does a year of whey on a site begin?").
reads(site_year, calendar, "a year of whey runs from January to December").
reads(site_year, rolling, "a year of whey is the application's day and the 364 before").
window(site_year, calendar, from_day("January 1")).
window(site_year, rolling, days(365)).

total(earlier_whey, site_year).
total_of(earlier_whey, whey_applied).
counted_if(earlier_whey, untested_whey).
