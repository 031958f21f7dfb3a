"""Sending a table or a report to standard output or to the file that --output names."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import click

from pyrules.cli import terminal
from pyrules.errors import InputError, Problem
from pyrules.render.page import printable

if TYPE_CHECKING:
    from pathlib import Path

    from pyrules.render.sheets.rows import Table
    from pyrules.results import Result
    from pyrules.results.farm import SmallPrint

MOST_WORKBOOK_ROWS = 1_048_575  # Excel's limit, less the heading


def settle_format(
    output_format: str, output: Path | None, suffixes: Sequence[str] = ("xlsx", "csv", "html")
) -> str:
    """The format to write. A bad --output is refused now, before any long run."""
    if output is None:
        return output_format
    from pyrules.cli.writing import require_apart, require_writable

    implied = output.suffix.lower().removeprefix(".")
    if implied not in suffixes:
        endings = " or ".join(f".{suffix}" for suffix in suffixes)
        raise InputError(f"--output takes a file whose name ends in {endings}.")
    if output_format not in ("text", implied):
        raise InputError(f"--format {output_format} does not go with --output {output}.")
    context = click.get_current_context()
    for parameter in context.command.params:
        if isinstance(parameter.type, click.Path) and parameter.name != "output":
            given = context.params[parameter.name or ""] or ()
            require_apart(output, given if isinstance(given, tuple) else (given,))
    require_writable(output)
    return implied


def require_room(output_format: str, rows: int) -> None:
    if output_format == "xlsx" and rows > MOST_WORKBOOK_ROWS:
        raise InputError(f"A sheet holds {MOST_WORKBOOK_ROWS:,} rows. Use --output FILE.csv.")
    if output_format == "html":
        from pyrules.reports import document

        document.require_room(rows)


def send_document(text: str, output: Path | None) -> None:
    if output is None:
        terminal.show_document(text)
        return
    from pyrules.cli.writing import replacing

    with replacing(output) as file:
        file.write(text.encode("utf-8", "replace"))
    terminal.show(f"Wrote {printable(str(output))}\n")


def send_results(
    table: Table, output: Path | None, problems: Sequence[Problem], results: Sequence[Result]
) -> None:
    from pyrules.results.farm import small_print_of

    send_table(table, output, problems, lambda: small_print_of(results))


def send_table(
    table: Table,
    output: Path | None,
    problems: Sequence[Problem],
    small_print: Callable[[], SmallPrint],
) -> None:
    from pyrules.render.sheets.spreadsheet import csv_chunks

    if output is None:
        for chunk in csv_chunks(table):
            terminal.show_document(chunk)
        return
    from pyrules.cli.writing import replacing

    with replacing(output) as file, terminal.progress() as tell:
        tell("Writing...")
        if output.suffix.lower() == ".xlsx":
            from pyrules.render.sheets.workbook import write_workbook

            write_workbook(file, table, small_print(), problems)
        else:
            file.writelines(chunk.encode("utf-8", "replace") for chunk in csv_chunks(table))
    terminal.show(f"Wrote {printable(str(output))}\n")
