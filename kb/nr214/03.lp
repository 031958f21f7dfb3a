% NR 214.03, the definitions that could be obtained and bear on a fact. No rule here turns on them.
governs(system).
provision("NR 214.03", heading, "Definitions.").

provision("NR 214.03(3)", definition,
  "Bedrock is rock of any kind. It begins where over half the volume is weathered rock, in place, in pieces over 2 mm.").
provision("NR 214.03(4)", definition, "By-product solids are wastes of animal product or food processing, such as paunch manure and peelings.").
provision("NR 214.03(26)", definition,
  "A landspreading system spreads or works in liquid waste or by-product solids by vehicle, or now and then by temporary irrigation piping.").
provision("NR 214.03(27)", definition,
  "Liquid waste is process wastewater or a waste liquid product, such as whey, silage leachate or wash water.").
provision("NR 214.03(32)", definition, "A potable well supplies water for drinking, sanitation or preparing food.").

% The copy that we read garbles the upper pressure of field capacity, so only the lower is given.
provision("NR 214.03(36)", definition,
  "Soil moisture holding capacity is the water that plants can draw from a unit depth of soil: what it holds at field capacity (from {field_capacity_pressure} atmospheres), less what it holds at the wilting point of {wilting_pressure} atmospheres.").
figure(field_capacity_pressure, "0.1", "NR 214.03(36)").
figure(wilting_pressure, "15", "NR 214.03(36)").

provision("NR 214.03(37)", definition,
  "The unsaturated zone lies above the water table, where pores hold gas as well as water below atmospheric pressure.").

provision("NR 214.03(38)", definition,
  "A wetland is wet for long enough to support water-loving plants, and its soils show it.").
cites("NR 214.03(38)", "s. 23.32(1), Stats.").
