extends(field).
% The nitrogen tables of UW A2809 (Laboski and Peters, 2012), from a third party's text copy.

%%% Table 6.1, p. 38: corn, in lb N/acre. Each cell is r(MRTN, low end, high end).
%                             price ratio 0.05   0.10             0.15             0.20
local(corn_row(high, corn,    r(190, 170, 210), r(165, 155, 180), r(150, 140, 160), r(135, 125, 150);
               high, soybean, r(140, 125, 160), r(120, 105, 130), r(105, 95, 115),  r(90, 80, 105);
               medium, corn,  r(145, 130, 160), r(125, 115, 140), r(115, 105, 125), r(105, 95, 110);
               medium, soybean, r(130, 110, 150), r(100, 85, 120), r(85, 70, 95),   r(70, 60, 80);
               irrigated_sand, (corn; soybean), r(215, 200, 230), r(200, 185, 210), r(185, 175, 195), r(175, 165, 185);
               dry_sand, (corn; soybean), r(140, 130, 150), r(130, 120, 140), r(120, 110, 130), r(110, 100, 120))).
local(range(table_6_1, Soil, After, "0.05", A; table_6_1, Soil, After, "0.10", B;
            table_6_1, Soil, After, "0.15", C; table_6_1, Soil, After, "0.20", D)) :-
    local(corn_row(Soil, After, A, B, C, D)).

%%% Table 6.2, p. 41: wheat. The rows after corn go by the preplant nitrate test.
%                                     price ratio 0.05  0.075         0.10           0.125
local(wheat_row(loamy, little_nitrate, r(75, 65, 85),   r(70, 55, 80),   r(60, 50, 70),  r(55, 40, 65);
                loamy, some_nitrate,   r(45, 35, 55),   r(40, 30, 50),   r(35, 25, 40),  r(30, 20, 35);
                loamy, much_nitrate,   r(0, 0, 0),      r(0, 0, 0),      r(0, 0, 0),     r(0, 0, 0);
                loamy, soybean,        r(55, 45, 65),   r(50, 40, 60),   r(45, 35, 50),  r(40, 35, 45);
                sandy, any_crop,       r(105, 95, 115), r(100, 95, 110), r(90, 80, 100), r(85, 70, 95))).
local(range(table_6_2, Soil, After, "0.05", A; table_6_2, Soil, After, "0.075", B;
            table_6_2, Soil, After, "0.10", C; table_6_2, Soil, After, "0.125", D)) :-
    local(wheat_row(Soil, After, A, B, C, D)).

entry(Table, key(Soil, After, Ratio, mrtn), Rate) :- local(range(Table, Soil, After, Ratio, r(Rate, _, _))).
entry(Table, key(Soil, After, Ratio, low), Rate) :- local(range(Table, Soil, After, Ratio, r(_, Rate, _))).
entry(Table, key(Soil, After, Ratio, high), Rate) :- local(range(Table, Soil, After, Ratio, r(_, _, Rate))).

%%% Table 6.3, pp. 43-45: other crops, by organic matter: under 2%, 2 to 9.9%, 10 to 20%, over 20%.
local(crop_row((alfalfa_seeding; red_clover_seeding),           30,   0,   0,  0;
               (established_alfalfa; established_red_clover),    0,   0,   0,  0;
               soybean,                                          0,   0,   0,  0;
               barley,                                          70,  50,  30, 15;
               (oat; rye; triticale; small_grain_silage),       60,  40,  20,  0;
               winter_rye_silage,                               80,  60,  40,  0;
               small_grain_silage_with_alfalfa,                 30,  20,  10,  0;
               (grass_hay; grass_pasture),                     160, 130, 100, 50;
               low_legume_pasture_seeding,                      40,  20,   0,  0;
               high_legume_pasture_seeding,                     30,  10,   0,  0;
               legume_grass_pasture,                             0,   0,   0,  0;
               unimproved_pasture,                             120, 100,  70, 30;
               sorghum_sudan,                                  120, 100,  80, 40;
               sweet_corn,                                     150, 130, 110, 70;
               snap_bean,                                       60,  40,  20,  0;
               canning_pea,                                     40,  30,  20,  0)).
