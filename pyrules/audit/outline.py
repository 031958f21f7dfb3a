"""What the layout of a law says before any case is tried."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from pyrules.law import citations
from pyrules.law.conditions import Condition
from pyrules.law.model import Law, Rule
from pyrules.values.tuples import NamedTuple

_BLANK = Condition("all", (), "always")


class Family(NamedTuple):
    """Units under one parent whose scope turns on the same facts, such as bands of depth."""

    parent: str
    facts: frozenset[str]
    units: tuple[str, ...]


def in_order(cited: Iterable[str]) -> list[str]:
    return sorted(set(cited), key=citations.order)


def nodes_under(law: Law, condition: int) -> Iterator[int]:
    yield condition
    for part in law.nodes[condition].parts:
        yield from nodes_under(law, part)


def demands(law: Law, citation: str) -> list[Rule]:
    return [rule for rule in law.rules_over(citation) if rule.role in ("requires", "prohibits")]


def alongside(law: Law, citation: str, condition: int) -> list[Condition]:
    """What else a provision requires of a case that would meet it by way of one condition."""

    def beside(number: int) -> Iterator[Condition]:
        node = law.nodes[number]
        inner = [each for each in node.parts if condition in nodes_under(law, each)]
        if inner and node.gate != "fails":
            if node.gate == "all":
                yield from (law.nodes[each] for each in node.parts if each not in inner)
            yield from beside(inner[0])

    required = (rule.condition for rule in demands(law, citation) if rule.role == "requires")
    return [each for number in required for each in beside(number)]


def in_force(law: Law, citation: str) -> dict[int, bool]:
    """The conditions under which a unit applies. Exceptions are not looked at."""
    return {rule.condition: True for rule in law.rules_over(citation) if rule.role == "applies"}


def holding(conditions: Mapping[int, bool]) -> dict[str, bool]:
    return {f"holds(1,{number})": truth for number, truth in conditions.items()}


def facts_read(law: Law, rules: Iterable[Rule]) -> frozenset[str]:
    return frozenset().union(*(law.conditions.facts_under(rule.condition) for rule in rules))


def decided(law: Law) -> list[str]:
    """The provisions that can be broken other than by a person's own admission."""
    return [
        citation
        for citation in law.breakable
        if any(
            law.facts[name].sort != "duty" and not law.facts[name].member_of
            for name in facts_read(law, demands(law, citation)) & law.facts.keys()
        )
    ]


def families(law: Law) -> list[Family]:
    ruling = {unit for citation in decided(law) for unit in citations.lineage(citation)}
    found: dict[tuple[str, frozenset[str]], dict[frozenset[int], str]] = {}
    for unit in law.provisions:
        scope = [rule for rule in law.rules if rule.role == "applies" and rule.citation == unit]
        if scope and unit in ruling:
            key = ("".join(citations.parts(unit)[:-1]), facts_read(law, scope))
            # Units with one and the same scope add up: they are not alternatives.
            found.setdefault(key, {}).setdefault(frozenset(rule.condition for rule in scope), unit)
    return [Family(*key, tuple(units.values())) for key, units in found.items()]


def options(law: Law, citation: str) -> list[int]:
    """The ways in which the provision lets its demand be met, where it names several."""
    required = (law.nodes[r.condition] for r in demands(law, citation) if r.role == "requires")
    return [
        part
        for node in required
        if node.gate == "any" and len(node.parts) > 1
        for part in node.parts
    ]


def mask_under(law: Law, conditions: list[int]) -> int:
    """A mask of those conditions and all their parts."""
    found, pending = 0, list(conditions)
    while pending:
        number = pending.pop()
        if not found >> number & 1:
            found |= 1 << number
            pending += law.nodes[number].parts
    return found


def pared(law: Law) -> Law:
    """Without the conditions that only notes read, which slow a search. Numbers are kept."""
    cautions = tuple(each for each in law.remarks if each.section == "cautions")
    roots = [each.condition for each in law.rules] + [each.condition for each in cautions]
    roots += [test for each in law.settlements for test in each.tests]
    kept = mask_under(law, [*roots, *law.definitions.values()])
    used = kept & law.used
    for each in law.impossibilities:
        kept |= each.tests
    nodes = tuple(node if kept >> at & 1 else _BLANK for at, node in enumerate(law.nodes))
    conditions = replace(law.conditions, nodes=nodes)
    return replace(law, conditions=conditions, remarks=cautions, used=used)
