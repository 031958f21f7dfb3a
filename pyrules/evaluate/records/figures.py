"""A parameter's figure for each month on some basis, and what the days ahead must keep to."""

from __future__ import annotations

from collections.abc import Collection
from datetime import date
from functools import cache, partial
from math import ceil

from quicktions import Fraction

from pyrules.evaluate.records.series import Series, days_of, month_of, running_totals
from pyrules.evaluate.records.spans import added, greatest, mean, opened
from pyrules.law.windows import Window
from pyrules.months import Outlook
from pyrules.read.records.samples import ANYTHING
from pyrules.values.domain import NONE, Number, Span, tidy
from pyrules.values.gauges import DAY, gauge_of, without_period


class Figures:
    """`doubted` are the months in which something went unread."""

    def __init__(
        self, series: Series, volume: str, days: Collection[int], doubted: Collection[int]
    ) -> None:
        self._series, self._volume = series, volume
        self._last = max(days)
        first, last = (date.fromordinal(day).year for day in (min(days), self._last))
        # From a year before, since a total may reach back that far.
        self._days = range(date(first - 1, 1, 1).toordinal(), date(last + 1, 1, 1).toordinal())
        self._doubted = doubted
        self._every_day = cache(partial(series.every_day, days=self._days))
        self._totals, self._by_month = cache(self._running), cache(self._monthly)
        self._extremes, self._estimated = cache(series.extremes), cache(series.estimated)
        self.has = series.has

    def _slice(self, amounts: list[Span], first: int, last: int) -> list[Span]:
        return amounts[first - self._days.start : last + 1 - self._days.start]

    def _monthly(self, parameter: str, unit: str, well: str) -> dict[int, list[list[Span]]]:
        months: dict[int, list[list[Span]]] = {}
        for day, results in self._series.sampled(parameter, unit, well).items():
            months.setdefault(month_of(day), []).append(results)
        return months

    def _amounts(self, parameter: str, unit: str, month: int) -> list[Span]:
        days = days_of(month)
        return self._slice(self._every_day(parameter, unit), days[0], days[-1])

    def _loads(self, parameter: str, unit: str, well: str, month: int) -> list[Span]:
        """For each day, sampled or not, if they come from concentrations."""
        is_estimated = not well and month in self._estimated(parameter, unit)
        return self._amounts(parameter, unit, month) if is_estimated else []

    def results(self, parameter: str, unit: str, well: str, month: int) -> list[list[Span]]:
        """Those of each day that counts: every day for the volume, and otherwise those sampled."""
        if parameter == self._volume and not well:
            return [[each] for each in self._amounts(parameter, unit, month)]
        return self._by_month(parameter, unit, well).get(month, [])

    def samples(self, parameter: str, unit: str, well: str, month: int) -> list[Span]:
        extremes = self._extremes(parameter, unit, well)
        return [
            *(each for day in self.results(parameter, unit, well, month) for each in day),
            *(each for day in days_of(month) for each in extremes.get(day, ())),
            *self._loads(parameter, unit, well, month),
        ]

    def average(self, parameter: str, unit: str, well: str, month: int) -> Span:
        """Each day counts once. A load must keep to its limit over the days sampled, and all."""
        sampled = list(map(mean, self.results(parameter, unit, well, month)))
        accounts = list(filter(None, (sampled, self._loads(parameter, unit, well, month))))
        return greatest(map(mean, accounts)) if accounts else ANYTHING

    def _running(self, parameter: str, unit: str, window: Window) -> list[Span]:
        amounts = [
            opened(each) if month_of(day) in self._doubted else each
            for day, each in zip(self._days, self._every_day(parameter, unit), strict=True)
        ]
        return running_totals(amounts, self._days, window)

    def total(self, parameter: str, unit: str, window: Window, month: int) -> Span:
        """By the month's end. It has no upper end unless the records cover the whole year."""
        totals, days = self._totals(parameter, unit, window), days_of(month)
        found = greatest(self._slice(totals, days[0], days[-1]))
        (whole,) = self._slice(totals, *[self._years_end(month)] * 2)
        return opened(found) if whole.high == NONE else found

    def _years_end(self, month: int) -> int:
        return days_of(month - month % 12 + 11)[-1]

    def is_last(self, month: int) -> bool:
        return month == month_of(self._last)

    def rest_of_year(
        self, parameter: str, unit: str, window: Window, month: int, most: Number
    ) -> Outlook | None:
        days = self._years_end(month) - self._last
        if not (days and self.is_last(month)) or window.days:
            return None
        (used,) = self._slice(self._totals(parameter, unit, window), self._last, self._last)
        return _outlook("year", days, most, used, f"{without_period(unit)}/day")

    def rest_of_month(self, parameter: str, unit: str, month: int, most: Number) -> Outlook | None:
        days = days_of(month)
        left, gone = days[-1] - self._last, self._last + 1 - days[0]
        if not (left > 0 and self.is_last(month)):
            return None
        is_daily = gauge_of(unit).adds_up and gauge_of(unit).period != DAY

        def outlook(so_far: list[Span]) -> Outlook:
            more = ceil(Fraction(left * len(so_far), gone))
            allowed = most * (len(so_far) + more)
            return _outlook("month", more, allowed, added(so_far), unit + "/day" * is_daily)

        sampled = list(map(mean, self.results(parameter, unit, "", month)[:gone]))
        found = list(
            map(outlook, filter(None, (sampled, self._loads(parameter, unit, "", month)[:gone])))
        )
        if not found:
            return None
        # A load must keep to both accounts, on every day that is left.
        least = min(found, key=lambda each: -1 if each.at_most is None else each.at_most)
        return least._replace(days=found[-1].days, is_sure=all(each.is_sure for each in found))


def _outlook(period: str, days: int, most: Number, used: Span, unit: str) -> Outlook:
    is_sure = used.high <= most
    room = most - (used.high if is_sure else used.low)
    each = tidy(Fraction(room) / days) if room >= 0 else None
    return Outlook("year" if period == "year" else "month", days, each, unit, is_sure or room < 0)
