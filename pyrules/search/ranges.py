"""What differs across a case's completions: stretches of a range, and either-or violations."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from pyrules.evaluate.clusters import join
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.stretches import stretches_of, unite
from pyrules.evaluate.triggers import Triggers
from pyrules.law.terms import bits
from pyrules.results import Verdict
from pyrules.results.examination import RangePart, Selection
from pyrules.values.domain import Span, Value


def range_parts(evaluator: Evaluator, situation: Situation) -> Iterator[RangePart]:
    """For each stated range across which the answer differs, what holds on each part."""
    law, values = evaluator.law, situation.values
    open_facts = {name for group in situation.space.groups for name in group.facts}
    for name in (
        name for name in law.facts if name in situation.case.stated and name in open_facts
    ):
        if law.facts[name].numeric and values[name] == law.facts[name].anything:
            continue  # a log's unknown total is no stated range, and is very slow to cut up
        cluster = evaluator.spaces.cluster_of[name]
        rest = situation.space.without(cluster.tests)
        parts = [
            (cell, *evaluator.assess(join([rest, own]))[:2])
            for cell, own in stretches_of(law, cluster, values, name)
        ]
        runs = [list(run) for _, run in groupby(_absorb_edges(parts), key=lambda part: part[1:])]
        for run in runs if len(runs) > 1 else ():
            yield RangePart(name, unite([part[0] for part in run]), *run[0][1:])


def _absorb_edges(
    parts: list[tuple[Value, Verdict, tuple[str, ...]]],
) -> list[tuple[Value, Verdict, tuple[str, ...]]]:
    """Tells a single value as part of the next stretch, if all that is said there holds of it."""
    told = list(parts)
    for index, (cell, verdict, broken) in enumerate(parts[:-1]):
        following = parts[index + 1]
        is_edge = not isinstance(cell, Span) and isinstance(following[0], Span)
        if is_edge and verdict == following[1] and set(broken) >= set(following[2]):
            told[index] = (cell, *following[1:])
    return told


def selections(evaluator: Evaluator, situation: Situation, citation: str) -> tuple[Selection, ...]:
    """When a provision is broken, in terms of the facts that the case leaves open."""
    triggers = evaluator.triggers
    ruled_out = triggers.blocked(situation.space) | evaluator.verdicts.read_out
    alive = triggers.by_citation[citation] & ~ruled_out
    ways = [_open_terms(evaluator, situation, triggers, 1 << index) for index in bits(alive)]
    widest = [way for way in ways if not any(_is_wider(other, way) for other in ways)]
    return tuple(
        {name: unite(parts) if parts else None for name, parts in way.items()}
        for way in sorted(widest, key=len)
    )


def _open_terms(
    evaluator: Evaluator, situation: Situation, triggers: Triggers, trigger: int
) -> dict[str, tuple[Value, ...]]:
    """The stretches of each open fact that a trigger needs; none if no fact alone settles it."""
    terms: dict[str, tuple[Value, ...]] = {}
    tests = triggers.read_by(trigger)
    read = {name for test in bits(tests) for name in evaluator.law.nodes[test].facts}
    for group in situation.space.groups:
        if not any(triggers.contradicted(group.tests, one) & trigger for one in group.outcomes):
            continue
        narrowed = {}
        for name in filter(read.__contains__, group.facts):
            parts = stretches_of(
                evaluator.law, evaluator.spaces.cluster_of[name], situation.values, name
            )
            kept = tuple(cell for cell, space in parts if not triggers.blocked(space) & trigger)
            if len(kept) < len(parts):
                narrowed[name] = kept
        terms |= narrowed or dict.fromkeys(group.facts, ())
    return terms


def _is_wider(one: dict[str, tuple[Value, ...]], other: dict[str, tuple[Value, ...]]) -> bool:
    covers = all(name in other and set(part) >= set(other[name]) for name, part in one.items())
    return covers and one != other
