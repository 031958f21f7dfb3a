"""Finds citations that lead outside what is encoded, and those that lead back to themselves."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from pyrules.asp.programs import minimal_answers, programs
from pyrules.audit.scope import Scope, finding
from pyrules.audit.universe import Universe
from pyrules.audit.witnesses import witnesses
from pyrules.law import citations
from pyrules.law.terms import quote
from pyrules.results.findings import Finding, Witness
from pyrules.values.spell import listing

_WORDS = {
    "unread": ("text that could not be obtained", 35),
    "outside": ("law that is not encoded", 25),
}


def analyse(scope: Scope) -> Iterator[Finding]:
    universes = scope.universes(with_history=False)
    scope.searched = []  # cases only illustrate: the search is of the text
    answer = next(minimal_answers(programs("audit/reference") + "".join(_facts(scope))))
    links = [(sort, source, target) for sort, source, target in answer]
    for sort, (what, weight) in _WORDS.items():
        if pairs := [link[1:] for link in links if link[0] == sort]:
            sources, targets = map(_ordered, zip(*pairs, strict=True))
            who = f"{len(sources)} provisions cite" if sources[1:] else f"{sources[0]} cites"
            words = f"{who} {what}, so no verdict covers it: {listing(targets)}."
            yield finding("reference", sources, words, _reached(universes, sources), weight, sort)
    cycles = [(source, target) for sort, source, target in links if sort == "cycle"]
    rings = {tuple(_ordered(end for start, end in cycles if start == one)) for one, _ in cycles}
    if rings:
        cited = _ordered(unit for ring in rings for unit in ring)
        first, *others = map(listing, sorted(rings))
        words = f"The citations in {first} run in a circle."
        words += "".join(f" So do those in {ring}." for ring in others)
        yield finding("reference", cited, words, _reached(universes, cited), 12, "cycle")


def _ordered(units: Iterable[str]) -> list[str]:
    return sorted(set(units), key=citations.order)


def _facts(scope: Scope) -> Iterator[str]:
    units = set()
    for law in (evaluator.law for evaluator in scope.evaluators):
        for citation, provision in law.provisions.items():
            units.add(citation)
            status = "not_obtained" if provision.status == "not_obtained" else "encoded"
            yield f"{status}({quote(citation)})."
        for source, target in law.cites:
            units.add(target)
            yield f"cites({quote(source)},{quote(target)})."
    for unit in sorted(units):
        yield from (f"within({quote(unit)},{quote(above)})." for above in citations.lineage(unit))


def _reached(universes: Sequence[Universe], sources: Sequence[str]) -> tuple[Witness, ...]:
    """A case for which one of the citing provisions is in force."""
    for universe in universes:
        known = [source for source in sources if source in universe.law.provisions]
        if not known:
            continue
        for source in known:
            atoms = {
                f"holds(1,{rule.condition})": rule.role == "applies"
                for rule in universe.law.rules_over(source)
                if rule.role in ("applies", "unless")
            }
            if found := witnesses(universe, universe.single, {**atoms, "reached(1)": True}):
                return found
    return ()