entry(table_6_3, key(Crop, under_2), A; table_6_3, key(Crop, under_10), B;
      table_6_3, key(Crop, up_to_20), C; table_6_3, key(Crop, over_20), D) :- local(crop_row(Crop, A, B, C, D)).

%%% Table 9.1, p. 73: percent of total N available in the first year.
%                          over 72 h or left, 1 to 72 h, under 1 h or injected
local(share_row(cattle_liquid, 30, 40, 50;
                cattle_solid,  25, 30, 35;   % and goat, horse and sheep
                poultry,       50, 55, 60;
                swine,         40, 50, 65)).

%%% Table 9.2, p. 75: total N in lb a ton or lb per 1,000 gal, and the manure's row of Table 9.1.
local(book_value(solid, beef, 13, cattle_solid;
                 solid, dairy_semi_solid, 8, cattle_solid;
                 solid, dairy_solid, 9, cattle_solid;
                 solid, goat, 13, cattle_solid;
                 solid, horse, 10, cattle_solid;
                 solid, chicken, 49, poultry;
                 solid, duck, 12, poultry;
                 solid, turkey, 51, poultry;
                 solid, sheep, 19, cattle_solid;
                 solid, swine, 18, swine;
                 liquid, beef, 16, cattle_liquid;
                 liquid, dairy_liquid, 14, cattle_liquid;
                 liquid, dairy_slurry, 24, cattle_liquid;
                 liquid, goat, 17, cattle_solid;
                 liquid, poultry, 12, poultry;
                 liquid, swine_indoor_pit, 43, swine;
                 liquid, swine_outdoor_pit, 18, swine;
                 liquid, swine_farrow_nursery, 21, swine;
                 liquid, veal_calf, 9, cattle_liquid)).
entry(table_9_2, key(Form, Type), Total) :- local(book_value(Form, Type, Total, _)).
entry(table_9_1, key(Form, Type, left), A; table_9_1, key(Form, Type, within_72_hours), B;
      table_9_1, key(Form, Type, at_once), C) :-
    local(book_value(Form, Type, _, Row)), local(share_row(Row, A, B, C)).

%%% Tables 9.4 to 9.6, pp. 79-80: legume credits in lb N/acre, by regrowth over or under 8 in.
%                 loamy: tall, short; sandy: tall, short
local(stand_row(good,  190, 150, 140, 100;
                fair,  160, 120, 110,  70;
                poor,  130,  90,  80,  40;
                vetch, 160,  90, 110,  40)).
entry(table_9_4, key(Stand, loamy, tall), A; table_9_4, key(Stand, loamy, short), B;
      table_9_4, key(Stand, sandy, tall), C; table_9_4, key(Stand, sandy, short), D) :-
    local(stand_row(Stand, A, B, C, D)).

%%% Our own lists of what people call these crops.
entry(crop_names, key(Crop), Crop) :- local(crop_row(Crop, _, _, _, _)).
entry(crop_names, key(corn; corn_grain; grain_corn; corn_silage; silage_corn; field_corn), corn).
entry(crop_names, key(wheat; winter_wheat), winter_wheat).
entry(crop_names, key(spring_wheat), spring_wheat).
entry(crop_names, key(soybeans), soybean).
entry(crop_names, key(oats), oat).
entry(crop_names, key(snap_beans), snap_bean).
entry(crop_names, key(canning_peas), canning_pea).

entry(previous_names, key(corn; corn_grain; grain_corn; corn_silage; silage_corn; field_corn), corn).
entry(previous_names, key(soybean; soybeans), soybean).
entry(previous_names, key(small_grain; wheat; winter_wheat; spring_wheat; barley; oat; oats; rye; triticale),
      small_grain).
entry(previous_names, key(alfalfa; established_alfalfa), alfalfa).
entry(previous_names, key(red_clover; established_red_clover; birdsfoot_trefoil), clover_or_trefoil).
entry(previous_names, key(vetch), vetch).
entry(previous_names, key(legume_vegetable; snap_bean; snap_beans; canning_pea; canning_peas; peas),
      legume_vegetable).
entry(previous_names, key(green_manure), green_manure).
