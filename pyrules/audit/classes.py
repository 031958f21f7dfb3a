"""A sort of mismatch: two definitions that put one measurement in different classes."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

from pyrules.audit.inquiry import violation
from pyrules.audit.outline import decided, facts_read, in_order
from pyrules.audit.scope import discovery
from pyrules.audit.universe import Universe
from pyrules.audit.witnesses import Values, witness, worlds_for
from pyrules.errors import InputError
from pyrules.law.conditions import options_tested
from pyrules.law.model import Law, Settlement
from pyrules.results.discoveries import Classing, Discovery, RivalClasses
from pyrules.results.findings import Witness
from pyrules.values.tuples import NamedTuple


class Side(NamedTuple):
    definition: Settlement
    values: Values
    witness: Witness


def rival_classes(universe: Universe) -> Iterator[Discovery]:
    for one, other in combinations(universe.law.settlements, 2):
        if one.fact == other.fact and one.option != other.option:
            tried = [*_pairs(universe, one, other, None)]
            if tried and _measures(universe.law, one) and _measures(universe.law, other):
                telling = _telling(universe, one, other)
                yield _discovery(universe.law, *next(telling, tried[0]))


def _measures(law: Law, definition: Settlement) -> list[int]:
    return [test for test in definition.tests if law.nodes[test].term[0] != "is"]


def _telling(universe: Universe, one: Settlement, other: Settlement) -> Iterator[tuple[Side, Side]]:
    """Pairs in which the class alone decides the verdict."""
    law = universe.law
    for citation in decided(law):
        read = facts_read(law, law.rules_over(citation)) & law.facts.keys()
        # An amount changes its unit with the class, so it would not be the same case.
        if one.fact in read and not any(law.facts[name].unit_fact for name in read):
            for order in ((one, other), (other, one)):
                pairs = _pairs(universe, *order, citation)
                yield from (pair for pair in pairs if not pair[1].witness.violations)


def _pairs(
    universe: Universe, one: Settlement, other: Settlement, broken: str | None
) -> Iterator[tuple[Side, Side]]:
    """A case under one definition, and the same measurements under the other."""
    law = universe.law
    atoms = {f"holds(1,{test})": True for test in (*one.tests, *_measures(law, other))}
    atoms[violation(broken) if broken else "reached(1)"] = True
    for values in worlds_for(universe, universe.single, atoms) or ():
        chosen = (law.nodes[test].term for test in other.tests if law.nodes[test].term[0] == "is")
        moved = values | {term[1]: min(options_tested(term)) for term in chosen}
        moved[other.fact] = other.option
        for name in universe.facts:
            if law.facts[name].unit_fact == other.fact:
                moved[name] = next(universe.ordinary(name, moved), moved[name])
        with suppress(InputError):  # the practice is impossible in the other class
            yield (
                Side(one, values, witness(universe, values)),
                Side(other, moved, witness(universe, moved)),
            )


def _classing(law: Law, side: Side) -> Classing:
    parts = (part for test in _measures(law, side.definition) for part in law.nodes[test].term)
    figures = [part for part in parts if part in law.conditions.figures]
    return Classing(side.definition, figures, side.values)


def _discovery(law: Law, first: Side, second: Side) -> Discovery:
    name = first.definition.fact
    tests = [law.nodes[test] for side in (first, second) for test in side.definition.tests]
    read = [fact for fact in law.facts if any(fact in test.facts for test in tests)]
    cited = in_order(side.definition.citation for side in (first, second))
    rivals = RivalClasses((_classing(law, first), _classing(law, second)), read)
    witnesses = first.witness, second.witness
    found = discovery("mismatch", cited, law, rivals, witnesses, 82, f"class {name}")
    return found._replace(citations=(*cited, *first.witness.violations))
