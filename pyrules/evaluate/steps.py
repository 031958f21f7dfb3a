"""Works out the `step` terms of a knowledge base exactly, as the set of values each may have.

Each term is taken apart from the others, so a set may hold more than the case allows, never less.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, reduce
from itertools import product
from typing import Any

from quicktions import Fraction

from pyrules.evaluate.clusters import CACHE_SIZE
from pyrules.evaluate.step_conditions import StepCondition
from pyrules.law.amounts import Derivation
from pyrules.law.terms import Term, text
from pyrules.law.vocabulary import Fact
from pyrules.results.examination import Worked, WorkedStep
from pyrules.values.arithmetic import OPERATIONS
from pyrules.values.domain import NONE, Number, Span, Value
from pyrules.values.tuples import NamedTuple

_FORMS = ("given", "otherwise", "either", "assuming", "look_up")
_ARITHMETIC = ("sum", "difference", "product", "quotient")
_HAIR = Fraction(1, 10**30)  # moves an open end of a range to its own side of a threshold


class Found(NamedTuple):
    points: frozenset[Any]  # options, or the ends of a range; None where no table has a value
    inputs: frozenset[str] = frozenset()  # the facts that leave it open
    unit: str = ""
    operation: str | None = None  # the arithmetic that led to it
    operands: tuple[Found, ...] = ()


class Working:
    """The steps as one case needs them, kept in the order in which they were finished."""

    def __init__(
        self,
        facts: Mapping[str, Fact],
        steps: Derivation,
        condition: Callable[[int], StepCondition],
        stated: Mapping[str, Value],
    ) -> None:
        self._steps, self._facts, self._stated = steps, facts, stated
        self._condition = condition
        self.done: dict[Term, Found] = {}
        self.assumed: list[str] = []

    def __hash__(self) -> int:
        return hash(tuple(self._stated.values()))

    def __eq__(self, other: object) -> bool:
        """Whether both work from the same facts, by the same steps."""
        if not isinstance(other, Working):
            return NotImplemented
        return self._condition is other._condition and self._stated == other._stated

    def find(self, term: Term) -> Found:
        if term in self._steps.steps:
            if term not in self.done:
                finished = _finished(self._for_step(term), term)
                self.done |= finished.done
                self.assumed += finished.assumed
            return Found(*self.done[term][:2], self._step_unit(term))
        if term in self._facts:
            return self._read(term)
        if not isinstance(term, tuple):
            return Found(frozenset([self._steps.constants.get(term, term)]))
        if term[0] in _FORMS:
            return self._form(*term)
        if term[0] == "if":
            return self._choose(*term[1:])
        if term[0] == "stated":
            return Found(frozenset(["yes" if term[1] in self._stated else None]))
        parts = [self.find(part) for part in term[1:]]
        corners, operation = product(*(part.points for part in parts)), OPERATIONS[term[0]]
        found = _joined(
            (None if None in each else reduce(operation, each) for each in corners), parts
        )
        if term[0] not in _ARITHMETIC:  # a bound that does not bite is left out of the arithmetic
            return next((part for part in parts[::-1] if part.points == found.points), found)
        return found._replace(operation=term[0], operands=tuple(parts))

    def shown(self, step: Term) -> WorkedStep:
        declared, found = self._steps.steps[step], self.done[step]
        value = _worked(found._replace(unit=self._step_unit(step)))
        return WorkedStep(declared.label, declared.source, value, len(found.points) == 1)

    def _for_step(self, step: Term) -> Working:
        """With only the facts that a step reads."""
        inputs = self._steps.steps[step].inputs
        stated = {name: self._stated[name] for name in inputs if name in self._stated}
        return Working(self._facts, self._steps, self._condition, stated)

    def _step_unit(self, step: Term) -> str:
        declared = self._steps.steps[step]
        return self._unit(declared.unit_of) if declared.unit_of else declared.unit

    def _unit(self, name: str) -> str:
        fact = self._facts[name]
        return fact.units.get(str(self._stated.get(fact.unit_fact or "")), fact.unit)

    def _read(self, name: str) -> Found:
        fact, inputs = self._facts[name], frozenset([name])
        if fact.type == "text":
            written = self._stated.get(name)
            key = (
                "_".join(re.findall(r"\w+", written.lower())) if isinstance(written, str) else None
            )
            return Found(frozenset([key]), inputs)
        value = self._stated.get(name, fact.anything)
        if isinstance(value, Span):
            ends = value.low + _HAIR * value.low_open, value.high - _HAIR * value.high_open
            return Found(frozenset(ends), inputs)
        if isinstance(value, frozenset):
            return Found(value, inputs)
        return Found(frozenset([value]), unit=self._unit(name))

    def _form(self, name: str, first: Term, *rest: Term) -> Found:
        if name == "assuming":
            self.assumed.append(text(first))
            return self.find(rest[0])
        if name == "look_up":
            keys, table = [self.find(part) for part in rest], self._steps.tables[first]
            rows = list(product(*(key.points for key in keys)))
            # An open key ranges over the rows that the table has.
            cells = [table.get(row) for row in rows if row in table or None in row]
            return _joined(cells or [None], keys)
        if name == "given" and first in self._stated:
            return self.find(first)
        if name == "given":
            found = self.find(rest[0])
            is_unexplained = len(found.points) > 1 and not found.inputs
            return found._replace(inputs=frozenset([first])) if is_unexplained else found
        head = self.find(first)
        if name == "otherwise" and None not in head.points:
            return head
        parts = [head._replace(points=head.points - {None}), *map(self.find, rest)]
        return _joined((point for part in parts for point in part.points), parts)

    def _choose(self, test: Term, if_so: Term, if_not: Term) -> Found:
        condition = self._condition(self._steps.numbers[test])
        subjects = {name: self.find(self._steps.subjects[name]) for name in condition.subjects}
        decision = condition.decide({name: each.points for name, each in subjects.items()})
        if decision is None:
            return _joined([None], subjects.values())
        if decision.status != "open":
            return self.find(if_so if decision.status == "holds" else if_not)
        parts = [self.find(if_so), self.find(if_not)]
        doubts = map(subjects.__getitem__, decision.open_subjects)
        return _joined((point for part in parts for point in part.points), [*doubts, *parts])


@lru_cache(4 * CACHE_SIZE)
def _finished(working: Working, step: Term) -> Working:
    """Most steps read few facts, so the cases of a farm share them."""
    working.done[step] = working.find(working._steps.steps[step].term)
    return working


def _joined(each: Iterable[Any], parts: Iterable[Found]) -> Found:
    points = frozenset(each)
    if len(points) == 1 and None not in points:
        return Found(points)
    if len(points) > 2 and not any(point is None or isinstance(point, str) for point in points):
        points = frozenset([min(points), max(points)])
    return Found(points, frozenset().union(*(part.inputs for part in parts)))


def ends(points: frozenset[Any]) -> tuple[Number, Number]:
    """The least and the most, with no trace of the hair that moved an open end."""

    def plain(number: Number) -> Number:
        if not isinstance(number, Fraction):
            return number
        return NONE if number > 10**20 else number.limit_denominator(10**15)

    return plain(min(points)), plain(max(points))


@lru_cache(CACHE_SIZE)
def _worked(found: Found) -> Worked:
    points, _, unit, operation, operands = found
    options = () if None in points else sorted(each for each in points if isinstance(each, str))
    span = None if options or None in points else Span(*ends(points))
    return Worked(span, tuple(options), unit, operation, tuple(map(_worked, operands)))
