# On 28 in of silt loam the yield potential is medium, so corn after corn needs 125 lb N/acre.
# Dairy slurry holds 24 lb per 1,000 gal: 12 available if injected, and 9.6 in 1 to 72 h.
base:
  depth_to_bedrock: 28 in
  soil_texture: silt loam
  slope: 2%
  depth_to_water_table: 10 ft
  keeps_setbacks: yes
  distance_to_closed_depression: none
  long_term_no_till: no
  established_crop: no
  crop: corn
  previous_crop: corn
  manure_type: dairy slurry
  manure: liquid
  method: injected
  incorporation_depth: 4 in
  pre_tillage: yes
  days_to_planting: none
  treated: no
  rate: 10,417 gal/ac
cases:
  - name: Injected, just under 125 / 12
    provision: NR 151.075(10)(b)3.a.
    facts: {rate: "10,416 gal/ac"}
    verdict: compliant
  - name: Injected, just over
    provision: NR 151.075(10)(b)3.a.
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
  - name: Incorporated in under an hour counts as injected
    provision: NR 151.075(10)(b)3.a.
    facts: {method: incorporated, incorporation_time: 59 min}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
  - name: At one hour the allowance is 125 / 9.6
    provision: NR 151.075(10)(b)3.a.
    facts: {method: incorporated, incorporation_time: 1 h, rate: "13,020 gal/ac"}
    verdict: compliant
  - name: Just over 125 / 9.6
    provision: NR 151.075(10)(b)3.a.
    facts: {method: incorporated, incorporation_time: 1 h, rate: "13,021 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
  - name: A stated rate wins
    provision: NR 151.075(10)(b)3.a.
    facts: {a2809_rate: "11,000 gal/ac"}
    verdict: compliant
  - name: A depth across 30 in leaves the yield potential open
    provision: NR 151.075(10)(b)3.a.
    facts: {depth_to_bedrock: 26-34 in}
    verdict: undetermined
    questions: [depth_to_bedrock]
  - name: An unknown manure is asked for
    provision: NR 151.075(10)(b)3.a.
    facts: {manure_type: unknown}
    verdict: undetermined
    questions: [manure_type]
  - name: Over the allowance for every liquid manure
    provision: NR 151.075(10)(b)3.a.
    facts: {manure_type: unknown, nitrogen_need: 20 lb/ac}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
  - name: An unlisted previous crop is asked for
    provision: NR 151.075(10)(b)3.a.
    facts: {previous_crop: hemp, legume_credit: 0, rate: "10,000 gal/ac"}
    verdict: undetermined
    questions: [previous_crop]
  - name: An unlisted crop leaves the rate to be stated
    provision: NR 151.075(10)(b)3.a.
    facts: {crop: "Hemp (fibre)"}
    verdict: undetermined
    questions: [a2809_rate]
    says: [cannot be worked out]
  # With a crop, only the A2809 rate limits this manure. 18 lb of need is 1,500 gal at 12 lb,
  # 1,875 gal at 9.6 lb and 2,500 gal at 7.2 lb. Half of it may be used by solid manure already.
  - name: Slurry $method ($time) may reach $rate gal/ac with $used of the allowance used
    provision: NR 151.075(10)(b)3.b.
    facts: &small_need {established_crop: yes, nitrogen_need: 18, method: $method, incorporation_time: $time,
                        a2809_share_used: $used, rate: $rate gal/ac}
    verdict: compliant
    table:
      - [method, time, used, rate]
      - [injected, unknown, 0, 1500]
      - [injected, unknown, 0.5, 750]
      - [incorporated, 1 h, 0, 1875]
      - [incorporated, 72 h, 0.5, 937.5]
      - [incorporated, 72.05 h, 0, 2500]
      - [surface, unknown, 0.5, 1250]
  - name: Slurry $method ($time) may not reach $rate gal/ac with $used of the allowance used
    provision: NR 151.075(10)(b)3.b.
    facts: *small_need
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    table:
      - [method, time, used, rate]
      - [injected, unknown, 0, 1500.1]
      - [injected, unknown, 0.5, 750.1]
      - [incorporated, 1 h, 0, 1875.1]
      - [incorporated, 72 h, 0.5, 937.6]
      - [incorporated, 72.05 h, 0, 2500.1]
      - [surface, unknown, 0.5, 1250.1]
  - name: Dairy solids at 2.25 lb a ton may supply a need of 18 lb
    provision: NR 151.075(10)(a)2.b.
    facts: {established_crop: yes, nitrogen_need: 18, manure: solid, manure_type: dairy solid, method: surface, rate: 8 tons/ac}
    verdict: compliant
  - name: Dairy solids may not supply more
    provision: NR 151.075(10)(a)2.b.
    facts: {established_crop: yes, nitrogen_need: 18, manure: solid, manure_type: dairy solid, method: surface, rate: 8.01 tons/ac}
    verdict: violation
    violations: [NR 151.075(10)(a)2.]
  - name: A stated rate may be reached exactly, whatever the crop
    provision: NR 151.075(10)(b)3.a.
    facts: {a2809_rate: "10,417 gal/ac"}
    verdict: compliant
  - name: Dairy solids worked in after $time may supply a need of 189 lb in $rate tons
    provision: NR 151.075(10)(a)2.b.
    facts: {established_crop: yes, nitrogen_need: 189, manure: solid, manure_type: dairy solid,
            method: incorporated, incorporation_time: $time, rate: $rate tons/ac}
    verdict: compliant
    table:
      - [time, rate]
      - [30 min, 60]
      - [12 h, 70]
  - name: Dairy solids worked in after $time pass a need of 189 lb at $rate tons
    provision: NR 151.075(10)(a)2.b.
    facts: {established_crop: yes, nitrogen_need: 189, manure: solid, manure_type: dairy solid,
            method: incorporated, incorporation_time: $time, rate: $rate tons/ac}
    verdict: violation
    violations: [NR 151.075(10)(a)2.]
    table:
      - [time, rate]
      - [30 min, 60.1]
      - [12 h, 70.1]
  - name: Slurry left on the surface keeps its allowance, whatever time is stated
    provision: NR 151.075(10)(b)3.b.
    facts: {established_crop: yes, nitrogen_need: 18, method: surface, incorporation_time: 30 min, rate: 2500 gal/ac}
    verdict: compliant
  - name: 10,000 gal/ac at 12 lb per 1,000 gal supplies 120 lb
    provision: A2809 p. 76
    facts: {rate: "10,000 gal/ac"}
    verdict: compliant
    explains: ["= 120 lb/ac (A2809 p. 76)"]
  - name: 15 tons of dairy solid left on the surface supply 33.75 lb, as in the worked example
    provision: A2809 p. 76
    facts: {manure: solid, manure_type: dairy solid, method: surface, pre_tillage: no, long_term_no_till: yes, rate: 15 tons/ac}
    verdict: compliant
    explains: ["= 33.75 lb/ac (A2809 p. 76)"]
  - name: Taking 30 lb from a wheat rate of 0 leaves 0
    provision: A2809 p. 41
    facts: {crop: wheat, preplant_nitrate: 101, organic_matter: 11%}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    explains: ["spring wheat: 0 lb/ac"]
  # Table 9.1 gives each placement one column, so an answer holds no other column's allowance against it.
  - name: Manure that is $method after $time is held to its own column
    provision: A2809 Table 9.1
    facts: {method: $method, incorporation_time: $time, rate: "13,400 gal/ac", manure_nitrogen: 40, long_term_no_till: yes}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    says: [$own]
    omits: [$other, $third]
    table:
      - [method, time, own, other, third]
      - [injected, unknown, within an hour, in 1 to 72 h, not incorporated within 72 h]
      - [incorporated, 2 h, in 1 to 72 h, within an hour, not incorporated within 72 h]
  - name: Treated manure just over 125 / 12 is over the plan's ceiling
    provision: ATCP 50.04(3)(f)
    facts: {treated: yes, fecal_coliform: 1000}
    verdict: compliant
    warnings: [ATCP 50.04(3)(f)]
