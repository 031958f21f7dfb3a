"""What every table is first turned into: rows of text, and the limits on their size."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from datetime import date

from pyrules.errors import InputError, Problem
from pyrules.values.tuples import NamedTuple

MOST_ROWS = 5_000_000
MOST_COLUMNS = 1_000
LARGEST_TABLE_MB = 2_000  # a text file, or a workbook once unpacked
TOO_MANY_ROWS = f"This is over the limit of {MOST_ROWS:,} rows. Split it up."
TOO_MANY_COLUMNS = f"This is over the limit of {MOST_COLUMNS:,} columns. Delete those not needed."
# Begins the reason that stands in for a cell with no sure value. No file can hold this text.
UNREADABLE = "\0"
UNCALCULATED = (
    f"{UNREADABLE}This formula has no saved result. Open the workbook in a spreadsheet and save it."
)
EPOCH = date(1899, 12, 30).toordinal()


class Sheet(NamedTuple):
    file: str
    name: str | None
    rows: Iterator[list[str]]  # from row 1, empty rows included
    delimiter: str | None = None  # of a text file
    epoch: int = EPOCH  # day 0, for a date that has lost its format and become a number

    @property
    def place(self) -> str:
        return f"{self.file}, sheet {self.name}" if self.name else self.file

    def problem(self, message: str, row: int | None = None, column: str | None = None) -> Problem:
        return Problem(message, self.file, row, sheet=self.name, column=column, in_table=True)


def refusal(file: str, message: str, row: int | None = None) -> InputError:
    return InputError([Problem(message, file, row, in_table=True)])


def likeliest(rows: Iterable[list[str]], score: Callable[[list[str]], int]) -> tuple[int, int]:
    """The most headings in any of the rows, and the place of the first that has so many."""
    most = first = 0
    for place, row in enumerate(rows):
        if len(row) > most and (own := score(row)) > most:
            most, first = own, place
    return most, first


def column_letter(index: int) -> str:
    before, last = divmod(index, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)
