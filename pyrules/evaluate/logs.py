"""Adds up logs, so that each application knows what went on before it.

Whatever is uncertain (a missing rate, date or name, rows that may not overlap) widens a total into
a range. It never counts as nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache, cached_property, partial
from operator import add, eq, itemgetter
from typing import Any

import numpy

from pyrules.batches import STRAY_LOG
from pyrules.case import folded
from pyrules.columns import (
    Array,
    Cells,
    Rows,
    array_of,
    as_array,
    at,
    column_of_numbers,
    distinct,
    each,
    numbering,
    put,
    rows_by,
    take,
    unmerged,
    where,
)
from pyrules.evaluate.bookkeeping import Bookkeeping, ends
from pyrules.evaluate.quantities import quantity_cells
from pyrules.evaluate.timelines import Amounts, Run, Start, Timeline, total
from pyrules.law.amounts import Total
from pyrules.law.windows import Window
from pyrules.values.arithmetic import OPERATIONS
from pyrules.values.domain import NONE, Number, Span, Value, is_open
from pyrules.values.tuples import NamedTuple

_NO_GROUP = -1
_divide = OPERATIONS["quotient"]


class _Parts(NamedTuple):
    """What each row adds to one total."""

    sure: Amounts
    more: Amounts | None  # that it may add besides. Most rows are sure, or else without limit.
    apart: Amounts | None = None  # surely applied, but maybe on other ground


class _Earlier(NamedTuple):
    """The rows that count toward each of some rows."""

    surely: list[Run]
    possibly: list[Run]
    strays: list[Run]


class Logs:
    """The rows of some logs, in input order. `logs` numbers the log of each."""

    def __init__(
        self,
        books: Bookkeeping,
        stated: Mapping[str, Cells],
        logs: Array,
        unreadable: Cells,
        may_overlap: Cells,
    ) -> None:
        self.books, self._stated, self._logs, self._unreadable = books, stated, logs, unreadable
        self._may_overlap = may_overlap
        self._has_strays = STRAY_LOG in logs
        areas = numbering()
        areas[None]  # the whole field is 0
        self._areas = each(
            lambda name: areas[folded(name) if name else None], stated.get(books.area)
        )
        self._places = len(areas)  # in each log
        self._is_partial = books.covered in stated and each(
            lambda area, covered, whole: not area and bool(covered and whole and covered < whole),
            *map(stated.get, (books.area, books.covered, books.whole)),
        )
        self._every_total: dict[object, dict[str, Cells]] = {}
        # A cache round a method would be a cycle, and keep a batch alive long after its turn.
        self._laid_out: dict[Window, tuple[Timeline, Timeline]] = {}
        self._worked_out: dict[object, _Parts | None] = {}

    def totals(
        self, rows: Rows, readings: Mapping[str, str], form: Value, only: str | None = None
    ) -> dict[str, Cells]:
        """What went on before these rows, counted against one form; with `only`, in one window."""
        books, found = self.books, dict[str, Cells](self.books.fixed)
        earlier = cache(lambda window: self._earlier(window, as_array(rows)))
        is_own = each(eq, form, take(self._stated.get(books.form), rows))
        form = form if isinstance(form, str) else None
        for kept in books.totals:
            if only in (None, kept.over) and (parts := self._parts(kept, form)):
                window = books.window(kept.over, readings)
                sure, most = self._sums(parts, earlier(window), rows)
                if parts.apart:
                    sure = unmerged(add, sure, self._overlap(parts.apart, window, rows, is_own))
                stated = take(self._stated.get(kept.fact), rows)
                stated = each(lambda value, is_own: value if is_own else None, stated, is_own)
                found[kept.fact] = unmerged(_merged, sure, most, stated)
        for share, _, over in books.shares:
            if only in (None, over) and (parts := self._parts(None, form)):
                sure, most = self._sums(parts, earlier(books.window(over, readings)), rows)
                found[share] = unmerged(_merged, sure, most, take(self._stated.get(share), rows))
        return found

    def own_totals(
        self, rows: Rows, readings: Mapping[str, str], only: str | None = None
    ) -> dict[str, Cells]:
        """As `totals`, with each row counted against its own form."""
        pieces: dict[str, list[tuple[Rows, Cells]]] = {}
        forms = take(self._stated.get(self.books.form), rows)
        for form, places in rows_by(forms, range(len(rows))).items():
            own = self.totals(as_array(rows)[as_array(places)], readings, form, only)
            for name, cells in own.items():
                pieces.setdefault(name, []).append((places, cells))
        found = {name: put(None, len(rows), *own) for name, own in pieces.items()}
        return found | dict(self.books.fixed)

    def every_total(self, readings: Mapping[str, str], form: Value) -> dict[str, Cells]:
        """For all the rows together, which costs little more than for one."""
        key = form, *(readings.get(name) for name, _ in self.books.windows)
        if key not in self._every_total:
            self._every_total[key] = self.totals(range(len(self._logs)), readings, form)
        return self._every_total[key]

    def with_day(self, row: int, day: Value) -> tuple[Logs, int]:
        """The row's own log with the row put on another day, and its place there."""
        rows = numpy.union1d(self._rows_of[self._logs[row]], self._rows_of.get(STRAY_LOG, [row]))
        stated = {name: take(cells, rows) for name, cells in self._stated.items()}
        place = int(rows.searchsorted(row))
        stated[self.books.day] = put(stated[self.books.day], len(rows), ([place], day))
        logs = numpy.minimum(self._logs[rows], STRAY_LOG + 1)
        flags = (take(cells, rows) for cells in (self._unreadable, self._may_overlap))
        return Logs(self.books, stated, logs, *flags), place

    @cached_property
    def _rows_of(self) -> dict[int, Rows]:
        return rows_by(column_of_numbers(self._logs), range(len(self._logs)))

    def form_of(self, row: int) -> Value:
        form: Value = at(self._stated.get(self.books.form), row)
        return form

    def _sums(self, parts: _Parts, earlier: _Earlier, rows: Rows) -> tuple[Cells, Cells]:
        logs = self._logs[as_array(rows)]
        sure = most = parts.sure.numbers(total(earlier.surely, parts.sure), logs)
        if earlier.possibly is not earlier.surely:
            most = parts.sure.numbers(total(earlier.possibly, parts.sure), logs)
        if parts.more:
            most = parts.more.added_to(most, total(earlier.possibly, parts.more), logs)
        if self._has_strays:
            for own in filter(None, parts[:2]):
                most = own.added_to(most, total(earlier.strays, own), logs * 0 + STRAY_LOG)
            # A stray row may itself follow any field's rows.
            (strays,) = (logs == STRAY_LOG).nonzero()
            sure = put(sure, len(rows), (strays, 0))
            most = put(most, len(rows), (strays, NONE))
        return sure, most

    def _overlap(self, apart: Amounts, window: Window, rows: Rows, is_own: Cells) -> Cells:
        """Rows on unnamed parts of a field may not overlap, so only the largest is certain."""

        def beyond(peak: Number, area: int, is_apart: bool, amount: Value) -> Number:
            return 0 if area else max(0, peak - ends(amount)[1]) if is_apart else peak

        logs, amounts = self._logs[as_array(rows)], take(self._stated.get(self.books.amount), rows)
        wholes = self._timelines(window)[0].peaks(as_array(rows), logs, apart)
        peaks = apart.numbers(wholes * (logs != STRAY_LOG), logs)
        is_apart = each(lambda *both: all(both), take(self._is_partial, rows), is_own)
        return unmerged(beyond, peaks, take(self._areas, rows), is_apart, amounts)

    def _earlier(self, window: Window, rows: Array) -> _Earlier:
        by_log, by_area = self._timelines(window)
        logs = self._logs[rows]
        strays = by_log.earlier(rows, logs * 0 + STRAY_LOG)[1] if self._has_strays else []
        if by_area is by_log:
            return _Earlier(*by_log.earlier(rows, logs), strays)
        # A row on an area counts that area's rows and the whole field's. One on the whole field
        # is sure only of others like it.
        whole, groups = logs * self._places, self._groups[rows]
        own = numpy.where(groups != whole, groups, _NO_GROUP)
        surely, possibly = by_area.earlier(rows, own)
        is_anywhere = groups == whole
        if self._may_overlap:
            is_anywhere |= array_of(self._may_overlap, len(self._logs), bool)[rows]
            possibly = by_area.earlier(rows, numpy.where(is_anywhere, _NO_GROUP, own))[1]
        under = numpy.where(is_anywhere, _NO_GROUP, whole)
        everything = numpy.where(is_anywhere, logs, _NO_GROUP)
        return _Earlier(
            surely + by_area.earlier(rows, whole)[0],
            possibly + by_area.earlier(rows, under)[1] + by_log.earlier(rows, everything)[1],
            strays,
        )

    @cached_property
    def _groups(self) -> Array:
        """A number for each area of each log."""
        return self._logs * self._places + array_of(self._areas, len(self._logs))

    def _timelines(self, window: Window) -> tuple[Timeline, Timeline]:
        if window not in self._laid_out:
            self._laid_out[window] = self._lay_out(window)
        return self._laid_out[window]

    def _lay_out(self, window: Window) -> tuple[Timeline, Timeline]:
        """By log, and by area."""
        if window.named_by and window.named_by in self._stated:
            return self._placed(window.moments, window.first_moment, self._stated[window.named_by])
        # Unless rows name their own years, every window puts them in the same order.
        by_log, by_area = self._by_day
        own = by_log.with_start(window.first_day)
        return own, own if by_area is by_log else by_area.with_start(window.first_day)

    @cached_property
    def _by_day(self) -> tuple[Timeline, Timeline]:
        return self._placed(Window(days=1).moments, int, None)

    def _placed(
        self, place: Callable[..., tuple[int, int]], start: Start, named: Cells
    ) -> tuple[Timeline, Timeline]:
        moments = unmerged(place, self._stated.get(self.books.day), named)
        firsts, lasts = (array_of(cells, len(self._logs)) for cells in _both(moments))
        by_log = Timeline(start, self._logs, firsts, lasts)
        return by_log, Timeline(start, self._groups, firsts, lasts) if self._areas else by_log

    def _parts(self, kept: Total | None, form: str | None) -> _Parts | None:
        """Totals that differ only in their windows have the same parts."""
        key = form, kept and (kept.term, kept.counted_if, self.books.form_of(kept.fact))
        if key not in self._worked_out:
            self._worked_out[key] = self._work_out_parts(kept, form)
        return self._worked_out[key]

    def _work_out_parts(self, kept: Total | None, form: str | None) -> _Parts | None:
        """For a total, or with None for a share. Nothing if no row adds to it."""
        books, stated = self.books, self._stated
        if kept is None:
            amounts, forms = self._applied
            is_own = form is not None and each(eq, form, forms)  # these count in full, elsewhere
            amounts, allowances = (
                self._unless(is_own, 0, cells) for cells in (amounts, books.allowances(stated))
            )
            parts = unmerged(partial(_share, form), amounts, forms, allowances)
        else:
            counts = each(_counts, *map(stated.get, kept.counted_if))
            if counts is False:
                return None
            measured = books.form_of(kept.fact) or form
            parts = unmerged(partial(_amount, measured), *self._added(kept), counts)
        lows, highs = _both(parts)
        wholly = self._unless(self._is_partial, 0, lows)
        sure, doubts = Amounts(wholly, self._logs), each(_beyond, wholly, highs)
        more = Amounts(doubts, self._logs) if doubts else None
        if kept is None or not (self._areas or self._is_partial):
            return _Parts(sure, more)
        is_whole = each(lambda *ways: not any(ways), self._areas, self._is_partial)
        apart = self._unless(is_whole, 0, lows)
        return _Parts(sure, more, Amounts(apart, self._logs) if any(distinct(apart)) else None)

    @cached_property
    def _applied(self) -> tuple[Cells, Cells]:
        return self._added(Total("", "", self.books.amount, ()))

    def _added(self, kept: Total) -> tuple[Cells, Cells]:
        """Each row's amount, which is None where it is not known, and its form."""
        books, stated = self.books, self._stated
        inputs = {name: stated.get(name) for name in books.law.conditions.facts_in(kept.term)}
        amounts = quantity_cells(books.law, kept.term, inputs)
        amounts = self._unless(self._unreadable, None, amounts)
        for name, option in books.uncounted if books.amount in inputs else ():
            is_left_out = each(eq, option, stated.get(name))
            amounts = self._unless(is_left_out, 0, amounts)
        return amounts, stated.get(books.form) if books.form else ""

    def _unless(self, flags: Cells, instead: Value, cells: Cells) -> Cells:
        return put(cells, len(self._logs), (where(flags, len(self._logs)), instead))


