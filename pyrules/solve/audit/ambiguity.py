"""Finds, for each reading, a case whose verdict turns on it."""

from __future__ import annotations

from collections.abc import Iterator

from pyrules.findings import Finding, Witness
from pyrules.law import citations
from pyrules.law.terms import text
from pyrules.law.vocabulary import Reading
from pyrules.solve.audit.scope import Scope, finding
from pyrules.solve.audit.universe import Universe
from pyrules.solve.audit.witnesses import witness, worlds_for
from pyrules.solve.session import Session
from pyrules.solve.wording import listing


def analyse(scope: Scope) -> Iterator[Finding]:
    decisive: set[str] = set()
    idle: dict[str, Reading] = {}
    for universe in scope.universes(with_history=True):
        readings = universe.law.vocabulary.readings
        if not readings:
            continue
        session = universe.session("audit/ambiguity")
        # A reading inside a definition shows only when the defined fact is worked out.
        searched = [universe, universe.measured()] if universe.law.definitions else [universe]
        for name, reading in readings.items():
            cases = (each for one in searched for each in _turning(one, session, reading))
            if name not in decisive and (found := next(cases, None)):
                decisive.add(name)
                yield found
        idle |= readings
    for name, reading in idle.items():
        if name not in decisive:
            words = f"{reading.question} No verdict turns on it while the other readings stand."
            yield finding("ambiguity", [reading.citation], words, (), 10, name)


def _turning(universe: Universe, session: Session, reading: Reading) -> Iterator[Finding]:
    chosen = universe.engine.readings[reading.name]
    for value in reading.values:
        atoms = {f"changed({reading.name},{value})": True}
        if worlds := worlds_for(universe, session, atoms):
            first = witness(universe, worlds[0])
            second = witness(universe, worlds[0], {reading.name: value})
            assert first.verdict != second.verdict
            turns = session.consequences(universe.assume(session, atoms)) or ()
            affected = sorted((text(each) for _, each in turns), key=citations.order)
            words = (
                f"{reading.question} If {reading.values[chosen]}, the case shown {_fate(first)}; "
                f"if {reading.values[value]}, it {_fate(second).removesuffix('.')}."
            )
            cited = [reading.citation, *first.violations, *second.violations]
            found = finding("ambiguity", cited[:1], words, (first, second), 0, reading.name)
            weight = min(40 + 2 * len(affected), 55)
            yield found._replace(citations=tuple(dict.fromkeys(cited)), weight=weight)


def _fate(case: Witness) -> str:
    if case.violations:
        return f"breaks {listing(case.violations)}"
    return "complies" if case.verdict == "compliant" else f"is {case.verdict.replace('_', ' ')}"
