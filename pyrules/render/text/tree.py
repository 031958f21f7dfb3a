"""An explanation as a tree for the terminal."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from pyrules.render.page import Page
from pyrules.render.text.check import write_verdict
from pyrules.render.text.report import report
from pyrules.results import ExplainResult
from pyrules.values.tuples import NamedTuple

if TYPE_CHECKING:
    import networkx


class Branches(NamedTuple):
    middle: str
    last: str
    trunk: str


BOX_DRAWING = Branches("├─ ", "└─ ", "│  ")
ASCII = Branches("|- ", "`- ", "|  ")
ROOT = "verdict"
MARKS = {"holds": "[+]", "fails": "[x]", "open": "[?]"}
COLOURS = {"holds": "green", "fails": "red", "open": "yellow"}
LEGEND = "[+] in your favour   [x] against you   [?] not settled"
MORE = "--verbose shows what is folded away."


def mark_of(node: Mapping[str, Any]) -> str | None:
    """The status to draw. A fact, or what only sets the scene, is just so, and has none."""
    is_given = node.get("neutral") or (node["kind"] == "fact" and node["status"] == "holds")
    return None if is_given else node["status"]


def citation_of(node: Mapping[str, Any]) -> str | None:
    """To go before a node's text, unless that gives it."""
    citation: str | None = node.get("citation")
    return citation if citation and citation not in node["text"] else None


def node_label(node: Mapping[str, Any], *, verbose: bool = False) -> str:
    """A node's mark, citation and text."""
    cited = (citation := citation_of(node)) and f"{citation}:"
    reading = f"({node['reading']})" if verbose and "reading" in node else None
    return " ".join(filter(None, [MARKS.get(mark_of(node) or ""), cited, node["text"], reading]))


def first_sight(graph: networkx.DiGraph[str]) -> networkx.DiGraph[str]:
    """Without what is folded, or the joints that then have nothing left to say."""
    sight = type(graph)()

    def beneath(parent: str) -> Iterator[str]:
        for child in graph.successors(parent):
            if not (node := graph.nodes[child])["folded"]:
                parts = list(beneath(child)) if node.get("joins") else []
                is_settled = "open" not in (node["status"], graph.nodes[parent]["status"])
                yield from parts if len(parts) == 1 or (parts and is_settled) else [child]

    def add(name: str) -> None:
        sight.add_node(name, **graph.nodes[name])
        for child in beneath(name):
            if child not in sight:
                add(child)
            sight.add_edge(name, child)

    add(ROOT)
    return sight


def explain_text(
    results: Sequence[ExplainResult], *, branches: Branches = BOX_DRAWING, verbose: bool = False
) -> str:
    write = partial(_write_result, branches=branches, verbose=verbose)
    return str(report(results, write, verbose=verbose))


def _write_result(page: Page, result: ExplainResult, branches: Branches, verbose: bool) -> None:
    graph = result.graph if verbose else first_sight(result.graph)
    if not verbose:  # a condition on one fact gives its value in its own words
        lone = [edge for edge in graph.edges if graph.out_degree(edge[0]) == 1]
        graph.remove_edges_from(edge for edge in lone if graph.nodes[edge[1]]["kind"] == "fact")
    written: set[str] = set()

    def write_children(parent: str, prefix: str) -> None:
        children = list(graph.successors(parent))
        for child in children:
            node = graph.nodes[child]
            last = child == children[-1]
            below = prefix + (" " * len(branches.trunk) if last else branches.trunk)
            repeated = child in written and graph.out_degree(child) > 0
            page.write(
                node_label(node, verbose=verbose) + (" (see above)" if repeated else ""),
                prefix + (branches.last if last else branches.middle),
                below + " " * len(MARKS["holds"] + " "),
                colour=COLOURS.get(mark_of(node) or "") if node["kind"] == "provision" else None,
            )
            if child not in written:
                written.add(child)
                write_children(child, below)

    write_verdict(page, result, result.verdict)
    if note := graph.nodes[ROOT].get("note"):
        page.write(note)
    write_children(ROOT, "")
    page.gap()
    if any(mark_of(graph.nodes[name]) for name in written):
        page.write(LEGEND)
    if not verbose and any(node["folded"] for node in result.graph.nodes.values()):
        page.write(MORE)
