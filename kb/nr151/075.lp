% NR 151.075, Silurian bedrock performance standards. Its shared terms are in 075_common_terms.lp.
governs(field).
provision("NR 151.075", heading, "Silurian bedrock performance standards.").
link("NR 151", "https://docs.legis.wisconsin.gov/document/administrativecode/{}").
effective("NR 151.075", silurian_rule_start).

%%% (1) Who is bound

provision("NR 151.075(1)", decided,
  "Binds producers who spread manure by machine on cropland or pasture with {silurian_depth} or less of soil over Silurian dolomite, from {silurian_rule_start}.").
figure(silurian_rule_start, "2018-07-01", "NR 151.075(1)").
offers("NR 151.075(1)", all(meets("NR 151.015(17)"), fails(is(method, grazing)))).
applies("NR 151.075", meets("NR 151.075(1)")).
reaches("NR 151.075", meets("NR 151.075(1)")).

% Otherwise a slip in the year would clear banned ground for a hauler or a plan.
note(warnings, "", all(is(already_applied, no), less_than(date, silurian_rule_start)),
     advising("This has yet to be spread, but is dated before NR 151.075 took effect on {silurian_rule_start}.", "Check the date.")).

note(assumed, "", meets("NR 151.075(1)"), "The land is a producer's cropland or pasture.").
note(assumed, "", all(meets("NR 151.075(1)"), fails(stated(date))),
     "With no date, no seasonal rule is checked.").
note(assumed, "", all(meets("NR 151.075(1)"), fails(stated(earlier_this_year)), fails(stated(earlier_this_week))),
     "No other manure went on earlier this week or year.").
note(assumed, "", all(meets("NR 151.075(1)"), stated(earlier_this_year), fails(stated(earlier_this_week))),
     "None of the year's earlier manure went on this week.").
note(assumed, "", all(meets("NR 151.075(1)"), fails(stated(earlier_this_year)), stated(earlier_this_week)),
     "This week's earlier manure is all that went on this year.").

%%% (2) Wells

provision("NR 151.075(2)", judgement, "Spreading must not cause fecal contamination of a well.").
attested("NR 151.075(2)", caused_well_contamination, no).

%%% (3) Water table

provision("NR 151.075(3)", decided,
  "No spreading where the water table is {water_table_limit} or less below the surface.").
figure(water_table_limit, "24 in", "NR 151.075(3)").
prohibits("NR 151.075(3)", at_most(depth_to_water_table, water_table_limit)).

%%% (4) Nutrient management plan

provision("NR 151.075(4)", judgement, "Spreading must follow a nutrient management plan that meets pars. (a) to (d).").
attested("NR 151.075(4)", follows_nutrient_plan, yes).
provision("NR 151.075(4)(a)", judgement, "The plan is consistent with NR 151.07.").
provision("NR 151.075(4)(b)", judgement, "The plan is consistent with NRCS Technical Standard 590 of December 2015.").
provision("NR 151.075(4)(c)", judgement,
  "The plan is drawn up and carried out under this section, to keep pathogens from groundwater and meet groundwater standards.").
provision("NR 151.075(4)(d)", judgement, "The plan identifies Silurian bedrock in or next to the cropland and pastures.").
cites("NR 151.075(4)(a)", "NR 151.07").
cites("NR 151.075(4)(b)", "NRCS 590").

%%% (5) Finding the shallow soil first

provision("NR 151.075(5)", judgement,
  "Before spreading, find the areas with under {mapping_depth} of soil, from maps or in the field, and backfill any holes within {backfill_time}.").
figure(mapping_depth, "5 ft", "NR 151.075(5)").
figure(backfill_time, "72 h", "NR 151.075(5)").
attested("NR 151.075(5)", (shallow_soil_identified; boreholes_backfilled), yes).

%%% (6) Ranking by risk

provision("NR 151.075(6)", judgement,
  "Before spreading on under {ranking_depth} of soil, rank the fields by risk to groundwater, and avoid high-risk areas or put them last.").
