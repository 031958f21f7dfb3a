# Who and what NR 151.075 reaches (sub. (1)), and the outright bans of subs. (3) and (9).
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
  # Silurian bedrock is dolomite at 20 ft or less.
  - name: Pre-tilled ground with prompt, shallow incorporation at a modest rate complies
    provision: NR 151.075(1)
    facts: {}
    verdict: compliant
    possible_violations: []
    questions: []
    cautions: []
    turns_on: []
  - name: Rock just under 20 ft is covered
    provision: NR 151.015(17)
    facts: {depth_to_bedrock: 239 in, method: surface}
    verdict: violation
    violations: [NR 151.075(12)(a)2.]
  - name: Rock at exactly 20 ft is covered
    provision: NR 151.015(17)
    facts: {depth_to_bedrock: 20 ft, method: surface}
    verdict: violation
    violations: [NR 151.075(12)(a)2.]
    turns_on: []
  - name: Good practice at exactly 20 ft is compliant, not out of scope
    provision: NR 151.015(17)
    facts: {depth_to_bedrock: 20 ft}
    verdict: compliant
  - name: Rock just over 20 ft is not covered
    provision: NR 151.015(17)
    facts: {depth_to_bedrock: 241 in, method: surface}
    verdict: not_applicable
  - name: A depth is not rounded down to 20 ft
    provision: NR 151.015(17)
    facts: {depth_to_bedrock: 20.001 ft, method: surface}
    verdict: not_applicable
  - name: Land with no Silurian rock is not covered
    provision: NR 151.015(17)
    facts: {depth_to_bedrock: none, method: surface}
    verdict: not_applicable
  - name: Solid manure over deep rock is not covered
    provision: NR 151.015(17)
    facts: {depth_to_bedrock: 21 ft, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: surface}
    verdict: not_applicable
  - name: The water table ban does not reach land over deep rock
    provision: NR 151.075(1)
    facts: {depth_to_bedrock: 21 ft, depth_to_water_table: 12 in}
    verdict: not_applicable
  - name: The community well setback does not reach land over deep rock
    provision: NR 151.075(1)
    facts: {depth_to_bedrock: 21 ft, distance_to_community_well: 500 ft}
    verdict: not_applicable
  - name: The private well setback does not reach land over deep rock
    provision: NR 151.075(1)
    facts: {depth_to_bedrock: 21 ft, distance_to_private_well: 200 ft, upslope_of_well: yes}
    verdict: not_applicable
  - name: The conduit setback does not reach land over deep rock
    provision: NR 151.075(1)
    facts: {depth_to_bedrock: 21 ft, distance_upslope_of_conduit: 50 ft, distance_downslope_of_conduit: 50 ft}
    verdict: not_applicable
  - name: The flow channel setback does not reach land over deep rock
    provision: NR 151.075(1)
    facts: {depth_to_bedrock: 21 ft, distance_to_flow_channel: 50 ft}
    verdict: not_applicable
  - name: The closed depression rule does not reach land over deep rock
    provision: NR 151.075(1)
    facts: {depth_to_bedrock: 21 ft, distance_to_closed_depression: 50 ft, method: surface}
    verdict: not_applicable
  - name: The slope rule does not reach land over deep rock
    provision: NR 151.075(1)
    facts: {depth_to_bedrock: 21 ft, slope: 8%, drains_to_closed_depression: yes, method: surface}
    verdict: not_applicable

  # Only mechanical application is covered.
  - name: Grazing is not mechanical application
    provision: NR 151.075(1)
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: grazing}
    verdict: not_applicable
  - name: Grazing is not barred on the thinnest soil
    provision: NR 151.075(1)
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: grazing, depth_to_bedrock: 6 in}
    verdict: not_applicable
  - name: Grazing is not barred by a high water table or a well
    provision: NR 151.075(1)
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: grazing, depth_to_water_table: 12 in,
            distance_to_private_well: 50 ft}
    verdict: not_applicable
  - name: Grazing is not barred by a closed depression or a slope
    provision: NR 151.075(1)
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: grazing,
            distance_to_closed_depression: 0 ft, slope: 9%, drains_to_closed_depression: yes}
    verdict: not_applicable

  # The section took effect on 2018-07-01.
  - name: The day before the effective date is not covered
    provision: NR 151.075(1)
    facts: {date: 2018-06-30, depth_to_bedrock: 12 in}
    verdict: not_applicable
  - name: The effective date itself is covered
    provision: NR 151.075(1)
    facts: {date: 2018-07-01, depth_to_bedrock: 12 in}
    verdict: violation
    violations: [NR 151.075(9)]
  - name: The day after the effective date is covered
    provision: NR 151.075(1)
    facts: {date: 2018-07-02, depth_to_bedrock: 12 in}
    verdict: violation
    violations: [NR 151.075(9)]
  - name: Good practice on the effective date is compliant
    provision: NR 151.075(1)
    facts: {date: 2018-07-01}
    verdict: compliant
  - name: A later month of an earlier year is not covered
    provision: NR 151.075(1)
    facts: {date: 2017-10-15, method: surface, distance_to_private_well: 200 ft, depth_to_water_table: 12 in}
    verdict: not_applicable
  - name: An earlier month of a later year is covered
    provision: NR 151.075(1)
    facts: {date: 2019-05-01, method: surface}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]

  # Sub. (3): a water table at 24 in or less.
  - name: A water table at the surface bars application
    provision: NR 151.075(3)
    facts: {depth_to_water_table: 0 in}
    verdict: violation
    violations: [NR 151.075(3)]
  - name: A water table at 23 in bars application
    provision: NR 151.075(3)
    facts: {depth_to_water_table: 23 in}
    verdict: violation
    violations: [NR 151.075(3)]
  - name: A water table at exactly 24 in bars application
    provision: NR 151.075(3)
    facts: {depth_to_water_table: 24 in}
    verdict: violation
    violations: [NR 151.075(3)]
    turns_on: []
  - name: A water table at 60.96 cm is at exactly 24 in
    provision: NR 151.075(3)
    facts: {depth_to_water_table: 60.96 cm}
    verdict: violation
    violations: [NR 151.075(3)]
  - name: A water table just below 24 in does not bar application
    provision: NR 151.075(3)
    facts: {depth_to_water_table: 24.1 in}
    verdict: compliant
  - name: A water table at 25 in does not bar application
    provision: NR 151.075(3)
    facts: {depth_to_water_table: 25 in}
    verdict: compliant
  - name: No water table is no bar
    provision: NR 151.075(3)
    facts: {depth_to_water_table: none}
    verdict: compliant
  - name: The water table ban covers solid manure
    provision: NR 151.075(3)
    facts: {depth_to_water_table: 20 in, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac}
    verdict: violation
    violations: [NR 151.075(3)]
  - name: The water table ban holds on 3 to 5 ft of soil
    provision: NR 151.075(3)
    facts: {depth_to_water_table: 20 in, depth_to_bedrock: 4 ft}
    verdict: violation
    violations: [NR 151.075(3)]
  - name: The water table ban holds on 20 ft of soil, even for solids
    provision: NR 151.075(3)
    facts: {depth_to_water_table: 20 in, depth_to_bedrock: 20 ft, manure: solid, rate: 10 tons/ac,
            a2809_rate: 30 tons/ac}
    verdict: violation
    violations: [NR 151.075(3)]
  - name: No-till, a crop, injection and treatment do not lift the water table ban
    provision: NR 151.075(3)
    facts: {depth_to_water_table: 20 in, long_term_no_till: yes, established_crop: yes, method: injected, treated: yes,
            fecal_coliform: "1,000"}
    verdict: violation
    violations: [NR 151.075(3)]

  # Sub. (9): less than 2 ft to rock.
  - name: Bare rock is barred
    provision: NR 151.075(9)
    facts: {depth_to_bedrock: 0 in}
    verdict: violation
    violations: [NR 151.075(9)]
  - name: Rock at 23 in is barred
    provision: NR 151.075(9)
    facts: {depth_to_bedrock: 23 in}
    verdict: violation
    violations: [NR 151.075(9)]
  - name: A depth is not rounded up to 2 ft
    provision: NR 151.075(9)
    facts: {depth_to_bedrock: 1.996 ft}
    verdict: violation
    violations: [NR 151.075(9)]
  - name: Rock at exactly 2 ft is not barred
    provision: NR 151.075(9)
    facts: {depth_to_bedrock: 2 ft}
    verdict: compliant
    turns_on: []
  - name: Rock at 60.96 cm is at exactly 2 ft
    provision: NR 151.075(9)
    facts: {depth_to_bedrock: 60.96 cm}
    verdict: compliant
  - name: Rock at 25 in is not barred
    provision: NR 151.075(9)
    facts: {depth_to_bedrock: 25 in}
    verdict: compliant
  - name: The thin-soil ban covers solid manure
    provision: NR 151.075(9)
    facts: {depth_to_bedrock: 18 in, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac}
    verdict: violation
    violations: [NR 151.075(9)]
  - name: No-till, a crop, injection and treatment do not lift the thin-soil ban
    provision: NR 151.075(9)
    facts: {depth_to_bedrock: 18 in, long_term_no_till: yes, established_crop: yes, method: injected, treated: yes,
            fecal_coliform: "1,000"}
    verdict: violation
    violations: [NR 151.075(9)]
  - name: Under 2 ft the liquid rules of the deeper bands do not apply
    provision: NR 151.075(9)
    facts: {depth_to_bedrock: 23 in, method: surface, pre_tillage: no, rate: "30,000 gal/ac"}
    verdict: violation
    violations: [NR 151.075(9)]
  - name: Under 2 ft the solid rules of the deeper bands do not apply
    provision: NR 151.075(9)
    facts: {depth_to_bedrock: 23 in, manure: solid, rate: 40 tons/ac, a2809_rate: 30 tons/ac, method: surface}
    verdict: violation
    violations: [NR 151.075(9)]
  - name: At 24 in the water table bars application and the rock does not
    provision: NR 151.075(3)
    facts: {depth_to_bedrock: 24 in, depth_to_water_table: 24 in}
    verdict: violation
    violations: [NR 151.075(3)]
  - name: Thin soil and a high water table are separate violations
    provision: NR 151.075(9)
    facts: {depth_to_bedrock: 18 in, depth_to_water_table: 12 in}
    verdict: violation
    violations: [NR 151.075(3), NR 151.075(9)]
  - name: Dolomite cannot lie above the first rock
    provision: NR 151.015(17)
    facts: {depth_to_bedrock: 30 in, depth_to_any_bedrock: 31 in}
    refused: true
  - name: Dolomite may be the first rock
    provision: NR 151.015(17)
    facts: {depth_to_bedrock: 25 ft, depth_to_any_bedrock: 25 ft}
    verdict: not_applicable
