"""The knowledge base as loaded, and every mutant of it."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from pyrules.compile import KnowledgeBase
from pyrules.compile.compiler import recompiled
from pyrules.compile.derivations import compile_derivations
from pyrules.compile.quantities import Quantities, figures_in
from pyrules.law.model import Law
from pyrules.law.statements import Statements
from pyrules.law.terms import Term, show, text
from tools.mutation.changes import CONDITIONS, changes

# Which arguments tell a statement from its fellows, where the first does not.
_TITLES = {"note": (0, 1, 3), "entry": (0, 1), "window": (0, 1), "impossible": (1,)}
_TITLES |= dict.fromkeys(("counted_if", "caught_by"), (0, 1))
_CITED = {"figure": 2, "note": 1, "step": 3}


class Mutant(NamedTuple):
    label: str  # unique, and the same from run to run
    file: str
    citation: str  # empty for a statement that several provisions share
    name: str
    old: Term
    new: Term  # None if the statement is dropped
    kinds: tuple[str, ...]  # those that hold the statement

    def applied_to(self, statements: Statements) -> Statements:
        rows = statements[self.name].items()
        changed = ((self.new if row == self.old else row, place) for row, place in rows)
        return {**statements, self.name: {row: place for row, place in changed if row}}

    def law_from(self, original: Law) -> Law:
        """Compiles no more than the change calls for."""
        statements = self.applied_to(original.statements)
        if self.name in ("entry", "step"):
            quantities = Quantities(original.facts, figures_in(statements), statements)
            derivations = compile_derivations(original.vocabulary, quantities, statements)
            return replace(original, statements=statements, derivations=derivations)
        return recompiled(original, statements)

    @property
    def keeps_conditions(self) -> bool:
        """Whether it changes only amounts, so that the law's triggers stay as they are."""
        return self.name not in (*CONDITIONS, "attested")


def laws_of(knowledge_base: KnowledgeBase) -> dict[str, Law]:
    return {kind: knowledge_base.law(kind) for kind in knowledge_base.kinds}


def mutants(laws: Mapping[str, Law]) -> Iterator[Mutant]:
    holders: dict[tuple[str, Term], list[str]] = defaultdict(list)
    for kind, law in laws.items():
        for name, rows in law.statements.items():
            for row in rows:
                holders[name, row].append(kind)
    labels: Counter[str] = Counter()
    for (name, row), held in holders.items():
        title = " ".join(text(row[at])[:50] for at in _TITLES.get(name, (0,)) if at < len(row))
        file = laws[held[0]].statements[name][row].file
        cited = row[_CITED.get(name, 0)]
        citation = text(cited) if show(cited).startswith('"') else ""
        for new, words in {new: words for words, new in changes(name, row)}.items():
            label = f"{name} {title}: {words}"
            labels[label] += 1
            label += f" [{labels[label]}]" * (labels[label] > 1)
            yield Mutant(label, file, citation, name, row, new, tuple(held))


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
