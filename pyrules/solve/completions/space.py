"""Turns a case into the space of its completions: tests that it settles, and open groups."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from datetime import date
from functools import cache, lru_cache, partial, reduce
from operator import or_
from typing import NamedTuple

from pyrules.case import Case
from pyrules.errors import InputError
from pyrules.law.conditions import measured_key, stated_key
from pyrules.law.lists import member_value
from pyrules.law.model import Law
from pyrules.law.terms import bits
from pyrules.law.vocabulary import TODAY
from pyrules.solve.amounts.derivation import Derivation
from pyrules.solve.completions.groups import MOST_SAMPLES, Group, Judges, OrAbsent, connect
from pyrules.solve.completions.quantities import Completion, TooOpenError, judge
from pyrules.values.domain import Span, Value
from pyrules.values.parse import parse_value

CACHE_SIZE = 1_000
OPEN_TYPES = (Span, OrAbsent, frozenset)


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


class Cluster:
    """Facts that some chain of tests links, so that they must be looked at together."""

    def __init__(
        self, law: Law, judges: Judges, tests: int, facts: tuple[str, ...], budget: int
    ) -> None:
        self.tests, self.facts = tests, facts
        self._law, self._judges, self._budget = law, judges, budget
        self._impossible = [rule.tests for rule in law.impossibilities if rule.tests & tests]
        self._closed: dict[int, Space] = {}  # where no fact is open, by the tests passed
        self._narrowed: dict[int, Cluster] = {}
        self._split = cache(self._work_out_split)
        self.space = lru_cache(CACHE_SIZE)(self._space)

    def narrowed(self, tests: int) -> Cluster:
        """The same facts under only these tests, and those that rule out the impossible."""
        for impossible in self._impossible:
            tests |= impossible
        if tests not in self._narrowed:
            self._narrowed[tests] = Cluster(
                self._law, self._judges, tests, self.facts, self._budget
            )
        return self._narrowed[tests]

    def space_of(self, values: Mapping[str, Value]) -> Space:
        return self.space(*map(values.__getitem__, self.facts))

    def _space(self, *row: Value) -> Space:
        return self.work_out(dict(zip(self.facts, row, strict=True)))

    def work_out(self, values: Mapping[str, Value]) -> Space:
        """As `space_of`, without the cache."""
        open_facts = frozenset([name for name in self.facts if type(values[name]) in OPEN_TYPES])
        closed, judge_closed, parts = self._split(open_facts, ())
        passed = judge_closed(values)
        if not open_facts and passed in self._closed:
            return self._closed[passed]
        # An impossibility that is already ruled out links nothing.
        idle, conflicts = [], []
        for tests in self._impossible:
            if tests & closed & ~passed:
                idle.append(tests)
            elif tests & passed == tests:
                conflicts.append(tests)
        if idle and parts:
            parts = self._split(open_facts, tuple(idle))[2]
        settled, groups = self.tests, []
        excluded: set[int] = set()
        for tests, facts in parts:
            for group in self._groups(tests, facts, values):
                excluded |= group.excluded
                if not group.outcomes:
                    conflicts += group.excluded
                elif len(group.outcomes) == 1:
                    passed |= next(iter(group.outcomes))
                else:
                    settled &= ~group.tests
                    groups.append(group)
        space = Space(settled, passed, tuple(groups), tuple(conflicts), frozenset(excluded))
        if not open_facts:
            self._closed[passed] = space
        return space

    def _work_out_split(
        self, open_facts: frozenset[str], idle: tuple[int, ...]
    ) -> tuple[int, Callable[[Completion], int], list[tuple[int, frozenset[str]]]]:
        """The tests that read no open fact, with their judge, and the others in linked sets."""
        reads = {test: self._law.nodes[test].facts & open_facts for test in bits(self.tests)}
        closed = sum(1 << test for test, read in reads.items() if not read)
        live = [tests for tests in self._impossible if tests not in idle]
        unused = reduce(or_, idle, 0) & ~reduce(or_, live, self._law.used)
        links = [(1 << test, read) for test, read in reads.items() if not unused >> test & 1]
        links += [(tests, frozenset()) for tests in live]
        parts = [(tests, facts) for tests, facts in connect(links) if facts]
        return closed, self._judges(closed), parts

    def _groups(
        self, tests: int, facts: frozenset[str], values: Mapping[str, Value]
    ) -> list[Group]:
        ordered = tuple(name for name in self.facts if name in facts)
        own = {name: values[name] for name in self.facts}
        group = Group(self._law, self._judges, tests, ordered, own, self._budget)
        try:
            return [group.enumerate()]
        except TooOpenError:
            if tests.bit_count() == 1:
                return [group.widen()]
        # Too many open facts meet here, so take each test apart from the others.
        parts = []
        for test in bits(tests):
            read = self._law.nodes[test].facts & facts
            parts += self._groups(1 << test, read or facts, values)
        for part in parts:
            part.exact = False
        return parts


class Spaces:
    """The clusters of one kind's law, and what silence means for each fact."""

    def __init__(self, law: Law, budget: int = MOST_SAMPLES) -> None:
        self.law = law
        tests = {number: node for number, node in enumerate(law.nodes) if node.gate == "test"}
        judges = cache(partial(judge, law))
        links = [(1 << number, node.facts) for number, node in tests.items()]
        links += [(rule.tests, frozenset()) for rule in law.impossibilities]
        names = [*law.facts, *map(stated_key, law.facts), *map(measured_key, law.definitions)]
        self.clusters = sorted(
            (
                Cluster(law, judges, mask, tuple(sorted(facts, key=names.index)), budget)
                for mask, facts in connect(links)
            ),
            key=lambda cluster: [names.index(name) for name in cluster.facts],
        )
        self.cluster_of = {name: cluster for cluster in self.clusters for name in cluster.facts}
        # The facts that some provision reads, as against those kept only for consistency.
        self.decisive = {name for number in bits(law.used) for name in law.nodes[number].facts}
        self.silence: dict[str, Value] = {}
        for name, fact in law.facts.items():
            written = fact.default if fact.default != TODAY else None
            default = parse_value(fact, written) if written else None
            unknown = None if fact.may_be_absent else fact.anything
            self.silence[name] = default.value if default else unknown
        flags = ((stated_key(name), name) for name in law.facts)
        self._flags = [(key, name) for key, name in flags if key in self.cluster_of]
        self._settled = {each.fact for each in law.settlements}
        self.derivation = Derivation(law, law.derivation) if law.derivation else None
        self._dated = [name for name, fact in law.facts.items() if fact.default == TODAY]
        self._members = [fact for fact in law.facts.values() if fact.member_of]
        self.measures = {
            name: law.conditions.facts_under(body) for name, body in law.definitions.items()
        }
        self._borrowed = [
            (name, fact.default_from) for name, fact in law.facts.items() if fact.default_from
        ]

    def values(self, stated: Mapping[str, Value]) -> dict[str, Value]:
        """What is known of every fact."""
        values = {**self.silence, **stated}
        for name, lender in self._borrowed:
            if name not in stated:
                values[name] = values[lender]
        for key, name in self._flags:
            values[key] = "yes" if name in stated else None
        for name in self._dated:
            values[name] = stated.get(name, date.today().toordinal())
        for fact in self._members:
            values[fact.name] = member_value(
                fact, stated.get(fact.member_of or ""), values[fact.name]
            )
        for name, measures in self.measures.items():
            is_measured = name not in stated and not measures.isdisjoint(stated)
            values[measured_key(name)] = "yes" if is_measured else None
        for name in self._settled:
            if isinstance(options := values[name], frozenset):
                cluster = self.cluster_of[name]
                possible = [
                    each
                    for each in options
                    if not cluster.space_of({**values, name: each}).conflicts
                ]
                values[name] = possible[0] if len(possible) == 1 else options
        if self.derivation:
            values |= self.derivation.values(self.given(stated, values))
        return values

    def given(self, stated: Mapping[str, Value], values: Mapping[str, Value]) -> dict[str, Value]:
        """What is stated, with the choices that it settles."""
        return {**stated, **{name: values[name] for name in self._settled}}

    def space(self, values: Mapping[str, Value]) -> Space:
        return join([cluster.space_of(values) for cluster in self.clusters])

    def refuse_conflicts(self, case: Case, space: Space) -> None:
        problems = []
        for rule in self.law.impossibilities:
            if rule.tests in space.conflicts:
                read = {name for test in bits(rule.tests) for name in self.law.nodes[test].facts}
                names = [name for name in case.stated if name in read]
                line = max((case.lines.get(name, 0) for name in names), default=0)
                message = f"these contradict each other: {rule.reason}."
                problems.append(case.problem(message, " and ".join(names), line))
        if problems:
            raise InputError(dict.fromkeys(problems))
