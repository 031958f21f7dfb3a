"""The reviewer's finding."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from pyrules.api import Cases, Rules
from pyrules.case import Source
from pyrules.errors import Problem
from pyrules.farm.ground import with_standings
from pyrules.law.citations import is_under
from pyrules.render.phrases import MUST_COMPLY, NOT_APPLIED, VERDICTS, title
from pyrules.render.text.tree import ROOT, first_sight, mark_of
from pyrules.reports.document import place, render, workload_of
from pyrules.results import CheckResult, ExplainResult, Note, Result
from pyrules.results.reports import Given, Outcome, ReadingUsed, Record, Ruling
from pyrules.values.tuples import NamedTuple

if TYPE_CHECKING:
    import networkx

SMALL_PRINT = {
    "not_checked": "Not checked",
    "assumed": "Assumed",
    "duties": "Duties that a person must confirm",
    "judgements": "Needs a person's judgement",
    "powers": "Powers that the department may use",
}


class Branch(NamedTuple):
    node: dict[str, Any]
    mark: str | None
    branches: list[Branch]
    is_repeated: bool


class Section(NamedTuple):
    title: str
    record: Record
    result: Result
    check: CheckResult | None  # None beside practices, which judge no application
    weighed: list[Ruling]  # the worst first
    unconfirmed: list[Ruling]  # and with no figure to show
    small_print: dict[str, list[Note]]
    tree: list[Branch]


def finding(
    rules: Rules,
    cases: Cases,
    results: Sequence[Result] | None = None,
    problems: Sequence[Problem] = (),
) -> str:
    """The finding on `cases`. Give the `results` of `fix`, `allowed` or `explain` for those same
    cases to add repairs, practices or reasons, and the `problems` that came with them."""
    workload = workload_of(rules, cases)
    bad_rows = [*workload.problems, *problems]
    on_problem = bad_rows.append if workload.tabular else None
    checks: Sequence[Result] = results or ()
    if not results or isinstance(results[0], ExplainResult):
        checks = rules.check(workload, on_problem=on_problem)
    results = with_standings(rules, workload, results or checks)
    records = rules.records(workload)
    entries = [_section(*parts) for parts in zip(records, results, checks, strict=True)]
    kinds = list(dict.fromkeys(result.kind for result in results))
    readings: dict[ReadingUsed, list[int]] = {}  # with the results that each bears on
    for number, record in enumerate(records, 1):
        for reading in record.readings:
            readings.setdefault(reading, []).append(number)
    verdicts = Counter(
        entry.check.verdict if entry.check.applied else NOT_APPLIED
        for entry in entries
        if entry.check
    )
    return render(
        "finding.html",
        rules,
        kinds,
        entries=entries,
        is_finding=bool(verdicts) or not entries,
        tally={name: verdicts[name] for name in (*VERDICTS, NOT_APPLIED) if verdicts[name]},
        origin=partial(_origin, is_tabular=workload.tabular),
        problems=list(dict.fromkeys(bad_rows)),
        notices=workload.notices,
        readings=readings,
        small_print=SMALL_PRINT,
        shared={section: _shared(entries, section) for section in SMALL_PRINT},
        must_comply=MUST_COMPLY,
    )


def _origin(given: Given, source: Source, *, is_tabular: bool) -> str:
    """Where a fact was stated. A row does not record which of its facts came from elsewhere."""
    if source.file is None:
        return "Stated with the case"
    source = source._replace(file=Path(source.file).name)
    if given.line:
        return f"{source.file}, line {given.line}"
    if is_tabular:
        return f"{place(source)}, or its field's row or settings"
    return "Set for every case, or implied by another fact"


def _shared(entries: Sequence[Section], section: str) -> list[Note]:
    notes = [entry.small_print[section] for entry in entries]
    return [note for first in notes[:1] for note in first if all(note in each for each in notes)]


def _section(record: Record, result: Result, check: Result) -> Section:
    judged = check if isinstance(check, CheckResult) else None
    rulings = sorted(
        record.provisions if judged else (), key=lambda each: get_args(Outcome).index(each.outcome)
    )
    bare = [each for each in rulings if each.outcome == "unconfirmed" and not each.has_figures]
    weighed = [each for each in rulings if each not in bare]
    small_print = {section: list(getattr(result, section)) for section in SMALL_PRINT}
    small_print["duties"] = [  # less those that were just listed
        note
        for note in (result.duties if result.applied else ())
        if not (note.citation and any(is_under(each.citation, note.citation) for each in bare))
    ]
    tree = (
        _branches(first_sight(result.graph), ROOT, {}) if isinstance(result, ExplainResult) else []
    )
    return Section(title(result), record, result, judged, weighed, bare, small_print, tree)


def _branches(graph: networkx.DiGraph[str], parent: str, seen: dict[str, bool]) -> list[Branch]:
    """`seen` says of each node already shown whether anything was shown beneath it."""
    branches = []
    for child in graph.successors(parent):
        if graph.nodes[child]["kind"] == "fact" and graph.nodes[parent]["kind"] == "condition":
            continue  # the condition's own words give its value
        is_repeated = child in seen
        below = [] if is_repeated else _branches(graph, child, seen)
        branches.append(
            Branch(
                graph.nodes[child], mark_of(graph.nodes[child]), below, is_repeated and seen[child]
            )
        )
        seen.setdefault(child, bool(below))
    return branches
