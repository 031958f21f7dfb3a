"""What a case says on the point that a test asks about, with both numbers."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from pyrules.law.conditions import stated_key
from pyrules.law.terms import text
from pyrules.results.reasons import Amount, FactTest
from pyrules.values.domain import NONE
from pyrules.values.spell import listing, spell_number

if TYPE_CHECKING:
    from pyrules.render.wording.values import Wording

_IN_TIME = {"under": "before", "over": "after", "exactly at": "on"}


def clause(
    wording: Wording, test: FactTest, *, is_met: bool = False, is_definite: bool = False
) -> str:
    words = subject(wording, test, is_definite=is_definite) + _comparison(wording, test, is_met)
    bounds = [wording.state(name, wording.values[name]) for name in test.bounded_by]
    return f"{words}, but {listing(bounds)}" if bounds else words


def clauses_by_subject(wording: Wording, tests: Iterable[FactTest]) -> list[str]:
    """An open amount is told once, against all the figures that it meets."""
    limits: dict[str, dict[str, None]] = {}
    for test in tests:
        limit = test.limit
        if limit and not limit.facts and test.actual.span and _relation(test) == "against":
            limits.setdefault(subject(wording, test), {})[amount_words(wording, limit)] = None
        else:
            limits.setdefault(clause(wording, test), {})
    return [
        f"{words}, against {listing(list(found))}" if found else words
        for words, found in limits.items()
    ]


def amount_words(wording: Wording, amount: Amount) -> str:
    if amount.sort == "fact" and amount.name:
        return wording.describe(amount.name, wording.values[amount.name])
    span, unit = amount.span, amount.unit
    if span is None:
        return "not given"
    if _is_unknown(wording, amount):
        return "not known"
    if span.low == -NONE:
        return f"at most {spell_number(span.high, unit)}"
    low, high = spell_number(span.low, unit), spell_number(span.high, unit)
    if span.low == span.high:
        return low
    return f"at least {low}" if span.high == NONE else f"{low} to {high}"


def subject(wording: Wording, test: FactTest, *, is_definite: bool = False) -> str:
    actual, name = test.actual, test.actual.name or ""
    if test.limit and actual.sort == "fact" and _is_unknown(wording, actual):
        for whole in (each for each in wording.law.facts.values() if name in each.sides):
            if (value := wording.values.get(whole.name)) is not None:
                is_spread = value == whole.anything  # as over a field that a map has cut up
                said = f"{whole.label} varies" if is_spread else wording.state(whole.name, value)
                return f"{said}, and which side is uphill is not known"
    is_stated = wording.values.get(stated_key(name), wording.values.get(name)) is not None
    if name == wording.law.roles.get("day") and not is_stated:
        # A season is not checked as of that day.
        for (day,) in wording.law.statements["as_of"] if test.comparator != "during" else ():
            return f"the day is taken to be {text(day)}"
    label = _label(wording, actual, is_definite=is_definite)
    if test.limit:
        return f"{label} is {amount_words(wording, actual)}"
    # A default may give it a value all the same.
    if test.comparator == "stated" and wording.values.get(stated_key(name), "") is None:
        return f"{label} is not given"
    return wording.state(name, wording.values[name], is_definite=is_definite)


def _comparison(wording: Wording, test: FactTest, is_met: bool) -> str:
    limit = test.limit
    if limit is None or test.actual.span is None:
        return ""
    words, label, relation = amount_words(wording, limit), _label(wording, limit), _relation(test)
    if label and (limit.low in (None, NONE) or _is_unknown(wording, limit)):
        return f" and {label} is {words}"
    if label and limit.span and limit.span.high < 0 <= test.actual.span.low:
        words = f"{_label(wording, limit, is_definite=True)}, which is used up"
    elif label:
        words = f"{_label(wording, limit, is_definite=True)} of {words}"
    elif _names_its_bound(wording, test.actual, limit):
        return ""
    elif not test.in_definition and test.actual.unit != "date":
        # Of a provision that is met, "over the limit" would read as a breach.
        words = f"the {'minimum' if is_met and relation == 'over' else 'limit'} of {words}"
    if test.actual.unit == "date":
        relation = _IN_TIME.get(relation, relation)
    return f", {relation} {words}"


def _names_its_bound(wording: Wording, actual: Amount, limit: Amount) -> bool:
    """Whether a fact is stated as just "over" or "under" the figure, which says it all."""
    span, bound = actual.span, limit.span
    if actual.sort != "fact" or actual.unit == "date" or not span or not bound:
        return False
    if span.high == NONE:
        return span.low_open and span.low == bound.high and not _is_unknown(wording, actual)
    is_from_nothing = wording.starts_at_nothing(actual.name or "", span)
    return is_from_nothing and span.high_open and span.high == bound.low


def _is_unknown(wording: Wording, amount: Amount) -> bool:
    if amount.sort == "fact" and amount.name:
        return wording.values[amount.name] == wording.law.facts[amount.name].anything
    if amount.low == -NONE:
        return amount.high in (NONE, -NONE)
    is_unbounded = amount.high == NONE != amount.low
    return is_unbounded and (amount.unit == "date" or (amount.low or 0) <= 0)


def _label(wording: Wording, amount: Amount, *, is_definite: bool = False) -> str:
    """A quantity's label has its own article, and a fact's has none."""
    if amount.sort == "fact" and is_definite:
        return f"the {amount.label}"
    if amount.label or not amount.facts:
        return amount.label or ""
    return f"the figure from {listing([wording.law.facts[name].label for name in amount.facts])}"


def _relation(test: FactTest) -> str:
    actual, bound = test.actual.span, test.limit.span if test.limit else None
    if actual is None or bound is None:
        return "against"
    if actual.low == actual.high == bound.low == bound.high:
        return "exactly at"
    if actual.high < bound.low or (actual.high == bound.low and actual.high_open):
        return "under"
    if actual.low > bound.high or (actual.low == bound.high and actual.low_open):
        return "beyond" if actual.low == NONE else "over"
    return "against"
