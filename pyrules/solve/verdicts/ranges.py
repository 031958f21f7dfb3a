"""What differs across a case's completions: stretches of a range, and either-or violations."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, groupby

from pyrules.law.terms import bits, quote, text
from pyrules.results import Stretch, Verdict
from pyrules.solve.completions.cells import cells, unite
from pyrules.solve.completions.space import Space
from pyrules.solve.engine import Assessment, Engine, Situation
from pyrules.solve.grounds import Grounds
from pyrules.solve.verdicts.residue import glance
from pyrules.solve.wording import Wording, listing
from pyrules.values.domain import Span, Value

_MOST_ALTERNATIVES = 3


def stretches(engine: Engine, situation: Situation) -> Iterator[Stretch]:
    """For each stated range across which the answer differs, what holds on each part."""
    law, values = engine.law, situation.values
    wording = Wording(law, values)
    open_facts = {name for group in situation.space.groups for name in group.facts}
    for name in (
        name for name in law.facts if name in situation.case.stated and name in open_facts
    ):
        if law.facts[name].numeric and values[name] == law.facts[name].anything:
            continue  # a log's unknown total is no stated range, and is very slow to cut up
        parts: list[tuple[Value, Verdict, tuple[str, ...]]] = []
        for cell, _ in cells(law, engine.spaces.cluster_of[name], values, name):
            parts.append((cell, *glance(engine, engine.spaces.space({**values, name: cell}))))
        runs = [list(run) for _, run in groupby(_absorb_edges(parts), key=lambda part: part[1:])]
        for run in runs if len(runs) > 1 else ():
            words = wording.stretch(name, unite([part[0] for part in run]))
            yield Stretch(name, law.facts[name].label, words, *run[0][1:])


def _absorb_edges(
    parts: list[tuple[Value, Verdict, tuple[str, ...]]],
) -> list[tuple[Value, Verdict, tuple[str, ...]]]:
    """Tells a single value as part of the next stretch, if all that is said there holds of it."""
    told = list(parts)
    for index, (cell, verdict, broken) in enumerate(parts[:-1]):
        following = parts[index + 1]
        is_edge = not isinstance(cell, Span) and isinstance(following[0], Span)
        if is_edge and verdict == following[1] and set(broken) >= set(following[2]):
            told[index] = (cell, *following[1:])
    return told


def one_of(engine: Engine, space: Space, assessment: Assessment) -> tuple[str, ...]:
    """A smallest set of citations of which every completion breaks one."""
    session = engine.solvers.checking
    seen: list[set[str]] = []  # what some completions break; the answer must meet each
    for size in range(2, len(assessment.possible) + 1):
        for chosen in combinations(assessment.possible, size):
            if any(broken.isdisjoint(chosen) for broken in seen):
                continue
            spared = {f"violation(1,{quote(citation)})": False for citation in chosen}
            assumptions = session.assume(space, engine.readings, spared | {"as_chosen": True})
            answer = session.answer(assumptions)
            if answer is None:
                return chosen
            seen.append({text(atom[1]) for atom in answer if atom[0] == "broken"})
    return assessment.possible


def selecting_facts(engine: Engine, situation: Situation, grounds: Grounds, citation: str) -> str:
    """When a provision is broken, in terms of the facts that the case leaves open."""
    ruled_out = grounds.blocked(situation.space) | grounds.read_out(engine.readings)
    alive = grounds.by_citation[citation] & ~ruled_out
    ways = [_open_terms(engine, situation, grounds, 1 << index) for index in bits(alive)]
    widest = [way for way in ways if not any(_is_wider(other, way) for other in ways)]
    wording = Wording(engine.law, situation.values)

    def clause(name: str, part: tuple[Value, ...]) -> str:
        label = engine.law.facts[name].label
        if not part:
            return f"{label} falls on the wrong side"
        if isinstance(situation.values[name], Span):
            return f"{label} {wording.stretch(name, unite(part))}"
        return wording.state(name, unite(part))

    texts = [listing([clause(*term) for term in way.items()]) for way in sorted(widest, key=len)]
    texts = list(dict.fromkeys(texts))
    rest = ["in other ways"] if len(texts) > _MOST_ALTERNATIVES else []
    return ", or ".join(texts[:_MOST_ALTERNATIVES] + rest)


def _open_terms(
    engine: Engine, situation: Situation, grounds: Grounds, ground: int
) -> dict[str, tuple[Value, ...]]:
    """The stretches of each open fact that a ground needs; none if no fact alone settles it."""
    terms: dict[str, tuple[Value, ...]] = {}
    needs = grounds.all[ground.bit_length() - 1]
    read = {
        name for test in bits(needs.true | needs.false) for name in engine.law.nodes[test].facts
    }
    for group in situation.space.groups:
        if not any(grounds.contradicted(group.tests, one) & ground for one in group.outcomes):
            continue
        narrowed = {}
        for name in group.facts:
            parts = cells(engine.law, engine.spaces.cluster_of[name], situation.values, name)
            kept = tuple(cell for cell, space in parts if not grounds.blocked(space) & ground)
            if len(kept) < len(parts) and name in read:
                narrowed[name] = kept
        terms |= narrowed or dict.fromkeys(group.facts, ())
    return terms


def _is_wider(one: dict[str, tuple[Value, ...]], other: dict[str, tuple[Value, ...]]) -> bool:
    covers = all(name in other and set(part) >= set(other[name]) for name, part in one.items())
    return covers and one != other
