% NR 214.14, spray irrigation systems. Most of the section could not be obtained.
governs(spray_irrigation).
provision("NR 214.14", heading, "Spray irrigation systems.").
caution("NR 214.14", always,
        advising("Most of this section could not be obtained, including sub. (1)(a) and (b) and Table 1, so no spray irrigation system is called compliant.",
                 "Read it at {link}")).
provision(("NR 214.14(1)(a)"; "NR 214.14(1)(b)"), not_obtained, "The text could not be obtained.").
note(not_checked, "NR 214.14", always, "Any setback from dwellings or wells, the loading table, and all after sub. (2)(e).").
topic("NR 214.14", "setbacks from dwellings and wells, loading, and NR 214.14 after (2)(e)").
caution("NR 214.14", exceeded(limits), advising("A permit limit is exceeded{limits?, or may be}.", "The part of this section that would deal with it could not be obtained, but the permit binds.")).

provision("NR 214.14(1)", heading, "Where the system may go.").
provision("NR 214.14(1)(c)", decided, "The ground surface must clear bedrock and groundwater by {spray_clearance}.").
figure(spray_clearance, "5 ft", "NR 214.14(1)(c)").
requires("NR 214.14(1)(c)",
         all(at_least(clearance_to_bedrock, spray_clearance), at_least(clearance_to_groundwater, spray_clearance))).

provision("NR 214.14(1)(d)", decided,
  "No system may lie in the floodway. One in the floodplain must follow NR 116 and stop during floods.").
local(flood_rule("NR 214.14(1)(d)")).

provision("NR 214.14(2)", heading, "Design.").
provision("NR 214.14(2)(a)", judgement,
  "Design the loading and rest so that the top {absorbing_depth} of soil takes in and holds the water, with no ponding or runoff.").
figure(absorbing_depth, "1 ft", "NR 214.14(2)(a)").
attested("NR 214.14(2)(a)", ponding_prevented, yes).

provision("NR 214.14(2)(b)", power,
  "Table 1, which could not be obtained, gives spray intensities and volumes by soil. The department may approve others on soil tests, or impose lower ones.").
note(powers, "NR 214.14(2)(b)", always, "The department may approve other spray intensities and volumes, or impose lower ones.").

provision("NR 214.14(2)(c)", judgement, "A section must be able to rest while the others are loaded.").
attested("NR 214.14(2)(c)", sections_isolable, yes).
provision("NR 214.14(2)(d)", judgement, "Lay out the nozzles to spread evenly.").
attested("NR 214.14(2)(d)", even_distribution, yes).

% The unread end of this paragraph could hold an exception, so failing it is only a caution.
provision("NR 214.14(2)(e)", judgement, "Size the nozzle openings against plugging. The rest could not be obtained.").
note(duties, "NR 214.14(2)(e)", fails(stated(nozzles_suitable)), "Size the nozzle openings against plugging.").
caution("NR 214.14(2)(e)", is(nozzles_suitable, no), "The nozzle openings must be sized against plugging.").
