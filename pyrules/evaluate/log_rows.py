"""One row's place in its log."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from pyrules.columns import at
from pyrules.results.examination import Disagreement
from pyrules.values.domain import Value
from pyrules.values.tuples import NamedTuple

if TYPE_CHECKING:
    from pyrules.evaluate.logs import Logs


class LogRow(NamedTuple):
    logs: Logs | None  # None where there is nothing else in it
    row: int
    stated: dict[str, Value]  # with any amount that is worked out
    disagreement: Disagreement | None

    def earlier(self, readings: Mapping[str, str], form: Value = None) -> dict[str, Value]:
        """The totals before the row, for its own form or for `form`."""
        if self.logs is None:
            return {}
        found = self.logs.every_total(readings, form or self.logs.form_of(self.row))
        return {name: at(cells, self.row) for name, cells in found.items()}

    def turns_on_windows(self, readings: Mapping[str, str]) -> bool:
        """Whether another reading of a week or a year gives it other totals."""
        effects = self.logs.books.other_windows(readings) if self.logs else ()
        own = self.earlier(readings)
        return any(self.earlier({**readings, each.name: each.value}) != own for each in effects)

    def notes(self, readings: Mapping[str, str]) -> list[str]:
        """What the knowledge base says of how its totals were counted."""
        books = self.logs.books if self.logs else None
        windows = [books.window(each.over, readings) for each in books.totals] if books else []
        said = (each.note for each in windows if each.note and each.named_by not in self.stated)
        return list(dict.fromkeys(said))
