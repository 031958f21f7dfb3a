"""Where ground falls in a picture, with north at the top, and where there is room for a label."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, TypeAlias

import shapely
from pyproj import Geod
from shapely.geometry import shape

from pyrules.results.maps import GeoJSON
from pyrules.values.units import size

Point: TypeAlias = tuple[float, float]

_MARGIN = 26
_UNSEEN = 0.15  # a detail too small to draw
_STEP = 0.001  # in degrees
_CELL = 4
_LEADERS = (20, 30, 42, 56, 72, 90)
_DIRECTIONS = 12


class View:
    """Shows the whole of `shapes`, which are in longitude and latitude, as large as will fit."""

    def __init__(self, shapes: Sequence[shapely.Geometry], width: float, tallest: float) -> None:
        west, south, east, north = shapely.total_bounds(shapes)
        x, y = self._centre = (west + east) / 2, (south + north) / 2
        earth, feet_in_a_metre = Geod(ellps="WGS84"), float(size("m") / size("ft"))
        across = earth.line_length([x, x + _STEP], [y, y]) / _STEP * feet_in_a_metre
        down = earth.line_length([x, x], [y, y + _STEP]) / _STEP * feet_in_a_metre
        wide, tall = (east - west) * across, (north - south) * down
        self.feet_per_unit: float = max(
            wide / (width - 2 * _MARGIN), tall / (tallest - 2 * _MARGIN)
        )
        self.width, self.height = width, round(tall / self.feet_per_unit) + 2 * _MARGIN
        self._scale = across / self.feet_per_unit, -down / self.feet_per_unit
        self._taken: set[tuple[int, int]] = set()

    def placed(self, geometry: GeoJSON) -> Any:
        middle = self.width / 2, self.height / 2
        moved = shapely.transform(
            shape(dict(geometry)), lambda points: (points - self._centre) * self._scale + middle
        )
        valid = shapely.make_valid(shapely.simplify(moved, _UNSEEN))
        return shapely.intersection(valid, shapely.box(0, 0, self.width, self.height))

    def take(self, point: Point, width: float, height: float) -> bool:
        """Keeps a box around the point for one label, if it is free and in the picture."""
        x, y = point
        if not (width <= 2 * x <= 2 * self.width - width):
            return False
        if not (height <= 2 * y <= 2 * self.height - height):
            return False
        cells = set(product(_cells(x, width), _cells(y, height)))
        if is_free := self._taken.isdisjoint(cells):
            self._taken |= cells
        return is_free

    def take_near(self, point: Point, width: float, height: float) -> Point | None:
        return next(
            (each for each in _around(point, width - height) if self.take(each, width, height)),
            None,
        )


def _cells(middle: float, length: float) -> range:
    return range(round((middle - length / 2) / _CELL), round((middle + length / 2) / _CELL))


def _around(point: Point, stretch: float) -> Iterator[Point]:
    for distance, turn in product(_LEADERS, range(_DIRECTIONS)):
        angle = 2 * math.pi * turn / _DIRECTIONS
        across = distance + max(stretch, 0) / 2
        yield point[0] + across * math.sin(angle), point[1] - distance * math.cos(angle)
