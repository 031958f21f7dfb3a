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
