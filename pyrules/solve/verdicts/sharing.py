"""Screens a workload, sharing a long one's logs among several processes."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from pyrules.case import Workload
from pyrules.errors import InputError, Problem
from pyrules.results import Screening
from pyrules.solve.engine import Engine
from pyrules.solve.rows import EngineFor, rows
from pyrules.solve.verdicts.screen import Screen

Answers: TypeAlias = list[tuple[int, Screening | Problem]]  # each with its row's position
ROWS_IN_A_BATCH = 2_000
ROWS_FOR_A_PROCESS = 10_000  # with fewer, starting it and filling its caches costs what it saves
MOST_PROCESSES = 8


class _Screener:
    def __init__(self, workload: Workload, engine_for: EngineFor, with_questions: bool) -> None:
        self._workload, self._engine_for, self._asks = workload, engine_for, with_questions
        self._screens: dict[Engine, Screen] = {}

    def __call__(self, batch: slice) -> Answers:
        found: Answers = []
        part = self._workload._replace(logs=self._workload.logs[batch])
        for position, engine, case, entry in rows(part, self._engine_for):
            if engine not in self._screens:
                self._screens[engine] = Screen(engine, self._asks)
            try:
                found.append((position, self._screens[engine].row(case, entry)))
            except InputError as error:
                found.append((position, error.problems[0]))
        return found


def screen_all(
    workload: Workload,
    engine_for: EngineFor,
    with_questions: bool,
    on_progress: Callable[[int], None] | None,
    processes: int,
) -> list[Screening | Problem | None]:
    screener, batches = _Screener(workload, engine_for, with_questions), _batches(workload.logs)
    processes = min(processes, MOST_PROCESSES, len(workload.cases) // ROWS_FOR_A_PROCESS)
    # A forked child has the table without a copy being sent. Only here is forking known to be safe.
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    answered = (
        _forked(screener, batches, processes)
        if processes > 1 and can_fork
        else map(screener, batches)
    )
    found: list[Screening | Problem | None] = [None] * len(workload.cases)
    shared: dict[Screening | Problem, Screening | Problem] = {}
    done = 0
    for answers in answered:
        distinct = {id(answer): answer for _, answer in answers}
        alike = {key: shared.setdefault(answer, answer) for key, answer in distinct.items()}
        for position, answer in answers:
            found[position] = alike[id(answer)]
        if on_progress:
            on_progress(done := done + len(answers))
    return found


def _batches(logs: Sequence[Sequence[int]]) -> Iterator[slice]:
    start = size = 0
    for end, log in enumerate(logs, 1):
        size += len(log)
        if size >= ROWS_IN_A_BATCH or end == len(logs):
            yield slice(start, end)
            start, size = end, 0


_inherited: list[_Screener] = []  # in a child only


def _forked(screener: _Screener, batches: Iterator[slice], processes: int) -> Iterator[Answers]:
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    # The first batch is done here, so that the children inherit the law's grounds.
    yield screener(next(batches))
    context = multiprocessing.get_context("fork")
    pool = ProcessPoolExecutor(processes, context, _start_child, (screener,))
    try:
        yield from pool.map(_screen_in_child, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _start_child(screener: _Screener) -> None:
    import multiprocessing
    import os
    import signal

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent reports it, once
    threading.Thread(target=end_with_parent, daemon=True).start()
    _inherited.append(screener)


def _screen_in_child(batch: slice) -> Answers:
    return _inherited[0](batch)
