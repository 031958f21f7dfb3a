"""check: the verdict on a case, what it breaks, and what is worth finding out."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from datetime import date
from functools import cache, partial
from typing import Any

from pyrules.asp.programs import Answer
from pyrules.law.model import SECTIONS
from pyrules.law.terms import bits, quote
from pyrules.law.vocabulary import OPEN_SORTS
from pyrules.results import CheckResult, Note, Question, Violation
from pyrules.solve.amounts.derivation import OPEN_INPUTS, Account
from pyrules.solve.completions.groups import Group
from pyrules.solve.completions.space import Space
from pyrules.solve.engine import Assessment, Engine, Situation
from pyrules.solve.verdicts import ranges
from pyrules.solve.verdicts.ends import at_the_ends
from pyrules.solve.verdicts.reasons import Reasons
from pyrules.solve.verdicts.remarks import enforcement, remarks
from pyrules.solve.wording import listing
from pyrules.values.domain import Value


def check(engine: Engine, situation: Situation, *, brief: bool = False) -> CheckResult:
    """`brief` leaves out what is slow to word: actual values, stretches and questions."""
    space = situation.space
    assessment = engine.assess(space)
    reasons = cache(lambda: Reasons(engine, situation))  # a compliant case never pays for them

    def breach(citation: str) -> str:
        return reasons().breach(citation)

    def described(citations: tuple[str, ...]) -> tuple[Violation, ...]:
        words = (lambda each: engine.law.provisions[each].summary) if brief else breach
        return tuple(Violation(citation, words(citation)) for citation in citations)

    either: tuple[str, ...] = ()
    if assessment.verdict == "violation" and not assessment.violations:
        either = engine.remember(
            ("one_of", space.key), lambda: ranges.one_of(engine, space, assessment)
        )
    one_of = described(either)
    if either and not brief:
        grounds = engine.grounds
        one_of = tuple(
            each._replace(when=ranges.selecting_facts(engine, situation, grounds, each.citation))
            for each in one_of
        )
    parts = common_parts(engine, situation, assessment)
    if assessment.verdict == "undetermined":
        parts["information"] += at_the_ends(engine, situation, partial(_openness, engine))
    return CheckResult(
        **parts,
        verdict=assessment.verdict,
        violations=described(assessment.violations),
        possible_violations=described(assessment.possible),
        one_of=one_of,
        stretches=() if brief else tuple(ranges.stretches(engine, situation)),
        questions=() if brief else questions(engine, situation, assessment),
        readings=engine.confirmed(situation, assessment.readings, assessment.verdict)
        + engine.window_effects(situation.values, situation.entry, assessment.verdict),
        scope=() if brief else out_of_scope(engine, situation, assessment),
        enforcement=enforcement(engine, situation, assessment),
    )


def _openness(engine: Engine, situation: Situation) -> tuple[object, str]:
    found = engine.assess(situation.space)
    if found.verdict != "undetermined":
        return found.verdict, f"the verdict is {found.verdict.replace('_', ' ')}"
    made = (engine.law.remarks[number] for number in found.remarks)
    is_cautioned = any(each.section == "cautions" for each in made)
    return is_cautioned, "no caution is raised"


def derivation_of(engine: Engine, situation: Situation) -> Account | None:
    spaces = engine.spaces
    if spaces.derivation is None:
        return None
    return spaces.derivation.account(spaces.given(situation.case.stated, situation.values))


def common_parts(engine: Engine, situation: Situation, assessment: Assessment) -> dict[str, Any]:
    """The fields of `Result`."""
    case, notes = situation.case, remarks(engine, situation, assessment)
    widened = [name for group in situation.space.groups if not group.exact for name in group.facts]
    if widened:
        labels = listing([engine.law.facts[name].label for name in dict.fromkeys(widened)])
        words = f"Too much is open to weigh {labels} together, so this may err toward undetermined."
        notes["assumed"].append(Note(words))
    if assessment.verdict != "not_applicable" and (account := derivation_of(engine, situation)):
        notes["assumed"] += map(Note, account.assumed)
        notes["information"] += [Note(account.summary)] if account.summary else []
    if situation.entry:
        notices = situation.entry.notes(engine.readings)
        notes["assumed"] += map(Note, notices)
    books = engine.solvers.bookkeeping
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


def out_of_scope(engine: Engine, situation: Situation, assessment: Assessment) -> tuple[Note, ...]:
    if assessment.verdict != "not_applicable":
        return ()
    reasons, notes = Reasons(engine, situation, absences=True), []
    for rule in (rule for rule in engine.law.rules if rule.role == "reaches"):
        read = engine.law.conditions.facts_under(rule.condition)
        facts = [engine.law.facts[name] for name in read if name in engine.law.facts]
        if read.isdisjoint(situation.case.stated) and all(
            each.sort not in OPEN_SORTS for each in facts
        ):
            continue  # rules that are opt-in by their facts, none of which is stated
        for _, reason in reasons.of_rules(("absent", ("reached", quote(rule.citation))), [rule]):
            why = listing(list(dict.fromkeys(leaf.text for leaf in reason.leaves())))
            notes.append(Note(f"Not reached, because {why}.", reason.citation or rule.citation))
    return tuple(notes)


def questions(engine: Engine, situation: Situation, assessment: Assessment) -> tuple[Question, ...]:
    """The open facts that could change whether there is a violation, the most decisive first."""
    if not (assessment.possible and assessment.can_be_clean):
        return ()
    space, facts = situation.space, engine.law.facts
    lines = tuple((name, group.lines(name)) for group in space.groups for name in group.facts)
    deciding = engine.remember(("questions", space.key, lines), lambda: _deciding(engine, space))
    ranks = {
        name: (-settles, name not in situation.case.stated, list(facts).index(name))
        for name, settles in deciding.items()
    }
    return questions_on(engine, situation.values, sorted(ranks, key=ranks.__getitem__))


def questions_on(
    engine: Engine, values: Mapping[str, Value], names: Iterable[str]
) -> tuple[Question, ...]:
    # Nobody can answer for a derived fact, so its open inputs are asked for in its place.
    facts, inputs = engine.law.facts, str(values.get(OPEN_INPUTS, "")).split()
    asked = dict.fromkeys(
        each for name in names for each in (inputs if facts[name].derived else [name])
    )
    return tuple(Question(facts[name].member_of or name, facts[name].question) for name in asked)


def _deciding(engine: Engine, space: Space) -> dict[str, int]:
    session = engine.solvers.asking
    shown = session.consequences(session.assume(space, engine.readings)) or frozenset()
    return {
        name: _ways_settled(engine, group, name, shown)
        for group in space.groups
        for name in group.facts
        if ("decides", name) in shown
    }


def _ways_settled(engine: Engine, group: Group, name: str, shown: Answer) -> int:
    """In how many directions, toward a violation or away, one answer could end all doubt."""
    tests = [test for test in bits(group.tests) if name in engine.law.nodes[test].facts]
    answers = {(test, outcome >> test & 1) for test in tests for outcome in group.outcomes}
    return sum(any(("leaves", world, *one) not in shown for one in answers) for world in (1, 2))
