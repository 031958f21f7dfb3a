# Earlier applications count toward Table 1: 13,500 gal/ac a year on 2 to 3 ft of silt loam, and a week on 3 to 5 ft.
# The verdict is that of the last application.
base:
  depth_to_bedrock: 30 in
  depth_to_water_table: 25 ft
  soil_texture: silt loam
  slope: 2%
  keeps_setbacks: yes
  distance_to_closed_depression: none
  drains_to_closed_depression: no
  long_term_no_till: no
  established_crop: no
  manure: liquid
  method: incorporated
  incorporation_time: 12 h
  incorporation_depth: 3 in
  pre_tillage: yes
  rate: 6,000 gal/ac
  a2809_rate: 20,000 gal/ac
  days_to_planting: 30 days
  treated: no
  time_to_runoff: none

cases:
  - name: Six days apart is one week
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, frozen_or_snow: no, applications: [{date: 2025-05-01, rate: 7000}, {date: 2025-05-07, rate: 7000}]}
    verdict: violation
    violations: [NR 151.075(11)(b)3.]
  - name: Seven days apart is two weeks
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, frozen_or_snow: no, applications: [{date: 2025-05-01, rate: 7000}, {date: 2025-05-08, rate: 7000}]}
    verdict: compliant
  - name: A week runs on across the start of the crop year
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, frozen_or_snow: no, applications: [{date: 2025-08-31, rate: 7000}, {date: 2025-09-01, rate: 7000}]}
    verdict: violation
    violations: [NR 151.075(11)(b)3.]
  - name: August 31 is in the old crop year
    provision: NR 151.075(10)(b)3.a.
    facts: {frozen_or_snow: no, applications: [{date: 2025-08-31, rate: 7000}, {date: 2025-09-01, rate: 7000}]}
    verdict: compliant
  - name: September 1 is in the new crop year
    provision: NR 151.075(10)(b)3.a.
    facts: {frozen_or_snow: no, applications: [{date: 2025-09-01, rate: 7000}, {date: 2026-08-31, rate: 7000}]}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
  - name: A calendar year starts on January 1
    provision: NR 151.075(10)(b)3.a.
    facts: {frozen_or_snow: no, applications: [{date: 2025-12-31, rate: 7000}, {date: 2026-01-01, rate: 7000}]}
    verdict: compliant
    readings: {year: calendar}
  - name: A calendar year ends on December 31
    provision: NR 151.075(10)(b)3.a.
    facts: {frozen_or_snow: no, applications: [{date: 2025-01-01, rate: 7000}, {date: 2025-12-31, rate: 7000}]}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    readings: {year: calendar}
  - name: 364 days apart is one rolling year
    provision: NR 151.075(10)(b)3.a.
    facts: {frozen_or_snow: no, applications: [{date: 2025-05-01, rate: 7000}, {date: 2026-04-30, rate: 7000}]}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    readings: {year: rolling}
  - name: 365 days apart is two rolling years
    provision: NR 151.075(10)(b)3.a.
    facts: {frozen_or_snow: no, applications: [{date: 2025-05-01, rate: 7000}, {date: 2026-05-01, rate: 7000}]}
    verdict: compliant
    readings: {year: rolling}
  - name: Grazing does not count
    provision: NR 151.075(10)(b)3.a.
    facts: {frozen_or_snow: no, applications: [{date: 2025-05-01, rate: 7000, method: grazing}, {date: 2025-05-02, rate: 7000}]}
    verdict: compliant
  - name: Solid manure that used three quarters of the A2809 allowance leaves 5,000 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {frozen_or_snow: no,
            applications: [{date: 2025-05-01, manure: solid, rate: 15 tons/ac, a2809_rate: 20 tons/ac}, {date: 2025-05-02, rate: 5001}]}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
  - name: 46 loads of 6,000 gal on $size of 20 is 13,800 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {rate: unknown, loads: 46, spreader_volume: 6000, $size: 20}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    table:
      - [size]
      - [acres]
      - [acres_applied]
  - name: The week's manure cannot be more than the year's
    provision: NR 151.075(10)(b)3.a.
    facts: {earlier_this_week: 2000, earlier_this_year: 1000}
    refused: true
  - name: The week's manure may be all of the year's
    provision: NR 151.075(10)(b)3.a.
    facts: {earlier_this_week: 2000, earlier_this_year: 2000}
    verdict: compliant
