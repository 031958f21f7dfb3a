# What a report on a field says that it assumed or left unchecked.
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

cases:
  - name: With no date and no history, each silence is spelt out
    provision: NR 151.075(1)
    verdict: compliant
    says: [producer's cropland, no seasonal rule, No other manure, is not frozen, beyond its setback]
    omits: [None of the year's earlier, This week's earlier manure]
  - name: Only the year's earlier manure is given
    provision: NR 151.075(1)
    facts: {date: 2026-05-04, earlier_this_year: 1000, frozen_or_snow: no}
    verdict: compliant
    says: [producer's cropland, None of the year's earlier, beyond its setback]
    omits: [no seasonal rule, No other manure, This week's earlier manure, is not frozen]
  - name: Only the week's earlier manure is given
    provision: NR 151.075(1)
    facts: {date: 2026-05-04, earlier_this_week: 1000}
    verdict: compliant
    says: [producer's cropland, This week's earlier manure, is not frozen, beyond its setback]
    omits: [no seasonal rule, No other manure, None of the year's earlier]
  - name: With everything given, only the scope is assumed
    provision: NR 151.075(1)
    facts: {date: 2026-05-04, earlier_this_week: 1000, earlier_this_year: 2000, frozen_or_snow: no,
            keeps_setbacks: no, distance_to_community_well: none, distance_to_private_well: none,
            distance_upslope_of_conduit: none, distance_downslope_of_conduit: none, distance_to_flow_channel: none}
    verdict: compliant
    says: [producer's cropland]
    omits:
      - no seasonal rule
      - No other manure
      - None of the year's earlier
      - This week's earlier manure
      - is not frozen
      - beyond its setback
  - name: Nothing is assumed of grazing (week $week, year $year)
    provision: NR 151.075(1)
    facts: {method: grazing, earlier_this_week: $week, earlier_this_year: $year}
    verdict: not_applicable
    omits:
      - The land is a producer's cropland
      - no seasonal rule
      - No other manure
      - None of the year's earlier
      - This week's earlier manure
      - is not frozen
      - beyond its setback
    table:
      - [week, year]
      - [unknown, unknown]
      - [1000, unknown]
      - [unknown, 1000]
  - name: In January the ground is not assumed to be thawed
    provision: NR 151.075(7)
    facts: {date: 2026-01-15}
    verdict: undetermined
    omits: [The ground is not frozen]
  - name: Past 5 ft, frost and the unread subsections do not come up
    provision: NR 151.075(7)
    facts: {depth_to_bedrock: 60.1 in}
    verdict: compliant
    omits: [is not frozen, NR 151.075(7), NR 151.075(8)]
  - name: At exactly 5 ft they do
    provision: NR 151.075(7)
    facts: {depth_to_bedrock: 5 ft}
    verdict: compliant
    not_checked: [NR 151.075(7), NR 151.075(8)]
    says: [is not frozen]
  - name: A field is told what else binds it
    provision: NR 151.075(4)
    verdict: compliant
    says: [The NRCS 590 nutrient, Any CAFO permit, County ordinances]
  - name: A farm with no permit hears nothing of CAFO rules
    provision: NR 151.075(4)
    facts: {permitted_farm: no}
    verdict: compliant
    omits: [Any CAFO permit]
  - name: Shallow soil is mapped to 5 ft, and holes are filled in 72 h
    provision: NR 151.075(5)
    verdict: compliant
    summary: [under 5 ft, within 72 h]
  - name: A mapped class of 2 to 5 ft leaves out 5 ft, and says so
    provision: NR 151.075(10)
    facts: {depth_to_bedrock: unknown, mapped_depth: 2-5}
    verdict: compliant
    says: [inside the map's class]
  - name: A measured depth rests on no map
    provision: NR 151.075(10)
    verdict: compliant
    omits: [map's class]
