"""The weeks and years over which a log is added up, as the knowledge base declares them."""

from __future__ import annotations

from datetime import date

from pyrules.values.domain import Span, Value
from pyrules.values.tuples import NamedTuple

WEEKDAYS = ("Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday")
_NEW_YEAR = 101  # January 1
_LAST_DAY = date.max.toordinal()
_PERIOD = _LAST_DAY + 1


class Window(NamedTuple):
    days: int = 0  # a rolling window's length
    weekday: int | None = None  # on which a week starts; 0 is Sunday
    start: int = 0  # month * 100 + day on which a year starts
    named_by: str | None = None  # a fact that names the year outright
    note: str | None = None  # said when that fact is missing

    def moments(self, when: Value, named: Value = None) -> tuple[int, int]:
        """The first and last moment at which a row may lie. Moments rise by period, then by day."""
        first, last = _days(when)
        if self.days:
            return first, last
        one, other = (
            named if isinstance(named, int) else self._period(day) for day in (first, last)
        )
        return one * _PERIOD + first, other * _PERIOD + last

    def first_moment(self, moment: int) -> int:
        """Of the window that ends at a moment."""
        return moment - self.days + 1 if self.days else moment - moment % _PERIOD

    def first_day(self, day: int) -> int:
        """Of the window that ends on a day, where no year is named."""
        if self.days:
            return day - self.days + 1
        if self.weekday is not None:
            return day - (day - self.weekday) % len(WEEKDAYS)
        year = self._period(day) - (self.start > _NEW_YEAR)
        month, within = divmod(max(self.start, _NEW_YEAR), 100)
        return date(year, month, 1).toordinal() + within - 1 if year else 1

    def _period(self, day: int) -> int:
        """The number of a week or a year. A year goes by the one that it ends in."""
        if self.weekday is not None:
            return (day - self.weekday) // len(WEEKDAYS)
        when = date.fromordinal(day)
        return when.year + (_NEW_YEAR < self.start <= when.month * 100 + when.day)


def _days(when: Value) -> tuple[int, int]:
    if isinstance(when, int):
        return when, when
    low, high, low_open, high_open = when if isinstance(when, Span) else Span(1, _LAST_DAY)
    return int(max(1, low + low_open)), int(min(_LAST_DAY, high - high_open))
