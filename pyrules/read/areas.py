"""Named areas of one field that cannot be trusted to lie apart."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping

from pyrules.case import Case, folded
from pyrules.read.coherence import OVERLAP
from pyrules.read.near_names import near_parts
from pyrules.read.tree import shorten, some
from pyrules.values.domain import Number, Value
from pyrules.values.tuples import NamedTuple

_EFFECT = "each may lie on the others, and their totals are uncertain"


class Listing(NamedTuple):
    """What a table of fields says of one field."""

    size: Value = None
    areas: Mapping[str, Value] = {}  # the size of each, by its folded name


class _Row(NamedTuple):
    area: str
    covered: Number  # 0 unless it is known, like the whole
    whole: Number  # the field's size, or else the area's own


class Overlaps:
    def __init__(self, cases: Iterable[Case], listings: Mapping[Hashable, Listing]) -> None:
        self._unsure: set[tuple[Hashable, str]] = set()
        self._overfull: list[str] = []
        self._alike: list[str] = []
        logs: dict[Hashable, dict[_Row, str]] = defaultdict(dict)
        for case in cases:
            if case.log is not None:
                known = map(_known, map(case.playing, ("covered", "whole")))
                logs[case.log][_Row(str(case.playing("area") or ""), *known)] = case.name or ""
        for log, rows in logs.items():
            listing, areas = listings.get(log, Listing()), [row.area for row in rows if row.area]
            if areas and _is_overfull(rows, listing):
                self._overfull += [_quoted(next(iter(rows.values())))]
                self._unsure.update((log, folded(area)) for area in areas)
            for pair in near_parts([*listing.areas, *areas] if areas else []):
                if not all(folded(area) in listing.areas for area in pair):
                    self._alike += [" and ".join(map(_quoted, pair))]
                    self._unsure.update((log, folded(area)) for area in pair)

    def __bool__(self) -> bool:
        return bool(self._unsure)

    def touch(self, log: Hashable, area: Value) -> bool:
        return isinstance(area, str) and (log, folded(area)) in self._unsure

    def notices(self) -> Iterator[str]:
        if self._overfull:
            yield (
                f"the named areas add up to more than the field, so {_EFFECT}: "
                f"{some(self._overfull)}. Give the same ground one name. If a field was divided "
                "anew, check the years before and after apart."
            )
        if self._alike:
            yield (
                f"these areas are named so alike that {_EFFECT}: {some(self._alike)}. If they "
                "are one, spell them alike. If not, rename one."
            )


def _is_overfull(rows: Collection[_Row], listing: Listing) -> bool:
    if not (field := _field_size(rows, listing)):
        return False
    areas = {name: _known(size) for name, size in listing.areas.items()}
    for area, covered, whole in rows:
        if area:
            own = covered or whole * (whole < field)
            areas[folded(area)] = max(areas.get(folded(area), 0), own)
    total = sum(areas.values())
    # An area of no stated size still needs some room.
    return len(areas) > 1 and (total > field * OVERLAP or (total >= field and 0 in areas.values()))


def _field_size(rows: Collection[_Row], listing: Listing) -> Number:
    """0 where it is not known. Sizes that differ from area to area are the areas' own."""
    if isinstance(listing.size, Number):
        return listing.size
    sizes = {row.whole for row in rows if folded(row.area) not in listing.areas} - {0}
    plain = max((row.whole for row in rows if not row.area), default=0)
    return plain or (sizes.pop() if len(sizes) == 1 else 0)


def _known(size: Value) -> Number:
    return size if isinstance(size, Number) else 0


def _quoted(name: str) -> str:
    return f'"{shorten(name)}"'
