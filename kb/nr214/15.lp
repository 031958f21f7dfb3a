% NR 214.15, overland flow systems. Only the end of the section could be obtained.
governs(overland_flow).
provision("NR 214.15", heading, "Overland flow systems.").
caution("NR 214.15", always,
        advising("Most of this section could not be obtained, so no overland flow system is called compliant.",
                 "Read it at {link}")).
provision(("NR 214.15(1)"; "NR 214.15(2)"; "NR 214.15(3)"; "NR 214.15(4)"; "NR 214.15(5)(a)"),
          not_obtained, "The text could not be obtained.").
note(not_checked, "NR 214.15", always, "Subs. (1) to (4) and (5)(a), and with them any rule on siting, design or loading.").
topic("NR 214.15", "most of NR 214.15, with any rule on siting, design or loading").
caution("NR 214.15", exceeded(limits), advising("A permit limit is exceeded{limits?, or may be}.", "The part of this section that would deal with it could not be obtained, but the permit binds.")).

provision("NR 214.15(5)", heading, "Operation.").
provision("NR 214.15(5)(b)", decided, "Cut the cover crop and remove the cuttings at least {fewest_cuttings} times a year.").
figure(fewest_cuttings, "2", "NR 214.15(5)(b)").
requires("NR 214.15(5)(b)", at_least(cuttings_per_year, fewest_cuttings)).

provision("NR 214.15(5)(c)", judgement, "Submit a management plan, follow it as approved, and ask in writing to change it.").
attested("NR 214.15(5)(c)", follows_management_plan, yes).

provision("NR 214.15(6)", procedure, "Soil investigation and groundwater monitoring are governed by NR 214.20 and NR 214.21.").
cites("NR 214.15(6)", ("NR 214.20"; "NR 214.21")).
