"""What each amount measures, so that unlike things are never compared or added."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from typing import TypeAlias

from pyrules.compile.mistakes import StatementError, check_arity
from pyrules.law.terms import Term, show
from pyrules.law.vocabulary import Fact
from pyrules.values.domain import Number
from pyrules.values.units import canonical, dimension

# The dimensions that an amount may have: several where an option picks its unit, as gallons or
# tons. None where that cannot be told, so that it goes with anything.
Measure: TypeAlias = frozenset[str] | None

_COUNT, _DATE = dimension(""), "date"
# The dimension of the result, by those of the two arguments. Dates differ by a count of days.
_ON_DATES = {
    "sum": {(_DATE, _COUNT): _DATE, (_COUNT, _DATE): _DATE},
    "difference": {(_DATE, _COUNT): _DATE, (_DATE, _DATE): _COUNT},
    "days_after": {(_DATE, dimension("days")): _DATE},
    "years_after": {(_DATE, dimension("years")): _DATE, (_DATE, _COUNT): _DATE},
}
_PAIRS = ("difference", "quotient", "days_after", "years_after")
# Quotients whose base unit is that of their two parts, so that the arithmetic needs no factor.
_RATES = {
    (dimension(amount), dimension("ac")): dimension(rate)
    for amount, rate in (("gal", "gal/ac"), ("tons", "tons/ac"), ("gpd", "gal/ac/day"))
}
_AMOUNTS = {(rate, area): amount for (amount, area), rate in _RATES.items()}


def of_fact(fact: Fact) -> Measure:
    if not fact.numeric:
        return None
    units = list(fact.units.values()) or [fact.unit, *fact.unit_means]
    # No figure can be written in a unit that only the knowledge base knows, so a bare one serves.
    bare = [""] * any(unit != _DATE and canonical(unit) is None for unit in units)
    return frozenset(map(dimension, units + bare))


def of_figure(value: Number, unit: str) -> Measure:
    """A bare zero is the same in every unit."""
    return frozenset([dimension(unit)]) if value or unit else None


def alike(term: Term, measures: Sequence[Measure]) -> Measure:
    """What the parts of `term` all measure."""
    known = [each for each in measures if each is not None]
    if not known:
        return None
    shared = known[0].intersection(*known)
    if not shared:
        raise _unlike(term, known)
    return shared


def of_operation(term: Term, parts: Sequence[Measure]) -> Measure:
    name = term[0]
    check_arity(term, *((2, 2) if name in _PAIRS else (1, None)))
    if name in ("least", "greatest"):
        return alike(term, parts)
    result = parts[0]
    for part in parts[1:]:
        result = _of_pair(term, result, part)
    return result


def check_season(term: Term, parts: Sequence[Measure]) -> None:
    for part, wanted in zip(parts, (_DATE, "month_day", "month_day"), strict=True):
        alike(term, [part, frozenset([wanted])])


def _of_pair(term: Term, left: Measure, right: Measure) -> Measure:
    name = term[0]
    if left is None or right is None:
        known = left or right
        return known if name in ("sum", "difference") and _DATE not in (known or ()) else None
    pairs = list(product(left, right))
    if name in ("product", "quotient"):
        return frozenset(filter(None, (_scaled(name, *pair) for pair in pairs))) or None
    results = {_ON_DATES[name][pair] for pair in pairs if pair in _ON_DATES[name]}
    if name in ("sum", "difference"):
        results |= (left & right) - {_DATE}
    if not results:
        raise _unlike(term, [left, right])
    return frozenset(results)


def _scaled(name: str, left: str, right: str) -> str | None:
    if right == _COUNT:
        return left
    if name == "quotient":
        return _COUNT if left == right else _RATES.get((left, right))
    return right if left == _COUNT else _AMOUNTS.get((left, right), _AMOUNTS.get((right, left)))


def _unlike(term: Term, measures: Sequence[frozenset[str]]) -> StatementError:
    listed = dict.fromkeys(" or ".join(sorted(each)).replace("_", " and ") for each in measures)
    message = f"{show(term)[:120]} mixes unlike units: {' with '.join(listed)}. Check the units."
    return StatementError(message, term)
