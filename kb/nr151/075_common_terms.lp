% The terms and readings that several subsections of NR 151.075 share.
governs(field).

%%% Amounts

quantity(week_total, "the week's total", sum(rate, earlier_this_week)).
quantity(year_total, "the year's total", sum(rate, earlier_this_year)).
figure(whole_allowance, "1", "NR 151.015(22m)").
ours(whole_allowance).
quantity(a2809_allowance, "the A2809 allowance",
         product(a2809_rate, difference(whole_allowance, a2809_share_used))).

%%% Practices and places

means(no_till_or_crop, "the land is in long term no-till or has a crop",
      any(is(long_term_no_till, yes), is(established_crop, yes))).
means(worked_in, "the manure is worked into the soil",
      any(is(method, incorporated), is(method, injected))).

% A template, written out wherever the law says "injected or incorporated within" some time.
pattern(in_soil_within(time),
        any(is(method, injected),
            all(is(method, incorporated), at_most(incorporation_time, time)))).

pattern(within(distance, limit),
        any(less_than(distance, limit),
            all(read_as(setback_edge, inside), at_most(distance, limit)))).

pattern(down_to(edge),
        any(less_than(depth_to_bedrock, edge),
            all(read_as(band_edge, both), at_most(depth_to_bedrock, edge)))).

% What is left of a depth limit on land that is exempt from working the manure in.
pattern(exempt_and_no_deeper(exemption, limit),
        all(meets(exemption),
            any(read_as(exempt_depth, free), fails(worked_in), at_most(incorporation_depth, limit)))).

pattern(near_planting(days),
        any(all(within_a2809, any(at_most(days_to_planting, days), is(established_crop, yes))),
            all(read_as(timing_option, crop_alone), is(established_crop, yes)))).

pattern(treated_below(count), all(is(treated, yes), less_than(fecal_coliform, count))).

pattern(over_surface_cap(time, cap),
        all(is(manure, liquid),
            any(all(no_till_or_crop, fails(in_soil_within(time))),
                all(read_as(surface_cap, every_surface), fails(is(method, injected)))),
            more_than(rate, cap))).

pattern(in_soil_before_rain(time),
        any(is(method, injected),
            all(is(method, incorporated),
                at_most(incorporation_time, time),
                less_than(incorporation_time, time_to_runoff)))).

%%% Winter. The season is ours: see sub. (7).

means(winter_spreading, "the manure may go on frozen or snow-covered ground",
      any(any(is(frozen_or_snow, yes),
              all(during(date, winter_start, winter_end), fails(is(frozen_or_snow, no)))),
          all(stated(frozen_ground), is(frozen_ground, yes)),
          all(stated(snow_depth), more_than(snow_depth, no_snow)))).

%%% Looking up Table 1

means(listed_texture, "Table 1 has a row for the texture",
      is(soil_texture, one_of(sand, sandy_loam, loam, silt_loam, clay_loam, clay))).
pattern(within_row(total, texture, column),
        when(is(soil_texture, texture), at_most(total, table_1(texture, column)))).
pattern(within_table_1(total, column),
        cases(within_row(total, sand, column),
              within_row(total, sandy_loam, column),
              within_row(total, loam, column),
              within_row(total, silt_loam, column),
              within_row(total, clay_loam, column),
              within_row(total, clay, column),
              when(all(fails(listed_texture), read_as(unlisted_texture, lowest)),
                   at_most(total, least(table_1(sand, column), table_1(sandy_loam, column),
                                        table_1(loam, column), table_1(silt_loam, column),
                                        table_1(clay_loam, column), table_1(clay, column)))),
              when(all(fails(listed_texture), read_as(unlisted_texture, highest)),
                   at_most(total, greatest(table_1(sand, column), table_1(sandy_loam, column),
                                           table_1(loam, column), table_1(silt_loam, column),
                                           table_1(clay_loam, column), table_1(clay, column)))))).

%%% Where the text bears two meanings. The first value of each reading is the default.

reading(band_edge, "NR 151.075(10)", "Which band holds a depth of exactly 3 or 5 ft?").
reads(band_edge, both, "at exactly 3 or 5 ft both bands apply").
reads(band_edge, deeper, "at exactly 3 or 5 ft only the deeper band applies").

reading(setback_edge, "NR 151.075(13)", "Is ground at exactly the setback distance within it?").
reads(setback_edge, inside, "ground at exactly the setback distance is within it").
reads(setback_edge, outside, "ground at exactly the setback distance is outside it").

reading(solid_exemption, "NR 151.075(10)(c)", "Does the no-till or crop exemption reach solid manure?").
reads(solid_exemption, applies, "no-till or a crop also lifts the duty to incorporate solid manure").
reads(solid_exemption, liquid_only, "no-till or a crop exempts liquid manure only").

reading(exempt_depth, "NR 151.075(10)(c)", "Does the depth limit hold on exempt land?").
reads(exempt_depth, capped, "manure that is worked into exempt land still keeps to the depth limit").
reads(exempt_depth, free, "the exemption lifts the depth limit too").

reading(surface_cap, "NR 151.075(10)(c)", "Which applications does the cap on surface spreading bind?").
reads(surface_cap, exempt_only, "the surface cap binds only liquid on exempt land that is not worked in on time").
reads(surface_cap, every_surface, "the surface cap binds all liquid that is not injected").

reading(timing_option, "NR 151.075(10)(b)3.b.", "Must manure on a crop also keep to A2809?").
reads(timing_option, a2809_always, "the planting-time option needs the A2809 rate even on a crop").
reads(timing_option, crop_alone, "a crop meets the planting-time option whatever the rate").

reading(coliform_limit, "NR 151.075(11)(a)2.c.", "The count has no comparator: is it a strict limit?").
reads(coliform_limit, less_than, "the count must be below the limit, as in the four parallel clauses").
reads(coliform_limit, at_most, "a count equal to the limit passes").

reading(unlisted_texture, "NR 151.075(10)(b)3.", "What rate does Table 1 give a texture that it omits?").
reads(unlisted_texture, lowest, "a texture missing from Table 1 takes its column's lowest rate").
reads(unlisted_texture, highest, "a texture missing from Table 1 takes its column's highest rate").
