# NR 214.17(2)-(4): waste that is spread by itself.
base:
  kind: landspreading
  distance_to_dwelling: 800 ft
  distance_to_community_well: 2,000 ft
  distance_to_private_well: 400 ft
  clearance_to_bedrock: 12 ft
  clearance_to_groundwater: 12 ft
  in_floodway: no
  in_floodplain: no
  site_approved: yes
  distance_to_surface_water: 900 ft
  buffer_strip: no
  industrial_waste: liquid
  method: surface
  rate: 5,000 gal/ac
  frozen_or_snow: no
  chloride_this_year: 50 lb/ac

cases:
  - name: What is unread is listed
    provision: NR 214.17
    facts: {}
    verdict: compliant
    not_checked: [NR 214.17, NR 214.17(4)(d)6., NR 214.17(4)(d)9.]
  - name: Silence on approval is no approval
    provision: NR 214.17(2)(a)
    facts: {site_approved: unknown}
    verdict: violation
    violations: [NR 214.17(2)(a)]
  - name: Dwelling, just under the figure
    provision: NR 214.17(2)(b)
    facts: {distance_to_dwelling: 499 ft}
    verdict: violation
    violations: [NR 214.17(2)(b)]
  - name: Dwelling, at the figure
    provision: NR 214.17(2)(b)
    facts: {distance_to_dwelling: 500 ft}
    verdict: compliant
  - name: Dwelling, just over the figure
    provision: NR 214.17(2)(b)
    facts: {distance_to_dwelling: 501 ft}
    verdict: compliant
  - name: Dwelling with consent and incorporation, just under the figure
    provision: NR 214.17(2)(b)
    facts: {distance_to_dwelling: 199 ft, dwelling_consent: yes, method: incorporated}
    verdict: violation
    violations: [NR 214.17(2)(b)]
  - name: Dwelling with consent and incorporation, at the figure
    provision: NR 214.17(2)(b)
    facts: {distance_to_dwelling: 200 ft, dwelling_consent: yes, method: incorporated}
    verdict: compliant
  - name: Dwelling with consent and incorporation, just over the figure
    provision: NR 214.17(2)(b)
    facts: {distance_to_dwelling: 201 ft, dwelling_consent: yes, method: incorporated}
    verdict: compliant
  - name: Consent without incorporation
    provision: NR 214.17(2)(b)
    facts: {distance_to_dwelling: 300 ft, dwelling_consent: yes}
    verdict: violation
    violations: [NR 214.17(2)(b)]
  - name: Incorporation without consent
    provision: NR 214.17(2)(b)
    facts: {distance_to_dwelling: 300 ft, method: incorporated}
    verdict: violation
    violations: [NR 214.17(2)(b)]
  - name: Injection is read as incorporation
    provision: NR 214.17(2)(b)
    facts: {distance_to_dwelling: 300 ft, dwelling_consent: yes, method: injected}
    verdict: compliant
    turns_on: [injection]
  - name: Injection under the other reading
    provision: NR 214.17(2)(b)
    facts: {distance_to_dwelling: 300 ft, dwelling_consent: yes, method: injected}
    verdict: violation
    readings: {injection: differs}
    violations: [NR 214.17(2)(b)]
  - name: A greater distance that the department set
    provision: NR 214.17(2)(b)
    facts: {ordered_dwelling_distance: 900 ft}
    verdict: violation
    violations: [NR 214.17(2)(b)]
  - name: Community well, just under the figure
    provision: NR 214.17(2)(c)
    facts: {distance_to_community_well: 999 ft}
    verdict: violation
    violations: [NR 214.17(2)(c)]
  - name: Community well, at the figure
    provision: NR 214.17(2)(c)
    facts: {distance_to_community_well: 1000 ft}
    verdict: compliant
  - name: Community well, just over the figure
    provision: NR 214.17(2)(c)
    facts: {distance_to_community_well: 1001 ft}
    verdict: compliant
  - name: Other well, just under the figure
    provision: NR 214.17(2)(c)
    facts: {distance_to_private_well: 249 ft}
    verdict: violation
    violations: [NR 214.17(2)(c)]
  - name: Other well, at the figure
    provision: NR 214.17(2)(c)
    facts: {distance_to_private_well: 250 ft}
    verdict: compliant
  - name: Other well, just over the figure
    provision: NR 214.17(2)(c)
    facts: {distance_to_private_well: 251 ft}
    verdict: compliant
  - name: In the floodway
    provision: NR 214.17(2)(d)
    facts: {in_floodway: yes}
    verdict: violation
    violations: [NR 214.17(2)(d)]
  - name: Used during a flood
    provision: NR 214.17(2)(d)
    facts: {in_floodplain: yes, operated_when_flooded: yes}
    verdict: violation
    violations: [NR 214.17(2)(d)]
  - name: In the floodplain, and idle during floods
    provision: NR 214.17(2)(d)
    facts: {in_floodplain: yes, operated_when_flooded: no}
    verdict: compliant
    duties: [NR 214.17(2)(d)]
  - name: Other land use is only partly read
    provision: NR 214.17(2)(e)
    facts: {farmed_land: no}
    verdict: undetermined
    cautions: [NR 214.17(2)(e)]
  - name: Surface water, just under the figure
    provision: NR 214.17(2)(g)
    facts: {distance_to_surface_water: 199 ft}
    verdict: violation
    violations: [NR 214.17(2)(g)]
  - name: Surface water, at the figure
    provision: NR 214.17(2)(g)
    facts: {distance_to_surface_water: 200 ft}
    verdict: compliant
  - name: Surface water, just over the figure
    provision: NR 214.17(2)(g)
    facts: {distance_to_surface_water: 201 ft}
    verdict: compliant
  - name: Surface water behind a buffer, just under the figure
    provision: NR 214.17(2)(g)
    facts: {distance_to_surface_water: 99 ft, buffer_strip: yes}
    verdict: violation
    violations: [NR 214.17(2)(g)]
  - name: Surface water behind a buffer, at the figure
    provision: NR 214.17(2)(g)
    facts: {distance_to_surface_water: 100 ft, buffer_strip: yes}
    verdict: compliant
  - name: Surface water behind a buffer, just over the figure
    provision: NR 214.17(2)(g)
    facts: {distance_to_surface_water: 101 ft, buffer_strip: yes}
    verdict: compliant
  - name: Surface water with incorporation, just under the figure
    provision: NR 214.17(2)(g)
    facts: {distance_to_surface_water: 49 ft, method: incorporated}
    verdict: violation
    violations: [NR 214.17(2)(g)]
  - name: Surface water with incorporation, at the figure
    provision: NR 214.17(2)(g)
    facts: {distance_to_surface_water: 50 ft, method: incorporated}
    verdict: compliant
  - name: Surface water with incorporation, just over the figure
    provision: NR 214.17(2)(g)
    facts: {distance_to_surface_water: 51 ft, method: incorporated}
    verdict: compliant
  - name: Bedrock, just under the figure
    provision: NR 214.17(2)(h)
    facts: {clearance_to_bedrock: 35.9 in}
    verdict: violation
    violations: [NR 214.17(2)(h)]
  - name: Bedrock, at the figure
    provision: NR 214.17(2)(h)
    facts: {clearance_to_bedrock: 36 in}
    verdict: compliant
  - name: Bedrock, just over the figure
    provision: NR 214.17(2)(h)
    facts: {clearance_to_bedrock: 36.1 in}
    verdict: compliant
  - name: Bedrock with leave, just under the figure
    provision: NR 214.17(2)(h)
    facts: {clearance_to_bedrock: 17.9 in, shallow_soil_allowed: yes}
    verdict: violation
    violations: [NR 214.17(2)(h)]
  - name: Bedrock with leave, at the figure
    provision: NR 214.17(2)(h)
    facts: {clearance_to_bedrock: 18 in, shallow_soil_allowed: yes}
    verdict: compliant
  - name: Bedrock with leave, just over the figure
    provision: NR 214.17(2)(h)
    facts: {clearance_to_bedrock: 18.1 in, shallow_soil_allowed: yes}
    verdict: compliant
  - name: Groundwater, just under the figure
    provision: NR 214.17(2)(h)
    facts: {clearance_to_groundwater: 35.9 in}
    verdict: violation
    violations: [NR 214.17(2)(h)]
  - name: Groundwater, at the figure
    provision: NR 214.17(2)(h)
    facts: {clearance_to_groundwater: 36 in}
    verdict: compliant
  - name: Groundwater, just over the figure
    provision: NR 214.17(2)(h)
    facts: {clearance_to_groundwater: 36.1 in}
    verdict: compliant
  - name: Groundwater with leave, just under the figure
    provision: NR 214.17(2)(h)
    facts: {clearance_to_groundwater: 17.9 in, shallow_soil_allowed: yes}
    verdict: violation
    violations: [NR 214.17(2)(h)]
  - name: Groundwater with leave, at the figure
    provision: NR 214.17(2)(h)
    facts: {clearance_to_groundwater: 18 in, shallow_soil_allowed: yes}
    verdict: compliant
  - name: Groundwater with leave, just over the figure
    provision: NR 214.17(2)(h)
    facts: {clearance_to_groundwater: 18.1 in, shallow_soil_allowed: yes}
    verdict: compliant
  - name: Leave without a reduced rate
    provision: NR 214.17(2)(h)
    facts: {clearance_to_bedrock: 24 in, shallow_soil_allowed: yes, rate_reduced: no}
    verdict: violation
    violations: [NR 214.17(2)(h)]
  - name: Denying spreads_evenly
    provision: NR 214.17(3)(a)
    facts: {spreads_evenly: no}
    verdict: violation
    violations: [NR 214.17(3)(a)]
  - name: Denying nozzles_suitable
    provision: NR 214.17(3)(b)
    facts: {nozzles_suitable: no}
    verdict: violation
    violations: [NR 214.17(3)(b)]
  - name: Denying waste_storage_approved
    provision: NR 214.17(3)(c)
    facts: {waste_storage_approved: no}
    verdict: violation
    violations: [NR 214.17(3)(c)]
  - name: Denying nuisance_minimized
    provision: NR 214.17(3)(d)
    facts: {nuisance_minimized: no}
    verdict: violation
    violations: [NR 214.17(3)(d)]
  - name: Denying discharge_permitted
    provision: NR 214.02(2)
    facts: {discharge_permitted: no}
    verdict: violation
    violations: [NR 214.02(2)]
  - name: Over a permit limit
    provision: NR 214.17(4)(a)
    facts: {limits: [{parameter: chloride, limit: 250 mg/L, actual: 251 mg/L}]}
    verdict: violation
    violations: [NR 214.17(4)(a)]
  - name: An order to incorporate is ignored
    provision: NR 214.17(4)(d)4.
    facts: {incorporation_ordered: yes}
    verdict: violation
    violations: [NR 214.17(4)(d)4.]
  - name: An order to incorporate is obeyed
    provision: NR 214.17(4)(d)4.
    facts: {incorporation_ordered: yes, method: incorporated}
    verdict: compliant
  - name: Daily volume, just under the figure
    provision: NR 214.17(4)(d)5.
    facts: {rate: 13499 gal/ac}
    verdict: compliant
  - name: Daily volume, at the figure
    provision: NR 214.17(4)(d)5.
    facts: {rate: 13500 gal/ac}
    verdict: compliant
  - name: Daily volume, just over the figure
    provision: NR 214.17(4)(d)5.
    facts: {rate: 13501 gal/ac}
    verdict: violation
    violations: [NR 214.17(4)(d)5.]
  - name: Daily volume on frozen ground, just under the figure
    provision: NR 214.17(4)(d)5.
    facts: {rate: 6799 gal/ac, frozen_or_snow: yes}
    verdict: compliant
  - name: Daily volume on frozen ground, at the figure
    provision: NR 214.17(4)(d)5.
    facts: {rate: 6800 gal/ac, frozen_or_snow: yes}
    verdict: compliant
  - name: Daily volume on frozen ground, just over the figure
    provision: NR 214.17(4)(d)5.
    facts: {rate: 6801 gal/ac, frozen_or_snow: yes}
    verdict: violation
    violations: [NR 214.17(4)(d)5.]
  - name: Two passes in a day add up
    provision: NR 214.17(4)(d)5.
    facts: {earlier_today: 8501 gal/ac}
    verdict: violation
    violations: [NR 214.17(4)(d)5.]
  - name: Unknown ground leaves a middling rate open
    provision: NR 214.17(4)(d)5.
    facts: {rate: 9000 gal/ac, frozen_or_snow: unknown}
    verdict: undetermined
    questions: [frozen_or_snow]
  - name: Chloride in liquid after a heavy year, just under the figure
    provision: NR 214.17(4)(d)7.
    facts: {chloride_this_year: 169 lb/ac, chloride_last_year: 300 lb/ac, industrial_waste: liquid}
    verdict: compliant
  - name: Chloride in liquid after a heavy year, at the figure
    provision: NR 214.17(4)(d)7.
    facts: {chloride_this_year: 170 lb/ac, chloride_last_year: 300 lb/ac, industrial_waste: liquid}
    verdict: compliant
  - name: Chloride in liquid after a heavy year, just over the figure
    provision: NR 214.17(4)(d)7.
    facts: {chloride_this_year: 171 lb/ac, chloride_last_year: 300 lb/ac, industrial_waste: liquid}
    verdict: violation
    violations: [NR 214.17(4)(d)7.]
  - name: Chloride in liquid over two years, just under the figure
    provision: NR 214.17(4)(d)7.
    facts: {chloride_last_year: 39 lb/ac, chloride_this_year: 300 lb/ac, industrial_waste: liquid}
    verdict: compliant
  - name: Chloride in liquid over two years, at the figure
    provision: NR 214.17(4)(d)7.
    facts: {chloride_last_year: 40 lb/ac, chloride_this_year: 300 lb/ac, industrial_waste: liquid}
    verdict: compliant
  - name: Chloride in liquid over two years, just over the figure
    provision: NR 214.17(4)(d)7.
    facts: {chloride_last_year: 41 lb/ac, chloride_this_year: 300 lb/ac, industrial_waste: liquid}
    verdict: violation
    violations: [NR 214.17(4)(d)7.]
  - name: Chloride in solid after a heavy year, just under the figure
    provision: NR 214.17(4)(e)4.
    facts: {chloride_this_year: 169 lb/ac, chloride_last_year: 300 lb/ac, industrial_waste: solid}
    verdict: compliant
  - name: Chloride in solid after a heavy year, at the figure
    provision: NR 214.17(4)(e)4.
    facts: {chloride_this_year: 170 lb/ac, chloride_last_year: 300 lb/ac, industrial_waste: solid}
    verdict: compliant
  - name: Chloride in solid after a heavy year, just over the figure
    provision: NR 214.17(4)(e)4.
    facts: {chloride_this_year: 171 lb/ac, chloride_last_year: 300 lb/ac, industrial_waste: solid}
    verdict: violation
    violations: [NR 214.17(4)(e)4.]
  - name: Chloride in solid over two years, just under the figure
    provision: NR 214.17(4)(e)4.
    facts: {chloride_last_year: 39 lb/ac, chloride_this_year: 300 lb/ac, industrial_waste: solid}
    verdict: compliant
  - name: Chloride in solid over two years, at the figure
    provision: NR 214.17(4)(e)4.
    facts: {chloride_last_year: 40 lb/ac, chloride_this_year: 300 lb/ac, industrial_waste: solid}
    verdict: compliant
  - name: Chloride in solid over two years, just over the figure
    provision: NR 214.17(4)(e)4.
    facts: {chloride_last_year: 41 lb/ac, chloride_this_year: 300 lb/ac, industrial_waste: solid}
    verdict: violation
    violations: [NR 214.17(4)(e)4.]
  - name: Nitrogen, just under the figure
    provision: NR 214.17(4)(d)9.
    facts: {nitrogen_applied: 149 lb/ac, crop_nitrogen_need: 150 lb/ac}
    verdict: compliant
  - name: Nitrogen, at the figure
    provision: NR 214.17(4)(d)9.
    facts: {nitrogen_applied: 150 lb/ac, crop_nitrogen_need: 150 lb/ac}
    verdict: compliant
  - name: Nitrogen, just over the figure
    provision: NR 214.17(4)(d)9.
    facts: {nitrogen_applied: 151 lb/ac, crop_nitrogen_need: 150 lb/ac}
    verdict: violation
    violations: [NR 214.17(4)(d)9.]
  - name: Untested whey in year 1, just under the figure
    provision: NR 214.17(4)(d)10.
    facts: {whey_this_year: 27149 gal/ac, untested_whey: yes, whey_year: 1}
    verdict: compliant
  - name: Untested whey in year 1, at the figure
    provision: NR 214.17(4)(d)10.
    facts: {whey_this_year: 27150 gal/ac, untested_whey: yes, whey_year: 1}
    verdict: compliant
  - name: Untested whey in year 1, just over the figure
    provision: NR 214.17(4)(d)10.
    facts: {whey_this_year: 27151 gal/ac, untested_whey: yes, whey_year: 1}
    verdict: violation
    violations: [NR 214.17(4)(d)10.]
  - name: Untested whey in year 2, just under the figure
    provision: NR 214.17(4)(d)10.
    facts: {whey_this_year: 20359 gal/ac, untested_whey: yes, whey_year: 2}
    verdict: compliant
  - name: Untested whey in year 2, at the figure
    provision: NR 214.17(4)(d)10.
    facts: {whey_this_year: 20360 gal/ac, untested_whey: yes, whey_year: 2}
    verdict: compliant
  - name: Untested whey in year 2, just over the figure
    provision: NR 214.17(4)(d)10.
    facts: {whey_this_year: 20361 gal/ac, untested_whey: yes, whey_year: 2}
    verdict: violation
    violations: [NR 214.17(4)(d)10.]
  - name: Untested whey in year 3, just under the figure
    provision: NR 214.17(4)(d)10.
    facts: {whey_this_year: 13599 gal/ac, untested_whey: yes, whey_year: 3}
    verdict: compliant
  - name: Untested whey in year 3, at the figure
    provision: NR 214.17(4)(d)10.
    facts: {whey_this_year: 13600 gal/ac, untested_whey: yes, whey_year: 3}
    verdict: compliant
  - name: Untested whey in year 3, just over the figure
    provision: NR 214.17(4)(d)10.
    facts: {whey_this_year: 13601 gal/ac, untested_whey: yes, whey_year: 3}
    verdict: violation
    violations: [NR 214.17(4)(d)10.]
  - name: Untested whey in year 4, just under the figure
    provision: NR 214.17(4)(d)10.
    facts: {whey_this_year: 13599 gal/ac, untested_whey: yes, whey_year: 4}
    verdict: compliant
  - name: Untested whey in year 4, at the figure
    provision: NR 214.17(4)(d)10.
    facts: {whey_this_year: 13600 gal/ac, untested_whey: yes, whey_year: 4}
    verdict: compliant
  - name: Untested whey in year 4, just over the figure
    provision: NR 214.17(4)(d)10.
    facts: {whey_this_year: 13601 gal/ac, untested_whey: yes, whey_year: 4}
    verdict: violation
    violations: [NR 214.17(4)(d)10.]
  - name: Tested whey has no yearly volume cap
    provision: NR 214.17(4)(d)10.
    facts: {untested_whey: no, whey_this_year: 30000 gal/ac}
    verdict: compliant
  - name: The daily cap is for liquids
    provision: NR 214.17(4)(e)
    facts: {industrial_waste: solid, rate: unknown}
    verdict: compliant
    judgements: [NR 214.17(4)(e)]
  - name: Denying soil_unharmed
    provision: NR 214.17(4)(e)1.
    facts: {industrial_waste: solid, soil_unharmed: no}
    verdict: violation
    violations: [NR 214.17(4)(e)1.]
  - name: Denying amount_acceptable
    provision: NR 214.17(4)(e)2.
    facts: {industrial_waste: solid, amount_acceptable: no}
    verdict: violation
    violations: [NR 214.17(4)(e)2.]
  - name: Denying solids_contained
    provision: NR 214.17(4)(e)3.
    facts: {industrial_waste: solid, solids_contained: no}
    verdict: violation
    violations: [NR 214.17(4)(e)3.]
  - name: Wells are not required at a middling flow
    provision: NR 214.21(1)(b)
    facts: {highest_monthly_flow: 999999 gpd, monitoring_wells: no}
    verdict: compliant
    powers: [NR 214.21(1)(c)]
  - name: Wells are required at a million gallons
    provision: NR 214.21(1)(a)
    facts: {highest_monthly_flow: 1000000 gpd, monitoring_wells: no}
    verdict: violation
    violations: [NR 214.21(1)(a)]
  - name: Monitoring does not reach solids
    provision: NR 214.21(1)
    facts: {industrial_waste: solid, highest_monthly_flow: 1000000 gpd, monitoring_wells: no}
    verdict: compliant
