"""Work on many rows at once.

*Cells* are a `Column`, or else one value that every row shares. So a lone case, and a fact that a
table leaves out, cost one call. Python works only on a column's distinct values, and NumPy only on
the whole numbers that say which row has which. NumPy is slow to load, so a lone case never does.
"""

from __future__ import annotations

import gc
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from itertools import accumulate, count, repeat
from operator import mul
from types import NoneType
from typing import Any, TypeAlias

Cells: TypeAlias = Any
Array: TypeAlias = Any  # NumPy's, with an entry for each row
Rows: TypeAlias = Any  # the numbers of some rows, rising: an array, a list or a range
_LARGEST_KEY = 1 << 62
_FEW_COMBINATIONS = 256


class Column:
    """Each value is that of some row. Two may be equal, unless it has been `merged`."""

    __slots__ = ("codes", "values")

    def __init__(self, values: list[Any], codes: Rows) -> None:
        self.values, self.codes = values, codes  # a row's code is the place of its value


@contextmanager
def without_collection() -> Iterator[None]:
    """Columns hold no cycles, and searching a million rows for some would double the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def numbering() -> dict[Any, int]:
    """Gives each key the next number when it is first looked up."""
    return defaultdict(count().__next__)


def column_of(values: Sequence[Any]) -> Cells:
    """From a value for each row."""
    return merged(listed(list(values)))


def columns_of(rows: Sequence[Sequence[Any]], width: int) -> list[Cells]:
    return [column_of([row[place] for row in rows]) for place in range(width)]


def column_of_objects(objects: Sequence[Any]) -> Cells:
    """As `column_of`, for what cannot be hashed, or only slowly."""
    if len(objects) == 1:
        return objects[0]
    identities, codes = _factorised(_array(map(id, objects), len(objects)))
    return coded(_picked(objects, _one_row_of_each(codes, len(identities))), codes)


def column_of_numbers(numbers: Array) -> Cells:
    if numbers.dtype == object:
        return column_of(numbers.tolist())
    values, codes = _factorised(numbers)
    return coded(values.tolist(), codes)


def listed(values: list[Any]) -> Cells:
    """As `column_of`, for a few rows. Work on this column alone needs no NumPy."""
    return coded(values, range(len(values)))


def coded(values: list[Any], codes: Rows) -> Cells:
    return values[0] if len(values) == 1 else Column(values, codes)


def as_met(values: list[Any], codes: Array) -> Cells:
    """With only the values that some row has, in the order in which the rows meet them."""
    import numpy

    codes, rows = as_array(codes), numpy.arange(len(codes))
    places = numpy.empty(len(values), int)
    places[codes[::-1]] = rows[::-1]
    met = codes[places[codes] == rows]
    places[met] = rows[: len(met)]
    return coded(_picked(values, met), places[codes].astype(numpy.int32))


def distinct(cells: Cells) -> list[Any]:
    """The values that the rows have, in no order."""
    return cells.values if type(cells) is Column else [cells]


def at(cells: Cells, row: int) -> Any:
    return cells.values[cells.codes[row]] if type(cells) is Column else cells


def spread(cells: Cells, size: int) -> list[Any]:
    """A value for each row."""
    if type(cells) is not Column:
        return [cells] * size
    return _picked(cells.values, cells.codes)


def array_of(cells: Cells, size: int, sort: type = int) -> Array:
    """As `spread`."""
    table = _array(distinct(cells), len(distinct(cells)), sort)
    return table[as_array(cells.codes)] if type(cells) is Column else table.repeat(size)


def as_array(rows: Rows) -> Array:
    import numpy

    if type(rows) is range:
        return numpy.arange(rows.start, rows.stop, rows.step)
    return numpy.asarray(rows, int)


def take(cells: Cells, rows: Rows) -> Cells:
    if type(cells) is not Column or len(rows) == len(cells.codes):
        return cells
    if len(rows) == 1:
        return at(cells, rows[0])
    return _compacted(cells.values, as_array(cells.codes)[as_array(rows)])


def put(cells: Cells, size: int, *pieces: tuple[Rows, Cells]) -> Cells:
    """Cells for `size` rows. Each piece is some of them, with their new cells."""
    pieces = tuple(piece for piece in pieces if len(piece[0]))
    if len(pieces) == 1 and len(pieces[0][0]) == size:
        return pieces[0][1]
    if not pieces:
        return cells
    values, codes = list(distinct(cells)), _codes(cells, size).copy()
    for rows, new in pieces:
        codes[as_array(rows)] = _codes(new, len(rows)) + len(values)
        values += distinct(new)
    return _compacted(values, codes)


def where(cells: Cells, size: int) -> Rows:
    """The rows whose cell is true."""
    if type(cells) is not Column:
        return range(size if cells else 0)
    if not any(cells.values):
        return range(0)
    is_true = _array(map(bool, cells.values), len(cells.values), bool)
    return is_true[as_array(cells.codes)].nonzero()[0]


def filled(cells: Cells, default: Cells) -> Cells:
    """With the default in place of each None."""
    if default is None or NoneType not in map(type, distinct(cells)):
        return cells
    if cells is None:
        return default
    return unmerged(lambda own, other: other if own is None else own, cells, default)


def each(function: Callable[..., Any], *arguments: Cells) -> Cells:
    """The function's value on every row, `merged`. One call serves the rows that are alike."""
    if Column not in map(type, arguments):
        return function(*arguments)
    found = unmerged(function, *arguments)
    return found if type(found) is not Column or type(found.codes) is range else merged(found)


