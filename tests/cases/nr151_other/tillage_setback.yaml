# NR 151.03.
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
cases:
  - name: Just inside 5 ft
    provision: NR 151.03(2)
    facts: {tillage_setback: 4.9 ft}
    verdict: violation
    violations: [NR 151.03(2)]
  - name: Exactly 5 ft
    provision: NR 151.03(2)
    facts: {tillage_setback: 5 ft}
    verdict: violation
    violations: [NR 151.03(2)]
    turns_on: [setback_edge]
  - name: Just beyond 5 ft
    provision: NR 151.03(2)
    facts: {tillage_setback: 5.1 ft}
    verdict: compliant
    duties: [NR 151.03(1), NR 151.03(3)]
  - name: Inside a wider required setback
    provision: NR 151.03(2)
    facts: {tillage_setback: 19 ft, required_tillage_setback: 20 ft}
    verdict: violation
    violations: [NR 151.03(2)]
  - name: At it
    provision: NR 151.03(2)
    facts: {tillage_setback: 20 ft, required_tillage_setback: 20 ft}
    verdict: violation
    violations: [NR 151.03(2)]
  - name: Beyond it
    provision: NR 151.03(2)
    facts: {tillage_setback: 21 ft, required_tillage_setback: 20 ft}
    verdict: compliant
  - name: No more than 20 ft may be required
    provision: NR 151.03(2)
    facts: {tillage_setback: 30 ft, required_tillage_setback: 20.1 ft}
    refused: yes
  - name: Pre-tillage up to the bank
    provision: NR 151.03(2)
    facts: {distance_to_bank: 3 ft, pre_tillage: yes}
    verdict: violation
    violations: [NR 151.03(2)]
  - name: Incorporation up to the bank
    provision: NR 151.03(2)
    facts: {distance_to_bank: 3 ft, method: incorporated, incorporation_time: 1 h, incorporation_depth: 4 in}
    verdict: violation
    violations: [NR 151.03(2)]
  - name: Surface spreading is not tillage
    provision: NR 151.03(2)
    facts: {distance_to_bank: 3 ft}
    verdict: compliant
  - name: Injection may be
    provision: NR 151.03(2)
    facts: {distance_to_bank: 3 ft, method: injected, incorporation_depth: 4 in}
    verdict: undetermined
    cautions: [NR 151.03(2)]
  - name: At any depth to bedrock
    provision: NR 151.03(2)
    facts: {tillage_setback: 2 ft, depth_to_bedrock: none}
    verdict: violation
    violations: [NR 151.03(2)]
  - name: The day before it took effect
    provision: NR 151.03(2)
    facts: {tillage_setback: 2 ft, date: 2010-12-31}
    verdict: not_applicable
  - name: The day it took effect
    provision: NR 151.03(2)
    facts: {tillage_setback: 2 ft, date: 2011-01-01}
    verdict: violation
    violations: [NR 151.03(2)]
  - name: Just under 70% cover
    provision: NR 151.03(3)
    facts: {setback_cover: 69.9%}
    verdict: violation
    violations: [NR 151.03(3)]
  - name: Exactly 70% cover
    provision: NR 151.03(3)
    facts: {setback_cover: 70%}
    verdict: compliant
  - name: Just over 70% cover
    provision: NR 151.03(3)
    facts: {setback_cover: 70.1%}
    verdict: compliant
  - name: Harm to the bank
    provision: NR 151.03(1)
    facts: {tillage_harms_bank: yes}
    verdict: violation
    violations: [NR 151.03(1)]
  - name: A grassed waterway
    provision: NR 151.03(4)
    facts: {tillage_setback: 0 ft, grassed_waterway: yes}
    verdict: compliant
  - name: A bank alone brings the duties of the setback
    provision: NR 151.03
    facts: {distance_to_bank: 30 ft}
    verdict: compliant
    duties: [NR 151.03(2), NR 151.03(3)]
    says: [No tillage setback wider]
  - name: A setback described in full needs no reminder
    provision: NR 151.03
    facts: {tillage_setback: 30 ft, required_tillage_setback: 20 ft, setback_cover: 90 %}
    verdict: compliant
    omits: [NR 151.03(2), NR 151.03(3)]
  - name: With no bank, nothing is assumed of one
    provision: NR 151.03
    facts: {permitted_farm: no}
    verdict: compliant
    omits: [NR 151.03]
  - name: Off Silurian bedrock, $fact alone brings in the section
    provision: NR 151.03
    facts: {depth_to_bedrock: none, $fact: $value}
    verdict: compliant
    table:
      - [fact, value]
      - [distance_to_bank, 30 ft]
      - [tillage_setback, 30 ft]
      - [required_tillage_setback, 10 ft]
      - [setback_cover, 90 %]
      - [tillage_harms_bank, no]
  - name: The setback binds from January 1, 2011
    provision: NR 151.03
    facts: {date: 2011-01-01, tillage_setback: 2 ft}
    verdict: violation
    violations: [NR 151.03(2)]
  - name: The setback did not bind the day before
    provision: NR 151.03
    facts: {date: 2010-12-31, tillage_setback: 2 ft}
    verdict: not_applicable
  - name: A grassed waterway off Silurian bedrock is not reached
    provision: NR 151.03(4)
    facts: {depth_to_bedrock: none, tillage_setback: 2 ft, grassed_waterway: yes}
    verdict: not_applicable
  - name: Manure may be tilled in well back from the bank
    provision: NR 151.03(2)
    facts: {distance_to_bank: 30 ft, pre_tillage: yes}
    verdict: compliant
  - name: A wide setback complies on the first day of the rule
    provision: NR 151.03
    facts: {date: 2011-01-01, tillage_setback: 30 ft}
    verdict: compliant
  - name: Injection well back from the bank raises no doubt
    provision: NR 151.03(2)
    facts: {distance_to_bank: 30 ft, method: injected, incorporation_depth: 4 in}
    verdict: compliant
  - name: Pre-tillage on the bank is a violation, whatever injection is
    provision: NR 151.03(2)
    facts: {distance_to_bank: 3 ft, pre_tillage: yes, method: injected, incorporation_depth: 4 in}
    verdict: violation
    violations: [NR 151.03(2)]
    cautions: []
