"""Finds provisions that others imply: whoever breaks one also breaks one of those."""

from __future__ import annotations

from collections.abc import Iterator

from pyrules.audit.clauses import gist, in_order
from pyrules.audit.outline import decided
from pyrules.audit.probe import Probe, violation
from pyrules.audit.scope import Scope, finding
from pyrules.law.terms import text
from pyrules.results.findings import Finding
from pyrules.values.spell import listing


def analyse(scope: Scope) -> Iterator[Finding]:
    implied: dict[str, Probe] = {}
    needed: set[str] = set()
    for universe in scope.universes(with_history=True):
        probe = Probe(universe, "redundant")
        shown = probe.ever()
        needed |= {text(atom[1]) for atom in shown if atom[0] == "broken_alone"}
        broken = {text(atom[1]) for atom in shown if atom[0] == "broken"}
        implied = dict.fromkeys(broken.intersection(decided(universe.law)), probe) | implied
    # Of two provisions that imply each other only one can go, so the later is the one reported.
    spare: list[str] = []
    for citation in reversed(in_order(implied.keys() - needed)):
        probe = implied[citation]
        others = [each for each in probe.law.breakable if each not in (citation, *spare)]
        if not _imply(probe, others, citation):
            continue
        spare.append(citation)
        for other in reversed(others.copy()):
            if _imply(probe, [each for each in others if each != other], citation):
                others.remove(other)
        words = (
            f"{gist(probe.law, citation)} adds nothing: every case that breaks it also breaks "
            f"{listing([gist(probe.law, each) for each in others], 'or')}."
        )
        shown_by = [probe.example({violation(citation): True}).witness]
        found = finding("redundant", [citation], words, shown_by, 40)
        yield found._replace(citations=(citation, *others))


def _imply(probe: Probe, others: list[str], citation: str) -> bool:
    kept = {violation(each): False for each in others}
    return not probe.is_possible({**kept, violation(citation): True, "reached(1)": True})
