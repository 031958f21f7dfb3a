"""Finds cases under two units that are meant as alternatives and demand different things."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, permutations

from pyrules.audit.circumstances import circumstances
from pyrules.audit.inquiry import Inquiry
from pyrules.audit.outline import Family, families
from pyrules.audit.scope import Scope, discovery
from pyrules.law import citations
from pyrules.law.terms import quote
from pyrules.results.discoveries import Discovery, Overlap


def analyse(scope: Scope) -> Iterator[Discovery]:
    for universe in scope.universes(with_history=False):
        rivals = [family for family in families(universe.law) if len(family.units) > 1]
        if not rivals:
            continue
        pairs = (pair for family in rivals for pair in permutations(family.units, 2))
        inquiry = Inquiry(universe, "overlap", (f"{_atom('rivals', *pair)}." for pair in pairs))
        for family in rivals:
            for one, other in combinations(family.units, 2):
                yield from _compare(inquiry, family, one, other)


def _atom(name: str, one: str, other: str) -> str:
    return f"{name}({quote(one)},{quote(other)})"


def _compare(inquiry: Inquiry, family: Family, one: str, other: str) -> Iterator[Discovery]:
    law, orders = inquiry.law, [(one, other), (other, one)]
    # A unit whose scope lies inside another's adds to it on purpose.
    if not all(inquiry.is_possible({_atom("alone", *order): True}) for order in orders):
        return
    uneven = [order for order in orders if inquiry.is_possible({_atom("stricter", *order): True})]
    if not uneven:
        return
    examples = [inquiry.example({_atom("stricter", *order): True}) for order in uneven]
    strict, lenient = uneven[0]
    broken = next(
        each for each in examples[0].witness.violations if citations.is_under(each, strict)
    )
    both = {_atom("both", one, other): True}
    cure = next((each.changed for each in inquiry.readings() if not each.is_possible(both)), {})
    overlap = Overlap(circumstances(law, examples[0], family.facts), lenient, broken, cure)
    shown = (each.witness for each in examples)
    found = discovery("overlap", (one, other), law, overlap, shown, 70, other)
    yield found._replace(turns_on=next(iter(cure), None))
