# NR 214.04 to 214.10, which bind every kind of system.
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
  - name: Toxic substances are barred
    provision: NR 214.04(1)
    facts: {toxic_substances: yes}
    verdict: violation
    violations: [NR 214.04(1)]
  - name: A demonstration lifts that bar
    provision: NR 214.04(1)
    facts: {toxic_substances: yes, toxic_demonstration: yes}
    verdict: compliant
    powers: [NR 214.05(1)]
  - name: No demonstration admits hazardous waste
    provision: NR 214.04(2)
    facts: {hazardous_waste: yes, toxic_demonstration: yes}
    verdict: violation
    violations: [NR 214.04(2)]
  - name: No exemption admits hazardous waste
    provision: NR 214.04(2)
    facts: {hazardous_waste: yes, exemptions: [NR 214.04]}
    verdict: violation
    violations: [NR 214.04(2)]
  - name: No exemption admits injection
    provision: NR 214.04(3)
    facts: {well_injection: yes, exemptions: [NR 214.04]}
    verdict: violation
    violations: [NR 214.04(3)]
  - name: Pathogens on crops eaten raw
    provision: NR 214.04(4)
    facts: {viable_pathogens: yes, crops_eaten_raw: yes}
    verdict: violation
    violations: [NR 214.04(4)]
  - name: Pathogens on other land
    provision: NR 214.04(4)
    facts: {viable_pathogens: yes, crops_eaten_raw: no}
    verdict: compliant
  - name: Pathogens make the crop a question
    provision: NR 214.04(4)
    facts: {viable_pathogens: yes}
    verdict: undetermined
    questions: [crops_eaten_raw]
  - name: Harm to surface waters
    provision: NR 214.05
    facts: {protects_surface_waters: no}
    verdict: violation
    violations: [NR 214.05]
  - name: At an additional limit
    provision: NR 214.05(2)
    facts: {additional_limits: [{parameter: chloride, limit: 250 mg/L, actual: 250 mg/L}]}
    verdict: compliant
  - name: Over an additional limit
    provision: NR 214.05(2)
    facts: {additional_limits: [{parameter: chloride, limit: 250 mg/L, actual: 251 mg/L}]}
    verdict: violation
    violations: [NR 214.05(2)]
  - name: A raised risk opens a power and breaks nothing
    provision: NR 214.05(2)(a)
    facts: {high_contamination_risk: yes}
    verdict: compliant
    powers: [NR 214.05(2)(a)]
  - name: An unusual substance opens a power and breaks nothing
    provision: NR 214.05(2)(b)
    facts: {unusual_substances: yes}
    verdict: compliant
    powers: [NR 214.05(2)(b)]
  - name: A nuisance opens a power and breaks nothing
    provision: NR 214.05(2)(c)
    facts: {public_nuisance: yes}
    verdict: compliant
    powers: [NR 214.05(2)(c)]
  - name: Evidence with wells
    provision: NR 214.06(1)(c)1.
    facts: {seeking_exemption: yes, system_status: existing, monitoring_wells: yes}
    verdict: compliant
    information: [NR 214.06(1)(c)1.]
  - name: Evidence just under the flow line
    provision: NR 214.06(1)(c)3.
    facts: {seeking_exemption: yes, system_status: existing, monitoring_wells: no, highest_monthly_flow: 14999}
    verdict: compliant
    information: [NR 214.06(1)(c)3.]
  - name: Evidence at the flow line
    provision: NR 214.06(1)(c)2.
    facts: {seeking_exemption: yes, system_status: existing, monitoring_wells: no, highest_monthly_flow: 15000}
    verdict: violation
    violations: [NR 214.21(1)(b)]
    information: [NR 214.06(1)(c)2.]
  - name: Evidence over the flow line
    provision: NR 214.06(1)(c)2.
    facts: {seeking_exemption: yes, system_status: existing, monitoring_wells: no, highest_monthly_flow: 15001}
    verdict: violation
    violations: [NR 214.21(1)(b)]
    information: [NR 214.06(1)(c)2.]
  - name: Evidence for an expansion
    provision: NR 214.06(1)(c)4.
    facts: {seeking_exemption: yes, system_status: expanded}
    verdict: compliant
    information: [NR 214.06(1)(c)4.]
  - name: Plan review has an end
    provision: NR 214.06(2)(b)
    facts: {plans_submitted_on: 2025-01-10}
    verdict: compliant
    deadlines: [NR 214.06(2)(b)]
  - name: Public comment has an end
    provision: NR 214.06(2)(c)
    facts: {public_notice_on: 2025-01-10}
    verdict: compliant
    deadlines: [NR 214.06(2)(c)]
  - name: No exemption lifts the duty to protect groundwater
    provision: NR 214.07(1)
    facts: {groundwater_impact_minimized: no, exemptions: [NR 214.13]}
    verdict: violation
    violations: [NR 214.07(1)]
  - name: At a preventive action limit
    provision: NR 214.07(2)
    facts: {preventive_action_limits: [{parameter: chloride, limit: 250 mg/L, actual: 250 mg/L}]}
    verdict: compliant
  - name: Over a preventive action limit
    provision: NR 214.07(2)
    facts: {preventive_action_limits: [{parameter: chloride, limit: 250 mg/L, actual: 251 mg/L}]}
    verdict: undetermined
    cautions: [NR 214.07(2)]
    powers: [NR 214.07(2)]
    judgements: [NR 214.07(2)]
  - name: Over it with an exemption under NR 140
    provision: NR 214.07(2)
    facts: {preventive_action_limits: [{parameter: chloride, limit: 250 mg/L, actual: 251 mg/L}], preventive_limit_exemption: yes}
    verdict: compliant
  - name: At an enforcement standard
    provision: NR 214.07(3)
    facts: {enforcement_standards: [{parameter: chloride, limit: 250 mg/L, actual: 250 mg/L}]}
    verdict: compliant
  - name: Over an enforcement standard
    provision: NR 214.07(3)
    facts: {enforcement_standards: [{parameter: chloride, limit: 250 mg/L, actual: 251 mg/L}]}
    verdict: undetermined
    cautions: [NR 214.07(3)]
    powers: [NR 214.07(3)]
    judgements: [NR 214.07(3)]
  - name: Over it because of the background
    provision: NR 214.07(3)
    facts: {enforcement_standards: [{parameter: chloride, limit: 250 mg/L, actual: 251 mg/L}], caused_by_background: yes}
    verdict: undetermined
    cautions: [NR 214.07(3)]
    information: [NR 214.07(3)]
  - name: Not abandoned the day before the deadline
    provision: NR 214.08
    facts: {no_longer_used: yes, last_applied_on: 2023-06-15, abandoned: no, date: 2025-06-14}
    verdict: compliant
    deadlines: [NR 214.08]
    powers: [NR 214.08]
    duties: [NR 214.08]
  - name: Not abandoned on the last day
    provision: NR 214.08
    facts: {no_longer_used: yes, last_applied_on: 2023-06-15, abandoned: no, date: 2025-06-15}
    verdict: compliant
  - name: Not abandoned the day after
    provision: NR 214.08
    facts: {no_longer_used: yes, last_applied_on: 2023-06-15, abandoned: no, date: 2025-06-16}
    verdict: violation
    violations: [NR 214.08]
  - name: Abandoned on the last day
    provision: NR 214.08
    facts: {no_longer_used: yes, last_applied_on: 2023-06-15, abandoned_on: 2025-06-15}
    verdict: compliant
  - name: Abandoned a day late
    provision: NR 214.08
    facts: {no_longer_used: yes, last_applied_on: 2023-06-15, abandoned_on: 2025-06-16}
    verdict: violation
    violations: [NR 214.08]
  - name: A resting system need not be abandoned
    provision: NR 214.08
    facts: {no_longer_used: no, last_applied_on: 2020-06-15, abandoned: no}
    verdict: compliant
  - name: With no last application the deadline is unknown
    provision: NR 214.08
    facts: {no_longer_used: yes}
    verdict: undetermined
    cautions: [NR 214.08]
  - name: Denying approved_sampling is a violation
    provision: NR 214.09(1)
    facts: {approved_sampling: no}
    verdict: violation
    violations: [NR 214.09(1)]
  - name: Denying approved_analysis is a violation
    provision: NR 214.09(2)
    facts: {approved_analysis: no}
    verdict: violation
    violations: [NR 214.09(2)]
  - name: Denying laboratory_certified is a violation
    provision: NR 214.09(3)
    facts: {laboratory_certified: no}
    verdict: violation
    violations: [NR 214.09(3)]
  - name: No application on day 59
    provision: NR 214.10
    facts: {permit_notice_on: 2025-03-01, permit_applied: no, date: 2025-04-29}
    verdict: compliant
    deadlines: [NR 214.10]
  - name: No application on day 60
    provision: NR 214.10
    facts: {permit_notice_on: 2025-03-01, permit_applied: no, date: 2025-04-30}
    verdict: compliant
  - name: No application on day 61
    provision: NR 214.10
    facts: {permit_notice_on: 2025-03-01, permit_applied: no, date: 2025-05-01}
    verdict: violation
    violations: [NR 214.10]
  - name: Applied on day 60
    provision: NR 214.10
    facts: {permit_notice_on: 2025-03-01, permit_applied_on: 2025-04-30}
    verdict: compliant
  - name: Applied on day 61
    provision: NR 214.10
    facts: {permit_notice_on: 2025-03-01, permit_applied_on: 2025-05-01}
    verdict: violation
    violations: [NR 214.10]
  - name: A general permit can be withdrawn
    provision: NR 214.10
    facts: {permit: general}
    verdict: compliant
    powers: [NR 214.10]
    duties: [NR 214.10]
  - name: Eligibility comes before a general permit
    provision: NR 214.10
    facts: {permit: general, eligibility_submitted: no}
    verdict: violation
    violations: [NR 214.10]
  - name: Abandoned at some time, but the deadline has not come
    provision: NR 214.08
    facts: {no_longer_used: yes, last_applied_on: 2023-06-15, date: 2024-01-10, abandoned: yes}
    verdict: compliant
  - name: A date of abandonment shows that use has ended
    provision: NR 214.08
    facts: {last_applied_on: 2023-06-15, abandoned_on: 2025-06-16}
    verdict: violation
    violations: [NR 214.08]
  - name: Past the deadline, whether it was abandoned is asked
    provision: NR 214.08
    facts: {no_longer_used: yes, last_applied_on: 2023-06-15, date: 2025-06-16}
    verdict: undetermined
    questions: [abandoned]
  - name: Abandonment that denies $duty is a violation
    provision: NR 214.08
    facts: {no_longer_used: yes, last_applied_on: 2023-06-15, date: 2024-01-10, $duty: no}
    verdict: violation
    violations: [NR 214.08]
    table:
      - [duty]
      - [safe_disposal]
      - [wells_conform]
  - name: With abandoned $abandoned, soil that is not cleaned up is $verdict
    provision: NR 214.08
    facts: {no_longer_used: yes, last_applied_on: 2023-06-15, date: 2024-01-10, soil_remediated: no,
            abandoned: $abandoned}
    verdict: $verdict
    duties: [NR 214.08]
    table:
      - [abandoned, verdict]
      - [no, compliant]
      - [unknown, undetermined]
  - name: Soil is due to be cleaned up by a dated abandonment
    provision: NR 214.08
    facts: {last_applied_on: 2023-06-15, date: 2024-01-10, abandoned_on: 2024-01-05, soil_remediated: no}
    verdict: violation
    violations: [NR 214.08]
  - name: Past day 60, whether the application was sent is asked
    provision: NR 214.10
    facts: {permit_notice_on: 2025-03-01, date: 2025-05-01}
    verdict: undetermined
    questions: [permit_applied]

  # Silence, or a date alone, does not show compliance.
  - name: Crops eaten raw leave silence on pathogens open
    provision: NR 214.04(4)
    facts: {crops_eaten_raw: yes}
    verdict: undetermined
    cautions: [NR 214.04(4)]
  - name: Crops eaten raw may take waste with no live pathogens
    provision: NR 214.04(4)
    facts: {crops_eaten_raw: yes, viable_pathogens: no}
    verdict: compliant
  - name: Other crops need no word on pathogens
    provision: NR 214.04(4)
    facts: {crops_eaten_raw: no}
    verdict: compliant
  - name: No exemption from a standard can stand unless the background is the cause
    provision: NR 214.07(3)
    facts: {enforcement_standard_exemption: yes, caused_by_background: no}
    refused: true
  - name: An abandoned system with soil left contaminated is a violation
    provision: NR 214.08
    facts: {abandoned: yes, soil_remediated: no}
    verdict: violation
    violations: [NR 214.08]
  - name: A system that is not abandoned may just be in use
    provision: NR 214.08
    facts: {abandoned: no}
    verdict: compliant
  - name: Past the deadline, an undated abandonment may have been late
    provision: NR 214.08
    facts: {last_applied_on: 2023-06-15, abandoned: yes, date: 2025-06-16}
    verdict: undetermined
    cautions: [NR 214.08]
    omits: [will be used again]
  - name: On the last day, an undated abandonment was on time
    provision: NR 214.08
    facts: {last_applied_on: 2023-06-15, abandoned: yes, date: 2025-06-15}
    verdict: compliant
  - name: Past the deadline, a dated abandonment was on time
    provision: NR 214.08
    facts: {last_applied_on: 2023-06-15, abandoned: yes, abandoned_on: 2025-01-15, date: 2025-06-16}
    verdict: compliant
  - name: A planned day that came and went does not excuse abandonment
    provision: NR 214.08
    facts: {last_applied_on: 2023-06-15, abandoned: no, abandoned_on: 2025-01-15, date: 2025-06-16}
    verdict: violation
    violations: [NR 214.08]
  - name: An overdue abandonment is not asked for its date
    provision: NR 214.08
    facts: {no_longer_used: yes, last_applied_on: 2023-06-15, abandoned: no, date: 2025-06-16}
    verdict: violation
    violations: [NR 214.08]
    cautions: []
  - name: Past day 60, an undated application may have been late
    provision: NR 214.10
    facts: {permit_notice_on: 2025-03-01, permit_applied: yes, date: 2025-05-01}
    verdict: undetermined
    cautions: [NR 214.10]
  - name: On day 60, an undated application was on time
    provision: NR 214.10
    facts: {permit_notice_on: 2025-03-01, permit_applied: yes, date: 2025-04-30}
    verdict: compliant
  - name: A planned day that came and went does not excuse the application
    provision: NR 214.10
    facts: {permit_notice_on: 2025-03-01, permit_applied: no, permit_applied_on: 2025-03-15, date: 2025-05-01}
    verdict: violation
    violations: [NR 214.10]
    cautions: []
  - name: Wells that break NR 141 raise a caution while the system is in use
    provision: NR 214.08
    facts: {wells_conform: no}
    verdict: undetermined
    cautions: [NR 214]
  - name: At abandonment they are a violation instead
    provision: NR 214.08
    facts: {wells_conform: no, last_applied_on: 2023-06-15, abandoned_on: 2024-06-15}
    verdict: violation
    violations: [NR 214.08]
    cautions: []
  - name: An overdue application is not asked for its date
    provision: NR 214.10
    facts: {permit_notice_on: 2025-03-01, permit_applied: no, date: 2025-05-01}
    verdict: violation
    violations: [NR 214.10]
    cautions: []
  - name: A planned day of abandonment does not make the clean-up of soil due
    provision: NR 214.08
    facts: {last_applied_on: 2023-06-15, abandoned: no, abandoned_on: 2025-01-15, date: 2024-01-10, soil_remediated: no}
    verdict: compliant
