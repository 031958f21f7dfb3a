extends(field).
% NR 243.143 adds no limit of its own, so a breach is cited under NR 151.075. It changes who can be compelled.
provision("NR 243.143", decided,
  "A farm with a CAFO permit that spreads by machine on Silurian bedrock must keep to NR 151.075, with no condition of cost sharing.").
effective("NR 243.143", "2018-07-01").
cites("NR 243.143", ("NR 151.075"; "NR 151.015(17)")).
note(compels, "NR 243.143", all(is(permitted_farm, yes), meets("NR 151.075(1)")),
     "A farm with a CAFO permit must keep to NR 151.075, with or without cost sharing. The department reportedly writes this into each permit as it is issued or reissued.").
% So the steps by which other cropland is compelled say nothing of such a farm.
offers("NR 243.143", permittee_spreads).
unless("NR 151.09", meets("NR 243.143")).
