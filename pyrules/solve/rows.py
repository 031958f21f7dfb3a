"""Walks a workload log by log, so that only one field's rows are in memory at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from pyrules.case import STRAY, Case, Workload
from pyrules.solve.amounts.logs import Entry, entries
from pyrules.solve.engine import Engine

EngineFor = Callable[[str], Engine]


def rows(
    workload: Workload, engine_for: EngineFor
) -> Iterator[tuple[int, Engine, Case, Entry | None]]:
    """Each readable case with its position, its kind's engine, and its place in a log."""
    found = (log for log in workload.logs if workload.cases[log[0]].log == STRAY)
    strays = {position: workload.cases[position] for position in next(found, ())}
    for positions in workload.logs:
        by_kind: dict[str, dict[int, Case]] = {}
        for position in positions:
            case = workload.cases[position]
            by_kind.setdefault(case.kind, {})[position] = case
        for kind, own in by_kind.items():
            cases = own
            if strays and next(iter(own.values())).log not in (None, STRAY):
                others = {at: case for at, case in strays.items() if case.kind == kind}
                cases = dict(sorted((own | others).items()))
            engine = engine_for(kind)
            books = engine.solvers.bookkeeping
            logged = entries(books, list(cases.values())) if books else [None] * len(cases)
            for (position, case), entry in zip(cases.items(), logged, strict=True):
                if position in own and not case.unreadable:
                    yield position, engine, case, entry
