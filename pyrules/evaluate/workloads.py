"""Takes a workload a batch of whole logs at a time, so that memory stays level."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from functools import cached_property
from operator import is_, not_
from typing import TYPE_CHECKING

from pyrules.batches import Batch, divide
from pyrules.columns import (
    Cells,
    Rows,
    as_array,
    at,
    each,
    listed,
    put,
    rows_alike,
    take,
    unmerged,
    where,
)
from pyrules.errors import InputError
from pyrules.evaluate.derivation import OPEN_INPUTS
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.log_rows import LogRow
from pyrules.evaluate.stopping import stop_if_unwanted
from pyrules.evaluate.verdicts import Assessment
from pyrules.law.terms import Term
from pyrules.values.domain import is_open
from pyrules.values.tuples import NamedTuple
from pyrules.workload import Workload

if TYPE_CHECKING:
    from pyrules.evaluate.rows import Assessed

EvaluatorOf = Callable[[str], Evaluator]
# A row's verdict and citations turn on these, and on no other remark.
_SCREENED = ("broken", "reached", "cautions", "not_checked", "warnings")


class Table:
    """A batch of rows, with what is known of every fact on each."""

    def __init__(self, evaluator: Evaluator, workload: Workload, batch: Batch) -> None:
        self.evaluator, self._workload, self._batch = evaluator, workload, batch
        self.positions, books, spaces = batch.positions, evaluator.books, evaluator.spaces
        stated, self._unreadable, may_overlap = workload.stored.columns(batch.positions)
        self.disagreements: Cells
        self._worked_out, self.disagreements = books.work_out(stated) if books else ({}, None)
        self._stated = {**stated, **self._worked_out}
        self._values = spaces.values(self._stated)
        self.logs = None
        if books and batch.logs is not None:
            from pyrules.evaluate.logs import Logs

            given = spaces.given(self._stated, self._values)
            self.logs = Logs(books, given, batch.logs, self._unreadable, may_overlap)

    @cached_property
    def known(self) -> dict[Term, Cells]:
        """The values, with what went on earlier in each log. What is worked out is kept here."""
        evaluator, rows = self.evaluator, range(len(self.positions))
        totals = self.logs.own_totals(rows, evaluator.readings) if self.logs else {}
        return self._values | evaluator.spaces.overlay(totals)

    @cached_property
    def readable(self) -> Rows:
        """Those that this batch is to answer."""
        rows = self._batch.answered
        if self._unreadable is False:
            return rows
        is_readable = each(not_, take(self._unreadable, rows))
        return as_array(rows)[as_array(where(is_readable, len(rows)))]

    def situate(self, row: int) -> Situation:
        case = self._workload.cases[int(self.positions[row])]
        own = {name: at(cells, row) for name, cells in self._worked_out.items()}
        stated = case.stated | {name: value for name, value in own.items() if value is not None}
        log_row = LogRow(self.logs, row, stated, at(self.disagreements, row))
        return self.evaluator.situate(case, log_row if self.evaluator.books else None)

    @cached_property
    def _assessed(self) -> Assessed:
        from pyrules.evaluate.rows import Assessed

        evaluator = self.evaluator
        if evaluator.doubly_stated(self._stated):  # such rows are each compared with themselves
            return Assessed(None)
        wanted = sum(evaluator.triggers.by_section[section] for section in _SCREENED)
        return evaluator.rows(wanted).assess(self.known, range(len(self.positions)), self.logs)

    def assess(self) -> Cells:
        """For each row that is readable: its assessment, or why its facts cannot all be true."""
        rows = self.readable
        found = take(self._assessed.found, rows)
        if not len(left := where(unmerged(is_, found, None), len(rows))):
            return found
        return put(found, len(rows), (left, listed([self._alone(int(rows[one])) for one in left])))

    def _alone(self, row: int) -> Assessment | InputError:
        try:
            return self.evaluator.assess_whole(self.situate(row))
        except InputError as error:
            return error

    def forms(self, row: int) -> dict[str, Cells]:
        """The choices that give a row's amounts their units."""
        books = self.evaluator.books
        return {books.form: at(self._values.get(books.form), row)} if books else {}

    def alike(self, rows: Rows) -> list[Rows]:
        """Places among these rows, gathered where the same facts would settle them."""
        if (state := self._assessed.state) is None:
            return [[place] for place in range(len(rows))]
        open_inputs = take(self._values.get(OPEN_INPUTS), rows)
        # A test of several facts goes the same ways whichever of them is open.
        nodes = self.evaluator.law.nodes
        shared = {name for node in nodes if len(node.facts) > 1 for name in node.facts}
        openness = [each(is_open, take(self.known[name], rows)) for name in shared]
        return rows_alike([state.likeness(rows), open_inputs, *openness], len(rows))


def tables(workload: Workload, evaluator_of: EvaluatorOf) -> Iterator[Table]:
    for batch in divide(workload.stored):
        stop_if_unwanted()
        kind, readings = batch.law
        yield Table(evaluator_of(kind).unless_chosen(readings), workload, batch)


class Row(NamedTuple):
    position: int  # in the workload
    evaluator: Evaluator
    situation: Situation | InputError


def situations(
    workload: Workload, evaluator_of: EvaluatorOf, wanted: Container[int] | None = None
) -> Iterator[Row]:
    """Each readable case that is `wanted`, not always in input order."""
    for table in tables(workload, evaluator_of):
        for row in map(int, table.readable):
            stop_if_unwanted()
            position = int(table.positions[row])
            if wanted is not None and position not in wanted:
                continue
            try:
                found: Situation | InputError = table.situate(row)
            except InputError as error:
                found = error
            yield Row(position, table.evaluator, found)
