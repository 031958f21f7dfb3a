"""A table's columns, with what went on earlier in each log."""

from __future__ import annotations

from collections.abc import Sequence

from pyrules.columns import Cells, put, rows_by, spread, take
from pyrules.evaluate.workloads import Table


def with_totals(table: Table, rows: Sequence[int]) -> dict[str, Cells]:
    """Totals are dear, so only these rows are given theirs."""
    evaluator, logs, size = table.evaluator, table._logs, len(table.positions)
    values = dict(table._values)
    if logs and rows:
        for form, own in rows_by(take(values.get(logs.books.form), rows), rows).items():
            totals = logs.totals(own, evaluator.readings, form)
            for name, cells in evaluator.spaces.overlay(totals).items():
                values[name] = put(list(spread(values.get(name), size)), own, cells, size)
    return values
