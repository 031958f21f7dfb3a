% What a user can say about a livestock operation.
governs(livestock_operation).
kind(livestock_operation, "a livestock operation").

fact(date, date, scope, "date", "As of what day is the operation judged?").
default(date, "today").
example(date, "2026-05-04").

%%% Levers: what a repair may change, how much effort it takes, and how soon it can be had.

lever(cover, 2, now, "covering the manure pile").
lever(relocation, 3, now, "moving the manure pile").
lever(drawdown, 3, now, "keeping the manure store from overflowing").
lever(confinement, 4, now, "confining the manure pile").
lever(fencing, 5, now, "limiting the animals' access to water").
lever(runoff_control, 6, now, "stopping runoff").
lever(stocking, 7, later, "letting the banks grow over").
lever(crossing, 8, later, "building proper crossings").
lever(liner, 12, later, "lining the manure store").

%%% The seven facts that decide NR 151.08. Three can be derived from the facts further down.

fact(storage_overflow, yes_no, practice, "storage overflow", "Does a manure storage facility overflow?").
says(storage_overflow, yes, "a manure store overflows").
says(storage_overflow, no, "no manure store overflows").
moved_by(storage_overflow, drawdown).
action(storage_overflow, no, "draw the manure store down so that it does not overflow").

fact(unconfined_pile, yes_no, practice, "unconfined manure pile", "Is there an unconfined manure pile?").
says(unconfined_pile, yes, "there is an unconfined manure pile").
says(unconfined_pile, no, "there is no unconfined manure pile").
moved_by(unconfined_pile, confinement).
action(unconfined_pile, no, "leave no manure pile unconfined").

fact(pile_in_water_quality_management_area, yes_no, practice, "pile in a water quality management area",
     "Is the pile in a water quality management area?").
says(pile_in_water_quality_management_area, yes, "the pile", "is in a water quality management area").
says(pile_in_water_quality_management_area, no, "the pile", "is outside every water quality management area").
moved_by(pile_in_water_quality_management_area, relocation).
action(pile_in_water_quality_management_area, no, "keep the pile outside every water quality management area").

fact(direct_runoff_to_waters, yes_no, practice, "direct runoff",
     "Does a feedlot or stored manure send direct runoff to waters of the state?").
says(direct_runoff_to_waters, yes, "a feedlot or stored manure sends direct runoff to waters of the state").
says(direct_runoff_to_waters, no, "no direct runoff reaches waters of the state").
moved_by(direct_runoff_to_waters, runoff_control).
action(direct_runoff_to_waters, no, "stop direct runoff from feedlots and stored manure").

fact(unlimited_access_to_waters, yes_no, practice, "unlimited access to water",
     "Do livestock have unlimited access to waters of the state?").
says(unlimited_access_to_waters, yes, "livestock have unlimited access to the water").
says(unlimited_access_to_waters, no, "livestock have limited or no access to the water").
moved_by(unlimited_access_to_waters, fencing).
action(unlimited_access_to_waters, no, "limit the animals' access to the water").

fact(animals_prevent_sod, yes_no, practice, "loss of sod",
     "Do so many animals gather there that adequate sod or self-sustaining cover cannot be kept?").
says(animals_prevent_sod, yes, "crowding keeps sod from holding there").
says(animals_prevent_sod, no, "crowding does not keep sod from holding there").
moved_by(animals_prevent_sod, stocking).
action(animals_prevent_sod, no, "keep few enough animals by the water for sod to hold").

fact(access_only_at_proper_crossings, yes_no, practice, "access only at crossings",
     "Is that access only at crossings that are properly designed, built and kept up?").
says(access_only_at_proper_crossings, yes, "the access", "is only at proper crossings").
says(access_only_at_proper_crossings, no, "the access", "is not confined to proper crossings").
moved_by(access_only_at_proper_crossings, crossing).
action(access_only_at_proper_crossings, yes, "confine access to crossings that are properly designed, built and kept up").
riskier(access_only_at_proper_crossings, no).
example(access_only_at_proper_crossings, "no").

