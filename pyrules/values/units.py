"""Units, their exact sizes, and the ways people spell them."""

from __future__ import annotations

import re
from functools import lru_cache

from quicktions import Fraction

from pyrules.values.domain import Number, tidy
from pyrules.values.tuples import NamedTuple


class _Unit(NamedTuple):
    dimension: str
    size: int | Fraction
    spellings: str = ""  # separated by commas, and as `_simplify` leaves them


# Each of these is exact by definition, so no conversion can carry a value across a limit.
_METRE = Fraction(10_000, 254)
_ACRE = 43_560 * 144  # square inches
_GALLON = 231  # cubic inches
_HECTARE = (100 * _METRE) ** 2 / _ACRE
_LITRE = (_METRE / 10) ** 3 / _GALLON
_KILOGRAM = Fraction(100_000_000, 45_359_237)  # pounds
_TONNE = _KILOGRAM / 2  # short tons

_UNITS = {
    "in": _Unit("length", 1, 'inch,inches,ins,"'),
    "ft": _Unit("length", 12, "foot,feet,'"),
    "yd": _Unit("length", 36, "yds,yard,yards"),
    "mi": _Unit("length", 63_360, "mile,miles"),
    "mm": _Unit("length", _METRE / 1000, "millimeter,millimeters,millimetre,millimetres"),
    "cm": _Unit("length", _METRE / 100, "centimeter,centimeters,centimetre,centimetres"),
    "m": _Unit("length", _METRE, "meter,meters,metre,metres"),
    "km": _Unit("length", _METRE * 1000, "kilometer,kilometers,kilometre,kilometres"),
    "h": _Unit("time", 1, "hr,hrs,hour,hours"),
    "min": _Unit("time", Fraction(1, 60), "mins,minute,minutes"),
    "days": _Unit("time", 24, "d,day"),
    "weeks": _Unit("time", 168, "wk,wks,week"),
    # Months and years vary in length, so they convert to nothing.
    "months": _Unit("months", 1, "mo,month"),
    "years": _Unit("years", 1, "yr,yrs,year"),
    "gal/ac": _Unit("volume per area", 1, "gpa"),
    "1000 gal/ac": _Unit("volume per area", 1000),
    "L/ha": _Unit("volume per area", _LITRE / _HECTARE),
    "m3/ha": _Unit("volume per area", 1000 * _LITRE / _HECTARE),
    "tons/ac": _Unit("weight per area", 1, "tpa"),
    "tonnes/ha": _Unit("weight per area", _TONNE / _HECTARE, "tons/ha,mg/ha,mt/ha"),
    "lb/ac": _Unit("loading", 1),
    "kg/ha": _Unit("loading", _KILOGRAM / _HECTARE),
    "lb/ton": _Unit("content by weight", 1, "lbs/ton,lb/t,lb/tons"),
    "lb/1000 gal": _Unit("content by volume", 1, "lbs/1000gal"),
    "%": _Unit("percentage", 1, "percent,pct"),
    "degrees": _Unit("angle", 1, "degree,deg,°"),  # no fraction gives a slope in these exactly
    "ac": _Unit("area", 1, "acre,acres,a"),
    "ha": _Unit("area", _HECTARE, "hectare,hectares"),
    "sq ft": _Unit("area", Fraction(1, 43_560), "ft2,squarefeet"),
    "": _Unit("count", 1, "cfu,mpn,colonies,count"),
    "CFU/g": _Unit("count per gram", 1),
    "CFU/100 mL": _Unit("count per volume", 1),
    "CFU/mL": _Unit("count per volume", 100),
    "gpd": _Unit("flow", 1, "gal/days"),
    "mgd": _Unit("flow", 1_000_000),
    "gal/ac/day": _Unit("flow per area", 1, "gal/ac/days,gpd/ac,gpad"),
    "cu ft": _Unit("bulk volume", 1, "ft3,cf,cubicfoot,cubicfeet"),
    "cu yd": _Unit("bulk volume", 27, "yd3,cubicyard,cubicyards"),
    "mg/L": _Unit("concentration", 1, "ppm"),
    "ug/L": _Unit("concentration", Fraction(1, 1000), "µg/l,μg/l,ppb"),
    "gal": _Unit("volume", 1, "gals,gallon,gallons"),
    "1000 gal": _Unit("volume", 1000),
    "L": _Unit("volume", _LITRE, "liter,liters,litre,litres"),
    "tons": _Unit("weight", 1, "t,ton"),
    "tonnes": _Unit("weight", _TONNE, "tonne"),
    "lb": _Unit("weight", Fraction(1, 2000), "lbs,pound,pounds"),
    ":1": _Unit("slope ratio", 1),
}
_SPELLINGS = {
    spelling: name
    for name, unit in _UNITS.items()
    for spelling in (name.lower().replace(" ", ""), *filter(None, unit.spellings.split(",")))
}
_PERIOD = r"^(gal/ac|tons/ac)/(?:weeks|years)$"
# Applied in turn, these take many ways of writing a unit to one.
_REWRITES = (
    (r"(?:us)?gal(?:lon)?s?(?![a-z])", "gal"),
    (r"^(?:wet|short|us)(?=ton)", ""),
    (r"^(?:in)?(?:x?1000s?|'?000s?|thousands?|k)(?:of)?(?=gal)", "1000"),
    (r"^(gal.*?)(?:x1000|(?:in)?thousands)$", r"1000\1"),
    (r"^(?:cfu|mpn|colonies|count)?/(?:g|gram)(?:ts|dry|drysolids|dryweight)?$", "cfu/g"),
    (r"^(?:cfu|mpn|colonies|count|#)?/((?:100)?ml)$", r"cfu/\1"),
)


def size(unit: str) -> Number:
    """One canonical unit, in base units. A unit not listed here is its own base."""
    return tidy(_UNITS[unit].size) if unit in _UNITS else 1


def dimension(unit: str) -> str:
    """What a canonical unit measures. Only units of one dimension convert to each other."""
    return _UNITS[unit].dimension if unit in _UNITS else unit


def units_like(unit: str) -> list[str]:
    """The canonical units that convert to this one."""
    wanted = dimension(unit)
    return [name for name, other in _UNITS.items() if other.dimension == wanted] or [unit]


@lru_cache(maxsize=512)
def canonical(written: str) -> str | None:
    """The canonical unit for a spelling, or None if it is not known."""
    if written in _UNITS:
        return written
    simple = _simplify(written)
    if simple in _SPELLINGS:
        return _SPELLINGS[simple]
    parts = (_SPELLINGS.get(part, part).lower().replace(" ", "") for part in simple.split("/"))
    # A rate is often headed with its period, as in gal/ac/yr. The fact says which period it is.
    return _SPELLINGS.get(re.sub(_PERIOD, r"\1", "/".join(parts)))


def _simplify(written: str) -> str:
    slashed = re.sub(r"\bper\b(?! cent)", "/", written.lower())
    simple = re.sub(r"[\s.,^]", "", slashed).replace("³", "3").replace("²", "2")
    for pattern, replacement in _REWRITES:
        simple = re.sub(pattern, replacement, simple)
    return simple
