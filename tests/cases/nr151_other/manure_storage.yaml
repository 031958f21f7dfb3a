# NR 151.05.
base:
  kind: livestock_operation
  storage_overflow: no
  unconfined_pile: no
  direct_runoff_to_waters: no
  unlimited_access_to_waters: no
  storage_built: 2015-06-01
  storage_above_safety_level: no
  storage_holds_storm: yes
  storage_idle_months: 0
  storage_imminent_threat: no
cases:
  - name: A sound store
    provision: NR 151.05(2)(a)
    verdict: compliant
    duties: [NR 151.05(2)(a)]
  - name: An unsound one
    provision: NR 151.05(2)(a)
    facts: {storage_sound: no}
    verdict: violation
    violations: [NR 151.05(2)(a)]
  - name: Too full, built the day before
    provision: NR 151.05(4)(b)
    facts: {storage_built: 2002-09-30, storage_above_safety_level: yes}
    verdict: violation
    violations: [NR 151.05(4)(b)]
  - name: Too full, built on October 1, 2002
    provision: NR 151.05(4)(b)
    facts: {storage_built: 2002-10-01, storage_above_safety_level: yes}
    verdict: violation
    violations: [NR 151.05(4)(b)]
  - name: Too full, built the day after
    provision: NR 151.05(2)(a)
    facts: {storage_built: 2002-10-02, storage_above_safety_level: yes}
    verdict: violation
    violations: [NR 151.05(2)(a)]
  - name: Too full, whenever it was built
    provision: NR 151.05(2)(a)
    facts: {storage_built: unknown, storage_above_safety_level: yes}
    verdict: violation
    violations: [NR 151.05(2)(a)]
  - name: No room for a storm, and no date
    provision: NR 151.05(2)
    facts: {storage_built: unknown, storage_holds_storm: no}
    verdict: undetermined
    cautions: [NR 151.05(2)]
  - name: No room for a storm, built in 2010
    provision: NR 151.05(2)(am)
    facts: {storage_built: 2010-12-31, storage_holds_storm: no}
    verdict: compliant
  - name: No room for a storm, built on January 1, 2011
    provision: NR 151.05(2)(am)
    facts: {storage_built: 2011-01-01, storage_holds_storm: no}
    verdict: violation
    violations: [NR 151.05(2)(am)]
  - name: No room for a storm, built the day after
    provision: NR 151.05(2)(am)
    facts: {storage_built: 2011-01-02, storage_holds_storm: no}
    verdict: violation
    violations: [NR 151.05(2)(am)]
  - name: Idle for 23 months
    provision: NR 151.05(3)(a)
    facts: {storage_idle_months: 23}
    verdict: compliant
  - name: Idle for 24 months
    provision: NR 151.05(3)(a)
    facts: {storage_idle_months: 24}
    verdict: violation
    violations: [NR 151.05(3)(a)]
  - name: Idle for 25 months
    provision: NR 151.05(3)(a)
    facts: {storage_idle_months: 25}
    verdict: violation
    violations: [NR 151.05(3)(a)]
  - name: The operation has ceased
    provision: NR 151.05(3)(a)
    facts: {operation_ceased: yes}
    verdict: violation
    violations: [NR 151.05(3)(a)]
  - name: Closed
    provision: NR 151.05(3)(a)
    facts: {operation_ceased: yes, storage_closed: yes}
    verdict: compliant
  - name: Kept by a showing
    provision: NR 151.05(3)(b)
    facts: {storage_idle_months: 30, storage_retention_shown: yes}
    verdict: compliant
  - name: An old store that is a threat
    provision: NR 151.05(4)(a)
    facts: {storage_built: 1995-05-01, storage_imminent_threat: yes}
    verdict: violation
    violations: [NR 151.05(4)(a)]
  - name: An unknown level is asked for
    provision: NR 151.05(2)(a)
    facts: {storage_above_safety_level: unknown}
    verdict: undetermined
    questions: [storage_above_safety_level]
  - name: A described store is checked, and its soundness is a duty
    provision: NR 151.05(2)(a)
    verdict: compliant
    duties: [NR 151.05(2)(a)]
    omits: [The standard for building]
  - name: Attested soundness needs no reminder
    provision: NR 151.05(2)(a)
    facts: {storage_sound: yes}
    verdict: compliant
    omits: [NR 151.05(2)(a)]
  - name: A store of unknown age with $fact $value needs its date
    provision: NR 151.05(2)
    facts: {storage_built: unknown, $fact: $value}
    verdict: undetermined
    cautions: [NR 151.05(2)]
    table:
      - [fact, value]
      - [storage_sound, no]
      - [storage_imminent_threat, yes]
  - name: A store of unknown age with no fault needs no date
    provision: NR 151.05(2)
    facts: {storage_built: unknown}
    verdict: compliant
  - name: A closed store needs no room for a storm
    provision: NR 151.05(2)(am)
    facts: {storage_closed: yes, storage_holds_storm: no}
    verdict: compliant
