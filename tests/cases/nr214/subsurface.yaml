# NR 214.16: subsurface absorption.
base:
  kind: subsurface_absorption
  distance_to_dwelling: 800 ft
  distance_to_community_well: 2,000 ft
  distance_to_private_well: 400 ft
  clearance_to_bedrock: 12 ft
  clearance_to_groundwater: 12 ft
  in_floodway: no
  in_floodplain: no
  distance_to_property_line: 50 ft

cases:
  - name: What is unread is listed
    provision: NR 214.16(3)(b)
    facts: {}
    verdict: compliant
    not_checked: [NR 214.16(3)(b)]
  - name: Laundry wastewater
    provision: NR 214.16
    facts: {wash_water: yes}
    verdict: violation
    violations: [NR 214.16]
  - name: Laundry wastewater found to be treated
    provision: NR 214.16
    facts: {wash_water: yes, treatment_shown: yes}
    verdict: compliant
  - name: Dwelling, despite consent, just under the figure
    provision: NR 214.16(1)(a)
    facts: {distance_to_dwelling: 24 ft, dwelling_consent: yes}
    verdict: violation
    violations: [NR 214.16(1)(a)]
  - name: Dwelling, despite consent, at the figure
    provision: NR 214.16(1)(a)
    facts: {distance_to_dwelling: 25 ft, dwelling_consent: yes}
    verdict: compliant
  - name: Dwelling, despite consent, just over the figure
    provision: NR 214.16(1)(a)
    facts: {distance_to_dwelling: 26 ft, dwelling_consent: yes}
    verdict: compliant
  - name: Property line, just under the figure
    provision: NR 214.16(1)(a)
    facts: {distance_to_property_line: 4.9 ft}
    verdict: violation
    violations: [NR 214.16(1)(a)]
  - name: Property line, at the figure
    provision: NR 214.16(1)(a)
    facts: {distance_to_property_line: 5 ft}
    verdict: compliant
  - name: Property line, just over the figure
    provision: NR 214.16(1)(a)
    facts: {distance_to_property_line: 5.1 ft}
    verdict: compliant
  - name: Community well, just under the figure
    provision: NR 214.16(1)(b)
    facts: {distance_to_community_well: 999 ft}
    verdict: violation
    violations: [NR 214.16(1)(b)]
  - name: Community well, at the figure
    provision: NR 214.16(1)(b)
    facts: {distance_to_community_well: 1000 ft}
    verdict: compliant
  - name: Community well, just over the figure
    provision: NR 214.16(1)(b)
    facts: {distance_to_community_well: 1001 ft}
    verdict: compliant
  - name: Other well, just under the figure
    provision: NR 214.16(1)(b)
    facts: {distance_to_private_well: 249 ft}
    verdict: violation
    violations: [NR 214.16(1)(b)]
  - name: Other well, at the figure
    provision: NR 214.16(1)(b)
    facts: {distance_to_private_well: 250 ft}
    verdict: compliant
  - name: Other well, just over the figure
    provision: NR 214.16(1)(b)
    facts: {distance_to_private_well: 251 ft}
    verdict: compliant
  - name: Bedrock, just under the figure
    provision: NR 214.16(1)(c)
    facts: {clearance_to_bedrock: 59 in}
    verdict: violation
    violations: [NR 214.16(1)(c)]
  - name: Bedrock, at the figure
    provision: NR 214.16(1)(c)
    facts: {clearance_to_bedrock: 60 in}
    verdict: compliant
  - name: Bedrock, just over the figure
    provision: NR 214.16(1)(c)
    facts: {clearance_to_bedrock: 61 in}
    verdict: compliant
  - name: Groundwater, just under the figure
    provision: NR 214.16(1)(c)
    facts: {clearance_to_groundwater: 59 in}
    verdict: violation
    violations: [NR 214.16(1)(c)]
  - name: Groundwater, at the figure
    provision: NR 214.16(1)(c)
    facts: {clearance_to_groundwater: 60 in}
    verdict: compliant
  - name: Groundwater, just over the figure
    provision: NR 214.16(1)(c)
    facts: {clearance_to_groundwater: 61 in}
    verdict: compliant
  - name: A new system in the floodway
    provision: NR 214.16(1)(d)
    facts: {in_floodway: yes, system_status: new}
    verdict: violation
    violations: [NR 214.16(1)(d)]
  - name: An existing system in the floodway
    provision: NR 214.16(1)(d)
    facts: {in_floodway: yes, system_status: existing}
    verdict: undetermined
    cautions: [NR 214.16(1)(d)]
  - name: A system of unstated age in the floodway
    provision: NR 214.16(1)(d)
    facts: {in_floodway: yes}
    verdict: undetermined
    cautions: [NR 214.16(1)(d)]
  - name: In the floodplain
    provision: NR 214.16(1)(d)
    facts: {in_floodplain: yes}
    verdict: undetermined
    cautions: [NR 214.16(1)(d)]
  - name: Denying runoff_excluded
    provision: NR 214.16(2)(a)
    facts: {runoff_excluded: no}
    verdict: violation
    violations: [NR 214.16(2)(a)]
  - name: Denying compaction_minimized
    provision: NR 214.16(2)(b)
    facts: {compaction_minimized: no}
    verdict: violation
    violations: [NR 214.16(2)(b)]
  - name: Denying erosion_controlled
    provision: NR 214.16(2)(c)
    facts: {erosion_controlled: no}
    verdict: violation
    violations: [NR 214.16(2)(c)]
  - name: Denying meets_plumbing_code
    provision: NR 214.16(2)(d)
    facts: {meets_plumbing_code: no}
    verdict: violation
    violations: [NR 214.16(2)(d)]
  - name: Over a permit limit
    provision: NR 214.16(3)(a)
    facts: {limits: [{parameter: chloride, limit: 250 mg/L, actual: 251 mg/L}]}
    verdict: violation
    violations: [NR 214.16(3)(a)]
  - name: A plain system hears what was assumed and left unchecked
    provision: NR 214.16
    verdict: compliant
    not_checked: [NR 214.16(3)(a), NR 214.16(3)(b)]
    says: [not from laundering]
  - name: Stated wash water and limits need no reminder
    provision: NR 214.16
    facts: {wash_water: no, limits: [{parameter: chloride, limit: 250, actual: 90}]}
    verdict: compliant
    omits: [not from laundering, The permit's own limits]
  - name: Nothing is assumed of the source of excluded waste
    provision: NR 214.16
    facts: {excluded_waste: cooling water}
    verdict: not_applicable
    omits: [not from laundering]
  - name: With every fact stated, the report drops the construction duties
    provision: NR 214.16(2)
    facts: {runoff_excluded: yes, compaction_minimized: yes,
            erosion_controlled: yes, meets_plumbing_code: yes}
    verdict: compliant
    omits: [Build to SPS 383]
  - name: With $left_out left out, the report keeps the construction duties
    provision: NR 214.16(2)
    facts: {runoff_excluded: $a, compaction_minimized: $b,
            erosion_controlled: $c, meets_plumbing_code: $d}
    verdict: compliant
    says: [Build to SPS 383]
    table:
      - [left_out, a, b, c, d]
      - [runoff_excluded, unknown, yes, yes, yes]
      - [compaction_minimized, yes, unknown, yes, yes]
      - [erosion_controlled, yes, yes, unknown, yes]
      - [meets_plumbing_code, yes, yes, yes, unknown]
  - name: A new system outside the floodway complies
    provision: NR 214.16(1)(d)
    facts: {system_status: new}
    verdict: compliant
  - name: A new system in the floodway is a violation, with no doubt left
    provision: NR 214.16(1)(d)
    facts: {system_status: new, in_floodway: yes, in_floodplain: yes}
    verdict: violation
    violations: [NR 214.16(1)(d)]
    cautions: []
