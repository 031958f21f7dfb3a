# NR 214.21 and NR 140: monitoring wells, and what they find.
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
  - name: With no flow, wells are not checked
    provision: NR 214.21
    facts: {}
    verdict: compliant
    not_checked: [NR 214.21]
  - name: No wells, just under the figure
    provision: NR 214.21(1)(b)
    facts: {highest_monthly_flow: 14999 gpd, monitoring_wells: no}
    verdict: compliant
  - name: No wells, at the figure
    provision: NR 214.21(1)(b)
    facts: {highest_monthly_flow: 15000 gpd, monitoring_wells: no}
    verdict: violation
    violations: [NR 214.21(1)(b)]
  - name: No wells, just over the figure
    provision: NR 214.21(1)(b)
    facts: {highest_monthly_flow: 15001 gpd, monitoring_wells: no}
    verdict: violation
    violations: [NR 214.21(1)(b)]
  - name: Silence on wells at a large flow
    provision: NR 214.21(1)(b)
    facts: {highest_monthly_flow: 15000 gpd}
    verdict: undetermined
    questions: [monitoring_wells]
  - name: Wells at one level, just under the figure
    provision: NR 214.21(1)(a)
    facts: {highest_monthly_flow: 999999 gpd, monitoring_wells: yes, multi_level_wells: no}
    verdict: compliant
  - name: Wells at one level, at the figure
    provision: NR 214.21(1)(a)
    facts: {highest_monthly_flow: 1000000 gpd, monitoring_wells: yes, multi_level_wells: no}
    verdict: violation
    violations: [NR 214.21(1)(a)]
  - name: Wells at one level, just over the figure
    provision: NR 214.21(1)(a)
    facts: {highest_monthly_flow: 1000001 gpd, monitoring_wells: yes, multi_level_wells: no}
    verdict: violation
    violations: [NR 214.21(1)(a)]
  - name: Wells at several levels
    provision: NR 214.21(1)(a)
    facts: {highest_monthly_flow: 1 mgd, monitoring_wells: yes, multi_level_wells: yes}
    verdict: compliant
  - name: Ammonia just under its preventive action limit
    provision: NR 140.10
    facts: {groundwater_ammonia: 0.96 mg/L}
    verdict: compliant
    cautions: []
  - name: Ammonia at its preventive action limit
    provision: NR 140.10
    facts: {groundwater_ammonia: 0.97 mg/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Ammonia just over its preventive action limit
    provision: NR 140.10
    facts: {groundwater_ammonia: 0.98 mg/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Ammonia just under its enforcement standard
    provision: NR 140.10
    facts: {groundwater_ammonia: 9.69 mg/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Ammonia at its enforcement standard
    provision: NR 140.10
    facts: {groundwater_ammonia: 9.7 mg/L}
    verdict: undetermined
    cautions: [NR 140.24(1), NR 140.26(1)]
  - name: Ammonia just over its enforcement standard
    provision: NR 140.10
    facts: {groundwater_ammonia: 9.71 mg/L}
    verdict: undetermined
    cautions: [NR 140.24(1), NR 140.26(1)]
  - name: Aluminum just under its preventive action limit
    provision: NR 140.10
    facts: {groundwater_aluminum: 39.99 ug/L}
    verdict: compliant
    cautions: []
  - name: Aluminum at its preventive action limit
    provision: NR 140.10
    facts: {groundwater_aluminum: 40 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Aluminum just over its preventive action limit
    provision: NR 140.10
    facts: {groundwater_aluminum: 40.01 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Aluminum just under its enforcement standard
    provision: NR 140.10
    facts: {groundwater_aluminum: 199.99 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Aluminum at its enforcement standard
    provision: NR 140.10
    facts: {groundwater_aluminum: 200 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1), NR 140.26(1)]
  - name: Aluminum just over its enforcement standard
    provision: NR 140.10
    facts: {groundwater_aluminum: 200.01 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1), NR 140.26(1)]
  - name: Arsenic just under its preventive action limit
    provision: NR 140.10
    facts: {groundwater_arsenic: 0.99 ug/L}
    verdict: compliant
    cautions: []
  - name: Arsenic at its preventive action limit
    provision: NR 140.10
    facts: {groundwater_arsenic: 1 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Arsenic just over its preventive action limit
    provision: NR 140.10
    facts: {groundwater_arsenic: 1.01 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Arsenic just under its enforcement standard
    provision: NR 140.10
    facts: {groundwater_arsenic: 9.99 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Arsenic at its enforcement standard
    provision: NR 140.10
    facts: {groundwater_arsenic: 10 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1), NR 140.26(1)]
  - name: Arsenic just over its enforcement standard
    provision: NR 140.10
    facts: {groundwater_arsenic: 10.01 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1), NR 140.26(1)]
  - name: Barium just under its preventive action limit
    provision: NR 140.10
    facts: {groundwater_barium: 0.39 mg/L}
    verdict: compliant
    cautions: []
  - name: Barium at its preventive action limit
    provision: NR 140.10
    facts: {groundwater_barium: 0.4 mg/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Barium just over its preventive action limit
    provision: NR 140.10
    facts: {groundwater_barium: 0.41 mg/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Barium just under its enforcement standard
    provision: NR 140.10
    facts: {groundwater_barium: 1.99 mg/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Barium at its enforcement standard
    provision: NR 140.10
    facts: {groundwater_barium: 2 mg/L}
    verdict: undetermined
    cautions: [NR 140.24(1), NR 140.26(1)]
  - name: Barium just over its enforcement standard
    provision: NR 140.10
    facts: {groundwater_barium: 2.01 mg/L}
    verdict: undetermined
    cautions: [NR 140.24(1), NR 140.26(1)]
  - name: Boron just under its preventive action limit
    provision: NR 140.10
    facts: {groundwater_boron: 199.99 ug/L}
    verdict: compliant
    cautions: []
  - name: Boron at its preventive action limit
    provision: NR 140.10
    facts: {groundwater_boron: 200 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Boron just over its preventive action limit
    provision: NR 140.10
    facts: {groundwater_boron: 200.01 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Boron just under its enforcement standard
    provision: NR 140.10
    facts: {groundwater_boron: 999.99 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Boron at its enforcement standard
    provision: NR 140.10
    facts: {groundwater_boron: 1000 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1), NR 140.26(1)]
  - name: Boron just over its enforcement standard
    provision: NR 140.10
    facts: {groundwater_boron: 1000.01 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1), NR 140.26(1)]
  - name: Cadmium just under its preventive action limit
    provision: NR 140.10
    facts: {groundwater_cadmium: 0.49 ug/L}
    verdict: compliant
    cautions: []
  - name: Cadmium at its preventive action limit
    provision: NR 140.10
    facts: {groundwater_cadmium: 0.5 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Cadmium just over its preventive action limit
    provision: NR 140.10
    facts: {groundwater_cadmium: 0.51 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Cadmium just under its enforcement standard
    provision: NR 140.10
    facts: {groundwater_cadmium: 4.99 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Cadmium at its enforcement standard
    provision: NR 140.10
    facts: {groundwater_cadmium: 5 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1), NR 140.26(1)]
  - name: Cadmium just over its enforcement standard
    provision: NR 140.10
    facts: {groundwater_cadmium: 5.01 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1), NR 140.26(1)]
  - name: Chromium just under its preventive action limit
    provision: NR 140.10
    facts: {groundwater_chromium: 9.99 ug/L}
    verdict: compliant
    cautions: []
  - name: Chromium at its preventive action limit
    provision: NR 140.10
    facts: {groundwater_chromium: 10 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Chromium just over its preventive action limit
    provision: NR 140.10
    facts: {groundwater_chromium: 10.01 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Chromium just under its enforcement standard
    provision: NR 140.10
    facts: {groundwater_chromium: 99.99 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Chromium at its enforcement standard
    provision: NR 140.10
    facts: {groundwater_chromium: 100 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1), NR 140.26(1)]
  - name: Chromium just over its enforcement standard
    provision: NR 140.10
    facts: {groundwater_chromium: 100.01 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1), NR 140.26(1)]
  - name: Cobalt just under its preventive action limit
    provision: NR 140.10
    facts: {groundwater_cobalt: 7.99 ug/L}
    verdict: compliant
    cautions: []
  - name: Cobalt at its preventive action limit
    provision: NR 140.10
    facts: {groundwater_cobalt: 8 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Cobalt just over its preventive action limit
    provision: NR 140.10
    facts: {groundwater_cobalt: 8.01 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Cobalt just under its enforcement standard
    provision: NR 140.10
    facts: {groundwater_cobalt: 39.99 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Cobalt at its enforcement standard
    provision: NR 140.10
    facts: {groundwater_cobalt: 40 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1), NR 140.26(1)]
  - name: Cobalt just over its enforcement standard
    provision: NR 140.10
    facts: {groundwater_cobalt: 40.01 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1), NR 140.26(1)]
  - name: Copper just under its preventive action limit
    provision: NR 140.10
    facts: {groundwater_copper: 129.99 ug/L}
    verdict: compliant
    cautions: []
  - name: Copper at its preventive action limit
    provision: NR 140.10
    facts: {groundwater_copper: 130 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Copper just over its preventive action limit
    provision: NR 140.10
    facts: {groundwater_copper: 130.01 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Copper just under its enforcement standard
    provision: NR 140.10
    facts: {groundwater_copper: 1299.99 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Copper at its enforcement standard
    provision: NR 140.10
    facts: {groundwater_copper: 1300 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1), NR 140.26(1)]
  - name: Copper just over its enforcement standard
    provision: NR 140.10
    facts: {groundwater_copper: 1300.01 ug/L}
    verdict: undetermined
    cautions: [NR 140.24(1), NR 140.26(1)]
  - name: Nitrate just under its preventive action limit
    provision: NR 140.10
    facts: {groundwater_nitrate: 1.99 mg/L}
    verdict: compliant
    cautions: []
  - name: Nitrate at its preventive action limit
    provision: NR 140.10
    facts: {groundwater_nitrate: 2 mg/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Nitrate just over its preventive action limit
    provision: NR 140.10
    facts: {groundwater_nitrate: 2.01 mg/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Nitrate just under its enforcement standard
    provision: NR 140.10
    facts: {groundwater_nitrate: 9.99 mg/L}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: Nitrate at its enforcement standard
    provision: NR 140.10
    facts: {groundwater_nitrate: 10 mg/L}
    verdict: undetermined
    cautions: [NR 140.24(1), NR 140.26(1)]
  - name: Nitrate just over its enforcement standard
    provision: NR 140.10
    facts: {groundwater_nitrate: 10.01 mg/L}
    verdict: undetermined
    cautions: [NR 140.24(1), NR 140.26(1)]
  - name: Inside the zone only the preventive limit applies
    provision: NR 140.22(2)
    facts: {groundwater_arsenic: 20 ug/L, at_point_of_standards: no}
    verdict: undetermined
    cautions: [NR 140.24(1)]
  - name: An exempted preventive limit
    provision: NR 140.24(1)
    facts: {groundwater_arsenic: 2 ug/L, preventive_limit_exemption: yes}
    verdict: compliant
  - name: E. coli detected
    provision: NR 140.10
    facts: {groundwater_e_coli: yes}
    verdict: undetermined
    cautions: [NR 140.24(1), NR 140.26(1)]
  - name: E. coli not detected
    provision: NR 140.10
    facts: {groundwater_e_coli: no}
    verdict: compliant
  - name: Inside the design management zone, $substance meets no enforcement standard
    provision: NR 140.22(2)
    facts: {groundwater_$substance: $level, at_point_of_standards: no}
    verdict: undetermined
    cautions: [NR 140.24(1)]
    table:
      - [substance, level]
      - [aluminum, 200]
      - [ammonia, 9.7]
      - [arsenic, 10]
      - [barium, 2]
      - [boron, 1000]
      - [cadmium, 5]
      - [chromium, 100]
      - [cobalt, 40]
      - [copper, 1300]
      - [nitrate, 10]
      - [e_coli, yes]
  - name: $substance at $limit is reported against both standards
    provision: NR 140.10
    facts: {groundwater_$substance: $limit}
    verdict: undetermined
    says: [limit of $limit. Its enforcement standard is $standard]
    table:
      - [substance, limit, standard]
      - [aluminum, 40 ug/L, 200 ug/L]
      - [ammonia, 0.97 mg/L, 9.7 mg/L]
      - [arsenic, 1 ug/L, 10 ug/L]
      - [barium, 0.4 mg/L, 2 mg/L]
      - [boron, 200 ug/L, "1,000 ug/L"]
      - [cadmium, 0.5 ug/L, 5 ug/L]
      - [chromium, 10 ug/L, 100 ug/L]
      - [cobalt, 8 ug/L, 40 ug/L]
      - [copper, 130 ug/L, "1,300 ug/L"]
      - [nitrate, 2 mg/L, 10 mg/L]
  - name: Low results are reported against no standard
    provision: NR 140.10
    facts: {groundwater_arsenic: 0.1}
    verdict: compliant
    omits: [reaches its preventive, second-hand]
  - name: The figures for nitrate are marked as second-hand
    provision: NR 140.10
    facts: {groundwater_nitrate: 1}
    verdict: compliant
    says: [second-hand]
  - name: A private well must be reported within 10 days
    provision: NR 140.24(1)
    facts: {groundwater_arsenic: 1}
    verdict: undetermined
    says: [within 10 days]
  - name: Excluded waste answers to no groundwater standard here
    provision: NR 140
    facts: {excluded_waste: cooling water, groundwater_arsenic: 10}
    verdict: not_applicable
  - name: Exemptions from both standards lift both cautions
    provision: NR 140.26(1)
    facts: {groundwater_arsenic: 10, at_point_of_standards: yes,
            preventive_limit_exemption: yes, enforcement_standard_exemption: yes}
    verdict: compliant
  - name: Exemptions lift both cautions for $fact
    provision: NR 140.26(1)
    facts: {$fact: $level, at_point_of_standards: yes,
            preventive_limit_exemption: yes, enforcement_standard_exemption: yes}
    verdict: compliant
    table:
      - [fact, level]
      - [groundwater_aluminum, 200 ug/L]
      - [groundwater_ammonia, 9.7 mg/L]
      - [groundwater_barium, 2 mg/L]
      - [groundwater_boron, 1000 ug/L]
      - [groundwater_cadmium, 5 ug/L]
      - [groundwater_chromium, 100 ug/L]
      - [groundwater_cobalt, 40 ug/L]
      - [groundwater_copper, 1300 ug/L]
      - [groundwater_nitrate, 10 mg/L]
      - [groundwater_e_coli, yes]
