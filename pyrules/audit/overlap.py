"""Finds cases under two units that are meant as alternatives and demand different things."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, permutations

from pyrules.audit.clauses import circumstances, gist, meaning
from pyrules.audit.outline import Family, families
from pyrules.audit.probe import Probe
from pyrules.audit.scope import Scope, finding
from pyrules.law import citations
from pyrules.law.terms import quote
from pyrules.results.findings import Finding


def analyse(scope: Scope) -> Iterator[Finding]:
    for universe in scope.universes(with_history=False):
        rivals = [family for family in families(universe.law) if len(family.units) > 1]
        if not rivals:
            continue
        pairs = (pair for family in rivals for pair in permutations(family.units, 2))
        probe = Probe(universe, "overlap", (f"{_atom('rivals', *pair)}." for pair in pairs))
        for family in rivals:
            for one, other in combinations(family.units, 2):
                yield from _compare(scope, probe, family, one, other)


def _atom(name: str, one: str, other: str) -> str:
    return f"{name}({quote(one)},{quote(other)})"


def _compare(scope: Scope, probe: Probe, family: Family, one: str, other: str) -> Iterator[Finding]:
    law, orders = probe.law, [(one, other), (other, one)]
    # A unit whose scope lies inside another's adds to it on purpose.
    if not all(probe.is_possible({_atom("alone", *order): True}) for order in orders):
        return
    uneven = [order for order in orders if probe.is_possible({_atom("stricter", *order): True})]
    if not uneven:
        return
    examples = [probe.example({_atom("stricter", *order): True}) for order in uneven]
    strict, lenient = uneven[0]
    broken = next(
        each for each in examples[0].witness.violations if citations.is_under(each, strict)
    )
    text = (
        f"Where {circumstances(law, examples[0], family.facts)}, both {gist(law, one)} and "
        f"{gist(law, other)} apply, and a case that meets {lenient} can break {gist(law, broken)}."
    )
    both = {_atom("both", one, other): True}
    cure = next((each.changed for each in probe.readings() if not each.is_possible(both)), {})
    if cure:
        text += f" The overlap goes if the text means that {meaning(law, cure)}."
    found = finding("overlap", (one, other), text, (each.witness for each in examples), 70, other)
    if cure:
        (scope.turns_on[found.id],) = cure
    yield found
