% NR 214.05, additional limitations.
governs(system).

provision("NR 214.05", judgement,
  "A system must be run so as not to harm surface waters, wetlands or critical habitat, and the department may add limits.").
prohibits("NR 214.05", is(protects_surface_waters, no)).
note(duties, "NR 214.05", fails(stated(protects_surface_waters)),
     "Do no harm to surface waters, wetlands or critical habitat.").
note(assumed, "NR 214.05", fails(stated(additional_limits)),
     "The department has imposed no stricter limit, though it may.").

provision("NR 214.05(1)", power, "Standards or bans for toxic or hazardous substances may add to this chapter or replace it.").
note(powers, "NR 214.05(1)", is(toxic_substances, yes),
     "The department may impose standards or bans for the toxic or hazardous substances.").

provision("NR 214.05(2)", power,
  "On any of three grounds the department may demand pretreatment, tighter limits or more monitoring. A limit so imposed binds.").
prohibits("NR 214.05(2)", exceeded(additional_limits)).

provision("NR 214.05(2)(a)", power, "One ground is a raised risk to surface water or groundwater, from location, loading, soil, geology or the like.").
note(powers, "NR 214.05(2)(a)", is(high_contamination_risk, yes),
     "The raised risk of contamination lets the department demand pretreatment, tighter limits or more monitoring.").

provision("NR 214.05(2)(b)", power, "Another is a substance or concentration that is unusual for the type of discharge.").
cites("NR 214.05(2)(b)", "NR 214.02(1)").
note(powers, "NR 214.05(2)(b)", is(unusual_substances, yes),
     "The unusual substances let the department demand pretreatment, tighter limits or more monitoring.").

provision("NR 214.05(2)(c)", power, "The third is a public nuisance.").
note(powers, "NR 214.05(2)(c)", is(public_nuisance, yes),
     "The nuisance lets the department demand pretreatment, tighter limits or more monitoring.").
