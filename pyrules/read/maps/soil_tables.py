"""The files of a Web Soil Survey download, zipped or unpacked, and the rows of its tables."""

from __future__ import annotations

import csv
import io
import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import IO

from pyrules.errors import InputError, Problem
from pyrules.values.tuples import NamedTuple

MOST_TABLE_BYTES = 50_000_000  # a county's largest table of those read is a few million
Row = dict[str, str]

_COLUMNS = "tabular/mstabcol.txt"
_POLYGONS = re.compile(r"(?i)((?:[^/]+/)*)spatial/soilmu_a_[^/]+\.shp")
# Unpacking often adds a folder or two.
_UNPACKED = [f"{'*/' * depth}{part}/*" for depth in range(3) for part in ("spatial", "tabular")]
# What a damaged, encrypted or oddly packed zip raises.
_UNREADABLE = (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error, csv.Error)


class Table(NamedTuple):
    file: str
    name: str  # in mstabcol.txt
    parent: str  # the column that says what a row belongs to
    columns: str  # the others that are read


class Download(NamedTuple):
    """One survey area, or one area of interest."""

    path: str  # a zip or a folder
    polygons: str  # the shapefile of map units, within it
    folder: str  # which holds `spatial` and `tabular`
    sizes: dict[str, int]  # of the files within `path`

    def size(self, file: str) -> int | None:
        return self.sizes.get(self.folder + file)

    def lines(self, file: str) -> Iterator[list[str]]:
        if (self.size(file) or 0) > MOST_TABLE_BYTES:
            raise self.error(
                f"{file} is over {MOST_TABLE_BYTES // 10**6} MB, far more than a county's. "
                "Download one survey area, or an area of interest."
            )
        try:
            # Only plain letters and digits are used, so the encoding of the prose is no matter.
            with io.TextIOWrapper(self._open(file), "latin-1", newline="") as text:
                yield from filter(None, csv.reader(text, delimiter="|", strict=True))
        except _UNREADABLE as error:
            raise self.error(f"{file} cannot be read ({error}). Download it again.") from None

    def error(self, message: str) -> InputError:
        return InputError([Problem(message, self.path)])

    def _open(self, file: str) -> IO[bytes]:
        if Path(self.path).is_dir():
            return Path(self.path, self.folder + file).open("rb")
        with zipfile.ZipFile(self.path) as archive:
            return archive.open(self.folder + file)  # which keeps the zip open until it is closed


def downloads(path: str) -> list[Download]:
    """Those in a zip or a folder."""
    root = Path(path)
    if root.is_dir():
        found = (each for pattern in _UNPACKED for each in root.glob(pattern))
        sizes = {f.relative_to(root).as_posix(): f.stat().st_size for f in found if f.is_file()}
    else:
        try:
            with zipfile.ZipFile(root) as archive:
                sizes = {each.filename: each.file_size for each in archive.infolist()}
        except _UNREADABLE:
            return []  # the reader of polygons says what is wrong with it
    matches = list(filter(None, map(_POLYGONS.fullmatch, sorted(sizes))))
    if not matches and (root.name == "spatial" or any(n.endswith(_COLUMNS) for n in sizes)):
        message = (
            "This is only part of a soil survey: it has no spatial/soilmu_a_*.shp. "
            "Give the whole download, zipped or unpacked."
        )
        raise InputError([Problem(message, path)])
    return [Download(str(root), match[0], match[1], sizes) for match in matches]


class Tables:
    """Tables have no headings: each download lists their columns in a table of its own."""

    def __init__(self, download: Download) -> None:
        self._download = download
        self.missing: list[str] = []
        self._positions: dict[str, dict[str, int]] = defaultdict(dict)
        if not download.size(_COLUMNS):
            raise download.error(
                f"This soil survey has no {_COLUMNS}, so its tables cannot be read. "
                "Give the whole download."
            )
        for line in download.lines(_COLUMNS):
            if line[2:] and line[1].isdecimal():
                self._positions[line[0]][line[2]] = int(line[1]) - 1

    def has(self, table: Table) -> bool:
        return table.file not in self.missing

    def rows(self, table: Table, parents: Collection[str]) -> dict[str, list[Row]]:
        """Those that belong to each of `parents`."""
        file, positions = f"tabular/{table.file}", self._positions[table.name]
        found: dict[str, list[Row]] = {parent: [] for parent in parents}
        if self._download.size(file) is None:
            self.missing.append(table.file)
            return found
        wanted = (table.parent, *table.columns.split())
        for name in wanted:
            if not 0 <= positions.get(name, -1) < len(positions):
                raise self._download.error(f"mstabcol.txt does not place {name} in {file}.")
        for number, line in enumerate(self._download.lines(file), 1):
            if len(line) != len(positions):
                raise self._download.error(
                    f"Row {number} of {file} has {len(line)} columns, and should have "
                    f"{len(positions)}. Download it again."
                )
            if (own := found.get(line[positions[table.parent]])) is not None:
                own.append({name: line[positions[name]].strip() for name in wanted})
        return found
