"""Finds the thresholds across which the most provisions fall away."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from pyrules.audit.outline import facts_read
from pyrules.audit.scope import Scope, discovery
from pyrules.audit.searching import AuditSession
from pyrules.audit.steps import stepping, steps_in
from pyrules.audit.universe import Universe
from pyrules.audit.witnesses import Values, witness, worlds_for
from pyrules.evaluate.amounts import CaseAmounts
from pyrules.evaluate.stretches import thresholds
from pyrules.law import citations
from pyrules.law.terms import Term, bits, text
from pyrules.results.discoveries import Circumstances, Cliff, Discovery
from pyrules.values.domain import is_open
from pyrules.values.spell import describe

_FEWEST_LOST = 2  # to lose one provision is what any threshold is for
_MOST_FINDINGS = 3


class Drop(NamedTuple):
    lost: int
    universe: Universe
    session: AuditSession
    fact: str
    atoms: dict[str, bool]
    threshold: frozenset[Term]  # the tests that change, which kinds may share


def analyse(scope: Scope) -> Iterator[Discovery]:
    scope.most = _MOST_FINDINGS
    cliffs = [each for one in scope.universes(with_history=False) for each in _cliffs(one)]
    distinct: dict[object, Drop] = {}
    for cliff in sorted(cliffs, key=lambda each: -each.lost):
        distinct.setdefault(cliff.threshold, cliff)
    for cliff in list(distinct.values())[:_MOST_FINDINGS]:
        yield _discovery(cliff.universe, cliff.session, cliff.fact, cliff.lost, cliff.atoms)


def _cliffs(universe: Universe) -> Iterator[Drop]:
    steps = [step for step in steps_in(universe) if universe.law.facts[step.fact].numeric]
    session = stepping(universe)
    for name, crossed in dict.fromkeys((step.fact, step.crossed) for step in steps):
        steepest, tests = None, frozenset(universe.law.nodes[test].term for test in bits(crossed))
        for lost in count(_FEWEST_LOST):
            atoms = dict.fromkeys((f'crosses({name},"{crossed}")', f"loses({lost})", "cliff"), True)
            if not session.is_possible(universe.assume(session, atoms)):
                break
            steepest = Drop(lost, universe, session, name, atoms, tests)
        if steepest:
            yield steepest


def _matters(universe: Universe, values: Values, name: str) -> bool:
    """Whether a lawful case would be unlawful if it left out a fact that silence settles."""
    silence = universe.spaces.silence[name]
    return not is_open(silence) and bool(witness(universe, values | {name: silence}).violations)


def _discovery(
    universe: Universe, session: AuditSession, name: str, least: int, atoms: dict[str, bool]
) -> Discovery:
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
    edge = describe(fact, at[name], CaseAmounts(law, at).unit(name))
    rules = [rule for each in lost for rule in law.rules_over(each)]
    scope = facts_read(law, [rule for rule in rules if rule.role in ("applies", "unless")])
    # What the safer case owes its escape to, besides the threshold.
    given = [
        each
        for each in law.facts
        if each in scope
        and each in safer.case
        and each != name
        and _matters(universe, worlds[0], each)
    ]
    cliff = Cliff(name, Circumstances(at, given), is_edge_safe)
    # Every body of rules stops somewhere, so the edge of its reach is no surprise.
    reach = facts_read(law, [rule for rule in law.rules if rule.role == "reaches"])
    weight = 30 if name in reach else min(45 + 4 * least, 75)
    return discovery("cliff", lost, law, cliff, (riskier, safer), weight, f"{name} {edge}")
