"""A system's months, in the words and the grid that the terminal, the page and the report share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from math import floor
from typing import TypeVar

from quicktions import Fraction

from pyrules.months import Measure, Month
from pyrules.render.phrases import (
    VERDICTS,
    assumed_line,
    capitalised,
    counted,
    joined_citations,
    not_checked_line,
    spoken,
)
from pyrules.results import CheckResult, Verdict, Violation
from pyrules.values.dates import MONTHS
from pyrules.values.domain import NONE
from pyrules.values.gauges import DAY, gauge_of
from pyrules.values.spell import listing, spell_number
from pyrules.values.tuples import NamedTuple

Checked = TypeVar("Checked", bound=CheckResult)
MARKS = {"exceeded": "!", "open": "?", "kept": "", "excused": "*"}
KEY = "! is outside its limit, * is too but its alternative is kept, and ? is left open."


class Line(NamedTuple):
    """One figure through the months."""

    parameter: str  # with its well
    basis: str
    limit: str
    unit: str
    measures: list[Measure | None]

    @property
    def cells(self) -> list[str]:
        return [_cell(each) if each else "" for each in self.measures]


class Finding(NamedTuple):
    tone: Verdict
    months: str
    text: str


class Account(NamedTuple):
    title: str
    verdict: Verdict
    months: list[str]
    verdicts: list[Verdict]
    lines: list[Line]  # of the discharge
    wells: list[Line]
    findings: list[Finding]
    outlooks: list[str]
    closing: list[str]


def facts_behind(breaches: Iterable[Violation]) -> set[str]:
    """A list of limits is tested through a hidden fact, whose name begins with the list's."""
    amounts = (cause.test.actual for each in breaches for cause in each.reasons)
    return {name.partition("__")[0] for each in amounts for name in (each.name or "", *each.facts)}


def by_system(results: Iterable[Checked]) -> list[list[Checked]]:
    """The results that come from records."""
    monthly = (each for each in results if each.records)
    return [list(own) for _, own in groupby(monthly, lambda each: (each.source, each.name))]


def account(results: Sequence[CheckResult]) -> Account:
    months = [each.records for each in results if each.records]
    names, counts = [_month(each) for each in months], Counter(each.verdict for each in results)
    verdicts = [name for name in VERDICTS if counts[name]]
    tally = ", ".join(f"{counts[name]} {spoken(name)}" for name in verdicts)
    system = results[0].name or capitalised(spoken(results[0].kind))
    lines = _lines(months)
    topics = dict.fromkeys(topic for each in results for topic in each.unchecked_topics)
    assumed = dict.fromkeys(note.text for each in results for note in each.assumed)
    # The table has room for one word, which alone would claim too much.
    passing = next((each.summary.headline for each in results if each.verdict == "compliant"), "")
    closing = [_so_far(months[-1]), passing and f"A month that passes is {passing}."]
    closing += [assumed_line(assumed), not_checked_line(topics)]
    return Account(
        f"{system}, {_spans(months, range(len(months)))}: {tally}",
        next(name for name in ("violation", "undetermined", *verdicts) if counts[name]),
        names,
        [each.verdict for each in results],
        [line for line, is_well in lines if not is_well],
        [line for line, is_well in lines if is_well],
        _findings(results, months),
        [_outlook(each, months[-1]) for each in months[-1].measures if each.outlook],
        list(filter(None, closing)),
    )


def past_mending(found: Account, results: Sequence[CheckResult]) -> list[str]:
    """The violations, and the figures that are outside a limit in a month that has none."""
    told = [f"{each.months}: {each.text}" for each in found.findings if each.tone == "violation"]
    months = [each.records for each in results if each.records]
    for line in found.lines + found.wells:
        outside = [
            at
            for at, each in enumerate(line.measures)
            if each and each.status == "exceeded" and found.verdicts[at] != "violation"
        ]
        if outside:
            subject = f"{capitalised(line.parameter)} ({line.basis}, {line.limit})"
            told.append(f"{_spans(months, outside)}: {subject} is outside its limit.")
    return told


def next_steps(results: Sequence[CheckResult]) -> Iterable[str]:
    last = results[-1]
    recorded = {each.fact for each in last.records.measures} if last.records else set()
    if last.one_of or any(recorded.isdisjoint(facts_behind([each])) for each in last.violations):
        yield "For repairs to the site or the system, run `pyrules fix` without the records."
    if any(each.verdict == "undetermined" for each in results):
        yield "`pyrules check` says what leaves a month undetermined."


