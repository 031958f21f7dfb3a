description: Soils with 3 to 5 ft to Silurian bedrock
top:
  metadata: {unit: in, reference: NR 151.075(11)}
  values: {2018-07-01: 36}
bottom:
  metadata: {unit: in, reference: NR 151.075(11)}
  values: {2018-07-01: 60}
solid_time:
  metadata: {unit: h, reference: NR 151.075(11)(a)1.}
  values: {2018-07-01: 72}
solid_depth:
  metadata: {unit: in, reference: NR 151.075(11)(a)1.}
  values: {2018-07-01: 6}
solid_rate:
  metadata: {unit: tons/ac, reference: NR 151.075(11)(a)2.a.}
  values: {2018-07-01: 15}
solid_days:
  metadata: {unit: days, reference: NR 151.075(11)(a)2.b.}
  values: {2018-07-01: 10}
solid_coliform:
  metadata: {unit: count, reference: NR 151.075(11)(a)2.c.}
  values: {2018-07-01: 500000}
liquid_time:
  metadata: {unit: h, reference: NR 151.075(11)(b)2.}
  values: {2018-07-01: 24}
liquid_depth:
  metadata: {unit: in, reference: NR 151.075(11)(b)2.}
  values: {2018-07-01: 6}
liquid_days:
  metadata: {unit: days, reference: NR 151.075(11)(b)3.b.}
  values: {2018-07-01: 10}
liquid_coliform:
  metadata: {unit: count, reference: NR 151.075(11)(b)3.c.}
  values: {2018-07-01: 500000}
surface_cap:
  metadata: {unit: gal/ac, reference: NR 151.075(11)(c)}
  values: {2018-07-01: 6750}
table_1:
  description: Gallons an acre in a week
  metadata: {reference: NR 151.075(10)(b)3.}
  sand: {values: {2018-07-01: 6750}}
  sandy_loam: {values: {2018-07-01: 13500}}
  loam: {values: {2018-07-01: 13500}}
  silt_loam: {values: {2018-07-01: 13500}}
  clay_loam: {values: {2018-07-01: 13500}}
  clay: {values: {2018-07-01: 6750}}
