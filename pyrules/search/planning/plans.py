"""Replays a plan through the checker, and puts it into words."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import NamedTuple

from pyrules.case import Case
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.logs import Entry
from pyrules.law import citations
from pyrules.law.conditions import measured_key, stated_key
from pyrules.law.lists import kept_to
from pyrules.render.wording.values import Wording, sentence
from pyrules.results import Note, ReadingEffect, Written
from pyrules.search.planning.cover import Plan
from pyrules.search.planning.dormant import in_play
from pyrules.values.domain import Citations, Limits, Value
from pyrules.values.spell import listing


class Told(NamedTuple):
    values: dict[str, Value]  # with the plan written over the case
    wording: Wording
    set: Written
    provided: Written
    steps: dict[str, str]
    provisos: dict[str, str]
    readings: tuple[ReadingEffect, ...]
    cautions: tuple[Note, ...]
    warnings: dict[int, Note]  # by remark


def tell(
    evaluator: Evaluator,
    values: Mapping[str, Value],
    plan: Plan,
    stated: Collection[str],
    entry: Entry | None,
    *,
    partial: bool = False,
) -> Told | None:
    """None unless the checker finds the changed case compliant or, if `partial`, only cautioned."""
    changed = {**values, **plan.set, **plan.provided}
    flags = map(stated_key, (*plan.set, *plan.provided))
    changed |= {flag: "yes" for flag in flags if flag in changed}
    space = evaluator.spaces.space(changed)
    if space.conflicts:
        return None
    assessment = evaluator.assess(space)
    if assessment.possible or assessment.verdict != ("undetermined" if partial else "compliant"):
        return None
    wording = Wording(evaluator.law, changed)
    made = (evaluator.law.remarks[number] for number in assessment.remarks)
    cautions = (
        Note(wording.fill(each.text), each.citation) for each in made if each.section == "cautions"
    )
    warned = ((number, evaluator.law.remarks[number]) for number in assessment.warnings)
    effects = evaluator.assess_whole(Situation(Case("", None, {}), changed, space, entry)).readings
    changes = _as_written(evaluator, values, plan)
    provided = {name: plan.provided[name] for name in evaluator.law.facts if name in plan.provided}
    steps = {
        name: _step(wording, name, value, values[name], stated) for name, value in changes.items()
    }
    # What is known to be wrong comes before care over what nobody has reported.
    facts = evaluator.law.facts
    called_for = {facts[name].lever for name in steps if values[name] != facts[name].anything}
    steps = dict(sorted(steps.items(), key=lambda step: facts[step[0]].lever not in called_for))
    # "Incorporate it" goes without saying beside "incorporate it within a day".
    said = list(steps.values())
    steps = {
        name: step
        for name, step in steps.items()
        if not any(other.startswith(f"{step} ") for other in said)
    }
    books = evaluator.books
    for name, inputs, _ in books.formulas if books else ():
        # An amount that is set outright is no longer worked out from its first input.
        if name in changes and inputs.issubset(stated):
            changes[
                next(
                    each
                    for each in evaluator.law.facts
                    if each in inputs and evaluator.law.facts[each].planned
                )
            ] = None
    for name in evaluator.law.definitions:
        # A fact that was stated beside its measurements must follow them.
        if name in stated and changed[measured_key(name)]:
            derived = evaluator.derive(name, space)
            changes |= {name: derived} if derived != values[name] else {}
    return Told(
        changed,
        wording,
        {name: wording.spell(name, value) for name, value in changes.items()},
        {name: wording.spell(name, value) for name, value in provided.items()},
        steps,
        {name: wording.state(name, value) for name, value in provided.items()},
        tuple(each for each in effects if not partial or each.verdict == "violation"),
        tuple(dict.fromkeys(cautions)),
        {number: Note(wording.fill(each.text), each.citation) for number, each in warned},
    )


def _as_written(evaluator: Evaluator, values: Mapping[str, Value], plan: Plan) -> dict[str, Value]:
    """The changes in order of declaration, with a list in place of its hidden facts."""
    changes: dict[str, Value] = {}
    for name, fact in evaluator.law.facts.items():
        if name not in plan.set:
            continue
        listed = changes.get(fact.member_of or "") or values.get(fact.member_of or "")
        if fact.member_of is None:
            changes[name] = plan.set[name]
        elif isinstance(listed, Limits):
            changes[fact.member_of] = kept_to(listed)
        elif fact.citation:
            held = listed.units if isinstance(listed, Citations) else ()
            changes[fact.member_of] = Citations((*held, fact.citation))
    return changes


def _step(wording: Wording, name: str, new: Value, old: Value, stated: Collection[str]) -> str:
    if isinstance(new, Limits) and isinstance(old, Limits):
        cut = [row for row in old.rows if row.exceeded is not False]
        return listing([f"bring {row.parameter} to {row.kept}" for row in cut])
    if isinstance(new, Citations) and isinstance(old, Citations):
        new = Citations(new.units[len(old.units) :])
    if isinstance(new, Citations):
        new = Citations(tuple(sorted(new.units, key=citations.order)))
    return wording.action(name, new, was_stated=name in stated)


def summarise(steps: Collection[str], provisos: Collection[str], *, past: bool = False) -> str:
    words = listing(list(steps)) or "change nothing"
    if past:
        words = f"it would have been lawful to {words}" if steps else "it was lawful"
    return sentence(f"{words}, provided that {listing(list(provisos))}" if provisos else words)


def left_open(cautions: Collection[Note]) -> str:
    """What follows the text of a partial plan; nothing for a whole one."""
    cited = listing(list(dict.fromkeys(each.citation or "" for each in cautions)))
    return " " + sentence(f"the verdict stays undetermined, under {cited}") if cautions else ""


def providable(evaluator: Evaluator, values: Mapping[str, Value]) -> frozenset[str]:
    """Facts of the site. An unknown practice is chosen, never hoped for."""
    facts = evaluator.law.facts
    return frozenset(
        name
        for name in in_play(evaluator, values).facts
        if name in facts
        and facts[name].sort != "practice"
        and not (facts[name].hidden or facts[name].exact)
    )
