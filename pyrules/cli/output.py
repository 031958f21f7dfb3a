"""Sending a table or a report to standard output or to the file that --output names."""

from __future__ import annotations

import errno
import os
import stat
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, TYPE_CHECKING

import click

from pyrules.cli import terminal
from pyrules.errors import InputError, Problem
from pyrules.render.page import printable

if TYPE_CHECKING:
    from pyrules.render.sheets.rows import Table
    from pyrules.results import Result
    from pyrules.results.farm import SmallPrint

MOST_WORKBOOK_ROWS = 1_048_575  # Excel's limit, less the heading
_ANYONE_WRITES = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
_REQUESTS_TO_END = ("SIGTERM", "SIGHUP")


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
        paths = given if isinstance(given, tuple) else (given,)
        require_apart(
            output, (each for each in paths if name != "output" and isinstance(each, Path))
        )
    require_writable(output)
    return implied


def require_apart(output: Path, inputs: Iterable[Path]) -> None:
    for path in inputs:
        if _same_file(path, output):
            raise InputError(f"--output would overwrite the input {path}. Choose another name.")


def require_writable(path: Path) -> None:
    def refusal(cause: str | None) -> InputError:
        return InputError(f"{path} cannot be written: {cause}.")

    if not os.path.isdir(path.parent):  # noqa: PTH112 (Path.is_dir raises on a bad name)
        raise refusal(f"there is no folder {path.parent}")
    try:
        with suppress(FileNotFoundError):
            mode = path.stat().st_mode
            if stat.S_ISDIR(mode):
                raise refusal("it is a folder")
            # Renaming would replace a read-only file, and to root every file is writable.
            if not mode & _ANYONE_WRITES or not os.access(path, os.W_OK):
                raise refusal("it is read-only")
            if not stat.S_ISREG(mode):
                raise refusal("it is not an ordinary file")
        with _draft_beside(Path(os.path.realpath(path))) as draft:
            draft.write_bytes(b"\n")
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):  # no fault of the input
            error.filename = path
            raise
        raise refusal(error.strerror) from None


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
    try:
        with _draft_beside(target) as draft:
            with draft.open("wb") as file:
                yield file
            with suppress(FileNotFoundError):
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
    except OSError as error:
        error.filename = path
        raise


@contextmanager
def _draft_beside(target: Path) -> Iterator[Path]:
    """An empty file that is gone afterwards, even if the process is told to end."""
    import signal

    draft = target.with_name(f".pyrules-{os.urandom(6).hex()}.part")
    requests = [each for each in signal.Signals if each.name in _REQUESTS_TO_END]
    fatal = [each for each in requests if signal.getsignal(each) is signal.SIG_DFL]
    try:
        with suppress(ValueError):  # only the main thread is given signals
            for each in fatal:
                signal.signal(each, _end)
        draft.touch(exist_ok=False)
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()
        with suppress(ValueError):
            for each in fatal:
                signal.signal(each, signal.SIG_DFL)


def _end(number: int, frame: object) -> None:
    terminal.abandon()
    sys.exit(128 + number)


def _same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False
