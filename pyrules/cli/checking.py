"""The command that gives verdicts."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from pyrules.api import Rules
from pyrules.cli import options, terminal
from pyrules.cli.cases import read_cases

# The first of these verdicts that occurs decides the status.
EXIT_STATUSES = {"violation": 1, "undetermined": 3}


@click.command()
@options.files
@options.formats("csv")
@options.defaults
@options.verbose
@options.with_rules
def check(
    rules: Rules,
    files: tuple[Path, ...],
    output_format: str,
    defaults: dict[str, Any],
    verbose: bool,
) -> None:
    """Say what each case breaks, or might break.

    Exit status: 0 compliant or not applicable, 1 violation, 2 bad input, 3 undetermined.
    """
    results = rules.check(read_cases(rules, files, defaults))
    if output_format == "json":
        from pyrules.render.data import result_data

        terminal.show_json(results=result_data(results))
    elif output_format == "csv":
        from pyrules.render.spreadsheet import check_csv

        terminal.show_document(check_csv(results))
    else:
        from pyrules.render.check import check_text

        terminal.show(check_text(results, verbose=verbose))
    verdicts = {result.verdict for result in results}
    for verdict, status in EXIT_STATUSES.items():
        if verdict in verdicts:
            click.get_current_context().exit(status)
