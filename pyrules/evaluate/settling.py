"""Settles the tests that a row's values decide, whether those values are exact or ranges.

A test that this leaves open may still go only one way. Its group finds that out.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache, partial
from operator import and_, or_
from typing import Any

from pyrules.columns import Cells, Column, Rows, combined, each, take, unmerged
from pyrules.evaluate.groups import OrAbsent
from pyrules.evaluate.quantities import ladder, quantity_cells
from pyrules.law.conditions import Condition, options_tested
from pyrules.law.model import Law
from pyrules.law.terms import Term, bits
from pyrules.values.arithmetic import COMPARISONS, in_season
from pyrules.values.domain import Number, Span
from pyrules.values.tuples import NamedTuple

_ABSENT = -1
_MOST_KEPT = 4096
_UNSETTLED = frozenset([OrAbsent, frozenset])  # only a search of every case gives a number these


class _Gauge(NamedTuple):
    """Tests that look at the same one or two things."""

    tests: int
    subjects: tuple[Term, ...]
    numbers: frozenset[str]  # the facts that it does arithmetic on
    mark: Callable[..., int]  # a small number for the subjects' values
    outcome: Callable[[int], int]  # of a mark
    crossed: Callable[[int], int] = lambda _: 0


class Marks(NamedTuple):
    """The outcomes of many rows. A mark is hashed far faster than an outcome."""

    steady: int  # the outcome that all the rows share
    varying: list[tuple[_Gauge, Cells]]

    def taken(self, rows: Rows) -> Marks:
        return Marks(self.steady, [(gauge, take(marks, rows)) for gauge, marks in self.varying])

    def outcomes(self, kept: int = -1) -> Cells:
        """The fewer bits are `kept`, the more rows are alike."""
        own = [each(and_, unmerged(gauge.outcome, marks), kept) for gauge, marks in self.varying]
        return combined(or_, [self.steady & kept, *own], 0) if own else self.steady & kept

    def crossed(self) -> Cells:
        """Some tests whose limits lie strictly between the ends that are worked out for a row."""
        return combined(or_, [each(gauge.crossed, marks) for gauge, marks in self.varying], 0)


class Settler:
    """An *outcome* packs two masks of tests: those that hold, and above them those settled."""

    def __init__(self, law: Law, tests: int) -> None:
        self.law, self.shift = law, len(law.nodes)
        alike: dict[tuple[Any, ...], dict[int, Condition]] = {}
        for number in bits(tests):
            node = law.nodes[number]
            if node.term[0] in COMPARISONS:
                sides = node.term[1:] if law.conditions.facts_in(node.term[2]) else node.term[1:2]
                key = (True, *sides)
            else:
                key = (False, *node.facts)
            alike.setdefault(key, {})[1 << number] = node
        self._facts = {name for number in bits(tests) for name in law.nodes[number].facts}
        self.gauges = [self._gauge(key[0], key[1:], nodes) for key, nodes in alike.items()]

    def outcomes(self, values: Mapping[str, Cells], wanted: int = -1) -> Cells:
        known = {name: values[name] for name in self._facts if name in values}
        return marks_of([self], known, wanted).outcomes()

    def _gauge(
        self, is_comparison: bool, subjects: tuple[Term, ...], nodes: dict[int, Condition]
    ) -> _Gauge:
        tests = sum(nodes)
        if not is_comparison:
            met: list[int] = []
            of_options = lru_cache(_MOST_KEPT)(partial(self._of_options, nodes, met))
            return _Gauge(tests, subjects, frozenset(), of_options, met.__getitem__)
        limits = {
            bit: quantity_cells(self.law, node.term[2], {}) if len(subjects) == 1 else 0
            for bit, node in nodes.items()
        }
        figures, passed = ladder([(bit, nodes[bit].term[0], at) for bit, at in limits.items()])
        placer = _Ladder(
            figures, [tests << self.shift | each for each in passed], tests, self.shift
        )
        facts = next(iter(nodes.values())).facts
        mark = placer.place if len(subjects) == 1 else placer.compare
        return _Gauge(tests, subjects, facts, mark, cache(placer.outcome), placer.crossed)

    def _of_options(self, nodes: dict[int, Condition], met: list[int], value: Any) -> int:
        """The mark is the outcome's place among those met."""
        points = value if type(value) is frozenset else [value]
        outcome = 0
        for bit, node in nodes.items():
            truths = {self._holds(node.term, point) for point in points}
            if truths in ({True}, {False}) and type(value) is not OrAbsent:
                outcome |= bit << self.shift | bit * (True in truths)
        if outcome not in met:
            met.append(outcome)
        return met.index(outcome)

    def _holds(self, test: Term, point: Any) -> bool | None:
        if test[0] == "is":
            return point in options_tested(test)
        if test[0] != "during" or point is None:
            return point is not None
        start, end = (self.law.conditions.figures[name].value for name in test[2:])
        return None if isinstance(point, Span) else in_season(point, start, end)


