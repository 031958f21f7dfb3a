"""The graph of provisions as text, as data, as a picture and in the languages of graph tools."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING, Any, TypeAlias

import networkx

from pyrules.law import citations
from pyrules.ledger.interactions import MOST_SHARERS, SHARES
from pyrules.render.drawing.graphs import escape_dot, escape_mermaid, write_graphml
from pyrules.render.drawing.svg import Box, Link, Look, Stroke, draw
from pyrules.render.page import printable, wrap

if TYPE_CHECKING:
    Interactions: TypeAlias = networkx.DiGraph[str]

WIDTH = 100
SUMMARY_LINES = 2
STROKES = {
    "requires": Stroke("requires, or has as an option", "#222222"),
    "exempts": Stroke("exempts from (at the bar)", "#c2410c", "8 3", "bar", is_backward=True),
    "cites": Stroke("cites", "#1d4ed8", "8 3 2 3", "open"),
    SHARES: Stroke("shares a fact", "#15803d", "2 3", None),
}
CONTAINS = Stroke("contains", "#9ca3af", "", None)
INSIDE = Look("provision", "#eef2f7")
OUTSIDE = Look("provision elsewhere", "white", "4 3")
FACT = Look("shared fact", "#e3f4e1", radius=12)
DOT_STYLES = {
    "requires": "style=solid",
    "exempts": "style=dashed, arrowhead=tee",
    "cites": "style=dashed, arrowhead=vee",
    SHARES: "style=dotted, dir=none",
}
MERMAID_ARROWS = {"requires": "==>", "exempts": "--x", "cites": "-->", SHARES: "-.-"}


def data(graph: Interactions) -> dict[str, Any]:
    return {
        "citation": graph.graph["citation"] or None,
        "common_facts": graph.graph["common_facts"],
        "nodes": [{"citation": unit, **node} for unit, node in graph.nodes(data=True)],
        "edges": [{"source": a, "target": b, **edge} for a, b, edge in graph.edges(data=True)],
    }


def text(graph: Interactions) -> str:
    lines = []
    for unit in graph:
        edges = graph.out_edges(unit, data=True)
        lines += [printable(unit)] if edges else []
        for _, target, edge in edges:
            joint = " with" if edge["kind"] == SHARES else ""
            lines += wrap(f"{_label(edge)}{joint} {target}", WIDTH, "  ", "    ")
    counts = f"Provisions: {len(graph)}. Edges: {graph.number_of_edges()}. {_note(graph)}"
    return "\n".join([*lines, *([""] if lines else []), *wrap(counts, WIDTH), ""])


def svg(graph: Interactions) -> str:
    boxes = {
        unit: Box(unit, node["summary"], INSIDE if node["inside"] else OUTSIDE, SUMMARY_LINES)
        for unit, node in graph.nodes(data=True)
    }
    links = []
    readers: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for source, target, edge in graph.edges(data=True):
        stroke = STROKES[edge["kind"]]
        for fact in edge["facts"]:
            readers[fact] |= dict.fromkeys((source, target))
        if edge["kind"] != SHARES:
            ends = (target, source) if stroke.is_backward else (source, target)
            links.append(Link(*ends, stroke))
    # Facts get a box of their own, since a label on a line is lost among other lines.
    shared: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
    for fact, found in readers.items():
        shared[tuple(found)].append(fact)
    for units, facts in shared.items():
        name = ", ".join(facts)
        boxes[name] = Box("", name, FACT)
        links += [Link(unit, name, STROKES[SHARES]) for unit in units]
    if (whole := graph.graph["citation"]) in graph:
        parts = (unit for unit in graph if citations.parts(unit)[:-1] == citations.parts(whole))
        links += [Link(whole, unit, CONTAINS) for unit in parts]
    title = f"How the provisions of {graph.graph['citation'] or 'the law'} interact"
    return draw(title, boxes, links, _note(graph))


def dot(graph: Interactions) -> str:
    names = _names(graph)
    lines = ["digraph interactions {", "  rankdir=LR;", "  node [shape=box];"]
    for unit, node in graph.nodes(data=True):
        words = f'label="{escape_dot(unit)}", tooltip="{escape_dot(node["summary"])}"'
        lines.append(f"  {names[unit]} [{words}{'' if node['inside'] else ', style=dashed'}];")
    for source, target, edge in graph.edges(data=True):
        style = f'label="{escape_dot(_label(edge))}", {DOT_STYLES[edge["kind"]]}'
        lines.append(f"  {names[source]} -> {names[target]} [{style}];")
    return "\n".join([*lines, "}", ""])


def mermaid(graph: Interactions) -> str:
    names = _names(graph)
    lines = ["flowchart LR", *(f'  {names[unit]}["{escape_mermaid(unit)}"]' for unit in graph)]
    for source, target, edge in graph.edges(data=True):
        arrow = f'{MERMAID_ARROWS[edge["kind"]]}|"{escape_mermaid(_label(edge))}"|'
        lines.append(f"  {names[source]} {arrow} {names[target]}")
    return "\n".join([*lines, ""])


def graphml(graph: Interactions) -> str:
    """GraphML has no lists, and wants a different key on every edge."""
    plain: networkx.MultiDiGraph[str] = networkx.MultiDiGraph(**_flat(graph.graph))
    for unit, node in graph.nodes(data=True):
        plain.add_node(unit, label=unit, **_flat(node))
    for number, (source, target, edge) in enumerate(graph.edges(data=True)):
        plain.add_edge(source, target, f"e{number}", **_flat(edge))
    return write_graphml(plain)


WRITERS = {"text": text, "svg": svg, "dot": dot, "mermaid": mermaid, "graphml": graphml}


def _flat(attributes: dict[str, Any]) -> dict[str, Any]:
    return {
        key: " ".join(value) if isinstance(value, tuple) else value
        for key, value in attributes.items()
    }


def _names(graph: Interactions) -> dict[str, str]:
    return {unit: f"n{number}" for number, unit in enumerate(graph)}


def _label(edge: dict[str, Any]) -> str:
    return f"shares {', '.join(edge['facts'])}" if edge["kind"] == SHARES else str(edge["kind"])


def _note(graph: Interactions) -> str:
    common = ", ".join(graph.graph["common_facts"])
    lead = f"Facts that more than {MOST_SHARERS} of these provisions test get no edges"
    return f"{lead}: {common}." if common else ""
