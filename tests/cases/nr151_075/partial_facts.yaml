# Ranges and unknowns. A verdict is sure only if it holds for every value the open facts could take.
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
  # Depth to rock.
  - name: Practice fit for 2 to 3 ft complies over the mapped 2-5 ft
    provision: NR 151.075(10)
    facts: {depth_to_bedrock: 2-5 ft}
    verdict: compliant
    possible_violations: []
    questions: []
  - name: Incorporation to 5 in over 2-5 ft turns on the depth
    provision: NR 151.075(10)(b)2.
    facts: {depth_to_bedrock: 2-5 ft, incorporation_depth: 5 in}
    verdict: undetermined
    possible_violations: [NR 151.075(10)(b)2.]
    questions: [depth_to_bedrock]
  - name: Surface liquid over 2-5 ft breaks one band or the other
    provision: NR 151.075(10)(b)2.
    facts: {depth_to_bedrock: 2-5 ft, method: surface}
    verdict: violation
    possible_violations: [NR 151.075(10)(b)2., NR 151.075(11)(b)2., NR 151.075(12)(a)2.]
    one_of: [NR 151.075(10)(b)2., NR 151.075(11)(b)2.]
    questions: []
  - name: Surface liquid over 20-40 in breaks one of three provisions
    provision: NR 151.075(9)
    facts: {depth_to_bedrock: 20-40 in, method: surface}
    verdict: violation
    possible_violations: [NR 151.075(9), NR 151.075(10)(b)2., NR 151.075(11)(b)2.]
    one_of: [NR 151.075(9), NR 151.075(10)(b)2., NR 151.075(11)(b)2.]
    questions: []
  - name: Good practice over 20-40 in turns on the depth
    provision: NR 151.075(9)
    facts: {depth_to_bedrock: 20-40 in}
    verdict: undetermined
    possible_violations: [NR 151.075(9)]
    questions: [depth_to_bedrock]
  - name: All of 10-20 in is barred
    provision: NR 151.075(9)
    facts: {depth_to_bedrock: 10-20 in}
    verdict: violation
    violations: [NR 151.075(9)]
    possible_violations: []
    questions: []
  - name: The mapped 0-2 ft includes 2 ft, which is not barred
    provision: NR 151.075(9)
    facts: {depth_to_bedrock: 0-2 ft}
    verdict: undetermined
    possible_violations: [NR 151.075(9)]
    questions: [depth_to_bedrock]
  - name: Under 2 ft is barred throughout
    provision: NR 151.075(9)
    facts: {depth_to_bedrock: under 2 ft}
    verdict: violation
    violations: [NR 151.075(9)]
    possible_violations: []
  - name: At least 2 ft is never barred
    provision: NR 151.075(9)
    facts: {depth_to_bedrock: at least 2 ft}
    verdict: compliant
    possible_violations: []
    questions: []
  - name: Surface liquid over 2-3 ft surely breaks sub. (10)
    provision: NR 151.075(10)(b)2.
    facts: {depth_to_bedrock: 2-3 ft, method: surface}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]
    possible_violations: [NR 151.075(11)(b)2.]
  - name: A range from 3 ft touches sub. (10)
    provision: NR 151.075(10)(b)2.
    facts: {depth_to_bedrock: 3-5 ft, incorporation_depth: 5 in}
    verdict: undetermined
    possible_violations: [NR 151.075(10)(b)2.]
    questions: [depth_to_bedrock]
    turns_on: [band_edge]
  - name: A range from over 3 ft does not touch sub. (10)
    provision: NR 151.075(10)(b)2.
    facts: {depth_to_bedrock: over 3 ft, incorporation_depth: 5 in}
    verdict: compliant
    possible_violations: []
    questions: []
  - name: Surface solids over the mapped 5-20 ft touch sub. (11)
    provision: NR 151.075(11)(a)1.
    facts: {depth_to_bedrock: 5-20 ft, manure: solid, rate: 10 tons/ac, a2809_rate: 30 tons/ac, method: surface}
    verdict: undetermined
    possible_violations: [NR 151.075(11)(a)1.]
    questions: [depth_to_bedrock]
    turns_on: [band_edge]
  - name: Good practice that may be out of scope is compliant
    provision: NR 151.015(17)
    facts: {depth_to_bedrock: 15-25 ft}
    verdict: compliant
    possible_violations: []
    questions: []
  - name: Bad practice that may be out of scope is open
    provision: NR 151.015(17)
    facts: {depth_to_bedrock: 15-25 ft, method: surface}
    verdict: undetermined
    possible_violations: [NR 151.075(12)(a)2.]
    questions: [depth_to_bedrock]
  - name: At least 20 ft includes covered ground
    provision: NR 151.015(17)
    facts: {depth_to_bedrock: at least 20 ft, method: surface}
    verdict: undetermined
    possible_violations: [NR 151.075(12)(a)2.]
    questions: [depth_to_bedrock]
  - name: Over 20 ft is wholly out of scope
    provision: NR 151.015(17)
    facts: {depth_to_bedrock: over 20 ft, method: surface}
    verdict: not_applicable
    questions: []
  - name: An unknown depth may be under 2 ft
    provision: NR 151.075(9)
    facts: {depth_to_bedrock: unknown}
    verdict: undetermined
    possible_violations: [NR 151.075(9)]
    questions: [depth_to_bedrock]
  - name: An unknown depth may be out of scope, so even a near well is open
    provision: NR 151.075(13)(b)
    facts: {depth_to_bedrock: unknown, distance_to_private_well: 200 ft, upslope_of_well: no}
    verdict: undetermined
    possible_violations: [NR 151.075(9), NR 151.075(13)(b)]
    questions: [depth_to_bedrock]
  - name: A near well is a sure violation over a covered range
    provision: NR 151.075(13)(b)
    facts: {depth_to_bedrock: 1-10 ft, distance_to_private_well: 200 ft, upslope_of_well: no}
    verdict: violation
    violations: [NR 151.075(13)(b)]
    possible_violations: [NR 151.075(9)]
    questions: []

  # The site.
  - name: An unknown water table may be too high
    provision: NR 151.075(3)
    facts: {depth_to_water_table: unknown}
    verdict: undetermined
    possible_violations: [NR 151.075(3)]
    questions: [depth_to_water_table]
  - name: A water table at 1-2 ft is barred throughout
    provision: NR 151.075(3)
    facts: {depth_to_water_table: 1-2 ft}
    verdict: violation
    violations: [NR 151.075(3)]
  - name: A water table at 2 ft or more may be at exactly 24 in
    provision: NR 151.075(3)
    facts: {depth_to_water_table: at least 2 ft}
    verdict: undetermined
    possible_violations: [NR 151.075(3)]
    questions: [depth_to_water_table]
  - name: A water table deeper than 2 ft is never barred
    provision: NR 151.075(3)
    facts: {depth_to_water_table: over 2 ft}
    verdict: compliant
    possible_violations: []
    questions: []
  - name: Texture does not matter within the lowest Table 1 rate
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: unknown, rate: "6,750 gal/ac"}
    verdict: compliant
    possible_violations: []
    questions: []
  - name: Texture matters between the lowest and highest Table 1 rates
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: unknown, rate: "6,751 gal/ac"}
    verdict: undetermined
    possible_violations: [NR 151.075(10)(b)3.]
    questions: [soil_texture]
  - name: Texture does not matter over the highest Table 1 rate
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: unknown, rate: "13,501 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    questions: []
  - name: Loam or silt loam share a rate
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: [loam, silt loam], rate: "13,500 gal/ac"}
    verdict: compliant
    possible_violations: []
    questions: []
  - name: Loam or clay do not share a rate
    provision: NR 151.075(10)(b)3.a.
    facts: {soil_texture: [loam, clay], rate: "13,500 gal/ac"}
    verdict: undetermined
    possible_violations: [NR 151.075(10)(b)3.]
    questions: [soil_texture]
  - name: A private well at least 250 ft away may be on the line
    provision: NR 151.075(13)(b)
    facts: {distance_to_private_well: at least 250 ft, upslope_of_well: no}
    verdict: undetermined
    possible_violations: [NR 151.075(13)(b)]
    questions: [distance_to_private_well]
    turns_on: [setback_edge]
  - name: The side of a well over 300 ft away does not matter
    provision: NR 151.075(13)(c)
    facts: {distance_to_private_well: over 300 ft}
    verdict: compliant
    possible_violations: []
    questions: []
  - name: The side of a well 275 ft away matters
    provision: NR 151.075(13)(c)
    facts: {distance_to_private_well: 275 ft}
    verdict: undetermined
    possible_violations: [NR 151.075(13)(c)]
    questions: [upslope_of_well]
  - name: A well 200 ft away is too close on either side
    provision: NR 151.075(13)(b)
    facts: {distance_to_private_well: 200 ft}
    verdict: violation
    violations: [NR 151.075(13)(b)]
    possible_violations: [NR 151.075(13)(c)]
    questions: []
  - name: Injection makes depressions, slope and rain irrelevant
    provision: NR 151.075(14)
    facts: {method: injected, distance_to_closed_depression: unknown, drains_to_closed_depression: unknown,
            slope: unknown, time_to_runoff: unknown}
    verdict: compliant
    possible_violations: []
    questions: []
  - name: Rain matters to incorporation near a depression
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 50 ft, time_to_runoff: unknown}
    verdict: undetermined
    possible_violations: [NR 151.075(14)]
    questions: [time_to_runoff]
  - name: Overlapping ranges of incorporation and rain are open
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 50 ft, incorporation_time: 4-8 h, time_to_runoff: 6-12 h}
    verdict: undetermined
    possible_violations: [NR 151.075(14)]
    questions: [incorporation_time, time_to_runoff]
  - name: Ranges of incorporation and rain that touch are open
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 50 ft, incorporation_time: 4-6 h, time_to_runoff: 6-12 h}
    verdict: undetermined
    possible_violations: [NR 151.075(14)]
    questions: [incorporation_time, time_to_runoff]
  - name: Incorporation surely before rain complies
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 50 ft, incorporation_time: under 6 h, time_to_runoff: 6-12 h}
    verdict: compliant
    possible_violations: []
    questions: []
  - name: A slope of 2-6% may be exactly 6%
    provision: NR 151.075(15)
    facts: {distance_to_closed_depression: 500 ft, slope: 2-6%, drains_to_closed_depression: yes, time_to_runoff: 2 h}
    verdict: undetermined
    possible_violations: [NR 151.075(15)]
    questions: [slope]
  - name: Drainage matters on a steep slope
    provision: NR 151.075(15)
    facts: {distance_to_closed_depression: 500 ft, slope: 6-12%, drains_to_closed_depression: unknown,
            time_to_runoff: 2 h}
    verdict: undetermined
    possible_violations: [NR 151.075(15)]
    questions: [drains_to_closed_depression]

  # The practice.
  - name: Unknown pre-tillage is open
    provision: NR 151.075(10)(b)1.
    facts: {pre_tillage: unknown}
    verdict: undetermined
    possible_violations: [NR 151.075(10)(b)1.]
    questions: [pre_tillage]
  - name: Unknown pre-tillage does not matter on a crop
    provision: NR 151.075(10)(c)
    facts: {pre_tillage: unknown, established_crop: yes}
    verdict: compliant
    possible_violations: []
    questions: []
  - name: An unstated demonstration is not held
    provision: NR 151.075(10)(d)
    facts: {pre_tillage: no}
    verdict: violation
    violations: [NR 151.075(10)(b)1.]
    questions: []
  - name: An unknown method may be surface spreading
    provision: NR 151.075(10)(b)2.
    facts: {method: unknown}
    verdict: undetermined
    possible_violations: [NR 151.075(10)(b)2.]
    questions: [method]
  - name: An unknown method is not presumed to be grazing
    provision: NR 151.075(9)
    facts: {method: unknown, depth_to_bedrock: 12 in}
    verdict: violation
    violations: [NR 151.075(9)]
  - name: An unknown time to incorporation may be late
    provision: NR 151.075(10)(b)2.
    facts: {incorporation_time: unknown}
    verdict: undetermined
    possible_violations: [NR 151.075(10)(b)2.]
    questions: [incorporation_time]
  - name: Incorporation in at most 24 h to at most 4 in complies
    provision: NR 151.075(10)(b)2.
    facts: {incorporation_time: at most 24 h, incorporation_depth: at most 4 in}
    verdict: compliant
    possible_violations: []
    questions: []
  - name: Incorporation after more than 24 h is surely late
    provision: NR 151.075(10)(b)2.
    facts: {incorporation_time: over 24 h}
    verdict: violation
    violations: [NR 151.075(10)(b)2.]
  - name: Injection to 3-5 in may be too deep
    provision: NR 151.075(10)(b)2.
    facts: {method: injected, incorporation_depth: 3-5 in}
    verdict: undetermined
    possible_violations: [NR 151.075(10)(b)2.]
    questions: [incorporation_depth]
  - name: Time and depth are not asked of surface manure
    provision: NR 151.075(10)(c)
    facts: {method: surface, established_crop: yes, incorporation_time: unknown, incorporation_depth: unknown}
    verdict: compliant
    possible_violations: []
    questions: []
  - name: Modest surface liquid turns on no-till or a crop
    provision: NR 151.075(10)(c)
    facts: {method: surface, long_term_no_till: unknown, established_crop: unknown}
    verdict: undetermined
    possible_violations: [NR 151.075(10)(b)2.]
    questions: [long_term_no_till, established_crop]
  - name: Heavy surface liquid is a violation whether or not the land is exempt
    provision: NR 151.075(10)(c)
    facts: {method: surface, long_term_no_till: unknown, established_crop: unknown, rate: "12,000 gal/ac"}
    verdict: violation
    possible_violations: [NR 151.075(10)(b)2., NR 151.075(10)(c)]
    one_of: [NR 151.075(10)(b)2., NR 151.075(10)(c)]
    questions: []

  # The three options.
  - name: An unknown rate may be too high
    provision: NR 151.075(10)(b)3.
    facts: {rate: unknown}
    verdict: undetermined
    possible_violations: [NR 151.075(10)(b)3.]
    questions: [rate]
  - name: A range of rates that ends at Table 1 complies
    provision: NR 151.075(10)(b)3.a.
    facts: {rate: "10,000-13,500 gal/ac"}
    verdict: compliant
    possible_violations: []
    questions: []
  - name: A range of rates across Table 1 is open
    provision: NR 151.075(10)(b)3.a.
    facts: {rate: "12,000-15,000 gal/ac"}
    verdict: undetermined
    possible_violations: [NR 151.075(10)(b)3.]
    questions: [rate]
  - name: An unknown A2809 rate may be lower than any rate
    provision: NR 151.075(10)(b)3.a.
    facts: {a2809_rate: unknown}
    verdict: undetermined
    possible_violations: [NR 151.075(10)(b)3.]
    questions: [a2809_rate]
  - name: Over Table 1 with no other option, the A2809 rate does not matter
    provision: NR 151.075(10)(b)3.a.
    facts: {a2809_rate: unknown, rate: "14,000 gal/ac"}
    verdict: violation
    violations: [NR 151.075(10)(b)3.]
    questions: []
  - name: Overlapping ranges of rate and A2809 rate are open
    provision: NR 151.075(10)(b)3.a.
    facts: {rate: "8,000-10,000 gal/ac", a2809_rate: "9,000-12,000 gal/ac"}
    verdict: undetermined
    possible_violations: [NR 151.075(10)(b)3.]
    questions: [rate, a2809_rate]
  - name: A rate that can equal but not pass the A2809 rate complies
    provision: NR 151.075(10)(b)3.a.
    facts: {rate: "8,000-9,000 gal/ac", a2809_rate: "9,000-12,000 gal/ac"}
    verdict: compliant
    possible_violations: []
    questions: []
  - name: Treatment makes rate, texture and planting irrelevant to injection
    provision: NR 151.075(10)(b)3.c.
    facts: {method: injected, treated: yes, fecal_coliform: "under 500,000", rate: unknown, a2809_rate: unknown,
            soil_texture: unknown, days_to_planting: unknown}
    verdict: compliant
    possible_violations: []
    questions: []
  - name: The rate option makes planting and treatment irrelevant
    provision: NR 151.075(10)(b)3.
    facts: {days_to_planting: unknown, treated: unknown}
    verdict: compliant
    possible_violations: []
    questions: []
  - name: Over Table 1 the planting date matters
    provision: NR 151.075(10)(b)3.b.
    facts: {rate: "14,000 gal/ac", days_to_planting: 7-14 days}
    verdict: undetermined
    possible_violations: [NR 151.075(10)(b)3.]
    questions: [days_to_planting]
  - name: Treated liquid over Table 1 needs a count
    provision: NR 151.075(10)(b)3.c.
    facts: {rate: "14,000 gal/ac", treated: yes}
    verdict: undetermined
    possible_violations: [NR 151.075(10)(b)3.]
    questions: [fecal_coliform]
  - name: Over Table 1 unknown treatment raises two questions
    provision: NR 151.075(10)(b)3.c.
    facts: {rate: "14,000 gal/ac", treated: unknown}
    verdict: undetermined
    possible_violations: [NR 151.075(10)(b)3.]
    questions: [treated, fecal_coliform]
  - name: Solids at 10-20 tons/ac may pass 15
    provision: NR 151.075(10)(a)2.a.
    facts: {manure: solid, rate: 10-20 tons/ac, a2809_rate: 30 tons/ac}
    verdict: undetermined
    possible_violations: [NR 151.075(10)(a)2.]
    questions: [rate]
  - name: A rate in gallons shows that the manure is liquid
    provision: NR 151.075(10)(b)1.
    facts: {manure: unknown, pre_tillage: no}
    verdict: violation
    violations: [NR 151.075(10)(b)1.]
  - name: Surface manure of unknown form breaks the rule for its form
    provision: NR 151.075(10)
    facts: {manure: unknown, rate: unknown, a2809_rate: unknown, method: surface, treated: yes, fecal_coliform: "1,000"}
    verdict: violation
    one_of: [NR 151.075(10)(a)1., NR 151.075(10)(b)2.]
    questions: []
