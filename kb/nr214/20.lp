% NR 214.20, soil investigation. Too little of it could be obtained to check one.
governs(system).

provision("NR 214.20", heading, "Soil investigation.").
note(not_checked, "NR 214.20", always, "Soil investigation.").
topic("NR 214.20", "soil investigation").

provision("NR 214.20(1)", procedure,
  "Applies to a new, expanded or modified system that needs plan approval or a permit, and to an existing one that must show that it protects groundwater.").
cites("NR 214.20(1)", "NR 214.06(1)").
note(duties, "NR 214.20(1)", is(system_status, one_of(new, expanded)),
     "Have a qualified person investigate the soil, by standard or approved methods.").
provision("NR 214.20(2)", procedure, "Soil work is accepted from a person qualified by a degree or by field experience.").
provision("NR 214.20(3)", procedure, "Methods are standard or approved ones. They are named, and each departure is explained.").
provision("NR 214.20(4)", procedure,
  "For landspreading and sludge, send each site's location and its soil survey. The rest could not be obtained.").
provision("NR 214.20(7)", not_obtained, "The additional soil tests for heavily loaded ponds. The text could not be obtained.").
