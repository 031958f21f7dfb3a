"""From a file's coordinates to degrees, and from degrees to feet on the ground around a farm."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import numpy
import pyproj
import shapely
from pyproj.exceptions import ProjError

from pyrules.errors import InputError
from pyrules.read.maps import limits
from pyrules.read.maps.records import DEGREES, Layer, Window
from pyrules.read.tree import shorten

MILE = 5280
WIDEST_MILES = 60  # from the middle of the farm. Within it, 1,000 ft is true to 0.03 ft.
_FOOT = 0.3048
_EARTH_RADIUS = 20_900_000
_LONGEST_EDGE = 1000  # in feet. Projection bends an edge so long by about 0.01 ft.
_ROUGH_METRES = 5  # NAD 83 and WGS 84 are taken for one another to within 4


@contextmanager
def offline() -> Iterator[None]:
    """PROJ can be set up to download the grids that shift a datum."""
    network: Any = pyproj.network
    was_enabled = network.is_network_enabled()
    network.set_network_enabled(False)
    try:
        yield
    finally:
        network.set_network_enabled(was_enabled)


class System:
    """A file's coordinate system, with east before north."""

    def __init__(self, text: str) -> None:
        try:
            self.crs = crs = pyproj.CRS(text).to_2d()
            self._degrees = pyproj.Transformer.from_crs(crs, DEGREES, always_xy=True)
        except ProjError:
            raise InputError(f"{shorten(text)} is no known coordinate system.") from None
        if not (crs.is_geographic or crs.is_projected):
            raise InputError(f"{shorten(crs.name)} is not a coordinate system for a flat map.")
        self.name = shorten(crs.name)
        unit = crs.axis_info[0].unit_conversion_factor  # in radians or metres
        self._feet = unit * _EARTH_RADIUS if crs.is_geographic else unit / _FOOT

    def to_degrees(self, xs: Any, ys: Any) -> Any:
        return self._degrees.transform(xs, ys)

    def window(self, degrees: Window) -> Window:
        return self._degrees.transform_bounds(*degrees, direction="INVERSE")

    def holds(self, xs: Any, ys: Any) -> bool:
        """Whether these could be farmland, in or near the region that the system is for."""
        longitudes, latitudes = self.to_degrees(xs, ys)
        west, south, east, north = getattr(self.crs.area_of_use, "bounds", (-180, -90, 180, 90))
        is_near = (latitudes > max(south - 5, -60)) & (latitudes < min(north + 5, 80))
        if west < east:
            is_near &= (longitudes > west - 5) & (longitudes < east + 5)
        return bool(is_near.all())

    def densified(self, shapes: Any) -> Any:
        step = _LONGEST_EDGE / self._feet
        limits.require_few_vertices(shapely.length(shapes).sum() / step)
        return shapely.segmentize(shapes, step)

    def doubt(self, longitude: float, latitude: float) -> str | None:
        """How far off an old datum may leave a place."""
        datum = self.crs.datum.name if self.crs.datum else ""
        if re.search("1983|1984|NAD83|WGS ?84", datum):
            return None
        self._degrees.transform(longitude, latitude, direction="INVERSE")
        try:
            metres = self._degrees.get_last_used_operation().accuracy
        except ProjError:
            metres = self._degrees.accuracy
        if 0 <= metres < _ROUGH_METRES:
            return None
        error = f"about {metres / _FOOT:.0f} ft" if metres > 0 else "an unknown distance"
        return f"its datum, {shorten(datum)}, may put it off by {error}. Allow for that."


_system = lru_cache(16)(System)


def system_of(layer: Layer, written: str) -> System:
    """`written` is the farm file's `crs`. It is only ever a code: a definition can name files."""
    code = re.fullmatch(r"(?i)(?:(EPSG|ESRI) ?:? ?)?(\d{4,6})", written)
    if written and not code:
        raise InputError(f"Write `crs` as a code, such as EPSG:3071, not {shorten(written)}.")
    given = _system(f"{(code[1] or 'EPSG').upper()}:{code[2]}") if code else None
    # A GeoPackage has names for the lack of one.
    if layer.crs and not re.match(r'(?i)\w+\["(undefined|unknown engineering)', layer.crs):
        stated = _system(layer.crs)
        if given and not given.crs.equals(stated.crs, ignore_axis_order=True):
            raise InputError(f"The file says that it is in {stated.name}, not {given.name}.")
        return stated
    if given:
        return given
    if layer.whole:
        return _system(DEGREES)
    raise InputError(
        "This states no coordinate system. Bring its .prj file if it is a shapefile, "
        "or give its code, as in `crs: EPSG:3071`."
    )


class Plane:
    """A stereographic projection, which keeps shapes, about the middle of some places."""

    def __init__(self, longitudes: Any, latitudes: Any) -> None:
        self.middle = tuple(float(each.min() + each.max()) / 2 for each in (longitudes, latitudes))
        with numpy.errstate(invalid="ignore"):
            radius = float(numpy.hypot(*self._projection(1)(longitudes, latitudes)).max())
        if not radius <= WIDEST_MILES * MILE:
            raise InputError(
                f"Fields lie over {WIDEST_MILES} miles from the middle of them all, which is too "
                "far to measure truly on one map. Look for a stray field, or split the farm."
            )
        # The scale grows outward, so it is made true part of the way out.
        self._project = self._projection(1 - (radius / _EARTH_RADIUS) ** 2 / 8)

    def _projection(self, scale: float) -> pyproj.Proj:
        longitude, latitude = self.middle
        return pyproj.Proj(
            proj="sterea", lon_0=longitude, lat_0=latitude, k=scale, ellps="WGS84", units="ft"
        )

    def place(self, shapes: Any, system: System) -> Any:
        def project(places: Any) -> Any:
            return numpy.column_stack(self._project(*system.to_degrees(*places.T)))

        return shapely.transform(system.densified(shapes), project)

    def to_degrees(self, shapes: Any) -> Any:
        def unproject(places: Any) -> Any:
            return numpy.column_stack(self._project(places[:, 0], places[:, 1], inverse=True))

        dense = shapely.segmentize(shapes, _LONGEST_EDGE)
        return shapely.transform(dense, unproject)

    def window(self, bounds: Window, margin: float) -> Window:
        """In degrees, a box that takes in everything within `margin` of a box on the plane."""
        west, south, east, north = bounds
        margin += 100  # its sides are only sampled
        grown = west - margin, south - margin, east + margin, north + margin
        return self._project.transform_bounds(*grown, direction="INVERSE")
