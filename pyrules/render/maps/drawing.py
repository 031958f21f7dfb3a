"""Fields and their zones as SVG. Hatching and shapes carry the meaning, so it prints in grey."""

from __future__ import annotations

import math
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from typing import Any

import shapely
from shapely.geometry import shape

from pyrules.render.maps import words
from pyrules.render.maps.view import Point, View
from pyrules.render.page import printable
from pyrules.render.phrases import capitalised
from pyrules.results.maps import GeoJSON, MapResult, Zone
from pyrules.values.tuples import NamedTuple
from pyrules.values.units import size

FIELD_WIDTH, FARM_WIDTH = 520, 760
_FONT, _LINE, _CHARACTER = 14, 19, 8.4  # the last is the width of one in bold
_LEGEND_COLUMN = 250
_LONGEST_NAME = 24
_ROOM_FOR_A_LETTER, _ROOM_FOR_RATES, _SYMBOL = 8, 50, 8  # radii
_INK, _FEATURE = "#111", "#0b3d91"
_HALO = 'stroke="white" stroke-width="4" stroke-linejoin="round"'


class _Look(NamedTuple):
    meaning: str
    fill: str
    ink: str = "none"
    hatching: str = ""  # a path, in a tile of 8 by 8


_LOOKS = {
    "can": _Look(words.STATUSES["can"], "#e3f3dc"),
    "warned": _Look("can, but read its warning", "#e3f3dc", "#333", "M3 4h1.5"),
    "may": _Look(words.STATUSES["may"], "#ffefb0", "#8a6500", "M0 4h8"),
    "cannot": _Look(words.STATUSES["cannot"], "#f0a39b", "#7d120b", "M0 4h8M4 0v8"),
}
_OUTLINES = (
    "M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0z",
    "M-7-5H7L0 7z",
    "M-5-5H5V5H-5z",
    "M0-7L7 0 0 7-7 0z",
)
_SYMBOLS = [(outline, fill) for fill in (_FEATURE, "white") for outline in _OUTLINES]


def field_svg(result: MapResult, key: str = "map", labels: Sequence[str] = ()) -> str:
    """One field with its zones' letters, legend, scale and north, to stand inside a page.

    `key` starts its ids, which must differ from others on the page. Drawings that are given
    the same `labels`, from `feature_labels`, use the same symbols.
    """
    picture = _Picture([result], key, labels, FIELD_WIDTH, 440)
    picture.letter(result.zones)
    return picture.svg(f"Map of {result.name}")


def farm_svg(
    farm: str, results: Sequence[MapResult], small_print: str = "", width: int = FARM_WIDTH
) -> str:
    """Every field, named. With `small_print` it has a heading too, and can stand alone."""
    picture = _Picture(results, "farm", feature_labels(results), width, 0.9 * width)
    picture.name(results)
    whole, can, may, cannot = words.totals(results)
    heading = f"{farm}: of {whole} ac, {can} can take manure, {may} may and {cannot} cannot"
    return picture.svg(f"Map of {farm}", heading if small_print else "", small_print)


def feature_labels(results: Sequence[MapResult]) -> list[str]:
    return sorted({feature.label for result in results for feature in result.features})


