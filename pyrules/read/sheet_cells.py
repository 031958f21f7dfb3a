"""The cells of one worksheet as text, with each formula that was never worked out marked."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import time, timedelta
from functools import cache
from typing import IO, Any

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils import range_boundaries

# The public reader gives a formula or its result, never both, and takes no result for empty text.
from openpyxl.worksheet._reader import FORMULA_TAG, VALUE_TAG, WorkSheetParser

from pyrules.read.number_formats import says_more, shown
from pyrules.read.sheet import UNCALCULATED, UNREADABLE
from pyrules.read.sheet_markup import Markup

_PLACEHOLDERS = (None, 0, "0", time(), timedelta())
_CONDITIONAL = (
    f"{UNREADABLE}Conditional formatting may show this number with a unit or another size. "
    "Remove the rule, and type the unit."
)


class _Area:
    def __init__(self, reference: str) -> None:
        left, top, right, bottom = range_boundaries(reference)
        self.columns = range(left or 1, (right or 1 << 14) + 1)
        self.rows = range(top or 1, (bottom or 1 << 30) + 1)


class SheetCells(WorkSheetParser):
    def __init__(self, content: IO[bytes], sheet: Any, markup: Markup, is_stale: bool) -> None:
        """A stale workbook is one that its writer left for a spreadsheet to work out."""
        book = sheet.parent
        dates, durations = book._date_formats, book._timedelta_formats
        super().__init__(content, sheet._shared_strings, True, book.epoch, dates, durations)
        self._is_stale = is_stale or markup.is_stale
        self._style = cache(lambda at: ReadOnlyCell(sheet, 1, 1, None, style_id=at).number_format)
        self._arrays: dict[int, range] = {}  # by column: the rows that an array formula fills
        self._restyled = [
            _Area(reference)
            for references, at in markup.conditional_styles
            if (style := book._differential_styles[at].numFmt) and says_more(style.formatCode)
            for reference in references.split()
        ]

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """Each row that the file holds, with its number."""
        for number, cells in self.parse():
            self._arrays = {at: rows for at, rows in self._arrays.items() if number in rows}
            texts = dict.fromkeys(self._arrays, UNCALCULATED)
            texts.update((cell["column"], cell["text"]) for cell in cells)
            yield number, [texts.get(at, "") for at in range(1, max(texts, default=0) + 1)]

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        value, row, column = cell["value"], cell["row"], cell["column"]
        formula = element.find(FORMULA_TAG)
        if formula is not None and formula.get("t") in ("array", "dataTable"):
            area = _Area(formula.get("ref") or element.get("r"))
            self._arrays.update(dict.fromkeys(area.columns, area.rows))
        is_computed = formula is not None or row in self._arrays.get(column, ())
        if is_computed and self._lacks_result(value, element):
            cell["text"] = UNCALCULATED
        elif value is None:
            cell["text"] = ""
        elif cell["data_type"] == "n" and any(
            row in each.rows and column in each.columns for each in self._restyled
        ):
            cell["text"] = _CONDITIONAL
        else:
            cell["text"] = shown(value, self._style(cell["style_id"] or 0) or "General")
        return cell

    def _lacks_result(self, value: object, element: Any) -> bool:
        if self._is_stale:
            return value in _PLACEHOLDERS
        is_empty_text = element.get("t") == "str" and element.find(VALUE_TAG) is not None
        return value is None and not is_empty_text
