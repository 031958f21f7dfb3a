"""A farm's boundaries and layers, once read.

Every geometry is valid and flat, and lies on one plane around the farm, in feet on the ground.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from pyrules.case import Case, Source
from pyrules.read.tree import shorten, some
from pyrules.values.domain import Value
from pyrules.values.tuples import NamedTuple

if TYPE_CHECKING:
    from shapely import Geometry

    from pyrules.read.completion import Completion


class Boundary(NamedTuple):
    name: str
    shape: Geometry  # all the polygons of that name, together
    source: Source


class Cover(NamedTuple):
    """Polygons, each of which states some facts of the ground inside it."""

    shapes: Sequence[Geometry]
    facts: Sequence[Mapping[str, Value]]  # for each shape
    is_survey: bool = False  # so it gives way where another source contradicts it


class Features(NamedTuple):
    """Points, lines or polygons from which a distance runs. None may be near the farm."""

    sort: str  # as in `Fact.features`
    shapes: Sequence[Geometry]
    accuracy: float = 0  # in feet
    is_whole: bool = True  # false if one of them has no place, or perhaps a wrong one
    is_partial: bool = False  # the user says that there may be others


class Caveat(NamedTuple):
    """Something that the answers on the map take on trust."""

    text: str
    acres: Mapping[str, float] = {}  # by the name of each field that it concerns; empty for all

    def said(self, field: str | None = None) -> str:
        """Of one field, or of the farm. Empty if it does not concern that field."""
        if not self.acres:
            return f"{self.text}."
        sizes = self.places(field)
        return f"{self.text}: {some(sizes)}." if sizes else ""

    def places(self, field: str | None = None) -> list[str]:
        names = [each for each in [field] if each in self.acres] if field else list(self.acres)
        return [f"{shorten(e)} ({max(self.acres[e], 0.1):,.1f} ac)" for e in names if e]


class Atlas(NamedTuple):
    boundaries: Sequence[Boundary]
    covers: Sequence[Cover]
    elsewhere: Mapping[str, Value]  # for ground where no cover states the fact
    features: Sequence[Features]
    reach: float  # in feet: every feature this near a field was read
    to_degrees: Callable[[Any], Any]  # an array of geometries, in longitude and latitude
    blank: Case  # a field of this farm of which no table says anything
    completion: Completion  # fills its gaps, as for any case
    paths: tuple[str, ...] = ()  # of the files that were read
    caveats: tuple[Caveat, ...] = ()
    misspelt: frozenset[str] = frozenset()  # boundaries whose rows were refused for their spelling

    @property
    def fully_mapped(self) -> list[str]:
        """The sorts of feature of which some layer is said to hold every one."""
        return [each.sort for each in self.features if not each.is_partial]