local(hazard(storage_overflow; unconfined_pile; pile_in_water_quality_management_area;
             direct_runoff_to_waters; unlimited_access_to_waters; animals_prevent_sod;
             susceptible_site; pile_in_channel_to_conduit; pile_on_potential_conduit;
             significant_feedlot_runoff; significant_stored_manure_runoff; significant_leachate;
             storage_on_permeable_ground)).
riskier(Fact, yes) :- local(hazard(Fact)).
example(Fact, "no") :- local(hazard(Fact)).

%%% The pile: these derive unconfined_pile.

fact(pile_volume, number("cu ft"), measurement, "pile volume", "How much manure is in the pile?").
fact(pile_depth, depth, measurement, "pile depth", "How deep does the pile cover the ground?").
riskier((pile_volume; pile_depth), higher).
example(pile_volume, "900 cu ft").
example(pile_depth, "4 ft").

fact(pile_in_facility, yes_no, practice, "pile in a facility",
     "Is the pile within a manure store, livestock housing or a barnyard runoff control facility?").
says(pile_in_facility, yes, "a facility confines the pile").
says(pile_in_facility, no, "no facility confines the pile").
moved_by(pile_in_facility, confinement).
action(pile_in_facility, yes, "put the pile in a manure store, livestock housing or a barnyard runoff control facility").

fact(pile_covered, yes_no, practice, "pile cover",
     "Is the pile covered or contained so that storm water stays out and nothing runs off or leaches?").
says(pile_covered, yes, "the pile", "is covered or contained").
says(pile_covered, no, "the pile", "is neither covered nor contained").
moved_by(pile_covered, cover).
action(pile_covered, yes, "cover or contain the pile so that storm water stays out and nothing runs off or leaches").
riskier((pile_in_facility; pile_covered), no).
example((pile_in_facility; pile_covered), "no").

%%% Where the pile lies: these derive pile_in_water_quality_management_area.

fact(distance_to_lake, number("ft"), measurement, "distance to a lake",
     "How far is the pile from the ordinary high water mark of a navigable lake, pond or flowage (the high water mark, for a glacial pothole lake)?").
fact(distance_to_stream, number("ft"), measurement, "distance to a stream",
     "How far is the pile from the ordinary high water mark of a navigable river or stream?").
fact(pile_on_potential_conduit, yes_no, measurement, "pile on a potential conduit",
     "Could the pile's site be a direct conduit for contamination to reach groundwater?").
says(pile_on_potential_conduit, yes, "the site could be a direct conduit to groundwater").
says(pile_on_potential_conduit, no, "the site could not be a direct conduit to groundwater").
fact(susceptible_site, yes_no, measurement, "susceptible site",
     "Is the pile's site susceptible to groundwater contamination?").
says(susceptible_site, yes, "the site", "is susceptible to groundwater contamination").
says(susceptible_site, no, "the site", "is not susceptible to groundwater contamination").

%%% The ground at the pile: these derive susceptible_site.

fact(distance_to_private_well, number("ft"), measurement, "distance to a private well",
     "How far is the pile from the nearest private well?").
fact(distance_to_municipal_well, number("ft"), measurement, "distance to a municipal well",
     "How far is the pile from the nearest municipal well?").
fact(distance_upslope_of_conduit, number("ft"), measurement, "distance upslope of a conduit",
     "How far upslope of a well, sinkhole or other direct conduit to groundwater is the pile?").
fact(distance_downslope_of_conduit, number("ft"), measurement, "distance downslope of a conduit",
     "How far downslope of a well, sinkhole or other direct conduit to groundwater is the pile?").

local(setback(distance_to_lake, "the lake, pond or flowage";
              distance_to_stream, "the river or stream";
              distance_to_private_well, "a private well";
              distance_to_municipal_well, "a municipal well";
              distance_upslope_of_conduit, "a conduit that lies downhill";
              distance_downslope_of_conduit, "a conduit that lies uphill")).
may_be_none(Distance) :- local(setback(Distance, _)).
riskier(Distance, lower) :- local(setback(Distance, _)).
example(Distance, "none") :- local(setback(Distance, _)).
moved_by(Distance, relocation) :- local(setback(Distance, _)).
action(Distance, ("keep the pile {} from ", Feature)) :- local(setback(Distance, Feature)).

