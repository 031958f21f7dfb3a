"""Reads test cases: some facts, and the answer that the law's text gives for them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path
from string import Template
from typing import Any, get_args

from pyrules.errors import InputError, Problem, did_you_mean
from pyrules.read.cases import documents_of
from pyrules.read.packs import files_in
from pyrules.read.tree import Mistakes, Node, shorten, text_in, texts_by_key, texts_in
from pyrules.read.versions import check_format
from pyrules.results import Verdict
from pyrules.results.trials import EXACT, INCLUDING, WORDS, LegalCase

_LISTS = (*EXACT, *INCLUDING, *WORDS)
_CHOICES = {
    "verdict": get_args(Verdict),
    "refused": ("yes", "true"),
    "must_comply": ("yes", "no", "undetermined"),
}
_KEYS = (*_LISTS, *_CHOICES, "name", "provision", "facts", "readings", "table")
_FILE_KEYS = ("format", "base", "cases")


def read_legal_cases(place: Path) -> list[LegalCase]:
    """Those of one file, or of every YAML file in a folder."""
    cases, problems = list[LegalCase](), list[Problem]()
    for path in files_in(place, (".yaml", ".yml")) if place.is_dir() else [place]:
        mistakes = Mistakes(str(path))
        for document in documents_of(str(path), mistakes):
            cases += _cases(document, path, mistakes)
        problems += mistakes.error().problems
    if problems or not cases:
        raise InputError(problems or [Problem("There is no test case here.", str(place))])
    return cases


def _cases(document: Node, path: Path, mistakes: Mistakes) -> Iterator[LegalCase]:
    given = _mapping(document, _FILE_KEYS, "a file of test cases", mistakes)
    if "format" in given:
        check_format(given["format"], mistakes)
    written = given.get("cases", Node("", document.line))
    if not isinstance(written.content, list):
        mistakes.add("List the cases under `cases:`.", written.line)
        return
    base = _facts(given.get("base"), mistakes)
    for node in written.content:
        entry = _mapping(node, _KEYS, "a test case", mistakes)
        table = f"{path.stem}: {entry.get('name', Node('')).content}"
        for row in _rows(entry.pop("table", None), mistakes):
            filled = {key: _filled(each, row) for key, each in entry.items()}
            expected = _expected(filled, node.line, mistakes)
            readings = texts_by_key(filled.get("readings", Node("")), "readings", mistakes)
            yield LegalCase(
                f"{path.stem}: {expected.get('name')}",
                expected.get("provision", ""),
                base | _facts(filled.get("facts"), mistakes),
                {str(name): value for name, value in readings.items()},
                expected,
                table,
                str(path),
                node.line,
                str(expected.get("name")),
            )


def _mapping(node: Node, keys: tuple[str, ...], what: str, mistakes: Mistakes) -> dict[str, Node]:
    if not isinstance(node.content, dict):
        raise mistakes.fatal(f"Write {what} as lines of `key: value`.", node.line)
    for key in (key for key in node.content if key not in keys):
        hint = did_you_mean(shorten(key), keys) or " A fact goes under `facts` or `base`."
        mistakes.add(f"This is not a key of {what}.{hint}", node.content[key].line, key)
    return dict(node.content)


def _expected(entry: Mapping[str, Node], line: int | None, mistakes: Mistakes) -> dict[str, Any]:
    expected: dict[str, Any] = {}
    for key, node in entry.items():
        if key in _LISTS:
            expected[key] = list(map(str, texts_in(node, key, mistakes)))
        elif key in ("name", "provision"):
            expected[key] = text_in(node, key, mistakes)
        elif key in _CHOICES:
            expected[key] = text_in(node, key, mistakes).lower()
            if expected[key] not in _CHOICES[key]:
                mistakes.add(f"Choose from {', '.join(_CHOICES[key])}.", node.line, key)
        elif key == "facts":
            expected[key] = node.plain()
    for key in ("name", "provision", "refused" if "refused" in expected else "verdict"):
        if key not in entry:
            mistakes.add(f"This case has no {key}.", line)
    return expected


def _facts(node: Node | None, mistakes: Mistakes) -> dict[str, Any]:
    if node and node.content and not isinstance(node.content, dict):
        raise mistakes.fatal("Write lines of `fact: value` here.", node.line)
    return dict(node.plain()) if node else {}


def _rows(table: Node | None, mistakes: Mistakes) -> list[dict[str, Any]]:
    """A case with a table stands for one case a row. The first row names the columns."""
    if table is None:
        return [{}]
    rows = table.content if isinstance(table.content, list) else []
    if len(rows) < 2 or not all(isinstance(row.content, list) for row in rows):
        raise mistakes.fatal("A table is a list of rows: the columns, then each case.", table.line)
    columns, *cells = map(Node.plain, rows)
    for row, own in zip(rows[1:], cells, strict=True):
        if len(own) != len(columns):
            raise mistakes.fatal(f"This row has {len(own)} cells, not {len(columns)}.", row.line)
    return [dict(zip(map(str, columns), own, strict=True)) for own in cells]


def _filled(node: Node, row: Mapping[str, Any]) -> Node:
    content, line = node
    if not row:
        return node
    if isinstance(content, dict):
        keys = (Template(key).safe_substitute(row) for key in content)
        return Node(dict(zip(keys, (_filled(v, row) for v in content.values()), strict=True)), line)
    if isinstance(content, list):
        return Node([_filled(each, row) for each in content], line)
    if content[:1] == "$" and isinstance(cell := row.get(content[1:]), list):
        return Node([Node(str(each), line) for each in cell], line)
    return Node(Template(content).safe_substitute(row), line)
