description: Soils with 5 to 20 ft to Silurian bedrock
top:
  metadata: {unit: in, reference: NR 151.075(12)}
  values: {2018-07-01: 60}
bottom:
  metadata: {unit: in, reference: NR 151.075(12)}
  values: {2018-07-01: 240}
liquid_time:
  metadata: {unit: h, reference: NR 151.075(12)(a)2.}
  values: {2018-07-01: 24}
liquid_depth:
  metadata: {unit: in, reference: NR 151.075(12)(a)2.}
  values: {2018-07-01: 6}
liquid_days:
  metadata: {unit: days, reference: NR 151.075(12)(a)3.b.}
  values: {2018-07-01: 10}
liquid_coliform:
  metadata: {unit: count, reference: NR 151.075(12)(a)3.c.}
  values: {2018-07-01: 500000}
surface_cap:
  metadata: {unit: gal/ac, reference: NR 151.075(12)(b)}
  values: {2018-07-01: 10000}
table_1:
  description: Gallons an acre in a week
  metadata: {reference: NR 151.075(10)(b)3.}
  sand: {values: {2018-07-01: 13500}}
  sandy_loam: {values: {2018-07-01: 27000}}
  loam: {values: {2018-07-01: 27000}}
  silt_loam: {values: {2018-07-01: 27000}}
  clay_loam: {values: {2018-07-01: 20000}}
  clay: {values: {2018-07-01: 13500}}
