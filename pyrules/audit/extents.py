"""How far each measurement can range while some conditions hold."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import pairwise

from quicktions import Fraction

from pyrules.audit.limits import Bound, bounds_in
from pyrules.audit.outline import holding, mask_under
from pyrules.audit.universe import Universe
from pyrules.law.model import Law
from pyrules.law.terms import bits
from pyrules.values.arithmetic import COMPARISONS
from pyrules.values.domain import NONE, Span, as_range

Needs = Mapping[int, bool]  # conditions, each true or false


def extents(universe: Universe, needs: Needs) -> dict[str, Span]:
    """Of the facts that those conditions hem in with figures."""
    return _narrowed(universe, needs, _bounds(universe.law, needs))


def is_exact(universe: Universe, needs: Needs) -> bool:
    """Whether the conditions hold at no more than one value of some measurement."""
    closed = [each for each in _bounds(universe.law, needs) if each.edge_passes]
    edges = Counter((each.subject, each.figure) for each in closed)
    meeting = (each for each in closed if edges[each.subject, each.figure] > 1)
    return any(span.low >= span.high for span in _narrowed(universe, needs, meeting).values())


def stretches(law: Law, name: str, tests: int) -> dict[Span, Needs]:
    """A measurement's range, cut at the figures in some tests, with the outcomes on each piece.

    Empty unless figures are all that those tests compare it with.
    """
    figures, fact = law.conditions.figures, law.facts[name]
    own = {at: law.nodes[at].term for at in bits(tests) if name in law.nodes[at].facts}
    is_plain = all(e[0] in COMPARISONS and e[1] == name and e[2] in figures for e in own.values())
    if not (own and is_plain and fact.numeric) or fact.type == "date":
        return {}
    whole, cuts = as_range(fact.anything), {figures[each[2]].value for each in own.values()}
    cuts = set(filter(whole.holds, cuts))
    pieces = {Span(each, each): each for each in cuts}
    for low, high in pairwise(sorted({whole.low, whole.high, *cuts})):
        is_open = (each in cuts or not whole.holds(each) for each in (low, high))
        step = Fraction(min(high - low, 1)) / 2  # to a point inside, as either end may be infinite
        pieces[Span(low, high, *is_open)] = low + step if high == NONE else high - step
    return {
        piece: {at: COMPARISONS[e[0]](pieces[piece], figures[e[2]].value) for at, e in own.items()}
        for piece in sorted(pieces)
    }


def _bounds(law: Law, needs: Needs) -> list[Bound]:
    """Both sides of each comparison of one fact with a figure."""
    tests = (each for each in bits(mask_under(law, list(needs))) if law.nodes[each].gate == "test")
    return [
        bound
        for test in tests
        if law.nodes[test].facts == {law.nodes[test].term[1]}
        for truth in (True, False)
        for bound in bounds_in(law, "", test, truth, {})
    ]


def _narrowed(universe: Universe, needs: Needs, bounds: Iterable[Bound]) -> dict[str, Span]:
    session, found = universe.single, dict[str, Span]()
    for bound in bounds:
        if needs.get(bound.test) != bound.passes_when and session.is_possible(
            universe.assume(session, holding({**needs, bound.test: not bound.passes_when}))
        ):
            continue
        name, is_open = bound.subject, not bound.edge_passes
        span = found.get(name, as_range(universe.law.facts[name].anything))
        if not bound.is_ceiling:
            low, is_open = max((span.low, span.low_open), (bound.figure, is_open))
            found[name] = span._replace(low=low, low_open=is_open)
        elif (bound.figure, not is_open) < (span.high, not span.high_open):
            found[name] = span._replace(high=bound.figure, high_open=is_open)
    return found
