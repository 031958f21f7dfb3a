"""What is known about a fact: the set of values that it may have."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TypeAlias

from quicktions import Fraction

from pyrules.values.readonly import Record
from pyrules.values.tuples import NamedTuple

# Exact, in the base unit of its dimension; a date is its ordinal. The one float is NONE.
Number: TypeAlias = int | Fraction | float
NONE = math.inf  # "there is no such thing" lies beyond every limit


class Span(NamedTuple):
    """Some number in a range. A span that ends at a closed NONE includes `none`."""

    low: Number
    high: Number
    low_open: bool = False
    high_open: bool = False

    def holds(self, number: Number) -> bool:
        above = number > self.low if self.low_open else number >= self.low
        return above and (number < self.high if self.high_open else number <= self.high)


LIMIT_KEYS = ("parameter", "limit", "actual", "basis", "well", "sampled")  # that a case may write


class Limit(NamedTuple):
    """One line of a permit, as it was written."""

    parameter: str
    limit: str
    actual: str
    exceeded: bool | None  # None where the actual value leaves it open
    kept: str = ""  # the nearest value that keeps to the limit
    basis: str = ""  # this and the next two, where given, say which records give `actual`
    well: str = ""
    sampled: str = ""


class Limits(Record):
    """The lines of a permit."""

    rows: tuple[Limit, ...]


class Citations(Record):
    """A list of units of the law."""

    units: tuple[str, ...]


# One value: a number, the name of an option ("silt_loam", "yes"), or None for an optional fact
# that was left out.
Point: TypeAlias = Number | str | None
# An open value is a Span wider than a point, or a frozenset of two or more options.
Value: TypeAlias = Point | Span | frozenset[str] | Limits | Citations


def is_open(value: Value) -> bool:
    return isinstance(value, Span | frozenset)


def tidy(number: Number) -> Number:
    """Whole numbers as `int`, which compares and hashes far faster than `Fraction`."""
    if type(number) is Fraction and number.denominator == 1:
        return number.numerator
    return number


def as_range(value: Value) -> Span:
    assert isinstance(value, Span | int | Fraction | float)
    return value if isinstance(value, Span) else Span(value, value)


def hull(values: Iterable[Value]) -> Value:
    """The narrowest value that takes in them all. None if there is none, or one is not known."""
    distinct = set(values)
    if len(distinct) == 1:
        return distinct.pop()
    spans = [as_range(each) for each in distinct if isinstance(each, Span | Number)]
    if len(spans) == len(distinct):
        low, low_open = min((span.low, span.low_open) for span in spans)
        high, is_closed = max((span.high, not span.high_open) for span in spans)
        return Span(low, high, low_open, not is_closed)
    options = [{e} if isinstance(e, str) else e for e in distinct if isinstance(e, str | frozenset)]
    return frozenset().union(*options) if len(options) == len(distinct) and all(options) else None


def least(values: Iterable[Number | Span]) -> Number | Span:
    """What the least of some numbers may be."""
    spans = list(map(as_range, values))
    low, low_open = min((span.low, span.low_open) for span in spans)
    high, is_closed = min((span.high, not span.high_open) for span in spans)
    return low if low == high else Span(low, high, low_open, not is_closed)
