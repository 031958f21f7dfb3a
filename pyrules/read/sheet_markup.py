"""What a sheet's XML says after its rows, found in one quick scan before they are read."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import IO

from pyrules.values.tuples import NamedTuple

_BLOCK = 1 << 20
_LONGEST_TAG = 10_000
# What a program writes when it leaves the formulas for a spreadsheet to work out.
STALE = re.compile(rb"""fullCalcOnLoad=["'](?:1|true)|calcCompleted=["'](?:0|false)""")
_CONDITIONAL = re.compile(
    rb"""conditionalFormatting\s[^<>]*sqref=["']([^"'<>]+)|cfRule\s[^<>]*dxfId=["'](\d+)"""
)
_ROW = re.compile(rb"""<(?:\w+:)?row\s(?:[^<>]*\s)?r=["'](\d+)""")
_MERGE = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]{1,3})(\d+):[A-Z]{1,3}(\d+)""")


class Markup(NamedTuple):
    is_stale: bool
    conditional_styles: list[tuple[str, int]]  # the cells, and the number of the style
    merges: dict[int, list[tuple[str, int]]]  # by first row: the first column and the last row


def scan(content: IO[bytes]) -> Markup:
    """Raises ValueError if rows are out of order, since they could not be numbered."""
    is_stale, last_row, cells = False, 0, b""
    styles: list[tuple[str, int]] = []
    merges: dict[int, list[tuple[str, int]]] = {}
    for block in _whole_tags(content):
        is_stale = is_stale or (b"sheetCalcPr" in block and bool(STALE.search(block)))
        for references, style in _CONDITIONAL.findall(block):
            cells = references or cells
            if style:
                styles.append((cells.decode(), int(style)))
        for row in map(int, _ROW.findall(block)):
            if row <= last_row:
                raise ValueError(f"Row {row} follows row {last_row}.")
            last_row = row
        for column, top, bottom in _MERGE.findall(block):
            merges.setdefault(int(top), []).append((column.decode(), int(bottom)))
    return Markup(is_stale, styles, merges)


def _whole_tags(content: IO[bytes]) -> Iterator[bytes]:
    """Blocks that are cut between tags."""
    rest = b""
    while block := content.read(_BLOCK):
        done, bracket, unfinished = (rest + block).rpartition(b"<")
        rest = (bracket + unfinished)[:_LONGEST_TAG]
        yield done
    yield rest
