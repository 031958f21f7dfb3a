# NR 243.14(6) and (7). The base meets NR 151.075(12)(b): liquid on the surface of no-till land.
base:
  depth_to_bedrock: 12 ft
  depth_to_water_table: 6 ft
  soil_texture: silt loam
  slope: 2%
  keeps_setbacks: yes
  distance_to_closed_depression: none
  long_term_no_till: yes
  established_crop: no
  date: 2026-05-04
  manure: liquid
  method: surface
  pre_tillage: no
  rate: 5000
  a2809_rate: 14000
  days_to_planting: none
  treated: no
  permitted_farm: yes
  in_swqma: no
cases:
  - name: Spring spreading complies
    provision: NR 243.14(7)(a)
    verdict: compliant
    not_checked: [NR 243.14]
  - name: Surface on frozen ground
    provision: NR 243.14(7)(a)
    facts: {date: 2026-01-15, frozen_ground: yes, snow_depth: 0 in}
    verdict: violation
    violations: [NR 243.14(7)(a)]
    not_checked: [NR 243.14(7)(e)]
    must_comply: yes
  - name: The same without a permit
    provision: NR 243.14(7)(a)
    facts: {date: 2026-01-15, frozen_ground: yes, snow_depth: 0 in, permitted_farm: no}
    verdict: compliant
  - name: The same with the permit unstated
    provision: NR 243.14(7)(a)
    facts: {date: 2026-01-15, frozen_ground: yes, snow_depth: 0 in, permitted_farm: unknown}
    verdict: compliant
  - name: It binds where there is no Silurian rock
    provision: NR 243.14(7)(a)
    facts: {date: 2026-01-15, frozen_ground: yes, snow_depth: 0 in, depth_to_bedrock: none}
    verdict: violation
    violations: [NR 243.14(7)(a)]
  - name: Frost in April counts
    provision: NR 243.14(7)(a)
    facts: {date: 2026-04-10, frozen_ground: yes, snow_depth: 0 in}
    verdict: violation
    violations: [NR 243.14(7)(a)]
  - name: Injection into frozen ground
    provision: NR 243.14(7)(a)
    facts: {date: 2026-01-15, frozen_ground: yes, snow_depth: 0 in, method: injected, incorporation_depth: 4 in}
    verdict: compliant
  - name: Immediate incorporation on frozen ground
    provision: NR 243.14(7)(a)
    facts: {date: 2026-01-15, frozen_ground: yes, snow_depth: 0 in, method: incorporated, incorporation_time: 1 h, incorporation_depth: 4 in, immediate_incorporation: yes}
    verdict: compliant
  - name: Incorporation with no delay is immediate
    provision: NR 243.14(7)(a)
    facts: {date: 2026-01-15, frozen_ground: yes, snow_depth: 0 in, method: incorporated, incorporation_time: 0 h, incorporation_depth: 4 in}
    verdict: compliant
  - name: A short delay may or may not be immediate
    provision: NR 243.14(7)(a)
    facts: {date: 2026-01-15, frozen_ground: yes, snow_depth: 0 in, method: incorporated, incorporation_time: 0.05 h, incorporation_depth: 4 in}
    verdict: undetermined
  - name: Later incorporation on frozen ground
    provision: NR 243.14(7)(a)
    facts: {date: 2026-01-15, frozen_ground: yes, snow_depth: 0 in, method: incorporated, incorporation_time: 1 h, incorporation_depth: 4 in, immediate_incorporation: no}
    verdict: violation
    violations: [NR 243.14(7)(a)]
  - name: Incorporation not known to be immediate
    provision: NR 243.14(7)(a)
    facts: {date: 2026-01-15, frozen_ground: yes, snow_depth: 0 in, method: incorporated, incorporation_time: 1 h, incorporation_depth: 4 in}
    verdict: undetermined
    questions: [immediate_incorporation]
  - name: Grazing is not spreading
    provision: NR 243.14(7)(a)
    facts: {date: 2026-01-15, frozen_ground: yes, snow_depth: 0 in, method: grazing}
    verdict: not_applicable
  - name: January with the ground unknown
    provision: NR 243.14(7)(a)
    facts: {date: 2026-01-15}
    verdict: undetermined
    possible_violations: [NR 243.14(7)(a), NR 243.14(7)(b)2., NR 243.14(7)(b)3.]
    questions: [frozen_ground, snow_depth]
  - name: January on thawed, bare ground
    provision: NR 243.14(7)(a)
    facts: {date: 2026-01-15, frozen_or_snow: no}
    verdict: compliant
  - name: Just under 1 in of snow
    provision: NR 243.14(7)(b)1.
    facts: {date: 2026-01-15, frozen_ground: no, snow_depth: 0.9 in}
    verdict: compliant
  - name: Exactly 1 in of snow
    provision: NR 243.14(7)(b)2.
    facts: {date: 2026-01-15, frozen_ground: no, snow_depth: 1 in}
    verdict: violation
    violations: [NR 243.14(7)(b)2.]
  - name: Just over 1 in of snow
    provision: NR 243.14(7)(b)2.
    facts: {date: 2026-01-15, frozen_ground: no, snow_depth: 1.1 in}
    verdict: violation
    violations: [NR 243.14(7)(b)2.]
  - name: Exactly 4 in of snow on the surface
    provision: NR 243.14(7)(b)2.
    facts: {date: 2026-01-15, frozen_ground: no, snow_depth: 4 in}
    verdict: violation
    violations: [NR 243.14(7)(b)2.]
  - name: Just under 4 in with immediate incorporation
    provision: NR 243.14(7)(b)2.
    facts: {date: 2026-01-15, frozen_ground: no, snow_depth: 3.9 in, method: incorporated, incorporation_time: 1 h, incorporation_depth: 4 in, immediate_incorporation: yes}
    verdict: compliant
  - name: Exactly 4 in with immediate incorporation
    provision: NR 243.14(7)(b)2.
    facts: {date: 2026-01-15, frozen_ground: no, snow_depth: 4 in, method: incorporated, incorporation_time: 1 h, incorporation_depth: 4 in, immediate_incorporation: yes}
    verdict: compliant
  - name: Just over 4 in with immediate incorporation
    provision: NR 243.14(7)(b)3.
    facts: {date: 2026-01-15, frozen_ground: no, snow_depth: 4.1 in, method: incorporated, incorporation_time: 1 h, incorporation_depth: 4 in, immediate_incorporation: yes}
    verdict: violation
    violations: [NR 243.14(7)(b)3.]
  - name: Deep snow with injection
    provision: NR 243.14(7)(b)3.
    facts: {date: 2026-01-15, frozen_ground: no, snow_depth: 10 in, method: injected, incorporation_depth: 4 in}
    verdict: compliant
  - name: January 31
    provision: NR 243.14(7)(c)
    facts: {date: 2026-01-31, frozen_or_snow: no}
    verdict: compliant
  - name: February 1
    provision: NR 243.14(7)(c)
    facts: {date: 2026-02-01, frozen_or_snow: no}
    verdict: violation
    violations: [NR 243.14(7)(c)]
    turns_on: [runoff_period]
  - name: March 31
    provision: NR 243.14(7)(c)
    facts: {date: 2026-03-31, frozen_or_snow: no}
    verdict: violation
    violations: [NR 243.14(7)(c)]
  - name: April 1
    provision: NR 243.14(7)(c)
    facts: {date: 2026-04-01, frozen_or_snow: no}
    verdict: compliant
  - name: Injection in March
    provision: NR 243.14(7)(c)
    facts: {date: 2026-03-10, frozen_or_snow: no, method: injected, incorporation_depth: 4 in}
    verdict: compliant
  - name: Bare ground in March, read with the lead-in
    provision: NR 243.14(7)(c)
    facts: {date: 2026-03-10, frozen_or_snow: no}
    verdict: compliant
    readings: {runoff_period: frozen_or_snow}
  - name: A dusting in March, read with the lead-in
    provision: NR 243.14(7)(c)
    facts: {date: 2026-03-10, frozen_ground: no, snow_depth: 0.5 in}
    verdict: violation
    violations: [NR 243.14(7)(c)]
    readings: {runoff_period: frozen_or_snow}
  - name: An approved emergency has unread conditions
    provision: NR 243.14(7)(d)
    facts: {date: 2026-02-10, frozen_ground: yes, snow_depth: 0 in, emergency_approval: yes}
    verdict: undetermined
    cautions: [NR 243.14(7)(d)]
    possible_violations: []
  - name: Par. (e) lifts par. (a), and is unread
    provision: NR 243.14(7)(e)
    facts: {date: 2026-01-15, frozen_ground: yes, snow_depth: 0 in, winter_allowance: yes}
    verdict: undetermined
    cautions: [NR 243.14(7)(e)]
    possible_violations: []
  - name: Par. (e) does not lift par. (c)
    provision: NR 243.14(7)(c)
    facts: {date: 2026-02-10, frozen_ground: yes, snow_depth: 0 in, winter_allowance: yes}
    verdict: violation
    violations: [NR 243.14(7)(c)]
  - name: Solid manure in winter is unread
    provision: NR 243.14(6)
    facts: {date: 2026-01-15, frozen_ground: yes, snow_depth: 0 in, manure: solid, rate: 10, a2809_rate: 20}
    verdict: undetermined
    cautions: [NR 243.14(6)]
    possible_violations: []
  - name: Solid manure on bare ground in February
    provision: NR 243.14(6)
    facts: {date: 2026-02-10, frozen_or_snow: no, manure: solid, rate: 10, a2809_rate: 20}
    verdict: compliant
  - name: Stated snow raises the caution on shallow soil
    provision: NR 151.075(7)
    facts: {date: 2026-04-10, frozen_ground: no, snow_depth: 0.5 in, depth_to_bedrock: 4 ft}
    verdict: undetermined
    cautions: [NR 151.075(7), NR 151.075(8)]
  - name: Snow on bare ground is a contradiction
    provision: NR 243.03(60)
    facts: {frozen_or_snow: no, snow_depth: 2 in}
    refused: yes
  - name: Liquid on the surface in winter is pointed to the unread exception
    provision: NR 243.14(7)(e)
    facts: {date: 2026-01-10, frozen_ground: no, snow_depth: 0.5 in}
    verdict: compliant
    says: [This exception to the winter rules]
    omits: [The ground is not frozen]
  - name: The unread exception does not come up for injected liquid
    provision: NR 243.14(7)(e)
    facts: {date: 2026-01-10, frozen_ground: no, snow_depth: 0.5 in, method: injected, incorporation_depth: 4 in}
    verdict: compliant
    omits: [This exception to the winter rules]
  - name: The unread exception does not come up for solids
    provision: NR 243.14(7)(e)
    facts: {date: 2026-01-10, frozen_ground: no, snow_depth: 0.5 in, manure: solid, rate: 10, a2809_rate: 30}
    verdict: undetermined
    omits: [This exception to the winter rules]
  - name: The unread exception does not come up without a permit
    provision: NR 243.14(7)(e)
    facts: {date: 2026-01-10, frozen_ground: no, snow_depth: 0.5 in, permitted_farm: no}
    verdict: compliant
    omits: [This exception to the winter rules]
  - name: A farm that claims the exception is not pointed to it
    provision: NR 243.14(7)(e)
    facts: {date: 2026-01-10, frozen_ground: no, snow_depth: 0.5 in, winter_allowance: yes}
    verdict: undetermined
    omits: [This exception to the winter rules]
  - name: An approved emergency raises no caution in May
    provision: NR 243.14(7)(d)
    facts: {emergency_approval: yes}
    verdict: compliant
  - name: An approved emergency raises no caution on injected manure
    provision: NR 243.14(7)(d)
    facts: {emergency_approval: yes, date: 2026-02-10, method: injected, incorporation_depth: 4 in}
    verdict: compliant
  - name: An approved emergency on frozen ground in January has unread conditions
    provision: NR 243.14(7)(d)
    facts: {emergency_approval: yes, date: 2026-01-10, frozen_ground: yes}
    verdict: undetermined
    cautions: [NR 243.14(7)(d)]
  - name: So has one on thawed ground in February
    provision: NR 243.14(7)(d)
    facts: {emergency_approval: yes, date: 2026-02-10, frozen_or_snow: no}
    verdict: undetermined
    cautions: [NR 243.14(7)(d)]
  - name: Solids on ground said to be frozen in May are winter spreading
    provision: NR 243.14(6)
    facts: {manure: solid, rate: 10, a2809_rate: 30, frozen_or_snow: yes}
    verdict: undetermined
    cautions: [NR 243.14(6)]
  - name: Solids on ground said to be thawed and clear of snow in May are not
    provision: NR 243.14(6)
    facts: {manure: solid, rate: 10, a2809_rate: 30, frozen_ground: no, snow_depth: 0 in}
    verdict: compliant
  - name: A trace of snow makes the ground snow covered
    provision: NR 243.03(60)
    facts: {manure: solid, rate: 10, a2809_rate: 30, frozen_ground: no, snow_depth: 0.1 in}
    verdict: undetermined
    cautions: [NR 243.14(6)]
  - name: Thawed, bare ground may be given no snow
    provision: NR 243.03(60)
    facts: {frozen_or_snow: no, snow_depth: 0 in}
    verdict: compliant
  - name: On 5 in of snow, only the rule for deep snow is cited
    provision: NR 243.14(7)(b)2.
    facts: {date: 2026-01-10, frozen_ground: no, snow_depth: 5 in}
    verdict: violation
    violations: [NR 243.14(7)(b)3.]
  - name: On the narrow reading, February is open with no frost and no snow
    provision: NR 243.14(7)(c)
    facts: {date: 2026-02-10, frozen_ground: no, snow_depth: 0 in}
    verdict: compliant
    readings: {runoff_period: frozen_or_snow}
  - name: On the narrow reading, February is closed on frozen, bare ground
    provision: NR 243.14(7)(c)
    facts: {date: 2026-02-10, frozen_ground: yes, snow_depth: 0 in}
    verdict: violation
    violations: [NR 243.14(7)(a), NR 243.14(7)(c)]
    readings: {runoff_period: frozen_or_snow}
  - name: On the narrow reading, ground that is called frozen or snowy stays closed
    provision: NR 243.14(7)(c)
    facts: {date: 2026-02-10, frozen_or_snow: yes, frozen_ground: no, snow_depth: 0 in}
    verdict: violation
    violations: [NR 243.14(7)(c)]
    readings: {runoff_period: frozen_or_snow}
  - name: Off Silurian bedrock, a permitted farm is bound by NR 243.14 alone
    provision: NR 243.143
    facts: {depth_to_bedrock: none, date: 2026-02-10, frozen_or_snow: no}
    verdict: violation
    violations: [NR 243.14(7)(c)]
    compelled_by: [NR 243.14]
  - name: On it, a permitted farm is bound without the steps of NR 151.09
    provision: NR 243.143
    facts: {depth_to_bedrock: 18 in, cropland_status: new}
    verdict: violation
    violations: [NR 151.075(9)]
    compelled_by: [NR 243.14, NR 243.143]
  - name: A farm with no permit is bound under NR 151.09 alone
    provision: NR 243.143
    facts: {depth_to_bedrock: 18 in, cropland_status: new, previously_complied: no, permitted_farm: no}
    verdict: violation
    violations: [NR 151.075(9)]
    compelled_by: [NR 151.09(3)(d)]
  - name: Dolomite at exactly 24 in raises the reported limit
    provision: NR 243.14(2)
    facts: {depth_to_bedrock: 24 in, established_crop: yes}
    verdict: undetermined
    cautions: [NR 243.14(2)]
  - name: Other rock at exactly 24 in raises it too
    provision: NR 243.14(2)
    facts: {depth_to_any_bedrock: 24 in}
    verdict: undetermined
    cautions: [NR 243.14(2)]
  - name: Other rock at 25 in does not
    provision: NR 243.14(2)
    facts: {depth_to_any_bedrock: 25 in}
    verdict: compliant
  - name: On snow, $exception lifts the bar but has unread conditions
    provision: NR 243.14(7)(b)
    facts: {date: 2026-01-10, frozen_ground: no, snow_depth: 2 in, $exception: yes}
    verdict: undetermined
    possible_violations: []
    table:
      - [exception]
      - [emergency_approval]
      - [winter_allowance]
  - name: Frozen ground cannot be thawed and bare
    provision: NR 243.14(7)(a)
    facts: {frozen_or_snow: no, frozen_ground: yes}
    refused: true
  - name: Thawed, bare ground may be called unfrozen
    provision: NR 243.14(7)(a)
    facts: {frozen_or_snow: no, frozen_ground: no}
    verdict: compliant
  - name: The unread exception raises no caution in May
    provision: NR 243.14(7)(e)
    facts: {winter_allowance: yes}
    verdict: compliant
  - name: The unread exception raises no caution on injected manure
    provision: NR 243.14(7)(e)
    facts: {winter_allowance: yes, date: 2026-01-10, method: injected, incorporation_depth: 4 in}
    verdict: compliant
  - name: Bare ground that may be frozen does not lift the February ban
    provision: NR 243.14(7)(c)
    facts: {date: 2026-02-15, manure: liquid, method: surface, snow_depth: 0 in, frozen_ground: unknown, frozen_or_snow: unknown}
    readings: {runoff_period: frozen_or_snow}
    verdict: undetermined
    possible_violations: [NR 243.14(7)(a), NR 243.14(7)(c)]
