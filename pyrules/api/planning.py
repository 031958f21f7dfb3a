"""The verbs that say what may be done."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from pyrules.api.lawbook import Cases, Complaint, Lawbook, Progress
from pyrules.errors import require_known
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.results import AllowedResult, FixResult

if TYPE_CHECKING:
    from pyrules.results.charts import ChartResult

BEST_FEW = 5


class Planning(Lawbook):
    def fix(
        self,
        source: Cases,
        keep: Collection[str] = (),
        limit: int | None = BEST_FEW,
        *,
        brief: bool = False,
        on_progress: Progress = None,
        on_problem: Complaint = None,
    ) -> list[FixResult]:
        """The least repairs that use no lever in `keep`. A `limit` of None gives them all.

        `brief` is quicker for many rows: no actual values, stretches, questions or `scope`.
        """
        from pyrules.search.planning.fix import fix as fix_case

        cases, keep = self._workload(source), [keep] if isinstance(keep, str) else keep
        for lever in keep:
            kinds = dict.fromkeys(cases.cases[log[0]].kind for log in cases.logs)
            levers = [each for kind in kinds for each in self.vocabulary(kind).levers]
            require_known(lever, levers, "a lever")
        return self._each(
            cases,
            lambda evaluator, case: fix_case(evaluator, case, keep, limit, brief),
            on_progress,
            on_problem,
        )

    def allowed(
        self, source: Cases, *, on_progress: Progress = None, on_problem: Complaint = None
    ) -> list[AllowedResult]:
        """The lawful practices on each site."""
        from pyrules.search.planning.allowed import allowed as allowed_on
        from pyrules.search.planning.candidates import allowed_kinds

        def answer(evaluator: Evaluator, situation: Situation) -> AllowedResult:
            if evaluator.law.candidates:
                return allowed_kinds(situation, map(self._evaluator, evaluator.law.candidates))
            return allowed_on(evaluator, situation)

        return self._each(source, answer, on_progress, on_problem)

    def chart(
        self, source: Cases, *, on_progress: Progress = None, on_problem: Complaint = None
    ) -> list[ChartResult]:
        """The highest lawful rate at each depth, with the rest of each case left as it is."""
        from pyrules.search.planning.chart import chart

        return self._each(source, chart, on_progress, on_problem)
