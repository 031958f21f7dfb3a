"""Explanations in the languages of graph tools. Several results make one graph, side by side."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

import networkx

from pyrules.render.drawing.svg import Box, Link, Look, Stroke, draw
from pyrules.render.page import printable, wrap
from pyrules.render.phrases import title
from pyrules.render.text.tree import MARKS, ROOT, citation_of, first_sight, mark_of, node_label
from pyrules.results import ExplainResult

LABEL_WIDTH = 44
FILLS = {"holds": "#e3f4e1", "fails": "#fbe0dd", "open": "#fff4cc"}
DOT_SHAPES = {"verdict": "doubleoctagon", "fact": "ellipse", "reading": "note"}
LOOKS = {
    "holds": Look("[+] in your favour", FILLS["holds"]),
    "fails": Look("[x] against you", FILLS["fails"], "6 3"),
    "open": Look("[?] not settled", FILLS["open"], "2 2"),
}
PLAIN = Look("a fact, a reading, or what applies", "white", radius=10)
CAVEAT = "It covers only the provisions checked, on the facts as stated. Not legal advice."
RESTS_ON = Stroke("rests on", "#222222")


def dot(results: Sequence[ExplainResult], *, verbose: bool = False) -> str:
    graph = _combined(results, verbose, is_whole=verbose)
    lines = ["digraph explanation {", "  rankdir=LR;", "  node [style=filled];"]
    for name, node in graph.nodes(data=True):
        label = r"\n".join(map(escape_dot, wrap(node["label"], LABEL_WIDTH)))
        shape = DOT_SHAPES.get(node["kind"], "box")
        fill = FILLS.get(mark_of(node) or "", "white")
        lines.append(f'  {name} [label="{label}", shape={shape}, fillcolor="{fill}"];')
    lines += [f"  {parent} -> {child};" for parent, child in graph.edges]
    return "\n".join([*lines, "}", ""])


def mermaid(results: Sequence[ExplainResult], *, verbose: bool = False) -> str:
    graph = _combined(results, verbose, is_whole=verbose)
    lines = ["flowchart LR"]
    for name, node in graph.nodes(data=True):
        style = f":::{mark}" if (mark := mark_of(node)) else ""
        lines.append(f'  {name}["{escape_mermaid(node["label"])}"]{style}')
    lines += [f"  {parent} --> {child}" for parent, child in graph.edges]
    lines += [f"  classDef {status} fill:{fill},color:#000" for status, fill in FILLS.items()]
    return "\n".join([*lines, ""])


def graphml(results: Sequence[ExplainResult], *, verbose: bool = False) -> str:
    """For programs, so it keeps what is folded, as JSON does."""
    return write_graphml(_combined(results, verbose, is_whole=True))


def svg(results: Sequence[ExplainResult], *, verbose: bool = False) -> str:
    graph = _combined(results, verbose, is_whole=verbose)
    boxes = {name: _box(node) for name, node in graph.nodes(data=True)}
    links = [Link(parent, child, RESTS_ON) for parent, child in graph.edges]
    return draw("Explanation", boxes, links, CAVEAT)


def _box(node: Mapping[str, str]) -> Box:
    label, look = node["label"], LOOKS.get(mark_of(node) or "", PLAIN)
    if node["kind"] == "verdict":
        return Box(label, node.get("note", ""), look)
    if node["kind"] == "provision" and (cited := citation_of(node)):
        return Box(f"{MARKS.get(mark_of(node) or '', '')} {cited}".lstrip(), node["text"], look)
    return Box("", label, look)


WRITERS = {"svg": svg, "dot": dot, "mermaid": mermaid, "graphml": graphml}


def write_graphml(graph: networkx.DiGraph[str]) -> str:
    declaration = '<?xml version="1.0" encoding="UTF-8"?>'
    return "\n".join([declaration, *networkx.generate_graphml(graph), ""])


def _combined(
    results: Sequence[ExplainResult], verbose: bool, *, is_whole: bool
) -> networkx.DiGraph[str]:
    """One graph whose names need no quoting and whose attributes are all printable text."""
    combined: networkx.DiGraph[str] = networkx.DiGraph()
    for result in results:
        graph = result.graph if is_whole else first_sight(result.graph)
        names = {old: f"n{number}" for number, old in enumerate(graph, len(combined))}
        for old, node in graph.nodes(data=True):
            label = node_label(node, verbose=verbose)
            if old == ROOT:
                label = f"{title(result)}: {node['text'].replace('_', ' ')}"
            attributes = {**node, "label": label}.items()
            combined.add_node(
                names[old],
                **{key: printable(str(value)) for key, value in attributes if value is not None},
            )
        combined.add_edges_from((names[parent], names[child]) for parent, child in graph.edges)
    return combined


def escape_dot(text: str) -> str:
    return text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")


def escape_mermaid(text: str) -> str:
    # Mermaid reads HTML, Markdown and directives inside a label, so only plain signs pass.
    return re.sub(r"[^\w .,:()/'+?=\[\]-]", lambda match: f"#{ord(match[0])};", text)
