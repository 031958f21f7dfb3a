"""What the records hold for one system."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from pyrules.errors import Problem
from pyrules.read.headings import simple
from pyrules.read.sheet import Sheet
from pyrules.values.domain import NONE, Number, Span
from pyrules.values.tuples import NamedTuple

ANYTHING = Span(0, NONE, False, True)


def place_key(name: str) -> str:
    """The same for MW-2, mw2 and MW-02."""
    return simple(re.sub(r"(?<!\d)0+(?=\d)", "", name))


class Origin(NamedTuple):
    sheet: Sheet
    column: str


class Sample(NamedTuple):
    day: int
    value: Span
    unit: str  # as written
    cell: str
    origin: Origin
    row: int
    fault: str  # why `value` is open. It is reported only if some limit needs the sample.
    acres: Number | None = None  # that its row covers, where the row says
    end: str = ""  # "least" or "most", if it is only the day's lowest or highest
    name: str | None = None  # of an analysis of the discharge, where the table has such a column

    def problem(self, message: str) -> Problem:
        return self.origin.sheet.problem(message, self.row, self.origin.column)


@dataclass
class Records:
    samples: dict[tuple[str, str], list[Sample]] = field(default_factory=dict)  # by well, parameter
    labels: dict[str, str] = field(default_factory=dict)  # of wells and parameters, as written
    unread: dict[str, set[int | None]] = field(default_factory=dict)  # the days, where known
    points: dict[str, str] = field(default_factory=dict)  # where the discharge was sampled
    outfalls: dict[str, str] = field(default_factory=dict)  # those that titles and labels name
    dated: dict[int, Problem] = field(default_factory=dict)  # as `days`, with rows left blank too
    days: dict[int, Problem] = field(default_factory=dict)  # with the place of each one's first row
