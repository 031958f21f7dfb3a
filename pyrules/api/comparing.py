"""The `compare` verb: what an amendment does to the law, to given cases and to the audit."""

from __future__ import annotations

import os
from copy import copy
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any, Self, cast

from pyrules.api.checking import Checking
from pyrules.api.lawbook import Cases, Complaint
from pyrules.api.research import Research
from pyrules.api.tabulating import Tabulating
from pyrules.law.vocabulary import Vocabulary
from pyrules.values.readonly import ReadOnly
from pyrules.workload import Workload

if TYPE_CHECKING:
    from pyrules.api.rules import Rules
    from pyrules.results.comparison import AuditChange, Comparison
    from pyrules.results.findings import Audit


class Comparing(Checking, Research, Tabulating):
    def compare(
        self,
        amendment: str | os.PathLike[str],
        cases: Cases | None = None,
        *,
        with_audit: bool = True,
        on_problem: Complaint = None,
    ) -> Comparison:
        """What an amendment changes: in every possible case, in `cases`, and in the audit.

        A folder is taken as a pack of rules.
        """
        reformed = self._reformed(amendment)
        return self._compared(os.fspath(amendment), reformed, cases, with_audit, on_problem)

    def data(self, answer: Any) -> Any:
        from pyrules.results.comparison import Comparison

        if isinstance(answer, Comparison):  # its cases may state what only the later law has
            from pyrules.render.text.comparison import comparison_data

            return self._reformed(answer.amendment).data(comparison_data(answer))
        return super().data(answer)

    def _reformed(self, amendment: str | os.PathLike[str]) -> Self:
        """The later law of a comparison: these rules with an amendment, or with a pack."""
        return self.with_pack(amendment) if os.path.isdir(amendment) else self.amended(amendment)

    def _without_last_pack(self) -> Self:
        self._unamended = earlier = type(self)(
            self._readings, self._paths, self._packs[:-1], self._as_of
        )
        return earlier

    def _reader(self, later: Self) -> Self:
        """Knows every fact of the later law, but fills in a shorthand as this one does.

        Someone who says that they keep the setbacks speaks of today's, and not of a reform's.
        """

        @cache
        def vocabulary(kind: str | None = None) -> Vocabulary:
            new = later.vocabulary(kind)
            old = self.vocabulary(kind).facts if new.kind in self.kinds() else {}
            kept = {
                name: replace(fact, shorthand=old[name].shorthand)
                for name, fact in new.facts.items()
                if name in old and fact.shorthand != old[name].shorthand
            }
            return new._replace(facts=ReadOnly({**new.facts, **kept}))

        reader = copy(later)
        vars(reader)["vocabulary"] = vocabulary
        return reader

    def _compared(
        self,
        name: str,
        later: Self,
        cases: Cases | None,
        with_audit: bool,
        on_problem: Complaint,
        with_cases: bool = True,
    ) -> Comparison:
        from pyrules.api.measuring import Measurement
        from pyrules.audit.compare import compare_laws
        from pyrules.impact.totals import effects
        from pyrules.results.comparison import AuditChange, Comparison

        workload = self._reader(later)._workload(cases or Workload.of([]))
        measured = Measurement(cast("Rules", self), cast("Rules", later), workload, on_problem)
        with self._lock:
            law = compare_laws(self._evaluators(), later._evaluators(), with_warnings=True)
        audit = None
        if with_audit:
            audit = (
                _audit_change(*(each.audit(mark_changes=False) for each in (self, later)))
                if law.kinds
                else AuditChange((), (), ())
            )
        return Comparison(
            name,
            law,
            len(measured.verdicts),
            measured.changed_cases() if with_cases else (),
            audit,
            tuple(measured.acres),
            *effects(measured.pieces()),
        )


def _audit_change(before: Audit, after: Audit) -> AuditChange:
    from pyrules.api.auditing import matched
    from pyrules.results.comparison import AuditChange

    searches = (*before.searches, *after.searches)
    timed_out = tuple(dict.fromkeys(each.type for each in searches if each.status != "complete"))
    marks, gone = matched(before, after)
    appeared = tuple(each for each in after.findings if marks.get(each.id) == "new")
    return AuditChange(appeared, tuple(gone), timed_out)
