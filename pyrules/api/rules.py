"""The library: the same verbs as the command line."""

from __future__ import annotations

import copy
from collections.abc import Callable, Collection, Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from pyrules.api.reasoner import Complaint, Progress, Reasoner
from pyrules.case import Case, Workload
from pyrules.compile import KnowledgeBase
from pyrules.errors import InputError, Problem, require_known
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.law.vocabulary import Vocabulary
from pyrules.read import read_data, read_files
from pyrules.results import AllowedResult, CheckResult, ExplainResult, FixResult, Screening
from pyrules.results.findings import TYPES, Audit
from pyrules.search.check import check as check_case

if TYPE_CHECKING:
    import networkx

    from pyrules.ledger import Entry
    from pyrules.results.answers import QueryResult
    from pyrules.results.charts import ChartResult
    from pyrules.results.comparison import Comparison

# A case as a mapping, a list of them, the path of a file, or cases that were already read.
Cases: TypeAlias = (
    Mapping[str, Any]
    | Sequence[Mapping[str, Any]]
    | str
    | PathLike[str]
    | Sequence[Case]
    | Workload
)
Readings: TypeAlias = Mapping[str, str] | None
Answered = TypeVar("Answered")
BEST_FEW = 5
AUDIT_SECONDS = 60


class Rules:
    """The law under one set of readings. Keep one for many cases; threads may share it."""

    def __init__(
        self, readings: Readings = None, amendments: Sequence[str | PathLike[str]] = ()
    ) -> None:
        amendments = [amendments] if isinstance(amendments, str | PathLike) else amendments
        laid_over = []
        if amendments:
            from pyrules.read.amendments import read_amendment

            laid_over = [read_amendment(path) for path in amendments]
        self._paths = tuple(amendments)
        self._reasoner = Reasoner(KnowledgeBase(laid_over)).under(readings or {})

    def amended(self, amendment: str | PathLike[str]) -> Rules:
        """These rules with one more amendment laid over them."""
        return Rules(self._reasoner.readings, (*self._paths, amendment))

    def under(self, readings: Readings) -> Rules:
        """The same law under other readings, without loading it again."""
        other = copy.copy(self)
        other._reasoner = self._reasoner.under(readings or {})
        return other

    def kinds(self) -> list[str]:
        return list(self._reasoner.knowledge_base.kinds)

    def vocabulary(self, kind: str = "field", *, whole: bool = True) -> Vocabulary:
        """The facts, levers and readings. Unless `whole`, not those of the opt-in rules."""
        law = self._reasoner.evaluator(kind).law
        return (law.vocabulary if whole else law.base_vocabulary).public

    def read(self, source: Cases, defaults: Mapping[str, str] | None = None) -> list[Case]:
        """`defaults` fill facts wherever they are not stated."""
        if isinstance(source, str | PathLike):
            source = self.load([source], defaults)
            if source.problems:
                raise InputError(source.problems)
        if isinstance(source, Workload):
            return list(source.cases)
        if isinstance(source, list) and source and all(isinstance(each, Case) for each in source):
            return source
        return read_data(source, self.vocabulary, defaults)

    def load(
        self,
        paths: Sequence[str | PathLike[str]],
        defaults: Mapping[str, str] | None = None,
        columns: Mapping[str, str] | None = None,
    ) -> Workload:
        """Reads files together, so that tables are joined. `columns` maps headings to facts."""
        paths = [paths] if isinstance(paths, str | PathLike) else paths
        return read_files(paths, self.vocabulary, defaults, columns)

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

        with self._reasoner.lock:
            return screen(
                self._workload(source), self._reasoner.evaluator, with_questions, on_progress
            )

    def check(
        self, source: Cases, *, on_progress: Progress = None, on_problem: Complaint = None
    ) -> list[CheckResult]:
        """The verdict on each application or system."""
        return self._each(source, check_case, on_progress, on_problem)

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
                return allowed_kinds(
                    situation, map(self._reasoner.evaluator, evaluator.law.candidates)
                )
            return allowed_on(evaluator, situation)

        return self._each(source, answer, on_progress, on_problem)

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

    def chart(
        self, source: Cases, *, on_progress: Progress = None, on_problem: Complaint = None
    ) -> list[ChartResult]:
        """The highest lawful rate at each depth, with the rest of each case left as it is."""
        from pyrules.search.planning.chart import chart

        return self._each(source, chart, on_progress, on_problem)

    def program(self, source: Cases) -> str:
        """One case as a program for stock clingo."""
        from pyrules.search.program import program

        return _only(self._each(source, program), "A program holds")

    def law(self, citation: str | None = None) -> list[Entry]:
        """What the knowledge base holds for a unit and those beneath it, or for every unit."""
        from pyrules.ledger import provisions

        return provisions(self._reasoner.laws(), citation)

    def audit(
        self,
        types: Collection[str] = TYPES,
        citation: str | None = None,
        seconds: float = AUDIT_SECONDS,
        on_start: Callable[[str], None] | None = None,
    ) -> Audit:
        """Gaps, clashes and oddities. Each analysis gets `seconds`, and is named to `on_start`."""
        from pyrules.audit.run import audit

        types = [types] if isinstance(types, str) else types
        for name in types:
            require_known(name, TYPES, "a type of finding")
        with self._reasoner.lock:
            return audit(self._reasoner.evaluators(), types, seconds, on_start, citation)

    def compare(
        self, amendment: str | PathLike[str], cases: Cases | None = None, *, with_audit: bool = True
    ) -> Comparison:
        """What an amendment changes: in every possible case, in `cases`, and in the audit."""
        from pyrules.api.research import compare

        with self._reasoner.lock:
            return compare(self, amendment, cases, with_audit=with_audit)

    def graph(self, citation: str | None = None) -> networkx.MultiDiGraph[str]:
        """How the provisions bear on one another."""
        from pyrules.ledger.interactions import interactions

        return interactions(self._reasoner.laws(), citation)

    def query(
        self,
        path: str | PathLike[str],
        case: Cases | None = None,
        kind: str = "field",
        limit: int = 10,
        seconds: float = 30,
    ) -> QueryResult:
        """Runs a file of ASP over every possible case of a kind, or every completion of `case`."""
        from pyrules.query import run_query

        with self._reasoner.lock:
            if case is None:
                return run_query(self._reasoner.evaluator(kind), path, None, limit, seconds)
            evaluator, situation = _only(self._each(case, lambda *both: both), "A query takes")
            return run_query(evaluator, path, situation, limit, seconds)

    def _workload(self, source: Cases) -> Workload:
        return source if isinstance(source, Workload) else Workload.of(self.read(source))

    def _each(
        self,
        source: Cases,
        answer: Callable[[Evaluator, Situation], Answered],
        on_progress: Progress = None,
        on_problem: Complaint = None,
    ) -> list[Answered]:
        return self._reasoner.each(self._workload(source), answer, on_progress, on_problem)


def reasoner_of(rules: Rules) -> Reasoner:
    """For the command line, the page and the reports. It is no part of the public library."""
    return rules._reasoner


def _only(answers: list[Answered], lead: str) -> Answered:
    if len(answers) != 1:
        raise InputError(f"{lead} one application, and this has {len(answers)}.")
    return answers[0]
