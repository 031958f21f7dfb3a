"""The ways in which a site could be used, each with the facts that still hold for it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.stretches import as_span
from pyrules.values.arithmetic import OPERATIONS
from pyrules.values.domain import Value


class Way(NamedTuple):
    options: dict[str, str]
    values: dict[str, Value]
    stated: Mapping[str, Value]  # what still holds of the case
    dropped: list[str]  # what does not
    earlier: dict[str, Value]


def ways(evaluator: Evaluator, situation: Situation) -> Iterator[Way]:
    """Each possible way, such as liquid manure that is injected."""
    facts, given = evaluator.law.facts, situation.case.stated
    options = [
        [option for option in facts[name].options if option not in facts[name].never_presumed]
        for name in evaluator.law.ways
    ]
    for chosen in product(*options):
        way = dict(zip(evaluator.law.ways, chosen, strict=True))
        # An amount stated for one form says nothing about another.
        other_form = {name for name in way if given.get(name, way[name]) != way[name]}
        stated = {
            name: value
            for name, value in given.items()
            if not facts[name].planned
            and other_form.isdisjoint((facts[name].unit_fact, facts[name].describes))
        }
        for name, picker, amount, form in situation.case.amounts:
            if form == way.get(picker) and amount != frozenset() and not facts[name].planned:
                stated.setdefault(name, amount)
        dropped = [name for name in given if name not in stated]
        earlier = _earlier(evaluator, situation, way, bool(other_form))
        values = evaluator.spaces.values(stated | earlier | way)
        if not evaluator.spaces.space(values).conflicts:
            yield Way(way, values, stated, dropped, earlier)


def _earlier(
    evaluator: Evaluator, situation: Situation, way: dict[str, str], is_other_form: bool
) -> dict[str, Value]:
    """What already went on, as it counts against this way's form of manure."""
    books, entry, values = evaluator.books, situation.entry, situation.values
    if books is None:
        return {}
    if entry and (logged := entry.earlier(evaluator.readings, way.get(books.form))):
        return logged
    shares: dict[str, Value] = {}
    for share, allowance, window in books.shares if is_other_form else ():
        used = next(as_span(values[name]).high for name, over, *_ in books.totals if over == window)
        if used:
            shares[share] = OPERATIONS["quotient"](used, as_span(values[allowance]).low)
    return shares
