"""Splits a saved copy of the official text into its units."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass

from pyrules.errors import InputError, Problem
from pyrules.law import citations
from pyrules.read.text import read_text

_UNIT = re.compile(r"([A-Z]{2,5} \d+\.\d+(?:\(\w{1,6}\))*(?:\w{1,4}\.)*)(?: (.*))?")
_NOT_LAW = re.compile(r"(Note|History|Cross-reference|Anno\w*)\b")
_HEADING = re.compile(r"(Chapter|Subchapter|subch\.) ")
_TABLE = re.compile(r"Table \d")
_INVISIBLE = re.compile("[\u00ad\u200b\ufeff]")


@dataclass
class Passage:
    words: str = ""
    table: str = ""


def read_units(path: str | os.PathLike[str]) -> dict[str, Passage]:
    """A unit starts on a line that opens with its citation, and runs to the next such line."""
    file = os.fspath(path)
    content = read_text(file, file)
    units: dict[str, Passage] = {}
    passage = Passage()  # one that is not in `units` swallows whatever is not law
    for raw in _INVISIBLE.sub("", content).split("\n"):
        line = " ".join(raw.split())
        if match := _UNIT.fullmatch(line):
            citation, line = match[1], match[2] or ""
            if _NOT_LAW.match(line):
                passage = Passage()
                continue
            passage = units.setdefault(citation, Passage())
            line = line.removeprefix(citation).removeprefix(citations.parts(citation)[-1]).strip()
        elif _HEADING.match(line) or _NOT_LAW.match(line):
            passage = Passage()
        if passage.table or _TABLE.match(line):
            passage.table += f"{line} ; "
        else:
            passage.words += f" {line}"
    if not units:
        message = "No unit of the code is here. Each must start a line with its full citation."
        raise InputError([Problem(message, file)])
    return units
