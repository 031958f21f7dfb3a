"""Explanations in the languages of graph tools. Several results make one graph, side by side."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

import networkx

from pyrules.render.drawing.svg import Box, Link, Look, Stroke, draw
from pyrules.render.page import printable, wrap
from pyrules.render.phrases import title
from pyrules.render.text.tree import ROOT, node_label
from pyrules.results import ExplainResult

LABEL_WIDTH = 44
FILLS = {"holds": "#e3f4e1", "fails": "#fbe0dd", "open": "#fff4cc"}
DOT_SHAPES = {"verdict": "doubleoctagon", "fact": "ellipse", "reading": "note"}
LOOKS = {
    "holds": Look("[+] met", FILLS["holds"]),
    "fails": Look("[x] not met", FILLS["fails"], "6 3"),
    "open": Look("[?] open", FILLS["open"], "2 2"),
}
PLAIN = Look("a fact or a reading", "white", radius=10)
CAVEAT = "It covers only the provisions checked, on the facts as stated. Not legal advice."
RESTS_ON = Stroke("rests on", "#222222")


def dot(results: Sequence[ExplainResult]) -> str:
    graph = _combined(results)
    lines = ["digraph explanation {", "  rankdir=LR;", "  node [style=filled];"]
    for name, node in graph.nodes(data=True):
        label = r"\n".join(map(escape_dot, wrap(node["label"], LABEL_WIDTH)))
        shape = DOT_SHAPES.get(node["kind"], "box")
        fill = FILLS.get(node.get("status", ""), "white")
        lines.append(f'  {name} [label="{label}", shape={shape}, fillcolor="{fill}"];')
    lines += [f"  {parent} -> {child};" for parent, child in graph.edges]
    return "\n".join([*lines, "}", ""])


def mermaid(results: Sequence[ExplainResult]) -> str:
    graph = _combined(results)
    lines = ["flowchart LR"]
    for name, node in graph.nodes(data=True):
        style = f":::{node['status']}" if node.get("status") in FILLS else ""
        lines.append(f'  {name}["{escape_mermaid(node["label"])}"]{style}')
    lines += [f"  {parent} --> {child}" for parent, child in graph.edges]
    lines += [f"  classDef {status} fill:{fill},color:#000" for status, fill in FILLS.items()]
    return "\n".join([*lines, ""])


def graphml(results: Sequence[ExplainResult]) -> str:
    return write_graphml(_combined(results))


def svg(results: Sequence[ExplainResult]) -> str:
    graph = _combined(results)
    boxes = {name: _box(node) for name, node in graph.nodes(data=True)}
    links = [Link(parent, child, RESTS_ON) for parent, child in graph.edges]
    return draw("Explanation", boxes, links, CAVEAT)


def _box(node: Mapping[str, str]) -> Box:
    label, status = node["label"], node.get("status", "")
    if node["kind"] == "verdict":
        return Box(label, "", LOOKS.get(status, PLAIN))
    if node["kind"] in ("fact", "reading") and status == "holds":
        return Box("", label, PLAIN)  # green would say that the fact is a good one
    if node["kind"] == "provision" and label.endswith(f": {node['text']}"):
        return Box(label.removesuffix(f": {node['text']}"), node["text"], LOOKS.get(status, PLAIN))
    return Box("", label, LOOKS.get(status, PLAIN))


WRITERS = {"svg": svg, "dot": dot, "mermaid": mermaid, "graphml": graphml}


def write_graphml(graph: networkx.DiGraph[str]) -> str:
    declaration = '<?xml version="1.0" encoding="UTF-8"?>'
    return "\n".join([declaration, *networkx.generate_graphml(graph), ""])


def _combined(results: Sequence[ExplainResult]) -> networkx.DiGraph[str]:
    """One graph whose names need no quoting and whose attributes are all printable text."""
    combined: networkx.DiGraph[str] = networkx.DiGraph()
    for result in results:
        names = {old: f"n{number}" for number, old in enumerate(result.graph, len(combined))}
        for old, node in result.graph.nodes(data=True):
            label = f"{title(result)}: {node['text']}" if old == ROOT else node_label(node)
            attributes = {**node, "label": label}.items()
            combined.add_node(
                names[old],
                **{key: printable(str(value)) for key, value in attributes if value is not None},
            )
        combined.add_edges_from(
            (names[parent], names[child]) for parent, child in result.graph.edges
        )
    return combined


def escape_dot(text: str) -> str:
    return text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")


def escape_mermaid(text: str) -> str:
    # Mermaid reads HTML, Markdown and directives inside a label, so only plain signs pass.
    return re.sub(r"[^\w .,:()/'+?=\[\]-]", lambda match: f"#{ord(match[0])};", text)
