"""The ways in which a site could be used, each with the facts that still hold for it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from itertools import product

from pyrules.evaluate.bookkeeping import Bookkeeping
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.search.planning.scenes import Scene
from pyrules.values.arithmetic import OPERATIONS
from pyrules.values.domain import NONE, Span, Value, as_range
from pyrules.values.tuples import NamedTuple


class Way(NamedTuple):
    options: dict[str, str]
    scene: Scene
    stated: Mapping[str, Value]  # what still holds of the case
    dropped: list[str]  # what does not
    earlier: dict[str, Value]


def ways(
    evaluator: Evaluator, situation: Situation, keep: Collection[str], held: Collection[str]
) -> Iterator[Way]:
    """Each possible way, such as liquid manure that is injected. `held` facts stay as stated."""
    facts, names = evaluator.law.facts, evaluator.law.ways

    def options(name: str) -> Iterator[str]:
        fact, own = facts[name], situation.case.stated.get(name) if name in held else None
        for option in fact.options:
            is_barred = option in fact.never_presumed or fact.kept_out_by.get(option) in keep
            if not is_barred and (own is None or covers(own, option)):
                yield option

    choices = (dict(zip(names, chosen, strict=True)) for chosen in product(*map(options, names)))
    return map(_with_hope, ways_among(evaluator, situation, choices, held))


def hoped_for(scene: Scene, stated: Collection[str]) -> dict[str, Value]:
    """A figure that is worked out from open facts may come to nothing, so no rate is sure.

    It is then put as a stated range, whose upper part a practice or a repair may rely on.
    """
    hoped = {}
    for derivation in scene.evaluator.law.derivations:
        figures = [scene.values[name] for name in derivation.hidden]
        spans = [each for each in figures if isinstance(each, Span) and not each.low]
        if derivation.fact not in stated and spans and len(spans) == len(figures):
            hoped[derivation.fact] = Span(0, min(each.high for each in spans))
    return {name: span for name, span in hoped.items() if span.high != NONE}


def _with_hope(way: Way) -> Way:
    if not (hoped := hoped_for(way.scene, way.stated)):
        return way
    stated = {**way.stated, **hoped}
    values = way.scene.evaluator.spaces.values(stated | way.earlier | way.options)
    return way._replace(scene=way.scene.with_values(values), stated=stated)


def covers(stated: Value, option: Value) -> bool:
    return option in stated if isinstance(stated, frozenset) else option == stated


def ways_among(
    evaluator: Evaluator,
    situation: Situation,
    choices: Iterable[dict[str, str]],
    held: Collection[str],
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
            if (name in held or not facts[name].planned)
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
        used = next(
            as_range(values[name]).high for name, over, *_ in books.totals if over == window
        )
        if used:
            shares[share] = OPERATIONS["quotient"](used, as_range(values[allowance]).low)
    return shares
