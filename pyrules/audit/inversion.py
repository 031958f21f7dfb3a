"""Finds a riskier case that is lawful while a safer one is not."""

from __future__ import annotations

from collections.abc import Iterator

from pyrules.audit.circumstances import peculiarities
from pyrules.audit.scope import Scope, discovery
from pyrules.audit.steps import stepping
from pyrules.audit.witnesses import witness, worlds_for
from pyrules.law import citations
from pyrules.law.terms import text
from pyrules.results.discoveries import Discovery, Inversion

_INVERTED = {"inversion": True}


def analyse(scope: Scope) -> Iterator[Discovery]:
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
            given = peculiarities(universe, worlds[0], [safer], leaving=name)
            inversion = Inversion(name, given, worlds[1])
            cited.sort(key=citations.order)
            yield discovery("inversion", cited, universe.law, inversion, (safer, riskier), 80, name)
