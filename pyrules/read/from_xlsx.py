"""A workbook as rows of text, each cell as the person who typed it saw it."""

from __future__ import annotations

import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, time, timedelta
from functools import lru_cache
from itertools import repeat
from typing import Any, BinaryIO

from pyrules.errors import InputError
from pyrules.read.sheet import (
    LARGEST_TABLE_MB,
    MOST_ROWS,
    TOO_MANY_ROWS,
    UNCALCULATED,
    Sheet,
    refusal,
)
from pyrules.read.sheet_markup import Markup, scan
from pyrules.values.units import canonical

MOST_PACKING = 200  # real sheets unpack to 10 or 30 times their size
LARGEST_PART_MB = 300  # of the parts that are held in memory whole
_SMALL = 10_000_000
_LITERAL = re.compile(r'"[^"]*"|\\.')
_RECALCULATE = re.compile(rb"""fullCalcOnLoad=["'](?:1|true)""")


def workbook_sheets(stream: BinaryIO, file: str, notices: list[str]) -> Iterator[Sheet]:
    with _reading(file):
        archive = zipfile.ZipFile(stream)
        _require_small(archive, stream.seek(0, 2), file)
        from openpyxl import load_workbook

        values = load_workbook(stream, read_only=True, data_only=True, keep_links=False)
        visible = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
        markups = {sheet.title: _markup(archive, sheet) for sheet in visible}
        formulas, has_placeholders = None, False
        if any(markup.has_formulas for markup in markups.values()):
            # A formula with no saved result looks empty among the values, so both views are read.
            formulas = load_workbook(stream, read_only=True, keep_links=False)
            has_placeholders = _awaits_calculation(archive)
    for sheet in values.worksheets:
        if markup := markups.get(sheet.title):
            twin = formulas[sheet.title] if formulas and markup.has_formulas else None
            rows = _rows(sheet, twin, file, has_placeholders)
            yield Sheet(file, sheet.title, _unmerged(rows, markup) if markup.merges else rows)
        elif sheet.sheet_state == "hidden":  # a "very hidden" one is a program's, not the user's
            notices.append(f"{file}, sheet {sheet.title}: not read, since it is hidden.")


@contextmanager
def _reading(file: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")  # about styling, which is not read
            yield
    except InputError:
        raise
    except Exception as error:  # a damaged workbook can raise nearly anything
        message = "This workbook is damaged, or is not XLSX. Open it and save it again as XLSX."
        raise refusal(file, message) from error


def _require_small(archive: zipfile.ZipFile, packed: int, file: str) -> None:
    # These sizes can be trusted, since zipfile never unpacks more than is declared.
    parts = archive.infolist()
    size = sum(part.file_size for part in parts)
    others = sum(part.file_size for part in parts if "worksheets/" not in part.filename)
    if size > LARGEST_TABLE_MB * 1_000_000 or others > LARGEST_PART_MB * 1_000_000:
        message = (
            f"Unpacked, this is over the limit of {LARGEST_TABLE_MB:,} MB, or of "
            f"{LARGEST_PART_MB} MB outside its sheets. Split it up, or save it as CSV."
        )
        raise refusal(file, message)
    if size > max(_SMALL, packed * MOST_PACKING):
        message = f"This unpacks to over {MOST_PACKING} times its size, as a zip bomb does."
        raise refusal(file, f"{message} If it is a real workbook, save it as CSV.")


def _markup(archive: zipfile.ZipFile, sheet: Any) -> Markup:
    with archive.open(sheet._worksheet_path) as content:  # openpyxl has no public name for it
        return scan(content)


def _awaits_calculation(archive: zipfile.ZipFile) -> bool:
    """XlsxWriter and its like save 0 for every formula, and set this flag.

    openpyxl's own `fullCalcOnLoad` is true even where the file does not say so.
    """
    names = (name for name in archive.namelist() if name.endswith("workbook.xml"))
    return any(_RECALCULATE.search(archive.read(name)) for name in names)


def _unmerged(rows: Iterator[list[str]], markup: Markup) -> Iterator[list[str]]:
    """A cell that is merged downward, such as a field's name, holds for each row beside it."""
    from openpyxl.utils import column_index_from_string

    running: dict[int, tuple[str, int]] = {}  # by column: the text and its last row
    for number, row in enumerate(rows, 1):
        if running and any(row):
            running = {at: merge for at, merge in running.items() if merge[1] >= number}
            for at, (text, _) in running.items():
                row.extend([""] * (at + 1 - len(row)))
                row[at] = text
        for letters, last in markup.merges.get(number, ()):
            if (at := column_index_from_string(letters) - 1) < len(row):
                running[at] = row[at], last
        yield row


def _rows(sheet: Any, formulas: Any, file: str, has_placeholders: bool) -> Iterator[list[str]]:
    with _reading(file):
        # Many programs declare the wrong size, which would cut rows off.
        sheet.reset_dimensions()
        if formulas:
            formulas.reset_dimensions()
        twins = formulas.iter_rows() if formulas else repeat(())
        for number, (cells, sources) in enumerate(zip(sheet.iter_rows(), twins, strict=False)):
            if number >= MOST_ROWS:
                raise refusal(file, TOO_MANY_ROWS)
            row = ["" if cell.value is None else _text(cell) for cell in cells]
            for index, source in enumerate(sources):
                if source.data_type == "f" and _lacks_result(cells[index], has_placeholders):
                    row[index] = UNCALCULATED
            yield row


def _lacks_result(cell: Any, has_placeholders: bool) -> bool:
    if cell.value is None:
        return bool(cell.data_type == "n")  # a result that is empty text is marked as text
    return has_placeholders and cell.value in (0, time(), timedelta())


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, str):
        return value.replace("_x000D_", "")  # Excel's escape for a carriage return
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, date):
        return date.isoformat(value)
    if isinstance(value, timedelta):
        return f"{value.total_seconds() / 60:.15g} min"
    if isinstance(value, time):
        return value.isoformat("minutes")
    style = cell.number_format or ""
    # Fifteen digits are all that a spreadsheet shows, so 0.1 + 0.2 does not cross a limit of 0.3.
    if "%" in style and "%" in _LITERAL.sub("", style):
        return f"{value * 100:.15g}%"
    if unit := _unit_shown(style):
        return f"{value:.15g} {unit}"
    if isinstance(value, int):
        return str(value).zfill(0 if style.strip("0") else len(style))  # a field named 01
    return f"{value:.15g}"


@lru_cache(256)
def _unit_shown(style: str) -> str | None:
    """The format `0 "days"` shows 2 as 2 days, which must not be read as 2 hours."""
    literals = _LITERAL.findall(style.partition(";")[0])
    words = re.sub(r'["\\]', "", "".join(literals)).strip()
    return words if words and canonical(words.lower()) else None
