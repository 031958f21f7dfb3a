"""Fields that are in the boundaries or in the tables, but not in both."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from pyrules.case import folded
from pyrules.errors import did_you_mean
from pyrules.read.maps.atlas import Boundary
from pyrules.read.tree import shorten, some


def unmatched(boundaries: Sequence[Boundary], names: Iterable[str | None]) -> Iterator[str]:
    listed = {folded(name): shorten(name) for name in dict.fromkeys(names) if name}
    drawn = {folded(each.name): shorten(each.name) for each in boundaries}
    only_listed = [name for key, name in listed.items() if key not in drawn]
    only_drawn = [name for key, name in drawn.items() if key not in listed]
    file = boundaries[0].source.file
    if only_listed:
        hint = did_you_mean(only_listed[0], only_drawn)
        yield f"{file}: no boundary, and so no map, for {some(only_listed)}.{hint}"
    if only_drawn and listed:
        yield f"{file}: no table names {some(only_drawn)}, so only the farm file gives facts there."
