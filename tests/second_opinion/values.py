"""Read values as cases write them, sharing no code with the product's reader."""

import re
from fractions import Fraction
from typing import NamedTuple

Number = int | Fraction

# `none` means beyond every limit, so any number far past them all will do.
BEYOND = 10**12

UNKNOWN = ("", "unknown", "?", "n/a")

# For each usual unit, what one of each written unit is worth in it.
UNITS = {
    "in": {"in": 1, "ft": 12, "cm": Fraction(100, 254)},
    "ft": {"": 1, "ft": 1, "in": Fraction(1, 12)},
    "h": {"": 1, "h": 1},
    "days": {"": 1, "day": 1, "days": 1},
    "cu ft": {"": 1, "cu ft": 1},
    "gal/ac/day": {"": 1, "gal/ac/day": 1},
    "%": {"": 1, "%": 1},
    ":1": {":1": 1},
    "rate": {"": 1, "gal/ac": 1, "tons/ac": 1, "ton/ac": 1},
    "": {"": 1},
}

SIDES = {"over": ">", "at least": ">=", "under": "<", "at most": "<="}
BOUND = re.compile(r"(>=|<=|>|<|over|at least|under|at most)?\s*(\d[\d.]*)\s*(\D*|:1)")


class Interval(NamedTuple):
    low: Number = 0
    high: Number = BEYOND
    low_open: bool = False
    high_open: bool = False

    def within(self, other: "Interval") -> bool:
        starts_inside = (self.low, self.low_open) >= (other.low, other.low_open)
        ends_inside = (self.high, not self.high_open) <= (other.high, not other.high_open)
        return starts_inside and ends_inside


def exactly(number: Number) -> Interval:
    return Interval(number, number)


def read_interval(text: str, unit: str) -> Interval:
    if text == "none":
        return exactly(BEYOND)
    parts = re.split(r"\s*-\s*|\s+to\s+|,?\s+and\s+|,\s+", text)
    matches = [BOUND.fullmatch(part.replace(",", "")) for part in parts]
    if not all(matches) or len(matches) > 2:
        raise ValueError(f"cannot read {text!r}")

    interval = Interval()
    for match, plain_side in zip(matches, (">=", "<="), strict=False):
        scale = UNITS[unit].get(match[3] or matches[-1][3])
        if scale is None:
            raise ValueError(f"cannot read the unit of {text!r}")
        number = Fraction(match[2]) * scale
        # Whole numbers compare many times faster than fractions.
        number = int(number) if number.denominator == 1 else number
        if len(matches) == 1 and not match[1]:
            return exactly(number)
        side = SIDES.get(match[1], match[1]) or plain_side
        if side.startswith(">"):
            interval = interval._replace(low=number, low_open=side == ">")
        else:
            interval = interval._replace(high=number, high_open=side == "<")
    return interval


def decimal(number: Number, grouping: str = "") -> str:
    """Spell a number exactly."""
    millionths = Fraction(number) * 10**6
    if millionths.denominator != 1:
        raise ValueError(f"{number} has no short decimal form")
    whole, part = divmod(int(millionths), 10**6)
    return f"{whole:{grouping}}.{part:06}".rstrip("0").rstrip(".")
