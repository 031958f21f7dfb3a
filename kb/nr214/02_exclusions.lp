% NR 214.02(1) and (3): which wastes are in the chapter. None of this frees a mixture with manure,
% or NR 214.17(1) would have nothing to do.
governs(system; site).

provision("NR 214.02(1)", decided,
  "Covers industrial liquid wastes, by-product solids and sludges that go to land treatment, unless NR 518 regulates them. Solids and sludges must benefit the soil or the crop.").
cites("NR 214.02(1)", "NR 518").
offers("NR 214.02(1)", fails(is(excluded_waste, regulated_solid_waste))).

provision("NR 214.02(3)", decided, "Lists wastes that are outside the whole chapter. The end of the list could not be obtained.").

% The paragraph, the option that claims it, and what must be true of the waste.
local(exclusion(
  "NR 214.02(3)(a)", alcohol_fuel_waste, "Waste of a private alcohol fuel system that is run as the statutes require is excluded.";
  "NR 214.02(3)(b)", animal_waste, "Animal waste under NR 243 is excluded, as is liquid manure spread by sound farm practice.";
  "NR 214.02(3)(c)", domestic_waste, "Domestic waste handled under NR 113 is excluded.";
  "NR 214.02(3)(d)", private_sewage, "Domestic sewage from a private sewerage system is excluded.";
  "NR 214.02(3)(e)", municipal_effluent, "Effluent of a publicly owned treatment works under NR 206 is excluded.";
  "NR 214.02(3)(f)", mining_backfill, "Mining waste put back in a mine or excavation under permit is excluded, but not wastewater collected for land off that site.";
  "NR 214.02(3)(g)", cooling_water, "Noncontact cooling water with no chemical additives is excluded.";
  "NR 214.02(3)(i)", sewage_sludge, "Sludge of a treatment works under NR 204 is excluded.";
  "NR 214.02(3)(j)", landfilled_sludge, "Sludge sent to a licensed landfill, land disposal site or incinerator is excluded.";
  "NR 214.02(3)(k)", lime_sludge, "Clean lime sludge of a paper mill or water works is excluded, if exempted under NR 518.04(3).")).
provision(Unit, decided, Terms) :- local(exclusion(Unit, _, Terms)).
offers(Unit, is(excluded_waste, Waste)) :- local(exclusion(Unit, Waste, _)).
offers("NR 214.02(3)", meets(Unit)) :- local(exclusion(Unit, _, _)).
note(assumed, Unit, is(excluded_waste, Waste), Terms) :- local(exclusion(Unit, Waste, Terms)).

provision("NR 214.02(3)(h)", decided,
  "Liquid from a sweet corn silage stack is excluded if the stack feeds livestock directly, the site holds under {silage_stack_limit} at a time, and no water is polluted.").
figure(silage_stack_limit, "150 tons", "NR 214.02(3)(h)").
offers("NR 214.02(3)(h)", all(is(excluded_waste, silage_liquid), less_than(silage_on_site, silage_stack_limit))).
offers("NR 214.02(3)", meets("NR 214.02(3)(h)")).
note(assumed, "NR 214.02(3)(h)", meets("NR 214.02(3)(h)"), "The stack feeds livestock directly, and pollutes no water where it lies.").

provision("NR 214.02(3)(L)", not_obtained, "Concerns wet and semi-liquid wastes. The text from here on could not be obtained.").

means(regulated_waste, "the waste is within NR 214", all(meets("NR 214.02(1)"), fails(meets("NR 214.02(3)")))).
note(assumed, "NR 214.02", fails(stated(excluded_waste)), "The waste is industrial, and no exclusion covers it.").
