"""The units of monitoring records, taken apart so that flows and concentrations can give loads."""

from __future__ import annotations

import re
from functools import lru_cache

from quicktions import Fraction

from pyrules.values.domain import Number
from pyrules.values.tuples import NamedTuple
from pyrules.values.units import canonical, dimension, size

VOLUME, WEIGHT, CONCENTRATION = map(dimension, ("gal", "tons", "mg/L"))
DAY, YEAR = "days", "years"


class Gauge(NamedTuple):
    """What a unit measures. One that is not known measures only itself."""

    base: str
    size: Number = 1  # in the base unit: gallons, tons or mg/L
    per_acre: bool = False
    period: str = ""
    is_known: bool = True

    @property
    def adds_up(self) -> bool:
        return self.base in (VOLUME, WEIGHT)


_KILOGRAM = Fraction(size("tonnes")) / 1000
# The tons in a gallon that holds 1 mg/L.
WEIGHT_IN_SOLUTION = _KILOGRAM / 10**6 / Fraction(size("L"))
_SPLIT = {
    dimension("gpd"): Gauge(VOLUME, period=DAY),
    dimension("gal/ac"): Gauge(VOLUME, per_acre=True),
    dimension("gal/ac/day"): Gauge(VOLUME, per_acre=True, period=DAY),
    dimension("tons/ac"): Gauge(WEIGHT, per_acre=True),
    dimension("lb/ac"): Gauge(WEIGHT, size("lb"), per_acre=True),
}
_OTHERS = {
    "kg": Gauge(WEIGHT, _KILOGRAM),
    "m3": Gauge(VOLUME, 1000 * size("L")),
    "g/l": Gauge(CONCENTRATION, 1000),
    **dict.fromkeys(("milgal", "mgal", "milliongallons"), Gauge(VOLUME, 10**6)),
    **dict.fromkeys(("su", "stdunits", "standardunits"), Gauge(dimension(""))),
}
_PERIOD = re.compile(r"(?i)(?:/ ?| per )(d|day|wk|week|mo|month|yr|year)\b\.?")
# Nitrate as NO3 is another number.
_AS_ELEMENT = re.compile(r"(?i)(?: as |-)(?:n|p|cl)$|(?<=g)[ -](?:n|p|cl)(?=/)")


@lru_cache(512)
def gauge_of(written: str) -> Gauge:
    text = _AS_ELEMENT.sub("", written.strip())
    if period := _PERIOD.search(text):
        rest = gauge_of(text.replace(period[0], "", 1))
        return rest._replace(period=canonical(period[1]) or "")
    if text == "MG":  # only its capitals tell a million gallons from a milligram
        return _OTHERS["mgal"]
    plain = re.sub(r"[\s.]", "", text.lower()).replace("³", "3")
    if (unit := canonical(text)) is None:
        return _OTHERS.get(plain) or Gauge(plain, is_known=False)
    found = _SPLIT.get(dimension(unit)) or Gauge(dimension(unit))
    return found._replace(size=found.size * size(unit))


def without_period(written: str) -> str:
    return _PERIOD.sub("", written)
