"""What a cluster of facts does to the triggers, on many rows at once."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import add, and_, is_, itemgetter, or_

from pyrules.columns import Cells, Rows, combined, distinct, each, put, take, unmerged, where
from pyrules.evaluate.certainty import Choice, reduced
from pyrules.evaluate.clusters import Cluster, Remainder, Space
from pyrules.evaluate.settling import marks_of
from pyrules.evaluate.triggers import Triggers
from pyrules.law.model import Law
from pyrules.law.terms import Term, bits
from pyrules.values.domain import Value
from pyrules.values.tuples import NamedTuple

_MOST_KEPT = 20_000


class State(NamedTuple):
    """Where some rows stand, or what a cluster does to them. Each part is cells."""

    standing: Cells
    choices: Cells = ()  # as `reduced` gives them, with what is `left`
    left: Cells = -1
    is_impossible: Cells = False
    unreduced: tuple[Cells, ...] = ()  # the choices of each cluster

    def taken(self, rows: Rows) -> State:
        return State(*(take(cells, rows) for cells in self[:-1]))

    def likeness(self, rows: Rows) -> Cells:
        """Equal for rows that the triggers cannot tell apart."""

        def of_row(standing: int, *clusters: tuple[Choice, ...]) -> tuple[object, ...]:
            return standing, *[one for own in clusters for one in own if one.stake & standing]

        return each(of_row, *(take(cells, rows) for cells in (self.standing, *self.unreduced)))


def together(states: Iterable[State]) -> State:
    standings, choices, lefts, impossible, unreduced = zip(*states, strict=True)
    standing = combined(and_, standings, -1)
    left = standing if all(map(is_, standings, lefts)) else combined(and_, lefts, -1)
    is_impossible = combined(or_, impossible, False)
    return State(standing, combined(add, choices, ()), left, is_impossible, sum(unreduced, ()))


class Effects:
    def __init__(self, law: Law, triggers: Triggers) -> None:
        self._nodes, self._triggers = law.nodes, triggers
        self._of_outcome = lru_cache(_MOST_KEPT)(self._find_of_outcome)

    def of_cluster(
        self, cluster: Cluster, values: dict[Term, Cells], wanted: Cells, size: int
    ) -> State:
        """Only the `wanted` tests count. Each step is dearer, and takes the rows still left."""
        ever = reduce(or_, distinct(wanted), cluster.guarding)
        if not ever:
            return State(-1)
        marks = marks_of([cluster.settler], values, ever)
        names = list({name for test in bits(ever) for name in self._nodes[test].facts})

        def both_halves(tests: int) -> int:
            return (tests | cluster.guarding) << len(self._nodes) | tests | cluster.guarding

        def crossing(rest: Remainder, crossed: int) -> State | Remainder:
            space = cluster.either_way(rest, crossed & rest.open_tests)
            return self.of_space(space) if space else rest

        def completed(rest: Remainder, *row: Value) -> State:
            return self.of_space(cluster.completed(rest, dict(zip(names, row, strict=True))))

        outcomes = each(and_, marks.outcomes(both_halves(ever)), each(both_halves, wanted))
        found = each(self._of_outcome, cluster, outcomes, wanted)
        if len(still := _unfinished(found, size)):
            own = each(crossing, take(found, still), marks.taken(still).crossed())
            found = put(found, size, (still, own))
        if len(still := _unfinished(found, size)):
            columns = (take(cells, still) for cells in (found, *map(values.__getitem__, names)))
            found = put(found, size, (still, each(completed, *columns)))
        standing, choices, is_impossible = (each(itemgetter(at), found) for at in (0, 1, 3))
        is_reduced = any(one.left != one.standing for one in distinct(found))
        left = each(itemgetter(2), found) if is_reduced else standing
        unreduced = unmerged(lambda state: state.unreduced[0], found)
        return State(standing, choices, left, is_impossible, (unreduced,))

    def of_space(self, space: Space) -> State:
        triggers = self._triggers
        standing, choices = triggers.everything ^ triggers.blocked(space), triggers.choices(space)
        left, hard = reduced(standing, choices)
        return State(standing, hard, left, bool(space.conflicts), (choices,))

    def _find_of_outcome(self, cluster: Cluster, outcome: int, wanted: int) -> State | Remainder:
        rest = cluster.remainder(outcome, wanted)
        return rest if rest.open_tests else self.of_space(rest.space)


def _unfinished(found: Cells, size: int) -> Rows:
    return where(unmerged(isinstance, found, Remainder), size)
