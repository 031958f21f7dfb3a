# NR 151.08, from its seven facts as stated.
base:
  kind: livestock_operation
  storage_overflow: no
  unconfined_pile: no
  pile_in_water_quality_management_area: no
  direct_runoff_to_waters: no
  unlimited_access_to_waters: no
  animals_prevent_sod: no
  access_only_at_proper_crossings: no

cases:
  - name: A clean yard complies, and its enforcement is not checked
    provision: NR 151.08(1)
    facts: {}
    verdict: compliant
    not_checked: [NR 151.095]
  - name: An overflow is barred
    provision: NR 151.08(2)
    facts: {storage_overflow: yes}
    verdict: violation
    violations: [NR 151.08(2)]
  - name: An unknown overflow is asked about
    provision: NR 151.08(2)
    facts: {storage_overflow: unknown}
    verdict: undetermined
    questions: [storage_overflow]
  - name: An unconfined pile in the area is barred
    provision: NR 151.08(3)
    facts: {unconfined_pile: yes, pile_in_water_quality_management_area: yes}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: An unconfined pile elsewhere is allowed
    provision: NR 151.08(3)
    facts: {unconfined_pile: yes}
    verdict: compliant
  - name: A confined pile in the area is allowed
    provision: NR 151.08(3)
    facts: {pile_in_water_quality_management_area: yes}
    verdict: compliant
  - name: With no measurements the defined term is asked about
    provision: NR 151.08(3)
    facts: {unconfined_pile: yes, pile_in_water_quality_management_area: unknown}
    verdict: undetermined
    questions: [pile_in_water_quality_management_area]
  - name: Direct runoff is barred
    provision: NR 151.08(4)
    facts: {direct_runoff_to_waters: yes}
    verdict: violation
    violations: [NR 151.08(4)]
  - name: Unlimited access that destroys the sod is barred
    provision: NR 151.08(5)(a)
    facts: {unlimited_access_to_waters: yes, animals_prevent_sod: yes}
    verdict: violation
    violations: [NR 151.08(5)(a)]
  - name: Unlimited access is allowed where sod holds
    provision: NR 151.08(5)(a)
    facts: {unlimited_access_to_waters: yes}
    verdict: compliant
  - name: Limited access is allowed on bare ground
    provision: NR 151.08(5)(a)
    facts: {animals_prevent_sod: yes}
    verdict: compliant
  - name: Proper crossings are exempt
    provision: NR 151.08(5)(b)
    facts: {unlimited_access_to_waters: yes, animals_prevent_sod: yes, access_only_at_proper_crossings: yes}
    verdict: compliant
  - name: Unknown crossings are asked about
    provision: NR 151.08(5)(b)
    facts: {unlimited_access_to_waters: yes, animals_prevent_sod: yes, access_only_at_proper_crossings: unknown}
    verdict: undetermined
    questions: [access_only_at_proper_crossings]
  - name: Crossings excuse nothing else
    provision: NR 151.08(5)(b)
    facts: {access_only_at_proper_crossings: yes, storage_overflow: yes, direct_runoff_to_waters: yes}
    verdict: violation
    violations: [NR 151.08(2), NR 151.08(4)]
  - name: A yard is told what else binds it
    provision: NR 151.08(1)
    verdict: compliant
    not_checked: [NR 243]
    says: [The site is a livestock operation, County ordinances]
  - name: Relying on a crossing calls for a judgement
    provision: NR 151.08(5)(b)
    facts: {unlimited_access_to_waters: yes, animals_prevent_sod: yes, access_only_at_proper_crossings: yes}
    verdict: compliant
    says: [Whether a crossing]
  - name: The crossing need not be judged with unlimited access $access and lost sod $bare
    provision: NR 151.08(5)(b)
    facts: {unlimited_access_to_waters: $access, animals_prevent_sod: $bare, access_only_at_proper_crossings: yes}
    verdict: compliant
    omits: [Whether a crossing]
    table:
      - [access, bare]
      - [yes, no]
      - [no, yes]
  - name: With no proper crossing there is none to judge
    provision: NR 151.08(5)(b)
    facts: {unlimited_access_to_waters: yes, animals_prevent_sod: yes}
    verdict: violation
    violations: [NR 151.08(5)(a)]
    omits: [Whether a crossing]
  - name: The standard for process wastewater is not checked
    provision: NR 151.055
    verdict: compliant
    not_checked: [NR 151.055]
