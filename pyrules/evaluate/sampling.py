"""Finitely many points that between them show every sign pattern of some linear forms.

This is a cylindrical decomposition: project the forms onto fewer and fewer facts, then choose
values one fact at a time, on each boundary and in each gap between boundaries.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, compress, pairwise
from operator import mul

from quicktions import Fraction

from pyrules.evaluate.quantities import Form
from pyrules.values.domain import NONE, Number, Span, tidy
from pyrules.values.tuples import NamedTuple


class Axis(NamedTuple):
    span: Span
    step: Number  # one usual unit
    whole: bool
    marks: tuple[Number, ...] = ()  # boundaries that no form shows, such as a season's ends


def samples(axis: Axis, roots: Iterable[Number]) -> list[Number]:
    """In order: each root and end in the span, and one value from each gap between them."""
    span = axis.span
    cuts = {root for root in (*roots, *axis.marks) if span.low < root < span.high}
    if axis.whole:
        cuts = {rounded(cut) for cut in cuts for rounded in (math.floor, math.ceil)}
    points = [span.low]
    for low, high in pairwise(sorted({span.low, span.high, *cuts})):
        if low + axis.step < high:
            points.append(low + axis.step)
        elif not axis.whole:
            points.append(tidy(Fraction(low + high) / 2))
        points.append(high)
    return [point for point in points if span.holds(point)]


def roots(forms: Iterable[Form], earlier: Sequence[Number]) -> Iterator[Number]:
    """Where each form is zero along the next fact, given values for the facts before it."""
    for form in forms:
        if not (slope := form[len(earlier)]):
            continue
        # Parts that are zero are left out, since a value may be endless.
        rest = sum(map(mul, filter(None, form), compress(earlier, form)), form[-1])
        if -NONE < rest < NONE:
            yield -rest * slope if abs(slope) == 1 else tidy(-Fraction(rest) / Fraction(slope))


def stacks(forms: set[Form], axes: Sequence[Axis]) -> Iterator[list[tuple[Number, ...]]]:
    """Lists of points. Those in one list differ only in the last fact, in rising order."""
    levels = [forms]
    for position in range(len(axes) - 1, 0, -1):
        levels.insert(0, _project(levels[0], position, axes))
    return _lifted(levels, axes, ())


def _lifted(
    levels: Sequence[set[Form]], axes: Sequence[Axis], earlier: tuple[Number, ...]
) -> Iterator[list[tuple[Number, ...]]]:
    position = len(earlier)
    values = samples(axes[position], roots(levels[position], earlier))
    if position == len(axes) - 1:
        yield [(*earlier, value) for value in values]
    else:
        for value in values:
            yield from _lifted(levels, axes, (*earlier, value))


def _project(forms: set[Form], position: int, axes: Sequence[Axis]) -> set[Form]:
    """Forms without one fact, whose signs settle the order of that fact's roots and ends."""
    unit = tuple(int(index == position) for index in range(len(axes)))
    span = axes[position].span
    having = {(*unit, -end) for end in (span.low, span.high) if end != NONE}
    for form in forms:
        if slope := form[position]:
            having.add(tuple(tidy(Fraction(part) / Fraction(slope)) for part in form))
    projected = {form for form in forms if not form[position]}
    for left, right in combinations(having, 2):
        projected.add(tuple(one - other for one, other in zip(left, right, strict=True)))
    return {form for form in projected if any(form[:-1])}
