"""A saved mapping from a user's headings to facts."""

from __future__ import annotations

import os

from pyrules.read.cases import documents_of
from pyrules.read.suffixes import is_table
from pyrules.read.text import file_label
from pyrules.read.tree import Located, Mistakes, Node
from pyrules.read.versions import VERSION, check_format

_SHAPE = "Write lines of `Your heading: fact`, or `Your heading: ignore`."


def read_mapping(path: str | os.PathLike[str]) -> dict[str, str]:
    """Each heading with its target. The targets are checked when a table is read."""
    path = os.fspath(path)
    mistakes = Mistakes(file_label(path))
    columns: dict[str, str] = {}
    for document in documents_of(path, mistakes):
        if not isinstance(document.content, dict):
            raise mistakes.fatal(_SHAPE, document.line)
        content = dict(document.content)
        version = content.get("format", Node(""))
        if isinstance(version.content, str) and VERSION.fullmatch(version.content):
            check_format(content.pop("format"), mistakes)
        columns |= columns_in(Node(content), mistakes)[0]
    if mistakes:
        raise mistakes.error()
    if not columns:
        raise mistakes.fatal(f"This is empty. {_SHAPE}")
    return columns


def columns_in(
    node: Node, mistakes: Mistakes, *, nested: bool = False
) -> tuple[dict[str, str], dict[Located, dict[str, str]]]:
    """The headings of every file and, if they may be `nested`, those under a file's name."""
    columns: dict[str, str] = {}
    by_file = {}
    if node.content and not isinstance(node.content, dict):
        mistakes.add(_SHAPE, node.line, "columns")
    for key, each in node.content.items() if isinstance(node.content, dict) else ():
        heading = Located.at(key, mistakes, each.line)
        if nested and each.content == "" and is_table(key):
            continue  # a file whose lines are all comments
        if nested and isinstance(each.content, dict):
            by_file[heading] = columns_in(each, mistakes)[0]
        elif isinstance(each.content, str) and each.content.strip():
            columns[heading] = each.content.strip()
        else:
            mistakes.add(_SHAPE, each.line, key)
    return columns, by_file
