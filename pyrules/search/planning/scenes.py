"""A case's values with their outcomes kept by cluster, so that a change costs what it touches."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property, lru_cache, reduce
from itertools import chain, compress
from operator import attrgetter, is_not, or_

from pyrules.case import Case
from pyrules.columns import listed, spread
from pyrules.evaluate.certainty import Choice
from pyrules.evaluate.clusters import CACHE_SIZE, Cluster, Space, join
from pyrules.evaluate.evaluator import Evaluator
from pyrules.evaluate.groups import Group
from pyrules.evaluate.triggers import Triggers
from pyrules.evaluate.verdicts import Assessment, Verdicts
from pyrules.law.model import Law
from pyrules.law.terms import bits
from pyrules.results import Verdict
from pyrules.search.planning.limits import HAIR
from pyrules.values.domain import Value, is_open
from pyrules.values.tuples import NamedTuple


class Outcome(NamedTuple):
    """What one cluster's values do to the triggers."""

    space: Space
    blocked: int
    choices: tuple[Choice, ...]
    stake: int  # the triggers that some completion blocks, among those that its open facts bear on


class _Sum(NamedTuple):
    """What the outcomes of many clusters come to."""

    blocked: int = 0
    choices: tuple[Choice, ...] = ()  # that bear on what is not blocked
    is_possible: bool = True

    def plus(self, outcomes: Collection[Outcome]) -> _Sum:
        blocked = reduce(or_, map(attrgetter("blocked"), outcomes), self.blocked)
        choices, left = chain(self.choices, *map(attrgetter("choices"), outcomes)), ~blocked
        return _Sum(
            blocked,
            tuple([each for each in choices if each.stake & left]),
            self.is_possible and not any(map(attrgetter("space.conflicts"), outcomes)),
        )


class _Start:
    """What scenes differ from. Any case will do, since all are silent on most facts."""

    def __init__(self, evaluator: Evaluator, values: Mapping[str, Value]) -> None:
        self.values, self.rated = dict(values), _rated(evaluator)
        clusters = (each for each in evaluator.spaces.clusters if each is not self.rated)
        self.outcomes = _outcomes(evaluator.triggers, clusters, values)
        self.without = lru_cache(CACHE_SIZE)(self._without)
        self.blocked_by = lru_cache(CACHE_SIZE)(self._blocked_by)

    def _blocked_by(self, clusters: frozenset[Cluster], but: frozenset[Cluster]) -> int:
        return reduce(or_, [self.outcomes[each].blocked for each in clusters - but], 0)

    def _without(self, clusters: frozenset[Cluster]) -> _Sum:
        return _Sum().plus([own for each, own in self.outcomes.items() if each not in clusters])


class Scene:
    """The rate's cluster is dear and seldom the same twice. So it comes last, and is asked only
    the tests that the triggers still `standing` read."""

    def __init__(
        self,
        evaluator: Evaluator,
        values: Mapping[str, Value],
        start: _Start,
        changed: dict[Cluster, Outcome],
    ) -> None:
        self.evaluator, self.values, self.rated = evaluator, values, start.rated
        self._start, self._changed = start, changed

    @classmethod
    def of(cls, evaluator: Evaluator, values: Mapping[str, Value]) -> Scene:
        start = evaluator.keep("first scene", lambda: _Start(evaluator, values))
        return cls(evaluator, start.values, start, {}).with_values(values)

    @classmethod
    def of_case(cls, evaluator: Evaluator, case: Case) -> Scene:
        """For part of a case that is known to be possible."""
        if evaluator.doubly_stated(case.stated):
            return cls.of(evaluator, evaluator.situate(case).values)
        return cls.of(evaluator, evaluator.spaces.values(case.stated))

    def with_values(self, values: Mapping[str, Value]) -> Scene:
        differs = map(is_not, values.values(), map(self.values.get, values))
        return self._after(values, compress(values, differs))

    def changed(self, changes: Mapping[str, Value]) -> Scene:
        return self._after({**self.values, **changes}, changes)

    def _after(self, values: Mapping[str, Value], names: Iterable[str]) -> Scene:
        evaluator = self.evaluator
        touched = filter(None, set(map(evaluator.spaces.cluster_of.get, names)) - {self.rated})
        outcomes = _outcomes(evaluator.triggers, touched, values)
        other = Scene(evaluator, values, self._start, self._changed | outcomes)
        if not outcomes and "_sum" in vars(self):
            other._sum = self._sum
        return other

    @cached_property
    def outcomes(self) -> dict[Cluster, Outcome]:
        """Of every cluster but the rate's."""
        return self._start.outcomes | self._changed

    @cached_property
    def _sum(self) -> _Sum:
        return self._start.without(frozenset(self._changed)).plus(self._changed.values())

    @property
    def standing(self) -> int:
        """The triggers, of every reading, that the clusters other than the rate's leave."""
        return self.evaluator.triggers.everything ^ self._sum.blocked

    @property
    def choices(self) -> tuple[Choice, ...]:
        return self._sum.choices

    def blocked_by(self, clusters: frozenset[Cluster]) -> int:
        changed = clusters.intersection(self._changed)
        own = [self._changed[each].blocked for each in changed]
        return reduce(or_, own, self._start.blocked_by(clusters, changed))

    def key(self, wanted: int) -> tuple[object, ...]:
        """Equal for scenes that these triggers cannot tell apart."""
        standing = self.standing & wanted
        ways = [
            frozenset([mask & standing for mask in each.masks])
            for each in self.choices
            if each.stake & standing
        ]
        amounts = map(self.values.__getitem__, self.rated.facts if self.rated else ())
        return standing, frozenset(ways), *amounts

    def is_possible(self) -> bool:
        return self._sum.is_possible and not self._last(0).space.conflicts

    def space(self, wanted: int = -1) -> Space:
        """A test of the rate that no standing trigger among the `wanted` reads is taken to fail."""
        return join([each.space for each in (*self.outcomes.values(), self._last(wanted))])

    def assess(self, wanted: int = -1) -> Assessment:
        """It finds only what the `wanted` triggers establish."""
        found: Assessment = _assessment(self.evaluator.verdicts, *self._left(wanted))
        return found

    def verdict(self) -> Verdict:
        verdicts = self.evaluator.verdicts
        found: Verdict = verdicts.verdict(*self._left(verdicts.deciding))
        return found

    def _left(self, wanted: int) -> tuple[int, tuple[Choice, ...]]:
        last = self._last(wanted)
        standing = self.standing & wanted & ~last.blocked
        return standing, tuple([one for one in self.choices + last.choices if one.stake & standing])

    def _last(self, wanted: int) -> Outcome:
        evaluator, cluster = self.evaluator, self.rated
        if cluster is None:
            return Outcome(join(()), 0, (), 0)
        rated = tests_of(evaluator, evaluator.law.maximised or "")
        tests = read_by(evaluator.triggers, self.standing & wanted, rated) | cluster.tests & ~rated
        row = map(self.values.__getitem__, cluster.facts)
        rate = evaluator.law.facts[evaluator.law.maximised or ""]
        if self.values[rate.name] == rate.anything:
            return _taken_apart(
                evaluator.law, evaluator.triggers, cluster, tests, tests & rated, *row
            )
        return _outcome(evaluator.triggers, cluster, tests, *row)


