extends(field).
% The yearly manure rate that supplies A2809's nitrogen recommendation, where the case states none.
% In each table of `decides`, the first row whose test holds gives the value: see decisions.lp.

derives(a2809_rate, own_rate).
derived_from(a2809_rate, (crop; nitrogen_need)).

%%% The soil and the crops

step(soil_group, "Soil group", "", "A2809 pp. 37-38", Value) :-
    local(decision(soil_group, Value)).
local(decides(
    soil_group, 1, all(stated(yield_potential), is(yield_potential, sandy)), sandy;
    soil_group, 2, stated(yield_potential),                                  loamy;
    soil_group, 3, is(soil_texture, one_of(sand, loamy_sand)),               sandy;
    soil_group, 4, otherwise,                                                loamy)).

step(potential, "Yield potential", "", "A2809 pp. 37-38",
     given(yield_potential,
           if(any(less_than(depth_to_bedrock, "30 in"),
                  all(stated(depth_to_any_bedrock), less_than(depth_to_any_bedrock, "30 in"))),
              medium,
              assuming("Loamy soil of 30 in or more has high yield potential: drainage, water and climate do not limit it.",
                       high)))).
step(grown, "Crop", "", "", look_up(crop_names, crop)).
step(before, "Previous crop", "", "",
     otherwise(look_up(previous_names, previous_crop),
               either(corn, soybean, small_grain, alfalfa, clover_or_trefoil, vetch, legume_vegetable, green_manure))).
step(ratio, "Price ratio", "", "",
     given(price_ratio, assuming("The nitrogen price ratio is 0.10.", "0.10"))).
step(choice, "Choice within the range", "", "A2809 pp. 39-40",
     given(nitrogen_choice,
           assuming("The crop gets A2809's most profitable (MRTN) rate, not an end of its range.", mrtn))).

%%% What the crop needs

step(corn_nitrogen, "Recommended for corn", "lb/ac", "A2809 Table 6.1",
     if(all(is(soil_group, sandy), more_than(organic_matter, 20)), 80,
        look_up(table_6_1, Soil, if(is(before, one_of(soybean, small_grain)), soybean, corn), ratio, choice))) :-
    local(decision(corn_soil, Soil)).
local(decides(
    corn_soil, 1, is(soil_group, loamy),                                  potential;
    corn_soil, 2, all(is(irrigated, yes), less_than(organic_matter, 10)), irrigated_sand;
    corn_soil, 3, otherwise,                                              dry_sand)).

step(nitrate_class, "Preplant nitrate", "", "A2809 Table 6.2", Value) :-
    local(decision(nitrate_class, Value)).
local(decides(
    nitrate_class, 1, fails(stated(preplant_nitrate)), little_nitrate;
    nitrate_class, 2, at_most(preplant_nitrate, 50),   little_nitrate;
    nitrate_class, 3, at_most(preplant_nitrate, 100),  some_nitrate;
    nitrate_class, 4, otherwise,                       much_nitrate)).

step(wheat_table, "Table rate for wheat", "lb/ac", "A2809 Table 6.2", Value) :-
    local(decision(wheat_table, Value)).
local(decides(
    wheat_table, 1, is(soil_group, sandy),                           look_up(table_6_2, sandy, any_crop, ratio, choice);
    wheat_table, 2, is(before, corn),                                look_up(table_6_2, loamy, nitrate_class, ratio, choice);
    wheat_table, 3, fails(is(before, one_of(soybean, small_grain))), look_up(table_6_2, loamy, little_nitrate, ratio, choice);
    wheat_table, 4, fails(stated(preplant_nitrate)),                 look_up(table_6_2, loamy, soybean, ratio, choice);
    wheat_table, 5, is(nitrate_class, much_nitrate),                 0;
    wheat_table, 6, otherwise,                                       look_up(table_6_2, loamy, soybean, ratio, End))) :-
    End = if(is(nitrate_class, little_nitrate), high, low).

