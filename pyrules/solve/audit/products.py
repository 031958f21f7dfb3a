"""Tests that multiply two open facts. No finite search covers them, so one factor is sampled."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import pairwise
from typing import Any

from pyrules.law.model import Law
from pyrules.solve.cells import example
from pyrules.solve.groups import OrAbsent
from pyrules.solve.quantities import TooOpenError, boundaries
from pyrules.solve.sampling import roots
from pyrules.values.domain import Number, Span, Value


def factors(law: Law, values: Mapping[str, Value]) -> dict[int, str]:
    """Each such test, with the one of its open facts that the fewest tests read."""
    tests = {number: node for number, node in enumerate(law.nodes) if node.gate == "test"}
    readers = Counter(name for node in tests.values() for name in node.facts)
    found = {}
    for number, node in tests.items():
        names = tuple(name for name in sorted(node.facts) if isinstance(values[name], Span))
        if len(names) > 1:
            try:
                boundaries(law, node.term, names, values)
            except TooOpenError:
                found[number] = min(names, key=readers.__getitem__)
    return found


def samples(law: Law, name: str, values: Mapping[str, Value]) -> Value:
    """The fact's example, and a value at, between and beyond each of its own thresholds."""
    whole = values[name]
    assert isinstance(whole, Span)
    cuts = sorted({whole.low, *_cuts(law, name)})
    between = (Fraction(low + high) / 2 for low, high in pairwise(cuts))
    points: list[Any] = [*cuts, *between, cuts[-1] * 2 + 1, example(law.facts[name], values)]
    found: set[Any] = {each for each in points if each is not None and whole.holds(each)}
    return frozenset(found | {None} if isinstance(whole, OrAbsent) else found)


def _cuts(law: Law, name: str) -> Iterator[Number]:
    for node in law.nodes:
        if node.gate == "test" and node.facts == {name}:
            yield from roots(boundaries(law, node.term, (name,), {}), ())
