# Sub. (12): 5 to 20 ft of soil. Table 1 allows this silt loam 27,000 gal/ac a week.
# The A2809 rate is set unusually high so that Table 1 can bind.
base:
  depth_to_bedrock: 10 ft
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
  a2809_rate: 33,500 gal/ac
  days_to_planting: 30 days
  treated: no
  time_to_runoff: none
  frozen_or_snow: no

cases:
  # The ends of the band. Exactly 5 ft is in readings.yaml.
  - name: Just over 5 ft only this band applies
    provision: NR 151.075(12)
    facts: {depth_to_bedrock: 60.1 in, method: surface}
    verdict: violation
    violations: [NR 151.075(12)(a)2.]
  - name: The band includes exactly 20 ft
    provision: NR 151.075(12)
    facts: {depth_to_bedrock: 20 ft, pre_tillage: no}
    verdict: violation
    violations: [NR 151.075(12)(a)1.]

  # Liquid manure: pre-tillage.
  - name: Pre-tilled, promptly incorporated liquid within the rates complies
    provision: NR 151.075(12)(a)
    facts: {}
    verdict: compliant
  - name: Incorporated liquid needs pre-tillage
    provision: NR 151.075(12)(a)1.
    facts: {pre_tillage: no}
    verdict: violation
    violations: [NR 151.075(12)(a)1.]
  - name: Injected liquid needs pre-tillage
    provision: NR 151.075(12)(a)1.
    facts: {pre_tillage: no, method: injected}
    verdict: violation
    violations: [NR 151.075(12)(a)1.]
  - name: Long term no-till lifts pre-tillage
    provision: NR 151.075(12)(b)
    facts: {pre_tillage: no, long_term_no_till: yes}
    verdict: compliant
  - name: An established crop lifts pre-tillage
    provision: NR 151.075(12)(b)
    facts: {pre_tillage: no, established_crop: yes}
    verdict: compliant
  - name: A demonstration to the department lifts pre-tillage
    provision: NR 151.075(12)(c)
    facts: {pre_tillage: no, pre_tillage_waiver: yes}
    verdict: compliant
  - name: A demonstration that was not made lifts nothing
    provision: NR 151.075(12)(c)
    facts: {pre_tillage: no, pre_tillage_waiver: no}
    verdict: violation
    violations: [NR 151.075(12)(a)1.]
  - name: The demonstration does not lift incorporation
    provision: NR 151.075(12)(c)
    facts: {pre_tillage: no, pre_tillage_waiver: yes, method: surface}
    verdict: violation
    violations: [NR 151.075(12)(a)2.]
  - name: The demonstration does not lift the depth limit
    provision: NR 151.075(12)(c)
    facts: {pre_tillage: no, pre_tillage_waiver: yes, incorporation_depth: 7 in}
    verdict: violation
    violations: [NR 151.075(12)(a)2.]
  - name: The demonstration does not lift the three options
    provision: NR 151.075(12)(c)
    facts: {pre_tillage: no, pre_tillage_waiver: yes, rate: "28,000 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
  - name: Tillage less than 2 in below the manure is not pre-tillage
    provision: NR 151.015(15w)
    facts: {incorporation_depth: 6 in, pre_tillage_depth: 7.9 in}
    verdict: violation
    violations: [NR 151.075(12)(a)1.]
  - name: Tillage exactly 2 in below the manure is pre-tillage
    provision: NR 151.015(15w)
    facts: {incorporation_depth: 6 in, pre_tillage_depth: 8 in}
    verdict: compliant
  - name: Tillage may go deeper than the manure may
    provision: NR 151.015(15w)
    facts: {incorporation_depth: 6 in, pre_tillage_depth: 10 in}
    verdict: compliant
  - name: Tillage must also reach 2 in below injected manure
    provision: NR 151.015(15w)
    facts: {method: injected, pre_tillage_depth: 4.9 in}
    verdict: violation
    violations: [NR 151.075(12)(a)1.]
  - name: Shallower manure needs shallower tillage
    provision: NR 151.015(15w)
    facts: {method: injected, incorporation_depth: 2 in, pre_tillage_depth: 4 in}
    verdict: compliant
  - name: Tillage to under 2 in is not pre-tillage for surface manure
    provision: NR 151.015(15w)
    facts: {method: surface, pre_tillage_depth: 1.9 in}
    verdict: violation
    violations: [NR 151.075(12)(a)1., NR 151.075(12)(a)2.]
  - name: Tillage to 2 in is pre-tillage for surface manure
    provision: NR 151.015(15w)
    facts: {method: surface, pre_tillage_depth: 2 in}
    verdict: violation
    violations: [NR 151.075(12)(a)2.]
  - name: Shallow tillage does not matter on a crop
    provision: NR 151.075(12)(b)
    facts: {pre_tillage_depth: 3 in, established_crop: yes}
    verdict: compliant

  # Liquid manure: placement.
  - name: Liquid may not be left on the surface
    provision: NR 151.075(12)(a)2.
    facts: {method: surface}
    verdict: violation
    violations: [NR 151.075(12)(a)2.]
  - name: Liquid incorporated at 23 h is in time
    provision: NR 151.075(12)(a)2.
    facts: {incorporation_time: 23 h}
    verdict: compliant
  - name: Liquid incorporated at exactly 24 h is in time
    provision: NR 151.075(12)(a)2.
    facts: {incorporation_time: 24 h}
    verdict: compliant
  - name: Liquid incorporated at 24.1 h is late
    provision: NR 151.075(12)(a)2.
    facts: {incorporation_time: 24.1 h}
    verdict: violation
    violations: [NR 151.075(12)(a)2.]
  - name: Injection is always in time
    provision: NR 151.075(12)(a)2.
    facts: {method: injected, incorporation_time: unknown}
    verdict: compliant
  - name: Rain before incorporation does not shorten the 24 h
    provision: NR 151.075(12)(a)2.
    facts: {incorporation_time: 20 h, time_to_runoff: 2 h}
    verdict: compliant
  - name: Liquid incorporated to just under 6 in complies
    provision: NR 151.075(12)(a)2.
    facts: {incorporation_depth: 5.9 in}
    verdict: compliant
  - name: Liquid incorporated to exactly 6 in complies
    provision: NR 151.075(12)(a)2.
    facts: {incorporation_depth: 6 in}
    verdict: compliant
  - name: Liquid incorporated to just over 6 in is too deep
    provision: NR 151.075(12)(a)2.
    facts: {incorporation_depth: 6.1 in}
    verdict: violation
    violations: [NR 151.075(12)(a)2.]
  - name: Liquid injected to just under 6 in complies
    provision: NR 151.075(12)(a)2.
    facts: {method: injected, incorporation_depth: 5.9 in}
    verdict: compliant
  - name: Liquid injected to exactly 6 in complies
    provision: NR 151.075(12)(a)2.
    facts: {method: injected, incorporation_depth: 6 in}
    verdict: compliant
  - name: Liquid injected to just over 6 in is too deep
    provision: NR 151.075(12)(a)2.
    facts: {method: injected, incorporation_depth: 6.1 in}
    verdict: violation
    violations: [NR 151.075(12)(a)2.]
  - name: Treatment and timing do not lift pre-tillage or placement
    provision: NR 151.075(12)(a)
    facts: {method: surface, pre_tillage: no, days_to_planting: 3 days, treated: yes, fecal_coliform: "1,000"}
    verdict: violation
    violations: [NR 151.075(12)(a)1., NR 151.075(12)(a)2.]

  # Liquid manure on no-till or a crop.
  - name: Liquid may stay on the surface of long term no-till
    provision: NR 151.075(12)(b)
    facts: {long_term_no_till: yes, method: surface, pre_tillage: no, rate: "9,999 gal/ac"}
    verdict: compliant
  - name: Exactly 10,000 gal/ac may stay on the surface of long term no-till
    provision: NR 151.075(12)(b)
    facts: {long_term_no_till: yes, method: surface, pre_tillage: no, rate: "10,000 gal/ac"}
    verdict: compliant
  - name: Over 10,000 gal/ac may not stay on the surface of long term no-till
    provision: NR 151.075(12)(b)
    facts: {long_term_no_till: yes, method: surface, pre_tillage: no, rate: "10,001 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(b)]
  - name: Liquid injected into long term no-till keeps to 6 in
    provision: NR 151.075(12)(a)2.
    facts: {long_term_no_till: yes, method: injected, incorporation_depth: 6.1 in}
    verdict: violation
    violations: [NR 151.075(12)(a)2.]
  - name: Liquid may stay on the surface of an established crop
    provision: NR 151.075(12)(b)
    facts: {established_crop: yes, method: surface, pre_tillage: no, rate: "9,999 gal/ac"}
    verdict: compliant
  - name: Exactly 10,000 gal/ac may stay on the surface of an established crop
    provision: NR 151.075(12)(b)
    facts: {established_crop: yes, method: surface, pre_tillage: no, rate: "10,000 gal/ac"}
    verdict: compliant
  - name: Over 10,000 gal/ac may not stay on the surface of an established crop
    provision: NR 151.075(12)(b)
    facts: {established_crop: yes, method: surface, pre_tillage: no, rate: "10,001 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(b)]
  - name: Liquid injected into an established crop keeps to 6 in
    provision: NR 151.075(12)(a)2.
    facts: {established_crop: yes, method: injected, incorporation_depth: 6.1 in}
    verdict: violation
    violations: [NR 151.075(12)(a)2.]
  - name: Liquid incorporated on exempt land may go to exactly 6 in
    provision: NR 151.075(12)(a)2.
    facts: {long_term_no_till: yes, incorporation_depth: 6 in}
    verdict: compliant
  - name: Liquid incorporated late on exempt land still keeps to 6 in
    provision: NR 151.075(12)(a)2.
    facts: {long_term_no_till: yes, incorporation_time: 48 h, incorporation_depth: 6.1 in}
    verdict: violation
    violations: [NR 151.075(12)(a)2.]
  - name: Late incorporation is allowed on exempt land within the cap
    provision: NR 151.075(12)(b)
    facts: {long_term_no_till: yes, incorporation_time: 48 h, rate: "10,000 gal/ac"}
    verdict: compliant
  - name: Late incorporation on exempt land is a surface application
    provision: NR 151.075(12)(b)
    facts: {long_term_no_till: yes, incorporation_time: 24.1 h, rate: "10,001 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(b)]
  - name: Incorporation at 24 h on exempt land escapes the cap
    provision: NR 151.075(12)(b)
    facts: {long_term_no_till: yes, incorporation_time: 24 h, pre_tillage: no, rate: "10,001 gal/ac"}
    verdict: compliant
  - name: Injection on exempt land escapes the cap
    provision: NR 151.075(12)(b)
    facts: {established_crop: yes, method: injected, pre_tillage: no, rate: "10,001 gal/ac"}
    verdict: compliant
  - name: The cap is for each application, not their total
    provision: NR 151.075(12)(b)
    facts: {long_term_no_till: yes, method: surface, rate: "10,000 gal/ac", earlier_this_week: "5,000 gal/ac",
            earlier_this_year: "5,000 gal/ac"}
    verdict: compliant
  - name: Treatment does not lift the cap
    provision: NR 151.075(12)(b)
    facts: {long_term_no_till: yes, method: surface, rate: "10,001 gal/ac", treated: yes, fecal_coliform: "1,000"}
    verdict: violation
    violations: [NR 151.075(12)(b)]
  - name: The cap is not cited on land that is not exempt
    provision: NR 151.075(12)(b)
    facts: {method: surface, rate: "10,001 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(a)2.]
  - name: Surface liquid on exempt land still needs one of the options
    provision: NR 151.075(12)(a)3.
    facts: {long_term_no_till: yes, method: surface, a2809_rate: "5,000 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]

  # Liquid manure: the rate option.
  - name: Liquid just under the A2809 rate meets the rate option
    provision: NR 151.075(12)(a)3.a.
    facts: {rate: "8,999 gal/ac", a2809_rate: "9,000 gal/ac"}
    verdict: compliant
  - name: Liquid at exactly the A2809 rate meets the rate option
    provision: NR 151.075(12)(a)3.a.
    facts: {rate: "9,000 gal/ac", a2809_rate: "9,000 gal/ac"}
    verdict: compliant
  - name: Liquid over the A2809 rate fails though within Table 1
    provision: NR 151.075(12)(a)3.a.
    facts: {rate: "9,001 gal/ac", a2809_rate: "9,000 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
  - name: Liquid over Table 1 fails though within the A2809 rate
    provision: NR 151.075(12)(a)3.a.
    facts: {rate: "28,000 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
  - name: The year's liquid may add up to the A2809 rate
    provision: NR 151.075(12)(a)3.a.
    facts: {earlier_this_year: "3,000 gal/ac", a2809_rate: "9,000 gal/ac"}
    verdict: compliant
  - name: The year's liquid may not add up to more than the A2809 rate
    provision: NR 151.075(12)(a)3.a.
    facts: {earlier_this_year: "3,001 gal/ac", a2809_rate: "9,000 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]

  # Liquid manure: the timing option, at a rate over Table 1.
  - name: Liquid on the day of planting lifts Table 1
    provision: NR 151.075(12)(a)3.b.
    facts: {rate: "28,000 gal/ac", days_to_planting: 0 days}
    verdict: compliant
  - name: Liquid 9 days from planting lifts Table 1
    provision: NR 151.075(12)(a)3.b.
    facts: {rate: "28,000 gal/ac", days_to_planting: 9 days}
    verdict: compliant
  - name: Liquid exactly 10 days from planting lifts Table 1
    provision: NR 151.075(12)(a)3.b.
    facts: {rate: "28,000 gal/ac", days_to_planting: 10 days}
    verdict: compliant
  - name: Liquid 11 days from planting does not lift Table 1
    provision: NR 151.075(12)(a)3.b.
    facts: {rate: "28,000 gal/ac", days_to_planting: 11 days}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
  - name: Liquid with no planting ahead does not lift Table 1
    provision: NR 151.075(12)(a)3.b.
    facts: {rate: "28,000 gal/ac", days_to_planting: none}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
  - name: An established crop lifts Table 1
    provision: NR 151.075(12)(a)3.b.
    facts: {rate: "28,000 gal/ac", established_crop: yes}
    verdict: compliant
  - name: Long term no-till does not lift Table 1
    provision: NR 151.075(12)(a)3.b.
    facts: {rate: "28,000 gal/ac", long_term_no_till: yes}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
  - name: Liquid near planting may reach the A2809 rate
    provision: NR 151.075(12)(a)3.b.
    facts: {rate: "33,500 gal/ac", days_to_planting: 5 days}
    verdict: compliant
  - name: Liquid near planting may not pass the A2809 rate
    provision: NR 151.075(12)(a)3.b.
    facts: {rate: "33,501 gal/ac", days_to_planting: 5 days}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
  - name: Liquid on a crop may reach the A2809 rate
    provision: NR 151.075(12)(a)3.b.
    facts: {rate: "33,500 gal/ac", established_crop: yes}
    verdict: compliant
  - name: Liquid on a crop may not pass the A2809 rate
    provision: NR 151.075(12)(a)3.b.
    facts: {rate: "33,501 gal/ac", established_crop: yes}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
  - name: Earlier liquid counts against A2809 near planting
    provision: NR 151.075(12)(a)3.b.
    facts: {rate: "28,000 gal/ac", days_to_planting: 5 days, earlier_this_year: "5,501 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]

  # Liquid manure: the treatment option.
  - name: Liquid treated to under 500,000 lifts Table 1
    provision: NR 151.075(12)(a)3.c.
    facts: {rate: "28,000 gal/ac", treated: yes, fecal_coliform: "499,999"}
    verdict: compliant
  - name: Liquid treated to exactly 500,000 is not treated enough
    provision: NR 151.075(12)(a)3.c.
    facts: {rate: "28,000 gal/ac", treated: yes, fecal_coliform: "500,000"}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
    turns_on: []
  - name: Liquid treated to over 500,000 is not treated enough
    provision: NR 151.075(12)(a)3.c.
    facts: {rate: "28,000 gal/ac", treated: yes, fecal_coliform: "500,001"}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
  - name: A low count in untreated liquid is not treatment
    provision: NR 151.075(12)(a)3.c.
    facts: {rate: "28,000 gal/ac", fecal_coliform: "1,000"}
    verdict: violation
    violations: [NR 151.075(12)(a)3.]
  - name: Treated liquid meets this subdivision over the A2809 rate
    provision: NR 151.075(12)(a)3.c.
    facts: {rate: "33,501 gal/ac", treated: yes, fecal_coliform: "1,000"}
    verdict: compliant
  - name: Each unmet liquid requirement is cited
    provision: NR 151.075(12)(a)
    facts: {rate: "28,000 gal/ac", method: surface, pre_tillage: no}
    verdict: violation
    violations: [NR 151.075(12)(a)1., NR 151.075(12)(a)2., NR 151.075(12)(a)3.]

  # Solid manure has no rule in this band.
  - name: Solids may stay on the surface just over 5 ft
    provision: NR 151.075(12)
    facts: {depth_to_bedrock: 60.1 in, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: surface,
            pre_tillage: no}
    verdict: compliant
    turns_on: []
  - name: Solids may be worked in late and deep
    provision: NR 151.075(12)
    facts: {manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, incorporation_time: 100 h,
            incorporation_depth: 9 in}
    verdict: compliant
  - name: Solids have no rate limit in this subsection
    provision: NR 151.075(12)
    facts: {manure: solid, rate: 40 tons/ac, a2809_rate: 30 tons/ac}
    verdict: compliant
