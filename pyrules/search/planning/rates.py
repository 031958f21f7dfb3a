"""The top rate: a limit that the law states, less what was applied.

A site and a practice leave some triggers standing. The tests of the rate that those read turn at
a few limits, and the top rate is the last limit before a trigger comes into force.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import pairwise
from operator import or_

from quicktions import Fraction

from pyrules.columns import listed, spread
from pyrules.evaluate.certainty import is_certain
from pyrules.evaluate.clusters import CACHE_SIZE, Cluster
from pyrules.evaluate.evaluator import Evaluator
from pyrules.evaluate.quantities import is_monotone
from pyrules.evaluate.triggers import Triggers
from pyrules.law.model import Law
from pyrules.law.terms import bits
from pyrules.law.vocabulary import Fact
from pyrules.search.planning.limits import limits_of_test
from pyrules.search.planning.scenes import Scene, read_by, tests_of
from pyrules.values.domain import NONE, Number, Value, as_range, is_open, tidy
from pyrules.values.tuples import NamedTuple


class Top(NamedTuple):
    """In base units. `at` is None where no rate will do, and NONE where nothing limits it."""

    at: Number | None
    is_included: bool
    triggers: int  # that a higher rate would meet
    turned: int = 0  # the tests of those triggers that turn here, or may


class _Band(NamedTuple):
    """A limit itself, or all the rates between two. No test turns within it."""

    top: Number
    is_limit: bool
    sample: Number
    settled: int
    passed: int


class Rates:
    """For the site and practice of a scene, whatever rate it states."""

    def __init__(self, scene: Scene) -> None:
        evaluator, cluster = scene.evaluator, scene.rated
        assert cluster is not None
        self._scene, self._triggers, self._law = scene, evaluator.triggers, evaluator.law
        self._rate = rate = evaluator.law.maximised or ""
        bearing = evaluator.verdicts.deciding | ceilings(evaluator) & evaluator.verdicts.chosen
        self._standing = scene.standing & bearing
        tests = read_by(self._triggers, self._standing, cluster.tests)
        row = (None if name == rate else scene.values[name] for name in cluster.facts)
        self._bands = _bands(self._law, cluster, tests, *row)

    def is_reached(self) -> bool:
        deciding = self._scene.evaluator.verdicts.deciding
        return any(self._left(each.settled, each.passed) & deciding for each in self._bands)

    def lawful(self, threats: int, *, if_sure: int = 0, counted: int = -1) -> Top:
        """The highest rate up to which no completion has one of the `threats`.

        Those of `if_sure` stop it only if every completion has one. A test that is not `counted`
        stays as it is at the least rate.
        """
        top, first = Top(None, False, 0), self._bands[0]
        for below, band in pairwise([first, *self._bands]):
            settled = band.settled & counted | first.settled & ~counted
            left = self._left(settled, band.passed & counted | first.passed & ~counted)
            met = left & threats
            if not met and (sure := left & if_sure):
                assert self._scene.rated is not None
                sure &= ~_resting_on(self._triggers, self._scene.rated.tests & ~settled)
                met = sure if is_certain(sure, self._scene.choices) else 0
            if met:
                turned = below.settled & (below.passed ^ band.passed | ~band.settled)
                return top._replace(triggers=met, turned=read_by(self._triggers, met, turned))
            top = Top(band.top, band.is_limit, 0)
        return top

    def possible(self) -> Top:
        """The highest rate that is not sure to be a violation."""
        top, above = Top(None, False, 0), None
        for band in reversed(self._bands):
            scene = self._scene.changed({self._rate: band.sample})
            if scene.verdict() != "violation":
                top = Top(band.top, band.is_limit, 0)
                break
            above = scene
        if above is None:
            return top
        breaches = self._triggers.breaches
        found, below = (
            above.assess(breaches),
            () if above is scene else scene.assess(breaches).possible,
        )
        cited = found.violations or [each for each in found.possible if each not in below]
        masks = map(self._triggers.by_citation.__getitem__, cited or found.possible)
        return top._replace(triggers=reduce(or_, masks, 0))

    def _left(self, settled: int, passed: int) -> int:
        return self._standing & ~self._triggers.contradicted(settled, passed)


def left_to_apply(scene: Scene, threats: int, applied: Number) -> dict[str, Number]:
    """By window of the log: how much more may go on after `applied`, by the limits on totals.

    What counts in a window counts in each longer one as well.
    """
    evaluator, rates = scene.evaluator, Rates(scene)
    assert evaluator.books is not None
    left, counted = {}, 0
    totals = [each for each in evaluator.books.totals if not each.counted_if]
    for total in reversed(totals):
        counted |= tests_of(evaluator, total.fact)
        top = rates.lawful(threats, if_sure=ceilings(evaluator), counted=counted)
        left[total.over] = max(0, (top.at or 0) - applied)
    return dict(reversed(left.items()))


def ceilings(evaluator: Evaluator) -> int:
    """The triggers of the warnings that a lower rate could avoid."""
    law = evaluator.law
    return evaluator.keep(
        "ceilings",
        lambda: sum(
            triggers
            for number, triggers in evaluator.triggers.warnings.items()
            if law.maximised in law.conditions.facts_under(law.remarks[number].condition)
        ),
    )


@lru_cache(2 * CACHE_SIZE)
def _bands(law: Law, cluster: Cluster, tests: int, *row: Value) -> list[_Band]:
    values, fact = dict(zip(cluster.facts, row, strict=True)), law.facts[law.maximised or ""]
    edges: set[Number] = {0, NONE}
    for test in bits(tests):
        edges.update(own := limits_of_test(law, test, values, fact.name))
        read = law.nodes[test].facts
        if fact.name in read and not is_monotone(law, test):
            # It may turn elsewhere than at those limits, so it is taken to go either way.
            tests ^= (not own or any(is_open(values[name]) for name in read)) << test
    pieces = list(_pieces(fact, sorted(edges)))
    samples = [sample for _, _, sample in pieces]
    outcomes = cluster.settler.outcomes({**values, fact.name: listed(samples)}, tests)
    return [
        _Band(*piece, outcome >> len(law.nodes) & tests, outcome & tests)
        for piece, outcome in zip(pieces, spread(outcomes, len(pieces)), strict=True)
    ]


def _pieces(fact: Fact, edges: list[Number]) -> Iterator[tuple[Number, bool, Number]]:
    for low, high in pairwise(edges):
        if as_range(fact.anything).holds(low):
            yield low, True, low
        whole = math.floor(low) + 1  # far quicker to work with than a fraction
        yield high, False, whole if whole < high else tidy(Fraction(low + high) / 2)


_resting_on = lru_cache(CACHE_SIZE)(Triggers.reading)
