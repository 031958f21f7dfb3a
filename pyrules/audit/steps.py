"""Pairs of cases that lie on either side of one threshold of a fact that carries a risk."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise, permutations

from pyrules.audit.limits import demand_of
from pyrules.audit.searching import AuditSolver
from pyrules.audit.universe import Universe
from pyrules.evaluate.groups import Group
from pyrules.law.terms import bits, quote
from pyrules.law.vocabulary import Fact
from pyrules.values.tuples import NamedTuple


class RiskStep(NamedTuple):
    """Numbered as in queries/completions.lp, by a session that has seen no other space."""

    group: int
    fact: str
    safer: int
    riskier: int
    crossed: int  # a mask of the tests that change; of those on this fact alone, if any do


def steps_in(universe: Universe) -> list[RiskStep]:
    if (key := ("steps in", universe.space.groups)) not in universe.remembered:
        universe.remembered[key] = _find_steps(universe)
    found: list[RiskStep] = universe.remembered[key]
    return found


def _find_steps(universe: Universe) -> list[RiskStep]:
    found = set()
    # To bring in another body of rules is to change the activity, not to take a step.
    switches = sum(1 << test for test in universe.switches)
    for number, group in enumerate(universe.space.groups):
        index = {outcome: at for at, outcome in enumerate(sorted(group.outcomes))}
        for fact in (universe.law.facts[name] for name in group.facts):
            if fact.riskier and fact.sort != "duty" and not fact.member_of:
                own = sum(
                    1 << test
                    for test in bits(group.tests)
                    if universe.law.nodes[test].facts == {fact.name}
                )
                found |= {
                    RiskStep(
                        number,
                        fact.name,
                        index[safer],
                        index[riskier],
                        (safer ^ riskier) & own or safer ^ riskier,
                    )
                    for safer, riskier in _toward_risk(group, fact)
                    if safer != riskier
                    and not (safer ^ riskier) & switches
                    and safer in index
                    and riskier in index
                }
    return sorted(found)


def stepping(universe: Universe) -> AuditSolver:
    """A session whose world 2 is one step riskier than its world 1."""

    def start() -> AuditSolver:
        facts = "".join(
            f'step({s.group},{s.fact},{s.safer},{s.riskier},"{s.crossed}").'
            f"fact({s.fact}). member({s.group},{s.fact})."
            for s in steps_in(universe)
        )
        facts += "".join(f"listed({test})." for test in universe.listed)
        facts += "".join(
            f"demand({quote(citation)},{quote(' '.join(sorted(demand)))})."
            for citation in universe.law.breakable
            if (demand := demand_of(universe.law, citation))
        )
        queries = ("neighbours", "audit/steps", "audit/inversion", "audit/cliff")
        return universe.session(*queries, worlds=2, extra=facts)

    return universe.kept("steps", start)


def _toward_risk(group: Group, fact: Fact) -> Iterator[tuple[int, int]]:
    if fact.numeric:
        for line in group.lines(fact.name):
            yield from pairwise(line if fact.riskier == "higher" else reversed(line))
        return
    for stack in group.stacks(fact.name):
        for (safer, point), (riskier, other) in permutations(stack, 2):
            if point[fact.name] is not None and other[fact.name] == fact.riskier:
                yield safer, riskier
