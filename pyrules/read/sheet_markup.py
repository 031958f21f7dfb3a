"""What openpyxl's streaming reader passes over in a sheet's XML, found in one quick scan."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import IO, NamedTuple

_BLOCK = 1 << 20
_LONGEST_TAG = 10_000
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_ROW = re.compile(rb"""<(?:\w+:)?row\s(?:[^<>]*\s)?r=["'](\d+)""")
_MERGE = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]{1,3})(\d+):[A-Z]{1,3}(\d+)""")


class Markup(NamedTuple):
    has_formulas: bool
    merges: dict[int, list[tuple[str, int]]]  # by first row: the first column and the last row


def scan(content: IO[bytes]) -> Markup:
    """Raises ValueError if rows are out of order, since openpyxl would drop them unsaid."""
    has_formulas, last_row = False, 0
    merges: dict[int, list[tuple[str, int]]] = {}
    for block in _whole_tags(content):
        has_formulas = has_formulas or bool(_FORMULA.search(block))
        for row in map(int, _ROW.findall(block)):
            if row <= last_row:
                raise ValueError(f"Row {row} follows row {last_row}.")
            last_row = row
        for column, top, bottom in _MERGE.findall(block):
            merges.setdefault(int(top), []).append((column.decode(), int(bottom)))
    return Markup(has_formulas, merges)


def _whole_tags(content: IO[bytes]) -> Iterator[bytes]:
    """Blocks that are cut between tags."""
    rest = b""
    while block := content.read(_BLOCK):
        done, bracket, unfinished = (rest + block).rpartition(b"<")
        rest = (bracket + unfinished)[:_LONGEST_TAG]
        yield done
    yield rest
