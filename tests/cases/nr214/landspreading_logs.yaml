# NR 214.17(4)(d)5. and 10., over a log: 13,500 gal/ac a day, and 13,600 a year of whey from its third year.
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
  frozen_or_snow: no
  chloride_this_year: 50 lb/ac

cases:
  - name: 7,000 gal/ac and then $rate on $date keeps to the day's cap
    provision: NR 214.17(4)(d)5.
    facts: {applications: [{date: 2025-05-01, rate: 7000}, {date: $date, rate: $rate}]}
    verdict: compliant
    table: [[date, rate], [2025-05-01, 6500], [2025-05-02, 6501]]
  - name: 7,000 gal/ac and then 6,501 on one day is over it
    provision: NR 214.17(4)(d)5.
    facts: {applications: [{date: 2025-05-01, rate: 7000}, {date: 2025-05-01, rate: 6501}]}
    verdict: violation
    violations: [NR 214.17(4)(d)5.]
  - name: Whey on $first and $second is over the cap of a $year year
    provision: NR 214.17(4)(d)10.
    facts: {untested_whey: yes, whey_year: 3, applications: [{date: $first, rate: 7000}, {date: $second, rate: 6601}]}
    readings: {site_year: $year}
    verdict: violation
    violations: [NR 214.17(4)(d)10.]
    table:
      - [year, first, second]
      - [calendar, 2025-01-01, 2025-12-31]
      - [rolling, 2025-05-01, 2026-04-30]
  - name: Whey on $first and $rate on $second keeps to the cap of a $year year
    provision: NR 214.17(4)(d)10.
    facts: {untested_whey: yes, whey_year: 3, applications: [{date: $first, rate: 7000}, {date: $second, rate: $rate}]}
    readings: {site_year: $year}
    verdict: compliant
    table:
      - [year, first, second, rate]
      - [calendar, 2025-01-01, 2025-12-31, 6600]
      - [calendar, 2025-12-31, 2026-01-01, 6601]
      - [rolling, 2025-05-01, 2026-05-01, 6601]
  - name: Other waste does not count as whey
    provision: NR 214.17(4)(d)10.
    facts: {whey_year: 3, applications: [{date: 2025-05-01, rate: 7000, untested_whey: no},
                                         {date: 2025-06-01, rate: 6601, untested_whey: yes}]}
    verdict: compliant
  - name: A stated year's whey binds though the log holds less
    provision: NR 214.17(4)(d)10.
    facts: {untested_whey: yes, whey_year: 3, whey_this_year: 13601,
            applications: [{date: 2025-05-01, rate: 1000}, {date: 2025-06-01, rate: 1000}]}
    verdict: violation
    violations: [NR 214.17(4)(d)10.]
  - name: By-product solids do not count toward the day's liquid
    provision: NR 214.17(4)(d)5.
    facts: {applications: [{date: 2025-05-01, rate: 7000, industrial_waste: solid}, {date: 2025-05-01, rate: 6501}]}
    verdict: compliant
  - name: 23 loads of 6,000 gal on $size of 10 is 13,800 gal/ac
    provision: NR 214.17(4)(d)5.
    facts: {loads: 23, spreader_volume: 6000, $size: 10}
    verdict: violation
    violations: [NR 214.17(4)(d)5.]
    table: [[size], [acres], [acres_applied]]
  - name: With no log, the year's whey is asked for
    provision: NR 214.17(4)(d)10.
    facts: {untested_whey: yes, whey_year: 3, rate: 1000}
    verdict: undetermined
    possible_violations: [NR 214.17(4)(d)10.]
    questions: [whey_this_year]
