"""GeoJSON, with or without the `crs` member of its first edition.

GDAL is not asked: it fetches a `crs` link, and takes a geometry that it cannot read for a null.
"""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy
import shapely
from shapely.errors import ShapelyError
from shapely.geometry import shape

from pyrules.errors import InputError
from pyrules.read.maps import limits
from pyrules.read.maps.bundles import Member
from pyrules.read.maps.records import DEGREES, Layer, Records
from pyrules.read.text import decode
from pyrules.read.tree import shorten

_CODE = re.compile(r"(?i)(EPSG|ESRI)(?::[\d.]*:|/0/|:)(\d+)$")
_UNREADABLE = (ValueError, TypeError, LookupError, OverflowError, RecursionError, ShapelyError)


def geojson_layer(member: Member, notices: list[str]) -> Layer:
    text = decode(member.whole_text())
    try:
        document = json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        raise InputError(f"This is not GeoJSON: {shorten(str(error), 200)}.") from None
    features = _features(document)
    geometries = [each.get("geometry") for each in features]
    records = records_of(geometries, list(map(_properties, features)), "feature", notices)
    holders = filter(None, (document, *features, *geometries))
    systems = {_system(each["crs"]) for each in holders if each.get("crs")}
    if len(systems) > 1:
        raise InputError("Its features are in different coordinate systems.")
    return Layer.of(records, systems.pop() if systems else None)


def records_of(
    geometries: Sequence[Any], rows: Sequence[Mapping[str, Any]], noun: str, notices: list[str]
) -> Records:
    """From geometries as GeoJSON writes them."""
    records = Records.of(rows, range(1, len(rows) + 1), noun)
    unclosed, vertices = [], 0
    for at, geometry in enumerate(geometries):
        lines: list[Any] = []
        try:
            with numpy.errstate(invalid="ignore"):
                records.shapes[at] = _shape(geometry, lines) if geometry else None
        except _UNREADABLE:
            raise InputError(f"The geometry of {records.label(at)} cannot be read.") from None
        limits.require_few_vertices(vertices := vertices + sum(map(len, lines)))
        if any(each[0] != each[-1] for each in lines) and "Polygon" in geometry["type"]:
            unclosed.append(at)
    if unclosed:
        notices.append(f"mended a ring that was not closed, in {records.label(unclosed)}.")
    return records


def _shape(geometry: Any, lines: list[Any]) -> shapely.Geometry:
    if geometry["type"] == "GeometryCollection":
        return shapely.GeometryCollection([_shape(each, lines) for each in geometry["geometries"]])
    return shape(
        {"type": str(geometry["type"]), "coordinates": _flat(geometry["coordinates"], lines)}
    )


def _flat(nested: Any, lines: list[Any]) -> Any:
    """Without Z and M. Each run of positions is added to `lines`."""
    if not nested or not isinstance(nested[0], list):
        return nested[:2]
    if not nested[0] or isinstance(nested[0][0], list):
        return [_flat(each, lines) for each in nested]
    lines.append([each[:2] for each in nested])
    return lines[-1]


def _features(document: Any) -> list[dict[str, Any]]:
    if not isinstance(document, dict) or "type" not in document:
        raise InputError("This is JSON, but not GeoJSON. Export it as GeoJSON.")
    if any(each.get("exceededTransferLimit") for each in (document, _properties(document))):
        raise InputError("The server that sent this left features out (exceededTransferLimit).")
    if document["type"] != "FeatureCollection":
        return [document if document["type"] == "Feature" else {"geometry": document}]
    features = document.get("features")
    if not isinstance(features, list) or not all(isinstance(each, dict) for each in features):
        raise InputError("This is not GeoJSON: its `features` are not a list of features.")
    return features


def _properties(feature: dict[str, Any]) -> dict[str, Any]:
    return found if isinstance(found := feature.get("properties"), dict) else {}


def _system(crs: Any) -> str:
    said = _properties(crs) if isinstance(crs, dict) else {"name": crs}
    name = str(said.get("name") or f"EPSG:{said.get('code')}")
    if name.upper().endswith("CRS84"):
        return DEGREES
    if code := _CODE.search(name[-100:]):
        return f"{code[1]}:{code[2]}"
    raise InputError("Its `crs` is not an EPSG code, and a link to one is not followed.")
