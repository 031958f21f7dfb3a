% NR 140, for the substances whose standards could be obtained. Reaching one breaks nothing here:
% it starts a duty to notify and opens responses to the department, so it raises a caution.
extends(absorption_pond; ridge_and_furrow; spray_irrigation; overland_flow; subsurface_absorption; landspreading; sludge_spreading).

provision("NR 140", heading, "Groundwater quality.").
link("NR 140", "https://docs.legis.wisconsin.gov/code/admin_code/nr/100/140").
applies("NR 140", regulated_waste).

%%% The standards

provision("NR 140.10", definition,
  "Table 1 gives each substance of public health concern an enforcement standard and a lower preventive action limit. It could be obtained only as far as copper.").
provision("NR 140.12", not_obtained, "Table 2 gives the standards for public welfare, and could not be obtained.").

% The fact, its label, its unit, its enforcement standard and its preventive action limit.
local(standard(
  groundwater_aluminum, "aluminum in groundwater", "ug/L", "200 ug/L", "40 ug/L";
  groundwater_ammonia, "ammonia (as N) in groundwater", "mg/L", "9.7 mg/L", "0.97 mg/L";
  groundwater_arsenic, "arsenic in groundwater", "ug/L", "10 ug/L", "1 ug/L";
  groundwater_barium, "barium in groundwater", "mg/L", "2 mg/L", "0.4 mg/L";
  groundwater_boron, "boron in groundwater", "ug/L", "1,000 ug/L", "200 ug/L";
  groundwater_cadmium, "cadmium in groundwater", "ug/L", "5 ug/L", "0.5 ug/L";
  groundwater_chromium, "total chromium in groundwater", "ug/L", "100 ug/L", "10 ug/L";
  groundwater_cobalt, "cobalt in groundwater", "ug/L", "40 ug/L", "8 ug/L";
  groundwater_copper, "copper in groundwater", "ug/L", "1,300 ug/L", "130 ug/L";
  groundwater_nitrate, "nitrate (as N) in groundwater", "mg/L", "10 mg/L", "2 mg/L")).

fact(Fact, number(Unit), optional, Label, "What is the highest level of it that monitoring has found?") :-
    local(standard(Fact, Label, Unit, _, _)).
riskier(Fact, higher) :- local(standard(Fact, _, _, _, _)).
example(Fact, Limit) :- local(standard(Fact, _, _, _, Limit)).
figure(enforcement_standard(Fact), Standard, "NR 140.10") :- local(standard(Fact, _, _, Standard, _)).
figure(preventive_limit(Fact), Limit, "NR 140.10") :- local(standard(Fact, _, _, _, Limit)).
note(assumed, "NR 140.10", stated(groundwater_nitrate), "The figures for nitrate are second-hand: that row of Table 1 could not be obtained.").

% Both standards for E. coli are zero, and a sample in which none is detected does not attain them.
fact(groundwater_e_coli, yes_no, optional, "E. coli in groundwater", "Has monitoring detected E. coli in groundwater?").
says(groundwater_e_coli, yes, "E. coli was detected").
says(groundwater_e_coli, no, "no E. coli was detected").
riskier(groundwater_e_coli, yes).

%%% Where they apply

provision("NR 140.22(2)", decided,
  "A preventive action limit applies at every monitored point. An enforcement standard applies where groundwater is used, beyond the property, or beyond the design management zone.").
fact(at_point_of_standards, yes_no, measurement, "point of standards application",
     "Was the sample taken where groundwater is used, beyond the property, or beyond the design management zone?").
says(at_point_of_standards, yes, "the sample", "is from a point where enforcement standards apply").
says(at_point_of_standards, no, "the sample", "is from within the property and the design management zone").
riskier(at_point_of_standards, yes).
offers("NR 140.22(2)", is(at_point_of_standards, yes)).

%%% What follows. NR 214.07 says "exceeded", but a result equal to a standard is enough here.

provision("NR 140.24(1)", procedure,
  "When a preventive action limit is reached, the owner gives the department written notice with a first analysis, within {private_well_notice} for a private well. The rest could not be obtained.").
provision("NR 140.26(1)", procedure, "The same notice is due when an enforcement standard is reached. The rest could not be obtained.").
figure(private_well_notice, "10 days", "NR 140.24(1)").
cites("NR 140.24(1)", ("NR 140.10"; "NR 214.07(2)")).
cites("NR 140.26(1)", ("NR 140.10"; "NR 214.07(3)")).

% No rule here meets these two. Amendments and queries may.
offers("NR 140.24(1)", Test) :- local(reached(preventive, Test, _)).
offers("NR 140.26(1)", all(Test, meets("NR 140.22(2)"))) :- local(reached(enforcement, Test, _)).
% For each substance: its test against a limit, and that in words.
local(reached(preventive, at_least(Fact, preventive_limit(Fact)), (Label, " at {", Fact, "}, against ", Limit))) :-
    local(standard(Fact, Label, _, _, Limit)).
local(reached(enforcement, at_least(Fact, enforcement_standard(Fact)), (Label, " at {", Fact, "}, against ", Standard))) :-
    local(standard(Fact, Label, _, Standard, _)).
local(reached((preventive; enforcement), is(groundwater_e_coli, yes), "E. coli was detected")).
caution("NR 140.24(1)", all(Test, is(preventive_limit_exemption, no)),
        advising(("A preventive action limit is reached: ", Words, "."),
                 "Notify the department in writing, within {private_well_notice} for a private well. What follows is for it to decide.")) :-
    local(reached(preventive, Test, Words)).
caution("NR 140.26(1)", all(Test, meets("NR 140.22(2)"), is(enforcement_standard_exemption, no)),
        advising(("An enforcement standard is reached: ", Words, "."),
                 "It applies if the sample is from a point of standards application: state at_point_of_standards. What follows, up to closure, is for the department to decide.")) :-
    local(reached(enforcement, Test, Words)).
note(information, "NR 140.10", at_least(Fact, preventive_limit(Fact)),
     ("The level of ", Label, " reaches its preventive action limit of ", Limit, ". Its enforcement standard is ", Standard, ".")) :-
    local(standard(Fact, Label, _, Standard, Limit)).
