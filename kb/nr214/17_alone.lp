% NR 214.17 for waste that is spread by itself.
governs(landspreading).

local(spreading_depths(clearance_to_bedrock, clearance_to_groundwater)).
pattern(over_daily_cap(amount, cap), more_than(amount, cap)).
means(spreading_rules_bind, "the landspreading rules bind", regulated_waste).
