"""Replays a plan through the checker, and puts it into words."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import NamedTuple

from pyrules.results import ReadingEffect, Written
from pyrules.solve.cover import Plan
from pyrules.solve.engine import Engine
from pyrules.solve.wording import Wording, listing, sentence
from pyrules.values.domain import Value


class Told(NamedTuple):
    values: dict[str, Value]  # with the plan written over the case
    wording: Wording
    set: Written
    provided: Written
    steps: dict[str, str]
    provisos: dict[str, str]
    readings: tuple[ReadingEffect, ...]


def tell(
    engine: Engine, values: Mapping[str, Value], plan: Plan, stated: Collection[str]
) -> Told | None:
    """None unless the checker itself finds the changed case compliant."""
    changed = {**values, **plan.set, **plan.provided}
    space = engine.spaces.space(changed)
    if space.conflicts or (assessment := engine.assess(space)).verdict != "compliant":
        return None
    wording = Wording(engine.law, changed)
    changes = {name: plan.set[name] for name in engine.law.facts if name in plan.set}
    provided = {name: plan.provided[name] for name in engine.law.facts if name in plan.provided}
    return Told(
        changed,
        wording,
        {name: wording.spell(name, value) for name, value in changes.items()},
        {name: wording.spell(name, value) for name, value in provided.items()},
        {
            name: wording.action(name, value, was_stated=name in stated)
            for name, value in changes.items()
        },
        {name: wording.state(name, value) for name, value in provided.items()},
        assessment.readings,
    )


def summarise(steps: Collection[str], provisos: Collection[str]) -> str:
    words = listing(list(steps)) or "change nothing"
    return sentence(f"{words}, provided that {listing(list(provisos))}" if provisos else words)


def providable(engine: Engine) -> frozenset[str]:
    """Facts of the site. An unknown practice is chosen, never hoped for."""
    facts = engine.law.facts
    return frozenset(
        name for name in engine.spaces.decisive if name in facts and facts[name].sort != "practice"
    )
