"""Picks moves that block every threat. The search behind both `fix` and `allowed`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, reduce
from operator import and_, or_

from pyrules.asp.programs import Answer
from pyrules.evaluate.clusters import CACHE_SIZE, Cluster
from pyrules.evaluate.evaluator import Evaluator
from pyrules.law.terms import Term, bits
from pyrules.search.planning.dormant import Silence, in_play
from pyrules.search.planning.moves import Freedom, Leeway, Move, unit_threat
from pyrules.search.planning.puzzles import Menu, Offer, Picks, Puzzle, menu_of, puzzle_of
from pyrules.search.planning.scenes import Scene, read_by
from pyrules.values.domain import Value
from pyrules.values.tuples import NamedTuple


class Plan(NamedTuple):
    """One move for each cluster, merged."""

    set: dict[str, Value]
    provided: dict[str, Value]
    unbounded: tuple[str, ...]

    @classmethod
    def of(cls, chosen: Sequence[Move]) -> Plan:
        written = [value for move in chosen for value in (move.set | move.provided).values()]
        shown = [
            next((each for form, each in move.typical.items() if form in (None, *written)), move)
            if move.typical
            else move
            for move in chosen
        ]
        return cls(
            {name: value for move in shown for name, value in move.set.items()},
            {name: value for move in shown for name, value in move.provided.items()},
            tuple(name for move in chosen for name in move.unbounded),
        )


class Cover:
    def __init__(
        self,
        scene: Scene,
        query: str,
        freedom: Freedom,
        silence: Silence,
        tolerated: int = 0,
        heeded: int = 0,
        like: Cover | None = None,
    ) -> None:
        """Triggers: `tolerated` of cautions that may stand, `heeded` of warnings that may not.

        A cover that is `like` this one, but for wider ranges, shares its moves for the rate.
        """
        evaluator, triggers = scene.evaluator, scene.evaluator.triggers
        self._triggers, live = triggers, in_play(evaluator, silence, heeded)
        threats = (triggers.threats | heeded) & ~tolerated
        at_stake = (threats | triggers.entries) & evaluator.verdicts.chosen & ~live.dormant
        shared = like.rated_tests if like else 0
        every, at_stake, read = _moves_at_stake(scene, freedom, live.tests, at_stake, shared)
        self.rated_tests: int = read
        self.threats, self.entries = at_stake & ~triggers.entries, at_stake & triggers.entries
        # Levers cost something in a repair, where a practice chooses the whole application anyway.
        useful = (each.useful(self.threats | self.entries, query == "fix") for each in every)
        # Provisos on the site come first, so that they are as wide as the changes allow.
        kept = sorted((each for each in useful if each[0]), key=lambda each: each[1].has_change)
        self._every, self._menus = [each[0] for each in kept], tuple([each[1] for each in kept])
        self._puzzle, self._viable = puzzle_of(query, self.threats, self.entries, self._menus)

    @cached_property
    def _moves(self) -> list[list[Move]]:
        """Those behind the puzzle's offers."""
        pairs = zip(self._every, self._viable, strict=True)
        return [[moves[number] for number in numbers] for moves, numbers in pairs]

    @property
    def answers(self) -> list[Answer]:
        return self._puzzle.answers

    def moves(self, answer: Answer) -> list[Move] | None:
        """The first moves, in order of preference, that give an answer."""
        return self._picked(self._puzzle.picks(answer))

    def rivals(self, answer: Answer, facts: frozenset[str]) -> Iterator[list[Move] | None]:
        """The same with each other move that sets the same facts, where one is among these."""
        eligible = self._puzzle.within(answer)
        for index, picked in enumerate(self._puzzle.picks(answer) or ()):
            moves = self._moves[index]
            for rival in () if facts.isdisjoint(moves[picked].set) else eligible[index]:
                if rival != picked and moves[rival].set.keys() == moves[picked].set.keys():
                    forced = [*eligible[:index], [rival], *eligible[index + 1 :]]
                    yield self._picked(self._puzzle.first(forced))

    def barriers(self) -> list[str]:
        """The provisions that no moves can satisfy: each alone, or else a least set together."""
        together = list(self._triggers.citations(self.threats & self._triggers.threats))
        if alone := [each for each in together if self.cannot_meet(each)]:
            return alone
        for citation in list(together):
            rest = [other for other in together if other != citation]
            if self._is_barred(self._under(rest)):
                together = rest
        return together

    def cannot_meet(self, citation: str) -> bool:
        return self._is_barred(self._under([citation]))

    def standing_cautions(self) -> int:
        """The triggers of the cautions in the way: those that no move removes, or else all."""
        cautions: dict[Term, int] = defaultdict(int)
        for index in bits(self._under(self.barriers())):
            if (finding := self._triggers.all[index].finding)[0] == "remarked":
                cautions[finding] |= 1 << index
        fixed = list(filter(self._is_barred, cautions.values()))
        return reduce(or_, fixed or cautions.values(), 0)

    def _under(self, cited: Iterable[str]) -> int:
        return reduce(or_, map(self._triggers.by_citation.__getitem__, cited), 0) & self.threats

    def _is_barred(self, threats: int) -> bool:
        return not Puzzle("fix", threats, self.entries, self._menus).is_solvable()

    def _picked(self, picks: Picks | None) -> list[Move] | None:
        return None if picks is None else list(map(list.__getitem__, self._moves, picks))


