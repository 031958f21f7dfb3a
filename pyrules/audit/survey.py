"""Adds up the most acres of a farm on which a finding can arise, going by the ground alone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from pyrules.audit.calendars import tests_on_totals
from pyrules.audit.extents import Needs, is_exact
from pyrules.audit.outline import demands, holding, in_force, mask_under
from pyrules.audit.universe import Universe
from pyrules.case import Case
from pyrules.evaluate.clusters import Space
from pyrules.law import citations
from pyrules.law.conditions import stated_key
from pyrules.law.model import Law
from pyrules.results.discoveries import (
    CircularCitations,
    Conflict,
    Discovery,
    Hole,
    OutwardCitations,
    Overlap,
    RivalClasses,
    RivalLimits,
    UnlikeEdges,
    UnlikeMeasures,
)
from pyrules.results.findings import Touch
from pyrules.search.planning.ground import is_of_site
from pyrules.values.tuples import NamedTuple


class Ground(NamedTuple):
    """A field or a part of one, with what is true all over it."""

    field: str
    acres: float
    case: Case


class Survey:
    def __init__(self, universes: Sequence[Universe], grounds: Sequence[Ground]) -> None:
        self._grounds = grounds
        self._universe = next(
            each for each in universes if each.law.vocabulary.kind == grounds[0].case.kind
        )
        law, spaces = self._universe.law, self._universe.spaces
        lasting = _lasting(law, {name for each in grounds for name in each.case.stated})
        known = lasting | set(map(stated_key, lasting))
        self._tests = sum(
            1 << at for at, node in enumerate(law.nodes) if node.facts and node.facts <= known
        )
        self._spaces: list[Space] = []
        for ground in grounds:
            stated = {name: each for name, each in ground.case.stated.items() if name in lasting}
            self._spaces.append(spaces.space(spaces.values(stated)))
            self._universe.evaluator.situate(ground.case._replace(stated=stated))  # or refuse it

    def touch(self, found: Discovery) -> Touch | None:
        """None for a finding that is about no ground of this kind, or about one exact value."""
        universe, session = self._universe, self._universe.single
        ways = [each for each in _ways(universe, found) if not is_exact(universe, each)]
        if not ways:
            return None
        tests = mask_under(universe.law, [each for way in ways for each in way]) & self._tests

        @cache
        def arises(outcome: int) -> bool:
            site = session.taking(tests, outcome)
            assumed = (universe.assume(session, holding(way)) for way in ways)
            return any(each is not None and session.is_possible(each + site) for each in assumed)

        acres, fields = {True: 0.0, False: 0.0}, set()
        for ground, space in zip(self._grounds, self._spaces, strict=True):
            answers = set(map(arises, _outcomes(space, tests)))
            if True in answers:
                acres[False not in answers] += ground.acres
                fields.add(ground.field)
        return Touch(round(acres[True], 1), round(acres[False], 1), len(fields))


def _lasting(law: Law, stated: set[str]) -> set[str]:
    """The facts of the ground itself. Any other may be whatever the finding needs."""
    return {
        name
        for name, fact in law.facts.items()
        if is_of_site(fact) and (fact.lever is None or fact.lever in law.sheet.setbacks)
        if name in stated
        or fact.may_be_absent
        or fact.sort == "scope"
        or fact.features
        or fact.surveyed
        or name == law.charted
    }


def _outcomes(space: Space, tests: int) -> Iterator[int]:
    choices = [{each & tests for each in g.outcomes} for g in space.groups if g.tests & tests]
    return (space.passed & tests | sum(chosen) for chosen in product(*choices))


def _ways(universe: Universe, found: Discovery) -> Iterator[Needs]:
    """The ways in which a case can come under the finding."""
    law = universe.law
    cited = [each for each in found.citations if each in law.provisions]
    is_own = found.law.vocabulary.kind == law.vocabulary.kind  # so that its numbers hold
    match found.particulars:
        case OutwardCitations() | CircularCitations() | UnlikeEdges() | RivalClasses():
            return  # no stretch of ground is at issue
        case Hole(parent=parent, sides=sides) if is_own:
            yield in_force(law, parent) | dict(sides)
        case Overlap() if is_own:
            yield in_force(law, cited[0]) | in_force(law, cited[1])
        case RivalLimits(between=between) if is_own:
            yield from between
        case UnlikeMeasures(pairs=pairs):
            lenient = {each.citation for _, each in pairs}
            yield from (in_force(law, each) for each in cited if each in lenient)
        case Conflict(way=way, closing=closing) if is_own:
            sections: dict[object, list[Needs]] = {}
            for each in cited:
                side = each in closing if way else citations.parts(each)[:2]
                sections.setdefault(side, []).append(in_force(law, each))
            for sides_in_force in product(*sections.values()):
                yield {number: True for each in sides_in_force for number in each}
        case _:
            turning = list(_turning(universe, found.turns_on)) if found.turns_on else []
            yield from turning or (in_force(law, each) for each in cited)


def _turning(universe: Universe, reading: str) -> Iterator[Needs]:
    """For each place at which a rule tests the reading, what lets that test decide the rule."""
    law = universe.law
    # Where a week or a year begins bears on every provision that reads its total.
    totals = sum(1 << test for test in tests_on_totals(universe, reading))
    for citation in law.breakable if totals else ():
        if totals & mask_under(law, [rule.condition for rule in demands(law, citation)]):
            yield in_force(law, citation)

    def paths(number: int) -> Iterator[dict[int, bool]]:
        node = law.nodes[number]
        if node.term[:2] == ("read_as", reading):
            yield {}
        for part in node.parts:
            for below in paths(part):
                beside = (each for each in node.parts if each != part)
                yield dict.fromkeys(beside, node.gate in ("all", "when")) | below

    for rule in law.rules:
        scope = in_force(law, rule.citation)
        scope.pop(rule.condition, None)
        yield from (scope | path for path in paths(rule.condition))
