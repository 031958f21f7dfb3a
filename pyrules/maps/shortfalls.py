"""From the shortfalls on parts of a field to those of the rows that they stand for."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from pyrules.columns import as_array, column_of
from pyrules.maps.fitting import Fit
from pyrules.maps.overlay import Views
from pyrules.results import Screening
from pyrules.results.shortfalls import Bearing, Figures, Shortfall


def of_rows(
    found: Iterable[Shortfall], views: Views, fits: Mapping[int, Fit]
) -> Iterator[Shortfall]:
    rows = {at: row for row, own in views.of_row.items() for at in own}
    for shortfall in found:
        kept: dict[Bearing, dict[int, Figures | None]] = defaultdict(dict)
        for at, figures in shortfall.by_row():
            if (row := rows.get(at)) is not None:
                fit = fits.get(row)
                if bearing := _bearing(shortfall, fit.screening) if fit else shortfall.bearing:
                    kept[bearing].setdefault(row, figures)
        for bearing, own in kept.items():
            positions, cells = as_array([*own]), column_of([*own.values()])
            yield shortfall._replace(bearing=bearing, positions=positions, figures=cells)


def _bearing(shortfall: Shortfall, found: Screening) -> Bearing | None:
    """What is so on one part of the field may not be so of the row."""
    if shortfall.bearing == "warning":
        return "warning" if (shortfall.citation or shortfall.text) in found.warnings else None
    if shortfall.bearing in ("violation", "one_of"):
        if shortfall.citation in found.violations:
            return "violation"
        return "one_of" if shortfall.citation in found.one_of else None
    # Of a row that fits, the only doubt is where it went.
    is_open = found.coverage is None or found.coverage.outcome == "doubtful"
    return shortfall.bearing if is_open and found.verdict == "undetermined" else None
