"""Where a row's samples were taken: in the discharge, in one of its cells, or in a well."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import PurePath

from pyrules.read.records.headings import Glossary
from pyrules.read.records.samples import Records, place_key
from pyrules.read.sheet import Sheet
from pyrules.read.tree import shorten
from pyrules.values.tuples import NamedTuple


class Place(NamedTuple):
    cell: str = ""
    well: str = ""
    doubt: str = ""  # why the row may not pass for the discharge's, if it names no well
    doubt_above: str = ""  # likewise, unless the column's own heading says that it is


class Places:
    """A sheet's own name may say where all its rows are from, as "MW-1" or "Influent" does.

    Text `above` its headings may speak of one column or of all, so it can only cast doubt.
    """

    def __init__(
        self, glossary: Glossary, sheet: Sheet, has_wells: bool, above: Sequence[str]
    ) -> None:
        self._glossary = glossary
        self._title = (sheet.name or PurePath(sheet.file).stem).replace("_", " ")
        self._has_wells = has_wells
        self._well_sampled: int | None = None  # the day of the latest row that names a well
        self._outfalls = [
            each for text in (self._title, *above) for each in glossary.outfalls(text)
        ]
        self._doubt_above = next(
            (
                f'rows below "{shorten(text)}" (name their well, or write effluent, under Well)'
                for text in above
                if glossary.names_a_well(text) or self._is_elsewhere(text)
            ),
            "",
        )

    def _is_elsewhere(self, text: str) -> bool:
        return self._glossary.says("elsewhere", text) and not self._glossary.says("discharge", text)

    def of(
        self, cell: str, well: str, point: str, labels: Sequence[str], day: int, records: Records
    ) -> Place:
        """`labels` are free text, which can cast doubt on a row but cannot place it."""
        glossary, is_blank = self._glossary, not (well or point)
        labels = list(filter(None, (*labels, cell)))
        for text in filter(None, (*labels, well, point, self._title)):
            if glossary.says("control", text):
                return Place(doubt=f'rows marked "{shorten(text)}" (remove blanks and duplicates)')
        is_discharge = any(glossary.says("discharge", text) for text in (well, point, *labels))
        if well.casefold() in glossary.words.get("discharge", ()):
            well, is_discharge = "", True
        if glossary.says("summary", cell):
            cell = ""
        named = point or ("" if self._has_wells else self._title)
        if glossary.is_well(named):
            well = well or named
        elif glossary.is_cell(named):
            cell = cell or named
        elif point and not well:
            records.points.setdefault(place_key(point), point)
        if well:
            self._well_sampled = day
            return Place(cell, well)
        for text in labels:
            if glossary.names_a_well(text) or glossary.says("elsewhere", text):
                return Place(doubt=f'rows marked "{shorten(text)}" (name any well under Well)')
        if glossary.names_a_well(named) or self._is_elsewhere(named):
            return Place(doubt=f'rows from "{shorten(named)}" (name their well, or write effluent)')
        if is_blank and day == self._well_sampled:
            return Place(doubt="a row below a well's that names none (name it, or write effluent)")
        for name in (*self._outfalls, *(e for text in labels for e in glossary.outfalls(text))):
            records.outfalls.setdefault(place_key(name), name)
        return Place(cell, doubt_above="" if is_discharge else self._doubt_above)


def set_strangers_aside(records: Records, glossary: Glossary) -> None:
    """No list of words knows every other place. Samples that are named unalike are in doubt."""

    def sort_of(name: str) -> str:
        return "" if glossary.says("discharge", name) else re.sub(r"[\W\d_]", "", name.casefold())

    names = {each.name for own in records.samples.values() for each in own}
    sorts = {name: sort_of(name) for name in names if name is not None}
    if len(set(sorts.values())) < 2:
        return
    for key, own in list(records.samples.items()):
        for each in own:
            if each.name and sorts[each.name]:
                label = f'the sample "{shorten(each.name)}" (is it effluent? The names differ)'
                records.unread.setdefault(label, set()).add(each.day)
        records.samples[key] = [each for each in own if not sorts.get(each.name or "")]
        if not records.samples[key]:
            del records.samples[key]
