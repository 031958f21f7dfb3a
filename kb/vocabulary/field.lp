% What a user can say about a field and a manure application on it.
governs(field).
kind(field, "a field that gets manure").
usual_kind(field).

%%% Levers: what a repair may change, how much effort it takes, and how soon it can be had.

lever(rate, 1, now, "the application rate").
lever(weather, 2, now, "waiting for other weather").
lever(setback, 2, now, "keeping further away").
lever(placement, 3, now, "how the manure goes into the soil").
lever(timing, 3, now, "the time between spreading and planting").
lever(pre_tillage, 4, now, "tillage before spreading").
lever(crop, 5, later, "establishing a crop").
lever(waiting, 6, now, "waiting for another season").
lever(no_till, 12, later, "moving to long term no-till").
lever(treatment, 25, now, "treating the manure").
lever(waiver, 30, later, "a waiver from the department").
last_resort((treatment; no_till; waiver)).

%%% The ground

fact(depth_to_bedrock, depth, measurement, "depth to bedrock",
     "How deep is the soil over Silurian dolomite?").
fact(depth_to_any_bedrock, depth, measurement, "depth to any bedrock",
     "How deep is the soil over rock of any kind?").
fact(depth_to_water_table, depth, measurement, "depth to the water table",
     "How deep is the apparent (not a perched) water table?").
may_be_none((depth_to_bedrock; depth_to_any_bedrock; depth_to_water_table)).
riskier((depth_to_bedrock; depth_to_any_bedrock; depth_to_water_table), lower).
example(depth_to_bedrock, "30 in").
example(depth_to_water_table, "6 ft").
impossible(more_than(depth_to_any_bedrock, depth_to_bedrock),
           "Silurian dolomite is rock too, so it cannot lie above the first rock").

% A class is the ground between two contours, so it leaves out its ends.
fact(mapped_depth, choice, optional, "mapped depth",
     "Which class of depth to Silurian dolomite does the state map give, in feet?").
local(depth_class("0-2", "under 2 ft"; "2-5", "over 2 ft and under 5 ft"; "5-20", "over 5 ft and under 20 ft";
                  over_5, "over 5 ft"; over_20, "over 20 ft")).
option(mapped_depth, Class) :- local(depth_class(Class, _)).
fills(mapped_depth, Class, depth_to_bedrock, Depth) :- local(depth_class(Class, Depth)).
gives_way(mapped_depth).
example(mapped_depth, "2-5").
note(assumed, "", stated(mapped_depth),
     advising("The depth to bedrock lies inside the map's class, and not at either end of it.",
              "A depth found in the field takes its place.")).

fact(soil_texture, choice, measurement, "soil texture", "What is the surface texture of the soil?").
option(soil_texture, (sand; loamy_sand; sandy_loam; loam; silt_loam; silt; sandy_clay_loam;
                      clay_loam; silty_clay_loam; sandy_clay; silty_clay; clay)).
example(soil_texture, "silt loam").

fact(slope, number("%"), measurement, "slope", "How steep is the ground?").
riskier(slope, higher).
example(slope, "2 %").

fact(drains_to_closed_depression, yes_no, measurement, "drainage to a closed depression",
     "Do flow channels drain this land to a closed depression in Silurian bedrock?").
says(drains_to_closed_depression, yes, "channels drain the land to a closed depression").
says(drains_to_closed_depression, no, "no channel drains the land to a closed depression").
riskier(drains_to_closed_depression, yes).
example(drains_to_closed_depression, "no").

%%% Distances, each from the nearest ground that gets manure

fact(distance_to_community_well, number("ft"), measurement, "distance to a community well",
     "How far is the nearest community water system?").
fact(distance_to_private_well, number("ft"), measurement, "distance to a private well",
     "How far is the nearest private or non-community water system?").
fact(upslope_of_well, yes_no, measurement, "position upslope of the well",
     "Does the manure lie upslope of that well?").
says(upslope_of_well, yes, "the manure lies upslope of the well").
says(upslope_of_well, no, "the manure", "is not upslope of the well").
riskier(upslope_of_well, yes).
example(upslope_of_well, "no").
fact(distance_upslope_of_conduit, number("ft"), measurement, "distance upslope of a conduit",
     "How far upslope of a sinkhole or other direct conduit to groundwater is the manure?").
fact(distance_downslope_of_conduit, number("ft"), measurement, "distance downslope of a conduit",
     "How far downslope of a sinkhole or other direct conduit to groundwater is the manure?").
fact(distance_to_flow_channel, number("ft"), measurement, "distance to a flow channel",
     "How far is the nearest channel that leads to a well or conduit?").
fact(distance_to_closed_depression, number("ft"), measurement, "distance to a closed depression",
     "How far is the nearest closed depression in Silurian bedrock?").

