"""chart: the highest lawful rate on each stretch between the law's thresholds."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple

from pyrules.errors import InputError
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.stretches import as_span, stretches_of, unite
from pyrules.evaluate.verdicts import Assessment
from pyrules.render.wording.values import Wording
from pyrules.results import Question
from pyrules.results.charts import Axis, ChartResult, Extent, Step, Tick
from pyrules.search.check import common_parts
from pyrules.values.domain import NONE, Number, Span, Value, is_open
from pyrules.values.units import size


class _Stretch(NamedTuple):
    over: Span
    reached: bool
    lawful: Span | None
    possible: Span | None
    limited_by: tuple[str, ...]

    @property
    def rates(self) -> tuple[object, ...]:
        return self.reached, self.lawful, self.possible


def chart(evaluator: Evaluator, situation: Situation) -> ChartResult:
    law, stated = evaluator.law, situation.case.stated
    if law.charted is None or law.maximised is None:
        raise InputError(f"There is no chart for a case of kind {situation.case.kind}.")
    across, up = law.charted, law.maximised
    picker = law.facts[up].unit_fact
    # Until the form of what is applied is known, the rate has no unit.
    missing = [picker] if picker and is_open(situation.values[picker]) else []
    stretches = [] if missing else _merged(list(_stretches(evaluator, stated, across, up)))
    wording = Wording(law, {**situation.values, across: law.facts[across].anything})

    def scaled(name: str, number: Number) -> float:
        return float(number / size(wording.unit(name)))

    def extent(name: str, value: Value, text: str | None = None) -> Extent:
        span = as_span(value)
        high = None if span.high == NONE else scaled(name, span.high)
        return Extent(scaled(name, span.low), high, text or wording.describe(name, value))

    def rates(span: Span | None) -> Extent | None:
        return span and extent(up, span, "no limit here" if span.high == NONE else None)

    def axis(name: str, spans: list[Span | None]) -> Axis:
        own = stated.get(name)
        drawn = None if own is None or as_span(own).low == NONE else extent(name, own)
        ends = sorted({span.high for span in spans if span} - {NONE})
        ticks = (Tick(scaled(name, end), wording.describe(name, end)) for end in ends)
        return Axis(name, law.facts[name].label, wording.unit(name), drawn, tuple(ticks))

    def step(each: _Stretch) -> Step:
        words = wording.stretch(across, each.over) if len(stretches) > 1 else "any"
        over = extent(across, each.over, words)
        return Step(over, each.reached, rates(each.lawful), rates(each.possible), each.limited_by)

    return ChartResult(
        **common_parts(evaluator, situation, evaluator.assess(situation.space)),
        across=axis(across, [each.over for each in stretches]),
        up=axis(up, [span for each in stretches for span in (each.lawful, each.possible)]),
        steps=tuple(map(step, stretches)),
        questions=tuple(Question(name, law.facts[name].question) for name in missing),
    )


def _stretches(
    evaluator: Evaluator, stated: Mapping[str, Value], across: str, up: str
) -> Iterator[_Stretch]:
    free = {**stated, **{name: evaluator.law.facts[name].anything for name in (across, up)}}
    for over, there in _parts(evaluator, free, across):
        bands = [
            (band, evaluator.assess(space))
            for band, case in _parts(evaluator, there, up)
            if not (space := evaluator.spaces.space(evaluator.spaces.values(case))).conflicts
        ]
        if bands:
            yield _stretch(over, bands)


def _parts(
    evaluator: Evaluator, stated: Mapping[str, Value], name: str
) -> Iterator[tuple[Span, dict[str, Value]]]:
    """Each stretch of a fact that the law cannot tell apart, with the case confined to it."""
    spaces = evaluator.spaces
    for cell, _ in stretches_of(
        evaluator.law, spaces.cluster_of[name], spaces.values(stated), name
    ):
        yield as_span(cell), {**stated, name: cell}


def _stretch(over: Span, bands: list[tuple[Span, Assessment]]) -> _Stretch:
    if all(found.verdict == "not_applicable" for _, found in bands):
        return _Stretch(over, False, None, None, ())
    # Only the run from nothing upward counts, so that every lower rate is lawful too.
    lawful = list(takewhile(lambda band: band[1].verdict == "compliant", bands))
    last = max((at for at, band in enumerate(bands) if band[1].verdict != "violation"), default=-1)
    possible = bands[: last + 1]
    cited: tuple[str, ...] = ()
    end = len(possible) if len(possible) < len(bands) else len(lawful)
    if end < len(bands):
        above, below = bands[end][1], bands[end - 1][1].possible if end else ()
        brought = tuple(each for each in above.possible if each not in below)
        cited = above.violations or brought or above.possible
    lawful_span, possible_span = (
        as_span(unite([band for band, _ in run])) if run else None for run in (lawful, possible)
    )
    return _Stretch(over, True, lawful_span, possible_span, cited)


def _merged(stretches: list[_Stretch]) -> list[_Stretch]:
    """Joins neighbours that say the same. A single value joins one with its rates."""
    merged = stretches[:1]
    for each in stretches[1:]:
        last = merged[-1]
        touches = last.over.high == each.over.low and last.over.high_open != each.over.low_open
        is_edge = any(one.over.low == one.over.high for one in (last, each))
        if touches and last.rates == each.rates and (is_edge or last.limited_by == each.limited_by):
            wider = each if last.over.low == last.over.high else last
            merged[-1] = wider._replace(over=as_span(unite([last.over, each.over])))
        else:
            merged.append(each)
    return merged
