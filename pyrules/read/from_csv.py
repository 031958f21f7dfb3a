"""CSV and TSV as rows of text, whichever program saved them."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import BinaryIO

from pyrules.errors import Problem
from pyrules.read.sheet import (
    LARGEST_TABLE_MB,
    MOST_ROWS,
    TOO_MANY_ROWS,
    Sheet,
    column_letter,
    likeliest,
    refusal,
)
from pyrules.read.text import decode

_DELIMITERS = ",;\t|"
_SAMPLE = 1 << 16
_MOST_NOTICES = 8


def text_sheet(
    stream: BinaryIO, file: str, score: Callable[[list[str]], int], notices: list[str] | None = None
) -> Sheet:
    """`score` counts the headings in a row. The delimiter is the one that reveals the most."""
    text = _text(stream, file)
    sample = text.read(_SAMPLE)
    text.seek(0)
    if declared := re.match(r'"?sep=(.)"?\s', sample):  # Excel's own hint, which it does not show
        text.readline()
    if declared and declared[1] in _DELIMITERS:
        delimiter = declared[1]
    else:
        present = [each for each in _DELIMITERS if each in sample or each == ","]
        delimiter = max(present, key=lambda each: _fit(sample, each, score))
    return Sheet(
        file, None, _rows(text, delimiter, file, [] if notices is None else notices), delimiter
    )


def _fit(sample: str, delimiter: str, score: Callable[[list[str]], int]) -> tuple[int, int]:
    rows = islice(csv.reader(io.StringIO(sample, newline=""), delimiter=delimiter), 50)
    return likeliest(rows, score)[0], sample.count(delimiter)


def _rows(
    text: io.TextIOWrapper, delimiter: str, file: str, notices: list[str]
) -> Iterator[list[str]]:
    # Strict, since a quote that is never closed would silently swallow the rows below it.
    reader = csv.reader(text, delimiter=delimiter, skipinitialspace=True, strict=True)
    done = lines = found = 0
    try:
        for row in reader:
            done += 1
            if reader.line_num > lines + 1:
                for at in _holding_rows(row, delimiter):
                    if (found := found + 1) <= _MOST_NOTICES:
                        message = (
                            f"This cell runs on to line {reader.line_num}, and holds what look "
                            'like rows. They were not checked. Look for a stray quote (").'
                        )
                        place = Problem(
                            message, file, done, column=column_letter(at), in_table=True
                        )
                        notices.append(str(place))
            lines = reader.line_num
            yield row
    except csv.Error as error:
        message = f'This is not valid CSV: {error}. Look for a quote (") that is not closed.'
        raise refusal(file, message, done + 1) from None
    if found > _MOST_NOTICES:
        notices.append(f"{file}: {found - _MOST_NOTICES:,} more cells hold what look like rows.")


def _holding_rows(row: list[str], delimiter: str) -> Iterator[int]:
    """Two stray quotes, such as inch marks, make one cell of all the rows between them."""
    for at, cell in enumerate(row):
        counts = [line.count(delimiter) for line in re.split(r"[\r\n]", cell)]
        # If the row still has its width, the cell has taken a whole row's worth of delimiters.
        if counts[1:] and (sum(counts) >= len(row) - 1 or max(counts[1:]) >= max(2, len(row) / 2)):
            yield at


def _text(stream: BinaryIO, file: str) -> io.TextIOWrapper:
    if stream.seek(0, io.SEEK_END) > LARGEST_TABLE_MB * 1_000_000:
        raise refusal(file, f"The file is over the limit of {LARGEST_TABLE_MB:,} MB. Split it up.")
    stream.seek(0)
    text = decode(stream.read())
    if "\0" in text:
        raise refusal(file, "This is a binary file, not text. Save it as CSV or XLSX.")
    if (text.count("\n") or text.count("\r")) > MOST_ROWS:
        raise refusal(file, TOO_MANY_ROWS)
    # StringIO would hold four bytes for each character.
    return io.TextIOWrapper(io.BytesIO(text.encode("utf-8", "replace")), "utf-8", newline="")