def unmerged(function: Callable[..., Any], *arguments: Cells) -> Cells:
    """As `each`, where results are seldom the same twice, or cannot be hashed."""
    if Column not in map(type, arguments):
        return function(*arguments)
    rows, codes = _alike([one for one in arguments if type(one) is Column])
    lists = (
        repeat(one)
        if type(one) is not Column
        else one.values
        if one.codes is codes
        else _picked(one.values, as_array(one.codes)[rows])
        for one in arguments
    )
    return coded(list(map(function, *lists)), codes)


def all_at_once(function: Callable[[list[Any]], list[Any]], cells: Cells) -> Cells:
    """As `unmerged`, for a function that takes all the values as a list."""
    return coded(function(distinct(cells)), cells.codes if type(cells) is Column else ())


def combined(operation: Callable[[Any, Any], Any], columns: Iterable[Cells], neutral: Any) -> Cells:
    """All joined by an operation whose order is of no matter."""
    left = [cells for cells in columns if cells != neutral] or [neutral]
    while left[1:]:  # the least varied first, since their combinations are the fewest
        left.sort(key=lambda cells: len(distinct(cells)))
        sizes = accumulate((len(distinct(cells)) for cells in left), mul)
        many = sum(size <= _FEW_COMBINATIONS for size in sizes)
        if many > 2:
            left[:many] = [each(lambda *own: reduce(operation, own), *left[:many])]
        else:
            left[:2] = [each(operation, *left[:2])]
    return left[0]


def merged(cells: Cells) -> Cells:
    """With equal values made one."""
    if type(cells) is not Column:
        return cells
    numbers = numbering()
    places = _array(map(numbers.__getitem__, cells.values), len(cells.values))
    if len(numbers) == 1:
        return cells.values[0]
    if len(numbers) == len(places) and type(cells.codes) is not range:
        return cells
    return coded(list(numbers), places[as_array(cells.codes)])


def rows_by(cells: Cells, rows: Rows) -> dict[Any, Rows]:
    """Some rows, each with a cell, gathered by its value in the order in which those are met."""
    if type(cells) is not Column:
        return {cells: rows}
    cells, rows = merged(cells), as_array(rows)
    return {at(cells, own[0]): rows[own] for own in rows_alike([cells], len(rows))}


def first_rows(cells: Cells) -> list[int]:
    """Where each value is first met, in order."""
    import numpy

    if type(cells) is not Column:
        return [0]
    return sorted(numpy.unique(cells.codes, return_index=True)[1].tolist())


def rows_alike(columns: Sequence[Cells], size: int) -> list[Rows]:
    """The rows, gathered by their codes in all these columns, in the order that those are met."""
    import numpy

    varying = [cells for cells in columns if type(cells) is Column]
    if not (varying and size):
        return [numpy.arange(size)] if size else []
    codes = as_array(_alike(varying)[1])
    order = codes.astype(numpy.min_scalar_type(codes.max())).argsort(kind="stable")
    ends = numpy.bincount(codes).cumsum().tolist()
    return sorted(map(order.__getitem__, map(slice, [0, *ends], ends)), key=lambda own: own[0])


def _alike(columns: Sequence[Column]) -> tuple[Array, Rows]:
    """One row for each combination of codes that occurs, and the combination of every row."""
    first, *others = {id(column.codes): column for column in columns}.values()
    if not others:
        return None, first.codes
    keys, bound = as_array(first.codes), len(first.values)
    for column in others:
        if bound * len(column.values) > _LARGEST_KEY:
            met, keys = _factorised(keys, bound)
            bound = len(met)
        keys = keys * len(column.values) + as_array(column.codes)
        bound *= len(column.values)
    met, codes = _factorised(keys, bound)
    return _one_row_of_each(codes, len(met)), codes


def _factorised(keys: Array, bound: int = _LARGEST_KEY) -> tuple[Array, Array]:
    """The distinct keys, which are less than `bound`, and the place of each row's among them."""
    import numpy

    if bound * (len(keys) + 1) > _LARGEST_KEY:
        return tuple(numpy.unique(keys, return_inverse=True))
    if bound > 8 * len(keys) + 4096:
        return _sorted_out(keys)
    # They are few enough to tick off, which is far quicker than sorting.
    is_met, places = numpy.zeros(bound, bool), numpy.empty(bound, int)
    is_met[keys] = True
    (met,) = is_met.nonzero()
    places[met] = numpy.arange(len(met))
    return met, places[keys]


def _sorted_out(keys: Array) -> tuple[Array, Array]:
    """Each key carries its row through the sort, which is far quicker than sorting the rows."""
    import numpy

    shift, places = len(keys).bit_length(), numpy.empty(len(keys), int)
    ordered = numpy.sort(keys << shift | numpy.arange(len(keys)))
    keys = ordered >> shift
    starts = numpy.ones(len(keys), bool)
    starts[1:] = keys[1:] != keys[:-1]
    places[ordered & (1 << shift) - 1] = starts.cumsum() - 1
    return keys[starts], places


def _one_row_of_each(codes: Array, size: int) -> Array:
    import numpy

    rows = numpy.empty(size, int)
    rows[codes] = numpy.arange(len(codes))
    return rows


def _compacted(values: list[Any], codes: Array) -> Cells:
    """Without the values that no row has."""
    met, own = _factorised(codes, len(values))
    return coded(_picked(values, met), own)


def _picked(values: Sequence[Any], places: Rows) -> list[Any]:
    if type(places) is range or len(places) < len(values):
        return list(map(values.__getitem__, places if type(places) is range else places.tolist()))
    picked: list[Any] = _array(values, len(values), object)[places].tolist()
    return picked


def _array(values: Iterable[Any], size: int, sort: type = int) -> Array:
    import numpy

    return numpy.fromiter(values, sort, size)


def _codes(cells: Cells, size: int) -> Array:
    return as_array(cells.codes) if type(cells) is Column else array_of(0, size)
