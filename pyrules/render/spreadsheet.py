"""Verdicts as CSV, one row for each result."""

from __future__ import annotations

import csv
import io
from collections.abc import Callable, Iterable

from pyrules.render.page import printable
from pyrules.render.phrases import merged
from pyrules.results import CheckResult, Note, Violation

FORMULA_STARTS = ("=", "+", "-", "@")


def _citations(entries: Iterable[Note | Violation]) -> str:
    return "; ".join(dict.fromkeys(entry.citation or entry.text for entry in entries))


COLUMNS: dict[str, Callable[[CheckResult], object]] = {
    "name": lambda result: result.name,
    "date": lambda result: result.date,
    "verdict": lambda result: result.verdict,
    "violations": lambda result: _citations(result.violations),
    "one_of": lambda result: _citations(result.one_of),
    "possible_violations": lambda result: _citations(result.possible_violations),
    "readings": lambda result: "; ".join(
        f"{reading.name}={reading.value}: {reading.verdict}" for reading in result.readings
    ),
    "questions": lambda result: "; ".join(question.fact for question in result.questions),
    "details": lambda result: " ".join(merged([*result.scope, *result.one_of, *result.violations])),
    "cautions": lambda result: " ".join(merged(result.cautions)),
    "not_checked": lambda result: _citations(result.not_checked),
    "assumed": lambda result: " ".join(merged(result.assumed)),
    "file": lambda result: result.source.file,
    "sheet": lambda result: result.source.sheet,
    "row": lambda result: result.source.row,
}


def check_csv(results: Iterable[CheckResult]) -> str:
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(COLUMNS)
    writer.writerows([_cell(column(result)) for column in COLUMNS.values()] for result in results)
    return output.getvalue()


def _cell(value: object) -> str:
    """A leading apostrophe makes a spreadsheet show text that it would otherwise run."""
    text = "" if value is None else printable(str(value))
    return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) else text
