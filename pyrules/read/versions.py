"""The `format` that a case, mapping or amendment file may state."""

from __future__ import annotations

import re

from pyrules.read.tree import Mistakes, Node, shorten

FORMAT = 1
VERSION = re.compile(r"\d+(?:\.0*)?")  # some programs write every number with a point


def check_format(version: Node, mistakes: Mistakes) -> None:
    text = version.content if isinstance(version.content, str) else ""
    number = float(text) if VERSION.fullmatch(text) else 0
    if number > FORMAT:
        # Fatal, since the rest may follow rules that this release does not know.
        message = f"This is in format {shorten(text)}, but this pyrules reads format {FORMAT}."
        raise mistakes.fatal(f"{message} Upgrade pyrules.", version.line)
    if number != FORMAT:
        mistakes.add(f"Write {FORMAT}, or leave this out.", version.line, "format")
