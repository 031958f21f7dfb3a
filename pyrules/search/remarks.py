"""What is said beside a verdict: cautions, duties, deadlines, and who can be compelled."""

from __future__ import annotations

from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.verdicts import Assessment
from pyrules.law import citations
from pyrules.law.model import Remark
from pyrules.results import Question
from pyrules.results.examination import Compulsion


def remarks_made(evaluator: Evaluator, assessment: Assessment) -> tuple[Remark, ...]:
    """In the order of the code: those made in some completion, and warnings made in all."""
    law = evaluator.law

    def in_order() -> tuple[Remark, ...]:
        plain = (number for number in assessment.remarks if not law.is_warning(number))
        made = (law.remarks[number] for number in (*plain, *assessment.warnings))
        return tuple(
            sorted(made, key=lambda one: (not one.citation, citations.order(one.citation)))
        )

    return evaluator.remember(("remarks", assessment.remarks, assessment.warnings), in_order)


def compulsion(
    evaluator: Evaluator, situation: Situation, assessment: Assessment
) -> Compulsion | None:
    law = evaluator.law
    compelling = {at for at, remark in enumerate(law.remarks) if remark.section == "compels"}
    # One chapter's procedure says nothing of who must comply with another.
    chapters = {citations.lineage(law.remarks[number].citation)[0] for number in compelling}
    broken = (*assessment.violations, *assessment.possible)
    if chapters.isdisjoint(citations.lineage(citation)[0] for citation in broken):
        return None
    made = remarks_made(evaluator, assessment)
    reasons, questions = [each for each in made if each.section == "compels"], []
    if sure := {law.remarks[number].citation for number in compelling & assessment.sure_remarks}:
        reasons = [reason for reason in reasons if reason.citation in sure]
    if len(assessment.compelled) > 1:
        live = (law.remarks[at].condition for at in compelling.intersection(assessment.remarks))
        read = frozenset().union(*map(law.conditions.facts_under, live))
        names = (name for group in situation.space.groups for name in group.facts if name in read)
        questions = [Question(name, law.facts[name].question) for name in names]
    return Compulsion(
        "undetermined" if len(assessment.compelled) > 1 else "yes" if reasons else "no",
        tuple(reasons),
        tuple(each for each in made if each.section == "enforcement"),
        tuple(questions),
    )
