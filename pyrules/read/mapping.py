"""A saved mapping from a user's headings to facts."""

from __future__ import annotations

import os

from pyrules.read.cases import documents_of
from pyrules.read.text import file_label
from pyrules.read.tree import Mistakes, Node
from pyrules.read.versions import VERSION, check_format

_SHAPE = "Write lines of `Your heading: fact`, or `Your heading: ignore`."


def read_mapping(path: str | os.PathLike[str]) -> dict[str, str]:
    """Each heading with its target. The targets are checked when a table is read."""
    path = os.fspath(path)
    mistakes = Mistakes(file_label(path))
    columns = {}
    for document in documents_of(path, mistakes):
        if not isinstance(document.content, dict):
            raise mistakes.fatal(_SHAPE, document.line)
        for heading, (target, line) in document.content.items():
            if not isinstance(target, str) or not target.strip():
                mistakes.add(_SHAPE, line, heading)
            elif heading != "format" or not VERSION.fullmatch(target):
                columns[heading] = target.strip()
            else:
                check_format(Node(target, line), mistakes)
    if mistakes:
        raise mistakes.error()
    if not columns:
        raise mistakes.fatal(f"This is empty. {_SHAPE}")
    return columns