class _Picture:
    def __init__(
        self,
        results: Sequence[MapResult],
        key: str,
        labels: Sequence[str],
        width: float,
        tallest: float,
    ) -> None:
        self._key = escape(key)
        self._view = view = View(list(_extent(results)), width, tallest)
        self._looks = {_look(zone) for result in results for zone in result.zones}
        self._labels = list(dict.fromkeys([*labels, *feature_labels(results)]))
        self._marks: dict[str, list[Point]] = {}  # by label
        self._traces: dict[str, str] = {}  # by label: the legend's line or outline, if it has one
        self._parts = [
            f'<path class="zone {_look(zone)}" d="{_path(view.placed(zone.geometry))}" '
            f'fill="url(#{self._key}-{_look(zone)})" stroke="#333" stroke-width=".7"/>'
            for result in results
            for zone in result.zones
        ]
        edges = "".join(_path(view.placed(result.geometry)) for result in results)
        thickness = 2 if len(results) == 1 else 1.3
        self._parts.append(
            f'<path d="{edges}" fill="none" stroke="{_INK}" stroke-width="{thickness}"/>'
        )
        self._draw_features(results)
        marks = (point for points in self._marks.values() for point in points)
        self._symbols = shapely.STRtree([shapely.Point(each) for each in marks])

    def _draw_features(self, results: Sequence[MapResult]) -> None:
        by_label = defaultdict(list)
        for result in results:
            for feature in result.features:
                by_label[feature.label].append(self._view.placed(feature.geometry))
        symbols = []
        for label, shapes in sorted(by_label.items()):
            # Two fields may each hold a part of one stream, or the same well.
            for part in _pieces(shapely.union_all(shapes)):
                if part.geom_type != "Point":
                    fill = "none" if part.geom_type == "LineString" else _FEATURE
                    self._parts.append(_traced(_path(part), fill))
                    self._traces[label] = "M-16 0H16" if fill == "none" else "M-12-8h24v16h-24z"
                is_line = part.geom_type == "LineString"
                spot = (
                    part.interpolate(0.5, normalized=True) if is_line else part.point_on_surface()
                )
                point = spot.x, spot.y
                is_free = self._view.take(point, 2 * _SYMBOL, 2 * _SYMBOL)
                if is_free or part.geom_type == "Point" or label not in self._marks:
                    self._marks.setdefault(label, []).append(point)
                    symbols.append(self._symbol(label, point))
        self._parts += symbols

    def letter(self, zones: Sequence[Zone]) -> None:
        """Each piece with room gets its zone's letter. A zone with no such piece gets a pointer."""
        cramped = []
        for zone in zones:
            spots = self._clear_spots(zone.geometry, _SYMBOL)
            roomy = [each for each in spots if each[0] >= _ROOM_FOR_A_LETTER]
            for room, (x, y) in roomy:
                is_rated = zone.status == "can" and room >= _ROOM_FOR_RATES and not zone.warnings
                forms = (form for form, top in zone.top_rate.items() if top and is_rated)
                lines = [words.rate(zone, form) for form in forms]
                top = y - len(lines) * _FONT / 2
                self._view.take((x, y), *[2 * (_ROOM_FOR_RATES if lines else _SYMBOL)] * 2)
                self._parts.append(_label(zone.letters, (x, top), 20 if room > 16 else _FONT))
                self._parts += [
                    _label(line, (x, top + 3 + (_FONT + 1) * at), _FONT - 2, "normal")
                    for at, line in enumerate(lines, 1)
                ]
            if spots and not roomy:
                cramped.append((zone.letters, spots[0][1]))
        self._point_at(cramped)

    def name(self, results: Sequence[MapResult]) -> None:
        cramped = []
        for result in results:
            name = printable(result.name)
            name = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 3]}..."
            for room, point in self._clear_spots(result.geometry, 2 * _SYMBOL)[:1]:
                if room >= _FONT and self._view.take(point, *_size(name)):
                    self._parts.append(_label(name, point, _FONT))
                else:
                    cramped.append((name, point))
        self._point_at(cramped)

    def _clear_spots(self, geometry: GeoJSON, clearance: float) -> list[tuple[float, Point]]:
        """Away from the features' symbols, where that can be."""
        ground = self._view.placed(geometry)
        near = self._symbols.geometries[self._symbols.query(ground, "dwithin", clearance)]
        covered = shapely.union_all(shapely.buffer(near, clearance))
        return _spots(ground.difference(covered)) or _spots(ground)

    def _point_at(self, targets: Sequence[tuple[str, Point]]) -> None:
        for _, point in targets:
            self._view.take(point, _SYMBOL, _SYMBOL)
        tags = []
        for text, (x, y) in targets:
            width, height = _size(text)
            if spot := self._view.take_near((x, y), width + 2, height + 2):
                line = f'd="M{x:.1f} {y:.1f}L{spot[0]:.1f} {spot[1]:.1f}"'
                self._parts.append(
                    f'<path {line} stroke="white" stroke-width="3"/><path {line} stroke="{_INK}"/>'
                    f'<circle cx="{x:.1f}" cy="{y:.1f}" r="2" fill="{_INK}"/>'
                )
                tags.append(
                    f'<rect x="{spot[0] - width / 2:.1f}" y="{spot[1] - height / 2:.1f}" rx="4" '
                    f'width="{width:.1f}" height="{height}" fill="white" stroke="{_INK}"/>'
                    + _text(text, spot, 'text-anchor="middle" font-weight="bold"', _FONT - 1)
                )
        self._parts += tags

    def svg(self, title: str, heading: str = "", small_print: str = "") -> str:
        view = self._view
        above = textwrap.wrap(printable(heading), int((view.width - 20) / _CHARACTER))
        below = textwrap.wrap(printable(small_print), int((view.width - 20) / 5.6))
        top = _LINE * len(above) + 8 * bool(above)
        keys, legend_top = list(self._legend()), view.height + 46
        columns = int(view.width // _LEGEND_COLUMN)
        foot = legend_top + _LINE * math.ceil(len(keys) / columns)
        height = top + foot + _FONT * len(below)
        parts = [
            *(
                _text(line, (10, _LINE * (at + 1) - top - 2), 'font-weight="bold"')
                for at, line in enumerate(above)
            ),
            *self._parts,
            _scale_and_north(view),
            *(
                f'<g transform="translate({22 + _LEGEND_COLUMN * (at % columns)} '
                f'{legend_top + _LINE * (at // columns)})">'
                f"{sample}{_text(capitalised(meaning), (20, 0))}</g>"
                for at, (sample, meaning) in enumerate(keys)
            ),
            *(
                _text(line, (10, foot + _FONT * at), 'fill="#444"', 11)
                for at, line in enumerate(below)
            ),
        ]
        return "\n".join(
            [
                (
                    f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {view.width} {height}" '
                    f'width="{view.width}" height="{height}" role="img" fill-rule="evenodd" '
                    'font-family="Helvetica, Arial, sans-serif" stroke-linejoin="round">'
                ),
                f"<title>{escape(printable(title))}</title>",
                f"<defs>{''.join(self._patterns())}</defs>",
                '<rect width="100%" height="100%" fill="white"/>',
                f'<g transform="translate(0 {top})">',
                *parts,
                "</g></svg>\n",
            ]
        )

    def _patterns(self) -> Iterator[str]:
        for name, look in _LOOKS.items():
            if name in self._looks:
                yield (
                    f'<pattern id="{self._key}-{name}" width="8" height="8" '
                    'patternUnits="userSpaceOnUse" patternTransform="rotate(-45)">'
                    f'<rect width="8" height="8" fill="{look.fill}"/>'
                    f'<path d="{look.hatching}" stroke="{look.ink}" stroke-width="1.1"/></pattern>'
                )

    def _legend(self) -> Iterator[tuple[str, str]]:
        for name, look in _LOOKS.items():
            if name in self._looks:
                fill = f'fill="url(#{self._key}-{name})" stroke="#333"'
                yield f'<rect x="-12" y="-7.5" width="24" height="15" {fill}/>', look.meaning
        for label in self._marks:
            trace = _traced(self._traces[label], _FEATURE) if label in self._traces else ""
            yield trace + self._symbol(label, (0, 0)), label

    def _symbol(self, label: str, point: Point) -> str:
        outline, fill = _SYMBOLS[self._labels.index(label) % len(_SYMBOLS)]
        return (
            f'<g class="feature" transform="translate({point[0]:.1f} {point[1]:.1f})">'
            f'<path d="{outline}" {_HALO}/>'
            f'<path d="{outline}" fill="{fill}" stroke="{_FEATURE}" stroke-width="1.5"/></g>'
        )


def _look(zone: Zone) -> str:
    return "warned" if zone.status == "can" and zone.warnings else zone.status


def _extent(results: Sequence[MapResult]) -> Iterator[shapely.Geometry]:
    """The fields, and enough around them to reach each feature."""
    for result in results:
        field = shape(dict(result.geometry))
        yield field
        for feature in result.features:
            yield shapely.shortest_line(field, shape(dict(feature.geometry)))


def _pieces(geometry: shapely.Geometry) -> list[Any]:
    return [each for each in shapely.get_parts(shapely.get_parts(geometry)) if not each.is_empty]


def _path(geometry: shapely.Geometry) -> str:
    def line(points: Iterable[Sequence[float]]) -> str:
        return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points)

    return "".join(
        "".join(f"{line(ring.coords)}z" for ring in shapely.get_rings(part))
        if part.geom_type == "Polygon"
        else line(part.coords)
        for part in _pieces(geometry)
    )


