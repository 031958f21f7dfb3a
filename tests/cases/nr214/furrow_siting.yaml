# NR 214.13(1): where a ridge and furrow system may go.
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
  - name: Dwelling distance just under the least
    provision: NR 214.13(1)(a)
    facts: {distance_to_dwelling: 499.9 ft}
    verdict: violation
    violations: [NR 214.13(1)(a)]
  - name: Dwelling distance at exactly the least
    provision: NR 214.13(1)(a)
    facts: {distance_to_dwelling: 500 ft}
    verdict: compliant
  - name: Dwelling distance just over the least
    provision: NR 214.13(1)(a)
    facts: {distance_to_dwelling: 501 ft}
    verdict: compliant
  - name: Written consent shortens the dwelling distance
    provision: NR 214.13(1)(a)
    facts: {distance_to_dwelling: 200 ft, dwelling_consent: yes}
    verdict: compliant
  - name: The department may ask for more distance
    provision: NR 214.13(1)(a)
    facts: {}
    verdict: compliant
    powers: [NR 214.13(1)(a)]
  - name: A greater distance that it has set binds despite consent
    provision: NR 214.13(1)(a)
    facts: {ordered_dwelling_distance: 900 ft, dwelling_consent: yes}
    verdict: violation
    violations: [NR 214.13(1)(a)]
  - name: Community well distance just under the least
    provision: NR 214.13(1)(b)
    facts: {distance_to_community_well: 999 ft}
    verdict: violation
    violations: [NR 214.13(1)(b)]
  - name: Community well distance at exactly the least
    provision: NR 214.13(1)(b)
    facts: {distance_to_community_well: 1000 ft}
    verdict: compliant
  - name: Community well distance just over the least
    provision: NR 214.13(1)(b)
    facts: {distance_to_community_well: 1001 ft}
    verdict: compliant
  - name: Private well distance just under the least
    provision: NR 214.13(1)(b)
    facts: {distance_to_private_well: 249 ft}
    verdict: violation
    violations: [NR 214.13(1)(b)]
  - name: Private well distance at exactly the least
    provision: NR 214.13(1)(b)
    facts: {distance_to_private_well: 250 ft}
    verdict: compliant
  - name: Private well distance just over the least
    provision: NR 214.13(1)(b)
    facts: {distance_to_private_well: 251 ft}
    verdict: compliant
  - name: Consent does not reach wells
    provision: NR 214.13(1)(b)
    facts: {distance_to_private_well: 200 ft, dwelling_consent: yes}
    verdict: violation
    violations: [NR 214.13(1)(b)]
  - name: An exemption lifts the well distance
    provision: NR 214.13(1)(b)
    facts: {distance_to_private_well: 200 ft, exemptions: [NR 214.13(1)(b)]}
    verdict: compliant
  - name: An exemption covers the units beneath it
    provision: NR 214.13(1)(b)
    facts: {distance_to_private_well: 200 ft, exemptions: [NR 214.13(1)]}
    verdict: compliant
  - name: An exemption from another paragraph does not help
    provision: NR 214.13(1)(b)
    facts: {distance_to_private_well: 200 ft, exemptions: [NR 214.13(1)(a)]}
    verdict: violation
    violations: [NR 214.13(1)(b)]
  - name: Bedrock clearance just under the least
    provision: NR 214.13(1)(c)
    facts: {clearance_to_bedrock: 59.9 in}
    verdict: violation
    violations: [NR 214.13(1)(c)]
  - name: Bedrock clearance at exactly the least
    provision: NR 214.13(1)(c)
    facts: {clearance_to_bedrock: 5 ft}
    verdict: compliant
  - name: Bedrock clearance just over the least
    provision: NR 214.13(1)(c)
    facts: {clearance_to_bedrock: 61 in}
    verdict: compliant
  - name: The floodway is barred
    provision: NR 214.13(1)(d)
    facts: {in_floodway: yes, in_floodplain: yes, operated_when_flooded: no}
    verdict: violation
    violations: [NR 214.13(1)(d)]
  - name: The floodplain is open to a system that stops in floods
    provision: NR 214.13(1)(d)
    facts: {in_floodplain: yes, operated_when_flooded: no}
    verdict: compliant
    duties: [NR 214.13(1)(d)]
  - name: Running in a flood is barred
    provision: NR 214.13(1)(d)
    facts: {in_floodplain: yes, operated_when_flooded: yes}
    verdict: violation
    violations: [NR 214.13(1)(d)]
  - name: Floods do not matter outside the floodplain
    provision: NR 214.13(1)(d)
    facts: {operated_when_flooded: yes}
    verdict: compliant
  - name: In the floodplain, operation is a question
    provision: NR 214.13(1)(d)
    facts: {in_floodplain: yes}
    verdict: undetermined
    possible_violations: [NR 214.13(1)(d)]
    questions: [operated_when_flooded]
  - name: A floodplain system must conform to NR 116
    provision: NR 214.13(1)(d)
    facts: {in_floodplain: yes, operated_when_flooded: no, conforms_to_floodplain_rules: no}
    verdict: violation
    violations: [NR 214.13(1)(d)]
  - name: Groundwater clearance just under the least
    provision: NR 214.13(1)(c)
    facts: {clearance_to_groundwater: 59.9 in}
    verdict: violation
    violations: [NR 214.13(1)(c)]
  - name: Groundwater clearance at exactly the least
    provision: NR 214.13(1)(c)
    facts: {clearance_to_groundwater: 5 ft}
    verdict: compliant
  - name: Groundwater clearance just over the least
    provision: NR 214.13(1)(c)
    facts: {clearance_to_groundwater: 61 in}
    verdict: compliant
  - name: The unread design rules are listed
    provision: NR 214.13(2)
    facts: {}
    verdict: compliant
    not_checked: [NR 214.13(2)]
  - name: An exceeded permit limit is not passed
    provision: NR 214.13(2)
    facts: {limits: [{parameter: chloride, limit: 250 mg/L, actual: 251 mg/L}]}
    verdict: undetermined
    cautions: [NR 214.13(2)]
