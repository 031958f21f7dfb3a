# Duties that a person must attest: subs. (2), (4)-(6) and (16).
# Unstated, they are listed and leave the verdict alone. Stated as broken, they are violations.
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
  - name: Unattested duties are listed on shallow soil
    provision: NR 151.075(4)
    facts: {}
    verdict: compliant
    duties: [NR 151.075(2), NR 151.075(4), NR 151.075(5), NR 151.075(6), NR 151.075(16)]
    questions: []
  - name: Unattested duties are listed on deeper soil
    provision: NR 151.075(4)
    facts: {depth_to_bedrock: 10 ft}
    verdict: compliant
    duties: [NR 151.075(2), NR 151.075(4), NR 151.075(5), NR 151.075(16)]
  - name: Unattested duties are listed beside a violation
    provision: NR 151.075(4)
    facts: {method: surface}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]
    duties: [NR 151.075(2), NR 151.075(4), NR 151.075(5), NR 151.075(6), NR 151.075(16)]

  # Sub. (2): caused_well_contamination.
  - name: Leaving wells uncontaminated complies
    provision: NR 151.075(2)
    facts: {caused_well_contamination: no}
    verdict: compliant
  - name: Causing fecal contamination of a well is a violation
    provision: NR 151.075(2)
    facts: {caused_well_contamination: yes}
    verdict: violation
    violations: [NR 151.075(2)]
  - name: Causing fecal contamination of a well is a violation with solid manure too
    provision: NR 151.075(2)
    facts: {caused_well_contamination: yes, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac}
    verdict: violation
    violations: [NR 151.075(2)]
  - name: Causing fecal contamination of a well is a violation at 20 ft
    provision: NR 151.075(2)
    facts: {caused_well_contamination: yes, depth_to_bedrock: 20 ft}
    verdict: violation
    violations: [NR 151.075(2)]
  - name: Causing fecal contamination of a well is outside the section over deep rock
    provision: NR 151.075(2)
    facts: {caused_well_contamination: yes, depth_to_bedrock: 21 ft}
    verdict: not_applicable
  - name: Causing fecal contamination of a well is outside the section for grazing
    provision: NR 151.075(2)
    facts: {caused_well_contamination: yes, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: grazing}
    verdict: not_applicable

  # Sub. (4): follows_nutrient_plan.
  - name: Following a nutrient management plan complies
    provision: NR 151.075(4)
    facts: {follows_nutrient_plan: yes}
    verdict: compliant
  - name: Spreading outside a nutrient management plan is a violation
    provision: NR 151.075(4)
    facts: {follows_nutrient_plan: no}
    verdict: violation
    violations: [NR 151.075(4)]
  - name: Spreading outside a nutrient management plan is a violation with solid manure too
    provision: NR 151.075(4)
    facts: {follows_nutrient_plan: no, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac}
    verdict: violation
    violations: [NR 151.075(4)]
  - name: Spreading outside a nutrient management plan is a violation at 20 ft
    provision: NR 151.075(4)
    facts: {follows_nutrient_plan: no, depth_to_bedrock: 20 ft}
    verdict: violation
    violations: [NR 151.075(4)]
  - name: Spreading outside a nutrient management plan is outside the section over deep rock
    provision: NR 151.075(4)
    facts: {follows_nutrient_plan: no, depth_to_bedrock: 21 ft}
    verdict: not_applicable
  - name: Spreading outside a nutrient management plan is outside the section for grazing
    provision: NR 151.075(4)
    facts: {follows_nutrient_plan: no, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: grazing}
    verdict: not_applicable

  # Sub. (5): shallow_soil_identified.
  - name: Identifying shallow soil first complies
    provision: NR 151.075(5)
    facts: {shallow_soil_identified: yes}
    verdict: compliant
  - name: Spreading before shallow soil is identified is a violation
    provision: NR 151.075(5)
    facts: {shallow_soil_identified: no}
    verdict: violation
    violations: [NR 151.075(5)]
  - name: Spreading before shallow soil is identified is a violation with solid manure too
    provision: NR 151.075(5)
    facts: {shallow_soil_identified: no, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac}
    verdict: violation
    violations: [NR 151.075(5)]
  - name: Spreading before shallow soil is identified is a violation at 20 ft
    provision: NR 151.075(5)
    facts: {shallow_soil_identified: no, depth_to_bedrock: 20 ft}
    verdict: violation
    violations: [NR 151.075(5)]
  - name: Spreading before shallow soil is identified is outside the section over deep rock
    provision: NR 151.075(5)
    facts: {shallow_soil_identified: no, depth_to_bedrock: 21 ft}
    verdict: not_applicable
  - name: Spreading before shallow soil is identified is outside the section for grazing
    provision: NR 151.075(5)
    facts: {shallow_soil_identified: no, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: grazing}
    verdict: not_applicable

  # Sub. (5): boreholes_backfilled.
  - name: Backfilling boreholes complies
    provision: NR 151.075(5)
    facts: {boreholes_backfilled: yes}
    verdict: compliant
  - name: Leaving boreholes open is a violation
    provision: NR 151.075(5)
    facts: {boreholes_backfilled: no}
    verdict: violation
    violations: [NR 151.075(5)]
  - name: Leaving boreholes open is a violation with solid manure too
    provision: NR 151.075(5)
    facts: {boreholes_backfilled: no, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac}
    verdict: violation
    violations: [NR 151.075(5)]
  - name: Leaving boreholes open is a violation at 20 ft
    provision: NR 151.075(5)
    facts: {boreholes_backfilled: no, depth_to_bedrock: 20 ft}
    verdict: violation
    violations: [NR 151.075(5)]
  - name: Leaving boreholes open is outside the section over deep rock
    provision: NR 151.075(5)
    facts: {boreholes_backfilled: no, depth_to_bedrock: 21 ft}
    verdict: not_applicable
  - name: Leaving boreholes open is outside the section for grazing
    provision: NR 151.075(5)
    facts: {boreholes_backfilled: no, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: grazing}
    verdict: not_applicable

  # Sub. (6): risk_ranked.
  - name: Ranking fields for risk first complies
    provision: NR 151.075(6)
    facts: {risk_ranked: yes}
    verdict: compliant
  - name: Spreading before fields are ranked for risk is a violation
    provision: NR 151.075(6)
    facts: {risk_ranked: no}
    verdict: violation
    violations: [NR 151.075(6)]
  - name: Spreading before fields are ranked for risk is a violation with solid manure too
    provision: NR 151.075(6)
    facts: {risk_ranked: no, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac}
    verdict: violation
    violations: [NR 151.075(6)]
  - name: Spreading before fields are ranked for risk is a violation just under 5 ft
    provision: NR 151.075(6)
    facts: {risk_ranked: no, depth_to_bedrock: 59 in}
    verdict: violation
    violations: [NR 151.075(6)]
  - name: Spreading before fields are ranked for risk is no violation at exactly 5 ft
    provision: NR 151.075(6)
    facts: {risk_ranked: no, depth_to_bedrock: 5 ft}
    verdict: compliant
    turns_on: []
  - name: Spreading before fields are ranked for risk is no violation over 5 ft
    provision: NR 151.075(6)
    facts: {risk_ranked: no, depth_to_bedrock: 61 in}
    verdict: compliant
  - name: Spreading before fields are ranked for risk adds to the thin-soil ban
    provision: NR 151.075(6)
    facts: {risk_ranked: no, depth_to_bedrock: 18 in}
    verdict: violation
    violations: [NR 151.075(6), NR 151.075(9)]
  - name: Spreading before fields are ranked for risk is outside the section for grazing
    provision: NR 151.075(6)
    facts: {risk_ranked: no, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: grazing}
    verdict: not_applicable

  # Sub. (6): high_risk_avoided.
  - name: Avoiding high-risk ground complies
    provision: NR 151.075(6)
    facts: {high_risk_avoided: yes}
    verdict: compliant
  - name: Giving high-risk ground ordinary priority is a violation
    provision: NR 151.075(6)
    facts: {high_risk_avoided: no}
    verdict: violation
    violations: [NR 151.075(6)]
  - name: Giving high-risk ground ordinary priority is a violation with solid manure too
    provision: NR 151.075(6)
    facts: {high_risk_avoided: no, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac}
    verdict: violation
    violations: [NR 151.075(6)]
  - name: Giving high-risk ground ordinary priority is a violation just under 5 ft
    provision: NR 151.075(6)
    facts: {high_risk_avoided: no, depth_to_bedrock: 59 in}
    verdict: violation
    violations: [NR 151.075(6)]
  - name: Giving high-risk ground ordinary priority is no violation at exactly 5 ft
    provision: NR 151.075(6)
    facts: {high_risk_avoided: no, depth_to_bedrock: 5 ft}
    verdict: compliant
    turns_on: []
  - name: Giving high-risk ground ordinary priority is no violation over 5 ft
    provision: NR 151.075(6)
    facts: {high_risk_avoided: no, depth_to_bedrock: 61 in}
    verdict: compliant
  - name: Giving high-risk ground ordinary priority adds to the thin-soil ban
    provision: NR 151.075(6)
    facts: {high_risk_avoided: no, depth_to_bedrock: 18 in}
    verdict: violation
    violations: [NR 151.075(6), NR 151.075(9)]
  - name: Giving high-risk ground ordinary priority is outside the section for grazing
    provision: NR 151.075(6)
    facts: {high_risk_avoided: no, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: grazing}
    verdict: not_applicable

  # Sub. (16): manure_retained.
  - name: Keeping manure where it was put complies
    provision: NR 151.075(16)
    facts: {manure_retained: yes}
    verdict: compliant
  - name: Letting manure move off the soil it was put on is a violation
    provision: NR 151.075(16)
    facts: {manure_retained: no}
    verdict: violation
    violations: [NR 151.075(16)]
  - name: Letting manure move off the soil it was put on is a violation with solid manure too
    provision: NR 151.075(16)
    facts: {manure_retained: no, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac}
    verdict: violation
    violations: [NR 151.075(16)]
  - name: Letting manure move off the soil it was put on is a violation at 20 ft
    provision: NR 151.075(16)
    facts: {manure_retained: no, depth_to_bedrock: 20 ft}
    verdict: violation
    violations: [NR 151.075(16)]
  - name: Letting manure move off the soil it was put on is outside the section over deep rock
    provision: NR 151.075(16)
    facts: {manure_retained: no, depth_to_bedrock: 21 ft}
    verdict: not_applicable
  - name: Letting manure move off the soil it was put on is outside the section for grazing
    provision: NR 151.075(16)
    facts: {manure_retained: no, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: grazing}
    verdict: not_applicable

  # Together.
  - name: Identifying shallow soil does not excuse open boreholes
    provision: NR 151.075(5)
    facts: {shallow_soil_identified: yes, boreholes_backfilled: no}
    verdict: violation
    violations: [NR 151.075(5)]
  - name: Ranking fields does not excuse ignoring the ranking
    provision: NR 151.075(6)
    facts: {risk_ranked: yes, high_risk_avoided: no}
    verdict: violation
    violations: [NR 151.075(6)]
  - name: Unranked ground that may be 5 ft deep is open
    provision: NR 151.075(6)
    facts: {risk_ranked: no, depth_to_bedrock: 4-6 ft}
    verdict: undetermined
    possible_violations: [NR 151.075(6)]
    questions: [depth_to_bedrock]
