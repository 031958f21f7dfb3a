"""The reviewer's finding."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from pyrules.api import Cases, Rules
from pyrules.errors import Problem
from pyrules.farm.ground import with_standings
from pyrules.render.phrases import NOT_APPLIED, shared_provisos, title
from pyrules.render.text.check import MUST_COMPLY, VERDICTS
from pyrules.render.text.fix import describe_repair
from pyrules.reports.document import render, workload_of
from pyrules.results import AllowedResult, CheckResult, ExplainResult, FixResult, Note, Result
from pyrules.results.reports import Record

SMALL_PRINT = {
    "not_checked": "Not checked",
    "assumed": "Assumed",
    "duties": "Duties that a person must confirm",
    "judgements": "Needs a person's judgement",
    "powers": "Powers that the department may use",
}


class Branch(NamedTuple):
    node: dict[str, Any]
    branches: list[Branch]
    is_repeated: bool


class Section(NamedTuple):
    title: str
    record: Record
    result: Result
    check: CheckResult | None  # None beside practices, which judge no application
    repairs: list[str] | None
    provisos: list[str]  # that every repair or practice shares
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
    bearing = {name for entry in entries for name in entry.record.readings}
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
        is_tabular=workload.tabular,
        problems=list(dict.fromkeys(bad_rows)),
        notices=workload.notices,
        readings=[each for name, each in rules.readings_used(kinds).items() if name in bearing],
        small_print=SMALL_PRINT,
        shared={section: _shared(results, section) for section in SMALL_PRINT},
        must_comply=MUST_COMPLY,
    )


def _shared(results: Sequence[Result], section: str) -> list[Note]:
    notes: list[tuple[Note, ...]] = [getattr(result, section) for result in results]
    return [note for first in notes[:1] for note in first if all(note in each for each in notes)]


def _section(record: Record, result: Result, check: Result) -> Section:
    repairs, provisos, tree = None, [], []
    if isinstance(result, FixResult) and result.applied:
        offered = result.repairs or result.partial_repairs
        provisos = shared_provisos([repair.provisos for repair in offered])
        repairs = [describe_repair(repair, provisos) for repair in offered]
    elif isinstance(result, AllowedResult):
        practices = (*result.practices, *result.partial_practices)
        provisos = shared_provisos([each.provisos for each in practices if each.main])
    elif isinstance(result, ExplainResult):
        tree = _branches(result, "verdict", {})
    judged = check if isinstance(check, CheckResult) else None
    name = f"{title(result)} ({record.area})" if record.area else title(result)
    return Section(name, record, result, judged, repairs, provisos, tree)


def _branches(result: ExplainResult, parent: str, seen: dict[str, bool]) -> list[Branch]:
    """`seen` says of each node already shown whether anything was shown beneath it."""
    graph, branches = result.graph, []
    for child in graph.successors(parent):
        if graph.nodes[child]["kind"] == "fact" and graph.nodes[parent]["kind"] == "condition":
            continue  # the condition's own words give its value
        is_repeated = child in seen
        below = [] if is_repeated else _branches(result, child, seen)
        branches.append(Branch(graph.nodes[child], below, is_repeated and seen[child]))
        seen.setdefault(child, bool(below))
    return branches
