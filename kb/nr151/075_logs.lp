% How the applications in a field's log add up to the weekly and yearly totals of NR 151.075.
governs(field).

% The rows of a log, by what they apply, when, where, and on how much of the field.
log(rate, date, area, acres_applied, acres).
uncounted(method, grazing).
past(already_applied).

worked_out(rate, quotient(product(loads, spreader_volume), acres_applied)).
worked_out(rate, quotient(product(loads, spreader_volume), acres)).

total(earlier_this_week, week).
total(earlier_this_year, year).
% Solid and liquid manure draw on one nitrogen allowance, each in proportion to its own A2809 rate.
share(a2809_share_used, a2809_rate, year).
% In a log, a week can begin in one year and end in the next.
log_sets(week_within_year, no).

% The rule says "per week" and "per year" without saying where either begins.
reading(week, "NR 151.075(10)(b)3.", "Where does a week begin?").
reads(week, rolling, "a week is the application's day and the six before").
reads(week, calendar, "a week runs from Sunday to Saturday").
window(week, rolling, days(7)).
window(week, calendar, from_weekday("Sunday")).

reading(year, "NR 151.075(10)(b)3.", "Where does a year begin?").
reads(year, crop, "a year is the crop year").
reads(year, calendar, "a year runs from January to December").
reads(year, rolling, "a year is the application's day and the 364 before").
window(year, crop, from_day("September 1", crop_year, "With no crop year given, a crop year runs from September to August.")).
window(year, calendar, from_day("January 1")).
window(year, rolling, days(365)).
