# NR 151.09(3). The field breaks NR 151.075(9) throughout; only the duty to comply varies.
base:
  depth_to_bedrock: 18 in
  depth_to_water_table: 25 ft
  slope: 2%
  keeps_setbacks: yes
  distance_to_closed_depression: none
  manure: solid
  method: surface
  cropland_status: existing
  previously_complied: no
  cost_share_available: no
  notified: no
  eligible_costs: yes

cases:
  - name: Existing cropland with no offer and no notice is not bound
    provision: NR 151.09(3)(c)1.
    facts: {}
    verdict: violation
    violations: [NR 151.075(9)]
    must_comply: no
    compelled_by: []
  - name: Cost sharing and notice bind it
    provision: NR 151.09(3)(c)1.
    facts: {cost_share_available: yes, notified: yes}
    verdict: violation
    violations: [NR 151.075(9)]
    must_comply: yes
    compelled_by: [NR 151.09(3)(c)1.]
  - name: Notice alone does not
    provision: NR 151.09(3)(c)1.a.
    facts: {notified: yes}
    verdict: violation
    violations: [NR 151.075(9)]
    must_comply: no
    compelled_by: []
  - name: Cost sharing alone does not
    provision: NR 151.09(3)(c)1.b.
    facts: {cost_share_available: yes}
    verdict: violation
    violations: [NR 151.075(9)]
    must_comply: no
    compelled_by: []
  - name: With no eligible costs it is bound
    provision: NR 151.09(3)(c)2.
    facts: {eligible_costs: no}
    verdict: violation
    violations: [NR 151.075(9)]
    must_comply: yes
    compelled_by: [NR 151.09(3)(c)2.]
  - name: A new manure store does not bind it to NR 151.075
    provision: NR 151.09(3)(c)3.
    facts: {new_manure_storage: yes}
    verdict: violation
    violations: [NR 151.075(9)]
    must_comply: no
    compelled_by: []
  - name: New cropland is bound
    provision: NR 151.09(3)(d)
    facts: {cropland_status: new}
    verdict: violation
    violations: [NR 151.075(9)]
    must_comply: yes
    compelled_by: [NR 151.09(3)(d)]
  - name: Land that once complied stays bound
    provision: NR 151.09(3)(b)
    facts: {previously_complied: yes}
    verdict: violation
    violations: [NR 151.075(9)]
    must_comply: yes
    compelled_by: [NR 151.09(3)(b)]
  - name: The enrollment exception lifts that
    provision: NR 151.09(3)(b)
    facts: {previously_complied: yes, enrollment_exception: yes}
    verdict: violation
    violations: [NR 151.075(9)]
    must_comply: no
    compelled_by: []
  - name: The enrollment exception lifts nothing else
    provision: NR 151.09(3)(b)
    facts: {previously_complied: yes, enrollment_exception: yes, cost_share_available: yes, notified: yes}
    verdict: violation
    violations: [NR 151.075(9)]
    must_comply: yes
    compelled_by: [NR 151.09(3)(c)1.]
  - name: New cropland cannot hold the enrollment exception
    provision: NR 151.09(3)(b)
    facts: {cropland_status: new, enrollment_exception: yes}
    refused: true
  - name: An unknown status leaves it open
    provision: NR 151.09(4)(b)
    facts: {cropland_status: unknown}
    verdict: violation
    violations: [NR 151.075(9)]
    must_comply: undetermined
  - name: With no eligible costs either status binds
    provision: NR 151.09(3)
    facts: {cropland_status: unknown, eligible_costs: no}
    verdict: violation
    violations: [NR 151.075(9)]
    must_comply: yes
  - name: The period does not change the duty
    provision: NR 151.09(5)(b)
    facts: {cost_share_available: yes, notified: yes, notice_date: 2025-03-01, imminent_threat: yes, compliance_extended: yes}
    verdict: violation
    violations: [NR 151.075(9)]
    must_comply: yes
    compelled_by: [NR 151.09(3)(c)1.]
  - name: The period's bounds run from the notice
    provision: NR 151.09(5)(b)2.
    facts: {cost_share_available: yes, notified: yes, notice_date: 2025-03-01, compliance_extended: yes}
    verdict: violation
    violations: [NR 151.075(9)]
    says: [2025-04-30, 2028-03-01, 2029-03-01]
