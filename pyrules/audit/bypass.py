"""Finds options that avoid the limit which another option sets on the amount applied."""

from __future__ import annotations

from collections.abc import Iterator

from pyrules.audit.inquiry import Example, Inquiry
from pyrules.audit.outline import in_order, nodes_under
from pyrules.audit.scope import Scope, discovery
from pyrules.audit.witnesses import witness
from pyrules.evaluate.amounts import CaseAmounts
from pyrules.evaluate.quantities import calculation
from pyrules.law import citations
from pyrules.law.model import Law
from pyrules.law.terms import quote, text
from pyrules.results.discoveries import Bypass, Discovery, Excess
from pyrules.values.tuples import NamedTuple


class Passing(NamedTuple):
    """Under `provision`, taking `route` lawfully fails the `test` that is part of `option`."""

    provision: str
    route: int
    option: int
    test: int


def analyse(scope: Scope) -> Iterator[Discovery]:
    for universe in scope.universes(with_history=False):
        law = universe.law
        if not (ceilings := _ceilings(law)):
            continue
        inquiry = Inquiry(universe, "bypass", (f"ceiling({test})." for test in ceilings))
        passings = (Passing(text(atom[1]), *map(int, atom[2:])) for atom in inquiry.ever())
        # Routes that read the same facts are one route, repeated for each band.
        alike: dict[frozenset[str], list[Passing]] = {}
        for each in sorted(passings, key=lambda each: (citations.order(each.provision), each)):
            alike.setdefault(law.conditions.facts_under(each.route), []).append(each)
        for group in alike.values():
            yield _discovery(inquiry, group, ceilings)


def _ceilings(law: Law) -> list[int]:
    return [
        number
        for number, node in enumerate(law.nodes)
        if node.gate == "test"
        and node.term[0] in ("at_most", "less_than")
        and law.maximised in law.conditions.facts_in(node.term[1])
    ]


def _discovery(inquiry: Inquiry, group: list[Passing], ceilings: list[int]) -> Discovery:
    law, first = inquiry.law, group[0]
    assert law.maximised
    kept = [test for test in nodes_under(law, first.route) if test in ceilings]
    read = (name for test in kept for name in law.conditions.facts_in(law.nodes[test].term[2]))
    bounds = {name for name in read if law.facts[name].sort == "measurement"}
    shown: dict[str, tuple[Example, Excess]] = {}  # one for each unit in which the amount is given
    for provision in dict.fromkeys(each.provision for each in group):
        if len(shown) < min(2, len(law.facts[law.maximised].units) or 1):
            passings = [each for each in group if each.provision == provision]
            example, excess = _far_over(inquiry, passings, bounds)
            shown.setdefault(
                CaseAmounts(law, example.values).unit(law.maximised), (example, excess)
            )
    routes = in_order(law.nodes[each.route].citation or each.provision for each in group)
    limits = in_order(law.nodes[each.option].citation or each.provision for each in group)
    excesses = [excess for _, excess in shown.values()]
    bypass = Bypass(routes, limits[0], frozenset(bounds) if kept else None, excesses)
    witnesses = (example.witness for example, _ in shown.values())
    found = discovery(
        "bypass", routes[:1], law, bypass, witnesses, 65 if kept else 80, _subject(law, first)
    )
    return found._replace(citations=tuple(dict.fromkeys([*routes, *limits])))


def _subject(law: Law, passing: Passing) -> str:
    """Tells apart the options of one provision that have no citations of their own."""
    if law.nodes[passing.route].citation:
        return ""
    return "-".join(sorted(law.conditions.facts_under(passing.route)))


def _far_over(
    inquiry: Inquiry, passings: list[Passing], bounds: set[str]
) -> tuple[Example, Excess]:
    """A compliant case at a multiple of the limit, with the test that it fails."""
    law, amount = inquiry.law, inquiry.law.maximised
    assert amount

    def atom(each: Passing) -> str:
        return f"passed({quote(each.provision)},{each.route},{each.option},{each.test})"

    def is_fixed(test: int) -> bool:
        return not law.conditions.facts_in(law.nodes[test].term[2])

    # A figure from the text makes the point better than a limit that the case itself gives.
    passings = sorted(passings, key=lambda each: not is_fixed(each.test))
    example = inquiry.example({atom(passings[0]): True})
    over = {int(each[4]) for each in inquiry.shown_for(example.values)}
    test = law.nodes[next(each.test for each in passings if each.test in over)].term
    limit = calculation(law, test[2])(example.values)
    # Tenfold is only plausible when no other figure of the case must rise with it.
    for times in (2,) if bounds else (10, 2):
        values = example.values | dict.fromkeys([amount, *bounds], limit * times)
        replayed = witness(inquiry.universe, values)
        if limit and replayed.verdict == example.witness.verdict:
            example = Example(values, replayed)
            break
    source = law.nodes[passings[0].option].citation or passings[0].provision
    return example, Excess(example.values, test, source)
