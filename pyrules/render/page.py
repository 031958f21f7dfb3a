"""Wrapped, styled lines of text. All text passes through here, so none can drive a terminal."""

from __future__ import annotations

import re
import sys
import textwrap
from collections.abc import Sequence
from itertools import zip_longest

import click

WIDEST = 100
NARROWEST = 60
COLUMN_GAP = "  "
# Controls, marks that reorder text, and what no encoding or XML document can hold.
UNPRINTABLE = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
# A citation or a quantity is hard to read when a line break splits it.
INSEPARABLE = re.compile(r"(?<=\b[A-Z]{2}) (?=\d)|(?<=\d) (?=%|[a-z]{1,2}\b|\w+/)")
GLUE = "\0"


def printable(text: str) -> str:
    """The text on one line, with control characters spelt out."""
    if text.isprintable():
        return text
    return re.sub(UNPRINTABLE, lambda match: ascii(match[0])[1:-1], text)


def wrap(text: str, width: int, first: str = "", rest: str = "") -> list[str]:
    # Long words stay whole so that links can be followed.
    lines = textwrap.wrap(
        INSEPARABLE.sub(GLUE, printable(text)),
        width,
        initial_indent=first,
        subsequent_indent=rest,
        break_long_words=False,
        break_on_hyphens=False,
    )
    return [line.replace(GLUE, " ") for line in lines]


class Page:
    def __init__(self) -> None:
        columns = WIDEST
        if sys.stdout.isatty():
            import shutil

            columns = shutil.get_terminal_size().columns
        self.width = max(NARROWEST, min(WIDEST, columns))
        self.lines: list[str] = []

    def __str__(self) -> str:
        return "\n".join(self.lines).rstrip("\n") + "\n"

    def gap(self) -> None:
        if self.lines and self.lines[-1]:
            self.lines.append("")

    def write(
        self,
        text: str,
        first: str = "",
        rest: str | None = None,
        *,
        colour: str | None = None,
        bold: bool = False,
    ) -> None:
        """Add a paragraph. `first` goes before its first line and `rest` before the others."""
        for line in wrap(text, self.width, first, " " * len(first) if rest is None else rest):
            styled = colour or bold
            self.lines.append(click.style(line, fg=colour, bold=bold or None) if styled else line)

    def heading(self, text: str, colour: str | None = None) -> None:
        self.gap()
        self.write(text, colour=colour, bold=True)

    def item(self, text: str) -> None:
        self.write(text, "  - ")

    def remark(self, text: str, colour: str | None = None) -> None:
        self.write(text, rest="  ", colour=colour)

    def row(self, cells: Sequence[str], widths: Sequence[int], *, bold: bool = False) -> None:
        """Add one row of a table, each cell wrapped in its column."""
        columns = [wrap(cell, width, rest="  ") for cell, width in zip(cells, widths, strict=True)]
        for parts in zip_longest(*columns, fillvalue=""):
            padded = (part.ljust(width) for part, width in zip(parts, widths, strict=True))
            line = COLUMN_GAP.join(padded).rstrip()
            self.lines.append(click.style(line, bold=True) if bold else line)
