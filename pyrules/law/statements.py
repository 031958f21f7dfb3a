"""The files of a knowledge base, and the statements that they come to."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeAlias

from pyrules.law.citations import lineage
from pyrules.law.terms import Term, text
from pyrules.values.tuples import NamedTuple


class LawFile(NamedTuple):
    name: str
    text: str


class Pack(NamedTuple):
    """A user's folder of files, which are loaded beside those of kb/."""

    name: str
    files: tuple[LawFile, ...]


class Place(NamedTuple):
    """Where a statement begins, or the rule that derives it."""

    file: str
    line: int | None


# By predicate: the arguments of each statement, in order, with its place.
Statements: TypeAlias = Mapping[str, Mapping[tuple[Term, ...], Place]]


def conditions_over(rows: Statements, role: str, citation: str) -> list[Term]:
    """The `applies` or the `unless` of a unit, and of those above it."""
    above = lineage(citation)
    return [term for unit, term in rows[role] if text(unit) in above]
