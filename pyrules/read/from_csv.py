"""CSV and TSV as rows of text, whichever program saved them."""

from __future__ import annotations

import codecs
import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import BinaryIO

from pyrules.read.sheet import LARGEST_TABLE_MB, MOST_ROWS, TOO_MANY_ROWS, Sheet, refusal

_DELIMITERS = ",;\t|"
_BLOCK = 1 << 20
_SAMPLE = 1 << 16


def text_sheet(stream: BinaryIO, file: str, score: Callable[[list[str]], int]) -> Sheet:
    """`score` counts the headings in a row. The delimiter is the one that reveals the most."""
    encoding = _encoding(stream, file)
    stream.seek(0)
    text = io.TextIOWrapper(stream, encoding, newline="")
    sample = text.read(_SAMPLE)
    text.seek(0)
    if declared := re.match(r'"?sep=(.)"?\s', sample):  # Excel's own hint, which it does not show
        text.readline()
    if declared and declared[1] in _DELIMITERS:
        delimiter = declared[1]
    else:
        present = [each for each in _DELIMITERS if each in sample or each == ","]
        delimiter = max(present, key=lambda each: _fit(sample, each, score))
    return Sheet(file, None, _rows(text, delimiter, file), delimiter)


def _fit(sample: str, delimiter: str, score: Callable[[list[str]], int]) -> tuple[int, int]:
    rows = islice(csv.reader(io.StringIO(sample, newline=""), delimiter=delimiter), 50)
    return max(map(score, rows), default=0), sample.count(delimiter)


def _rows(text: io.TextIOWrapper, delimiter: str, file: str) -> Iterator[list[str]]:
    # Strict, since a quote that is never closed would silently swallow the rows below it.
    reader = csv.reader(text, delimiter=delimiter, skipinitialspace=True, strict=True)
    done = 0
    try:
        for row in reader:
            done += 1
            yield row
    except csv.Error as error:
        message = f'This is not valid CSV: {error}. Look for a quote (") that is not closed.'
        raise refusal(file, message, done + 1) from None


def _encoding(stream: BinaryIO, file: str) -> str:
    if stream.seek(0, io.SEEK_END) > LARGEST_TABLE_MB * 1_000_000:
        raise refusal(file, f"The file is over the limit of {LARGEST_TABLE_MB:,} MB. Split it up.")
    stream.seek(0)
    start = stream.read(4)
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in start:
        encodings = ["utf-16-be" if start[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252", "mac-roman"]
    for encoding in encodings:
        if _is_text(stream, encoding, file):
            return encoding
    raise refusal(file, "This is a binary file, not text. Save it as CSV or XLSX.")


def _is_text(stream: BinaryIO, encoding: str, file: str) -> bool:
    """One quick pass, so that a late accent or too many rows is found before any work is done."""
    stream.seek(0)
    decoder = codecs.getincrementaldecoder(encoding)()
    lines = 0
    try:
        while block := stream.read(_BLOCK):
            text = decoder.decode(block)
            if "\0" in text:
                return False
            lines += text.count("\n") or text.count("\r")
            if lines > MOST_ROWS:
                raise refusal(file, TOO_MANY_ROWS)
        decoder.decode(b"", final=True)
    except UnicodeError:
        return False
    return True
