"""The completions of a case: the tests that it settles, and groups of those that it leaves open."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache, reduce
from operator import itemgetter, or_

from pyrules.evaluate.groups import Group, OrAbsent
from pyrules.evaluate.quantities import TooOpenError, is_monotone, judge
from pyrules.evaluate.settling import Settler
from pyrules.law.conditions import connect
from pyrules.law.model import Law
from pyrules.law.terms import bits
from pyrules.values.domain import Span, Value
from pyrules.values.tuples import NamedTuple

CACHE_SIZE = 1_000
_OPEN_TYPES = frozenset([Span, OrAbsent, frozenset])


class Space(NamedTuple):
    settled: int  # the tests that every completion agrees on
    passed: int  # those among them that hold
    groups: tuple[Group, ...]  # each with two or more outcomes
    conflicts: tuple[int, ...] = ()  # impossibilities that leave no completion
    excluded: frozenset[int] = frozenset()  # impossibilities that cut some completions away

    @property
    def key(self) -> tuple[object, ...]:
        """Equal for cases that lie on the same side of every threshold."""
        return (self.passed, *[group.signature for group in self.groups])

    def without(self, tests: int) -> Space:
        """Of the other clusters than those with these tests."""
        groups = tuple([group for group in self.groups if not group.tests & tests])
        return Space(self.settled & ~tests, self.passed & ~tests, groups)

    def key_within(self, tests: int) -> tuple[object, ...]:
        """Equal for cases that these tests cannot tell apart."""
        parts = (
            group.signature
            if own == group.tests
            else (own, frozenset([outcome & own for outcome in group.outcomes]))
            for group in self.groups
            if (own := group.tests & tests)
        )
        return (self.passed & tests, *parts)


def join(spaces: Iterable[Space]) -> Space:
    settled = passed = 0
    groups: tuple[Group, ...] = ()
    conflicts: tuple[int, ...] = ()
    for space in spaces:
        settled |= space.settled
        passed |= space.passed
        groups += space.groups
        conflicts += space.conflicts
    return Space(settled, passed, groups, conflicts)


class Remainder(NamedTuple):
    """What an outcome of the settler leaves to be done."""

    space: Space  # as if the open tests all failed
    open_tests: int
    # Each impossibility that could still hold, as its open tests and then as all of them.
    impossible: tuple[tuple[int, int], ...]


class Cluster:
    """Facts that some chain of tests links, so that they must be looked at together."""

    def __init__(self, law: Law, tests: int, facts: tuple[str, ...], budget: int) -> None:
        self.tests, self.facts = tests, facts
        self._law, self._budget = law, budget
        self._impossible = [rule.tests for rule in law.impossibilities if rule.tests & tests]
        self.guarding = reduce(or_, self._impossible, 0)  # the tests that rule out the impossible
        self._narrowed: dict[int, Cluster] = {}
        self._key = itemgetter(*facts) if facts else lambda _: None
        self._spaces: dict[object, Space] = {}

    @cached_property
    def settler(self) -> Settler:
        return Settler(self._law, self.tests)

    def narrowed(self, tests: int) -> Cluster:
        """The same facts under only these tests, and those that rule out the impossible."""
        tests = tests & self.tests | self.guarding
        if tests == self.tests:
            return self
        if tests not in self._narrowed:
            self._narrowed[tests] = Cluster(self._law, tests, self.facts, self._budget)
        return self._narrowed[tests]

    def space_of(self, values: Mapping[str, Value]) -> Space:
        key = self._key(values)
        if (space := self._spaces.get(key)) is None:
            if len(self._spaces) >= CACHE_SIZE:
                self._spaces.clear()
            space = self._spaces[key] = self.completed(self.remainder(self.outcome(values)), values)
        return space

    def outcome(self, values: Mapping[str, Value], wanted: int = -1) -> int:
        """As the settler gives it. Where no fact is open, the values are their one completion."""
        if _OPEN_TYPES.isdisjoint(map(type, map(values.__getitem__, self.facts))):
            return self.tests << len(self._law.nodes) | judge(self._law, self.tests)(values)
        found: int = self.settler.outcomes(values, wanted)
        return found

    def remainder(self, outcome: int, wanted: int = -1) -> Remainder:
        """Tests that are not wanted are taken to fail."""
        kept = wanted & self.tests | self.guarding
        passed, still = outcome & kept, kept & ~(outcome >> len(self._law.nodes))
        live = [tests for tests in self._impossible if not tests & ~(passed | still)]
        conflicts = tuple(tests for tests in live if not tests & still)
        impossible = tuple((tests & still, tests) for tests in live if tests & still)
        # An impossibility that is already ruled out links nothing.
        still &= reduce(or_, live, self._law.used & wanted)
        return Remainder(Space(self.tests, passed, (), conflicts), still, impossible)

    def either_way(self, rest: Remainder, crossed: int) -> Space | None:
        """A lone open test goes both ways if a range crosses its limit, and has no gaps."""
        law, tests = self._law, rest.open_tests
        if tests != crossed or tests.bit_count() != 1 or rest.impossible:
            return None
        facts = map(law.facts.__getitem__, law.nodes[tests.bit_length() - 1].facts)
        has_gaps = any(fact.type in ("whole", "date") or fact.may_be_none for fact in facts)
        if has_gaps or not is_monotone(law, tests.bit_length() - 1):
            return None
        group = Group(law, tests, (), {}, ()).widen()
        return rest.space._replace(settled=self.tests ^ tests, groups=(group,))

    def completed(self, rest: Remainder, values: Mapping[str, Value]) -> Space:
        if not rest.open_tests:
            return rest.space
        settled, passed, _, conflicts, excluded = rest.space
        open_facts = frozenset(
            [each for each in self.facts if type(values.get(each)) in _OPEN_TYPES]
        )
        groups = []
        for part in _parts(self._law, self.facts, rest.open_tests, rest.impossible, open_facts):
            for group in _groups(
                self._law, self._budget, part, *map(values.__getitem__, part.read)
            ):
                excluded |= group.excluded
                if not group.outcomes:
                    conflicts += tuple(group.excluded)
                elif len(group.outcomes) == 1:
                    passed |= next(iter(group.outcomes))
                else:
                    settled &= ~group.tests
                    groups.append(group)
        return Space(settled, passed, tuple(groups), conflicts, excluded)


class _Part(NamedTuple):
    """Open tests that are linked to one another."""

    tests: int
    facts: tuple[str, ...]  # that are open
    read: tuple[str, ...]  # open or not
    impossible: tuple[tuple[int, int], ...]


@lru_cache(4 * CACHE_SIZE)
def _parts(
    law: Law,
    order: tuple[str, ...],
    tests: int,
    impossible: tuple[tuple[int, int], ...],
    open_facts: frozenset[str],
) -> list[_Part]:
    links = [(1 << test, law.nodes[test].facts & open_facts) for test in bits(tests)]
    parts = []
    for linked, facts in connect([*links, *((own, frozenset()) for own, _ in impossible)]):
        read = frozenset().union(*(law.nodes[test].facts for test in bits(linked)))
        ordered = (tuple(name for name in order if name in names) for names in (facts, read))
        within = tuple(each for each in impossible if not each[0] & ~linked)
        parts.append(_Part(linked, next(ordered), next(ordered), within))
    return parts


@lru_cache(CACHE_SIZE)  # a group is large, and a server would be slow to reach its level
def _groups(law: Law, budget: int, part: _Part, *row: Value) -> list[Group]:
    values = dict(zip(part.read, row, strict=True))
    group = Group(law, part.tests, part.facts, values, part.impossible, budget)
    try:
        return [group.enumerate()]
    except TooOpenError:
        if part.tests.bit_count() == 1:
            return [group.widen()]
    # Too many open facts meet here, so take each test apart from the others.
    apart = []
    for test in bits(part.tests):
        facts = tuple(name for name in part.facts if name in law.nodes[test].facts)
        impossible = tuple(each for each in part.impossible if each[0] == 1 << test)
        alone = _Part(1 << test, facts, part.read, impossible)
        apart += _groups.__wrapped__(law, budget, alone, *row)
    for each in apart:
        each.exact = False
    return apart
