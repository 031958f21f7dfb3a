# NR 214.02: the base case is too near a well, so it is a violation wherever the chapter reaches it.
base:
  kind: ridge_and_furrow
  distance_to_dwelling: 800 ft
  distance_to_community_well: 2,000 ft
  distance_to_private_well: 100 ft
  clearance_to_bedrock: 12 ft
  clearance_to_groundwater: 12 ft
  in_floodway: no
  in_floodplain: no

cases:
  - name: Silence is in scope
    provision: NR 214.02(1)
    facts: {}
    verdict: violation
    violations: [NR 214.13(1)(b)]
    duties: [NR 214.02(2)]
  - name: Regulated solid waste
    provision: NR 214.02(1)
    facts: {excluded_waste: regulated solid waste}
    verdict: not_applicable
  - name: Alcohol fuel waste
    provision: NR 214.02(3)(a)
    facts: {excluded_waste: alcohol fuel waste}
    verdict: not_applicable
  - name: Animal waste
    provision: NR 214.02(3)(b)
    facts: {excluded_waste: animal waste}
    verdict: not_applicable
  - name: Domestic waste
    provision: NR 214.02(3)(c)
    facts: {excluded_waste: domestic waste}
    verdict: not_applicable
  - name: Private sewage
    provision: NR 214.02(3)(d)
    facts: {excluded_waste: private sewage}
    verdict: not_applicable
  - name: Municipal effluent
    provision: NR 214.02(3)(e)
    facts: {excluded_waste: municipal effluent}
    verdict: not_applicable
  - name: Mining backfill
    provision: NR 214.02(3)(f)
    facts: {excluded_waste: mining backfill}
    verdict: not_applicable
  - name: Cooling water
    provision: NR 214.02(3)(g)
    facts: {excluded_waste: cooling water}
    verdict: not_applicable
  - name: Sewage sludge
    provision: NR 214.02(3)(i)
    facts: {excluded_waste: sewage sludge}
    verdict: not_applicable
  - name: Landfilled sludge
    provision: NR 214.02(3)(j)
    facts: {excluded_waste: landfilled sludge}
    verdict: not_applicable
  - name: Lime sludge
    provision: NR 214.02(3)(k)
    facts: {excluded_waste: lime sludge}
    verdict: not_applicable
  - name: Silage just under the figure
    provision: NR 214.02(3)(h)
    facts: {excluded_waste: silage liquid, silage_on_site: 149 tons}
    verdict: not_applicable
  - name: Silage at the figure
    provision: NR 214.02(3)(h)
    facts: {excluded_waste: silage liquid, silage_on_site: 150 tons}
    verdict: violation
    violations: [NR 214.13(1)(b)]
  - name: Silage just over the figure
    provision: NR 214.02(3)(h)
    facts: {excluded_waste: silage liquid, silage_on_site: 151 tons}
    verdict: violation
    violations: [NR 214.13(1)(b)]
  - name: Silage of unknown weight
    provision: NR 214.02(3)(h)
    facts: {excluded_waste: silage liquid}
    verdict: undetermined
    questions: [silage_on_site]
  - name: No exemption lifts the permit
    provision: NR 214.02(2)
    facts: {distance_to_private_well: 400 ft, discharge_permitted: no, exemptions: [NR 214.02(2)]}
    verdict: violation
    violations: [NR 214.02(2)]
  - name: Waste that NR 518 regulates is not held to the well setback
    provision: NR 214.02(1)
    facts: {excluded_waste: regulated solid waste}
    verdict: not_applicable
