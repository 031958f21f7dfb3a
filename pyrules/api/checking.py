"""The verbs that give verdicts, and the reasons for them."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

from pyrules.api.lawbook import Cases, Complaint, Progress, only
from pyrules.api.overlaying import Overlaying
from pyrules.columns import spread
from pyrules.errors import Problem
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.render.wording.checks import check_result
from pyrules.render.wording.summaries import with_ways
from pyrules.results import CheckResult, ExplainResult, Screening
from pyrules.search.check import examine
from pyrules.workload import Workload

EASIEST_FEW = 3  # one of which may be the twin of another


class Checking(Overlaying):
    def screen(
        self,
        source: Cases,
        with_questions: bool = False,
        on_progress: Progress = None,
        *,
        processes: int = 1,
    ) -> list[Screening | Problem | None]:
        """Verdicts without their wording, for very many rows: one for each case of a workload.

        An unreadable row gives None, and one whose facts contradict each other gives its Problem.
        `processes` has no effect.
        """
        from pyrules.render.wording.values import disagreement
        from pyrules.search.screening import screen

        def screened(cases: Workload) -> list[Screening | Problem | None]:
            found = screen(cases, self._evaluator, with_questions, on_progress, disagreement)
            return spread(found, len(cases.cases))

        workload = self._workload(source)
        with self._lock:
            if workload.atlas is None:
                return screened(workload)
            return self._screen_on_map(workload, with_questions, lambda own: screened(own.workload))

    def check(
        self,
        source: Cases,
        *,
        with_repairs: bool = False,
        on_progress: Progress = None,
        on_problem: Complaint = None,
    ) -> list[CheckResult]:
        """The verdict on each application or system.

        `with_repairs` adds the easiest ways to comply to the summary of each violation.
        """
        return list(self._checks(source, with_repairs, on_progress, on_problem).values())

    def _checks(
        self,
        source: Cases,
        with_repairs: bool = False,
        on_progress: Progress = None,
        on_problem: Complaint = None,
        wanted: Collection[int] | None = None,
    ) -> dict[int, CheckResult]:
        workload = self._workload(source)
        keep = self._kept(workload, ())

        def answer(evaluator: Evaluator, situation: Situation) -> CheckResult:
            result = check_result(examine(evaluator, situation))
            if with_repairs and result.verdict == "violation" and result.applied:
                return _with_repairs(result, evaluator, situation, keep)
            return result

        def join(found: Screening, views: Sequence[CheckResult]) -> CheckResult:
            from pyrules.render.wording.coverage import joined_check

            return joined_check(self.vocabulary(), found, views, with_repairs)

        return self._judged(workload, answer, join, on_progress, on_problem, wanted)

    def explain(
        self,
        source: Cases,
        citation: str | None = None,
        *,
        on_progress: Progress = None,
        on_problem: Complaint = None,
    ) -> list[ExplainResult]:
        """Why each verdict is what it is, or why one provision is or is not broken."""
        from pyrules.render.wording.coverage import joined_explanation
        from pyrules.render.wording.explanations import explain_result
        from pyrules.search.explain import explain

        found = self._judged(
            source,
            lambda evaluator, case: explain_result(explain(evaluator, case, citation)),
            joined_explanation,
            on_progress,
            on_problem,
        )
        return list(found.values())

    def program(self, source: Cases) -> str:
        """One case as a program for stock clingo."""
        return only(self.programs(source), "A program holds")

    def programs(self, source: Cases, *, on_problem: Complaint = None) -> list[str]:
        """Each case as a program for stock clingo."""
        from pyrules.search.program import program

        found = self._judged(source, program, lambda _, views: views[0], on_problem=on_problem)
        return list(found.values())


def _with_repairs(
    result: CheckResult, evaluator: Evaluator, situation: Situation, keep: Sequence[str]
) -> CheckResult:
    from pyrules.render.wording.repairs import fix_result
    from pyrules.search.planning.fix import fix

    fixed = fix_result(fix(evaluator, situation, keep, EASIEST_FEW, brief=True))
    return replace(result, summary=with_ways(result.summary, fixed, keep))
