"""What `Rules.top_rates` and `Rules.thresholds` return. Each number is exact, in its `unit`."""

from __future__ import annotations

from typing import Literal

from quicktions import Fraction

from pyrules.values.tuples import NamedTuple


class RateLimit(NamedTuple):
    """The highest of some rates."""

    exists: bool  # false where there is no such rate, not even nothing
    value: Fraction | None  # None too where nothing limits it
    unit: str
    included: bool  # whether `value` itself is such a rate, or only those below it
    citations: tuple[str, ...]  # that stand in the way of a higher one


class TopRate(NamedTuple):
    reached: bool  # false where the rules do not apply
    lawful: RateLimit  # up to this, no violation and no caution, whatever the open facts are
    unwarned: RateLimit  # and no warning on the rate either
    possible: RateLimit  # the highest that is not sure to be a violation


class Threshold(NamedTuple):
    value: Fraction
    unit: str
    side: Literal["below", "above"]  # the values with which `value` itself is treated alike
    citations: tuple[str, ...]  # that state it
