"""The search for sets of duties that no practice keeps. See queries/audit/conflict.lp."""

from __future__ import annotations

import copy
from collections.abc import Collection, Iterator
from itertools import groupby

from pyrules.asp.programs import Answer
from pyrules.audit.extents import Needs, stretches
from pyrules.audit.inquiry import Atoms, Example, Inquiry, violation
from pyrules.audit.outline import holding, in_order, mask_under
from pyrules.audit.practices import MOST_DUTIES, Practices, Route
from pyrules.audit.universe import Universe
from pyrules.audit.witnesses import plainest_outcomes
from pyrules.law.model import Law
from pyrules.law.terms import bits, quote, text
from pyrules.results.discoveries import Circumstances, WayOut
from pyrules.values.domain import Span, as_range
from pyrules.values.tuples import NamedTuple


class Clash(NamedTuple):
    duties: list[str]
    route: Route | None
    atoms: Atoms  # that confine the search to it
    sites: list[int]  # on which it is known to be real, each as the tests that hold

    @property
    def cited(self) -> list[str]:
        return [*([self.route.provision] if self.route else []), *self.duties]

    def is_known_where(self, needs: Needs) -> bool:
        tests, passed = sum(1 << at for at in needs), sum(needs[at] << at for at in needs)
        return any(site & tests == passed for site in self.sites)


