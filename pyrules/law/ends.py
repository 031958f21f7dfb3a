"""The ends of stated ranges, on which an answer may hang though no real ground lies there."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from pyrules.law.vocabulary import Fact
from pyrules.values.domain import NONE, Number, Span, Value
from pyrules.values.tuples import NamedTuple


class End(NamedTuple):
    fact: str
    at: Number


def included_ends(facts: Mapping[str, Fact], stated: Mapping[str, Value]) -> list[End]:
    """Of ranges that are measured. The last of some days, or of some whole numbers, is no edge."""
    return [
        End(name, at)
        for name, value in stated.items()
        if isinstance(value, Span) and value.low < value.high and (fact := facts.get(name))
        if fact.type not in ("date", "whole") and not fact.exact
        for at, is_left_out in ((value.low, value.low_open), (value.high, value.high_open))
        if not is_left_out and at not in (0, NONE)
    ]


def without(stated: Mapping[str, Value], ends: Iterable[End]) -> dict[str, Value]:
    trimmed = dict(stated)
    for name, at in ends:
        if isinstance(span := trimmed[name], Span):
            low, high, low_open, high_open = span
            trimmed[name] = Span(low, high, low_open or at == low, high_open or at == high)
    return trimmed
