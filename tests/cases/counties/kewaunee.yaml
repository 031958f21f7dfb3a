# The ban as quoted: January 1 through April 15, on less than 20 ft of soil. The base meets NR 151.075.
base:
  depth_to_bedrock: 12 ft
  depth_to_water_table: 6 ft
  soil_texture: silt loam
  slope: 2%
  keeps_setbacks: yes
  distance_to_closed_depression: none
  long_term_no_till: yes
  established_crop: no
  date: 2026-04-10
  manure: liquid
  method: surface
  pre_tillage: no
  rate: 5000
  a2809_rate: 14000
  days_to_planting: none
  treated: no
  county: Kewaunee
cases:
  - name: December 31
    provision: Kewaunee County ch. 30
    facts: {date: 2025-12-31}
    verdict: compliant
    not_checked: [Kewaunee County ch. 30]
  - name: January 1
    provision: Kewaunee County ch. 30
    facts: {date: 2026-01-01}
    verdict: undetermined
    cautions: [Kewaunee County ch. 30]
  - name: April 15
    provision: Kewaunee County ch. 30
    facts: {date: 2026-04-15}
    verdict: undetermined
    cautions: [Kewaunee County ch. 30]
  - name: April 16
    provision: Kewaunee County ch. 30
    facts: {date: 2026-04-16}
    verdict: compliant
  - name: Just under 20 ft
    provision: Kewaunee County ch. 30
    facts: {depth_to_bedrock: 19.9 ft}
    verdict: undetermined
    cautions: [Kewaunee County ch. 30]
  - name: Exactly 20 ft
    provision: Kewaunee County ch. 30
    facts: {depth_to_bedrock: 20 ft}
    verdict: compliant
  - name: The county does not switch NR 151.075 on
    provision: Kewaunee County ch. 30
    facts: {depth_to_bedrock: 20.1 ft}
    verdict: not_applicable
  - name: Solid manure too
    provision: Kewaunee County ch. 30
    facts: {manure: solid, rate: 10, a2809_rate: 20}
    verdict: undetermined
    cautions: [Kewaunee County ch. 30]
  - name: Grazing is not mechanical
    provision: Kewaunee County ch. 30
    facts: {method: grazing}
    verdict: not_applicable
  - name: A written exemption
    provision: Kewaunee County ch. 30
    facts: {kewaunee_exemption: yes}
    verdict: compliant
  - name: The county's full name
    provision: Kewaunee County ch. 30
    facts: {county: Kewaunee County}
    verdict: undetermined
    cautions: [Kewaunee County ch. 30]
