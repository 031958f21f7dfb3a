"""The engines of every kind under one set of readings, and a walk over a workload with them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TypeAlias, TypeVar

from pyrules.case import Case, Workload
from pyrules.errors import InputError, Problem, require_known
from pyrules.law.model import Law
from pyrules.read.cases import DEFAULT_KIND
from pyrules.solve.engine import Engine, Situation, Solvers
from pyrules.solve.rows import rows
from pyrules.solve.shelf import Shelf

Progress: TypeAlias = Callable[[int], None] | None  # told how many rows are done
Complaint: TypeAlias = Callable[[Problem], None] | None  # takes a bad row, which is then skipped
Answered = TypeVar("Answered")


class Reasoner:
    def __init__(self, shelf: Shelf, readings: Mapping[str, str]) -> None:
        self.shelf, self.lock, self.readings = shelf, shelf.lock, dict(readings)
        self._engines: dict[Solvers, Engine] = {}
        known: dict[str, list[str]] = {}
        for kind in sorted(shelf.kinds, key=lambda kind: kind != DEFAULT_KIND):
            if self.readings.keys() <= known.keys():
                break  # other kinds need not be loaded
            declared = self.engine(kind).law.vocabulary.readings
            known |= {name: list(each.values) for name, each in declared.items()}
        for name, value in self.readings.items():
            require_known(name, known, "a reading")
            require_known(value, known[name], f"a value of the reading {name}")

    def engine(self, kind: str, *, whole: bool = True) -> Engine:
        with self.lock:
            solvers = self.shelf.solvers(kind, whole=whole)
            if solvers not in self._engines:
                self._engines[solvers] = Engine(solvers, self.readings)
            return self._engines[solvers]

    def engine_for(self, kind: str, cases: Iterable[Case]) -> Engine:
        core = self.shelf.core_facts(kind)
        return self.engine(kind, whole=not all(core.issuperset(case.stated) for case in cases))

    def engines(self, kinds: Iterable[str] | None = None) -> list[Engine]:
        return [self.engine(kind) for kind in (self.shelf.kinds if kinds is None else kinds)]

    def laws(self, kinds: Iterable[str] | None = None) -> list[Law]:
        return [engine.law for engine in self.engines(kinds)]

    def each(
        self,
        workload: Workload,
        answer: Callable[[Engine, Situation], Answered],
        on_progress: Progress = None,
        on_problem: Complaint = None,
    ) -> list[Answered]:
        """An answer for each readable case, in input order."""
        problems: list[Problem] = []
        answers: dict[int, Answered] = {}
        with self.lock:
            for position, engine, case, entry in rows(workload, self.engine_for):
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
