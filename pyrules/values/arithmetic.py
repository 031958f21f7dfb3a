"""The operations and comparisons that a knowledge base may use, all exact."""

from __future__ import annotations

import operator
from collections.abc import Callable
from datetime import MAXYEAR, date, timedelta
from functools import lru_cache
from typing import Any

from quicktions import Fraction

from pyrules.values.domain import NONE, Number, Span, tidy
from pyrules.values.units import size


# The only floats are the two infinities, and asking a Fraction whether it is one is slow.
def _difference(left: Number, right: Number) -> Number:
    return NONE if type(left) is float and left > 0 else left - right


def _product(left: Number, right: Number) -> Number:
    return tidy(left * right) if left and right else 0


def _quotient(left: Number, right: Number) -> Number:
    if type(right) is float:
        return 0
    if type(left) is float or not right:
        return left if type(left) is float and right > 0 else NONE
    return tidy(Fraction(left, right))  # type: ignore[arg-type]


@lru_cache(4096)
def _days_after(day: Number, period: Number) -> Number:
    return day + _quotient(period, size("days"))


@lru_cache(4096)
def _years_after(day: Number, years: Number) -> Number:
    if not 1 <= day <= date(MAXYEAR - int(years), 1, 1).toordinal():
        return day if day < 1 else NONE
    start = date.fromordinal(int(day))
    month = date(start.year + int(years), start.month, 1)
    end = month + timedelta(start.day - 1)
    # February 29 falls back to the 28th: a deadline is never later than the period allows.
    return end.toordinal() - (end.month != month.month)


def in_season(day: Number, start: Number, end: Number) -> bool:
    """`start` and `end` are month * 100 + day, both included. A season may span the new year."""
    if not 1 <= day <= date.max.toordinal():
        return False
    when = date.fromordinal(int(day))
    position = when.month * 100 + when.day
    return start <= position <= end if start <= end else position >= start or position <= end


# With more than two parts, each is taken from the left.
OPERATIONS: dict[str, Callable[[Number, Number], Number]] = {
    "sum": operator.add,
    "difference": _difference,
    "product": _product,
    "quotient": _quotient,
    "least": min,
    "greatest": max,
    "days_after": _days_after,
    "years_after": _years_after,
}
_RISING = {operator.add, min, max, _days_after, _years_after}  # as either part rises


def over_ranges(operation: Callable[[Number, Number], Number], left: Any, right: Any) -> Any:
    """An operation on numbers or spans: a span that takes in all its values. None stays None."""
    if left is None or right is None:
        return None
    if type(left) is Span:
        least, most, _, _ = left
    elif type(right) is Span:
        least = most = left
    else:
        return operation(left, right)
    low, high, _, _ = right if type(right) is Span else (right, right, False, False)
    if operation is _difference:
        first, last = operation(least, high), operation(most, low)
    elif operation in _RISING or (
        operation is _product and least >= 0 and (low >= 0 or least is most)
    ):
        first, last = operation(least, low), operation(most, high)
    elif operation is _quotient and low <= 0 <= high:
        first, last = -NONE if least < 0 or low < 0 else 0, NONE
    else:
        first, *_, last = sorted([operation(a, b) for a in (least, most) for b in (low, high)])
    if first != first or last != last:  # not a number, since two endless ends cancelled
        first, last = -NONE, NONE
    return tuple.__new__(Span, (first, last, False, False))


COMPARISONS: dict[str, Callable[[Number, Number], bool]] = {
    "less_than": operator.lt,
    "at_most": operator.le,
    "at_least": operator.ge,
    "more_than": operator.gt,
}
