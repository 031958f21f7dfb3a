"""A table's rows as cases, each built when it is asked for."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain
from typing import NamedTuple

from pyrules.case import Amount, Built, Case, Source, Workload
from pyrules.read.completion import allows, unit_clash
from pyrules.read.meanings import UNKNOWN
from pyrules.read.table import Table
from pyrules.values.domain import Value

_NOTHING: Mapping[str, Value] = {}


class Site(NamedTuple):
    """What the table of fields says about a row of the log."""

    stated: dict[str, Value]
    amounts: list[Amount]
    is_bad: bool = False
    has_unknowns: bool = False
    rest: Mapping[str, Value] = {}  # as in a Case


class Rows(Built):
    """Some rows of one table. `sites` and `logs` have an entry for each."""

    def __init__(
        self,
        table: Table,
        indexes: Sequence[int],
        sites: Sequence[Site | None],
        logs: Sequence[Hashable],
        applied: bool = True,
    ) -> None:
        self.logs, self._applied = logs, applied
        self._table, self._indexes, self._sites = table, indexes, sites
        self._file, self._sheet = table.sheet.file, table.sheet.name
        self._lines: dict[str, int] = {}  # every fact is on the row that `source` gives

    def __len__(self) -> int:
        return len(self._indexes)

    def __iter__(self) -> Iterator[Case]:
        return map(self.case, range(len(self)))

    def briefly(self, facts: Collection[str]) -> Iterator[Case]:
        table, file, sheet = self._table, self._file, self._sheet
        wanted = {
            layout: [
                (name, layout.column(name), layout.reader.completion.plain.get(name))
                for name in facts
                if name in layout.reader.facts
            ]
            for layout in table.layouts.values()
        }
        for index, site in zip(self._indexes, self._sites, strict=True):
            layout, stated = table.row_layouts[index], dict[str, Value]()
            for name, column, default in wanted[layout]:
                value: Value = column[index] if column else None
                if value is None and site:
                    value = site.stated.get(name)
                if (value := default if value is None or value is UNKNOWN else value) is not None:
                    stated[name] = value
            source = Source(file, sheet, table.numbers[index])
            applied = self._applied and layout.is_applied(index)
            yield Case(layout.reader.kind, table.names[index], stated, source, applied=applied)

    def case(self, position: int) -> Case:
        table, index, site = self._table, self._indexes[position], self._sites[position]
        layout = table.row_layouts[index]
        stated = site.stated | layout.stated(index) if site else layout.stated(index)
        own, shared = layout.amounts(index), site.amounts if site else []
        has_unknowns = layout.has_unknowns or (site is not None and site.has_unknowns)
        return Case(
            layout.reader.kind,
            table.names[index],
            layout.reader.completion.apply(stated, (own, shared), has_unknowns),
            Source(self._file, self._sheet, table.numbers[index]),
            self._lines,
            self.logs[position],
            index in table.bad or (site is not None and site.is_bad),
            site.rest if site else _NOTHING,
            own + shared,
            self._applied and layout.is_applied(index),
        )


class Chain(Built):
    """The cases of several files, end to end."""

    def __init__(self, parts: Iterable[Sequence[Case]]) -> None:
        self._parts = [part for part in parts if part]
        self._starts = [0, *accumulate(map(len, self._parts))]

    def __len__(self) -> int:
        return self._starts[-1]

    def __iter__(self) -> Iterator[Case]:
        return chain.from_iterable(self._parts)

    def briefly(self, facts: Collection[str]) -> Iterator[Case]:
        return chain.from_iterable(Workload(part, ()).briefly(facts) for part in self._parts)

    def case(self, position: int) -> Case:
        part = bisect_right(self._starts, position) - 1
        return self._parts[part][position - self._starts[part]]


def reject_clashes(table: Table, sites: Sequence[Site | None]) -> None:
    """Reject each row with an amount whose unit is for another form than the row's own."""
    for layout in table.layouts.values():
        columns = [column for column in layout.columns if column.fact.picker]
        for picker in dict.fromkeys(column.fact.picker or "" for column in columns):
            own = [column for column in columns if column.fact.picker == picker]
            forms = layout.column(picker)
            for index, amounts in enumerate(zip(*(each.values for each in own), strict=True)):
                known, cause = forms[index] if forms else None, None
                if known is None and (site := sites[index]):
                    known = site.stated.get(picker)
                for amount in amounts:
                    if not amount or (form := amount[3]) in (None, known) or not amount[2]:
                        continue
                    if allows(known, form):
                        known, cause = form, amount[0]
                        continue
                    column = own[amounts.index(amount)]
                    # A limit may be listed for each form, but only one form is applied.
                    is_listed = column.fact.sort == "measurement" and column.unit
                    if not is_listed:
                        message = unit_clash(layout.reader.facts[picker], form, known, cause)
                        table.reject(index, column.label, message)
