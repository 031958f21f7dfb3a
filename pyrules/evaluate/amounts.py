"""What the two sides of a test come to in one case. For showing: no verdict rests on these."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import product

from quicktions import Fraction

from pyrules.evaluate.quantities import calculation
from pyrules.law.conditions import options_tested
from pyrules.law.model import Law
from pyrules.law.terms import Term
from pyrules.results.reasons import Amount, FactTest, Status, in_unit
from pyrules.values.arithmetic import COMPARISONS
from pyrules.values.domain import Span, Value


class CaseAmounts:
    def __init__(self, law: Law, values: Mapping[str, Value]) -> None:
        self._law, self._values = law, values
        self._found: dict[tuple[Term, str], Amount] = {}

    def test(self, test: Term, status: Status) -> FactTest:
        actual = self.of(test[1])
        limit = self.of(test[2], actual.unit) if test[0] in COMPARISONS else None
        options = options_tested(test) if test[0] == "is" else ()
        return FactTest(actual, test[0], limit, status, options)

    def of(self, term: Term, unit_if_none: str = "") -> Amount:
        if (found := self._found.get((term, unit_if_none))) is None:
            found = self._found[term, unit_if_none] = self._work_out(term, unit_if_none)
        return found

    def of_fact(self, name: str, value: Value) -> Amount:
        fact = self._law.facts[name]
        amount = Amount("fact", name, fact.label, self.unit(name), facts=(name,))
        if isinstance(value, frozenset):
            return amount._replace(options=tuple(each for each in fact.options if each in value))
        if isinstance(value, int | Fraction | float):
            value = Span(value, value)
        if isinstance(value, Span):
            return _spanning(amount, value)
        return amount._replace(options=(value,)) if isinstance(value, str) else amount

    def unit(self, term: Term) -> str:
        conditions = self._law.conditions
        if term in conditions.figures:
            return conditions.figures[term].unit
        if term in conditions.quantities:
            return self.unit(conditions.quantities[term].term)
        if isinstance(term, tuple):
            return self.unit(term[1])
        fact = self._law.facts[term]
        option = self._values.get(fact.unit_fact or "")
        return fact.units.get(option, fact.unit) if isinstance(option, str) else fact.unit

    def _work_out(self, term: Term, unit_if_none: str) -> Amount:
        conditions = self._law.conditions
        if term in self._law.facts:
            return self.of_fact(term, self._values[term])
        unit = self.unit(term) or unit_if_none
        if figure := conditions.figures.get(term):
            amount = Amount("figure", figure.name, None, unit, citation=figure.citation or None)
            return _spanning(amount, Span(figure.value, figure.value))
        names = tuple(sorted(conditions.facts_in(term)))
        amount = Amount("formula", None, None, unit, facts=names)
        if quantity := conditions.quantities.get(term):
            amount = amount._replace(sort="quantity", name=term, label=quantity.label)
        values = (self._values[name] for name in names)
        ends = [value[:2] if isinstance(value, Span) else [value] for value in values]
        evaluate = calculation(self._law, term)
        found = [evaluate(dict(zip(names, corner, strict=True))) for corner in product(*ends)]
        return amount if None in found else _spanning(amount, Span(min(found), max(found)))


def _spanning(amount: Amount, span: Span) -> Amount:
    low, high = in_unit(span.low, amount.unit), in_unit(span.high, amount.unit)
    return amount._replace(low=low, high=high, low_open=span.low_open, high_open=span.high_open)
