"""Finds the knowledge base, and grounds its files into statements."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import clingo

from pyrules.errors import InputError, KnowledgeBaseError, Problem, did_you_mean
from pyrules.law import terms
from pyrules.law.amendment import Amendment
from pyrules.law.model import Law
from pyrules.law.schema import StatementError, Statements, sort_statements
from pyrules.solve import guards

_GOVERNS = re.compile(r"^governs\(([^.]*)\)\.", re.MULTILINE)
_EXTENDS = re.compile(r"^extends\(([^.]*)\)\.", re.MULTILINE)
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
        if kinds is None:
            return not _EXTENDS.search(self.text)
        return not names.isdisjoint(re.findall(r"\w+", kinds[1]))

    def extends(self, kind: str) -> bool:
        kinds = _EXTENDS.search(self.text)
        return kinds is not None and kind in re.findall(r"\w+", kinds[1])


def read_files(directory: Path | None = None) -> list[LawFile]:
    directory = directory or folder("kb")
    paths = sorted(directory.rglob("*.lp"))
    if not paths:
        # An empty knowledge base finds no violations, which would read as compliance.
        raise KnowledgeBaseError(f"There is no knowledge base in {directory}.")
    return [LawFile(str(path), path.read_text(encoding="utf-8")) for path in paths]


def kinds_in(files: Sequence[LawFile]) -> list[str]:
    return list(dict.fromkeys(kind for file in files for kind in _KIND.findall(file.text)))


def load(
    kind: str, files: Sequence[LawFile], amendments: Sequence[Amendment] = (), *, whole: bool = True
) -> Law:
    """The law for one kind. Files for other kinds are parsed only to place an amendment."""
    kinds = kinds_in(files)
    if kind not in kinds:
        hint = did_you_mean(kind, kinds) or f" The kinds are {', '.join(kinds)}."
        raise InputError(f"{kind!r} is not a kind of case.{hint}")
    own = _files_for(kind, files, whole=whole)
    try:
        if amendments:
            return Law(kind, _amended(tuple(files), tuple(amendments))[kind].copy())
        return Law(kind, ground(own))
    except StatementError as error:
        written = [LawFile(each.name, each.text) for each in amendments]
        raise KnowledgeBaseError([locate(error, [*own, *written])]) from None


def _files_for(kind: str, files: Sequence[LawFile], *, whole: bool = True) -> list[LawFile]:
    family = re.compile(rf"belongs_to\({kind}, *\(?([\w; ]+)")
    written = " ".join(name for file in files for name in family.findall(file.text))
    names = {kind, *re.findall(r"\w+", written)}
    core = [file for file in files if file.governs(names)]
    # Extensions come last, so that the core's facts lead in forms and templates.
    return core + [file for file in files if whole and file.extends(kind) and file not in core]


@lru_cache(16)
def _amended(
    files: tuple[LawFile, ...], amendments: tuple[Amendment, ...]
) -> Mapping[str, Statements]:
    """The statements of every kind, after each amendment in turn."""
    from pyrules.law import amending

    if not amendments:
        return {kind: ground(_files_for(kind, files)) for kind in kinds_in(files)}
    before, last = _amended(files, amendments[:-1]), amendments[-1]
    if last.figures:
        return amending.with_figures(before, last)
    file = LawFile(last.name, last.text)
    try:
        after = amending.with_statements(before, _ground_amendment(file))
    except StatementError as error:
        problem = locate(error, [file])._replace(file=file.name)
        raise KnowledgeBaseError([problem]) from None
    for kind, law in after.items():
        if law is not before[kind]:
            _derive(law, _amended(files, ())[kind], _files_for(kind, files))
    return after


def _derive(law: Statements, original: Statements, files: Sequence[LawFile]) -> None:
    """Adds what the rules of kb/ make of new statements, such as that a duty can be exempted."""
    added = [
        f"{terms.show((name, *row))}."
        for name, rows in law.items()
        for row in rows
        if row not in original[name]
    ]
    for name, rows in ground([*files, LawFile("amendment", " ".join(added))]).items():
        law[name] += [row for row in rows if row not in original[name] and row not in law[name]]


def ground(files: Sequence[LawFile]) -> Statements:
    return sort_statements(_ground_terms(files))


def _ground_amendment(file: LawFile) -> list[terms.Term]:
    if not file.text.isascii():
        _ground_amendment(file._replace(text=guards.in_ascii(file.text)))
    for line in guards.long_numerals(file.text):
        raise KnowledgeBaseError([Problem(guards.TOO_LARGE, file.name, line)])
    statements = _ground_terms([file], guards.RuleCounter())
    guards.require_shallow(statements)
    return statements


def _ground_terms(
    files: Sequence[LawFile], observer: clingo.Observer | None = None
) -> list[terms.Term]:
    messages: list[str] = []
    control = clingo.Control(logger=lambda _, message: messages.append(message))
    if observer:
        control.register_observer(observer)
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
    return terms.parse(" ".join(printed))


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
    return Problem(words, files[0].name if len(files) == 1 else None)
