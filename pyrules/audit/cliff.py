"""Finds the thresholds across which the most provisions fall away."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from pyrules.audit.clauses import some_of
from pyrules.audit.outline import facts_read
from pyrules.audit.scope import Scope, finding
from pyrules.audit.searching import Search
from pyrules.audit.steps import stepping, steps_in
from pyrules.audit.universe import Universe
from pyrules.audit.witnesses import Values, witness, worlds_for
from pyrules.evaluate.stretches import thresholds
from pyrules.law import citations
from pyrules.law.terms import Term, bits, text
from pyrules.render.wording.values import Wording
from pyrules.results.findings import Finding
from pyrules.values.domain import is_open
from pyrules.values.spell import listing

_FEWEST_LOST = 2  # to lose one provision is what any threshold is for
_MOST_FINDINGS = 3


class Cliff(NamedTuple):
    lost: int
    universe: Universe
    session: Search
    fact: str
    atoms: dict[str, bool]
    threshold: frozenset[Term]  # the tests that change, which kinds may share


def analyse(scope: Scope) -> Iterator[Finding]:
    scope.bounds = f"the steepest {_MOST_FINDINGS}"
    cliffs = [each for one in scope.universes(with_history=False) for each in _cliffs(one)]
    distinct: dict[object, Cliff] = {}
    for cliff in sorted(cliffs, key=lambda each: -each.lost):
        distinct.setdefault(cliff.threshold, cliff)
    for cliff in list(distinct.values())[:_MOST_FINDINGS]:
        yield _finding(cliff.universe, cliff.session, cliff.fact, cliff.lost, cliff.atoms)


def _cliffs(universe: Universe) -> Iterator[Cliff]:
    steps = [step for step in steps_in(universe) if universe.law.facts[step.fact].numeric]
    session = stepping(universe)
    for name, crossed in dict.fromkeys((step.fact, step.crossed) for step in steps):
        steepest, tests = None, frozenset(universe.law.nodes[test].term for test in bits(crossed))
        for lost in count(_FEWEST_LOST):
            atoms = dict.fromkeys((f'crosses({name},"{crossed}")', f"loses({lost})", "cliff"), True)
            if not session.is_possible(universe.assume(session, atoms)):
                break
            steepest = Cliff(lost, universe, session, name, atoms, tests)
        if steepest:
            yield steepest


def _matters(universe: Universe, values: Values, name: str) -> bool:
    """Whether a lawful case would be unlawful if it left out a fact that silence settles."""
    silence = universe.spaces.silence[name]
    return not is_open(silence) and bool(witness(universe, values | {name: silence}).violations)


def _finding(
    universe: Universe, session: Search, name: str, least: int, atoms: dict[str, bool]
) -> Finding:
    worlds = worlds_for(universe, session, atoms, name)
    assert worlds
    safer, riskier = (witness(universe, values) for values in worlds)
    assert not safer.violations
    losable = session.consequences(universe.assume(session, atoms)) or ()
    lost = sorted(
        {text(atom[1]) for atom in losable if atom[0] == "lost"} & {*riskier.violations},
        key=citations.order,
    )
    assert len(lost) >= least
    law, fact = universe.law, universe.law.facts[name]
    cuts = thresholds(universe.law, universe.spaces.cluster_of[name], worlds[1], name)
    is_edge_safe = worlds[0][name] in cuts and worlds[1][name] not in cuts
    at = worlds[0 if is_edge_safe else 1]
    edge = Wording(universe.law, at).describe(name, at[name])
    risky, safe = ("above", "below") if fact.riskier == "higher" else ("below", "above")
    where, beyond = (
        (f"just {risky} {edge}", f"At {edge}") if is_edge_safe else (edge, f"Just {safe} that")
    )
    rules = [rule for each in lost for rule in law.rules_over(each)]
    scope = facts_read(law, [rule for rule in rules if rule.role in ("applies", "unless")])
    # What the safer case owes its escape to, besides the threshold.
    given = [
        Wording(law, at).state(each, at[each])
        for each in law.facts
        if each in scope
        and each in safer.case
        and each != name
        and _matters(universe, worlds[0], each)
    ]
    given.append(f"{fact.label} is {where}")
    words = (
        f"Where {listing(given)}, {law.vocabulary.description} can break {len(lost)} provisions: "
        f"{some_of(lost)}. {beyond}, none of them applies and nothing takes their place."
    )
    # Every body of rules stops somewhere, so the edge of its reach is no surprise.
    reach = facts_read(law, [rule for rule in law.rules if rule.role == "reaches"])
    weight = 30 if name in reach else min(45 + 4 * least, 75)
    return finding("cliff", lost, words, (riskier, safer), weight, f"{name} {edge}")
