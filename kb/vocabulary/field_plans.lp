% What a season's plan needs to know of a field.
governs(field).

fact(haul_distance, number("mi"), optional, "haul distance", "How far is the manure hauled to this field, one way?").
alias(haul_distance, ("Haul"; "Haul miles"; "Miles from pit")).

fact(planned_rate, number_by(manure), optional, "nutrient plan's rate",
     "What is the most that the field's nutrient management plan allows this year?").
unit_by(planned_rate, liquid, "gal/ac").
unit_by(planned_rate, solid, "tons/ac").
plausible(planned_rate, solid, 0, 1000).
riskier(planned_rate, lower).
not_audited(planned_rate).

in_plans(haul_distance, haul).
in_plans(planned_rate, cap).
in_plans(a2809_rate, allowance).
in_plans(days_to_planting, countdown).
in_plans(spreader_volume, load).
