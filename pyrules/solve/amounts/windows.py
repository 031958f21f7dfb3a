"""The weeks and years over which a log is added up, as the knowledge base declares them."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from pyrules.law.schema import StatementError, declared
from pyrules.law.terms import Term, text
from pyrules.values.parse import parse_figure

_WEEKDAYS = ("Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday")


class Window(NamedTuple):
    days: int = 0  # a rolling window's length
    weekday: int | None = None  # on which a week starts; 0 is Sunday
    start: int = 0  # month * 100 + day on which a year starts
    named_by: str | None = None  # a fact that names the year outright
    note: str | None = None  # said when that fact is missing

    @classmethod
    def of(cls, term: Term) -> Window:
        shape = declared(term[0], ("days", "from_weekday", "from_day"), "window")
        if shape == "days":
            return cls(days=term[1])
        if shape == "from_weekday":
            return cls(weekday=_WEEKDAYS.index(declared(text(term[1]), _WEEKDAYS, "weekday")))
        try:
            start = int(parse_figure(text(term[1]))[0])
        except ValueError as error:
            raise StatementError(str(error), term[1]) from None
        return (
            cls(start=start, named_by=term[2], note=text(term[3])) if term[2:] else cls(start=start)
        )

    def period(self, day: int, row: Mapping[str, Any]) -> int:
        """The number of the week or year that holds a row. A year goes by the one it ends in."""
        if self.weekday is not None:
            return (day - self.weekday) // len(_WEEKDAYS)
        return row.get(self.named_by or "") or _year_of(day, self.start)

    def arrange(
        self, order: Sequence[int], days: Sequence[int], rows: Sequence[Mapping[str, Any]]
    ) -> tuple[Sequence[int], list[int]]:
        """Orders dated rows so that each one's window is a run, and gives where each run starts."""
        if self.days:
            return order, [bisect_left(days, day - self.days + 1) for day in days]
        periods = [self.period(day, rows[index]) for index, day in zip(order, days, strict=True)]
        if periods != (rising := sorted(periods)):
            order = [order[place] for place in sorted(range(len(order)), key=periods.__getitem__)]
        return order, [bisect_left(rising, period) for period in rising]


@lru_cache(20_000)
def _year_of(day: int, start: int) -> int:
    when = date.fromordinal(day)
    return when.year + (start > 101 and when.month * 100 + when.day >= start)  # 101 is January 1
