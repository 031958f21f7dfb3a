"""Makes a file's geometries valid and simple, and finds those that are near a farm."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy
import shapely

from pyrules.errors import InputError
from pyrules.read.maps.plane import MILE, Plane, System
from pyrules.read.maps.records import Layer, Records, Window, is_unplaced

NEAR_MILES = 30  # a county's layer has something this close to any farm in the county
_ODD_MILES = 400  # more than the state is long
_HAND_MADE = 200  # features, at most
_LONE_MILES = (3, NEAR_MILES)  # for a layer of one farm, and one of its district
GIVE_CRS = "If it is in another system, give its code, as in `crs: EPSG:3071`."


class NowhereNearError(InputError):
    """A layer is far from the fields, and either may be the one that is out of place."""


def require_features(layer: Layer, notices: list[str], advice: str = "") -> None:
    if layer.unplaced == layer.size:
        lack = "None of its features has a geometry" if layer.size else "This holds no features"
        raise InputError(f"{lack}.{advice}")
    if layer.unplaced:
        whole = layer.whole
        which = whole.label(is_unplaced(whole.shapes)) if whole else f"{layer.unplaced:,} of them"
        notices.append(f"left out what has no geometry, and so could lie anywhere: {which}.")


def require_numbers(records: Records) -> None:
    places, owners = shapely.get_coordinates(records.shapes, return_index=True)
    if len(bad := owners[~numpy.isfinite(places).all(axis=1)]):
        raise InputError(f"A coordinate is not a number, in {records.label(bad)}.")


def mended(records: Records, notices: list[str]) -> Records:
    if (invalid := ~shapely.is_valid(records.shapes)).any():
        reason = str(shapely.is_valid_reason(records.shapes[invalid][0])).partition("[")[0].lower()
        notices.append(f"mended an invalid shape ({reason}), in {records.label(invalid)}.")
        return records._replace(shapes=_valid(records.shapes, invalid))
    return records


def exploded(records: Records) -> Records:
    """A record for each point, line and polygon."""
    while (shapely.get_type_id(records.shapes) >= shapely.GeometryType.MULTIPOINT).any():
        parts, owners = shapely.get_parts(records.shapes, return_index=True)
        records = records.only(owners)._replace(shapes=parts)
    return records.only(~is_unplaced(records.shapes))


def placed(records: Records, system: System, plane: Plane) -> Records:
    shapes = plane.place(records.shapes, system)
    # Rings that only touch may come to cross by a hair.
    return exploded(records._replace(shapes=_valid(shapes, ~shapely.is_valid(shapes))))


def polygons(records: Records, purpose: str, notices: list[str]) -> Records:
    """Of exploded records. A label's point, or a mended spike, is no loss beside its polygon."""
    is_polygon = shapely.get_dimensions(records.shapes) == 2
    if len(is_polygon) and not is_polygon.any():
        found = "lines" if shapely.get_dimensions(records.shapes).any() else "points"
        raise InputError(f"This holds {found}, and {purpose} must be polygons.")
    if (lost := ~numpy.isin(records.numbers, records.numbers[is_polygon])).any():
        notices.append(f"left out what is not a polygon: {records.label(lost)}.")
    return records.only(is_polygon)


def _valid(shapes: Any, invalid: Any) -> Any:
    shapes = shapes.copy()
    # The other method makes a hole of ground that a ring goes round twice.
    shapes[invalid] = shapely.make_valid(shapes[invalid], method="structure")
    return shapes


