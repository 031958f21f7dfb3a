"""Reads off what each provision demands: its limits, its exceptions and the facts it is about."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from pyrules.audit.outline import demands, facts_read
from pyrules.evaluate.quantities import calculation
from pyrules.law import citations
from pyrules.law.model import Law
from pyrules.law.terms import Term
from pyrules.results.discoveries import CitedLimit
from pyrules.values.domain import Number
from pyrules.values.tuples import NamedTuple

# For each comparison: whether it holds below its figure, and whether it holds at it.
_SHAPES = {
    "less_than": (True, False),
    "at_most": (True, True),
    "more_than": (False, False),
    "at_least": (False, True),
}


class Bound(NamedTuple):
    """A comparison with a figure, turned so that passing it favours the regulated party."""

    citation: str
    subject: Term
    is_ceiling: bool
    figure: Number
    counts: frozenset[str]  # the facts on both sides
    edge_passes: bool
    test: int
    passes_when: bool  # the test's value
    guards: tuple[int, ...]  # the conditions that select it, as a table's row


def demand_of(law: Law, citation: str) -> frozenset[str]:
    """The facts that a provision makes demands on. Empty for a duty that is only attested."""
    facts = (law.facts[name] for name in facts_read(law, demands(law, citation)) & law.facts.keys())
    return frozenset(
        fact.name
        for fact in facts
        if fact.sort not in ("duty", "permission") and not fact.member_of
    )


def exceptions_to(law: Law, citation: str, readings: Mapping[str, str]) -> dict[str, int]:
    """The yes-or-no facts that excuse from this provision in particular, each with its test."""
    found, demand = {}, demand_of(law, citation)
    for rule in law.rules_over(citation):
        if rule.citation == citation and rule.role != "applies":
            for test in live_tests(law, rule.condition, readings):
                verb, name = law.nodes[test].term[:2]
                if verb != "is" or name in demand or law.facts[name].member_of:
                    continue
                fact = law.facts[name]
                if fact.sort == "permission" or (rule.role, fact.type) == ("unless", "yes_no"):
                    found[name] = test
    return found


def bounds_of(law: Law, citation: str, readings: Mapping[str, str]) -> list[Bound]:
    return [
        bound
        for rule in demands(law, citation)
        for bound in bounds_in(law, citation, rule.condition, rule.role == "requires", readings)
    ]


def bounds_in(
    law: Law, citation: str, condition: int, is_required: bool, readings: Mapping[str, str]
) -> list[Bound]:
    def walk(number: int, wanted: bool, guards: tuple[int, ...]) -> list[Bound]:
        node = law.nodes[number]
        if is_shut(law, number, readings) or node.term[0] == "defined":
            return []
        if node.gate == "test":
            if node.term[0] not in _SHAPES:
                return []
            verb, subject, limit = node.term
            figure = calculation(law, limit)(dict.fromkeys(node.facts, 0))
            # The day on which a rule began is no limit on what is done.
            is_day = subject in law.facts and law.facts[subject].role == "day"
            if is_day or not figure or not law.conditions.facts_in(subject):
                return []
            below, at = (each == wanted for each in _SHAPES[verb])
            return [Bound(citation, subject, below, figure, node.facts, at, number, wanted, guards)]
        if node.gate == "when":
            return walk(node.parts[1], wanted, (*guards, node.parts[0]))
        inner = wanted != (node.gate == "fails")
        # Where one figure is tested twice, alternatives leave the looser and the rest the stricter.
        looser_wins = (node.gate != "all") == wanted
        merged: dict[object, Bound] = {}
        for bound in (each for part in node.parts for each in walk(part, inner, guards)):
            if merged.setdefault(bound[:5], bound).edge_passes != looser_wins == bound.edge_passes:
                merged[bound[:5]] = bound
        return list(merged.values())

    return walk(condition, is_required, ())


def cited_limit(law: Law, bound: Bound) -> CitedLimit:
    own = law.conditions.figures.get(law.nodes[bound.test].term[2])
    return CitedLimit(
        law,
        bound.citation,
        bound.subject,
        bound.figure,
        unit_of(law, bound),
        written=own.written if own else "",
        test=bound.test,
        is_ceiling=bound.is_ceiling,
        edge_passes=bound.edge_passes,
    )


def unit_of(law: Law, bound: Bound) -> str:
    """The fact's usual unit, or the figure's where another fact selects the unit."""
    fact = law.facts[min(law.conditions.facts_in(bound.subject))]
    if not fact.unit_fact:
        return fact.unit
    figures = law.conditions.figures
    own = figures.get(law.nodes[bound.test].term[2])
    same = (each.unit for each in figures.values() if each.value == bound.figure)
    return own.unit if own else next(same, "")


def band_of(law: Law, citation: str) -> list[CitedLimit]:
    """The limits that mark off the nearest unit, within its section, that has any."""
    readings = law.vocabulary.default_readings
    for unit in reversed(citations.lineage(citation)[2:]):
        scope = (r.condition for r in law.rules if (r.role, r.citation) == ("applies", unit))
        if bounds := [b for each in scope for b in bounds_in(law, unit, each, True, readings)]:
            return [cited_limit(law, each) for each in bounds]
    return []


def is_shut(law: Law, number: int, readings: Mapping[str, str]) -> bool:
    """Whether a condition needs a reading that is not the chosen one."""
    node = law.nodes[number]
    if node.gate == "reading":
        return bool(readings[node.term[1]] != node.term[2])
    if node.gate == "any" and not node.parts:  # such a reading, once two laws are merged
        return True
    return node.gate in ("all", "when") and any(is_shut(law, p, readings) for p in node.parts)


def live_tests(law: Law, number: int, readings: Mapping[str, str]) -> Iterator[int]:
    """The tests under a condition that the chosen readings leave in play."""
    if law.nodes[number].gate == "test":
        yield number
    elif not is_shut(law, number, readings):
        for part in law.nodes[number].parts:
            yield from live_tests(law, part, readings)
