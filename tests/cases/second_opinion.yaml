# Cases on which pyrules and tests/second_opinion once differed, each settled from the text.
base: {}
cases:
- name: With no groundwater, a mound of any height leaves the clearance
  provision: NR 214.12(1)(c)
  facts:
    kind: absorption_pond
    distance_to_dwelling: 600 ft
    distance_to_community_well: none
    distance_to_private_well: none
    clearance_to_bedrock: 9 ft
    in_floodway: 'no'
    in_floodplain: 'no'
    cells: 2
    dike_top_width: 8 ft
    outside_slope: '3:1'
    inside_slope: '2:1'
    freeboard: 1 ft
    clearance_to_groundwater: none
  verdict: compliant
- name: A mound and a clearance with no upper bounds may or may not leave 5 ft
  provision: NR 214.12(1)(c)
  facts:
    kind: absorption_pond
    distance_to_dwelling: 600 ft
    distance_to_community_well: none
    distance_to_private_well: none
    clearance_to_bedrock: 9 ft
    in_floodway: 'no'
    in_floodplain: 'no'
    cells: 2
    dike_top_width: 8 ft
    outside_slope: '3:1'
    inside_slope: '2:1'
    freeboard: 1 ft
    mound_height: over 2 ft
    clearance_to_groundwater: at least 5 ft
  verdict: undetermined
  possible_violations:
  - NR 214.12(1)(c)
  questions:
  - clearance_to_groundwater
  - mound_height
- name: A pile said to be outside a management area is inside one if all three layers are needed
  provision: NR 151.08(3)
  facts:
    kind: livestock_operation
    storage_overflow: 'no'
    direct_runoff_to_waters: 'no'
    unlimited_access_to_waters: 'no'
    unconfined_pile: 'yes'
    distance_to_lake: none
    distance_to_stream: none
    pile_on_potential_conduit: 'no'
    distance_to_municipal_well: none
    distance_upslope_of_conduit: none
    distance_downslope_of_conduit: none
    pile_in_channel_to_conduit: 'no'
    depth_to_any_bedrock: none
    depth_to_groundwater: none
    layer_with_20_percent_fines: 3 ft
    layer_with_10_percent_fines: 5 ft
    layer_with_40_percent_fines: 0 ft
    distance_to_private_well: none
    pile_in_water_quality_management_area: 'no'
  verdict: compliant
  turns_on:
  - soil_layers
- name: A site said to be susceptible, at exactly 250 ft from a well, turns on the edge
  provision: NR 151.08(3)
  facts:
    kind: livestock_operation
    storage_overflow: 'no'
    direct_runoff_to_waters: 'no'
    unlimited_access_to_waters: 'no'
    unconfined_pile: 'yes'
    distance_to_lake: none
    distance_to_stream: none
    pile_on_potential_conduit: 'no'
    distance_to_municipal_well: none
    distance_upslope_of_conduit: none
    distance_downslope_of_conduit: none
    pile_in_channel_to_conduit: 'no'
    depth_to_any_bedrock: none
    depth_to_groundwater: none
    layer_with_20_percent_fines: 3 ft
    layer_with_10_percent_fines: 5 ft
    layer_with_40_percent_fines: 2 ft
    distance_to_private_well: 250 ft
    susceptible_site: 'yes'
  verdict: violation
  violations:
  - NR 151.08(3)
  turns_on:
  - area_edge
- name: A pile said to be in the area stays there if another reading leaves that possible
  provision: NR 151.08(3)
  facts:
    kind: livestock_operation
    storage_overflow: 'no'
    direct_runoff_to_waters: 'no'
    unlimited_access_to_waters: 'no'
    unconfined_pile: 'yes'
    distance_to_lake: none
    distance_to_stream: 299.996 to 300 ft
    susceptible_site: 'no'
    pile_in_water_quality_management_area: 'yes'
  verdict: violation
  violations:
  - NR 151.08(3)
  turns_on: []
