"""Turns an answer of the solver into realistic whole cases, and replays them through `check`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pyrules.case import Case
from pyrules.findings import Witness
from pyrules.law.conditions import measured_key
from pyrules.solve.audit.universe import Universe
from pyrules.solve.cells import as_span, thresholds
from pyrules.solve.engine import Engine
from pyrules.solve.groups import Group, step_of
from pyrules.solve.session import Session
from pyrules.solve.wording import Wording
from pyrules.values.domain import NONE, Citations, Limit, Limits, Point, Span, Value, is_open

Values = dict[str, Value]


def worlds_for(
    universe: Universe, session: Session, atoms: Mapping[str, bool], varied: str | None = None
) -> list[Values] | None:
    """The plainest case in which `atoms` hold, or a pair that differs only in `varied`."""
    atoms = {**atoms, f"varies({varied})": True} if varied else atoms
    assumed = universe.assume(session, atoms)
    if assumed is None or session.answer(assumed) is None:
        return None
    worlds = (1, 2) if varied else (1,)
    found = [dict(universe.values) for _ in worlds]
    groups = sorted(universe.space.groups, key=lambda group: _needs_unit(universe, group))
    for group in groups:
        number, indexes = session.group_number(group), sorted(group.outcomes)
        outcomes = []
        for world, values in zip(worlds, found, strict=True):
            for outcome in _plainest_first(universe, group, values):
                literal = session.literal(f"takes({world},{number},{indexes.index(outcome)})")
                if session.is_possible([*assumed, literal]):
                    assumed.append(literal)
                    outcomes.append(outcome)
                    break
        points = _points(group, outcomes, varied if varied in group.facts else None)
        for values, point in zip(found, _smooth(universe, group, points, found[0]), strict=True):
            values |= point
    return found


def witness(
    universe: Universe, values: Values, readings: Mapping[str, str] | None = None
) -> Witness:
    """The case as a user would write it, with the ordinary checker's verdict on it."""
    law = universe.law
    engine = universe.engine
    if readings:
        engine = Engine(engine.solvers, {**engine.readings, **readings})
    stated = _stated(universe, values)
    wording = Wording(law, values)
    written = {name: wording.spell(name, value) for name, value in stated.items()}
    found = engine.assess(engine.situate(Case(law.vocabulary.kind, None, stated)).space)
    declared = law.vocabulary.readings
    changed = {
        name: value for name, value in engine.readings.items() if value != declared[name].default
    }
    case = {"kind": law.vocabulary.kind, **written}
    return Witness(case, changed, found.verdict, found.violations)


def witnesses(
    universe: Universe, session: Session, atoms: Mapping[str, bool], varied: str | None = None
) -> tuple[Witness, ...]:
    """Empty if `atoms` cannot hold."""
    found = worlds_for(universe, session, atoms, varied) or ()
    return tuple(witness(universe, values) for values in found)


def _needs_unit(universe: Universe, group: Group) -> bool:
    return any(universe.law.facts[name].unit_fact for name in group.facts)


def _plainest_first(universe: Universe, group: Group, values: Values) -> list[int]:
    ordinary: dict[str, Any] = dict(next(iter(group.outcomes.values())))
    for name in group.facts:
        ordinary[name] = next(universe.ordinary(name, {**values, **ordinary}), ordinary.get(name))
    plain = (group.outcome_at(ordinary) or 0) if group.exact else 0
    return sorted(group.outcomes, key=lambda outcome: ((outcome ^ plain).bit_count(), outcome))


def _points(group: Group, outcomes: list[int], varied: str | None) -> list[dict[str, Point]]:
    if varied is None:
        return [group.outcomes[outcomes[0]]] * len(outcomes)
    for stack in group.stacks(varied):
        places = [[i for i, entry in enumerate(stack) if entry[0] == each] for each in outcomes]
        if all(places):
            pairs = ((one, other) for one in places[0] for other in places[1])
            return [stack[index][1] for index in min(pairs, key=lambda at: abs(at[0] - at[1]))]
    raise AssertionError("the solver keeps both worlds on one line")


def _smooth(
    universe: Universe, group: Group, points: list[dict[str, Point]], others: Values
) -> list[dict[str, Point]]:
    """Moves each fact that the points share to a more ordinary value with the same outcomes."""
    if not group.exact:
        return points
    outcomes = [group.outcome_at(point) for point in points]
    for name in group.facts * 2:  # moving a later fact can make room for an earlier one
        is_shared = all(point[name] == points[0][name] for point in points)
        for index in [None] if is_shared else range(len(points)):
            known = {**others, **points[index or 0]}
            for value in _nicer(universe, name, known, is_shared=is_shared):
                moved: list[Any] = [
                    point | {name: value} if index in (None, at) else point
                    for at, point in enumerate(points)
                ]
                if [group.outcome_at(point) for point in moved] == outcomes:
                    points = moved
                    break
    return points


def _nicer(universe: Universe, name: str, known: Values, *, is_shared: bool) -> Iterator[Value]:
    fact = universe.law.facts[name]
    if is_shared:
        yield from universe.ordinary(name, known)
    now = known[name]
    if not fact.numeric or now is None or now == NONE:
        return
    cuts = thresholds(universe.law, universe.spaces.cluster_of[name], known, name)
    step, point = step_of(fact), as_span(now).low
    near = [cut + offset * step for cut in cuts for offset in (0, -1, 1)]
    if is_shared:  # a round number beside a threshold reads better than one a hair from it
        near = [*cuts, *(cut * 2 for cut in cuts), *(cut // 2 for cut in cuts), *near]
    else:  # the pair should straddle the threshold that parts them
        near = [point] if point in near else sorted(near, key=lambda each: (each - point) ** 2)
    yield from (each for each in near if each > 0)


def _stated(universe: Universe, values: Values) -> Values:
    """Every fact that the verdict could need, and none that silence already says."""
    law, stated = universe.law, {}
    unused = frozenset().union(
        *(each for name, each in universe.spaces.measures.items() if not values[measured_key(name)])
    )
    for name in universe.facts:
        fact, value = law.facts[name], values[name]
        if is_open(value):  # nothing tells its values apart
            value = _any_point(universe, name, values)
        is_read = all(values[other] in wanted for other, wanted in fact.read_when.items())
        silence = values[fact.default_from] if fact.default_from else universe.spaces.silence[name]
        if value is None or value == silence or name in unused or not is_read:
            continue
        if fact.member_of is None:
            stated[name] = value
        elif fact.citation:
            held = stated.get(fact.member_of)
            units: Sequence[str] = held.units if isinstance(held, Citations) else ()
            stated[fact.member_of] = Citations((*units, fact.citation))
        else:
            actual = "2" if value == "yes" else "1"
            stated[fact.member_of] = Limits((Limit("any parameter", "1", actual, value == "yes"),))
    return stated


def _any_point(universe: Universe, name: str, values: Values) -> Value:
    whole = values[name]
    first = whole.low + whole.low_open if isinstance(whole, Span) else None
    options = universe.law.facts[name].options
    return next(universe.ordinary(name, values), options[0] if options else first)
