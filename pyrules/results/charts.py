"""What `Rules.chart` returns: the highest lawful rate along one measurement."""

from __future__ import annotations

from pyrules.results import Question, Result
from pyrules.values.tuples import NamedTuple


class Extent(NamedTuple):
    """Some values on an axis, in its unit. A `high` of None has no end."""

    low: float
    high: float | None
    text: str


class Tick(NamedTuple):
    at: float
    text: str


class Axis(NamedTuple):
    fact: str
    label: str
    unit: str
    stated: Extent | None  # what the case itself says
    ticks: tuple[Tick, ...]  # the law's thresholds that shape this chart


class ChartStep(NamedTuple):
    """One stretch of the measurement, throughout which the answer is the same."""

    over: Extent
    reached: bool  # false where the rules do not apply
    lawful: Extent | None  # the rates that comply, whatever the open facts turn out to be
    possible: Extent | None  # the rates that are not sure to be a violation
    limited_by: tuple[str, ...]  # broken by a rate above `possible`, or maybe above `lawful`


class ChartResult(Result):
    """Every fact but the two on the axes stays as the case gives it."""

    across: Axis
    up: Axis
    steps: tuple[ChartStep, ...]
    questions: tuple[Question, ...]  # to answer before there can be any steps
