# A site with no system is never passed.
base:
  kind: site
  distance_to_dwelling: 800 ft
  distance_to_community_well: 2,000 ft
  distance_to_private_well: 400 ft
  clearance_to_bedrock: 12 ft
  clearance_to_groundwater: 12 ft
  in_floodway: no
  in_floodplain: no

cases:
  - name: No system is chosen
    provision: NR 214
    verdict: undetermined
    cautions: [NR 214]
