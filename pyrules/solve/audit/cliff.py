"""Finds the thresholds across which the most provisions fall away."""

from __future__ import annotations

from collections.abc import Iterator

from pyrules.findings import Finding
from pyrules.law import citations
from pyrules.law.terms import text
from pyrules.solve.audit.scope import Scope, finding
from pyrules.solve.audit.steps import stepping, steps_in
from pyrules.solve.audit.universe import Universe
from pyrules.solve.audit.witnesses import witness, worlds_for
from pyrules.solve.cells import thresholds
from pyrules.solve.session import Session
from pyrules.solve.wording import Wording, listing

_FEWEST_LOST = 2  # to lose one provision is what any threshold is for
_MOST_FINDINGS = 3


def analyse(scope: Scope) -> Iterator[Finding]:
    found = [each for one in scope.universes(with_history=False) for each in _cliffs(one)]
    distinct = {each.id: each for each in sorted(found, key=lambda each: (-each.weight, each.id))}
    yield from list(distinct.values())[:_MOST_FINDINGS]


def _cliffs(universe: Universe) -> Iterator[Finding]:
    law = universe.law
    steps = [step for step in steps_in(universe) if law.facts[step.fact].numeric]
    session = stepping(universe, "audit/cliff", steps)
    steepest: dict[tuple[str, int], tuple[int, dict[str, bool]]] = {}
    for step in steps:
        count, _ = steepest.get((step.fact, step.crossed), (_FEWEST_LOST - 1, None))
        sides = (f"takes(1,{step.group},{step.safer})", f"takes(2,{step.group},{step.riskier})")
        while True:
            count += 1
            atoms = dict.fromkeys((*sides, f"varies({step.fact})", f"loses({count})"), True)
            if not session.is_possible(universe.assume(session, atoms)):
                break
            steepest[step.fact, step.crossed] = count, atoms
    for (name, _), (count, atoms) in steepest.items():
        yield _finding(universe, session, name, count, atoms)


def _finding(
    universe: Universe, session: Session, name: str, count: int, atoms: dict[str, bool]
) -> Finding:
    worlds = worlds_for(universe, session, atoms, name)
    assert worlds
    safer, riskier = (witness(universe, values) for values in worlds)
    assert not safer.violations
    losable = session.consequences(universe.assume(session, atoms)) or ()
    lost = sorted({text(each) for _, each in losable} & {*riskier.violations}, key=citations.order)
    assert len(lost) >= count
    fact = universe.law.facts[name]
    cuts = thresholds(universe.law, universe.spaces.cluster_of[name], worlds[1], name)
    is_edge_safe = worlds[0][name] in cuts and worlds[1][name] not in cuts
    at = worlds[0 if is_edge_safe else 1]
    edge = Wording(universe.law, at).describe(name, at[name])
    risky, safe = ("above", "below") if fact.riskier == "higher" else ("below", "above")
    where, beyond = (
        (f"just {risky} {edge}", f"At {edge}") if is_edge_safe else (edge, f"Just {safe} that")
    )
    words = (
        f"Where {fact.label} is {where}, one case can break {len(lost)} provisions: "
        f"{listing(lost)}. {beyond}, none of them applies and nothing takes their place."
    )
    weight = min(45 + 4 * count, 75)
    return finding("cliff", lost, words, (riskier, safer), weight, f"{name} {edge}")
