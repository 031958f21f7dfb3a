"""Cases that show how one provision treats a fact, for setting beside another provision."""

from __future__ import annotations

from collections.abc import Mapping

from pyrules.audit.limits import Bound
from pyrules.audit.universe import Universe
from pyrules.audit.witnesses import witnesses
from pyrules.law.terms import quote
from pyrules.results.findings import Witness
from pyrules.values.domain import is_open


class Sides:
    """Each method gives one case, or none where the provision can never decide a verdict so."""

    def at_limit(self, universe: Universe, bound: Bound, *, passing: bool) -> tuple[Witness, ...]:
        """The case just inside or just outside a limit that alone decides its verdict."""
        atoms = {f"holds(1,{guard})": True for guard in bound.guards}
        atoms[f"holds(1,{bound.test})"] = not bound.passes_when
        atoms[f"holds(2,{bound.test})"] = bound.passes_when
        names = sorted(universe.law.conditions.facts_in(bound.subject))
        for name in (name for name in names if is_open(universe.values[name])):
            if pair := self.cured(universe, bound.citation, name, atoms):
                return (pair[passing],)
        return ()

    def between(
        self, universe: Universe, failed: Bound, passed: Bound, citation: str
    ) -> tuple[Witness, ...]:
        """A case under the provision that fails one limit and would pass the other."""
        atoms = {f"holds(1,{guard})": True for guard in (*failed.guards, *passed.guards)}
        atoms[f"holds(1,{failed.test})"] = not failed.passes_when
        atoms[f"holds(1,{passed.test})"] = passed.passes_when
        if citation == failed.citation:
            return self.breaking(universe, citation, atoms)
        atoms |= {f"lifted(1,broken({quote(citation)}))": False, "violated(1)": False}
        session = universe.single
        # Where the two overlap, the case would have to pass for some other reason.
        alone = {**atoms, f"lifted(1,broken({quote(failed.citation)}))": True}
        found = witnesses(universe, session, alone) or witnesses(universe, session, atoms)
        assert not any(case.violations for case in found)
        return found

    def breaking(
        self, universe: Universe, citation: str, atoms: Mapping[str, bool]
    ) -> tuple[Witness, ...]:
        broken = {**atoms, f"violation(1,{quote(citation)})": True}
        found = witnesses(universe, universe.single, broken)
        assert all(citation in case.violations for case in found)
        return found

    def cured(
        self, universe: Universe, citation: str, name: str, atoms: Mapping[str, bool]
    ) -> tuple[Witness, ...]:
        """Two cases: one that breaks the provision, and the same made lawful by one fact."""
        wanted = {**atoms, f"violation(1,{quote(citation)})": True, "violated(2)": False}
        pair = witnesses(universe, universe.pairs, wanted, name)
        assert not pair or (citation in pair[0].violations and not pair[1].violations)
        return pair
