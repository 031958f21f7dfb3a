"""The placemarks of KML, in all its folders.

GDAL is not asked: what it keeps of attributes, folders and links depends on how it was built.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import fromstring  # type: ignore[import-untyped]

from pyrules.errors import InputError, did_you_mean
from pyrules.read.maps import limits
from pyrules.read.maps.bundles import Member
from pyrules.read.maps.from_geojson import records_of
from pyrules.read.maps.records import DEGREES, Layer
from pyrules.read.tree import shorten, some


def kml_layer(members: Sequence[Member], folder: str, notices: list[str]) -> Layer:
    limits.require_small_text(sum(each.size for each in members))
    roots = list(map(_root, members))
    if folder:
        roots = _folders(roots, folder)
    marks = list(dict.fromkeys(mark for root in roots for mark in root.iter("Placemark")))
    rows = list(map(_attributes, marks))
    geometries = [_geometry(mark, number) for number, mark in enumerate(marks, 1)]
    return Layer.of(records_of(geometries, rows, "placemark", notices), DEGREES)


def _root(member: Member) -> Element:
    text = member.whole_text().lstrip()
    try:
        root: Element = fromstring(text)
    except (ParseError, ValueError, LookupError) as error:
        raise InputError(f"This is not KML: {shorten(str(error), 200)}.") from None
    for each in root.iter():
        each.tag = each.tag.rpartition("}")[2]
    if root.tag != "kml":
        raise InputError(f"This is not KML, but {shorten(root.tag)}.")
    if root.find(".//NetworkLink") is not None:
        raise InputError(
            "This has a network link, which is not followed. Save the features themselves."
        )
    return root


def _folders(roots: Sequence[Element], wanted: str) -> list[Element]:
    folders = [each for root in roots for tag in ("Document", "Folder") for each in root.iter(tag)]
    names = [each.findtext("name", "").strip() for each in folders]
    found = [f for f, n in zip(folders, names, strict=True) if n.casefold() == wanted.casefold()]
    if not found:
        known = [shorten(each) for each in dict.fromkeys(names) if each]
        hint = did_you_mean(shorten(wanted), known) or f" It has {some(known, 40) or 'none'}."
        raise InputError(f"There is no folder {shorten(wanted)}.{hint}")
    return found


def _attributes(mark: Element) -> dict[str, str | None]:
    return {
        **{each.tag: each.text for each in mark if each.tag in ("name", "description")},
        **{each.get("name", ""): each.findtext("value") for each in mark.iter("Data")},
        **{each.get("name", ""): each.text for each in mark.iter("SimpleData")},
    }


def _geometry(mark: Element, number: int) -> dict[str, Any] | None:
    try:
        parts = list(_parts(mark))
    except (ValueError, IndexError, RecursionError):
        raise InputError(f"The geometry of placemark {number} cannot be read.") from None
    if len(parts) > 1:
        return {"type": "GeometryCollection", "geometries": parts}
    return parts[0] if parts else None


def _parts(holder: Element) -> Iterator[dict[str, Any]]:
    for each in holder:
        if each.tag == "MultiGeometry":
            yield from _parts(each)
        elif each.tag == "Polygon":
            outer, inner = (each.findall(f"{side}BoundaryIs/*") for side in ("outer", "inner"))
            (shell,) = outer
            yield {"type": "Polygon", "coordinates": list(map(_positions, (shell, *inner)))}
        elif each.tag == "LinearRing":
            yield {"type": "Polygon", "coordinates": [_positions(each)]}
        elif each.tag == "LineString":
            yield {"type": "LineString", "coordinates": _positions(each)}
        elif each.tag == "Point":
            yield {"type": "MultiPoint", "coordinates": _positions(each)}


def _positions(element: Element) -> list[list[float]]:
    text = re.sub(" ?, ?", ",", " ".join(element.findtext("coordinates", "").split()))
    positions = [list(map(float, each.split(","))) for each in text.split()]
    if any(len(each) not in (2, 3) for each in positions):
        raise ValueError
    return positions
