"""What `Rules.map` returns: each field, cut where the law's answer changes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, TypeAlias

from pyrules.case import Source
from pyrules.results import Note, Question, Standing, Written, plain
from pyrules.values.domain import Number, Value
from pyrules.values.tuples import NamedTuple

GeoJSON: TypeAlias = Mapping[str, Any]  # a geometry, in longitude and latitude


class Offer(NamedTuple):
    """A top rate, in base units, and how the manure must go on for it to hold."""

    form: str
    top: Number  # infinite for no figure
    limited_by: tuple[str, ...]
    ways: tuple[tuple[str, Value], ...]  # any one of these; none where every way will do
    steps: tuple[tuple[str, Value], ...]
    is_usual: bool  # it asks for nothing that a farm may be unable to do, such as planting soon


class Prospect(NamedTuple):
    """What the law allows on some ground, before it is put into words."""

    status: Standing
    limited_by: tuple[str, ...]
    citations: tuple[str, ...]
    tops: tuple[tuple[str, Number], ...]  # by form: 0 for none, infinite for no figure
    questions: tuple[str, ...]
    warnings: tuple[str, ...]  # citations
    usual: tuple[tuple[str, Number], ...] = ()  # as `tops`, for the usual offers alone
    offers: tuple[Offer, ...] = ()
    remarks: tuple[int, ...] = ()
    open_facts: frozenset[str] = frozenset()  # outside these, learning more changes no answer

    def answer(self) -> Prospect:
        """Without the small print, in which the parts of one zone may differ."""
        return self._replace(citations=(), remarks=(), open_facts=frozenset())

    def is_faster(self, other: Prospect) -> bool:
        pairs = zip(self.tops + self.usual, other.tops + other.usual, strict=True)
        return any(own > theirs for own, theirs in pairs)

    def is_as_strict(self, other: Prospect) -> bool:
        ranks = ("can", "may", "cannot")
        return self.status == "cannot" or (
            ranks.index(self.status) >= ranks.index(other.status)
            and not self.is_faster(other)
            and set(self.warnings) >= set(other.warnings)
            and (self.status != "can" or self._terms() >= other._terms())
        )

    def _terms(self) -> set[object]:
        return {(each.form, term) for each in self.offers for term in (each.ways, *each.steps)}


class Zone(NamedTuple):
    """All the ground of one field that has one answer. It may be in several pieces."""

    area: str  # its name within the field: Zone A, Zone B, ...
    acres: float
    status: Standing
    facts: Written  # a case that is true of every point in it
    citations: tuple[str, ...]  # that bar it; or that limit its rate, then the rest that bear on it
    max_rate: Mapping[str, str | None]  # by form: 0 where it is barred, None for no figure
    geometry: GeoJSON
    text: str  # the reason, in a line
    top_rate: Mapping[str, float | None]  # `max_rate` as a number, in the form's usual unit
    limited_by: tuple[str, ...]  # the leading citations: those of the reason
    questions: tuple[Question, ...]  # under `may`: what it turns on
    warnings: tuple[Note, ...]
    usual_rate: Mapping[str, float | None]  # as `top_rate`, with no need to plant soon or to treat

    @property
    def letters(self) -> str:
        return self.area.rpartition(" ")[2]


class Gain(NamedTuple):
    """The most that settling one fact could gain on a field."""

    fact: str
    acres: float  # that are in doubt or barred now, and then could take manure
    faster_acres: float  # whose top rate could rise
    max_rate: Mapping[str, str | None]  # by form: the highest that it could rise to
    text: str
    past_class: bool = False  # only if the map's class proves wrong, and the next one holds


class Feature(NamedTuple):
    """A well, a sinkhole or the like, as far as it lies near the field."""

    sort: str
    label: str
    geometry: GeoJSON


class Assumption(NamedTuple):
    text: str
    places: tuple[str, ...] = ()  # the field and its acres, unless it holds of the whole farm


@dataclass(frozen=True)
class MapResult:
    name: str
    source: Source
    acres: float
    acres_can: float
    acres_may: float
    acres_cannot: float
    zones: tuple[Zone, ...]  # those that can take manure first, the largest first
    gains: tuple[Gain, ...]
    features: tuple[Feature, ...]
    geometry: GeoJSON  # the field's boundary
    assumed: tuple[Note, ...]
    not_checked: tuple[Note, ...]
    unchecked_topics: tuple[str, ...] = ()  # `not_checked`, in short
    assumed_topics: tuple[Assumption, ...] = ()  # `assumed`, in short

    def to_dict(self) -> dict[str, Any]:
        return {each.name: plain(getattr(self, each.name)) for each in fields(self)}
