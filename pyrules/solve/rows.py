"""Walks a workload log by log, so that only one field's rows are in memory at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from pyrules.case import Case, Workload
from pyrules.solve.amounts.logs import Entry, Log
from pyrules.solve.engine import Engine

EngineFor = Callable[[str, Iterable[Case]], Engine]


def rows(
    workload: Workload, engine_for: EngineFor
) -> Iterator[tuple[int, Engine, Case, Entry | None]]:
    """Each readable case with its position, its kind's engine, and its place in a log."""
    for positions in workload.logs:
        by_kind: dict[str, dict[int, Case]] = {}
        for position in positions:
            case = workload.cases[position]
            by_kind.setdefault(case.kind, {})[position] = case
        for kind, cases in by_kind.items():
            engine = engine_for(kind, cases.values())
            books = engine.solvers.bookkeeping
            log = Log(books, list(cases.values())) if books else None
            for row, (position, case) in enumerate(cases.items()):
                if not case.unreadable:
                    yield position, engine, case, Entry(log, row) if log else None
