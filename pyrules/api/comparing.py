"""The `compare` verb: what an amendment does to the law, to given cases and to the audit."""

from __future__ import annotations

import os
from collections.abc import Sequence

from pyrules.api.checking import Checking
from pyrules.api.lawbook import Cases, Complaint
from pyrules.api.research import Research
from pyrules.case import Case
from pyrules.results import CheckResult, Screening
from pyrules.results.comparison import AuditChange, CaseChange, Comparison
from pyrules.results.findings import Audit, Finding
from pyrules.workload import Workload


class Comparing(Checking, Research):
    def compare(
        self,
        amendment: str | os.PathLike[str],
        cases: Cases | None = None,
        *,
        with_audit: bool = True,
        on_problem: Complaint = None,
    ) -> Comparison:
        """What an amendment changes: in every possible case, in `cases`, and in the audit."""
        from pyrules.audit.compare import compare_laws

        amended = self.amended(amendment)
        # Read under the amended law, so that a case may state a fact that the amendment brings.
        workload = amended._workload(cases or Workload.of([]))
        earlier = workload._replace(cases=[_as_known_to(self, case) for case in workload.cases])
        before, after = _results(self, earlier, on_problem), _results(amended, workload, on_problem)
        pairs = [CaseChange(before[row], after[row]) for row in before if row in after]
        changed = tuple(pair for pair in pairs if pair.before.verdict != pair.after.verdict)
        with self._lock:
            law = compare_laws(self._evaluators(), amended._evaluators())
        audit = None
        if with_audit:
            audit = (
                _audit_change(self.audit(), amended.audit())
                if law.kinds
                else AuditChange((), (), ())
            )
        return Comparison(os.fspath(amendment), law, len(pairs), changed, audit)


def _results(rules: Checking, workload: Workload, on_problem: Complaint) -> dict[int, CheckResult]:
    """By position, since a row may contradict itself under one of the two laws alone."""
    results = rules.check(workload, on_problem=on_problem)
    positions: Sequence[int] = range(len(workload.cases))
    if len(results) < len(positions):
        screened = enumerate(rules.screen(workload))
        positions = [position for position, found in screened if isinstance(found, Screening)]
    return dict(zip(positions, results, strict=True))


def _as_known_to(rules: Checking, case: Case) -> Case:
    facts = rules.vocabulary(case.kind).facts
    return case._replace(stated={name: each for name, each in case.stated.items() if name in facts})


def _audit_change(before: Audit, after: Audit) -> AuditChange:
    searches = (*before.searches, *after.searches)
    timed_out = tuple(dict.fromkeys(each.type for each in searches if each.status != "complete"))

    def only_in(one: Audit, other: Audit) -> list[Finding]:
        shared = {finding.id for finding in other.findings}
        return [
            each for each in one.findings if each.id not in shared and each.type not in timed_out
        ]

    new, old = only_in(after, before), only_in(before, after)
    appeared = tuple(each for each in new if not any(_is_renamed(each, other) for other in old))
    gone = tuple(each for each in old if not any(_is_renamed(each, other) for other in new))
    return AuditChange(appeared, gone, timed_out)


def _is_renamed(one: Finding, other: Finding) -> bool:
    """A merged finding takes its id from its first provision, so gaining one can rename it."""
    fewer, more = sorted((set(one.citations), set(other.citations)), key=len)
    return one.type == other.type and len(fewer) > 1 and fewer < more
