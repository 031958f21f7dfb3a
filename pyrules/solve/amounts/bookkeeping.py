"""What the knowledge base says about logs, and amounts that a row gives by a formula."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from pyrules.law.model import Law
from pyrules.law.schema import declared
from pyrules.solve.amounts.derivation import Derivation
from pyrules.solve.amounts.windows import Window
from pyrules.solve.completions.quantities import evaluator
from pyrules.solve.wording import Wording
from pyrules.values.domain import NONE, Number, Span, Value

_ROUNDING = Fraction(1, 50)  # a stated amount this near the one worked out agrees with it


class Bookkeeping:
    """What the knowledge base says about logs of one kind."""

    def __init__(self, law: Law) -> None:
        self.law, statements = law, law.statements

        def fact(name: str) -> str:
            return str(declared(name, law.facts, "fact"))

        self.amount, self.day, self.area, self.covered, self.whole = map(fact, statements["log"][0])
        self.form = law.facts[self.amount].unit_fact or ""
        self.totals = [(fact(name), reading) for name, reading in statements["total"]]
        self.shares = [(fact(name), fact(of), reading) for name, of, reading in statements["share"]]
        self.zeros: dict[str, dict[str, Value]] = {
            name: {name: 0} | {share: 0 for share, _, over in self.shares if over == reading}
            for name, reading in self.totals
        }
        self.counted = frozenset(name for zeros in self.zeros.values() for name in zeros)
        self.windows = {
            (name, value): Window.of(term) for name, value, term in statements["window"]
        }
        self.fixed = {fact(name): value for name, value in statements["log_sets"]}
        self.uncounted = [(fact(name), value) for name, value in statements["uncounted"]]
        self.derivation = Derivation(law) if statements["derives"] else None
        self.formulas = [
            (fact(name), law.conditions.facts_in(term), evaluator(law, term))
            for name, term in statements["worked_out"]
        ]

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
