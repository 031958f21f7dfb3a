"""Adds up pieces. Gallons and tons add, but an acre that is spread twice is still one acre."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import TypeAlias, get_args

from pyrules.impact.pieces import Piece
from pyrules.law import citations
from pyrules.results.comparison import ANY, Effect, Outcome, Subject, When
from pyrules.results.coverage import Footprint
from pyrules.values.domain import Number, Span, as_range
from pyrules.values.tuples import NamedTuple
from pyrules.values.units import dimension

Bounds: TypeAlias = tuple[float, float]  # the least and the most, which may be infinite
Key: TypeAlias = tuple[Subject, Outcome, str]
_PLACES = 2


class _Tally(NamedTuple):
    """Of one field."""

    rows: int
    acres: Bounds
    gallons: Bounds
    tons: Bounds


def effects(pieces: Iterable[Piece]) -> tuple[tuple[Effect, ...], tuple[Effect, ...]]:
    """Over all the fields; and on each field, for whatever changes there."""
    found: dict[Key, dict[str, dict[When, list[Footprint]]]]
    found = defaultdict(lambda: defaultdict(lambda: {when: [] for when in get_args(When)}))
    for subject, field, footprint, before, after in pieces:
        whens = (before, after, after - before, before - after)
        for when, marks in zip(get_args(When), whens, strict=True):
            for outcome, provision in marks:
                found[subject, outcome, provision][field][when].append(footprint)
    totals, by_field = list[Effect](), list[Effect]()
    for key in sorted(found, key=_order):
        for when in get_args(When):
            tallies = []
            for field, own in found[key].items():
                tally = [_tally(own[when])] if own[when] else []
                tallies += tally
                if own["gained"] or own["lost"]:
                    by_field.append(_effect(key, when, field, tally))
            totals.append(_effect(key, when, None, tallies))
    return tuple(totals), tuple(sorted(by_field, key=lambda each: each.field or ""))


def _order(key: Key) -> tuple[object, ...]:
    subject, outcome, provision = key
    ranks = get_args(Subject).index(subject), provision != ANY, get_args(Outcome).index(outcome)
    return *ranks, citations.order(provision)


def _effect(key: Key, when: When, field: str | None, tallies: Sequence[_Tally]) -> Effect:
    acres = _figures(_sum(each.acres for each in tallies))
    unsized = sum(not each.acres[0] and each.acres[1] > 0 for each in tallies)
    effect = Effect(*key, when, field, len(tallies), unsized, *acres)
    if effect.subject != "applications":
        return effect
    gallons = _figures(_sum(each.gallons for each in tallies))
    tons = _figures(_sum(each.tons for each in tallies))
    return Effect(
        *key,
        when,
        field,
        len(tallies),
        unsized,
        *acres,
        sum(each.rows for each in tallies),
        *gallons,
        *tons,
    )


def _figures(bounds: Bounds) -> tuple[float | None, float | None, float | None]:
    """The number, if it is exact, and the ends that are known. An unknown never shows as zero."""
    low, high = (round(end, _PLACES) for end in bounds)
    if low == high:
        return low, low, high
    return None, low or None, None if high == inf else high


def _sum(bounds: Iterable[Bounds]) -> Bounds:
    pairs = list(bounds)
    return sum((low for low, _ in pairs), 0.0), sum((high for _, high in pairs), 0.0)


def _tally(rows: Sequence[Footprint]) -> _Tally:
    amounts = (_sum(_amounts(rows, each)) for each in ("volume per area", "weight per area"))
    return _Tally(len(rows), _union(rows), *amounts)


def _acres(row: Footprint) -> Bounds:
    return (0, row.room or inf) if row.acres is None else (row.acres, row.acres)


def _amounts(rows: Iterable[Footprint], wanted: str) -> Iterator[Bounds]:
    """Base units are gallons and tons to the acre. A row of no known form may be of either."""
    for row in rows:
        if not row.unit:
            yield 0, inf
        elif dimension(row.unit) == wanted:
            rate = as_range(row.rate) if isinstance(row.rate, Span | Number) else Span(0, inf)
            least, most = _acres(row)
            yield least * float(rate.low), most * float(rate.high) if most and rate.high else 0


def _union(rows: Iterable[Footprint]) -> Bounds:
    """Parts of a field do not overlap. Rows within one part, or in none, may or may not."""
    by_part: dict[object, list[Footprint]] = defaultdict(list)
    for row in rows:
        by_part[row.part].append(row)
    anywhere = by_part.pop(None, [])
    low, high = _sum(map(_overlapping, by_part.values()))
    if not anywhere:
        return low, high
    least, most = _overlapping(anywhere)
    return max(low, least), max(low, least, min(high + most, _room(anywhere)))


def _overlapping(rows: Sequence[Footprint]) -> Bounds:
    least = max(_acres(row)[0] for row in rows)
    return least, max(least, min(sum(_acres(row)[1] for row in rows), _room(rows)))


def _room(rows: Iterable[Footprint]) -> float:
    return max(filter(None, (row.room for row in rows)), default=inf)
