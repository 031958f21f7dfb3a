"""The command that shows the law itself."""

from __future__ import annotations

import click

from pyrules.api import Rules
from pyrules.cli import options, terminal
from pyrules.errors import InputError
from pyrules.ledger import Entry
from pyrules.ledger.catalogue import EVERY_STATUS, NOT_ENCODED
from pyrules.results import plain


@click.command()
@click.argument("words", metavar="[CITATION | WORDS]", nargs=-1)
@click.option(
    "--status", type=click.Choice(EVERY_STATUS), help="List only the units with this status."
)
@click.option(
    "--against",
    metavar="TEXT",
    type=options.FILE,
    help="List the units and figures in which a saved copy of the official text differs.",
)
@options.formats("markdown")
@options.with_rules
def law(
    rules: Rules,
    words: tuple[str, ...],
    status: str | None,
    against: str | None,
    output_format: str,
) -> None:
    """Show a provision and those beneath it, search by words, or list them all.

    `--format markdown` gives the coverage table.
    """
    from pyrules.render.text import ledger as render

    citation = " ".join(words) if words else None  # so that a section needs no quotes
    if against is not None:
        if output_format == "markdown":
            raise click.UsageError("--against writes text or json, not markdown.")
        if status:
            raise click.UsageError("--against compares units of every status.")
        comparison = rules.against(against, citation)
        if output_format == "json":
            terminal.show_json(**plain(comparison))
        else:
            terminal.show(render.comparison_text(comparison))
        return

    entries, is_whole = _chosen(rules, citation, status)
    if output_format == "json":
        terminal.show_json(provisions=rules.data(entries))
    elif output_format == "markdown":
        terminal.show_document(render.coverage_markdown(entries))
    else:
        terminal.show(render.entries_text(entries) if is_whole else render.listing_text(entries))


def _chosen(rules: Rules, words: str | None, status: str | None) -> tuple[list[Entry], bool]:
    """The units, and whether they were cited and so are to be shown in full."""
    if status:
        return rules.find(words or "", status), False
    try:
        return rules.law(words), bool(words)
    except InputError:
        found = rules.find(words) if words else []
        if not found:
            raise
        return found, all(entry.status == NOT_ENCODED for entry in found)
