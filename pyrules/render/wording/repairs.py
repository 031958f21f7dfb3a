"""Puts what `fix` found into words."""

from __future__ import annotations

from pyrules.render.wording.checks import check_fields, remark_notes
from pyrules.render.wording.plans import PlanWording
from pyrules.results import FixResult, Repair
from pyrules.results.proposals import Remedies, Remedy
from pyrules.values.spell import listing


def fix_result(found: Remedies) -> FixResult:
    return FixResult(
        **check_fields(found.examination),
        repairs=tuple(_repair(found, each) for each in found.whole),
        partial_repairs=tuple(_repair(found, each) for each in found.partial),
        blocked_by=found.blocked_by,
        complete=len(found.whole) == found.number,
        already_applied=found.is_past,
        repair_count=found.number,
    )


def _repair(found: Remedies, remedy: Remedy) -> Repair:
    law, stated = found.examination.context.law, found.examination.context.case.stated
    plan = PlanWording(law, remedy.replay, stated)
    steps, levers = plan.steps(), [law.vocabulary.levers[name] for name in remedy.levers]
    warnings = remark_notes(plan.wording, map(law.remarks.__getitem__, remedy.replay.warnings))
    notes = [f"Warning ({each.citation}): {each.text}" for each in warnings]
    for other in remedy.alternatives:
        own = [step for step in PlanWording(law, other, stated).steps() if step not in steps]
        notes += [f"You may {listing(own)} instead."] if own else []
    for name, lever, needed in remedy.reworks:
        template = law.facts[name].rework[lever]
        notes.append(template.replace("{}", plan.wording.describe(name, needed)))
    return Repair(
        levers=remedy.levers,
        set=plan.set,
        provided=plan.provided,
        text=plan.summary(steps, is_past=found.is_past),
        available="later" if any(each.available == "later" for each in levers) else "now",
        readings=remedy.replay.readings,
        notes=(*notes, *(each.note for each in levers if each.note)),
        steps=tuple(steps),
        provisos=plan.provisos,
        cautions=plan.cautions,
        warnings=warnings,
    )
