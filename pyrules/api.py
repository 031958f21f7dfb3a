"""The library: the same verbs as the command line."""

from __future__ import annotations

import copy
import os
import threading
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from os import PathLike
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from pyrules.case import Case, Workload
from pyrules.errors import InputError, Problem, did_you_mean
from pyrules.findings import TYPES, Audit
from pyrules.law.model import Law
from pyrules.law.vocabulary import Vocabulary
from pyrules.read import read_data, read_files
from pyrules.read.cases import DEFAULT_KIND
from pyrules.results import AllowedResult, CheckResult, ExplainResult, FixResult, Screening
from pyrules.solve.check import check as check_case
from pyrules.solve.engine import Engine, Situation, Solvers
from pyrules.solve.rows import rows
from pyrules.solve.shelf import Shelf

if TYPE_CHECKING:
    import networkx

    from pyrules.answers import QueryResult
    from pyrules.charts import ChartResult
    from pyrules.comparison import Comparison
    from pyrules.handover import Edition, Job, Record
    from pyrules.ledger import Entry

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
Progress: TypeAlias = Callable[[int], None] | None  # told how many rows are done
Complaint: TypeAlias = Callable[[Problem], None] | None  # takes a bad row, which is then skipped
Answered = TypeVar("Answered")
BEST_FEW = 5
AUDIT_SECONDS = 60


