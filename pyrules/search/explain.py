"""explain: a graph from the verdict down to the facts."""

from __future__ import annotations

from collections.abc import Iterator

import networkx

from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.verdicts import Assessment
from pyrules.law import citations
from pyrules.law.model import Rule
from pyrules.law.terms import quote
from pyrules.render.wording.values import Wording
from pyrules.results import ExplainResult
from pyrules.search.check import common_parts, derivation_of
from pyrules.search.reasons import Reason, Reasons
from pyrules.values.domain import is_open

_STATUS = {"violation": "fails", "undetermined": "open"}
_OPPOSITE = {"holds": "fails", "fails": "holds", "open": "open"}
_FORBIDDEN = {
    "holds": "broken by what follows",
    "fails": "not broken, given what follows",
    "open": "may be broken by what follows",
}
_LEAD = {
    "applies": {"holds": "it applies", "fails": "it does not apply", "open": "it may apply"},
    "unless": {
        "holds": "an exception lifts it",
        "fails": "no exception lifts it",
        "open": "an exception may lift it",
    },
}


def explain(evaluator: Evaluator, situation: Situation, citation: str | None) -> ExplainResult:
    assessment = evaluator.assess(situation.space)
    explainer = _Explainer(evaluator, situation, assessment)
    if citation is None:
        reasons = explainer.of_verdict()
    else:
        reasons = explainer.of_unit(citations.resolve_unit(citation, evaluator.law.provisions))
    account = derivation_of(evaluator, situation)
    if account and account.summary and citation is None and assessment.verdict != "not_applicable":
        steps = tuple(
            Reason("condition", words, "holds" if is_settled else "open")
            for words, is_settled in account.steps
        )
        status = "holds" if all(step.status == "holds" for step in steps) else "open"
        reasons.append(Reason("condition", account.heading, status, steps))
    return ExplainResult(
        **common_parts(evaluator, situation, assessment),
        verdict=assessment.verdict,
        graph=_graph(evaluator, situation, assessment, reasons),
    )


class _Explainer:
    def __init__(self, evaluator: Evaluator, situation: Situation, assessment: Assessment) -> None:
        self._law, self._assessment = evaluator.law, assessment
        self._reasons = Reasons(evaluator, situation, absences=True)
        self._wording = Wording(evaluator.law, situation.values)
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
        words = f"{provision.summary} " if provision else ""
        return [Reason("provision", f"{words}This verdict does not rest on it.", "open", (), unit)]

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
        status = "fails" if citation in found.violations else "open"
        finding = claim = ("broken", quote(citation))
        supported = self._reasons.of_rules(claim, self._law.rules_over(citation))
        if citation not in (*found.violations, *found.possible):
            supported = self._reasons.of_rules(("absent", finding), self._law.rules_over(citation))
            lifting = [pair for pair in supported if _lifts(*pair)]
            supported = lifting or supported
            # Silence on a matter of judgement is not a pass.
            status = "open" if provision.status == "judgement" and not lifting else "holds"
        parts: list[Reason] = []
        for role, lead in _LEAD.items():
            # That the whole section reaches the case goes without saying, once it is certain.
            own = [
                reason
                for rule, reason in supported
                if rule.role == role and (reason.status != "holds" or not self._is_reach(rule))
            ]
            if own:
                statuses = {reason.status for reason in own}
                ranked = ("fails", "open", "holds")[:: 1 if role == "applies" else -1]
                overall = next(each for each in ranked if each in statuses)
                parts.append(Reason("condition", lead[overall], overall, tuple(dict.fromkeys(own))))
        demands = [
            Reason("condition", _FORBIDDEN[reason.status], _OPPOSITE[reason.status], (reason,))
            if rule.role == "prohibits"
            else reason
            for rule, reason in supported
            if rule.role not in _LEAD
        ]
        return Reason("provision", provision.summary, status, (*demands, *parts), citation)

    def _is_reach(self, rule: Rule) -> bool:
        return Rule("reaches", rule.citation, rule.condition) in self._law.rules

    def _scope(self) -> Iterator[Reason]:
        for rule in (rule for rule in self._law.rules if rule.role == "reaches"):
            finding = ("reached", quote(rule.citation))
            fails = self._reasons.status(rule.condition) == "fails"
            for _, reason in self._reasons.of_rules(
                ("absent", finding) if fails else finding, [rule]
            ):
                if reason.kind == "provision":
                    yield reason
                else:
                    summary = self._law.provisions[rule.citation].summary
                    yield Reason("provision", summary, reason.status, (reason,), rule.citation)

    def _cautions(self) -> Iterator[Reason]:
        for number in self._assessment.remarks:
            remark = self._law.remarks[number]
            if remark.section == "cautions":
                rule = Rule("requires", remark.citation, remark.condition)
                parts = tuple(
                    part for _, part in self._reasons.of_rules(("remarked", number), [rule])
                )
                words = f"Caution: {self._wording.fill(remark.text)}"
                yield Reason("provision", words, "open", parts, remark.citation)


def _lifts(rule: Rule, reason: Reason) -> bool:
    return (rule.role, reason.status) in (("applies", "fails"), ("unless", "holds"))


def _mentions(reason: Reason, unit: str) -> bool:
    return reason.citation == unit or any(_mentions(part, unit) for part in reason.parts)


def _graph(
    evaluator: Evaluator, situation: Situation, assessment: Assessment, reasons: list[Reason]
) -> networkx.DiGraph[str]:
    graph: networkx.DiGraph[str] = networkx.DiGraph()
    status = _STATUS.get(assessment.verdict, "holds")
    graph.add_node("verdict", kind="verdict", text=assessment.verdict, status=status)
    wording = Wording(evaluator.law, situation.values)
    names: dict[Reason, str] = {}

    def add(parent: str, reason: Reason) -> None:
        if reason not in names:
            node = names[reason] = f"{reason.kind}_{len(names) + 1}"
            cited = {"citation": reason.citation} if reason.citation else {}
            graph.add_node(node, kind=reason.kind, text=reason.text, status=reason.status, **cited)
            for part in reason.parts:
                add(node, part)
            for name in reason.facts:
                value = situation.values[name]
                if evaluator.law.facts[name].sort == "scope" and not value:
                    continue  # an amount of nothing, such as no earlier manure
                known = "open" if is_open(value) else "holds"
                words = f"{evaluator.law.facts[name].label}: {wording.describe(name, value)}"
                graph.add_node(f"fact_{name}", kind="fact", text=words, status=known, fact=name)
                graph.add_edge(node, f"fact_{name}")
        graph.add_edge(parent, names[reason])

    for reason in reasons:
        add("verdict", reason)
    return graph