def _both(pairs: Cells) -> tuple[Cells, Cells]:
    return unmerged(itemgetter(0), pairs), unmerged(itemgetter(1), pairs)


def _beyond(low: Number, high: Number) -> Number:
    return 0 if low is high else high if type(high) is float else high - low


def _counts(*signs: Value) -> bool | None:
    """Whether some sign is stated as other than no or zero; None if that is left open."""
    given = [one for one in signs if one not in (None, 0, "no")]
    if not signs or any(one[0] > 0 if isinstance(one, Span) else not is_open(one) for one in given):
        return True
    return None if given else False


def _amount(
    form: str | None, amount: Value, own_form: Value, counts: bool | None
) -> tuple[Number, Number]:
    is_known = own_form == "" or (form is not None and isinstance(own_form, str))
    if counts is False or (is_known and own_form not in ("", form)):
        return 0, 0
    low, high = ends(amount)
    return low if is_known and counts else 0, high


def _share(form: str | None, amount: Value, own: Value, allowance: Value) -> tuple[Number, Number]:
    if amount == 0:
        return 0, 0
    if form is None or not isinstance(own, str):
        return 0, NONE
    (low, high), (least, most) = ends(amount), ends(allowance)
    sure = _divide(low, most)
    return sure, sure if low is high and least is most else _divide(high, least)


def _merged(low: Number, high: Number, stated: Any) -> Value:
    """A stated total may or may not include the log's rows, so both are allowed for."""
    if stated and not is_open(stated):
        low, high = max(low, stated), high + stated
    if type(high) is float and type(low) is not float:  # a Fraction is slow to compare with that
        return Span(low, high, False, True)
    return low if low is high or low == high else Span(low, high)
