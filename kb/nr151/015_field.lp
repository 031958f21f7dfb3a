% NR 151.015: the definitions that NR 151.075 turns on.
governs(field).

provision("NR 151.015(15w)", definition,
  "Pre-tillage turns and mixes the soil before spreading, to at least {pre_tillage_margin} below the manure.").
figure(pre_tillage_margin, "2 in", "NR 151.015(15w)").
quantity(pre_tillage_needed, "the depth needed", sum(incorporation_depth, pre_tillage_margin)).
offers("NR 151.015(15w)",
       all(is(pre_tillage, yes),
           fails(less_than(pre_tillage_depth, pre_tillage_margin)),
           fails(all(worked_in, less_than(pre_tillage_depth, pre_tillage_needed))))).

provision("NR 151.015(17)", definition, "Silurian bedrock is land with {silurian_depth} or less of soil over Silurian dolomite.").
figure(silurian_depth, "20 ft", "NR 151.015(17)").
offers("NR 151.015(17)", at_most(depth_to_bedrock, silurian_depth)).

provision("NR 151.015(22m)", definition, "UW A2809 is the 2012 edition of the university's nutrient application guidelines.").
