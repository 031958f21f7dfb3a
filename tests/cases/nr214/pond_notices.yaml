# What a report on a pond says beside its verdict, and what it leaves out.
base:
  kind: absorption_pond
  distance_to_dwelling: 800 ft
  distance_to_community_well: 2,000 ft
  distance_to_private_well: 400 ft
  clearance_to_bedrock: 12 ft
  clearance_to_groundwater: 12 ft
  in_floodway: no
  in_floodplain: no
  mound_height: 2 ft
  cells: 2
  storage_pond: no
  dike_top_width: 10 ft
  outside_slope: "4:1"
  inside_slope: "3:1"
  freeboard: 2 ft

cases:
  - name: A plain pond lists its duties, judgements and what was not checked
    provision: NR 214.12
    verdict: compliant
    duties: [NR 214.12(2), NR 214.12(2)(b), NR 214.12(2)(e), NR 214.12(4)(a), NR 214.12(5)(a), NR 214.12(5)(b)]
    judgements: [NR 214.12(1)(e), NR 214.12(3)]
    powers: [NR 214.12(1)(a), NR 214.12(4)]
    not_checked: [NR 214.12(3)(a), NR 214.12(3)(e), NR 214.20, NR 214.21]
    omits: [conform to NR 116, fill and draw, Whether the hydraulic rate]
  - name: A pond at the distance that the department set complies
    provision: NR 214.12(1)(a)
    facts: {ordered_dwelling_distance: 800 ft}
    verdict: compliant
    omits: [may require more than]
  - name: Attested conformity with NR 116 needs no reminder
    provision: NR 214.12(1)(d)
    facts: {in_floodplain: yes, operated_when_flooded: no, conforms_to_floodplain_rules: yes}
    verdict: compliant
    omits: [conform to NR 116]
  - name: Outside a recharge area there is nothing to judge
    provision: NR 214.12(1)(e)
    facts: {in_recharge_area: no}
    verdict: compliant
    omits: [NR 214.12(1)(e)]
  - name: Attested construction needs no reminder
    provision: NR 214.12(2)
    facts: {even_distribution: yes, compact_cells: yes, level_bottom: yes,
            runoff_excluded: yes, compaction_minimized: yes, erosion_controlled: yes}
    verdict: compliant
    omits: [Build compact]
  - name: With $left_out left out, the construction duties are listed
    provision: NR 214.12(2)
    facts: {even_distribution: $a, compact_cells: $b, level_bottom: $c,
            runoff_excluded: $d, compaction_minimized: $e, erosion_controlled: $f}
    verdict: compliant
    says: [Build compact]
    table:
      - [left_out, a, b, c, d, e, f]
      - [even_distribution, unknown, yes, yes, yes, yes, yes]
      - [compact_cells, yes, unknown, yes, yes, yes, yes]
      - [level_bottom, yes, yes, unknown, yes, yes, yes]
      - [runoff_excluded, yes, yes, yes, unknown, yes, yes]
      - [compaction_minimized, yes, yes, yes, yes, unknown, yes]
      - [erosion_controlled, yes, yes, yes, yes, yes, unknown]
  - name: Two cells behind a storage pond need no fill and draw
    provision: NR 214.12(2)(a)
    facts: {storage_pond: yes}
    verdict: compliant
    omits: [run the storage pond by fill and draw]
  - name: One cell with fill and draw attested needs no reminder
    provision: NR 214.12(2)(a)
    facts: {cells: 1, storage_pond: yes, fill_and_draw: yes}
    verdict: compliant
    omits: [run the storage pond by fill and draw]
  - name: One cell with no storage pond has none to run
    provision: NR 214.12(2)(a)
    facts: {cells: 1}
    verdict: violation
    violations: [NR 214.12(2)(a)]
    omits: [run the storage pond by fill and draw]
  - name: Attested seeding and riprap need no reminder
    provision: NR 214.12(2)(e)
    facts: {outside_seeded: yes, inside_riprapped: yes}
    verdict: compliant
    omits: [Seed the outside]
  - name: With $left_out left out, seeding and riprap are listed
    provision: NR 214.12(2)(e)
    facts: {outside_seeded: $a, inside_riprapped: $b}
    verdict: compliant
    says: [Seed the outside]
    table:
      - [left_out, a, b]
      - [outside_seeded, unknown, yes]
      - [inside_riprapped, yes, unknown]
  - name: An attested discharge leaves nothing to judge
    provision: NR 214.12(3)
    facts: {concentrations_minimized: yes, nitrogen_minimized: yes, bod_treatable: yes, discharge_compatible: yes}
    verdict: compliant
    omits: [Whether chloride]
  - name: With $left_out left out, the discharge must be judged
    provision: NR 214.12(3)
    facts: {concentrations_minimized: $a, nitrogen_minimized: $b, bod_treatable: $c, discharge_compatible: $d}
    verdict: compliant
    says: [Whether chloride]
    table:
      - [left_out, a, b, c, d]
      - [concentrations_minimized, unknown, yes, yes, yes]
      - [nitrogen_minimized, yes, unknown, yes, yes]
      - [bod_treatable, yes, yes, unknown, yes]
      - [discharge_compatible, yes, yes, yes, unknown]
  - name: Stated limits and a hydraulic rate are checked
    provision: NR 214.12(3)(e)
    facts: {hydraulic_rate: 8000, limits: [{parameter: chloride, limit: 250, actual: 90}]}
    verdict: compliant
    judgements: [NR 214.12(3)(e)]
    omits: [The permit's own limits, Give hydraulic_rate]
  - name: The design storm is the 10-year, 24-hour rain
    provision: NR 214.12(3)(f)
    verdict: compliant
    summary: [24 h, 10 years]
  - name: An attested management plan needs no reminder
    provision: NR 214.12(5)(b)
    facts: {follows_management_plan: yes}
    verdict: compliant
    omits: [NR 214.12(5)(b)]
