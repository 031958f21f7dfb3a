"""The engines of every kind under one set of readings, and a walk over a workload with them."""

from __future__ import annotations

import copy
import threading
from collections.abc import Callable, Iterable, Mapping
from typing import TypeAlias, TypeVar

from pyrules.case import Workload
from pyrules.compile import KnowledgeBase
from pyrules.errors import InputError, Problem, require_known
from pyrules.law.model import Law
from pyrules.read.cases import DEFAULT_KIND
from pyrules.solve.engine import Engine, Situation, Solvers
from pyrules.solve.rows import rows

Progress: TypeAlias = Callable[[int], None] | None  # told how many rows are done
Complaint: TypeAlias = Callable[[Problem], None] | None  # takes a bad row, which is then skipped
Answered = TypeVar("Answered")


class Reasoner:
    def __init__(self, knowledge_base: KnowledgeBase) -> None:
        self.knowledge_base = knowledge_base
        self.readings: dict[str, str] = {}
        self.lock = threading.RLock()  # a clingo Control serves one caller at a time
        self._solvers: dict[str, Solvers] = {}
        self._engines: dict[str, Engine] = {}

    def under(self, readings: Mapping[str, str]) -> Reasoner:
        """Under other readings, with the same groundings and the same lock."""
        known: dict[str, list[str]] = {}
        for kind in sorted(self.knowledge_base.kinds, key=lambda kind: kind != DEFAULT_KIND):
            if readings.keys() <= known.keys():
                break  # other kinds need not be loaded
            declared = self.engine(kind).law.vocabulary.readings
            known |= {name: list(each.values) for name, each in declared.items()}
        for name, value in readings.items():
            require_known(name, known, "a reading")
            require_known(value, known[name], f"a value of the reading {name}")
        other = copy.copy(self)
        other.readings, other._engines = dict(readings), {}
        return other

    def engine(self, kind: str) -> Engine:
        with self.lock:
            if kind not in self._solvers:
                self._solvers[kind] = Solvers(self.knowledge_base.law(kind))
            if kind not in self._engines:
                self._engines[kind] = Engine(self._solvers[kind], self.readings)
            return self._engines[kind]

    def engines(self, kinds: Iterable[str] | None = None) -> list[Engine]:
        return [
            self.engine(kind) for kind in (self.knowledge_base.kinds if kinds is None else kinds)
        ]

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
            for position, engine, case, entry in rows(workload, self.engine):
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
