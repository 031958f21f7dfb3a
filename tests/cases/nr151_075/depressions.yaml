# Subs. (14) and (15): closed depressions and the slopes that drain to them.
# Solid manure on 10 ft of soil has no band rule, so these subsections alone decide.
base:
  depth_to_bedrock: 10 ft
  depth_to_water_table: 25 ft
  soil_texture: silt loam
  slope: 2%
  keeps_setbacks: yes
  distance_to_closed_depression: none
  drains_to_closed_depression: no
  long_term_no_till: no
  established_crop: no
  manure: solid
  method: surface
  pre_tillage: yes
  rate: 10 tons/ac
  a2809_rate: 30 tons/ac
  days_to_planting: 30 days
  treated: no
  time_to_runoff: none
  frozen_or_snow: no

cases:
  # Sub. (14): on or within 100 ft of a closed depression.
  - name: Surface manure in a closed depression is barred
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 0 ft}
    verdict: violation
    violations: [NR 151.075(14)]
  - name: Surface manure 99 ft from a closed depression is barred
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 99 ft}
    verdict: violation
    violations: [NR 151.075(14)]
  - name: Surface manure exactly 100 ft from a closed depression is barred
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 100 ft}
    verdict: violation
    violations: [NR 151.075(14)]
    turns_on: [setback_edge]
  - name: Surface manure just over 100 ft from a closed depression is allowed
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 100.1 ft}
    verdict: compliant
  - name: Incorporation at 23 h is in time near a depression
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 50 ft, method: incorporated, incorporation_depth: 3 in,
            incorporation_time: 23 h}
    verdict: compliant
  - name: Incorporation at exactly 24 h is in time near a depression
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 50 ft, method: incorporated, incorporation_depth: 3 in,
            incorporation_time: 24 h}
    verdict: compliant
  - name: Incorporation at 24.1 h is late near a depression
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 50 ft, method: incorporated, incorporation_depth: 3 in,
            incorporation_time: 24.1 h}
    verdict: violation
    violations: [NR 151.075(14)]
  - name: Incorporation just before runoff is in time near a depression
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 50 ft, method: incorporated, incorporation_depth: 3 in,
            incorporation_time: 5.9 h, time_to_runoff: 6 h}
    verdict: compliant
  - name: Incorporation as runoff begins is late near a depression
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 50 ft, method: incorporated, incorporation_depth: 3 in,
            incorporation_time: 6 h, time_to_runoff: 6 h}
    verdict: violation
    violations: [NR 151.075(14)]
  - name: Incorporation after runoff is late near a depression, even within 24 h
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 50 ft, method: incorporated, incorporation_depth: 3 in,
            incorporation_time: 7 h, time_to_runoff: 6 h}
    verdict: violation
    violations: [NR 151.075(14)]
  - name: Incorporation after 24 h is late near a depression, even before runoff
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 50 ft, method: incorporated, incorporation_depth: 3 in,
            incorporation_time: 30 h, time_to_runoff: 48 h}
    verdict: violation
    violations: [NR 151.075(14)]
  - name: Incorporation may go to any depth near a depression
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 50 ft, method: incorporated, incorporation_depth: 9 in,
            incorporation_time: 2 h}
    verdict: compliant
  - name: Injection is allowed near a depression, even as rain begins
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 50 ft, manure: liquid, rate: "6,000 gal/ac", a2809_rate: "20,000 gal/ac",
            method: injected, incorporation_depth: 3 in, time_to_runoff: 0 h}
    verdict: compliant
  - name: Long term no-till lifts the ban near a depression
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 50 ft, long_term_no_till: yes, time_to_runoff: 1 h}
    verdict: compliant
    turns_on: []
  - name: An established crop lifts the ban near a depression
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 50 ft, established_crop: yes, time_to_runoff: 1 h}
    verdict: compliant
    turns_on: []
  - name: No-till excuses late incorporation near a depression
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 50 ft, method: incorporated, incorporation_depth: 3 in,
            incorporation_time: 48 h, long_term_no_till: yes}
    verdict: compliant
  - name: Treatment, timing and the demonstration do not lift the ban near a depression
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 50 ft, treated: yes, fecal_coliform: "1,000", days_to_planting: 2 days,
            pre_tillage_waiver: yes}
    verdict: violation
    violations: [NR 151.075(14)]
  - name: Liquid must also beat the rain near a depression
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 50 ft, method: incorporated, incorporation_depth: 3 in, manure: liquid,
            rate: "6,000 gal/ac", a2809_rate: "20,000 gal/ac", incorporation_time: 12 h, time_to_runoff: 6 h}
    verdict: violation
    violations: [NR 151.075(14)]
  - name: Surface liquid near a depression breaks the band rule too
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 50 ft, manure: liquid, rate: "6,000 gal/ac", a2809_rate: "20,000 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(a)2., NR 151.075(14)]
  - name: Solids on 30 in of soil have 24 h, not 72 h, near a depression
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 50 ft, method: incorporated, incorporation_depth: 3 in,
            depth_to_bedrock: 30 in, incorporation_time: 48 h}
    verdict: violation
    violations: [NR 151.075(14)]
  - name: Solids on 4 ft of soil have 24 h, not 72 h, near a depression
    provision: NR 151.075(14)
    facts: {distance_to_closed_depression: 50 ft, method: incorporated, incorporation_depth: 3 in,
            depth_to_bedrock: 4 ft, incorporation_time: 48 h}
    verdict: violation
    violations: [NR 151.075(14)]
  - name: A crop does not excuse a depression that is also a sinkhole
    provision: NR 151.075(13)(c)
    facts: {distance_to_closed_depression: 50 ft, distance_upslope_of_conduit: 50 ft, established_crop: yes}
    verdict: violation
    violations: [NR 151.075(13)(c)]

  # Sub. (15): slopes of 6% or more with channels that drain to a closed depression.
  - name: Surface manure on a draining slope of 5.9% is allowed
    provision: NR 151.075(15)
    facts: {distance_to_closed_depression: 500 ft, drains_to_closed_depression: yes, slope: 5.9%}
    verdict: compliant
  - name: Surface manure on a draining slope of exactly 6% is barred
    provision: NR 151.075(15)
    facts: {distance_to_closed_depression: 500 ft, drains_to_closed_depression: yes, slope: 6%}
    verdict: violation
    violations: [NR 151.075(15)]
    turns_on: []
  - name: Surface manure on a draining slope of 6.1% is barred
    provision: NR 151.075(15)
    facts: {distance_to_closed_depression: 500 ft, drains_to_closed_depression: yes, slope: 6.1%}
    verdict: violation
    violations: [NR 151.075(15)]
  - name: Surface manure on a steep slope that drains elsewhere is allowed
    provision: NR 151.075(15)
    facts: {distance_to_closed_depression: 500 ft, slope: 12%}
    verdict: compliant
  - name: Incorporation at 23 h is in time on a draining slope
    provision: NR 151.075(15)
    facts: {distance_to_closed_depression: 500 ft, drains_to_closed_depression: yes, slope: 8%, method: incorporated,
            incorporation_depth: 3 in, incorporation_time: 23 h}
    verdict: compliant
  - name: Incorporation at exactly 24 h is in time on a draining slope
    provision: NR 151.075(15)
    facts: {distance_to_closed_depression: 500 ft, drains_to_closed_depression: yes, slope: 8%, method: incorporated,
            incorporation_depth: 3 in, incorporation_time: 24 h}
    verdict: compliant
  - name: Incorporation at 24.1 h is late on a draining slope
    provision: NR 151.075(15)
    facts: {distance_to_closed_depression: 500 ft, drains_to_closed_depression: yes, slope: 8%, method: incorporated,
            incorporation_depth: 3 in, incorporation_time: 24.1 h}
    verdict: violation
    violations: [NR 151.075(15)]
  - name: Incorporation just before runoff is in time on a draining slope
    provision: NR 151.075(15)
    facts: {distance_to_closed_depression: 500 ft, drains_to_closed_depression: yes, slope: 8%, method: incorporated,
            incorporation_depth: 3 in, incorporation_time: 5.9 h, time_to_runoff: 6 h}
    verdict: compliant
  - name: Incorporation as runoff begins is late on a draining slope
    provision: NR 151.075(15)
    facts: {distance_to_closed_depression: 500 ft, drains_to_closed_depression: yes, slope: 8%, method: incorporated,
            incorporation_depth: 3 in, incorporation_time: 6 h, time_to_runoff: 6 h}
    verdict: violation
    violations: [NR 151.075(15)]
  - name: Incorporation after runoff is late on a draining slope, even within 24 h
    provision: NR 151.075(15)
    facts: {distance_to_closed_depression: 500 ft, drains_to_closed_depression: yes, slope: 8%, method: incorporated,
            incorporation_depth: 3 in, incorporation_time: 7 h, time_to_runoff: 6 h}
    verdict: violation
    violations: [NR 151.075(15)]
  - name: Incorporation after 24 h is late on a draining slope, even before runoff
    provision: NR 151.075(15)
    facts: {distance_to_closed_depression: 500 ft, drains_to_closed_depression: yes, slope: 8%, method: incorporated,
            incorporation_depth: 3 in, incorporation_time: 30 h, time_to_runoff: 48 h}
    verdict: violation
    violations: [NR 151.075(15)]
  - name: Incorporation may go to any depth on a draining slope
    provision: NR 151.075(15)
    facts: {distance_to_closed_depression: 500 ft, drains_to_closed_depression: yes, slope: 8%, method: incorporated,
            incorporation_depth: 9 in, incorporation_time: 2 h}
    verdict: compliant
  - name: Injection is allowed on a draining slope, even as rain begins
    provision: NR 151.075(15)
    facts: {distance_to_closed_depression: 500 ft, drains_to_closed_depression: yes, slope: 8%, manure: liquid,
            rate: "6,000 gal/ac", a2809_rate: "20,000 gal/ac", method: injected, incorporation_depth: 3 in,
            time_to_runoff: 0 h}
    verdict: compliant
  - name: Long term no-till lifts the ban on a draining slope
    provision: NR 151.075(15)
    facts: {distance_to_closed_depression: 500 ft, drains_to_closed_depression: yes, slope: 8%, long_term_no_till: yes,
            time_to_runoff: 1 h}
    verdict: compliant
    turns_on: []
  - name: An established crop lifts the ban on a draining slope
    provision: NR 151.075(15)
    facts: {distance_to_closed_depression: 500 ft, drains_to_closed_depression: yes, slope: 8%, established_crop: yes,
            time_to_runoff: 1 h}
    verdict: compliant
    turns_on: []
  - name: No-till excuses late incorporation on a draining slope
    provision: NR 151.075(15)
    facts: {distance_to_closed_depression: 500 ft, drains_to_closed_depression: yes, slope: 8%, method: incorporated,
            incorporation_depth: 3 in, incorporation_time: 48 h, long_term_no_till: yes}
    verdict: compliant
  - name: Treatment, timing and the demonstration do not lift the ban on a draining slope
    provision: NR 151.075(15)
    facts: {distance_to_closed_depression: 500 ft, drains_to_closed_depression: yes, slope: 8%, treated: yes,
            fecal_coliform: "1,000", days_to_planting: 2 days, pre_tillage_waiver: yes}
    verdict: violation
    violations: [NR 151.075(15)]
  - name: Liquid must also beat the rain on a draining slope
    provision: NR 151.075(15)
    facts: {distance_to_closed_depression: 500 ft, drains_to_closed_depression: yes, slope: 8%, method: incorporated,
            incorporation_depth: 3 in, manure: liquid, rate: "6,000 gal/ac", a2809_rate: "20,000 gal/ac",
            incorporation_time: 12 h, time_to_runoff: 6 h}
    verdict: violation
    violations: [NR 151.075(15)]
  - name: Surface liquid on a draining slope breaks the band rule too
    provision: NR 151.075(15)
    facts: {distance_to_closed_depression: 500 ft, drains_to_closed_depression: yes, slope: 8%, manure: liquid,
            rate: "6,000 gal/ac", a2809_rate: "20,000 gal/ac"}
    verdict: violation
    violations: [NR 151.075(12)(a)2., NR 151.075(15)]
  - name: Solids on 30 in of soil have 24 h, not 72 h, on a draining slope
    provision: NR 151.075(15)
    facts: {distance_to_closed_depression: 500 ft, drains_to_closed_depression: yes, slope: 8%, method: incorporated,
            incorporation_depth: 3 in, depth_to_bedrock: 30 in, incorporation_time: 48 h}
    verdict: violation
    violations: [NR 151.075(15)]
  - name: Solids on 4 ft of soil have 24 h, not 72 h, on a draining slope
    provision: NR 151.075(15)
    facts: {distance_to_closed_depression: 500 ft, drains_to_closed_depression: yes, slope: 8%, method: incorporated,
            incorporation_depth: 3 in, depth_to_bedrock: 4 ft, incorporation_time: 48 h}
    verdict: violation
    violations: [NR 151.075(15)]
  - name: A draining slope beside the depression breaks both subsections
    provision: NR 151.075(15)
    facts: {distance_to_closed_depression: 50 ft, drains_to_closed_depression: yes, slope: 8%}
    verdict: violation
    violations: [NR 151.075(14), NR 151.075(15)]
