"""A case file as it was written, mistakes and all, so that it can be mended in a form."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pyrules.law.vocabulary import Vocabulary
from pyrules.read.cases import documents_of, kind_in
from pyrules.read.facts import FactReader
from pyrules.read.tree import Mistakes, Node


class _NoPlaceError(Exception):
    """A form has no place for something in the file."""


def read_draft(path: str, vocabulary_of: Callable[[str], Vocabulary]) -> dict[str, Any] | None:
    """None unless the file is one case, whose only mistakes are in the values of its facts."""
    mistakes = Mistakes()
    documents = documents_of(path, mistakes)
    try:
        _require(not mistakes and len(documents) == 1)
        case = _mapping(documents[0])
        vocabulary = vocabulary_of(kind_in(_text(case.pop("kind", Node("")))))
        reader = FactReader(vocabulary, {}, mistakes)
        draft: dict[str, Any] = {"kind": vocabulary.kind}
        if name := case.pop("name", None):
            draft["name"] = _text(name)
        if readings := case.pop("readings", None):
            draft["readings"] = _texts(readings)
            for each, value in draft["readings"].items():
                _require(each in reader.readings and value in reader.readings[each].values)
        if applications := case.pop("applications", None):
            draft["applications"] = [_facts(reader, _mapping(each)) for each in _list(applications)]
        return draft | _facts(reader, case)
    except _NoPlaceError:
        return None


def _facts(reader: FactReader, written: dict[str, Node]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    if evidence := written.pop("evidence", None):
        found["evidence"] = _texts(evidence)
        _require(found["evidence"].keys() <= reader.facts.keys())
    for key, node in written.items():
        fact = reader.find(key)
        if fact is None or fact.name in found:
            raise _NoPlaceError
        if isinstance(node.content, list):
            found[fact.name] = list(map(_texts if fact.type == "limits" else _text, node.content))
        elif text := _text(node):
            found[fact.name] = text
    return found


def _require(holds: bool) -> None:
    if not holds:
        raise _NoPlaceError


def _text(node: Node) -> str:
    if not isinstance(node.content, str):
        raise _NoPlaceError
    return node.content


def _list(node: Node) -> list[Node]:
    if not (isinstance(node.content, list) and node.content):
        raise _NoPlaceError
    return node.content


def _mapping(node: Node) -> dict[str, Node]:
    if not isinstance(node.content, dict):
        raise _NoPlaceError
    return dict(node.content)


def _texts(node: Node) -> dict[str, str]:
    return {name: _text(each) for name, each in _mapping(node).items()}
