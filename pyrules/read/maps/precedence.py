"""Where a table or a default says one thing of the ground, and a layer says another."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, TypeAlias

import shapely

from pyrules.case import Case, folded
from pyrules.read.completion import Completion, known
from pyrules.read.maps.atlas import Atlas, Caveat, Cover
from pyrules.values.domain import NONE, Number, Span, Value, as_range, hull

if TYPE_CHECKING:
    from pyrules.law.vocabulary import Fact

Facts: TypeAlias = frozenset[tuple[str, Value]]
_ACRE = 43_560
_SPECK = 0.005  # acres


def narrowed(cover: Cover, facts: Mapping[str, Fact], defaults: Mapping[str, Value]) -> Cover:
    """A default fills a range that says nothing, and narrows a survey's bound that it is within."""

    @cache
    def settled(name: str, value: Value) -> Value:
        if (default := known(defaults.get(name))) is None:
            return value
        is_bound = cover.is_survey and isinstance(value, Span) and value.high == NONE
        is_open = value == facts[name].anything or (is_bound and _is_within(default, value))
        return default if is_open else value

    return cover._replace(facts=[{n: settled(n, v) for n, v in e.items()} for e in cover.facts])


def disagreements(atlas: Atlas, facts: Mapping[str, Fact], cases: Iterable[Case]) -> list[Caveat]:
    """Each layer's riskier value that is overridden, and each default that a survey sets aside."""
    layers = _Layers(atlas, facts)
    stated: dict[str, set[Facts]] = defaultdict(set)
    for case in cases if layers.names else ():
        if case.name and case.kind == atlas.blank.kind and not case.unreadable:
            own = ((n, known(case.given[n])) for n in layers.names & case.given.keys())
            stated[folded(case.name)].add(frozenset(e for e in own if e[1] is not None))
    acres: dict[str, dict[str, float]] = defaultdict(dict)
    for name, shape, _ in atlas.boundaries if layers.names else ():
        for text, size in layers.disputed(shape, stated.get(folded(name), {frozenset()})):
            if size > _SPECK:
                acres[text][name] = size
    return [Caveat(text, acres[text]) for text in sorted(acres)]


class _Layers:
    def __init__(self, atlas: Atlas, facts: Mapping[str, Fact]) -> None:
        self._atlas, self._facts, self._bare = atlas, facts, Completion(facts, {})
        self._tree = shapely.STRtree([shape for cover in atlas.covers for shape in cover.shapes])
        self._says = [(each, cover.is_survey) for cover in atlas.covers for each in cover.facts]
        self._clash = cache(self._clash_of)
        given = {name for said, _ in self._says for name in said} | atlas.elsewhere.keys()
        fills = {n: {t for own in f.fills.values() for t in own} for n, f in facts.items()}
        given |= {target for name in given for target in fills[name]}
        self.names = given | {name for name in fills if fills[name] & given}

    def disputed(self, field: shapely.Geometry, rows: set[Facts]) -> Iterator[tuple[str, float]]:
        over = self._tree.query(field, "intersects")

        def stating(name: str) -> shapely.Geometry:
            own = [at for at in over if name in self._says[at][0]]
            return shapely.union_all(self._tree.geometries[own])

        ground: dict[str, list[shapely.Geometry]] = defaultdict(list)
        for at, (said, is_survey) in (
            *((at, self._says[at]) for at in over),
            (None, (self._atlas.elsewhere, False)),
        ):
            found = {
                (name, *clash)
                for name, value in said.items()
                for own in rows
                for clash in self._clash(name, value, is_survey, own)
            }
            for name, target, text in found:
                shape = (
                    shapely.difference(field, stating(name))
                    if at is None
                    else self._tree.geometries[at]
                )
                # A class counts for nothing where another layer has a measurement.
                ground[text].append(
                    shape if target == name else shapely.difference(shape, stating(target))
                )
        for text, shapes in ground.items():
            yield text, shapely.union_all(shapely.intersection(shapes, field)).area / _ACRE

    def _clash_of(
        self, name: str, value: Value, is_survey: bool, row: Facts
    ) -> list[tuple[str, str]]:
        """Each with the fact that it concerns, which a class gives only by filling it in."""
        if value is None:
            return []
        own, completion, found = dict(row), self._atlas.completion, []
        taken = completion.apply({name: value} | own, [])
        mapped = self._bare.apply({name: value}, [])
        for target in mapped.keys() - {name} or {name}:
            if _is_eased(self._facts[target], mapped[target], taken.get(target)):
                source = "table's" if own.keys() & {name, target} else "default"
                label = self._facts[target].label
                kind = "a riskier" if self._facts[target].riskier else "another"
                found.append((target, f"The {source} {label} overrides {kind} one on the map"))
        default = known(completion.plain.get(name))
        if is_survey and name not in own and default is not None and not _is_within(value, default):
            label = self._facts[name].label
            found.append((name, f"The default {label} is set aside for the soil survey's"))
        return found


def _is_within(one: Value, other: Value) -> bool:
    return hull([one, other]) == other


def _is_eased(fact: Fact, mapped: Value, taken: Value) -> bool:
    """A value within the layer's range only narrows it. With no riskier side, any other counts."""
    if taken is None or _is_within(taken, mapped):
        return False
    if isinstance(mapped, Span | Number) and isinstance(taken, Span | Number) and fact.riskier:
        old, new = as_range(mapped), as_range(taken)
        return new.low > old.low if fact.riskier == "lower" else new.high < old.high
    return not (_is_within(mapped, taken) or (fact.riskier and _is_within(fact.riskier, taken)))
