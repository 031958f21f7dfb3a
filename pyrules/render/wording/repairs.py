"""Puts what `fix` found into words."""

from __future__ import annotations

from collections.abc import Sequence

from pyrules.render.phrases import counted
from pyrules.render.wording.checks import check_fields, remark_notes
from pyrules.render.wording.plans import PlanWording
from pyrules.render.wording.summaries import closing
from pyrules.results import FixResult, Repair
from pyrules.results.proposals import Remedies, Remedy
from pyrules.values.spell import listing


def fix_result(found: Remedies) -> FixResult:
    return FixResult(
        **check_fields(found.examination),
        repairs=_repairs(found, found.whole),
        partial_repairs=_repairs(found, found.partial),
        blocked_by=found.blocked_by,
        complete=len(found.whole) == found.number,
        already_applied=found.is_past,
        repair_count=found.number,
        closing=closing(found.examination.context),
    )


def _repairs(found: Remedies, remedies: Sequence[Remedy]) -> tuple[Repair, ...]:
    levers = found.examination.context.law.vocabulary.levers
    usual = [not any(levers[name].last_resort for name in each.levers) for each in remedies]
    # The first is the best, even as a last resort: the rest may hold over less of a stated range.
    return tuple(
        _repair(found, each)._replace(
            main=not (each.is_twin or each.replay.at_ends) and (is_usual or not any(usual[:at]))
        )
        for at, (each, is_usual) in enumerate(zip(remedies, usual, strict=True))
    )


def _repair(found: Remedies, remedy: Remedy) -> Repair:
    law, stated = found.examination.context.law, found.examination.context.case.stated
    plan = PlanWording(law, remedy.replay, stated)
    steps, levers = plan.repair_steps(), [law.vocabulary.levers[name] for name in remedy.levers]
    warnings = remark_notes(plan.wording, map(law.remarks.__getitem__, remedy.replay.warnings))
    notes = [f"Warning ({each.citation}): {each.text}" for each in warnings]
    for other in remedy.alternatives:
        theirs = PlanWording(law, other, stated).steps(other.changes).values()
        own = [step for step in theirs if step not in plan.steps(remedy.replay.changes).values()]
        notes += [f"You may {listing(own)} instead."] if own else []
    for name, lever, needed in remedy.reworks:
        template = law.facts[name].rework[lever]
        notes.append(template.replace("{}", plan.wording.describe(name, needed)))
    conditions = plan.conditions(remedy.twins)
    return Repair(
        levers=remedy.levers,
        set=plan.set,
        provided=plan.provided,
        text=plan.summary(_in_short(found, steps, conditions)),
        available="later" if any(each.available == "later" for each in levers) else "now",
        readings=remedy.replay.readings,
        notes=(*notes, *(each.note for each in levers if each.note)),
        steps=tuple(steps),
        provisos=plan.provisos,
        cautions=plan.cautions,
        warnings=warnings,
        conditions=tuple(conditions.values()),
        settings=plan.settings(remedy.twins),
        only_at=plan.only_at(),
    )


def _in_short(found: Remedies, steps: list[str], conditions: dict[str, str]) -> str:
    """With the conditions that tell it from other repairs, and a count of the routine ones."""
    context = found.examination.context
    if not steps:
        outcome = "it was lawful" if found.is_past else "nothing need change"
        return f"is it so that {listing(list(conditions.values()))}? If so, {outcome}"

    def is_telling(name: str) -> bool:
        fact, levers = context.law.facts[name], context.law.vocabulary.levers
        is_slow = fact.lever is not None and levers[fact.lever].available == "later"
        return is_slow or fact.type == "choice" or name in context.case.stated

    told = [text for name, text in conditions.items() if len(conditions) == 1 or is_telling(name)]
    words = f"it would have been lawful to {listing(steps)}" if found.is_past else listing(steps)
    words = f"if {listing(told)}, {words}" if told else words
    rest = len(conditions) - len(told)
    return f"{words}; {counted(rest, 'more thing')} to confirm" if rest else words
