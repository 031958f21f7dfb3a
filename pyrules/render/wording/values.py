"""Puts a case's values and comparisons into words."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import product

from pyrules.evaluate.bookkeeping import Disagreement
from pyrules.evaluate.quantities import calculation
from pyrules.law.conditions import stated_key
from pyrules.law.model import PLACEHOLDER, Law
from pyrules.law.terms import Term
from pyrules.values.domain import NONE, Span, Value
from pyrules.values.spell import Spelt, describe, listing, spell, spell_number

_IN_TIME = {"under": "before", "over": "after", "exactly at": "on"}


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


class Wording:
    def __init__(self, law: Law, values: Mapping[str, Value]) -> None:
        self._law, self._values = law, values
        self._ranges: dict[Term, Span | None] = {}

    def unit(self, name: str) -> str:
        fact = self._law.facts[name]
        option = self._values.get(fact.unit_fact or "")
        return fact.units.get(option, fact.unit) if isinstance(option, str) else fact.unit

    def spell(self, name: str, value: Value) -> Spelt:
        return spell(self._law.facts[name], value, self.unit(name))

    def describe(self, name: str, value: Value) -> str:
        return describe(self._law.facts[name], value, self.unit(name))

    def state(self, name: str, value: Value) -> str:
        """A clause that says the fact has the value."""
        fact = self._law.facts[name]
        if fact.member_of and not fact.citation:
            return self._limits(fact.member_of)
        if isinstance(value, str) and value in fact.says:
            return fact.says[value]
        return f"{fact.label} is {self.describe(name, value)}"

    def stretch(self, name: str, part: Value) -> str:
        """A part of the fact's range, without the ends that it shares with the whole."""
        whole = self._values[name]
        if not (isinstance(part, Span) and isinstance(whole, Span)):
            return self.describe(name, part)
        if (part.low, part.low_open) == (whole.low, whole.low_open):
            part = part._replace(low=0, low_open=False)
        elif (part.high, part.high_open) == (whole.high, whole.high_open):
            part = part._replace(high=NONE, high_open=not self._law.facts[name].may_be_none)
        return self.describe(name, part).replace("at least", "from").replace(" and ", " to ")

    def action(self, name: str, value: Value, *, was_stated: bool) -> str:
        """An instruction to give the fact the value."""
        fact = self._law.facts[name]
        template = fact.actions.get(value if isinstance(value, str) else "")
        if not was_stated and fact.action_if_unknown:
            template = fact.action_if_unknown
        if template is None:
            return f"see that {self.state(name, value)}"
        return self._law.fill(template).replace("{}", self.describe(name, value))

    def fill(self, template: str) -> str:
        """Writes this case's facts and quantities into a remark."""

        def replace(match: re.Match[str]) -> str:
            if match[1] in self._law.facts:
                return self.describe(match[1], self._values[match[1]])
            return self._amount(match[1], self._unit_of(match[1]))

        return PLACEHOLDER.sub(replace, template) if "{" in template else template

    def test(self, test: Term) -> str:
        """What the case says on the point that a test asks about, with both numbers."""
        if test[0] == "stated" and self._values.get(stated_key(test[1]), "") is None:
            return f"{self._law.facts[test[1]].label} is not given"
        if test[0] in ("is", "stated", "during"):
            return self.state(test[1], self._values[test[1]])
        left, right = test[1:]
        unit = self._unit_of(left)
        subject = f"{self._label(left)} is {self._amount(left, unit)}"
        limit = self._amount(right, self._unit_of(right) or unit)
        actual, bound = self._range(left), self._range(right)
        if actual is None:
            return subject
        if subject.endswith(f" is {_relation(actual, bound)} {limit}") and not self._label(right):
            return subject  # "over 20 ft" says it all
        if label := self._label(right):
            if limit in ("not known", "not given", "none"):
                return f"{subject} and {label} is {limit}"
            limit = f"{label if label.startswith('the ') else 'the ' + label} of {limit}"
        else:
            limit = f"the limit of {limit}"
        relation = _relation(actual, bound)
        return (
            f"{subject}, {_IN_TIME.get(relation, relation) if unit == 'date' else relation} {limit}"
        )

    def _limits(self, name: str) -> str:
        label, value = self._law.facts[name].label, self._values[name]
        return (
            f"the {label} show {self.describe(name, value)}" if value else f"no {label} are given"
        )

    def _label(self, quantity: Term) -> str:
        conditions = self._law.conditions
        if quantity in conditions.quantities:
            return conditions.quantities[quantity][0]
        if quantity in self._law.facts:
            return self._law.facts[quantity].label
        labels = [self._law.facts[name].label for name in sorted(conditions.facts_in(quantity))]
        return f"the figure from {listing(labels)}" if labels else ""

    def _unit_of(self, quantity: Term) -> str:
        conditions = self._law.conditions
        if quantity in conditions.figures:
            return conditions.figures[quantity].unit
        if quantity in conditions.quantities:
            return self._unit_of(conditions.quantities[quantity][1])
        return self._unit_of(quantity[1]) if isinstance(quantity, tuple) else self.unit(quantity)

    def _amount(self, quantity: Term, unit: str) -> str:
        if quantity in self._law.facts:
            return self.describe(quantity, self._values[quantity])
        span = self._range(quantity)
        if span is None:
            return "not given"
        if span.low == -NONE:
            return (
                "not known"
                if span.high in (NONE, -NONE)
                else f"at most {spell_number(span.high, unit)}"
            )
        low, high = spell_number(span.low, unit), spell_number(span.high, unit)
        if span.low == span.high:
            return low
        if span.high == NONE:
            return f"at least {low}" if span.low > 0 and unit != "date" else "not known"
        return f"{low} to {high}"

    def _range(self, quantity: Term) -> Span | None:
        """The least and most that a quantity may be. For display only."""
        if quantity not in self._ranges:
            self._ranges[quantity] = self._work_out_range(quantity)
        return self._ranges[quantity]

    def _work_out_range(self, quantity: Term) -> Span | None:
        if isinstance(own := self._values.get(quantity), Span):
            return own
        if figure := self._law.conditions.figures.get(quantity):
            return Span(figure.value, figure.value)
        names = list(self._law.conditions.facts_in(quantity))
        values = (self._values[name] for name in names)
        ends = [value[:2] if isinstance(value, Span) else [value] for value in values]
        evaluate = calculation(self._law, quantity)
        found = [evaluate(dict(zip(names, corner, strict=True))) for corner in product(*ends)]
        return None if None in found else Span(min(found), max(found))


def _relation(actual: Span, bound: Span | None) -> str:
    if bound is None:
        return "against"
    if actual.low == actual.high == bound.low == bound.high:
        return "exactly at"
    if actual.high < bound.low or (actual.high == bound.low and actual.high_open):
        return "under"
    if actual.low > bound.high or (actual.low == bound.high and actual.low_open):
        return "beyond" if actual.low == NONE else "over"
    return "against"


def disagreement(
    law: Law, values: Mapping[str, Value], amounts: Disagreement | None
) -> tuple[str, ...]:
    if amounts is None:
        return ()
    wording, (name, given, found, inputs) = Wording(law, values), amounts
    sources = ", ".join(fact.label for fact in law.facts.values() if fact.name in inputs)
    notice = (
        f"The stated {law.facts[name].label} of {wording.describe(name, given)} disagrees with "
        f"the {wording.describe(name, found)} from {sources}. Both are allowed for."
    )
    return (notice,)