class Surroundings:
    """The land around a farm's fields."""

    def __init__(self, plane: Plane, fields: Sequence[shapely.Geometry]) -> None:
        self._plane, self._fields = plane, shapely.STRtree(fields)
        self._bounds: Window = tuple(shapely.total_bounds(fields))

    def read(self, layer: Layer, system: System, reach: float, notices: list[str]) -> Records:
        """On the plane, the parts of a layer's features that are within `reach` of a field."""
        window = self._window(system, reach)
        if layer.whole:
            require_numbers(layer.whole)
            self._refuse_strays(layer.whole, system)
        records = layer.read(window)
        records = records.only(~is_unplaced(records.shapes))
        if not len(records.shapes):
            self._require_near(layer, system)
        require_numbers(records)
        records = exploded(mended(records, notices))
        # One polygon may run across the state.
        frame = shapely.box(*window)
        beyond = ~shapely.covered_by(shapely.envelope(records.shapes), frame)
        records.shapes[beyond] = shapely.intersection(records.shapes[beyond], frame)
        records = placed(records, system, self._plane)
        near = self._fields.query(records.shapes, "dwithin", reach)[0]
        if not len(near):
            notices.append(f"nothing in it is within {reach:,.0f} ft of a field.")
        if doubt := system.doubt(*self._plane.middle):
            notices.append(doubt)
        return records.only(numpy.unique(near))

    def _window(self, system: System, margin: float) -> Window:
        window = system.window(self._plane.window(self._bounds, margin))
        if not numpy.isfinite(window).all():
            raise InputError(f"This lies nowhere near the fields: it is in {system.name}.")
        return window

    def _slips(self, system: System) -> dict[str, Window]:
        """Where the farm's surroundings would be, by each common mistake."""
        west, south, east, north = near = self._window(system, NEAR_MILES * MILE)
        slips = {"the axes are swapped": (south, west, north, east)}
        if system.crs.is_geographic:
            slips["the longitude lacks its sign"] = -east, south, -west, north
            slips["the axes are swapped, and the longitude lacks its sign"] = (
                south,
                -east,
                north,
                -west,
            )
        frame = shapely.box(*near)
        return {why: box for why, box in slips.items() if not frame.intersects(shapely.box(*box))}

    def _refuse_strays(self, whole: Records, system: System) -> None:
        """Such a file may be typed by hand, and one mistyped well would be a setback lost."""
        if not system.crs.is_geographic:
            return
        for why, window in self._slips(system).items():
            if len((strays := whole.within(window)).shapes):
                raise InputError(f"It seems that {why}, in {strays.label(slice(None))}.")
        if (wild := (abs(shapely.bounds(whole.shapes)) > (180, 90, 180, 90)).any(axis=1)).any():
            raise InputError(f"The coordinates are not degrees, in {whole.label(wild)}. {GIVE_CRS}")

    def outliers(self, layer: Layer, system: System) -> str | None:
        """The features that a wrong digit, or a misplaced decimal point, may have moved."""
        whole = layer.whole or (layer.read(None) if layer.size <= _HAND_MADE else None)
        if whole is None:
            return None
        whole = whole.only(~is_unplaced(whole.shapes))
        window = system.window(self._plane.window(self._bounds, _ODD_MILES * MILE))
        far = ~numpy.isin(whole.numbers, whole.within(window).numbers)
        if far.any():
            return f"over {_ODD_MILES} miles away, and perhaps mistyped: {whole.label(far)}"
        if layer.size > _HAND_MADE or shapely.get_dimensions(whole.shapes).any():
            return None
        points = self._plane.place(whole.shapes, system)
        for miles in _LONE_MILES:
            near = numpy.unique(self._fields.query(points, "dwithin", miles * MILE)[0])
            if len(near) * 3 < len(points):
                continue  # the layer is of a wider region
            far = ~shapely.dwithin(points, shapely.union_all(points[near]), miles * MILE)
            if far.any():
                return (
                    f"over {miles} miles from the fields and from the rest, and perhaps mistyped: "
                    f"{whole.label(far)}"
                )
        return None

    def _require_near(self, layer: Layer, system: System) -> None:
        if layer.has_any(self._window(system, NEAR_MILES * MILE)):
            return
        causes = (why for why, window in self._slips(system).items() if layer.has_any(window))
        cause = next((f"It seems that {why}." for why in causes), None)
        raise (InputError if cause else NowhereNearError)(
            f"This lies nowhere near the fields: nothing in it is within {NEAR_MILES} miles. "
            + (cause or f"Check that it covers this farm, and that it is in {system.name}.")
        )