figure(ranking_depth, "5 ft", "NR 151.075(6)").
applies("NR 151.075(6)", less_than(depth_to_bedrock, ranking_depth)).
attested("NR 151.075(6)", (risk_ranked; high_risk_avoided), yes).

%%% (7) and (8) could not be obtained. Reports of the draft rule describe a winter ban on shallow
%%% soil. The three figures below are ours: they say when to warn, and never make a violation.

provision(("NR 151.075(7)"; "NR 151.075(8)"), not_obtained, "The text could not be obtained.").
figure(unread_depth, "5 ft", "NR 151.075(7)").
figure(winter_start, "December 1", "NR 151.075(7)").
figure(winter_end, "March 31", "NR 151.075(7)").
ours((unread_depth; winter_start; winter_end)).

note(not_checked, ("NR 151.075(7)"; "NR 151.075(8)"), at_most(depth_to_bedrock, unread_depth),
     "The text could not be obtained, and may add limits on shallow soil, which we take as {unread_depth} or less. Read it at {section_link}").
note(assumed, "", all(meets("NR 151.075(1)"), at_most(depth_to_bedrock, unread_depth),
                      fails(stated(frozen_or_snow)), fails(winter_spreading)),
     "The ground is not frozen or snow-covered.").
caution(("NR 151.075(7)"; "NR 151.075(8)"),
        all(at_most(depth_to_bedrock, unread_depth), winter_spreading),
        advising("The draft rule reportedly banned spreading on frozen or snow-covered ground over shallow soil, and this text could not be obtained.",
                 "If the ground is thawed and bare, state frozen_or_snow: no. Otherwise read it first: {section_link}")).

%%% (9) Under 2 feet

provision("NR 151.075(9)", decided, "No spreading on less than {ban_depth} of soil over bedrock.").
figure(ban_depth, "2 ft", "NR 151.075(9)").
prohibits("NR 151.075(9)", less_than(depth_to_bedrock, ban_depth)).

%%% (10) 2 to 3 feet

provision("NR 151.075(10)", heading, "Rules for {shallow_band_top} to {shallow_band_bottom} of soil.").
figure(shallow_band_top, "2 ft", "NR 151.075(10)").
figure(shallow_band_bottom, "3 ft", "NR 151.075(10)").
applies("NR 151.075(10)", all(at_least(depth_to_bedrock, shallow_band_top), down_to(shallow_band_bottom))).

provision("NR 151.075(10)(a)", heading, "Conditions for solid manure.").
applies("NR 151.075(10)(a)", is(manure, solid)).

provision("NR 151.075(10)(a)1.", decided,
  "Solid manure must be incorporated within {shallow_solid_time}, no deeper than {shallow_solid_depth}.").
figure(shallow_solid_time, "72 h", "NR 151.075(10)(a)1.").
figure(shallow_solid_depth, "4 in", "NR 151.075(10)(a)1.").
requires("NR 151.075(10)(a)1.",
         all(in_soil_within(shallow_solid_time), at_most(incorporation_depth, shallow_solid_depth))).
unless("NR 151.075(10)(a)1.",
       all(read_as(solid_exemption, applies), exempt_and_no_deeper("NR 151.075(10)(c)", shallow_solid_depth))).

provision("NR 151.075(10)(a)2.", decided, "Solid manure needs a limited rate, spreading near planting or on a crop, or treatment.").
requires("NR 151.075(10)(a)2.",
         any(meets("NR 151.075(10)(a)2.a."), meets("NR 151.075(10)(a)2.b."), meets("NR 151.075(10)(a)2.c."))).

provision("NR 151.075(10)(a)2.a.", decided, "Keep to the lesser of {shallow_solid_rate} a year and the A2809 nitrogen rate.").
figure(shallow_solid_rate, "15 tons/ac", "NR 151.075(10)(a)2.a.").
offers("NR 151.075(10)(a)2.a.", all(at_most(year_total, shallow_solid_rate), within_a2809)).

provision("NR 151.075(10)(a)2.b.", decided, "Keep to A2809, within {shallow_solid_days} of planting or on a crop.").
figure(shallow_solid_days, "10 days", "NR 151.075(10)(a)2.b.").
offers("NR 151.075(10)(a)2.b.", near_planting(shallow_solid_days)).

