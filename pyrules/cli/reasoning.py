"""The commands that show how a verdict was reached."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from pyrules.api import Rules
from pyrules.cli import options, terminal
from pyrules.cli.cases import read_cases


@click.command()
@click.argument("file", type=options.FILE)
@click.argument("citation", nargs=-1, metavar="[CITATION]")
@options.formats("svg", "dot", "mermaid", "graphml")
@options.defaults
@options.verbose
@options.with_rules
def explain(
    rules: Rules,
    file: Path,
    citation: tuple[str, ...],
    output_format: str,
    defaults: dict[str, Any],
    verbose: bool,
) -> None:
    """Show why a verdict holds, or why a provision is met.

    Put a citation in quotes, as in "NR 151.075(10)(b)2.".
    """
    results = rules.explain(read_cases(rules, [file], defaults), " ".join(citation) or None)
    if output_format == "json":
        from pyrules.render.data import result_data

        terminal.show_json(results=result_data(results))
    elif output_format == "text":
        from pyrules.render.tree import ASCII, BOX_DRAWING, explain_text

        lines = "".join(BOX_DRAWING)
        branches = BOX_DRAWING if terminal.encodable(lines) == lines else ASCII
        terminal.show(explain_text(results, branches=branches, verbose=verbose))
    else:
        from pyrules.render.graphs import WRITERS

        terminal.show_document(WRITERS[output_format](results))


@click.command()
@click.argument("file", type=options.FILE)
@options.formats()
@options.defaults
@options.with_rules
def program(rules: Rules, file: Path, output_format: str, defaults: dict[str, Any]) -> None:
    """Print a standalone program that clingo can solve."""
    cases = list(read_cases(rules, [file], defaults).cases)
    if output_format == "json":
        from pyrules.render.data import program_data

        checked = zip(cases, rules.check(cases), strict=True)
        terminal.show_json(
            results=[program_data(result, rules.program([case])) for case, result in checked]
        )
    else:
        terminal.show_document(rules.program(cases).rstrip("\n") + "\n")
