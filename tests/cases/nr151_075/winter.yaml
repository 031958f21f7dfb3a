# The text of subs. (7) and (8) was not available. Accounts of the draft rule describe a ban on frozen or
# snow-covered ground over shallow soil, so such cases raise a caution and are never called compliant.
base:
  depth_to_bedrock: 30 in
  depth_to_water_table: 25 ft
  soil_texture: silt loam
  slope: 2%
  keeps_setbacks: yes
  distance_to_closed_depression: none
  drains_to_closed_depression: no
  long_term_no_till: no
  established_crop: no
  manure: liquid
  method: incorporated
  incorporation_time: 12 h
  incorporation_depth: 3 in
  pre_tillage: yes
  rate: 6,000 gal/ac
  a2809_rate: 20,000 gal/ac
  days_to_planting: 30 days
  treated: no
  time_to_runoff: none

cases:
  # Frozen or snow-covered ground.
  - name: Subs. (7) and (8) are listed as not checked
    provision: NR 151.075(7)
    facts: {}
    verdict: compliant
    cautions: []
    not_checked: [NR 151.075(7), NR 151.075(8)]
  - name: Thawed, bare ground raises no caution
    provision: NR 151.075(7)
    facts: {frozen_or_snow: no}
    verdict: compliant
    cautions: []
  - name: Frozen ground on 30 in of soil raises the caution
    provision: NR 151.075(7)
    facts: {frozen_or_snow: yes}
    verdict: undetermined
    cautions: [NR 151.075(7), NR 151.075(8)]
    possible_violations: []
    questions: []
  - name: Frozen ground raises the caution for solids
    provision: NR 151.075(7)
    facts: {frozen_or_snow: yes, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac}
    verdict: undetermined
    cautions: [NR 151.075(7), NR 151.075(8)]
  - name: Frozen ground raises the caution on a no-till crop
    provision: NR 151.075(7)
    facts: {frozen_or_snow: yes, long_term_no_till: yes, established_crop: yes, method: surface}
    verdict: undetermined
    cautions: [NR 151.075(7), NR 151.075(8)]
  - name: Frozen ground just under 5 ft raises the caution
    provision: NR 151.075(7)
    facts: {frozen_or_snow: yes, depth_to_bedrock: 59 in}
    verdict: undetermined
    cautions: [NR 151.075(7), NR 151.075(8)]
  - name: Frozen ground at exactly 5 ft raises the caution
    provision: NR 151.075(7)
    facts: {frozen_or_snow: yes, depth_to_bedrock: 5 ft}
    verdict: undetermined
    cautions: [NR 151.075(7), NR 151.075(8)]
    turns_on: []
  - name: Frozen ground just over 5 ft raises no caution
    provision: NR 151.075(7)
    facts: {frozen_or_snow: yes, depth_to_bedrock: 60.1 in}
    verdict: compliant
    cautions: []
  - name: Frozen ground that may be 5 ft or less raises the caution
    provision: NR 151.075(7)
    facts: {frozen_or_snow: yes, depth_to_bedrock: 5-20 ft}
    verdict: undetermined
    cautions: [NR 151.075(7), NR 151.075(8)]
  - name: Frozen ground over deep rock is not covered
    provision: NR 151.075(7)
    facts: {frozen_or_snow: yes, depth_to_bedrock: 25 ft}
    verdict: not_applicable
    cautions: []
  - name: Grazing on frozen ground is not covered
    provision: NR 151.075(7)
    facts: {frozen_or_snow: yes, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: grazing}
    verdict: not_applicable
    cautions: []
  - name: A caution does not soften a violation
    provision: NR 151.075(7)
    facts: {frozen_or_snow: yes, method: surface}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]
    cautions: [NR 151.075(7), NR 151.075(8)]
  - name: Frozen ground raises the caution in any month
    provision: NR 151.075(7)
    facts: {frozen_or_snow: yes, date: 2025-04-10}
    verdict: undetermined
    cautions: [NR 151.075(7), NR 151.075(8)]

  # The date, when the state of the ground is not given.
  - name: November 30 raises no caution
    provision: NR 151.075(7)
    facts: {date: 2024-11-30}
    verdict: compliant
    cautions: []
  - name: December 1 raises the caution
    provision: NR 151.075(7)
    facts: {date: 2024-12-01}
    verdict: undetermined
    cautions: [NR 151.075(7), NR 151.075(8)]
  - name: January raises the caution
    provision: NR 151.075(7)
    facts: {date: 2025-01-15}
    verdict: undetermined
    cautions: [NR 151.075(7), NR 151.075(8)]
  - name: February 29 raises the caution
    provision: NR 151.075(7)
    facts: {date: 2024-02-29}
    verdict: undetermined
    cautions: [NR 151.075(7), NR 151.075(8), NRCS 590]
  - name: March 31 raises the caution
    provision: NR 151.075(7)
    facts: {date: 2025-03-31}
    verdict: undetermined
    cautions: [NR 151.075(7), NR 151.075(8), NRCS 590]
  - name: April 1 raises no caution
    provision: NR 151.075(7)
    facts: {date: 2025-04-01}
    verdict: compliant
    cautions: []
  - name: July raises no caution
    provision: NR 151.075(7)
    facts: {date: 2025-07-15}
    verdict: compliant
    cautions: []
  - name: January raises no caution on ground stated to be thawed and bare
    provision: NR 151.075(7)
    facts: {date: 2025-01-15, frozen_or_snow: no}
    verdict: compliant
    cautions: []
  - name: January at exactly 5 ft raises the caution
    provision: NR 151.075(7)
    facts: {date: 2025-01-15, depth_to_bedrock: 5 ft}
    verdict: undetermined
    cautions: [NR 151.075(7), NR 151.075(8)]
  - name: January just over 5 ft raises no caution
    provision: NR 151.075(7)
    facts: {date: 2025-01-15, depth_to_bedrock: 60.1 in}
    verdict: compliant
    cautions: []
  - name: A winter before the effective date is not covered
    provision: NR 151.075(7)
    facts: {date: 2018-01-15, frozen_or_snow: yes}
    verdict: not_applicable
    cautions: []
  - name: Ground that may be frozen raises the caution
    provision: NR 151.075(7)
    facts: {frozen_ground: yes or no}
    verdict: undetermined
    cautions: [NR 151.075(7), NR 151.075(8)]