provision("NR 151.075(10)(a)2.c.", decided, "Compost or treat to under {shallow_solid_count} fecal coliform per dry gram.").
figure(shallow_solid_count, "500,000", "NR 151.075(10)(a)2.c.").
offers("NR 151.075(10)(a)2.c.", treated_below(shallow_solid_count)).

provision("NR 151.075(10)(b)", heading, "Conditions for liquid manure.").
applies("NR 151.075(10)(b)", is(manure, liquid)).

provision("NR 151.075(10)(b)1.", decided, "Liquid manure needs pre-tillage.").
requires("NR 151.075(10)(b)1.", meets("NR 151.015(15w)")).
unless("NR 151.075(10)(b)1.", any(meets("NR 151.075(10)(c)"), meets("NR 151.075(10)(d)"))).

provision("NR 151.075(10)(b)2.", decided,
  "Liquid manure must be injected, or incorporated within {shallow_liquid_time}, no deeper than {shallow_liquid_depth}.").
figure(shallow_liquid_time, "24 h", "NR 151.075(10)(b)2.").
figure(shallow_liquid_depth, "4 in", "NR 151.075(10)(b)2.").
requires("NR 151.075(10)(b)2.",
         all(in_soil_within(shallow_liquid_time), at_most(incorporation_depth, shallow_liquid_depth))).
unless("NR 151.075(10)(b)2.", exempt_and_no_deeper("NR 151.075(10)(c)", shallow_liquid_depth)).

provision("NR 151.075(10)(b)3.", decided, "Liquid manure needs a limited rate, spreading near planting or on a crop, or treatment.").
requires("NR 151.075(10)(b)3.",
         any(meets("NR 151.075(10)(b)3.a."), meets("NR 151.075(10)(b)3.b."), meets("NR 151.075(10)(b)3.c."))).

provision("NR 151.075(10)(b)3.a.", decided, "Keep to the lesser of the A2809 rate and Table 1's yearly rate.").
offers("NR 151.075(10)(b)3.a.", all(within_a2809, within_table_1(year_total, shallow))).

provision("NR 151.075(10)(b)3.b.", decided, "Keep to A2809, within {shallow_liquid_days} of planting or on a crop.").
figure(shallow_liquid_days, "10 days", "NR 151.075(10)(b)3.b.").
offers("NR 151.075(10)(b)3.b.", near_planting(shallow_liquid_days)).

provision("NR 151.075(10)(b)3.c.", decided, "Treat to under {shallow_liquid_count} fecal coliform per 100 mL.").
figure(shallow_liquid_count, "500,000", "NR 151.075(10)(b)3.c.").
offers("NR 151.075(10)(b)3.c.", treated_below(shallow_liquid_count)).

% Table 1, in gallons per acre: a year on 2 to 3 ft, a week on deeper soil.
%                          2 to 3 ft        3 to 5 ft        5 to 20 ft
local(table_row(sand,       "6,750 gal/ac",  "6,750 gal/ac",  "13,500 gal/ac";
                sandy_loam, "13,500 gal/ac", "13,500 gal/ac", "27,000 gal/ac";
                loam,       "13,500 gal/ac", "13,500 gal/ac", "27,000 gal/ac";
                silt_loam,  "13,500 gal/ac", "13,500 gal/ac", "27,000 gal/ac";
                clay_loam,  "13,500 gal/ac", "13,500 gal/ac", "20,000 gal/ac";
                clay,       "6,750 gal/ac",  "6,750 gal/ac",  "13,500 gal/ac")).
heading(table_1, shallow, "2 to 3 ft of soil, a year").
heading(table_1, middle, "3 to 5 ft, a week").
heading(table_1, deep, "5 to 20 ft, a week").
figure(table_1(Texture, shallow), Rate, "NR 151.075(10)(b)3.") :- local(table_row(Texture, Rate, _, _)).
figure(table_1(Texture, middle), Rate, "NR 151.075(10)(b)3.") :- local(table_row(Texture, _, Rate, _)).
figure(table_1(Texture, deep), Rate, "NR 151.075(10)(b)3.") :- local(table_row(Texture, _, _, Rate)).

