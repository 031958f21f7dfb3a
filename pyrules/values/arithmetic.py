"""The operations and comparisons that a knowledge base may use, all exact."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from datetime import MAXYEAR, date, timedelta
from fractions import Fraction
from itertools import product
from typing import Any

from pyrules.values.domain import NONE, Number, Span, tidy
from pyrules.values.units import size


def _difference(left: Number, right: Number) -> Number:
    return NONE if left == NONE else left - right


def _product(*factors: Number) -> Number:
    return 0 if 0 in factors else tidy(math.prod(factors))


def _quotient(left: Number, right: Number) -> Number:
    if right == NONE:
        return 0
    if right == 0 or left == NONE:
        return NONE
    return tidy(Fraction(left) / Fraction(right)) if left else 0


def _days_after(day: Number, period: Number) -> Number:
    return day + _quotient(period, size("days"))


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


OPERATIONS: dict[str, Callable[..., Number]] = {
    "sum": lambda *parts: sum(parts),
    "difference": _difference,
    "product": _product,
    "quotient": _quotient,
    "least": lambda *parts: min(parts),
    "greatest": lambda *parts: max(parts),
    "days_after": _days_after,
    "years_after": _years_after,
}


def over_ranges(operation: str, *parts: Any) -> Number | Span | None:
    """An operation on numbers or spans: a span that takes in all its values. None stays None."""
    if None in parts:
        return None
    ends = [part[:2] if isinstance(part, Span) else (part,) for part in parts]
    found = [OPERATIONS[operation](*corner) for corner in product(*ends)]
    if len(found) == 1:
        return found[0]
    # The extremes lie at the corners, unless a divisor may be zero or two endless ends cancel.
    if (operation == "quotient" and ends[1][0] <= 0 <= ends[1][-1]) or any(x != x for x in found):
        return Span(
            -NONE if min(each[0] for each in ends) < 0 or operation != "quotient" else 0, NONE
        )
    low, high = min(found), max(found)
    return low if low == high else Span(low, high)


COMPARISONS: dict[str, Callable[[Number, Number], bool]] = {
    "less_than": operator.lt,
    "at_most": operator.le,
    "at_least": operator.ge,
    "more_than": operator.gt,
}
