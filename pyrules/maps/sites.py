"""Lays what a map says of some ground under what a case says, to make an ordinary case."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from pyrules.case import Case, folded
from pyrules.law.vocabulary import Fact
from pyrules.maps.cutting import Mapped
from pyrules.read.completion import known
from pyrules.read.maps.atlas import Atlas
from pyrules.values.domain import Span, Value, as_range, hull, least
from pyrules.workload import Workload


def placed(
    atlas: Atlas, facts: Mapping[str, Fact], case: Case, mapped: Mapped, **more: Value
) -> Case:
    """The case's own facts win over a layer's, but a feature always keeps its setback."""
    own: dict[str, Any] = {
        name: each for name, each in case.given.items() if known(each) is not None
    }
    given = dict(mapped.covered) | own | more
    full = set(atlas.fully_mapped)
    partial = [name for name, _ in mapped.distances if full.isdisjoint(facts[name].features)]
    unmapped = atlas.completion.apply(dict(given), [case.amounts]) if partial else {}
    for name, span in mapped.distances:
        said = [own[each] for each in (name, *facts[name].sides) if each in own]
        if name in partial:  # the others are as far as they would be with no layer
            said.append(unmapped.get(name, facts[name].anything))
        given[name] = least([span, *said])  # type: ignore[list-item]
    stated: dict[str, Any] = atlas.completion.apply(dict(given), [case.amounts])
    # What is said of the sides of a feature, unless it says which side this is, may miss this one.
    which = {t for n in stated if facts[n].fills for t in facts[n].fills.get(stated[n], ())}
    for name, _ in mapped.distances:
        nearest = as_range(stated[name])
        for side in (each for each in facts[name].sides if each in stated and each not in which):
            stated[side] = hull([stated[side], nearest])
    return case._replace(stated=stated, given=given)


def grounds(workload: Workload, is_of_site: Callable[[str], bool]) -> dict[str, Case]:
    """By folded name: what the tables say of each field, whatever is spread on it.

    A named area lies nobody knows where, so the field's facts take in those of every area.
    """
    assert workload.atlas is not None
    latest: dict[str, dict[Value, Case]] = {}
    for case in sorted(workload.cases, key=_day):
        if case.name and case.kind == workload.atlas.blank.kind:
            latest.setdefault(folded(case.name), {})[case.playing("area")] = case
    return {name: _ground(list(own.values()), is_of_site) for name, own in latest.items()}


def shared(facts: Sequence[Mapping[str, Value]]) -> dict[str, Value]:
    """What is true of them all."""
    hulls = ((name, hull(each.get(name) for each in facts)) for name in facts[0])
    return {name: value for name, value in hulls if value is not None}


def _ground(cases: Sequence[Case], is_of_site: Callable[[str], bool]) -> Case:
    rows: Iterable[Mapping[str, Value]] = (case.given for case in cases)
    own = [{name: each for name, each in row.items() if is_of_site(name)} for row in rows]
    amounts = [each for each in cases[-1].amounts if is_of_site(each[0])]
    is_bad = any(case.unreadable for case in cases)
    return cases[-1]._replace(
        stated={}, given=shared(own), amounts=amounts, log=None, applied=True, unreadable=is_bad
    )


def _day(case: Case) -> float:
    day = case.playing("day")
    return as_range(day).low if isinstance(day, int | Span) else 0  # type: ignore[return-value]
