"""Finds when an answer is open only at the very end of a stated range."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeVar

from pyrules.evaluate.clusters import join
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.law.ends import End, included_ends, without

Gist = TypeVar("Gist")


def deciding_ends(
    evaluator: Evaluator, situation: Situation, gist: Callable[[Situation], Gist]
) -> tuple[tuple[End, ...], Gist] | None:
    """The ends on which some part of an answer hangs, and what that part is without them."""
    case = situation.case

    def trimmed(ends: Iterable[End]) -> Situation:
        stated = without(case.stated, ends)
        values = {**situation.values, **{name: stated[name] for name, _ in every}}
        own = join([cluster.space_of(values) for cluster in clusters])
        if own.conflicts or own.key == before.key:
            return situation
        space = join([situation.space.without(sum(each.tests for each in clusters)), own])
        return situation._replace(case=case._replace(stated=stated), values=values, space=space)

    if not (every := included_ends(evaluator.law.facts, case.stated)):
        return None
    clusters = dict.fromkeys(filter(None, (evaluator.spaces.cluster_of.get(e.fact) for e in every)))
    before = join([cluster.space_of(situation.values) for cluster in clusters])
    if (inside := trimmed(every)) is situation:
        return None
    found = gist(inside)
    if found == gist(situation):
        return None
    deciding = list(every)
    for end in every:
        if gist(trimmed(rest := [other for other in deciding if other != end])) == found:
            deciding = rest
    return tuple(deciding), found
