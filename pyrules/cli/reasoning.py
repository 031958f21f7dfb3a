"""The commands that show how a verdict was reached."""

from __future__ import annotations

import os
from itertools import takewhile
from pathlib import Path
from typing import Any

import click

from pyrules.api import Rules
from pyrules.cli import options, terminal
from pyrules.cli.cases import Run, read_cases
from pyrules.cli.output import require_room, send_document, settle_format
from pyrules.errors import Problem


@click.command()
@click.argument("words", metavar="[FILE]... [CITATION]", nargs=-1, type=options.FILE)
@options.formats("html", "svg", "dot", "mermaid", "graphml")
@options.output_to("Write a report to FILE.html, or a picture to FILE.svg.")
@options.defaults
@options.with_columns
@options.verbose
@options.with_rules
def explain(
    rules: Rules,
    words: options.Paths,
    output_format: str,
    output: Path | None,
    defaults: dict[str, Any],
    columns: dict[str, str],
    verbose: bool,
) -> None:
    """Show why a verdict holds, or why a provision is met.

    Put a citation in quotes, as in "NR 151.075(10)(b)2.".
    """
    output_format = settle_format(output_format, output, ["html", "svg"])
    files = list(takewhile(_is_file_name, words))
    if words and not (files or defaults):
        files = [words[0], *takewhile(_is_file_name, words[1:])]
    citation = " ".join(words[len(files) :]) or None
    run = Run(read_cases(rules, files, defaults, columns))
    require_room(output_format, len(run.workload.cases))
    with run.progress() as advance:
        results = rules.explain(
            run.workload, citation, on_progress=advance, on_problem=run.on_problem
        )
    if output_format == "json":
        run.show_data(results=rules.data(results))
    elif output_format == "html":
        run.send_finding(rules, results, output)
    elif output_format == "text":
        from pyrules.render.text.tree import ASCII, BOX_DRAWING, explain_text

        lines = "".join(BOX_DRAWING)
        branches = BOX_DRAWING if terminal.encodable(lines) == lines else ASCII
        terminal.show(explain_text(results, branches=branches, verbose=verbose))
    else:
        from pyrules.render.drawing.graphs import WRITERS

        send_document(WRITERS[output_format](results, verbose=verbose), output)
    run.finish()


def _is_file_name(word: str) -> bool:
    """No citation ends in a dot and letters, so a misspelt file is still taken for one."""
    return word == "-" or Path(word).suffix[2:].isalpha() or os.path.lexists(word)


@click.command()
@options.files
@options.formats()
@options.defaults
@options.with_columns
@options.with_rules
def program(
    rules: Rules,
    files: options.Paths,
    output_format: str,
    defaults: dict[str, Any],
    columns: dict[str, str],
) -> None:
    """Print a standalone program that clingo can solve.

    For several applications, `--format json` gives a program for each.
    """
    run = Run(read_cases(rules, files, defaults, columns))
    programs = rules.programs(run.workload, on_problem=run.on_problem)
    if output_format == "json":
        from pyrules.render.data import program_data

        checked = rules.check(run.workload, on_problem=run.on_problem)
        run.show_data(results=[program_data(*both) for both in zip(checked, programs, strict=True)])
    elif len(programs) == 1:
        terminal.show_document(programs[0].rstrip("\n") + "\n")
    elif programs or not run.problems:
        message = f"A program holds one application, and this has {len(programs)}."
        run.problems.append(Problem(f"{message} --format json gives a program for each."))
    run.finish()
