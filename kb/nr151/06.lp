extends(livestock_operation).
% NR 151.06, clean water diversion. It is checked when a case states either of its first two facts.

lever(diversion, 6, now, "diverting clean water").

fact(yard_in_water_quality_management_area, yes_no, measurement, "yard in a water quality management area",
     "Is a feedlot, manure storage area or barnyard in a water quality management area?").
says(yard_in_water_quality_management_area, yes, "a yard or store is in a water quality management area").
says(yard_in_water_quality_management_area, no, "no yard or store is in a water quality management area").

fact(clean_water_diverted, yes_no, measurement, "clean water diversion", "Is runoff diverted away from it?").
says(clean_water_diverted, yes, "runoff is diverted from the yard").
says(clean_water_diverted, no, "runoff is not diverted from the yard").
moved_by(clean_water_diverted, diversion).
action(clean_water_diverted, yes, "divert runoff away from the feedlots, manure storage areas and barnyards").
riskier(clean_water_diverted, no).
example(clean_water_diverted, "yes").

fact(yard_near_well_only, yes_no, optional, "yard near a private well only",
     "Is a private well the only reason that the yard is in a water quality management area?").
says(yard_near_well_only, yes, "only a private well puts the yard in the area").
says(yard_near_well_only, no, "more than a private well puts the yard in the area").
fact(yard_upslope_of_well, yes_no, measurement, "yard upslope of the well", "Is the yard upslope of that well?").
says(yard_upslope_of_well, yes, "the yard", "is upslope of the well").
says(yard_upslope_of_well, no, "the yard", "is not upslope of the well").
riskier((yard_in_water_quality_management_area; yard_upslope_of_well), yes).
example((yard_in_water_quality_management_area; yard_upslope_of_well), "no").

provision("NR 151.06", heading, "Clean water diversion.").
means(yard_described, "the case describes a yard",
      any(stated(yard_in_water_quality_management_area), stated(clean_water_diverted))).
applies("NR 151.06", all(yard_described, meets("NR 151.06(1)"))).

provision("NR 151.06(1)", decided, "Binds livestock producers in a water quality management area.").
offers("NR 151.06(1)", is(yard_in_water_quality_management_area, yes)).
cites("NR 151.06(1)", "NR 151.015(24)").

provision("NR 151.06(2)", decided,
  "Runoff must be diverted from feedlots, manure storage areas and barnyards. To protect a private well, that is needed only upslope of it.").
requires("NR 151.06(2)", is(clean_water_diverted, yes)).
unless("NR 151.06(2)", all(is(yard_near_well_only, yes), is(yard_upslope_of_well, no))).
cites("NR 151.06(2)", "NR 151.015(18)(a)").

note(not_checked, "NR 151.06", fails(yard_described), "The standard for diverting clean water.").
topic("NR 151.06", "clean water diversion").
