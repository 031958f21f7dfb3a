"""A workbook as rows of text, each cell as the person who typed it saw it."""

from __future__ import annotations

import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO

from openpyxl import load_workbook
from openpyxl.utils import column_index_from_string

from pyrules.errors import InputError
from pyrules.read.sheet import LARGEST_TABLE_MB, MOST_ROWS, TOO_MANY_ROWS, Sheet, refusal
from pyrules.read.sheet_cells import SheetCells
from pyrules.read.sheet_markup import STALE, Markup, scan

MOST_PACKING = 200  # real sheets unpack to 10 or 30 times their size
LARGEST_PART_MB = 300  # of the parts that are held in memory whole
_SMALL = 10_000_000
_STRICT = b"//purl.oclc.org/ooxml/spreadsheetml/main"


def workbook_sheets(stream: BinaryIO, file: str, notices: list[str]) -> Iterator[Sheet]:
    with _reading(file):
        archive = zipfile.ZipFile(stream)
        _require_small(archive, stream.seek(0, 2), file)
        names = [name for name in archive.namelist() if name.endswith("workbook.xml")]
        settings = b"".join(map(archive.read, names))
        if _STRICT in settings:  # openpyxl would find no sheets in it
            message = 'This is Strict Open XML. Save it as an ordinary "Excel Workbook" (.xlsx).'
            raise refusal(file, message)
        # openpyxl's own `fullCalcOnLoad` is true even where the file does not say so.
        is_stale = bool(STALE.search(settings))
        book = load_workbook(stream, read_only=True, data_only=True, keep_links=False)
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            rows = _rows(archive, sheet, file, is_stale)
            yield Sheet(file, sheet.title, rows, epoch=book.epoch.toordinal())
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


def _rows(archive: zipfile.ZipFile, sheet: Any, file: str, is_stale: bool) -> Iterator[list[str]]:
    part = sheet._worksheet_path  # openpyxl has no public name for it
    with _reading(file):
        with archive.open(part) as content:
            markup = scan(content)
        with archive.open(part) as content:
            rows = _with_gaps(SheetCells(content, sheet, markup, is_stale).rows(), file)
            yield from _unmerged(rows, markup) if markup.merges else rows


def _with_gaps(rows: Iterator[tuple[int, list[str]]], file: str) -> Iterator[list[str]]:
    done = 0
    for number, row in rows:
        if number > MOST_ROWS:
            raise refusal(file, TOO_MANY_ROWS)
        yield from ([] for _ in range(done + 1, number))
        yield row
        done = number


def _unmerged(rows: Iterator[list[str]], markup: Markup) -> Iterator[list[str]]:
    """A cell that is merged downward, such as a field's name, holds for each row beside it."""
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
