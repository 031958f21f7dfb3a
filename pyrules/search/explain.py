"""explain: the reasons for a verdict, from each provision down to the facts."""

from __future__ import annotations

from collections.abc import Iterator

from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.questions import questions
from pyrules.evaluate.verdicts import Assessment
from pyrules.law import citations
from pyrules.law.model import Rule
from pyrules.results.examination import Explanation
from pyrules.results.reasons import Reason, ReasonKind, Status
from pyrules.search.check import context_of
from pyrules.search.reasons import OPPOSITE, Reasons, all_but_one_folded
from pyrules.search.sufficiency import facts_shown, further_facts, unfolded

# For the rules that keep a provision in force: the status that prevails among several.
_PREVAILING: dict[ReasonKind, tuple[Status, ...]] = {
    "applies": ("fails", "open", "holds"),
    "unless": ("holds", "open", "fails"),
}


def explain(evaluator: Evaluator, situation: Situation, citation: str | None) -> Explanation:
    assessment = evaluator.assess(situation.space)
    explainer = _Explainer(evaluator, situation, assessment)
    context = context_of(evaluator, situation, assessment)
    if citation is not None:
        reasons = explainer.of_unit(citations.resolve_unit(citation, evaluator.law.provisions))
        return Explanation(context, assessment.verdict, (*reasons, *explainer.reach()), ())
    reasons = explainer.of_verdict()
    further = further_facts(evaluator, situation, facts_shown(reasons))
    accounts = tuple(each for each in context.accounts if each.result)
    if assessment.verdict == "undetermined" and any(each.open_inputs for each in accounts):
        unknown = {name for each in accounts for name in each.open_inputs}
        further += tuple(name for name in questions(evaluator, situation) if name in unknown)
    reads = {each.fact: each.reads for each in evaluator.spaces.derivations}
    workings = tuple(
        (account.fact, inputs)
        for account in accounts
        if (inputs := tuple(name for name in further if name in reads[account.fact]))
    )
    further = tuple(name for name in further if all(name not in each for _, each in workings))
    return Explanation(
        context, assessment.verdict, tuple(reasons), accounts, assessment.one_of, workings, further
    )


