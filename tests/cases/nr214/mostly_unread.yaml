# NR 214.14, 214.15 and 214.18: what was read can be broken, but nothing is called compliant.
base:
  distance_to_dwelling: 800 ft
  distance_to_community_well: 2,000 ft
  distance_to_private_well: 400 ft
  clearance_to_bedrock: 12 ft
  clearance_to_groundwater: 12 ft
  in_floodway: no
  in_floodplain: no

cases:
  - name: Spray irrigation that breaks nothing
    provision: NR 214.14
    facts: {kind: spray_irrigation}
    verdict: undetermined
    cautions: [NR 214.14]
    possible_violations: []
  - name: Spray over bedrock, just under the figure
    provision: NR 214.14(1)(c)
    facts: {clearance_to_bedrock: 59 in, kind: spray_irrigation}
    verdict: violation
    possible_violations: []
    violations: [NR 214.14(1)(c)]
  - name: Spray over bedrock, at the figure
    provision: NR 214.14(1)(c)
    facts: {clearance_to_bedrock: 60 in, kind: spray_irrigation}
    verdict: undetermined
    possible_violations: []
  - name: Spray over bedrock, just over the figure
    provision: NR 214.14(1)(c)
    facts: {clearance_to_bedrock: 61 in, kind: spray_irrigation}
    verdict: undetermined
    possible_violations: []
  - name: Spray over groundwater, just under the figure
    provision: NR 214.14(1)(c)
    facts: {clearance_to_groundwater: 59 in, kind: spray_irrigation}
    verdict: violation
    possible_violations: []
    violations: [NR 214.14(1)(c)]
  - name: Spray over groundwater, at the figure
    provision: NR 214.14(1)(c)
    facts: {clearance_to_groundwater: 60 in, kind: spray_irrigation}
    verdict: undetermined
    possible_violations: []
  - name: Spray over groundwater, just over the figure
    provision: NR 214.14(1)(c)
    facts: {clearance_to_groundwater: 61 in, kind: spray_irrigation}
    verdict: undetermined
    possible_violations: []
  - name: Spray in the floodway
    provision: NR 214.14(1)(d)
    facts: {kind: spray_irrigation, in_floodway: yes}
    verdict: violation
    violations: [NR 214.14(1)(d)]
  - name: Spray during a flood
    provision: NR 214.14(1)(d)
    facts: {kind: spray_irrigation, in_floodplain: yes, operated_when_flooded: yes}
    verdict: violation
    violations: [NR 214.14(1)(d)]
  - name: Denying ponding_prevented
    provision: NR 214.14(2)(a)
    facts: {kind: spray_irrigation, ponding_prevented: no}
    verdict: violation
    violations: [NR 214.14(2)(a)]
  - name: Denying sections_isolable
    provision: NR 214.14(2)(c)
    facts: {kind: spray_irrigation, sections_isolable: no}
    verdict: violation
    violations: [NR 214.14(2)(c)]
  - name: Denying even_distribution
    provision: NR 214.14(2)(d)
    facts: {kind: spray_irrigation, even_distribution: no}
    verdict: violation
    violations: [NR 214.14(2)(d)]
  - name: A partly read duty is only a caution
    provision: NR 214.14(2)(e)
    facts: {kind: spray_irrigation, nozzles_suitable: no}
    verdict: undetermined
    cautions: [NR 214.14, NR 214.14(2)(e)]
  - name: Spray with no wells at a large flow
    provision: NR 214.21(1)(b)
    facts: {kind: spray_irrigation, highest_monthly_flow: 15000 gpd, monitoring_wells: no}
    verdict: violation
    violations: [NR 214.21(1)(b)]
  - name: Cuttings, just under the figure
    provision: NR 214.15(5)(b)
    facts: {cuttings_per_year: 1, kind: overland_flow}
    verdict: violation
    possible_violations: []
    cautions: [NR 214.15]
    violations: [NR 214.15(5)(b)]
  - name: Cuttings, at the figure
    provision: NR 214.15(5)(b)
    facts: {cuttings_per_year: 2, kind: overland_flow}
    verdict: undetermined
    possible_violations: []
    cautions: [NR 214.15]
  - name: Cuttings, just over the figure
    provision: NR 214.15(5)(b)
    facts: {cuttings_per_year: 3, kind: overland_flow}
    verdict: undetermined
    possible_violations: []
    cautions: [NR 214.15]
  - name: Overland flow with no plan
    provision: NR 214.15(5)(c)
    facts: {kind: overland_flow, cuttings_per_year: 2, follows_management_plan: no}
    verdict: violation
    violations: [NR 214.15(5)(c)]
  - name: Overland flow needs no wells at a middling flow
    provision: NR 214.21(1)(b)
    facts: {kind: overland_flow, cuttings_per_year: 2, highest_monthly_flow: 15000 gpd, monitoring_wells: no}
    verdict: undetermined
    possible_violations: []
  - name: A moving vehicle
    provision: NR 214.18(6)(b)
    facts: {kind: sludge_spreading, keeps_moving: yes}
    verdict: undetermined
    cautions: [NR 214.18]
    possible_violations: []
  - name: A standing vehicle
    provision: NR 214.18(6)(b)
    facts: {kind: sludge_spreading, keeps_moving: no, high_pressure_nozzle: no}
    verdict: violation
    violations: [NR 214.18(6)(b)]
  - name: A standing vehicle with a nozzle
    provision: NR 214.18(6)(b)
    facts: {kind: sludge_spreading, keeps_moving: no, high_pressure_nozzle: yes}
    verdict: undetermined
    possible_violations: []
  - name: A leaking vehicle
    provision: NR 214.18(6)(a)
    facts: {kind: sludge_spreading, keeps_moving: yes, vehicles_tight: no}
    verdict: violation
    violations: [NR 214.18(6)(a)]
  - name: Sludge with no plan
    provision: NR 214.18(6)(c)
    facts: {kind: sludge_spreading, keeps_moving: yes, follows_management_plan: no}
    verdict: violation
    violations: [NR 214.18(6)(c)]
  - name: Monitoring does not reach sludge
    provision: NR 214.21(1)
    facts: {kind: sludge_spreading, keeps_moving: yes, highest_monthly_flow: 1000000 gpd, monitoring_wells: no}
    verdict: undetermined
    possible_violations: []
  - name: Spray irrigation names what is unread and what may be required
    provision: NR 214.14(2)(a)
    facts: {kind: spray_irrigation}
    verdict: undetermined
    not_checked: [NR 214.14]
    powers: [NR 214.14(2)(b)]
    duties: [NR 214.14(2)(e)]
    cautions: [NR 214.14]
    summary: [top 1 ft]
  - name: Attested nozzles need no reminder
    provision: NR 214.14(2)(e)
    facts: {kind: spray_irrigation, nozzles_suitable: yes}
    verdict: undetermined
    omits: [NR 214.14(2)(e)]
  - name: Overland flow names what is unread
    provision: NR 214.15
    facts: {kind: overland_flow, cuttings_per_year: 2}
    verdict: undetermined
    not_checked: [NR 214.15]
  - name: Sludge spreading names what is unread and what may be required
    provision: NR 214.18
    facts: {kind: sludge_spreading, keeps_moving: yes}
    verdict: undetermined
    not_checked: [NR 214.18]
    powers: [NR 214.18(5)]
  - name: A permit limit on spray irrigation that is exceeded raises a caution
    provision: NR 214.14
    facts: {kind: spray_irrigation, limits: [{parameter: chloride, limit: 250, actual: 251}]}
    verdict: undetermined
    says: [A permit limit is exceeded]
  - name: A permit limit on spray irrigation that is met raises none
    provision: NR 214.14
    facts: {kind: spray_irrigation, limits: [{parameter: chloride, limit: 250, actual: 250}]}
    verdict: undetermined
    omits: [A permit limit is exceeded]
  - name: A permit limit on overland flow that is exceeded raises a caution
    provision: NR 214.15
    facts: {kind: overland_flow, cuttings_per_year: 2, limits: [{parameter: chloride, limit: 250, actual: 251}]}
    verdict: undetermined
    says: [A permit limit is exceeded]
  - name: A permit limit on overland flow that is met raises none
    provision: NR 214.15
    facts: {kind: overland_flow, cuttings_per_year: 2, limits: [{parameter: chloride, limit: 250, actual: 250}]}
    verdict: undetermined
    omits: [A permit limit is exceeded]
  - name: A permit limit on sludge spreading that is exceeded raises a caution
    provision: NR 214.18
    facts: {kind: sludge_spreading, keeps_moving: yes, limits: [{parameter: chloride, limit: 250, actual: 251}]}
    verdict: undetermined
    says: [A permit limit is exceeded]
  - name: A permit limit on sludge spreading that is met raises none
    provision: NR 214.18
    facts: {kind: sludge_spreading, keeps_moving: yes, limits: [{parameter: chloride, limit: 250, actual: 250}]}
    verdict: undetermined
    omits: [A permit limit is exceeded]
  - name: Spraying in the floodplain must conform to NR 116
    provision: NR 214.14(1)(d)
    facts: {kind: spray_irrigation, in_floodplain: yes, operated_when_flooded: no}
    verdict: undetermined
    duties: [NR 214.14(1)(d)]
  - name: Spraying that is said to conform needs no reminder
    provision: NR 214.14(1)(d)
    facts: {kind: spray_irrigation, in_floodplain: yes, operated_when_flooded: no, conforms_to_floodplain_rules: yes}
    verdict: undetermined
    omits: [conform to NR 116]
  - name: Spraying that does not conform is a violation
    provision: NR 214.14(1)(d)
    facts: {kind: spray_irrigation, in_floodplain: yes, operated_when_flooded: no, conforms_to_floodplain_rules: no}
    verdict: violation
    violations: [NR 214.14(1)(d)]
  - name: Spraying outside the floodplain hears nothing of NR 116
    provision: NR 214.14(1)(d)
    facts: {kind: spray_irrigation}
    verdict: undetermined
    omits: [conform to NR 116]
