"""Sending a table or a report to standard output or to the file that --output names."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, TYPE_CHECKING

import click

from pyrules.cli import terminal
from pyrules.errors import InputError, Problem
from pyrules.render.page import printable

if TYPE_CHECKING:
    from pyrules.farm.summary import SmallPrint
    from pyrules.render.sheets.rows import Table
    from pyrules.results import Result

MOST_WORKBOOK_ROWS = 1_048_575  # Excel's limit, less the heading


def settle_format(
    output_format: str, output: Path | None, suffixes: Sequence[str] = ("xlsx", "csv", "html")
) -> str:
    """The format to write. A bad --output is refused now, before any long run."""
    if output is None:
        return output_format
    implied = output.suffix.lower().removeprefix(".")
    if implied not in suffixes:
        endings = " or ".join(f".{suffix}" for suffix in suffixes)
        raise InputError(f"--output takes a file whose name ends in {endings}.")
    if output_format not in ("text", implied):
        raise InputError(f"--format {output_format} does not go with --output {output}.")
    for name, given in click.get_current_context().params.items():
        for path in given if isinstance(given, tuple) else (given,):
            if name != "output" and isinstance(path, Path) and _same_file(path, output):
                raise InputError(f"--output would overwrite the input {path}. Choose another name.")
    if not os.path.isdir(output.parent):  # noqa: PTH112 (Path.is_dir raises on a bad name)
        raise InputError(f"{output} cannot be written: there is no folder {output.parent}.")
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
    with replacing(output) as file:
        file.write(text.encode("utf-8", "replace"))
    terminal.show(f"Wrote {printable(str(output))}\n")


def send_results(
    table: Table, output: Path | None, problems: Sequence[Problem], results: Sequence[Result]
) -> None:
    from pyrules.farm.summary import small_print_of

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
    with replacing(output) as file, terminal.progress() as tell:
        tell("Writing...")
        if output.suffix.lower() == ".xlsx":
            from pyrules.render.sheets.workbook import write_workbook

            write_workbook(file, table, small_print(), problems)
        else:
            file.writelines(chunk.encode("utf-8", "replace") for chunk in csv_chunks(table))
    terminal.show(f"Wrote {printable(str(output))}\n")


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """Writes beside the file and then renames, so that a failed run leaves the old one whole."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".pyrules-{os.getpid()}.part")
    try:
        with draft.open("xb") as file:
            yield file
        with suppress(FileNotFoundError):
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False
