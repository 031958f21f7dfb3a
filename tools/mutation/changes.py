"""The single steps by which one statement can be made wrong."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import date, timedelta
from decimal import Decimal
from typing import TypeAlias

from pyrules.law.model import ROLES
from pyrules.law.terms import Term, is_text, quote, show, text
from pyrules.values.parse import parse_figure

Change: TypeAlias = tuple[str, Term]  # in words, and the new term; None drops a statement

# Which argument of a statement is its condition.
CONDITIONS = dict.fromkeys((*ROLES, "offers", "caution", "pattern", "defined_as"), 1)
CONDITIONS |= {"means": 2, "note": 2, "impossible": 0, "settles": 3}
# And which is its number or formula.
_AMOUNTS = {"figure": 1, "quantity": 2, "entry": 2, "step": 4, "window": -1, "worked_out": 1}
_DROPPED = {*ROLES, "attested", "caution", "note", "impossible", "settles"}
TOTALLING = ("uncounted", "total", "total_of", "counted_if", "share", "log_sets")
_DROPPED |= {"caught_by", "worked_out", *TOTALLING}
_FORCED = ("unless", "prohibits", "offers", "caution", "note", "means")
_EDGES = {"less_than": "at_most", "more_than": "at_least"}
_EDGES |= {loose: strict for strict, loose in _EDGES.items()}
_LISTS = ("all", "any", "cases", "one_of", "sum", "least", "greatest")
_COUNTED = ("", "days", "years")
_NUMBER = re.compile(r"\d[\d,]*(\.\d+)?")
_LEAP_YEAR = 2000


def changes(name: str, row: Term) -> Iterator[Change]:
    """Each change to the statement `name`, whose arguments are `row`."""
    if name in _DROPPED:
        yield "dropped", None
    at = CONDITIONS.get(name, _AMOUNTS.get(name))
    if at is None:
        return
    at %= len(row)  # a window's period comes last, with or without a reading's value before it
    if name in ("offers", "means"):  # other rules name these, so they are closed, not dropped
        yield "never holds", _put(row, at, ("fails", "always"))
    if name in _FORCED and row[at] != "always":
        yield "always holds", _put(row, at, "always")
    for words, term in _within(row[at], with_numbers=name in _AMOUNTS):
        yield words, _put(row, at, term)


def _put(term: Term, at: int, *parts: Term) -> Term:
    return (*term[:at], *parts, *term[at + 1 :])


def _within(term: Term, *, with_numbers: bool) -> Iterator[Change]:
    if not isinstance(term, tuple):
        for moved in _neighbours(term) if with_numbers else ():
            yield f"{text(term)} becomes {text(moved)}", moved
        return
    head = term[0]
    if head in _EDGES:
        yield f"{_brief(term)} becomes {_EDGES[head]}", _put(term, 0, _EDGES[head])
    if head == "difference":
        yield f"difference loses {_brief(term[2])}", term[1]
    if head == "if":
        yield f"{_brief(term[1])} always holds", term[2]
        yield f"{_brief(term[1])} never holds", term[3]
    for at, part in enumerate(term[1:], 1):
        if head in _LISTS and len(term) > 2:
            yield f"{head} loses {_brief(part)}", _put(term, at)
        for words, changed in _within(part, with_numbers=with_numbers):
            if head == "cases" and part[0] == "when" and changed[1] != part[1]:
                # The guards may now overlap, which those of `cases` must not.
                yield words, ("any", _put(term, at), changed)
            else:
                yield words, _put(term, at, changed)


def _neighbours(term: Term) -> list[Term]:
    """One step down and up: a day, one unit, or a tenth for a measurement under 10."""
    if isinstance(term, int):
        return [number for number in (term - 1, term + 1) if number >= 0]
    if not is_text(term):
        return []
    written = text(term)
    try:
        value, unit = parse_figure(written)
    except ValueError:
        return []  # a sentence
    if unit == "date":
        return [quote(str(date.fromordinal(int(value) + step))) for step in (-1, 1)]
    if unit == "month_day":
        days = (date(_LEAP_YEAR, *divmod(int(value), 100)) + timedelta(step) for step in (-1, 1))
        return [quote(f"{day:%B} {day.day}") for day in days]
    number = _NUMBER.search(written)
    assert number is not None
    amount = Decimal(number[0].replace(",", ""))
    places = len(number[1]) - 1 if number[1] else int(amount < 10 and unit not in _COUNTED)
    amounts = (amount + Decimal(step).scaleb(-places) for step in (-1, 1))
    return [quote(written.replace(number[0], f"{each:,}", 1)) for each in amounts if each >= 0]


def _brief(term: Term, longest: int = 90) -> str:
    shown = show(term)
    return shown if len(shown) <= longest else f"{shown[:longest]}..."
