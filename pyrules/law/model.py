"""The law for one kind of case, checked and numbered."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from pyrules.law import citations
from pyrules.law.conditions import Conditions
from pyrules.law.declarations import build_vocabulary
from pyrules.law.schema import StatementError, Statements, declared
from pyrules.law.terms import Term, quote, text

ROLES = ("reaches", "applies", "unless", "requires", "prohibits")
STATUSES = ("decided", "judgement", "power", "definition", "procedure", "heading", "not_obtained")
SECTIONS = (
    *("cautions", "duties", "not_checked", "assumed"),
    *("powers", "judgements", "deadlines", "information", "warnings"),
)
ENFORCEMENT_SECTIONS = ("compels", "enforcement")
_UNSCOPED = ("not_checked", "assumed")
PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Provision(NamedTuple):
    citation: str
    status: str
    summary: str


class Rule(NamedTuple):
    role: str
    citation: str
    condition: int


class Remark(NamedTuple):
    """Something to tell the user when a condition may hold."""

    section: str
    citation: str
    condition: int
    text: str  # may still name facts and quantities in braces
    scoped: bool  # whether it also needs its provision to be in force


class Impossibility(NamedTuple):
    tests: int  # a mask of tests that cannot all hold
    reason: str


def _address(addresses: dict[str, str], citation: str) -> str | None:
    units = reversed(citations.lineage(citation))
    found = next((addresses[unit] for unit in units if unit in addresses), None)
    return found and found.replace("{}", citation.replace(" ", "%20"))


class Law:
    def __init__(self, kind: str, statements: Statements) -> None:
        self.statements = statements
        self.vocabulary = build_vocabulary(kind, statements)
        self.facts = self.vocabulary.facts
        self.conditions = Conditions(self.vocabulary, statements)
        self.nodes = self.conditions.nodes
        self._links = {text(unit): text(address) for unit, address in statements["link"]}
        self._reports = {text(unit): text(address) for unit, address in statements["reported"]}
        self.provisions = self._provisions()
        self.our_figures = {
            self.conditions.figures[declared(name, self.conditions.figures, "figure")].name
            for (name,) in statements["ours"]
        }
        self._caught = [tuple(map(self._cited, row)) for row in statements["caught_by"]]
        self._add_shorthands()
        self.rules = [
            Rule(role, self._cited(citation), self.conditions.number(term))
            for role in ROLES
            for citation, term in statements[role]
        ]
        for fact in self.facts.values():
            if fact.citation and (fact.member_of,) not in statements["lapsed"]:
                held = self.conditions.number(("is", fact.name, "yes"))
                self.rules.append(Rule("unless", self._cited(quote(fact.citation)), held))
        self.remarks: list[Remark] = []
        self._add_duties()
        for citation, term, words in statements["caution"]:
            self._add_remark("cautions", self._cited(citation), term, text(words), scoped=True)
        for section, citation, term, words in statements["note"]:
            declared(section, SECTIONS + ENFORCEMENT_SECTIONS, "section")
            scoped = section not in _UNSCOPED and text(citation) in self.provisions
            self._add_remark(section, text(citation), term, text(words), scoped)
        self.impossibilities = [
            Impossibility(self._tests_in(term), text(reason))
            for term, reason in (*statements["impossible"], *self._settled())
        ]
        # In order of number, so that a definition comes after those that it uses.
        bodies = {name: self.conditions.number(term) for name, term in statements["defined_as"]}
        self.definitions = dict(sorted(bodies.items(), key=lambda entry: entry[1]))
        self.candidates = [other for name, other in statements["candidate"] if name == kind]
        self._check_unused()
        used = {part for node in self.nodes for part in node.parts}
        used |= {rule.condition for rule in self.rules} | {each.condition for each in self.remarks}
        self.used = sum(1 << number for number in used)  # all but the tests of impossibilities
        demanding = {rule.citation for rule in self.rules if rule.role in ("requires", "prohibits")}
        self.breakable = sorted(demanding, key=citations.order)
        self.ways = [declared(name, self.facts, "fact") for (name,) in statements["way"]]
        maximised = (declared(name, self.facts, "fact") for (name,) in statements["maximised"])
        self.maximised: str | None = next(maximised, None)
        charted = (declared(name, self.facts, "fact") for (name,) in statements["charted"])
        self.charted: str | None = next(charted, None)
        if not any(rule.role == "reaches" for rule in self.rules):
            raise StatementError(f"no provision reaches the kind {kind}.", kind)

    def link(self, citation: str) -> str | None:
        """The official page, from the nearest enclosing unit's link, where {} is the citation."""
        return _address(self._links, citation)

    def report(self, citation: str) -> str | None:
        """Where a unit is described, if it is known only at second hand."""
        return _address(self._reports, citation)

    def is_warning(self, number: int, broken: Collection[str] = ()) -> bool:
        """Whether a remark is a warning, and one that none of these violations makes needless."""
        remark = self.remarks[number]
        return remark.section == "warnings" and not any(
            unit == remark.citation and other in broken for unit, other in self._caught
        )

    def fill(self, template: str, citation: str = "") -> str:
        """Writes figures and the link into a text, leaving facts and quantities for each case."""
        figures, quantities = self.conditions.figures, self.conditions.quantities

        def replace(match: re.Match[str]) -> str:
            if match[1] in figures:
                return figures[match[1]].written.replace(" %", "%")
            if match[1] in ("link", "section_link"):
                section = "".join(citations.parts(citation)[:2])
                unit = citation if match[1] == "link" else section
                return self.link(unit) or self.report(unit) or ""
            declared(match[1], [*self.facts, *quantities, *figures], "figure")
            return match[0]

        return PLACEHOLDER.sub(replace, template)

    def rules_over(self, citation: str) -> list[Rule]:
        """A provision's own rules, and the conditions that it inherits from the units above it."""
        if citation not in self._rules_over:
            self._rules_over[citation] = [
                rule
                for rule in self.rules
                if rule.role != "reaches"
                and citations.is_under(citation, rule.citation)
                and (rule.citation == citation or rule.role in ("applies", "unless"))
            ]
        return self._rules_over[citation]

    @cached_property
    def _rules_over(self) -> dict[str, list[Rule]]:
        return {}

    def _add_shorthands(self) -> None:
        figures = self.conditions.figures
        for name, other, term in self.statements["shorthand"]:
            written = text(term)
            if isinstance(term, tuple) and declared(term[0], ["beyond"], "shorthand"):
                limits = (figures[declared(each, figures, "figure")] for each in term[1:])
                written = f"> {max(limits, key=lambda figure: figure.value).written}"
            shorthand = self.facts[declared(name, self.facts, "fact")].shorthand
            shorthand[declared(other, self.facts, "fact")] = written

    def _provisions(self) -> dict[str, Provision]:
        found: dict[str, Provision] = {}
        for term, status, summary in self.statements["provision"]:
            citation = text(term)
            if citation in found:
                raise StatementError(f"{citation} is summarised twice.", term)
            declared(status, STATUSES, "status")
            found[citation] = Provision(citation, status, self.fill(text(summary), citation))
        return {citation: found[citation] for citation in sorted(found, key=citations.order)}

    def _check_unused(self) -> None:
        """Checks what no rule may lead to, so that a mistake there is not left to lie."""
        statements = self.statements
        for name, position in (("figure", 2), ("offers", 0), ("reading", 1), ("cites", 0)):
            for row in statements[name]:
                self._cited(row[position])
        for unit, _ in statements["reported"]:
            self._cited(unit)
        for name, unit in statements["granted_by"]:
            declared(name, self.facts, "fact")
            self._cited(unit)
        for term in (
            *(row[1] for row in statements["offers"]),
            *(row[0] for row in statements["means"]),
        ):
            self.conditions.number(term)

    def _cited(self, term: Term) -> str:
        return str(declared(text(term), self.provisions, "provision"))

    def _add_remark(
        self, section: str, citation: str, term: Term, words: str, scoped: bool = False
    ) -> None:
        condition = self.conditions.number(term)
        self.remarks.append(
            Remark(section, citation, condition, self.fill(words, citation), scoped)
        )

    def _add_duties(self) -> None:
        """An attested duty is broken when stated so, and is listed while it is unstated."""
        for term, name, wanted in self.statements["attested"]:
            citation = self._cited(term)
            stated = ("stated", name)
            denied = ("all", stated, ("fails", ("is", name, wanted)))
            self.rules.append(Rule("prohibits", citation, self.conditions.number(denied)))
            summary = self.provisions[citation].summary
            self._add_remark("duties", citation, ("fails", stated), summary, scoped=True)

    def _settled(self) -> Iterator[tuple[Term, Term]]:
        """A provision that settles a choice makes each of its other options impossible."""
        for citation, name, option, term in self.statements["settles"]:
            options = self.facts[declared(name, self.facts, "fact")].options
            declared(option, options, "option")
            reason = f"under {self._cited(citation)}, {name} is then {option}"
            tests = term[1:] if term[0] == "all" else (term,)
            for other in (other for other in options if other != option):
                yield ("all", ("is", name, other), *tests), quote(reason)

    def _tests_in(self, term: Term) -> int:
        tests = [
            self.conditions.number(part) for part in (term[1:] if term[0] == "all" else [term])
        ]
        if any(self.nodes[test].gate != "test" for test in tests):
            raise StatementError("impossible takes one test, or all of several tests.", term)
        return sum(1 << test for test in set(tests))
