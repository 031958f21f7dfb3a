"""Writing to whatever standard output turns out to be."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import click

from pyrules.errors import InputError, Problem
from pyrules.render.page import printable


def prepare() -> None:
    """Make sure that no part of an answer can be dropped unsaid."""
    if sys.stderr is None:
        sys.stderr = os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
    if sys.stdout is None:  # it was closed, so writing should fail
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    elif isinstance(getattr(sys.stdout, "buffer", None), io.FileIO):
        # Under PYTHONUNBUFFERED, Python ignores what a full disk did not take.
        sys.stdout = os.fdopen(
            sys.stdout.fileno(), "w", encoding=sys.stdout.encoding, closefd=False
        )


def abandon() -> None:
    """After a failure, keep Python's own tidying up from adding words or changing the status."""
    sys.unraisablehook = lambda _: None
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def encodable(text: str, *, error: bool = False) -> str:
    """The text, with a question mark for each character that the stream cannot carry."""
    encoding = (sys.stderr if error else sys.stdout).encoding or "utf-8"
    return text.encode(encoding, "replace").decode(encoding)


def show(text: str) -> None:
    """Text for a person. click removes the colour unless it goes to a terminal."""
    _write(encodable(text))


def show_document(text: str) -> None:
    """Text for another program, which expects UTF-8 whatever the locale."""
    _write(text.encode("utf-8", "replace"))


def show_workbook(content: bytes) -> None:
    if sys.stdout.isatty():
        raise InputError("A workbook cannot be shown here. Add --output FILE.xlsx.")
    _write(content)


def show_json(**content: Any) -> None:
    import json

    from pyrules.render.data import JSON_FORMAT

    show_document(json.dumps({"format": JSON_FORMAT, **content}, indent=2) + "\n")


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Gives a function that shows one line of progress, on a terminal only."""

    def tell(words: str) -> None:
        if sys.stderr.isatty():
            _write(f"\r{words:<60}\r", error=True)

    try:
        yield tell
    finally:
        tell("")


def complain(problems: Iterable[Problem]) -> None:
    for problem in problems:
        for line in str(problem).split("\n"):
            _write(encodable(printable(line), error=True) + "\n", error=True)


def _write(output: str | bytes, *, error: bool = False) -> None:
    plain = bool(os.environ.get("NO_COLOR")) or os.environ.get("TERM") == "dumb"
    try:
        click.echo(output, nl=False, err=error, color=False if plain else None)
    except OSError as failure:
        failure.filename = "standard error" if error else "standard output"
        raise
