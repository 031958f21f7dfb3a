"""The ground within each of the law's distances from one sort of feature."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy
import shapely

from pyrules.read.maps.atlas import Features
from pyrules.values.domain import NONE, Number, Span
from pyrules.values.tuples import NamedTuple
from pyrules.values.units import size

# In feet. A ring lies outside the true one by at least the first, and by less than their sum.
_MARGIN, _BULGE = 0.1, 0.6


class Ring(NamedTuple):
    distance: Number  # in base units
    is_sure: bool  # the ground inside is surely this near. Otherwise, that outside is surely not.
    shape: shapely.Geometry


class Rings:
    """`distances` are in base units."""

    def __init__(self, layers: Sequence[Features], distances: Sequence[Number]) -> None:
        self._layers = [(each, shapely.STRtree(each.shapes)) for each in layers]
        self._distances = sorted(set(distances))
        self._is_exact = not any(each.accuracy for each in layers)

    def near(self, field: shapely.Geometry) -> list[tuple[Features, Any]]:
        """The features that could bear on a field, cut down to what is near it."""
        found = []
        for layer, tree in self._layers:
            reach = _feet(max(self._distances, default=0)) + layer.accuracy + _MARGIN + _BULGE
            shapes = tree.geometries[tree.query(field, "dwithin", reach)]
            west, south, east, north = shapely.bounds(field)
            frame = shapely.box(west - reach, south - reach, east + reach, north + reach)
            found.append((layer, shapely.intersection(shapes, frame)))
        return found

    def around(self, field: shapely.Geometry) -> list[Ring]:
        near = [
            (layer, shapes, shapely.distance(shapes, field)) for layer, shapes in self.near(field)
        ]
        rings = []
        for distance in self._distances:
            for sign in (1,) if self._is_exact else (1, -1):
                parts = []
                for layer, shapes, gaps in near:
                    radius = _feet(distance) + sign * layer.accuracy
                    if radius >= 0:
                        parts += list(_buffers(shapes[gaps <= radius + _MARGIN + _BULGE], radius))
                if parts:
                    rings.append(Ring(distance, sign < 0, shapely.union_all(parts)))
        return rings

    def ranges(self, rings: Sequence[Ring], xs: Any, ys: Any) -> list[Span]:
        """For each point, what its distance may be."""
        count = len(self._distances)
        # The places, among the distances, of the first that it may be within and surely is.
        maybe, surely = numpy.full(len(xs), count), numpy.full(len(xs), count)
        for ring in reversed(rings):
            inside = shapely.contains_xy(ring.shape, xs, ys)
            (surely if ring.is_sure else maybe)[inside] = self._distances.index(ring.distance)
        ends = [0, *self._distances, NONE]
        return [
            Span(ends[low], ends[high + 1], low > 0, high < count)
            for low, high in zip(
                maybe.tolist(), (maybe if self._is_exact else surely).tolist(), strict=True
            )
        ]


def _feet(distance: Number) -> float:
    return float(distance / size("ft"))


def _buffers(shapes: Any, radius: float) -> Any:
    """A buffer's sides are chords, so it is widened until their middles clear the circle."""
    inner = radius + _MARGIN
    segments = max(4, math.ceil(math.pi / 4 / math.acos(inner / (inner + _BULGE / 2))))
    # GEOS rounds a corner's share of the segments, so one side can span one and a half.
    return shapely.buffer(
        shapes, inner / math.cos(1.5 * math.pi / 4 / segments), quad_segs=segments
    )