local(setback(distance_to_community_well, "a community well";
              distance_to_private_well, "a private well";
              distance_upslope_of_conduit, "the sinkhole or other conduit, on its uphill side";
              distance_downslope_of_conduit, "the sinkhole or other conduit, on its downhill side";
              distance_to_flow_channel, "the flow channel";
              distance_to_closed_depression, "the closed depression")).
may_be_none(Distance) :- local(setback(Distance, _)).
riskier(Distance, lower) :- local(setback(Distance, _)).
example(Distance, "none") :- local(setback(Distance, _)).
moved_by(Distance, setback) :- local(setback(Distance, _)).
action(Distance, ("stay {} from ", Feature)) :- local(setback(Distance, Feature)).

% A map gives the distance to a conduit, and does not tell uphill from downhill.
fact(distance_to_conduit, number("ft"), optional, "distance to a conduit",
     "How far is the nearest sinkhole or other direct conduit to groundwater, uphill or down?").
may_be_none(distance_to_conduit).
riskier(distance_to_conduit, lower).
moved_by(distance_to_conduit, setback).
action(distance_to_conduit, "stay {} from the sinkhole or other conduit").
nearest_of(distance_to_conduit, (distance_upslope_of_conduit; distance_downslope_of_conduit)).
quantity(nearer_side, "the distance on the nearer side",
         least(distance_upslope_of_conduit, distance_downslope_of_conduit)).
impossible((less_than(nearer_side, distance_to_conduit); more_than(nearer_side, distance_to_conduit)),
           "the nearest conduit lies either uphill or downhill").

fact(upslope_of_conduit, yes_no, optional, "position upslope of a conduit",
     "Does the ground lie upslope of the sinkholes or other conduits near it?").
fills(upslope_of_conduit, yes, distance_downslope_of_conduit, "none").
fills(upslope_of_conduit, no, distance_upslope_of_conduit, "none").
riskier(upslope_of_conduit, yes).
not_audited((distance_to_conduit; upslope_of_conduit)).

fact(keeps_setbacks, yes_no, optional, "keeping the setbacks",
     "Is every well, conduit and channel that you gave no distance for beyond its setback?").
% It says nothing of a longer setback under some other rule.
says(keeps_setbacks, yes, "the setbacks from wells, sinkholes and channels are kept").
shorthand(keeps_setbacks, distance_to_community_well, beyond(community_well_setback)).
shorthand(keeps_setbacks, distance_to_private_well, beyond(private_well_setback, upslope_setback)).
shorthand(keeps_setbacks, distance_upslope_of_conduit, beyond(upslope_setback)).
shorthand(keeps_setbacks, distance_downslope_of_conduit, beyond(downslope_setback)).
shorthand(keeps_setbacks, distance_to_flow_channel, beyond(channel_setback)).

%%% How the land is farmed

fact(long_term_no_till, yes_no, measurement, "long term no-till", "Is the land in long term no-till?").
says(long_term_no_till, yes, "the land", "is in long term no-till").
says(long_term_no_till, no, "the land", "is not in long term no-till").
moved_by(long_term_no_till, no_till).
action(long_term_no_till, yes, "move the land to long term no-till").

fact(established_crop, yes_no, measurement, "established crop",
     "Does the land carry a perennial or established crop?").
says(established_crop, yes, "the land", "has a perennial or established crop").
says(established_crop, no, "the land", "has no perennial or established crop").
moved_by(established_crop, crop).
action(established_crop, yes, "establish a crop first").

fact(pre_tillage_waiver, yes_no, permission, "pre-tillage waiver",
     "Has it been shown to the department that the field cannot meet the erosion standard?").
relief(pre_tillage_waiver, "waivers").
says(pre_tillage_waiver, yes, "a pre-tillage waiver is held").
says(pre_tillage_waiver, no, "no pre-tillage waiver is held").
moved_by(pre_tillage_waiver, waiver).
action(pre_tillage_waiver, yes,
       "show the department that the field cannot meet the erosion standard, to waive pre-tillage").
setting(established_crop, yes, "a crop").
setting(established_crop, no, "bare", "ground").
setting(long_term_no_till, yes, "long-term no-till").
setting(long_term_no_till, no, "tilled", "ground").
riskier((long_term_no_till; established_crop), no).
example((long_term_no_till; established_crop), "no").

%%% The application

fact(date, date, optional, "date", "On what day is the manure applied?").
example(date, "2026-05-04").
moved_by(date, waiting).
action(date, "wait until {}").
fact(crop_year, whole(""), optional, "crop year", "Which crop year does the application count toward?").
fact(acres, number("ac"), optional, "field size", "How large is the field?").
fact(area, text, optional, "area", "Which named part of the field does this application cover?").
fact(acres_applied, number("ac"), optional, "acres applied", "How many acres does it cover?").
exact((crop_year; acres; acres_applied)).
above_zero((acres; acres_applied)).

