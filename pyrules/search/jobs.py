"""Which rows of a plan have yet to be spread, whether each may be, and on what terms."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from typing import Literal

from pyrules.case import Case
from pyrules.evaluate.bookkeeping import ends
from pyrules.evaluate.certainty import can_spare
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.questions import questions
from pyrules.evaluate.verdicts import Assessment
from pyrules.law import citations
from pyrules.law.model import Law
from pyrules.law.terms import bits
from pyrules.results import Screening
from pyrules.results.reports import Clearance, Hold
from pyrules.search.check import context_of
from pyrules.search.planning.replays import floors
from pyrules.search.planning.scenes import Scene
from pyrules.search.reasons import Reasons
from pyrules.values.domain import Number, Span

Stage = Literal["not_hauled", "marked_spread", "dated_earlier", "to_come"]


def stage(law: Law, case: Case, today: date) -> Stage:
    if law.log is None or not law.sheet.columns:
        return "not_hauled"
    if any(case.stated.get(name) == option for name, option in law.log.uncounted):
        return "not_hauled"
    marks = [case.stated.get(name) for name in law.past]
    if "yes" in marks:
        return "marked_spread"
    _, last_day = ends(case.stated.get(law.log.day))
    return "dated_earlier" if last_day < today.toordinal() and "no" not in marks else "to_come"


def is_idle(case: Case) -> bool:
    """Whether it is only ground, for which nothing is planned."""
    return not case.applied or (case.playing("amount") is None and case.playing("day") is None)


def clearance(evaluator: Evaluator, situation: Situation) -> Clearance:
    found = evaluator.assess(situation.space)
    context = context_of(evaluator, situation, found)
    if hold := _hold(evaluator, situation, found):
        return Clearance(context, hold)
    columns = (name for name in evaluator.law.sheet.columns if name in situation.case.stated)
    too_low = floors(Scene.of(evaluator, situation.values), columns, found)
    return Clearance(context, None, *_what_it_takes(evaluator, situation.case), too_low)


def joined_clearance(found: Screening, views: Sequence[Clearance]) -> Clearance:
    """`views` are for parts of a mapped field. A job takes what any of them takes."""
    first, coverage = views[0], found.coverage
    if found.verdict in ("violation", "undetermined"):
        is_of_ground = coverage and (coverage.acres_lawful or views[1:] or not first.hold)
        is_of_ground = is_of_ground or (coverage and coverage.acres_overlapping is not None)
        return Clearance(
            first.context, Hold("ground", coverage=coverage) if is_of_ground else first.hold
        )
    if held := next((each for each in views if each.hold), None):
        return held
    return first._replace(
        setbacks=tuple(dict.fromkeys(words for each in views for words in each.setbacks)),
        needed=tuple(dict.fromkeys(name for each in views for name in each.needed)),
        floors=dict(sorted((e for view in views for e in view.floors.items()), key=_top)),
    )


def _top(floor: tuple[str, Span]) -> tuple[Number, bool]:
    return floor[1].high, not floor[1].high_open


def _hold(evaluator: Evaluator, situation: Situation, found: Assessment) -> Hold | None:
    """One reason is enough to stop a spreader."""
    law = evaluator.law
    if found.verdict == "violation":
        reasons, amount = Reasons(evaluator, situation), law.roles["amount"]
        # A lower rate is the hauler's obvious cure, so a reason that it would not cure comes first.
        for citation in found.violations or found.one_of[:1]:
            tests = (test for _, _, test in reasons.breach_of(citation).causes)
            if not any(amount in e.actual.facts and e.excess and e.excess.low > 0 for e in tests):
                rule = law.provisions[citation].summary
                return Hold("violation" if found.violations else "one_of", rule)
        return Hold("amount", facts=(amount,))
    if found.warnings:
        return Hold("warning", law.remarks[found.warnings[0]].in_short)
    if found.verdict != "undetermined":
        return None
    asked = tuple(questions(evaluator, situation))
    return Hold("open", facts=asked) if asked else Hold("caution")


def _reported_setbacks(scene: Scene) -> set[tuple[str, str]]:
    """The warnings on distance that a hauler could go against while breaking no provision."""
    evaluator, space = scene.evaluator, scene.space()
    law, triggers = evaluator.law, evaluator.triggers
    standing, choices = (
        evaluator.verdicts.chosen & ~triggers.blocked(space),
        triggers.choices(space),
    )
    distances = {name for name, fact in law.facts.items() if fact.lever in law.sheet.setbacks}
    return {
        (remark.citation, remark.in_short)
        for number, remark in enumerate(law.remarks)
        if remark.section == "warnings" and distances & law.conditions.facts_under(remark.condition)
        for trigger in bits(standing & triggers.by_finding.get(("remarked", number), 0))
        if can_spare(standing & triggers.breaches, 1 << trigger, choices)
    }


def _what_it_takes(evaluator: Evaluator, case: Case) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The setbacks in force, and the facts outside the columns that the verdict cannot spare."""
    facts, levers = evaluator.law.facts, evaluator.law.vocabulary.levers
    shown = {*evaluator.law.sheet.columns, *evaluator.law.roles.values()}
    apart = evaluator.law.sheet.setbacks
    distances = {name for name in case.stated if facts[name].lever in apart}

    def without(names: set[str]) -> Scene:
        stated = {name: value for name, value in case.stated.items() if name not in names}
        return Scene.of_case(evaluator, case._replace(stated=stated))

    def at_risk(names: set[str]) -> set[tuple[str, str]]:
        found, law = without(names | distances).assess(), evaluator.law
        broken = (law.provisions[cited] for cited in (*found.violations, *found.possible))
        remarks = (law.remarks[number] for number in found.remarks)
        return {(each.citation, each.summary) for each in broken} | {
            (each.citation, each.in_short) for each in remarks if each.section == "cautions"
        }

    def warnings(found: Assessment) -> list[int]:
        return list(filter(evaluator.law.is_warning, found.remarks))

    setbacks, whole = at_risk(set()), without(set()).assess()
    movable = {
        name: levers[lever]
        for name, fact in facts.items()
        if (lever := fact.lever)
        and name in case.stated
        and name not in shown
        and name not in distances
    }
    spared: set[str] = set()
    # Where either of two would do, keep what the land already has, or else the lesser effort.
    for name in sorted(movable, key=lambda n: (movable[n].available != "now", -movable[n].effort)):
        found = without(spared | {name}).assess()
        is_alike = found.verdict == whole.verdict and warnings(found) == warnings(whole)
        if is_alike and at_risk(spared | {name}) == setbacks:
            spared.add(name)
    ordered = sorted(
        setbacks | _reported_setbacks(without(distances)),
        key=lambda each: (citations.order(each[0]), each[1]),
    )
    needed = tuple(name for name in movable if name not in spared)
    return tuple(dict.fromkeys(words for _, words in ordered)), needed
