"""Puts into words what reports show beside the verdicts: the facts, and the hauler's jobs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from datetime import date

from pyrules.case import Case, folded
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.law.vocabulary import Fact
from pyrules.render.wording.checks import check_result
from pyrules.render.wording.values import Wording
from pyrules.results import Note
from pyrules.results.proposals import Pending
from pyrules.results.reports import Given, Job, Record
from pyrules.values.domain import NONE, Limits, Value, is_open


def record(evaluator: Evaluator, case: Case, situation: Situation) -> Record:
    facts, books = evaluator.law.vocabulary.public.facts, evaluator.books
    wording = Wording(evaluator.law, situation.values)
    filled = case.stand_ins(facts)
    stated = {name: value for name, value in case.stated.items() if name not in filled}
    worked_out = {
        name: value
        for name, value in situation.case.stated.items()
        if value and value != case.stated.get(name) and not (books and name in books.fixed)
    }

    def words(name: str, value: Value) -> str:
        if isinstance(value, Limits):  # described together, only those exceeded are named
            return "; ".join(wording.describe(name, Limits((row,))) for row in value.rows)
        return wording.describe(name, value)

    def given(values: Mapping[str, Value]) -> tuple[Given, ...]:
        return tuple(Given(facts[n].label, words(n, values[n])) for n in facts if n in values)

    area = case.stated.get(books.area) if books else None
    named = area if isinstance(area, str) else None
    return Record(named, given(stated), given(worked_out), tuple(evaluator.readings))


def jobs(rows: Iterable[Pending]) -> list[Job]:
    found: list[Job] = []
    areas: dict[str, dict[str, str]] = {}  # by field: each named part, as it was first spelt
    for row in rows:
        job = _job(row)
        if job.name and job.area:
            areas.setdefault(folded(job.name), {}).setdefault(folded(job.area), job.area)
        if not row.is_idle:
            found.append(job)
    for job in found:
        if job.is_cleared and job.name and job.area:
            areas[folded(job.name)].pop(folded(job.area), None)
    return [
        job._replace(keep_off=tuple(areas.get(folded(job.name or ""), {}).values()))
        if job.is_cleared
        else job
        for job in found
    ]


def _job(row: Pending) -> Job:
    law, case, log = row.law, row.case, row.law.log
    assert log is not None
    area, day = case.stated.get(log.area), case.stated.get(log.day)
    job = Job(
        case.name,
        area if isinstance(area, str) else None,
        case.source,
        date.fromordinal(day).isoformat() if isinstance(day, int) else None,
        row.examination and check_result(row.examination),
    )
    if row.examination is None or not job.is_cleared:
        return job
    context = row.examination.context
    wording, stated, columns = Wording(law, context.values), context.case.stated, law.sheet.columns

    def cell(fact: Fact) -> str:
        for name, options in fact.read_when.items():
            if isinstance(option := stated.get(name), str) and option not in options:
                return ""
        return wording.describe(fact.name, stated.get(fact.name))

    sizes = (log.covered,) if job.area else (log.covered, log.whole)
    return job._replace(
        size=next((wording.describe(name, stated[name]) for name in sizes if name in stated), None),
        cells=tuple(Given(heading, cell(law.facts[name])) for name, heading in columns.items()),
        conditions=tuple(_condition(wording, law.facts[name], stated[name]) for name in row.needed),
        setbacks=tuple(Note(wording.fill(words), cited) for cited, words in row.setbacks),
    )


def _condition(wording: Wording, fact: Fact, value: Value) -> str:
    if value == NONE and (words := wording.law.sheet.if_none.get(fact.name)):
        return words
    is_had = wording.law.vocabulary.levers[fact.lever or ""].available != "now"
    if is_had or value == NONE or is_open(value):
        return wording.state(fact.name, value)
    return wording.action(fact.name, value, was_stated=True)
