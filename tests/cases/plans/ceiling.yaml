# ATCP 50.04(3)(f). Its exceptions were not all read, so the ceiling is a warning.
base:
  depth_to_bedrock: none
  depth_to_water_table: 25 ft
  soil_texture: silt loam
  slope: 2%
  keeps_setbacks: yes
  distance_to_closed_depression: none
  drains_to_closed_depression: no
  long_term_no_till: no
  established_crop: no
  date: 2026-05-04
  manure: liquid
  method: injected
  incorporation_depth: 4 in
  pre_tillage: yes
  rate: 6,000 gal/ac
  a2809_rate: 8,000 gal/ac
  days_to_planting: 30 days
  treated: no

cases:
  - name: A rate of $rate against $allowed raises no warning
    provision: ATCP 50.04(3)(f)
    facts: {rate: $rate, a2809_rate: $allowed}
    verdict: not_applicable
    warnings: []
    table:
      - [rate, allowed]
      - [7999, 8000]
      - [8000, 8000]
      - [40000, unknown]
      - [unknown, 8000]
      - [9000, 8000-10000]
  - name: A rate of $rate after $earlier against $allowed is warned of
    provision: ATCP 50.04(3)(f)
    facts: {rate: $rate, earlier_this_year: $earlier, a2809_rate: $allowed}
    verdict: not_applicable
    warnings: [ATCP 50.04(3)(f)]
    table:
      - [rate, earlier, allowed]
      - [8001, 0, 8000]
      - [4001, 4000, 8000]
      - [10001, 0, 8000-10000]
  - name: Treatment meets NR 151.075 and does not lift the ceiling
    provision: ATCP 50.04(3)(f)
    facts: {depth_to_bedrock: 30 in, rate: 9000, treated: yes, fecal_coliform: 1000}
    verdict: compliant
    warnings: [ATCP 50.04(3)(f)]
  - name: Solid manure on 5 to 20 ft has no rate under NR 151.075
    provision: ATCP 50.04(3)(f)
    facts: {depth_to_bedrock: 10 ft, manure: solid, method: surface, rate: 21 tons/ac, a2809_rate: 20 tons/ac}
    verdict: compliant
    warnings: [ATCP 50.04(3)(f)]
  - name: A violation of $cited says it already
    provision: ATCP 50.04(3)(f)
    facts: {depth_to_bedrock: $depth, rate: 9000}
    verdict: violation
    violations: [$cited]
    warnings: []
    table:
      - [depth, cited]
      - [30 in, NR 151.075(10)(b)3.]
      - [4 ft, NR 151.075(11)(b)3.]
      - [10 ft, NR 151.075(12)(a)3.]
  - name: A violation that is only possible does not
    provision: ATCP 50.04(3)(f)
    facts: {depth_to_bedrock: 30 in, rate: 9000, treated: unknown}
    verdict: undetermined
    warnings: [ATCP 50.04(3)(f)]
  - name: The ceiling holds when other rules are loaded
    provision: ATCP 50.04(3)(f)
    facts: {permitted_farm: yes, in_swqma: no, rate: 8001}
    verdict: compliant
    warnings: [ATCP 50.04(3)(f)]
  - name: Grazing is not an application
    provision: ATCP 50.04(3)(f)
    facts: {method: grazing, rate: 9000}
    verdict: not_applicable
    warnings: []
  - name: For solid manure too, a violation of $cited says it already
    provision: ATCP 50.04(3)(f)
    facts: {depth_to_bedrock: $depth, manure: solid, method: incorporated, incorporation_time: 2 h,
            rate: 11 tons/ac, a2809_rate: 10 tons/ac}
    verdict: violation
    violations: [$cited]
    warnings: []
    table:
      - [depth, cited]
      - [30 in, NR 151.075(10)(a)2.]
      - [4 ft, NR 151.075(11)(a)2.]
  # This is our choice, and not the text's: a ceiling is checked only once it is stated or worked out.
  - name: With no A2809 rate, a share of it warns of nothing
    provision: ATCP 50.04(3)(f)
    facts: {a2809_rate: unknown, a2809_share_used: 1}
    verdict: not_applicable
    warnings: []
