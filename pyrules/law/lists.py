"""Facts whose value is a list: exemptions by citation, and the limits in a permit."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Any

from quicktions import Fraction

from pyrules.errors import InputError, did_you_mean
from pyrules.law import citations
from pyrules.law.vocabulary import Fact
from pyrules.values.domain import LIMIT_KEYS, NONE, Citations, Limit, Limits, Span, Value
from pyrules.values.parse import LONGEST_VALUE, parse_value
from pyrules.values.spell import listing, spell_number
from pyrules.values.types import ValueType
from pyrules.values.units import canonical, dimension, size

MAXIMUM, MINIMUM, AVERAGE, TOTAL = BASES = (
    "daily maximum",
    "daily minimum",
    "monthly average",
    "yearly total",
)
SAMPLED = {"monthly": 1, "quarterly": 3, "twice a year": 6, "yearly": 12}  # in months
# A unit may hold a number of its own, as CFU/100 mL and lb/1000 gal do.
_UNIT = r"(?i)(.*?\d)\s*((?:\D|(?:(?<=[a-z#]/)|(?<=per ))\d[\d,]*+|(?<=[a-z])[235]\b)*)"
_AMOUNT = ValueType("amount", "number")
_LOWER = r"(?i)\b(?:min|minimum|ph|dissolved oxygen)\b"
_WAYS = "Write a limit as at most 9, at least 6 or 6-9."
_NOTHING = ("", "none", "unknown", "?", "n/a")


def parse_citations(fact: Fact, texts: Iterable[str]) -> Citations | None:
    pieces = (piece.strip() for text in texts for piece in re.split("[,;]", text.strip("[]")))
    found = [_citation(fact, piece) for piece in pieces if piece.lower() not in _NOTHING]
    return Citations(tuple(dict.fromkeys(found))) if found else None


def _citation(fact: Fact, written: str) -> str:
    try:
        citation = citations.resolve(written[:100], fact.citable)
    except InputError as error:
        raise ValueError(str(error)) from None
    if len(citations.parts(citation)) == 1:
        raise ValueError(f"{citation} is a whole chapter. Name each requirement that is lifted.")
    return citation


def parse_limits(rows: Iterable[Mapping[str, str] | str]) -> Limits | None:
    found = []
    for row in rows:
        if isinstance(row, str):
            if row.strip().lower() in _NOTHING:
                continue
            raise ValueError("Write a list of mappings, each with parameter, limit and actual.")
        for key in row.keys() - LIMIT_KEYS:
            raise ValueError(f"A limit has no {key[:40]!r}.{did_you_mean(key, LIMIT_KEYS)}")
        found.append(_limit(*(row.get(key, "").strip() for key in LIMIT_KEYS)))
    return Limits(tuple(found)) if found else None


def _limit(parameter: str, limit: str, actual: str, basis: str, well: str, sampled: str) -> Limit:
    basis, sampled = _one_of(basis, BASES, "basis"), _one_of(sampled, SAMPLED, "sampled")
    row = Limit(parameter, limit, actual or "unknown", None, "", basis, well, sampled)
    bound, unit = bound_of(row)
    span, own_unit = _amount(actual)
    if span and unit and own_unit and unit.lower() != own_unit.lower():
        one, other = canonical(unit), canonical(own_unit)
        if not (one and other and dimension(one) == dimension(other)):
            raise ValueError(f"The limit is in {unit!r} and the actual in {own_unit!r}. Use one.")
        scale = Fraction(size(other)) / Fraction(size(one))
        span = span._replace(low=span.low * scale, high=span.high * scale)
    return judged_limit(row, span or Span(0, NONE), bound, unit)


def _one_of(written: str, known: Collection[str], key: str) -> str:
    words = " ".join(re.split(r"[\s_-]+", written.lower()))
    if words and words not in known:
        raise ValueError(f"For {key}, write {listing(list(known), 'or')}, not {written[:40]!r}.")
    return words


def bound_of(row: Limit) -> tuple[Span, str]:
    """The values that keep to a limit, and their unit."""
    parameter, (bound, unit) = row.parameter, _amount(row.limit)
    if not parameter or bound is None or bound.low_open or (bound.high_open and bound.high != NONE):
        raise ValueError(f"Each limit needs a parameter and a limit. {_WAYS}")
    if bound.low == bound.high and row.basis == MINIMUM:
        bound = bound._replace(high=NONE, high_open=True)
    elif bound.low == bound.high:
        if re.search(_LOWER, parameter) and "max" not in parameter.lower() + row.basis:
            raise ValueError(f"A bare limit is a maximum, and this may be a minimum. {_WAYS}")
        bound = bound._replace(low=0)
    return bound, unit


def is_exceeded(span: Span, bound: Span) -> bool | None:
    top = bound.high, not bound.high_open or bound.high == NONE
    is_over = (span.low, 1 + span.low_open) > top
    is_under = (span.high, not span.high_open) < (bound.low, True)
    is_within = bound.low <= span.low and (span.high, not span.high_open) <= top
    return True if is_over or is_under else False if is_within else None


def judged_limit(row: Limit, span: Span, bound: Span, unit: str) -> Limit:
    nearest = bound.high if span.high >= bound.high != NONE else bound.low
    kept = f"{spell_number(nearest, '')} {unit}".strip()
    return row._replace(exceeded=is_exceeded(span, bound), kept=kept)


def split_unit(written: str) -> tuple[str, str]:
    match = re.fullmatch(_UNIT, written[: LONGEST_VALUE + 1])
    return (match[1], match[2].strip()) if match and match[0] == written else (written, "")


def _amount(written: str) -> tuple[Span | None, str]:
    """A permit may use any unit, so the number is read bare and the unit kept as text."""
    number, unit = split_unit(written)
    parsed = parse_value(_AMOUNT, number)
    if parsed is None:
        return None, ""
    value: Any = parsed.value
    return value if isinstance(value, Span) else Span(value, value), unit


def member_value(member: Fact, listed: Value, silence: Value) -> Value:
    """What a list says on the point that one of its hidden facts stands for."""
    if isinstance(listed, Citations):
        is_covered = any(citations.is_under(member.citation or "", unit) for unit in listed.units)
        return "yes" if is_covered else "no"
    if isinstance(listed, Limits):
        found = {row.exceeded for row in listed.rows}
        return "yes" if True in found else frozenset(member.options) if None in found else "no"
    return silence


def kept_to(limits: Limits) -> Limits:
    """The same limits, with each actual value that is or may be outside its limit brought to it."""
    rows = (
        row if row.exceeded is False else row._replace(actual=row.kept, exceeded=False)
        for row in limits.rows
    )
    return replace(limits, rows=tuple(rows))
