% NR 214.18, sludge spreading systems. Most of the section could not be obtained.
governs(sludge_spreading).
provision("NR 214.18", heading, "Sludge spreading systems.").
caution("NR 214.18", always,
        advising("Most of this section could not be obtained, so no spreading of sludge is called compliant.",
                 "Read it at {link}")).
provision(("NR 214.18(1)"; "NR 214.18(2)"; "NR 214.18(3)"; "NR 214.18(4)"; "NR 214.18(5)(a)"; "NR 214.18(5)(b)"),
          not_obtained, "The text could not be obtained.").
note(not_checked, "NR 214.18", always, "Subs. (1) to (4), (5)(a) and (b), and all after (6)(c), and with them any rule on siting, loading or metals.").
topic("NR 214.18", "most of NR 214.18, with any rule on siting, loading or metals").
caution("NR 214.18", exceeded(limits), advising("A permit limit is exceeded{limits?, or may be}.", "The part of this section that would deal with it could not be obtained, but the permit binds.")).

provision("NR 214.18(5)", heading, "Monitoring and reports.").
provision("NR 214.18(5)(c)", power,
  "The department may require reports, for each site, of the sludge, nitrogen and metals applied, other monitoring, ill effects and breaches of the plan.").
provision("NR 214.18(5)(d)", power, "The department may ask for monitoring reports and application forms, electronic or on paper.").
note(powers, "NR 214.18(5)", always, "The department may require reports of the sludge, nitrogen and metals applied to each site.").

provision("NR 214.18(6)", heading, "Operation.").
provision("NR 214.18(6)(a)", judgement, "Vehicles that haul or spread sludge may not spill or leak.").
attested("NR 214.18(6)(a)", vehicles_tight, yes).

provision("NR 214.18(6)(b)", decided, "The vehicle must keep moving forward while it spreads, unless a high pressure nozzle spreads the sludge evenly.").
requires("NR 214.18(6)(b)", any(is(keeps_moving, yes), is(high_pressure_nozzle, yes))).

% What is unread of this paragraph is the end of the plan's contents, which can hold no exception.
provision("NR 214.18(6)(c)", judgement, "Submit a management plan, follow it as approved, and ask in writing to change it.").
attested("NR 214.18(6)(c)", follows_management_plan, yes).
