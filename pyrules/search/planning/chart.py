"""chart: the highest lawful rate on each stretch between the law's thresholds."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from pyrules.errors import InputError
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.stretches import stretches_of, unite
from pyrules.results.proposals import Profile, RatesOver
from pyrules.search.check import context_of
from pyrules.search.planning.rates import Rates
from pyrules.search.planning.scenes import Scene
from pyrules.values.domain import Number, Span, Value, as_range, is_open


def chart(evaluator: Evaluator, situation: Situation) -> Profile:
    law, stated = evaluator.law, situation.case.stated
    if law.charted is None or law.maximised is None:
        raise InputError(f"There is no chart for a case of kind {situation.case.kind}.")
    across, up = law.charted, law.maximised
    picker = law.facts[up].unit_fact
    missing = (picker,) if picker and is_open(situation.values[picker]) else ()
    stretches = [] if missing else _merged(list(_stretches(evaluator, stated, across, up)))
    context = context_of(evaluator, situation, evaluator.assess(situation.space))
    return Profile(context, across, up, tuple(stretches), missing)


def _stretches(
    evaluator: Evaluator, stated: Mapping[str, Value], across: str, up: str
) -> Iterator[RatesOver]:
    law, spaces, triggers = evaluator.law, evaluator.spaces, evaluator.triggers
    free = {**stated, **{name: law.facts[name].anything for name in (across, up)}}
    # A table of a figure that is worked out may step where no provision does.
    figures = sorted(
        {
            figure
            for derivation in law.derivations
            if derivation.fact not in stated and across in derivation.steps[derivation.step].inputs
            for figure in derivation.constants.values()
        }
    )
    whole = stretches_of(law, spaces.cluster_of[across], spaces.values(free), across)
    for over in (part for stretch, _ in whole for part in _cut(stretch, figures)):
        scene = Scene.of(evaluator, spaces.values({**free, across: over}))
        if not scene.is_possible():
            continue
        rates = Rates(scene)
        if not rates.is_reached():
            yield RatesOver(as_range(over), False, None, None, ())
            continue
        tops = rates.lawful(triggers.threats), rates.possible()
        lawful, possible = (
            None if at is None else as_range(free[up])._replace(high=at, high_open=not is_included)
            for at, is_included, *_ in tops
        )
        cited = triggers.citations(tops[1].triggers or tops[0].triggers & triggers.breaches)
        yield RatesOver(as_range(over), True, lawful, possible, cited)


def _cut(stretch: Value, figures: Sequence[Number]) -> Iterator[Value]:
    """Below, at and above each of these rising figures."""
    for figure in figures:
        if isinstance(stretch, Span) and stretch.low < figure < stretch.high:
            yield from (stretch._replace(high=figure, high_open=True), figure)
            stretch = stretch._replace(low=figure, low_open=True)
    yield stretch


def _merged(stretches: list[RatesOver]) -> list[RatesOver]:
    """Joins neighbours that say the same. A single value joins one with its rates."""
    merged = stretches[:1]
    for each in stretches[1:]:
        last = merged[-1]
        touches = last.over.high == each.over.low and last.over.high_open != each.over.low_open
        is_edge = any(one.over.low == one.over.high for one in (last, each))
        is_alike = last._replace(over=each.over, limited_by=each.limited_by) == each
        if touches and is_alike and (is_edge or last.limited_by == each.limited_by):
            wider = each if last.over.low == last.over.high else last
            merged[-1] = wider._replace(over=as_range(unite([last.over, each.over])))
        else:
            merged.append(each)
    return merged
