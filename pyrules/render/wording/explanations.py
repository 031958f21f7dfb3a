"""Puts an explanation into words, as a graph from the verdict down to the facts."""

from __future__ import annotations

from typing import NamedTuple

import networkx

from pyrules.render.wording.accounts import step_line
from pyrules.render.wording.checks import result_fields
from pyrules.render.wording.comparisons import clause
from pyrules.render.wording.values import Wording
from pyrules.results import ExplainResult
from pyrules.results.examination import Account, Explanation
from pyrules.results.reasons import Reason
from pyrules.values.domain import is_open

_STATUS = {"violation": "fails", "undetermined": "open"}
_GATES = {"all": "all of these", "any": "at least one of these"}
_LEADS = {
    "applies": {"holds": "it applies", "fails": "it does not apply", "open": "it may apply"},
    "unless": {
        "holds": "an exception lifts it",
        "fails": "no exception lifts it",
        "open": "an exception may lift it",
    },
    "forbidden": {
        "holds": "not broken, given what follows",
        "fails": "broken by what follows",
        "open": "may be broken by what follows",
    },
}


class _Line(NamedTuple):
    """A node of the graph. Reasons that read alike make equal lines, and are drawn once."""

    kind: str  # condition, provision or reading
    text: str
    status: str
    parts: tuple[_Line, ...] = ()
    citation: str | None = None
    facts: tuple[str, ...] = ()


def explain_result(found: Explanation) -> ExplainResult:
    wording = Wording(found.context.law, found.context.values)
    lines = [_line(wording, reason) for reason in found.reasons]
    lines += (_working(wording, account) for account in found.accounts)
    graph = _graph(wording, found.verdict, lines)
    return ExplainResult(**result_fields(found.context), verdict=found.verdict, graph=graph)


def _line(wording: Wording, reason: Reason) -> _Line:
    parts = tuple(dict.fromkeys(_line(wording, part) for part in reason.parts))
    if reason.kind in _GATES and len(parts) == 1:
        return parts[0]._replace(status=reason.status)
    kind = "reading" if reason.reading else "condition" if reason.citation is None else "provision"
    words = _words(wording, reason)
    return _Line(kind, words, reason.status, parts, reason.citation, reason.facts)


def _words(wording: Wording, reason: Reason) -> str:
    if reason.test:
        return clause(wording, reason.test)
    if reason.reading:
        return f"{'='.join(reason.reading)}: {reason.text}"
    if reason.kind in _LEADS:
        return _LEADS[reason.kind][reason.status]
    if reason.kind == "denied":
        return f"it is not so that {reason.text}"
    if reason.kind == "caution":
        return f"Caution: {wording.fill(reason.text)}"
    if reason.kind == "unused":
        return f"{reason.text} This verdict does not rest on it.".lstrip()
    return _GATES.get(reason.kind, reason.text)


def _working(wording: Wording, account: Account) -> _Line:
    steps = tuple(
        _Line("condition", step_line(step), "holds" if step.is_settled else "open")
        for step in account.steps
    )
    status = "holds" if all(step.is_settled for step in account.steps) else "open"
    heading = f"How the {wording.law.facts[account.fact].label} is worked out"
    return _Line("condition", heading, status, steps)


def _graph(wording: Wording, verdict: str, lines: list[_Line]) -> networkx.DiGraph[str]:
    graph: networkx.DiGraph[str] = networkx.DiGraph()
    graph.add_node("verdict", kind="verdict", text=verdict, status=_STATUS.get(verdict, "holds"))
    names: dict[_Line, str] = {}

    def add(parent: str, line: _Line) -> None:
        if line not in names:
            node = names[line] = f"{line.kind}_{len(names) + 1}"
            cited = {"citation": line.citation} if line.citation else {}
            graph.add_node(node, kind=line.kind, text=line.text, status=line.status, **cited)
            for part in line.parts:
                add(node, part)
            for name in line.facts:
                fact, value = wording.law.facts[name], wording.values[name]
                if fact.sort == "scope" and not value:
                    continue  # an amount of nothing, such as no earlier manure
                known = "open" if is_open(value) else "holds"
                words = f"{fact.label}: {wording.describe(name, value)}"
                graph.add_node(f"fact_{name}", kind="fact", text=words, status=known, fact=name)
                graph.add_edge(node, f"fact_{name}")
        graph.add_edge(parent, names[line])

    for line in lines:
        add("verdict", line)
    return graph
