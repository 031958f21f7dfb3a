% NR 214.07, groundwater standards. A result above a standard breaks nothing in this section: it
% opens responses to the department. So it raises a caution, and never makes a violation.
governs(system).
provision("NR 214.07", heading, "Groundwater standards, and exemptions from them.").

provision("NR 214.07(1)", judgement,
  "Design and run the system to keep substances in groundwater low, and within the preventive action limits, as far as is feasible.").
attested("NR 214.07(1)", groundwater_impact_minimized, yes).
cites("NR 214.07(1)", ("NR 140.10"; "NR 140.12")).
note(not_checked, "NR 140", fails(all(stated(preventive_action_limits), stated(enforcement_standards))),
     "Groundwater standards, except for the results that you give.").
topic("NR 140", "groundwater standards with no result given").

provision("NR 214.07(2)", power,
  "Above a preventive action limit, the department may require changes or a clean-up, or exempt the system once the level is as low as is feasible.").
cites("NR 214.07(2)", ("NR 140"; "NR 140.28")).
means(preventive_limit_open, "a preventive action limit is exceeded with no exemption",
      all(exceeded(preventive_action_limits), is(preventive_limit_exemption, no))).
caution("NR 214.07(2)", preventive_limit_open,
        advising("A preventive action limit is exceeded{preventive_action_limits?, or may be}.",
                 "What follows is for the department to decide.")).
note(powers, "NR 214.07(2)", preventive_limit_open,
     "The department may choose from Table 5 of NR 140, such as a change of design or operation, a clean-up, or an exemption under NR 140.28.").
note(judgements, "NR 214.07(2)", preventive_limit_open,
     "An exemption needs a finding that the level is as low as is feasible, given what others in the industry do.").

provision("NR 214.07(3)", power,
  "Above an enforcement standard, the department may require changes, another system, a clean-up or closure. It may exempt only where the background level is the cause.").
cites("NR 214.07(3)", ("NR 140"; "NR 140.28")).
impossible(all(is(enforcement_standard_exemption, yes), is(caused_by_background, no)),
           "NR 214.07(3) allows that exemption only where the background level is the cause").
means(enforcement_standard_open, "an enforcement standard is exceeded with no exemption",
      all(exceeded(enforcement_standards), is(enforcement_standard_exemption, no))).
caution("NR 214.07(3)", enforcement_standard_open,
        advising("An enforcement standard is exceeded{enforcement_standards?, or may be}.",
                 "What follows, up to closure, is for the department to decide.")).
note(powers, "NR 214.07(3)", enforcement_standard_open,
     "The department may choose from Table 6 of NR 140, such as a change of design or operation, another system, a clean-up, or closure.").
note(judgements, "NR 214.07(3)", all(enforcement_standard_open, fails(stated(caused_by_background))),
     "Whether the background level is the cause. Only then is an exemption possible.").
note(information, "NR 214.07(3)", all(enforcement_standard_open, is(caused_by_background, yes)),
     "The background level is the cause, so an exemption under NR 140.28 is possible.").
note(information, "NR 214.07(3)", all(enforcement_standard_open, is(caused_by_background, no)),
     "The background level is not the cause, so no exemption is possible.").
