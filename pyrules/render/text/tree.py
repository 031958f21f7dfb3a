"""An explanation as a tree for the terminal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from pyrules.render.page import Page
from pyrules.render.text.check import write_verdict
from pyrules.render.text.report import report
from pyrules.results import ExplainResult


class Branches(NamedTuple):
    middle: str
    last: str
    trunk: str


BOX_DRAWING = Branches("├─ ", "└─ ", "│  ")
ASCII = Branches("|- ", "`- ", "|  ")
ROOT = "verdict"
MARKS = {"holds": "[+]", "fails": "[x]", "open": "[?]"}
COLOURS = {"holds": "green", "fails": "red", "open": "yellow"}
LEGEND = "[+] condition met   [x] not met   [?] open"


def node_label(node: Mapping[str, Any]) -> str:
    """A node's mark, citation and text. A fact or a reading is just so, and needs no mark."""
    status = node.get("status", "")
    given = node["kind"] in {"fact", "reading"} and status == "holds"
    citation = node.get("citation")
    cited = f"{citation}:" if citation and citation not in node["text"] else None
    return " ".join(filter(None, [None if given else MARKS.get(status), cited, node["text"]]))


def explain_text(
    results: Sequence[ExplainResult], *, branches: Branches = BOX_DRAWING, verbose: bool = False
) -> str:
    return str(report(results, partial(_write_result, branches=branches), verbose=verbose))


def _write_result(page: Page, result: ExplainResult, branches: Branches) -> None:
    graph = result.graph
    written: set[str] = set()

    def write_children(parent: str, prefix: str) -> None:
        children = list(graph.successors(parent))
        for child in children:
            node = graph.nodes[child]
            last = child == children[-1]
            below = prefix + (" " * len(branches.trunk) if last else branches.trunk)
            repeated = child in written and graph.out_degree(child) > 0
            page.write(
                node_label(node) + (" (see above)" if repeated else ""),
                prefix + (branches.last if last else branches.middle),
                below + " " * len(MARKS["holds"] + " "),
                colour=COLOURS.get(node.get("status", "")) if node["kind"] == "provision" else None,
            )
            if child not in written:
                written.add(child)
                write_children(child, below)

    write_verdict(page, result, result.verdict)
    page.write(graph.nodes[ROOT]["text"])
    write_children(ROOT, "")
    if written:
        page.gap()
        page.write(LEGEND)