class _Moves:
    """Those open to a cluster that has some values."""

    def __init__(self, leeway: Leeway, *row: Value) -> None:
        self.leeway = leeway
        self._all = leeway.moves(dict(zip(leeway.facts, row, strict=True)))
        self.always = reduce(and_, (move.blocks for move in self._all))
        self._ever = reduce(or_, (move.blocks for move in self._all))

    def useful(self, at_stake: int, with_levers: bool) -> tuple[list[Move], Menu]:
        """Drops a move if a preferred one uses no more and does the same."""
        return _useful(self, at_stake & self._ever, with_levers)

    def find_useful(self, at_stake: int, with_levers: bool) -> tuple[list[Move], Menu]:
        facts, kept, offers = self.leeway.law.facts, [], []
        seen: dict[int, list[frozenset[Term]]] = {}
        for move in self._all:
            levers = [("lever", facts[name].lever) for name in move.set if with_levers]
            uses = frozenset([*levers, *(("proviso", name) for name in move.provided)])
            rivals = seen.setdefault(move.blocks & at_stake, [])
            if not any(rival <= uses for rival in rivals):
                rivals.append(uses)
                kept.append(move)
                offers.append(Offer(uses, move.blocks & at_stake))
        has_a_say = len(offers) > 1 or offers[0].blocks or offers[0].uses
        return kept if has_a_say else [], menu_of(tuple(offers), any(move.set for move in kept))


_moves_of = lru_cache(4 * CACHE_SIZE)(_Moves)
_useful = lru_cache(8 * CACHE_SIZE)(_Moves.find_useful)


def _moves_at_stake(
    scene: Scene, freedom: Freedom, tests: int, at_stake: int, read: int
) -> tuple[list[_Moves], int, int]:
    """The moves of each cluster that has a say, the triggers left to them, and the rate's tests."""
    evaluator, values, outcomes = scene.evaluator, scene.values, scene.outcomes
    leeways, fixed = evaluator.remember(
        ("leeways", freedom, tests), lambda: _leeways(evaluator, freedom, tests, scene.rated)
    )
    at_stake &= ~scene.blocked_by(fixed)
    if any(leeway.measured for leeway in leeways.values()):
        at_stake |= unit_threat(evaluator.triggers)
    found: dict[Cluster, _Moves] = {}

    def add(cluster: Cluster, leeway: Leeway) -> int:
        found[cluster] = _moves_of(leeway, *map(values.__getitem__, leeway.facts))
        return at_stake & ~found[cluster].always

    for cluster, leeway in leeways.items():
        if cluster is not scene.rated:
            reach = outcomes[cluster].stake if cluster in fixed else leeway.bears_on
            if reach & at_stake or leeway.measured or leeway.pickers:
                at_stake = add(cluster, leeway)
    if rated := scene.rated:
        read |= read_by(evaluator.triggers, at_stake, rated.tests)
        at_stake = add(rated, _leeway(evaluator, rated.narrowed(read), freedom))
    return [found[cluster] for cluster in leeways if cluster in found], at_stake, read


def _leeways(
    evaluator: Evaluator, freedom: Freedom, tests: int, rated: Cluster | None
) -> tuple[dict[Cluster, Leeway], frozenset[Cluster]]:
    """For each cluster in which something is free; and the clusters that no lever changes."""
    leeways, fixed = {}, set()
    facts = evaluator.law.facts.values()
    units = {name for fact in facts if fact.unit_fact for name in (fact.name, fact.unit_fact)}
    free = units | freedom.settable | freedom.providable
    for cluster in evaluator.spaces.clusters:
        if cluster is not rated and free.isdisjoint(cluster.facts):
            fixed.add(cluster)
            continue
        leeway = _leeway(evaluator, cluster.narrowed(tests), freedom)
        if not leeway.settable and cluster is not rated:
            fixed.add(cluster)
        if cluster not in fixed or leeway.providable or leeway.measured or leeway.pickers:
            leeways[cluster] = leeway
    return leeways, frozenset(fixed)


def _leeway(evaluator: Evaluator, cluster: Cluster, freedom: Freedom) -> Leeway:
    settable, providable = (names.intersection(cluster.facts) for names in freedom[:2])
    own = Freedom(settable, providable, freedom.kept)
    return evaluator.remember(("leeway", cluster, own), lambda: Leeway(evaluator, cluster, own))
