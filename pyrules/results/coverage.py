"""How a row's acres stand against its field's map."""

from __future__ import annotations

from typing import Literal, TypeAlias

from pyrules.values.domain import Value
from pyrules.values.tuples import NamedTuple

# lawful: on all its ground. kept_off: it fits, and is stated to keep to the lawful ground.
# fits: that is not stated. crowded: it fits alone, but not beside other rows.
# doubtful: it may need ground that is not surely lawful. over: it needs barred ground.
Fitting: TypeAlias = Literal["lawful", "kept_off", "fits", "crowded", "doubtful", "over"]


class Coverage(NamedTuple):
    """The three sorts of acres are for this row's own practice and earlier manure."""

    outcome: Fitting
    acres_covered: float | None  # None for a named area of no stated size
    acres_lawful: float
    acres_in_doubt: float
    acres_barred: float
    acres_over: float = 0  # the least that must have been barred ground
    acres_beside: float = 0  # of other rows, which need the same ground
    acres_unmapped: float = 0  # that the tables give the field beyond its boundary
    zone: str | None = None  # the zone that the row names as its area
    text: str = ""
    acres_overlapping: float | None = None  # with earlier passes, at least, if they are the cause
    assumed: tuple[str, ...] = ()  # of the field's map


class Footprint(NamedTuple):
    """The ground that a row stands for, and what it puts on each acre. None is unknown."""

    acres: float | None = None
    rate: Value = None  # in base units
    unit: str = ""  # of the rate
    part: str | int | None = None  # of its field, if it keeps to one. No two parts overlap
    room: float | None = None  # the acres of that part, or else of the field


class NetAcres(NamedTuple):
    """Of a field: how much can, may and cannot take manure by some practice."""

    can: float
    may: float
    cannot: float


class AcreChange(NamedTuple):
    name: str
    before: NetAcres
    after: NetAcres
    slower: float = 0  # acres that can take manure under both laws, at a lower top rate
    faster: float = 0
