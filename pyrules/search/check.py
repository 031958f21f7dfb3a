"""check: the verdict on a case, what it breaks, and what is worth finding out."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, partial

from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.questions import questions
from pyrules.evaluate.verdicts import Assessment
from pyrules.law import citations
from pyrules.law.model import Law
from pyrules.law.vocabulary import OPEN_SORTS
from pyrules.results import Question, Verdict
from pyrules.results.examination import Breach, Context, Examination, Unreached
from pyrules.search import ranges
from pyrules.search.reasons import Reasons
from pyrules.search.remarks import compulsion, remarks_made


def examine(evaluator: Evaluator, situation: Situation, *, brief: bool = False) -> Examination:
    """`brief` leaves out what is slow to find: causes, parts of ranges, questions and scope."""
    assessment = evaluator.assess_whole(situation)
    breach_of = Breach if brief else cache(Reasons(evaluator, situation).breach_of)
    one_of = tuple(map(breach_of, assessment.one_of))
    if not brief:
        one_of = tuple(
            each._replace(selections=ranges.selections(evaluator, situation, each.citation))
            for each in one_of
        )
    ends = None
    if assessment.verdict == "undetermined":
        from pyrules.search.ends import deciding_ends

        ends = deciding_ends(evaluator, situation, partial(_openness, evaluator))
    return Examination(
        context_of(evaluator, situation, assessment),
        assessment.verdict,
        violations=tuple(map(breach_of, assessment.violations)),
        possible=tuple(map(breach_of, assessment.possible)),
        one_of=one_of,
        range_parts=() if brief else tuple(ranges.range_parts(evaluator, situation)),
        questions=() if brief else asking(evaluator.law, questions(evaluator, situation)),
        readings=assessment.readings,
        unreached=() if brief else unreached(evaluator, situation, assessment),
        compulsion=compulsion(evaluator, situation, assessment),
        deciding_ends=ends[0] if ends else (),
        verdict_within=ends[1][0] if ends else assessment.verdict,
        reached=_reached(evaluator, situation) if assessment.verdict == "compliant" else (),
    )


def _reached(evaluator: Evaluator, situation: Situation) -> tuple[str, ...]:
    status = Reasons(evaluator, situation).status
    rules = (rule for rule in evaluator.law.rules if rule.role == "reaches")
    units = {rule.citation for rule in rules if status(rule.condition) != "fails"}
    return tuple(sorted(units, key=citations.order))


def _openness(evaluator: Evaluator, situation: Situation) -> tuple[Verdict, bool]:
    """The verdict, and whether a caution helps to keep it open."""
    found = evaluator.assess(situation.space)
    sections = (evaluator.law.remarks[number].section for number in found.remarks)
    return found.verdict, found.verdict == "undetermined" and "cautions" in sections


def context_of(evaluator: Evaluator, situation: Situation, assessment: Assessment) -> Context:
    case, values, space, row = situation
    widened = (name for group in space.groups if not group.exact for name in group.facts)
    derivations = evaluator.spaces.derivations if assessment.verdict != "not_applicable" else ()
    given = evaluator.spaces.given(case.stated, values)
    return Context(
        evaluator.law,
        case,
        values,
        remarks_made(evaluator, assessment),
        widened=tuple(dict.fromkeys(widened)),
        accounts=tuple(filter(None, (each.account(given) for each in derivations))),
        disagreement=row.disagreement if row else None,
        counting=tuple(row.notes(evaluator.readings)) if row else (),
        readings=evaluator.readings,
    )


def unreached(
    evaluator: Evaluator, situation: Situation, assessment: Assessment
) -> tuple[Unreached, ...]:
    if assessment.verdict != "not_applicable":
        return ()
    law, reasons, found = evaluator.law, Reasons(evaluator, situation), []
    for rule in (rule for rule in law.rules if rule.role == "reaches"):
        read = law.conditions.facts_under(rule.condition) - {law.roles.get("day")}
        sorts = {law.facts[name].sort for name in read if name in law.facts}
        if read.isdisjoint(situation.case.stated) and sorts.isdisjoint(OPEN_SORTS):
            continue  # rules that are opt-in by their facts, none of which is stated
        for _, reason in reasons.of_rules([rule], is_absent=True):
            found.append(Unreached(reason.citation or rule.citation, tuple(reason.tests())))
    return tuple(found)


def asking(law: Law, names: Iterable[str]) -> tuple[Question, ...]:
    facts = (law.facts[name] for name in names)
    return tuple(Question(fact.member_of or fact.name, fact.question) for fact in facts)
