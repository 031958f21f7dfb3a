"""The figures from a plant's records, as more columns of a table of results."""

from __future__ import annotations

from collections.abc import Sequence

from pyrules.columns import column_of
from pyrules.months import Measure
from pyrules.render.sheets.rows import Figures, Table
from pyrules.render.wording.months import named
from pyrules.results import CheckResult, plain

PARTS = ("low", "high", "unit", "limit", "status")
AHEAD = ("days", "at_most", "unit")  # of an outlook


def with_measures(table: Table, results: Sequence[CheckResult]) -> Table:
    """Each parameter and basis has its columns. A second limit on both is numbered."""
    rows = [_by_heading(each.records.measures if each.records else ()) for each in results]
    headings = list(dict.fromkeys(heading for row in rows for heading in row))
    if not headings:
        return table
    ahead = {heading for row in rows for heading, each in row.items() if each.outlook}

    def figures(row: dict[str, Measure]) -> Figures:
        return tuple(figure for name in headings for figure in _parts(row.get(name), name in ahead))

    def columns(name: str) -> list[str]:
        parts = [*PARTS, *(f"rest_{part}" for part in AHEAD if name in ahead)]
        return [f"{name}_{part}" for part in parts]

    measured = [column for name in headings for column in columns(name)]
    return table._replace(
        measured=(*table.measured, *measured),
        figures=(*table.figures, column_of(list(map(figures, rows)))),
    )


def _parts(measure: Measure | None, is_running: bool) -> Figures:
    outlook = measure and measure.outlook
    own = (measure and getattr(measure, part) for part in PARTS)
    ahead = (outlook and getattr(outlook, part) for part in AHEAD if is_running)
    return tuple(map(plain, (*own, *ahead)))


def _by_heading(measures: Sequence[Measure]) -> dict[str, Measure]:
    found: dict[str, Measure] = {}
    for each in measures:
        words = f"{named(each)} {each.basis}".lower()
        name = "_".join("".join(c if c.isalnum() else " " for c in words).split())
        twins = sum(other.startswith(name) for other in found)
        found[f"{name}_{twins + 1}" if twins else name] = each
    return found
