"""check: the verdict on a case, what it breaks, and what is worth finding out."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date
from functools import cache, partial
from typing import Any

from pyrules.evaluate.derivation import Account
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.questions import questions
from pyrules.evaluate.verdicts import Assessment
from pyrules.law.model import SECTIONS, Law
from pyrules.law.terms import quote
from pyrules.law.vocabulary import OPEN_SORTS
from pyrules.render.wording.values import disagreement
from pyrules.results import CheckResult, Note, Question, Violation
from pyrules.search import ranges
from pyrules.search.ends import at_the_ends
from pyrules.search.reasons import Reasons
from pyrules.search.remarks import enforcement, remarks
from pyrules.values.spell import listing


def check(evaluator: Evaluator, situation: Situation, *, brief: bool = False) -> CheckResult:
    """`brief` leaves out what is slow to word: actual values, stretches and questions."""
    assessment = evaluator.assess_whole(situation)
    reasons = cache(lambda: Reasons(evaluator, situation))  # a compliant case never pays for them

    def breach(citation: str) -> str:
        return reasons().breach(citation)

    def described(citations: tuple[str, ...]) -> tuple[Violation, ...]:
        words = (lambda each: evaluator.law.provisions[each].summary) if brief else breach
        return tuple(Violation(citation, words(citation)) for citation in citations)

    one_of = described(assessment.one_of)
    if not brief:
        one_of = tuple(
            each._replace(when=ranges.selecting_facts(evaluator, situation, each.citation))
            for each in one_of
        )
    parts = common_parts(evaluator, situation, assessment)
    if assessment.verdict == "undetermined":
        parts["information"] += at_the_ends(evaluator, situation, partial(_openness, evaluator))
    return CheckResult(
        **parts,
        verdict=assessment.verdict,
        violations=described(assessment.violations),
        possible_violations=described(assessment.possible),
        one_of=one_of,
        stretches=() if brief else tuple(ranges.stretches(evaluator, situation)),
        questions=() if brief else asking(evaluator.law, questions(evaluator, situation)),
        readings=assessment.readings,
        scope=() if brief else out_of_scope(evaluator, situation, assessment),
        enforcement=enforcement(evaluator, situation, assessment),
    )


def _openness(evaluator: Evaluator, situation: Situation) -> tuple[object, str]:
    found = evaluator.assess(situation.space)
    if found.verdict != "undetermined":
        return found.verdict, f"the verdict is {found.verdict.replace('_', ' ')}"
    made = (evaluator.law.remarks[number] for number in found.remarks)
    is_cautioned = any(each.section == "cautions" for each in made)
    return is_cautioned, "no caution is raised"


def derivation_of(evaluator: Evaluator, situation: Situation) -> Account | None:
    spaces = evaluator.spaces
    if spaces.derivation is None:
        return None
    return spaces.derivation.account(spaces.given(situation.case.stated, situation.values))


def common_parts(
    evaluator: Evaluator, situation: Situation, assessment: Assessment
) -> dict[str, Any]:
    """The fields of `Result`."""
    case, notes = situation.case, remarks(evaluator, situation, assessment)
    widened = [name for group in situation.space.groups if not group.exact for name in group.facts]
    if widened:
        labels = listing([evaluator.law.facts[name].label for name in dict.fromkeys(widened)])
        words = f"Too much is open to weigh {labels} together, so this may err toward undetermined."
        notes["assumed"].append(Note(words))
    if assessment.verdict != "not_applicable" and (account := derivation_of(evaluator, situation)):
        notes["assumed"] += map(Note, account.assumed)
        notes["information"] += [Note(account.summary)] if account.summary else []
    if situation.entry:
        notices = [
            *disagreement(evaluator.law, situation.values, situation.entry.disagreement),
            *situation.entry.notes(evaluator.readings),
        ]
        notes["assumed"] += map(Note, notices)
    books = evaluator.books
    day, area = case.stated.get("date"), case.stated.get(books.area) if books else None
    return {
        "kind": case.kind,
        "name": case.name,
        "date": date.fromordinal(day).isoformat() if isinstance(day, int) else None,
        "area": area if isinstance(area, str) else None,
        "source": case.source,
        "applied": case.applied,
        **{section: tuple(notes[section]) for section in SECTIONS},
    }


def out_of_scope(
    evaluator: Evaluator, situation: Situation, assessment: Assessment
) -> tuple[Note, ...]:
    if assessment.verdict != "not_applicable":
        return ()
    reasons, notes = Reasons(evaluator, situation, absences=True), []
    for rule in (rule for rule in evaluator.law.rules if rule.role == "reaches"):
        read = evaluator.law.conditions.facts_under(rule.condition)
        facts = [evaluator.law.facts[name] for name in read if name in evaluator.law.facts]
        if read.isdisjoint(situation.case.stated) and all(
            each.sort not in OPEN_SORTS for each in facts
        ):
            continue  # rules that are opt-in by their facts, none of which is stated
        for _, reason in reasons.of_rules(("absent", ("reached", quote(rule.citation))), [rule]):
            why = listing(list(dict.fromkeys(leaf.text for leaf in reason.leaves())))
            notes.append(Note(f"Not reached, because {why}.", reason.citation or rule.citation))
    return tuple(notes)


def asking(law: Law, names: Iterable[str]) -> tuple[Question, ...]:
    facts = (law.facts[name] for name in names)
    return tuple(Question(fact.member_of or fact.name, fact.question) for fact in facts)
