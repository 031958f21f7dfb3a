"""Shapes the support that the solver found into trees that a person can read."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from pyrules.asp.programs import programs
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.law import citations
from pyrules.law.model import Law, Rule
from pyrules.law.terms import Term, bits, quote, text
from pyrules.render.wording.values import Wording
from pyrules.search.session import Session
from pyrules.values.spell import listing

_ALL, _ANY = "all of these", "at least one of these"


class Reason(NamedTuple):
    kind: str  # condition, provision or reading
    text: str
    status: str  # holds, fails or open
    parts: tuple[Reason, ...] = ()
    citation: str | None = None
    facts: tuple[str, ...] = ()

    def leaves(self) -> Iterator[Reason]:
        if self.facts:
            yield self
        for part in self.parts:
            yield from part.leaves()


class Support(NamedTuple):
    truths: dict[int, set[int]]  # that each condition has in some completion
    claims: dict[Term, set[int]]  # the conditions that each claim rests on


@lru_cache(64)
def _askable(law: Law) -> dict[str, str]:
    return {citation: f"asked({quote(citation)})" for citation in law.breakable}


def _support(evaluator: Evaluator, situation: Situation, absences: bool) -> Support:
    session = evaluator.keep("explaining", lambda: Session(evaluator.law, programs("explain")))
    found = evaluator.assess(situation.space)
    broken = {*found.violations, *found.possible}
    asked = {atom: citation in broken for citation, atom in _askable(evaluator.law).items()}
    assumptions = session.assume(
        situation.space, evaluator.readings, {"absences": absences, **asked}
    )
    support = Support(defaultdict(set), defaultdict(set))
    for atom in session.consequences(assumptions) or ():
        if atom[0] == "truth":
            support.truths[atom[1]].add(atom[2])
        else:
            support.claims[atom[1]].add(atom[2])
    return support


@lru_cache(4096)
def _tests_under(law: Law, citation: str) -> int:
    """The tests read by a unit's rules, and by those of the units above it."""
    pending = [rule.condition for rule in law.rules if citations.is_under(citation, rule.citation)]
    tests = 0
    while pending:
        node = law.nodes[number := pending.pop()]
        tests |= (node.gate == "test") << number
        pending += node.parts
    return tests


@lru_cache(4096)
def _told_parts(law: Law, number: int) -> list[int]:
    """The switch between a fact as stated and as worked out tells a reader nothing."""

    def is_plumbing(term: Term) -> bool:
        test = term[1] if term[0] == "fails" else term
        return bool(test[0] == "measured" or (test[0] == "stated" and law.facts[test[1]].derived))

    return [part for part in law.nodes[number].parts if not is_plumbing(law.nodes[part].term)]


