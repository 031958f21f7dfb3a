"""What a row that names no area must allow for, on a field that has areas of its own."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from pyrules.law.vocabulary import Fact
from pyrules.read.layout import UNKNOWN
from pyrules.values.domain import Number, Span, Value


def widened(
    facts: Mapping[str, Fact], field: Mapping[str, Value], areas: Iterable[Mapping[str, Value]]
) -> dict[str, Value]:
    """The field's facts that some area makes riskier, each stretched to take that area in."""
    found: dict[str, Value] = {}
    for area in areas:
        for name, value in area.items():
            own = found.get(name, field.get(name, UNKNOWN))
            if facts[name].sort == "measurement" and own is not UNKNOWN:
                found[name] = _stretched(own, value, facts[name].riskier)
    return {name: value for name, value in found.items() if value != field[name]}


def room(field: Value, areas: Iterable[Value]) -> Number:
    """The size of the rest of a field; 0 unless every size is known."""
    sizes = [field, *areas]
    known = [size for size in sizes if isinstance(size, Number)]
    return known[0] - sum(known[1:]) if len(known) == len(sizes) else 0


def _stretched(own: Value, other: Value, riskier: str | None) -> Value:
    if other is UNKNOWN:
        return UNKNOWN
    if isinstance(own, str | frozenset) and isinstance(other, str | frozenset):
        held, added = ({each} if isinstance(each, str) else each for each in (own, other))
        is_safer = riskier is not None and riskier not in added
        return own if is_safer or added <= held else frozenset({*held, *added})
    if not (isinstance(own, Span | Number) and isinstance(other, Span | Number)):
        return own
    start, more = (each if isinstance(each, Span) else Span(each, each) for each in (own, other))
    span = start
    if riskier != "higher" and (more.low, more.low_open) < (span.low, span.low_open):
        span = span._replace(low=more.low, low_open=more.low_open)
    if riskier != "lower" and (more.high, not more.high_open) > (span.high, not span.high_open):
        span = span._replace(high=more.high, high_open=more.high_open)
    return own if span == start else span
