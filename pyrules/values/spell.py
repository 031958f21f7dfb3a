"""From a value to words: exactly, so that it reads back in, or as prose."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from quicktions import Fraction

from pyrules.values.dates import MONTHS
from pyrules.values.domain import LIMIT_KEYS, NONE, Citations, Limit, Limits, Number, Span, Value
from pyrules.values.types import ValueType
from pyrules.values.units import dimension, size

_SINGULAR = {
    "days": "day",
    "weeks": "week",
    "months": "month",
    "years": "year",
    "tons": "ton",
    "tons/ac": "ton/ac",
}
# Where a decimal would never end, one of these may give one that does.
_FINER_UNITS = {"length": ("in", "cm"), "time": ("h", "min")}

Spelt = str | list[str] | list[dict[str, str]]


@lru_cache(4096)
def spell_number(number: Number, unit: str) -> str:
    """A number in base units, for prose."""
    return _numbers([number], unit, exact=False)


def spell(fact: ValueType, value: Value, unit: str | None = None) -> Spelt:
    """A value as a user would write it. `unit` overrides the fact's own."""
    if value is None:
        return "unknown"
    if isinstance(value, str):
        return _words(fact, value)
    if isinstance(value, frozenset):
        return _options(fact, value)
    if isinstance(value, Citations):
        return list(value.units)
    if isinstance(value, Limits):
        return [
            {key: text for key in LIMIT_KEYS if (text := getattr(row, key))} for row in value.rows
        ]
    unit = _unit(fact, unit)
    if not isinstance(value, Span):
        return _point(fact, value, unit, exact=True)
    return _days(value) if fact.type == "date" else _range(fact, value, unit)


def _range(fact: ValueType, span: Span, unit: str) -> str:
    low, high = (_point(fact, end, unit, exact=True) for end in span[:2])
    if span.low == span.high:
        return low
    if span.high == NONE:
        return f"{'>' if span.low_open else '>='} {low}"
    if _starts_at_least(fact, span):
        return f"{'<' if span.high_open else '<='} {high}"
    if span.low_open or span.high_open:
        above, below = (
            "over" if span.low_open else "at least",
            "under" if span.high_open else "at most",
        )
        return f"{above} {low} and {below} {high}"
    return _numbers([span.low, span.high], unit, exact=True)


def spell_days(value: Value) -> str:
    """A day or a run of days, and nothing for any other value."""
    if isinstance(value, Span):
        return _days(value)
    return spell_number(value, "date") if isinstance(value, int) else ""


def _days(span: Span) -> str:
    first, last = span.low + span.low_open, span.high - span.high_open
    start, end = spell_number(first, "date"), spell_number(last, "date")
    if last == NONE:
        return f"from {start}" if span.low else "unknown"
    if not span.low:
        return f"up to {end}"
    return start if first == last else f"{start} to {end}"


def describe(fact: ValueType, value: Value, unit: str | None = None) -> str:
    """A value for use in a sentence."""
    if value is None:
        return "not given"
    if isinstance(value, Citations):
        return ", ".join(value.units)
    if isinstance(value, Limits):
        rows = [row for row in value.rows if row.exceeded is not False] or value.rows
        return "; ".join(f"{limited(row)} at {row.actual}, against {row.limit}" for row in rows)
    if value == fact.anything:
        return "not known"
    if isinstance(value, str):
        return _words(fact, value)
    if isinstance(value, frozenset):
        *others, last = _options(fact, value)
        return f"{', '.join(others)} or {last}" if others else last
    unit = _unit(fact, unit)
    if not isinstance(value, Span):
        return _point(fact, value, unit, exact=False)
    if value.low == value.high:
        return _point(fact, value.low, unit, exact=False)
    lower = _bound(fact, value.low, unit, "over" if value.low_open else "at least")
    if value.high == NONE:
        return lower
    upper = _bound(fact, value.high, unit, "under" if value.high_open else "at most")
    if _starts_at_least(fact, value):
        return upper
    if fact.type == "date":
        return _days(value)
    if value.low_open or value.high_open:
        return f"{lower} and {upper}"
    return _numbers([value.low, value.high], unit, exact=False)


