"""Writes map files from shapes drawn in feet east and north of a place in eastern Wisconsin."""

import csv
import zipfile
from pathlib import Path

import numpy
import pyogrio
import pyproj
import shapely
import yaml

LONGITUDE, LATITUDE = -87.6, 44.5
FOOT, ACRE = 0.3048, 43_560
GEOD = pyproj.Geod(ellps="WGS84")
FORTY = shapely.box(0, 0, 1320, 1320)

_FEET = pyproj.Proj(proj="aeqd", lon_0=LONGITUDE, lat_0=LATITUDE, ellps="WGS84", units="ft")
_DRIVERS = {
    ".geojson": "GeoJSON",
    ".gpkg": "GPKG",
    ".shp": "ESRI Shapefile",
    ".gdb": "OpenFileGDB",
    ".kml": "KML",
}


def in_degrees(shapes):
    """Long edges are split, so that they stay straight on the ground."""
    dense = shapely.segmentize(shapes, 330) if numpy.all(shapely.is_valid(shapes)) else shapes
    return shapely.transform(dense, lambda x, y: _FEET(x, y, inverse=True), interleaved=False)


def in_feet(shapes):
    """Shapes in longitude and latitude, back where they were drawn."""
    return shapely.transform(shapes, _FEET, interleaved=False)


def feet_between(one, other):
    """The geodesic distance between two drawn points."""
    one, other = in_degrees([one, other])
    return GEOD.inv(one.x, one.y, other.x, other.y)[2] / FOOT


def write_layer(path, shapes, *, crs="EPSG:4326", layer=None, **attributes):
    """In the format of its suffix. Each attribute is a list, with a value for each shape.

    A second `layer` is added to a GeoPackage or geodatabase that is already there.
    """
    path = Path(path)
    degrees = numpy.array([each and in_degrees(each) for each in shapes], object)
    if path.suffix == ".csv":
        with path.open("w", newline="") as stream:
            rows = zip(
                shapely.get_y(degrees), shapely.get_x(degrees), *attributes.values(), strict=True
            )
            csv.writer(stream).writerows([["latitude", "longitude", *attributes], *rows])
        return path
    if path.suffix in (".zip", ".kmz"):
        inner = path.with_name(f"{path.name}.parts")
        inner.mkdir()
        name = f"{layer or path.stem}.shp" if path.suffix == ".zip" else "doc.kml"
        write_layer(inner / name, shapes, crs=crs, **attributes)
        return write_zip(path, inner)
    move = pyproj.Transformer.from_crs("EPSG:4326", crs, always_xy=True).transform
    moved = shapely.transform(degrees, move, interleaved=False)
    types = sorted({each.geom_type for each in shapes if each}, key=len)
    is_mixed = len({each.removeprefix("Multi") for each in types}) != 1
    pyogrio.raw.write(
        str(path),
        shapely.to_wkb(moved),
        [_column(each) for each in attributes.values()],
        list(attributes),
        layer=layer,
        driver=_DRIVERS[path.suffix],
        geometry_type="Unknown" if is_mixed else types[-1],
        crs=crs,
        append=path.suffix == ".gdb" and path.exists(),
    )
    return path


def _column(values):
    column = numpy.array(values)
    return column.astype(object) if column.dtype.kind == "U" else column


def write_zip(path, folder):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for each in sorted(Path(folder).rglob("*")):
            archive.write(each, each.relative_to(folder))
    return path


def write_farm(folder, fields=None, layers=(), **keys):
    """A farm file. `fields` gives shapes by name; without it or `boundaries`, there is one forty.

    A layer is written as in the farm file, or has `shapes` (and maybe `attributes`) for its `file`.
    """
    if "boundaries" not in keys:
        fields = fields or {"North": FORTY}
        write_layer(folder / "fields.geojson", list(fields.values()), name=list(fields))
        keys["boundaries"] = {"file": "fields.geojson"}
    entries = [dict(each) for each in layers]
    for number, entry in enumerate(entries, 1):
        if "shapes" in entry:
            file = entry.setdefault("file", f"layer{number}.geojson")
            write_layer(folder / file, entry.pop("shapes"), **entry.pop("attributes", {}))
    path = folder / "farm.yaml"
    path.write_text(
        yaml.safe_dump({"farm": "Ridge View", **keys, "layers": entries}, sort_keys=False)
    )
    return path
