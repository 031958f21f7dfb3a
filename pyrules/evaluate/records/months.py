"""A system's case for each calendar month, from its first record to its last."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from datetime import date
from itertools import pairwise

from quicktions import Fraction

from pyrules.case import Case
from pyrules.errors import InputError, Problem
from pyrules.evaluate.records.figures import Figures
from pyrules.evaluate.records.limits import Permit, sampling_periods, written
from pyrules.evaluate.records.series import Series, days_of, month_of
from pyrules.evaluate.records.spans import NOTHING, added, greatest, opened, scaled
from pyrules.law.amounts import Recorded
from pyrules.law.lists import AVERAGE, MAXIMUM, TOTAL
from pyrules.law.vocabulary import Vocabulary
from pyrules.months import Measure, Month, Status
from pyrules.read.records.headings import Glossary
from pyrules.read.records.samples import ANYTHING, Records
from pyrules.values.domain import NONE, Number, Span, Value, as_range
from pyrules.values.spell import listing, spell_days, spell_number
from pyrules.values.units import size

LONGEST_GAP = 36  # months
MOST_NAMED = 6
_ROUND = 1000
_BASES = {"highest": MAXIMUM, "total": TOTAL}


class Months:
    def __init__(
        self, system: Case, records: Records, vocabulary: Vocabulary, readings: Mapping[str, str]
    ) -> None:
        assert vocabulary.recording
        self._system, self._records, self._vocabulary = system, records, vocabulary
        self._recording = recording = vocabulary.recording
        self._windows = {
            name: window
            for (name, value), window in recording.windows.items()
            if value == readings.get(name)
        }
        self._last = {month_of(day): day for day in sorted(records.days)}
        self._refuse_long_gaps()
        self._months = range(min(self._last), max(self._last) + 1)
        self._unread: dict[int, list[str]] = {}
        for label, days in records.unread.items():
            for month in self._months if None in days else set(map(month_of, filter(None, days))):
                self._unread.setdefault(month, []).append(label)
        acres, idle = (system.stated.get(recording.facts[role]) for role in ("size", "idle_days"))
        acres = acres if isinstance(acres, Number) else None
        year, parameter_of = self._windows[recording.year], Glossary(recording).parameter
        periods = sampling_periods(system, recording, parameter_of)
        self._series = Series(records, recording, acres, idle == "yes", periods)
        self._figures = Figures(self._series, recording.volume, records.days, self._unread)
        lists = [name for name, fact in vocabulary.facts.items() if fact.type == "limits"]
        lists.sort(key=recording.well_limits.__contains__)
        self._permit = Permit(system, lists, recording, records, self._figures, year, parameter_of)
        self._recorded = list(filter(self._is_given, recording.recorded))

    def _refuse_long_gaps(self) -> None:
        for one, other in pairwise(self._last):
            if other - one > LONGEST_GAP:
                before, after = self._last[one], self._last[other]
                lone = before if one == min(self._last) else after
                message = (
                    f"Nothing is recorded for over {LONGEST_GAP} months between "
                    f"{spell_days(before)} and {spell_days(after)}. Check the dates."
                )
                raise InputError([self._records.days[lone]._replace(message=message)])

    def _is_given(self, recorded: Recorded) -> bool:
        """Whether the records speak to a fact. If they do not, what the case states stands."""
        fact, stated = self._vocabulary.facts[recorded.fact], self._system.stated
        for other, options in fact.read_when.items():
            value = stated.get(other, self._vocabulary.facts[other].default)
            if isinstance(value, str) and value not in options:
                return False
        if not self._series.has(recorded.parameter):
            # Volumes went on against a stated limit, and nothing says what they held.
            is_due = recorded.against in stated and fact.name not in stated
            return is_due and self._series.has(self._recording.volume)
        days = self._series.sampled(recorded.parameter, fact.unit).values()
        is_known = any(each[:2] != ANYTHING[:2] for day in days for each in day)
        # With no size given, a rule that only a stated rate brings in says that it is not checked.
        return is_known or recorded.how != "average" or fact.name in stated

    def cases(self) -> list[Case]:
        drafts = [self._draft(month) for month in self._months]
        unused = [key for key in self._records.samples if key not in self._series.used]
        sampled = {
            key: {month_of(each.day) for each in self._records.samples[key]} for key in unused
        }
        facts, labels = self._recording.facts, self._records.labels
        for month, case in zip(self._months, drafts, strict=True):
            own = [key for key in unused if month in sampled[key]]
            unjudged = [
                labels[parameter]
                for well, parameter in own
                if well and parameter not in self._recording.unstandardised
            ]
            for role, names in (
                ("unread", self._unread.get(month, [])),
                ("unlimited", [labels[name] for _, name in own if labels[name] not in unjudged]),
                ("unjudged", unjudged),
            ):
                if names:
                    case.stated[facts[role]] = _named(names)
        return drafts

    @property
    def problems(self) -> list[Problem]:
        return sorted(self._series.problems.values(), key=lambda each: each.line or 0)

    @property
    def notices(self) -> list[str]:
        series, size, told = self._series, self._recording.facts["size"], []
        if series.lacks_acres:
            message = "The records give no figure for an acre, or from one, until this is stated."
            told.append(self._system.problem(message, size, None))
        if series.lacks_cells_acres:
            message = "Each cell is only a part of the site. Give its rows a column headed Acres."
            told.append(self._system.problem(message, size, None))
        if series.repeated:
            message = "Another sheet lists the same amount that day. It may count once or twice."
            told.append(series.repeated.problem(message))
        if blank := sorted(day for day in self._records.dated if month_of(day) not in self._months):
            first, months = blank[0], _named(_name_of(month_of(day)) for day in blank)
            message = f"The rows dated in {months} hold no results, so nothing is judged there."
            told.append(self._records.dated[first]._replace(message=message))
        return list(map(str, told))

    def _draft(self, month: int) -> Case:
        system, facts = self._system, self._recording.facts
        lists, measures = self._permit.judged(month)
        stated: dict[str, Value] = {
            name: value
            for name, value in system.stated.items()
            if self._vocabulary.facts[name].type != "limits"
        }
        stated |= lists
        values = {each.fact: self._value(each, month) for each in self._recorded}
        for recorded in self._recorded:
            fact, value = self._vocabulary.facts[recorded.fact], values[recorded.fact]
            whole = scaled(value, size(fact.unit))
            is_open = whole.low != whole.high
            stated[fact.name] = (
                opened(whole) if whole.high == NONE else whole if is_open else whole[0]
            )
            if recorded.how != "total_before":
                measures += self._measures(recorded, values, month)
        days, last = days_of(month), self._last.get(month)
        stated[self._vocabulary.roles["day"]] = days[-1]
        stated |= {facts["through"]: last} if last else {facts["empty"]: "yes"}
        carried = [each.fact for each in self._recorded if each.how == "total_before"]
        summary = Month(
            *(_name_of(month), spell_days(last) or None, tuple(measures)),
            () if self._is_in_first_year(month) else tuple(carried),
        )
        return system._replace(stated=stated, given={**system.given, **stated}, records=summary)

    def _is_in_first_year(self, month: int) -> bool:
        return month // 12 == self._months[0] // 12

    def _stated(self, name: object) -> Span | None:
        """In the fact's own unit."""
        value = self._system.stated.get(str(name))
        if not isinstance(value, Span | Number):
            return None
        return scaled(as_range(value), 1 / Fraction(size(self._vocabulary.facts[str(name)].unit)))

    def _value(self, recorded: Recorded, month: int) -> Span:
        """The records never lower a stated value, since they may not hold everything."""
        name, parameter, how, parts = recorded[:4]
        figures, stated = self._figures, self._stated(name)
        unit = self._vocabulary.facts[name].unit
        if how == "total_before":
            if self._is_in_first_year(month):
                return stated or ANYTHING
            # As last year's own months had it, with whatever was stated of them.
            then = (each for each in self._recorded if each[1:4] == (parameter, "total", parts))
            own = [self._value(each, month - month % 12 - 1) for each in then]
            return greatest(own or [ANYTHING])
        if how == "total":
            value = figures.total(parameter, unit, self._windows[str(parts[0])], month)
            if parts[1:]:
                # A stated total takes in the other sources, unless the records alone belie it.
                is_whole = stated and value.high <= stated.high
                rest = self._stated(parts[1]) or (Span(0, 0) if is_whole else ANYTHING)
                value = added([value, rest])
        elif how == "highest":
            value = greatest(figures.samples(parameter, unit, "", month) or [ANYTHING])
        else:
            value = figures.average(parameter, unit, "", month)
            if stated and value.high == NONE and value.low <= stated.high and month in self._last:
                value = Span(value.low, stated.high)  # it speaks for the days with no record
            # What is open in an earlier month keeps that month's own verdict open.
            earlier = range(
                max(self._months[0], month + 1 - int(parts[0]) if parts else month), month
            )
            lows = (as_range(figures.average(parameter, unit, "", each).low) for each in earlier)
            value = greatest([value, *lows])
        return greatest([value, stated]) if stated else value

    def _measures(self, recorded: Recorded, values: dict[str, Span], month: int) -> list[Measure]:
        """Where either of two limits will do, the outlook is that of the one with more room."""
        own, other = self._measure(recorded, values[recorded.fact], month), recorded.alternative
        more = other and (values.get(other.added) or self._stated(other.added))
        if not (other and more) or more[:2] == ANYTHING[:2]:
            return [own]
        both = added([values[recorded.fact], more])
        second = self._measure(recorded._replace(against=other.most), both, month, more)
        second = second._replace(parameter=other.label, basis=other.basis)

        def room(each: Measure) -> tuple[bool, bool, Number]:
            most = each.outlook.at_most if each.outlook else None
            return most is not None, bool(each.outlook and each.outlook.is_sure), most or 0

        if {own.status, second.status} == {"exceeded", "kept"}:
            own, second = (
                each._replace(status="excused") if each.status == "exceeded" else each
                for each in (own, second)
            )
        best = max(second, own, key=room)
        return [each if each is best else each._replace(outlook=None) for each in (own, second)]

    def _measure(
        self, recorded: Recorded, value: Span, month: int, beside: Span = NOTHING
    ) -> Measure:
        fact, against = self._vocabulary.facts[recorded.fact], recorded.against
        if isinstance(against, str):
            most = stated.low if (stated := self._stated(against)) else None
        else:
            most = None if against is None else Fraction(against) / Fraction(size(fact.unit))
        outlook = None
        if recorded.how == "total" and most is not None:
            others = [self._stated(name) or ANYTHING for name in recorded.parts[1:]]
            used = added([beside, *others])
            window = self._windows[str(recorded.parts[0])]
            # A stated total may hold more than the records do.
            recorded_so_far = self._figures.total(recorded.parameter, fact.unit, window, month)
            unrecorded = max(0, value.low - recorded_so_far.low - used.low)
            room = most - unrecorded - (used.low if used.high == NONE else used.high)
            outlook = self._figures.rest_of_year(recorded.parameter, fact.unit, window, month, room)
            if outlook and outlook.at_most is not None and used.high == NONE:
                outlook = outlook._replace(is_sure=False)

        def side(span: Span) -> object:
            """A rule may turn at any round figure, so none is rounded to one."""
            return span.low % _ROUND == 0, most and (span.low > most, span.high > most)

        actual, near = written(value, fact.unit, side)
        limit = "" if most is None else spell_number(most * size(fact.unit), fact.unit)
        is_over = most is not None and value.low > most
        status: Status = "open" if value.high == NONE else "exceeded" if is_over else "kept"
        needs = (str(name) for name in recorded.parts[1:] if name not in self._system.stated)
        return Measure(
            *(fact.label, _BASES.get(recorded.how, AVERAGE), None, fact.unit, *value[:2], actual),
            *(limit, None, most, status, fact.name),
            *("law", outlook, next(needs, None) if status == "open" else None, near),
        )


def _name_of(month: int) -> str:
    return date.fromordinal(days_of(month)[0]).isoformat()[:7]


def _named(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    more = [f"{len(distinct) - MOST_NAMED:,} more"] * (len(distinct) > MOST_NAMED)
    return listing([*distinct[:MOST_NAMED], *more])
