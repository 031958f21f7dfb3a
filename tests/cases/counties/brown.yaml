# As the county summarises it: a winter spreading plan from December 1 through March 31.
base:
  depth_to_bedrock: 12 ft
  depth_to_water_table: 6 ft
  soil_texture: silt loam
  slope: 2%
  keeps_setbacks: yes
  distance_to_closed_depression: none
  long_term_no_till: yes
  established_crop: no
  date: 2026-01-10
  manure: liquid
  method: surface
  pre_tillage: no
  rate: 5000
  a2809_rate: 14000
  days_to_planting: none
  treated: no
  county: Brown
cases:
  - name: November 30
    provision: Brown County Animal Waste Ordinance
    facts: {date: 2025-11-30}
    verdict: compliant
    not_checked: [Brown County Animal Waste Ordinance]
  - name: December 1
    provision: Brown County Animal Waste Ordinance
    facts: {date: 2025-12-01}
    verdict: undetermined
    cautions: [Brown County Animal Waste Ordinance]
  - name: March 31
    provision: Brown County Animal Waste Ordinance
    facts: {date: 2026-03-31}
    verdict: undetermined
    cautions: [Brown County Animal Waste Ordinance]
  - name: April 1
    provision: Brown County Animal Waste Ordinance
    facts: {date: 2026-04-01}
    verdict: compliant
  - name: At any depth
    provision: Brown County Animal Waste Ordinance
    facts: {depth_to_bedrock: none}
    verdict: undetermined
    cautions: [Brown County Animal Waste Ordinance]
  - name: With a plan
    provision: Brown County Animal Waste Ordinance
    facts: {brown_winter_plan: yes}
    verdict: compliant
  - name: A permitted farm follows the state's rules
    provision: Brown County Animal Waste Ordinance
    facts: {permitted_farm: yes, in_swqma: no, frozen_or_snow: no}
    verdict: compliant
  - name: Winter grazing needs no spreading plan
    provision: Brown County Animal Waste Ordinance
    facts: {method: grazing}
    verdict: not_applicable
