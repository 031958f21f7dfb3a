# A mixture's distances to a bank, to surface water and to navigable water bound one another.
base:
  depth_to_bedrock: none
  depth_to_any_bedrock: 30 ft
  depth_to_water_table: 10 ft
  manure: liquid
  method: surface
  pre_tillage: no
  rate: 5,000 gal/ac
  industrial_waste_share: 50%
  site_approved: yes
  distance_to_dwelling: none
  distance_to_private_well: none
  distance_to_community_well: none
  in_floodway: no
  in_floodplain: no
  chloride_this_year: 10

cases:
  - name: A bank at $bank cannot be nearer than water at $water
    provision: NR 214.17(2)(g)
    facts: {distance_to_bank: $bank, distance_to_surface_water: $water}
    refused: true
    table:
      - [bank, water]
      - [6 ft, 1500 ft]
      - [299 ft, 300 ft]
      - [6 ft, none]
  - name: A bank at $bank agrees with water at 300 ft
    provision: NR 214.17(2)(g)
    facts: {distance_to_bank: $bank, distance_to_surface_water: 300 ft}
    verdict: compliant
    table: [[bank], [300 ft], [301 ft]]
  - name: A grassed waterway is not surface water
    provision: NR 214.17(2)(g)
    facts: {distance_to_bank: 6 ft, grassed_waterway: yes, distance_to_surface_water: 300 ft}
    verdict: compliant
  - name: A near bank is named while surface water is unknown
    provision: NR 214.17(2)(g)
    facts: {distance_to_bank: 199 ft}
    verdict: undetermined
    cautions: [NR 214.17(2)(g)]
  - name: A bank at the setback is not
    provision: NR 214.17(2)(g)
    facts: {distance_to_bank: 200 ft}
    verdict: undetermined
    cautions: []
  - name: Navigable water or wetland at $distance is $verdict
    provision: NR 214.17(2)(g)
    facts: {distance_to_navigable_water: $distance, distance_to_surface_water: 1500 ft}
    verdict: $verdict
    table:
      - [distance, verdict]
      - [199 ft, undetermined]
      - [200 ft, compliant]
      - [201 ft, compliant]
  - name: Surface water at exactly the setback leaves a nearer wetland in doubt
    provision: NR 214.17(2)(g)
    facts: {distance_to_navigable_water: 199 ft, distance_to_surface_water: 200 ft}
    verdict: undetermined
    cautions: [NR 214.17(2)(g)]
  - name: Surface water within the setback leaves no doubt
    provision: NR 214.17(2)(g)
    facts: {distance_to_navigable_water: 199 ft, distance_to_surface_water: 199 ft, buffer_strip: no}
    verdict: violation
    violations: [NR 214.17(2)(g)]
    cautions: []
  - name: A wetland at $wetland is in doubt where surface water keeps the shorter setback of $water
    provision: NR 214.17(2)(g)
    facts: {distance_to_navigable_water: $wetland, distance_to_surface_water: $water, buffer_strip: yes, method: $method}
    verdict: undetermined
    possible_violations: []
    cautions: [NR 214.17(2)(g)]
    table: [[wetland, water, method], [99 ft, 100 ft, surface], [49 ft, 50 ft, injected]]
  - name: A near bank raises no doubt once surface water is stated
    provision: NR 214.17(2)(g)
    facts: {distance_to_bank: 150 ft, distance_to_surface_water: 150 ft, buffer_strip: yes}
    verdict: compliant
  - name: A near grassed waterway says nothing of surface water
    provision: NR 214.17(2)(g)
    facts: {distance_to_bank: 6 ft, grassed_waterway: yes}
    verdict: undetermined
    cautions: []
