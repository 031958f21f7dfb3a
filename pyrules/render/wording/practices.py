"""Puts what `allowed` found into words, and into the order in which it is read."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from quicktions import Fraction

from pyrules.case import Case
from pyrules.law.model import SECTIONS, Law
from pyrules.law.terms import Term
from pyrules.render.phrases import assumed_line, not_checked_line, spoken
from pyrules.render.wording.checks import (
    ends_note,
    remark_notes,
    result_fields,
    scope_notes,
    violation,
)
from pyrules.render.wording.plans import PlanWording
from pyrules.render.wording.summaries import closing
from pyrules.render.wording.values import Wording
from pyrules.results import AllowedResult, Note, Practice
from pyrules.results.proposals import Opening, Openings, Replay
from pyrules.values.domain import NONE, as_range, is_open
from pyrules.values.spell import listing
from pyrules.values.units import size


def allowed_result(found: Openings) -> AllowedResult:
    law, fields = found.context.law, result_fields(found.context)
    wording = Wording(law, found.context.values)
    if found.deciding_ends:
        differ = "the practices and highest rates differ"
        outcome = differ if found.has_any_within else "no practice complies"
        fields["information"] += (ends_note(wording, found.deciding_ends, outcome),)
    practices = tuple(_in_order(law, found.by_way))
    broken = (violation(wording, one) for one in found.barriers)
    barriers = (Note(one.text, one.citation, one.summary) for one in broken)
    used_up = remark_notes(wording, map(law.remarks.__getitem__, found.used_up))
    totals = (found.context.values[each.fact] for each in law.log.totals) if law.log else ()
    if used_up and any(map(is_open, totals)):
        lead = "The log leaves open how much went on earlier, so this may be so: "
        used_up = tuple(Note(lead + one.text, one.citation, lead + one.in_short) for one in used_up)
    return AllowedResult(
        **fields,
        practices=() if found.is_partial else practices,
        partial_practices=practices if found.is_partial else (),
        blocked_by=found.blocked_by,
        barriers=(*barriers, *used_up),
        scope=scope_notes(wording, found.unreached),
        closing=closing(found.context),
    )


def candidates_result(case: Case, by_kind: Sequence[Openings]) -> AllowedResult:
    """For a site with no system yet: which kinds could go there, and on what terms."""
    results, barriers, practices = list(map(allowed_result, by_kind)), [], list[Practice]()
    ruled_out = {}
    for found, result in zip(by_kind, results, strict=True):
        kind, facts = result.kind, found.context.law.facts
        wording = Wording(found.context.law, found.context.values)
        if found.barriers:
            ruled_out[kind] = tuple(violation(wording, one) for one in found.barriers)
        no = f"No {spoken(kind)}: "
        barriers += [
            Note(no + one.text, one.citation, no + one.in_short) for one in result.barriers
        ]
        # The site's own facts that this kind does not have are cleared, so that `set` replays.
        lead = {"kind": kind} | {name: "unknown" for name in case.stated if name not in facts}
        practices += [
            each._replace(
                way={"kind": kind, **each.way},
                set=lead | dict(each.set),
                subject=", ".join(filter(None, (spoken(kind), each.subject))),
                text=f"{spoken(kind).capitalize()}: {each.text}",
            )
            for each in (*result.practices, *result.partial_practices)
        ]
    results = [each for each in results if not each.barriers] or results
    notes = {
        section: tuple(dict.fromkeys(note for each in results for note in getattr(each, section)))
        for section in SECTIONS
    }
    topics = dict.fromkeys(topic for each in results for topic in each.unchecked_topics)
    return replace(
        results[0],
        **notes,  # type: ignore[arg-type]
        kind=case.kind,
        practices=tuple(each for each in practices if not each.cautions),
        partial_practices=tuple(each for each in practices if each.cautions),
        barriers=tuple(barriers),
        ruled_out=ruled_out,
        unchecked_topics=tuple(topics),
        closing=(assumed_line(note.text for note in notes["assumed"]), not_checked_line(topics)),
        blocked_by=tuple(dict.fromkeys(note.citation for note in barriers if note.citation)),
    )


def _in_order(law: Law, by_way: Sequence[Sequence[Opening]]) -> Iterator[Practice]:
    """By way, and then likewise the last resorts, what the case denies, and other forms."""
    last_resorts = {name for name, lever in law.vocabulary.levers.items() if lever.last_resort}

    def rank(opening: Opening) -> tuple[bool, bool, bool]:
        is_last_resort = not last_resorts.isdisjoint(opening.pulls)
        return opening.is_other_form, opening.is_denied, is_last_resort

    ranks = sorted({rank(each) for alike in by_way for each in alike})
    for level, alike in product(ranks, by_way):
        is_offered = level == ranks[0] and not any(level[:2])
        for practice in _of_one_way(law, [each for each in alike if rank(each) == level]):
            yield practice if is_offered else practice._replace(main=False)


def _of_one_way(law: Law, alike: Sequence[Opening]) -> Iterator[Practice]:
    """The main ones are those that no other covers once ordinary provisos are taken as met."""
    ordinary = [each.demands for each in alike if not each.is_rare] or [e.demands for e in alike]
    main: set[frozenset[Term]] = {one for one in ordinary if not any(o < one for o in ordinary)}

    def worded(opening: Opening) -> tuple[Opening, Practice]:
        rare = (each.replay for each in alike if each.is_rare and opening.is_rare)
        return opening, _practice(law, opening, list(filter(opening.replay.is_twin_of, rare)))

    def brevity(both: tuple[Opening, Practice]) -> tuple[object, ...]:
        opening, practice = both
        return opening.is_rare, len(practice.steps), len(practice.provided), practice.text

    given: list[Replay] = []
    for opening, practice in sorted(map(worded, alike), key=brevity):
        is_twin = opening.is_rare and any(map(opening.replay.is_twin_of, given))
        is_outdone = any(_outdoes(law, other, opening) for other in alike)
        yield practice._replace(main=opening.demands in main and not (is_twin or is_outdone))
        given += [opening.replay] if opening.demands in main else []
        main.discard(opening.demands)


def _outdoes(law: Law, one: Opening, other: Opening) -> bool:
    """Whether it asks for the same things on the same terms, and leaves more room in some."""
    mine, theirs = one.replay, other.replay
    if one.needed != other.needed or mine.provided != theirs.provided:
        return False
    unlike = [name for name in one.needed if mine.changes.get(name) != theirs.changes.get(name)]
    return bool(unlike) and all(
        law.facts[name].riskier == "higher"
        and as_range(mine.changes[name]).high > as_range(theirs.changes[name]).high
        for name in unlike
    )


def _practice(law: Law, found: Opening, twins: Sequence[Replay]) -> Practice:
    plan, rate, top = PlanWording(law, found.replay), law.maximised or "", found.top_rate
    moved = [name for name in found.way if law.facts[name].lever]
    wording, by_fact = plan.wording, plan.steps(found.needed.union(moved) - {rate})
    way_steps = tuple(by_fact.pop(name) for name in moved if name in by_fact)
    steps, period = list(by_fact.values()), "" if top is None else "a pass"
    if found.capped:
        window, is_part_used = found.capped
        period = f"more this {window}" if is_part_used else f"a {window}"
    rate_text = "none set here" if rate in plan.set else ""
    if top is not None:
        rate_text = wording.describe(rate, top)
    elif rate_text and found.rate_given_by:
        rate_text = f"the {law.facts[found.rate_given_by].label}"
    words = listing(steps if top is None else [*steps, f"keep to {rate_text}"]) or "do nothing more"
    if plan.provisos:
        words += f", provided that {listing(list(plan.provisos.values()))}"
    words = plan.summary(words)
    if way := [wording.state(name, value) for name, value in found.way.items()]:
        words = f"Where {' and '.join(way)}: {words[0].lower()}{words[1:]}"
    # What is left is rounded down, so that the figure can be spread and can be read back in.
    hundredth = Fraction(size(wording.unit(rate))) / 100 if found.left else 0
    shares = {name: wording.spell(name, part) for name, part in found.shares.items()}
    return Practice(
        way=found.way,
        set={**dict.fromkeys(found.dropped, "unknown"), **shares, **plan.set},
        provided=plan.provided,
        text=words,
        max_rate=None if top is None else str(plan.set[rate]),
        limited_by=found.limited_by,
        citations=found.citations,
        readings=found.replay.readings,
        steps=tuple(steps),
        provisos=plan.provisos,
        rate_text=rate_text,
        left={
            window: None if most == NONE else wording.describe(rate, most - most % hundredth)
            for window, most in found.left.items()
        },
        rate_rests_on=found.rate_rests_on,
        main=False,
        cautions=plan.cautions,
        top_rate=None if top is None else Fraction(top) / Fraction(size(wording.unit(rate))),
        rate_given_by=found.rate_given_by,
        conditions=tuple(plan.conditions(twins, found.rate_given_by).values()),
        settings=plan.settings(twins),
        only_at=plan.only_at(),
        denied=found.is_denied,
        rate_period=period,
        way_steps=way_steps,
        subject=", ".join(
            f"{wording.describe(name, option)} {law.facts[name].label}"
            for name, option in found.way.items()
            if name not in moved
        ),
        levers=tuple(
            dict.fromkeys(filter(None, (law.facts[n].lever for n in sorted(found.needed))))
        ),
    )
