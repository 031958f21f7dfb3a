# NR 151.09: the steps and periods that a report names. The field breaks NR 151.075(9) throughout.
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
  - name: With no offer and no notice, both steps are still to come
    provision: NR 151.09(3)(c)1.
    verdict: violation
    violations: [NR 151.075(9)]
    says: [A municipality may, must first find that cost sharing, must first give notice, allows 60 days to 3 years]
    omits:
      - Earlier compliance does not bind
      - new manure store
      - classes the cropland
      - remedy is due
      - ordinarily sets a deadline
      - imminent threat
      - extended period
      - certified mail
  - name: With an offer, only notice is still to come
    provision: NR 151.09(3)(c)1.b.
    facts: {cost_share_available: yes}
    verdict: violation
    violations: [NR 151.075(9)]
    says: [must first give notice]
    omits: [must first find, remedy is due]
  - name: With notice, only the offer is still to come
    provision: NR 151.09(3)(c)1.a.
    facts: {notified: yes}
    verdict: violation
    violations: [NR 151.075(9)]
    says: [must first find]
    omits: [must first give notice, remedy is due]
  - name: With both, the remedy falls due
    provision: NR 151.09(5)(b)1.
    facts: {cost_share_available: yes, notified: yes}
    verdict: violation
    violations: [NR 151.075(9)]
    says: [remedy is due]
  - name: Land that is bound without cost sharing waits for neither step ($fact $value)
    provision: NR 151.09(3)
    facts: {$fact: $value}
    verdict: violation
    violations: [NR 151.075(9)]
    omits: [must first, Where cost sharing is needed, Earlier compliance does not bind]
    table:
      - [fact, value]
      - [cropland_status, new]
      - [eligible_costs, no]
      - [previously_complied, yes]
  - name: New cropland with an offer and notice is bound as new cropland only
    provision: NR 151.09(3)(d)
    facts: {cropland_status: new, new_manure_storage: yes, cost_share_available: yes, notified: yes}
    verdict: violation
    violations: [NR 151.075(9)]
    compelled_by: [NR 151.09(3)(d)]
    omits: [new manure store]
  - name: The enrollment exception is explained to land that once complied
    provision: NR 151.09(3)(b)
    facts: {previously_complied: yes, enrollment_exception: yes}
    verdict: violation
    violations: [NR 151.075(9)]
    says: [Earlier compliance does not bind]
  - name: Land that never complied has no use for it
    provision: NR 151.09(3)(b)
    facts: {enrollment_exception: yes}
    verdict: violation
    violations: [NR 151.075(9)]
    omits: [Earlier compliance does not bind]
  - name: A new manure store binds existing cropland to NR 151.07
    provision: NR 151.09(3)(c)3.
    facts: {new_manure_storage: yes}
    verdict: violation
    violations: [NR 151.075(9)]
    says: [binds existing cropland to NR 151.07]
  - name: An unknown status is for the department to class
    provision: NR 151.09(4)(b)
    facts: {cropland_status: unknown}
    verdict: violation
    violations: [NR 151.075(9)]
    says: [classes the cropland]
  - name: A dated notice gives dates in place of periods
    provision: NR 151.09(5)(b)2.b.
    facts: {cost_share_available: yes, notified: yes, notice_date: 2025-03-01}
    verdict: violation
    violations: [NR 151.075(9)]
    says: [2025-04-30 to 2028-03-01]
    omits: [ordinarily allows, extended period]
  - name: An imminent threat may shorten the period
    provision: NR 151.09(5)(b)2.c.
    facts: {imminent_threat: yes}
    verdict: violation
    violations: [NR 151.075(9)]
    says: [less than 60 days]
  - name: An extension with no date of notice lasts 4 years at most
    provision: NR 151.09(5)(b)2.d.
    facts: {compliance_extended: yes}
    verdict: violation
    violations: [NR 151.075(9)]
    says: [4 years in all.]
    omits: ["in all, to"]
  - name: An extension of a dated notice has a last day
    provision: NR 151.09(5)(b)2.d.
    facts: {compliance_extended: yes, notice_date: 2025-03-01}
    verdict: violation
    violations: [NR 151.075(9)]
    says: [to 2029-03-01]
    omits: [4 years in all.]
  - name: With no eligible costs, notice comes by mail or by hand
    provision: NR 151.09(6)
    facts: {eligible_costs: no}
    verdict: violation
    violations: [NR 151.075(9)]
    says: [certified mail]
  - name: New cropland with no eligible costs gets no such notice
    provision: NR 151.09(6)
    facts: {cropland_status: new, eligible_costs: no}
    verdict: violation
    violations: [NR 151.075(9)]
    compelled_by: [NR 151.09(3)(d)]
    omits: [certified mail]
