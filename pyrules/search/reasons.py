"""Shapes the conditions that support a finding into trees that a person can follow."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache

from pyrules.evaluate.amounts import CaseAmounts
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.law.model import Law, Rule
from pyrules.law.terms import Term, bits
from pyrules.results.examination import Breach
from pyrules.results.reasons import Cause, Reason, ReasonKind, Status
from pyrules.search.sufficiency import facts_shown
from pyrules.search.support import Support, tests_under

OPPOSITE: dict[Status, Status] = {"holds": "fails", "fails": "holds", "open": "open"}


class Reasons:
    def __init__(self, evaluator: Evaluator, situation: Situation) -> None:
        self._law, self._readings = evaluator.law, evaluator.readings
        self._remember, self._space = evaluator.remember, situation.space
        self._amounts = CaseAmounts(evaluator.law, situation.values)
        self._stated = set(situation.case.stated)
        self._open = {name for group in situation.space.groups for name in group.facts}
        self._open &= evaluator.law.decisive
        self._support = Support.within(evaluator, situation.space)
        self._leaves: dict[int, Reason] = {}

    def status(self, condition: int) -> Status:
        return self._support.completions.status(condition)

    def of_rules(
        self, rules: Iterable[Rule], *, is_absent: bool = False
    ) -> list[tuple[Rule, Reason]]:
        """Why the finding that these rules make is made, or is not, rule by rule."""
        own = tuple(rules)
        # Cases that are alike in the tests beneath the rules share their support.
        key = ("support", own, is_absent, self._space.key_within(tests_under(self._law, own)))
        counted = self._remember(key, lambda: self._support.of(own, is_absent=is_absent))

        @cache
        def reason(number: int, positive: bool) -> Reason:
            node = self._law.nodes[number]
            if node.gate == "fails":
                return reason(node.parts[0], not positive)
            told = (part for part in _told_parts(self._law, number) if part in counted)
            return self._reason(counted, number, positive, [reason(at, positive) for at in told])

        return [(rule, reason(rule.condition, True)) for rule in own if rule.condition in counted]

    def breach_of(self, citation: str) -> Breach:
        """The tests that break a provision or might, and those that leave open if it applies."""
        demanded: list[Cause] = []
        others: list[Cause] = []
        for rule, reason in self.of_rules(self._law.rules_over(citation)):
            causes = (Cause(rule.role, rule.citation, test) for test in reason.tests())
            if rule.role in ("requires", "prohibits") or rule[:2] == ("applies", citation):
                demanded += causes
            elif not self._is_band(rule):
                others += (cause for cause in causes if cause.test.status == "open")
        return Breach(citation, tuple(dict.fromkeys(demanded + others)))

    def _is_band(self, rule: Rule) -> bool:
        """Whether only stated ranges leave it open. They are told once, stretch by stretch."""
        read = self._law.conditions.facts_under(rule.condition)
        return rule.role == "applies" and read & self._open <= self._stated

    def _reason(
        self, counted: Mapping[int, Status], number: int, positive: bool, parts: list[Reason]
    ) -> Reason:
        node = self._law.nodes[number]
        status = counted[number] if positive else OPPOSITE[counted[number]]
        if node.gate == "test":
            if number not in self._leaves:
                self._leaves[number] = self._leaf(number, counted[number])
            return self._leaves[number]._replace(status=status)
        if node.gate == "reading":
            name = node.term[1]
            meaning = self._law.vocabulary.readings[name].values[self._readings[name]]
            return Reason("reading", status, text=meaning, reading=(name, self._readings[name]))

        kind: ReasonKind = "all" if (node.gate in ("all", "when")) == positive else "any"
        is_one_enough = status == ("fails" if kind == "all" else "holds")
        if is_one_enough and node.gate != "when":
            parts = _enough(parts, status)
        flat = (piece for part in parts for piece in (part.parts if part.kind == kind else [part]))
        pieces = tuple(dict.fromkeys(flat))
        if is_one_enough:
            pieces = all_but_one_folded(pieces, [each for each in pieces if each.status == status])
        if node.citation is None and node.label is None:
            if len(pieces) == 1:
                return pieces[0]._replace(status=status)
            return Reason(kind, status, pieces)
        if len(pieces) == 1 and pieces[0].kind == "all":
            pieces = pieces[0].parts
        if node.citation is None:
            return Reason("named" if positive else "denied", status, pieces, text=node.label or "")
        _, standing, summary = self._law.provisions[node.citation]
        if standing == "definition":
            pieces = tuple(map(_in_definition, pieces))
        return Reason("provision", status, pieces, node.citation, summary)

    def _leaf(self, number: int, status: Status) -> Reason:
        law, node = self._law, self._law.nodes[number]
        test = self._amounts.test(node.term, status)
        unknown = (node.facts & self._open) - self._stated
        if unknown and status != "open" and len(node.facts) == 1:
            # An unstated fact can be settled by another that bounds it, so that one is named.
            linked = (
                law.nodes[at].facts for rule in law.impossibilities for at in bits(rule.tests)
            )
            bounding = {name for facts in linked if facts & unknown for name in facts}
            test = test._replace(bounded_by=tuple(sorted(bounding & self._stated)))
        read = (law.facts[name.lstrip("?")] for name in node.facts)
        facts = sorted(fact.member_of or fact.name for fact in read if not fact.derived)
        return Reason("test", status, test=test, facts=tuple(facts))


def all_but_one_folded(parts: Sequence[Reason], rivals: Sequence[Reason]) -> tuple[Reason, ...]:
    """Each rival is enough alone, so only that which takes the fewest facts stays in sight."""
    if len(rivals) < 2:
        return tuple(parts)
    best = min(rivals, key=lambda each: (each.is_folded, len(facts_shown([each]))))
    return tuple(
        part._replace(is_folded=True) if part in rivals and part != best else part for part in parts
    )


@lru_cache(4096)
def _told_parts(law: Law, number: int) -> list[int]:
    """The switch between a fact as stated and as worked out tells a reader nothing."""

    def is_plumbing(term: Term) -> bool:
        test = term[1] if term[0] == "fails" else term
        return bool(test[0] == "measured" or (test[0] == "stated" and law.facts[test[1]].derived))

    return [part for part in law.nodes[number].parts if not is_plumbing(law.nodes[part].term)]


def _in_definition(reason: Reason) -> Reason:
    test = reason.test._replace(in_definition=True) if reason.test else None
    return reason._replace(test=test, parts=tuple(map(_in_definition, reason.parts)))


def _enough(parts: list[Reason], status: Status) -> list[Reason]:
    """Where one part settles a gate, leave out the open ones, and those that need a reading."""
    settling = [part for part in parts if part.status == status] or parts
    unread = [part for part in settling if not any(each.reading for each in part.walk())]
    return unread or settling