provision("NR 151.075(10)(c)", decided,
  "No-till or cropped land needs no tillage or injection, but a surface application of liquid manure may not exceed {shallow_surface_cap}.").
figure(shallow_surface_cap, "6,750 gal/ac", "NR 151.075(10)(c)").
offers("NR 151.075(10)(c)", no_till_or_crop).
prohibits("NR 151.075(10)(c)", over_surface_cap(shallow_liquid_time, shallow_surface_cap)).

provision("NR 151.075(10)(d)", decided,
  "Pre-tillage is waived once the department is shown that the field cannot meet the erosion standard over an eight-year rotation.").
offers("NR 151.075(10)(d)", is(pre_tillage_waiver, yes)).
cites("NR 151.075(10)(d)", "NR 151.02").

%%% (11) 3 to 5 feet

provision("NR 151.075(11)", heading, "Rules for {middle_band_top} to {middle_band_bottom} of soil.").
figure(middle_band_top, "3 ft", "NR 151.075(11)").
figure(middle_band_bottom, "5 ft", "NR 151.075(11)").
applies("NR 151.075(11)", all(at_least(depth_to_bedrock, middle_band_top), down_to(middle_band_bottom))).

provision("NR 151.075(11)(a)", heading, "Conditions for solid manure.").
applies("NR 151.075(11)(a)", is(manure, solid)).

provision("NR 151.075(11)(a)1.", decided,
  "Solid manure must be incorporated within {middle_solid_time}, no deeper than {middle_solid_depth}.").
figure(middle_solid_time, "72 h", "NR 151.075(11)(a)1.").
figure(middle_solid_depth, "6 in", "NR 151.075(11)(a)1.").
requires("NR 151.075(11)(a)1.",
         all(in_soil_within(middle_solid_time), at_most(incorporation_depth, middle_solid_depth))).
unless("NR 151.075(11)(a)1.",
       all(read_as(solid_exemption, applies), exempt_and_no_deeper("NR 151.075(11)(c)", middle_solid_depth))).

provision("NR 151.075(11)(a)2.", decided, "Solid manure needs a limited rate, spreading near planting or on a crop, or treatment.").
requires("NR 151.075(11)(a)2.",
         any(meets("NR 151.075(11)(a)2.a."), meets("NR 151.075(11)(a)2.b."), meets("NR 151.075(11)(a)2.c."))).

provision("NR 151.075(11)(a)2.a.", decided, "Keep to the lesser of the A2809 yearly rate and {middle_solid_rate} a year.").
figure(middle_solid_rate, "15 tons/ac", "NR 151.075(11)(a)2.a.").
offers("NR 151.075(11)(a)2.a.", all(at_most(year_total, middle_solid_rate), within_a2809)).

provision("NR 151.075(11)(a)2.b.", decided, "Keep to A2809, within {middle_solid_days} of planting or on a crop.").
figure(middle_solid_days, "10 days", "NR 151.075(11)(a)2.b.").
offers("NR 151.075(11)(a)2.b.", near_planting(middle_solid_days)).

provision("NR 151.075(11)(a)2.c.", decided, "Compost or treat to {middle_solid_count} fecal coliform per dry gram.").
figure(middle_solid_count, "500,000", "NR 151.075(11)(a)2.c.").
offers("NR 151.075(11)(a)2.c.",
       any(treated_below(middle_solid_count),
           all(read_as(coliform_limit, at_most), is(treated, yes), at_most(fecal_coliform, middle_solid_count)))).

provision("NR 151.075(11)(b)", heading, "Conditions for liquid manure.").
applies("NR 151.075(11)(b)", is(manure, liquid)).

provision("NR 151.075(11)(b)1.", decided, "Liquid manure needs pre-tillage.").
requires("NR 151.075(11)(b)1.", meets("NR 151.015(15w)")).
unless("NR 151.075(11)(b)1.", any(meets("NR 151.075(11)(c)"), meets("NR 151.075(11)(d)"))).

