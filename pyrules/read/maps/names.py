"""Joins the boundaries to the tables, by the names of the fields."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from pyrules.case import folded
from pyrules.columns import spread
from pyrules.errors import InputError, did_you_mean
from pyrules.read.maps.atlas import Atlas, Boundary
from pyrules.read.maps.precedence import disagreements
from pyrules.read.near_names import near_names
from pyrules.read.tree import shorten, some

if TYPE_CHECKING:
    from pyrules.law.vocabulary import Fact
    from pyrules.read.table import Table
    from pyrules.workload import Stored


def joined_to(
    atlas: Atlas,
    facts: Mapping[str, Fact],
    cases: Stored,
    tables: Sequence[Table],
    notices: list[str],
) -> Atlas:
    """A row whose name is a slip would escape the map, so it is made a bad row."""
    names = [each.name for each in cases.labels()]
    meant = _slips(atlas.boundaries, names)

    def fault(name: str | None) -> str | None:
        drawn = meant.get(folded(name or ""))
        return drawn and (
            f'No boundary is named "{shorten(name or "")}", but one is "{shorten(drawn)}". '
            "Spell them alike or, if they are two fields, name them apart."
        )

    for table in tables if meant else ():
        for index, name in enumerate(spread(table.names, len(table.numbers))):
            if message := fault(name):
                table.reject(index, table.name_column, message)
    for case in cases if meant else ():
        if not case.unreadable and (message := fault(case.name)):
            raise InputError([case.problem(message, "name", None)])
    notices += _unmatched(atlas.boundaries, (e and meant.get(folded(e), e) for e in names))
    found = disagreements(atlas, facts, cases)
    notices += (each.said() for each in found)
    return atlas._replace(caveats=(*found, *atlas.caveats), misspelt=frozenset(meant.values()))


def _slips(boundaries: Sequence[Boundary], names: Iterable[str | None]) -> dict[str, str]:
    """By folded name: the boundary that it all but spells, and that nothing else names."""
    listed = dict.fromkeys(folded(name) for name in names if name)
    drawn = {folded(each.name): each.name for each in boundaries}
    meant = {key: name for key, name in drawn.items() if key not in listed}
    for one, other in near_names([*meant, *(key for key in listed if key not in drawn)]):
        if one in meant:
            meant.setdefault(other, meant[one])
    return {key: name for key, name in meant.items() if key not in drawn}


def _unmatched(boundaries: Sequence[Boundary], names: Iterable[str | None]) -> Iterator[str]:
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
