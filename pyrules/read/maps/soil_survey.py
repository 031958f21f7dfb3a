"""A soil survey as a layer: for each polygon, ranges that take in every soil of its map unit."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from quicktions import Fraction

from pyrules.errors import InputError, Problem
from pyrules.law.vocabulary import Fact
from pyrules.read.maps.atlas import Cover
from pyrules.read.maps.soil_components import OPEN_WATER, Component, components, is_water
from pyrules.read.maps.soil_tables import Download, Tables, downloads
from pyrules.read.tree import shorten, some
from pyrules.values.domain import NONE, Span, Value, hull
from pyrules.values.parse import parse_value
from pyrules.values.tuples import NamedTuple

if TYPE_CHECKING:
    from shapely import Geometry

Attributes = Mapping[str, Sequence[Any]]
ReadPolygons = Callable[..., tuple[Sequence["Geometry"], Attributes]]

_INCH = Fraction("2.54")  # in centimetres
_SLOPE_IN_A_NAME = re.compile(r"(\d{1,3}) to (\d{1,3}) percent slopes")
_AT_ANY_DEPTH = Span(0, NONE)


class Unit(NamedTuple):
    """A map unit, for which there may be many polygons."""

    symbol: str
    components: tuple[Component, ...]


def survey_cover(
    path: str, facts: Mapping[str, Fact], read_polygons: ReadPolygons, notices: list[str]
) -> Cover:
    """`read_polygons(path, member=None)` gives the polygons near the farm, with their columns."""
    shapes: list[Geometry] = []
    units: list[Unit] = []
    remarks: list[str] = []
    for download in (found := downloads(path)):
        near, attributes = read_polygons(download.path, download.polygons)
        shapes.extend(near)
        units += _downloaded(download, attributes, remarks) if len(near) else []
    if not found:
        near, attributes = read_polygons(path)
        shapes.extend(near)
        units += _joined(path, attributes, remarks) if len(near) else []
    surveyed = [fact for fact in facts.values() if fact.surveyed]
    said = {unit: _ranges(unit, surveyed) for unit in set(units)}
    remarks += _left_open(said, surveyed)
    if remarks:
        notices.append(f"{path}: {' '.join(dict.fromkeys(remarks))}")
    return Cover(shapes, [said[unit] for unit in units], is_survey=True)


def _ranges(unit: Unit, surveyed: Sequence[Fact]) -> dict[str, Value]:
    ranges = {}
    for fact in surveyed:
        found = (each._asdict().get(str(fact.surveyed)) for each in unit.components)
        values = [_value(fact, each) for each in found]
        # Even a range that is wide open is stated, lest `elsewhere` speak for a wet or rocky soil.
        if any(each is not None for each in values):
            ranges[fact.name] = hull(fact.anything if each is None else each for each in values)
    return ranges


def _left_open(said: Mapping[Unit, Mapping[str, Value]], surveyed: Sequence[Fact]) -> list[str]:
    labels: dict[str, list[str]] = defaultdict(list)
    soils = [unit for unit in said if unit.components != (OPEN_WATER,)]
    for fact in (each for each in surveyed if each.type != "yes_no"):
        units = (unit for unit in soils if said[unit].get(fact.name) in (None, fact.anything))
        if symbols := sorted({shorten(unit.symbol) for unit in units}):
            labels[some(symbols)].append(fact.label)
    gaps = "; ".join(f"{', '.join(own)} in {symbols}" for symbols, own in labels.items())
    return [f"Not bounded for every soil of a map unit, so left unknown: {gaps}."] if gaps else []


def _downloaded(download: Download, attributes: Attributes, remarks: list[str]) -> list[Unit]:
    keys = _column(attributes, "mukey")
    if keys is None:
        raise download.error(f"{shorten(download.polygons)} has no MUKEY to join its tables by.")
    tables = Tables(download)
    found = components(tables, set(keys))
    if tables.missing:
        remarks.append(f"The soil survey lacks {some(tables.missing)}.")
    if spots := _spots(download):
        remarks.append(f"The soil survey's spot symbols are not read: {some(spots)}.")
    symbols = _column(attributes, "musym") or keys
    return [Unit(symbol, tuple(found[key])) for symbol, key in zip(symbols, keys, strict=True)]


def _spots(download: Download) -> list[str]:
    """What the survey marks that is too small for a polygon, such as an outcrop or a sinkhole."""
    file = re.sub(r"(?i).*/soilmu_a_(.*)\.shp", r"spatial/soilsf_t_\1.txt", download.polygons)
    lines = download.lines(file) if download.size(file) else ()
    return sorted({shorten(line[3].lower()) for line in lines if line[3:]})


def _joined(path: str, attributes: Attributes, remarks: list[str]) -> list[Unit]:
    """One layer with the survey's summary table, `muaggatt`, in its columns."""
    names = _column(attributes, "muname")
    if names is None:
        message = (
            "This is no Web Soil Survey download (it has no spatial/soilmu_a_*.shp), and no layer "
            "with a muname column. Give the whole download, zipped or unpacked."
        )
        raise InputError([Problem(message, path)])
    remarks.append(
        "This layer only sums up a soil survey. Texture and slope are those in each unit's name, "
        "which leaves out its minor soils. Its depths are typical ones, which bound nothing: "
        "give the whole download to use them."
    )
    symbols = _column(attributes, "musym") or names
    water, rock = (
        _column(attributes, each) or [""] * len(names) for each in ("wtdepannmin", "brockdepmin")
    )
    return [
        Unit(symbol, (_named(name, is_wet=bool(wet), has_rock=bool(rocky)),))
        for symbol, name, wet, rocky in zip(symbols, names, water, rock, strict=True)
    ]


def _named(name: str, *, is_wet: bool, has_rock: bool) -> Component:
    if is_water(name):
        return OPEN_WATER
    slopes = [int(end) for ends in _SLOPE_IN_A_NAME.findall(name) for end in ends]
    return Component(
        frozenset([name]) if name else None,
        Span(min(slopes), max(slopes)) if slopes else None,
        _AT_ANY_DEPTH if is_wet else None,
        _AT_ANY_DEPTH if has_rock else None,
    )


def _column(attributes: Attributes, name: str) -> list[str] | None:
    """As text, and empty for a null. A shapefile cuts a column's name to ten letters."""
    for title, cells in attributes.items():
        if title.lower() in (name, name[:10]):
            texts = ("" if cell is None else str(cell).strip() for cell in cells)
            return ["" if text == "nan" else text.removesuffix(".0") for text in texts]
    return None


def _value(fact: Fact, found: Span | frozenset[str] | None) -> Value:
    """What the survey says, in the fact's own terms."""
    if isinstance(found, frozenset):
        return hull(_parsed(fact, text) for text in found)
    if found is None:
        return None
    low, high, unit = found.low, found.high, "%"
    if fact.type == "depth":
        # Soils were described in inches: 61 cm is 24 in, and must not pass for more.
        low, unit = math.floor(low / _INCH), "in"
        high = high if high == NONE else math.ceil(high / _INCH)
    ends = (
        f"{float(low)} {unit} or more" if high == NONE else f"{float(low)} to {float(high)} {unit}"
    )
    return _parsed(fact, ends)


def _parsed(fact: Fact, text: str) -> Value:
    try:
        parsed = parse_value(fact, text)
    except ValueError:
        return None
    return parsed.value if parsed else None
