"""Gives each line of a permit, and each groundwater standard, its actual value for a month."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping

from quicktions import Fraction

from pyrules.case import Case
from pyrules.errors import InputError
from pyrules.evaluate.records.figures import Figures
from pyrules.evaluate.records.series import days_of
from pyrules.evaluate.records.spans import greatest
from pyrules.law.amounts import Recording
from pyrules.law.lists import (
    AVERAGE,
    MAXIMUM,
    MINIMUM,
    SAMPLED,
    TOTAL,
    bound_of,
    is_exceeded,
    judged_limit,
)
from pyrules.law.windows import Window
from pyrules.months import Measure, Outlook, Status
from pyrules.read.records.samples import ANYTHING, Records, place_key
from pyrules.values.domain import NONE, Limit, Limits, Number, Span, as_range, least
from pyrules.values.gauges import DAY, YEAR, gauge_of
from pyrules.values.spell import spell
from pyrules.values.types import ValueType

STATUSES: dict[bool | None, Status] = {True: "exceeded", False: "kept", None: "open"}
_BARE = ValueType("amount", "number")


def written(value: Span, unit: str, side: Callable[[Span], object]) -> tuple[str, Span | None]:
    """In a few digits, but as many as keep it on the same side of its limit."""
    if value[:2] == ANYTHING[:2]:
        return "unknown", None
    top = value.low if value.high == NONE else value.high
    usual = 0 if top >= 1000 else 1 if top >= 10 else 2 if top >= 1 else 4
    near = value
    for places in range(usual, usual + 12):
        low, high = (end if end == NONE else round(Fraction(end), places) for end in value[:2])
        rounded = Span(low, high, *(value[2:] if low != high else ()))
        if side(rounded) == side(value) and (high or not value.high):
            near = rounded
            break
    return f"{spell(_BARE, near)} {unit}".strip(), near


class Permit:
    """The lists of limits in one system's case."""

    def __init__(
        self,
        system: Case,
        lists: list[str],
        recording: Recording,
        records: Records,
        figures: Figures,
        year: Window,
        parameter_of: Callable[[str], str],
    ) -> None:
        self._system, self._recording, self._records = system, recording, records
        self._figures, self._year, self._parameter_of = figures, year, parameter_of
        self._wells = sorted({well for well, _ in records.samples if well})
        self._lists = lists

    def _lines_of(self, name: str, day: int) -> Iterator[tuple[Limit, str, str, bool]]:
        """Each with its parameter, its well, and whether it counts only where it has a record."""
        stated, samples = self._system.stated.get(name), self._records.samples
        rows = stated.rows if isinstance(stated, Limits) else ()
        own = [(row, self._parameter_of(row.parameter)) for row in rows]
        for row, parameter in own:
            self._refuse_misfit(name, row)
            if row.actual != "unknown":
                yield row, "", "", False
            if name not in self._recording.well_limits and (
                row.actual == "unknown" or self._figures.has(parameter)
            ):
                yield row, parameter, "", False
        if name not in self._recording.well_limits:
            return
        listed = self._system.stated.get(self._recording.well_limits[name][1] or "")
        spared = set(map(place_key, str(listed or "").replace(" and ", ",").split(",")))
        named = {(parameter, place_key(row.well)) for row, parameter in own}
        for row, parameter in own:
            # A line for one well takes the place of the line for all.
            wells = [well for well in self._wells if (parameter, well) not in named]
            for well in [place_key(row.well)] if row.well else wells if self._wells else ["?"]:
                is_optional = row.actual != "unknown"
                if row.well or well not in spared:
                    yield row, parameter, well, is_optional
        for fact, parameter, limits in self._recording.standards:
            *_, limit = (figure for since, figure in limits if since <= day)
            for well in self._wells if fact == name else ():
                is_replaced = not named.isdisjoint([(parameter, ""), (parameter, well)])
                if (well, parameter) in samples and well not in spared and not is_replaced:
                    row = Limit(self._records.labels[parameter], limit, "unknown", None)
                    yield row, parameter, well, True

    def _refuse_misfit(self, name: str, row: Limit) -> None:
        unit = bound_of(row)[1]
        gauge, message = gauge_of(unit), ""
        if row.basis == TOTAL and (not gauge.adds_up or gauge.period not in ("", YEAR)):
            message = f"A yearly total of {row.parameter} needs an amount, such as lb/ac or gal."
        elif row.basis != TOTAL and gauge.period == YEAR:
            message = f"The limit on {row.parameter} is in {unit}. Give it basis: {TOTAL}."
        elif gauge.period not in ("", DAY, YEAR):
            message = f"Records cannot be judged in {unit}. Give the limit for a day or a year."
        elif row.well and name not in self._recording.well_limits:
            lists = " or ".join(self._recording.well_limits)
            message = f"A limit on a well belongs under {lists}."
        elif row.basis == TOTAL and name in self._recording.well_limits:
            message = "A well has no yearly total."
        if message:
            raise InputError([self._system.problem(message, name, self._system.lines.get(name))])

    def judged(self, month: int) -> tuple[Mapping[str, Limits], list[Measure]]:
        lists, measures = {}, []
        for name in self._lists:
            rows = []
            for row, parameter, well, is_optional in self._lines_of(name, days_of(month)[-1]):
                if not parameter:
                    rows.append(row)
                elif not self._is_left_out(row, parameter, well, is_optional, month):
                    filled, measure = self._measured(name, row, parameter, well, month)
                    rows.append(filled)
                    measures.append(measure)
            if rows:
                lists[name] = Limits(tuple(rows))
        return lists, measures

    def _is_left_out(
        self, row: Limit, parameter: str, well: str, is_optional: bool, month: int
    ) -> bool:
        """Only in a month with no record of it, and where none was due."""

        def has(month: int) -> bool:
            return bool(self._figures.samples(parameter, bound_of(row)[1], well, month))

        length = SAMPLED.get(row.sampled, 1)
        start = month - month % length
        is_due = not is_optional and not any(map(has, range(start, start + length)))
        return row.basis != TOTAL and not has(month) and not is_due

    def _measured(
        self, name: str, row: Limit, parameter: str, well: str, month: int
    ) -> tuple[Limit, Measure]:
        (bound, unit), figures = bound_of(row), self._figures
        # A groundwater standard counts once it is attained.
        is_attained = bool(well and bound.high and bound.high != NONE and not bound.low)
        bound = bound._replace(high_open=True) if is_attained else bound
        outlook: Outlook | None = None
        if row.basis == TOTAL:
            value = figures.total(parameter, unit, self._year, month)
            if bound.high != NONE:
                outlook = figures.rest_of_year(parameter, unit, self._year, month, bound.high)
        elif row.basis == AVERAGE:
            value = figures.average(parameter, unit, well, month)
            if bound.high != NONE and not well:
                outlook = figures.rest_of_month(parameter, unit, month, bound.high)
        else:
            value = _worst(figures.samples(parameter, unit, well, month), bound)
        exceeded = is_exceeded(value, bound)
        actual, near = written(value, unit, lambda span: is_exceeded(span, bound))
        label = self._records.labels.get(well, row.well) if well else ""
        filled = judged_limit(row._replace(actual=actual, well=label), value, bound, unit)
        daily = MINIMUM if bound.high == NONE else MAXIMUM
        basis = self._recording.well_limits[name][0] if well else row.basis or daily
        measure = Measure(
            *(row.parameter, basis, label or None, unit, value.low, value.high, actual, row.limit),
            *(bound.low or None, _finite(bound.high), STATUSES[exceeded], name, "list", outlook),
            rounded=near,
        )
        return filled, measure


def sampling_periods(
    system: Case, recording: Recording, parameter_of: Callable[[str], str]
) -> dict[str, int]:
    """For each parameter of the discharge: the fewest months that a line lets one sample serve."""
    found: dict[str, int] = {}
    for name, stated in system.stated.items():
        if isinstance(stated, Limits) and name not in recording.well_limits:
            for row in stated.rows:
                parameter, months = parameter_of(row.parameter), SAMPLED.get(row.sampled, 1)
                found[parameter] = min(months, found.get(parameter, months))
    return found


def _finite(number: Number) -> Number | None:
    return None if number == NONE else number


def _worst(samples: list[Span], bound: Span) -> Span:
    """Every sample must keep to each end that the limit has."""
    if not samples:
        return ANYTHING
    ends = [greatest(samples)] * (bound.high != NONE)
    ends += [as_range(least(samples))] * (bool(bound.low) or not ends)
    for outcome in (True, None):
        for end in ends:
            if is_exceeded(end, bound) is outcome:
                return end
    return Span(ends[-1].low, ends[0].high, ends[-1].low_open, ends[0].high_open)
