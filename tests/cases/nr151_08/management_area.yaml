# NR 151.015(24) and (18): where an unconfined pile may not lie.
base:
  kind: livestock_operation
  storage_overflow: no
  unlimited_access_to_waters: no
  direct_runoff_to_waters: no
  unconfined_pile: yes
  distance_to_lake: none
  distance_to_stream: none
  distance_to_private_well: none
  distance_to_municipal_well: none
  distance_upslope_of_conduit: none
  distance_downslope_of_conduit: none
  pile_on_potential_conduit: no
  pile_in_channel_to_conduit: no
  depth_to_any_bedrock: 10 ft
  depth_to_groundwater: 10 ft
  layer_with_40_percent_fines: 24 in
  layer_with_20_percent_fines: 24 in
  layer_with_10_percent_fines: 24 in

cases:
  - name: A lake at 999 ft
    provision: NR 151.015(24)
    facts: {distance_to_lake: 999 ft}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: A lake at 1000 ft
    provision: NR 151.015(24)
    facts: {distance_to_lake: 1000 ft}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: A lake at 1001 ft
    provision: NR 151.015(24)
    facts: {distance_to_lake: 1001 ft}
    verdict: compliant
  - name: A stream at 299 ft
    provision: NR 151.015(24)
    facts: {distance_to_stream: 299 ft}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: A stream at 300 ft
    provision: NR 151.015(24)
    facts: {distance_to_stream: 300 ft}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: A stream at 301 ft
    provision: NR 151.015(24)
    facts: {distance_to_stream: 301 ft}
    verdict: compliant
  - name: A private well at 249 ft
    provision: NR 151.015(18)(a)
    facts: {distance_to_private_well: 249 ft}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: A private well at 250 ft
    provision: NR 151.015(18)(a)
    facts: {distance_to_private_well: 250 ft}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: A private well at 251 ft
    provision: NR 151.015(18)(a)
    facts: {distance_to_private_well: 251 ft}
    verdict: compliant
  - name: A municipal well at 999 ft
    provision: NR 151.015(18)(b)
    facts: {distance_to_municipal_well: 999 ft}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: A municipal well at 1000 ft
    provision: NR 151.015(18)(b)
    facts: {distance_to_municipal_well: 1000 ft}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: A municipal well at 1001 ft
    provision: NR 151.015(18)(b)
    facts: {distance_to_municipal_well: 1001 ft}
    verdict: compliant
  - name: Upslope of a conduit by 299 ft
    provision: NR 151.015(18)(c)
    facts: {distance_upslope_of_conduit: 299 ft}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: Upslope of a conduit by 300 ft
    provision: NR 151.015(18)(c)
    facts: {distance_upslope_of_conduit: 300 ft}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: Upslope of a conduit by 301 ft
    provision: NR 151.015(18)(c)
    facts: {distance_upslope_of_conduit: 301 ft}
    verdict: compliant
  - name: Downslope of a conduit by 99 ft
    provision: NR 151.015(18)(c)
    facts: {distance_downslope_of_conduit: 99 ft}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: Downslope of a conduit by 100 ft
    provision: NR 151.015(18)(c)
    facts: {distance_downslope_of_conduit: 100 ft}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: Downslope of a conduit by 101 ft
    provision: NR 151.015(18)(c)
    facts: {distance_downslope_of_conduit: 101 ft}
    verdict: compliant
  - name: Rock at 23 in
    provision: NR 151.015(18)(e)
    facts: {depth_to_any_bedrock: 23 in}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: Rock at 24 in
    provision: NR 151.015(18)(e)
    facts: {depth_to_any_bedrock: 24 in}
    verdict: compliant
  - name: Rock at 25 in
    provision: NR 151.015(18)(e)
    facts: {depth_to_any_bedrock: 25 in}
    verdict: compliant
  - name: Groundwater at 23 in
    provision: NR 151.015(18)(e)
    facts: {depth_to_groundwater: 23 in}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: Groundwater at 24 in
    provision: NR 151.015(18)(e)
    facts: {depth_to_groundwater: 24 in}
    verdict: compliant
  - name: Groundwater at 25 in
    provision: NR 151.015(18)(e)
    facts: {depth_to_groundwater: 25 in}
    verdict: compliant
  - name: A layer of 23 in with 40% fines
    provision: NR 151.015(18)(f)1.
    facts: {layer_with_40_percent_fines: 23 in, layer_with_20_percent_fines: 23 in, layer_with_10_percent_fines: 23 in}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: A layer of 24 in with 40% fines
    provision: NR 151.015(18)(f)1.
    facts: {layer_with_40_percent_fines: 24 in, layer_with_20_percent_fines: 24 in, layer_with_10_percent_fines: 24 in}
    verdict: compliant
  - name: A layer of 25 in with 40% fines
    provision: NR 151.015(18)(f)1.
    facts: {layer_with_40_percent_fines: 25 in, layer_with_20_percent_fines: 25 in, layer_with_10_percent_fines: 25 in}
    verdict: compliant
  - name: A layer of 35 in with 20% fines
    provision: NR 151.015(18)(f)2.
    facts: {layer_with_40_percent_fines: 0 in, layer_with_20_percent_fines: 35 in, layer_with_10_percent_fines: 35 in}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: A layer of 36 in with 20% fines
    provision: NR 151.015(18)(f)2.
    facts: {layer_with_40_percent_fines: 0 in, layer_with_20_percent_fines: 36 in, layer_with_10_percent_fines: 36 in}
    verdict: compliant
  - name: A layer of 37 in with 20% fines
    provision: NR 151.015(18)(f)2.
    facts: {layer_with_40_percent_fines: 0 in, layer_with_20_percent_fines: 37 in, layer_with_10_percent_fines: 37 in}
    verdict: compliant
  - name: A layer of 59 in with 10% fines
    provision: NR 151.015(18)(f)3.
    facts: {layer_with_40_percent_fines: 0 in, layer_with_20_percent_fines: 0 in, layer_with_10_percent_fines: 59 in}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: A layer of 60 in with 10% fines
    provision: NR 151.015(18)(f)3.
    facts: {layer_with_40_percent_fines: 0 in, layer_with_20_percent_fines: 0 in, layer_with_10_percent_fines: 60 in}
    verdict: compliant
  - name: A layer of 61 in with 10% fines
    provision: NR 151.015(18)(f)3.
    facts: {layer_with_40_percent_fines: 0 in, layer_with_20_percent_fines: 0 in, layer_with_10_percent_fines: 61 in}
    verdict: compliant
  - name: One layer is too few on the other reading
    provision: NR 151.015(18)(f)
    facts: {}
    readings: {soil_layers: all_three}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: Three layers suffice on the other reading
    provision: NR 151.015(18)(f)
    facts: {layer_with_40_percent_fines: 24 in, layer_with_20_percent_fines: 36 in, layer_with_10_percent_fines: 60 in}
    readings: {soil_layers: all_three}
    verdict: compliant
  - name: The edge is outside on the other reading
    provision: NR 151.015(24)
    facts: {distance_to_stream: 300 ft}
    readings: {area_edge: outside}
    verdict: compliant
  - name: A channel to a conduit is susceptible
    provision: NR 151.015(18)(d)
    facts: {pile_in_channel_to_conduit: yes}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: A potential conduit is in the area
    provision: NR 151.015(24)
    facts: {pile_on_potential_conduit: yes}
    verdict: violation
    violations: [NR 151.08(3)]
  - name: A range across the edge is asked about
    provision: NR 151.015(24)
    facts: {distance_to_stream: 200-400 ft}
    verdict: undetermined
    questions: [distance_to_stream]
  - name: Denying the area beside a stream is bad input
    provision: NR 151.015(24)
    facts: {distance_to_stream: 100 ft, pile_in_water_quality_management_area: no}
    refused: true
  - name: Denying the area beside a well is bad input
    provision: NR 151.015(24)
    facts: {distance_to_private_well: 100 ft, pile_in_water_quality_management_area: no}
    refused: true
  - name: Denying a susceptible site beside a well is bad input
    provision: NR 151.015(18)
    facts: {distance_to_private_well: 100 ft, susceptible_site: no}
    refused: true
  - name: On the other reading, layers of $medium and $coarse fall short
    provision: NR 151.015(18)(f)
    facts: {layer_with_20_percent_fines: $medium, layer_with_10_percent_fines: $coarse}
    verdict: violation
    violations: [NR 151.08(3)]
    readings: {soil_layers: all_three}
    table:
      - [medium, coarse]
      - [35 in, 60 in]
      - [36 in, 59 in]
  - name: Inside the edge is inside on the other reading too
    provision: NR 151.015(24)
    facts: {distance_to_stream: 299 ft}
    verdict: violation
    violations: [NR 151.08(3)]
    readings: {area_edge: outside}
  - name: The layer of subd. $number needs $fines fines
    provision: NR 151.015(18)(f)$number
    verdict: compliant
    summary: [at least $fines fines]
    table:
      - [number, fines]
      - [1., 40%]
      - [2., 20%]
      - [3., 10%]
