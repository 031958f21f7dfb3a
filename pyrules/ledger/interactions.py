"""How provisions bear on one another, as a graph."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import TYPE_CHECKING, TypeAlias

import networkx

from pyrules.law import citations
from pyrules.law.model import Law
from pyrules.ledger.entries import resolve

if TYPE_CHECKING:
    Interactions: TypeAlias = networkx.MultiDiGraph[str]

SHARES = "shares_fact"
MOST_SHARERS = 4  # a fact that more provisions read says little about any two of them

# Source, target, kind and manner. The manner is the kind, but for a `requires` edge to what is
# only an `option`, or a `condition` on which the rule bites.
Edge: TypeAlias = tuple[str, str, str, str]


def interactions(laws: Iterable[Law], citation: str | None = None) -> Interactions:
    """Every provision; or those under `citation`, with the others that they are tied to."""
    laws = list(laws)
    provisions = {unit: each for law in laws for unit, each in law.provisions.items()}
    wanted = None if citation is None else resolve(citation, provisions)
    inside = {unit for unit in provisions if wanted is None or citations.is_under(unit, wanted)}
    reads: defaultdict[str, set[str]] = defaultdict(set)
    manners = {edge[:3]: edge[3] for law in laws for edge in _edges(law, reads)}
    edges = {edge for edge in manners if edge[0] != edge[1] and not inside.isdisjoint(edge[:2])}

    graph: Interactions = networkx.MultiDiGraph(citation=wanted or "")
    for unit in sorted(inside.union(*(edge[:2] for edge in edges)), key=citations.order):
        known = provisions.get(unit)
        graph.add_node(
            unit,
            status=known.status if known else "external",
            summary=known.summary if known else "",
            inside=unit in inside,
            facts=tuple(sorted(reads[unit])),
        )
    for source, target, kind in sorted(edges, key=lambda edge: [*map(citations.order, edge)]):
        graph.add_edge(
            source, target, kind, kind=kind, facts=(), manner=manners[source, target, kind]
        )
    _add_sharing(graph)
    return graph


def _edges(law: Law, reads: defaultdict[str, set[str]]) -> Iterator[Edge]:
    """Also notes in `reads` the facts that each provision tests itself."""
    stated: list[tuple[str, str, int]] = [*law.rules, *law.offers]
    stated += [
        ("caution", each.citation, each.condition)
        for each in law.remarks
        if each.section == "cautions"
    ]
    for role, unit, condition in stated:
        for number, is_positive, is_option in _leaves(law, condition, is_positive=True):
            node = law.nodes[number]
            if node.citation is None:
                names = (name.lstrip("?=") for name in node.facts)
                facts = (law.facts[name] for name in names)
                reads[unit].update(
                    each.member_of or each.name for each in facts if not each.derived
                )
            elif _exempts(role, is_positive=is_positive):
                yield node.citation, unit, "exempts", "exempts"
            elif role == "unless":
                yield unit, node.citation, "cites", "cites"  # it narrows an exception
            elif role in ("requires", "offers") and is_positive:
                yield unit, node.citation, "requires", "option" if is_option else "requires"
            else:
                yield unit, node.citation, "requires", "condition"
    yield from ((unit, cited, "cites", "cites") for unit, cited in law.cites)


def _exempts(role: str, *, is_positive: bool) -> bool:
    if role == "unless":
        return is_positive
    return not is_positive and role in ("applies", "reaches", "prohibits")


def _leaves(
    law: Law, number: int, *, is_positive: bool, is_option: bool = False
) -> Iterator[tuple[int, bool, bool]]:
    """A condition's tests and provisions: whether each helps it to hold, and is one way of many."""
    node = law.nodes[number]
    if node.citation or node.gate == "test":
        yield number, is_positive, is_option
        return
    is_option |= len(node.parts) > 1 and (node.gate in ("any", "cases")) == is_positive
    is_positive ^= node.gate == "fails"
    for part in node.parts:
        yield from _leaves(law, part, is_positive=is_positive, is_option=is_option)


def _add_sharing(graph: Interactions) -> None:
    """Joins the readers of a fact in a chain, since every pair would swamp the other edges."""
    readers: defaultdict[str, list[str]] = defaultdict(list)
    for unit, node in graph.nodes(data=True):
        for fact in node["facts"] if node["inside"] else ():
            readers[fact].append(unit)
    common = sorted(fact for fact, units in readers.items() if len(units) > MOST_SHARERS)
    graph.graph["common_facts"] = tuple(common)
    shared: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for fact, units in readers.items():
        for pair in () if fact in common else pairwise(units):
            shared[pair].append(fact)
    for (source, target), facts in shared.items():
        graph.add_edge(source, target, SHARES, kind=SHARES, facts=tuple(facts), manner=SHARES)
