"""Tests that multiply two open facts. No finite search covers them, so one factor is sampled."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from quicktions import Fraction

from pyrules.evaluate.groups import OrAbsent
from pyrules.evaluate.quantities import TooOpenError, boundaries, judge
from pyrules.evaluate.sampling import roots
from pyrules.evaluate.stretches import example
from pyrules.law.model import Law
from pyrules.values.domain import Span, Value


def factors(law: Law, values: Mapping[str, Value]) -> set[str]:
    """For each such test, the one of its open facts that the fewest tests read."""
    tests = [node for node in law.nodes if node.gate == "test"]
    readers = Counter(name for node in tests for name in node.facts)
    found = set()
    for node in tests:
        names = tuple(name for name in sorted(node.facts) if isinstance(values[name], Span))
        if len(names) > 1:
            try:
                boundaries(law, node.term, names, values)
            except TooOpenError:
                found.add(min(names, key=readers.__getitem__))
    return found


def samples(law: Law, name: str, values: Mapping[str, Value]) -> Value:
    """One value for each outcome of the tests that read this fact alone, the plainest there is."""
    whole = values[name]
    assert isinstance(whole, Span)
    own = {
        number: node
        for number, node in enumerate(law.nodes)
        if node.gate == "test" and node.facts == {name}
    }
    forms = set().union(*(boundaries(law, node.term, (name,), {}) for node in own.values()))
    cuts = sorted({whole.low, *roots(forms, ())})
    between = (Fraction(low + high) / 2 for low, high in pairwise(cuts))
    tried: list[Any] = [example(law.facts[name], values), *cuts, *between, cuts[-1] * 2 + 1]
    points = [each for each in tried if each is not None and whole.holds(each)]
    outcome_of = judge(law, sum(1 << number for number in own))
    found: dict[int, Any] = {}
    for point in [None, *points] if isinstance(whole, OrAbsent) else points:
        found.setdefault(outcome_of({name: point}), point)
    return frozenset(found.values())
