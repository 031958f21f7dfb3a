"""What the knowledge base says about logs, and amounts that a row gives by a formula."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from pyrules.columns import Cells, each_distinct
from pyrules.law.amounts import Log
from pyrules.law.model import Law
from pyrules.law.windows import Window
from pyrules.solve.amounts.derivation import Derivation
from pyrules.solve.completions.quantities import evaluator
from pyrules.solve.wording import Wording
from pyrules.values.domain import NONE, Number, Span, Value

_ROUNDING = Fraction(1, 50)  # a stated amount this near the one worked out agrees with it


class Bookkeeping:
    """What the knowledge base says about logs of one kind."""

    def __init__(self, law: Law, log: Log) -> None:
        self.law = law
        self.amount, self.day, self.area, self.covered, self.whole = log[:5]
        self.form = law.facts[self.amount].unit_fact or ""
        self.totals, self.shares, self.windows = log.totals, log.shares, log.windows
        self.fixed, self.uncounted = log.fixed, log.uncounted
        self.derivation = Derivation(law, law.derivation) if law.derivation else None
        self.formulas = [
            (each.fact, each.inputs, evaluator(law, each.term)) for each in log.formulas
        ]

    def window(self, name: str, readings: Mapping[str, str]) -> Window:
        return self.windows[name, readings.get(name)]

    def form_of(self, total: str) -> str | None:
        """The one form that a total in a fixed unit counts."""
        units, unit = self.law.facts[self.amount].units, self.law.facts[total].unit
        is_fixed = self.law.facts[total].unit_fact is None
        return next((form for form in units if is_fixed and units[form] == unit), None)

    def allowances(self, stated: Mapping[str, Cells]) -> Cells:
        """For each row, the allowance that its share is of."""
        if self.derivation is None:
            return stated.get(self.shares[0][1])
        own, names = self.derivation.own, [*stated.keys() & self.derivation.reads]
        if not self.derivation.is_started_by(names):
            return stated.get(self.shares[0][1])
        return each_distinct(
            lambda *row: own({k: v for k, v in zip(names, row, strict=True) if v is not None}),
            *map(stated.get, names),
        )

    def work_out(self, stated: dict[str, Value]) -> tuple[dict[str, Value], tuple[str, ...]]:
        """Fills in an amount from its formula. If a stated one disagrees, both are allowed for."""
        for name, inputs, evaluate in self.formulas:
            if not inputs <= stated.keys():
                continue
            found, given = evaluate(stated), stated.get(name)
            if given is None:
                return {**stated, name: found}, ()
            low, high = ends(given)
            if low * (1 - _ROUNDING) <= found <= high * (1 + _ROUNDING):
                break
            wording, facts = Wording(self.law, stated), self.law.facts
            sources = ", ".join(facts[each].label for each in facts if each in inputs)
            notice = (
                f"The stated {facts[name].label} of {wording.describe(name, given)} disagrees with "
                f"the {wording.describe(name, found)} from {sources}. Both are allowed for."
            )
            return {**stated, name: Span(min(low, found), max(high, found))}, (notice,)
        return stated, ()


def ends(value: Any) -> tuple[Number, Number]:
    if value is None:
        return 0, NONE
    return (value.low, value.high) if isinstance(value, Span) else (value, value)
