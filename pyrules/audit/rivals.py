"""A sort of mismatch: one measurement of a site, under several limits in force at once."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import permutations

from pyrules.audit.circumstances import peculiarities
from pyrules.audit.inquiry import violation
from pyrules.audit.limits import Bound, bounds_in, bounds_of
from pyrules.audit.outline import holding, in_force, in_order
from pyrules.audit.scope import discovery
from pyrules.audit.universe import Universe
from pyrules.audit.witnesses import Values, witness, worlds_for
from pyrules.law import citations
from pyrules.law.model import Law
from pyrules.law.terms import bits, quote
from pyrules.results.discoveries import BetweenLimits, CitedLimit, Discovery, RivalLimits
from pyrules.values.tuples import NamedTuple


class Limit(NamedTuple):
    bound: Bound
    finding: str  # in queries/semantics.lp: what passing the limit leads to
    is_caution: bool


Pair = tuple[Limit, Limit]  # the stricter first


def rival_limits(universe: Universe) -> Iterator[Discovery]:
    law = universe.law
    pairs = [
        (strict, lenient)
        for strict, lenient in permutations(_limits(universe), 2)
        if _is_stricter(law, strict, lenient) and _is_possible(universe, _between(strict, lenient))
    ]
    order = list(law.facts)
    pairs.sort(
        key=lambda pair: (
            order.index(pair[0].bound.subject),
            *((each.is_caution, citations.order(each.bound.citation)) for each in pair),
        )
    )
    # Pairs that share a provision are told together. A caution may cover many subjects.
    groups: list[list[Pair]] = []
    for pair in pairs:
        linked = [group for group in groups if not _binding([pair]).isdisjoint(_binding(group))]
        groups = [group for group in groups if group not in linked]
        groups.append(
            sorted([pair, *(each for group in linked for each in group)], key=pairs.index)
        )
    for group in groups:
        yield _discovery(universe, group)


def _binding(pairs: list[Pair]) -> set[str]:
    return {each.bound.citation for pair in pairs for each in pair if not each.is_caution}


def _limits(universe: Universe) -> list[Limit]:
    law, readings = universe.law, universe.evaluator.readings
    found = [
        Limit(bound, f"broken({quote(citation)})", False)
        for citation in law.breakable
        for bound in bounds_of(law, citation, readings)
    ]
    found += [
        Limit(bound, f"remarked({number})", True)
        for number, remark in enumerate(law.remarks)
        if remark.section == "cautions" and remark.scoped
        for bound in bounds_in(law, remark.citation, remark.condition, False, readings)
    ]
    measured = {name for name, fact in law.facts.items() if fact.sort == "measurement"}
    return [
        each
        for each in found
        if each.bound.subject in measured and not (each.is_caution and _needs_more(universe, each))
    ]


def _needs_more(universe: Universe, caution: Limit) -> bool:
    """Whether the figure only helps to say when the caution is raised, and is no limit."""
    atoms = {f"lifted(1,{caution.finding})": False, f"found(1,{caution.finding})": False}
    atoms[f"holds(1,{caution.bound.test})"] = not caution.bound.passes_when
    return _is_possible(universe, atoms)


def _is_possible(universe: Universe, atoms: dict[str, bool]) -> bool:
    return universe.single.is_possible(universe.assume(universe.single, atoms))


def _needs_a_switch(universe: Universe, condition: int) -> bool:
    return not _is_possible(
        universe, holding(dict.fromkeys(universe.switches, False) | {condition: True})
    )


def _is_stricter(law: Law, strict: Limit, lenient: Limit) -> bool:
    one, other = strict.bound, lenient.bound
    # Two facts of which one can never exceed the other measure much the same thing.
    tied = [law.nodes[test].facts for rule in law.impossibilities for test in bits(rule.tests)]
    return (
        not strict.is_caution
        and one.citation != other.citation
        and one.is_ceiling == other.is_ceiling
        and one.figure != other.figure
        and (one.figure < other.figure) == one.is_ceiling
        and (one.subject == other.subject or frozenset([one.subject, other.subject]) in tied)
    )


def _between(strict: Limit, lenient: Limit) -> dict[str, bool]:
    """Both are in force, and the case keeps to the lenient one alone."""
    return {
        violation(strict.bound.citation): True,
        f"holds(1,{strict.bound.test})": not strict.bound.passes_when,
        f"holds(1,{lenient.bound.test})": lenient.bound.passes_when,
        f"lifted(1,{lenient.finding})": False,
        f"found(1,{lenient.finding})": False,
    }


def _to_the_point(universe: Universe, strict: Limit, lenient: Limit) -> dict[str, bool]:
    """As `_between`, with the stricter provision's other limits kept wherever they can be."""
    atoms = _between(strict, lenient)
    for bound in bounds_of(universe.law, strict.bound.citation, universe.evaluator.readings):
        wider = {f"holds(1,{bound.test})": bound.passes_when} | atoms
        atoms = wider if _is_possible(universe, wider) else atoms
    return atoms