provision("NR 151.075(11)(b)2.", decided,
  "Liquid manure must be injected, or incorporated within {middle_liquid_time}, no deeper than {middle_liquid_depth}.").
figure(middle_liquid_time, "24 h", "NR 151.075(11)(b)2.").
figure(middle_liquid_depth, "6 in", "NR 151.075(11)(b)2.").
requires("NR 151.075(11)(b)2.",
         all(in_soil_within(middle_liquid_time), at_most(incorporation_depth, middle_liquid_depth))).
unless("NR 151.075(11)(b)2.", exempt_and_no_deeper("NR 151.075(11)(c)", middle_liquid_depth)).

provision("NR 151.075(11)(b)3.", decided, "Liquid manure needs a limited rate, spreading near planting or on a crop, or treatment.").
requires("NR 151.075(11)(b)3.",
         any(meets("NR 151.075(11)(b)3.a."), meets("NR 151.075(11)(b)3.b."), meets("NR 151.075(11)(b)3.c."))).

provision("NR 151.075(11)(b)3.a.", decided, "Keep to the lesser of the A2809 rate and Table 1's weekly rate.").
offers("NR 151.075(11)(b)3.a.", all(within_a2809, within_table_1(week_total, middle))).

provision("NR 151.075(11)(b)3.b.", decided, "Keep to A2809, within {middle_liquid_days} of planting or on a crop.").
figure(middle_liquid_days, "10 days", "NR 151.075(11)(b)3.b.").
offers("NR 151.075(11)(b)3.b.", near_planting(middle_liquid_days)).

provision("NR 151.075(11)(b)3.c.", decided, "Treat to under {middle_liquid_count} fecal coliform per 100 mL.").
figure(middle_liquid_count, "500,000", "NR 151.075(11)(b)3.c.").
offers("NR 151.075(11)(b)3.c.", treated_below(middle_liquid_count)).

provision("NR 151.075(11)(c)", decided,
  "No-till or cropped land needs no tillage or injection, but a surface application of liquid manure may not exceed {middle_surface_cap}.").
figure(middle_surface_cap, "6,750 gal/ac", "NR 151.075(11)(c)").
offers("NR 151.075(11)(c)", no_till_or_crop).
prohibits("NR 151.075(11)(c)", over_surface_cap(middle_liquid_time, middle_surface_cap)).

provision("NR 151.075(11)(d)", decided,
  "Pre-tillage is waived once the department is shown that the field cannot meet the erosion standard over an eight-year rotation.").
offers("NR 151.075(11)(d)", is(pre_tillage_waiver, yes)).
cites("NR 151.075(11)(d)", "NR 151.02").

%%% (12) 5 to 20 feet. This subsection has no rule for solid manure.

provision("NR 151.075(12)", heading, "Rules for {deep_band_top} to {deep_band_bottom} of soil.").
figure(deep_band_top, "5 ft", "NR 151.075(12)").
figure(deep_band_bottom, "20 ft", "NR 151.075(12)").
applies("NR 151.075(12)",
        all(at_least(depth_to_bedrock, deep_band_top), at_most(depth_to_bedrock, deep_band_bottom))).

provision("NR 151.075(12)(a)", heading, "Conditions for liquid manure.").
applies("NR 151.075(12)(a)", is(manure, liquid)).

provision("NR 151.075(12)(a)1.", decided, "Liquid manure needs pre-tillage.").
requires("NR 151.075(12)(a)1.", meets("NR 151.015(15w)")).
unless("NR 151.075(12)(a)1.", any(meets("NR 151.075(12)(b)"), meets("NR 151.075(12)(c)"))).

provision("NR 151.075(12)(a)2.", decided,
  "Liquid manure must be injected, or incorporated within {deep_liquid_time}, no deeper than {deep_liquid_depth}.").
figure(deep_liquid_time, "24 h", "NR 151.075(12)(a)2.").
figure(deep_liquid_depth, "6 in", "NR 151.075(12)(a)2.").
requires("NR 151.075(12)(a)2.",
         all(in_soil_within(deep_liquid_time), at_most(incorporation_depth, deep_liquid_depth))).
