"""Assesses many rows at once, a cluster of columns at a time.

Each cluster strikes out triggers, so that later ones have fewer tests to look at. A log's totals
are seldom the same twice, so they come last, and other readings of its windows redo only those.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache, partial
from operator import and_, attrgetter, ne, or_
from typing import TYPE_CHECKING

from pyrules.columns import (
    Cells,
    Column,
    Rows,
    as_array,
    combined,
    each,
    put,
    take,
    unmerged,
    where,
)
from pyrules.evaluate.bookkeeping import Bookkeeping
from pyrules.evaluate.clusters import join
from pyrules.evaluate.effects import Effects, State, together
from pyrules.evaluate.spaces import Spaces
from pyrules.evaluate.triggers import Triggers
from pyrules.evaluate.verdicts import Assessment, Verdicts
from pyrules.law.conditions import stated_key
from pyrules.law.terms import Term, bits
from pyrules.results import ReadingEffect, Verdict
from pyrules.values.tuples import NamedTuple

if TYPE_CHECKING:
    from pyrules.evaluate.logs import Logs

_MOST_KEPT = 20_000
_MOST_NARROWED = 32


class Assessed(NamedTuple):
    found: Cells  # an assessment for each row, or None if it is impossible
    state: State | None = None


class RowAssessor:
    """It finds only what the `wanted` triggers establish."""

    def __init__(
        self,
        spaces: Spaces,
        triggers: Triggers,
        readings: Mapping[str, str],
        books: Bookkeeping | None,
        wanted: int,
    ) -> None:
        self._spaces, self._triggers, self._wanted = spaces, triggers, wanted & triggers.everything
        self._totalled = _tests_of(spaces, books.filled_in if books else ())
        self._narrowed = lru_cache(_MOST_NARROWED)(
            lambda live: _Narrowed(spaces, Triggers(spaces.law, live), readings, books)
        )

    def assess(self, values: dict[Term, Cells], rows: Rows, logs: Logs | None) -> Assessed:
        """`values` include the totals, and gain what is worked out. `rows` are places in `logs`."""
        varying = [name for name, cells in values.items() if type(cells) is Column]
        if not varying:  # a lone row would pay more to narrow them than it gained
            return self._narrowed(self._wanted).assess(values, rows, logs)
        steady = ~(_tests_of(self._spaces, varying, flags=False) | self._totalled)
        outcome = 0
        for cluster in self._spaces.clusters:
            outcome |= cluster.settler.outcomes(values, cluster.tests & steady)
        settled, passed = divmod(outcome, 1 << len(self._spaces.law.nodes))
        live = self._wanted & ~self._triggers.contradicted(settled, passed)
        return self._narrowed(live).assess(values, rows, logs)


class _Narrowed:
    """The same, under just the triggers that what all the rows share has left standing."""

    def __init__(
        self,
        spaces: Spaces,
        triggers: Triggers,
        readings: Mapping[str, str],
        books: Bookkeeping | None,
    ) -> None:
        self._spaces, self._triggers, self._readings = spaces, triggers, readings
        self._verdicts = Verdicts(spaces.law, triggers, readings)
        self._totalled = _tests_of(spaces, books.filled_in if books else ())
        self._last = [one for one in spaces.clusters if one.tests & self._totalled]
        self._first = [one for one in spaces.clusters if one not in self._last]
        self._last_facts = [name for cluster in self._last for name in cluster.facts]
        self._on_totals = triggers.reading(self._totalled)
        self._on_last = triggers.reading(sum(cluster.tests for cluster in self._last))
        self._on_window: dict[str, int] = defaultdict(int)
        for name, window in books.windows_of.items() if books else ():
            self._on_window[window] |= triggers.reading(_tests_of(spaces, [name]))
        self._read_by = lru_cache(_MOST_KEPT)(triggers.read_by)
        self._effects = Effects(spaces.law, triggers)

    def assess(self, values: dict[Term, Cells], rows: Rows, logs: Logs | None) -> Assessed:
        before = self._before_totals(values, len(rows))
        after = self._after_totals(before, values, len(rows))
        found = self._verdicts.assess(*after[:3])
        if logs:
            verdicts = each(attrgetter("verdict"), found)
            noted = self._other_windows(verdicts, before, values, logs, rows)
            found = unmerged(_with_readings, found, noted)
        found = put(found, len(rows), (where(after.is_impossible, len(rows)), None))
        return Assessed(found, after)

    def _before_totals(self, values: dict[Term, Cells], size: int) -> State:
        varying = {name for name, cells in values.items() if type(cells) is Column}
        steady = (one.space_of(values) for one in self._first if varying.isdisjoint(one.facts))
        state = self._effects.of_space(join(steady))
        others = (
            self._effects.of_cluster(
                cluster, values, self._read_by(state.standing, cluster.tests), size
            )
            for cluster in self._first
            if not varying.isdisjoint(cluster.facts)
        )
        return together([state, *others])

    def _after_totals(self, state: State, values: dict[Term, Cells], size: int) -> State:
        # Most of their tests are for other depths and soils than a row's own.
        for cluster in self._last:
            reading = self._triggers.reading(cluster.tests)
            at_stake = reading and each(and_, state.standing, reading)
            wanted = each(self._read_by, at_stake, cluster.tests)
            state = together([state, self._effects.of_cluster(cluster, values, wanted, size)])
        return state

    def _other_windows(
        self, verdicts: Cells, state: State, values: dict[Term, Cells], logs: Logs, rows: Rows
    ) -> Cells:
        """The readings of a week or a year that would matter."""
        state = together([state, State(self._verdicts.deciding, (), self._verdicts.deciding)])
        live = as_array(where(self._could_turn(verdicts, state), len(rows)))
        noted: Cells = ()
        for effect in logs.books.other_windows(self._readings) if len(live) else ():
            reads_it = each(and_, take(state.standing, live), self._on_window[effect.name])
            if not len(asked := live[as_array(where(reads_it, len(live)))]):
                continue
            readings = {**self._readings, effect.name: effect.value}
            other = logs.own_totals(as_array(rows)[asked], readings, only=effect.name)
            differences = [
                each(ne, cells, take(values[name], asked)) for name, cells in other.items()
            ]
            if len(moved := where(combined(or_, differences, False), len(asked))):
                places = asked[as_array(moved)]
                own = {name: take(values[name], places) for name in self._last_facts}
                own |= self._spaces.overlay({name: take(other[name], moved) for name in other})
                after = self._after_totals(state.taken(places), own, len(places))
                turned = put(verdicts, len(rows), (places, self._verdicts.verdict(*after[:3])))
                noted = each(partial(_noting, effect), noted, verdicts, turned)
        return noted

    def _could_turn(self, verdicts: Cells, state: State) -> Cells:
        """Whether the best totals or the worst could give another verdict."""
        standing, choices, left = state[:3]
        worst = self._verdicts.verdict(standing, choices, left)
        standing, left = (each(and_, cells, ~self._on_last) for cells in (standing, left))
        best = self._verdicts.verdict(standing, choices, left)
        reads_them = each(bool, each(and_, state.standing, self._on_totals))
        return each(
            lambda reads, *own: reads and len(set(own)) > 1, reads_them, verdicts, worst, best
        )


def _tests_of(spaces: Spaces, facts: Iterable[str], *, flags: bool = True) -> int:
    """The tests that read these facts or, with `flags`, whether they are stated."""
    names = {key for name in facts for key in ((name, stated_key(name)) if flags else (name,))}
    clusters = {spaces.cluster_of[name] for name in names & spaces.cluster_of.keys()}
    tests = (test for cluster in clusters for test in bits(cluster.tests))
    return sum(1 << test for test in tests if spaces.law.nodes[test].facts & names)


def _noting(
    effect: ReadingEffect, noted: tuple[ReadingEffect, ...], verdict: Verdict, other: Verdict
) -> tuple[ReadingEffect, ...]:
    return noted if other == verdict else (*noted, effect._replace(verdict=other))


def _with_readings(found: Assessment, noted: tuple[ReadingEffect, ...]) -> Assessment:
    return found._replace(readings=found.readings + noted) if noted else found
