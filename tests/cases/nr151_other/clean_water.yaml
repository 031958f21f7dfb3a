# NR 151.06.
base:
  kind: livestock_operation
  storage_overflow: no
  unconfined_pile: no
  direct_runoff_to_waters: no
  unlimited_access_to_waters: no
cases:
  - name: Not asked about
    provision: NR 151.06(2)
    verdict: compliant
    not_checked: [NR 151.05, NR 151.06]
  - name: Not diverted
    provision: NR 151.06(2)
    facts: {yard_in_water_quality_management_area: yes, clean_water_diverted: no}
    verdict: violation
    violations: [NR 151.06(2)]
    not_checked: [NR 151.05]
  - name: Diverted
    provision: NR 151.06(2)
    facts: {yard_in_water_quality_management_area: yes, clean_water_diverted: yes}
    verdict: compliant
  - name: Outside the area
    provision: NR 151.06(1)
    facts: {yard_in_water_quality_management_area: no, clean_water_diverted: no}
    verdict: compliant
  - name: The area is unknown
    provision: NR 151.06(1)
    facts: {yard_in_water_quality_management_area: unknown, clean_water_diverted: no}
    verdict: undetermined
    questions: [yard_in_water_quality_management_area]
  - name: Only a private well, and upslope of it
    provision: NR 151.06(2)
    facts: {yard_in_water_quality_management_area: yes, clean_water_diverted: no, yard_near_well_only: yes, yard_upslope_of_well: yes}
    verdict: violation
    violations: [NR 151.06(2)]
  - name: Only a private well, and not upslope
    provision: NR 151.06(2)
    facts: {yard_in_water_quality_management_area: yes, clean_water_diverted: no, yard_near_well_only: yes, yard_upslope_of_well: no}
    verdict: compliant
  - name: A variance
    provision: NR 151.097(1)
    facts: {yard_in_water_quality_management_area: yes, clean_water_diverted: no, variances: [NR 151.06]}
    verdict: compliant
  - name: No variance lifts a prohibition
    provision: NR 151.097(1)
    facts: {storage_overflow: yes, variances: [NR 151.08(2)]}
    verdict: violation
    violations: [NR 151.08(2)]
  - name: A described yard is not listed as unchecked
    provision: NR 151.06
    facts: {clean_water_diverted: yes}
    verdict: compliant
    omits: [The standard for diverting]
  - name: A yard in a management area is asked about its diversion
    provision: NR 151.06(2)
    facts: {yard_in_water_quality_management_area: yes}
    verdict: undetermined
    questions: [clean_water_diverted]
