"""Finds the thresholds across which the most provisions fall away."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, groupby
from operator import itemgetter

from pyrules.audit.outline import facts_read
from pyrules.audit.scope import Scope, discovery
from pyrules.audit.searching import AuditSolver
from pyrules.audit.steps import RiskStep, stepping, steps_in
from pyrules.audit.universe import Universe
from pyrules.audit.witnesses import Values, witness, worlds_for
from pyrules.evaluate.amounts import CaseAmounts
from pyrules.evaluate.stretches import thresholds
from pyrules.law import citations
from pyrules.law.model import Law
from pyrules.law.terms import Term, bits, text
from pyrules.results.discoveries import Circumstances, Cliff, Discovery
from pyrules.values.domain import is_open
from pyrules.values.spell import describe
from pyrules.values.tuples import NamedTuple

_FEWEST_LOST = 2  # to lose one provision is what any threshold is for
_MOST_FINDINGS = 3


class Drop(NamedTuple):
    lost: int
    universe: Universe
    session: AuditSolver
    fact: str
    atoms: dict[str, bool]
    threshold: frozenset[Term]  # the tests that change, which kinds may share


def analyse(scope: Scope) -> Iterator[Discovery]:
    scope.most = _MOST_FINDINGS
    shipped = {_by_value(law, node.term) for law in scope.shipped for node in law.nodes}
    # Thresholds that amendments bring have their own places, so that old cliffs cannot hide them.
    for is_new in (False, True) if shipped else (False,):
        steepest: list[Drop] = []
        for universe in scope.universes(with_history=False):
            tests = enumerate(universe.law.nodes if shipped else ())
            new = sum(
                1 << n for n, test in tests if _by_value(universe.law, test.term) not in shipped
            )
            steps = [each for each in steps_in(universe) if bool(each.crossed & new) == is_new]
            for drop in _drops(universe, steps, partial(_to_beat, steepest)):
                distinct: dict[object, Drop] = {}
                for each in sorted([*steepest, drop], key=lambda each: -each.lost):
                    distinct.setdefault(each.threshold, each)
                steepest[:] = list(distinct.values())[:_MOST_FINDINGS]
        for drop in steepest:
            yield _discovery(drop.universe, drop.session, drop.fact, drop.lost, drop.atoms)


def _by_value(law: Law, term: Term) -> Term:
    figures = law.conditions.figures
    return tuple(figures[each].value if each in figures else each for each in term)


def _to_beat(steepest: list[Drop]) -> int:
    return steepest[-1].lost if len(steepest) == _MOST_FINDINGS else _FEWEST_LOST - 1


def _drops(universe: Universe, steps: list[RiskStep], to_beat: Callable[[], int]) -> Iterator[Drop]:
    """Ever steeper drops at each threshold, of those that could still be among the steepest."""
    steps = [step for step in steps if universe.law.facts[step.fact].numeric]
    if not steps:
        return
    session = stepping(universe)

    def is_possible(*atoms: str) -> bool:
        return session.is_possible(universe.assume(session, dict.fromkeys(atoms, True)))

    if not is_possible(f"loses({to_beat() + 1})", "cliff"):
        return
    crossings = dict.fromkeys((step.fact, step.crossed) for step in steps)
    for name, own in groupby(crossings, key=itemgetter(0)):
        if not is_possible(f"varies({name})", f"loses({to_beat() + 1})", "cliff"):
            continue
        for _, crossed in own:
            tests = frozenset(universe.law.nodes[test].term for test in bits(crossed))
            for lost in count(to_beat() + 1):
                atoms = f'crosses({name},"{crossed}")', f"loses({lost})", "cliff"
                if not is_possible(*atoms):
                    break
                yield Drop(lost, universe, session, name, dict.fromkeys(atoms, True), tests)


def _matters(universe: Universe, values: Values, name: str) -> bool:
    """Whether a lawful case would be unlawful if it left out a fact that silence settles."""
    silence = universe.spaces.silence[name]
    return not is_open(silence) and bool(witness(universe, values | {name: silence}).violations)


def _discovery(
    universe: Universe, session: AuditSolver, name: str, least: int, atoms: dict[str, bool]
) -> Discovery:
    losable = session.consequences(universe.assume(session, atoms)) or frozenset()
    # What every such pair breaks is settled first, or the search would try to spare each in turn.
    surely = (
        atom[1] for atom in losable if atom[0] == "lost" and ("spared", atom[1]) not in losable
    )
    broken = {f"violation(2,{each})": True for each in surely}
    worlds = worlds_for(universe, session, atoms | broken, name)
    assert worlds
    safer, riskier = (witness(universe, values) for values in worlds)
    assert not safer.violations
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
