# NR 151.05 is checked once a case says anything of a manure store.
base:
  kind: livestock_operation
  storage_overflow: no
  unconfined_pile: no
  direct_runoff_to_waters: no
  unlimited_access_to_waters: no
cases:
  - name: $fact alone describes a store, and leaves the rest to be asked
    provision: NR 151.05
    facts: {$fact: $value}
    verdict: undetermined
    table:
      - [fact, value]
      - [storage_built, 2015-06-01]
      - [storage_above_safety_level, no]
      - [storage_holds_storm, yes]
      - [storage_idle_months, 0]
      - [operation_ceased, no]
      - [storage_imminent_threat, no]
      - [storage_sound, yes]
  - name: With no store or yard described, their standards are not checked
    provision: NR 151.05
    facts: {yard_near_well_only: no}
    verdict: compliant
    not_checked: [NR 151.05, NR 151.06]