def tests_of(evaluator: Evaluator, name: str) -> int:
    """The tests that read a fact."""

    def work_out() -> int:
        cluster, nodes = evaluator.spaces.cluster_of.get(name), evaluator.law.nodes
        tests = bits(cluster.tests if cluster else 0)
        return sum(1 << test for test in tests if name in nodes[test].facts)

    return evaluator.keep(("tests of", name), work_out)


def _rated(evaluator: Evaluator) -> Cluster | None:
    return evaluator.spaces.cluster_of.get(evaluator.law.maximised or "")


def _outcomes(
    triggers: Triggers, clusters: Iterable[Cluster], values: Mapping[str, Value]
) -> dict[Cluster, Outcome]:
    return {
        each: _outcome(triggers, each, each.tests, *map(values.__getitem__, each.facts))
        for each in clusters
    }


@lru_cache(8 * CACHE_SIZE)
def _outcome(triggers: Triggers, cluster: Cluster, tests: int, *row: Value) -> Outcome:
    values = dict(zip(cluster.facts, row, strict=True))
    if tests == cluster.tests:
        return _effect(triggers, cluster.space_of(values))
    settled = cluster.outcome(values, tests | cluster.guarding)
    return _effect(triggers, cluster.completed(cluster.remainder(settled, tests), values))


@lru_cache(CACHE_SIZE)
def _taken_apart(
    law: Law, triggers: Triggers, cluster: Cluster, tests: int, rated: int, *row: Value
) -> Outcome:
    """With the rate unknown, a test against a limit that is itself a range may go either way.

    Such tests are slow to weigh together, and taking them apart can only err toward doubt.
    """
    rate, values, still = law.maximised or "", dict(zip(cluster.facts, row, strict=True)), 0
    ends = cluster.settler.outcomes({**values, rate: listed([HAIR, 1 / HAIR])}, rated)
    least, most = spread(ends, 2)
    for test in bits(rated & ~((least & most) >> len(law.nodes) & ~(least ^ most))):
        still |= any(is_open(values[name]) for name in law.nodes[test].facts - {rate}) << test
    space = _outcome(triggers, cluster, tests & ~still, *row).space
    groups = []
    for test in bits(still):
        facts = tuple(name for name in cluster.facts if name in law.nodes[test].facts)
        groups.append(Group(law, 1 << test, facts, values, ()))
        groups[-1].outcomes = {0: {}, 1 << test: {}}
    apart = space._replace(settled=space.settled & ~still, groups=(*space.groups, *groups))
    return _effect(triggers, apart)


def _effect(triggers: Triggers, space: Space) -> Outcome:
    choices = triggers.choices(space)
    stake = reduce(or_, (choice.stake for choice in choices), 0)
    return Outcome(space, triggers.blocked(space), choices, stake)


read_by = lru_cache(4 * CACHE_SIZE)(Triggers.read_by)
_assessment = lru_cache(4 * CACHE_SIZE)(Verdicts.assess)
