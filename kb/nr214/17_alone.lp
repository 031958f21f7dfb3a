% NR 214.17 for waste that is spread by itself.
governs(landspreading).

local(spreading_depths(clearance_to_bedrock, clearance_to_groundwater)).
pattern(over_daily_cap(amount, cap), more_than(amount, cap)).
means(spreading_rules_bind, "the landspreading rules bind", regulated_waste).
quantity(whey_applied, "the whey applied", rate).
means(whey_adds_up, "the earlier whey is known", stated(earlier_whey)).

%%% A log of such applications

fact(acres, number("ac"), optional, "site size", "How large is the site?").
fact(area, text, optional, "area", "Which named part of the site does this application cover?").
fact(acres_applied, number("ac"), optional, "acres applied", "How many acres does it cover?").
fact(loads, number(""), optional, "loads", "How many loads were spread?").
fact(spreader_volume, number("gal"), optional, "spreader volume", "How much does one load hold?").
exact((acres; acres_applied; loads; spreader_volume)).
above_zero((acres; acres_applied; loads; spreader_volume)).
planned((loads; spreader_volume)).

log(rate, date, area, acres_applied, acres).
uncounted(industrial_waste, solid).
worked_out(rate, quotient(product(loads, spreader_volume), acres_applied)).
worked_out(rate, quotient(product(loads, spreader_volume), acres)).
