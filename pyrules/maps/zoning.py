"""From a field's faces to its zones, each with an ordinary case."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count, product
from string import ascii_uppercase

import shapely

from pyrules.case import Case
from pyrules.errors import InputError, Problem
from pyrules.law.vocabulary import Fact
from pyrules.maps.cutting import Cutter, Faces, Mapped
from pyrules.maps.merging import SQUARE_FEET_IN_AN_ACRE, merged
from pyrules.maps.sites import placed, shared
from pyrules.read.maps.atlas import Atlas, Boundary
from pyrules.results.maps import Prospect
from pyrules.search.planning.prospects import Prospector, just_past, safest
from pyrules.values.domain import Span, Value, as_range
from pyrules.values.tuples import NamedTuple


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
    past_class: bool  # only if the map's class proves wrong


class ZonedField(NamedTuple):
    boundary: Boundary
    ground: Case  # what the tables say of it
    patches: list[Patch]
    disputed: float  # acres on which the soil survey is contradicted


class Zoner:
    def __init__(
        self, atlas: Atlas, facts: Mapping[str, Fact], cutter: Cutter, prospector: Prospector
    ) -> None:
        self._atlas, self._facts, self._cutter = atlas, facts, cutter
        self._prospector = prospector
        self._believing: dict[object, tuple[Mapped, bool]] = {}
        self._answers: dict[object, Prospect | Problem] = {}

    def zones(self, boundary: Boundary, ground: Case) -> ZonedField:
        faces = self._cutter.cut(boundary.shape)
        believed = {each: self._believed(ground, each) for each in dict.fromkeys(faces.mapped)}
        alike: dict[Prospect, list[Mapped]] = defaultdict(list)
        for mapped in dict.fromkeys(each for each, _ in believed.values()):
            if isinstance(found := self._answer(ground, mapped), Problem):
                message = f"On part of {boundary.name}, the layers and tables disagree"
                raise InputError(
                    [Problem(f"{message}: {found.fact}: {found.message}", boundary.source.file)]
                )
            alike[found.answer()].append(mapped)
        hulls = {
            mapped: (whole, prospect)
            for answer, own in alike.items()
            for whole, prospect, members in self._hulls(ground, answer, own)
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
            for name, (mapped, prospect) in zip(_names(), order, strict=False)
        ]
        disputed = faces.shapes[[believed[each][1] for each in faces.mapped]]
        acres = float(shapely.area(disputed).sum()) / SQUARE_FEET_IN_AN_ACRE
        return ZonedField(boundary, ground, patches, acres)

    def cut(self, boundary: Boundary) -> Faces:
        return self._cutter.cut(boundary.shape)

    def place(self, case: Case, faces: Sequence[Mapped]) -> Case:
        """The case, with what is true all over these faces."""
        whole = self._hull(case, [self._believed(case, each)[0] for each in faces])
        return placed(self._atlas, self._facts, case, whole)

    def to_ask(self, name: str) -> str:
        """The map gives the distance to a feature, so only its side is open."""
        if any(name in self._facts[each].sides for each in self._cutter.rings):
            for fact in self._facts.values():
                if any(name in filled for filled in fact.fills.values()):
                    return fact.name
        return name

    def best(self, field: ZonedField, among: Sequence[int]) -> list[int]:
        """The first of some zones, with those that can be taken with it and stand the same."""
        taken, status = [among[0]], field.patches[among[0]].prospect.status
        for at in (at for at in among[1:] if field.patches[at].prospect.status == status):
            whole = self._hull(field.ground, [field.patches[each].mapped for each in (*taken, at)])
            found = self._answer(field.ground, whole)
            taken += [at] * (isinstance(found, Prospect) and found.status == status)
        return taken

    def features(self, field: ZonedField) -> Iterator[tuple[str, shapely.Geometry]]:
        for rings in self._cutter.rings.values():
            for layer, shapes in rings.near(field.boundary.shape):
                yield from ((layer.sort, shape) for shape in shapes)

    def hopes(self, field: ZonedField) -> Iterator[Hope]:
        for fact in (each for each in self._facts.values() if each.worth_finding):
            bearing = {fact.name, *(name for each in fact.fills.values() for name in each)}
            changes: dict[bool, list[tuple[Patch, Prospect]]] = {False: [], True: []}
            for patch in field.patches:
                value = patch.case.stated.get(fact.name)
                within = safest(fact, value) if patch.prospect.open_facts & bearing else None
                if found := self._bettered(field, patch, fact, within):
                    changes[False].append((patch, found))
                elif self._is_classed(patch.case, fact):
                    past = just_past(fact, value)
                    if self._prospector.is_past_all(patch.case, fact, past):
                        continue  # nobody probes to below the law's reach
                    if found := self._bettered(field, patch, fact, past):
                        changes[True].append((patch, found))
            yield from (Hope(fact, own, is_past) for is_past, own in changes.items() if own)

    def _is_classed(self, case: Case, fact: Fact) -> bool:
        """Known only by a class, which a measurement would replace."""
        classes = (self._facts[name] for name in case.given if self._facts[name].gives_way)
        filled = (name for each in classes for own in each.fills.values() for name in own)
        return fact.name not in case.given and fact.name in filled

    def _bettered(
        self, field: ZonedField, patch: Patch, fact: Fact, value: Value
    ) -> Prospect | None:
        if value is None:
            return None
        found = self._answer(field.ground, patch.mapped, **{fact.name: value})
        return found if isinstance(found, Prospect) and _is_better(found, patch.prospect) else None

    def _answer(self, ground: Case, mapped: Mapped, **more: Value) -> Prospect | Problem:
        key = _own(ground), mapped.covered, mapped.distances, *more.items()
        if key not in self._answers:
            self._answers[key] = self._prospector.prospect(
                lambda **form: placed(self._atlas, self._facts, ground, mapped, **more, **form)
            )
        return self._answers[key]

    def _believed(self, ground: Case, mapped: Mapped) -> tuple[Mapped, bool]:
        """A survey is the coarsest source, so it may not narrow what another one says.

        Its range is stretched to the other's riskier end. The flag says that the two disagreed.
        """
        if not mapped.surveyed:
            return mapped, False
        if (key := (_own(ground), mapped.covered, mapped.surveyed)) not in self._believing:
            cover = mapped._replace(distances=frozenset())
            stated = placed(self._atlas, self._facts, ground, cover).stated
            widened, is_disputed = dict[str, Value](), False
            for name, value in (each for each in mapped.surveyed if each[0] not in ground.given):
                for other in self._prospector.held_against(ground, name) & stated.keys():
                    own, theirs = as_range(widened.get(name, value)), as_range(stated[other])
                    is_disputed |= own.low > theirs.high
                    if (own.low, own.low_open) > (theirs.low, theirs.low_open):
                        widened[name] = Span(theirs.low, own.high, theirs.low_open, own.high_open)
            covered = frozenset((dict(mapped.covered) | widened).items())
            self._believing[key] = Mapped(covered, frozenset(), frozenset()), is_disputed
        cover, is_disputed = self._believing[key]
        return cover._replace(distances=mapped.distances), is_disputed

    def _hulls(
        self, ground: Case, answer: Prospect, members: Sequence[Mapped]
    ) -> Iterable[tuple[Mapped, Prospect, list[Mapped]]]:
        """Faces with one answer make one zone, unless what is true of them all has another."""

        def joined(own: Sequence[Mapped]) -> tuple[Mapped, Prospect, list[Mapped]] | None:
            found = self._answer(ground, whole := self._hull(ground, own))
            is_alike = isinstance(found, Prospect) and found.answer() == answer
            return (whole, found, list(own)) if is_alike else None  # type: ignore[return-value]

        if together := joined(members):
            return [together]
        groups: list[tuple[Mapped, Prospect, list[Mapped]]] = []
        for mapped in sorted(members, key=_in_order):
            for at, (_, _, own) in enumerate(groups):
                if wider := joined([*own, mapped]):
                    groups[at] = wider
                    break
            else:
                groups += filter(None, [joined([mapped])])
        return groups

    def _hull(self, ground: Case, members: Sequence[Mapped]) -> Mapped:
        if len(members) == 1:
            return members[0]
        covers = {each.covered: dict(each.covered) for each in members}
        rows = list(covers.values())
        # A probed depth and a mapped class have a range in common, though no fact.
        for name in {name for row in rows for name in row} - set(rows[0]).intersection(*rows):
            for covered, row in covers.items():
                if name not in row:
                    bare = Mapped(covered, frozenset(), frozenset())
                    row[name] = placed(self._atlas, self._facts, ground, bare).stated.get(name)
        distances = shared([dict(each) for each in {each.distances for each in members}])
        return Mapped(frozenset(shared(rows).items()), frozenset(), frozenset(distances.items()))


_RANKS = {"can": 0, "may": 1, "cannot": 2}


def _own(ground: Case) -> object:
    return frozenset(ground.given.items()), tuple(ground.amounts), ground.readings


def _in_order(mapped: Mapped) -> str:
    """An order that is the same in every run."""
    facts = sorted((*mapped.covered, *mapped.distances), key=lambda each: each[0])
    return str([sorted(value) if isinstance(value, frozenset) else value for _, value in facts])


def _is_better(one: Prospect, other: Prospect) -> bool:
    return one.status == "can" and (other.status != "can" or one.is_faster(other))


def _names() -> Iterator[str]:
    """A bare letter could be mistaken for a strip that the farmer calls by it."""
    for length in count(1):
        yield from (f"Zone {''.join(each)}" for each in product(ascii_uppercase, repeat=length))