fact(manure, choice, measurement, "manure", "Is the manure solid or liquid?").
option(manure, (solid; liquid)).
says(manure, solid, "the manure", "is solid").
says(manure, liquid, "the manure", "is liquid").
example(manure, "liquid").

fact(method, choice, practice, "method", "Is the manure left on the surface, incorporated or injected?").
option(method, (surface; incorporated; injected; grazing)).
never_presumed(method, grazing).
says(method, surface, "the manure", "is left on the surface").
says(method, incorporated, "the manure", "is incorporated").
says(method, injected, "the manure", "is injected").
says(method, grazing, "the manure", "is dropped by grazing animals").
action(method, surface, "leave it on the surface").
action(method, incorporated, "work it in").
kept_out_by(method, incorporated, pre_tillage).
action(method, injected, "inject it").
example(method, "incorporated").
impossible(all(is(manure, solid), is(method, injected)), "solid manure cannot be injected").

fact(incorporation_time, number("h"), practice, "time to incorporation",
     "How soon after spreading is the manure incorporated?").
read_when(incorporation_time, method, incorporated).
action(incorporation_time, "work it in within {}").
sums_up(incorporation_time, method).
example(incorporation_time, "12 h").
fact(incorporation_depth, depth, practice, "placement depth",
     "How deep is the manure incorporated or injected?").
read_when(incorporation_depth, method, (incorporated; injected)).
action(incorporation_depth, "go no deeper than {}").
example(incorporation_depth, "4 in").
moved_by((method; incorporation_time; incorporation_depth), placement).
riskier((incorporation_time; incorporation_depth), higher).

fact(pre_tillage, yes_no, practice, "pre-tillage", "Is the soil tilled before the manure goes on?").
says(pre_tillage, yes, "the soil", "is pre-tilled").
says(pre_tillage, no, "the soil", "is not pre-tilled").
action(pre_tillage, yes, "pre-till to {pre_tillage_margin} below the manure").
exact_action(pre_tillage, yes, "till {pre_tillage_needed} deep first").
action(pre_tillage, no, "do not pre-till").
% Neither way is the riskier: tillage closes pores that lead to bedrock, but loosens soil near water.
example(pre_tillage, "no").
fact(pre_tillage_depth, depth, optional, "pre-tillage depth", "How deep does the pre-tillage go?").
exact(pre_tillage_depth).
action(pre_tillage_depth, "till {} deep first").
sums_up(pre_tillage_depth, pre_tillage).
riskier(pre_tillage_depth, lower).
moved_by((pre_tillage; pre_tillage_depth), pre_tillage).

fact(rate, number_by(manure), practice, "rate", "How much manure does this application put on each acre?").
above_zero(rate).
zero_is_nothing((rate; loads)).
moved_by(rate, rate).
action(rate, "cut the rate to {}").
action_if_unknown(rate, "keep the rate to {}").
example(rate, ("10,000 gal/ac"; "15 tons/ac")).
fact(earlier_this_week, number_by(manure), scope, "amount applied earlier this week",
     "How much was already applied this week?").
fact(earlier_this_year, number_by(manure), scope, "amount applied earlier this year",
     "How much was already applied this year, this week included?").
default(earlier_this_week, "0").
default_from(earlier_this_year, earlier_this_week).
exact((earlier_this_week; earlier_this_year)).
fact(week_within_year, yes_no, scope, "week within the year", "Does the whole week lie within this year?").
default(week_within_year, "yes").
exceptional(week_within_year, "weeks that span two years").
impossible(all(is(week_within_year, yes), more_than(earlier_this_week, earlier_this_year)),
           "the year includes the week").
fact(a2809_share_used, number(""), scope, "share of the allowance used by other manure",
     "What share of this year's A2809 allowance, from 0 to 1, has the other form of manure used?").
default(a2809_share_used, "0").
exact(a2809_share_used).
not_audited(a2809_share_used).
fact(loads, number(""), optional, "loads", "How many loads were spread?").
fact(spreader_volume, number_by(manure), optional, "spreader volume", "How much does one load hold?").
unit_by(spreader_volume, liquid, "gal").
unit_by(spreader_volume, solid, "tons").
exact((loads; spreader_volume)).
above_zero((loads; spreader_volume)).
fact(already_applied, yes_no, optional, "already applied", "Is this a record of manure already spread?").
fact(a2809_rate, number_by(manure), measurement, "A2809 rate",
     "What yearly total does UW A2809 allow for this manure and placement? If you do not know, give the crop to have it worked out.").
example(a2809_rate, ("30,000 gal/ac"; "30 tons/ac")).
rework(a2809_rate, placement,
       "Faster placement frees more nitrogen, so work out the A2809 rate again: it must come to {}.").
