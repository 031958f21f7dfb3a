"""The hauler's sheet."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import partial
from itertools import count
from math import floor
from typing import TYPE_CHECKING

from markupsafe import Markup
from quicktions import Fraction

from pyrules.api import Cases, Rules
from pyrules.reports.document import place, render, workload_of
from pyrules.results.reports import Job, Worklist
from pyrules.values.tuples import NamedTuple

if TYPE_CHECKING:
    from pyrules.results.maps import MapResult
    from pyrules.results.schedule import PlanResult
    from pyrules.workload import Workload


class RateGroup(NamedTuple):
    rate_text: str | None
    jobs: list[Job]  # by date


def hauler_sheet(rules: Rules, cases: Cases, *, today: date | None = None) -> str:
    """The applications in `cases` that have yet to be spread. Only those that comply, or that
    the rules do not reach, and have no warning are given a rate: the others are
    listed as not to be spread."""
    workload = workload_of(rules, cases)
    if not workload.tabular:
        rules.check(workload)  # a case file is mended as a whole
    return _sheet(rules, workload, rules.jobs(workload, today=today), today)


def plan_sheet(rules: Rules, plan: PlanResult, *, today: date | None = None) -> str:
    """A season's plan, without the rows that the farm's log held already."""
    from pyrules.schedule.limits import PLANNED

    planned = {(each.name, each.area): each for each in plan.applications}

    def widened(job: Job) -> Job:
        own = planned[job.name or "", job.area]
        whole = Fraction(f"{own.acres + own.acres_left:.2f}") if own.acres_left >= 0.1 else None
        return job._replace(until=own.until, whole_acres=whole)

    jobs = (job for job in rules.jobs(plan.log, today=today).jobs if job.source == PLANNED)
    return _sheet(rules, plan.log, Worklist(tuple(map(widened, jobs))), today)


def _sheet(rules: Rules, workload: Workload, worklist: Worklist, today: date | None) -> str:
    jobs = sorted(worklist.jobs, key=lambda job: (job.date is None, job.date))
    cleared = [job for job in jobs if job.is_cleared]
    fields = {job.name for job in cleared}
    held: dict[str, set[str]] = {}  # by reason
    for job in jobs:
        if job.held_because:  # with its day, if the field also has a job that is cleared
            day = f" on {_day(job)}" if job.date and job.name in fields else ""
            held.setdefault(job.held_because, set()).add(_label(job) + day)
    return render(
        "hauler.html",
        rules,
        (),
        today=today,
        farm=workload.farm.name if workload.farm else None,
        caveats=workload.caveats,
        worklist=worklist,
        groups=_by_rate(cleared),
        held=held,
        setbacks=_setbacks(cleared),
        label=_label,
        day=_day,
        figure=_figure,
        drawing=partial(_drawing, [job.map for job in cleared if job.map], count(1)),
    )


def _drawing(maps: Sequence[MapResult], numbers: Iterator[int], job: Job) -> Markup:
    from pyrules.render.maps.drawing import feature_labels, field_svg

    assert job.map is not None
    return Markup(field_svg(job.map, f"job-{next(numbers)}", feature_labels(maps)))


def _by_rate(jobs: Iterable[Job]) -> list[RateGroup]:
    groups: dict[str | None, list[Job]] = {}
    for job in sorted(jobs, key=lambda job: (job.rate is None, job.unit, -(job.rate or 0))):
        rate = f"{_figure(job.rate)} {job.unit}/ac" if job.rate else job.rate_text
        groups.setdefault(rate, []).append(job)
    return [RateGroup(*each) for each in groups.items()]


def _setbacks(jobs: Sequence[Job]) -> dict[tuple[str, ...], list[str]]:
    """By the fields that they bind, which are not named if that is all of them."""
    bound: dict[str, dict[str, None]] = {}
    for job in jobs:
        for setback in job.setbacks:
            bound.setdefault(setback, {})[_label(job)] = None
    every = set(map(_label, jobs))
    found: dict[tuple[str, ...], list[str]] = {}
    for setback, names in sorted(bound.items(), key=lambda each: -len(each[1])):
        found.setdefault(() if names.keys() == every else tuple(sorted(names)), []).append(setback)
    return found


def _label(job: Job) -> str:
    name = job.name or place(job.source) or "Unnamed field"
    return f"{name} ({job.area} only)" if job.area else name


def _day(job: Job) -> str:
    try:
        days = [date.fromisoformat(each or "") for each in (job.date, job.until or job.date)]
    except ValueError:  # none, or a range that is already in words
        return job.date or ""
    return " to ".join(f"{day:%a %b} {day.day}, {day.year}" for day in dict.fromkeys(days))


def _figure(number: Fraction) -> str:
    """Rounded down, since a hauler who goes by it must not pass the rate."""
    return (
        f"{floor(number * 10) / 10:,.1f}".removesuffix(".0")
        if number < 1000
        else f"{floor(number):,}"
    )
