"""A case: what the readers hand to the solver."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from pyrules.errors import Problem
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
    log: Hashable = None  # shared by the applications of one field, which add up
    unreadable: bool = False  # a bad row: it gets no answer, but its manure still counts

    def problem(self, message: str, fact: str, line: int | None) -> Problem:
        """A mistake in this case. A table's facts have no lines of their own, only a row."""
        file, sheet, row = self.source
        return Problem(message, file, line or row, fact, sheet=sheet, in_table=not self.lines)


class Workload(NamedTuple):
    """Everything read from some files. A table's rows are built on demand, to save memory."""

    cases: Sequence[Case]  # in input order, unreadable rows included
    logs: Sequence[Sequence[int]]  # positions in `cases`, each in exactly one log, in input order
    problems: Sequence[Problem] = ()  # of bad rows; the other rows are still answered
    notices: Sequence[str] = ()  # such as columns that were not used
    tabular: bool = False  # whether any of it came from a table

    @classmethod
    def of(cls, cases: Sequence[Case]) -> Workload:
        logs: dict[Hashable, list[int]] = {}
        for position, case in enumerate(cases):
            key = (position,) if case.log is None else ("log", case.log)
            logs.setdefault(key, []).append(position)
        return cls(cases, list(logs.values()))
