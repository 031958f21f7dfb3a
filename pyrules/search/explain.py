"""explain: the reasons for a verdict, from each provision down to the facts."""

from __future__ import annotations

from collections.abc import Iterator

from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.verdicts import Assessment
from pyrules.law import citations
from pyrules.law.model import Rule
from pyrules.results.examination import Explanation
from pyrules.results.reasons import Reason, ReasonKind, Status
from pyrules.search.check import context_of
from pyrules.search.reasons import OPPOSITE, Reasons

# For the rules that keep a provision in force: the status that prevails among several.
_PREVAILING: dict[ReasonKind, tuple[Status, ...]] = {
    "applies": ("fails", "open", "holds"),
    "unless": ("holds", "open", "fails"),
}


def explain(evaluator: Evaluator, situation: Situation, citation: str | None) -> Explanation:
    assessment = evaluator.assess(situation.space)
    explainer = _Explainer(evaluator, situation, assessment)
    context = context_of(evaluator, situation, assessment)
    if citation is None:
        reasons = explainer.of_verdict()
    else:
        reasons = explainer.of_unit(citations.resolve_unit(citation, evaluator.law.provisions))
    accounts = (each for each in context.accounts if each.result and citation is None)
    return Explanation(context, assessment.verdict, tuple(reasons), tuple(accounts))


class _Explainer:
    def __init__(self, evaluator: Evaluator, situation: Situation, assessment: Assessment) -> None:
        self._law, self._assessment = evaluator.law, assessment
        self._reasons = Reasons(evaluator, situation)
        self._breakable = self._law.breakable

    def of_verdict(self) -> list[Reason]:
        found = self._assessment
        if found.verdict == "not_applicable":
            return list(self._scope())
        if found.verdict == "compliant":
            kept = [self._provision(each) for each in self._breakable if self._is_in_play(each)]
            return [*self._scope(), *kept]
        broken = [self._provision(each) for each in found.violations or found.possible]
        return broken if found.verdict == "violation" else [*broken, *self._cautions()]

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
            supported = lifting or supported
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
            # That the whole section reaches the case goes without saying, once it is certain.
            own = [
                reason
                for rule, reason in supported
                if rule.role == role and (reason.status != "holds" or not self._is_reach(rule))
            ]
            if own:
                overall = min((reason.status for reason in own), key=ranked.index)
                parts.append(Reason(role, overall, tuple(dict.fromkeys(own))))
        return Reason("provision", status, tuple(parts), citation, provision.summary)

    def _is_reach(self, rule: Rule) -> bool:
        return Rule("reaches", rule.citation, rule.condition) in self._law.rules

    def _scope(self) -> Iterator[Reason]:
        for rule in (rule for rule in self._law.rules if rule.role == "reaches"):
            fails = self._reasons.status(rule.condition) == "fails"
            for _, reason in self._reasons.of_rules([rule], is_absent=fails):
                if reason.citation:
                    yield reason
                else:
                    summary = self._law.provisions[rule.citation].summary
                    yield Reason("provision", reason.status, (reason,), rule.citation, summary)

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