def limited(row: Limit) -> str:
    """What a line of a permit limits."""
    well, basis = row.well and f" in {row.well}", row.basis and f" ({row.basis})"
    return f"{row.parameter}{well}{basis}"


def _bound(fact: ValueType, number: Number, unit: str, words: str) -> str:
    if fact.type == "date":
        words = {"over": "after", "at least": "from", "under": "before", "at most": "up to"}[words]
    return f"{words} {_point(fact, number, unit, exact=False)}"


def _unit(fact: ValueType, unit: str | None) -> str:
    if fact.type == "date":
        return "date"
    return fact.unit if unit is None else unit


def _words(fact: ValueType, option: str) -> str:
    return option if fact.type == "text" else option.replace("_", " ")


def _options(fact: ValueType, options: frozenset[str]) -> list[str]:
    return [_words(fact, option) for option in fact.options if option in options]


def _starts_at_least(fact: ValueType, span: Span) -> bool:
    """Whether the span reaches down to the least value that the fact can have."""
    return span.low == 0 and (fact.above_zero or not span.low_open)


@lru_cache(4096)
def _point(fact: ValueType, number: Number, unit: str, *, exact: bool) -> str:
    if fact.type == "whole" and not unit and number < 10_000:
        return str(number)  # it may be a year, which takes no comma
    return _numbers([number], unit, exact=exact)


def _numbers(numbers: list[Number], unit: str, *, exact: bool) -> str:
    """One number, or the two ends of a range in one unit."""
    if numbers[0] == NONE:
        return "none"
    if unit == "date":
        # An open date runs past both ends of the calendar.
        return date.fromordinal(int(max(1, min(numbers[0], date.max.toordinal())))).isoformat()
    if unit == "month_day":
        month, day = divmod(int(numbers[0]), 100)
        return f"{MONTHS[month - 1]} {day}"
    unit = unit_for(numbers, unit)
    for candidate in (unit, *(_FINER_UNITS.get(dimension(unit), ()) if exact else ())):
        decimals = [_decimal(_amount(number, candidate)) for number in numbers]
        if all(decimals):
            return _with_unit(decimals, candidate)
    amounts = [_amount(number, unit) for number in numbers]
    if exact:
        return _with_unit([_decimal(amount) or str(amount) for amount in amounts], unit)
    return "about " + _with_unit([_decimal(amount) or _rounded(amount) for amount in amounts], unit)


def unit_for(numbers: Sequence[Number], unit: str) -> str:
    """Whole feet are told as feet."""
    foot = size("ft")
    is_feet = unit == "in" and numbers[-1] >= 2 * foot and not any(each % foot for each in numbers)
    return "ft" if is_feet else unit


def _amount(number: Number, unit: str) -> Fraction:
    return Fraction(number) / Fraction(size(unit))


def _with_unit(amounts: list[str], unit: str) -> str:
    if unit == ":1":
        return "-".join(amount + unit for amount in amounts)
    text = "-".join(amounts)
    if unit in ("", "%"):
        return text + unit
    return f"{text} {_SINGULAR.get(unit, unit) if text == '1' else unit}"


def _decimal(amount: Fraction) -> str:
    """The exact decimal, or nothing if it would never end."""
    places = amount.denominator.bit_length()  # enough for any power of 2 or 5 in it
    scaled, remainder = divmod(abs(amount.numerator) * 10**places, amount.denominator)
    if remainder:
        return ""
    whole, part = divmod(scaled, 10**places)
    digits = f"{whole:,}.{part:0{places}}".rstrip("0").removesuffix(".")
    return f"-{digits}" if amount < 0 else digits


def _rounded(amount: Fraction) -> str:
    # Limits are mostly whole, so a near miss keeps enough places not to look like one.
    places = 2
    while round(amount, places).denominator == 1:
        places += 1
    return _decimal(round(amount, places))


def listing(items: Sequence[str], word: str = "and") -> str:
    return f"{', '.join(items[:-1])} {word} {items[-1]}" if len(items) > 1 else "".join(items)
