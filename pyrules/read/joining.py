"""Joins tables of fields to logs of applications, by name."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import chain
from operator import is_

from pyrules.batches import STRAY
from pyrules.case import Amount, folded
from pyrules.columns import (
    Cells,
    at,
    column_of_objects,
    distinct,
    each,
    filled,
    put,
    spread,
    unmerged,
    where,
)
from pyrules.errors import InputError, column_flag
from pyrules.read.answers import Answers
from pyrules.read.areas import Listing, Overlaps
from pyrules.read.layout import Layout
from pyrules.read.near_names import as_listed, may_stand_for, near_names, near_parts
from pyrules.read.notices import quoted
from pyrules.read.overlap import room, widened
from pyrules.read.rows import Site, TableRows, note_misfits, reject_clashes
from pyrules.read.table import Table, some
from pyrules.read.tree import shorten
from pyrules.values.domain import Number, Value

_Part = tuple[str, ...]  # which named part of a field; empty for the whole of it
_Name = tuple[str, str]  # a kind, and a name as it is matched
_Place = tuple[Table, int]
_MOST_HINTS = 8  # each one searches every name


def join(tables: list[Table], answers: Answers, notices: list[str]) -> dict[Table, TableRows]:
    """The cases of each table. A field with rows in a log is not a case of its own."""
    by_file: dict[str, list[Table]] = {}
    for table in tables:
        by_file.setdefault(table.sheet.file, []).append(table)
    # Several workbooks that each hold fields and a log are several farms, whose names may clash.
    farms = [group for group in by_file.values() if _field_tables(group)]
    rest = [table for table in tables if not any(table in farm for farm in farms)]
    joined: dict[Table, TableRows] = {}
    if len(farms) > 1:
        named = (
            {folded(name) for each in farm for name in distinct(each.names) if name}
            for farm in farms
        )
        counts = Counter(name for names in named for name in names)
        if shared := sorted(f'"{shorten(name)}"' for name, count in counts.items() if count > 1):
            notices.append(
                "Each workbook with its own fields is taken as a separate farm, so these are not "
                f"added up across them: {some(shared)}. For one farm, list its fields only once."
            )
    for number, farm in enumerate([*farms, rest] if len(farms) > 1 else [tables]):
        joined |= _Farm(farm, f"{number}:" if number else "", answers, notices).rows()
    return joined


def _field_tables(tables: list[Table]) -> list[Table]:
    """Those that describe the ground for a log among the others."""

    def facts(table: Table) -> set[tuple[str, str, str]]:
        columns = (column for layout in table.layouts.values() for column in layout.columns)
        return {(column.fact.name, column.fact.type, column.fact.sort) for column in columns}

    dated = [each for each in tables if any(type_ == "date" for _, type_, _ in facts(each))]
    undated = [each for each in tables if each not in dated and _logged_kinds(each)]
    fields = [
        each
        for each in undated
        if not any(
            column.fact.unit_fact and not column.fact.is_found
            for layout in each.layouts.values()
            for column in layout.columns
        )
    ]
    if dated and not fields:  # a table of fields may also give the rate that is planned
        logged = set().union(*map(facts, dated))
        fields = [
            each
            for each in undated
            if any(f[1:] == ("depth", "measurement") for f in facts(each) - logged)
        ]
    return fields if len(fields) < len(tables) else []


def _logged_kinds(table: Table) -> set[str]:
    """Those of its kinds whose rows add up."""
    return {kind for kind, layout in table.layouts.items() if "amount" in layout.reader.roles}


def _has_areas(table: Table) -> bool:
    summed = (table.layouts[kind] for kind in _logged_kinds(table))
    return any(layout.reader.roles["area"] in layout.plain for layout in summed)


def _own_size(table: Table, index: int) -> Value:
    layout = table.layout_of(index)
    return layout.stated(index).get(layout.reader.roles.get("whole", ""))


def _is_log(layout: Layout) -> bool:
    """Whether its rows are applications, as against ground."""
    return any(each.fact.role == "day" or each.fact.planned for each in layout.columns)


@lru_cache(1024)
def _is_slip(part: _Part, listed: tuple[_Part, ...]) -> bool:
    pairs = near_parts([*chain.from_iterable(listed), *part]) if part else ()
    return any(name in part for pair in pairs for name in pair)


def _part(layout: Layout, index: int, facts: Sequence[str]) -> _Part:
    columns = (column for column in layout.columns if column.fact.name in facts)
    return tuple(folded(text) for column in columns if (text := at(column.cells, index)))


class _Farm:
    def __init__(
        self, tables: list[Table], prefix: str, answers: Answers, notices: list[str]
    ) -> None:
        self._tables, self._answers, self._notices = tables, answers, notices
        self._field_tables = _field_tables(tables)
        self._prefix = prefix
        self._fields: dict[_Name, dict[_Part, _Place]] = {}
        self._sites: dict[tuple[_Name, _Part], Site | None] = {}
        self._used: set[_Place] = set()
        self._part_facts = [
            column.fact.name
            for table in self._field_tables
            for layout in table.layouts.values()
            for column in layout.columns
            if column.fact.role == "area" and any(distinct(column.cells))
        ]

    def rows(self) -> dict[Table, TableRows]:
        for table in self._tables:
            if self._field_tables and _logged_kinds(table) and not table.name_column:
                message = (
                    "No column names the field, so the fields cannot be joined to the log. "
                    f'Head one "Field", or use {column_flag("name")}.'
                )
                raise InputError([table.sheet.problem(message)])
        for table in self._field_tables:
            self._index(table)
        for parts in self._fields.values() if self._answers else ():
            for part in sorted(parts):  # the whole field first, since its areas lie on it
                whole = _overlay([parts[()]]) if part and () in parts else None
                self._answers.write(*parts[part], whole)
        rows = {each: self._log(each) for each in self._tables if each not in self._field_tables}
        self._mark_overlaps(rows)
        logged = set().union(*map(_logged_kinds, rows))
        return rows | {table: self._unused(table, logged) for table in self._field_tables}

    def _name(self, table: Table, index: int) -> _Name:
        return table.layout_of(index).reader.kind, self._key(table.name_of(index)) or ""

    def _key(self, name: str | None) -> str | None:
        return (name and self._prefix + folded(name)) or None

    def _index(self, table: Table) -> None:
        for index, name in enumerate(spread(table.names, len(table.numbers))):
            if name is None:
                continue
            parts = self._fields.setdefault(self._name(table, index), {})
            part = _part(table.layout_of(index), index, self._part_facts)
            first, row = parts.setdefault(part, (table, index))
            if (first, row) != (table, index):
                place = f"{first.sheet.place}, row {first.numbers[row]}"
                message = f"{shorten(name)} is listed twice, first at {place}. Keep one."
                table.reject(index, table.name_column, message)
                first.bad.add(row)  # there is no telling which is right

    def _log(self, table: Table) -> TableRows:
        keys, size = unmerged(self._key, table.names), len(table.numbers)
        sites: list[Site | None] = [None] * size
        if self._field_tables:
            self._attach(table, spread(keys, size), sites)
            keys = self._without_slips(keys)
        if self._answers:
            sites = [self._answers.write(table, index, site) for index, site in enumerate(sites)]
        site_cells = column_of_objects(sites) if any(sites) else None
        reject_clashes(table, site_cells)
        # Only a kind with a log adds up.
        summed = {each for each in table.layouts.values() if "amount" in each.reader.roles}
        is_named = any(distinct(keys))
        logs = filled(keys, STRAY if is_named or self._field_tables else None)
        unsummed = where(each(lambda layout: layout not in summed, table.row_layouts), size)
        logs = put(logs, size, (unsummed, None))
        if STRAY in distinct(logs):
            rows = some([str(table.numbers[row]) for row in where(each(is_, logs, STRAY), size)])
            self._notices.append(
                f"{table.sheet.place}: a row with no name, or a misspelt one, may belong to any "
                f"field, so the totals that it could add to are uncertain: row {rows}."
            )
        elif not is_named and size > 1 and any(map(_is_log, summed)):
            self._notices.append(
                f"{table.sheet.place}: no column names the field, so nothing is summed, and each "
                f'row is taken alone. Head one "Field", or use {column_flag("name")}.'
            )
        found = TableRows(table, range(size), site_cells, logs)
        self._notices += note_misfits(table, found, site_cells)
        if not self._field_tables and any(map(_is_log, summed)):
            self._note_near_names(table)
        return found

    def _without_slips(self, keys: Cells) -> Cells:
        """A name that is all but a listed field's would keep its manure out of that one's total."""
        listed = {name for _, name in self._fields}
        strangers = sorted(set(filter(None, distinct(keys))) - listed)
        pairs = near_names([*listed, *strangers]) if strangers else ()
        slips = {other for one, other in pairs if one in listed} - listed
        known = as_listed(key.removeprefix(self._prefix) for key in listed if strangers)
        slips |= {key for key in strangers if may_stand_for(key.removeprefix(self._prefix), known)}
        return unmerged(lambda key: None if key in slips else key, keys)

    def _note_near_names(self, table: Table) -> None:
        pairs = near_names(list(filter(None, distinct(table.names))))
        if near := [f"{quoted(one)} and {quoted(other)}" for one, other in pairs]:
            self._notices.append(
                f"{table.sheet.place}: taken as different fields, whose rows are not added up: "
                f"{some(near)}. If they are one, spell them alike."
            )

    def _mark_overlaps(self, logs: dict[Table, TableRows]) -> None:
        """Over all the logs together, since one field's rows may be in several."""
        labels = {table: rows.label_columns() for table, rows in logs.items() if _has_areas(table)}
        if not any(any(distinct(each.area)) for each in labels.values()):
            return
        listings: dict[Hashable, Listing] = {}
        for (_, log), parts in self._fields.items():
            sizes = {" ".join(part): _own_size(*place) for part, place in parts.items()}
            listings[log] = Listing(sizes.pop("", None), sizes)
        overlaps = Overlaps(chain.from_iterable(map(logs.__getitem__, labels)), listings)
        for table, own in labels.items() if overlaps else ():
            rows = logs[table]
            rows.may_overlap = each(overlaps.touch, rows.laws_and_logs()[1], own.area)
        places = some([table.sheet.place for table in labels if logs[table].may_overlap])
        self._notices += (f"{places}: {notice}" for notice in overlaps.notices())

    def _attach(self, table: Table, keys: list[str | None], sites: list[Site | None]) -> None:
        missing: dict[str, str] = {}
        unplaced: dict[str, None] = {}
        part: _Part = ()
        described = set().union(*map(_logged_kinds, self._field_tables))
        for index, (name, layout) in enumerate(
            zip(keys, spread(table.row_layouts, len(keys)), strict=True)
        ):
            if layout.reader.kind not in described:
                continue
            if name is None:
                if index not in table.bad:
                    table.reject(index, table.name_column, "Name the field on every row.")
                continue
            key = layout.reader.kind, name
            if self._part_facts:
                part = _part(layout, index, self._part_facts)
            if (key, part) not in self._sites:
                self._sites[key, part] = self._site(key, part)
            sites[index] = self._sites[key, part]
            parts = self._fields.get(key)
            if parts and not (part and part in parts) and len(parts) > 1 and () in parts:
                site = sites[index] = self._with_areas(parts, part, layout, index)
                if site.rest:
                    unplaced[f'"{shorten(table.name_of(index))}"'] = None
            if parts is None or (part not in parts and (len(parts) > 1 or () not in parts)):
                where = f" ({', '.join(part) or 'no area named'})" if parts else ""
                label = f'"{shorten(table.name_of(index))}"{shorten(where)}'
                if label not in missing:
                    missing[label] = "" if parts or len(missing) > _MOST_HINTS else self._hint(key)
        if missing:
            self._notices.append(
                f"{table.sheet.place}: not in the table of fields, so answered without a row of "
                f"their own there: {some([label + hint for label, hint in missing.items()])}."
            )
        if unplaced:
            self._notices.append(
                f"{table.sheet.place}: rows that name no listed area may lie on a riskier one, so "
                f"give them such an area, or acres applied that fit: {some(list(unplaced))}."
            )

    def _hint(self, key: _Name) -> str:
        names = (name for kind, name in self._fields if kind == key[0])
        for match in get_close_matches(key[1], names, n=1):
            table, index = next(iter(self._fields[key[0], match].values()))
            return f' (did you mean "{shorten(table.name_of(index))}"?)'
        return ""

    def _with_areas(
        self, parts: dict[_Part, _Place], part: _Part, layout: Layout, index: int
    ) -> Site:
        """A row stands for the rest of its field only if it is small enough to fit there, and any
        name that it gives its area is no slip for a listed one."""
        field, areas = _overlay([parts[()]]), [_overlay([parts[each]]) for each in parts if each]
        facts = layout.reader.facts
        roles = layout.reader.roles
        size, covered = roles["whole"], layout.stated(index).get(roles["covered"])
        rest = room(field.stated.get(size), (area.stated.get(size) for area in areas))
        if isinstance(covered, Number) and covered <= rest and not _is_slip(part, tuple(parts)):
            return field
        wider = widened(facts, field.stated, (area.stated for area in areas))
        return field._replace(
            stated=field.stated | wider,
            is_bad=any(site.is_bad for site in (field, *areas)),
            rest={name: field.stated[name] for name in wider},
        )

    def _site(self, key: _Name, part: _Part) -> Site | None:
        parts = self._fields.get(key)
        if parts is None:
            return None
        places = [parts[each] for each in dict.fromkeys(((), part)) if each in parts]
        self._used.update(places)
        if places:
            return _overlay(places)
        # It may be any of the parts, so only what they all share is known.
        first, *others = (_overlay([place]) for place in parts.values())
        stated = {
            name: value
            for name, value in first.stated.items()
            if name not in self._part_facts and all(o.stated.get(name) == value for o in others)
        }
        amounts = [each for each in first.amounts if all(each in o.amounts for o in others)]
        is_bad = any(site.is_bad for site in (first, *others))
        return Site({}, [], is_bad) if part else Site(stated, amounts, is_bad)

    def _unused(self, table: Table, logged: set[str]) -> TableRows:
        """Only a log of a row's own kind can show that nothing was spread there."""
        indexes = [row for row in range(len(table.numbers)) if (table, row) not in self._used]
        sites, every = [], range(len(table.numbers))
        for index in every:
            whole = self._fields.get(self._name(table, index), {}).get(())
            site = _overlay([whole]) if whole and whole != (table, index) else None
            sites.append(self._answers.write(table, index, site) if self._answers else site)
        own = column_of_objects([sites[index] for index in indexes])
        rows = TableRows(table, indexes, own, None, logged)
        amounts = [site and Site({}, site.amounts) for site in sites]  # an area has its own size
        rows.ground = TableRows(table, every, column_of_objects(amounts), None)
        return rows


def _overlay(places: list[_Place]) -> Site:
    """Rows of the table of fields, each written over those before it."""
    stated: dict[str, Value] = {}
    amounts: list[Amount] = []
    for table, index in places:
        layout = table.layout_of(index)
        stated |= layout.stated(index)
        for name, picker, value, form in layout.amounts(index):
            # A bare number is in the unit of the form that the field states.
            usual = stated.get(picker)
            amounts.insert(
                0, (name, picker, value, form or (usual if isinstance(usual, str) else None))
            )
    is_bad = any(index in table.bad for table, index in places)
    return Site(stated, amounts, is_bad)
