"""Cuts a field along every line at which some fact changes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import numpy
import shapely

from pyrules.maps.rings import Rings
from pyrules.read.maps.atlas import Atlas
from pyrules.values.domain import Number, Value, hull
from pyrules.values.tuples import NamedTuple

Facts: TypeAlias = frozenset[tuple[str, Value]]


class Mapped(NamedTuple):
    """What the layers say of some ground."""

    covered: Facts
    surveyed: Facts  # those of `covered` that only a soil survey gives
    distances: Facts


class Faces(NamedTuple):
    """Polygons that make up a field, with no gap or overlap."""

    shapes: Any
    mapped: list[Mapped]


class Cutter:
    """`distances` gives, by sort of feature, its fact and the thresholds of that fact."""

    def __init__(self, atlas: Atlas, distances: Mapping[str, tuple[str, Sequence[Number]]]) -> None:
        self._elsewhere = atlas.elsewhere
        self._tree = shapely.STRtree([shape for cover in atlas.covers for shape in cover.shapes])
        # Polygons that say the same share a number, so that faces are told apart quickly.
        said: dict[tuple[Facts, bool], int] = {}
        self._says = [
            said.setdefault((frozenset(facts.items()), cover.is_survey), len(said))
            for cover in atlas.covers
            for facts in cover.facts
        ]
        self._said = list(said)
        self._covered: dict[frozenset[int], tuple[Facts, Facts]] = {}
        self.rings = {
            fact: Rings([each for each in atlas.features if distances[each.sort][0] == fact], at)
            for fact, at in (distances[each.sort] for each in atlas.features)
        }

    def cut(self, field: shapely.Geometry) -> Faces:
        shapely.prepare(field)
        frame = shapely.buffer(shapely.envelope(field), 1, join_style="mitre")
        over = self._tree.query(field, "intersects")
        covers = shapely.intersection(self._tree.geometries[over], frame)
        rings = {fact: each.around(field) for fact, each in self.rings.items()}
        outlines = [field, *covers, *(ring.shape for each in rings.values() for ring in each)]
        lines = shapely.get_rings(shapely.get_parts(outlines))
        faces = shapely.get_parts(shapely.polygonize([shapely.union_all(lines)]))
        xs, ys = shapely.get_coordinates(shapely.point_on_surface(faces)).T
        within = shapely.contains_xy(field, xs, ys)
        faces, xs, ys = faces[within], xs[within], ys[within]
        under: list[set[int]] = [set() for _ in faces]
        for index, cover in zip(over, covers, strict=True):
            for face in numpy.flatnonzero(shapely.intersects_xy(cover, xs, ys)):
                under[face].add(self._says[index])
        ranges = {fact: self.rings[fact].ranges(rings[fact], xs, ys) for fact in rings}
        mapped = [
            Mapped(
                *self._cover(frozenset(numbers)),
                frozenset((fact, spans[face]) for fact, spans in ranges.items()),
            )
            for face, numbers in enumerate(under)
        ]
        return Faces(faces, mapped)

    def _cover(self, numbers: frozenset[int]) -> tuple[Facts, Facts]:
        """Where polygons overlap and disagree, a fact takes in both values."""
        if numbers not in self._covered:
            values: dict[str, list[Value]] = defaultdict(list)
            own = set(self._elsewhere)
            for facts, is_survey in map(self._said.__getitem__, numbers):
                for name, value in facts:
                    values[name].append(value)
                    own |= set() if is_survey else {name}
            found = {**self._elsewhere, **{name: hull(each) for name, each in values.items()}}
            covered = frozenset(each for each in found.items() if each[1] is not None)
            self._covered[numbers] = covered, frozenset(e for e in covered if e[0] not in own)
        return self._covered[numbers]
