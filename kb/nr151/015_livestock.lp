% NR 151.015: the definitions that NR 151.08 turns on.
governs(livestock_operation).

%%% Where the text bears two meanings. The first value of each reading is the default.

reading(area_edge, "NR 151.015(24)", "Is a pile at exactly the distance from a water, well or conduit within it?").
reads(area_edge, inside, "a pile at exactly the distance is within it").
reads(area_edge, outside, "a pile at exactly the distance is outside it").

reading(soil_layers, "NR 151.015(18)(f)", "How many of the three soil layers must a site show?").
reads(soil_layers, any_one, "any one of the three soil layers protects a site").
reads(soil_layers, all_three, "a site that lacks any of the three soil layers is susceptible").

pattern(pile_within(distance, limit),
        any(less_than(distance, limit),
            all(read_as(area_edge, inside), at_most(distance, limit)))).

%%% (7) Direct runoff

provision("NR 151.015(7)", definition, "Direct runoff includes each of pars. (a) to (d).").
defined_as(direct_runoff_to_waters, meets("NR 151.015(7)")).
offers("NR 151.015(7)",
       any(meets("NR 151.015(7)(a)"), meets("NR 151.015(7)(b)"), meets("NR 151.015(7)(c)"), meets("NR 151.015(7)(d)"))).

provision("NR 151.015(7)(a)", definition,
  "Feedlot runoff that is predicted to bring significant pollution to surface water or a direct conduit to groundwater.").
offers("NR 151.015(7)(a)", is(significant_feedlot_runoff, yes)).

provision("NR 151.015(7)(b)", definition,
  "Runoff or leachate from stored manure that brings significant pollution to surface water or such a conduit.").
offers("NR 151.015(7)(b)", is(significant_stored_manure_runoff, yes)).

provision("NR 151.015(7)(c)", definition,
  "Building a manure store in permeable soil or over fractured rock, unless it is lined to NR 154.04(3).").
offers("NR 151.015(7)(c)", all(is(storage_on_permeable_ground, yes), is(storage_lined, no))).
cites("NR 151.015(7)(c)", "NR 154.04(3)").

provision("NR 151.015(7)(d)", definition, "Significant leachate from stored manure that reaches state waters.").
offers("NR 151.015(7)(d)", is(significant_leachate, yes)).

%%% (18) Susceptible sites

provision("NR 151.015(18)", definition,
  "A site is susceptible to groundwater contamination if any of pars. (a) to (f) describes it.").
defined_as(susceptible_site, meets("NR 151.015(18)")).
offers("NR 151.015(18)",
       any(meets("NR 151.015(18)(a)"), meets("NR 151.015(18)(b)"), meets("NR 151.015(18)(c)"),
           meets("NR 151.015(18)(d)"), meets("NR 151.015(18)(e)"), meets("NR 151.015(18)(f)"))).

provision("NR 151.015(18)(a)", definition, "A private well lies within {susceptible_private_well}.").
figure(susceptible_private_well, "250 ft", "NR 151.015(18)(a)").
offers("NR 151.015(18)(a)", pile_within(distance_to_private_well, susceptible_private_well)).

provision("NR 151.015(18)(b)", definition, "A municipal well lies within {susceptible_municipal_well}.").
figure(susceptible_municipal_well, "1,000 ft", "NR 151.015(18)(b)").
offers("NR 151.015(18)(b)", pile_within(distance_to_municipal_well, susceptible_municipal_well)).

provision("NR 151.015(18)(c)", definition,
  "A direct conduit to groundwater lies within {susceptible_upslope} downhill or {susceptible_downslope} uphill.").
figure(susceptible_upslope, "300 ft", "NR 151.015(18)(c)").
figure(susceptible_downslope, "100 ft", "NR 151.015(18)(c)").
offers("NR 151.015(18)(c)",
       any(pile_within(distance_upslope_of_conduit, susceptible_upslope),
           pile_within(distance_downslope_of_conduit, susceptible_downslope))).
