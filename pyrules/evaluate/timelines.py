"""Sums over the rows that came before each row, in time that grows with the rows alone.

A row's date may be a range, or missing. So an earlier row is either *surely* in a window or only
*possibly* in it. Rows with the same date count in the order of the file.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy
from functools import cached_property
from math import lcm, prod
from operator import add, itemgetter

import numpy
from quicktions import Fraction

from pyrules.columns import (
    Array,
    Cells,
    array_of,
    column_of_numbers,
    distinct,
    listed,
    put,
    take,
    unmerged,
)
from pyrules.values.domain import NONE, Number
from pyrules.values.tuples import NamedTuple

Start = Callable[[int], int]  # where the window that ends at a moment begins


def _holding(largest: int) -> type:
    """NumPy's own integers overflow in silence. It works as well on Python's, only slower."""
    return int if largest < 1 << 62 else object


class Amounts:
    """A number for each row, held as a whole multiple of its log's unit: fractions add slowly."""

    def __init__(self, numbers: Cells, logs: Array) -> None:
        size, ratios = len(logs), unmerged(_ratio, numbers)
        tops, bottoms = (unmerged(itemgetter(part), ratios) for part in (0, 1))
        denominators = array_of(bottoms, size, _holding(max(distinct(bottoms))))
        scales, is_odd = [1] * (logs.max() + 1), denominators > 1
        for log, own in zip(logs[is_odd].tolist(), denominators[is_odd].tolist(), strict=True):
            scales[log] = lcm(scales[log], own)
        self._endless = max(1, *distinct(tops)) * max(scales) * size + 1  # more than all the rest
        sort = _holding(self._endless * size)
        self._scales = numpy.array(scales, sort)
        self.wholes = array_of(tops, size, sort)
        (some,) = self.wholes.nonzero()
        self.wholes[some] *= self._scales[logs[some]] // denominators[some].astype(sort)
        self.wholes[denominators == 0] = self._endless

    def numbers(self, wholes: Array, logs: Array) -> Cells:
        rows, endless = self._above_zero(wholes)
        wholes, scales = wholes[rows], self._scales[logs[rows]]
        is_odd = wholes % scales != 0
        odd = map(Fraction, wholes[is_odd].tolist(), scales[is_odd].tolist())
        return put(
            0,
            len(logs),
            (rows[~is_odd], column_of_numbers(wholes[~is_odd] // scales[~is_odd])),
            (rows[is_odd], listed(list(odd))),
            (endless, NONE),
        )

    def added_to(self, cells: Cells, wholes: Array, logs: Array) -> Cells:
        rows, endless = self._above_zero(wholes)
        sums = unmerged(add, take(cells, rows), self.numbers(wholes[rows], logs[rows]))
        return put(cells, len(logs), (rows, sums), (endless, NONE))

    def _above_zero(self, wholes: Array) -> tuple[Array, Array]:
        """The rows with some amount, and those with one that is endless."""
        is_endless = wholes >= self._endless
        return ((wholes > 0) & ~is_endless).nonzero()[0], is_endless.nonzero()[0]


def _ratio(number: Number) -> tuple[int, int]:
    return (0, 0) if type(number) is float else number.as_integer_ratio()


class _Order:
    """Some rows, sorted by the first of the `parts`, then by the second, and last by the file."""

    def __init__(self, rows: Array, *parts: Array) -> None:
        parts = (*parts, numpy.arange(len(parts[0])))
        self._ends = [(int(part.min()) - 1, int(part.max()) + 1) for part in parts]
        self._sort = _holding(prod(high - low + 1 for low, high in self._ends))
        keys = self._keys_of([part[rows] for part in parts])
        order = keys.argsort()
        self._rows, self._keys = rows[order], keys[order]
        self._sums: dict[Amounts, Array] = {}
        self._peaks: dict[Amounts, list[Array]] = {}

    def _keys_of(self, parts: Sequence[Array]) -> Array:
        """One number that sorts as the parts do. Those left out come before any row's."""
        keys = numpy.zeros(len(parts[0]), self._sort)
        for place, (low, high) in enumerate(self._ends):
            keys *= high - low + 1
            if place < len(parts):
                keys += (parts[place].clip(low, high) - low).astype(self._sort)
        return keys

    def places(self, *parts: Array) -> Array:
        keys = self._keys_of(parts)
        order, places = keys.argsort(), numpy.empty(len(keys), int)
        places[order] = self._keys.searchsorted(keys[order])  # in order, it is far quicker
        return places

    def sums_before(self, amounts: Amounts, places: Array) -> Array:
        if amounts not in self._sums:
            self._sums[amounts] = numpy.insert(amounts.wholes[self._rows], 0, 0).cumsum()
        return self._sums[amounts][places]

    def peaks(self, amounts: Amounts, starts: Array, ends: Array) -> Array:
        """The largest in each run, from two runs whose length is a power of two."""
        if amounts not in self._peaks:
            self._peaks[amounts] = [amounts.wholes[self._rows]]
        levels, lengths = self._peaks[amounts], ends - starts
        found = numpy.zeros(len(lengths), amounts.wholes.dtype)
        for level in range(max(0, int(lengths.max())).bit_length()):
            if level == len(levels):
                half = 1 << level - 1
                levels.append(numpy.maximum(levels[-1][:-half], levels[-1][half:]))
            own, peaks = lengths >> level == 1, levels[level]
            found[own] = numpy.maximum(peaks[starts[own]], peaks[ends[own] - (1 << level)])
        return found


class Run(NamedTuple):
    """For each row asked about, the rows before one place less those before another."""

    to_order: _Order
    to_places: Array
    from_order: _Order
    from_places: Array


def total(runs: Sequence[Run], amounts: Amounts) -> Array:
    first, *others = (
        to.sums_before(amounts, ends) - since.sums_before(amounts, starts)
        for to, ends, since, starts in runs
    )
    return sum(others, first)


class Timeline:
    """Rows in groups, placed in time as one window sees them."""

    def __init__(self, start: Start, groups: Array, firsts: Array, lasts: Array) -> None:
        self.start, self._groups, self._firsts, self._lasts = start, groups, firsts, lasts
        self._exact = _Order((lasts <= firsts).nonzero()[0], groups, firsts)
        is_exact = (firsts == lasts).all()
        self._all = None if is_exact else self._orders(numpy.arange(len(groups)))

    def with_start(self, start: Start) -> Timeline:
        """The same rows, already sorted and summed, as another window sees them."""
        other = copy(self)
        other.start = start
        return other

    def earlier(self, rows: Array, groups: Array) -> tuple[list[Run], list[Run]]:
        """The rows of each group that surely count toward each row, and those that possibly do."""
        if self._all is None:
            runs = [self._exact_run(rows, groups)]
            return runs, runs
        firsts, lasts = self._firsts[rows], self._lasts[rows]
        by_first, by_last = self._short
        surely = [
            Run(
                *(by_last, by_last.places(groups, firsts)),
                *(by_first, by_first.places(groups, self._starts(lasts))),
            ),
            Run(
                *(by_first, by_first.places(groups, firsts, lasts, rows)),
                *(by_first, by_first.places(groups, firsts, lasts)),
            ),
        ]
        by_first, by_last = self._all
        possibly = [
            Run(
                *(by_first, by_first.places(groups, lasts + 1)),
                *(by_last, by_last.places(groups, self._starts(firsts))),
            ),
            # This one runs backward, to take out the row itself and later rows of the same date.
            Run(
                *(by_first, by_first.places(groups, firsts, lasts, rows)),
                *(by_first, by_first.places(groups, firsts, lasts + 1)),
            ),
        ]
        return surely, possibly

    def peaks(self, rows: Array, groups: Array, amounts: Amounts) -> Array:
        """The largest amount among the rows of one day that surely count toward each row."""
        order, ends, _, starts = self._exact_run(rows, groups)
        return order.peaks(amounts, starts, ends)

    def _exact_run(self, rows: Array, groups: Array) -> Run:
        order = self._exact
        starts = order.places(groups, self._starts(self._lasts[rows]))
        return Run(order, order.places(groups, self._firsts[rows], rows), order, starts)

    def _starts(self, moments: Array) -> Array:
        return array_of(unmerged(self.start, column_of_numbers(moments)), len(moments))

    @cached_property
    def _short(self) -> tuple[_Order, _Order]:
        """Only a row whose whole range fits in a window can be sure to lie in one."""
        return self._orders((self._starts(self._lasts) <= self._firsts).nonzero()[0])

    def _orders(self, rows: Array) -> tuple[_Order, _Order]:
        groups, firsts, lasts = self._groups, self._firsts, self._lasts
        return _Order(rows, groups, firsts, lasts), _Order(rows, groups, lasts)
