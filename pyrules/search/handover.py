"""Gathers what a report needs beside the verdicts."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from datetime import date
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import TypeAlias

from pyrules.case import Case, Workload, folded
from pyrules.compile import KnowledgeBase
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.verdicts import Assessment
from pyrules.evaluate.workloads import EvaluatorOf, situations
from pyrules.law import citations
from pyrules.law.model import Law
from pyrules.law.vocabulary import Fact
from pyrules.render.wording.values import Wording
from pyrules.results import Note
from pyrules.results.handover import Edition, Given, Job, Record
from pyrules.search.check import check
from pyrules.values.domain import NONE, Limits, Value, is_open

DIGEST_LENGTH = 12
Risks: TypeAlias = set[tuple[str, str]]  # provisions and cautions, as citation and text


def edition(knowledge_base: KnowledgeBase) -> Edition:
    """No digest depends on where a file is kept."""

    def digest(*texts: str) -> str:
        return sha256("\0".join(texts).encode("utf-8", "replace")).hexdigest()[:DIGEST_LENGTH]

    return Edition(
        version("pyrules-wi"),
        digest(*sorted(file.text for file in knowledge_base.files)),
        tuple(
            (Path(name).name, digest(body, *(f"{each.name}: {each.written}" for each in figures)))
            for name, body, figures in knowledge_base.amendments
        ),
    )


def records(evaluator_of: EvaluatorOf, workload: Workload) -> list[Record]:
    """One for each result of `check`, in the same order."""
    found = {
        position: _record(evaluator, workload.cases[position], situation)
        for position, evaluator, situation in _situations(evaluator_of, workload)
    }
    return [found[position] for position in sorted(found)]


def jobs(evaluator_of: EvaluatorOf, workload: Workload) -> list[Job]:
    """In input order. A row that could not be answered is among them, and is not cleared."""
    situations = {
        at: (evaluator, each) for at, evaluator, each in _situations(evaluator_of, workload)
    }
    found: list[Job] = []
    areas: dict[str, dict[str, str]] = {}  # by field: each named part, as it was first spelt
    for position, case in enumerate(workload.cases):
        evaluator = evaluator_of(case.kind)
        books = evaluator.books
        if books is None or not evaluator.law.sheet.columns:
            continue
        area, day = case.stated.get(books.area), case.stated.get(books.day)
        job = Job(
            case.name,
            area if isinstance(area, str) else None,
            case.source,
            date.fromordinal(day).isoformat() if isinstance(day, int) else None,
            None,
        )
        done = [*((name, "yes") for name in evaluator.law.past), *books.uncounted]
        if any(case.stated.get(name) == value for name, value in done):
            continue
        if job.name and job.area:
            areas.setdefault(folded(job.name), {}).setdefault(folded(job.area), job.area)
        if position not in situations:
            found.append(job)
        elif (
            case.applied and {books.amount, books.day} & situations[position][1].case.stated.keys()
        ):
            found.append(_job(job, *situations[position]))
    for job in found:
        if job.is_cleared and job.name and job.area:
            areas[folded(job.name)].pop(folded(job.area), None)
    return [
        job._replace(keep_off=tuple(areas.get(folded(job.name or ""), {}).values()))
        if job.is_cleared
        else job
        for job in found
    ]


def _situations(
    evaluator_of: EvaluatorOf, workload: Workload
) -> Iterator[tuple[int, Evaluator, Situation]]:
    for position, evaluator, found in situations(workload, evaluator_of):
        if isinstance(found, Situation):  # `check` reports the others
            yield position, evaluator, found


def _record(evaluator: Evaluator, case: Case, situation: Situation) -> Record:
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


def _job(job: Job, evaluator: Evaluator, situation: Situation) -> Job:
    job = job._replace(result=check(evaluator, situation))
    law, books, stated = evaluator.law, evaluator.books, situation.case.stated
    if not job.is_cleared or books is None:
        return job
    wording = Wording(law, situation.values)
    columns = law.sheet.columns

    def cell(fact: Fact) -> str:
        for name, options in fact.read_when.items():
            if isinstance(option := stated.get(name), str) and option not in options:
                return ""
        return wording.describe(fact.name, stated.get(fact.name))

    sizes = (books.covered,) if job.area else (books.covered, books.whole)
    setbacks, needed = _what_it_takes(evaluator, situation.case, set(columns))
    return job._replace(
        size=next((wording.describe(name, stated[name]) for name in sizes if name in stated), None),
        cells=tuple(Given(heading, cell(law.facts[name])) for name, heading in columns.items()),
        conditions=tuple(
            _condition(law, wording, law.facts[each], stated[each]) for each in needed
        ),
        setbacks=tuple(
            Note(wording.fill(words), cited)
            for cited, words in sorted(setbacks, key=lambda e: (citations.order(e[0]), e[1]))
        ),
    )


def _what_it_takes(evaluator: Evaluator, case: Case, shown: set[str]) -> tuple[Risks, list[str]]:
    """The setbacks in force, and the facts outside the columns that the verdict cannot spare."""
    facts, levers = evaluator.law.facts, evaluator.law.vocabulary.levers
    apart = evaluator.law.sheet.setbacks
    distances = {name for name in case.stated if facts[name].lever in apart}

    def without(names: set[str]) -> Assessment:
        stated = {name: value for name, value in case.stated.items() if name not in names}
        return evaluator.assess(evaluator.situate(case._replace(stated=stated)).space)

    def at_risk(names: set[str]) -> Risks:
        found, law = without(names | distances), evaluator.law
        broken = (law.provisions[cited] for cited in (*found.violations, *found.possible))
        remarks = (law.remarks[number] for number in found.remarks)
        return {(each.citation, each.summary) for each in broken} | {
            (each.citation, each.text) for each in remarks if each.section == "cautions"
        }

    def warnings(found: Assessment) -> list[int]:
        return list(filter(evaluator.law.is_warning, found.remarks))

    setbacks, whole = at_risk(set()), without(set())
    movable = {
        name: levers[lever]
        for name, fact in facts.items()
        if (lever := fact.lever) and name in case.stated and name not in shown | distances
    }
    spared: set[str] = set()
    # Where either of two would do, keep what the land already has, or else the lesser effort.
    for name in sorted(movable, key=lambda n: (movable[n].available != "now", -movable[n].effort)):
        found = without(spared | {name})
        is_alike = found.verdict == whole.verdict and warnings(found) == warnings(whole)
        if is_alike and at_risk(spared | {name}) == setbacks:
            spared.add(name)
    return setbacks, [name for name in movable if name not in spared]


def _condition(law: Law, wording: Wording, fact: Fact, value: Value) -> str:
    if value == NONE and (words := law.sheet.if_none.get(fact.name)):
        return words
    is_had = law.vocabulary.levers[fact.lever or ""].available != "now"
    if is_had or value == NONE or is_open(value):
        return wording.state(fact.name, value)
    return wording.action(fact.name, value, was_stated=True)