class Reasons:
    def __init__(
        self, evaluator: Evaluator, situation: Situation, *, absences: bool = False
    ) -> None:
        self._law, self._readings = evaluator.law, evaluator.readings
        self._wording = Wording(evaluator.law, situation.values)
        self._stated = set(situation.case.stated)
        self._open = {name for group in situation.space.groups for name in group.facts}
        self._open &= evaluator.spaces.decisive
        self._evaluator, self._situation, self._absences = evaluator, situation, absences
        self._truths: dict[int, set[int]] = {}  # of the conditions under the claims asked about
        self._leaves: dict[tuple[int, str], Reason] = {}

    @cached_property
    def _support(self) -> Support:
        return _support(self._evaluator, self._situation, self._absences)

    def status(self, condition: int, positive: bool = True) -> str:
        truths = self._truths.get(condition) or self._support.truths[condition]
        return "open" if len(truths) > 1 else "holds" if int(positive) in truths else "fails"

    def of_rules(self, claim: Term, rules: Sequence[Rule]) -> list[tuple[Rule, Reason]]:
        """A claim's support turns only on the tests under it, so many cases share the answer."""
        finding = claim[1] if claim[0] == "absent" else claim
        tests = _tests_under(self._law, text(finding[1])) if finding[0] != "remarked" else -1
        key = ("support", self._absences, claim, self._situation.space.key_within(tests))
        truths = self._evaluator.remember(
            key, lambda: {each: self._support.truths[each] for each in self._support.claims[claim]}
        )
        self._truths |= truths
        return [
            (rule, self._reason(truths, rule.condition, positive=True))
            for rule in rules
            if rule.condition in truths
        ]

    def breach(self, citation: str) -> str:
        """A provision in our words, then the actual values that break it or might."""
        claim = ("broken", quote(citation))
        demanded, others = [], []
        for rule, reason in self.of_rules(claim, self._law.rules_over(citation)):
            if rule.role in ("requires", "prohibits") or rule[:2] == ("applies", citation):
                demanded += [leaf.text for leaf in reason.leaves()]
            elif not self._is_band(rule):
                others += [leaf.text for leaf in reason.leaves() if leaf.status == "open"]
        # Whether the provision applies at all matters more than how it would be broken.
        clauses = list(dict.fromkeys(demanded + _once_per_subject(others)))
        summary = self._law.provisions[citation].summary
        return f"{summary} Here {'; '.join(clauses)}." if clauses else summary

    def _is_band(self, rule: Rule) -> bool:
        """Whether only stated ranges leave it open. They are told once, stretch by stretch."""
        read = self._law.conditions.facts_under(rule.condition)
        return rule.role == "applies" and read & self._open <= self._stated

    def _test(self, number: int, status: str) -> str:
        """An unstated fact can be settled by another that bounds it, so that one is named."""
        node, values = self._law.nodes[number], self._situation.values
        words, unknown = self._wording.test(node.term), node.facts & (self._open - self._stated)
        if status == "open" or len(node.facts) > 1 or not unknown:
            return words
        linked = (
            self._law.nodes[test].facts
            for rule in self._law.impossibilities
            for test in bits(rule.tests)
        )
        bounding = {name for facts in linked if facts & unknown for name in facts & self._stated}
        told = [self._wording.state(name, values[name]) for name in sorted(bounding)]
        return f"{words}, but {listing(told)}" if told else words

    def _reason(self, counted: Collection[int], number: int, positive: bool) -> Reason:
        node, status = self._law.nodes[number], self.status(number, positive)
        if node.gate == "test":
            if (number, status) not in self._leaves:
                read = (self._law.facts[name.lstrip("?")] for name in node.facts)
                facts = sorted(fact.member_of or fact.name for fact in read if not fact.derived)
                leaf = Reason("condition", self._test(number, status), status, (), None, (*facts,))
                self._leaves[number, status] = leaf
            return self._leaves[number, status]
        if node.gate == "reading":
            name = node.term[1]
            value = self._readings[name]
            meaning = self._law.vocabulary.readings[name].values[value]
            return Reason("reading", f"{name}={value}: {meaning}", status)
        if node.gate == "fails":
            return self._reason(counted, node.parts[0], not positive)

        label = _ALL if (node.gate in ("all", "when")) == positive else _ANY
        shown = [part for part in _told_parts(self._law, number) if part in counted]
        parts = [self._reason(counted, part, positive) for part in shown]
        if node.gate != "when" and status == ("fails" if label == _ALL else "holds"):
            parts = _enough(parts, status)
        flat = (piece for part in parts for piece in (part.parts if part.text == label else [part]))
        pieces = tuple(dict.fromkeys(flat))
        if node.citation is None and node.label is None:
            if len(pieces) == 1:
                return pieces[0]._replace(status=status)
            return Reason("condition", label, status, pieces)
        if len(pieces) == 1 and pieces[0].text == _ALL:
            pieces = pieces[0].parts
        if node.citation is None:
            words = f"{node.label}" if positive else f"it is not so that {node.label}"
            return Reason("condition", words, status, pieces)
        _, standing, summary = self._law.provisions[node.citation]
        if standing == "definition":
            pieces = tuple(map(_without_limits, pieces))
        return Reason("provision", summary, status, pieces, node.citation)


def _enough(parts: list[Reason], status: str) -> list[Reason]:
    """Where one part settles a gate, leave out the open ones, and those that need a reading."""
    settling = [part for part in parts if part.status == status] or parts
    return [part for part in settling if not _needs_reading(part)] or settling


def _without_limits(reason: Reason) -> Reason:
    """A figure in a definition draws a line; it limits nothing."""
    words = reason.text.replace("the limit of ", "") if reason.facts else reason.text
    return reason._replace(text=words, parts=tuple(map(_without_limits, reason.parts)))


def _needs_reading(reason: Reason) -> bool:
    return reason.kind == "reading" or any(map(_needs_reading, reason.parts))


def _once_per_subject(clauses: list[str]) -> list[str]:
    """Joins "x is v, against a" and "x is v, against b"."""
    limits: dict[str, list[str]] = {}
    for clause in dict.fromkeys(clauses):
        subject, _, limit = clause.partition(", against the limit of ")
        limits.setdefault(subject, []).extend([limit] if limit else [])
    return [
        f"{subject}, against {listing(found)}" if found else subject
        for subject, found in limits.items()
    ]
