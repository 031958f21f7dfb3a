"""Finds a riskier case that is lawful while a safer one is not."""

from __future__ import annotations

from collections.abc import Iterator

from pyrules.audit.clauses import gist, peculiarities
from pyrules.audit.scope import Scope, finding
from pyrules.audit.steps import stepping
from pyrules.audit.witnesses import witness, worlds_for
from pyrules.law import citations
from pyrules.law.terms import text
from pyrules.render.wording.values import Wording
from pyrules.results.findings import Finding
from pyrules.values.spell import listing

_INVERTED = {"inversion": True}


def analyse(scope: Scope) -> Iterator[Finding]:
    for universe in scope.universes(with_history=False):
        session = stepping(universe)
        shown = session.consequences(universe.assume(session, _INVERTED)) or frozenset()
        inverted = [atom for atom in shown if atom[0] == "inverted"]
        for name in sorted({name for _, name, _ in inverted}):
            cited = [text(citation) for _, fact, citation in inverted if fact == name]
            worlds = worlds_for(universe, session, _INVERTED, name)
            assert worlds
            safer, riskier = (witness(universe, values) for values in worlds)
            assert safer.violations
            assert not riskier.violations
            safe, risky = (Wording(universe.law, each).state(name, each[name]) for each in worlds)
            given = peculiarities(universe, worlds[0], [safer], leaving=name)
            broken = listing([gist(universe.law, each) for each in safer.violations])
            words = (
                f"The safer case is the unlawful one. {f'Suppose that {given}. ' if given else ''}"
                f"If {safe}, it breaks {broken}; if {risky}, it breaks nothing."
            )
            cited.sort(key=citations.order)
            yield finding("inversion", cited, words, (safer, riskier), 80, name)
