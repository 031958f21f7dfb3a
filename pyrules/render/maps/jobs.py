"""A field's map for one job: where it may go, and where it may not."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import shapely
from shapely.geometry import mapping

from pyrules.law.vocabulary import Vocabulary
from pyrules.maps.plots import Ground, Plot
from pyrules.read.maps.atlas import Atlas, Boundary
from pyrules.results import Standing
from pyrules.results.maps import Feature, GeoJSON, MapResult, Zone


def job_map(
    vocabulary: Vocabulary,
    atlas: Atlas,
    boundary: Boundary,
    plot: Plot,
    usable: Ground,
    features: Iterable[tuple[str, shapely.Geometry]],
) -> MapResult:
    """The field's own zones would mislead, since they are for the gentlest practice."""

    def geometry(shape: Any) -> GeoJSON:
        return dict(mapping(atlas.to_degrees(shape)))

    drawn = frozenset(at for at, piece in enumerate(plot.pieces) if piece.shapes)
    on, off = drawn & usable, drawn - usable
    parts: list[tuple[str, Standing, Ground]] = [("Yes", "can", on), ("No", "cannot", off)]
    bare = Zone("", 0, "can", {}, (), {}, {}, "", {}, (), (), (), {})
    zones = tuple(
        bare._replace(
            area=name, acres=plot.acres(own), status=status, geometry=geometry(plot.shape(own))
        )
        for name, status, own in parts
        if own
    )
    labels = vocabulary.features
    near = tuple(Feature(sort, labels[sort], geometry(shape)) for sort, shape in features)
    sizes = plot.drawn, plot.acres(on), 0, plot.acres(off)
    outline = geometry(boundary.shape)
    return MapResult(boundary.name, boundary.source, *sizes, zones, (), near, outline, (), ())
