# What a report on landspreading says beside its verdict, and what it leaves out.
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
  - name: Liquid waste lists what may be required, what was assumed and what is unread
    provision: NR 214.17
    verdict: compliant
    powers: [NR 214.17(2)(b), NR 214.17(4)(d)4., NR 214.17(4)(d)8.]
    says:
      - The weekly cap
      - Nitrogen against the crop's need
      - not untested whey
      - The permit's own limits
      - The site is cropland
      - Pars. (2)(f)
    omits: [keep to the reduced rate]
  - name: Solids hear nothing of the rules for liquids
    provision: NR 214.17(4)(e)
    facts: {industrial_waste: solid, rate: unknown}
    verdict: compliant
    powers: [NR 214.17(4)(e)5.]
    omits: [The weekly cap, Nitrogen against the crop's need, not untested whey]
  - name: Excluded waste hears nothing of the section
    provision: NR 214.17
    facts: {excluded_waste: cooling water}
    verdict: not_applicable
    omits:
      - The weekly cap
      - Nitrogen against the crop's need
      - not untested whey
      - The permit's own limits
      - The site is cropland
      - Pars. (2)(f)
  - name: Stated orders, limits and land use need no reminder
    provision: NR 214.17
    facts: {ordered_dwelling_distance: 800 ft, incorporation_ordered: no, farmed_land: yes,
            limits: [{parameter: chloride, limit: 250, actual: 90}]}
    verdict: compliant
    omits: [may require more than, may require incorporation, The permit's own limits, The site is cropland]
  - name: Leave to use shallow soil brings a reduced rate
    provision: NR 214.17(2)(h)
    facts: {shallow_soil_allowed: yes}
    verdict: compliant
    says: [keep to the reduced rate]
  - name: An attested reduced rate needs no reminder
    provision: NR 214.17(2)(h)
    facts: {shallow_soil_allowed: yes, rate_reduced: yes}
    verdict: compliant
    omits: [keep to the reduced rate]
  - name: With every fact stated, the report drops the equipment duties
    provision: NR 214.17(3)
    facts: {spreads_evenly: yes, nozzles_suitable: yes,
            waste_storage_approved: yes, nuisance_minimized: yes}
    verdict: compliant
    omits: [Spread evenly and without drift]
  - name: With $left_out left out, the report keeps the equipment duties
    provision: NR 214.17(3)
    facts: {spreads_evenly: $a, nozzles_suitable: $b,
            waste_storage_approved: $c, nuisance_minimized: $d}
    verdict: compliant
    says: [Spread evenly and without drift]
    table:
      - [left_out, a, b, c, d]
      - [spreads_evenly, unknown, yes, yes, yes]
      - [nozzles_suitable, yes, unknown, yes, yes]
      - [waste_storage_approved, yes, yes, unknown, yes]
      - [nuisance_minimized, yes, yes, yes, unknown]
  - name: With every fact stated, the report drops the call for nitrogen figures
    provision: NR 214.17(4)(d)9.
    facts: {nitrogen_applied: 100, crop_nitrogen_need: 100}
    verdict: compliant
    omits: [Nitrogen against the crop's need]
  - name: With $left_out left out, the report keeps the call for nitrogen figures
    provision: NR 214.17(4)(d)9.
    facts: {nitrogen_applied: $a, crop_nitrogen_need: $b}
    verdict: compliant
    says: [Nitrogen against the crop's need]
    table:
      - [left_out, a, b]
      - [nitrogen_applied, unknown, 100]
      - [crop_nitrogen_need, 100, unknown]
  - name: With every fact stated, the report drops the assumption on whey and the day
    provision: NR 214.17(4)(d)10.
    facts: {untested_whey: no, earlier_today: 0}
    verdict: compliant
    omits: [not untested whey]
  - name: With $left_out left out, the report keeps the assumption on whey and the day
    provision: NR 214.17(4)(d)10.
    facts: {untested_whey: $a, earlier_today: $b}
    verdict: compliant
    says: [not untested whey]
    table:
      - [left_out, a, b]
      - [untested_whey, unknown, 0]
      - [earlier_today, no, unknown]
  - name: With every fact stated, the report drops the judgement on solids
    provision: NR 214.17(4)(e)
    facts: {industrial_waste: solid, rate: unknown,
            soil_unharmed: yes, amount_acceptable: yes,
            solids_contained: yes}
    verdict: compliant
    omits: [Whether the amount of solids]
  - name: With $left_out left out, the report keeps the judgement on solids
    provision: NR 214.17(4)(e)
    facts: {industrial_waste: solid, rate: unknown,
            soil_unharmed: $a, amount_acceptable: $b,
            solids_contained: $c}
    verdict: compliant
    says: [Whether the amount of solids]
    table:
      - [left_out, a, b, c]
      - [soil_unharmed, unknown, yes, yes]
      - [amount_acceptable, yes, unknown, yes]
      - [solids_contained, yes, yes, unknown]
