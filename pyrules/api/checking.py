"""The verbs that give verdicts, and the reasons for them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pyrules.api.lawbook import Cases, Complaint, Lawbook, Progress, only
from pyrules.errors import Problem
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.render.wording.checks import check_result
from pyrules.render.wording.summaries import with_ways
from pyrules.results import CheckResult, ExplainResult, Screening
from pyrules.search.check import examine

EASIEST_FEW = 3  # one of which may be the twin of another


class Checking(Lawbook):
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

        with self._lock:
            return screen(
                self._workload(source), self._evaluator, with_questions, on_progress, disagreement
            )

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
        workload = self._workload(source)
        keep = self._kept(workload, ())

        def answer(evaluator: Evaluator, situation: Situation) -> CheckResult:
            result = check_result(examine(evaluator, situation))
            if with_repairs and result.verdict == "violation" and result.applied:
                return _with_repairs(result, evaluator, situation, keep)
            return result

        return self._each(workload, answer, on_progress, on_problem)

    def explain(
        self,
        source: Cases,
        citation: str | None = None,
        *,
        on_progress: Progress = None,
        on_problem: Complaint = None,
    ) -> list[ExplainResult]:
        """Why each verdict is what it is, or why one provision is or is not broken."""
        from pyrules.render.wording.explanations import explain_result
        from pyrules.search.explain import explain

        return self._each(
            source,
            lambda evaluator, case: explain_result(explain(evaluator, case, citation)),
            on_progress,
            on_problem,
        )

    def program(self, source: Cases) -> str:
        """One case as a program for stock clingo."""
        return only(self.programs(source), "A program holds")

    def programs(self, source: Cases, *, on_problem: Complaint = None) -> list[str]:
        """Each case as a program for stock clingo."""
        from pyrules.search.program import program

        return self._each(source, program, on_problem=on_problem)


def _with_repairs(
    result: CheckResult, evaluator: Evaluator, situation: Situation, keep: Sequence[str]
) -> CheckResult:
    from pyrules.render.wording.repairs import fix_result
    from pyrules.search.planning.fix import fix

    fixed = fix_result(fix(evaluator, situation, keep, EASIEST_FEW, brief=True))
    return replace(result, summary=with_ways(result.summary, fixed, keep))
