"""The open facts that could change whether there is a violation."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import partial, reduce
from operator import or_
from typing import Any

from pyrules.evaluate.certainty import Choice, can_spare, is_certain
from pyrules.evaluate.clusters import Space
from pyrules.evaluate.derivation import OPEN_INPUTS
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.groups import Group
from pyrules.law.terms import bits


def questions(evaluator: Evaluator, situation: Situation) -> list[str]:
    """The most decisive first. A fact counts if it alone can turn a completion into a violation."""
    space, order = situation.space, list(evaluator.law.facts)
    if evaluator.assess(space).verdict != "undetermined":
        return []
    ranks = {
        name: (-settles, name not in situation.case.stated, order.index(name))
        for name, settles in _deciding(evaluator, space).items()
    }
    return askable(evaluator, situation.values, sorted(ranks, key=ranks.__getitem__))


def askable(evaluator: Evaluator, values: Mapping[str, Any], names: Iterable[str]) -> list[str]:
    """Nobody can answer for a derived fact, so its open inputs are asked for in its place."""
    asked: list[str] = []
    for name in names:
        inputs = (each for hidden, each in values.get(OPEN_INPUTS, ()) if hidden == name)
        asked += inputs if evaluator.law.facts[name].derived else [name]
    return list(dict.fromkeys(asked))


def _deciding(evaluator: Evaluator, space: Space) -> dict[str, int]:
    """Each with the number of ways, toward a violation or away, in which it could end all doubt."""
    triggers = evaluator.triggers
    standing = triggers.breaches & evaluator.verdicts.chosen & ~triggers.blocked(space)
    pairs = zip(space.groups, triggers.choices(space), strict=True)
    live = {group: choice for group, choice in pairs if choice.stake & standing}
    found = {}
    for group in live:
        others = [choice for other, choice in live.items() if other is not group]
        blocks = partial(triggers.contradicted, group.tests)
        at_stake = bits(triggers.read_by(standing, group.tests))
        read = frozenset().union(*(evaluator.law.nodes[test].facts for test in at_stake))
        for name in filter(read.__contains__, group.facts):  # the others' lines are slow to find
            lines = ({standing & ~blocks(one) for one in line} for line in group.lines(name))
            if _can_tip(lines, others):
                found[name] = _ways_settled(evaluator, group, name, standing, others)
    return found


def _can_tip(lines: Iterable[set[int]], others: Sequence[Choice]) -> bool:
    """Each line is what stands at the points along it. Can a move let in the only violation?"""
    for line in set(map(frozenset, lines)):
        anywhere = reduce(or_, line, 0)
        for start in (one for one in line if one != anywhere and not is_certain(one, others)):
            if any(can_spare(start, 1 << at, others) for at in bits(anywhere & ~start)):
                return True
    return False


def _ways_settled(
    evaluator: Evaluator, group: Group, name: str, standing: int, others: Sequence[Choice]
) -> int:
    blocks = {one: evaluator.triggers.contradicted(group.tests, one) for one in group.outcomes}
    answers = [
        Choice(masks)
        for test in bits(group.tests)
        if name in evaluator.law.nodes[test].facts
        for truth in (0, 1)
        if (masks := [mask for one, mask in blocks.items() if one >> test & 1 == truth])
    ]
    clears = any(not standing & ~answer.blocked for answer in answers)
    return clears + any(is_certain(standing, [answer, *others]) for answer in answers)
