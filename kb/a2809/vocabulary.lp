extends(field).
% What a user can say about the crop and the manure, so that the A2809 rate can be worked out.

% Text, not a choice: a crop that the tables do not list is no mistake.
fact(crop, text, optional, "crop", "Which crop is the manure for?").
example(crop, "corn").
fact(previous_crop, text, optional, "previous crop", "Which crop grew here the year before?").
example(previous_crop, "soybean").
fact(yield_potential, choice, optional, "yield potential", "Which yield potential does A2809 give the soil?").
option(yield_potential, (high; medium; sandy)).
fact(organic_matter, number("%"), optional, "organic matter", "How much organic matter does the soil hold?").
fact(irrigated, yes_no, optional, "irrigation", "Is the field irrigated?").
fact(price_ratio, number(""), optional, "price ratio",
     "What is the price of a pound of nitrogen over that of a bushel of the crop?").
exact(price_ratio).
fact(nitrogen_choice, choice, optional, "choice within the range",
     "Which rate of A2809's range is used: the low end, the most profitable (mrtn) or the high end?").
option(nitrogen_choice, (low; mrtn; high)).
fact(preplant_nitrate, number("lb/ac"), optional, "preplant nitrate test",
     "For wheat, how much nitrate nitrogen did a preplant test find?").

fact(legume_stand, choice, optional, "legume stand", "How good was the previous forage legume stand?").
option(legume_stand, (good; fair; poor)).
fact(legume_regrowth, depth, optional, "legume regrowth", "How tall had the legume regrown when it was killed?").
fact(second_year_legume, yes_no, optional, "second-year legume credit",
     "Is this the second year after a good or fair forage legume stand?").
fact(legume_credit, number("lb/ac"), optional, "legume credit", "How much nitrogen is credited to earlier legumes?").
fact(other_nitrogen, number("lb/ac"), optional, "other nitrogen",
     "How much nitrogen comes from fertilizer, starter included, and from manure of earlier years?").
fact(nitrogen_need, number("lb/ac"), optional, "nitrogen need",
     "How much nitrogen may this year's manure supply, after every credit?").

fact(manure_type, choice, optional, "manure type", "Which of A2809's kinds of manure is it?").
option(manure_type, Type) :- local(book_value(_, Type, _, _)).
example(manure_type, "dairy slurry").
describes(manure_type, manure).
% Many logs say only "Liquid" or "Solid" under this heading, or give a name of their own.
also_reads(manure_type, manure).
open_ended(manure_type).
local(one_form(dairy_liquid, "liquid"; dairy_slurry, "liquid"; dairy_solid, "solid"; dairy_semi_solid, "solid")).
fills(manure_type, Type, manure, Form) :- local(one_form(Type, Form)).
option_alias(manure_type, dairy_liquid, "liquid dairy").
option_alias(manure_type, dairy_solid, ("solid dairy"; "dairy solids"; "dairy pack"; "dairy bedded pack")).
qualifier(manure_type, "manure").
fact(manure_nitrogen, number_by(manure), optional, "total nitrogen in the manure",
     "How much total nitrogen did a laboratory find in the manure?").
unit_by(manure_nitrogen, liquid, "lb/1000 gal").
unit_by(manure_nitrogen, solid, "lb/ton").
above_zero(manure_nitrogen).
alias(previous_crop, ("Prev crop"; "Last crop"; "Prior crop")).