cites("NR 151.015(18)(c)", "NR 151.002(11m)").

provision("NR 151.015(18)(d)", definition, "The site is a channel leading to such a conduit.").
offers("NR 151.015(18)(d)", is(pile_in_channel_to_conduit, yes)).

provision("NR 151.015(18)(e)", definition, "Groundwater or rock lies under less than {susceptible_depth} of soil.").
figure(susceptible_depth, "2 ft", "NR 151.015(18)(e)").
offers("NR 151.015(18)(e)",
       any(less_than(depth_to_groundwater, susceptible_depth), less_than(depth_to_any_bedrock, susceptible_depth))).

provision("NR 151.015(18)(f)", definition, "No layer of subds. 1. to 3. lies above the groundwater and rock.").
offers("NR 151.015(18)(f)",
       any(fails(any(meets("NR 151.015(18)(f)1."), meets("NR 151.015(18)(f)2."), meets("NR 151.015(18)(f)3."))),
           all(read_as(soil_layers, all_three),
               fails(all(meets("NR 151.015(18)(f)1."), meets("NR 151.015(18)(f)2."), meets("NR 151.015(18)(f)3.")))))).

provision("NR 151.015(18)(f)1.", definition, "{fine_layer} or more of soil with at least {fine_layer_fines} fines.").
figure(fine_layer, "2 ft", "NR 151.015(18)(f)1.").
figure(fine_layer_fines, "40 %", "NR 151.015(18)(f)1.").
offers("NR 151.015(18)(f)1.", at_least(layer_with_40_percent_fines, fine_layer)).

provision("NR 151.015(18)(f)2.", definition, "{medium_layer} or more of soil with at least {medium_layer_fines} fines.").
figure(medium_layer, "3 ft", "NR 151.015(18)(f)2.").
figure(medium_layer_fines, "20 %", "NR 151.015(18)(f)2.").
offers("NR 151.015(18)(f)2.", at_least(layer_with_20_percent_fines, medium_layer)).

provision("NR 151.015(18)(f)3.", definition, "{coarse_layer} or more of soil with at least {coarse_layer_fines} fines.").
figure(coarse_layer, "5 ft", "NR 151.015(18)(f)3.").
figure(coarse_layer_fines, "10 %", "NR 151.015(18)(f)3.").
offers("NR 151.015(18)(f)3.", at_least(layer_with_10_percent_fines, coarse_layer)).

%%% (22) Unconfined piles

provision("NR 151.015(22)", definition,
  "A pile is unconfined if it holds {least_pile_volume} or more, lies {least_pile_depth} deep or more, and is neither in a facility nor covered or contained against storm water, runoff and leaching.").
figure(least_pile_volume, "175 cu ft", "NR 151.015(22)").
figure(least_pile_depth, "2 in", "NR 151.015(22)").
defined_as(unconfined_pile, meets("NR 151.015(22)")).
offers("NR 151.015(22)",
       all(at_least(pile_volume, least_pile_volume), at_least(pile_depth, least_pile_depth),
           is(pile_in_facility, no), is(pile_covered, no))).

%%% (24) Water quality management areas. The rule joins its list with "and"; the statute says "any".

provision("NR 151.015(24)", definition,
  "A water quality management area is land within {lake_margin} of a navigable lake, pond or flowage or {stream_margin} of a navigable river or stream, a susceptible site, or a potential direct conduit to groundwater.").
figure(lake_margin, "1,000 ft", "NR 151.015(24)").
figure(stream_margin, "300 ft", "NR 151.015(24)").
defined_as(pile_in_water_quality_management_area, meets("NR 151.015(24)")).
offers("NR 151.015(24)",
       any(pile_within(distance_to_lake, lake_margin), pile_within(distance_to_stream, stream_margin),
           defined(susceptible_site), is(pile_on_potential_conduit, yes))).
cites("NR 151.015(24)", "NR 151.015(18)").
