"""The knowledge base as loaded, and every mutant of it."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from pyrules.law.model import Law
from pyrules.law.schema import SHAPES, Statements
from pyrules.law.terms import Term, show, text
from pyrules.solve import loading
from pyrules.solve.loading import LawFile
from tools.mutation.changes import CONDITIONS, changes

# Which arguments tell a statement from its fellows, where the first does not.
_TITLES = {"note": (0, 1, 3), "entry": (0, 1), "window": (0, 1), "impossible": (1,)}
_CITED = {"figure": 2, "note": 1, "step": 3}
_ALONE = " ".join(
    f"#defined {name}/{len(shape)}." for name, shapes in SHAPES.items() for shape in shapes
)


class Edition(NamedTuple):
    """The law of one kind, with or without the files that extend it."""

    kind: str
    whole: bool


class Mutant(NamedTuple):
    label: str  # unique, and the same from run to run
    file: str
    citation: str  # empty for a statement that several provisions share
    name: str
    old: Term
    new: Term  # None if the statement is dropped
    editions: tuple[Edition, ...]  # those that hold the statement

    def applied_to(self, statements: Statements) -> Statements:
        rows = (self.new if row == self.old else row for row in statements[self.name])
        return defaultdict(list, {**statements, self.name: [row for row in rows if row]})


def editions(files: Sequence[LawFile]) -> dict[Edition, Law]:
    """For each kind, its core law and then, if some file extends it, its whole law."""
    return {
        Edition(kind, whole): loading.load(kind, files, whole=whole)
        for kind in loading.kinds_in(files)
        for whole in (False, True)
        if not whole or any(file.extends(kind) for file in files)
    }


def mutants(files: Sequence[LawFile], laws: dict[Edition, Law]) -> Iterator[Mutant]:
    holders: dict[tuple[str, Term], list[Edition]] = defaultdict(list)
    for edition, law in laws.items():
        for name, rows in law.statements.items():
            for row in rows:
                holders[name, row].append(edition)
    # Grounding forgets files, so each is grounded alone to see what it states.
    homes = {
        (name, row): file.name
        for file in files
        for name, rows in loading.ground([file, LawFile("", _ALONE)]).items()
        for row in rows
    }
    labels: Counter[str] = Counter()
    for (name, row), held in holders.items():
        title = " ".join(text(row[at])[:50] for at in _TITLES.get(name, (0,)) if at < len(row))
        cited = row[_CITED.get(name, 0)]
        citation = text(cited) if show(cited).startswith('"') else ""
        for new, words in {new: words for words, new in changes(name, row)}.items():
            label = f"{name} {title}: {words}"
            labels[label] += 1
            label += f" [{labels[label]}]" * (labels[label] > 1)
            yield Mutant(label, homes.get((name, row), ""), citation, name, row, new, tuple(held))


@cache
def words_in(term: Term) -> frozenset[Term]:
    """Every name, number and string in a term, and the names that its strings have in braces."""
    if isinstance(term, tuple):
        return frozenset().union(*map(words_in, term))
    return frozenset([term, *re.findall(r"\{(\w+)\}", str(term))])


def dependants(statements: Statements, statement: tuple[str, Term]) -> list[tuple[str, Term]]:
    """A statement, and those that use what it defines, the nearest first."""
    found = [statement]
    for name, row in found:
        if name in ("figure", "quantity", "means", "pattern", "offers", "defined_as"):
            defined = row[0][0] if isinstance(row[0], tuple) else row[0]
            found += [
                (other, user)
                for other in ("quantity", "step", *CONDITIONS)
                for user in statements[other]
                if defined in words_in(user[other != "impossible" :]) and (other, user) not in found
            ]
    return found
