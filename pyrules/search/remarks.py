"""What is said beside a verdict: cautions, duties, deadlines, and who can be compelled."""

from __future__ import annotations

from collections import defaultdict

from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.verdicts import Assessment
from pyrules.law import citations
from pyrules.law.model import Remark
from pyrules.render.wording.values import Wording
from pyrules.results import Enforcement, Note, Question


def remarks(
    evaluator: Evaluator, situation: Situation, assessment: Assessment
) -> dict[str, list[Note]]:
    """By section, in the order of the code: those made in some completion, or warnings in all."""
    wording = Wording(evaluator.law, situation.values)
    key = ("remarks", assessment.remarks, assessment.warnings)
    made = evaluator.remember(key, lambda: _in_order(evaluator, assessment))
    notes: dict[str, list[Note]] = defaultdict(list)
    for remark in made:
        note = Note(wording.fill(remark.text), remark.citation or None)
        if note not in notes[remark.section]:
            notes[remark.section].append(note)
    return notes


def _in_order(evaluator: Evaluator, assessment: Assessment) -> list[Remark]:
    law = evaluator.law
    plain = (number for number in assessment.remarks if not law.is_warning(number))
    made = (law.remarks[number] for number in (*plain, *assessment.warnings))
    return sorted(made, key=lambda each: (not each.citation, citations.order(each.citation)))


def enforcement(
    evaluator: Evaluator, situation: Situation, assessment: Assessment
) -> Enforcement | None:
    law = evaluator.law
    triggers = {number for number, remark in enumerate(law.remarks) if remark.section == "compels"}
    # One chapter's procedure says nothing of who must comply with another.
    chapters = {citations.lineage(law.remarks[number].citation)[0] for number in triggers}
    broken = (*assessment.violations, *assessment.possible)
    if chapters.isdisjoint(citations.lineage(citation)[0] for citation in broken):
        return None
    notes = remarks(evaluator, situation, assessment)
    reasons, questions = notes["compels"], []
    if sure := {law.remarks[number].citation for number in triggers & assessment.sure_remarks}:
        reasons = [reason for reason in reasons if reason.citation in sure]
    if len(assessment.compelled) > 1:
        live = (
            law.remarks[number].condition for number in triggers.intersection(assessment.remarks)
        )
        read = frozenset().union(*map(law.conditions.facts_under, live))
        names = (name for group in situation.space.groups for name in group.facts if name in read)
        questions = [Question(name, law.facts[name].question) for name in names]
    cited = [note.citation for note in reasons or notes["enforcement"] if note.citation]
    return Enforcement(
        "undetermined" if len(assessment.compelled) > 1 else "yes" if reasons else "no",
        tuple(dict.fromkeys(cited)),
        tuple(reasons),
        tuple(notes["enforcement"]),
        tuple(questions),
    )
