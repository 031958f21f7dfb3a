"""The numbers that stand beside a quantity's text, in JSON and in CSV.

Beside the key or column `K` go `K_number`, `K_low`, `K_high` and `K_unit`. Where `K` is a mapping
or a list, so is each of those. A fact always has its usual unit, whichever its text is in.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Mapping, Sequence
from contextlib import suppress
from functools import cache, lru_cache, partial
from typing import Any

from pyrules.law.vocabulary import Fact, Vocabulary
from pyrules.results.reasons import in_unit
from pyrules.values.domain import NONE, Number, Span, Value
from pyrules.values.parse import parse_figure, parse_value
from pyrules.values.tuples import NamedTuple
from pyrules.values.types import ValueType
from pyrules.values.units import canonical

_OF_FACTS = ("set", "provided", "case", "facts", "row")  # mappings, spelt as in a case file
_OF_ONE_FACT = {"value": "fact", "default": "name", "examples": "name"}  # and the key that names it
_RATES = ("rate", "max_rate", "left")
_DAYS = ("date", "month_day")


class Numbers(NamedTuple):
    """What is unknown has none of these. `none`, as in no well at all, has only its unit."""

    number: float | None = None  # only of an exact amount
    low: float | None = None
    high: float | None = None  # None where a range has no upper end
    unit: str | None = None  # "" for a count or a share


def beside(name: str) -> tuple[str, ...]:
    return tuple(f"{name}_{part}" for part in Numbers._fields)


def is_quantity(key: str, record: Container[str]) -> bool:
    """Whether numbers stand beside this key, in a record with those keys."""
    return key in _OF_FACTS or _names_its_unit(key, record)


def _names_its_unit(key: str, record: Container[str]) -> bool:
    return key in _RATES or (key == "value" and "source" in record)  # a figure of the law


def of_value(value: Value, unit: str) -> Numbers:
    if isinstance(value, Span):
        low, high = _in_unit(value.low, unit), _in_unit(value.high, unit)
    elif isinstance(value, Number):
        low = high = _in_unit(value, unit)
    else:
        return Numbers()
    return Numbers(low if low == high else None, low, high, unit)


def _in_unit(end: Number, unit: str) -> float | None:
    return None if end == NONE else float(in_unit(end, unit))


@lru_cache(4096)
def of_figure(text: str | None) -> Numbers:
    """Of an amount or a range, spelt as in a case file and with its unit. Dates have no numbers."""
    text = text or ""
    with suppress(ValueError):
        value, unit = parse_figure(text)
        return Numbers() if unit in _DAYS else of_value(value, unit)
    if last := re.search(r"\d\D*$", text):
        written = last[0][1:].strip()
        return of_fact(ValueType("", "number", unit=canonical(written) or written), text)
    return Numbers()


@lru_cache(4096)
def of_fact(fact: ValueType, text: str | None) -> Numbers:
    with suppress(ValueError):
        if parsed := parse_value(fact, text or ""):
            return of_value(parsed.value, fact.units.get(parsed.settles or "", fact.unit))
    return Numbers()


def with_numbers(
    data: Any, kinds: Sequence[str], vocabulary_of: Callable[[str | None], Vocabulary]
) -> Any:
    """JSON with the numbers added. Each `kind` in it says whose facts lie beneath."""

    @cache
    def facts_of(kind: str | None) -> dict[str, Fact]:
        facts = vocabulary_of(kind).facts
        return {name: each for name, each in facts.items() if each.numeric and each.type != "date"}

    def kind_in(record: Mapping[str, Any], outer: str | None) -> str | None:
        return record["kind"] if record.get("kind") in kinds else outer  # a graph has other kinds

    def walk(value: Any, kind: str | None) -> Any:
        if isinstance(value, list | tuple):
            return [walk(part, kind) for part in value]
        if not isinstance(value, dict):
            return value
        kind = kind_in(value, kind)
        found, added = dict(value), dict[str, Any]()
        for key, part in value.items():
            if key in _OF_FACTS and isinstance(part, Mapping):
                facts = facts_of(kind_in(part, kind))
                numbers: Any = {n: of_fact(facts[n], part[n]) for n in part if n in facts}
            elif _names_its_unit(key, value):
                numbers = _each(of_figure, part)
            elif key in _OF_ONE_FACT and (
                fact := facts_of(kind).get(value.get(_OF_ONE_FACT[key], ""))
            ):
                numbers = _each(partial(of_fact, fact), part)
            else:
                found[key] = part if key == "geometry" else walk(part, kind)
                continue
            added |= {name: _part(numbers, at) for at, name in enumerate(beside(key))}
        return found | added

    return walk(data, None)


def _each(function: Callable[[Any], Any], value: Any) -> Any:
    if isinstance(value, Mapping):
        return {name: function(part) for name, part in value.items()}
    return list(map(function, value)) if type(value) in (list, tuple) else function(value)


def _part(numbers: Any, at: int) -> Any:
    return _each(lambda one: one[at], numbers)
