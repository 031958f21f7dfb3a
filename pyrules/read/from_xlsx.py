"""A workbook as rows of text, each cell as the person who typed it saw it."""

from __future__ import annotations

import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, time, timedelta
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

MOST_PACKING = 200  # real sheets unpack to 10 or 30 times their size
LARGEST_PART_MB = 300  # of the parts that are held in memory whole
_SMALL = 10_000_000
_BLOCK = 1 << 20
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_LITERAL = re.compile(r'"[^"]*"|\\.')


def workbook_sheets(stream: BinaryIO, file: str, notices: list[str]) -> Iterator[Sheet]:
    with _reading(file):
        has_formulas = _screen(stream, file)
        from openpyxl import load_workbook

        values = load_workbook(stream, read_only=True, data_only=True, keep_links=False)
        # A formula with no saved result looks empty among the values, so both views are read.
        formulas = load_workbook(stream, read_only=True, keep_links=False) if has_formulas else None
    for sheet in values.worksheets:
        if sheet.sheet_state == "visible":
            yield Sheet(file, sheet.title, _rows(sheet, formulas and formulas[sheet.title], file))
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


def _screen(stream: BinaryIO, file: str) -> bool:
    """Refuse what is too large, and say whether there are any formulas."""
    with zipfile.ZipFile(stream) as archive:
        # These sizes can be trusted, since zipfile never unpacks more than is declared.
        parts = archive.infolist()
        size, packed = sum(part.file_size for part in parts), stream.seek(0, 2)
        sheets = [part for part in parts if "worksheets/" in part.filename]
        others = size - sum(part.file_size for part in sheets)
        if size > LARGEST_TABLE_MB * 1_000_000 or others > LARGEST_PART_MB * 1_000_000:
            message = (
                f"Unpacked, this is over the limit of {LARGEST_TABLE_MB:,} MB, or of "
                f"{LARGEST_PART_MB} MB outside its sheets. Split it up, or save it as CSV."
            )
            raise refusal(file, message)
        if size > max(_SMALL, packed * MOST_PACKING):
            message = f"This unpacks to over {MOST_PACKING} times its size, as a zip bomb does."
            raise refusal(file, f"{message} If it is a real workbook, save it as CSV.")
        for part in sheets:
            with archive.open(part) as content:
                tail = b""
                while block := content.read(_BLOCK):
                    if _FORMULA.search(tail + block):
                        return True
                    tail = block[-20:]
    return False


def _rows(sheet: Any, formulas: Any, file: str) -> Iterator[list[str]]:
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
                # A formula whose result is empty text is marked as text.
                if source.data_type == "f" and not row[index] and cells[index].data_type == "n":
                    row[index] = UNCALCULATED
            yield row


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, str):
        return value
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
    if isinstance(value, int):
        return str(value).zfill(0 if style.strip("0") else len(style))  # a field named 01
    return f"{value:.15g}"
