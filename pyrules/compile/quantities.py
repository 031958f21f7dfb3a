"""Reads the figures of a law, and checks the quantities that are worked out from them."""

from __future__ import annotations

from collections.abc import Mapping

from pyrules.compile import units
from pyrules.compile.mistakes import StatementError, declared, located, mistake
from pyrules.law.conditions import Figure, Quantity
from pyrules.law.statements import Statements
from pyrules.law.terms import Term, show, text
from pyrules.law.vocabulary import Fact
from pyrules.values.arithmetic import OPERATIONS
from pyrules.values.domain import Number
from pyrules.values.parse import parse_figure
from pyrules.values.tuples import NamedTuple

DEEPEST = 60  # any deeper, a name is taken to be defined in terms of itself


class Checked(NamedTuple):
    facts: frozenset[str]  # that it is worked out from
    measure: units.Measure


def read_figure(written: Term) -> tuple[Number, str]:
    try:
        return parse_figure(text(written))
    except ValueError as error:
        raise StatementError(str(error), written) from None


def figures_in(statements: Statements) -> dict[Term, Figure]:
    figures = {}
    for (name, written, citation), place in statements["figure"].items():
        with located(place):
            figures[name] = Figure(show(name), text(written), *read_figure(written), text(citation))
    return figures


class Quantities:
    def __init__(
        self, facts: Mapping[str, Fact], figures: dict[Term, Figure], statements: Statements
    ) -> None:
        self._facts, self.figures = facts, figures
        rows = statements["quantity"]
        self.quantities = {name: Quantity(text(label), term) for name, label, term in rows}
        self._places = {row[0]: place for row, place in rows.items()}
        self._checked: dict[Term, Checked] = {}
        taken = {name for name, fact in facts.items() if fact.numeric}
        for what in ("figure", "quantity"):
            for (name, *_), place in statements[what].items():
                if name in taken:
                    raise mistake(f"the {what} {show(name)} has the name of another amount.", place)
                taken.add(name)
        for name in self.quantities:
            self.checked(name)

    def add(self, name: str, quantity: Quantity, made_from: str) -> None:
        self.quantities[name], self._places[name] = quantity, self._places[made_from]

    def checked(self, term: Term, depth: int = 0) -> Checked:
        """A fact, figure, quantity or operation."""
        if term not in self._checked:
            self._checked[term] = self._check(term, depth)
        return self._checked[term]

    def _check(self, term: Term, depth: int) -> Checked:
        if depth > DEEPEST:
            raise StatementError(f"{show(term)} is defined in terms of itself.", term)
        if figure := self.figures.get(term):
            return Checked(frozenset(), units.of_figure(figure.value, figure.unit))
        if term in self.quantities:
            with located(self._places[term]):
                return self.checked(self.quantities[term].term, depth + 1)
        if isinstance(term, tuple) and term[0] in OPERATIONS:
            parts = [self.checked(part, depth + 1) for part in term[1:]]
            measure = units.of_operation(term, [part.measure for part in parts])
            return Checked(frozenset().union(*(part.facts for part in parts)), measure)
        if term not in self._facts or not self._facts[term].numeric:
            numbers = [name for name, fact in self._facts.items() if fact.numeric]
            declared(term, [*numbers, *self.figures, *self.quantities], "figure or quantity")
        return Checked(frozenset([term]), units.of_fact(self._facts[term]))
