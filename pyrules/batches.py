"""Divides a workload into batches of rows that can be evaluated together."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from itertools import chain, count
from typing import NamedTuple

from pyrules.case import Chosen
from pyrules.columns import Cells, rows_by, take

# The log of a row that names no field. It may belong to any log of its kind.
STRAY = ("stray",)
STRAY_LOG = 0
ALONE = -1
ROWS_IN_A_BATCH = 25_000


class Batch(NamedTuple):
    law: tuple[str, Chosen]  # a kind, and the rows' own readings
    positions: list[int]  # in the workload, in order
    logs: list[int]  # a number for the log of each. They are all ALONE, or none is.
    answered: Sequence[int]  # places in `positions`. Strays are in every batch, and answered once.


def divide(laws: Cells, logs: list[Hashable]) -> Iterator[Batch]:
    for law, positions in rows_by(laws, range(len(logs))).items():
        by_log = rows_by(take(logs, positions), positions)
        strays, alone = by_log.pop(STRAY, []), by_log.pop(None, [])
        if not strays:
            alone = sorted(chain(alone, *(rows for rows in by_log.values() if len(rows) == 1)))
            by_log = {key: rows for key, rows in by_log.items() if len(rows) > 1}
        for start in range(0, len(alone), ROWS_IN_A_BATCH):
            rows = alone[start : start + ROWS_IN_A_BATCH]
            yield Batch(law, rows, [ALONE] * len(rows), range(len(rows)))
        numbers: dict[int, int] = {}
        is_first = True
        for number, rows in zip(count(STRAY_LOG + 1), by_log.values()):
            numbers |= dict.fromkeys(rows, number)
            if len(numbers) >= max(ROWS_IN_A_BATCH, len(strays)):
                yield _with_strays(law, numbers, strays, is_first)
                numbers, is_first = {}, False
        if numbers or (strays and is_first):
            yield _with_strays(law, numbers, strays, is_first)


def _with_strays(
    law: tuple[str, Chosen], numbers: dict[int, int], strays: list[int], is_first: bool
) -> Batch:
    numbers |= dict.fromkeys(strays, STRAY_LOG)
    positions = sorted(numbers)
    logs = list(map(numbers.__getitem__, positions))
    answered = [at for at, log in enumerate(logs) if is_first or log != STRAY_LOG]
    return Batch(law, positions, logs, answered)
