"""The command that weighs an amendment."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from pyrules.api import Rules
from pyrules.cli import options, terminal
from pyrules.cli.cases import Run, read_cases

UNPROVED = 3


@click.command()
@click.argument("amendment", type=options.FILE)
@click.argument("files", metavar="[CASES]...", nargs=-1, type=options.FILE)
@options.formats()
@options.defaults
@options.with_columns
@click.option("--no-audit", is_flag=True, help="Do not audit both laws, which is the slow part.")
@options.with_rules
def compare(
    *,
    rules: Rules,
    amendment: Path,
    files: tuple[Path, ...],
    output_format: str,
    defaults: dict[str, Any],
    columns: dict[str, str],
    no_audit: bool,
) -> None:
    """Prove an amendment equivalent, stricter, looser or mixed.

    Exit status: 0 proved, 2 bad input, 3 unproved.
    """
    from pyrules.render.text.comparison import comparison_data, comparison_text

    run = Run(read_cases(rules.amended(amendment), files, defaults, columns, required=False))
    comparison = rules.compare(
        amendment, run.workload, with_audit=not no_audit, on_problem=run.on_problem
    )
    if output_format == "json":
        run.show_data(**comparison_data(comparison))
    else:
        terminal.show(comparison_text(comparison))
    run.finish(UNPROVED if comparison.law.relation == "unproved" else 0)
