# ATCP 50.04(3)(a): the nutrient management plan must be followed.
base:
  depth_to_bedrock: none
  depth_to_water_table: 25 ft
  soil_texture: silt loam
  slope: 2%
  keeps_setbacks: yes
  distance_to_closed_depression: none
  drains_to_closed_depression: no
  long_term_no_till: no
  established_crop: no
  date: 2026-05-04
  manure: liquid
  method: injected
  incorporation_depth: 4 in
  pre_tillage: yes
  rate: 6,000 gal/ac
  planned_rate: 9,000 gal/ac
  days_to_planting: 30 days
  treated: no

cases:
  - name: A rate of $rate after $earlier, with $used of the year used by other manure, is within the plan
    provision: ATCP 50.04(3)(a)
    facts: {rate: $rate, earlier_this_year: $earlier, a2809_share_used: $used}
    verdict: not_applicable
    warnings: []
    table:
      - [rate, earlier, used]
      - [4999, 4000, 0]
      - [5000, 4000, 0]
      - [4499, 0, 0.5]
      - [4500, 0, 0.5]
  - name: A rate of $rate after $earlier, with $used of the year used by other manure, is over the plan
    provision: ATCP 50.04(3)(a)
    facts: {rate: $rate, earlier_this_year: $earlier, a2809_share_used: $used}
    verdict: not_applicable
    warnings: [ATCP 50.04(3)(a)]
    table:
      - [rate, earlier, used]
      - [5001, 4000, 0]
      - [4501, 0, 0.5]
  - name: Grazing is not an application
    provision: ATCP 50.04(3)(a)
    facts: {method: grazing, rate: 9001}
    verdict: not_applicable
    warnings: []
  - name: With no planned rate there is nothing to pass
    provision: ATCP 50.04(3)(a)
    facts: {planned_rate: unknown, rate: 40000}
    verdict: not_applicable
    warnings: []
