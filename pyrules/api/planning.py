"""The verbs that say what may be done."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from pyrules.api.lawbook import Cases, Complaint, Lawbook, Progress
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.results import AllowedResult, FixResult

if TYPE_CHECKING:
    from pyrules.results.charts import ChartResult
    from pyrules.results.rates import Threshold, TopRate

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
        from pyrules.render.wording.repairs import fix_result
        from pyrules.search.planning.fix import fix

        cases = self._workload(source)
        keep = self._kept(cases, keep)
        return self._each(
            cases,
            lambda evaluator, case: fix_result(fix(evaluator, case, keep, limit, brief)),
            on_progress,
            on_problem,
        )

    def allowed(
        self,
        source: Cases,
        keep: Collection[str] = (),
        *,
        brief: bool = False,
        on_progress: Progress = None,
        on_problem: Complaint = None,
    ) -> list[AllowedResult]:
        """The lawful practices on each site that leave the levers in `keep` as they are.

        `brief` is quicker: it leaves out other forms than the stated one, and what the case denies.
        """
        from pyrules.render.wording.practices import allowed_result, candidates_result
        from pyrules.search.planning.allowed import allowed, allowed_as

        cases = self._workload(source)
        keep = self._kept(cases, keep)

        def answer(evaluator: Evaluator, situation: Situation) -> AllowedResult:
            if kinds := self._evaluators(evaluator.law.candidates):
                found = [allowed_as(each, situation, keep) for each in kinds]
                return candidates_result(situation.case, found)
            return allowed_result(allowed(evaluator, situation, keep, brief=brief))

        return self._each(cases, answer, on_progress, on_problem)

    def chart(
        self, source: Cases, *, on_progress: Progress = None, on_problem: Complaint = None
    ) -> list[ChartResult]:
        """The highest lawful rate at each depth, with the rest of each case left as it is."""
        from pyrules.render.wording.charts import chart_result
        from pyrules.search.planning.chart import chart

        return self._each(source, lambda *row: chart_result(chart(*row)), on_progress, on_problem)

    def top_rates(
        self, source: Cases, *, on_progress: Progress = None, on_problem: Complaint = None
    ) -> list[dict[str, TopRate]]:
        """The highest rates for each case's site and practice, less what went on before.

        Each is by form: the one that the case states, or else all. A rate with one unit has "".
        """
        from pyrules.search.planning.tops import top_rates

        return self._each(source, top_rates, on_progress, on_problem)

    def thresholds(self, fact: str, kind: str | None = None) -> list[Threshold]:
        """The values at which the law's tests of a fact turn, in rising order for each unit."""
        from pyrules.search.planning.tops import thresholds

        with self._lock:
            return thresholds(self._evaluator(kind), fact)