class Rules:
    """The law under one set of readings. Keep one for many cases; threads may share it."""

    def __init__(
        self, readings: Readings = None, amendments: Sequence[str | PathLike[str]] = ()
    ) -> None:
        self._lock = threading.RLock()  # a clingo Control serves one caller at a time
        laid_over = []
        if amendments:
            from pyrules.read.amendments import read_amendment

            laid_over = [read_amendment(path) for path in amendments]
        self._shelf = Shelf(laid_over)
        self._paths = tuple(amendments)
        self._read_as(readings)

    def amended(self, amendment: str | PathLike[str]) -> Rules:
        """These rules with one more amendment laid over them."""
        return Rules(self._readings, (*self._paths, amendment))

    def under(self, readings: Readings) -> Rules:
        """The same law under other readings, without loading it again."""
        other = copy.copy(self)
        other._read_as(readings)
        return other

    def laws(self, kinds: Iterable[str] | None = None) -> list[Law]:
        """The law of every kind. Internal: its shape may change."""
        return [engine.law for engine in self.engines(kinds)]

    def engines(self, kinds: Iterable[str] | None = None) -> list[Engine]:
        """The engine of every kind. Internal: its shape may change."""
        return [self._engine(kind) for kind in (self.kinds() if kinds is None else kinds)]

    def edition(self) -> Edition:
        """Which law this is, for a report. Internal: its shape may change."""
        from pyrules.solve.handover import edition

        return edition(*self._shelf.sources())

    def records(self, source: Cases) -> list[Record]:
        """The facts behind each result, for a report. Internal: its shape may change."""
        from pyrules.solve.handover import records

        with self._lock:
            return records(self._workload(source), self._engine_for)

    def jobs(self, source: Cases) -> list[Job]:
        """The rows of a hauler's sheet. Internal: its shape may change."""
        from pyrules.solve.handover import jobs

        with self._lock:
            return jobs(self._workload(source), self._engine_for)

    def kinds(self) -> list[str]:
        return list(self._shelf.kinds)

    def vocabulary(self, kind: str = "field", *, whole: bool = True) -> Vocabulary:
        """The facts, levers and readings. Unless `whole`, not those of the opt-in rules."""
        return self._engine(kind, whole=whole).law.vocabulary.public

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
        return self._reading(lambda known: read_data(source, known, defaults))

    def load(
        self,
        paths: Sequence[str | PathLike[str]],
        defaults: Mapping[str, str] | None = None,
        columns: Mapping[str, str] | None = None,
    ) -> Workload:
        """Reads files together, so that tables are joined. `columns` maps headings to facts."""
        if all(os.fspath(path).lower().endswith((".yaml", ".yml", ".json")) for path in paths):
            return self._reading(lambda known: read_files(paths, known, defaults, columns))
        return read_files(paths, self.vocabulary, defaults, columns)

    def screen(
        self, source: Cases, with_questions: bool = False, on_progress: Progress = None
    ) -> list[Screening | Problem | None]:
        """Verdicts without their wording, for very many rows: one for each case of a workload.

        An unreadable row gives None, and one whose facts contradict each other gives its Problem.
        """
        from pyrules.solve.screen import screen_all

        with self._lock:
            return screen_all(self._workload(source), self._engine_for, with_questions, on_progress)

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
        from pyrules.solve.fix import fix as fix_case

        cases, keep = self._workload(source), [keep] if isinstance(keep, str) else keep
        for lever in keep:
            kinds = dict.fromkeys(cases.cases[log[0]].kind for log in cases.logs)
            levers = [each for kind in kinds for each in self.vocabulary(kind).levers]
            _require(lever, levers, "a lever")
        return self._each(
            cases,
            lambda engine, case: fix_case(engine, case, keep, limit, brief),
            on_progress,
            on_problem,
        )

    def allowed(
        self, source: Cases, *, on_progress: Progress = None, on_problem: Complaint = None
    ) -> list[AllowedResult]:
        """The lawful practices on each site."""
        from pyrules.solve.allowed import allowed as allowed_on
        from pyrules.solve.candidates import allowed_kinds

        def answer(engine: Engine, situation: Situation) -> AllowedResult:
            if engine.law.candidates:
                return allowed_kinds(situation, map(self._engine, engine.law.candidates))
            return allowed_on(engine, situation)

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
        from pyrules.solve.explain import explain as explain_case

        return self._each(
            source,
            lambda engine, case: explain_case(engine, case, citation),
            on_progress,
            on_problem,
        )

    def chart(
        self, source: Cases, *, on_progress: Progress = None, on_problem: Complaint = None
    ) -> list[ChartResult]:
        """The highest lawful rate at each depth, with the rest of each case left as it is."""
        from pyrules.solve.chart import chart

        return self._each(source, chart, on_progress, on_problem)

    def program(self, source: Cases) -> str:
        """One case as a program for stock clingo."""
        return _only(self.programs(source), "A program holds")

    def programs(self, source: Cases, *, on_problem: Complaint = None) -> list[str]:
        """A program for each application, with what its log puts before it."""
        from pyrules.solve.program import program

        return self._each(source, program, on_problem=on_problem)

    def law(self, citation: str | None = None) -> list[Entry]:
        """What the knowledge base holds for a unit and those beneath it, or for every unit."""
        from pyrules.ledger import provisions

        return provisions(self.laws(), citation)

    def audit(
        self,
        types: Collection[str] = TYPES,
        citation: str | None = None,
        seconds: float = AUDIT_SECONDS,
        on_start: Callable[[str], None] | None = None,
    ) -> Audit:
        """Gaps, clashes and oddities. Each analysis gets `seconds`, and is named to `on_start`."""
        from pyrules.solve.audit.run import audit

        for name in types:
            _require(name, TYPES, "a type of finding")
        with self._lock:
            return audit(self.engines(), types, seconds, on_start, citation)

    def compare(
        self, amendment: str | PathLike[str], cases: Cases | None = None, *, with_audit: bool = True
    ) -> Comparison:
        """What an amendment changes: in every possible case, in `cases`, and in the audit."""
        from pyrules.comparing import compare

        with self._lock:
            return compare(self, amendment, cases, with_audit=with_audit)

    def graph(self, citation: str | None = None) -> networkx.MultiDiGraph[str]:
        """How the provisions bear on one another."""
        from pyrules.ledger.interactions import interactions

        return interactions(self.laws(), citation)

    def query(
        self,
        path: str | PathLike[str],
        case: Cases | None = None,
        kind: str = "field",
        limit: int = 10,
        seconds: float = 30,
    ) -> QueryResult:
        """Runs a file of ASP over every possible case of a kind, or every completion of `case`."""
        from pyrules.solve.query import run_query

        with self._lock:
            if case is None:
                return run_query(self._engine(kind), path, None, limit, seconds)
            engine, situation = _only(self._each(case, lambda *both: both), "A query takes")
            return run_query(engine, path, situation, limit, seconds)

    def _engine(self, kind: str, *, whole: bool = True) -> Engine:
        with self._lock:
            solvers = self._shelf.solvers(kind, whole=whole)
            if solvers not in self._engines:
                self._engines[solvers] = Engine(solvers, self._readings)
            return self._engines[solvers]

    def _engine_for(self, kind: str, cases: Iterable[Case]) -> Engine:
        core = self._shelf.core_facts(kind)
        return self._engine(kind, whole=not all(core.issuperset(case.stated) for case in cases))

    def _reading(self, read: Callable[[Callable[[str], Vocabulary]], Answered]) -> Answered:
        """Most cases need no extension, so its facts are loaded only when the core's fall short."""
        try:
            return read(lambda kind: self.vocabulary(kind, whole=False))
        except InputError:
            return read(self.vocabulary)

    def _workload(self, source: Cases) -> Workload:
        return source if isinstance(source, Workload) else Workload.of(self.read(source))

    def _each(
        self,
        source: Cases,
        answer: Callable[[Engine, Situation], Answered],
        on_progress: Progress = None,
        on_problem: Complaint = None,
    ) -> list[Answered]:
        problems: list[Problem] = []
        answers: dict[int, Answered] = {}
        with self._lock:
            for position, engine, case, entry in rows(self._workload(source), self._engine_for):
                try:
                    situation = engine.situate(case, entry)
                except InputError as error:
                    for problem in error.problems:
                        (on_problem or problems.append)(problem)
                    continue
                if not problems:
                    answers[position] = answer(engine, situation)
                if on_progress:
                    on_progress(len(answers))
        if problems:
            raise InputError(dict.fromkeys(problems))
        return [answers[position] for position in sorted(answers)]

    def _read_as(self, readings: Readings) -> None:
        self._readings = dict(readings or {})
        self._engines: dict[Solvers, Engine] = {}
        known: dict[str, list[str]] = {}
        for kind in sorted(self.kinds(), key=lambda kind: kind != DEFAULT_KIND):
            if self._readings.keys() <= known.keys():
                break  # other kinds need not be loaded
            known |= {
                name: list(each.values) for name, each in self.vocabulary(kind).readings.items()
            }
        for name, value in self._readings.items():
            _require(name, known, "a reading")
            _require(value, known[name], f"a value of the reading {name}")


