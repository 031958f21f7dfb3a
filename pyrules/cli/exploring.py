"""The commands that look at the law as a whole."""

from __future__ import annotations

from pathlib import Path

import click

from pyrules.api import Rules
from pyrules.cli import options, terminal

_A_DAY = 86_400


@click.command()
@click.argument("citation", nargs=-1, metavar="[CITATION]")
@options.formats("svg", "dot", "mermaid", "graphml")
@options.with_rules
def graph(rules: Rules, citation: tuple[str, ...], output_format: str) -> None:
    """Show how provisions bear on one another.

    An edge says that one provision requires, exempts, cites or shares a fact with another.
    """
    from pyrules.render import interactions

    found = rules.graph(" ".join(citation) or None)
    if output_format == "json":
        terminal.show_json(**interactions.data(found))
    else:
        terminal.show_document(interactions.WRITERS[output_format](found))


@click.command()
@click.argument("file", type=options.FILE)
@click.argument("case", type=options.FILE, required=False)
@click.option("--kind", default="field", help="The kind of case to search, if no CASE is given.")
@click.option("--limit", type=click.IntRange(1), default=10, help="The most answers to show.")
@click.option(
    "--time-limit",
    "seconds",
    metavar="SECONDS",
    type=click.FloatRange(0, _A_DAY, min_open=True),
    default=30,
    help="Stop after this long, and exit 3.",
)
@options.formats()
@options.with_rules
def query(
    rules: Rules,
    file: Path,
    case: Path | None,
    kind: str,
    limit: int,
    seconds: float,
    output_format: str,
) -> None:
    """Find the cases that answer your own ASP program.

    It searches every possible case, or every completion of CASE.
    """
    from pyrules.render.answers import answers_data, answers_text

    result = rules.query(file, case, kind=kind, limit=limit, seconds=seconds)
    if output_format == "json":
        terminal.show_json(**answers_data(result))
    else:
        terminal.show_document(answers_text(result))
    if result.status == "timed_out":
        click.get_current_context().exit(3)