unit_by((rate; earlier_this_week; earlier_this_year; a2809_rate), liquid, "gal/ac").
unit_by((rate; earlier_this_week; earlier_this_year; a2809_rate), solid, "tons/ac").
riskier((rate; earlier_this_week; earlier_this_year), higher).
riskier(a2809_rate, lower).
% These figures are no law. They only tell gallons from tons where a unit is missing or wrong.
plausible((rate; spreader_volume), liquid, 100, 1000000).
plausible((rate; a2809_rate), solid, 0, 1000).

fact(days_to_planting, number("days"), practice, "time to planting",
     "How many days lie between the application and planting, in either order?").
moved_by(days_to_planting, timing).
action(days_to_planting, "spread within {} of planting").
rework(days_to_planting, waiting, "Waiting changes the time to planting: it must still be {}.").
may_be_none(days_to_planting).
riskier(days_to_planting, higher).
example(days_to_planting, "none").

fact(treated, yes_no, practice, "pathogen treatment",
     "Is the manure composted or treated to reduce pathogens?").
says(treated, yes, "the manure", "is treated").
says(treated, no, "the manure", "is not treated").
action(treated, yes, "treat the manure").
riskier(treated, no).
example(treated, "no").
fact(fecal_coliform, number(""), practice, "fecal coliform count",
     "What is the fecal coliform count, per gram of dry solids or per 100 mL of liquid?").
unit_means(fecal_coliform, "CFU/g", manure, solid).
unit_means(fecal_coliform, "CFU/100 mL", manure, liquid).
read_when(fecal_coliform, treated, yes).
action(fecal_coliform, "treat the manure to a fecal coliform count of {} or less").
exact_action(fecal_coliform, "treat the manure to a fecal coliform count under {next}").
sums_up(fecal_coliform, treated).
riskier(fecal_coliform, higher).
example(fecal_coliform, "100,000").
moved_by((treated; fecal_coliform), treatment).
stands((days_to_planting; treated; fecal_coliform)).

fact(time_to_runoff, number("h"), practice, "time to runoff",
     "How long after spreading does rain come that could cause runoff?").
may_be_none(time_to_runoff).
action(time_to_runoff, "spread at least {} before rain that could run off").
riskier(time_to_runoff, lower).
example(time_to_runoff, "none").
fact(frozen_or_snow, yes_no, optional, "frozen or snow-covered ground",
     "Is the ground frozen or covered with snow?").
says(frozen_or_snow, yes, "the ground", "is frozen or snow-covered").
says(frozen_or_snow, no, "the ground", "is thawed and bare").
never_presumed(frozen_or_snow, yes).
action(frozen_or_snow, no, "spread only on thawed, bare ground").
moved_by((time_to_runoff; frozen_or_snow), weather).

%%% What `allowed` lays out: each form and method, and the highest rate for it.

way(manure).
way(method).
maximised(rate).
charted(depth_to_bedrock).
planned((pre_tillage_depth; manure; loads; spreader_volume)).

%%% Duties that only a person can attest

fact(caused_well_contamination, yes_no, duty, "well contamination",
     "Did the application cause fecal contamination of a well?").
says(caused_well_contamination, yes, "the application contaminated a well").
fact(follows_nutrient_plan, yes_no, duty, "nutrient management plan",
     "Does the application follow a nutrient management plan that meets the rule?").
says(follows_nutrient_plan, no, "no such plan is followed").
fact(shallow_soil_identified, yes_no, duty, "mapping of shallow soil",
     "Were the shallow areas found first, from maps or in the field?").
says(shallow_soil_identified, no, "the shallow areas were not identified").
fact(boreholes_backfilled, yes_no, duty, "backfilling",
     "Were any holes made to find the bedrock backfilled in time?").
says(boreholes_backfilled, no, "holes were not backfilled in time").
fact(risk_ranked, yes_no, duty, "risk ranking", "Was the field ranked for its risk to groundwater?").
says(risk_ranked, no, "the field was not ranked").
fact(high_risk_avoided, yes_no, duty, "avoiding high-risk areas",
     "Are high-risk areas avoided, or given the lowest priority?").
says(high_risk_avoided, no, "a high-risk area is neither avoided nor put last").
fact(manure_retained, yes_no, duty, "keeping manure in place", "Does the manure stay where it is applied?").
says(manure_retained, no, "the manure does not stay in place").

%%% Neighbouring rules

fact(permitted_farm, yes_no, opt_in, "CAFO permit", "Does the farm hold a CAFO permit?").
says(permitted_farm, yes, "the farm holds a CAFO permit").
says(permitted_farm, no, "the farm holds no CAFO permit").
fact(county, choice, opt_in, "county", "Which county is the field in?").
