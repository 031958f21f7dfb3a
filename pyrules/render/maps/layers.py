"""Polygons with attributes, as a file for a mapping program, a tractor's display or a phone."""

from __future__ import annotations

import io
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias
from xml.etree.ElementTree import Element, SubElement, indent, tostring
from zipfile import ZIP_DEFLATED, ZipFile

from pyrules.render.page import printable
from pyrules.results.maps import GeoJSON
from pyrules.values.tuples import NamedTuple

Attributes: TypeAlias = Mapping[str, str | float | None]

_LONGEST_COLUMN, _MOST_BYTES = 10, 254  # of a shapefile's names and texts
_CUT = "..."
_OPACITY = "80"  # so that the photograph beneath shows through


class Placemark(NamedTuple):
    """How KML shows one row."""

    name: str
    folder: str
    style: str  # a key of `Layer.colours`


class Layer(NamedTuple):
    name: str  # of the table, and of the files within a zip
    rows: Sequence[tuple[GeoJSON, Attributes]]  # polygons, all with the same attributes
    placemark: Callable[[Attributes], Placemark]
    colours: Mapping[str, str]  # by style, as #rrggbb
    description: str = ""  # for the formats that can hold one


def geojson(layer: Layer) -> bytes:
    features = [
        {"type": "Feature", "properties": dict(attributes), "geometry": dict(geometry)}
        for geometry, attributes in layer.rows
    ]
    head = {"type": "FeatureCollection", "name": layer.name, "description": layer.description}
    return (json.dumps({**head, "features": features}) + "\n").encode()


def geopackage(layer: Layer) -> bytes:
    with TemporaryDirectory() as folder:
        path = Path(folder, "layer.gpkg")
        _write(
            path,
            layer,
            _columns(layer),
            dataset_options={"VERSION": "1.2"},  # older programs warn of a later one
            layer_metadata={"DESCRIPTION": printable(layer.description)},
        )
        return path.read_bytes()


def zipped_shapefile(layer: Layer) -> bytes:
    columns: dict[str, list[Any]] = {}
    for name, cells in _columns(layer).items():
        columns[_short_name(name, columns)] = [
            _fitted(cell) if isinstance(cell, str) else cell for cell in cells
        ]
    content = io.BytesIO()
    with TemporaryDirectory() as folder, ZipFile(content, "w", ZIP_DEFLATED) as archive:
        _write(Path(folder, "layer.shp"), layer, columns, encoding="UTF-8")
        for part in sorted(Path(folder).iterdir()):
            archive.write(part, layer.name + part.suffix)
    return content.getvalue()


def kml(layer: Layer) -> bytes:
    root = Element("kml", xmlns="http://www.opengis.net/kml/2.2")
    document = SubElement(root, "Document")
    _add(document, "name", layer.name)
    _add(document, "description", _inert(layer.description))
    for name, colour in layer.colours.items():
        style = SubElement(document, "Style", id=name)
        _add(style, "LineStyle/color", "ff000000")
        _add(style, "PolyStyle/color", _OPACITY + colour[5:7] + colour[3:5] + colour[1:3])
    folders: dict[str, Element] = {}
    for geometry, attributes in layer.rows:
        shown = layer.placemark(attributes)
        if shown.folder not in folders:
            folders[shown.folder] = SubElement(document, "Folder")
            _add(folders[shown.folder], "name", _inert(shown.folder))
        placemark = SubElement(folders[shown.folder], "Placemark")
        _add(placemark, "name", _inert(shown.name))
        _add(placemark, "styleUrl", f"#{shown.style}")
        data = SubElement(placemark, "ExtendedData")
        for name, cell in attributes.items():
            if cell is not None:
                _add(SubElement(data, "Data", name=name), "value", _inert(str(cell)))
        _add_polygons(SubElement(placemark, "MultiGeometry"), geometry)
    indent(root)
    content: bytes = tostring(root, encoding="UTF-8", xml_declaration=True)
    return content + b"\n"


# By the suffix of the file.
WRITERS: dict[str, Callable[[Layer], bytes]] = {
    "geojson": geojson,
    "gpkg": geopackage,
    "zip": zipped_shapefile,
    "kml": kml,
}


def _columns(layer: Layer) -> dict[str, list[Any]]:
    columns: dict[str, list[Any]] = {}
    for _, attributes in layer.rows:
        for name, cell in attributes.items():
            columns.setdefault(name, []).append(printable(cell) if isinstance(cell, str) else cell)
    return columns


def _write(path: Path, layer: Layer, columns: Mapping[str, list[Any]], **options: Any) -> None:
    import numpy
    import shapely
    from pyogrio.raw import write
    from shapely.geometry import shape

    arrays = [
        numpy.array(cells, object if any(isinstance(cell, str) for cell in cells) else float)
        for cells in columns.values()
    ]
    shapes = numpy.array([shape(dict(geometry)) for geometry, _ in layer.rows], object)
    write(
        str(path),
        shapely.to_wkb(shapes),
        arrays,
        list(columns),
        layer=layer.name,
        geometry_type="MultiPolygon",
        promote_to_multi=True,
        crs="EPSG:4326",
        **options,
    )


def _short_name(name: str, taken: Iterable[str]) -> str:
    used = {each.lower() for each in taken}
    endings = (str(number) if number > 1 else "" for number in count(1))
    names = (name[: _LONGEST_COLUMN - len(ending)] + ending for ending in endings)
    return next(each for each in names if each.lower() not in used)


def _fitted(text: str) -> str:
    """Cut between words, since part of a figure or of a citation would read as another."""
    if len(text.encode()) <= _MOST_BYTES:
        return text
    kept = text.encode()[: _MOST_BYTES - len(_CUT) - 1].decode(errors="ignore")
    return f"{kept.rpartition(' ')[0] or kept} {_CUT}"


def _inert(text: str) -> str:
    """Viewers put KML's text in a balloon as HTML, so escaping it for XML is not enough."""
    return printable(text).replace("<", "\N{FULLWIDTH LESS-THAN SIGN}")


def _add(parent: Element, path: str, text: str) -> None:
    for tag in path.split("/"):
        parent = SubElement(parent, tag)
    parent.text = text


def _add_polygons(parent: Element, geometry: GeoJSON) -> None:
    parts = geometry["coordinates"]
    for rings in [parts] if geometry["type"] == "Polygon" else parts:
        polygon = SubElement(parent, "Polygon")
        for index, ring in enumerate(rings):
            side = "innerBoundaryIs" if index else "outerBoundaryIs"
            points = " ".join(f"{x:.9f},{y:.9f}" for x, y in ring)
            _add(polygon, f"{side}/LinearRing/coordinates", points)
