# Sub. (13): distances from wells, conduits and the channels that lead to them.
base:
  depth_to_bedrock: 30 in
  depth_to_water_table: 25 ft
  soil_texture: silt loam
  slope: 2%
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
  frozen_or_snow: no
  distance_to_community_well: none
  distance_to_private_well: none
  upslope_of_well: no
  distance_upslope_of_conduit: none
  distance_downslope_of_conduit: none
  distance_to_flow_channel: none

cases:
  # Sub. (13)(a): 1,000 ft from a community well.
  - name: Manure 999 ft from a community well is too close
    provision: NR 151.075(13)(a)
    facts: {distance_to_community_well: 999 ft}
    verdict: violation
    violations: [NR 151.075(13)(a)]
    turns_on: []
  - name: Manure exactly 1,000 ft from a community well is too close
    provision: NR 151.075(13)(a)
    facts: {distance_to_community_well: 1000 ft}
    verdict: violation
    violations: [NR 151.075(13)(a)]
    turns_on: [setback_edge]
  - name: Manure just over 1,000 ft from a community well is far enough
    provision: NR 151.075(13)(a)
    facts: {distance_to_community_well: 1000.1 ft}
    verdict: compliant
  - name: Solids on 20 ft of soil keep 1,000 ft from a community well
    provision: NR 151.075(13)(a)
    facts: {distance_to_community_well: 999 ft, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac,
            depth_to_bedrock: 20 ft}
    verdict: violation
    violations: [NR 151.075(13)(a)]
  - name: Treated manure injected into a no-till crop keeps 1,000 ft from a community well
    provision: NR 151.075(13)(a)
    facts: {distance_to_community_well: 999 ft, depth_to_bedrock: 4 ft, method: injected, long_term_no_till: yes,
            established_crop: yes, treated: yes, fecal_coliform: "1,000"}
    verdict: violation
    violations: [NR 151.075(13)(a)]

  # Sub. (13)(b): 250 ft from a private well.
  - name: Manure 249 ft from a private well is too close
    provision: NR 151.075(13)(b)
    facts: {distance_to_private_well: 249 ft}
    verdict: violation
    violations: [NR 151.075(13)(b)]
    turns_on: []
  - name: Manure exactly 250 ft from a private well is too close
    provision: NR 151.075(13)(b)
    facts: {distance_to_private_well: 250 ft}
    verdict: violation
    violations: [NR 151.075(13)(b)]
    turns_on: [setback_edge]
  - name: Manure just over 250 ft from a private well is far enough
    provision: NR 151.075(13)(b)
    facts: {distance_to_private_well: 250.1 ft}
    verdict: compliant
  - name: Solids on 20 ft of soil keep 250 ft from a private well
    provision: NR 151.075(13)(b)
    facts: {distance_to_private_well: 249 ft, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac,
            depth_to_bedrock: 20 ft}
    verdict: violation
    violations: [NR 151.075(13)(b)]
  - name: Treated manure injected into a no-till crop keeps 250 ft from a private well
    provision: NR 151.075(13)(b)
    facts: {distance_to_private_well: 249 ft, depth_to_bedrock: 4 ft, method: injected, long_term_no_till: yes,
            established_crop: yes, treated: yes, fecal_coliform: "1,000"}
    verdict: violation
    violations: [NR 151.075(13)(b)]

  # Sub. (13)(c): 300 ft upslope of a conduit.
  - name: Manure 299 ft upslope of a conduit is too close
    provision: NR 151.075(13)(c)
    facts: {distance_upslope_of_conduit: 299 ft}
    verdict: violation
    violations: [NR 151.075(13)(c)]
    turns_on: []
  - name: Manure exactly 300 ft upslope of a conduit is too close
    provision: NR 151.075(13)(c)
    facts: {distance_upslope_of_conduit: 300 ft}
    verdict: violation
    violations: [NR 151.075(13)(c)]
    turns_on: [setback_edge]
  - name: Manure just over 300 ft upslope of a conduit is far enough
    provision: NR 151.075(13)(c)
    facts: {distance_upslope_of_conduit: 300.1 ft}
    verdict: compliant
  - name: Solids on 20 ft of soil keep 300 ft upslope of a conduit
    provision: NR 151.075(13)(c)
    facts: {distance_upslope_of_conduit: 299 ft, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac,
            depth_to_bedrock: 20 ft}
    verdict: violation
    violations: [NR 151.075(13)(c)]
  - name: Treated manure injected into a no-till crop keeps 300 ft upslope of a conduit
    provision: NR 151.075(13)(c)
    facts: {distance_upslope_of_conduit: 299 ft, depth_to_bedrock: 4 ft, method: injected, long_term_no_till: yes,
            established_crop: yes, treated: yes, fecal_coliform: "1,000"}
    verdict: violation
    violations: [NR 151.075(13)(c)]

  # Sub. (13)(c): 100 ft downslope of a conduit.
  - name: Manure 99 ft downslope of a conduit is too close
    provision: NR 151.075(13)(c)
    facts: {distance_downslope_of_conduit: 99 ft}
    verdict: violation
    violations: [NR 151.075(13)(c)]
    turns_on: []
  - name: Manure exactly 100 ft downslope of a conduit is too close
    provision: NR 151.075(13)(c)
    facts: {distance_downslope_of_conduit: 100 ft}
    verdict: violation
    violations: [NR 151.075(13)(c)]
    turns_on: [setback_edge]
  - name: Manure just over 100 ft downslope of a conduit is far enough
    provision: NR 151.075(13)(c)
    facts: {distance_downslope_of_conduit: 100.1 ft}
    verdict: compliant
  - name: Solids on 20 ft of soil keep 100 ft downslope of a conduit
    provision: NR 151.075(13)(c)
    facts: {distance_downslope_of_conduit: 99 ft, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac,
            depth_to_bedrock: 20 ft}
    verdict: violation
    violations: [NR 151.075(13)(c)]
  - name: Treated manure injected into a no-till crop keeps 100 ft downslope of a conduit
    provision: NR 151.075(13)(c)
    facts: {distance_downslope_of_conduit: 99 ft, depth_to_bedrock: 4 ft, method: injected, long_term_no_till: yes,
            established_crop: yes, treated: yes, fecal_coliform: "1,000"}
    verdict: violation
    violations: [NR 151.075(13)(c)]

  # Sub. (13)(c): 300 ft upslope of a private well.
  - name: Manure 299 ft upslope of a private well is too close
    provision: NR 151.075(13)(c)
    facts: {distance_to_private_well: 299 ft, upslope_of_well: yes}
    verdict: violation
    violations: [NR 151.075(13)(c)]
    turns_on: []
  - name: Manure exactly 300 ft upslope of a private well is too close
    provision: NR 151.075(13)(c)
    facts: {distance_to_private_well: 300 ft, upslope_of_well: yes}
    verdict: violation
    violations: [NR 151.075(13)(c)]
    turns_on: [setback_edge]
  - name: Manure just over 300 ft upslope of a private well is far enough
    provision: NR 151.075(13)(c)
    facts: {distance_to_private_well: 300.1 ft, upslope_of_well: yes}
    verdict: compliant
  - name: Solids on 20 ft of soil keep 300 ft upslope of a private well
    provision: NR 151.075(13)(c)
    facts: {distance_to_private_well: 299 ft, upslope_of_well: yes, manure: solid, rate: 10 tons/ac,
            a2809_rate: 30 tons/ac, depth_to_bedrock: 20 ft}
    verdict: violation
    violations: [NR 151.075(13)(c)]
  - name: Treated manure injected into a no-till crop keeps 300 ft upslope of a private well
    provision: NR 151.075(13)(c)
    facts: {distance_to_private_well: 299 ft, upslope_of_well: yes, depth_to_bedrock: 4 ft, method: injected,
            long_term_no_till: yes, established_crop: yes, treated: yes, fecal_coliform: "1,000"}
    verdict: violation
    violations: [NR 151.075(13)(c)]

  # Sub. (13)(d): 100 ft from a flow channel.
  - name: Manure 99 ft from a flow channel is too close
    provision: NR 151.075(13)(d)
    facts: {distance_to_flow_channel: 99 ft}
    verdict: violation
    violations: [NR 151.075(13)(d)]
    turns_on: []
  - name: Manure exactly 100 ft from a flow channel is too close
    provision: NR 151.075(13)(d)
    facts: {distance_to_flow_channel: 100 ft}
    verdict: violation
    violations: [NR 151.075(13)(d)]
    turns_on: [setback_edge]
  - name: Manure just over 100 ft from a flow channel is far enough
    provision: NR 151.075(13)(d)
    facts: {distance_to_flow_channel: 100.1 ft}
    verdict: compliant
  - name: Solids on 20 ft of soil keep 100 ft from a flow channel
    provision: NR 151.075(13)(d)
    facts: {distance_to_flow_channel: 99 ft, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac,
            depth_to_bedrock: 20 ft}
    verdict: violation
    violations: [NR 151.075(13)(d)]
  - name: Treated manure injected into a no-till crop keeps 100 ft from a flow channel
    provision: NR 151.075(13)(d)
    facts: {distance_to_flow_channel: 99 ft, depth_to_bedrock: 4 ft, method: injected, long_term_no_till: yes,
            established_crop: yes, treated: yes, fecal_coliform: "1,000"}
    verdict: violation
    violations: [NR 151.075(13)(d)]

  # Together.
  - name: Upslope and within 250 ft of a private well breaks two paragraphs
    provision: NR 151.075(13)(c)
    facts: {distance_to_private_well: 200 ft, upslope_of_well: yes}
    verdict: violation
    violations: [NR 151.075(13)(b), NR 151.075(13)(c)]
  - name: Being upslope does not matter when there is no well
    provision: NR 151.075(13)(c)
    facts: {upslope_of_well: yes}
    verdict: compliant
  - name: Manure on a conduit is too close
    provision: NR 151.075(13)(c)
    facts: {distance_upslope_of_conduit: 0 ft}
    verdict: violation
    violations: [NR 151.075(13)(c)]
  - name: Each broken setback is cited
    provision: NR 151.075(13)
    facts: {distance_to_community_well: 900 ft, distance_to_private_well: 200 ft, distance_downslope_of_conduit: 50 ft,
            distance_to_flow_channel: 50 ft}
    verdict: violation
    violations: [NR 151.075(13)(a), NR 151.075(13)(b), NR 151.075(13)(c), NR 151.075(13)(d)]
  - name: Setbacks add to the thin-soil ban
    provision: NR 151.075(13)
    facts: {depth_to_bedrock: 12 in, distance_to_flow_channel: 50 ft}
    verdict: violation
    violations: [NR 151.075(9), NR 151.075(13)(d)]

  # The keeps_setbacks shorthand.
  - name: Keeping setbacks settles every unstated distance
    provision: NR 151.075(13)
    facts: {keeps_setbacks: yes, distance_to_community_well: unknown, distance_to_private_well: unknown,
            upslope_of_well: unknown, distance_upslope_of_conduit: unknown, distance_downslope_of_conduit: unknown,
            distance_to_flow_channel: unknown}
    verdict: compliant
    questions: []
  - name: Keeping setbacks does not override a stated distance
    provision: NR 151.075(13)(b)
    facts: {keeps_setbacks: yes, distance_to_private_well: 200 ft}
    verdict: violation
    violations: [NR 151.075(13)(b)]
  - name: Keeping setbacks does not say which side of a stated well the manure is
    provision: NR 151.075(13)(c)
    facts: {keeps_setbacks: yes, distance_to_private_well: 280 ft, upslope_of_well: unknown}
    verdict: undetermined
    possible_violations: [NR 151.075(13)(c)]
    questions: [upslope_of_well]
  - name: Keeping setbacks says nothing of closed depressions
    provision: NR 151.075(14)
    facts: {keeps_setbacks: yes, distance_to_closed_depression: unknown, time_to_runoff: 2 h}
    verdict: undetermined
    possible_violations: [NR 151.075(14)]
    questions: [distance_to_closed_depression]
  - name: With no distance stated, any setback may be broken
    provision: NR 151.075(13)
    facts: {distance_to_community_well: unknown, distance_to_private_well: unknown, upslope_of_well: unknown,
            distance_upslope_of_conduit: unknown, distance_downslope_of_conduit: unknown,
            distance_to_flow_channel: unknown}
    verdict: undetermined
    possible_violations: [NR 151.075(13)(a), NR 151.075(13)(b), NR 151.075(13)(c), NR 151.075(13)(d)]

  # Sub. (13)(c) bars 100 ft on either side of a conduit, and 300 ft on the uphill side.
  - name: Keeping the other setbacks does not say which side of a conduit $distance away this is
    provision: NR 151.075(13)(c)
    facts: {distance_to_conduit: $distance, keeps_setbacks: yes, upslope_of_conduit: $upslope,
            distance_upslope_of_conduit: unknown, distance_downslope_of_conduit: unknown}
    verdict: $verdict
    table:
      - [distance, upslope, verdict]
      - [200 ft, unknown, undetermined]
      - [200 ft, no, compliant]
      - [301 ft, unknown, compliant]
  - name: A conduit $distance away is too close, though the other setbacks are kept
    provision: NR 151.075(13)(c)
    facts: {distance_to_conduit: $distance, keeps_setbacks: yes, upslope_of_conduit: $upslope,
            distance_upslope_of_conduit: unknown, distance_downslope_of_conduit: unknown}
    verdict: violation
    violations: [NR 151.075(13)(c)]
    table:
      - [distance, upslope]
      - [200 ft, yes]
      - [80 ft, unknown]
