"""What a soil survey's tables bound for each component: one of the soils that make a map unit.

Depths are in centimetres and slopes in percent. A typical value (`_r`) bounds nothing, so the
low (`_l`) and high (`_h`) ones are used.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable

from quicktions import Fraction

from pyrules.read.maps.soil_tables import Row, Table, Tables
from pyrules.values.domain import NONE, Number, Span
from pyrules.values.tuples import NamedTuple

COMPONENTS = Table(
    "comp.txt", "component", "mukey", "cokey compname compkind comppct_r slope_l slope_h drainagecl"
)
HORIZONS = Table(
    "chorizon.txt", "chorizon", "cokey", "chkey hzname hzdept_l hzdept_r hzdepb_l hzdepb_r"
)
TEXTURE_GROUPS = Table("chtexgrp.txt", "chtexturegrp", "chkey", "chtgkey")
TEXTURES = Table("chtextur.txt", "chtexture", "chtgkey", "texcl lieutex")
RESTRICTIONS = Table("crstrcts.txt", "corestrictions", "cokey", "reskind resdept_l resdept_h")
MONTHS = Table("cmonth.txt", "comonth", "cokey", "comonthkey")
MOISTURE = Table(
    "csmoist.txt",
    "cosoilmoist",
    "comonthkey",
    "soimoiststat soimoistdept_l soimoistdepb_l soimoistdepb_r",
)

AT_THE_SURFACE = Span(0, 0)
_DEEPEST_LITTER = 10  # fallen leaves no deeper than this are not the surface that is farmed
_NUMBER = re.compile(r"\d{1,6}(\.\d{1,20})?")
_MAJOR_SHARE = 15  # in percent of a unit, as the survey counts a major component
# Such as "Water, census", "Miscellaneous water" and "Water (less than 40 acres)".
_WATER = re.compile(r"(\w+ )?water($| ?[,(<>]| (less|greater|more|areas?|bodies)\b)")
_ROCK_HORIZON = re.compile(r"[\d^]*(R|Cr)")


class Component(NamedTuple):
    """Its fields are the properties that `surveyed` may name. None is not known."""

    surface_texture: frozenset[str] | None = None  # in the survey's words
    slope: Span | None = None
    water_table: Span | None = None
    bedrock: Span | None = None
    surface_water: frozenset[str] | None = None


OPEN_WATER = Component(surface_water=frozenset(["yes"]))


def components(tables: Tables, units: Collection[str]) -> dict[str, list[Component]]:
    """By the key of the map unit. The part of a unit that is not described counts as one."""
    soils = tables.rows(COMPONENTS, units)
    keys = _keys(soils, "cokey")
    horizons = tables.rows(HORIZONS, keys)
    groups = tables.rows(TEXTURE_GROUPS, _keys(horizons, "chkey"))
    textures = _through(groups, "chtgkey", tables.rows(TEXTURES, _keys(groups, "chtgkey")))
    restrictions = tables.rows(RESTRICTIONS, keys)
    months = tables.rows(MONTHS, keys)
    moisture = _through(months, "comonthkey", tables.rows(MOISTURE, _keys(months, "comonthkey")))
    has_rock = tables.has(RESTRICTIONS)
    has_moisture = tables.has(MONTHS) and tables.has(MOISTURE)

    def component(soil: Row) -> Component:
        if is_water(soil["compname"]):
            is_major = _number(soil["comppct_r"]) >= _MAJOR_SHARE
            return OPEN_WATER if is_major else Component(water_table=AT_THE_SURFACE)
        key = soil["cokey"]
        profile = sorted(horizons[key], key=lambda each: _number(each["hzdept_r"]))
        rock = [each for each in profile if _is_rock(each, textures[each["chkey"]])]
        # Pits, dumps and built land have no profile that holds from place to place.
        earth = [] if soil["compkind"] == "Miscellaneous area" else profile
        described = _bottom((each for each in earth if each not in rock), "hzdepb")
        return Component(
            _surface_texture(earth, textures),
            _span(soil, "slope") if soil["slope_l"] or soil["slope_h"] else None,
            _water_table(soil, moisture[key], described) if has_moisture else None,
            _bedrock(soil, restrictions[key], rock, described) if has_rock else None,
        )

    def unit(own: list[Row]) -> list[Component]:
        water = [each for each in own if is_water(each["compname"])]
        if water and _share(water) * 2 >= _share(own):
            return [OPEN_WATER]
        return [*map(component, own), *[Component()] * (_share(own) < 100)]

    return {key: unit(own) for key, own in soils.items()}


def is_water(name: str) -> bool:
    return bool(_WATER.match(name.lower()))


def _share(soils: Iterable[Row]) -> Number:
    return sum(_number(each["comppct_r"]) for each in soils)


def _surface_texture(profile: list[Row], textures: dict[str, list[Row]]) -> frozenset[str] | None:
    """Every texture that the top horizon may have. Muck, peat and rock have no class."""
    top: Number = 0
    for horizon in profile:
        own = textures[horizon["chkey"]]
        if not own or _number(horizon["hzdept_r"], NONE) != top:
            break
        if all(each["texcl"] for each in own):
            return frozenset(each["texcl"] for each in own)
        top = _number(horizon["hzdepb_r"], NONE)
        if top > _DEEPEST_LITTER or not all("plant material" in each["lieutex"] for each in own):
            break
    return None


def _water_table(soil: Row, layers: list[Row], described: Number) -> Span | None:
    """No shallower than the first wet layer in any month, and with no bound below.

    That layer may be perched, or dry on the day, so it does not show that the apparent water
    table is there.
    """
    drainage = soil["drainagecl"].lower()
    wet = [each for each in layers if each["soimoiststat"].lower() not in ("dry", "moist")]
    if wet:
        return Span(min(_number(each["soimoistdept_l"]) for each in wet), NONE)
    # A soil that drains slowly has a wet layer, whether or not one was recorded.
    drains = drainage == "well drained" or "excessively" in drainage
    if not (drains or (layers and not drainage)):
        return None
    dry = min(described, _bottom(layers, "soimoistdepb")) if layers else described
    return Span(dry, NONE) if dry else None


def _bedrock(soil: Row, restrictions: list[Row], rock: list[Row], described: Number) -> Span | None:
    """Rock that was not met may lie just under where the description stops."""
    if "outcrop" in soil["compname"].lower():
        return AT_THE_SURFACE
    found = [_span(each, "resdept") for each in restrictions if "rock" in each["reskind"].lower()]
    if not found:
        tops = [_number(each["hzdept_l"]) for each in rock]
        if not (tops or described):
            return None
        found = [Span(min(tops, default=described), NONE)]
    # A restriction of no stated kind may be rock.
    unnamed = [each for each in restrictions if each["reskind"].lower() in ("", "undefined")]
    found += [Span(_number(each["resdept_l"]), NONE) for each in unnamed]
    return Span(min(each.low for each in found), min(each.high for each in found))


def _is_rock(horizon: Row, textures: list[Row]) -> bool:
    named = _ROCK_HORIZON.match(horizon["hzname"])
    return bool(named) or any("bedrock" in each["lieutex"].lower() for each in textures)


def _bottom(layers: Iterable[Row], column: str) -> Number:
    """How far down they were described."""
    return max((_number(e[f"{column}_l"] or e[f"{column}_r"]) for e in layers), default=0)


def _span(row: Row, column: str) -> Span:
    ends = _number(row[f"{column}_l"]), _number(row[f"{column}_h"], NONE)
    return Span(min(ends), max(ends))


def _number(text: str, otherwise: Number = 0) -> Number:
    return Fraction(text) if _NUMBER.fullmatch(text) else otherwise


def _keys(rows: dict[str, list[Row]], column: str) -> set[str]:
    return {row[column] for own in rows.values() for row in own}


def _through(
    links: dict[str, list[Row]], column: str, rows: dict[str, list[Row]]
) -> dict[str, list[Row]]:
    """The rows of a table, by what their parents belong to."""
    return {key: [row for link in own for row in rows[link[column]]] for key, own in links.items()}
