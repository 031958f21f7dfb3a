"""The law for one kind of case, checked and numbered."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property

from pyrules.law import citations
from pyrules.law.amounts import Derivation, Log
from pyrules.law.conditions import Condition, Conditions, Figure, connect, measured_key, stated_key
from pyrules.law.statements import Statements
from pyrules.law.terms import Term
from pyrules.law.triggers import TriggerTable
from pyrules.law.vocabulary import Fact, Vocabulary
from pyrules.values.readonly import Frozen
from pyrules.values.tuples import NamedTuple

ROLES = ("reaches", "applies", "unless", "requires", "prohibits")
# The statements that `replace` drops, and which argument of each names its unit.
RULE_STATEMENTS = dict.fromkeys((*ROLES, "offers", "attested", "caution"), 0) | {"note": 1}
STATUSES = ("decided", "judgement", "power", "definition", "procedure", "heading", "not_obtained")
SECTIONS = (
    *("cautions", "duties", "not_checked", "assumed"),
    *("powers", "judgements", "deadlines", "information", "warnings"),
)
ENFORCEMENT_SECTIONS = ("compels", "enforcement")
# A name in braces. After that of a list of limits may come a hedge: {limits?, or may be}.
PLACEHOLDER = re.compile(r"\{(\w+)(?:\?[^{}]*)?\}")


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
    opening: str = ""  # the part of `text` before any advice

    @property
    def in_short(self) -> str:
        return self.opening or self.text


class Impossibility(NamedTuple):
    tests: int  # a mask of tests that cannot all hold
    reason: str


class Settlement(NamedTuple):
    """Where all the tests hold, a provision gives the fact this option."""

    citation: str
    fact: str
    option: str
    tests: tuple[int, ...]


class Sheet(NamedTuple):
    """What the hauler's sheet shows."""

    columns: Mapping[str, str]  # the heading of each fact
    setbacks: frozenset[str]  # the levers whose facts are distances
    if_none: Mapping[str, str]  # how to word a fact whose value is none


class Briefs(NamedTuple):
    """Words for the short answer, each by citation."""

    gists: Mapping[str, str]  # what a provision asks; those that share one are told as one cause
    topics: Mapping[str, str]  # what goes unchecked under a unit, or in a note that has none
    only_checked: Mapping[str, str]  # all that is checked, where this unit is not
    families: Mapping[str, str]  # by a quantity's label: the one that it shares with others


class Law(Frozen):
    """All that later stages see of the knowledge base."""

    vocabulary: Vocabulary
    base_vocabulary: Vocabulary  # less what the files that extend the kind declare
    conditions: Conditions
    provisions: Mapping[str, Provision]  # in the law's order
    rules: tuple[Rule, ...]
    offers: tuple[Rule, ...]
    remarks: tuple[Remark, ...]
    impossibilities: tuple[Impossibility, ...]
    settlements: tuple[Settlement, ...]
    definitions: Mapping[str, int]  # each fact's condition, after the definitions that it uses
    used: int  # a mask of every condition but the tests that only impossibilities read
    breakable: tuple[str, ...]

    links: Mapping[str, str]
    reports: Mapping[str, str]
    history: Mapping[str, tuple[tuple[str, str], ...]]  # by unit: each event, with its day
    next_change: str | None  # the day, in words, if one is to come
    cites: tuple[tuple[str, str], ...]
    caught: tuple[tuple[str, str], ...]  # a unit, and one whose breach makes its warning needless
    our_figures: frozenset[str]

    candidates: tuple[str, ...]  # the kinds as which a case of this one is tried
    ways: tuple[str, ...]
    maximised: str | None
    charted: str | None
    past: tuple[str, ...]
    not_audited: frozenset[str]
    sheet: Sheet
    briefs: Briefs
    log: Log | None
    derivations: tuple[Derivation, ...]

    statements: Statements  # as written: for the compiler, the ledger and the mutation tool
    find_triggers: Callable[[Law], TriggerTable]

    @cached_property
    def facts(self) -> Mapping[str, Fact]:
        return self.vocabulary.facts

    @cached_property
    def roles(self) -> dict[str, str]:
        return self.vocabulary.roles

    @cached_property
    def nodes(self) -> tuple[Condition, ...]:
        return self.conditions.nodes

    @cached_property
    def triggers(self) -> TriggerTable:
        """Of every breach, reach and remark, sorted by citation and masks."""
        return self.find_triggers(self)

    @cached_property
    def clusters(self) -> tuple[tuple[int, tuple[str, ...]], ...]:
        """The tests that a chain of shared facts or impossibilities links, with those facts."""
        links = [(mask, facts) for facts, mask in self._tests_by_facts.items()]
        links += [(rule.tests, frozenset()) for rule in self.impossibilities]
        names = [*self.facts, *map(stated_key, self.facts), *map(measured_key, self.definitions)]
        rank = {name: position for position, name in enumerate(names)}.__getitem__
        found = ((mask, tuple(sorted(facts, key=rank))) for mask, facts in connect(links))
        return tuple(sorted(found, key=lambda cluster: list(map(rank, cluster[1]))))

    @cached_property
    def decisive(self) -> frozenset[str]:
        """The facts that some provision reads, as against those kept only for consistency."""
        read = (facts for facts, mask in self._tests_by_facts.items() if mask & self.used)
        return frozenset().union(*read)

    def link(self, citation: str) -> str | None:
        """The official page."""
        return citations.address(self.links, citation)

    def report(self, citation: str) -> str | None:
        """Where a unit is described, if it is known only at second hand."""
        return citations.address(self.reports, citation)

    def is_warning(self, number: int, broken: Collection[str] = ()) -> bool:
        """Whether a remark is a warning, and one that none of these violations makes needless."""
        remark = self.remarks[number]
        return remark.section == "warnings" and not any(
            unit == remark.citation and other in broken for unit, other in self.caught
        )

    def fill(self, template: str) -> str:
        return with_figures(template, self.conditions.figures)

    def rules_over(self, citation: str) -> tuple[Rule, ...]:
        """A provision's own rules, and the conditions that it inherits from the units above it."""
        if citation not in self._rules_over:
            above = citations.lineage(citation)
            self._rules_over[citation] = tuple(
                rule
                for rule in self.rules
                if rule.citation in above
                and rule.role != "reaches"
                and (rule.citation == citation or rule.role in ("applies", "unless"))
            )
        return self._rules_over[citation]

    def states_alike(self, other: Law) -> bool:
        """Whether both have the same statements, wherever they were written."""
        return all(list(rows) == list(other.statements[n]) for n, rows in self.statements.items())

    @cached_property
    def _tests_by_facts(self) -> dict[frozenset[str], int]:
        found: dict[frozenset[str], int] = {}
        for number, node in enumerate(self.nodes):
            if node.gate == "test":
                found[node.facts] = found.get(node.facts, 0) | 1 << number
        return found

    @cached_property
    def _rules_over(self) -> dict[str, tuple[Rule, ...]]:
        return {}


def with_figures(template: str, figures: Mapping[Term, Figure]) -> str:
    """Writes figures into a text, leaving facts and quantities for each case."""

    def written(match: re.Match[str]) -> str:
        return figures[match[1]].written.replace(" %", "%") if match[1] in figures else match[0]

    return PLACEHOLDER.sub(written, template)


def conditions_used(
    nodes: Iterable[Condition], rules: Iterable[Rule], remarks: Iterable[Remark]
) -> int:
    used = {part for node in nodes for part in node.parts}
    used |= {rule.condition for rule in rules} | {remark.condition for remark in remarks}
    return sum(1 << number for number in used)
