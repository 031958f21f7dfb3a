"""From a field's faces to its zones, each with an ordinary case."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import count, product
from string import ascii_uppercase
from typing import NamedTuple

import shapely

from pyrules.case import Case
from pyrules.errors import InputError, Problem
from pyrules.law.vocabulary import Fact
from pyrules.maps.cutting import Cutter, Mapped
from pyrules.maps.merging import SQUARE_FEET_IN_AN_ACRE, merged
from pyrules.maps.sites import placed, shared
from pyrules.read.maps.atlas import Atlas, Boundary
from pyrules.results.maps import Prospect
from pyrules.values.domain import NONE, Span, Value

# The law's answer for the ground of a case, once a function has filled in each form of manure.
Judge = Callable[[Callable[..., Case]], Prospect | Problem]
_HAIR = Fraction(1, 1000)  # inside the open end of a range
_FAR = 10**9


class Patch(NamedTuple):
    """A zone, before it is put into words."""

    name: str
    mapped: Mapped  # true of every point
    case: Case
    prospect: Prospect
    shape: shapely.Geometry
    acres: float


class Hope(NamedTuple):
    """What the safest value of an open fact would make of some zones."""

    fact: Fact
    changes: list[tuple[Patch, Prospect]]


class ZonedField(NamedTuple):
    boundary: Boundary
    ground: Case  # what the tables say of it
    patches: list[Patch]
    disputed: float  # acres on which the soil survey was set aside


class Zoner:
    def __init__(
        self, atlas: Atlas, facts: Mapping[str, Fact], cutter: Cutter, judge: Judge
    ) -> None:
        self._atlas, self._facts, self._cutter, self._judge = atlas, facts, cutter, judge
        self._answers: dict[object, Prospect | Problem] = {}

    def zones(self, boundary: Boundary, ground: Case) -> ZonedField:
        faces = self._cutter.cut(boundary.shape)
        believed = {each: self._believed(boundary, ground, each) for each in set(faces.mapped)}
        alike: dict[Prospect, list[Mapped]] = defaultdict(list)
        for mapped, prospect in sorted(set(believed.values()), key=_in_order):
            alike[prospect].append(mapped)
        hulls = {
            mapped: (whole, prospect)
            for prospect, own in alike.items()
            for whole, members in self._hulls(ground, prospect, own)
            for mapped in members
        }
        answers = [hulls[believed[each][0]] for each in faces.mapped]
        shapes = merged(faces.shapes, answers, lambda one, other: one[1].is_as_strict(other[1]))
        order = sorted(
            shapes, key=lambda each: (_RANKS[each[1].status], -shapely.area(shapes[each]))
        )
        patches = [
            Patch(
                name,
                mapped,
                placed(self._atlas, self._facts, ground, mapped),
                prospect,
                shapes[mapped, prospect],
                float(shapely.area(shapes[mapped, prospect])) / SQUARE_FEET_IN_AN_ACRE,
            )
            for name, (mapped, prospect) in zip(_letters(), order, strict=False)
        ]
        disputed = faces.shapes[[believed[each][0] != each for each in faces.mapped]]
        acres = float(shapely.area(disputed).sum()) / SQUARE_FEET_IN_AN_ACRE
        return ZonedField(boundary, ground, patches, acres)

    def features(self, field: ZonedField) -> Iterator[tuple[str, shapely.Geometry]]:
        for rings in self._cutter.rings.values():
            for layer, shapes in rings.near(field.boundary.shape):
                yield from ((layer.sort, shape) for shape in shapes)

    def hopes(self, field: ZonedField) -> Iterator[Hope]:
        for fact in (each for each in self._facts.values() if each.worth_finding):
            changes = []
            for patch in field.patches:
                best = _safest(fact, patch.case.stated.get(fact.name))
                if best is not None and patch.prospect.status != "cannot":
                    found = self._answer(field.ground, patch.mapped, **{fact.name: best})
                    if isinstance(found, Prospect) and _is_better(found, patch.prospect):
                        changes.append((patch, found))
            if changes:
                yield Hope(fact, changes)

    def _answer(self, ground: Case, mapped: Mapped, **more: Value) -> Prospect | Problem:
        own = frozenset(ground.given.items()), tuple(ground.amounts), ground.readings
        key = own, mapped.covered, mapped.distances, *more.items()
        if key not in self._answers:
            self._answers[key] = self._judge(
                lambda **form: placed(self._atlas, self._facts, ground, mapped, **more, **form)
            )
        return self._answers[key]

    def _believed(
        self, boundary: Boundary, ground: Case, mapped: Mapped
    ) -> tuple[Mapped, Prospect]:
        """A survey is the coarsest source, so it gives way where another contradicts it."""
        without = (mapped.surveyed, *({each} for each in sorted(mapped.surveyed, key=str)))
        for dropped in ((), *without[1:], without[0]):
            rest = Mapped(
                mapped.covered.difference(dropped),
                mapped.surveyed.difference(dropped),
                mapped.distances,
            )
            if isinstance(found := self._answer(ground, rest), Prospect):
                return rest, found
        assert isinstance(found, Problem)
        message = f"On part of {boundary.name}, the layers and tables disagree"
        raise InputError(
            [Problem(f"{message}: {found.fact}: {found.message}", boundary.source.file)]
        )

    def _hulls(
        self, ground: Case, prospect: Prospect, members: Sequence[Mapped]
    ) -> Iterable[tuple[Mapped, list[Mapped]]]:
        """Faces with one answer make one zone, unless what is true of them all has another."""
        if self._answer(ground, whole := _hull(members)) == prospect:
            return [(whole, list(members))]
        groups: list[tuple[Mapped, list[Mapped]]] = []
        for mapped in members:
            for at, (whole, own) in enumerate(groups):
                if self._answer(ground, wider := _hull([whole, mapped])) == prospect:
                    groups[at] = wider, [*own, mapped]
                    break
            else:
                groups.append((mapped, [mapped]))
        return groups


_RANKS = {"can": 0, "may": 1, "cannot": 2}


def _in_order(entry: tuple[Mapped, Prospect]) -> str:
    """An order that is the same in every run."""
    facts = sorted((*entry[0].covered, *entry[0].distances), key=lambda each: each[0])
    return str([sorted(value) if isinstance(value, frozenset) else value for _, value in facts])


def _hull(members: Sequence[Mapped]) -> Mapped:
    covered, distances = (
        frozenset(shared([dict(each) for each in part]).items())
        for part in ([each.covered for each in members], [each.distances for each in members])
    )
    return Mapped(covered, frozenset(), distances)


def _safest(fact: Fact, value: Value) -> Value:
    """None if the fact is settled already."""
    if fact.options:
        left = fact.options if value is None else value if isinstance(value, frozenset) else ()
        return next((each for each in fact.options if each in left and each != fact.riskier), None)
    span = fact.anything if value is None else value
    if not isinstance(span, Span):
        return None
    if fact.riskier == "higher":
        return span.low + _HAIR * span.low_open
    return _FAR if span.high == NONE else span.high - _HAIR * span.high_open


def _is_better(one: Prospect, other: Prospect) -> bool:
    is_faster = any(own > theirs for own, theirs in zip(one.tops, other.tops, strict=True))
    return one.status == "can" and (other.status != "can" or is_faster)


def _letters() -> Iterator[str]:
    for length in count(1):
        yield from map("".join, product(ascii_uppercase, repeat=length))
