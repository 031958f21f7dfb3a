# NR 151.015(7): what counts as direct runoff.
base:
  kind: livestock_operation
  storage_overflow: no
  unlimited_access_to_waters: no
  unconfined_pile: no
  significant_feedlot_runoff: no
  significant_stored_manure_runoff: no
  significant_leachate: no
  storage_on_permeable_ground: no
  storage_lined: no

cases:
  - name: An unlined store on tight ground is not direct runoff
    provision: NR 151.015(7)(c)
    facts: {}
    verdict: compliant
  - name: Predicted feedlot runoff counts
    provision: NR 151.015(7)(a)
    facts: {significant_feedlot_runoff: yes}
    verdict: violation
    violations: [NR 151.08(4)]
  - name: Runoff from stored manure counts
    provision: NR 151.015(7)(b)
    facts: {significant_stored_manure_runoff: yes}
    verdict: violation
    violations: [NR 151.08(4)]
  - name: An unlined store on permeable ground counts
    provision: NR 151.015(7)(c)
    facts: {storage_on_permeable_ground: yes}
    verdict: violation
    violations: [NR 151.08(4)]
  - name: A lined store on permeable ground does not
    provision: NR 151.015(7)(c)
    facts: {storage_on_permeable_ground: yes, storage_lined: yes}
    verdict: compliant
  - name: Leachate counts
    provision: NR 151.015(7)(d)
    facts: {significant_leachate: yes}
    verdict: violation
    violations: [NR 151.08(4)]
  - name: Denying runoff despite leachate is bad input
    provision: NR 151.015(7)
    facts: {significant_leachate: yes, direct_runoff_to_waters: no}
    refused: true