class Clashes:
    def __init__(self, universe: Universe, practices: Practices) -> None:
        self._practices, self._trials = practices, 0
        self.inquiry = Inquiry(universe, "conflict", practices.facts(), MOST_DUTIES + 1)
        site = (f"site_test({test})." for test in practices.site_tests)
        self._trying = Inquiry(universe, "practice", site)

    def minimal(self, inquiry: Inquiry, *, is_routed: bool) -> Iterator[Clash]:
        """Each clash that holds none found before, under the readings of `inquiry`."""
        session = inquiry.session
        whole = {"routed": is_routed, "blaming": True, "out_of_reach": False, "afresh": True}
        if inquiry.changed and not inquiry.is_possible(whole):
            return  # as under most other readings, at a third of the cost
        for size in range(1, MOST_DUTIES + 1):
            asked = {"routed": is_routed, f"size({size})": True, "out_of_reach": False}
            while (answer := inquiry.answer(asked | {"afresh": True})) is not None:
                blamed = in_order(text(atom[1]) for atom in answer if atom[0] == "blamed")
                number = next((int(atom[1]) for atom in answer if atom[0] == "taken"), None)
                own = [f"blamed({quote(each)})" for each in blamed]
                own += [] if number is None else [f"taken({number})"]
                route = None if number is None else self._practices.routes[number]
                clash = Clash(blamed, route, asked | dict.fromkeys(own, True), [_site(answer)])
                if self._stands(inquiry, clash, _site(answer), self._practices.site):
                    session.forbid([session.literal(each) for each in ("afresh", *own)])
                    yield clash

    def example(self, inquiry: Inquiry, clash: Clash, atoms: Atoms, wishes: Atoms) -> Example:
        """As `Inquiry.example`, on the plainest site where the clash is real."""
        law, universe = inquiry.law, inquiry.universe
        tests = mask_under(law, [rule.condition for rule in law.rules if rule.role == "reaches"])
        tests |= _tests_read(law, clash)
        # With all that can make a practice impossible, nothing else about the site matters.
        tests |= sum(group.tests for group in self._practices.groups if group.tests & tests)
        tests &= self._practices.site
        trying = copy.copy(self._trying)
        trying.universe = universe
        while True:
            site = plainest_outcomes(universe, inquiry.session, {**clash.atoms, **atoms}, tests)
            if self._stands(inquiry, clash, site, tests):
                break
        placed = {f"holds(1,{test})": bool(site >> test & 1) for test in bits(tests)}
        return trying.example({**atoms, **placed, **_taking(clash.route)}, wishes)

    def occurs(self, inquiry: Inquiry, clash: Clash, needs: Needs) -> bool:
        """Whether the clash is real on some site where the tests have these outcomes."""
        while not clash.is_known_where(needs):
            if (answer := inquiry.answer({**clash.atoms, **holding(needs)})) is None:
                return False
            if self._stands(inquiry, clash, _site(answer), self._practices.site):
                clash.sites.append(_site(answer))
        return True

    def is_at_edge(self, inquiry: Inquiry, clash: Clash) -> bool:
        """Whether it needs some measurement to be exactly at a figure."""
        law, tests = inquiry.law, _tests_read(inquiry.law, clash) & self._practices.site
        read = {name for test in bits(tests) for name in law.nodes[test].facts}
        cut = (stretches(law, name, tests) for name in law.facts if name in read)
        for pieces in filter(None, cut):
            wide = [needs for piece, needs in pieces.items() if piece.low != piece.high]
            wide.sort(key=clash.is_known_where, reverse=True)
            if not any(self.occurs(inquiry, clash, needs) for needs in wide):
                return True
        return False

    def extent(self, inquiry: Inquiry, clash: Clash, site: Circumstances) -> dict[str, Span]:
        """Ranges around the site's measurements, all over which the clash holds."""
        law, tests = inquiry.law, _tests_read(inquiry.law, clash) & self._practices.site
        space = inquiry.universe.spaces.space(site.values)
        cells = [{test: bool(space.passed >> test & 1) for test in bits(tests & space.settled)}]
        found: dict[str, Span] = {}
        for name in site.facts:
            pieces = stretches(law, name, tests)
            holds = {
                piece: all(self.occurs(inquiry, clash, {**cell, **own}) for cell in cells)
                for piece, own in pieces.items()
            }
            for _, alike in groupby(holds, holds.get):
                run = list(alike)
                span = Span(run[0].low, run[-1].high, run[0].low_open, run[-1].high_open)
                if holds[run[0]] and span.holds(as_range(site.values[name]).low):
                    cells = [{**cell, **pieces[each]} for cell in cells for each in run]
                    found |= {name: span} if span.low != span.high else {}
        return found

    def ways_out(self, inquiry: Inquiry, clash: Clash, example: Example) -> list[WayOut]:
        """The levers that change the example's site so that some practice keeps the duties."""
        law, session = inquiry.law, self._trying.session
        site = inquiry.universe.spaces.space(example.values)
        tests = [test for test in self._practices.site_tests if site.settled >> test & 1]
        excused = set(example.witness.violations) - set(clash.duties)
        kept = {violation(each): False for each in law.breakable if each not in excused}
        kept |= {"reached(1)": True, **_taking(clash.route)}

        def frees(names: Collection[str]) -> bool:
            still = (test for test in tests if law.nodes[test].facts.isdisjoint(names))
            atoms = {f"holds(1,{test})": bool(site.passed >> test & 1) for test in still}
            return session.is_possible(inquiry.universe.assume(session, atoms | kept))

        # Freeing a date would also take it back to before the law, which is no way out.
        fixed = self._practices.chosen | {n for n, fact in law.facts.items() if fact.type == "date"}
        ways, given = [], [name for name in law.facts if name not in fixed]
        for lever in sorted(law.vocabulary.levers.values(), key=lambda each: each.effort):
            moved = [name for name in given if law.facts[name].lever == lever.name]
            if moved and frees(moved):
                enough = [name for name in moved if moved[1:] and frees([name])]
                ways.append(WayOut(lever, enough))
        return ways

    def _stands(self, inquiry: Inquiry, clash: Clash, site: int, tests: int) -> bool:
        """Whether no practice keeps the duties on the site. One that does becomes a trial."""
        universe, session = inquiry.universe, self._trying.session
        atoms = {f"holds(1,{test})": bool(site >> test & 1) for test in bits(tests)}
        atoms |= {violation(each): False for each in clash.duties} | {"reached(1)": True}
        atoms |= _taking(clash.route)
        assumed = universe.assume(session, atoms)
        if assumed is None or not session.is_possible(assumed):
            return True
        # A practice that keeps many other duties as well rules out many more answers.
        wishes = [[session.wish(violation(each), False)] for each in self._practices.duties]
        session.granted(assumed, wishes)
        self._add_trial(sum(1 << atom[1] for atom in session.answer(assumed) or ()))
        return False

    def _add_trial(self, practice: int) -> None:
        self._trials += 1
        session, number, site = self.inquiry.session, self._trials, self._practices.site
        facts = [f"does({number},{test})." for test in bits(practice)]
        for group in self._practices.groups:
            fitting = {
                each & site for each in group.outcomes if each & ~site == practice & group.tests
            }
            facts += [
                f"barred({number},{session.group_number(group)},{index})."
                for index, outcome in enumerate(sorted(group.outcomes))
                if outcome & site not in fitting
            ]
        session.extend(" ".join(facts), "trial", [number])


def _site(answer: Answer) -> int:
    return sum(1 << atom[1] for atom in answer if atom[0] == "site")


def _tests_read(law: Law, clash: Clash) -> int:
    return mask_under(law, [rule.condition for e in clash.cited for rule in law.rules_over(e)])


def _taking(route: Route | None) -> dict[str, bool]:
    if route is None:
        return {}
    return {f"holds(1,{condition})": truth for condition, truth in sorted(route.needs)}
