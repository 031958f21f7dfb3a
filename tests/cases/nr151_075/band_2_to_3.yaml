# Sub. (10): 2 to 3 ft of soil. Table 1 allows this silt loam 13,500 gal/ac a year.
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
  # The ends of the band. Exactly 3 ft is in readings.yaml.
  - name: The liquid rules start at exactly 2 ft
    provision: NR 151.075(10)
    facts: {depth_to_bedrock: 2 ft, method: surface}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]
  - name: The solid rules start at exactly 2 ft
    provision: NR 151.075(10)
    facts: {depth_to_bedrock: 2 ft, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: surface}
    verdict: violation
    violations: [NR 151.075(10)(a)1.]
  - name: Just under 3 ft only this band applies
    provision: NR 151.075(10)
    facts: {depth_to_bedrock: 35.9 in, method: surface}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]

  # Liquid manure: pre-tillage.
  - name: Pre-tilled, promptly incorporated liquid within the rates complies
    provision: NR 151.075(10)(b)
    facts: {}
    verdict: compliant
  - name: Incorporated liquid needs pre-tillage
    provision: NR 151.075(10)(b)1.
    facts: {pre_tillage: no}
    verdict: violation
    violations: [NR 151.075(10)(b)1.]
  - name: Injected liquid needs pre-tillage
    provision: NR 151.075(10)(b)1.
    facts: {pre_tillage: no, method: injected}
    verdict: violation
    violations: [NR 151.075(10)(b)1.]
  - name: Long term no-till lifts pre-tillage
    provision: NR 151.075(10)(c)
    facts: {pre_tillage: no, long_term_no_till: yes}
    verdict: compliant
  - name: An established crop lifts pre-tillage
    provision: NR 151.075(10)(c)
    facts: {pre_tillage: no, established_crop: yes}
    verdict: compliant
  - name: A demonstration to the department lifts pre-tillage
    provision: NR 151.075(10)(d)
    facts: {pre_tillage: no, pre_tillage_waiver: yes}
    verdict: compliant
  - name: A demonstration that was not made lifts nothing
    provision: NR 151.075(10)(d)
    facts: {pre_tillage: no, pre_tillage_waiver: no}
    verdict: violation
    violations: [NR 151.075(10)(b)1.]
  - name: The demonstration does not lift incorporation
    provision: NR 151.075(10)(d)
    facts: {pre_tillage: no, pre_tillage_waiver: yes, method: surface}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]
  - name: The demonstration does not lift the depth limit
    provision: NR 151.075(10)(d)
    facts: {pre_tillage: no, pre_tillage_waiver: yes, incorporation_depth: 5 in}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]
  - name: The demonstration does not lift the three options
    provision: NR 151.075(10)(d)
    facts: {pre_tillage: no, pre_tillage_waiver: yes, rate: "14,500 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
  - name: Tillage less than 2 in below the manure is not pre-tillage
    provision: NR 151.015(15w)
    facts: {incorporation_depth: 4 in, pre_tillage_depth: 5.9 in}
    verdict: violation
    violations: [NR 151.075(10)(b)1.]
  - name: Tillage exactly 2 in below the manure is pre-tillage
    provision: NR 151.015(15w)
    facts: {incorporation_depth: 4 in, pre_tillage_depth: 6 in}
    verdict: compliant
  - name: Tillage may go deeper than the manure may
    provision: NR 151.015(15w)
    facts: {incorporation_depth: 4 in, pre_tillage_depth: 10 in}
    verdict: compliant
  - name: Tillage must also reach 2 in below injected manure
    provision: NR 151.015(15w)
    facts: {method: injected, pre_tillage_depth: 4.9 in}
    verdict: violation
    violations: [NR 151.075(10)(b)1.]
  - name: Shallower manure needs shallower tillage
    provision: NR 151.015(15w)
    facts: {method: injected, incorporation_depth: 2 in, pre_tillage_depth: 4 in}
    verdict: compliant
  - name: Tillage to under 2 in is not pre-tillage for surface manure
    provision: NR 151.015(15w)
    facts: {method: surface, pre_tillage_depth: 1.9 in}
    verdict: violation
    violations: [NR 151.075(10)(b)1., NR 151.075(10)(b)2.]
  - name: Tillage to 2 in is pre-tillage for surface manure
    provision: NR 151.015(15w)
    facts: {method: surface, pre_tillage_depth: 2 in}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]
  - name: Shallow tillage does not matter on a crop
    provision: NR 151.075(10)(c)
    facts: {pre_tillage_depth: 3 in, established_crop: yes}
    verdict: compliant

  # Liquid manure: placement.
  - name: Liquid may not be left on the surface
    provision: NR 151.075(10)(b)2.
    facts: {method: surface}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]
  - name: Liquid incorporated at 23 h is in time
    provision: NR 151.075(10)(b)2.
    facts: {incorporation_time: 23 h}
    verdict: compliant
  - name: Liquid incorporated at exactly 24 h is in time
    provision: NR 151.075(10)(b)2.
    facts: {incorporation_time: 24 h}
    verdict: compliant
  - name: Liquid incorporated at 24.1 h is late
    provision: NR 151.075(10)(b)2.
    facts: {incorporation_time: 24.1 h}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]
  - name: Injection is always in time
    provision: NR 151.075(10)(b)2.
    facts: {method: injected, incorporation_time: unknown}
    verdict: compliant
  - name: Rain before incorporation does not shorten the 24 h
    provision: NR 151.075(10)(b)2.
    facts: {incorporation_time: 20 h, time_to_runoff: 2 h}
    verdict: compliant
  - name: Liquid incorporated to just under 4 in complies
    provision: NR 151.075(10)(b)2.
    facts: {incorporation_depth: 3.9 in}
    verdict: compliant
  - name: Liquid incorporated to exactly 4 in complies
    provision: NR 151.075(10)(b)2.
    facts: {incorporation_depth: 4 in}
    verdict: compliant
  - name: Liquid incorporated to just over 4 in is too deep
    provision: NR 151.075(10)(b)2.
    facts: {incorporation_depth: 4.1 in}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]
  - name: Liquid injected to just under 4 in complies
    provision: NR 151.075(10)(b)2.
    facts: {method: injected, incorporation_depth: 3.9 in}
    verdict: compliant
  - name: Liquid injected to exactly 4 in complies
    provision: NR 151.075(10)(b)2.
    facts: {method: injected, incorporation_depth: 4 in}
    verdict: compliant
  - name: Liquid injected to just over 4 in is too deep
    provision: NR 151.075(10)(b)2.
    facts: {method: injected, incorporation_depth: 4.1 in}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]
  - name: Treatment and timing do not lift pre-tillage or placement
    provision: NR 151.075(10)(b)
    facts: {method: surface, pre_tillage: no, days_to_planting: 3 days, treated: yes, fecal_coliform: "1,000"}
    verdict: violation
    violations: [NR 151.075(10)(b)1., NR 151.075(10)(b)2.]

  # Liquid manure on no-till or a crop.
  - name: Liquid may stay on the surface of long term no-till
    provision: NR 151.075(10)(c)
    facts: {long_term_no_till: yes, method: surface, pre_tillage: no, rate: "6,749 gal/ac"}
    verdict: compliant
  - name: Exactly 6,750 gal/ac may stay on the surface of long term no-till
    provision: NR 151.075(10)(c)
    facts: {long_term_no_till: yes, method: surface, pre_tillage: no, rate: "6,750 gal/ac"}
    verdict: compliant
  - name: Over 6,750 gal/ac may not stay on the surface of long term no-till
    provision: NR 151.075(10)(c)
    facts: {long_term_no_till: yes, method: surface, pre_tillage: no, rate: "6,751 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(c)]
  - name: Liquid injected into long term no-till keeps to 4 in
    provision: NR 151.075(10)(b)2.
    facts: {long_term_no_till: yes, method: injected, incorporation_depth: 4.1 in}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]
  - name: Liquid may stay on the surface of an established crop
    provision: NR 151.075(10)(c)
    facts: {established_crop: yes, method: surface, pre_tillage: no, rate: "6,749 gal/ac"}
    verdict: compliant
  - name: Exactly 6,750 gal/ac may stay on the surface of an established crop
    provision: NR 151.075(10)(c)
    facts: {established_crop: yes, method: surface, pre_tillage: no, rate: "6,750 gal/ac"}
    verdict: compliant
  - name: Over 6,750 gal/ac may not stay on the surface of an established crop
    provision: NR 151.075(10)(c)
    facts: {established_crop: yes, method: surface, pre_tillage: no, rate: "6,751 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(c)]
  - name: Liquid injected into an established crop keeps to 4 in
    provision: NR 151.075(10)(b)2.
    facts: {established_crop: yes, method: injected, incorporation_depth: 4.1 in}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]
  - name: Liquid incorporated on exempt land may go to exactly 4 in
    provision: NR 151.075(10)(b)2.
    facts: {long_term_no_till: yes, incorporation_depth: 4 in}
    verdict: compliant
  - name: Liquid incorporated late on exempt land still keeps to 4 in
    provision: NR 151.075(10)(b)2.
    facts: {long_term_no_till: yes, incorporation_time: 48 h, incorporation_depth: 4.1 in}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]
  - name: Late incorporation is allowed on exempt land within the cap
    provision: NR 151.075(10)(c)
    facts: {long_term_no_till: yes, incorporation_time: 48 h, rate: "6,750 gal/ac"}
    verdict: compliant
  - name: Late incorporation on exempt land is a surface application
    provision: NR 151.075(10)(c)
    facts: {long_term_no_till: yes, incorporation_time: 24.1 h, rate: "6,751 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(c)]
  - name: Incorporation at 24 h on exempt land escapes the cap
    provision: NR 151.075(10)(c)
    facts: {long_term_no_till: yes, incorporation_time: 24 h, pre_tillage: no, rate: "6,751 gal/ac"}
    verdict: compliant
  - name: Injection on exempt land escapes the cap
    provision: NR 151.075(10)(c)
    facts: {established_crop: yes, method: injected, pre_tillage: no, rate: "6,751 gal/ac"}
    verdict: compliant
  - name: The cap is for each application, not their total
    provision: NR 151.075(10)(c)
    facts: {long_term_no_till: yes, method: surface, rate: "6,750 gal/ac", earlier_this_week: "5,000 gal/ac",
            earlier_this_year: "5,000 gal/ac"}
    verdict: compliant
  - name: Treatment does not lift the cap
    provision: NR 151.075(10)(c)
    facts: {long_term_no_till: yes, method: surface, rate: "6,751 gal/ac", treated: yes, fecal_coliform: "1,000"}
    verdict: violation
    violations: [NR 151.075(10)(c)]
  - name: The cap is not cited on land that is not exempt
    provision: NR 151.075(10)(c)
    facts: {method: surface, rate: "6,751 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]
  - name: Surface liquid on exempt land still needs one of the options
    provision: NR 151.075(10)(b)3.
    facts: {long_term_no_till: yes, method: surface, a2809_rate: "5,000 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]

  # Liquid manure: the rate option.
  - name: Liquid just under the A2809 rate meets the rate option
    provision: NR 151.075(10)(b)3.a.
    facts: {rate: "8,999 gal/ac", a2809_rate: "9,000 gal/ac"}
    verdict: compliant
  - name: Liquid at exactly the A2809 rate meets the rate option
    provision: NR 151.075(10)(b)3.a.
    facts: {rate: "9,000 gal/ac", a2809_rate: "9,000 gal/ac"}
    verdict: compliant
  - name: Liquid over the A2809 rate fails though within Table 1
    provision: NR 151.075(10)(b)3.a.
    facts: {rate: "9,001 gal/ac", a2809_rate: "9,000 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
  - name: Liquid over Table 1 fails though within the A2809 rate
    provision: NR 151.075(10)(b)3.a.
    facts: {rate: "14,500 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
  - name: The year's liquid may add up to the A2809 rate
    provision: NR 151.075(10)(b)3.a.
    facts: {earlier_this_year: "3,000 gal/ac", a2809_rate: "9,000 gal/ac"}
    verdict: compliant
  - name: The year's liquid may not add up to more than the A2809 rate
    provision: NR 151.075(10)(b)3.a.
    facts: {earlier_this_year: "3,001 gal/ac", a2809_rate: "9,000 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]

  # Liquid manure: the timing option, at a rate over Table 1.
  - name: Liquid on the day of planting lifts Table 1
    provision: NR 151.075(10)(b)3.b.
    facts: {rate: "14,500 gal/ac", days_to_planting: 0 days}
    verdict: compliant
  - name: Liquid 9 days from planting lifts Table 1
    provision: NR 151.075(10)(b)3.b.
    facts: {rate: "14,500 gal/ac", days_to_planting: 9 days}
    verdict: compliant
  - name: Liquid exactly 10 days from planting lifts Table 1
    provision: NR 151.075(10)(b)3.b.
    facts: {rate: "14,500 gal/ac", days_to_planting: 10 days}
    verdict: compliant
  - name: Liquid 11 days from planting does not lift Table 1
    provision: NR 151.075(10)(b)3.b.
    facts: {rate: "14,500 gal/ac", days_to_planting: 11 days}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
  - name: Liquid with no planting ahead does not lift Table 1
    provision: NR 151.075(10)(b)3.b.
    facts: {rate: "14,500 gal/ac", days_to_planting: none}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
  - name: An established crop lifts Table 1
    provision: NR 151.075(10)(b)3.b.
    facts: {rate: "14,500 gal/ac", established_crop: yes}
    verdict: compliant
  - name: Long term no-till does not lift Table 1
    provision: NR 151.075(10)(b)3.b.
    facts: {rate: "14,500 gal/ac", long_term_no_till: yes}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
  - name: Liquid near planting may reach the A2809 rate
    provision: NR 151.075(10)(b)3.b.
    facts: {rate: "20,000 gal/ac", days_to_planting: 5 days}
    verdict: compliant
  - name: Liquid near planting may not pass the A2809 rate
    provision: NR 151.075(10)(b)3.b.
    facts: {rate: "20,001 gal/ac", days_to_planting: 5 days}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
  - name: Liquid on a crop may reach the A2809 rate
    provision: NR 151.075(10)(b)3.b.
    facts: {rate: "20,000 gal/ac", established_crop: yes}
    verdict: compliant
  - name: Liquid on a crop may not pass the A2809 rate
    provision: NR 151.075(10)(b)3.b.
    facts: {rate: "20,001 gal/ac", established_crop: yes}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
  - name: Earlier liquid counts against A2809 near planting
    provision: NR 151.075(10)(b)3.b.
    facts: {rate: "14,500 gal/ac", days_to_planting: 5 days, earlier_this_year: "5,501 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]

  # Liquid manure: the treatment option.
  - name: Liquid treated to under 500,000 lifts Table 1
    provision: NR 151.075(10)(b)3.c.
    facts: {rate: "14,500 gal/ac", treated: yes, fecal_coliform: "499,999"}
    verdict: compliant
  - name: Liquid treated to exactly 500,000 is not treated enough
    provision: NR 151.075(10)(b)3.c.
    facts: {rate: "14,500 gal/ac", treated: yes, fecal_coliform: "500,000"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    turns_on: []
  - name: Liquid treated to over 500,000 is not treated enough
    provision: NR 151.075(10)(b)3.c.
    facts: {rate: "14,500 gal/ac", treated: yes, fecal_coliform: "500,001"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
  - name: A low count in untreated liquid is not treatment
    provision: NR 151.075(10)(b)3.c.
    facts: {rate: "14,500 gal/ac", fecal_coliform: "1,000"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
  - name: Treated liquid meets this subdivision over the A2809 rate
    provision: NR 151.075(10)(b)3.c.
    facts: {rate: "20,001 gal/ac", treated: yes, fecal_coliform: "1,000"}
    verdict: compliant
  - name: Each unmet liquid requirement is cited
    provision: NR 151.075(10)(b)
    facts: {rate: "14,500 gal/ac", method: surface, pre_tillage: no}
    verdict: violation
    violations: [NR 151.075(10)(b)1., NR 151.075(10)(b)2., NR 151.075(10)(b)3.]

  # Solid manure: placement.
  - name: Solids need no pre-tillage
    provision: NR 151.075(10)(a)
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, pre_tillage: no}
    verdict: compliant
  - name: Solids may not be left on the surface
    provision: NR 151.075(10)(a)1.
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: surface}
    verdict: violation
    violations: [NR 151.075(10)(a)1.]
  - name: Solids incorporated at 71 h are in time
    provision: NR 151.075(10)(a)1.
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, incorporation_time: 71 h}
    verdict: compliant
  - name: Solids incorporated at exactly 72 h are in time
    provision: NR 151.075(10)(a)1.
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, incorporation_time: 72 h}
    verdict: compliant
  - name: Solids incorporated at 72.1 h are late
    provision: NR 151.075(10)(a)1.
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, incorporation_time: 72.1 h}
    verdict: violation
    violations: [NR 151.075(10)(a)1.]
  - name: Solids incorporated to just under 4 in comply
    provision: NR 151.075(10)(a)1.
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, incorporation_depth: 3.9 in}
    verdict: compliant
  - name: Solids incorporated to exactly 4 in comply
    provision: NR 151.075(10)(a)1.
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, incorporation_depth: 4 in}
    verdict: compliant
  - name: Solids incorporated to just over 4 in are too deep
    provision: NR 151.075(10)(a)1.
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, incorporation_depth: 4.1 in}
    verdict: violation
    violations: [NR 151.075(10)(a)1.]
  - name: The pre-tillage demonstration does not lift incorporation of solids
    provision: NR 151.075(10)(a)1.
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: surface, pre_tillage_waiver: yes}
    verdict: violation
    violations: [NR 151.075(10)(a)1.]
  - name: Composting and timing do not lift incorporation of solids
    provision: NR 151.075(10)(a)1.
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: surface, days_to_planting: 3 days,
            treated: yes, fecal_coliform: "1,000"}
    verdict: violation
    violations: [NR 151.075(10)(a)1.]
  - name: Solids may stay on the surface of long term no-till
    provision: NR 151.075(10)(c)
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: surface, long_term_no_till: yes}
    verdict: compliant
    turns_on: [solid_exemption]
  - name: Solids worked into long term no-till keep to 4 in
    provision: NR 151.075(10)(a)1.
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, long_term_no_till: yes,
            incorporation_depth: 4.1 in}
    verdict: violation
    violations: [NR 151.075(10)(a)1.]
  - name: Solids may stay on the surface of an established crop
    provision: NR 151.075(10)(c)
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: surface, established_crop: yes}
    verdict: compliant
    turns_on: [solid_exemption]
  - name: Solids worked into an established crop keep to 4 in
    provision: NR 151.075(10)(a)1.
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, established_crop: yes, incorporation_depth: 4.1 in}
    verdict: violation
    violations: [NR 151.075(10)(a)1.]
  - name: Solids may be worked in late on exempt land, to 4 in
    provision: NR 151.075(10)(c)
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, long_term_no_till: yes, incorporation_time: 96 h,
            incorporation_depth: 4 in}
    verdict: compliant

  # Solid manure: the rate option.
  - name: Solids just under 15 tons/ac meet the rate option
    provision: NR 151.075(10)(a)2.a.
    facts: {manure: solid, rate: 14.9 tons/ac, a2809_rate: 30 tons/ac}
    verdict: compliant
  - name: Solids at exactly 15 tons/ac meet the rate option
    provision: NR 151.075(10)(a)2.a.
    facts: {manure: solid, rate: 15 tons/ac, a2809_rate: 30 tons/ac}
    verdict: compliant
  - name: Solids over 15 tons/ac fail though within the A2809 rate
    provision: NR 151.075(10)(a)2.a.
    facts: {manure: solid, rate: 15.1 tons/ac, a2809_rate: 30 tons/ac}
    verdict: violation
    violations: [NR 151.075(10)(a)2.]
  - name: Solids at exactly the A2809 rate meet the rate option
    provision: NR 151.075(10)(a)2.a.
    facts: {manure: solid, rate: 12 tons/ac, a2809_rate: 12 tons/ac}
    verdict: compliant
  - name: Solids over the A2809 rate fail though within 15 tons/ac
    provision: NR 151.075(10)(a)2.a.
    facts: {manure: solid, rate: 12.1 tons/ac, a2809_rate: 12 tons/ac}
    verdict: violation
    violations: [NR 151.075(10)(a)2.]
  - name: The year's solids may add up to 15 tons/ac
    provision: NR 151.075(10)(a)2.a.
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, earlier_this_year: 5 tons/ac}
    verdict: compliant
  - name: The year's solids may not add up to more than 15 tons/ac
    provision: NR 151.075(10)(a)2.a.
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, earlier_this_week: 0 tons/ac,
            earlier_this_year: 5.1 tons/ac}
    verdict: violation
    violations: [NR 151.075(10)(a)2.]
  - name: The year's solids may not add up to more than the A2809 rate
    provision: NR 151.075(10)(a)2.a.
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 12 tons/ac, earlier_this_year: 2.1 tons/ac}
    verdict: violation
    violations: [NR 151.075(10)(a)2.]
  - name: The limit for solids does not depend on texture
    provision: NR 151.075(10)(a)2.a.
    facts: {manure: solid, rate: 15 tons/ac, a2809_rate: 30 tons/ac, soil_texture: sand}
    verdict: compliant

  # Solid manure: the timing option, at a rate over 15 tons/ac.
  - name: Solids 9 days from planting may pass 15 tons/ac
    provision: NR 151.075(10)(a)2.b.
    facts: {manure: solid, rate: 20 tons/ac, a2809_rate: 30 tons/ac, days_to_planting: 9 days}
    verdict: compliant
  - name: Solids exactly 10 days from planting may pass 15 tons/ac
    provision: NR 151.075(10)(a)2.b.
    facts: {manure: solid, rate: 20 tons/ac, a2809_rate: 30 tons/ac, days_to_planting: 10 days}
    verdict: compliant
  - name: Solids 11 days from planting may not pass 15 tons/ac
    provision: NR 151.075(10)(a)2.b.
    facts: {manure: solid, rate: 20 tons/ac, a2809_rate: 30 tons/ac, days_to_planting: 11 days}
    verdict: violation
    violations: [NR 151.075(10)(a)2.]
  - name: Solids on an established crop may pass 15 tons/ac
    provision: NR 151.075(10)(a)2.b.
    facts: {manure: solid, rate: 20 tons/ac, a2809_rate: 30 tons/ac, established_crop: yes}
    verdict: compliant
  - name: Solids on long term no-till may not pass 15 tons/ac
    provision: NR 151.075(10)(a)2.b.
    facts: {manure: solid, rate: 20 tons/ac, a2809_rate: 30 tons/ac, long_term_no_till: yes}
    verdict: violation
    violations: [NR 151.075(10)(a)2.]
  - name: Solids near planting may reach the A2809 rate
    provision: NR 151.075(10)(a)2.b.
    facts: {manure: solid, rate: 30 tons/ac, a2809_rate: 30 tons/ac, days_to_planting: 5 days}
    verdict: compliant
  - name: Solids near planting may not pass the A2809 rate
    provision: NR 151.075(10)(a)2.b.
    facts: {manure: solid, rate: 30.1 tons/ac, a2809_rate: 30 tons/ac, days_to_planting: 5 days}
    verdict: violation
    violations: [NR 151.075(10)(a)2.]
  - name: Solids on a crop may not pass the A2809 rate
    provision: NR 151.075(10)(a)2.b.
    facts: {manure: solid, rate: 30.1 tons/ac, a2809_rate: 30 tons/ac, established_crop: yes}
    verdict: violation
    violations: [NR 151.075(10)(a)2.]
  - name: Earlier solids count against A2809 near planting
    provision: NR 151.075(10)(a)2.b.
    facts: {manure: solid, rate: 20 tons/ac, a2809_rate: 30 tons/ac, days_to_planting: 5 days,
            earlier_this_year: 10.1 tons/ac}
    verdict: violation
    violations: [NR 151.075(10)(a)2.]

  # Solid manure: the treatment option.
  - name: Solids composted to under 500,000 may pass 15 tons/ac
    provision: NR 151.075(10)(a)2.c.
    facts: {manure: solid, rate: 20 tons/ac, a2809_rate: 30 tons/ac, treated: yes, fecal_coliform: "499,999"}
    verdict: compliant
  - name: Solids composted to exactly 500,000 are not treated enough
    provision: NR 151.075(10)(a)2.c.
    facts: {manure: solid, rate: 20 tons/ac, a2809_rate: 30 tons/ac, treated: yes, fecal_coliform: "500,000"}
    verdict: violation
    violations: [NR 151.075(10)(a)2.]
    turns_on: []
  - name: Solids composted to over 500,000 are not treated enough
    provision: NR 151.075(10)(a)2.c.
    facts: {manure: solid, rate: 20 tons/ac, a2809_rate: 30 tons/ac, treated: yes, fecal_coliform: "500,001"}
    verdict: violation
    violations: [NR 151.075(10)(a)2.]
  - name: A low count in untreated solids is not treatment
    provision: NR 151.075(10)(a)2.c.
    facts: {manure: solid, rate: 20 tons/ac, a2809_rate: 30 tons/ac, fecal_coliform: "1,000"}
    verdict: violation
    violations: [NR 151.075(10)(a)2.]
  - name: Composted solids meet this subdivision over the A2809 rate
    provision: NR 151.075(10)(a)2.c.
    facts: {manure: solid, rate: 40 tons/ac, a2809_rate: 30 tons/ac, treated: yes, fecal_coliform: "1,000"}
    verdict: compliant
  - name: Each unmet solid requirement is cited
    provision: NR 151.075(10)(a)
    facts: {manure: solid, rate: 20 tons/ac, a2809_rate: 30 tons/ac, method: surface}
    verdict: violation
    violations: [NR 151.075(10)(a)1., NR 151.075(10)(a)2.]
  - name: The cap on surface liquid does not reach solids, however heavy
    provision: NR 151.075(10)(c)
    facts: {manure: solid, method: surface, long_term_no_till: yes, rate: 7000 tons/ac, a2809_rate: 30 tons/ac,
            treated: yes, fecal_coliform: 1000}
    verdict: compliant
