"""What the knowledge base says about logs, and amounts that a row gives by a formula."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from operator import itemgetter
from typing import Any

from quicktions import Fraction

from pyrules.columns import Cells, each, unmerged
from pyrules.evaluate.derivation import Derivation
from pyrules.evaluate.quantities import calculation
from pyrules.law.amounts import Log
from pyrules.law.model import Law
from pyrules.law.windows import Window
from pyrules.results import ReadingEffect
from pyrules.results.examination import Disagreement
from pyrules.values.domain import NONE, Number, Span, Value

_ROUNDING = Fraction(1, 50)  # a stated amount this near the one worked out agrees with it


class Bookkeeping:
    """What the knowledge base says about logs of one kind."""

    def __init__(self, law: Law, log: Log, derivations: Sequence[Derivation]) -> None:
        self.law = law
        self.amount, self.day, self.area, self.covered, self.whole = log[:5]
        self.form = law.facts[self.amount].unit_fact or ""
        self.totals, self.shares, self.windows = log.totals, log.shares, log.windows
        self.fixed, self.uncounted = log.fixed, log.uncounted
        self._derivations = {each.fact: each for each in derivations}
        # The facts that a row of a log gets from the rows before it.
        self.windows_of = {each.fact: each.over for each in log.totals}
        self.windows_of |= {each.fact: each.over for each in log.shares}
        self.filled_in = {*log.fixed, *self.windows_of}
        self.formulas = [
            (each.fact, each.inputs, calculation(law, each.term)) for each in log.formulas
        ]

    def window(self, name: str, readings: Mapping[str, str]) -> Window:
        return self.windows[name, readings.get(name)]

    def form_of(self, total: str) -> str | None:
        """The one form that a total in a fixed unit counts."""
        units, unit = self.law.facts[self.amount].units, self.law.facts[total].unit
        is_fixed = self.law.facts[total].unit_fact is None
        return next((form for form in units if is_fixed and units[form] == unit), None)

    def other_windows(self, readings: Mapping[str, str]) -> list[ReadingEffect]:
        """The other readings of a log's weeks and years. They change amounts, not rules."""
        declared = self.law.vocabulary.readings
        return [
            ReadingEffect(name, value, "undetermined", declared[name].values[value])
            for name, value in self.windows
            if value and value != readings[name]
        ]

    def allowances(self, stated: Mapping[str, Cells]) -> Cells:
        """For each row, the allowance that its share is of."""
        allowance = self.shares[0].allowance
        derivation = self._derivations.get(allowance)
        return derivation.own(stated) if derivation else stated.get(allowance)

    def work_out(self, stated: Mapping[str, Cells]) -> tuple[dict[str, Cells], Cells]:
        """The amounts that formulas give, and for each row any disagreement with one stated."""
        usable = [formula for formula in self.formulas if formula[1] <= stated.keys()]
        names = list(frozenset().union(*(inputs for _, inputs, _ in usable)))
        worked_out: dict[str, Cells] = {}
        disagreements: Cells = None
        for fact in dict.fromkeys(name for name, _, _ in usable):

            def of_row(given: Value, *row: Value, fact: str = fact) -> tuple[Value, Any]:
                known = dict(zip(names, row, strict=True))
                for name, inputs, calculate in usable:
                    if name == fact and (found := calculate(known)) is not None:
                        return _reconciled(Disagreement(fact, given, found, inputs))
                return given, None

            both = unmerged(of_row, stated.get(fact), *map(stated.__getitem__, names))
            worked_out[fact] = each(itemgetter(0), both)
            disagreements = each(lambda earlier, own: earlier or own[1], disagreements, both)
        return worked_out, disagreements


def _reconciled(amounts: Disagreement) -> tuple[Value, Disagreement | None]:
    _, given, found, _ = amounts
    if given is None:
        return found, None
    low, high = ends(given)
    if low * (1 - _ROUNDING) <= found <= high * (1 + _ROUNDING):
        return given, None
    return Span(min(low, found), max(high, found)), amounts


def ends(value: Any) -> tuple[Number, Number]:
    if value is None:
        return 0, NONE
    return (value.low, value.high) if isinstance(value, Span) else (value, value)
