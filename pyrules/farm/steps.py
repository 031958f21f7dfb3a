"""What to find out next, to settle the most rows of a farm."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from pyrules.case import Case
from pyrules.results import Screening
from pyrules.results.farm import Step
from pyrules.values.domain import Span

if TYPE_CHECKING:
    from pyrules.api import Rules


def next_steps(rules: Rules, rows: Iterable[tuple[str, Case, Screening]]) -> tuple[Step, ...]:
    """`rows` are the undetermined ones, each with the name of its field."""
    facts = cache(lambda kind: rules.vocabulary(kind).facts)
    shorthands = cache(
        lambda kind: {name: fact.name for fact in facts(kind).values() for name in fact.shorthand}
    )
    bearing, settled = Counter[tuple[str, str, bool]](), Counter[tuple[str, str, bool]]()
    fields: dict[tuple[str, str, bool], dict[str, None]] = defaultdict(dict)
    for field, case, found in rows:
        known, steps = facts(case.kind), {}
        for name in (name for name in found.questions if name in known):
            # A figure with a unit of its form comes from a plan, and is not measured in the field.
            is_probing = isinstance(case.stated.get(name), Span) and not known[name].unit_fact
            shorthand = shorthands(case.kind).get(name, name)
            asked = name if name in case.stated or shorthand in case.stated else shorthand
            steps[case.kind, asked, is_probing and known[name].sort == "measurement"] = None
        for step in steps:
            bearing[step] += 1
            settled[step] += len(steps) == 1 and not found.cautions
            fields[step][field] = None

    def as_step(key: tuple[str, str, bool]) -> Step:
        fact = facts(key[0])[key[1]]
        counts = bearing[key], settled[key]
        return Step(fact.name, fact.label, fact.question, key[2], *counts, tuple(fields[key]))

    def merit(key: tuple[str, str, bool]) -> tuple[int, int, int]:
        return settled[key], bearing[key], len(facts(key[0])[key[1]].shorthand)

    return tuple(map(as_step, sorted(bearing, key=merit, reverse=True)))
