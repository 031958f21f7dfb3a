"""Finds a layer in a bundle of files, and opens it as the format that its name gives.

GDAL picks a driver by a file's content, and some drivers follow references to other files or to
addresses. So nothing reaches it that has not been seen to be of its format.
"""

from __future__ import annotations

import re
import sqlite3
import struct
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path, PurePosixPath
from typing import TypeAlias

import numpy
import pyogrio

from pyrules.errors import InputError, did_you_mean
from pyrules.read.maps.bundles import Bundle, Member, Shelf, is_part
from pyrules.read.maps.from_geojson import geojson_layer
from pyrules.read.maps.from_kml import kml_layer
from pyrules.read.maps.from_points import points_layer
from pyrules.read.maps.records import Layer, Records, Window, asking_gdal, read_records
from pyrules.read.tree import shorten, some

Offer: TypeAlias = tuple[str, Callable[[], Layer]]  # a layer's name, and what opens it

_FORMATS = (
    "a shapefile, GeoPackage, file geodatabase, GeoJSON, KML or KMZ, a zip of one of them, "
    "or a CSV of points"
)
_SUFFIXES = (".shp", ".gpkg", ".geojson", ".kml", ".kmz")
_LOOSE_SUFFIXES = (".json", ".csv", ".tsv", ".txt")  # beside a map, these are notes on it
_CATALOGUE = "a00000001.gdbtable"
_GEODATABASE_PART = re.compile(r"(?i)a[0-9a-f]{8}\.(gdb\w+|spx|[\w.]+\.atx)|gdb|timestamps")
_OF_OTHER_DRIVERS = (".shp", ".dbf", ".tab", ".mif", ".csv", ".adf")  # that open a folder
_SHAPEFILE_MARK, _SHAPEFILE_HEADER = b"\0\0\x27\x0a", 100