step(wheat_adjusted, "Adjusted for organic matter and spring wheat", "lb/ac", "A2809 p. 41",
     greatest(0, difference(sum(wheat_table, LowMatter), sum(HighMatter, Spring)))) :-
    LowMatter  = if(all(is(soil_group, loamy), less_than(organic_matter, 2)), 30, 0),
    HighMatter = if(more_than(organic_matter, 10), 30, 0),
    Spring     = if(is(grown, spring_wheat), 10, 0).
% Organic soils get none. The text that was read does not say where they begin, so over 20% both are allowed for.
step(wheat_nitrogen, "Recommended for wheat", "lb/ac", "A2809 p. 41",
     if(more_than(organic_matter, 20), either(0, wheat_adjusted), wheat_adjusted)).

step(other_crop_nitrogen, "Recommended for the crop", "lb/ac", "A2809 Table 6.3", look_up(table_6_3, grown, Column)) :-
    local(decision(matter_column, Column)).
local(decides(
    matter_column, 1, less_than(organic_matter, 2),  under_2;
    matter_column, 2, less_than(organic_matter, 10), under_10;
    matter_column, 3, at_most(organic_matter, 20),   up_to_20;
    matter_column, 4, otherwise,                     over_20)).

%%% Credits

% The table has no column for exactly 8 in.
step(regrowth, "Legume regrowth", "", "A2809 Table 9.4", Value) :-
    local(decision(regrowth, Value)).
local(decides(
    regrowth, 1, more_than(legume_regrowth, "8 in"), tall;
    regrowth, 2, less_than(legume_regrowth, "8 in"), short;
    regrowth, 3, otherwise,                          either(tall, short))).

step(first_year_credit, "Credit for the previous crop", "lb/ac", "A2809 Tables 9.4 to 9.6", Value) :-
    local(decision(first_year_credit, Value)).
local(decides(
    first_year_credit, 1, is(before, alfalfa),                  look_up(table_9_4, legume_stand, soil_group, regrowth);
    first_year_credit, 2, is(before, clover_or_trefoil),        product(look_up(table_9_4, legume_stand, soil_group, regrowth), "0.8");
    first_year_credit, 3, is(before, vetch),                    look_up(table_9_4, vetch, soil_group, regrowth);
    first_year_credit, 4, is(before, green_manure),             given(legume_credit, either(40, 160));
    first_year_credit, 5, all(is(soil_group, loamy), Credited), 20;
    first_year_credit, 6, otherwise,                            0)) :-
    Credited = any(is(before, legume_vegetable),
                   all(is(before, soybean), fails(is(grown, one_of(corn, winter_wheat, spring_wheat))))).

step(legume_credits, "Legume credits", "lb/ac", "A2809 Tables 9.4 to 9.6",
     given(legume_credit, sum(first_year_credit, if(all(is(soil_group, loamy), is(SecondYear, yes)), 50, 0)))) :-
    SecondYear = given(second_year_legume, assuming("No second-year legume credit is due.", no)).
step(other_credits, "Fertilizer and earlier years' manure", "lb/ac", "A2809 p. 74",
     given(other_nitrogen,
           assuming("No nitrogen comes from fertilizer or from manure of earlier years.", 0))).

step(need, "Nitrogen left for manure to supply", "lb/ac", "",
     given(nitrogen_need, greatest(0, difference(Recommended, sum(legume_credits, other_credits))))) :-
    local(decision(recommended, Recommended)).
local(decides(
    recommended, 1, is(grown, corn),                               corn_nitrogen;
    recommended, 2, is(grown, one_of(winter_wheat, spring_wheat)), wheat_nitrogen;
    recommended, 3, otherwise,                                     other_crop_nitrogen)).

%%% What the manure supplies

step(total_nitrogen, "Total nitrogen in the manure", unit_of(manure_nitrogen), "a laboratory, or A2809 Table 9.2",
     given(manure_nitrogen,
           assuming("The manure holds A2809's book value of nitrogen, not rounded as in Table 9.3.",
                    look_up(table_9_2, manure, manure_type)))).