def marks_of(settlers: Iterable[Settler], known: dict[Term, Cells], wanted: int) -> Marks:
    """`known` holds the facts. It gains the quantities and marks, so none is worked out twice."""
    steady, varying = 0, []
    for settler in settlers:
        for gauge in settler.gauges:
            if not gauge.tests & wanted or (marks := _marked(settler.law, gauge, known)) is None:
                continue
            if type(marks) is Column:
                varying.append((gauge, marks))
            else:
                steady |= gauge.outcome(marks)
    return Marks(steady, varying)


def _marked(law: Law, gauge: _Gauge, known: dict[Term, Cells]) -> Cells:
    tests, subjects, numbers = gauge[:3]
    if not numbers:
        cells = [known[subjects[0]]]
    elif _UNSETTLED.isdisjoint(map(type, map(known.__getitem__, numbers))):
        cells = [quantity_cells(law, subject, known) for subject in subjects]
    else:
        return None
    if Column not in map(type, cells):
        return gauge.mark(*cells)
    if any(one is None for one in cells):
        return _ABSENT
    if ("marks", tests) not in known:
        known["marks", tests] = each(gauge.mark, *cells)
    return known["marks", tests]


class _Ladder:
    """Places a value among some figures. Each comparison changes at most once along them.

    A mark holds the first position that the value may have, and the last.
    """

    def __init__(self, figures: list[Number], outcomes: list[int], tests: int, shift: int) -> None:
        self._figures, self._outcomes, self._tests, self._shift = figures, outcomes, tests, shift
        self._width = len(outcomes)

    def place(self, value: Any) -> int:
        figures = self._figures
        if value is None:
            return _ABSENT
        if type(value) is not Span:
            return (bisect_left(figures, value) + bisect_right(figures, value)) * (self._width + 1)
        low, high, low_open, high_open = value
        first = (bisect_right if low_open else bisect_left)(figures, low)
        last = (bisect_left if high_open else bisect_right)(figures, high)
        first, last = first + bisect_right(figures, low), last + bisect_left(figures, high)
        return first * self._width + last

    def compare(self, left: Any, right: Any) -> int:
        """The one figure is zero, and stands for the right side."""
        if left is None or right is None:
            return _ABSENT
        if type(left) is not Span and type(right) is not Span:
            return (0 if left < right else 1 if left == right else 2) * (self._width + 1)
        least, most = left[:2] if type(left) is Span else (left, left)
        low, high = right[:2] if type(right) is Span else (right, right)
        first = 0 if least < high else 1 if least == high else 2
        return first * self._width + (2 if most > low else 1 if most == low else 0)

    def outcome(self, mark: int) -> int:
        if mark == _ABSENT:
            return self._tests << self._shift
        one, other = self._outcomes[mark // self._width], self._outcomes[mark % self._width]
        return one & other ^ (one ^ other) << self._shift

    def crossed(self, mark: int) -> int:
        first, last = divmod(mark, self._width)
        first, last = first + first % 2, last - last % 2
        return self._outcomes[first] ^ self._outcomes[last] if 0 <= first < last else 0
