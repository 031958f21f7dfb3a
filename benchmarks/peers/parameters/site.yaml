description: Limits that hold at every depth
silurian_depth:
  metadata: {unit: in, reference: NR 151.015(17)}
  values: {2018-07-01: 240}
ban_depth:
  metadata: {unit: in, reference: NR 151.075(9)}
  values: {2018-07-01: 24}
community_well:
  metadata: {unit: ft, reference: NR 151.075(13)(a)}
  values: {2018-07-01: 1000}
private_well:
  metadata: {unit: ft, reference: NR 151.075(13)(b)}
  values: {2018-07-01: 250}
upslope:
  metadata: {unit: ft, reference: NR 151.075(13)(c)}
  values: {2018-07-01: 300}
downslope:
  metadata: {unit: ft, reference: NR 151.075(13)(c)}
  values: {2018-07-01: 100}
flow_channel:
  metadata: {unit: ft, reference: NR 151.075(13)(d)}
  values: {2018-07-01: 100}
depression:
  metadata: {unit: ft, reference: NR 151.075(14)}
  values: {2018-07-01: 100}
depression_time:
  metadata: {unit: h, reference: NR 151.075(14)}
  values: {2018-07-01: 24}
slope:
  metadata: {unit: percent, reference: NR 151.075(15)}
  values: {2018-07-01: 6}
slope_time:
  metadata: {unit: h, reference: NR 151.075(15)}
  values: {2018-07-01: 24}