unless("NR 151.075(12)(a)2.", exempt_and_no_deeper("NR 151.075(12)(b)", deep_liquid_depth)).

provision("NR 151.075(12)(a)3.", decided, "Liquid manure needs a limited rate, spreading near planting or on a crop, or treatment.").
requires("NR 151.075(12)(a)3.",
         any(meets("NR 151.075(12)(a)3.a."), meets("NR 151.075(12)(a)3.b."), meets("NR 151.075(12)(a)3.c."))).

provision("NR 151.075(12)(a)3.a.", decided, "Keep to the lesser of the A2809 rate and Table 1's weekly rate.").
offers("NR 151.075(12)(a)3.a.", all(within_a2809, within_table_1(week_total, deep))).

provision("NR 151.075(12)(a)3.b.", decided, "Keep to A2809, within {deep_liquid_days} of planting or on a crop.").
figure(deep_liquid_days, "10 days", "NR 151.075(12)(a)3.b.").
offers("NR 151.075(12)(a)3.b.", near_planting(deep_liquid_days)).

provision("NR 151.075(12)(a)3.c.", decided, "Treat to under {deep_liquid_count} fecal coliform per 100 mL.").
figure(deep_liquid_count, "500,000", "NR 151.075(12)(a)3.c.").
offers("NR 151.075(12)(a)3.c.", treated_below(deep_liquid_count)).

provision("NR 151.075(12)(b)", decided,
  "No-till or cropped land needs no tillage or injection, but a surface application of liquid manure may not exceed {deep_surface_cap}.").
figure(deep_surface_cap, "10,000 gal/ac", "NR 151.075(12)(b)").
offers("NR 151.075(12)(b)", no_till_or_crop).
prohibits("NR 151.075(12)(b)", over_surface_cap(deep_liquid_time, deep_surface_cap)).

provision("NR 151.075(12)(c)", decided,
  "Pre-tillage is waived once the department is shown that the field cannot meet the erosion standard over an eight-year rotation.").
offers("NR 151.075(12)(c)", is(pre_tillage_waiver, yes)).
cites("NR 151.075(12)(c)", "NR 151.02").

%%% (13) Setbacks

provision("NR 151.075(13)", heading, "Setbacks from water systems and conduits to groundwater.").

provision("NR 151.075(13)(a)", decided, "No spreading within {community_well_setback} of a community water system.").
figure(community_well_setback, "1,000 ft", "NR 151.075(13)(a)").
prohibits("NR 151.075(13)(a)", within(distance_to_community_well, community_well_setback)).
cites("NR 151.075(13)(a)", "NR 811.02").

provision("NR 151.075(13)(b)", decided, "No spreading within {private_well_setback} of a private or non-community water system.").
figure(private_well_setback, "250 ft", "NR 151.075(13)(b)").
prohibits("NR 151.075(13)(b)", within(distance_to_private_well, private_well_setback)).
cites("NR 151.075(13)(b)", "NR 812.07").

provision("NR 151.075(13)(c)", decided,
  "No spreading within {upslope_setback} upslope or {downslope_setback} downslope of a direct conduit to groundwater, a well included.").
figure(upslope_setback, "300 ft", "NR 151.075(13)(c)").
figure(downslope_setback, "100 ft", "NR 151.075(13)(c)").
% Ground downslope of a well and this close to it is already barred by par. (b), which is cited alone.
prohibits("NR 151.075(13)(c)",
          any(within(distance_upslope_of_conduit, upslope_setback),
              within(distance_downslope_of_conduit, downslope_setback),
              all(is(upslope_of_well, yes), within(distance_to_private_well, upslope_setback)))).
cites("NR 151.075(13)(c)", "NR 151.002(11m)").

provision("NR 151.075(13)(d)", decided, "No spreading within {channel_setback} of a flow channel that leads to such a water system or conduit.").
figure(channel_setback, "100 ft", "NR 151.075(13)(d)").
prohibits("NR 151.075(13)(d)", within(distance_to_flow_channel, channel_setback)).

note(assumed, "", all(meets("NR 151.075(1)"), is(keeps_setbacks, yes)),
     "Each distance not given is beyond its setback.").

