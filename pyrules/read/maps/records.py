"""A layer's features as its file has them, and the one place where GDAL is asked for them."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeAlias

import numpy
import pyogrio
import shapely
from pyogrio.errors import DataLayerError, DataSourceError

from pyrules.errors import InputError
from pyrules.read.maps import limits
from pyrules.read.tree import shorten, some
from pyrules.values.tuples import NamedTuple

Window: TypeAlias = tuple[float, float, float, float]  # west, south, east and north
DEGREES = "EPSG:4326"

_BYTES_TO_A_VERTEX = 16
# Warnings that lose nothing, or of what is reported in other words.
_HARMLESS = ("Measured (M)", "Non closed ring", "winding order")
_OPTIONS = {"OGR_ARC_STEPSIZE": "0.5"}  # in degrees. The usual 4 cuts a foot off a pivot's circle.


class Records(NamedTuple):
    shapes: Any  # an array, with None for a feature that has no geometry
    columns: Mapping[str, Any]  # an array for each attribute
    numbers: Any  # by which the user can find each in the file
    noun: str = "feature"

    @classmethod
    def of(cls, rows: Sequence[Mapping[str, Any]], numbers: Sequence[int], noun: str) -> Records:
        """Their shapes are still to be filled in."""
        limits.require_few_features(len(rows))
        names = dict.fromkeys(name for row in rows for name in row)
        limits.require_few(len(names) * len(rows), limits.MOST_CELLS, "values of attributes")
        columns = {name: numpy.fromiter((row.get(name) for row in rows), object) for name in names}
        return cls(numpy.full(len(rows), None), columns, numpy.array(numbers), noun)

    def only(self, which: Any) -> Records:
        columns = {name: cells[which] for name, cells in self.columns.items()}
        return Records(self.shapes[which], columns, self.numbers[which], self.noun)

    def within(self, window: Window) -> Records:
        west, south, east, north = shapely.bounds(self.shapes).T
        return self.only(
            (west <= window[2]) & (south <= window[3]) & (east >= window[0]) & (north >= window[1])
        )

    def label(self, which: Any) -> str:
        """Such as "features 3, 7"."""
        numbers = list(dict.fromkeys(numpy.atleast_1d(self.numbers[which]).tolist()))
        return f"{self.noun}{'s' * (len(numbers) > 1)} {some(list(map(str, numbers)), 5)}"

    def values(self, column: str) -> list[Any]:
        """As Python's own types, with None for a null."""
        cells = self.columns[column]
        if cells.dtype == numpy.float32:  # or else 0.1 gains digits
            cells = cells.astype(str).astype(float)
        return [None if each != each else each for each in cells.tolist()]

    def texts(self, column: str) -> list[str]:
        return list(map(_text, self.values(column)))

    def column(self, written: str) -> str:
        """The attribute that a farm file means, in whatever case it is written."""
        alike = [each for each in self.columns if each.casefold() == written.casefold()]
        if written not in self.columns and len(alike) != 1:
            raise InputError(f"There is no attribute {shorten(written)}. {self.offer()}")
        return written if written in self.columns else alike[0]

    def offer(self) -> str:
        return f"It has {', '.join(map(shorten, list(self.columns)[:60])) or 'no attributes'}."


class Layer(NamedTuple):
    crs: str | None  # as the file states it
    size: int  # in features
    unplaced: int  # features with no geometry
    fetch: Callable[[Window | None, int], Records]  # at most so many, unless it is `whole`
    whole: Records | None = None  # of a text format, which has no index, and is usually in degrees

    @classmethod
    def of(cls, whole: Records, crs: str | None) -> Layer:
        def fetch(window: Window | None, most: int) -> Records:
            return whole.within(window) if window else whole

        unplaced = int(is_unplaced(whole.shapes).sum())
        return cls(crs, len(whole.shapes), unplaced, fetch, whole)

    def read(self, window: Window | None) -> Records:
        return self.fetch(window, limits.MOST_FEATURES + 1)

    def has_any(self, window: Window) -> bool:
        return not is_unplaced(self.fetch(window, 1).shapes).all()


def is_unplaced(shapes: Any) -> Any:
    return shapely.is_missing(shapes) | shapely.is_empty(shapes)


def read_records(source: str, notices: list[str], **options: Any) -> Records:
    """Z and M are dropped."""
    with asking_gdal(notices):
        about, numbers, packed, cells = pyogrio.raw.read(
            source,
            force_2d=True,
            return_fids=True,
            datetime_as_string=True,
            **options,
        )
    if packed is None:
        raise InputError("This is a table with no geometry.")
    limits.require_few_features(len(packed))
    limits.require_few_vertices(sum(map(len, filter(None, packed))) / _BYTES_TO_A_VERTEX)
    with numpy.errstate(invalid="ignore"):
        shapes = shapely.from_wkb(packed, on_invalid="ignore")
        broken = shapely.is_missing(shapes) & packed.astype(bool)
        records = Records(shapes, dict(zip(about["fields"], cells, strict=True)), numbers)
        if broken.any():
            shapes[broken] = shapely.from_wkb(packed[broken], on_invalid="fix")
            if (lost := broken & shapely.is_missing(shapes)).any():
                raise InputError(f"The geometry of {records.label(lost)} cannot be read.")
            notices.append(f"mended a ring that was not closed, in {records.label(broken)}.")
    return records


@contextmanager
def asking_gdal(notices: list[str]) -> Iterator[None]:
    before = {name: pyogrio.get_gdal_config_option(name) for name in _OPTIONS}
    pyogrio.set_gdal_config_options(_OPTIONS)
    try:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            yield
    except (DataSourceError, DataLayerError, ValueError) as error:
        raise InputError(f"This cannot be read: {shorten(str(error), 200)}") from None
    finally:
        pyogrio.set_gdal_config_options(before)
    said = dict.fromkeys(str(each.message) for each in caught)
    doubts = [each for each in said if not any(words in each for words in _HARMLESS)]
    notices += (f"reading it drew a warning: {shorten(each, 200)}" for each in doubts[:3])


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):  # as a whole number is, in a column with nulls
        return str(numpy.format_float_positional(value, trim="-"))
    return "" if value is None else str(value).strip()