def _only(answers: list[Answered], lead: str) -> Answered:
    if len(answers) != 1:
        raise InputError(f"{lead} one application, and this has {len(answers)}.")
    return answers[0]


def _require(word: str, known: Collection[str], what: str) -> None:
    if word not in known:
        hint = did_you_mean(str(word), known) or f" Choose from {', '.join(dict.fromkeys(known))}."
        raise InputError(f"{word!r} is not {what}.{hint}")


@lru_cache(32)
def _shared(readings: tuple[tuple[str, str], ...]) -> Rules:
    return _shared(()).under(dict(readings)) if readings else Rules()


def _rules(readings: Readings) -> Rules:
    return _shared(tuple(sorted((readings or {}).items())))


def check(case: Cases, readings: Readings = None) -> list[CheckResult]:
    """The verdict on each application or system in `case`."""
    return _rules(readings).check(case)


def fix(
    case: Cases, readings: Readings = None, keep: Collection[str] = (), limit: int | None = BEST_FEW
) -> list[FixResult]:
    """The least repairs that use no lever in `keep`. A `limit` of None gives them all."""
    return _rules(readings).fix(case, keep, limit)


def allowed(case: Cases, readings: Readings = None) -> list[AllowedResult]:
    """The lawful practices on each site in `case`."""
    return _rules(readings).allowed(case)


def explain(
    case: Cases, citation: str | None = None, readings: Readings = None
) -> list[ExplainResult]:
    """Why each verdict is what it is, or why one provision is or is not broken."""
    return _rules(readings).explain(case, citation)
