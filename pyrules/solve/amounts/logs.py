"""Adds up a field's log, so that each application knows what went on before it.

Whatever is uncertain (a missing rate or date, rows that may not overlap) widens a total into a
range. It never counts as nothing.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import accumulate, count
from typing import Any, NamedTuple, TypeAlias

from pyrules.case import Case
from pyrules.errors import InputError, Problem
from pyrules.solve.amounts.bookkeeping import Bookkeeping, ends
from pyrules.solve.amounts.windows import Window
from pyrules.values.arithmetic import OPERATIONS
from pyrules.values.domain import NONE, Number, Span, Value, is_open

MOST_ROWS = 20_000  # in one field's log
_divide = OPERATIONS["quotient"]


class _Part(NamedTuple):
    """What one row adds to the totals of one area and form."""

    sure: Number = 0
    partial: Number = 0  # surely applied, but maybe on other ground
    most: Number = 0
    sure_share: Number = 0
    most_share: Number = 0


_NOTHING = _Part()


class _Running:
    """Sums over any run of rows, in constant time."""

    def __init__(self, parts: Sequence[_Part]) -> None:
        sure, self.partial, most, sure_share, most_share = zip(*parts, strict=True)
        self.has_partial = any(self.partial)
        self.sure, self.sure_share = _sums(sure), _sums(sure_share)
        self.most, self.most_share = _sums(most), _sums(most_share)
        self.endless = _sums([each == NONE for each in most]) if NONE in most else None
        is_endless = NONE in most_share
        self.endless_share = _sums([each == NONE for each in most_share]) if is_endless else None

    def between(self, start: int, end: int) -> tuple[Number, Number, Number, Number, Number]:
        endless, endless_share = self.endless, self.endless_share
        return (
            self.sure[end] - self.sure[start],
            max(self.partial[start:end], default=0) if self.has_partial else 0,
            NONE
            if endless and endless[end] > endless[start]
            else self.most[end] - self.most[start],
            self.sure_share[end] - self.sure_share[start],
            NONE
            if endless_share and endless_share[end] > endless_share[start]
            else self.most_share[end] - self.most_share[start],
        )


# The dated rows in an order that makes each one's window a run, and each row's run in it.
_Runs: TypeAlias = tuple[Sequence[int], dict[int, tuple[int, int]]]


class _Arrangements(dict[Window, _Runs]):
    def __init__(self, dated: list[tuple[int, int]], rows: Sequence[Mapping[str, Any]]) -> None:
        self._days, self._order = [day for day, _ in dated], [index for _, index in dated]
        self._rows = rows

    def __missing__(self, window: Window) -> _Runs:
        order, starts = window.arrange(self._order, self._days, self._rows)
        self[window] = order, dict(zip(order, zip(starts, count()), strict=True))
        return self[window]


class Log:
    """The rows of one field, in input order."""

    def __init__(self, books: Bookkeeping, cases: Sequence[Case]) -> None:
        if len(cases) > MOST_ROWS:
            message = f"One field has {len(cases):,} rows, and the limit is {MOST_ROWS:,}."
            raise InputError([Problem(message, cases[0].source.file)])
        self._books, self._cases = books, cases
        worked = [books.work_out(case.stated) for case in cases]
        self.rows: list[dict[str, Any]] = [stated for stated, _ in worked]
        self._notices = [notices for _, notices in worked]
        dated = sorted((row[books.day], at) for at, row in enumerate(self.rows) if books.day in row)
        self._undated = [index for index, row in enumerate(self.rows) if books.day not in row]
        self._runs = _Arrangements(dated, self.rows)
        self._parts: dict[tuple[Value, Value], list[_Part]] = {}
        self._running: dict[tuple[Value, Value, int], _Running] = {}

    def notices(self, index: int, readings: Mapping[str, str]) -> tuple[str, ...]:
        """About one row's figures, and about how its totals were counted."""
        books, notices = self._books, self._notices[index]
        for _, reading in books.totals if len(self.rows) > 1 else ():
            window = books.windows[reading, readings[reading]]
            if window.note and window.named_by not in self.rows[index]:
                notices += (window.note,)
        return notices

    def own_notices(self, index: int) -> tuple[str, ...]:
        return self._notices[index]

    def earlier(
        self, index: int, readings: Mapping[str, str], form: Value = None, only: str | None = None
    ) -> dict[str, Value]:
        """The totals before a row, for its own form or for `form`; with `only`, of one reading."""
        if len(self.rows) == 1:
            return {}
        books, row = self._books, self.rows[index]
        is_own = form is None or form == row.get(books.form)
        form = form or row.get(books.form)
        found: dict[str, Value] = dict(books.fixed)
        for name, reading in books.totals:
            if only not in (None, reading):
                continue
            window = books.windows[reading, readings[reading]]
            sums = self._sums(index, window, form)
            if sums is _NOTHING and row.keys().isdisjoint(
                books.counted
            ):  # the usual case for a week
                found |= books.zeros[name]
                continue
            sure, partial, most, sure_share, most_share = sums
            if partial:
                # Rows on unnamed parts of a field may not overlap: only the largest is certain.
                own = ends(row.get(books.amount))[1] if self._is_partial(row) and is_own else 0
                sure += max(0, partial - own)
            found[name] = _merged(sure, most, row.get(name) if is_own else None)
            for share, _, over in books.shares:
                if over == reading:
                    found[share] = _merged(sure_share, most_share, row.get(share))
        return found

    def rows_before(self, index: int, window: Window) -> tuple[int, tuple[int, int]] | None:
        """Equal for windows that hold the same earlier rows. None if some rows have no date."""
        order, runs = self._runs[window]
        return None if self._undated else (id(order), runs[index])

    def _sums(self, index: int, window: Window, form: Value) -> Sequence[Number]:
        order, runs = self._runs[window]
        if not self._undated and runs[index][0] == runs[index][1]:
            return _NOTHING
        area = self.rows[index].get(self._books.area)
        if (area, form) not in self._parts:
            rows = zip(self.rows, self._cases, strict=True)
            self._parts[area, form] = [self._part(*pair, area, form) for pair in rows]
        parts = self._parts[area, form]
        sums: Sequence[Number] = _NOTHING
        if index in runs:
            key = (area, form, id(order))
            if key not in self._running:
                self._running[key] = _Running([parts[row] for row in order])
            sums = self._running[key].between(*runs[index])
        if self._undated:
            others = self._undated if index in runs else range(len(parts))
            unplaced = (self._unplaced(index, other, window, parts[other]) for other in others)
            columns = list(zip(sums, *unplaced, strict=True))
            sums = [max(each) if at == 1 else sum(each) for at, each in enumerate(columns)]
        return sums

    def _unplaced(self, index: int, other: int, window: Window, part: _Part) -> _Part:
        """What a row adds when it, or the row in hand, has no date."""
        pair = self.rows[index], self.rows[other]
        neither = not any(self._books.day in row for row in pair)
        periods = {
            window.period(row[self._books.day], row)
            if self._books.day in row and window.named_by
            else row.get(window.named_by or "")
            for row in pair
        }
        if (neither and other >= index) or (None not in periods and len(periods) > 1):
            return _NOTHING
        if neither and None not in periods:
            return part
        return _Part(most=part.most, most_share=part.most_share)

    def _part(self, row: Mapping[str, Any], case: Case, area: Value, form: Value) -> _Part:
        books = self._books
        own_area, own_form = row.get(books.area), row.get(books.form)
        if (area and own_area and own_area != area) or any(
            row.get(name) == value for name, value in books.uncounted
        ):
            return _NOTHING
        low, high = ends(None if case.unreadable else row.get(books.amount))
        overlaps = (area and own_area) or not (own_area or self._is_partial(row))
        if own_form == form and isinstance(form, str):
            return _Part(low, 0, high) if overlaps else _Part(0, 0 if area else low, high)
        if not (isinstance(own_form, str) and isinstance(form, str)):
            return _Part(most=high, most_share=NONE)
        allowance = row.get(books.shares[0][1]) if books.shares else None
        least, most = ends(books.derivation.own(row) if books.derivation else allowance)
        return _Part(0, 0, 0, _divide(low, most) if overlaps else 0, _divide(high, least))

    def _is_partial(self, row: Mapping[str, Any]) -> bool:
        books = self._books
        if books.area in row or books.covered not in row or books.whole not in row:
            return False
        return bool(row[books.covered] < row[books.whole])


class Entry(NamedTuple):
    """One row of a log."""

    log: Log
    row: int


def _sums(numbers: Sequence[Number]) -> list[Number]:
    if NONE in numbers:
        numbers = [0 if each == NONE else each for each in numbers]
    return [0, *accumulate(numbers)]


def _merged(low: Number, high: Number, stated: Any) -> Value:
    """A stated total may or may not include the log's rows, so both are allowed for."""
    if stated and not is_open(stated):
        low, high = max(low, stated), high + stated
    return low if low == high else Span(low, high, False, high == NONE)