def _levelled(universe: Universe, values: Values, name: str, other: str) -> Values:
    """With two tied facts equal if the same provisions are then broken, as that is plainer."""
    level = values | {name: values[other]}
    if universe.spaces.space(level).conflicts:
        return values
    is_same = witness(universe, level).violations == witness(universe, values).violations
    return level if is_same else values


def _discovery(universe: Universe, pairs: list[Pair]) -> Discovery:
    law = universe.law
    limits = {each for pair in pairs for each in pair}
    binding = {each.bound.figure for each in limits if not each.is_caution}
    limits -= {each for each in limits if each.is_caution and each.bound.figure in binding}
    pairs = [pair for pair in pairs if pair[1] in limits] or pairs
    by_strict = {pair[0].bound.citation: pair for pair in reversed(pairs)}
    shown = sorted(by_strict.values(), key=pairs.index)[:2]
    measured = {each.bound.subject for pair in shown for each in pair}
    cases, witnesses = [], []
    for strict, lenient in shown:
        worlds = worlds_for(universe, universe.single, _to_the_point(universe, strict, lenient))
        assert worlds
        worlds[0] = _levelled(universe, worlds[0], strict.bound.subject, lenient.bound.subject)
        witnesses.append(case := witness(universe, worlds[0]))
        assert strict.bound.citation in case.violations
        assert lenient.bound.citation not in case.violations
        subjects = {strict.bound.subject, lenient.bound.subject}
        where = peculiarities(universe, worlds[0], [case], subjects, also=lenient.bound.citation)
        cases.append(BetweenLimits(where, lenient.bound.citation, strict.bound.citation))
    cited_limits = [
        CitedLimit(
            law, bound.citation, bound.subject, bound.figure, is_caution=is_caution, test=bound.test
        )
        for bound, _, is_caution in limits
    ]
    between = [
        in_force(law, strict.bound.citation)
        | in_force(law, lenient.bound.citation)
        | {strict.bound.test: not strict.bound.passes_when}
        | {lenient.bound.test: lenient.bound.passes_when}
        for strict, lenient in pairs
    ]
    cited = in_order(each.bound.citation for each in limits)
    scopes = {
        rule.citation: rule.condition
        for rule in law.rules
        if rule.role == "applies"
        and law.nodes[rule.condition].label
        and any(citations.is_under(each, rule.citation) for each in cited)
        and _needs_a_switch(universe, rule.condition)
    }
    rivals = RivalLimits(cited_limits, frozenset(measured), cases, between, scopes)
    # Limits that are all on one fact only stack: the strictest governs.
    weight = 72 if len(measured) > 1 else 33
    subject = f"limits {pairs[0][0].bound.subject}"
    return discovery("mismatch", cited, law, rivals, witnesses, weight, subject)
