"""Where the marks go in a plot of one figure against its limit, month by month."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil, floor, log10

from pyrules.months import Measure
from pyrules.values.domain import NONE
from pyrules.values.tuples import NamedTuple

WIDTH, HEIGHT = 400, 170
LEFT, RIGHT, TOP, BOTTOM = 52, 394, 12, 146
MOST_TICKS, MOST_LABELS = 4, 4


class Mark(NamedTuple):
    x: float
    low: float
    high: float
    status: str
    title: str


class Plot(NamedTuple):
    marks: list[Mark]
    limits: list[float]
    ticks: list[tuple[float, str]]
    labels: list[tuple[float, str]]
    width: float  # of a bar


def plot(measures: Sequence[Measure | None], months: Sequence[str]) -> Plot:
    found = [each for each in measures if each]
    limits = {float(end) for each in found for end in (each.at_least, each.at_most) if end}
    ends = [float(end) for each in found for end in (each.low, each.high) if end != NONE]
    highest = max([*ends, *limits]) * 1.05 or 1
    power = 10.0 ** floor(log10(highest / MOST_TICKS))
    step = next(power * each for each in (1, 2, 5, 10) if power * each * MOST_TICKS >= highest)
    count, slot = ceil(highest / step), (RIGHT - LEFT) / len(months)

    def height(value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * min(1, value / (count * step)), 1)

    def middle(at: int) -> float:
        return round(LEFT + slot * (at + 0.5), 1)

    marks = [
        Mark(
            *(middle(at), height(float(each.low)), height(float(each.high)), each.status),
            f"{months[at]}: {each.actual}",
        )
        for at, each in enumerate(measures)
        if each
    ]
    every = ceil(len(months) / MOST_LABELS)
    return Plot(
        marks,
        list(map(height, sorted(limits))),
        [(height(step * at), f"{step * at:,.10g}") for at in range(count + 1)],
        [(middle(at), months[at]) for at in range(0, len(months), every)],
        round(min(22, slot * 0.7), 1),
    )
