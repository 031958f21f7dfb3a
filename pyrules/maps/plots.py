"""A field's log, laid on parts of its ground to make ordinary cases."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from typing import Any, TypeAlias

import shapely
from quicktions import Fraction

from pyrules.case import Case, folded
from pyrules.maps.cutting import Faces, Mapped
from pyrules.maps.merging import SQUARE_FEET_IN_AN_ACRE
from pyrules.maps.zoning import Patch, Zoner
from pyrules.values.domain import NONE
from pyrules.values.tuples import NamedTuple

ROUNDING = 0.05  # acres are written to a tenth
SAME_SIZE = 0.03  # a table and a boundary that differ by under this share mean the same ground
_SPECK = 0.01  # square feet: what is left where two shapes share an edge
_UNMAPPED = Mapped(frozenset(), frozenset(), frozenset())

Ground: TypeAlias = frozenset[int]  # some of a plot's pieces


class Piece(NamedTuple):
    """All the ground of a field of which the map says the same."""

    mapped: Mapped
    acres: float
    shapes: Sequence[shapely.Geometry] = ()  # none for acres beyond the boundary
    zone: str | None = None


class Claim(NamedTuple):
    """Where a row may lie, and the least and most of the map's acres that it covers there."""

    ground: Ground
    acres: float | None
    least: float
    most: float
    zone: str | None = None


class Plot:
    """`rows` are one log's, by their positions in the workload."""

    def __init__(self, zoner: Zoner, rows: Mapping[int, Case], pieces: Sequence[Piece]) -> None:
        self.zoner, self.rows = zoner, rows
        self._passes: Collection[int] = ()
        self.drawn = sum(piece.acres for piece in pieces)
        self._listed = max(case.figure("whole") for case in rows.values())
        largest = max(self._listed, *(case.figure("covered") for case in rows.values()))
        self.unmapped = 0 if self._is_about(largest, self.drawn) else max(0, largest - self.drawn)
        self.pieces = [*pieces, *[Piece(_UNMAPPED, self.unmapped)] * bool(self.unmapped)]
        self.claims = {position: self._claim(case) for position, case in rows.items()}

    def acres(self, ground: Iterable[int]) -> float:
        return sum(self.pieces[piece].acres for piece in ground)

    def shape(self, ground: Iterable[int]) -> shapely.Geometry:
        return shapely.union_all([each for piece in ground for each in self.pieces[piece].shapes])

    def is_whole(self, position: int) -> bool:
        claim = self.claims[position]
        return claim.least >= self.acres(claim.ground) - ROUNDING

    def with_passes(self, passes: Collection[int]) -> Plot:
        """The rows that cover all their ground, and some others as if they did too."""
        plot = copy(self)
        plot.rows = {r: c for r, c in self.rows.items() if r in passes or self.is_whole(r)}
        plot.claims, plot._passes = {row: self.claims[row] for row in plot.rows}, passes
        return plot

    def log_on(self, ground: Ground) -> dict[int, Case]:
        """The rows that may lie on this ground, each with the facts that hold all over it."""
        own = list(dict.fromkeys(self.pieces[piece].mapped for piece in sorted(ground)))
        if len(own) > 1 and _UNMAPPED in own:
            own = [_UNMAPPED]
        return {
            position: self._placed(position, claim, own)
            for position, claim in self.claims.items()
            if claim.ground & ground
        }

    def _placed(self, position: int, claim: Claim, ground: Sequence[Mapped]) -> Case:
        found = self.zoner.place(case := self.rows[position], ground)
        if claim.zone:  # however it is spelt, its rows add up
            found.stated[case.roles["area"]] = claim.zone
        # Without the field's size, a row on part of it would be totalled as if on the whole.
        if position in self._passes:
            found.stated.pop(case.roles["whole"], None)
        elif claim.acres and not self._is_about(claim.acres, self.drawn + self.unmapped):
            found.stated.setdefault(case.roles["whole"], Fraction(round(self.drawn * 10), 10))
        return found

    def _claim(self, case: Case) -> Claim:
        everywhere = frozenset(range(len(self.pieces)))
        area, acres = case.playing("area"), case.figure("covered")
        # An area takes the field's size, unless the table of fields gives it a smaller one.
        own = size if area and (size := case.figure("whole")) < self._listed else 0
        name = zone_named(case)
        zone = frozenset(at for at, each in enumerate(self.pieces) if each.zone == name)
        if name and zone:
            whole = self.acres(zone)
            is_inside = acres <= whole or self._is_about(acres, whole)
            if is_inside and (not own or self._is_about(own, whole)):
                inside = min(acres or whole, whole)
                return Claim(zone, acres or whole, inside, inside, name)
        whole = self.acres(everywhere)
        if not (acres := acres or own):
            return (
                Claim(everywhere, None, 0, NONE) if area else Claim(everywhere, whole, whole, whole)
            )
        scaled = acres
        if self._listed and self._is_about(self._listed, whole):
            scaled *= whole / self._listed  # the same share of the boundary
        return Claim(everywhere, acres, min(acres, scaled, whole), min(max(acres, scaled), whole))

    @staticmethod
    def _is_about(one: float, other: float) -> bool:
        return abs(one - other) <= max(2 * ROUNDING, SAME_SIZE * other)


def zone_named(case: Case) -> str | None:
    """A row's area, if it is spelt as a zone is."""
    area = case.playing("area")
    found = re.fullmatch("zone ([a-z]+)", folded(area)) if isinstance(area, str) else None
    return f"Zone {found[1].upper()}" if found else None


def pieces_of(faces: Faces, zones: Sequence[Patch] = ()) -> list[Piece]:
    """Finer than zones, which merge ground that differs only for some practices."""
    alike: dict[tuple[Mapped, str | None], list[shapely.Geometry]] = defaultdict(list)
    layers: list[tuple[str | None, Any]] = [
        (zone.name, shapely.intersection(faces.shapes, zone.shape)) for zone in zones
    ]
    for name, shapes in layers or [(None, faces.shapes)]:
        for mapped, shape in zip(faces.mapped, shapes, strict=True):
            if name is None or shape.area > _SPECK:
                parts = shapely.get_parts(shape)
                alike[mapped, name] += list(parts[shapely.area(parts) > 0])
    pieces = (
        Piece(mapped, float(shapely.area(shapes).sum()) / SQUARE_FEET_IN_AN_ACRE, shapes, name)
        for (mapped, name), shapes in alike.items()
    )
    return sorted(pieces, key=lambda piece: -piece.acres)