def _traced(path: str, fill: str) -> str:
    return (
        f'<path d="{path}" fill="{fill}" fill-opacity=".2" '
        f'stroke="{_FEATURE}" stroke-width="2" stroke-dasharray="7 3"/>'
    )


def _spots(ground: shapely.Geometry) -> list[tuple[float, Point]]:
    """The room at the point deepest inside each piece, and that point. The roomiest is first."""
    pieces = [each for each in _pieces(ground) if each.area]
    radii = (shapely.maximum_inscribed_circle(each, 0.5) for each in pieces)
    return sorted((each.length, (each.coords[0][0], each.coords[0][1])) for each in radii)[::-1]


def _size(text: str) -> tuple[float, float]:
    return _CHARACTER * len(text) + 8, _FONT + 2


def _text(text: str, point: Point, style: str = "", font: int = _FONT) -> str:
    """`point` is halfway up the letters."""
    where = f'x="{point[0]:.1f}" y="{point[1] + 0.35 * font:.1f}" font-size="{font}"'
    return f"<text {where} {style}>{escape(printable(text))}</text>"


def _label(text: str, point: Point, font: int, weight: str = "bold") -> str:
    style = f'text-anchor="middle" font-weight="{weight}" paint-order="stroke" {_HALO}'
    return _text(text, point, style, font)


def _scale_and_north(view: View) -> str:
    longest = view.feet_per_unit * view.width / 3
    mile = float(size("mi") / size("ft"))
    unit, feet = ("mi", mile) if longest >= mile else ("ft", 1)
    power = 10 ** math.floor(math.log10(longest / feet))
    length = max(step * power for step in (1, 2, 5) if step * power * feet <= longest)
    bar, y, x = length * feet / view.feet_per_unit, view.height + 14, view.width - 20
    return (
        f'<rect class="scale" x="10" y="{y - 3}" width="{bar:.1f}" height="6" fill="white" '
        f'stroke="{_INK}"/><rect x="10" y="{y - 3}" width="{bar / 2:.1f}" height="6"/>'
        + _text(f"{length:,g} {unit}", (bar + 18, y))
        + f'<path d="M{x} {y - 13}l7 24-7-6-7 6z"/>'
        + _text("N", (x - 22, y), 'font-weight="bold"')
    )
