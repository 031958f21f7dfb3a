"""Puts what `check` found into words, with the notes that go with every answer about a case."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pyrules.law.ends import End
from pyrules.law.model import SECTIONS, Remark
from pyrules.law.vocabulary import TODAY, Fact
from pyrules.render.phrases import spoken, unchecked_topics
from pyrules.render.wording.accounts import assumptions, step_line
from pyrules.render.wording.comparisons import clause, clauses_by_subject
from pyrules.render.wording.summaries import summary
from pyrules.render.wording.values import Wording, disagreement
from pyrules.results import CheckResult, ChosenReading, Enforcement, Note, Stretch, Violation
from pyrules.results.examination import (
    Breach,
    Compulsion,
    Context,
    Examination,
    RangePart,
    Selection,
    Unreached,
)
from pyrules.values.domain import Span, Value
from pyrules.values.spell import listing, spell_days

_MOST_SELECTIONS = 3


def check_result(found: Examination) -> CheckResult:
    return CheckResult(**check_fields(found))


def check_fields(found: Examination) -> dict[str, Any]:
    """The fields of `CheckResult`."""
    context = found.context
    wording, fields = Wording(context.law, context.values), result_fields(context)
    if found.deciding_ends:
        within = found.verdict_within
        is_open = within == "undetermined"
        outcome = "no caution is raised" if is_open else f"the verdict is {spoken(within)}"
        fields["information"] += (ends_note(wording, found.deciding_ends, outcome),)
    scope = scope_notes(wording, found.unreached)
    fields |= {
        "verdict": found.verdict,
        "violations": tuple(violation(wording, each) for each in found.violations),
        "possible_violations": tuple(violation(wording, each) for each in found.possible),
        "one_of": tuple(violation(wording, each) for each in found.one_of),
        "stretches": tuple(_stretch(wording, each) for each in found.range_parts),
        "questions": found.questions,
        "readings": found.readings,
        "scope": scope,
        "summary": summary(wording, found, scope),
        "enforcement": _enforcement(wording, found.compulsion) if found.compulsion else None,
    }
    if month := context.case.records:
        from pyrules.render.wording.months import facts_behind

        behind = (facts_behind(fields[key]) for key in ("violations", "possible_violations"))
        fields["records"] = month.judged(*behind)
    return fields


def result_fields(context: Context) -> dict[str, Any]:
    """The fields of `Result`."""
    law, case, wording = context.law, context.case, Wording(context.law, context.values)
    remarks: dict[str, list[Remark]] = {}
    for remark in context.remarks:
        remarks.setdefault(remark.section, []).append(remark)
    notes = {section: remark_notes(wording, remarks.get(section, ())) for section in SECTIONS}
    assumed = []
    if context.widened:
        labels = listing([law.facts[name].label for name in context.widened])
        assumed.append(
            f"Too much is open to weigh {labels} together, so this may err toward undetermined."
        )
    for account in context.accounts:
        assumed += assumptions(law, account)
        if account.result:
            notes["information"] += (Note(f"{step_line(account.result)}."),)
    assumed += (*disagreement(law, context.values, context.disagreement), *context.counting)
    notes["assumed"] += tuple(map(Note, assumed))
    day = area = None
    for name, value in case.stated.items():
        fact = law.facts[name]
        if fact.role == "day" or fact.default == TODAY:  # a kind with no log is judged as of a day
            day = value
        elif fact.role == "area":
            area = value
    return {
        "kind": case.kind,
        "name": case.name,
        "date": spell_days(day) or None,
        "area": area if isinstance(area, str) else None,
        "source": case.source,
        "applied": case.applied,
        "unchecked_topics": unchecked_topics(notes["not_checked"], law.briefs.topics),
        "chosen_readings": tuple(
            ChosenReading(name, value, reading.values[value])
            for name, reading in law.vocabulary.readings.items()
            if (value := context.readings[name]) != reading.default
        ),
        **notes,
    }


def remark_notes(wording: Wording, remarks: Iterable[Remark]) -> tuple[Note, ...]:
    notes = (
        Note(wording.fill(each.text), each.citation or None, wording.fill(each.opening) or None)
        for each in remarks
    )
    return tuple(dict.fromkeys(notes))


def violation(wording: Wording, breach: Breach) -> Violation:
    """A provision in our words, then the actual values that break it or might."""
    demanded, others = [], []
    for role, citation, test in breach.causes:
        if role in ("requires", "prohibits") or (role, citation) == ("applies", breach.citation):
            demanded.append(clause(wording, test))
        else:
            others.append(test)
    clauses = tuple(dict.fromkeys(demanded + clauses_by_subject(wording, others)))
    rule = wording.law.provisions[breach.citation].summary
    return Violation(
        breach.citation,
        f"{rule} Here {'; '.join(clauses)}." if clauses else rule,
        None if breach.selections is None else _when(wording, breach.selections),
        rule,
        clauses,
        breach.causes,
    )


def scope_notes(wording: Wording, unreached: Iterable[Unreached]) -> tuple[Note, ...]:
    notes = []
    for citation, tests in unreached:
        why = listing(list(dict.fromkeys(clause(wording, test) for test in tests)))
        notes.append(Note(f"Not reached, because {why}.", citation))
    return tuple(notes)


def ends_note(wording: Wording, ends: Sequence[End], outcome: str) -> Note:
    """`outcome` is a clause that says what would hold without those ends."""
    facts = wording.law.facts
    places = listing(
        [f"{facts[name].label} of exactly {wording.describe(name, at)}" for name, at in ends]
    )
    ways = " ".join(dict.fromkeys(advice(facts, name) for name, _ in ends))
    return Note(f"A range includes its ends. But for its very end, {places}, {outcome}. {ways}")


def advice(facts: Mapping[str, Fact], name: str) -> str:
    """How to state a range that leaves out its end."""
    for other in facts.values():
        if any(name in filled for filled in other.fills.values()):
            return (
                f"If it is a class from a map, give it as {other.name}, which leaves out its ends."
            )
    return 'If that end is not meant, leave it out with "over" or "under".'


def _stretch(wording: Wording, found: RangePart) -> Stretch:
    name, part, verdict, violations = found
    label, amount = wording.law.facts[name].label, wording.amounts.of_fact(name, part)
    return Stretch(name, label, wording.stretch(name, part), verdict, violations, amount)


def _when(wording: Wording, selections: Iterable[Selection]) -> str:
    def selected(name: str, part: Value) -> str:
        label = wording.law.facts[name].label
        if part is None:
            return f"{label} falls on the wrong side"
        if isinstance(wording.values[name], Span):
            return f"{label} {wording.stretch(name, part)}"
        return wording.state(name, part)

    each = (listing([selected(*term) for term in way.items()]) for way in selections)
    texts = list(dict.fromkeys(each))
    rest = ["in other ways"] if len(texts) > _MOST_SELECTIONS else []
    return ", or ".join(texts[:_MOST_SELECTIONS] + rest)


def _enforcement(wording: Wording, found: Compulsion) -> Enforcement:
    reasons, notes = remark_notes(wording, found.reasons), remark_notes(wording, found.notes)
    cited = dict.fromkeys(note.citation for note in reasons or notes if note.citation)
    return Enforcement(found.must_comply, tuple(cited), reasons, notes, found.questions)
