"""The changes and provisos open to each cluster of facts, and the triggers that each blocks."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations

from quicktions import Fraction

from pyrules.columns import listed, spread
from pyrules.evaluate.clusters import CACHE_SIZE, Cluster, Space
from pyrules.evaluate.evaluator import Evaluator
from pyrules.evaluate.groups import step_of
from pyrules.evaluate.stretches import example, stretches_of, unite
from pyrules.evaluate.triggers import Triggers
from pyrules.law.terms import bits
from pyrules.law.vocabulary import Fact
from pyrules.search.planning.limits import limits, near
from pyrules.search.planning.scenes import tests_of
from pyrules.search.planning.seasons import turning_days
from pyrules.values.domain import NONE, Number, Point, Span, Value, as_range, is_open
from pyrules.values.tuples import NamedTuple

_MOST_CLASSES = 6  # of a choice, whose every subset is offered as a proviso


class Freedom(NamedTuple):
    settable: frozenset[str]
    providable: frozenset[str]
    kept: frozenset[str] = frozenset()  # levers, which may keep out options of other levers' facts


class Move(NamedTuple):
    set: dict[str, Point]
    provided: dict[str, Value]
    blocks: int
    cost: tuple[Number, ...]  # lower is preferred: fewer changes, smaller ones, wider provisos
    unbounded: tuple[str, ...] = ()  # unknown facts that it sets beyond every threshold
    # The same with those facts at their examples, by the option that gives them a unit, if open.
    typical: Mapping[str | None, Move] = {}


class Leeway:
    """What may be done with the facts of one cluster."""

    def __init__(self, evaluator: Evaluator, cluster: Cluster, freedom: Freedom) -> None:
        settable, providable, self.kept = freedom
        self.law, self.triggers, self.cluster = evaluator.law, evaluator.triggers, cluster
        read = {name for test in bits(cluster.tests) for name in self.law.nodes[test].facts}
        self.settable = [self.law.facts[name] for name in cluster.facts if name in settable]
        self.providable = [name for name in cluster.facts if name in providable and name in read]
        pickers = (fact.unit_fact for fact in self.settable if fact.unit_fact)
        self.facts = (*cluster.facts, *pickers)
        facts = self.law.facts.values()
        by_form = evaluator.keep(
            "by form", lambda: {fact.name: fact.unit_fact for fact in facts if fact.unit_fact}
        )
        self.measured = by_form.keys() & cluster.facts  # whose unit another fact picks
        self.pickers = set(by_form.values()).intersection(cluster.facts)
        self.rate = self.law.facts[self.law.maximised or ""] if self.law.maximised in read else None
        self.rated = tests_of(evaluator, self.rate.name) if self.rate else 0
        self.bears_on = self.triggers.reading(cluster.tests)

    def moves(self, values: Mapping[str, Value]) -> list[Move]:
        """In order of preference, with no two that need and block the same."""
        return _Finder(self, {name: values[name] for name in self.facts}).find()


def unit_threat(triggers: Triggers) -> int:
    """Stands for writing a number whose unit is not settled. It is blocked like a trigger."""
    return 1 << len(triggers.all)


class _Finder:
    def __init__(self, leeway: Leeway, values: dict[str, Value]) -> None:
        self._leeway, self._values = leeway, values
        self._law, self._cluster = leeway.law, leeway.cluster
        self._settled: dict[tuple[Value, ...], int] = {}  # the outcomes of the rate's cluster

    def find(self) -> list[Move]:
        settable, providable = self._leeway.settable, self._leeway.providable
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
            return [
                (each, rank, False)
                for rank, each in enumerate(options)
                if each != now and fact.kept_out_by.get(each) not in self._leeway.kept
            ]
        if now is None:
            return []
        if fact.type == "date":
            days = turning_days(self._law, self._cluster, as_range(now).low)
            return [(day, day, False) for day in days]
        possible = as_range(fact.anything)
        cuts = limits(self._law, self._cluster, values, fact.name)
        points = {point for cut in cuts for point in near(cut, fact)}
        unknown = now == fact.anything
        forms = _each_form(fact, values).values() if unknown else ()
        examples = [example_for(fact, known) for known in forms]
        points.update(each for each in examples if isinstance(each, int | Fraction))
        # The change is measured from the riskier end, so a range keeps as much room as it can.
        higher = fact.riskier == "higher"
        start = as_range(now).high if higher else as_range(now).low
        found = [
            (
                point,
                -point if start == NONE else max(point - start, start - point),
                unknown and higher and (not cuts or point > cuts[-1]),
            )
            for point in sorted(points)
            if possible.holds(point) and point != now and (point or fact.type != "depth")
        ]
        if fact is not self._leeway.rate or self._leeway.settable != [fact] or not found:
            return list(found)
        # Of the rates that the tests cannot tell apart, only the nearest is worth trying.
        rates = [point for point, _, _ in found]
        settled = self._cluster.settler.outcomes({**values, fact.name: listed(rates)})
        pairs = list(zip(spread(settled, len(found)), found, strict=True))
        nearest = dict(sorted(pairs, key=lambda pair: pair[1][1])[::-1])
        pairs = [(key, each) for key, each in pairs if nearest[key] is each or each[0] in examples]
        for outcome, (rate, _, _) in pairs:
            self._settled[tuple({**values, fact.name: rate}.values())] = outcome
        return [each for _, each in pairs]

    def _provisos(
        self, names: Sequence[str], values: Mapping[str, Value], changes: Mapping[str, Point]
    ) -> Iterator[tuple[dict[str, Value], int, tuple[int, ...]]]:
        cluster, rate = self._cluster, self._leeway.rate
        if rate and values[rate.name] == rate.anything:  # nothing keeps that within any limit
            cluster = cluster.narrowed(~self._leeway.rated)
        if not names:
            blocks = self._blocks(self._space(cluster, values), changes)
            if blocks is not None:
                yield {}, blocks, ()
            return
        name, rest = names[0], names[1:]
        yield from self._provisos(rest, values, changes)
        if self._space(cluster, values).conflicts:
            return
        parts = stretches_of(self._law, cluster, values, name)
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

    def _space(self, cluster: Cluster, values: Mapping[str, Value]) -> Space:
        """As for the top rate, an open test of the rate blocks nothing, so it needs no search."""
        if not cluster.tests & self._leeway.rated:
            return cluster.space_of(values)
        if (outcome := self._settled.get(key := tuple(values.values()))) is None:
            outcome = self._settled[key] = cluster.outcome(values)
        rest = cluster.remainder(outcome)
        still = rest.open_tests & self._leeway.rated & ~cluster.guarding
        space = cluster.completed(rest._replace(open_tests=rest.open_tests ^ still), values)
        return space._replace(settled=space.settled & ~still)

    def _bounded(self, name: str, values: Mapping[str, Value]) -> Span | None:
        """Two endless ranges in a comparison give no threshold, so one is cut at a usual value."""
        fact, span = self._law.facts[name], values[name]
        if fact.riskier != "higher" or not isinstance(span, Span) or span.high != NONE:
            return None
        usual = example_for(fact, values)
        top = usual if isinstance(usual, Number) and usual > span.low else span.low + step_of(fact)
        return span._replace(high=top, high_open=False)

    def _blocks(self, space: Space, changes: Mapping[str, Point]) -> int | None:
        """None if the changes are impossible, or possible only in some completions."""
        if space.conflicts or any(self._presumes(tests, changes) for tests in space.excluded):
            return None
        return self._leeway.triggers.blocked(space)

    def _presumes(self, impossible: int, changes: Mapping[str, Point]) -> bool:
        """Whether the changes rule out values of an open fact that they do not bring about."""
        read = {name for test in bits(impossible) for name in self._law.nodes[test].facts}
        changed = read & changes.keys()
        brought = changed.union(*(self._law.facts[name].sums_up for name in changed))
        return bool(changed) and not read <= brought

    def _unit_bit(self, written: Mapping[str, Value], values: Mapping[str, Value]) -> int:
        measured, pickers = self._leeway.measured, self._leeway.pickers
        if measured:
            is_clear = measured.isdisjoint(written)
        else:
            is_clear = bool(pickers) and not any(is_open(values[name]) for name in pickers)
        return unit_threat(self._leeway.triggers) if is_clear else 0

    def _typical(self, move: Move, found: list[Move]) -> dict[str | None, Move]:
        facts, typical = [self._law.facts[name] for name in move.unbounded], {}
        forms = [_each_form(fact, self._values) for fact in facts]
        for form, values in max(forms, key=len, default={}).items():
            wanted = {**move.set, **{fact.name: example_for(fact, values) for fact in facts}}
            for other in found:
                is_alike = other.set == wanted and other.provided.keys() == move.provided.keys()
                if is_alike and not move.blocks & ~other.blocks:
                    typical[form] = other
                    break
        return typical


def example_for(fact: Fact, values: Mapping[str, Value]) -> Value:
    return _example(fact, values.get(fact.unit_fact or ""))


@lru_cache(CACHE_SIZE)
def _example(fact: Fact, form: Value) -> Value:
    return example(fact, {fact.unit_fact or "": form})


def _each_form(fact: Fact, values: Mapping[str, Value]) -> dict[str | None, Mapping[str, Value]]:
    forms = values.get(picker := fact.unit_fact or "")
    if not isinstance(forms, frozenset):
        return {None: values}
    return {form: {**values, picker: form} for form in sorted(forms)}


def _selections(count: int, ordered: bool) -> Iterator[Sequence[int]]:
    """Runs of neighbouring stretches, or sets of classes of options."""
    if ordered:
        yield from (range(start, end) for start, end in combinations(range(count + 1), 2))
        return
    for size in range(1, count + 1) if count <= _MOST_CLASSES else (1, count - 1):
        yield from combinations(range(count), size)
