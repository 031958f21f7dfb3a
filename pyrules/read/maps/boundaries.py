"""A farm's fields, from the polygons of one layer."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

import numpy
import shapely

from pyrules.case import Source, folded
from pyrules.errors import InputError
from pyrules.read.cells import name_in
from pyrules.read.headings import simple
from pyrules.read.maps import limits, shapes
from pyrules.read.maps.atlas import Boundary
from pyrules.read.maps.plane import MILE, Plane, System
from pyrules.read.maps.records import Layer, Records, is_unplaced
from pyrules.read.tree import shorten, some

_ACRE = 43_560
# Surest first. The last is how the Farm Service Agency numbers a field.
_USUAL_NAMES = (
    *("fieldname", "fldname", "field", "bndname", "name", "fieldid", "fieldno", "fieldnum"),
    "tractnbr clunbr",
)
_MANY_POLYGONS, _SMALLEST_USUAL_ACRES = 20, 0.1
_SLIGHT_OVERLAP_ACRES = 0.01


def read_boundaries(
    layer: Layer, system: System, named_by: Sequence[str], file: str, notices: list[str]
) -> tuple[Plane, list[Boundary]]:
    shapes.require_features(layer, notices)
    advice = "Give only the farm's own fields, and not a machine's swaths."
    limits.require_few(layer.size, limits.MOST_BOUNDARIES, "boundaries", advice)
    records = layer.read(None)
    if (~is_unplaced(records.shapes)).sum() < layer.size - layer.unplaced:
        notices.append("left out features that are deleted, or whose geometry cannot be read.")
    records = records.only(~is_unplaced(records.shapes))
    shapes.require_numbers(records)
    records = shapes.polygons(
        shapes.exploded(shapes.mended(records, notices)), "boundaries", notices
    )
    if not len(records.shapes):
        raise InputError("None of its polygons has any area.")
    plane = _plane(records, system)
    records = shapes.polygons(shapes.placed(records, system, plane), "boundaries", notices)
    _refuse_swaths(records)
    parts: dict[str, tuple[str, list[shapely.Geometry]]] = {}
    for name, shape in zip(_names(records, named_by, file, notices), records.shapes, strict=True):
        parts.setdefault(folded(name), (name, []))[1].append(shape)
    fields = [
        Boundary(name, shapely.union_all(own) if own[1:] else own[0], Source(file))
        for name, own in parts.values()
    ]
    notices += filter(None, (system.doubt(*plane.middle), *_doubts(fields)))
    return plane, fields


def _plane(records: Records, system: System) -> Plane:
    xs, ys = shapely.get_coordinates(records.shapes).T
    if system.holds(xs, ys):
        return Plane(*system.to_degrees(xs, ys))
    if system.holds(ys, xs):
        raise InputError("The axes are swapped: longitude, or the easting, must come first.")
    raise InputError(f"Its coordinates do not fit {system.name}. {shapes.GIVE_CRS}")


def _refuse_swaths(records: Records) -> None:
    count = len(set(records.numbers.tolist()))
    owners = numpy.unique(records.numbers, return_inverse=True)[1]
    usual = numpy.median(numpy.bincount(owners, shapely.area(records.shapes))) / _ACRE
    if count >= _MANY_POLYGONS and usual < _SMALLEST_USUAL_ACRES:
        raise InputError(
            f"Most of its {count:,} polygons are under {_SMALLEST_USUAL_ACRES} ac, like the swaths "
            "of a spreader or a combine. Export the fields' boundaries instead."
        )


def _names(records: Records, named_by: Sequence[str], file: str, notices: list[str]) -> list[str]:
    columns = list(map(records.column, named_by)) or _guess(records)
    try:
        cells = [list(map(name_in, records.texts(each))) for each in columns]
    except ValueError as error:
        raise InputError(f"A field's name cannot be read. {error}") from None
    names = ["-".join(row) if all(row) else "" for row in zip(*cells, strict=True)]
    if not any(names) and not named_by and len(set(records.numbers.tolist())) == 1:
        return [PurePosixPath(file.replace("\\", "/")).stem] * len(records.shapes)
    if not columns:
        raise InputError(f"Say with `name` which attribute names a field. {records.offer()}")
    by = " and ".join(map(shorten, columns))
    if unnamed := [at for at, name in enumerate(names) if not name]:
        raise InputError(f"{by} is empty in {records.label(unnamed)}. Every field needs a name.")
    if not named_by and len(records.columns) > len(columns):
        notices.append(f"took the fields' names from {by}.")
    return names


def _guess(records: Records) -> list[str]:
    filled = {simple(each): each for each in records.columns if any(records.texts(each))}
    usual = (each.split() for each in _USUAL_NAMES)
    return next(([filled[k] for k in keys] for keys in usual if filled.keys() >= set(keys)), [])


def _doubts(fields: Sequence[Boundary]) -> Iterator[str]:
    tree = shapely.STRtree([each.shape for each in fields])
    overlaps = []
    for at, field in enumerate(fields):
        others = numpy.sort(tree.query(field.shape, "intersects"))
        others = others[others > at]
        acres = shapely.area(shapely.intersection(field.shape, tree.geometries[others])) / _ACRE
        overlaps += [
            f"{shorten(field.name)} and {shorten(fields[other].name)} by {size:,.2f} ac"
            for other, size in zip(others, acres, strict=True)
            if size >= _SLIGHT_OVERLAP_ACRES
        ]
        if len(overlaps) > limits.MOST_BOUNDARIES:
            raise InputError("Its fields lie on top of one another. Keep one year's boundaries.")
    if overlaps:
        yield f"fields overlap, and that ground counts in both: {some(overlaps)}."
    if scattered := [shorten(each.name) for each in fields if _is_scattered(each.shape)]:
        yield f"polygons of one name are one field, though over a mile apart: {some(scattered)}."


def _is_scattered(shape: shapely.Geometry) -> bool:
    if shapely.get_num_geometries(shape) == 1:
        return False
    parts = shapely.get_parts(shape)
    return bool(shapely.distance(parts[0], parts).max() > MILE)