fact(pile_in_channel_to_conduit, yes_no, measurement, "pile in a channel",
     "Is the pile in a channel that flows to a direct conduit to groundwater?").
says(pile_in_channel_to_conduit, yes, "the pile", "is in a channel that flows to a conduit").
says(pile_in_channel_to_conduit, no, "the pile", "is in no channel that flows to a conduit").
moved_by(pile_in_channel_to_conduit, relocation).
action(pile_in_channel_to_conduit, no, "move the pile out of the channel").

fact(depth_to_any_bedrock, depth, measurement, "depth to any bedrock",
     "How deep is the soil under the pile, down to rock of any kind?").
fact(depth_to_groundwater, depth, measurement, "depth to groundwater",
     "How deep is the soil under the pile, down to groundwater?").
may_be_none((depth_to_any_bedrock; depth_to_groundwater)).
example((depth_to_any_bedrock; depth_to_groundwater), "10 ft").

fact(layer_with_40_percent_fines, depth, measurement, "layer with 40% fines",
     "Above groundwater and rock, how thick is the soil layer with 40% fines or more?").
fact(layer_with_20_percent_fines, depth, measurement, "layer with 20% fines",
     "Above groundwater and rock, how thick is the soil layer with 20% fines or more?").
fact(layer_with_10_percent_fines, depth, measurement, "layer with 10% fines",
     "Above groundwater and rock, how thick is the soil layer with 10% fines or more?").
example((layer_with_40_percent_fines; layer_with_20_percent_fines; layer_with_10_percent_fines), "6 ft").
riskier((depth_to_any_bedrock; depth_to_groundwater; layer_with_40_percent_fines;
         layer_with_20_percent_fines; layer_with_10_percent_fines), lower).

%%% Runoff: these derive direct_runoff_to_waters.

fact(significant_feedlot_runoff, yes_no, practice, "feedlot runoff",
     "Can feedlot runoff be predicted to carry significant pollution to surface water or a direct conduit to groundwater?").
says(significant_feedlot_runoff, yes, "feedlot runoff is predicted to carry significant pollution to water").
says(significant_feedlot_runoff, no, "feedlot runoff is not predicted to carry significant pollution to water").
action(significant_feedlot_runoff, no, "keep feedlot runoff from surface water and conduits").

fact(significant_stored_manure_runoff, yes_no, practice, "runoff from stored manure",
     "Does runoff from stored manure carry significant pollution to surface water or a direct conduit to groundwater?").
says(significant_stored_manure_runoff, yes, "runoff from stored manure carries significant pollution to water").
says(significant_stored_manure_runoff, no, "runoff from stored manure carries no significant pollution to water").
action(significant_stored_manure_runoff, no, "keep runoff from stored manure out of surface water and conduits").

fact(significant_leachate, yes_no, practice, "leachate",
     "Does a significant amount of leachate from stored manure reach waters of the state?").
says(significant_leachate, yes, "significant leachate reaches waters of the state").
says(significant_leachate, no, "no significant leachate reaches waters of the state").
action(significant_leachate, no, "keep the leachate of stored manure from waters of the state").
moved_by((significant_feedlot_runoff; significant_stored_manure_runoff; significant_leachate), runoff_control).

fact(storage_on_permeable_ground, yes_no, measurement, "storage on permeable ground",
     "Is a manure store built in permeable soil or over fractured bedrock?").
says(storage_on_permeable_ground, yes, "a manure store is built in permeable soil or over fractured rock").
says(storage_on_permeable_ground, no, "no manure store is built in permeable soil or over fractured rock").
fact(storage_lined, yes_no, practice, "storage liner", "Has that store a liner designed to NR 154.04(3)?").
says(storage_lined, yes, "the store", "has a liner designed to NR 154.04(3)").
says(storage_lined, no, "the store", "has no liner designed to NR 154.04(3)").
moved_by(storage_lined, liner).
action(storage_lined, yes, "give the store a liner designed to NR 154.04(3)").
riskier(storage_lined, no).
example(storage_lined, "yes").
