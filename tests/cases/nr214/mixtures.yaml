# NR 214.17(1): industrial waste mixed into manure, on 30 in of soil that NR 151.075(10) allows.
base:
  depth_to_bedrock: 30 in
  depth_to_water_table: 6 ft
  soil_texture: silt loam
  slope: 2 %
  keeps_setbacks: yes
  distance_to_closed_depression: none
  manure: liquid
  method: injected
  incorporation_depth: 4 in
  pre_tillage: yes
  rate: 6,000 gal/ac
  a2809_rate: 30,000 gal/ac
  industrial_waste_share: 5 %
  site_approved: yes
  distance_to_dwelling: 700 ft
  distance_to_surface_water: 900 ft
  in_floodway: no
  in_floodplain: no
  chloride_this_year: 60 lb/ac

cases:
  - name: Plain manure is outside NR 214
    provision: NR 214.02(3)(b)
    facts: {industrial_waste_share: unknown, site_approved: no}
    verdict: compliant
    not_checked: [NR 214]
  - name: A share of nothing is plain manure
    provision: NR 214.02(3)(b)
    facts: {industrial_waste_share: 0 %}
    verdict: compliant
  - name: A small share is not exempt by itself
    provision: NR 214.17(1)
    facts: {industrial_waste_share: 0.1 %}
    verdict: violation
    violations: [NR 214.17(2)(h)]
    powers: [NR 214.17(1)]
    information: [NR 214.17(1)]
  - name: Exempted just under a tenth
    provision: NR 214.17(1)
    facts: {industrial_waste_share: 9.9 %, mixture_exemption: yes}
    verdict: compliant
    duties: [NR 214.17(1)]
    not_checked: [NR 214.17(5)]
  - name: Exempted at a tenth
    provision: NR 214.17(1)
    facts: {industrial_waste_share: 10 %, mixture_exemption: yes}
    verdict: violation
    violations: [NR 214.17(2)(h)]
  - name: Exempted just over a tenth
    provision: NR 214.17(1)
    facts: {industrial_waste_share: 10.1 %, mixture_exemption: yes}
    verdict: violation
    violations: [NR 214.17(2)(h)]
  - name: A share that may be a tenth
    provision: NR 214.17(1)
    facts: {industrial_waste_share: 5-15 %, mixture_exemption: yes}
    verdict: undetermined
    questions: [industrial_waste_share]
  - name: More than the whole
    provision: NR 214.17(1)
    facts: {industrial_waste_share: 101 %}
    refused: yes
  - name: The exemption is for liquid waste
    provision: NR 214.17(1)
    facts: {industrial_waste: solid, mixture_exemption: yes}
    verdict: violation
    violations: [NR 214.17(2)(h)]
  - name: The exemption is for liquid manure
    provision: NR 214.17(1)
    facts: {manure: solid, method: incorporated, incorporation_time: 12 h, rate: 10 tons/ac, a2809_rate: 30 tons/ac, mixture_exemption: yes}
    verdict: violation
    violations: [NR 214.17(2)(h)]
  - name: The exemption is for a harmless mixture
    provision: NR 214.17(1)
    facts: {mixture_harmless: no, mixture_exemption: yes}
    verdict: violation
    violations: [NR 214.17(2)(h)]
  - name: The exemption leaves the store's sealing
    provision: NR 214.17(1)
    facts: {mixture_store_sealed: no, mixture_exemption: yes}
    verdict: violation
    violations: [NR 214.17(1)]
  - name: The exemption leaves the permit
    provision: NR 214.02(2)
    facts: {discharge_permitted: no, mixture_exemption: yes}
    verdict: violation
    violations: [NR 214.02(2)]
  - name: The exemption leaves the prohibitions
    provision: NR 214.04(4)
    facts: {viable_pathogens: yes, crops_eaten_raw: yes, mixture_exemption: yes}
    verdict: violation
    violations: [NR 214.04(4)]
  - name: The exemption leaves NR 151
    provision: NR 151.075(9)
    facts: {depth_to_bedrock: 20 in, mixture_exemption: yes}
    verdict: violation
    violations: [NR 151.075(9)]
  - name: An exemption under NR 214.06 leaves NR 151
    provision: NR 151.075(9)
    facts: {depth_to_bedrock: 20 in, exemptions: [NR 214.17(2)(h), NR 151.075(9)]}
    verdict: violation
    violations: [NR 151.075(9)]
  - name: Both chapters are broken in one case
    provision: NR 214.17(2)(h)
    facts: {depth_to_bedrock: 20 in}
    verdict: violation
    violations: [NR 151.075(9), NR 214.17(2)(h)]
  - name: Rock that is not Silurian, just under the figure
    provision: NR 214.17(2)(h)
    facts: {depth_to_any_bedrock: 35.9 in, depth_to_bedrock: none}
    verdict: violation
    violations: [NR 214.17(2)(h)]
  - name: Rock that is not Silurian, at the figure
    provision: NR 214.17(2)(h)
    facts: {depth_to_any_bedrock: 36 in, depth_to_bedrock: none}
    verdict: compliant
  - name: Rock that is not Silurian, just over the figure
    provision: NR 214.17(2)(h)
    facts: {depth_to_any_bedrock: 36.1 in, depth_to_bedrock: none}
    verdict: compliant
  - name: Deep dolomite says nothing of other rock
    provision: NR 214.17(2)(h)
    facts: {depth_to_bedrock: 30 ft}
    verdict: undetermined
    questions: [depth_to_any_bedrock]
  - name: Water table, just under the figure
    provision: NR 214.17(2)(h)
    facts: {depth_to_water_table: 35.9 in, depth_to_bedrock: none, depth_to_any_bedrock: 10 ft}
    verdict: violation
    violations: [NR 214.17(2)(h)]
  - name: Water table, at the figure
    provision: NR 214.17(2)(h)
    facts: {depth_to_water_table: 36 in, depth_to_bedrock: none, depth_to_any_bedrock: 10 ft}
    verdict: compliant
  - name: Water table, just over the figure
    provision: NR 214.17(2)(h)
    facts: {depth_to_water_table: 36.1 in, depth_to_bedrock: none, depth_to_any_bedrock: 10 ft}
    verdict: compliant
  - name: Leave to use shallow soil
    provision: NR 214.17(2)(h)
    facts: {depth_to_any_bedrock: 30 in, shallow_soil_allowed: yes}
    verdict: compliant
  - name: A well at exactly the setback fails only NR 151
    provision: NR 151.075(13)(b)
    facts: {depth_to_bedrock: 10 ft, depth_to_any_bedrock: 10 ft, distance_to_private_well: 250 ft, upslope_of_well: no}
    verdict: violation
    violations: [NR 151.075(13)(b)]
  - name: Daily volume, just under the figure
    provision: NR 214.17(4)(d)5.
    facts: {rate: 13499 gal/ac, depth_to_bedrock: none, depth_to_any_bedrock: 10 ft, frozen_or_snow: no}
    verdict: compliant
  - name: Daily volume, at the figure
    provision: NR 214.17(4)(d)5.
    facts: {rate: 13500 gal/ac, depth_to_bedrock: none, depth_to_any_bedrock: 10 ft, frozen_or_snow: no}
    verdict: compliant
  - name: Daily volume, just over the figure
    provision: NR 214.17(4)(d)5.
    facts: {rate: 13501 gal/ac, depth_to_bedrock: none, depth_to_any_bedrock: 10 ft, frozen_or_snow: no}
    verdict: violation
    violations: [NR 214.17(4)(d)5.]
  - name: Daily volume of the waste alone, just under the figure
    provision: NR 214.17(4)(d)5.
    facts: {rate: 26999 gal/ac, depth_to_bedrock: none, depth_to_any_bedrock: 10 ft, frozen_or_snow: no, industrial_waste_share: 50 %}
    verdict: compliant
    readings: {mixture_volume: waste_only}
  - name: Daily volume of the waste alone, at the figure
    provision: NR 214.17(4)(d)5.
    facts: {rate: 27000 gal/ac, depth_to_bedrock: none, depth_to_any_bedrock: 10 ft, frozen_or_snow: no, industrial_waste_share: 50 %}
    verdict: compliant
    readings: {mixture_volume: waste_only}
  - name: Daily volume of the waste alone, just over the figure
    provision: NR 214.17(4)(d)5.
    facts: {rate: 27001 gal/ac, depth_to_bedrock: none, depth_to_any_bedrock: 10 ft, frozen_or_snow: no, industrial_waste_share: 50 %}
    verdict: violation
    readings: {mixture_volume: waste_only}
    violations: [NR 214.17(4)(d)5.]
  - name: Daily volume on frozen ground, just under the figure
    provision: NR 214.17(4)(d)5.
    facts: {rate: 6799 gal/ac, depth_to_bedrock: none, depth_to_any_bedrock: 10 ft, frozen_or_snow: yes}
    verdict: compliant
  - name: Daily volume on frozen ground, at the figure
    provision: NR 214.17(4)(d)5.
    facts: {rate: 6800 gal/ac, depth_to_bedrock: none, depth_to_any_bedrock: 10 ft, frozen_or_snow: yes}
    verdict: compliant
  - name: Daily volume on frozen ground, just over the figure
    provision: NR 214.17(4)(d)5.
    facts: {rate: 6801 gal/ac, depth_to_bedrock: none, depth_to_any_bedrock: 10 ft, frozen_or_snow: yes}
    verdict: violation
    violations: [NR 214.17(4)(d)5.]
  - name: Silence on frozen ground
    provision: NR 214.17(4)(d)5.
    facts: {depth_to_bedrock: none, depth_to_any_bedrock: 10 ft, rate: 6801 gal/ac}
    verdict: undetermined
    cautions: [NR 214.17(4)(d)5.]
  - name: The week's manure may be of the same day
    provision: NR 214.17(4)(d)5.
    facts: {depth_to_bedrock: none, depth_to_any_bedrock: 10 ft, earlier_this_week: 8000 gal/ac}
    verdict: undetermined
    cautions: [NR 214.17(4)(d)5.]
  - name: The week's manure was of another day
    provision: NR 214.17(4)(d)5.
    facts: {depth_to_bedrock: none, depth_to_any_bedrock: 10 ft, earlier_this_week: 8000 gal/ac, earlier_today: 0 gal/ac}
    verdict: compliant
  - name: Sludge falls under an unread section
    provision: NR 214.18
    facts: {depth_to_bedrock: none, depth_to_any_bedrock: 10 ft, industrial_waste: sludge}
    verdict: undetermined
    cautions: [NR 214]
  - name: With no share given, $fact still brings in the 36 in of NR 214
    provision: NR 214.17(1)
    facts: {industrial_waste_share: unknown, toxic_demonstration: yes, $fact: $value}
    verdict: violation
    violations: [NR 214.17(2)(h)]
    table:
      - [fact, value]
      - [industrial_waste, liquid]
      - [untested_whey, yes]
      - [toxic_substances, yes]
  - name: With no share given, hazardous waste is still barred
    provision: NR 214.04(2)
    facts: {industrial_waste_share: unknown, hazardous_waste: yes}
    verdict: violation
    violations: [NR 214.04(2), NR 214.17(2)(h)]
  - name: A share of none is plain manure, whatever else is said
    provision: NR 214.17(1)
    facts: {industrial_waste_share: 0 %, industrial_waste: liquid}
    verdict: compliant

  # What the report says beside its verdict.
  - name: A small share with no exemption is told that it needs one
    provision: NR 214.17(1)
    facts: {depth_to_bedrock: 12 ft, depth_to_any_bedrock: 12 ft}
    verdict: compliant
    says: [Seal the store, not exempt by itself, may lift subs., waste is a liquid, Groundwater begins, For a mixture]
    omits: [The exemption holds only, covers only liquid manure, which the exemption leaves]
  - name: An exempt mixture is told the terms
    provision: NR 214.17(1)
    facts: {depth_to_bedrock: 12 ft, depth_to_any_bedrock: 12 ft, mixture_exemption: yes}
    verdict: compliant
    says: [Seal the store, The exemption holds only, waste is a liquid, which the exemption leaves, For a mixture]
    omits: [not exempt by itself, may lift subs., covers only liquid manure, Groundwater begins]
  - name: Attested terms need no reminder
    provision: NR 214.17(1)
    facts: {depth_to_bedrock: 12 ft, depth_to_any_bedrock: 12 ft, mixture_exemption: yes, industrial_waste: liquid,
            mixture_harmless: yes, mixture_store_sealed: yes}
    verdict: compliant
    says: [which the exemption leaves, For a mixture]
    omits:
      - Seal the store
      - The exemption holds only
      - not exempt by itself
      - may lift subs.
      - covers only liquid manure
      - waste is a liquid
      - Groundwater begins
  - name: A large share is not offered the exemption
    provision: NR 214.17(1)
    facts: {depth_to_bedrock: 12 ft, depth_to_any_bedrock: 12 ft, industrial_waste_share: 20 %}
    verdict: compliant
    says: [waste is a liquid, Groundwater begins, For a mixture]
    omits:
      - Seal the store
      - The exemption holds only
      - not exempt by itself
      - may lift subs.
      - covers only liquid manure
      - which the exemption leaves
  - name: A large share is told that its exemption does not cover it
    provision: NR 214.17(1)
    facts: {depth_to_bedrock: 12 ft, depth_to_any_bedrock: 12 ft, industrial_waste_share: 20 %, mixture_exemption: yes}
    verdict: compliant
    says: [covers only liquid manure, waste is a liquid, Groundwater begins, For a mixture]
    omits:
      - Seal the store
      - The exemption holds only
      - not exempt by itself
      - may lift subs.
      - which the exemption leaves
  - name: Plain manure hears nothing of mixtures
    provision: NR 214.17(1)
    facts: {depth_to_bedrock: 12 ft, depth_to_any_bedrock: 12 ft, industrial_waste_share: 0 %}
    verdict: compliant
    omits:
      - Seal the store
      - The exemption holds only
      - not exempt by itself
      - may lift subs.
      - covers only liquid manure
      - waste is a liquid
      - Groundwater begins
      - which the exemption leaves
      - For a mixture
  - name: With no share, $fact alone is said not to be checked
    provision: NR 214.17(1)
    facts: {industrial_waste_share: unknown, site_approved: $site, chloride_this_year: $chloride,
            mixture_exemption: $exempt}
    verdict: compliant
    says: [Give industrial_waste_share]
    table:
      - [fact, site, chloride, exempt]
      - [an approved site, yes, unknown, unknown]
      - [chloride, unknown, 60, unknown]
      - [an exemption, unknown, unknown, yes]
  - name: Plain manure is not asked for a share
    provision: NR 214.17(1)
    facts: {industrial_waste_share: unknown, site_approved: unknown, chloride_this_year: unknown}
    verdict: compliant
    omits: [Give industrial_waste_share]
  - name: A stated share is not asked for again
    provision: NR 214.17(1)
    facts: {industrial_waste_share: 0 %}
    verdict: compliant
    omits: [Give industrial_waste_share]
  - name: A mixture with sludge hears nothing of the landspreading rules
    provision: NR 214.18
    facts: {depth_to_bedrock: 12 ft, depth_to_any_bedrock: 12 ft, industrial_waste: sludge}
    verdict: undetermined
    omits: [Groundwater begins]
  - name: The duty to seal the store does not reach a large share
    provision: NR 214.17(1)
    facts: {depth_to_bedrock: 12 ft, depth_to_any_bedrock: 12 ft, industrial_waste_share: 20 %, mixture_store_sealed: no}
    verdict: compliant
  - name: A mixture in the floodplain must conform to NR 116
    provision: NR 214.17(2)(d)
    facts: {depth_to_bedrock: 12 ft, depth_to_any_bedrock: 12 ft, in_floodplain: yes,
            operated_when_flooded: no, conforms_to_floodplain_rules: no}
    verdict: violation
    violations: [NR 214.17(2)(d)]
  - name: Tons of solid manure are not counted as gallons
    provision: NR 214.17(4)(d)5.
    facts: {depth_to_bedrock: 12 ft, depth_to_any_bedrock: 12 ft, manure: solid, method: surface,
            rate: 14000 tons/ac, a2809_rate: 30 tons/ac}
    verdict: undetermined
    cautions: [NR 214.17(4)(d)5.]
  - name: Plain manure is not told that its exemptions are in writing
    provision: NR 214.06(3)
    facts: {industrial_waste_share: 0 %, exemptions: [NR 214.17(2)(h)]}
    verdict: compliant
    omits: [granted in writing]
  - name: Sludge is not held to the 36 in of the landspreading section
    provision: NR 214.18
    facts: {industrial_waste: sludge}
    verdict: undetermined
  - name: A day over the cap is a violation, with nothing more to ask
    provision: NR 214.17(4)(d)5.
    facts: {depth_to_bedrock: 12 ft, depth_to_any_bedrock: 12 ft, rate: 14000 gal/ac}
    verdict: violation
    violations: [NR 214.17(4)(d)5.]
    cautions: []
  - name: Outside the floodplain, NR 116 is not mentioned
    provision: NR 214.17(2)(d)
    facts: {depth_to_bedrock: 12 ft, depth_to_any_bedrock: 12 ft}
    verdict: compliant
    omits: [conform to NR 116]
  - name: Attested conformity with NR 116 needs no reminder
    provision: NR 214.17(2)(d)
    facts: {depth_to_bedrock: 12 ft, depth_to_any_bedrock: 12 ft, in_floodplain: yes,
            operated_when_flooded: no, conforms_to_floodplain_rules: yes}
    verdict: compliant
    omits: [conform to NR 116]
  - name: A mixture must be spread evenly
    provision: NR 214.17(3)
    facts: {depth_to_bedrock: 12 ft, depth_to_any_bedrock: 12 ft, spreads_evenly: no}
    verdict: violation
    violations: [NR 214.17(3)(a)]
  - name: The exemption lifts the rules on equipment
    provision: NR 214.17(3)
    facts: {depth_to_bedrock: 12 ft, depth_to_any_bedrock: 12 ft, spreads_evenly: no, mixture_exemption: yes}
    verdict: compliant
  - name: The exemption lifts the limits on the discharge
    provision: NR 214.17(4)
    facts: {depth_to_bedrock: 12 ft, depth_to_any_bedrock: 12 ft, mixture_exemption: yes, chloride_this_year: 400 lb/ac}
    verdict: compliant
  - name: The waste may be the whole of the mixture
    provision: NR 214.17(1)
    facts: {depth_to_bedrock: 12 ft, depth_to_any_bedrock: 12 ft, industrial_waste_share: 100 %}
    verdict: compliant
  - name: A week over the daily cap leaves the day to be stated
    provision: NR 214.17(4)(d)5.
    facts: {depth_to_bedrock: 12 ft, depth_to_any_bedrock: 12 ft, earlier_this_week: 8000 gal/ac}
    verdict: undetermined
    cautions: [NR 214.17(4)(d)5.]
  - name: Where the whole mixture counts, its share of waste is no reason
    provision: NR 214.17(4)(d)5.
    facts: {rate: 27001 gal/ac, depth_to_bedrock: none, depth_to_any_bedrock: 10 ft, frozen_or_snow: no, industrial_waste_share: 50 %}
    verdict: violation
    violations: [NR 214.17(4)(d)5.]
    says: ["27,001 gal/ac, over"]
    omits: ["13,500.5"]
