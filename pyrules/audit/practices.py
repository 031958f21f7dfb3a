"""Divides a case into the site, which is given, and the practice, which the operator chooses."""

from __future__ import annotations

from collections.abc import Iterator

from pyrules.audit.limits import is_shut
from pyrules.audit.outline import (
    decided,
    demands,
    facts_read,
    mask_under,
    nodes_under,
    options,
)
from pyrules.audit.universe import Universe
from pyrules.law.conditions import Condition, options_tested
from pyrules.law.model import Law
from pyrules.law.terms import bits, quote
from pyrules.values.tuples import NamedTuple

MOST_DUTIES = 3  # in one clash; each needs a copy of the law in the search


class Route(NamedTuple):
    provision: str
    condition: int  # the option or exception
    is_exception: bool
    needs: frozenset[tuple[int, bool]]  # what holds, or does not, for one who takes it


class Practices:
    """The duties that compete for the same choices, in the form that conflict.lp reads."""

    def __init__(self, universe: Universe) -> None:
        law = self._law = universe.law
        self.chosen = {
            name
            for name, fact in law.facts.items()
            if fact.sort in ("practice", "duty") or (fact.planned and fact.lever)
        }
        self.chosen |= {name for (name,) in law.statements["strip"]}
        self.groups = [each for each in universe.space.groups if self.chosen & set(each.facts)]
        reads = {each: facts_read(law, law.rules_over(each)) for each in decided(law)}
        competing = set()
        for group in self.groups:
            readers = [each for each in reads if reads[each] & self.chosen & set(group.facts)]
            competing |= set(readers if len(readers) > 1 else ())
        self.duties = [each for each in reads if each in competing]
        self.routes = [route for each in self.duties for route in self._routes(law, each)]
        readings = universe.evaluator.readings
        self.routes = [each for each in self.routes if not is_shut(law, each.condition, readings)]
        rules = [rule for each in self.duties for rule in law.rules_over(each)]
        rules += [rule for rule in law.rules if rule.role == "reaches"]
        under = (law.nodes[at] for at in bits(mask_under(law, [each.condition for each in rules])))
        # No other reading can make a clash.
        self.readings = {node.term[1] for node in under if node.gate == "reading"}
        self.site_tests = [
            number
            for number, node in enumerate(law.nodes)
            if node.gate == "test" and not self._is_chosen(node)
        ]
        self.site = sum(1 << test for test in self.site_tests)

    def _is_chosen(self, test: Condition) -> bool:
        # An option that is never presumed, such as grazing, is another activity and no way out.
        if test.term[0] == "is":
            apart = self._law.facts[test.term[1]].never_presumed
            if apart.issuperset(options_tested(test.term)):
                return False
        return not self.chosen.isdisjoint(test.facts)

    def facts(self) -> Iterator[str]:
        yield from (f"duty({quote(each)})." for each in self.duties)
        yield f"seat(2..{MOST_DUTIES + 1})."
        yield from (f"site_test({test})." for test in self.site_tests)
        for number, route in enumerate(self.routes):
            yield f"offered({number},{quote(route.provision)})."
            for condition, truth in sorted(route.needs):
                yield f"needs({number},{condition},{str(truth).lower()})."

    def _routes(self, law: Law, citation: str) -> Iterator[Route]:
        rules = law.rules_over(citation)
        scope = {(rule.condition, True) for rule in rules if rule.role == "applies"}
        exceptions = [rule.condition for rule in rules if rule.role == "unless"]
        in_force = scope | {(exception, False) for exception in exceptions}
        for option in options(law, citation):
            if law.nodes[option].citation:
                yield Route(citation, option, False, frozenset({*in_force, (option, True)}))
        for exception in (
            r.condition for r in rules if (r.role, r.citation) == ("unless", citation)
        ):
            # Leave that is given case by case is no route that the law holds out to everyone.
            facts = law.conditions.facts_under(exception) & law.facts.keys()
            if all(
                law.facts[name].member_of or law.facts[name].sort == "permission" for name in facts
            ):
                continue
            for rule in demands(law, citation):
                needs = {*scope, (exception, True), (rule.condition, rule.role == "prohibits")}
                if rule.role == "requires":
                    # To use an exception in full is to do none of the things that it excuses.
                    needs |= {(test, False) for test in self._acts(rule.condition)}
                yield Route(citation, exception, True, frozenset(needs))

    def _acts(self, condition: int) -> Iterator[int]:
        nodes = self._law.nodes
        below = list(nodes_under(self._law, condition))
        denied = (each for each in below if nodes[each].gate == "fails")
        negative = {test for each in denied for test in nodes_under(self._law, each)}
        for number in set(below) - negative:
            node = nodes[number]
            if node.gate == "test" and node.term[0] == "is" and node.facts <= self.chosen:
                yield number
