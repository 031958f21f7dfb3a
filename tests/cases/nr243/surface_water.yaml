# NR 243.14(4)(a), the reported limits of sub. (2), and NR 243.143.
base:
  depth_to_bedrock: 12 ft
  depth_to_water_table: 6 ft
  soil_texture: silt loam
  slope: 2%
  keeps_setbacks: yes
  distance_to_closed_depression: none
  long_term_no_till: yes
  established_crop: no
  date: 2026-05-04
  manure: liquid
  method: surface
  pre_tillage: no
  rate: 5000
  a2809_rate: 14000
  days_to_planting: none
  treated: no
  permitted_farm: yes
  in_swqma: no
cases:
  - name: Injected just inside 25 ft
    provision: NR 243.14(4)(a)1.
    facts: {in_swqma: yes, distance_to_navigable_water: 24.9 ft, method: injected, incorporation_depth: 4 in}
    verdict: undetermined
    cautions: [NR 243.14(4)(a)]
    possible_violations: []
  - name: Injected at exactly 25 ft
    provision: NR 243.14(4)(a)1.
    facts: {in_swqma: yes, distance_to_navigable_water: 25 ft, method: injected, incorporation_depth: 4 in}
    verdict: undetermined
    cautions: [NR 243.14(4)(a)]
    turns_on: [setback_edge]
  - name: Injected just beyond 25 ft
    provision: NR 243.14(4)(a)1.
    facts: {in_swqma: yes, distance_to_navigable_water: 25.1 ft, method: injected, incorporation_depth: 4 in}
    verdict: compliant
  - name: Immediately incorporated
    provision: NR 243.14(4)(a)1.
    facts: {in_swqma: yes, distance_to_navigable_water: 40 ft, method: incorporated, incorporation_time: 1 h, incorporation_depth: 4 in, immediate_incorporation: yes}
    verdict: compliant
  - name: Incorporated later
    provision: NR 243.14(4)(a)1.
    facts: {in_swqma: yes, distance_to_navigable_water: 40 ft, method: incorporated, incorporation_time: 1 h, incorporation_depth: 4 in, immediate_incorporation: no}
    verdict: undetermined
    cautions: [NR 243.14(4)(a)]
  - name: No-till just under 30% residue
    provision: NR 243.14(4)(a)2.
    facts: {in_swqma: yes, distance_to_navigable_water: 40 ft, crop_residue: 29.9%, keeps_to_table_3: yes}
    verdict: undetermined
    cautions: [NR 243.14(4)(a)]
  - name: No-till at 30% residue
    provision: NR 243.14(4)(a)2.
    facts: {in_swqma: yes, distance_to_navigable_water: 40 ft, crop_residue: 30%, keeps_to_table_3: yes}
    verdict: compliant
  - name: No-till just over 30% residue
    provision: NR 243.14(4)(a)2.
    facts: {in_swqma: yes, distance_to_navigable_water: 40 ft, crop_residue: 30.1%, keeps_to_table_3: yes}
    verdict: compliant
  - name: No-till at exactly 25 ft
    provision: NR 243.14(4)(a)2.
    facts: {in_swqma: yes, distance_to_navigable_water: 25 ft, crop_residue: 50%, keeps_to_table_3: yes}
    verdict: undetermined
    cautions: [NR 243.14(4)(a)]
  - name: No-till with Table 3 unconfirmed
    provision: NR 243.14(4)(a)2.
    facts: {in_swqma: yes, distance_to_navigable_water: 40 ft, crop_residue: 50%, keeps_to_table_3: unknown}
    verdict: undetermined
    cautions: [NR 243.14(4)(a)]
  - name: A crop on tilled land meets NR 151.075 but not this option
    provision: NR 243.14(4)(a)2.
    facts: {in_swqma: yes, distance_to_navigable_water: 40 ft, crop_residue: 50%, keeps_to_table_3: yes, long_term_no_till: no, established_crop: yes}
    verdict: undetermined
    cautions: [NR 243.14(4)(a)]
    possible_violations: []
  - name: Silence on the area is not compliance
    provision: NR 243.14(4)(a)
    facts: {in_swqma: unknown}
    verdict: undetermined
    cautions: [NR 243.14(4)(a)]
  - name: A well just inside 100 ft
    provision: NR 243.14(2)
    facts: {depth_to_bedrock: none, distance_to_private_well: 99 ft}
    verdict: undetermined
    cautions: [NR 243.14(2)]
  - name: A well at 100 ft
    provision: NR 243.14(2)
    facts: {depth_to_bedrock: none, distance_to_private_well: 100 ft}
    verdict: undetermined
    cautions: [NR 243.14(2)]
  - name: A well just beyond 100 ft
    provision: NR 243.14(2)
    facts: {depth_to_bedrock: none, distance_to_private_well: 101 ft}
    verdict: compliant
  - name: Groundwater at 23 in
    provision: NR 243.14(2)
    facts: {depth_to_bedrock: none, depth_to_water_table: 23 in}
    verdict: undetermined
    cautions: [NR 243.14(2)]
  - name: Groundwater at 24 in
    provision: NR 243.14(2)
    facts: {depth_to_bedrock: none, depth_to_water_table: 24 in}
    verdict: undetermined
    cautions: [NR 243.14(2)]
  - name: Groundwater at 25 in
    provision: NR 243.14(2)
    facts: {depth_to_bedrock: none, depth_to_water_table: 25 in}
    verdict: compliant
  - name: Other rock at 20 in
    provision: NR 243.14(2)
    facts: {depth_to_bedrock: none, depth_to_any_bedrock: 20 in}
    verdict: undetermined
    cautions: [NR 243.14(2)]
  - name: A permit needs no cost sharing
    provision: NR 243.143
    facts: {rate: 12000, cropland_status: existing, previously_complied: no, eligible_costs: yes, cost_share_available: no}
    verdict: violation
    violations: [NR 151.075(12)(b)]
    must_comply: yes
    compelled_by: [NR 243.14, NR 243.143]
  - name: The neighbour without one does
    provision: NR 151.09(3)(c)1.
    facts: {permitted_farm: no, rate: 12000, cropland_status: existing, previously_complied: no, eligible_costs: yes, cost_share_available: no}
    verdict: violation
    violations: [NR 151.075(12)(b)]
    must_comply: no
  - name: A permitted farm is told its duties and what is unread
    provision: NR 243.14(1)
    verdict: compliant
    duties: [NR 243.14(1), NR 243.14(3)]
    not_checked: [NR 243.14]
    omits: [no seasonal rule, This exception to the winter rules]
  - name: Off Silurian bedrock, its silence on the date and frost is spelt out
    provision: NR 243.14(7)
    facts: {depth_to_bedrock: none, date: unknown}
    verdict: compliant
    says: [no seasonal rule, is not frozen]
  - name: Thawed ground need not be assumed
    provision: NR 243.14(7)
    facts: {frozen_or_snow: no}
    verdict: compliant
    omits: [is not frozen]
  - name: A farm with no permit hears none of this
    provision: NR 243.14
    facts: {permitted_farm: no, depth_to_bedrock: none, date: unknown}
    verdict: not_applicable
    omits: [all of NR 243 but, no seasonal rule, is not frozen]
  - name: The unread third option has a 35 ft buffer
    provision: NR 243.14(4)(a)3.
    verdict: compliant
    summary: [35 ft]
  - name: The no-till option is met at 26 ft
    provision: NR 243.14(4)(a)2.
    facts: {in_swqma: yes, distance_to_navigable_water: 26 ft, crop_residue: 30 %, keeps_to_table_3: yes}
    verdict: compliant
  - name: The no-till option is not for solids
    provision: NR 243.14(4)(a)2.
    facts: {in_swqma: yes, distance_to_navigable_water: 26 ft, crop_residue: 30 %, keeps_to_table_3: yes,
            manure: solid, rate: 10, a2809_rate: 30}
    verdict: undetermined
    cautions: [NR 243.14(4)(a)]
  - name: The no-till option is not for manure that is tilled in later
    provision: NR 243.14(4)(a)2.
    facts: {in_swqma: yes, distance_to_navigable_water: 26 ft, crop_residue: 30 %, keeps_to_table_3: yes,
            method: incorporated, incorporation_time: 12 h, incorporation_depth: 4 in, immediate_incorporation: no}
    verdict: undetermined
    cautions: [NR 243.14(4)(a)]
