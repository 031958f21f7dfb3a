"""How many acres each row stands for, and what it puts on them. No verdict rests on these."""

from __future__ import annotations

from functools import cached_property, partial
from operator import itemgetter
from typing import TypeAlias

from pyrules.case import folded
from pyrules.columns import Rows, column_of, each, filled, put, rows_by
from pyrules.evaluate.bookkeeping import Bookkeeping
from pyrules.evaluate.workloads import EvaluatorOf
from pyrules.results.coverage import Footprint
from pyrules.values.domain import Number, Value
from pyrules.workload import Stored, Workload

_Field: TypeAlias = tuple[str, str]  # its kind, and its folded name
_REST = ""  # the part of a field that its named areas leave


def footprints(workload: Workload, evaluator_of: EvaluatorOf) -> Footprint:
    """With cells in place of each part."""
    stored, ground = workload.stored, _Ground(workload)
    if not stored:
        return Footprint()
    pieces = [
        (rows, _of_kind(books, stored, rows, ground))
        for (kind, _), rows in rows_by(stored.laws_and_logs()[0], range(len(stored))).items()
        if (books := evaluator_of(kind).books)
    ]
    return Footprint._make(
        put(unknown, len(stored), *((rows, own[part]) for rows, own in pieces))
        for part, unknown in enumerate(Footprint())
    )


def _of_kind(books: Bookkeeping, stored: Stored, rows: Rows, ground: _Ground) -> Footprint:
    stated = stored.columns(rows).stated
    stated |= books.work_out(stated)[0]
    names = (books.area, books.whole, books.covered, books.amount, books.form)
    area, whole, covered, rate, form = map(stated.get, names)
    if area is not None or ground.is_joined:
        locate = partial(ground.locate, books.law.vocabulary.kind)
        places = each(locate, column_of(rows), area, whole, covered, rate)
        area, whole = (each(itemgetter(part), places) for part in (0, 1))
    amount = books.law.facts[books.amount]
    unit = each(lambda form: amount.units.get(form, amount.unit), form)
    room, covered = each(_size, whole), each(_size, covered)
    return Footprint(filled(covered, room), rate, unit, area, room)


def _size(acres: Value) -> float | None:
    return float(acres) if isinstance(acres, Number) else None


class _Ground:
    """The sizes of named areas, whose rows take their field's size unless they have their own."""

    def __init__(self, workload: Workload) -> None:
        self._workload, self.is_joined = workload, bool(workload.ground)

    def locate(
        self, kind: str, row: int, area: Value, whole: Value, covered: Value, rate: Value
    ) -> tuple[str | None, Value]:
        """The part of its field that a row keeps to, if any, and the size of that or the field."""
        field = kind, self._names[row] if self._areas else ""
        sizes = self._areas.get(field, {})
        if isinstance(area, str):
            return folded(area), sizes.get(folded(area))
        if not sizes:
            return None, whole
        rest = None
        if isinstance(whole, Number) and field in self._taken:
            rest = max(0, whole - self._taken[field])
        if isinstance(covered, Number):
            # As when it is judged, a row is on the rest of its field if it fits there.
            return (_REST, rest) if self.is_joined and covered <= (rest or 0) else (None, whole)
        return (_REST, rest) if rate is None else (None, whole)

    @cached_property
    def _taken(self) -> dict[_Field, Number]:
        """The acres of a field's areas together, where each is known."""
        found: dict[_Field, Number] = {}
        for field, sizes in self._areas.items():
            known = [size for size in sizes.values() if isinstance(size, Number)]
            if len(known) == len(sizes):
                found[field] = sum(known)
        return found

    @cached_property
    def _names(self) -> list[str]:
        return [folded(label.name or "") for label in self._workload.stored.labels()]

    @cached_property
    def _areas(self) -> dict[_Field, dict[str, Value]]:
        rows = Workload.of(self._workload.ground or self._workload.cases).stored
        places = {(label.name, label.area): row for row, label in enumerate(rows.labels())}
        wholes: dict[_Field, Value] = {}
        found: dict[_Field, dict[str, Value]] = {}
        for (name, area), row in sorted(places.items(), key=lambda one: bool(one[0][1])):
            case = rows[row]
            field, size = (case.kind, folded(name or "")), case.playing("whole")
            if not isinstance(area, str):
                wholes[field] = size
            else:
                is_own = self.is_joined or wholes.get(field) not in (None, size)
                found.setdefault(field, {})[folded(area)] = size if is_own else None
        return found
