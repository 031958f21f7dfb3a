"""Values that are each well written, but do not sit well beside the others of their case."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any

from quicktions import Fraction

from pyrules.columns import Cells, Rows, each, rows_by, take, where
from pyrules.values.domain import Span, Value
from pyrules.values.spell import describe, spell_days
from pyrules.values.tuples import NamedTuple

if TYPE_CHECKING:
    from pyrules.law.vocabulary import Fact

OVERLAP = Fraction(11, 10)  # a hauler's monitor counts some ground twice


class Misfit(NamedTuple):
    fact: str
    message: str
    rows: Rows
    is_fatal: bool


def misfits(
    facts: Mapping[str, Fact],
    roles: Mapping[str, str],
    stated: Mapping[str, Cells],
    size: int,
    own: Collection[str],
) -> Iterator[Misfit]:
    """`own` are the facts that these rows give themselves, as against their fields."""

    def found(test: Callable[..., str | None], *names: str, is_fatal: bool) -> Iterator[Misfit]:
        if all(name in stated for name in names):
            messages = each(test, *map(stated.__getitem__, names))
            yield from gathered(names[0], messages, is_fatal)

    def gathered(name: str, messages: Cells, is_fatal: bool) -> Iterator[Misfit]:
        if len(at_fault := where(messages, size)):
            for message, rows in rows_by(take(messages, at_fault), at_fault).items():
                yield Misfit(name, message, rows, is_fatal)

    year, day, covered, whole = (roles.get(n, "") for n in ("year", "day", "covered", "whole"))
    yield from found(_wrong_year, year, day, is_fatal=True)
    yield from found(partial(_too_large, facts.get(whole)), covered, whole, is_fatal=True)
    for fact in map(facts.__getitem__, stated):
        if fact.plausible and fact.unit_fact:
            yield from found(partial(_unlikely, fact), fact.name, fact.unit_fact, is_fatal=False)
        for name, options in fact.read_when.items() if fact.name in own else ():
            unread = each(partial(_passed_over, facts[name], options), stated.get(name))
            unread = each(
                lambda is_given, message: is_given and message,
                each(bool, stated[fact.name]),
                unread,
            )
            yield from gathered(fact.name, unread, is_fatal=False)


def _wrong_year(year: Value, day: Value) -> str | None:
    """A year that is named for a harvest holds the days of that year and the one before."""
    first, last = day[:2] if isinstance(day, Span) else (day, day)
    if not (isinstance(year, int) and isinstance(first, int) and isinstance(last, int) and first):
        return None
    if date.fromordinal(first).year <= year <= date.fromordinal(last).year + 1:
        return None
    return (
        f"{year} does not fit the date, {spell_days(day)}. Check both, and give all four figures."
    )


def _too_large(size: Any, covered: Any, whole: Any) -> str | None:
    if not (covered and whole and covered > whole * OVERLAP):
        return None
    return (
        f"{describe(size, covered)} is well over the {size.label} of {describe(size, whole)}. "
        "Check both, and give each pass a row of its own."
    )


def _unlikely(fact: Fact, value: Value, form: Value) -> str | None:
    least = value.low if isinstance(value, Span) else value  # 14-15,000 is short for thousands
    if fact.is_plausible(least, form):
        return None
    read = describe(fact, least, fact.units[str(form)])
    if least is not value:
        return f"this range starts at {read}, which is unlikely. Write each figure in full."
    return f"this is read as {read}, which is unlikely. Check the unit."


def _passed_over(choice: Fact, options: Collection[str], beside: Value) -> str | None:
    if not isinstance(beside, str) or beside in options:
        return None
    said = describe(choice, beside)
    return (
        f"not used on rows where {choice.name} is {said}. Check that {choice.name} is right there."
    )
