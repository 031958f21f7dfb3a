"""Works out declared quantities and tests exactly, without knowing what they mean."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial, reduce
from itertools import product
from operator import itemgetter
from types import NoneType
from typing import Any, TypeAlias

from pyrules.columns import Cells, distinct, unmerged
from pyrules.law.conditions import Condition, options_tested
from pyrules.law.model import Law
from pyrules.law.terms import Term, bits
from pyrules.values.arithmetic import COMPARISONS, OPERATIONS, in_season, over_ranges
from pyrules.values.domain import NONE, Number, Span

Completion: TypeAlias = Mapping[str, Any]  # one point for each fact
Calculation: TypeAlias = Callable[[Completion], Any]
# A linear form: a coefficient for each open fact, then a constant.
Form: TypeAlias = tuple[Number, ...]


class TooOpenError(Exception):
    """The open facts of a comparison cannot be enumerated exactly, or not in reasonable time."""


@lru_cache(4096)
def calculation(law: Law, term: Term) -> Calculation:
    """A function from a completion to the quantity, or to None if it needs an absent fact."""
    conditions = law.conditions
    if term in conditions.figures:
        constant = conditions.figures[term].value
        return lambda _: constant
    if term in conditions.quantities:
        return calculation(law, conditions.quantities[term][1])
    if not isinstance(term, tuple):
        return itemgetter(term)
    parts = [calculation(law, part) for part in term[1:]]
    if term[0] == "during":
        day, start, end = parts[0], parts[1]({}), parts[2]({})
        return lambda completion: (when := day(completion)) and in_season(when, start, end)
    apply = COMPARISONS.get(term[0]) or OPERATIONS[term[0]]

    def joined(left: Calculation, right: Calculation) -> Calculation:
        def calculate(completion: Completion) -> Any:
            one, other = left(completion), right(completion)
            return None if one is None or other is None else apply(one, other)

        return calculate

    whole = reduce(joined, parts)
    if conditions.is_constant(term):
        result = whole({})
        return lambda _: result
    return whole


def quantity_cells(law: Law, term: Term, known: dict[Term, Cells]) -> Cells:
    """A quantity on every row: a number, a span, or None if it needs an absent fact.

    `known` holds the facts, and gains each quantity that is worked out on the way.
    """
    conditions = law.conditions
    if term in conditions.figures:
        return conditions.figures[term].value
    if term in conditions.quantities:
        return quantity_cells(law, conditions.quantities[term][1], known)
    if term not in known:
        parts = [quantity_cells(law, part, known) for part in term[1:]]
        is_absent = any(part is None for part in parts)
        known[term] = None if is_absent else reduce(partial(_applied, term[0]), parts)
    return known[term]


def _applied(name: str, left: Cells, right: Cells) -> Cells:
    types = {*map(type, distinct(left)), *map(type, distinct(right))}
    if types.isdisjoint((Span, NoneType)):
        return unmerged(OPERATIONS[name], left, right)
    return unmerged(over_ranges, OPERATIONS[name], left, right)


@lru_cache(4096)
def judge(law: Law, tests: int) -> Callable[[Completion], int]:
    """A function that gives the mask of those among `tests` that a completion passes."""
    ladders: dict[Term, list[tuple[int, str, Number]]] = {}
    singles = []
    for number in bits(tests):
        term = law.nodes[number].term
        if term[0] in COMPARISONS and not law.conditions.facts_in(term[2]):
            rung = (1 << number, term[0], calculation(law, term[2])({}))
            ladders.setdefault(term[1], []).append(rung)
        else:
            singles.append((1 << number, _tester(law, law.nodes[number])))
    # A quantity that meets several figures is worked out once, and placed among them.
    placed = [(calculation(law, subject), *ladder(rungs)) for subject, rungs in ladders.items()]

    def passed(completion: Completion) -> int:
        mask = 0
        for evaluate, figures, masks in placed:
            if (value := evaluate(completion)) is not None:
                place = bisect_left(figures, value)
                mask |= masks[2 * place + (place < len(figures) and figures[place] == value)]
        for bit, passes in singles:
            if passes(completion):
                mask |= bit
        return mask

    return passed


def ladder(rungs: Sequence[tuple[int, str, Number]]) -> tuple[list[Number], list[int]]:
    """The figures in order, and the tests passed at each position.

    Position 2n + 1 is at the nth figure, and the even positions lie between them.
    """
    figures = sorted({figure for _, _, figure in rungs})
    passed = [0] * (2 * len(figures) + 1)
    for bit, name, figure in rungs:
        compare, own = COMPARISONS[name], 2 * figures.index(figure) + 1
        passed = [mask | bit if compare(at, own) else mask for at, mask in enumerate(passed)]
    return figures, passed


def _tester(law: Law, test: Condition) -> Callable[[Completion], Any]:
    if test.term[0] not in ("is", "stated", "measured"):
        return calculation(law, test.term)
    (name,) = test.facts
    if test.term[0] != "is":
        return lambda completion: completion[name] is not None
    options = frozenset(options_tested(test.term))
    return lambda completion: completion[name] in options


@lru_cache(4096)
def is_monotone(law: Law, test: int) -> bool:
    """Whether a comparison reads each fact once and divides by none: its extremes are corners."""

    def reads(term: Term) -> list[Term]:
        if term in law.conditions.quantities:
            return reads(law.conditions.quantities[term][1])
        if not isinstance(term, tuple) or term in law.conditions.figures:
            return [term] if term in law.facts else []
        found = [name for part in term[1:] for name in reads(part)]
        return found + reads(term[2]) if term[0] == "quotient" else found

    term = law.nodes[test].term
    return term[0] in COMPARISONS and len(names := reads(term)) == len(set(names))


def boundaries(law: Law, test: Term, names: tuple[str, ...], known: Completion) -> set[Form]:
    """Linear forms in the open facts `names`, whose signs settle a comparison."""
    if test[0] not in COMPARISONS:
        return set()
    forms = _pieces(law, ("difference", *test[1:]), names, known)
    return {form for form in forms if any(form[:-1])}


def _pieces(law: Law, term: Term, names: tuple[str, ...], known: Completion) -> set[Form]:
    """The linear forms that a quantity may equal."""
    conditions = law.conditions
    if conditions.facts_in(term).isdisjoint(names):
        value = calculation(law, term)(known)
        return set() if value in (None, NONE, -NONE) else {(*(0 for _ in names), value)}
    if term in conditions.quantities:
        return _pieces(law, conditions.quantities[term][1], names, known)
    if not isinstance(term, tuple):
        return {(*(int(name == term) for name in names), 0)}
    parts = [_pieces(law, part, names, known) for part in term[1:]]
    if term[0] in ("least", "greatest"):
        return set().union(*parts)
    if term[0] == "years_after":
        # Some number of leap days falls in the period, and each count is a piece.
        return {
            (*day[:-1], day[-1] + 365 * years[-1] + leap_days)
            for day, years in product(*parts)
            for leap_days in range(int(years[-1]) // 4 + 2)
        }
    return {
        reduce(lambda left, right: _combine(term[0], left, right), forms)
        for forms in product(*parts)
    }


def _combine(operation: str, left: Form, right: Form) -> Form:
    apply = OPERATIONS[operation]
    if operation in ("sum", "difference", "days_after"):
        return tuple(map(apply, left, right))
    if operation == "product" and not any(left[:-1]):
        left, right = right, left
    if operation in ("product", "quotient") and not any(right[:-1]):
        scaled = tuple(apply(part, right[-1]) for part in left)
        return (0,) * len(left) if NONE in scaled or -NONE in scaled else scaled
    raise TooOpenError
