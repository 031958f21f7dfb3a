"""A table's rows as cases, each built when it is asked for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from pyrules.case import Amount, Case, Chosen, Label, Source
from pyrules.columns import (
    Cells,
    Rows,
    as_array,
    at,
    column_of_numbers,
    distinct,
    each,
    filled,
    put,
    rows_alike,
    rows_by,
    take,
    unmerged,
)
from pyrules.read.coherence import misfits
from pyrules.read.completion import allows, known, unit_clash
from pyrules.read.layout import UNKNOWN, Layout
from pyrules.read.table import Table, some
from pyrules.values.domain import Value
from pyrules.values.tuples import NamedTuple
from pyrules.workload import Columns, Stored

_MOST_NOTICES = 3  # for a column
_NOTHING: Mapping[str, Value] = {}


class Site(NamedTuple):
    """What the table of fields says about a row of the log."""

    stated: dict[str, Value]
    amounts: list[Amount]
    is_bad: bool = False
    rest: Mapping[str, Value] = {}  # as in a Case


class TableRows(Stored):
    """Some rows of one table. `sites` and `logs` have a cell for each."""

    def __init__(
        self,
        table: Table,
        indexes: Sequence[int],
        sites: Cells,
        logs: Cells,
        unspread_kinds: Collection[str] = (),
    ) -> None:
        self._table, self._indexes, self._logs = table, indexes, logs
        self._sites: Cells = sites if any(distinct(sites)) else None
        self._unspread_kinds = unspread_kinds
        self.readings: Chosen = ()  # like the evidence, from a farm file
        self.evidence: Mapping[str, str] = {}
        self.may_overlap: Cells = False
        self.ground: TableRows | None = None  # of a table of fields: all of it, used or not
        self._file, self._sheet = table.sheet.file, table.sheet.name
        self._lines: dict[str, int] = {}  # every fact is on the row that `source` gives
        self._stated: dict[Layout, dict[str, Cells]] = {}

    def __len__(self) -> int:
        return len(self._indexes)

    def case(self, position: int) -> Case:
        table, index, site = self._table, self._indexes[position], at(self._sites, position)
        layout = table.layout_of(index)
        return Case(
            layout.reader.kind,
            at(table.names, index),
            _completed(layout, index, site),
            Source(self._file, self._sheet, table.numbers[index]),
            self._lines,
            at(self._logs, position),
            index in table.bad or (site is not None and site.is_bad),
            site.rest if site else _NOTHING,
            layout.amounts(index) + (site.amounts if site else []),
            layout.reader.kind not in self._unspread_kinds and at(layout.applied, index),
            layout.reader.roles,
            _given(layout, index, site),
            self.readings,
            self.evidence,
            may_overlap=at(self.may_overlap, position),
        )

    def laws_and_logs(self) -> tuple[Cells, Cells]:
        layouts = take(self._table.row_layouts, self._indexes)
        return each(lambda layout: (layout.reader.kind, self.readings), layouts), self._logs

    def columns(self, positions: Rows) -> Columns:
        table, size = self._table, len(self._table.numbers)
        stated = self.stated(table.layout_of(self._indexes[positions[0]]))
        stated = {name: take(cells, positions) for name, cells in stated.items()}
        is_bad = put(False, size, (sorted(table.bad), True)) if table.bad else False
        unreadable = each(
            lambda own, site: own or bool(site and site.is_bad),
            take(take(is_bad, self._indexes), positions),
            take(self._sites, positions),
        )
        stated = {name: cells for name, cells in stated.items() if _says(cells)}
        return Columns(stated, unreadable, take(self.may_overlap, positions))

    def stated(self, layout: Layout) -> dict[str, Cells]:
        """The columns of all the rows, which mean something only in those of this layout."""
        if layout not in self._stated:
            self._stated[layout] = self._complete(layout)
        return self._stated[layout]

    def _complete(self, layout: Layout) -> dict[str, Cells]:
        """One row is completed for all those that are alike in what completion looks at."""
        indexes, sites, size = self._indexes, self._sites, len(self)
        layouts = take(self._table.row_layouts, indexes)
        if sites and layouts is not layout:
            sites = unmerged(lambda site, own: site if own is layout else None, sites, layouts)
        completion = layout.reader.completion
        stated = _plain(layout, indexes, sites, dict.fromkeys([*layout.plain, *_names(sites)]))
        amounts = [take(column.cells, indexes) for column in layout.columns if column.fact.picker]
        amounts += _site_amounts(sites)
        looked_at = completion.looked_at(stated)
        looked_at += (each(completion.traits, cells) for cells in amounts)
        usual: dict[str, int] = {}  # the column in which each amount is first looked for
        for place, cells in enumerate(amounts):
            if first := next(filter(None, distinct(cells)), None):
                usual.setdefault(first[0], place)
        stated |= {name: unmerged(_size, amounts[place]) for name, place in usual.items()}
        changed: dict[str, list[tuple[Rows, Cells]]] = {}
        for rows in rows_alike([layouts, *looked_at], size):
            row, taken = int(rows[0]), dict[str, Amount]()
            if at(layouts, row) is not layout:
                continue
            found = _completed(layout, indexes[row], at(sites, row), taken)
            places = {id(at(cells, row)): place for place, cells in enumerate(amounts)}
            for name in stated | found:
                value: Cells = found.get(name)
                source = places.get(id(taken[name])) if name in taken else None
                if source is not None and source != usual.get(name):
                    value = unmerged(_size, take(amounts[source], rows))
                elif source is not None or (
                    name not in usual and value == at(stated.get(name), row)
                ):
                    continue
                changed.setdefault(name, []).append((rows, value))
        stated |= {name: put(stated.get(name), size, *own) for name, own in changed.items()}
        return {name: cells for name, cells in stated.items() if _says(cells)}

    def label_columns(self) -> Label:
        table, indexes = self._table, self._indexes
        if len(table.layouts) != 1:
            return super().label_columns()
        (layout,) = table.layouts.values()
        names = [layout.reader.roles.get(role, "") for role in ("day", "area")]
        stated = _plain(layout, indexes, self._sites, names)
        day, area = (
            filled(stated[name], layout.reader.completion.plain.get(name)) for name in names
        )
        return Label(
            take(table.names, indexes),
            day,
            area,
            self._file,
            self._sheet,
            column_of_numbers(as_array(table.numbers)[as_array(indexes)]),
            layout.reader.kind not in self._unspread_kinds and take(layout.applied, indexes),
        )


def _given(layout: Layout, index: int, site: Site | None) -> dict[str, Value]:
    return site.stated | layout.stated(index) if site else layout.stated(index)


def _completed(
    layout: Layout, index: int, site: Site | None, taken: dict[str, Amount] | None = None
) -> dict[str, Value]:
    layers = layout.amounts(index), site.amounts if site else []
    return layout.reader.completion.apply(_given(layout, index, site), layers, taken=taken)


def _plain(
    layout: Layout, indexes: Sequence[int], sites: Cells, names: Collection[str]
) -> dict[str, Cells]:
    """The facts that are not amounts, as the rows or else their fields give them."""
    stated = {}
    for name in names:
        cells = filled(take(layout.column(name), indexes), each(_said, name, sites))
        stated[name] = each(known, cells) if sites or layout.has_unknowns else cells
    return stated


def _size(amount: Amount | None) -> Value:
    return amount[2] if amount and amount[2] is not UNKNOWN else None


def _said(name: str, site: Site | None) -> Value:
    return site.stated.get(name) if site else None


def _names(sites: Cells) -> Iterator[str]:
    return chain.from_iterable(site.stated for site in distinct(sites) if site)


def _site_amounts(sites: Cells) -> Iterator[Cells]:
    """Each field's first amount, then each one's second, and so on."""

    def amount_of(site: Site | None, place: int) -> Amount | None:
        return site.amounts[place] if site and site.amounts[place:] else None

    for place in range(max((len(site.amounts) for site in distinct(sites) if site), default=0)):
        yield unmerged(amount_of, sites, place)


def _says(cells: Cells) -> bool:
    return any(value is not None for value in distinct(cells))


def reject_clashes(table: Table, sites: Cells) -> None:
    """Reject each row with an amount whose unit is for another form than the row's own."""
    for layout in table.layouts.values():
        columns = [column for column in layout.columns if column.fact.picker]
        for picker in dict.fromkeys(column.fact.picker or "" for column in columns):
            own = [column for column in columns if column.fact.picker == picker]
            size = len(table.numbers)
            forms = _plain(layout, range(size), sites, [picker])
            units = [each(lambda one: one[3] if one and one[2] else None, c.cells) for c in own]
            for rows in rows_alike([forms[picker], *units], size) if any(units) else ():
                given: Any = at(forms[picker], rows[0])
                cause = None
                for column, cells in zip(own, units, strict=True):
                    if not (form := at(cells, rows[0])) or form == given:
                        continue
                    if allows(given, form):
                        given, cause = form, column.fact.name
                    # A limit may be listed for each form, but only one form is applied.
                    elif not (column.fact.is_found and column.unit):
                        message = unit_clash(layout.reader.facts[picker], form, given, cause)
                        for index in rows.tolist():
                            table.reject(index, column.label, message)


