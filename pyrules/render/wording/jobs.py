"""Puts the hauler's jobs into words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from datetime import date

from quicktions import Fraction

from pyrules.case import Case, folded
from pyrules.law.model import Law
from pyrules.law.vocabulary import Fact
from pyrules.render.phrases import sentence
from pyrules.render.wording.values import Wording
from pyrules.results.reasons import in_unit
from pyrules.results.reports import Clearance, Given, Hold, Job
from pyrules.values.domain import NONE, Span, Value, is_open
from pyrules.values.spell import listing

_MOST_OPEN_FACTS = 2


def jobs(rows: Sequence[tuple[Case, Clearance | None]], idle: Iterable[Case]) -> tuple[Job, ...]:
    """A row that could not be answered has no clearance. `idle` is ground with nothing planned."""
    copies = Counter(_identity(case) for case, _ in rows if case.name)
    found = [_job(*row, is_repeated=copies[_identity(row[0])] > 1) for row in rows]
    barred: dict[str, dict[str, str]] = {}  # by field: each named part, as it was first spelt
    for case in (*idle, *(case for case, _ in rows)):
        if case.name and isinstance(area := case.playing("area"), str):
            barred.setdefault(folded(case.name), {}).setdefault(folded(area), area)
    for job in found:
        if job.is_cleared and job.name and job.area:
            barred[folded(job.name)].pop(folded(job.area), None)

    def kept_off(job: Job, case: Case) -> Job:
        areas = tuple(barred.get(folded(job.name or ""), {}).values())
        if not (areas and job.is_cleared):
            return job
        # The whole field's total would overload the part of it that is left.
        return job._replace(keep_off=areas, acres=job.acres if case.playing("covered") else None)

    return tuple(kept_off(job, case) for job, (case, _) in zip(found, rows, strict=True))


def _identity(case: Case) -> Hashable:
    return folded(case.name or ""), frozenset(case.stated.items())


def _job(case: Case, found: Clearance | None, *, is_repeated: bool) -> Job:
    area, day = case.playing("area"), case.playing("day")
    job = Job(
        case.name,
        area if isinstance(area, str) else None,
        case.source,
        date.fromordinal(day).isoformat() if isinstance(day, int) else None,
    )
    if found is None:
        return job._replace(held_because="Its row, or its field's, has a mistake.")
    law, stated, log = found.context.law, found.context.case.stated, found.context.law.log
    assert log is not None
    wording, load = Wording(law, found.context.values), _load_fact(law)
    if day is not None and job.date is None:
        job = job._replace(date=wording.describe(log.day, day))
    if found.hold:
        return job._replace(held_because=sentence(_reason(wording, found.hold)))
    if is_repeated:
        return job._replace(held_because="The plan lists this very job more than once.")

    def exact(name: str | None) -> Fraction | None:
        if name and isinstance(value := stated.get(name), int | Fraction):
            return Fraction(in_unit(value, wording.unit(name)))
        return None

    rate = stated.get(log.amount)
    deadlines = (each.text for each in found.context.remarks if each.section == "deadlines")
    conditions = (
        condition(wording, law.facts[name], stated[name]) for name in found.needed if name in stated
    )
    return job._replace(
        rate_text=None if rate is None else wording.describe(log.amount, rate),
        rate=exact(log.amount),
        unit=wording.unit(log.amount).partition("/")[0],
        acres=exact(log.covered if job.area or log.covered in stated else log.whole),
        load=exact(load),
        placement=tuple(
            Given(name, heading, _instruction(wording, name, stated[name], found.floors.get(name)))
            for name, heading in law.sheet.columns.items()
            if name in stated and _is_read(law.facts[name], found.context.case)
        ),
        steps=tuple(map(sentence, (*conditions, *map(wording.fill, deadlines)))),
        setbacks=tuple(dict.fromkeys(sentence(wording.fill(each)) for each in found.setbacks)),
    )


def _load_fact(law: Law) -> str | None:
    """Of the facts from which a rate is worked out, the one that is an amount of the manure."""
    formulas = law.log.formulas if law.log else ()
    inputs = (name for each in formulas for name in sorted(each.inputs))
    return next((name for name in inputs if law.facts[name].unit_fact), None)


def _is_read(fact: Fact, case: Case) -> bool:
    return not any(
        isinstance(option := case.stated.get(name), str) and option not in options
        for name, options in fact.read_when.items()
    )


def _instruction(wording: Wording, name: str, value: Value, failing: Span | None) -> str:
    if isinstance(value, str) and value in wording.law.facts[name].actions:
        return wording.action(name, value, was_stated=True)
    return wording.describe(name, value) + wording.floor(name, failing)


def _reason(wording: Wording, hold: Hold) -> str:
    if hold.coverage and (shared := hold.coverage.acres_overlapping) is not None:
        how = "must" if shared else "may"
        return f"it {how} overlap an earlier pass, which counts toward the same limit"
    if hold.coverage and hold.coverage.outcome == "fits":
        return "the plan does not say that it keeps off the restricted ground"
    if hold.coverage and not hold.coverage.acres_lawful:
        return "the map shows no ground where it is lawful as planned"
    if hold.coverage:
        return "it is planned for more acres than the map shows to be lawful for it"
    if hold.cause == "caution":
        return "a rule that could not be checked in full may forbid it"
    labels = listing([wording.law.facts[name].label for name in hold.facts[:_MOST_OPEN_FACTS]])
    if hold.cause == "open":
        return f"not settled: it depends on {labels}"
    if hold.cause == "amount":
        return f"the {labels} is too high"
    lead = "it breaks this rule or another. " if hold.cause == "one_of" else ""
    return lead + wording.fill(hold.text)


def condition(wording: Wording, fact: Fact, value: Value) -> str:
    if value == NONE and (words := wording.law.sheet.if_none.get(fact.name)):
        return words
    is_had = wording.law.vocabulary.levers[fact.lever or ""].available != "now"
    if is_had or value == NONE or is_open(value):
        return wording.state(fact.name, value)
    return wording.action(fact.name, value, was_stated=True)
