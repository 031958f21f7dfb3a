"""What to find out next, to settle the most rows of a farm."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from pyrules.case import Case
from pyrules.law.vocabulary import Fact
from pyrules.results import Screening
from pyrules.results.farm import Step
from pyrules.values.domain import Span

if TYPE_CHECKING:
    from pyrules.api import Rules


def next_steps(rules: Rules, rows: Iterable[tuple[str, Case, Screening]]) -> tuple[Step, ...]:
    """`rows` are the undetermined ones, each with the name of its field."""
    facts = cache(lambda kind: rules.vocabulary(kind).facts)
    shorthands = cache(lambda kind: _shorthands(rules, kind))
    totals = cache(lambda kind: _totals(rules, kind))
    bearing, settled = Counter[tuple[str, str, bool]](), Counter[tuple[str, str, bool]]()
    fields: dict[tuple[str, str, bool], dict[str, None]] = defaultdict(dict)
    for field, case, found in rows:
        known, instead = facts(case.kind), dict[str, str]()
        for fact, moot in shorthands(case.kind):
            if fact.name not in case.stated:
                is_whole = case.stated.keys().isdisjoint(fact.shorthand)
                covered = {*fact.shorthand, *(moot if is_whole else ())} - case.stated.keys()
                instead |= dict.fromkeys(covered, fact.name)
        summed = totals(case.kind)  # the same rows settle them all
        instead |= dict.fromkeys(summed, next(iter(summed), ""))
        steps = dict.fromkeys(
            (case.kind, instead.get(name, name), _can_be_probed(known[name], case))
            for name in found.questions
            if name in known
        )
        for step in steps:
            bearing[step] += 1
            settled[step] += len(steps) == 1 and not found.cautions
            fields[step][field] = None

    def as_step(key: tuple[str, str, bool]) -> Step:
        fact = facts(key[0])[key[1]]
        counts = bearing[key], settled[key]
        is_total = fact.name in totals(key[0])
        label = "what went on earlier" if is_total else fact.label
        return Step(fact.name, label, fact.question, key[2], *counts, tuple(fields[key]), is_total)

    def merit(key: tuple[str, str, bool]) -> tuple[int, int, int]:
        return settled[key], bearing[key], len(facts(key[0])[key[1]].shorthand)

    return tuple(map(as_step, sorted(bearing, key=merit, reverse=True)))


def _totals(rules: Rules, kind: str) -> list[str]:
    """Those that only a log's earlier rows can leave open, since silence gives each a value."""
    evaluator = rules._evaluator(kind)
    facts = map(
        evaluator.law.facts.__getitem__, evaluator.books.windows_of if evaluator.books else ()
    )
    return [fact.name for fact in facts if fact.default or fact.default_from]


def _shorthands(rules: Rules, kind: str) -> list[tuple[Fact, set[str]]]:
    """Each with the facts that are no longer asked for once it is stated."""

    def asked(**stated: str) -> set[str]:
        (found,) = rules.screen({"kind": kind, **stated}, with_questions=True)
        return set(found.questions) if isinstance(found, Screening) else set()

    facts = rules.vocabulary(kind).facts.values()
    return [(fact, asked() - asked(**{fact.name: "yes"})) for fact in facts if fact.shorthand]


def _can_be_probed(fact: Fact, case: Case) -> bool:
    # A figure whose unit goes by the form comes from a plan, and is not measured in the field.
    is_measured = fact.sort == "measurement" and not fact.unit_fact
    return is_measured and isinstance(case.stated.get(fact.name), Span)
