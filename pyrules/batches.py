"""Divides a workload into batches of rows that can be evaluated together."""

from __future__ import annotations

from collections.abc import Iterator

from pyrules.case import Chosen
from pyrules.columns import Array, Rows, array_of, as_array, numbering, rows_by, unmerged
from pyrules.values.tuples import NamedTuple
from pyrules.workload import Stored

# The log of a row that names no field. It may belong to any log of its kind.
STRAY = ("stray",)
STRAY_LOG = 0
ROWS_IN_A_BATCH = 125_000


class Batch(NamedTuple):
    law: tuple[str, Chosen]  # a kind, and the rows' own readings
    positions: Rows  # in the workload, in order
    logs: Array  # a number for the log of each. None if each is alone in its own.
    answered: Rows  # places in `positions`. Strays are in every batch, and answered once.


def divide(cases: Stored) -> Iterator[Batch]:
    (laws, logs), size = cases.laws_and_logs(), len(cases)
    if size == 1:
        yield Batch(laws, range(1), as_array([STRAY_LOG]) if logs == STRAY else None, range(1))
    elif size:
        numbers = numbering()
        _, no_log = numbers[STRAY], numbers[None]
        numbered = array_of(unmerged(numbers.__getitem__, logs), size)
        for law, positions in rows_by(laws, as_array(range(size))).items():
            yield from _of_one_law(law, positions, numbered[positions], no_log)


def _of_one_law(
    law: tuple[str, Chosen], positions: Array, logs: Array, no_log: int
) -> Iterator[Batch]:
    import numpy

    sizes, is_stray = numpy.bincount(logs), logs == STRAY_LOG
    strays = int(sizes[STRAY_LOG])
    is_alone = (logs == no_log) | ((sizes[logs] == 1) & (not strays))
    alone = positions[is_alone]
    for start in range(0, len(alone), ROWS_IN_A_BATCH):
        rows = alone[start : start + ROWS_IN_A_BATCH]
        yield Batch(law, rows, None, range(len(rows)))
    is_logged = ~is_alone & ~is_stray
    # Each log goes whole into the batch in which it starts.
    sizes = numpy.bincount(logs[is_logged], minlength=len(sizes))
    turns = ((sizes.cumsum() - sizes) // max(ROWS_IN_A_BATCH, strays))[logs]
    every_turn = sorted(set(turns[is_logged].tolist())) or [0] * bool(strays)
    for turn in every_turn:
        is_in = is_stray | (is_logged & (turns == turn))
        own = logs[is_in]
        is_first = turn == every_turn[0] or not strays
        answered = range(len(own)) if is_first else (own != STRAY_LOG).nonzero()[0]
        yield Batch(law, positions[is_in], own, answered)
