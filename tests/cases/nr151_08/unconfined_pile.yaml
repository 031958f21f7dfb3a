# NR 151.015(22): a pile that lies in a water quality management area.
base:
  kind: livestock_operation
  storage_overflow: no
  unlimited_access_to_waters: no
  direct_runoff_to_waters: no
  pile_in_water_quality_management_area: yes
  pile_volume: 900 cu ft
  pile_depth: 4 ft
  pile_in_facility: no
  pile_covered: no

cases:
  - name: A pile of 174 cu ft
    provision: NR 151.015(22)
    facts: {pile_volume: 174 cu ft}
    verdict: compliant
  - name: A pile of 175 cu ft
    provision: NR 151.015(22)
    facts: {pile_volume: 175 cu ft}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: A pile of 176 cu ft
    provision: NR 151.015(22)
    facts: {pile_volume: 176 cu ft}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: A depth of 1.9 in
    provision: NR 151.015(22)
    facts: {pile_depth: 1.9 in}
    verdict: compliant
  - name: A depth of 2 in
    provision: NR 151.015(22)
    facts: {pile_depth: 2 in}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: A depth of 2.1 in
    provision: NR 151.015(22)
    facts: {pile_depth: 2.1 in}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: A facility confines the pile
    provision: NR 151.015(22)
    facts: {pile_in_facility: yes}
    verdict: compliant
  - name: A cover confines the pile
    provision: NR 151.015(22)
    facts: {pile_covered: yes}
    verdict: compliant
  - name: The missing measurement is asked about
    provision: NR 151.015(22)
    facts: {pile_volume: unknown}
    verdict: undetermined
    questions: [pile_volume]
  - name: A statement fills in for a missing measurement
    provision: NR 151.015(22)
    facts: {pile_volume: unknown, unconfined_pile: yes}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: A statement may agree with the measurements
    provision: NR 151.015(22)
    facts: {unconfined_pile: yes}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: Denying a measured unconfined pile is bad input
    provision: NR 151.015(22)
    facts: {unconfined_pile: no}
    refused: true
  - name: Calling a small heap unconfined is bad input
    provision: NR 151.015(22)
    facts: {unconfined_pile: yes, pile_volume: 100 cu ft}
    refused: true
