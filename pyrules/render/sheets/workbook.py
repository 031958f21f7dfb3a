"""A table as a coloured workbook that can be filtered."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from datetime import date
from io import BytesIO
from itertools import chain
from typing import IO, Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font, PatternFill
from openpyxl.utils import get_column_letter

from pyrules.columns import spread
from pyrules.errors import Problem
from pyrules.render.page import printable
from pyrules.render.phrases import capitalised, spoken
from pyrules.render.sheets.rows import LEADING, TRAILING, Table
from pyrules.render.text.report import DUTIES
from pyrules.results.farm import SmallPrint
from pyrules.values.spell import spell_days

BOLD = Font(bold=True)
HEADING_FILL = PatternFill("solid", fgColor="FFD9D9D9")
VERDICT_FILLS = {
    "violation": PatternFill("solid", fgColor="FFFFC7CE"),
    "undetermined": PatternFill("solid", fgColor="FFFFEB9C"),
    "not_applicable": PatternFill("solid", fgColor="FFDDEBF7"),
    "compliant": PatternFill("solid", fgColor="FFC6EFCE"),
}
WIDTHS = {"date": 12, "area": 14, "verdict": 16, "row": 8, "repair": 70, "reason": 90, "text": 120}
# The others read well enough with their underscores taken out.
HEADINGS = {
    "violations": "Breaks",
    "one_of": "Breaks one or more of",
    "possible_violations": "May break",
    "readings": "Under other readings",
    "questions": "Facts to find out",
    "applied": "Application logged",
    "ground": "Ground can be spread",
    "levers": "What changes",
    "max_rate": "Highest rate",
}
USUAL_WIDTH = 28
SCOPE = "A verdict speaks only of the provisions checked. This is not legal advice."


def write_workbook(
    file: IO[bytes], table: Table, small_print: SmallPrint, problems: Sequence[Problem]
) -> None:
    book = Workbook(write_only=True)
    _write_results(book, table)
    sheet = _sheet(book, "Not checked", ("what", "citation", "text"))
    _append(sheet, ("Scope", None, SCOPE))
    for label, notes in (
        ("Not checked", small_print.not_checked),
        ("Warning, on some rows", small_print.warnings),
        ("Caution, on some rows", small_print.cautions),
        (DUTIES, small_print.duties),
    ):
        for note in notes:
            _append(sheet, (label, note.citation, note.text))
    if problems:
        sheet = _sheet(book, "Not answered", ("text",))
        for problem in problems:
            _append(sheet, (str(problem),))
    if table.notices:
        sheet = _sheet(book, "How the files were read", ("text",))
        for notice in table.notices:
            _append(sheet, (notice,))
    book.save(file)


def plain_workbook(title: str, rows: Sequence[Sequence[object]]) -> bytes:
    """One sheet, whose first row holds its headings."""
    book, file = Workbook(write_only=True), BytesIO()
    sheet = _sheet(book, title, list(map(str, rows[0])), frozen="B2")
    for row in rows[1:]:
        _append(sheet, row)
    book.save(file)
    return file.getvalue()


def _write_results(book: Workbook, table: Table) -> None:
    # The reason stands beside the answer, where it is seen without scrolling.
    headings = (*LEADING, table.headings[0], TRAILING[0], *table.headings[1:], *TRAILING[1:])
    headings += table.measured
    sheet = _sheet(book, "Results", headings, frozen="B2")
    columns = (table.texts, table.reasons, *table.labels[:-1], *table.figures)
    for cells, reason, name, day, area, file, page, line, *figures in zip(
        *(spread(column, table.size) for column in columns), strict=True
    ):
        when = date.fromordinal(day) if isinstance(day, int) else spell_days(day)
        values = (
            name,
            when,
            area,
            cells[0],
            reason,
            *cells[1:],
            file,
            page,
            line,
            *chain(*figures),
        )
        row = [_cell(sheet, value) for value in values]
        if fill := _fill(table.headings, cells):
            row[0].fill = row[len(LEADING)].fill = fill
        sheet.append(row)
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(headings))}{table.size + 1}"


def _fill(headings: Sequence[str], cells: Sequence[str]) -> PatternFill | None:
    if headings[0] == "verdict":
        if cells[headings.index("applied")] == "false":
            return None
        is_warned = cells[headings.index("warnings")] and cells[0] != "violation"
        return VERDICT_FILLS["undetermined" if is_warned else cells[0]]
    return VERDICT_FILLS["violation"] if cells[headings.index("blocked_by")] else None


def _sheet(book: Workbook, title: str, headings: Sequence[str], frozen: str = "A2") -> Any:
    sheet = book.create_sheet(title)
    sheet.freeze_panes = frozen
    row = [_cell(sheet, _for_people(heading)) for heading in headings]
    for number, (heading, cell) in enumerate(zip(headings, row, strict=True), 1):
        sheet.column_dimensions[get_column_letter(number)].width = WIDTHS.get(heading, USUAL_WIDTH)
        cell.font, cell.fill = BOLD, HEADING_FILL
    sheet.append(row)
    return sheet


def _for_people(heading: str) -> str:
    return HEADINGS.get(heading) or capitalised(spoken(heading.replace("_max_", "_highest_")))


def _append(sheet: Any, values: Iterable[object]) -> None:
    sheet.append([_cell(sheet, value) for value in values])


def _cell(sheet: Any, value: Any) -> Any:
    if not isinstance(value, str):
        return WriteOnlyCell(sheet, value)
    cell = WriteOnlyCell(sheet, printable(value) or None)
    if cell.data_type in ("f", "e"):
        # openpyxl takes "=1+1" for a formula and "#N/A" for an error.
        cell.data_type, cell.quotePrefix = "s", True
    return cell
