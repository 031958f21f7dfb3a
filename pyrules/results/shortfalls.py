"""Where many rows fall short of the law, by column. Any text here is the knowledge base's own."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, TypeAlias

from pyrules.columns import Array, Cells, spread
from pyrules.values.tuples import NamedTuple

# Of a row toward a rule: it breaks it, breaks it or another, or would if the rule applies.
Bearing: TypeAlias = Literal["violation", "one_of", "possible", "warning", "caution"]


class Measure(NamedTuple):
    """An amount that is on the wrong side of a limit."""

    label: str
    limit_label: str | None  # None for a figure of the law's
    unit: str
    is_over: bool
    or_at: bool  # whether the limit itself is on the wrong side
    limit_is_fact: bool = False  # so its label has no article
    limit_family: str | None = None  # a label that the limit shares with others


class Figures(NamedTuple):
    """In the measure's unit, and only for showing. Of a range, the end that is least at fault."""

    actual: float
    limit: float
    actual_is_range: bool
    limit_is_range: bool


class Shortfall(NamedTuple):
    """One way in which some rows go against one rule."""

    bearing: Bearing
    citation: str
    text: str  # the provision's gist or summary, or the remark
    is_ban: bool
    measure: Measure | None
    positions: Array  # in the workload
    figures: Cells  # for each of those: Figures, or None

    def by_row(self) -> Iterator[tuple[int, Figures | None]]:
        return zip(self.positions.tolist(), spread(self.figures, len(self.positions)), strict=True)
