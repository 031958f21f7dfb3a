% NR 214.03, the last three definitions. No rule here turns on them.
governs(system).
provision("NR 214.03", heading, "Definitions.").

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
