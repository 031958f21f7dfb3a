% What a plant's records give the rules of NR 214, and what they leave in doubt.
extends(absorption_pond; ridge_and_furrow; spray_irrigation; overland_flow; subsurface_absorption; landspreading; sludge_spreading).

%%% Doubts

caution("NR 214", is(month_unrecorded, yes),
        advising("The records hold nothing for this month.",
                 "If nothing went on land, give each day a flow of 0.")).
caution("NR 214", stated(unread_records),
        advising("Part of the records was not read: {unread_records}.",
                 "Mend it, or say what a heading holds{at a terminal: with --column HEADING=PARAMETER, or HEADING=ignore}.")).
note(not_checked, "", stated(unlimited_records), "The records of {unlimited_records}, for which no limit is given.").
note(assumed, "NR 214", stated(last_record),
     "Samples stand for their month, each day counting once. An unsampled day's load uses the average of its month or sampling period. A cell with no volume was resting. Amounts in lb are all listed.").

%%% Flows. The definition of a hydraulic rate, and any averaging period in NR 214.21, could not be obtained.

recorded(hydraulic_rate, flow, average, none) :- kind((absorption_pond; ridge_and_furrow), _).
note(assumed, "NR 214", all(stated(last_record), stated(hydraulic_rate)),
     "The hydraulic rate is the month's average flow over all the acres.") :-
    kind((absorption_pond; ridge_and_furrow), _).
% "Anytime during the previous year" is from NR 214.06(1)(c)2.
recorded(highest_monthly_flow, flow, highest_average(12), none) :- not kind(sludge_spreading, _).

%%% Landspreading

uneven(flow) :- kind(landspreading, _).
local(spread(
  rate, flow, highest, daily_cap;
  chloride_this_year, chloride, total(year),
    either(liquid_chloride, liquid_two_year_chloride, chloride_last_year, "chloride with last year's", "two-year total");
  chloride_last_year, chloride, total_before(year), none;
  nitrogen_applied, nitrogen, total(year, other_nitrogen), crop_nitrogen_need;
  whey_this_year, flow, total(site_year), none)).
recorded(Fact, Parameter, How, Limit) :- local(spread(Fact, Parameter, How, Limit)), kind(landspreading, _).
note(assumed, "NR 214", all(stated(last_record), stated(chloride_last_year)),
     "Chloride may keep to either its yearly or its two-year limit.") :- kind(landspreading, _).
