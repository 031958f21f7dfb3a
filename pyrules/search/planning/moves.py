"""The changes and provisos open to each cluster of facts, and the triggers that each blocks."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from pyrules.evaluate.clusters import Cluster, Space
from pyrules.evaluate.evaluator import Evaluator
from pyrules.evaluate.groups import step_of
from pyrules.evaluate.stretches import as_span, example, stretches_of, thresholds, unite
from pyrules.law.terms import bits
from pyrules.law.vocabulary import Fact
from pyrules.values.domain import NONE, Number, Point, Span, Value, is_open, tidy

_MOST_CLASSES = 6  # of a choice, whose every subset is offered as a proviso


class Freedom(NamedTuple):
    settable: frozenset[str]
    providable: frozenset[str]


class Move(NamedTuple):
    set: dict[str, Point]
    provided: dict[str, Value]
    blocks: int
    cost: tuple[Number, ...]  # lower is preferred: fewer changes, smaller ones, wider provisos
    unbounded: tuple[str, ...] = ()  # unknown facts that it sets beyond every threshold
    # The same with those facts at their examples, by the option that gives them a unit, if open.
    typical: Mapping[str | None, Move] = {}


def unit_threat(evaluator: Evaluator) -> int:
    """Stands for writing a number whose unit is not settled. It is blocked like a trigger."""
    return 1 << len(evaluator.triggers.all)


def moves(
    evaluator: Evaluator, cluster: Cluster, values: Mapping[str, Value], freedom: Freedom
) -> list[Move]:
    """In order of preference, with no two that need and block the same."""
    own = {name: values[name] for name in cluster.facts}
    facts = [evaluator.law.facts[name] for name in cluster.facts if name in evaluator.law.facts]
    settable = [fact for fact in facts if fact.name in freedom.settable]
    providable = [fact.name for fact in facts if fact.name in freedom.providable]
    own |= {fact.unit_fact: values[fact.unit_fact] for fact in settable if fact.unit_fact}
    key = ("moves", cluster, *own.items(), *(fact.name for fact in settable), None, *providable)
    return evaluator.remember(
        key, lambda: _Finder(evaluator, cluster, own).find(settable, providable)
    )


class _Finder:
    def __init__(self, evaluator: Evaluator, cluster: Cluster, values: dict[str, Value]) -> None:
        self._evaluator, self._law, self._cluster, self._values = (
            evaluator,
            evaluator.law,
            cluster,
            values,
        )

    def find(self, settable: list[Fact], providable: list[str]) -> list[Move]:
        found = []
        for changes, distances, unbounded in self._changes(settable, self._values):
            values = {**self._values, **changes}
            rest = [name for name in providable if is_open(values[name])]
            for provided, blocks, widths in self._provisos(rest, values, changes):
                blocks |= self._unit_bit({**changes, **provided}, {**values, **provided})  # noqa: PLW2901
                cost = (len(changes), *distances, *widths)
                found.append(Move(changes, provided, blocks, cost, unbounded))
        found.sort(key=lambda move: move.cost)
        distinct: dict[object, Move] = {}
        for move in found:
            key = (*move.set, None, *move.provided, move.blocks)
            if key not in distinct:
                distinct[key] = move._replace(typical=self._typical(move, found))
        return list(distinct.values())

    def _changes(
        self, facts: Sequence[Fact], values: Mapping[str, Value]
    ) -> Iterator[tuple[dict[str, Point], tuple[Number, ...], tuple[str, ...]]]:
        if not facts:
            yield {}, (), ()
            return
        for changes, distances, unbounded in self._changes(facts[1:], values):
            yield changes, (-NONE, *distances), unbounded
        name = facts[0].name
        for point, distance, beyond in self._candidates(facts[0], values):
            for changes, distances, unbounded in self._changes(facts[1:], {**values, name: point}):
                yield {name: point, **changes}, (distance, *distances), (name,) * beyond + unbounded

    def _candidates(
        self, fact: Fact, values: Mapping[str, Value]
    ) -> list[tuple[Point, Number, bool]]:
        """Each value worth trying, how far it moves the fact, and whether no threshold binds it."""
        now = values[fact.name]
        if now is None and fact.member_of:
            return []
        if not fact.numeric:
            options = [each for each in fact.options if each not in fact.never_presumed]
            return [(each, rank, False) for rank, each in enumerate(options) if each != now]
        if now is None:
            return []
        possible = as_span(fact.anything)
        cuts = [cut for cut in thresholds(self._law, self._cluster, values, fact.name) if cut >= 0]
        points = {point for cut in cuts for point in _near(cut, fact)}
        unknown = now == fact.anything
        for known in _each_form(fact, values).values() if unknown else ():
            if isinstance(typical := example(fact, known), int | Fraction):
                points.add(typical)
        # The change is measured from the riskier end, so a range keeps as much room as it can.
        higher = fact.riskier == "higher"
        start = as_span(now).high if higher else as_span(now).low
        return [
            (
                point,
                -point if start == NONE else max(point - start, start - point),
                unknown and higher and all(point > cut for cut in cuts),
            )
            for point in sorted(points)
            if possible.holds(point) and point != now and (point or fact.type != "depth")
        ]

    def _provisos(
        self, names: Sequence[str], values: Mapping[str, Value], changes: Mapping[str, Point]
    ) -> Iterator[tuple[dict[str, Value], int, tuple[int, ...]]]:
        if not names:
            blocks = self._blocks(self._cluster.space_of(values), changes)
            if blocks is not None:
                yield {}, blocks, ()
            return
        name, rest = names[0], names[1:]
        yield from self._provisos(rest, values, changes)
        if self._cluster.space_of(values).conflicts:
            return
        parts = stretches_of(self._law, self._cluster, values, name)
        if rest and len(parts) == 1 and (bounded := self._bounded(name, values)):
            for provided, blocks, widths in self._provisos(
                rest, {**values, name: bounded}, changes
            ):
                yield {name: bounded, **provided}, blocks, (-1, *widths)
        each_blocks = [self._blocks(space, changes) for _, space in parts]
        for chosen in _selections(len(parts), isinstance(values[name], Span)):
            value = unite([parts[index][0] for index in chosen])
            if value == values[name]:
                continue
            if rest:
                for provided, blocks, widths in self._provisos(
                    rest, {**values, name: value}, changes
                ):
                    yield {name: value, **provided}, blocks, (-len(chosen), *widths)
            elif None not in (masks := [each_blocks[index] for index in chosen]):
                blocks = -1
                for mask in masks:
                    blocks &= mask or 0
                yield {name: value}, blocks, (-len(chosen),)

    def _bounded(self, name: str, values: Mapping[str, Value]) -> Span | None:
        """Two endless ranges in a comparison give no threshold, so one is cut at a usual value."""
        fact, span = self._law.facts[name], values[name]
        if fact.riskier != "higher" or not isinstance(span, Span) or span.high != NONE:
            return None
        usual = example(fact, values)
        top = usual if isinstance(usual, Number) and usual > span.low else span.low + step_of(fact)
        return span._replace(high=top, high_open=False)

    def _blocks(self, space: Space, changes: Mapping[str, Point]) -> int | None:
        """None if the changes are impossible, or possible only in some completions."""
        clipped = (self._law.nodes[test].facts for tests in space.excluded for test in bits(tests))
        if space.conflicts or any(not facts.isdisjoint(changes) for facts in clipped):
            return None
        return self._evaluator.triggers.blocked(space)

    def _unit_bit(self, written: Mapping[str, Value], values: Mapping[str, Value]) -> int:
        measured = [fact for fact in self._law.facts.values() if fact.unit_fact]
        here = self._cluster.facts
        if any(fact.name in here for fact in measured):
            is_clear = not any(fact.name in written for fact in measured)
        else:
            choosers = {fact.unit_fact or "" for fact in measured} & set(here)
            is_clear = bool(choosers) and not any(is_open(values[name]) for name in choosers)
        return unit_threat(self._evaluator) if is_clear or not measured else 0

    def _typical(self, move: Move, found: list[Move]) -> dict[str | None, Move]:
        facts, typical = [self._law.facts[name] for name in move.unbounded], {}
        forms = [_each_form(fact, self._values) for fact in facts]
        for form, values in max(forms, key=len, default={}).items():
            wanted = {**move.set, **{fact.name: example(fact, values) for fact in facts}}
            for other in found:
                is_alike = other.set == wanted and other.provided.keys() == move.provided.keys()
                if is_alike and not move.blocks & ~other.blocks:
                    typical[form] = other
                    break
        return typical


def _each_form(fact: Fact, values: Mapping[str, Value]) -> dict[str | None, Mapping[str, Value]]:
    forms = values.get(picker := fact.unit_fact or "")
    if not isinstance(forms, frozenset):
        return {None: values}
    return {form: {**values, picker: form} for form in sorted(forms)}


def _near(cut: Number, fact: Fact) -> list[Number]:
    """A threshold and one usual unit to each side, or the whole units around an awkward one."""
    step = step_of(fact)
    units = Fraction(cut) / Fraction(step)
    if (units * 10**6).denominator > 1 or (fact.type == "whole" and units.denominator > 1):
        return [tidy(rounded(units) * step) for rounded in (math.floor, math.ceil)]
    below = cut - step if cut > step or fact.type == "whole" else tidy(Fraction(cut) / 2)
    return [below, cut, cut + step]


def _selections(count: int, ordered: bool) -> Iterator[Sequence[int]]:
    """Runs of neighbouring stretches, or sets of classes of options."""
    if ordered:
        yield from (range(start, end) for start, end in combinations(range(count + 1), 2))
        return
    for size in range(1, count + 1) if count <= _MOST_CLASSES else (1, count - 1):
        yield from combinations(range(count), size)
