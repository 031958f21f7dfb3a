"""Puts a case's values and comparisons into words."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date

from pyrules.errors import at_a_terminal
from pyrules.evaluate.amounts import CaseAmounts
from pyrules.law.model import PLACEHOLDER, Law
from pyrules.law.terms import Term
from pyrules.render.wording.comparisons import amount_words, clause
from pyrules.results.examination import Disagreement
from pyrules.values.dates import day_words
from pyrules.values.domain import NONE, Limits, Span, Value
from pyrules.values.spell import Spelt, describe, listing, spell

_AT_A_TERMINAL = re.compile(r"\{at a terminal:([^{}]*)\}")


class Wording:
    def __init__(self, law: Law, values: Mapping[str, Value]) -> None:
        self.law, self.values, self.amounts = law, values, CaseAmounts(law, values)

    def unit(self, name: str) -> str:
        return self.amounts.unit(name)

    def spell(self, name: str, value: Value) -> Spelt:
        return spell(self.law.facts[name], value, self.unit(name))

    def describe(self, name: str, value: Value) -> str:
        return describe(self.law.facts[name], value, self.unit(name))

    def state(self, name: str, value: Value, *, is_definite: bool = False) -> str:
        """A clause that says the fact has the value. A label needs an article in a sentence."""
        fact = self.law.facts[name]
        if fact.member_of and not fact.citation:
            return self._limits(fact.member_of)
        if isinstance(value, str) and value in fact.says:
            return " ".join(fact.says[value])
        return f"{'the ' * is_definite}{fact.label} is {self.describe(name, value)}"

    def in_turn(
        self, terms: Sequence[tuple[str, Value]], clause_of: Callable[[str, Value], str]
    ) -> list[str]:
        """A clause for each fact and value. A subject that they all share is given once."""
        clauses = [clause_of(*each) for each in terms]
        said = [self.law.facts[name].says.get(str(value), ()) for name, value in terms]
        if all(each[1:] and each[0] == said[0][0] for each in said):
            clauses[1:] = [rest for _, rest in said[1:]]
        return clauses

    def setting(self, ways: Sequence[Mapping[str, Value]]) -> str:
        """Such as "on bare, tilled ground", where the knowledge base has words for every part."""
        facts, told = self.law.facts, []
        for way in ways:
            parts = sorted(facts[name].settings.get(str(value), ()) for name, value in way.items())
            if not (parts and all(parts)):
                return ""
            *others, last = parts
            if not all(each[1:] and each[1:] == last[1:] for each in others):
                return ""
            told.append(", ".join([*(each[0] for each in others), " ".join(last)]))
        return f"on {listing(sorted(told), 'or')}" if told else ""

    def stretch(self, name: str, part: Value, *, upward: str = "from") -> str:
        """A part of the fact's range, without the ends that it shares with the whole."""
        whole = self.values[name]
        if not (isinstance(part, Span) and isinstance(whole, Span)):
            return self.describe(name, part)
        if (part.low, part.low_open) == (whole.low, whole.low_open):
            part = part._replace(low=0, low_open=False)
        elif (part.high, part.high_open) == (whole.high, whole.high_open):
            part = part._replace(high=NONE, high_open=not self.law.facts[name].may_be_none)
        return self._from_to(name, part, upward)

    def starts_at_nothing(self, name: str, span: Span) -> bool:
        """Whether a span reaches down to the least value that the fact can have."""
        return span.low == 0 and (self.law.facts[name].above_zero or not span.low_open)

    def action(self, name: str, value: Value, *, was_stated: bool) -> str:
        """An instruction to give the fact the value."""
        fact = self.law.facts[name]
        template = fact.actions.get(value if isinstance(value, str) else "")
        if not was_stated and fact.action_if_unknown:
            template = fact.action_if_unknown
        if template is None:
            return f"see that {self.state(name, value)}"
        spelt = self.describe(name, value)
        if fact.type == "date" and isinstance(value, int):
            spelt = day_words(date.fromordinal(value))
        return self.law.fill(template).replace("{}", spelt)

    def floor(self, name: str, failing: Span | None) -> str:
        """To follow an upper limit."""
        if failing is None:
            return ""
        top = self.describe(name, failing.high)
        return f" (but not under {top})" if failing.high_open else f" (but over {top})"

    def fill(self, template: str) -> str:
        """Writes this case's facts and quantities into a remark."""

        def replace(match: re.Match[str]) -> str:
            name, is_hedged, hedge = match[0][1:-1].partition("?")
            if is_hedged:
                return self._exceeded(name, hedge)
            return amount_words(self, self.amounts.of(name))

        if "{" not in template:
            return template
        template = _AT_A_TERMINAL.sub(lambda match: at_a_terminal(match[1]), template).rstrip()
        # In one pass, so that the user's own text is never taken for a placeholder.
        return PLACEHOLDER.sub(replace, template)

    def _exceeded(self, name: str, hedge: str) -> str:
        """A caution arises on a doubt too, but a limit that is surely exceeded gets no hedge."""
        value = self.values.get(name)
        rows = value.rows if isinstance(value, Limits) else ()
        sure, open_ = (tuple(row for row in rows if row.exceeded is each) for each in (True, None))
        if not sure:
            return f"{hedge}: {amount_words(self, self.amounts.of(name))}"
        others = f". Others may be: {self.describe(name, Limits(open_))}" if open_ else ""
        return f": {self.describe(name, Limits(sure))}{others}"

    def test(self, test: Term) -> str:
        """What the case says on the point that a test asks about, with both numbers."""
        return clause(self, self.amounts.test(test, "open"))

    def _from_to(self, name: str, span: Span, upward: str) -> str:
        fact = self.law.facts[name]
        if fact.type == "date" or span == fact.anything or span.low == span.high:
            return self.describe(name, span)
        opening = upward if span.high == NONE else "from"
        start = f"{'over' if span.low_open else opening} {self.describe(name, span.low)}"
        if span.high == NONE:
            return start
        if self.starts_at_nothing(name, span) or not (span.low_open or span.high_open):
            return self.describe(name, span)
        end = f"{'under' if span.high_open else 'at most'} {self.describe(name, span.high)}"
        return f"{start} to {end}"

    def _limits(self, name: str) -> str:
        label, value = self.law.facts[name].label, self.values[name]
        return (
            f"the {label} show {self.describe(name, value)}" if value else f"no {label} are given"
        )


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
