"""Puts an explanation into words, as a graph from the verdict down to the facts."""

from __future__ import annotations

import networkx

from pyrules.render.phrases import joined_citations
from pyrules.render.wording.accounts import step_line
from pyrules.render.wording.checks import result_fields
from pyrules.render.wording.comparisons import clause
from pyrules.render.wording.values import Wording
from pyrules.results import ExplainResult
from pyrules.results.examination import Account, Explanation
from pyrules.results.reasons import Reason
from pyrules.values.domain import is_open
from pyrules.values.spell import spell
from pyrules.values.tuples import NamedTuple

_STATUS = {"violation": "fails", "undetermined": "open"}
_TURNED = {"holds": "fails", "fails": "holds", "open": "open"}
_ONE_OF = "Whatever the unknown facts are, at least one of these provisions is broken: {}."
_GATES = {
    "all": {"holds": "all of these", "fails": "any one of these", "open": "all of these"},
    "any": {"holds": "any one of these", "fails": "all of these", "open": "at least one of these"},
}
# A lead whose parts are already joined in this way has no need of a gate beneath it.
_JOINED_AS = {"applies": "all", "unless": "any"}
_SAID_BY_PARTS = {("forbidden", "holds"), ("forbidden", "fails"), ("unless", "fails")}
_LEADS = {
    "applies": {"holds": "it applies", "fails": "it does not apply", "open": "it may apply"},
    "reach": {
        "holds": "these rules apply here",
        "fails": "these rules do not apply here",
        "open": "these rules may apply here",
    },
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
    reading: str | None = None
    folded: bool = False
    neutral: bool = False  # it sets the scene, and counts neither for the case nor against it
    joins: bool = False  # it says nothing but how its parts are joined


class _Setting(NamedTuple):
    """What the nodes above a reason make of it."""

    is_turned: bool = False  # it counts against the case where it holds
    settled_as: str | None = None  # the status of the settled node for which it is a reason
    is_neutral: bool = False
    is_folded: bool = False


def explain_result(found: Explanation) -> ExplainResult:
    wording = Wording(found.context.law, found.context.values)
    lines = [_line(wording, reason, _Setting()) for reason in found.reasons]
    inputs = dict(found.workings)
    lines += (_working(wording, each, inputs.get(each.fact, ())) for each in found.accounts)
    if found.further_facts:
        given = tuple(_given(wording, name) for name in found.further_facts)
        lines.append(_Line("condition", "it also rests on these", "holds", given, neutral=True))
    graph = _graph(wording, found, sorted(lines, key=lambda line: line.folded))
    return ExplainResult(**result_fields(found.context), verdict=found.verdict, graph=graph)


def _line(wording: Wording, reason: Reason, above: _Setting) -> _Line:
    """Its words are true of the case, and its status says whether they count for it or against."""
    is_neutral = above.is_neutral or reason.kind in ("applies", "reach")
    is_folded = above.is_folded or reason.is_folded
    status: str = _TURNED[reason.status] if above.is_turned else reason.status
    if status != "open" and not is_neutral:
        status = above.settled_as or status
    is_turned = not is_neutral and (above.is_turned or reason.kind in ("forbidden", "caution"))
    here = _Setting(is_turned, None if status == "open" else status, is_neutral, is_folded)
    pieces = (
        piece
        for part in reason.parts
        for piece in (
            part.parts
            if part.kind == _JOINED_AS.get(reason.kind) and not part.is_folded
            else [part]
        )
    )
    parts = _echoes_folded(tuple(dict.fromkeys(_line(wording, piece, here) for piece in pieces)))
    if reason.kind in _GATES and len(parts) == 1:
        return parts[0]._replace(status=status)
    return _Line(
        "reading" if reason.reading else "condition" if reason.citation is None else "provision",
        _words(wording, reason),
        status,
        parts,
        reason.citation,
        reason.facts,
        "=".join(reason.reading) if reason.reading else None,
        folded=is_folded,
        neutral=(is_neutral or bool(reason.reading)) and status != "open",
        joins=reason.kind in _GATES or (reason.kind, status) in _SAID_BY_PARTS,
    )


def _echoes_folded(parts: tuple[_Line, ...]) -> tuple[_Line, ...]:
    """Folds a gate that only repeats its neighbours under a reading, as at the edge of a limit."""
    said = {part.text for part in parts if not (part.folded or part.joins)}

    def is_echo(part: _Line) -> bool:
        return part.joins and all(each.reading or each.text in said for each in part.parts)

    return tuple(_folded(part) if is_echo(part) else part for part in parts)


def _folded(line: _Line) -> _Line:
    return line._replace(folded=True, parts=tuple(map(_folded, line.parts)))


def _words(wording: Wording, reason: Reason) -> str:
    if reason.test:
        return clause(wording, reason.test)
    if reason.reading:
        return f"as we read it, {reason.text}"
    if by_status := _LEADS.get(reason.kind) or _GATES.get(reason.kind):
        return by_status[reason.status]
    if reason.kind in ("named", "denied"):
        if reason.status == "open":
            return f"whether {reason.text}"
        is_so = (reason.kind == "named") == (reason.status == "holds")
        return reason.text if is_so else f"it is not so that {reason.text}"
    if reason.kind == "caution":
        return f"Caution: {wording.fill(reason.text)}"
    if reason.kind == "unused":
        return f"{reason.text} This verdict does not rest on it.".lstrip()
    return reason.text


def _given(wording: Wording, name: str) -> _Line:
    value = wording.values[name]
    words = f"{wording.law.facts[name].label} is {wording.describe(name, value)}"
    is_settled = not (value is None or is_open(value))
    status = "holds" if is_settled else "open"
    return _Line("condition", words, status, facts=(name,), neutral=is_settled)


def _working(wording: Wording, account: Account, inputs: tuple[str, ...]) -> _Line:
    """In sight only where the verdict rests on it, and then as its inputs and its result."""

    def line(words: str, is_settled: bool) -> _Line:
        return _Line("condition", words, "holds" if is_settled else "open", neutral=is_settled)

    steps = (
        line(step_line(step), step.is_settled)._replace(folded=step != account.result)
        for step in account.steps
    )
    heading = f"How the {wording.law.facts[account.fact].label} is worked out"
    working = line(heading, all(step.is_settled for step in account.steps))._replace(
        parts=(*(_given(wording, name) for name in inputs), *steps)
    )
    return working if inputs else _folded(working)


def _graph(wording: Wording, found: Explanation, lines: list[_Line]) -> networkx.DiGraph[str]:
    graph: networkx.DiGraph[str] = networkx.DiGraph()
    status = _STATUS.get(found.verdict, "holds")
    graph.add_node("verdict", kind="verdict", text=found.verdict, status=status, folded=False)
    if found.one_of:
        graph.nodes["verdict"]["note"] = _ONE_OF.format(joined_citations(found.one_of))
    names: dict[_Line, str] = {}
    stated = found.context.case.stated

    def add_fact(parent: str, name: str) -> None:
        fact, value, node = wording.law.facts[name], wording.values[name], f"fact_{name}"
        if fact.sort == "scope" and not value and name not in stated:
            return  # an amount of nothing, such as no earlier manure
        if node not in graph:
            known = "open" if is_open(value) else "holds"
            words = f"{fact.label}: {wording.describe(name, value)}"
            graph.add_node(node, kind="fact", text=words, status=known, fact=name, folded=True)
            if name in stated:
                graph.nodes[node]["value"] = spell(fact, stated[name], wording.unit(name))
        graph.nodes[node]["folded"] &= graph.nodes[parent]["folded"]
        graph.add_edge(parent, node)

    def add(parent: str, line: _Line) -> None:
        if line not in names:
            node = names[line] = f"{line.kind}_{len(names) + 1}"
            graph.add_node(
                node, kind=line.kind, text=line.text, status=line.status, folded=line.folded
            )
            for key in ("citation", "reading", "neutral", "joins"):
                if value := getattr(line, key):
                    graph.nodes[node][key] = value
            for part in line.parts:
                add(node, part)
            for name in line.facts:
                add_fact(node, name)
        graph.add_edge(parent, names[line])

    for line in lines:
        add("verdict", line)
    return graph
