"""The evaluators of every kind under one set of readings, and a walk over a workload with them."""

from __future__ import annotations

import copy
import threading
from collections.abc import Callable, Iterable, Mapping
from typing import TypeAlias, TypeVar

from pyrules.case import Workload
from pyrules.compile import KnowledgeBase
from pyrules.errors import InputError, Problem, require_known
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.workloads import situations
from pyrules.law.model import Law
from pyrules.read.cases import DEFAULT_KIND

Progress: TypeAlias = Callable[[int], None] | None  # told how many rows are done
Complaint: TypeAlias = Callable[[Problem], None] | None  # takes a bad row, which is then skipped
Answered = TypeVar("Answered")


class Reasoner:
    def __init__(self, knowledge_base: KnowledgeBase) -> None:
        self.knowledge_base = knowledge_base
        self.readings: dict[str, str] = {}
        self.lock = threading.RLock()  # a clingo Control serves one caller at a time
        self._plain: dict[str, Evaluator] = {}
        self._evaluators: dict[str, Evaluator] = {}

    def under(self, readings: Mapping[str, str]) -> Reasoner:
        """Under other readings, with the same groundings and the same lock."""
        known: dict[str, list[str]] = {}
        for kind in sorted(self.knowledge_base.kinds, key=lambda kind: kind != DEFAULT_KIND):
            if readings.keys() <= known.keys():
                break  # other kinds need not be loaded
            declared = self.evaluator(kind).law.vocabulary.readings
            known |= {name: list(each.values) for name, each in declared.items()}
        for name, value in readings.items():
            require_known(name, known, "a reading")
            require_known(value, known[name], f"a value of the reading {name}")
        other = copy.copy(self)
        other.readings, other._evaluators = dict(readings), {}
        return other

    def evaluator(self, kind: str) -> Evaluator:
        with self.lock:
            if kind not in self._plain:
                self._plain[kind] = Evaluator(self.knowledge_base.law(kind))
            if kind not in self._evaluators:
                self._evaluators[kind] = self._plain[kind].under(self.readings)
            return self._evaluators[kind]

    def evaluators(self, kinds: Iterable[str] | None = None) -> list[Evaluator]:
        return [
            self.evaluator(kind) for kind in (self.knowledge_base.kinds if kinds is None else kinds)
        ]

    def laws(self, kinds: Iterable[str] | None = None) -> list[Law]:
        return [evaluator.law for evaluator in self.evaluators(kinds)]

    def each(
        self,
        workload: Workload,
        answer: Callable[[Evaluator, Situation], Answered],
        on_progress: Progress = None,
        on_problem: Complaint = None,
    ) -> list[Answered]:
        """An answer for each readable case, in input order."""
        problems: list[Problem] = []
        answers: dict[int, Answered] = {}
        with self.lock:
            for position, evaluator, situation in situations(workload, self.evaluator):
                if isinstance(situation, InputError):
                    for problem in situation.problems:
                        (on_problem or problems.append)(problem)
                    continue
                if not problems:
                    answers[position] = answer(evaluator, situation)
                if on_progress:
                    on_progress(len(answers))
        if problems:
            raise InputError(dict.fromkeys(problems))
        return [answers[position] for position in sorted(answers)]
