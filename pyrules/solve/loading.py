"""Finds the knowledge base, and grounds its files into statements."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import clingo

from pyrules.errors import InputError, KnowledgeBaseError, Problem, did_you_mean
from pyrules.law import terms
from pyrules.law.model import Law
from pyrules.law.schema import StatementError, Statements, sort_statements

_GOVERNS = re.compile(r"^governs\(([^.]*)\)\.", re.MULTILINE)
_KIND = re.compile(r"^kind\((\w+),", re.MULTILINE)
_LOCATION = re.compile(r"<block>:(\d+):[\d:-]+ (?:\w+: )?")


def folder(name: str) -> Path:
    """kb/ or queries/: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / name if (package / name).is_dir() else package.parent / name


@cache
def query(name: str) -> str:
    return (folder("queries") / f"{name}.lp").read_text(encoding="utf-8")


class LawFile(NamedTuple):
    name: str
    text: str

    def governs(self, names: set[str]) -> bool:
        """A file that names no kind governs all of them."""
        kinds = _GOVERNS.search(self.text)
        return kinds is None or not names.isdisjoint(re.findall(r"\w+", kinds[1]))


def read_files(directory: Path | None = None) -> list[LawFile]:
    directory = directory or folder("kb")
    paths = sorted(directory.rglob("*.lp"))
    if not paths:
        # An empty knowledge base finds no violations, which would read as compliance.
        raise KnowledgeBaseError(f"There is no knowledge base in {directory}.")
    return [LawFile(str(path), path.read_text(encoding="utf-8")) for path in paths]


def kinds_in(files: Sequence[LawFile]) -> list[str]:
    return list(dict.fromkeys(kind for file in files for kind in _KIND.findall(file.text)))


def load(kind: str, files: Sequence[LawFile]) -> Law:
    """The law for one kind. Files for other kinds are not even parsed."""
    kinds = kinds_in(files)
    if kind not in kinds:
        hint = did_you_mean(kind, kinds) or f" The kinds are {', '.join(kinds)}."
        raise InputError(f"{kind!r} is not a kind of case.{hint}")
    family = re.compile(rf"belongs_to\({kind}, *\(?([\w; ]+)")
    written = " ".join(name for file in files for name in family.findall(file.text))
    files = [file for file in files if file.governs({kind, *re.findall(r"\w+", written)})]
    try:
        return Law(kind, ground(files))
    except StatementError as error:
        raise KnowledgeBaseError([locate(error, files)]) from None


def ground(files: Sequence[LawFile]) -> Statements:
    messages: list[str] = []
    control = clingo.Control(logger=lambda _, message: messages.append(message))
    try:
        # One block, so that a line in clingo's messages leads back to its file.
        control.add("\n".join(file.text for file in files))
        control.ground([("base", [])])
    except RuntimeError as error:
        messages = messages or [str(error)]
    if messages:
        raise KnowledgeBaseError([_from_clingo(message, files) for message in messages])
    printed = []
    for atom in control.symbolic_atoms:
        printed.append(str(atom.symbol))
        if not atom.is_fact:
            message = f"{printed[-1]} is not settled: a knowledge base may make no choices."
            raise StatementError(message, atom.symbol.name)
    return sort_statements(terms.parse(" ".join(printed)))


def locate(error: StatementError, files: Sequence[LawFile]) -> Problem:
    """Grounding forgets lines, so look for the offending word, in the latest files first."""
    word = re.compile(rf"^[^%\n]*?(?<!\w){re.escape(error.token)}(?!\w)", re.MULTILINE)
    for file in reversed(files):
        if match := word.search(file.text):
            return Problem(str(error), file.name, file.text.count("\n", 0, match.end()) + 1)
    return Problem(str(error))


def _from_clingo(message: str, files: Sequence[LawFile]) -> Problem:
    words = " ".join(_LOCATION.sub("", message).split())
    if location := _LOCATION.search(message):
        line = int(location[1])
        for file in files:
            length = file.text.count("\n") + 1
            if line <= length or file is files[-1]:
                return Problem(words, file.name, min(line, length))
            line -= length
    return Problem(words)
