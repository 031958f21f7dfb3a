"""Arithmetic on results, each of which may be a range."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from quicktions import Fraction

from pyrules.read.records.samples import ANYTHING
from pyrules.values.arithmetic import OPERATIONS
from pyrules.values.domain import NONE, Number, Span, tidy

NOTHING = Span(0, 0)
times = OPERATIONS["product"]


def scaled(span: Span, by: Number) -> Span:
    return span if by == 1 else Span(times(span.low, by), times(span.high, by), *span[2:])


def added(spans: Sequence[Span]) -> Span:
    lows, highs, low_open, high_open = zip(*spans, strict=True)
    return Span(tidy(sum(lows)), tidy(sum(highs)), any(low_open), any(high_open))


def mean(spans: Sequence[Span]) -> Span:
    return scaled(added(spans), Fraction(1, len(spans))) if spans[1:] else spans[0]


def opened(span: Span) -> Span:
    return Span(span.low, NONE, span.low_open, True)


def greatest(spans: Iterable[Span]) -> Span:
    spans = list(spans)
    low, low_open = max((span.low, span.low_open) for span in spans)
    high, is_closed = max((span.high, not span.high_open) for span in spans)
    return Span(low, high, low_open, not is_closed)


def product(one: Span, other: Span) -> Span:
    return Span(times(one.low, other.low), times(one.high, other.high))


def across(spans: Sequence[Span]) -> Span:
    """From the least to the greatest."""
    high = max(each.high for each in spans)
    return Span(min(each.low for each in spans), high, False, high == NONE)


def either(one: Span, other: Span) -> Span:
    """Of two accounts of one amount, the greater, unless one of them says nothing."""
    known = [each for each in (one, other) if each[:2] != ANYTHING[:2]]
    return greatest(known) if known else ANYTHING
