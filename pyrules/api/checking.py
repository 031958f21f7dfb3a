"""The verbs that give verdicts, and the reasons for them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyrules.api.lawbook import Cases, Complaint, Lawbook, Progress, only
from pyrules.errors import Problem
from pyrules.results import CheckResult, ExplainResult, Screening
from pyrules.search.check import check as check_case

if TYPE_CHECKING:
    pass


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
        from pyrules.search.screening import screen

        with self._lock:
            return screen(self._workload(source), self._evaluator, with_questions, on_progress)

    def check(
        self, source: Cases, *, on_progress: Progress = None, on_problem: Complaint = None
    ) -> list[CheckResult]:
        """The verdict on each application or system."""
        return self._each(source, check_case, on_progress, on_problem)

    def explain(
        self,
        source: Cases,
        citation: str | None = None,
        *,
        on_progress: Progress = None,
        on_problem: Complaint = None,
    ) -> list[ExplainResult]:
        """Why each verdict is what it is, or why one provision is or is not broken."""
        from pyrules.search.explain import explain as explain_case

        return self._each(
            source,
            lambda evaluator, case: explain_case(evaluator, case, citation),
            on_progress,
            on_problem,
        )

    def program(self, source: Cases) -> str:
        """One case as a program for stock clingo."""
        from pyrules.search.program import program

        return only(self._each(source, program), "A program holds")
