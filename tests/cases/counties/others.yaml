# A county with nothing encoded changes no verdict, and stays under not_checked.
base:
  depth_to_bedrock: 12 ft
  depth_to_water_table: 6 ft
  soil_texture: silt loam
  slope: 2%
  keeps_setbacks: yes
  distance_to_closed_depression: none
  long_term_no_till: yes
  established_crop: no
  date: 2026-01-10
  manure: liquid
  method: surface
  pre_tillage: no
  rate: 5000
  a2809_rate: 14000
  days_to_planting: none
  treated: no
cases:
  - name: Door
    provision: NR 151.096(1)
    facts: {county: Door}
    verdict: compliant
    says: [none of this county's is encoded]
  - name: Fond du Lac
    provision: NR 151.096(1)
    facts: {county: Fond du Lac}
    verdict: compliant
    says: [none of this county's is encoded]
  - name: St. Croix
    provision: NR 151.096(1)
    facts: {county: St. Croix}
    verdict: compliant
    says: [none of this county's is encoded]
  - name: La Crosse County
    provision: NR 151.096(1)
    facts: {county: La Crosse County}
    verdict: compliant
    says: [none of this county's is encoded]
  - name: Green
    provision: NR 151.096(1)
    facts: {county: Green}
    verdict: compliant
    says: [none of this county's is encoded]
  - name: Green Lake County
    provision: NR 151.096(1)
    facts: {county: Green Lake County}
    verdict: compliant
    says: [none of this county's is encoded]
  - name: A listed county alone does not make bedrock Silurian
    provision: NR 151.015(17)
    facts: {depth_to_bedrock: none, county: Door}
    verdict: not_applicable
  - name: A misspelt county
    provision: NR 151.096(1)
    facts: {county: Kewanee}
    refused: yes
  - name: A county that is not encoded is said not to be
    provision: NR 151.096(1)
    facts: {county: Door}
    verdict: compliant
    says: [none of this county's]
    omits: [County ordinances., The county's ordinances]
  - name: With no county, none is named
    provision: NR 151.096(1)
    facts: {permitted_farm: no}
    verdict: compliant
    says: [County ordinances.]
    omits: [none of this county's]
  - name: In $county County only the reported rule is checked
    provision: NR 151.096(1)
    facts: {county: $county, date: 2026-05-04}
    verdict: compliant
    says: [$checked]
    omits: [none of this county's]
    table:
      - [county, checked]
      - [Brown, Only the need for a winter spreading plan]
      - [Kewaunee, Only the seasonal ban]
  - name: Door County hears nothing of $county County's rule
    provision: $provision
    facts: {county: Door}
    verdict: compliant
    omits: [$words]
    table:
      - [county, provision, words]
      - [Brown, Brown County Animal Waste Ordinance, Only the need for]
      - [Kewaunee, Kewaunee County ch. 30, Only the seasonal ban]
