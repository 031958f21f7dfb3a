"""Puts what `allowed` found into words, and into the order in which it is read."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from pyrules.case import Case
from pyrules.law.model import SECTIONS, Law
from pyrules.law.terms import Term
from pyrules.render.phrases import spoken
from pyrules.render.wording.checks import ends_note, result_fields, scope_notes, violation
from pyrules.render.wording.plans import PlanWording
from pyrules.render.wording.values import Wording
from pyrules.results import AllowedResult, Note, Practice
from pyrules.results.proposals import Opening, Openings
from pyrules.values.domain import NONE
from pyrules.values.units import size


def allowed_result(found: Openings) -> AllowedResult:
    law, fields = found.context.law, result_fields(found.context)
    wording = Wording(law, found.context.values)
    if found.deciding_ends:
        differ = "the practices and highest rates differ"
        outcome = differ if found.has_any_within else "no practice complies"
        fields["information"] += (ends_note(wording, found.deciding_ends, outcome),)
    practices = tuple(each for alike in found.by_way for each in _in_order(law, alike))
    return AllowedResult(
        **fields,
        practices=() if found.is_partial else practices,
        partial_practices=practices if found.is_partial else (),
        blocked_by=found.blocked_by,
        barriers=tuple(Note(violation(wording, one).text, one.citation) for one in found.barriers),
        scope=scope_notes(wording, found.unreached),
    )


def candidates_result(case: Case, by_kind: Sequence[Openings]) -> AllowedResult:
    """For a site with no system yet: which kinds could go there, and on what terms."""
    results, barriers, practices = list(map(allowed_result, by_kind)), [], list[Practice]()
    for found, result in zip(by_kind, results, strict=True):
        kind, facts = result.kind, found.context.law.facts
        barriers += [
            Note(f"No {spoken(kind)}: {one.text}", one.citation) for one in result.barriers
        ]
        # The site's own facts that this kind does not have are cleared, so that `set` replays.
        lead = {"kind": kind} | {name: "unknown" for name in case.stated if name not in facts}
        practices += [
            each._replace(
                way={"kind": kind, **each.way},
                set=lead | dict(each.set),
                text=f"{spoken(kind).capitalize()}: {each.text}",
            )
            for each in (*result.practices, *result.partial_practices)
        ]
    results = [each for each in results if not each.barriers] or results
    notes = {
        section: tuple(dict.fromkeys(note for each in results for note in getattr(each, section)))
        for section in SECTIONS
    }
    return replace(
        results[0],
        **notes,  # type: ignore[arg-type]
        kind=case.kind,
        practices=tuple(each for each in practices if not each.cautions),
        partial_practices=tuple(each for each in practices if each.cautions),
        barriers=tuple(barriers),
        blocked_by=tuple(dict.fromkeys(note.citation for note in barriers if note.citation)),
    )


def _in_order(law: Law, alike: Sequence[Opening]) -> Iterator[Practice]:
    """The main ones are those that no other covers once ordinary provisos are taken as met."""
    ordinary = [each.demands for each in alike if not each.is_rare] or [e.demands for e in alike]
    main: set[frozenset[Term]] = {one for one in ordinary if not any(o < one for o in ordinary)}

    def brevity(both: tuple[Opening, Practice]) -> tuple[object, ...]:
        opening, practice = both
        return opening.is_rare, len(practice.steps), len(practice.provided), practice.text

    for opening, practice in sorted(((each, _practice(law, each)) for each in alike), key=brevity):
        yield practice._replace(main=opening.demands in main)
        main.discard(opening.demands)


def _practice(law: Law, found: Opening) -> Practice:
    plan, rate, top = PlanWording(law, found.replay), law.maximised or "", found.top_rate
    wording, steps = plan.wording, plan.steps(found.needed - {rate})
    rate_text = "none set here" if rate in plan.set else ""
    if top is not None:
        rate_text = wording.describe(rate, top)
    elif rate_text and found.rate_given_by:
        rate_text = f"the {law.facts[found.rate_given_by].label}"
    words = plan.summary(steps if top is None else [*steps, f"keep to {rate_text}"])
    if way := [wording.state(name, value) for name, value in found.way.items()]:
        words = f"Where {' and '.join(way)}: {words[0].lower()}{words[1:]}"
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
            window: None if most == NONE else wording.describe(rate, most)
            for window, most in found.left.items()
        },
        rate_rests_on=found.rate_rests_on,
        main=False,
        cautions=plan.cautions,
        top_rate=None if top is None else Fraction(top) / Fraction(size(wording.unit(rate))),
        rate_given_by=found.rate_given_by,
    )
