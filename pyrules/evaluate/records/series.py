"""One parameter's samples as a figure for each day, in the unit that a limit is written in.

Whatever is missing widens a figure into a range. It never counts as nothing.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import date
from functools import cache

from quicktions import Fraction

from pyrules.columns import as_array, listed, spread
from pyrules.errors import Problem
from pyrules.evaluate.records.days import between_ends, blended, days_amount, repeated
from pyrules.evaluate.records.spans import (
    NOTHING,
    added,
    either,
    greatest,
    mean,
    opened,
    product,
    scaled,
    times,
)
from pyrules.evaluate.timelines import Amounts, Timeline, total
from pyrules.law.amounts import Recording
from pyrules.law.windows import Window
from pyrules.read.records.samples import ANYTHING, Records, Sample
from pyrules.read.tree import shorten
from pyrules.values.domain import NONE, Number, Span, tidy
from pyrules.values.gauges import (
    CONCENTRATION,
    DAY,
    WEIGHT,
    WEIGHT_IN_SOLUTION,
    Gauge,
    gauge_of,
)

ByDay = dict[int, list[Span]]
_MIXED = (CONCENTRATION, WEIGHT)  # a parameter may be recorded as both


def month_of(day: int) -> int:
    when = date.fromordinal(day)
    return when.year * 12 + when.month - 1


def days_of(month: int) -> range:
    first, beyond = (date(each // 12, each % 12 + 1, 1).toordinal() for each in (month, month + 1))
    return range(first, beyond)


def running_totals(amounts: Sequence[Span], days: range, window: Window) -> list[Span]:
    """For each day, what the window holds by its end: as a log adds up, with a row for each day."""
    rows, logs = as_array(range(len(days))), as_array([0] * len(days))
    moments = as_array([window.moments(day)[0] for day in days])
    earlier, _ = Timeline(window.first_moment, logs, moments, moments).earlier(rows, logs)
    ends = (Amounts(listed([span[end] for span in amounts]), logs) for end in (0, 1))
    lows, highs = (spread(each.numbers(total(earlier, each), logs), len(days)) for each in ends)
    return [
        Span(low + own.low, high + own.high)
        for low, high, own in zip(lows, highs, amounts, strict=True)
    ]


class Series:
    """The volume is the parameter that carries the others, and is to be recorded every day."""

    def __init__(
        self,
        records: Records,
        recording: Recording,
        acres: Number | None,
        omits_idle_days: bool,
        periods: Mapping[str, int],
    ) -> None:
        """`periods` gives the months that one sample of a parameter serves, where that is not 1."""
        self._periods = periods
        self._samples, self._volume = records.samples, recording.volume
        self._parts = recording.parts
        volumes = self._samples.get(("", self._volume), ())
        self._carried: dict[int, list[Sample]] = {}  # each day's volumes
        for each in volumes:
            self._carried.setdefault(each.day, []).extend([each] if each.value.high else [])
        cells = {each.cell for each in volumes if each.cell}
        self._is_uneven = recording.are_cells_uneven and len(cells) > 1
        self.repeated: Sample | None = None  # an amount that two sheets may both list
        self._acres, self._omits_idle_days = acres, omits_idle_days
        self.problems: dict[object, Problem] = {}
        self.used: set[tuple[str, str]] = set()
        self.lacks_acres = self.lacks_cells_acres = False
        self.sampled, self._direct = cache(self._sampled), cache(self._with_parts)
        self._recorded = cache(self._as_recorded)

    def has(self, parameter: str) -> bool:
        """Whether the discharge's records hold it, or a part of it."""
        parts = (name for each in self._parts if each.whole == parameter for name in each.names)
        return any(("", name) in self._samples for name in (parameter, *parts))

    def extremes(self, parameter: str, unit: str, well: str) -> ByDay:
        """Values that were surely reached, where the day's own figure is only a range."""
        gauge, found = gauge_of(unit), ByDay()
        for each in self._samples.get((well, parameter), ()):
            if (each.end or (each.acres and gauge.per_acre)) and (
                by := self._factor(gauge_of(each.unit), gauge, each.acres or self._acres)
            ):
                found.setdefault(each.day, []).append(scaled(each.value, by))
        return found

    def estimated(self, parameter: str, unit: str) -> set[int]:
        """The months in which concentrations give a load for every day."""
        return set(self._usual(parameter, gauge_of(unit)))

    def _usual(self, parameter: str, load: Gauge) -> dict[int, Span]:
        """By month: the average concentration of its own samples, or else of its period's."""
        length, months, periods = self._periods.get(parameter, 1), ByDay(), ByDay()
        for day, own in self._strengths(parameter, load).items() if load.base == WEIGHT else ():
            months.setdefault(month := month_of(day), []).append(mean(own))
            periods.setdefault(month - month % length, []).append(mean(own))
        return {
            month: mean(months.get(month, own))
            for first, own in periods.items()
            for month in range(first, first + length)
        }

    def _sampled(self, parameter: str, unit: str, well: str = "") -> ByDay:
        """The results of the days that have any. An amount has one: the day's."""
        gauge = gauge_of(unit)
        found = self._direct(parameter, gauge, unit, well)
        if gauge.base != WEIGHT:
            return found
        loads, volumes = dict(found), self._volumes(gauge)
        for day, strengths in self._strengths(parameter, gauge).items():
            load = product(mean(strengths), volumes.get(day, ANYTHING))
            loads[day] = [either(load, found[day][0]) if day in found else load]
        return loads

    def every_day(self, parameter: str, unit: str, days: range) -> list[Span]:
        """An amount for each of these days."""
        gauge, found = gauge_of(unit), self.sampled(parameter, unit)
        if parameter == self._volume:
            return self._filled({day: each[0] for day, each in found.items()}, days)
        usual = self._usual(parameter, gauge)
        volumes = self._filled(self._volumes(gauge), days)
        # Like the rows of a log, and unlike a rate for one day, these are all that went on,
        # unless volumes on other days say otherwise.
        entries = (
            each
            for each in self._samples.get(("", parameter), ())
            if gauge_of(each.unit).base == gauge.base and not gauge_of(each.unit).period
        )
        logged = {month_of(each.day) for each in entries if each.day in found}
        logged -= set(map(month_of, self._volumes(gauge)))

        def amount(day: int, volume: Span) -> Span:
            if day in found:
                return found[day][0]
            month = month_of(day)
            if month in logged:
                return NOTHING
            return product(usual.get(month, ANYTHING), volume)

        return list(map(amount, days, volumes))

    def _filled(self, found: dict[int, Span], days: range) -> list[Span]:
        if not self._omits_idle_days:
            return [found.get(day, ANYTHING) for day in days]
        months = set(map(month_of, found))
        return [found.get(day, NOTHING if month_of(day) in months else ANYTHING) for day in days]

    def _volumes(self, like: Gauge) -> dict[int, Span]:
        unit = "gal/ac" if like.per_acre else "gal"
        return {day: each[0] for day, each in self.sampled(self._volume, unit).items()}

    def _strengths(self, parameter: str, load: Gauge) -> ByDay:
        """Each day's concentration, as so much of the load in a gallon."""
        gauge = Gauge(CONCENTRATION, Fraction(load.size) / WEIGHT_IN_SOLUTION)
        return self._direct(parameter, gauge, "mg/L", "", True)

    def _with_parts(
        self, parameter: str, gauge: Gauge, unit: str, well: str, by_volume: bool = False
    ) -> ByDay:
        """A whole is no less than its parts, on a day that has them."""
        found = self._recorded(parameter, gauge, unit, well, by_volume)
        if well or gauge.base not in _MIXED:
            return found
        sums, peaks = ByDay(), dict[int, Number]()
        for _, names, are_all in (each for each in self._parts if each.whole == parameter):
            parts = [self._recorded(name, gauge, unit, "", by_volume) for name in names]
            for day in set[int]().union(*parts):
                own = [part[day] for part in parts if day in part]
                is_exact = are_all and [len(each) for each in own] == [1] * len(names)
                amount = added(list(map(mean, own)))
                sums.setdefault(day, []).append(amount if is_exact else opened(amount))
                lows = (each.low for results in own for each in results)
                peaks[day] = max(peaks.get(day, 0), amount.low, *lows)
        if not sums:
            return found
        wholes, floors = dict(found), ByDay()
        for day, amounts in sums.items():
            floor = greatest(Span(each.low, each.low) for each in amounts)
            exact = [each for each in amounts if each.high != NONE]
            if day not in found:
                (wholes if exact else floors)[day] = [greatest([floor, *(exact or amounts)])]
            elif not found[day][1:] and peaks[day] == floor.low:
                wholes[day] = [greatest([floor, *found[day]])]
            elif floor.low > mean(found[day]).high or peaks[day] > greatest(found[day]).high:
                wholes[day] = list(map(opened, found[day]))
        # Parts under the month's average say no more than a day with no sample does.
        months = ByDay()
        for day, results in wholes.items():
            months.setdefault(month_of(day), []).append(mean(results))
        usual = {month: mean(own).low for month, own in months.items() if not gauge.adds_up}
        raised = {month_of(day) for day in floors if peaks[day] > usual.get(month_of(day), -1)}
        wholes |= {day: floor for day, floor in floors.items() if month_of(day) in raised}
        return dict(sorted(wholes.items()))

    def _as_recorded(
        self, parameter: str, gauge: Gauge, unit: str, well: str, by_volume: bool
    ) -> ByDay:
        self.used.add((well, parameter))
        by_day: dict[int, list[Sample]] = {}  # with their values in the unit wanted
        factor = cache(lambda written, acres: self._factor(gauge_of(written), gauge, acres))
        for sample in self._samples.get((well, parameter), ()):
            own, by = gauge_of(sample.unit), factor(sample.unit, sample.acres or self._acres)
            if sample.fault:
                self.problems[sample.origin.column, sample.row, sample.day] = sample.problem(
                    sample.fault
                )
            elif by is None and own.base != gauge.base and {own.base, gauge.base} == {*_MIXED}:
                continue
            elif by is None and own.base == gauge.base and own.period in ("", DAY):
                self.lacks_acres = True
            elif by is None:
                key = sample.origin.column, parameter, sample.unit
                self.problems.setdefault(key, sample.problem(_misfit(sample, unit)))
            value = ANYTHING if by is None else scaled(sample.value, by)
            if sample.acres and gauge.per_acre:
                # Rows that each cover a part of the site may all fall on one part, or be spread.
                share = Fraction(sample.acres) / self._acres if self._acres else 0
                widened = times(value.low, min(share, 1)), times(value.high, max(share, 1))
                value = value if share == 1 else Span(*widened)
            elif self._is_uneven and sample.cell and gauge.per_acre and value.high:
                self.lacks_cells_acres = True
                value = Span(0 if own.per_acre else value.low, NONE, False, True)
            by_day.setdefault(sample.day, []).append(sample._replace(value=value))
        days = {day: between_ends(own) for day, own in by_day.items()}
        if gauge.adds_up and not well:
            self.repeated = self.repeated or next(filter(None, map(repeated, days.values())), None)
            return {day: [days_amount(own)] for day, own in days.items()}
        if by_volume:
            return {day: [blended(own, self._carried.get(day, []))] for day, own in days.items()}
        return {day: [each.value for each in own] for day, own in days.items()}

    def _factor(self, own: Gauge, wanted: Gauge, acres: Number | None) -> Number | None:
        if own.base != wanted.base or own.period not in ("", DAY):
            return None
        by = Fraction(own.size) / Fraction(wanted.size)
        if own.per_acre == wanted.per_acre:
            return tidy(by)
        if acres is None:
            return None
        return tidy(by * acres if own.per_acre else by / acres)


def _misfit(sample: Sample, unit: str) -> str:
    if not sample.unit:
        return f"This needs a unit that converts to {unit}. Put it in the heading or under Unit."
    if not unit:
        return f"This is in {shorten(sample.unit)}, but its limit has no unit. Give the limit one."
    return f"{shorten(sample.unit)!r} does not convert to {unit}, so results in it are unknown."
