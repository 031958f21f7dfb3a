"""A case: what the readers hand to the solver."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from pyrules.values.domain import Value


class Source(NamedTuple):
    """Where a case was written. `row` is the line of a YAML or JSON file."""

    file: str | None = None
    sheet: str | None = None
    row: int | None = None


class Case(NamedTuple):
    """One application or system.

    `stated` holds only what the user said, plus what follows at once from it: a shorthand, or
    the option that a unit settles. Unknown facts are absent, and defaults are not filled in.
    """

    kind: str
    name: str | None
    stated: dict[str, Value]
    source: Source = Source()
    lines: Mapping[str, int] = {}  # the line on which each fact was stated, where known
