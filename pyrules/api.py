"""The library: the same verbs as the command line."""

from __future__ import annotations

import copy
import threading
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache
from os import PathLike
from typing import Any, TypeAlias, TypeVar

from pyrules.case import Case
from pyrules.errors import InputError, Problem, did_you_mean
from pyrules.law.model import Law
from pyrules.law.vocabulary import Vocabulary
from pyrules.read import read_data, read_file
from pyrules.results import AllowedResult, CheckResult, ExplainResult, FixResult
from pyrules.solve import loading
from pyrules.solve.check import check as check_case
from pyrules.solve.engine import Engine, Situation, Solvers

# A case as a mapping, a list of them, the path of a file, or cases that were already read.
Cases: TypeAlias = (
    Mapping[str, Any] | Sequence[Mapping[str, Any]] | str | PathLike[str] | Sequence[Case]
)
Readings: TypeAlias = Mapping[str, str] | None
Answered = TypeVar("Answered")
BEST_FEW = 5


class Rules:
    """The law under one set of readings. Keep one for many cases; threads may share it."""

    def __init__(
        self, readings: Readings = None, amendments: Sequence[str | PathLike[str]] = ()
    ) -> None:
        if amendments:
            raise InputError("Amendments are not supported.")
        self._files = loading.read_files()
        self._solvers: dict[str, Solvers] = {}
        self._lock = threading.RLock()  # a clingo Control serves one caller at a time
        self._read_as(readings)

    def under(self, readings: Readings) -> Rules:
        """The same law under other readings, without loading it again."""
        other = copy.copy(self)
        other._read_as(readings)
        return other

    def laws(self) -> list[Law]:
        """The law of every kind. Internal: its shape may change."""
        return [self._law(kind) for kind in self.kinds()]

    def kinds(self) -> list[str]:
        return loading.kinds_in(self._files)

    def vocabulary(self, kind: str = "field") -> Vocabulary:
        whole = self._law(kind).vocabulary
        facts = {name: fact for name, fact in whole.facts.items() if not fact.member_of}
        return whole._replace(facts=facts)

    def read(self, source: Cases, defaults: Mapping[str, str] | None = None) -> list[Case]:
        """`defaults` fill facts wherever they are not stated."""
        if isinstance(source, str | PathLike):
            return read_file(source, self.vocabulary, defaults)
        if isinstance(source, list) and source and all(isinstance(each, Case) for each in source):
            return source
        return read_data(source, self.vocabulary, defaults)

    def check(self, source: Cases) -> list[CheckResult]:
        """The verdict on each application or system."""
        return self._each(source, check_case)

    def fix(
        self, source: Cases, keep: Collection[str] = (), limit: int | None = BEST_FEW
    ) -> list[FixResult]:
        """The least repairs that use no lever in `keep`. A `limit` of None gives them all."""
        from pyrules.solve.fix import fix as fix_case

        cases, keep = self.read(source), [keep] if isinstance(keep, str) else keep
        kinds = dict.fromkeys(case.kind for case in cases)
        levers = [lever for kind in kinds for lever in self.vocabulary(kind).levers]
        for lever in keep:
            _require(lever, levers, "a lever")
        return self._each(cases, lambda engine, case: fix_case(engine, case, keep, limit))

    def allowed(self, source: Cases) -> list[AllowedResult]:
        """The lawful practices on each site."""
        from pyrules.solve.allowed import allowed as allowed_on
        from pyrules.solve.candidates import allowed_kinds

        def answer(engine: Engine, situation: Situation) -> AllowedResult:
            if engine.law.candidates:
                return allowed_kinds(situation, map(self._engine, engine.law.candidates))
            return allowed_on(engine, situation)

        return self._each(source, answer)

    def explain(self, source: Cases, citation: str | None = None) -> list[ExplainResult]:
        """Why each verdict is what it is, or why one provision is or is not broken."""
        from pyrules.solve.explain import explain as explain_case

        return self._each(source, lambda engine, case: explain_case(engine, case, citation))

    def program(self, source: Cases) -> str:
        """One case as a program for stock clingo."""
        from pyrules.solve.program import program

        programs = self._each(source, program)
        if len(programs) != 1:
            raise InputError(f"A program holds one application, and this has {len(programs)}.")
        return programs[0]

    def _law(self, kind: str) -> Law:
        return self._engine(kind).law

    def _engine(self, kind: str) -> Engine:
        with self._lock:
            if kind not in self._solvers:
                self._solvers[kind] = Solvers(loading.load(kind, self._files))
            if kind not in self._engines:
                self._engines[kind] = Engine(self._solvers[kind], self._readings)
            return self._engines[kind]

    def _each(
        self, source: Cases, answer: Callable[[Engine, Situation], Answered]
    ) -> list[Answered]:
        situations: list[tuple[Engine, Situation]] = []
        problems: list[Problem] = []
        with self._lock:
            for case in self.read(source):
                engine = self._engine(case.kind)
                try:
                    situations.append((engine, engine.situate(case)))
                except InputError as error:
                    problems += error.problems
            if problems:
                raise InputError(dict.fromkeys(problems))
            return [answer(engine, situation) for engine, situation in situations]

    def _read_as(self, readings: Readings) -> None:
        self._readings = dict(readings or {})
        self._engines: dict[str, Engine] = {}
        known: dict[str, list[str]] = {}
        for kind in self.kinds():
            if self._readings.keys() <= known.keys():
                break  # other kinds need not be loaded
            known |= {
                name: list(each.values) for name, each in self.vocabulary(kind).readings.items()
            }
        for name, value in self._readings.items():
            _require(name, known, "a reading")
            _require(value, known[name], f"a value of the reading {name}")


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
