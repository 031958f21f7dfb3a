"""Work on many rows at once.

*Cells* are a list with an entry for each row, or else one value that every row shares. So a lone
case, and a fact that a table leaves out, cost one call. No value is ever a list.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import count, repeat
from typing import Any, TypeAlias

Cells: TypeAlias = Any


def at(cells: Cells, row: int) -> Any:
    return cells[row] if type(cells) is list else cells


def take(cells: Cells, rows: Iterable[int]) -> Cells:
    return list(map(cells.__getitem__, rows)) if type(cells) is list else cells


def spread(cells: Cells, size: int) -> list[Any]:
    return cells if type(cells) is list else [cells] * size


def each(function: Callable[..., Any], *arguments: Cells) -> Cells:
    """The function's value on every row."""
    if list not in map(type, arguments):
        return function(*arguments)
    return list(map(function, *(one if type(one) is list else repeat(one) for one in arguments)))


def each_distinct(function: Callable[..., Any], *arguments: Cells) -> Cells:
    """As `each`, with one call for all the rows that are alike."""
    varying = [cells for cells in arguments if type(cells) is list]
    if not varying:
        return function(*arguments)
    keys = varying[0] if len(varying) == 1 else list(zip(*varying, strict=True))
    rows = dict(zip(keys, count()))
    found = each(function, *(take(cells, rows.values()) for cells in arguments))
    if len(found) == 1:
        return found[0]
    return take_by(dict(zip(rows, found, strict=True)), keys)


def take_by(table: dict[Any, Any], keys: Iterable[Hashable]) -> list[Any]:
    return list(map(table.__getitem__, keys))


def rows_by(cells: Cells, rows: Sequence[int]) -> dict[Any, list[int]]:
    """These rows, gathered by their value."""
    gathered: dict[Any, list[int]] = {}
    for row, value in zip(rows, spread(take(cells, rows), len(rows)), strict=True):
        gathered.setdefault(value, []).append(row)
    return gathered