%%% (14) Closed depressions

provision("NR 151.075(14)", decided,
  "Within {depression_setback} of a closed depression, manure must be injected, or incorporated within {depression_time} and before runoff, unless the land is no-till or cropped.").
figure(depression_setback, "100 ft", "NR 151.075(14)").
figure(depression_time, "24 h", "NR 151.075(14)").
applies("NR 151.075(14)", within(distance_to_closed_depression, depression_setback)).
requires("NR 151.075(14)", in_soil_before_rain(depression_time)).
unless("NR 151.075(14)", no_till_or_crop).

%%% (15) Slopes that drain to a closed depression. Injection is not surface application.

provision("NR 151.075(15)", decided,
  "On slopes of {steep_slope} or more that drain to a closed depression, surface manure must be incorporated within {slope_time} and before runoff, unless the land is no-till or cropped.").
figure(steep_slope, "6 %", "NR 151.075(15)").
figure(slope_time, "24 h", "NR 151.075(15)").
applies("NR 151.075(15)", all(at_least(slope, steep_slope), is(drains_to_closed_depression, yes))).
requires("NR 151.075(15)", in_soil_before_rain(slope_time)).
unless("NR 151.075(15)", no_till_or_crop).

%%% (16) Keeping manure in place

provision("NR 151.075(16)", judgement, "Manure must stay where it is applied, so that the setbacks hold.").
attested("NR 151.075(16)", manure_retained, yes).
cites("NR 151.075(16)", ("NR 151.075(13)"; "NR 151.075(14)")).

%%% What else binds a field

note(not_checked, "", always, "The NRCS 590 nutrient management standard.").
note(not_checked, "", fails(stated(permitted_farm)), "Any CAFO permit, and NR 243.").
note(not_checked, "", fails(stated(county)), "County ordinances.").

%%% The short answer. Bands that ask alike share a gist, and so are told as one cause.

gist("NR 151.075(10)(a)1.", "Solid manure must be worked in within {shallow_solid_time}, and kept shallow.").
gist("NR 151.075(11)(a)1.", "Solid manure must be worked in within {middle_solid_time}, and kept shallow.").
gist(("NR 151.075(10)(a)2."; "NR 151.075(11)(a)2."), "Solid manure must keep to a rate limit, unless treated enough.").
gist(("NR 151.075(10)(b)1."; "NR 151.075(11)(b)1."; "NR 151.075(12)(a)1."), "The ground must be tilled before liquid manure goes on.").
gist("NR 151.075(10)(b)2.", "Liquid manure must be injected, or worked in within {shallow_liquid_time}, and kept shallow.").
gist("NR 151.075(11)(b)2.", "Liquid manure must be injected, or worked in within {middle_liquid_time}, and kept shallow.").
gist("NR 151.075(12)(a)2.", "Liquid manure must be injected, or worked in within {deep_liquid_time}, and kept shallow.").
gist(("NR 151.075(10)(b)3."; "NR 151.075(11)(b)3."; "NR 151.075(12)(a)3."), "Liquid manure must keep to a rate limit, unless treated enough.").
gist(("NR 151.075(10)(c)"; "NR 151.075(11)(c)"; "NR 151.075(12)(b)"), "Surface spreading is capped.").
gist(("NR 151.075(13)(a)"; "NR 151.075(13)(b)"), "Manure must be kept back from wells.").
gist("NR 151.075(13)(c)", "Manure must be kept back from sinkholes, wells and other conduits to groundwater.").
gist("NR 151.075(13)(d)", "Manure must be kept back from channels that lead to a well or other conduit.").
gist("NR 151.075(14)", "Near a closed depression, manure must be in the soil within {depression_time} and before runoff.").
gist("NR 151.075(15)", "On a slope to a closed depression, manure must be worked in within {slope_time} and before runoff.").
topic(("NR 151.075(7)"; "NR 151.075(8)"), "NR 151.075(7)-(8) (text not obtained)").
topic("The NRCS 590 nutrient management standard.", "NRCS 590").
topic("Any CAFO permit, and NR 243.", "CAFO permits").
topic("County ordinances.", "county rules").