step(placement, "Placement", "", "A2809 Table 9.1", Value) :-
    local(decision(placement, Value)).
local(decides(
    placement, 1, is(method, injected),                 at_once;
    placement, 2, fails(is(method, incorporated)),      left;
    placement, 3, less_than(incorporation_time, "1 h"), at_once;
    placement, 4, at_most(incorporation_time, "72 h"),  within_72_hours;
    placement, 5, otherwise,                            left)).

step(first_year_share, "Percent available in the first year", "", "A2809 Table 9.1",
     look_up(table_9_1, manure, manure_type, placement)).
step(available, "Available nitrogen", unit_of(manure_nitrogen), "A2809 p. 76",
     quotient(product(total_nitrogen, first_year_share), 100)).
step(own_rate, "A2809 rate", unit_of(a2809_rate), "",
     if(is(manure, liquid), product(quotient(need, available), 1000), quotient(need, available))).

step(supplied, "Nitrogen that this application supplies", "lb/ac", "A2809 p. 76",
     if(is(manure, liquid), quotient(product(rate, available), 1000), product(rate, available))).
also_shown(supplied, rate).

%%% One allowance for each column of Table 9.1, so that a change of placement picks its own.

local(column(at_once, a2809_at_once, "A2809 rate if injected or incorporated in under 1 h";
             within_72_hours, a2809_within_72_hours, "A2809 rate if incorporated in 1 to 72 h";
             left, a2809_left, "A2809 rate if not incorporated within 72 h")).
step(rate_if(Column), Label, unit_of(a2809_rate), "A2809 Table 9.1",
     quotient(product(need, if(is(manure, liquid), 1000, 1)),
              quotient(product(total_nitrogen, look_up(table_9_1, manure, manure_type, Column)), 100))) :-
    local(column(Column, _, Label)).
fact(Fact, number_by(manure), optional, Label, "") :- local(column(_, Fact, Label)).
derived(Fact, rate_if(Column)) :- local(column(Column, Fact, _)).
unit_by(Fact, liquid, "gal/ac"; Fact, solid, "tons/ac") :- derived(Fact, _).
not_audited(Fact) :- derived(Fact, _).

quantity(allowance_at_once, "the A2809 allowance for manure in the soil within an hour",
         product(a2809_at_once, difference(whole_allowance, a2809_share_used))).
quantity(allowance_within_72_hours, "the A2809 allowance for manure incorporated in 1 to 72 h",
         product(a2809_within_72_hours, difference(whole_allowance, a2809_share_used))).
quantity(allowance_left, "the A2809 allowance for manure not incorporated within 72 h",
         product(a2809_left, difference(whole_allowance, a2809_share_used))).
family((allowance_at_once; allowance_within_72_hours; allowance_left), "the A2809 allowance").

figure(a2809_quick_time, "1 h", "NR 151.015(22m)").
figure(a2809_slow_time, "72 h", "NR 151.015(22m)").
pattern(in_soil_in_under(time),
        any(is(method, injected), all(is(method, incorporated), less_than(incorporation_time, time)))).
pattern(within_own_column(total),
        cases(when(in_soil_in_under(a2809_quick_time), at_most(total, allowance_at_once)),
              when(all(fails(in_soil_in_under(a2809_quick_time)), in_soil_within(a2809_slow_time)),
                   at_most(total, allowance_within_72_hours)),
              when(fails(in_soil_within(a2809_slow_time)), at_most(total, allowance_left)))).

%%% What the rules ask of A2809. The columns have values only where the rate is worked out.

means(a2809_known, "the A2809 rate is stated or worked out", any(stated(a2809_rate), stated(a2809_left))).
means(within_a2809, "the rate keeps to UW A2809",
      cases(when(fails(stated(a2809_left)), at_most(year_total, a2809_allowance)),
            when(stated(a2809_left), within_own_column(year_total)))).
