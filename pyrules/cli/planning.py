"""The commands that say what could be done."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from pyrules.api import Rules
from pyrules.cli import options, terminal
from pyrules.cli.cases import read_cases

BEST_FEW = 5


@click.command()
@options.files
@click.option("--all", "show_all", is_flag=True, help="Give every least repair.")
@click.option(
    "--keep",
    metavar="LEVER",
    multiple=True,
    help="Leave this as it is. `pyrules facts` lists the levers.",
)
@options.formats()
@options.defaults
@options.verbose
@options.with_rules
def fix(
    rules: Rules,
    files: tuple[Path, ...],
    show_all: bool,
    keep: tuple[str, ...],
    output_format: str,
    defaults: dict[str, Any],
    verbose: bool,
) -> None:
    """Find the smallest changes that make a case compliant."""
    cases = read_cases(rules, files, defaults)
    results = rules.fix(cases, keep=keep, limit=None if show_all else BEST_FEW)
    if output_format == "json":
        from pyrules.render.data import result_data

        terminal.show_json(results=result_data(results))
    else:
        from pyrules.render.fix import fix_text

        terminal.show(fix_text(results, kept=keep, verbose=verbose))


@click.command()
@options.files
@click.option("--all", "show_all", is_flag=True, help="Add the variants of each practice.")
@options.formats()
@options.defaults
@options.verbose
@options.with_rules
def allowed(
    rules: Rules,
    files: tuple[Path, ...],
    show_all: bool,
    output_format: str,
    defaults: dict[str, Any],
    verbose: bool,
) -> None:
    """List the ways to spread on a site, with highest rates.

    JSON always holds every practice.
    """
    results = rules.allowed(read_cases(rules, files, defaults))
    if output_format == "json":
        from pyrules.render.data import result_data

        terminal.show_json(results=result_data(results))
    else:
        from pyrules.render.allowed import allowed_text

        terminal.show(allowed_text(results, show_all=show_all, verbose=verbose))