class Opener:
    def __init__(self, shelf: Shelf, bundle: Bundle, notices: list[str]) -> None:
        self._shelf, self._notices = shelf, notices
        # macOS adds a hidden twin of each file to a zip.
        self._bundle = {n: each for n, each in bundle.items() if not n.name.startswith("._")}

    def offers(self) -> list[Offer]:
        """Every layer, under the name that `layer` knows it by."""
        offers = [(name, *each) for name in self._files() for each in self._offers(name)]
        if not offers:
            raise InputError("This holds no layer with geometry.")
        short = [own for _, own, _ in offers]
        # Layers of one name are told apart by their folders.
        return [(own if short.count(own) == 1 else f"{n.parent}/{own}", f) for n, own, f in offers]

    def _files(self) -> list[PurePosixPath]:
        names = [n for n in self._bundle if n.suffix.lower() in _SUFFIXES or n.name == _CATALOGUE]
        names = names or [n for n in self._bundle if n.suffix.lower() in _LOOSE_SUFFIXES]
        if not names:
            raise InputError(f"This is not a map file that is read. Give {_FORMATS}.")
        return names

    def layer(self, wanted: str) -> Layer:
        names = self._files()
        if len(names) == 1 and names[0].suffix.lower() in (".kml", ".kmz"):
            return self._kml(names[0], wanted)
        offers = self.offers()
        known = [name for name, _ in offers]
        meant = [at for at, own in enumerate(known) if wanted.casefold() in ("", own.casefold())]
        if len(meant) == 1:
            return offers[meant[0]][1]()
        listed = some(list(map(shorten, known)), 40)
        if meant:
            raise InputError(f"This holds several layers. Name one with `layer`: {listed}.")
        hint = did_you_mean(shorten(wanted), known) or f" It has {listed}."
        raise InputError(f"There is no layer {shorten(wanted)}.{hint}")

    def member(self, written: str) -> Layer:
        """The shapefile whose path ends so."""
        parts = PurePosixPath(written.replace("\\", "/")).parts
        for name in sorted(self._bundle, key=lambda each: len(each.parts)):
            if name.parts[-len(parts) :] == parts:
                return self._shapefile(name)
        raise InputError(f"This holds no {shorten(written)}.")

    def _offers(self, name: PurePosixPath) -> Iterator[Offer]:
        member = self._bundle[name]
        match name.suffix.lower():
            case ".shp":
                yield name.stem, partial(self._shapefile, name)
            case ".gpkg":
                yield from self._listed(self._geopackage(member), "GPKG")
            case ".gdbtable":
                yield from self._listed(self._geodatabase(name), "OpenFileGDB")
            case ".geojson" | ".json":
                yield name.stem, partial(geojson_layer, member, self._notices)
            case ".kml" | ".kmz":
                yield name.stem, partial(self._kml, name, "")
            case _:
                yield name.stem, partial(points_layer, member, name.name, self._notices)

    def _kml(self, name: PurePosixPath, folder: str) -> Layer:
        members = [self._bundle[name]]
        if name.suffix.lower() == ".kmz":
            inside = self._shelf.unzipped(self._shelf.on_disk({"layer.kmz": members[0]}))
            members = [
                each
                for own, each in inside.items()
                if own.suffix.lower() == ".kml" and not own.name.startswith("._")
            ]
        return kml_layer(members, folder, self._notices)

    def _shapefile(self, name: PurePosixPath) -> Layer:
        beside = (each for each in self._bundle if is_part(str(each), str(name)))
        parts = {each.suffix.lower(): self._bundle[each] for each in (name, *beside)}
        if missing := [each for each in (".shx", ".dbf") if each not in parts]:
            files = " and ".join(shorten(name.stem) + each for each in missing)
            raise InputError(f"A shapefile is several files, and this one lacks {files}.")
        for suffix in (".shp", ".shx"):
            header = parts[suffix].start(_SHAPEFILE_HEADER)
            if not header.startswith(_SHAPEFILE_MARK):
                raise InputError(f"The {suffix} file is not what its name says.")
            if max(_SHAPEFILE_HEADER, 2 * int.from_bytes(header[24:28])) > parts[suffix].size:
                raise InputError(f"The {suffix} file is cut short. Copy it again.")
        path = self._shelf.on_disk({f"layer{suffix}": each for suffix, each in parts.items()})
        index = parts[".shx"].start(parts[".shx"].size)[_SHAPEFILE_HEADER:]
        lengths = numpy.frombuffer(index, ">i4", len(index) // 8 * 2)[1::2]
        rows, heading, width = struct.unpack("<4xIHH", parts[".dbf"].start(12).ljust(12))
        if heading + rows * width > parts[".dbf"].size:
            raise InputError("The .dbf file is cut short. Copy it again.")
        if rows != len(lengths):
            raise InputError("The .dbf file does not have one row for each shape.")
        # A null shape's record holds its type alone, in two words.
        return self._indexed(path, "ESRI Shapefile", None, int((lengths <= 2).sum()))

    def _geopackage(self, member: Member) -> Path:
        header = member.start(72)
        if not header.startswith(b"SQLite format 3\0") or header[68:70] != b"GP":
            raise InputError("This is not a GeoPackage, though it is named as one.")
        path = self._shelf.on_disk({"layer.gpkg": member})
        try:
            with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as database:
                query = "SELECT sql FROM sqlite_master WHERE type = 'table' AND NOT rootpage"
                virtual = [str(sql) for (sql,) in database.execute(query)]
        except (sqlite3.Error, UnicodeError) as error:
            raise InputError(f"This GeoPackage is damaged: {shorten(str(error))}.") from None
        index = r"""(?is)CREATE VIRTUAL TABLE (\w+|"[^"]*"|'[^']*') USING (rtree|fts\d) ?\(.*"""
        if not all(re.fullmatch(index, each) for each in virtual):
            raise InputError("This has a virtual table, which may point at other files.")
        return path

    def _geodatabase(self, catalogue: PurePosixPath) -> Path:
        inside = {n: each for n, each in self._bundle.items() if n.parent == catalogue.parent}
        if others := [n.name for n in inside if n.suffix.lower() in _OF_OTHER_DRIVERS]:
            raise InputError(f"{shorten(others[0])} is no part of a geodatabase. Move it out.")
        parts = {n.name: each for n, each in inside.items() if _GEODATABASE_PART.fullmatch(n.name)}
        folder = self._shelf.on_disk(parts, ".gdb").parent
        if folder.suffix.lower() != ".gdb":
            raise InputError("The name of a geodatabase's folder must end in .gdb.")
        return folder

    def _listed(self, path: Path, driver: str) -> Iterator[Offer]:
        with asking_gdal([]):
            layers = pyogrio.list_layers(str(path))
        for name, geometry in layers:
            if geometry:
                yield name, partial(self._indexed, path, driver, name)

    def _indexed(
        self, path: Path, driver: str, name: str | None, unplaced: int | None = None
    ) -> Layer:
        with asking_gdal(self._notices):
            about = pyogrio.read_info(str(path), layer=name, force_feature_count=True)
        if about["driver"] != driver:
            raise InputError(f"This is not what its name says, but {about['driver']}.")
        read = partial(read_records, str(path), self._notices, layer=name)
        if unplaced is None:
            column = '"{}"'.format(about["geometry_name"].replace('"', '""'))
            test = f"{column} IS NULL" + f" OR ST_IsEmpty({column})" * (driver == "GPKG")
            unplaced = len(read(where=test, columns=[]).shapes)

        def fetch(window: Window | None, most: int) -> Records:
            return read(bbox=window, max_features=most)

        return Layer(about["crs"], about["features"], unplaced, fetch)
