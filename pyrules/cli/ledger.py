"""The command that shows the law itself."""

from __future__ import annotations

from pathlib import Path

import click

from pyrules.api import Rules
from pyrules.cli import options, terminal


@click.command()
@click.argument("words", metavar="[CITATION]", nargs=-1)
@click.option(
    "--against",
    metavar="TEXT",
    type=options.FILE,
    help="List the units and figures in which a saved copy of the official text differs.",
)
@options.formats("markdown")
@options.with_rules
def law(rules: Rules, words: tuple[str, ...], against: Path | None, output_format: str) -> None:
    """Show a provision and those beneath it, or list them all.

    `--format markdown` gives the coverage table.
    """
    from pyrules.render.text import ledger as render

    citation = " ".join(words) if words else None  # so that a section needs no quotes
    if against is not None:
        if output_format == "markdown":
            raise click.UsageError("--against writes text or json, not markdown.")
        comparison = rules.against(against, citation)
        if output_format == "json":
            terminal.show_json(**render.ledger_data(comparison))
        else:
            terminal.show(render.comparison_text(comparison))
        return

    entries = rules.law(citation)
    if output_format == "json":
        terminal.show_json(provisions=render.ledger_data(entries))
    elif output_format == "markdown":
        terminal.show_document(render.coverage_markdown(entries))
    else:
        terminal.show(render.entries_text(entries) if citation else render.listing_text(entries))
