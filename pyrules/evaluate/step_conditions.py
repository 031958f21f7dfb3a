"""Puts the conditions in a derivation's steps to the evaluator, as it puts those of the rules."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from pyrules.evaluate.clusters import CACHE_SIZE
from pyrules.evaluate.completions import Completions
from pyrules.evaluate.settling import Settler
from pyrules.law.amounts import Derivation
from pyrules.law.conditions import Condition, Conditions
from pyrules.law.model import Law
from pyrules.law.terms import bits
from pyrules.results.reasons import Status
from pyrules.values.arithmetic import COMPARISONS
from pyrules.values.domain import Span
from pyrules.values.tuples import NamedTuple


class Decision(NamedTuple):
    status: Status
    open_subjects: frozenset[str]  # those that leave it open


class StepCondition:
    def __init__(self, law: Law, derivation: Derivation, number: int) -> None:
        self._nodes, self._number = derivation.conditions, number
        tests = dict.fromkeys(_tests_under(self._nodes, number))
        self._tests = sum(1 << test for test in tests)
        terms = [self._nodes[test].term for test in tests]
        self._compared = {side for term in terms if term[0] in COMPARISONS for side in term[1:]}
        sides = (term[1:] if term[0] in COMPARISONS else term[1:2] for term in terms)
        self.subjects = list(dict.fromkeys(name for names in sides for name in names))
        self._settler = Settler(
            replace(law, conditions=Conditions(self._nodes, {}, {})), self._tests
        )
        self._decided = lru_cache(CACHE_SIZE)(self._decide)

    def decide(self, points: Mapping[str, frozenset[Any]]) -> Decision | None:
        """From the values that each subject may have. None if a table lacks a number to compare."""
        values: dict[str, Any] = dict(points)
        for name in self._compared:
            if None in points[name]:
                return None
            low, high = min(points[name]), max(points[name])
            values[name] = low if low == high else Span(low, high)
        return self._decided(self._settler.outcomes(values))

    def _decide(self, outcome: int) -> Decision:
        still = self._tests & ~(outcome >> self._settler.shift)
        apart = ((1 << test, (0, 1 << test)) for test in bits(still))
        completions = Completions(self._nodes, outcome, apart)

        @cache
        def open_subjects(number: int) -> frozenset[str]:
            node, is_open = self._nodes[number], completions.status(number) == "open"
            return node.facts.union(*map(open_subjects, node.parts)) if is_open else frozenset()

        return Decision(completions.status(self._number), open_subjects(self._number))


def _tests_under(nodes: tuple[Condition, ...], number: int) -> list[int]:
    """In the order in which they are written."""
    if nodes[number].gate == "test":
        return [number]
    return [test for part in nodes[number].parts for test in _tests_under(nodes, part)]
