% What a user can say about industrial waste mixed into a field's manure.
extends(field).

lever(mixture_exemption, 40, later, "a written exemption for the mixture").
last_resort(mixture_exemption).
lever_note(mixture_exemption, "The department decides case by case, and may refuse (NR 214.17(1)).").
lever_note(exemption,
  "The department may refuse. You must show that the site's own features justify it, that additions to groundwater are as small as is feasible, and that groundwater limits will be met (NR 214.06(1)).").
action(distance_to_dwelling, "stay {} from the nearest dwelling").

fact(industrial_waste_share, number("%"), optional, "share of industrial waste",
     "What share of the mixture's volume is industrial waste, at the time of spreading?").
riskier(industrial_waste_share, higher).
example(industrial_waste_share, "5 %").

fact(industrial_waste, choice, scope, "form of the industrial waste",
     "Is the industrial waste a liquid, a by-product solid or a sludge?").
option(industrial_waste, (liquid; solid; sludge)).
default(industrial_waste, "liquid").
says(industrial_waste, liquid, "the industrial waste is a liquid").
says(industrial_waste, solid, "the industrial waste is a by-product solid").
says(industrial_waste, sludge, "the industrial waste is a sludge").

fact(mixture_exemption, yes_no, permission, "exemption for the mixture",
     "Has the department exempted this mixture in writing, under NR 214.17(1)?").
relief(mixture_exemption, "exemptions").
says(mixture_exemption, yes, "the department", "has exempted the mixture in writing").
says(mixture_exemption, no, "no written exemption for the mixture is held").
moved_by(mixture_exemption, mixture_exemption).
action(mixture_exemption, yes, "ask the department to exempt the mixture in writing").

fact(mixture_harmless, yes_no, duty, "terms of the mixture's exemption",
     "Does the mixture benefit the soil or crop, go on by accepted farm practice, and do no harm?").
says(mixture_harmless, no, "the mixture", "is of no benefit, is badly applied or does harm").
fact(mixture_store_sealed, yes_no, duty, "sealing of the mixture's store",
     "Does the store that holds the mixture meet USDA criteria 313 or 425, or an accepted equivalent?").
says(mixture_store_sealed, no, "the mixture's store is not sealed to USDA criteria").
