"""The values of a fact at which the law's tests turn, given the other facts that they read."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import lru_cache

from quicktions import Fraction

from pyrules.evaluate.clusters import CACHE_SIZE, Cluster
from pyrules.evaluate.groups import step_of
from pyrules.evaluate.stretches import thresholds
from pyrules.law.model import Law
from pyrules.law.terms import bits
from pyrules.law.vocabulary import Fact
from pyrules.values.domain import Number, Value, tidy

HAIR = Fraction(1, 10**12)  # finer than any figure


def limits(law: Law, cluster: Cluster, values: Mapping[str, Value], name: str) -> list[Number]:
    """The thresholds of a fact from nothing up, with each test's worked out once for like cases."""
    found = (limits_of_test(law, test, values, name) for test in bits(cluster.tests))
    return sorted(set().union(*found))


def near(limit: Number, fact: Fact) -> list[Number]:
    """A limit and one usual unit to each side, or the whole units around an awkward one."""
    step = step_of(fact)
    units = Fraction(limit) / Fraction(step)
    if 10**6 % units.denominator or (fact.type == "whole" and units.denominator > 1):
        return [tidy(rounded(units) * step) for rounded in (math.floor, math.ceil)]
    below = limit - step if limit > step or fact.type == "whole" else tidy(Fraction(limit) / 2)
    return [below, limit, limit + step]


def limits_of_test(law: Law, test: int, values: Mapping[str, Value], name: str) -> list[Number]:
    read = law.nodes[test].facts
    if name not in read:
        return []
    return _limits(law, test, name, *[(one, values[one]) for one in read if one != name])


@lru_cache(8 * CACHE_SIZE)
def _limits(law: Law, test: int, name: str, *others: tuple[str, Value]) -> list[Number]:
    alone = Cluster(law, 1 << test, (name,), 0)
    return [each for each in thresholds(law, alone, dict(others), name) if each >= 0]
