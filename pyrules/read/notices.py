"""What to tell the user about how a table was read."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pyrules.read.headings import LITERAL, MAPPED, NAME, simple
from pyrules.read.layout import FactColumn, Layout
from pyrules.read.tree import shorten, some
from pyrules.values.units import canonical

if TYPE_CHECKING:
    from pyrules.read.table import Table


def quoted(title: str) -> str:
    return f'"{shorten(" ".join(title.split()))}"'


def how_read(table: Table) -> Iterator[str]:
    """One line for the headings that were not literal, then one for each column's doubts."""
    columns = [(each, c) for each in table.layouts.values() for c in each.columns]
    taken = {
        column.position: _taken_as(column)
        for layout, column in columns
        if not _is_literal(layout, column, table.titles[column.position])
    }
    if (at := table.name_at) is not None:
        title = table.titles[at]
        is_plain = simple(title).startswith((NAME, *table.layouts))
        if not is_plain and not any(each.headings.is_spelt_out(title) for each, _ in columns):
            taken[at] = NAME
    if taken:
        pairs = (f"{quoted(table.titles[at])} as {taken[at]}" for at in sorted(taken))
        yield f"{table.sheet.place}: read {', '.join(pairs)}."
    for _, column in columns:
        for doubts in column.doubts.values():
            first, *others = doubts
            more = f" So too: {some(list(map(quoted, others)))}." if others else ""
            yield f"{table.sheet.place}, column {column.label}: {doubts[first].message}{more}"


def _is_literal(layout: Layout, column: FactColumn, title: str) -> bool:
    if column.rank == MAPPED:
        return layout.headings.is_spelt_out(title) or _taken_as(column) == column.fact.name
    return column.rank == LITERAL


def _taken_as(column: FactColumn) -> str:
    fact, unit = column.fact, column.unit
    if unit:
        return f"{fact.name} ({canonical(unit) or shorten(unit)})"
    if fact.type in ("number", "number_by") and column.unit_position is None:
        usual = " or ".join(fact.units.values()) or fact.unit
        return f"{fact.name} ({usual})" if usual else fact.name
    return fact.name