def _so_far(month: Month) -> str:
    if not any(each.outlook for each in month.measures):
        return ""
    return f"The records end on {month.last_record}, and more may change the last verdict."


def _month(month: Month, beside: Month | None = None) -> str:
    """Without its year, if that is the year of the month that it stands beside."""
    year, number = month.month.split("-")
    name = MONTHS[int(number) - 1][:3]
    return name if beside and beside.month[:4] == year else f"{name} {year}"


def _spans(months: Sequence[Month], positions: Iterable[int]) -> str:
    """Such as "Jan to Mar 2025 and Jul 2025"."""
    runs = (
        [months[at] for _, at in run]
        for _, run in groupby(enumerate(positions), lambda e: e[1] - e[0])
    )
    return listing(
        [f"{_month(run[0], run[-1])} to " * bool(run[1:]) + _month(run[-1]) for run in runs]
    )


def named(measure: Measure) -> str:
    return f"{measure.parameter} in {measure.well}" if measure.well else measure.parameter


def _lines(months: Sequence[Month]) -> list[tuple[Line, bool]]:
    lines: dict[tuple[str, ...], tuple[Line, bool]] = {}
    for at, month in enumerate(months):
        for each in month.measures:
            heading = named(each), each.basis, each.limit, each.unit
            if (key := (each.fact, *heading)) not in lines:
                lines[key] = Line(*heading, [None] * len(months)), bool(each.well)
            lines[key][0].measures[at] = each
    return list(lines.values())


def _cell(measure: Measure) -> str:
    if (span := measure.rounded) is None:
        return "?"
    low, high = (spell_number(end, "") for end in span[:2])
    if span.high == NONE:
        number = f"{low}+"
    elif low == high:
        number = low
    elif span.low or span.low_open:
        number = f"{low}-{high}"
    else:
        number = f"{'<' if span.high_open else '<='}{high}"
    return f"{number} {MARKS[measure.status]}".strip()


def _findings(results: Sequence[CheckResult], months: Sequence[Month]) -> list[Finding]:
    """Each once, with its months. The grid has the figures."""
    told: dict[tuple[Verdict, str], list[int]] = {}
    for at, result in enumerate(results):
        for entry in dict.fromkeys(_said(result)):
            told.setdefault(entry, []).append(at)
    ordered = sorted(told.items(), key=lambda entry: entry[0][0] != "violation")
    return [Finding(tone, _spans(months, own), text) for (tone, text), own in ordered]


def _said(result: CheckResult) -> Iterable[tuple[Verdict, str]]:
    measures = result.records.measures if result.records else ()
    facts = {each.fact for each in measures}.union(result.records.carried if result.records else ())

    def told(lead: str, breach: Violation, status: str) -> str:
        read = facts_behind([breach])
        own = [named(each) for each in measures if each.fact in read and each.status == status]
        text = f"{breach.summary} See {listing([*dict.fromkeys(own)])}." if own else breach.text
        return f"{lead} {breach.citation}: {text}"

    for breach in result.violations:
        yield "violation", told("Breaks", breach, "exceeded")
    for breach in result.possible_violations:
        yield "undetermined", told("May break", breach, "open")
    if result.one_of:
        cited = joined_citations(each.citation for each in result.one_of)
        yield "violation", f"Breaks at least one of {cited}."
    for note in result.cautions:
        yield "undetermined", f"Caution: {joined_citations([note.citation or ''])}: {note.text}"
    if result.verdict == "undetermined":
        asked = [each.fact for each in result.questions if each.fact not in facts]
        asked += [each.needs for each in measures if each.needs]
        if asked:
            yield "undetermined", f"To settle it, state {listing(asked)}."


def _outlook(measure: Measure, month: Month) -> str:
    assert measure.outlook
    period, days, most, unit, is_sure = measure.outlook
    when = _month(month) if period == "month" else month.month[:4]
    subject = f"{capitalised(named(measure))} ({measure.basis}, {measure.limit})"
    if most is None:
        return f"{subject} can no longer be kept in {when}."
    # Rounded down, so that keeping to the figure shown is enough.
    scale = 1 if most >= 1000 else 100 if most >= 1 else 10_000
    amount = f"{spell_number(Fraction(floor(most * scale), scale), '')} {unit}".strip()
    is_sampled = period == "month" and gauge_of(unit).period != DAY
    over = f"over {counted(days, 'more day')}{' of samples' * is_sampled}"
    doubt = "" if is_sure else ", less whatever the records leave open"
    return f"{subject}: the rest of {when} must average at most {amount} {over}{doubt}."
