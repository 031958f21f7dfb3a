# NR 214.12(2) to (6): a pond's design, discharge and operation.
base:
  kind: absorption_pond
  distance_to_dwelling: 800 ft
  distance_to_community_well: 2,000 ft
  distance_to_private_well: 400 ft
  clearance_to_bedrock: 12 ft
  clearance_to_groundwater: 12 ft
  in_floodway: no
  in_floodplain: no
  mound_height: 2 ft
  cells: 2
  storage_pond: no
  dike_top_width: 10 ft
  outside_slope: "4:1"
  inside_slope: "3:1"
  freeboard: 2 ft

cases:
  - name: One cell alone is too few
    provision: NR 214.12(2)(a)
    facts: {cells: 1}
    verdict: violation
    violations: [NR 214.12(2)(a)]
  - name: Two cells are enough
    provision: NR 214.12(2)(a)
    facts: {cells: 2}
    verdict: compliant
  - name: So are three
    provision: NR 214.12(2)(a)
    facts: {cells: 3}
    verdict: compliant
  - name: One cell behind a storage pond will do
    provision: NR 214.12(2)(a)
    facts: {cells: 1, storage_pond: yes}
    verdict: compliant
    duties: [NR 214.12(2)(a)]
  - name: That pond must be run by fill and draw
    provision: NR 214.12(2)(a)
    facts: {cells: 1, storage_pond: yes, fill_and_draw: no}
    verdict: violation
    violations: [NR 214.12(2)(a)]
  - name: A single cell need not be isolable
    provision: NR 214.12(2)(b)
    facts: {cells: 1, storage_pond: yes, cells_isolable: no}
    verdict: compliant
  - name: Top width just under the least
    provision: NR 214.12(2)(e)
    facts: {dike_top_width: 7.9 ft}
    verdict: violation
    violations: [NR 214.12(2)(e)]
  - name: Top width at exactly the least
    provision: NR 214.12(2)(e)
    facts: {dike_top_width: 8 ft}
    verdict: compliant
  - name: Top width just over the least
    provision: NR 214.12(2)(e)
    facts: {dike_top_width: 8.1 ft}
    verdict: compliant
  - name: Outside run just under the least
    provision: NR 214.12(2)(e)
    facts: {outside_slope: "2.9:1"}
    verdict: violation
    violations: [NR 214.12(2)(e)]
  - name: Outside run at exactly the least
    provision: NR 214.12(2)(e)
    facts: {outside_slope: "3:1"}
    verdict: compliant
  - name: Outside run just over the least
    provision: NR 214.12(2)(e)
    facts: {outside_slope: "3.1:1"}
    verdict: compliant
  - name: Inside run just under the least
    provision: NR 214.12(2)(e)
    facts: {inside_slope: "1.9:1"}
    verdict: violation
    violations: [NR 214.12(2)(e)]
  - name: Inside run at exactly the least
    provision: NR 214.12(2)(e)
    facts: {inside_slope: "2:1"}
    verdict: compliant
  - name: Inside run just over the least
    provision: NR 214.12(2)(e)
    facts: {inside_slope: "2.1:1"}
    verdict: compliant
  - name: Seeding and riprap are listed as duties
    provision: NR 214.12(2)(e)
    facts: {}
    verdict: compliant
    duties: [NR 214.12(2)(e)]
  - name: Under a permit limit
    provision: NR 214.12(3)(a)
    facts: {limits: [{parameter: chloride, limit: 250 mg/L, actual: 249 mg/L}]}
    verdict: compliant
  - name: At a permit limit
    provision: NR 214.12(3)(a)
    facts: {limits: [{parameter: chloride, limit: 250 mg/L, actual: 250 mg/L}]}
    verdict: compliant
  - name: Over a permit limit
    provision: NR 214.12(3)(a)
    facts: {limits: [{parameter: chloride, limit: 250 mg/L, actual: 251 mg/L}]}
    verdict: violation
    violations: [NR 214.12(3)(a)]
  - name: Unstated permit limits are not checked
    provision: NR 214.12(3)(a)
    facts: {}
    verdict: compliant
    not_checked: [NR 214.12(3)(a)]
  - name: Under the soil test rate
    provision: NR 214.12(3)(e)
    facts: {hydraulic_rate: 9999, extra_soil_tests: no}
    verdict: compliant
  - name: At the soil test rate
    provision: NR 214.12(3)(e)
    facts: {hydraulic_rate: 10000, extra_soil_tests: no}
    verdict: compliant
  - name: Over the soil test rate, untested
    provision: NR 214.12(3)(e)
    facts: {hydraulic_rate: 10001, extra_soil_tests: no}
    verdict: violation
    violations: [NR 214.12(3)(e)]
  - name: Over the soil test rate, tested
    provision: NR 214.12(3)(e)
    facts: {hydraulic_rate: 10001, extra_soil_tests: yes}
    verdict: compliant
  - name: Freeboard just under the least
    provision: NR 214.12(3)(f)
    facts: {freeboard: 11.9 in}
    verdict: violation
    violations: [NR 214.12(3)(f)]
  - name: Freeboard at exactly the least
    provision: NR 214.12(3)(f)
    facts: {freeboard: 1 ft}
    verdict: compliant
  - name: Freeboard just over the least
    provision: NR 214.12(3)(f)
    facts: {freeboard: 13 in}
    verdict: compliant
  - name: Monitoring is the department's to require
    provision: NR 214.12(4)
    facts: {}
    verdict: compliant
    powers: [NR 214.12(4)]
  - name: Soil and groundwater work is not checked
    provision: NR 214.12(6)
    facts: {}
    verdict: compliant
    not_checked: [NR 214.20, NR 214.21]
  - name: Denying cells_isolable is a violation
    provision: NR 214.12(2)(b)
    facts: {cells_isolable: no}
    verdict: violation
    violations: [NR 214.12(2)(b)]
  - name: Denying even_distribution is a violation
    provision: NR 214.12(2)(c)
    facts: {even_distribution: no}
    verdict: violation
    violations: [NR 214.12(2)(c)]
  - name: Denying compact_cells is a violation
    provision: NR 214.12(2)(d)
    facts: {compact_cells: no}
    verdict: violation
    violations: [NR 214.12(2)(d)]
  - name: Denying outside_seeded is a violation
    provision: NR 214.12(2)(e)
    facts: {outside_seeded: no}
    verdict: violation
    violations: [NR 214.12(2)(e)]
  - name: Denying inside_riprapped is a violation
    provision: NR 214.12(2)(e)
    facts: {inside_riprapped: no}
    verdict: violation
    violations: [NR 214.12(2)(e)]
  - name: Denying level_bottom is a violation
    provision: NR 214.12(2)(f)
    facts: {level_bottom: no}
    verdict: violation
    violations: [NR 214.12(2)(f)]
  - name: Denying runoff_excluded is a violation
    provision: NR 214.12(2)(g)
    facts: {runoff_excluded: no}
    verdict: violation
    violations: [NR 214.12(2)(g)]
  - name: Denying compaction_minimized is a violation
    provision: NR 214.12(2)(h)
    facts: {compaction_minimized: no}
    verdict: violation
    violations: [NR 214.12(2)(h)]
  - name: Denying erosion_controlled is a violation
    provision: NR 214.12(2)(i)
    facts: {erosion_controlled: no}
    verdict: violation
    violations: [NR 214.12(2)(i)]
  - name: Denying concentrations_minimized is a violation
    provision: NR 214.12(3)(b)
    facts: {concentrations_minimized: no}
    verdict: violation
    violations: [NR 214.12(3)(b)]
  - name: Denying nitrogen_minimized is a violation
    provision: NR 214.12(3)(c)
    facts: {nitrogen_minimized: no}
    verdict: violation
    violations: [NR 214.12(3)(c)]
  - name: Denying bod_treatable is a violation
    provision: NR 214.12(3)(d)
    facts: {bod_treatable: no}
    verdict: violation
    violations: [NR 214.12(3)(d)]
  - name: Denying discharge_compatible is a violation
    provision: NR 214.12(3)(g)
    facts: {discharge_compatible: no}
    verdict: violation
    violations: [NR 214.12(3)(g)]
  - name: Denying daily_volume_monitored is a violation
    provision: NR 214.12(4)(a)
    facts: {daily_volume_monitored: no}
    verdict: violation
    violations: [NR 214.12(4)(a)]
  - name: Denying loaded_intermittently is a violation
    provision: NR 214.12(5)(a)
    facts: {loaded_intermittently: no}
    verdict: violation
    violations: [NR 214.12(5)(a)]
  - name: Denying follows_management_plan is a violation
    provision: NR 214.12(5)(b)
    facts: {follows_management_plan: no}
    verdict: violation
    violations: [NR 214.12(5)(b)]
