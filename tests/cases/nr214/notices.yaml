# What a report on any system says beside its verdict, and what it leaves out.
base:
  kind: ridge_and_furrow
  distance_to_dwelling: 800 ft
  distance_to_community_well: 2,000 ft
  distance_to_private_well: 400 ft
  clearance_to_bedrock: 12 ft
  clearance_to_groundwater: 12 ft
  in_floodway: no
  in_floodplain: no

cases:
  - name: Silence on the waste and the duties is spelt out
    provision: NR 214.04
    verdict: compliant
    duties: [NR 214.05, NR 214.07(1), NR 214.09]
    not_checked: [NR 140]
    says: [nothing toxic or hazardous, imposed no stricter limit]
  - name: A plain system hears of no exemption, response, deadline or general permit
    provision: NR 214.06
    verdict: compliant
    omits: [NR 214.05(1), NR 214.05(2), NR 214.06, NR 214.07(2), NR 214.07(3), NR 214.08, NR 214.10]
  - name: With the waste fully described, nothing is assumed of it
    provision: NR 214.04
    facts: {toxic_substances: no, hazardous_waste: no, well_injection: no, viable_pathogens: no}
    verdict: compliant
    omits: [nothing toxic or hazardous]
  - name: With $left_out left out, the waste is still assumed harmless
    provision: NR 214.04
    facts: {toxic_substances: $a, hazardous_waste: $b, well_injection: $c, viable_pathogens: $d}
    verdict: compliant
    says: [nothing toxic or hazardous]
    table:
      - [left_out, a, b, c, d]
      - [toxic_substances, unknown, no, no, no]
      - [hazardous_waste, no, unknown, no, no]
      - [well_injection, no, no, unknown, no]
      - [viable_pathogens, no, no, no, unknown]
  - name: Attested protection and a stated limit need no reminder
    provision: NR 214.05
    facts: {protects_surface_waters: yes, additional_limits: [{parameter: chloride, limit: 250, actual: 90}]}
    verdict: compliant
    omits: [Do no harm, imposed no stricter limit]
  - name: An applicant is told the three showings and when to ask
    provision: NR 214.06(1)
    facts: {seeking_exemption: yes}
    verdict: compliant
    powers: [NR 214.06(1)]
    judgements: [NR 214.06(1)(a), NR 214.06(1)(b), NR 214.06(1)(c)]
    says: [review (90 days), comment period (30 days), To learn what evidence]
    omits:
      - Evidence for an existing system with wells
      - "without wells, at"
      - "without wells, under"
      - Evidence for a new
  - name: An existing system is asked whether it has wells
    provision: NR 214.06(1)(c)
    facts: {seeking_exemption: yes, system_status: existing}
    verdict: compliant
    says: [To learn what evidence]
    omits:
      - Evidence for an existing system with wells
      - "without wells, at"
      - "without wells, under"
      - Evidence for a new
  - name: An existing system without wells is asked its flow
    provision: NR 214.06(1)(c)
    facts: {seeking_exemption: yes, system_status: existing, monitoring_wells: no}
    verdict: compliant
    says: [To learn what evidence]
    omits:
      - Evidence for an existing system with wells
      - "without wells, at"
      - "without wells, under"
      - Evidence for a new
  - name: Wells settle the evidence, even at $flow gpd
    provision: NR 214.06(1)(c)1.
    facts: {seeking_exemption: yes, system_status: existing, monitoring_wells: yes, highest_monthly_flow: $flow}
    verdict: compliant
    says: [Evidence for an existing system with wells]
    omits: ["without wells, at", "without wells, under", Evidence for a new, To learn what evidence]
    table:
      - [flow]
      - [unknown]
      - [9000]
      - [20000]
  - name: At 15,000 gpd without wells, only subd. 2. applies
    provision: NR 214.06(1)(c)2.
    facts: {seeking_exemption: yes, system_status: existing, monitoring_wells: no, highest_monthly_flow: 15000}
    verdict: violation
    violations: [NR 214.21(1)(b)]
    says: ["without wells, at"]
    omits:
      - Evidence for an existing system with wells
      - "without wells, under"
      - Evidence for a new
      - To learn what evidence
  - name: At 14,999 gpd without wells, only subd. 3. applies
    provision: NR 214.06(1)(c)3.
    facts: {seeking_exemption: yes, system_status: existing, monitoring_wells: no, highest_monthly_flow: 14999}
    verdict: compliant
    says: ["without wells, under"]
    omits:
      - Evidence for an existing system with wells
      - "without wells, at"
      - Evidence for a new
      - To learn what evidence
  - name: A system that is $status may cite research (wells $wells, flow $flow)
    provision: NR 214.06(1)(c)4.
    facts: {seeking_exemption: yes, system_status: $status, monitoring_wells: $wells, highest_monthly_flow: $flow}
    verdict: compliant
    says: [Evidence for a new]
    omits:
      - Evidence for an existing system with wells
      - "without wells, at"
      - "without wells, under"
      - To learn what evidence
    table:
      - [status, wells, flow]
      - [new, unknown, unknown]
      - [new, no, unknown]
      - [expanded, yes, 9000]
      - [expanded, no, 9000]
  - name: With no exemption sought, no evidence is listed ($status, wells $wells, flow $flow)
    provision: NR 214.06(1)(c)
    facts: {system_status: $status, monitoring_wells: $wells, highest_monthly_flow: $flow}
    verdict: compliant
    omits:
      - Evidence for an existing system with wells
      - "without wells, at"
      - "without wells, under"
      - Evidence for a new
      - To learn what evidence
    table:
      - [status, wells, flow]
      - [new, no, 9000]
      - [existing, yes, 9000]
      - [existing, no, 9000]
  - name: Plan review ends 90 days after January 10
    provision: NR 214.06(2)(b)
    facts: {plans_submitted_on: 2025-01-10}
    verdict: compliant
    says: [2025-04-10]
  - name: Public comment ends 30 days after January 10
    provision: NR 214.06(2)(c)
    facts: {public_notice_on: 2025-01-10}
    verdict: compliant
    says: [2025-02-09]
  - name: A listed exemption is taken to be in writing
    provision: NR 214.06(3)
    facts: {exemptions: [NR 214.13(1)(b)]}
    verdict: compliant
    says: [granted in writing]
  - name: With both kinds of groundwater result, NR 140 is not listed as unchecked
    provision: NR 214.07(1)
    facts: {preventive_action_limits: [{parameter: chloride, limit: 125 mg/L, actual: 90 mg/L}],
            enforcement_standards: [{parameter: nitrate, limit: 10 mg/L, actual: 4 mg/L}]}
    verdict: compliant
    omits: ["Groundwater standards, except"]
  - name: Preventive action limits alone leave NR 140 unchecked
    provision: NR 214.07(1)
    facts: {preventive_action_limits: [{parameter: chloride, limit: 125 mg/L, actual: 90 mg/L}]}
    verdict: compliant
    not_checked: [NR 140]
  - name: Enforcement standards alone leave NR 140 unchecked
    provision: NR 214.07(1)
    facts: {enforcement_standards: [{parameter: nitrate, limit: 10 mg/L, actual: 4 mg/L}]}
    verdict: compliant
    not_checked: [NR 140]
  - name: Over a standard for an unknown cause, the cause must be judged
    provision: NR 214.07(3)
    facts: {enforcement_standards: [{parameter: nitrate, limit: 10 mg/L, actual: 14 mg/L}]}
    verdict: undetermined
    says: [Whether the background level is the cause]
    omits: [so an exemption under, so no exemption]
  - name: Over a standard because of the background, an exemption is possible
    provision: NR 214.07(3)
    facts: {enforcement_standards: [{parameter: nitrate, limit: 10 mg/L, actual: 14 mg/L}], caused_by_background: yes}
    verdict: undetermined
    says: [so an exemption under]
    omits: [Whether the background, so no exemption]
  - name: Over a standard for another cause, no exemption is possible
    provision: NR 214.07(3)
    facts: {enforcement_standards: [{parameter: nitrate, limit: 10 mg/L, actual: 14 mg/L}], caused_by_background: no}
    verdict: undetermined
    says: [so no exemption]
    omits: [Whether the background, so an exemption under]
  - name: Over a standard with an exemption for the background
    provision: NR 214.07(3)
    facts: {enforcement_standards: [{parameter: nitrate, limit: 10 mg/L, actual: 14 mg/L}],
            caused_by_background: yes, enforcement_standard_exemption: yes}
    verdict: compliant
    omits: [NR 214.07(3)]
  - name: Within the standard, the background does not come up
    provision: NR 214.07(3)
    facts: {enforcement_standards: [{parameter: nitrate, limit: 10 mg/L, actual: 4 mg/L}], caused_by_background: no}
    verdict: compliant
    omits: [NR 214.07(3)]
  - name: With no last application, no deadline for abandonment is given
    provision: NR 214.08
    facts: {no_longer_used: yes}
    verdict: undetermined
    omits: [The last day to finish]
  - name: Attested abandonment duties need no reminder
    provision: NR 214.08
    facts: {no_longer_used: yes, last_applied_on: 2023-06-15, date: 2024-01-10,
            safe_disposal: yes, soil_remediated: yes, wells_conform: yes}
    verdict: compliant
    says: [2025-06-15]
    omits: [Dispose of material safely, will be used again]
  - name: With $left_out left out, the abandonment duties are listed
    provision: NR 214.08
    facts: {no_longer_used: yes, last_applied_on: 2023-06-15, date: 2024-01-10,
            safe_disposal: $a, soil_remediated: $b, wells_conform: $c}
    verdict: compliant
    says: [Dispose of material safely]
    table:
      - [left_out, a, b, c]
      - [safe_disposal, unknown, yes, yes]
      - [soil_remediated, yes, unknown, yes]
      - [wells_conform, yes, yes, unknown]
  - name: An idle system is assumed to be resting
    provision: NR 214.08
    facts: {last_applied_on: 2020-06-15}
    verdict: compliant
    says: [will be used again]
  - name: A system with a date of abandonment is not
    provision: NR 214.08
    facts: {last_applied_on: 2020-06-15, abandoned_on: 2021-06-15}
    verdict: compliant
    omits: [will be used again]
  - name: Attested sampling needs no reminder
    provision: NR 214.09
    facts: {approved_sampling: yes, approved_analysis: yes, laboratory_certified: yes}
    verdict: compliant
    omits: [NR 214.09]
  - name: With $left_out left out, the sampling duties are listed
    provision: NR 214.09
    facts: {approved_sampling: $a, approved_analysis: $b, laboratory_certified: $c}
    verdict: compliant
    says: [sample by NR 218]
    table:
      - [left_out, a, b, c]
      - [approved_sampling, unknown, yes, yes]
      - [approved_analysis, yes, unknown, yes]
      - [laboratory_certified, yes, yes, unknown]
  - name: Five people can petition against a general permit
    provision: NR 214.10
    facts: {permit: general, eligibility_submitted: yes}
    verdict: compliant
    says: [5 or more affected people]
    omits: [Send the eligibility]
  - name: An individual permit shuts out a general one, and needs no eligibility
    provision: NR 214.10
    facts: {permit: individual, eligibility_submitted: no}
    verdict: compliant
    information: [NR 214.10]
  - name: Field capacity and the wilting point
    provision: NR 214.03(36)
    verdict: compliant
    summary: [from 0.1 atmospheres, of 15 atmospheres]
  - name: Ridge and furrow design, soil tests and monitoring are not checked
    provision: NR 214.13(2)
    verdict: compliant
    not_checked: [NR 214.13(2), NR 214.20]
    powers: [NR 214.13(1)(a)]
    omits: [conform to NR 116]
  - name: Furrows at the distance that the department set, with NR 116 attested
    provision: NR 214.13(1)(a)
    facts: {ordered_dwelling_distance: 800 ft, in_floodplain: yes, operated_when_flooded: no,
            conforms_to_floodplain_rules: yes}
    verdict: compliant
    omits: [may require more than, conform to NR 116]
  - name: A large flow without wells needs no such evidence if $status, with seeking_exemption $sought
    provision: NR 214.06(1)(c)2.
    facts: {seeking_exemption: $sought, system_status: $status, monitoring_wells: no, highest_monthly_flow: 20000}
    verdict: violation
    violations: [NR 214.21(1)(b)]
    omits: ["without wells, at"]
    table:
      - [status, sought]
      - [expanded, yes]
      - [existing, no]
  - name: Waste is taken to be industrial, and no exclusion is recited
    provision: NR 214.02(3)
    verdict: compliant
    says: [The waste is industrial]
    omits: [NR 214.02(3)]
  - name: The terms of the exclusion for $waste are recited
    provision: NR 214.02(3)($par)
    facts: {excluded_waste: $waste}
    verdict: not_applicable
    says: [$terms]
    omits: [The waste is industrial]
    table:
      - [par, waste, terms]
      - [a, alcohol fuel waste, private alcohol fuel system]
      - [b, animal waste, Animal waste under NR 243]
      - [c, domestic waste, handled under NR 113]
      - [d, private sewage, private sewerage system]
      - [e, municipal effluent, under NR 206]
      - [f, mining backfill, put back in a mine]
      - [g, cooling water, no chemical additives]
      - [i, sewage sludge, under NR 204]
      - [j, landfilled sludge, licensed landfill]
      - [k, lime sludge, Clean lime sludge]
  - name: The terms of the exclusion for silage liquid are recited
    provision: NR 214.02(3)(h)
    facts: {excluded_waste: silage liquid, silage_on_site: 100 tons}
    verdict: not_applicable
    says: ["feeds livestock directly, and pollutes no water"]
  - name: Nothing is assumed of the strength or exemptions of excluded waste
    provision: NR 214.02(3)
    facts: {excluded_waste: cooling water, exemptions: [NR 214.13(1)(b)]}
    verdict: not_applicable
    omits: [nothing toxic or hazardous, granted in writing]
  - name: A system said to be in use is not assumed to be
    provision: NR 214.08
    facts: {last_applied_on: 2020-06-15, no_longer_used: no}
    verdict: compliant
    omits: [will be used again]
  - name: A system that is $status needs a soil investigation
    provision: NR 214.20(1)
    facts: {system_status: $status}
    verdict: compliant
    duties: [NR 214.20(1)]
    table:
      - [status]
      - [new]
      - [expanded]
  - name: With no flow given, monitoring is not checked
    provision: NR 214.21(1)
    facts: {system_status: existing, monitoring_wells: no}
    verdict: compliant
    says: [Give highest_monthly_flow]
    omits: [All after sub. (1), highest monthly average., wells at any flow, investigate the soil]
  - name: With a flow and wells, only the unread part is not checked
    provision: NR 214.21(1)
    facts: {highest_monthly_flow: 9000, monitoring_wells: yes}
    verdict: compliant
    says: [All after sub. (1), highest monthly average.]
    omits: [Give highest_monthly_flow, wells at any flow]
  - name: At a million gallons a day, only the multi-level system is cited
    provision: NR 214.21(1)(b)
    facts: {highest_monthly_flow: 1000000, monitoring_wells: no}
    verdict: violation
    violations: [NR 214.21(1)(a)]
  - name: Until the wells are known, no evidence is named for a small flow
    provision: NR 214.06(1)(c)
    facts: {seeking_exemption: yes, system_status: existing, highest_monthly_flow: 9000}
    verdict: compliant
    omits: ["without wells, under"]
  - name: An exemption is named, with a warning about the permit
    provision: NR 214.06(1)
    facts: {exemptions: [NR 214.13(1)(b)]}
    verdict: compliant
    says: [may also need the permit changed]
