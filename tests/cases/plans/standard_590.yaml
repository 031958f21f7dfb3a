# NRCS 590 of 2015, as DATCP reports it.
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
  a2809_rate: 8,000 gal/ac
  days_to_planting: 30 days
  treated: no

cases:
  - name: Liquid manure on $depth of thawed soil on $date is cautioned
    provision: NRCS 590
    facts: {depth_to_bedrock: $depth, date: $date, frozen_or_snow: no}
    verdict: undetermined
    cautions: [NRCS 590]
    table:
      - [depth, date]
      - [59 in, 2026-02-01]
      - [5 ft, 2026-03-31]
      - [30 in, 2024-02-29]
  - name: Liquid manure on $depth of thawed soil on $date is not
    provision: NRCS 590
    facts: {depth_to_bedrock: $depth, date: $date, frozen_or_snow: no}
    verdict: compliant
    table:
      - [depth, date]
      - [61 in, 2026-02-15]
      - [4 ft, 2026-01-31]
      - [4 ft, 2026-04-01]
  - name: The ban is on liquid manure alone
    provision: NRCS 590
    facts: {depth_to_bedrock: 4 ft, date: 2026-02-15, frozen_or_snow: no, manure: solid, method: incorporated,
            incorporation_time: 2 h, rate: 10 tons/ac, a2809_rate: 20 tons/ac}
    verdict: compliant
  - name: On $date the ban makes it $verdict
    provision: NRCS 590
    facts: {depth_to_bedrock: 4 ft, date: $date}
    verdict: $verdict
    table:
      - [date, verdict]
      - [2017-03-31, not_applicable]
      - [2018-02-01, undetermined]
  - name: With well_compensation_area $inside in March it is $verdict
    provision: NRCS 590
    facts: {well_compensation_area: $inside, date: 2026-03-15}
    verdict: $verdict
    table:
      - [inside, verdict]
      - [yes, undetermined]
      - [no, not_applicable]
  - name: $fact of $distance with $other $value is warned of
    provision: NRCS 590
    facts: {$fact: $distance, $other: $value}
    verdict: not_applicable
    warnings: [NRCS 590]
    table:
      - [fact, distance, other, value]
      - [distance_to_private_well, 49 ft, treated, yes]
      - [distance_to_private_well, 50 ft, treated, yes]
      - [distance_upslope_of_conduit, 50 ft, treated, yes]
      - [distance_downslope_of_conduit, 50 ft, treated, yes]
      - [distance_to_community_well, 50 ft, treated, yes]
      - [distance_to_community_well, 999 ft, treated, no]
      - [distance_to_community_well, 1000 ft, treated, no]
      - [distance_to_private_well, 99 ft, non_community_well, yes]
      - [distance_to_private_well, 100 ft, non_community_well, yes]
      - [distance_downslope_of_conduit, 299 ft, frozen_or_snow, yes]
      - [distance_to_private_well, 300 ft, date, 2026-01-15]
  - name: $fact of $distance with $other $value is not
    provision: NRCS 590
    facts: {$fact: $distance, $other: $value}
    verdict: not_applicable
    warnings: []
    table:
      - [fact, distance, other, value]
      - [distance_to_private_well, 51 ft, treated, no]
      - [distance_upslope_of_conduit, 51 ft, treated, no]
      - [distance_to_private_well, 40-60 ft, treated, no]
      - [distance_to_private_well, unknown, keeps_setbacks, unknown]
      - [distance_to_private_well, 10 ft, method, grazing]
      - [distance_to_community_well, 1001 ft, treated, no]
      - [distance_to_community_well, 500 ft, treated, yes]
      - [distance_to_community_well, 500 ft, treated, unknown]
      - [distance_to_private_well, 101 ft, non_community_well, yes]
      - [distance_to_private_well, 80 ft, non_community_well, no]
      - [distance_downslope_of_conduit, 301 ft, frozen_or_snow, yes]
      - [distance_downslope_of_conduit, 299 ft, frozen_or_snow, no]
  - name: On 2018-01-31, before ATCP 50 named this edition, nothing is warned of
    provision: NRCS 590
    facts: {distance_to_private_well: 40 ft, date: 2018-01-31}
    verdict: not_applicable
    warnings: []
  - name: A Well Compensation Area takes liquid manure in April
    provision: NRCS 590
    facts: {well_compensation_area: yes, date: 2026-04-01}
    verdict: not_applicable