class _Explainer:
    def __init__(self, evaluator: Evaluator, situation: Situation, assessment: Assessment) -> None:
        self._law, self._assessment = evaluator.law, assessment
        self._reasons = Reasons(evaluator, situation)
        self._breakable = self._law.breakable
        self._stated = set(situation.case.stated)
        self._reaching: dict[Reason, None] = {}  # what the provisions in sight have in common
        self._not_held: set[str] = set()  # the exceptions that they have already denied

    def of_verdict(self) -> list[Reason]:
        found = self._assessment
        if found.verdict == "not_applicable":
            return self._silent_folded(list(self._scope()))
        if found.verdict == "compliant":
            kept = [self._provision(each) for each in self._breakable if self._is_in_play(each)]
            scope = [each._replace(is_folded=each.status == "fails") for each in self._scope()]
            return [*scope, *self._silent_folded(kept)]
        leading = found.violations or found.one_of or found.possible
        reasons = [*map(self._provision, leading)]
        if found.verdict == "undetermined":
            reasons += self._cautions()
        reasons += self.reach()
        others = (each for each in found.possible if found.one_of and each not in leading)
        return [*reasons, *(self._provision(each)._replace(is_folded=True) for each in others)]

    def reach(self) -> list[Reason]:
        """Why the sections of the provisions explained so far apply, which is told once."""
        sections = tuple(map(self._in_brief, self._reaching))
        return [Reason("reach", "holds", sections)] if sections else []

    def _in_brief(self, reason: Reason) -> Reason:
        """Why a section applies, less the exclusions that nothing stated brings up."""
        parts, told = [], set[str]()
        for part in reason.parts:
            facts = facts_shown([part])
            is_idle = self._is_silent(part) or (part.citation is not None and facts <= told)
            told |= facts
            parts.append(part._replace(is_folded=True) if is_idle else self._in_brief(part))
        return reason._replace(parts=tuple(parts))

    def _silent_folded(self, reasons: list[Reason]) -> list[Reason]:
        """Those that rest on nothing stated are folded, unless that is all there is."""
        if all(map(self._is_silent, reasons)):
            return reasons
        return [each._replace(is_folded=self._is_silent(each)) for each in reasons]

    def _is_silent(self, reason: Reason) -> bool:
        is_settled = all(each.status != "open" for each in unfolded([reason]))
        return is_settled and facts_shown([reason]).isdisjoint(self._stated)

    def of_unit(self, unit: str) -> list[Reason]:
        beneath = [each for each in self._breakable if citations.is_under(each, unit)]
        above = [each for each in self._breakable if citations.is_under(unit, each)]
        reasons = [self._provision(each) for each in beneath or above]
        reasons += [
            each for each in self._cautions() if citations.is_under(each.citation or "", unit)
        ]
        if reasons:
            return reasons
        # A definition or an exemption is shown where it is used.
        users = [*self._scope(), *map(self._provision, self._breakable)]
        if using := [reason for reason in users if _mentions(reason, unit)]:
            return using
        provision = self._law.provisions.get(unit)
        return [Reason("unused", "open", (), unit, provision.summary if provision else "")]

    def _is_in_play(self, citation: str) -> bool:
        """Not a matter of judgement, nor under a heading that does not apply."""
        if self._law.provisions[citation].status == "judgement":
            return False
        return not any(
            rule.role == "applies"
            and rule.citation != citation
            and self._reasons.status(rule.condition) == "fails"
            for rule in self._law.rules_over(citation)
        )

    def _provision(self, citation: str) -> Reason:
        found, provision = self._assessment, self._law.provisions[citation]
        status: Status = "fails" if citation in found.violations else "open"
        is_kept = citation not in (*found.violations, *found.possible)
        supported = self._reasons.of_rules(self._law.rules_over(citation), is_absent=is_kept)
        if is_kept:
            lifting = [pair for pair in supported if _lifts(*pair)]
            if lifting:
                rules, rivals = zip(*lifting, strict=True)
                supported = list(zip(rules, all_but_one_folded(rivals, rivals), strict=True))
            # Silence on a matter of judgement is not a pass.
            status = "open" if provision.status == "judgement" and not lifting else "holds"
        parts = [
            Reason("forbidden", OPPOSITE[reason.status], (reason,))
            if rule.role == "prohibits"
            else reason
            for rule, reason in supported
            if rule.role not in _PREVAILING
        ]
        for role, ranked in _PREVAILING.items():
            own = []
            for rule, reason in (pair for pair in supported if pair[0].role == role):
                if reason.status == "holds" and self._is_reach(rule):
                    self._reaching[self._cited(rule, reason)] = None
                else:
                    own.append(self._denied_once(reason) if role == "unless" else reason)
            if own:
                overall = min((reason.status for reason in own), key=ranked.index)
                is_folded = all(reason.is_folded for reason in own)
                parts.append(Reason(role, overall, tuple(dict.fromkeys(own)), is_folded=is_folded))
        return Reason("provision", status, tuple(parts), citation, provision.summary)

    def _denied_once(self, exception: Reason) -> Reason:
        """An exception that nobody claimed is in sight only the first time."""
        if exception.status != "fails" or not self._is_silent(exception):
            return exception
        facts = facts_shown([exception])
        is_told = facts <= self._not_held
        self._not_held |= facts
        return exception._replace(is_folded=is_told)

    def _is_reach(self, rule: Rule) -> bool:
        return Rule("reaches", rule.citation, rule.condition) in self._law.rules

    def _scope(self) -> Iterator[Reason]:
        for rule in (rule for rule in self._law.rules if rule.role == "reaches"):
            fails = self._reasons.status(rule.condition) == "fails"
            for _, reason in self._reasons.of_rules([rule], is_absent=fails):
                section = self._cited(rule, reason)
                brief = self._in_brief(section) if reason.status == "holds" else section
                yield Reason("reach", reason.status, (brief,))

    def _cited(self, rule: Rule, reason: Reason) -> Reason:
        if reason.citation:
            return reason
        summary = self._law.provisions[rule.citation].summary
        return Reason("provision", reason.status, (reason,), rule.citation, summary)

    def _cautions(self) -> Iterator[Reason]:
        for remark in map(self._law.remarks.__getitem__, self._assessment.remarks):
            if remark.section == "cautions":
                over = self._law.rules_over(remark.citation) if remark.scoped else ()
                own = Rule("remark", remark.citation, remark.condition)
                rules = [*(rule for rule in over if rule.role in _PREVAILING), own]
                parts = tuple(part for rule, part in self._reasons.of_rules(rules) if rule is own)
                yield Reason("caution", "open", parts, remark.citation, remark.text)


def _lifts(rule: Rule, reason: Reason) -> bool:
    return (rule.role, reason.status) in (("applies", "fails"), ("unless", "holds"))


def _mentions(reason: Reason, unit: str) -> bool:
    return any(each.citation == unit for each in reason.walk())
