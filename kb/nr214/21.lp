% NR 214.21, groundwater monitoring, as far as sub. (1). It reaches liquid wastes only.
governs(absorption_pond; ridge_and_furrow; spray_irrigation; overland_flow; subsurface_absorption; landspreading).

provision("NR 214.21", heading, "Groundwater monitoring.").
applies("NR 214.21", is(industrial_waste, liquid)) :- kind(landspreading, _).

provision("NR 214.21(1)", power,
  "The department may require monitoring wells wherever liquid waste goes on land. Large flows must have them.").
note(not_checked, "NR 214.21", fails(stated(highest_monthly_flow)), "Monitoring wells. Give highest_monthly_flow.").
note(not_checked, "NR 214.21", stated(highest_monthly_flow), "All after sub. (1), which could not be obtained.").
topic("NR 214.21", "some or all rules on monitoring wells").
% The part that was read names no averaging period, so that of NR 214.06 is borrowed.
note(assumed, "NR 214.21(1)", stated(highest_monthly_flow), "Flow is measured as the highest monthly average.").

provision("NR 214.21(1)(a)", decided, "At {multi_level_flow} or more, install a multi-level system of monitoring wells, with a well nest.").
figure(multi_level_flow, "1,000,000 gpd", "NR 214.21(1)(a)").
applies("NR 214.21(1)(a)", at_least(highest_monthly_flow, multi_level_flow)).
requires("NR 214.21(1)(a)", all(is(monitoring_wells, yes), is(multi_level_wells, yes))).

provision("NR 214.21(1)(b)", decided,
  "From {single_level_flow} to under {multi_level_flow}, a pond, ridge and furrow, spray irrigation or subsurface system must have monitoring wells at one level.").
figure(single_level_flow, "15,000 gpd", "NR 214.21(1)(b)").
prohibits("NR 214.21(1)(b)",
          all(at_least(highest_monthly_flow, single_level_flow), less_than(highest_monthly_flow, multi_level_flow),
              is(monitoring_wells, no))) :-
    kind((absorption_pond; ridge_and_furrow; spray_irrigation; subsurface_absorption), _).

provision("NR 214.21(1)(c)", power, "The department may require wells at any flow. Its terms could not be obtained.").
note(powers, "NR 214.21(1)(c)", all(stated(highest_monthly_flow), is(monitoring_wells, no)),
     "The department may require monitoring wells at any flow.").
