"""The short answer to a check: the verdict, its causes, and what to do next."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence

from pyrules.law.vocabulary import Fact
from pyrules.render.phrases import (
    MUST_COMPLY,
    NOT_APPLIED,
    VERDICTS,
    assumed_line,
    in_all,
    joined_citations,
    not_checked_line,
    on_conditions,
    sentence,
    some_names,
    spoken,
    unchecked_topics,
)
from pyrules.render.wording.accounts import assumptions
from pyrules.render.wording.causes import points
from pyrules.render.wording.values import Wording, disagreement
from pyrules.results import FixResult, Note, Repair
from pyrules.results.examination import Context, Examination
from pyrules.results.summary import Enquiry, Point, Summary
from pyrules.values.spell import listing

MOST_ENQUIRIES = 2
MOST_NAMED = 5
MOST_WAYS = 2


def summary(wording: Wording, found: Examination, scope: Sequence[Note]) -> Summary:
    facts = wording.law.facts
    causes = points(wording, found) + _unreached(wording, found, scope)
    asked = _folded(facts, [each.fact for each in found.questions], found.context.case.stated)
    # A fact that counts under only some answers to another question waits for that one.
    asked = sorted(asked, key=lambda name: not facts[name].read_when.keys().isdisjoint(asked))
    first, later = asked[:MOST_ENQUIRIES], asked[MOST_ENQUIRIES:]
    questions = {each.fact: each.text for each in found.questions}
    if found.verdict == "violation":
        confirm = _naming("Confirm too", facts, _unmeasured(wording, found))
    else:
        confirm = _naming("Also unknown", facts, later)
    # No assumption could lift a violation or settle an open question, so those go without.
    is_moot = found.verdict == "violation" or found.questions
    remarks = dict(_remarks(found))
    return Summary(
        headline=_headline(found),
        lead=_lead(found, causes),
        causes=causes,
        find_out_lead=("Find out first:" if later else "To settle it, find out:") * bool(first),
        find_out=tuple(_enquiry(wording, facts[name], questions.get(name)) for name in first),
        confirm=confirm,
        remarks=tuple(remarks),
        rests_on=() if is_moot else _rests_on(wording, found.context),
        not_checked=_not_checked(wording, found.context),
        on_readings=tuple(text for text, is_on_readings in remarks.items() if is_on_readings),
    )


def with_ways(short: Summary, fixed: FixResult, kept: Collection[str]) -> Summary:
    """Adds the easiest ways to comply. What they all rely on is then what to confirm."""
    repairs = [each for each in fixed.repairs or fixed.partial_repairs if each.main][:MOST_WAYS]
    if not repairs:
        makes = "would have made" if fixed.already_applied else "makes"
        keeping = " that the farm file allows" if kept else ""
        lead = f"No change of practice{keeping} {makes} this compliant{unless_at_an_end(fixed)}."
        return short._replace(to_comply_lead=lead, confirm="")
    if not fixed.repairs:
        lead = "To break nothing checked, though a caution would remain:"
    elif fixed.already_applied:
        lead = "It would have been lawful to:"
    else:
        lead = "To comply, do either:" if repairs[1:] else "To comply:"
    shared = in_all([each.conditions for each in repairs])
    return short._replace(
        to_comply_lead=lead,
        to_comply=tuple(_way(each, shared) for each in repairs),
        confirm=f"Confirm too: {'; '.join(shared)}." if shared else "",
    )


def unless_at_an_end(fixed: FixResult) -> str:
    repairs = fixed.repairs or fixed.partial_repairs
    return f", unless {repairs[0].only_at}" if repairs and repairs[0].only_at else ""


def _way(repair: Repair, shared: Collection[str]) -> str:
    words = "; ".join(repair.steps) or "nothing need change"
    own = [text for text in repair.conditions if text not in shared]
    words = on_conditions(words, own, repair.settings)
    remarks = ["This takes time."] * (repair.available == "later")
    remarks += ["Another reading of the text forbids this."] * bool(repair.readings)
    return " ".join([sentence(words), *remarks, *repair.notes])


def _unreached(wording: Wording, found: Examination, scope: Sequence[Note]) -> tuple[Point, ...]:
    """Beside a real reason, it is no news that other rules were not asked about."""
    telling = [
        note
        for note, (_, tests) in zip(scope, found.unreached, strict=True)
        if any(wording.values.get(test.actual.name or "", "") is not None for test in tests)
    ]
    return tuple(
        Point(note.text, (note.citation or "",), "unreached", note.text)
        for note in telling or scope
    )


def _headline(found: Examination) -> str:
    context = found.context
    if not context.case.applied:
        return NOT_APPLIED
    words, bounds = VERDICTS[found.verdict][0], context.law.briefs.only_checked
    if any(each.section == "warnings" for each in context.remarks):
        words += ", with a WARNING"
    unchecked = (each.citation for each in context.remarks if each.section == "not_checked")
    parts = list(dict.fromkeys(bounds[unit] for unit in unchecked if unit in bounds))
    is_bounded = parts and found.verdict != "not_applicable"
    return f"{words} (only {listing(parts)} was checked)" if is_bounded else words


def _lead(found: Examination, causes: Sequence[Point]) -> str:
    if not found.context.case.applied:
        return "Manure here would break:" if found.verdict == "violation" else ""
    if found.verdict == "compliant":
        covered = f" in {listing(found.reached)}" if found.reached else ""
        return f"Nothing that was checked{covered} is broken."
    if found.verdict == "undetermined":
        told = {citation for each in causes for citation in each.citations}
        is_all = told.issuperset(each.citation for each in found.possible)
        return ("It may break:" if is_all else "Among others, it may break:") * bool(causes)
    is_either = found.one_of and not found.violations and len(causes) > 1
    return "At least one of these is broken:" if is_either else ""


def _folded(
    facts: Mapping[str, Fact], names: Iterable[str], stated: Iterable[str] = ()
) -> list[str]:
    """A shorthand takes the place of several facts that it would fill in."""
    names = list(dict.fromkeys(names))
    unstated = set(names).difference(stated)
    for fact in facts.values():
        if fact.shorthand and len(filled := unstated.intersection(fact.shorthand)) > 1:
            names = [fact.name if name in filled else name for name in names]
    return list(dict.fromkeys(names))


def _enquiry(wording: Wording, fact: Fact, question: str | None) -> Enquiry:
    if question is None:
        return Enquiry(fact.name, fact.question, f"If so, state {fact.name}: yes.")
    if fact.options:
        is_few = len(fact.options) <= MOST_NAMED
        example = f": {listing([*map(spoken, fact.options)], 'or')}" if is_few else ""
    elif wording.values.get(fact.name) not in (None, fact.anything):
        example = " more closely"
    else:
        example = f", such as {listing(fact.examples, 'or')}" if fact.examples else ""
    return Enquiry(fact.name, question, f"State {fact.name}{example}.")


def _unmeasured(wording: Wording, found: Examination) -> list[str]:
    """What nobody has looked at on the site, and could break something more."""
    facts, stated = wording.law.facts, found.context.case.stated
    read = {
        name
        for breach in found.possible
        for _, _, test in breach.causes
        if test.status == "open"
        for name in (*test.actual.facts, *(test.limit.facts if test.limit else ()))
    }
    unknown = (name for name in facts if name in read and name not in stated)
    shown = (name for name in unknown if not facts[name].hidden)
    return _folded(facts, (name for name in shown if facts[name].sort == "measurement"))


def _naming(lead: str, facts: Mapping[str, Fact], names: Sequence[str]) -> str:
    labels = [facts[name].label for name in names]
    return f"{lead}: {some_names(labels, MOST_NAMED)}." if labels else ""


def _remarks(found: Examination) -> Iterable[tuple[str, bool]]:
    """Each with whether it says what another reading means."""
    context, compulsion = found.context, found.compulsion
    doubts = [*disagreement(context.law, context.values, context.disagreement)]
    doubts += (
        text for e in context.accounts if e.uncovered for text in assumptions(context.law, e)
    )
    yield from ((text, False) for text in doubts)
    for verdict in dict.fromkeys(each.verdict for each in found.readings):
        meanings = "; or that ".join(
            each.text for each in found.readings if each.verdict == verdict
        )
        outcome = "a violation" if verdict == "violation" else spoken(verdict)
        if (found.verdict, verdict) == ("violation", "undetermined"):  # which clears nobody
            yield "Another reading of the text leaves it undetermined.", False
            continue
        yield f"It would be {outcome} if the text means that {meanings}.", True
    if found.verdict == "violation" and compulsion and compulsion.must_comply in MUST_COMPLY:
        cited = joined_citations(each.citation for each in compulsion.reasons or compulsion.notes)
        yield (
            f"The owner {MUST_COMPLY[compulsion.must_comply]}{f' ({cited})' * bool(cited)}.",
            False,
        )


def closing(context: Context) -> tuple[str, ...]:
    """What a repair or a practice assumes, and what was not checked."""
    wording = Wording(context.law, context.values)
    return tuple(filter(None, (_assumed(wording, context), _not_checked(wording, context))))


def _assumed(wording: Wording, context: Context) -> str:
    assumed = [wording.fill(each.text) for each in context.remarks if each.section == "assumed"]
    assumed += [text for account in context.accounts for text in account.assumed]
    return assumed_line((*assumed, *context.counting))


def _rests_on(wording: Wording, context: Context) -> tuple[str, ...]:
    owed = [each for each in context.remarks if each.section in ("duties", "judgements")]
    duties = [joined_citations(each.citation for each in owed if each.citation)]
    duties += [wording.fill(each.text).removesuffix(".") for each in owed if not each.citation]
    lines = [_assumed(wording, context)]
    if owed:
        lines.append(sentence(f"Only a person can confirm: {'; '.join(filter(None, duties))}"))
    return tuple(filter(None, lines))


def _not_checked(wording: Wording, context: Context) -> str:
    remarks = (each for each in context.remarks if each.section == "not_checked")
    notes = [Note(wording.fill(each.text), each.citation or None) for each in remarks]
    return not_checked_line(unchecked_topics(notes, wording.law.briefs.topics))
