% NR 151.075(12) has no rule for solid manure. What if it had the incorporation rule of sub. (11)?

provision("NR 151.075(12)(d)", decided,
  "Solid manure must be incorporated within {deep_solid_time}, no deeper than {deep_solid_depth}, unless the land is no-till or cropped.").
figure(deep_solid_time, "72 h", "NR 151.075(12)(d)").
figure(deep_solid_depth, "6 in", "NR 151.075(12)(d)").
applies("NR 151.075(12)(d)", is(manure, solid)).
requires("NR 151.075(12)(d)",
         all(in_soil_within(deep_solid_time), at_most(incorporation_depth, deep_solid_depth))).
unless("NR 151.075(12)(d)", no_till_or_crop).