def _field_sizes(table: Table, sites: Cells) -> Cells:
    """As the table of fields has them, which a row's own cell does not override."""
    wholes = each(lambda layout: layout.reader.roles.get("whole", ""), table.row_layouts)
    return each(lambda whole, site: known(_said(whole, site)), wholes, sites)


def note_misfits(table: Table, rows: TableRows, sites: Cells) -> Iterator[str]:
    """`rows` are all of the table's. Those whose values cannot stand together are rejected."""
    for layout, own in rows_by(table.row_layouts, range(len(rows))).items() if rows else ():
        told, stated = Counter[str](), rows.stated(layout)
        labels = {column.fact.name: column.label for column in layout.columns}
        stated = {name: take(cells, own) for name, cells in stated.items()}
        for name in labels.keys() & layout.plain.keys() & stated.keys():
            if layout.reader.facts[name].read_when:  # a field's usual depth is not passed over
                stated[name] = take(layout.column(name), own)
        covered, whole = (layout.reader.roles.get(role, "") for role in ("covered", "whole"))
        if sites and whole in labels:  # in a log, it may be meant as the ground covered
            stated[covered] = filled(stated.get(covered), stated.get(whole))
            stated[whole] = filled(take(_field_sizes(table, sites), own), stated.get(whole))
            labels.setdefault(covered, labels[whole])
        for misfit in misfits(layout.reader.facts, layout.reader.roles, stated, len(own), labels):
            label = labels.get(misfit.fact, misfit.fact)
            at_fault = as_array(own)[as_array(misfit.rows)]
            for index in at_fault.tolist() if misfit.is_fatal else ():
                table.reject(index, label, misfit.message)
            told[label] += not misfit.is_fatal
            if not misfit.is_fatal and told[label] <= _MOST_NOTICES:
                numbers = some(as_array(table.numbers)[at_fault], 3)
                yield f"{table.sheet.place}, row {numbers}, column {label}: {misfit.message}"
