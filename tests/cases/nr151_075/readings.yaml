# Where the text bears two meanings. Each disputed case appears under both; the rest show
# what the other reading leaves alone.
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
  frozen_or_snow: no

cases:
  # band_edge: exactly 3 ft and exactly 5 ft lie in two bands.
  - name: Liquid 5 in deep on 3 ft of soil is a violation if both bands apply
    provision: NR 151.075(10)(b)2.
    facts: {depth_to_bedrock: 3 ft, incorporation_depth: 5 in}
    readings: {band_edge: both}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]
    turns_on: [band_edge]
  - name: Liquid 5 in deep on 3 ft of soil complies if only the deeper band applies
    provision: NR 151.075(10)(b)2.
    facts: {depth_to_bedrock: 3 ft, incorporation_depth: 5 in}
    readings: {band_edge: deeper}
    verdict: compliant
  - name: Solid manure 5 in deep on 3 ft of soil is a violation if both bands apply
    provision: NR 151.075(10)(a)1.
    facts: {depth_to_bedrock: 3 ft, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, incorporation_depth: 5 in}
    readings: {band_edge: both}
    verdict: violation
    violations: [NR 151.075(10)(a)1.]
    turns_on: [band_edge]
  - name: Solid manure 5 in deep on 3 ft of soil complies if only the deeper band applies
    provision: NR 151.075(10)(a)1.
    facts: {depth_to_bedrock: 3 ft, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, incorporation_depth: 5 in}
    readings: {band_edge: deeper}
    verdict: compliant
  - name: A second full week of liquid on 3 ft of soil is a violation if both bands apply
    provision: NR 151.075(10)(b)3.
    facts: {depth_to_bedrock: 3 ft, earlier_this_week: 0 gal/ac, earlier_this_year: "13,500 gal/ac"}
    readings: {band_edge: both}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    turns_on: [band_edge]
  - name: A second full week of liquid on 3 ft of soil complies if only the deeper band applies
    provision: NR 151.075(10)(b)3.
    facts: {depth_to_bedrock: 3 ft, earlier_this_week: 0 gal/ac, earlier_this_year: "13,500 gal/ac"}
    readings: {band_edge: deeper}
    verdict: compliant
  - name: Surface liquid on 3 ft of soil breaks two provisions if both bands apply
    provision: NR 151.075(11)(b)2.
    facts: {depth_to_bedrock: 3 ft, method: surface}
    readings: {band_edge: both}
    verdict: violation
    violations: [NR 151.075(10)(b)2., NR 151.075(11)(b)2.]
  - name: Surface liquid on 3 ft of soil breaks one provision if only the deeper band applies
    provision: NR 151.075(11)(b)2.
    facts: {depth_to_bedrock: 3 ft, method: surface}
    readings: {band_edge: deeper}
    verdict: violation
    violations: [NR 151.075(11)(b)2.]
  - name: Surface solid manure on 5 ft of soil is a violation if both bands apply
    provision: NR 151.075(11)(a)1.
    facts: {depth_to_bedrock: 5 ft, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: surface}
    readings: {band_edge: both}
    verdict: violation
    violations: [NR 151.075(11)(a)1.]
    turns_on: [band_edge]
  - name: Surface solid manure on 5 ft of soil complies if only the deeper band applies
    provision: NR 151.075(11)(a)1.
    facts: {depth_to_bedrock: 5 ft, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: surface}
    readings: {band_edge: deeper}
    verdict: compliant
  - name: Surface liquid at 8,000 gal/ac on a crop on 5 ft of soil is a violation if both bands apply
    provision: NR 151.075(11)(c)
    facts: {depth_to_bedrock: 5 ft, method: surface, established_crop: yes, rate: "8,000 gal/ac"}
    readings: {band_edge: both}
    verdict: violation
    violations: [NR 151.075(11)(c)]
    turns_on: [band_edge]
  - name: Surface liquid at 8,000 gal/ac on a crop on 5 ft of soil complies if only the deeper band applies
    provision: NR 151.075(11)(c)
    facts: {depth_to_bedrock: 5 ft, method: surface, established_crop: yes, rate: "8,000 gal/ac"}
    readings: {band_edge: deeper}
    verdict: compliant
  - name: Liquid at 15,000 gal/ac on 5 ft of soil is a violation if both bands apply
    provision: NR 151.075(11)(b)3.
    facts: {depth_to_bedrock: 5 ft, rate: "15,000 gal/ac"}
    readings: {band_edge: both}
    verdict: violation
    violations: [NR 151.075(11)(b)3.]
    turns_on: [band_edge]
  - name: Liquid at 15,000 gal/ac on 5 ft of soil complies if only the deeper band applies
    provision: NR 151.075(11)(b)3.
    facts: {depth_to_bedrock: 5 ft, rate: "15,000 gal/ac"}
    readings: {band_edge: deeper}
    verdict: compliant
  - name: Liquid without pre-tillage on 5 ft of soil breaks two provisions if both bands apply
    provision: NR 151.075(12)(a)1.
    facts: {depth_to_bedrock: 5 ft, pre_tillage: no}
    readings: {band_edge: both}
    verdict: violation
    violations: [NR 151.075(11)(b)1., NR 151.075(12)(a)1.]
  - name: Liquid without pre-tillage on 5 ft of soil breaks one provision if only the deeper band applies
    provision: NR 151.075(12)(a)1.
    facts: {depth_to_bedrock: 5 ft, pre_tillage: no}
    readings: {band_edge: deeper}
    verdict: violation
    violations: [NR 151.075(12)(a)1.]
  - name: Exactly 2 ft stays in sub. (10)
    provision: NR 151.075(10)
    facts: {depth_to_bedrock: 2 ft, method: surface}
    readings: {band_edge: deeper}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]
  - name: Just under 3 ft stays in sub. (10)
    provision: NR 151.075(10)
    facts: {depth_to_bedrock: 35.9 in, method: surface}
    readings: {band_edge: deeper}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]
  - name: Just under 5 ft stays in sub. (11)
    provision: NR 151.075(11)
    facts: {depth_to_bedrock: 59.9 in, method: surface}
    readings: {band_edge: deeper}
    verdict: violation
    violations: [NR 151.075(11)(b)2.]
  - name: Exactly 20 ft stays in sub. (12)
    provision: NR 151.075(12)
    facts: {depth_to_bedrock: 20 ft, method: surface}
    readings: {band_edge: deeper}
    verdict: violation
    violations: [NR 151.075(12)(a)2.]

  # setback_edge: whether the line itself is "within" the distance.
  - name: Manure exactly 1,000 ft from a community well is a violation if the line is inside
    provision: NR 151.075(13)(a)
    facts: {distance_to_community_well: 1000 ft}
    readings: {setback_edge: inside}
    verdict: violation
    violations: [NR 151.075(13)(a)]
    turns_on: [setback_edge]
  - name: Manure exactly 1,000 ft from a community well complies if the line is outside
    provision: NR 151.075(13)(a)
    facts: {distance_to_community_well: 1000 ft}
    readings: {setback_edge: outside}
    verdict: compliant
  - name: Manure just under 1,000 ft from a community well is too close either way
    provision: NR 151.075(13)(a)
    facts: {distance_to_community_well: 999.9 ft}
    readings: {setback_edge: outside}
    verdict: violation
    violations: [NR 151.075(13)(a)]
  - name: Manure exactly 250 ft from a private well is a violation if the line is inside
    provision: NR 151.075(13)(b)
    facts: {distance_to_private_well: 250 ft, upslope_of_well: no}
    readings: {setback_edge: inside}
    verdict: violation
    violations: [NR 151.075(13)(b)]
    turns_on: [setback_edge]
  - name: Manure exactly 250 ft from a private well complies if the line is outside
    provision: NR 151.075(13)(b)
    facts: {distance_to_private_well: 250 ft, upslope_of_well: no}
    readings: {setback_edge: outside}
    verdict: compliant
  - name: Manure just under 250 ft from a private well is too close either way
    provision: NR 151.075(13)(b)
    facts: {distance_to_private_well: 249.9 ft, upslope_of_well: no}
    readings: {setback_edge: outside}
    verdict: violation
    violations: [NR 151.075(13)(b)]
  - name: Manure exactly 300 ft upslope of a conduit is a violation if the line is inside
    provision: NR 151.075(13)(c)
    facts: {distance_upslope_of_conduit: 300 ft}
    readings: {setback_edge: inside}
    verdict: violation
    violations: [NR 151.075(13)(c)]
    turns_on: [setback_edge]
  - name: Manure exactly 300 ft upslope of a conduit complies if the line is outside
    provision: NR 151.075(13)(c)
    facts: {distance_upslope_of_conduit: 300 ft}
    readings: {setback_edge: outside}
    verdict: compliant
  - name: Manure just under 300 ft upslope of a conduit is too close either way
    provision: NR 151.075(13)(c)
    facts: {distance_upslope_of_conduit: 299.9 ft}
    readings: {setback_edge: outside}
    verdict: violation
    violations: [NR 151.075(13)(c)]
  - name: Manure exactly 100 ft downslope of a conduit is a violation if the line is inside
    provision: NR 151.075(13)(c)
    facts: {distance_downslope_of_conduit: 100 ft}
    readings: {setback_edge: inside}
    verdict: violation
    violations: [NR 151.075(13)(c)]
    turns_on: [setback_edge]
  - name: Manure exactly 100 ft downslope of a conduit complies if the line is outside
    provision: NR 151.075(13)(c)
    facts: {distance_downslope_of_conduit: 100 ft}
    readings: {setback_edge: outside}
    verdict: compliant
  - name: Manure just under 100 ft downslope of a conduit is too close either way
    provision: NR 151.075(13)(c)
    facts: {distance_downslope_of_conduit: 99.9 ft}
    readings: {setback_edge: outside}
    verdict: violation
    violations: [NR 151.075(13)(c)]
  - name: Manure exactly 300 ft upslope of a private well is a violation if the line is inside
    provision: NR 151.075(13)(c)
    facts: {distance_to_private_well: 300 ft, upslope_of_well: yes}
    readings: {setback_edge: inside}
    verdict: violation
    violations: [NR 151.075(13)(c)]
    turns_on: [setback_edge]
  - name: Manure exactly 300 ft upslope of a private well complies if the line is outside
    provision: NR 151.075(13)(c)
    facts: {distance_to_private_well: 300 ft, upslope_of_well: yes}
    readings: {setback_edge: outside}
    verdict: compliant
  - name: Manure just under 300 ft upslope of a private well is too close either way
    provision: NR 151.075(13)(c)
    facts: {distance_to_private_well: 299.9 ft, upslope_of_well: yes}
    readings: {setback_edge: outside}
    verdict: violation
    violations: [NR 151.075(13)(c)]
  - name: Manure exactly 100 ft from a flow channel is a violation if the line is inside
    provision: NR 151.075(13)(d)
    facts: {distance_to_flow_channel: 100 ft}
    readings: {setback_edge: inside}
    verdict: violation
    violations: [NR 151.075(13)(d)]
    turns_on: [setback_edge]
  - name: Manure exactly 100 ft from a flow channel complies if the line is outside
    provision: NR 151.075(13)(d)
    facts: {distance_to_flow_channel: 100 ft}
    readings: {setback_edge: outside}
    verdict: compliant
  - name: Manure just under 100 ft from a flow channel is too close either way
    provision: NR 151.075(13)(d)
    facts: {distance_to_flow_channel: 99.9 ft}
    readings: {setback_edge: outside}
    verdict: violation
    violations: [NR 151.075(13)(d)]
  - name: Manure exactly 100 ft from a closed depression before rain is a violation if the line is inside
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 100 ft, time_to_runoff: 2 h}
    readings: {setback_edge: inside}
    verdict: violation
    violations: [NR 151.075(14)]
    turns_on: [setback_edge]
  - name: Manure exactly 100 ft from a closed depression before rain complies if the line is outside
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 100 ft, time_to_runoff: 2 h}
    readings: {setback_edge: outside}
    verdict: compliant
  - name: Manure just under 100 ft from a closed depression before rain is too close either way
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 99.9 ft, time_to_runoff: 2 h}
    readings: {setback_edge: outside}
    verdict: violation
    violations: [NR 151.075(14)]

  # solid_exemption: only the liquid paragraphs cite par. (c).
  - name: Surface solid manure on no-till over 30 in of soil complies if the exemption covers solids
    provision: NR 151.075(10)(c)
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: surface, long_term_no_till: yes}
    readings: {solid_exemption: applies}
    verdict: compliant
    turns_on: [solid_exemption]
  - name: Surface solid manure on no-till over 30 in of soil is a violation if the exemption is for liquid only
    provision: NR 151.075(10)(c)
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: surface, long_term_no_till: yes}
    readings: {solid_exemption: liquid_only}
    verdict: violation
    violations: [NR 151.075(10)(a)1.]
  - name: Surface solid manure on a crop over 30 in of soil complies if the exemption covers solids
    provision: NR 151.075(10)(c)
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: surface, established_crop: yes}
    readings: {solid_exemption: applies}
    verdict: compliant
    turns_on: [solid_exemption]
  - name: Surface solid manure on a crop over 30 in of soil is a violation if the exemption is for liquid only
    provision: NR 151.075(10)(c)
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: surface, established_crop: yes}
    readings: {solid_exemption: liquid_only}
    verdict: violation
    violations: [NR 151.075(10)(a)1.]
  - name: Late incorporation of solids on no-till over 30 in of soil complies if the exemption covers solids
    provision: NR 151.075(10)(c)
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, incorporation_time: 73 h, long_term_no_till: yes}
    readings: {solid_exemption: applies}
    verdict: compliant
    turns_on: [solid_exemption]
  - name: Late incorporation of solids on no-till over 30 in of soil is a violation if the exemption is for liquid only
    provision: NR 151.075(10)(c)
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, incorporation_time: 73 h, long_term_no_till: yes}
    readings: {solid_exemption: liquid_only}
    verdict: violation
    violations: [NR 151.075(10)(a)1.]
  - name: Liquid keeps its exemption on 30 in of soil
    provision: NR 151.075(10)(c)
    facts: {method: surface, pre_tillage: no, long_term_no_till: yes}
    readings: {solid_exemption: liquid_only}
    verdict: compliant
  - name: Surface solid manure on no-till over 4 ft of soil complies if the exemption covers solids
    provision: NR 151.075(11)(c)
    facts: {depth_to_bedrock: 4 ft, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: surface,
            long_term_no_till: yes}
    readings: {solid_exemption: applies}
    verdict: compliant
    turns_on: [solid_exemption]
  - name: Surface solid manure on no-till over 4 ft of soil is a violation if the exemption is for liquid only
    provision: NR 151.075(11)(c)
    facts: {depth_to_bedrock: 4 ft, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: surface,
            long_term_no_till: yes}
    readings: {solid_exemption: liquid_only}
    verdict: violation
    violations: [NR 151.075(11)(a)1.]
  - name: Surface solid manure on a crop over 4 ft of soil complies if the exemption covers solids
    provision: NR 151.075(11)(c)
    facts: {depth_to_bedrock: 4 ft, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: surface,
            established_crop: yes}
    readings: {solid_exemption: applies}
    verdict: compliant
    turns_on: [solid_exemption]
  - name: Surface solid manure on a crop over 4 ft of soil is a violation if the exemption is for liquid only
    provision: NR 151.075(11)(c)
    facts: {depth_to_bedrock: 4 ft, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: surface,
            established_crop: yes}
    readings: {solid_exemption: liquid_only}
    verdict: violation
    violations: [NR 151.075(11)(a)1.]
  - name: Late incorporation of solids on no-till over 4 ft of soil complies if the exemption covers solids
    provision: NR 151.075(11)(c)
    facts: {depth_to_bedrock: 4 ft, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, incorporation_time: 73 h,
            long_term_no_till: yes}
    readings: {solid_exemption: applies}
    verdict: compliant
    turns_on: [solid_exemption]
  - name: Late incorporation of solids on no-till over 4 ft of soil is a violation if the exemption is for liquid only
    provision: NR 151.075(11)(c)
    facts: {depth_to_bedrock: 4 ft, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, incorporation_time: 73 h,
            long_term_no_till: yes}
    readings: {solid_exemption: liquid_only}
    verdict: violation
    violations: [NR 151.075(11)(a)1.]
  - name: Liquid keeps its exemption on 4 ft of soil
    provision: NR 151.075(11)(c)
    facts: {depth_to_bedrock: 4 ft, method: surface, pre_tillage: no, long_term_no_till: yes}
    readings: {solid_exemption: liquid_only}
    verdict: compliant
  - name: Solids keep the exemptions of subs. (14) and (15)
    provision: NR 151.075(14)
    facts: {depth_to_bedrock: 10 ft, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: surface,
            established_crop: yes, distance_to_closed_depression: 50 ft, drains_to_closed_depression: yes, slope: 8%}
    readings: {solid_exemption: liquid_only}
    verdict: compliant

  # exempt_depth: whether the exemption also lifts the 4 in and 6 in limits.
  - name: Liquid injected 8 in into no-till over 30 in of soil is a violation if the depth limit stays
    provision: NR 151.075(10)(b)2.
    facts: {method: injected, incorporation_depth: 8 in, long_term_no_till: yes}
    readings: {exempt_depth: capped}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]
    turns_on: [exempt_depth]
  - name: Liquid injected 8 in into no-till over 30 in of soil complies if the depth limit is lifted
    provision: NR 151.075(10)(b)2.
    facts: {method: injected, incorporation_depth: 8 in, long_term_no_till: yes}
    readings: {exempt_depth: free}
    verdict: compliant
  - name: Liquid worked 8 in into a crop over 30 in of soil is a violation if the depth limit stays
    provision: NR 151.075(10)(b)2.
    facts: {incorporation_depth: 8 in, established_crop: yes}
    readings: {exempt_depth: capped}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]
    turns_on: [exempt_depth]
  - name: Liquid worked 8 in into a crop over 30 in of soil complies if the depth limit is lifted
    provision: NR 151.075(10)(b)2.
    facts: {incorporation_depth: 8 in, established_crop: yes}
    readings: {exempt_depth: free}
    verdict: compliant
  - name: Liquid on tilled land over 30 in of soil keeps its depth limit
    provision: NR 151.075(10)(b)2.
    facts: {incorporation_depth: 8 in}
    readings: {exempt_depth: free}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]
  - name: Liquid injected 8 in into no-till over 4 ft of soil is a violation if the depth limit stays
    provision: NR 151.075(11)(b)2.
    facts: {depth_to_bedrock: 4 ft, method: injected, incorporation_depth: 8 in, long_term_no_till: yes}
    readings: {exempt_depth: capped}
    verdict: violation
    violations: [NR 151.075(11)(b)2.]
    turns_on: [exempt_depth]
  - name: Liquid injected 8 in into no-till over 4 ft of soil complies if the depth limit is lifted
    provision: NR 151.075(11)(b)2.
    facts: {depth_to_bedrock: 4 ft, method: injected, incorporation_depth: 8 in, long_term_no_till: yes}
    readings: {exempt_depth: free}
    verdict: compliant
  - name: Liquid worked 8 in into a crop over 4 ft of soil is a violation if the depth limit stays
    provision: NR 151.075(11)(b)2.
    facts: {depth_to_bedrock: 4 ft, incorporation_depth: 8 in, established_crop: yes}
    readings: {exempt_depth: capped}
    verdict: violation
    violations: [NR 151.075(11)(b)2.]
    turns_on: [exempt_depth]
  - name: Liquid worked 8 in into a crop over 4 ft of soil complies if the depth limit is lifted
    provision: NR 151.075(11)(b)2.
    facts: {depth_to_bedrock: 4 ft, incorporation_depth: 8 in, established_crop: yes}
    readings: {exempt_depth: free}
    verdict: compliant
  - name: Liquid on tilled land over 4 ft of soil keeps its depth limit
    provision: NR 151.075(11)(b)2.
    facts: {depth_to_bedrock: 4 ft, incorporation_depth: 8 in}
    readings: {exempt_depth: free}
    verdict: violation
    violations: [NR 151.075(11)(b)2.]
  - name: Liquid injected 8 in into no-till over 10 ft of soil is a violation if the depth limit stays
    provision: NR 151.075(12)(a)2.
    facts: {depth_to_bedrock: 10 ft, method: injected, incorporation_depth: 8 in, long_term_no_till: yes}
    readings: {exempt_depth: capped}
    verdict: violation
    violations: [NR 151.075(12)(a)2.]
    turns_on: [exempt_depth]
  - name: Liquid injected 8 in into no-till over 10 ft of soil complies if the depth limit is lifted
    provision: NR 151.075(12)(a)2.
    facts: {depth_to_bedrock: 10 ft, method: injected, incorporation_depth: 8 in, long_term_no_till: yes}
    readings: {exempt_depth: free}
    verdict: compliant
  - name: Liquid worked 8 in into a crop over 10 ft of soil is a violation if the depth limit stays
    provision: NR 151.075(12)(a)2.
    facts: {depth_to_bedrock: 10 ft, incorporation_depth: 8 in, established_crop: yes}
    readings: {exempt_depth: capped}
    verdict: violation
    violations: [NR 151.075(12)(a)2.]
    turns_on: [exempt_depth]
  - name: Liquid worked 8 in into a crop over 10 ft of soil complies if the depth limit is lifted
    provision: NR 151.075(12)(a)2.
    facts: {depth_to_bedrock: 10 ft, incorporation_depth: 8 in, established_crop: yes}
    readings: {exempt_depth: free}
    verdict: compliant
  - name: Liquid on tilled land over 10 ft of soil keeps its depth limit
    provision: NR 151.075(12)(a)2.
    facts: {depth_to_bedrock: 10 ft, incorporation_depth: 8 in}
    readings: {exempt_depth: free}
    verdict: violation
    violations: [NR 151.075(12)(a)2.]
  - name: Solid manure worked 8 in into a crop over 30 in of soil is a violation if the depth limit stays
    provision: NR 151.075(10)(a)1.
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, incorporation_depth: 8 in, established_crop: yes}
    readings: {exempt_depth: capped}
    verdict: violation
    violations: [NR 151.075(10)(a)1.]
    turns_on: [exempt_depth]
  - name: Solid manure worked 8 in into a crop over 30 in of soil complies if the depth limit is lifted
    provision: NR 151.075(10)(a)1.
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, incorporation_depth: 8 in, established_crop: yes}
    readings: {exempt_depth: free}
    verdict: compliant
  - name: Solids on tilled land over 30 in of soil keep their depth limit
    provision: NR 151.075(10)(a)1.
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, incorporation_depth: 8 in}
    readings: {exempt_depth: free}
    verdict: violation
    violations: [NR 151.075(10)(a)1.]
  - name: Solids with no exemption over 30 in of soil have no depth limit lifted
    provision: NR 151.075(10)(a)1.
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, incorporation_depth: 8 in, established_crop: yes}
    readings: {exempt_depth: free, solid_exemption: liquid_only}
    verdict: violation
    violations: [NR 151.075(10)(a)1.]
  - name: Solid manure worked 8 in into a crop over 4 ft of soil is a violation if the depth limit stays
    provision: NR 151.075(11)(a)1.
    facts: {depth_to_bedrock: 4 ft, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, incorporation_depth: 8 in,
            established_crop: yes}
    readings: {exempt_depth: capped}
    verdict: violation
    violations: [NR 151.075(11)(a)1.]
    turns_on: [exempt_depth]
  - name: Solid manure worked 8 in into a crop over 4 ft of soil complies if the depth limit is lifted
    provision: NR 151.075(11)(a)1.
    facts: {depth_to_bedrock: 4 ft, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, incorporation_depth: 8 in,
            established_crop: yes}
    readings: {exempt_depth: free}
    verdict: compliant
  - name: Solids on tilled land over 4 ft of soil keep their depth limit
    provision: NR 151.075(11)(a)1.
    facts: {depth_to_bedrock: 4 ft, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, incorporation_depth: 8 in}
    readings: {exempt_depth: free}
    verdict: violation
    violations: [NR 151.075(11)(a)1.]
  - name: Solids with no exemption over 4 ft of soil have no depth limit lifted
    provision: NR 151.075(11)(a)1.
    facts: {depth_to_bedrock: 4 ft, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, incorporation_depth: 8 in,
            established_crop: yes}
    readings: {exempt_depth: free, solid_exemption: liquid_only}
    verdict: violation
    violations: [NR 151.075(11)(a)1.]

  # surface_cap: whether liquid that is incorporated afterwards is a "surface application".
  - name: Incorporating 6,751 gal/ac on tilled land over 30 in of soil complies if the cap is for exempt surface use
    provision: NR 151.075(10)(c)
    facts: {rate: "6,751 gal/ac"}
    readings: {surface_cap: exempt_only}
    verdict: compliant
    turns_on: [surface_cap]
  - name: Incorporating 6,751 gal/ac on tilled land over 30 in of soil is a violation if the cap binds all that is not injected
    provision: NR 151.075(10)(c)
    facts: {rate: "6,751 gal/ac"}
    readings: {surface_cap: every_surface}
    verdict: violation
    violations: [NR 151.075(10)(c)]
  - name: Incorporating 6,751 gal/ac on no-till over 30 in of soil complies if the cap is for exempt surface use
    provision: NR 151.075(10)(c)
    facts: {rate: "6,751 gal/ac", long_term_no_till: yes}
    readings: {surface_cap: exempt_only}
    verdict: compliant
    turns_on: [surface_cap]
  - name: Incorporating 6,751 gal/ac on no-till over 30 in of soil is a violation if the cap binds all that is not injected
    provision: NR 151.075(10)(c)
    facts: {rate: "6,751 gal/ac", long_term_no_till: yes}
    readings: {surface_cap: every_surface}
    verdict: violation
    violations: [NR 151.075(10)(c)]
  - name: Leaving 6,751 gal/ac on tilled land over 30 in of soil breaks one provision if the cap is for exempt surface use
    provision: NR 151.075(10)(c)
    facts: {rate: "6,751 gal/ac", method: surface}
    readings: {surface_cap: exempt_only}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]
  - name: Leaving 6,751 gal/ac on tilled land over 30 in of soil breaks two provisions if the cap binds all that is not injected
    provision: NR 151.075(10)(c)
    facts: {rate: "6,751 gal/ac", method: surface}
    readings: {surface_cap: every_surface}
    verdict: violation
    violations: [NR 151.075(10)(b)2., NR 151.075(10)(c)]
  - name: Exactly 6,750 gal/ac over 30 in of soil is within the wider cap
    provision: NR 151.075(10)(c)
    facts: {rate: "6,750 gal/ac"}
    readings: {surface_cap: every_surface}
    verdict: compliant
  - name: Injection over 30 in of soil escapes the wider cap
    provision: NR 151.075(10)(c)
    facts: {rate: "6,751 gal/ac", method: injected}
    readings: {surface_cap: every_surface}
    verdict: compliant
  - name: Incorporating 6,751 gal/ac on tilled land over 4 ft of soil complies if the cap is for exempt surface use
    provision: NR 151.075(11)(c)
    facts: {depth_to_bedrock: 4 ft, rate: "6,751 gal/ac"}
    readings: {surface_cap: exempt_only}
    verdict: compliant
    turns_on: [surface_cap]
  - name: Incorporating 6,751 gal/ac on tilled land over 4 ft of soil is a violation if the cap binds all that is not injected
    provision: NR 151.075(11)(c)
    facts: {depth_to_bedrock: 4 ft, rate: "6,751 gal/ac"}
    readings: {surface_cap: every_surface}
    verdict: violation
    violations: [NR 151.075(11)(c)]
  - name: Incorporating 6,751 gal/ac on no-till over 4 ft of soil complies if the cap is for exempt surface use
    provision: NR 151.075(11)(c)
    facts: {depth_to_bedrock: 4 ft, rate: "6,751 gal/ac", long_term_no_till: yes}
    readings: {surface_cap: exempt_only}
    verdict: compliant
    turns_on: [surface_cap]
  - name: Incorporating 6,751 gal/ac on no-till over 4 ft of soil is a violation if the cap binds all that is not injected
    provision: NR 151.075(11)(c)
    facts: {depth_to_bedrock: 4 ft, rate: "6,751 gal/ac", long_term_no_till: yes}
    readings: {surface_cap: every_surface}
    verdict: violation
    violations: [NR 151.075(11)(c)]
  - name: Leaving 6,751 gal/ac on tilled land over 4 ft of soil breaks one provision if the cap is for exempt surface use
    provision: NR 151.075(11)(c)
    facts: {depth_to_bedrock: 4 ft, rate: "6,751 gal/ac", method: surface}
    readings: {surface_cap: exempt_only}
    verdict: violation
    violations: [NR 151.075(11)(b)2.]
  - name: Leaving 6,751 gal/ac on tilled land over 4 ft of soil breaks two provisions if the cap binds all that is not injected
    provision: NR 151.075(11)(c)
    facts: {depth_to_bedrock: 4 ft, rate: "6,751 gal/ac", method: surface}
    readings: {surface_cap: every_surface}
    verdict: violation
    violations: [NR 151.075(11)(b)2., NR 151.075(11)(c)]
  - name: Exactly 6,750 gal/ac over 4 ft of soil is within the wider cap
    provision: NR 151.075(11)(c)
    facts: {depth_to_bedrock: 4 ft, rate: "6,750 gal/ac"}
    readings: {surface_cap: every_surface}
    verdict: compliant
  - name: Injection over 4 ft of soil escapes the wider cap
    provision: NR 151.075(11)(c)
    facts: {depth_to_bedrock: 4 ft, rate: "6,751 gal/ac", method: injected}
    readings: {surface_cap: every_surface}
    verdict: compliant
  - name: Incorporating 10,001 gal/ac on tilled land over 10 ft of soil complies if the cap is for exempt surface use
    provision: NR 151.075(12)(b)
    facts: {depth_to_bedrock: 10 ft, rate: "10,001 gal/ac"}
    readings: {surface_cap: exempt_only}
    verdict: compliant
    turns_on: [surface_cap]
  - name: Incorporating 10,001 gal/ac on tilled land over 10 ft of soil is a violation if the cap binds all that is not injected
    provision: NR 151.075(12)(b)
    facts: {depth_to_bedrock: 10 ft, rate: "10,001 gal/ac"}
    readings: {surface_cap: every_surface}
    verdict: violation
    violations: [NR 151.075(12)(b)]
  - name: Incorporating 10,001 gal/ac on no-till over 10 ft of soil complies if the cap is for exempt surface use
    provision: NR 151.075(12)(b)
    facts: {depth_to_bedrock: 10 ft, rate: "10,001 gal/ac", long_term_no_till: yes}
    readings: {surface_cap: exempt_only}
    verdict: compliant
    turns_on: [surface_cap]
  - name: Incorporating 10,001 gal/ac on no-till over 10 ft of soil is a violation if the cap binds all that is not injected
    provision: NR 151.075(12)(b)
    facts: {depth_to_bedrock: 10 ft, rate: "10,001 gal/ac", long_term_no_till: yes}
    readings: {surface_cap: every_surface}
    verdict: violation
    violations: [NR 151.075(12)(b)]
  - name: Leaving 10,001 gal/ac on tilled land over 10 ft of soil breaks one provision if the cap is for exempt surface use
    provision: NR 151.075(12)(b)
    facts: {depth_to_bedrock: 10 ft, rate: "10,001 gal/ac", method: surface}
    readings: {surface_cap: exempt_only}
    verdict: violation
    violations: [NR 151.075(12)(a)2.]
  - name: Leaving 10,001 gal/ac on tilled land over 10 ft of soil breaks two provisions if the cap binds all that is not injected
    provision: NR 151.075(12)(b)
    facts: {depth_to_bedrock: 10 ft, rate: "10,001 gal/ac", method: surface}
    readings: {surface_cap: every_surface}
    verdict: violation
    violations: [NR 151.075(12)(a)2., NR 151.075(12)(b)]
  - name: Exactly 10,000 gal/ac over 10 ft of soil is within the wider cap
    provision: NR 151.075(12)(b)
    facts: {depth_to_bedrock: 10 ft, rate: "10,000 gal/ac"}
    readings: {surface_cap: every_surface}
    verdict: compliant
  - name: Injection over 10 ft of soil escapes the wider cap
    provision: NR 151.075(12)(b)
    facts: {depth_to_bedrock: 10 ft, rate: "10,001 gal/ac", method: injected}
    readings: {surface_cap: every_surface}
    verdict: compliant

  # timing_option: whether "in compliance with UW A2809" also governs the crop.
  - name: Liquid over the A2809 rate on a crop over 30 in of soil is a violation if A2809 always binds
    provision: NR 151.075(10)(b)3.b.
    facts: {rate: "21,000 gal/ac", established_crop: yes}
    readings: {timing_option: a2809_always}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    turns_on: [timing_option]
  - name: Liquid over the A2809 rate on a crop over 30 in of soil complies if a crop alone suffices
    provision: NR 151.075(10)(b)3.b.
    facts: {rate: "21,000 gal/ac", established_crop: yes}
    readings: {timing_option: crop_alone}
    verdict: compliant
  - name: Liquid near planting over 30 in of soil keeps to A2809 either way
    provision: NR 151.075(10)(b)3.b.
    facts: {rate: "21,000 gal/ac", days_to_planting: 5 days}
    readings: {timing_option: crop_alone}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
  - name: Liquid over the A2809 rate on a crop over 4 ft of soil is a violation if A2809 always binds
    provision: NR 151.075(11)(b)3.b.
    facts: {depth_to_bedrock: 4 ft, rate: "21,000 gal/ac", established_crop: yes}
    readings: {timing_option: a2809_always}
    verdict: violation
    violations: [NR 151.075(11)(b)3.]
    turns_on: [timing_option]
  - name: Liquid over the A2809 rate on a crop over 4 ft of soil complies if a crop alone suffices
    provision: NR 151.075(11)(b)3.b.
    facts: {depth_to_bedrock: 4 ft, rate: "21,000 gal/ac", established_crop: yes}
    readings: {timing_option: crop_alone}
    verdict: compliant
  - name: Liquid near planting over 4 ft of soil keeps to A2809 either way
    provision: NR 151.075(11)(b)3.b.
    facts: {depth_to_bedrock: 4 ft, rate: "21,000 gal/ac", days_to_planting: 5 days}
    readings: {timing_option: crop_alone}
    verdict: violation
    violations: [NR 151.075(11)(b)3.]
  - name: Liquid over the A2809 rate on a crop over 10 ft of soil is a violation if A2809 always binds
    provision: NR 151.075(12)(a)3.b.
    facts: {depth_to_bedrock: 10 ft, rate: "21,000 gal/ac", established_crop: yes}
    readings: {timing_option: a2809_always}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
    turns_on: [timing_option]
  - name: Liquid over the A2809 rate on a crop over 10 ft of soil complies if a crop alone suffices
    provision: NR 151.075(12)(a)3.b.
    facts: {depth_to_bedrock: 10 ft, rate: "21,000 gal/ac", established_crop: yes}
    readings: {timing_option: crop_alone}
    verdict: compliant
  - name: Liquid near planting over 10 ft of soil keeps to A2809 either way
    provision: NR 151.075(12)(a)3.b.
    facts: {depth_to_bedrock: 10 ft, rate: "21,000 gal/ac", days_to_planting: 5 days}
    readings: {timing_option: crop_alone}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
  - name: Solid manure over the A2809 rate on a crop over 30 in of soil is a violation if A2809 always binds
    provision: NR 151.075(10)(a)2.b.
    facts: {manure: solid, rate: 31 tons/ac, a2809_rate: 30 tons/ac, established_crop: yes}
    readings: {timing_option: a2809_always}
    verdict: violation
    violations: [NR 151.075(10)(a)2.]
    turns_on: [timing_option]
  - name: Solid manure over the A2809 rate on a crop over 30 in of soil complies if a crop alone suffices
    provision: NR 151.075(10)(a)2.b.
    facts: {manure: solid, rate: 31 tons/ac, a2809_rate: 30 tons/ac, established_crop: yes}
    readings: {timing_option: crop_alone}
    verdict: compliant
  - name: Solid manure near planting over 30 in of soil keeps to A2809 either way
    provision: NR 151.075(10)(a)2.b.
    facts: {manure: solid, rate: 31 tons/ac, a2809_rate: 30 tons/ac, days_to_planting: 5 days}
    readings: {timing_option: crop_alone}
    verdict: violation
    violations: [NR 151.075(10)(a)2.]
  - name: Solid manure over the A2809 rate on a crop over 4 ft of soil is a violation if A2809 always binds
    provision: NR 151.075(11)(a)2.b.
    facts: {depth_to_bedrock: 4 ft, manure: solid, rate: 31 tons/ac, a2809_rate: 30 tons/ac, established_crop: yes}
    readings: {timing_option: a2809_always}
    verdict: violation
    violations: [NR 151.075(11)(a)2.]
    turns_on: [timing_option]
  - name: Solid manure over the A2809 rate on a crop over 4 ft of soil complies if a crop alone suffices
    provision: NR 151.075(11)(a)2.b.
    facts: {depth_to_bedrock: 4 ft, manure: solid, rate: 31 tons/ac, a2809_rate: 30 tons/ac, established_crop: yes}
    readings: {timing_option: crop_alone}
    verdict: compliant
  - name: Solid manure near planting over 4 ft of soil keeps to A2809 either way
    provision: NR 151.075(11)(a)2.b.
    facts: {depth_to_bedrock: 4 ft, manure: solid, rate: 31 tons/ac, a2809_rate: 30 tons/ac, days_to_planting: 5 days}
    readings: {timing_option: crop_alone}
    verdict: violation
    violations: [NR 151.075(11)(a)2.]
  - name: Planting within 10 days still lifts Table 1
    provision: NR 151.075(10)(b)3.b.
    facts: {rate: "15,000 gal/ac", days_to_planting: 10 days}
    readings: {timing_option: crop_alone}
    verdict: compliant
  - name: No-till alone is not a crop
    provision: NR 151.075(10)(b)3.b.
    facts: {rate: "21,000 gal/ac", long_term_no_till: yes}
    readings: {timing_option: crop_alone}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]

  # coliform_limit: (11)(a)2.c. alone lacks the words "less than".
  - name: Solid manure at a count of 500,000 on 4 ft of soil is a violation if the count must be lower
    provision: NR 151.075(11)(a)2.c.
    facts: {depth_to_bedrock: 4 ft, manure: solid, rate: 20 tons/ac, a2809_rate: 30 tons/ac, treated: yes,
            fecal_coliform: "500,000"}
    readings: {coliform_limit: less_than}
    verdict: violation
    violations: [NR 151.075(11)(a)2.]
    turns_on: [coliform_limit]
  - name: Solid manure at a count of 500,000 on 4 ft of soil complies if the count may equal the limit
    provision: NR 151.075(11)(a)2.c.
    facts: {depth_to_bedrock: 4 ft, manure: solid, rate: 20 tons/ac, a2809_rate: 30 tons/ac, treated: yes,
            fecal_coliform: "500,000"}
    readings: {coliform_limit: at_most}
    verdict: compliant
  - name: A count over 500,000 fails either way
    provision: NR 151.075(11)(a)2.c.
    facts: {depth_to_bedrock: 4 ft, manure: solid, rate: 20 tons/ac, a2809_rate: 30 tons/ac, treated: yes,
            fecal_coliform: "500,001"}
    readings: {coliform_limit: at_most}
    verdict: violation
    violations: [NR 151.075(11)(a)2.]
  - name: A count under 500,000 passes either way
    provision: NR 151.075(11)(a)2.c.
    facts: {depth_to_bedrock: 4 ft, manure: solid, rate: 20 tons/ac, a2809_rate: 30 tons/ac, treated: yes,
            fecal_coliform: "499,999"}
    readings: {coliform_limit: at_most}
    verdict: compliant
  - name: Untreated solids at 500,000 fail either way
    provision: NR 151.075(11)(a)2.c.
    facts: {depth_to_bedrock: 4 ft, manure: solid, rate: 20 tons/ac, a2809_rate: 30 tons/ac, fecal_coliform: "500,000"}
    readings: {coliform_limit: at_most}
    verdict: violation
    violations: [NR 151.075(11)(a)2.]
  - name: Solids on 30 in of soil must still be under 500,000
    provision: NR 151.075(10)(a)2.c.
    facts: {manure: solid, rate: 20 tons/ac, a2809_rate: 30 tons/ac, treated: yes, fecal_coliform: "500,000"}
    readings: {coliform_limit: at_most}
    verdict: violation
    violations: [NR 151.075(10)(a)2.]
  - name: Liquid on 30 in of soil must still be under 500,000
    provision: NR 151.075(10)(b)3.c.
    facts: {rate: "21,000 gal/ac", treated: yes, fecal_coliform: "500,000"}
    readings: {coliform_limit: at_most}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
  - name: Liquid on 4 ft of soil must still be under 500,000
    provision: NR 151.075(11)(b)3.c.
    facts: {depth_to_bedrock: 4 ft, rate: "21,000 gal/ac", treated: yes, fecal_coliform: "500,000"}
    readings: {coliform_limit: at_most}
    verdict: violation
    violations: [NR 151.075(11)(b)3.]
  - name: Liquid on 10 ft of soil must still be under 500,000
    provision: NR 151.075(12)(a)3.c.
    facts: {depth_to_bedrock: 10 ft, rate: "21,000 gal/ac", treated: yes, fecal_coliform: "500,000"}
    readings: {coliform_limit: at_most}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]

  # unlisted_texture: Table 1 names six of the twelve USDA classes.
  - name: Loamy sand given 13,500 gal/ac over 30 in of soil is a violation if it takes the lowest rate
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: loamy sand, rate: "13,500 gal/ac", a2809_rate: "40,000 gal/ac"}
    readings: {unlisted_texture: lowest}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    turns_on: [unlisted_texture]
  - name: Loamy sand given 13,500 gal/ac over 30 in of soil complies if it takes the highest rate
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: loamy sand, rate: "13,500 gal/ac", a2809_rate: "40,000 gal/ac"}
    readings: {unlisted_texture: highest}
    verdict: compliant
  - name: Loamy sand over 30 in of soil may not pass the highest rate
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: loamy sand, rate: "13,501 gal/ac", a2809_rate: "40,000 gal/ac"}
    readings: {unlisted_texture: highest}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
  - name: Sand over 30 in of soil keeps its own row
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: sand, rate: "6,751 gal/ac"}
    readings: {unlisted_texture: highest}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
  - name: Silty clay loam given 13,500 gal/ac over 4 ft of soil is a violation if it takes the lowest rate
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: silty clay loam, rate: "13,500 gal/ac", a2809_rate: "40,000 gal/ac"}
    readings: {unlisted_texture: lowest}
    verdict: violation
    violations: [NR 151.075(11)(b)3.]
    turns_on: [unlisted_texture]
  - name: Silty clay loam given 13,500 gal/ac over 4 ft of soil complies if it takes the highest rate
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: silty clay loam, rate: "13,500 gal/ac", a2809_rate: "40,000 gal/ac"}
    readings: {unlisted_texture: highest}
    verdict: compliant
  - name: Silty clay loam over 4 ft of soil may not pass the highest rate
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: silty clay loam, rate: "13,501 gal/ac", a2809_rate: "40,000 gal/ac"}
    readings: {unlisted_texture: highest}
    verdict: violation
    violations: [NR 151.075(11)(b)3.]
  - name: Sand over 4 ft of soil keeps its own row
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: sand, rate: "6,751 gal/ac"}
    readings: {unlisted_texture: highest}
    verdict: violation
    violations: [NR 151.075(11)(b)3.]
  - name: Silty clay given 27,000 gal/ac over 10 ft of soil is a violation if it takes the lowest rate
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: silty clay, rate: "27,000 gal/ac", a2809_rate: "40,000 gal/ac"}
    readings: {unlisted_texture: lowest}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
    turns_on: [unlisted_texture]
  - name: Silty clay given 27,000 gal/ac over 10 ft of soil complies if it takes the highest rate
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: silty clay, rate: "27,000 gal/ac", a2809_rate: "40,000 gal/ac"}
    readings: {unlisted_texture: highest}
    verdict: compliant
  - name: Silty clay over 10 ft of soil may not pass the highest rate
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: silty clay, rate: "27,001 gal/ac", a2809_rate: "40,000 gal/ac"}
    readings: {unlisted_texture: highest}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
  - name: Sand over 10 ft of soil keeps its own row
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: sand, rate: "13,501 gal/ac"}
    readings: {unlisted_texture: highest}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]

  # More than one reading.
  - name: Either of two readings would clear deep injection into a crop at 3 ft
    provision: NR 151.075(10)(b)2.
    facts: {depth_to_bedrock: 3 ft, method: injected, incorporation_depth: 5 in, established_crop: yes}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]
    turns_on: [band_edge, exempt_depth]
  - name: No single reading clears two disputed violations
    provision: NR 151.075(10)(b)2.
    facts: {depth_to_bedrock: 3 ft, incorporation_depth: 5 in, distance_to_private_well: 250 ft, upslope_of_well: no}
    verdict: violation
    violations: [NR 151.075(10)(b)2., NR 151.075(13)(b)]
    turns_on: []
  - name: Both readings together clear them
    provision: NR 151.075(10)(b)2.
    facts: {depth_to_bedrock: 3 ft, incorporation_depth: 5 in, distance_to_private_well: 250 ft, upslope_of_well: no}
    readings: {band_edge: deeper, setback_edge: outside}
    verdict: compliant
  - name: A violation on $texture names its own row of Table 1, and not the highest
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: $texture, rate: "13,501 gal/ac"}
    readings: {unlisted_texture: highest}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    says: ["limit of 6,750 gal/ac"]
    omits: ["limit of 13,500 gal/ac"]
    table: [[texture], [sand], [clay]]
  - name: A violation on silt loam names its own row of Table 1, and not the lowest
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: silt loam, rate: "13,501 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    says: ["limit of 13,500 gal/ac"]
    omits: ["6,750 gal/ac"]
