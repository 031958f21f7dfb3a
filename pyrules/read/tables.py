"""The tables in a file, whether it is text or a workbook."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from pyrules.errors import InputError, Problem, at_a_terminal, column_flag
from pyrules.read.headings import simple, ways
from pyrules.read.sheet import Sheet, refusal
from pyrules.read.table import MOST_TITLE_ROWS, Kinds, Table
from pyrules.read.tree import problem_with, shorten

if TYPE_CHECKING:
    from pyrules.read.records.joining import Sifter

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_tables(
    path: str, label: str, kinds: Kinds, notices: list[str], sifter: Sifter | None = None
) -> list[Table]:
    """The format is told from the content, since exports are often given the wrong suffix.

    `sifter` takes the sheets that hold a plant's records.
    """
    try:
        with Path(path).open("rb") as stream:
            start = stream.read(4)
            if start == _OLD_OFFICE:
                message = "This is an old .xls workbook, or has a password. Save it as plain XLSX."
                raise refusal(label, message)
            if start == _ZIP:
                from pyrules.read.from_xlsx import workbook_sheets

                sheets: Iterable[Sheet] = workbook_sheets(stream, label, notices)
            else:
                from pyrules.read.from_csv import text_sheet

                sheets = [text_sheet(stream, label, (sifter or kinds).score, notices)]
            left = map(sifter.sift, sheets) if sifter else sheets
            tables = [Table(each, kinds) for each in left if each]
    except OSError as error:
        raise refusal(label, f"Cannot read the file: {error.strerror or error}.") from None
    useful = [each for each in tables if any(layout.columns for layout in each.layouts.values())]
    if not (useful or (sifter and sifter.has_taken)):
        if any(table.titles and not table.numbers for table in tables):
            raise refusal(label, "There are headings here, but no rows below them.")
        if all(table.is_empty for table in tables):
            raise refusal(
                label, "This is empty. Write a row of headings, then a row for each case."
            )
        message = (
            f"No heading in the first {MOST_TITLE_ROWS} rows is a known fact. "
            f"{at_a_terminal('See `pyrules facts`, or name', 'Name')} a column "
            f"with {column_flag('FACT')}."
        )
        raise refusal(label, message)
    for table in tables:
        if table in useful:
            notices += table.notices
            continue
        if sifter:
            sifter.pass_over(table.sheet)
        if table.numbers or not table.titles:
            notices.append(f"{table.sheet.place}: not read, since no heading is a known fact.")
    return useful


def check_columns(columns: Mapping[str, str], tables: Iterable[Table]) -> list[str]:
    """Refuse a target that is no fact, and give a notice of headings that were not met."""
    tables = list(tables)
    known = [layout.headings for table in tables for layout in table.layouts.values()]
    problems = [
        problem_with(
            heading, "--column", f"{shorten(target)!r} is not a fact.{known[0].hint(target)}"
        )
        for heading, target in columns.items()
        if known and not any(headings.target(target) for headings in known)
    ]
    if problems:
        raise InputError(problems)
    titles = [title for table in tables for title in table.titles]
    met = {simple(words) for title in titles for words, _ in ways(title)}
    absent: dict[str | None, list[str]] = {}
    for heading in (each for each in columns if simple(each) not in met):
        source = problem_with(heading, "--column", "").file
        absent.setdefault(source, []).append(f'"{shorten(heading)}"')
    return [
        str(Problem(f"no table has the heading {', '.join(each)}.", at))
        for at, each in absent.items()
    ]
