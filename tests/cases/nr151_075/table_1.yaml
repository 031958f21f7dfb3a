# Table 1 of sub. (10)(b)3., cell by cell. The timing and treatment options are not met, and the
# A2809 rate is set unusually high, so the table alone decides.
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
  method: injected
  incorporation_depth: 3 in
  pre_tillage: yes
  rate: 6,000 gal/ac
  a2809_rate: 60,000 gal/ac
  days_to_planting: 30 days
  treated: no
  time_to_runoff: none
  frozen_or_snow: no

cases:
  # 2 to 3 ft: gallons per acre per year.
  - name: Sand at 2 to 3 ft may take just under 6,750 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: sand, rate: "6,749 gal/ac"}
    verdict: compliant
  - name: Sand at 2 to 3 ft may take exactly 6,750 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: sand, rate: "6,750 gal/ac"}
    verdict: compliant
    turns_on: []
  - name: Sand at 2 to 3 ft may not take over 6,750 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: sand, rate: "6,751 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    turns_on: []
  - name: Sandy loam at 2 to 3 ft may take just under 13,500 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: sandy loam, rate: "13,499 gal/ac"}
    verdict: compliant
  - name: Sandy loam at 2 to 3 ft may take exactly 13,500 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: sandy loam, rate: "13,500 gal/ac"}
    verdict: compliant
    turns_on: []
  - name: Sandy loam at 2 to 3 ft may not take over 13,500 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: sandy loam, rate: "13,501 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    turns_on: []
  - name: Loam at 2 to 3 ft may take just under 13,500 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: loam, rate: "13,499 gal/ac"}
    verdict: compliant
  - name: Loam at 2 to 3 ft may take exactly 13,500 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: loam, rate: "13,500 gal/ac"}
    verdict: compliant
    turns_on: []
  - name: Loam at 2 to 3 ft may not take over 13,500 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: loam, rate: "13,501 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    turns_on: []
  - name: Silt loam at 2 to 3 ft may take just under 13,500 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {rate: "13,499 gal/ac"}
    verdict: compliant
  - name: Silt loam at 2 to 3 ft may take exactly 13,500 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {rate: "13,500 gal/ac"}
    verdict: compliant
    turns_on: []
  - name: Silt loam at 2 to 3 ft may not take over 13,500 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {rate: "13,501 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    turns_on: []
  - name: Clay loam at 2 to 3 ft may take just under 13,500 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: clay loam, rate: "13,499 gal/ac"}
    verdict: compliant
  - name: Clay loam at 2 to 3 ft may take exactly 13,500 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: clay loam, rate: "13,500 gal/ac"}
    verdict: compliant
    turns_on: []
  - name: Clay loam at 2 to 3 ft may not take over 13,500 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: clay loam, rate: "13,501 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    turns_on: []
  - name: Clay at 2 to 3 ft may take just under 6,750 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: clay, rate: "6,749 gal/ac"}
    verdict: compliant
  - name: Clay at 2 to 3 ft may take exactly 6,750 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: clay, rate: "6,750 gal/ac"}
    verdict: compliant
    turns_on: []
  - name: Clay at 2 to 3 ft may not take over 6,750 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: clay, rate: "6,751 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    turns_on: []

  # 2 to 3 ft: earlier applications.
  - name: At 2 to 3 ft the week's total may reach the limit
    provision: NR 151.075(10)(b)3.a.
    facts: {earlier_this_week: "7,500 gal/ac", earlier_this_year: "7,500 gal/ac"}
    verdict: compliant
  - name: At 2 to 3 ft the week's total may not pass the limit
    provision: NR 151.075(10)(b)3.a.
    facts: {earlier_this_week: "7,501 gal/ac", earlier_this_year: "7,501 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
  - name: At 2 to 3 ft earlier weeks may bring the year to the limit
    provision: NR 151.075(10)(b)3.a.
    facts: {earlier_this_week: 0 gal/ac, earlier_this_year: "7,500 gal/ac"}
    verdict: compliant
  - name: At 2 to 3 ft earlier weeks count against the limit
    provision: NR 151.075(10)(b)3.a.
    facts: {earlier_this_week: 0 gal/ac, earlier_this_year: "7,501 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
  - name: At 2 to 3 ft an unstated year includes the stated week
    provision: NR 151.075(10)(b)3.a.
    facts: {earlier_this_week: "7,501 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]

  # 2 to 3 ft: textures with no row take the lowest rate of the column.
  - name: Loamy sand at 2 to 3 ft may take exactly 6,750 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: loamy sand, rate: "6,750 gal/ac"}
    verdict: compliant
  - name: Loamy sand at 2 to 3 ft may not take over 6,750 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: loamy sand, rate: "6,751 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    turns_on: [unlisted_texture]
  - name: Silt at 2 to 3 ft may take exactly 6,750 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: silt, rate: "6,750 gal/ac"}
    verdict: compliant
  - name: Silt at 2 to 3 ft may not take over 6,750 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: silt, rate: "6,751 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    turns_on: [unlisted_texture]
  - name: Sandy clay loam at 2 to 3 ft may take exactly 6,750 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: sandy clay loam, rate: "6,750 gal/ac"}
    verdict: compliant
  - name: Sandy clay loam at 2 to 3 ft may not take over 6,750 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: sandy clay loam, rate: "6,751 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    turns_on: [unlisted_texture]
  - name: Silty clay loam at 2 to 3 ft may take exactly 6,750 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: silty clay loam, rate: "6,750 gal/ac"}
    verdict: compliant
  - name: Silty clay loam at 2 to 3 ft may not take over 6,750 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: silty clay loam, rate: "6,751 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    turns_on: [unlisted_texture]
  - name: Sandy clay at 2 to 3 ft may take exactly 6,750 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: sandy clay, rate: "6,750 gal/ac"}
    verdict: compliant
  - name: Sandy clay at 2 to 3 ft may not take over 6,750 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: sandy clay, rate: "6,751 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    turns_on: [unlisted_texture]
  - name: Silty clay at 2 to 3 ft may take exactly 6,750 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: silty clay, rate: "6,750 gal/ac"}
    verdict: compliant
  - name: Silty clay at 2 to 3 ft may not take over 6,750 gal/ac
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: silty clay, rate: "6,751 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    turns_on: [unlisted_texture]

  # 3 to 5 ft: gallons per acre per week.
  - name: Sand at 3 to 5 ft may take just under 6,750 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: sand, rate: "6,749 gal/ac"}
    verdict: compliant
  - name: Sand at 3 to 5 ft may take exactly 6,750 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: sand, rate: "6,750 gal/ac"}
    verdict: compliant
    turns_on: []
  - name: Sand at 3 to 5 ft may not take over 6,750 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: sand, rate: "6,751 gal/ac"}
    verdict: violation
    violations: [NR 151.075(11)(b)3.]
    turns_on: []
  - name: Sandy loam at 3 to 5 ft may take just under 13,500 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: sandy loam, rate: "13,499 gal/ac"}
    verdict: compliant
  - name: Sandy loam at 3 to 5 ft may take exactly 13,500 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: sandy loam, rate: "13,500 gal/ac"}
    verdict: compliant
    turns_on: []
  - name: Sandy loam at 3 to 5 ft may not take over 13,500 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: sandy loam, rate: "13,501 gal/ac"}
    verdict: violation
    violations: [NR 151.075(11)(b)3.]
    turns_on: []
  - name: Loam at 3 to 5 ft may take just under 13,500 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: loam, rate: "13,499 gal/ac"}
    verdict: compliant
  - name: Loam at 3 to 5 ft may take exactly 13,500 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: loam, rate: "13,500 gal/ac"}
    verdict: compliant
    turns_on: []
  - name: Loam at 3 to 5 ft may not take over 13,500 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: loam, rate: "13,501 gal/ac"}
    verdict: violation
    violations: [NR 151.075(11)(b)3.]
    turns_on: []
  - name: Silt loam at 3 to 5 ft may take just under 13,500 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, rate: "13,499 gal/ac"}
    verdict: compliant
  - name: Silt loam at 3 to 5 ft may take exactly 13,500 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, rate: "13,500 gal/ac"}
    verdict: compliant
    turns_on: []
  - name: Silt loam at 3 to 5 ft may not take over 13,500 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, rate: "13,501 gal/ac"}
    verdict: violation
    violations: [NR 151.075(11)(b)3.]
    turns_on: []
  - name: Clay loam at 3 to 5 ft may take just under 13,500 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: clay loam, rate: "13,499 gal/ac"}
    verdict: compliant
  - name: Clay loam at 3 to 5 ft may take exactly 13,500 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: clay loam, rate: "13,500 gal/ac"}
    verdict: compliant
    turns_on: []
  - name: Clay loam at 3 to 5 ft may not take over 13,500 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: clay loam, rate: "13,501 gal/ac"}
    verdict: violation
    violations: [NR 151.075(11)(b)3.]
    turns_on: []
  - name: Clay at 3 to 5 ft may take just under 6,750 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: clay, rate: "6,749 gal/ac"}
    verdict: compliant
  - name: Clay at 3 to 5 ft may take exactly 6,750 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: clay, rate: "6,750 gal/ac"}
    verdict: compliant
    turns_on: []
  - name: Clay at 3 to 5 ft may not take over 6,750 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: clay, rate: "6,751 gal/ac"}
    verdict: violation
    violations: [NR 151.075(11)(b)3.]
    turns_on: []

  # 3 to 5 ft: earlier applications.
  - name: At 3 to 5 ft the week's total may reach the limit
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, earlier_this_week: "7,500 gal/ac", earlier_this_year: "7,500 gal/ac"}
    verdict: compliant
  - name: At 3 to 5 ft the week's total may not pass the limit
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, earlier_this_week: "7,501 gal/ac", earlier_this_year: "7,501 gal/ac"}
    verdict: violation
    violations: [NR 151.075(11)(b)3.]
  - name: At 3 to 5 ft earlier weeks do not count against the limit
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, rate: "13,500 gal/ac", earlier_this_week: 0 gal/ac,
            earlier_this_year: "13,500 gal/ac"}
    verdict: compliant
  - name: At 3 to 5 ft earlier weeks still count against A2809
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, earlier_this_week: 0 gal/ac, earlier_this_year: "54,001 gal/ac"}
    verdict: violation
    violations: [NR 151.075(11)(b)3.]
  - name: At 3 to 5 ft an unstated week is taken as empty
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, earlier_this_year: "13,500 gal/ac"}
    verdict: compliant

  # 3 to 5 ft: textures with no row take the lowest rate of the column.
  - name: Loamy sand at 3 to 5 ft may take exactly 6,750 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: loamy sand, rate: "6,750 gal/ac"}
    verdict: compliant
  - name: Loamy sand at 3 to 5 ft may not take over 6,750 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: loamy sand, rate: "6,751 gal/ac"}
    verdict: violation
    violations: [NR 151.075(11)(b)3.]
    turns_on: [unlisted_texture]
  - name: Silt at 3 to 5 ft may take exactly 6,750 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: silt, rate: "6,750 gal/ac"}
    verdict: compliant
  - name: Silt at 3 to 5 ft may not take over 6,750 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: silt, rate: "6,751 gal/ac"}
    verdict: violation
    violations: [NR 151.075(11)(b)3.]
    turns_on: [unlisted_texture]
  - name: Sandy clay loam at 3 to 5 ft may take exactly 6,750 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: sandy clay loam, rate: "6,750 gal/ac"}
    verdict: compliant
  - name: Sandy clay loam at 3 to 5 ft may not take over 6,750 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: sandy clay loam, rate: "6,751 gal/ac"}
    verdict: violation
    violations: [NR 151.075(11)(b)3.]
    turns_on: [unlisted_texture]
  - name: Silty clay loam at 3 to 5 ft may take exactly 6,750 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: silty clay loam, rate: "6,750 gal/ac"}
    verdict: compliant
  - name: Silty clay loam at 3 to 5 ft may not take over 6,750 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: silty clay loam, rate: "6,751 gal/ac"}
    verdict: violation
    violations: [NR 151.075(11)(b)3.]
    turns_on: [unlisted_texture]
  - name: Sandy clay at 3 to 5 ft may take exactly 6,750 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: sandy clay, rate: "6,750 gal/ac"}
    verdict: compliant
  - name: Sandy clay at 3 to 5 ft may not take over 6,750 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: sandy clay, rate: "6,751 gal/ac"}
    verdict: violation
    violations: [NR 151.075(11)(b)3.]
    turns_on: [unlisted_texture]
  - name: Silty clay at 3 to 5 ft may take exactly 6,750 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: silty clay, rate: "6,750 gal/ac"}
    verdict: compliant
  - name: Silty clay at 3 to 5 ft may not take over 6,750 gal/ac
    provision: NR 151.075(11)(b)3.a.
    facts: {depth_to_bedrock: 4 ft, soil_texture: silty clay, rate: "6,751 gal/ac"}
    verdict: violation
    violations: [NR 151.075(11)(b)3.]
    turns_on: [unlisted_texture]

  # 5 to 20 ft: gallons per acre per week.
  - name: Sand at 5 to 20 ft may take just under 13,500 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: sand, rate: "13,499 gal/ac"}
    verdict: compliant
  - name: Sand at 5 to 20 ft may take exactly 13,500 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: sand, rate: "13,500 gal/ac"}
    verdict: compliant
    turns_on: []
  - name: Sand at 5 to 20 ft may not take over 13,500 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: sand, rate: "13,501 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
    turns_on: []
  - name: Sandy loam at 5 to 20 ft may take just under 27,000 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: sandy loam, rate: "26,999 gal/ac"}
    verdict: compliant
  - name: Sandy loam at 5 to 20 ft may take exactly 27,000 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: sandy loam, rate: "27,000 gal/ac"}
    verdict: compliant
    turns_on: []
  - name: Sandy loam at 5 to 20 ft may not take over 27,000 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: sandy loam, rate: "27,001 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
    turns_on: []
  - name: Loam at 5 to 20 ft may take just under 27,000 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: loam, rate: "26,999 gal/ac"}
    verdict: compliant
  - name: Loam at 5 to 20 ft may take exactly 27,000 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: loam, rate: "27,000 gal/ac"}
    verdict: compliant
    turns_on: []
  - name: Loam at 5 to 20 ft may not take over 27,000 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: loam, rate: "27,001 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
    turns_on: []
  - name: Silt loam at 5 to 20 ft may take just under 27,000 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, rate: "26,999 gal/ac"}
    verdict: compliant
  - name: Silt loam at 5 to 20 ft may take exactly 27,000 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, rate: "27,000 gal/ac"}
    verdict: compliant
    turns_on: []
  - name: Silt loam at 5 to 20 ft may not take over 27,000 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, rate: "27,001 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
    turns_on: []
  - name: Clay loam at 5 to 20 ft may take just under 20,000 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: clay loam, rate: "19,999 gal/ac"}
    verdict: compliant
  - name: Clay loam at 5 to 20 ft may take exactly 20,000 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: clay loam, rate: "20,000 gal/ac"}
    verdict: compliant
    turns_on: []
  - name: Clay loam at 5 to 20 ft may not take over 20,000 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: clay loam, rate: "20,001 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
    turns_on: []
  - name: Clay at 5 to 20 ft may take just under 13,500 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: clay, rate: "13,499 gal/ac"}
    verdict: compliant
  - name: Clay at 5 to 20 ft may take exactly 13,500 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: clay, rate: "13,500 gal/ac"}
    verdict: compliant
    turns_on: []
  - name: Clay at 5 to 20 ft may not take over 13,500 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: clay, rate: "13,501 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
    turns_on: []

  # 5 to 20 ft: earlier applications.
  - name: At 5 to 20 ft the week's total may reach the limit
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, earlier_this_week: "21,000 gal/ac", earlier_this_year: "21,000 gal/ac"}
    verdict: compliant
  - name: At 5 to 20 ft the week's total may not pass the limit
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, earlier_this_week: "21,001 gal/ac", earlier_this_year: "21,001 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
  - name: At 5 to 20 ft earlier weeks do not count against the limit
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, rate: "27,000 gal/ac", earlier_this_week: 0 gal/ac,
            earlier_this_year: "27,000 gal/ac"}
    verdict: compliant
  - name: At 5 to 20 ft earlier weeks still count against A2809
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, earlier_this_week: 0 gal/ac, earlier_this_year: "54,001 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
  - name: At 5 to 20 ft an unstated week is taken as empty
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, earlier_this_year: "27,000 gal/ac"}
    verdict: compliant

  # 5 to 20 ft: textures with no row take the lowest rate of the column.
  - name: Loamy sand at 5 to 20 ft may take exactly 13,500 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: loamy sand, rate: "13,500 gal/ac"}
    verdict: compliant
  - name: Loamy sand at 5 to 20 ft may not take over 13,500 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: loamy sand, rate: "13,501 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
    turns_on: [unlisted_texture]
  - name: Silt at 5 to 20 ft may take exactly 13,500 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: silt, rate: "13,500 gal/ac"}
    verdict: compliant
  - name: Silt at 5 to 20 ft may not take over 13,500 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: silt, rate: "13,501 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
    turns_on: [unlisted_texture]
  - name: Sandy clay loam at 5 to 20 ft may take exactly 13,500 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: sandy clay loam, rate: "13,500 gal/ac"}
    verdict: compliant
  - name: Sandy clay loam at 5 to 20 ft may not take over 13,500 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: sandy clay loam, rate: "13,501 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
    turns_on: [unlisted_texture]
  - name: Silty clay loam at 5 to 20 ft may take exactly 13,500 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: silty clay loam, rate: "13,500 gal/ac"}
    verdict: compliant
  - name: Silty clay loam at 5 to 20 ft may not take over 13,500 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: silty clay loam, rate: "13,501 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
    turns_on: [unlisted_texture]
  - name: Sandy clay at 5 to 20 ft may take exactly 13,500 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: sandy clay, rate: "13,500 gal/ac"}
    verdict: compliant
  - name: Sandy clay at 5 to 20 ft may not take over 13,500 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: sandy clay, rate: "13,501 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
    turns_on: [unlisted_texture]
  - name: Silty clay at 5 to 20 ft may take exactly 13,500 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: silty clay, rate: "13,500 gal/ac"}
    verdict: compliant
  - name: Silty clay at 5 to 20 ft may not take over 13,500 gal/ac
    provision: NR 151.075(12)(a)3.a.
    facts: {depth_to_bedrock: 10 ft, soil_texture: silty clay, rate: "13,501 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
    turns_on: [unlisted_texture]
  - name: Sand keeps its own row when omitted textures take the highest rate
    provision: NR 151.075(10)(b)3.a.
    facts: {depth_to_bedrock: 30 in, soil_texture: sand, rate: 6751 gal/ac}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    readings: {unlisted_texture: highest}
