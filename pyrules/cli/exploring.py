"""The commands that look at the law as a whole."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from pyrules.api import Rules
from pyrules.cli import options, terminal
from pyrules.cli.cases import Run, read_cases
from pyrules.cli.output import send_document, settle_format

TIMED_OUT = 3
_A_DAY = 86_400
_DRAWINGS = ("svg", "dot", "mermaid", "graphml")


@click.command()
@click.argument("citation", nargs=-1, metavar="[CITATION]")
@options.formats(*_DRAWINGS)
@options.output_to("Write to FILE.svg, FILE.dot, FILE.mermaid or FILE.graphml.")
@options.with_rules
def graph(rules: Rules, citation: tuple[str, ...], output_format: str, output: Path | None) -> None:
    """Show how provisions bear on one another.

    An edge says that one provision requires, exempts, cites or shares a fact with another.
    """
    from pyrules.render.drawing import interactions

    output_format = settle_format(output_format, output, _DRAWINGS)
    found = rules.graph(" ".join(citation) or None)
    if output_format == "json":
        terminal.show_json(**interactions.data(found))
    else:
        send_document(interactions.WRITERS[output_format](found), output)


@click.command()
@click.argument("file", type=options.FILE)
@click.argument("case", type=options.FILE, required=False)
@click.option("--kind", help="The kind of case to search, if no CASE is given.")
@click.option("--limit", type=click.IntRange(1), default=10, help="The most answers to show.")
@click.option(
    "--time-limit",
    "seconds",
    metavar="SECONDS",
    type=click.FloatRange(0, _A_DAY, min_open=True),
    default=30,
    help="Stop after this long, and exit 3.",
)
@click.option("--no-relief", is_flag=True, help="Rule out every variance and exemption.")
@options.formats()
@options.defaults
@options.with_columns
@options.with_rules
def query(
    rules: Rules,
    file: str,
    case: str | None,
    kind: str,
    limit: int,
    seconds: float,
    no_relief: bool,
    output_format: str,
    defaults: dict[str, Any],
    columns: dict[str, str],
) -> None:
    """Find the cases that answer your own ASP program.

    It searches every possible case, or every completion of CASE.
    """
    from pyrules.render.text.answers import answers_text

    run = Run(read_cases(rules, [case] if case else [], defaults, columns, required=False))
    if run.problems:
        run.finish()
    given = run.workload if case or defaults else None
    result = rules.query(file, given, kind, limit, seconds, with_relief=not no_relief)
    if output_format == "json":
        terminal.show_json(**rules.data(result))
    else:
        terminal.show_document(answers_text(result))
    run.finish(TIMED_OUT if result.status == "timed_out" else 0)
