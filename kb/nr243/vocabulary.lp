extends(field).
% What a farm with a CAFO permit can say about winter ground and nearby water.

%%% Winter

fact(frozen_ground, yes_no, measurement, "frozen ground", "Is the ground frozen?").
says(frozen_ground, yes, "the ground", "is frozen").
says(frozen_ground, no, "the ground", "is not frozen").
action(frozen_ground, no, "wait until the ground has thawed").
riskier(frozen_ground, yes).
example(frozen_ground, "no").
alias(frozen_ground, ("Frozen"; "Ground frozen"; "Frozen soil"; "Soil frozen")).
implies(frozen_ground, "yes", frozen_or_snow, "yes").
implies(frozen_or_snow, Words, frozen_ground, "yes") :- local(frozen_words(Words)).
option_alias(frozen_ground, no, ("not frozen"; "unfrozen")).
also_reads(frozen_ground, frozen_or_snow; frozen_or_snow, frozen_ground).

fact(snow_depth, number("in"), measurement, "snow depth", "How much snow lies where the manure goes?").
action(snow_depth, "spread only on {} of snow or less").
riskier(snow_depth, higher).
example(snow_depth, "0 in").
unit_heading(snow_depth, ("Snow {}"; "{} of snow"; "Snow cover {}")).
vague_heading(snow_depth, ("Snow"; "Snow cover"; "Snow covered")).
value_alias(snow_depth, ("none"; "no snow"; "bare"; "no"; "n"), "0 in").
value_alias(snow_depth, ("yes"; "y"), "over 0 in").
moved_by((frozen_ground; snow_depth), weather).
sums_up(frozen_or_snow, (frozen_ground; snow_depth)).

impossible(all(is(frozen_or_snow, no), is(frozen_ground, yes)),
           "frozen ground is not thawed and bare").
impossible(all(is(frozen_or_snow, no), more_than(snow_depth, no_snow)),
           "ground with snow on it is not bare").

fact(immediate_incorporation, yes_no, measurement, "immediate incorporation",
     "Is the incorporation immediate, as NR 243.03 defines that?").
says(immediate_incorporation, yes, "the incorporation", "is immediate under NR 243.03").
says(immediate_incorporation, no, "the incorporation", "is not immediate").
read_when(immediate_incorporation, method, incorporated).
riskier(immediate_incorporation, no).
example(immediate_incorporation, "no").
% The operator chooses it. As a practice, `allowed` would spell it out where no rule reads it.
planned(immediate_incorporation).
moved_by(immediate_incorporation, placement).
action(immediate_incorporation, yes, "work it in immediately, as NR 243.03 defines that").
sums_up(immediate_incorporation, method).
% The definition was not obtained, but no meaning of the word can ask for less than no delay.
figure(no_delay, "0 h", "NR 243.14(7)(a)").
impossible(all(is(immediate_incorporation, no), at_most(incorporation_time, no_delay)),
           "incorporation with no delay is immediate").

fact(emergency_approval, yes_no, permission, "emergency approval",
     "Has the department approved emergency spreading under NR 243.14(7)(d)?").
says(emergency_approval, yes, "the department", "has approved an emergency").
says(emergency_approval, no, "no emergency is approved").
fact(winter_allowance, yes_no, permission, "winter allowance", "Does NR 243.14(7)(e) allow this application?").
says(winter_allowance, yes, "par. (e) allows it").
says(winter_allowance, no, "no allowance under par. (e) is claimed").

%%% Near surface water

fact(in_swqma, yes_no, measurement, "surface water quality management area",
     "Does manure go inside a surface water quality management area (SWQMA), such as within 300 ft of a navigable stream?").
says(in_swqma, yes, "the manure goes inside a surface water quality management area").
says(in_swqma, no, "the manure stays outside any surface water quality management area").
alias(in_swqma, "SWQMA").
riskier(in_swqma, yes).
example(in_swqma, "no").

fact(distance_to_navigable_water, number("ft"), measurement, "distance to navigable water or wetland",
     "How far is the nearest navigable water, conduit to one, or wetland?").
may_be_none(distance_to_navigable_water).
moved_by(distance_to_navigable_water, setback).
action(distance_to_navigable_water, "stay {} from navigable water, conduits to it and wetlands").
riskier(distance_to_navigable_water, lower).
example(distance_to_navigable_water, "none").

fact(crop_residue, number("%"), measurement, "crop residue", "How much of the ground does crop residue cover at spreading?").
riskier(crop_residue, lower).
example(crop_residue, "10 %").

fact(keeps_to_table_3, yes_no, optional, "keeping to Table 3", "Is the rate within Table 3 of NR 243.14?").
says(keeps_to_table_3, yes, "the rate keeps to Table 3 of NR 243.14").
says(keeps_to_table_3, no, "the rate", "is over Table 3 of NR 243.14").
