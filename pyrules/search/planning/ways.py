"""The ways in which a site could be used, each with the facts that still hold for it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import product
from typing import NamedTuple

from pyrules.evaluate.bookkeeping import Bookkeeping
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.stretches import as_span
from pyrules.search.planning.scenes import Scene
from pyrules.values.arithmetic import OPERATIONS
from pyrules.values.domain import Value


class Way(NamedTuple):
    options: dict[str, str]
    scene: Scene
    stated: Mapping[str, Value]  # what still holds of the case
    dropped: list[str]  # what does not
    earlier: dict[str, Value]


def ways(evaluator: Evaluator, situation: Situation) -> Iterator[Way]:
    """Each possible way, such as liquid manure that is injected."""
    facts, names = evaluator.law.facts, evaluator.law.ways
    options = [
        [option for option in facts[name].options if option not in facts[name].never_presumed]
        for name in names
    ]
    choices = (dict(zip(names, chosen, strict=True)) for chosen in product(*options))
    return ways_among(evaluator, situation, choices, keep_practice=False)


def ways_among(
    evaluator: Evaluator,
    situation: Situation,
    choices: Iterable[dict[str, str]],
    *,
    keep_practice: bool,
) -> Iterator[Way]:
    facts, given, log_row = evaluator.law.facts, situation.case.stated, situation.log_row
    logged = cache(lambda form: log_row.earlier(evaluator.readings, form) if log_row else {})
    scene = None
    for way in choices:
        # An amount stated for one form says nothing about another.
        other_form = {name for name in way if given.get(name, way[name]) != way[name]}
        stated = {
            name: value
            for name, value in given.items()
            if (keep_practice or not facts[name].planned)
            and other_form.isdisjoint((facts[name].unit_fact, facts[name].describes))
        }
        for name, picker, amount, form in situation.case.amounts:
            if form == way.get(picker) and amount != frozenset() and not facts[name].planned:
                stated.setdefault(name, amount)
        dropped = [name for name in given if name not in stated]
        earlier = {}
        if books := evaluator.books:
            earlier = logged(way.get(books.form))
            if other_form and not earlier:
                earlier = _shares(books, situation.values)
        values = evaluator.spaces.values(stated | earlier | way)
        scene = scene.with_values(values) if scene else Scene.of(evaluator, values)
        if scene.is_possible():
            yield Way(way, scene, stated, dropped, earlier)


def _shares(books: Bookkeeping, values: Mapping[str, Value]) -> dict[str, Value]:
    """What a case says already went on, as it counts against another form."""
    shares: dict[str, Value] = {}
    for share, allowance, window in books.shares:
        used = next(as_span(values[name]).high for name, over, *_ in books.totals if over == window)
        if used:
            shares[share] = OPERATIONS["quotient"](used, as_span(values[allowance]).low)
    return shares
