"""Whether ground can take manure at all, whatever was planned for it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, product
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from pyrules.case import Case, Source, Workload
from pyrules.law.vocabulary import Fact, Vocabulary
from pyrules.results import Result, Screening, Standing
from pyrules.values.domain import NONE, Value

if TYPE_CHECKING:
    from pyrules.api import Rules

AnyResult = TypeVar("AnyResult", bound=Result)
SITE_SORTS = ("measurement", "permission", "scope", "opt_in")


class Ground(NamedTuple):
    standing: Standing
    questions: tuple[str, ...] = ()  # under "may": the facts that it turns on


def judge_ground(rules: Rules, cases: Sequence[Case]) -> list[Ground]:
    """Ground cannot take manure if it is in violation with every practice left open. It can if
    one of the gentlest practices complies. Both are verdicts of the evaluator."""
    facts = {kind: rules.vocabulary(kind).facts for kind in {case.kind for case in cases}}
    # The practices of opt-in rules are left open, or every field would be put to those rules.
    trials = {kind: _trials(rules.vocabulary(kind, whole=False)) for kind in facts}
    tried = []
    for case in cases:
        known = facts[case.kind]
        site = {name: value for name, value in case.stated.items() if _of_site(known.get(name))}
        tried += [Case(case.kind, case.name, site | trial) for trial in trials[case.kind]]
    answers = iter(rules.screen(Workload.of(tried), with_questions=True))
    grounds = []
    for case in cases:
        anyhow, *others = islice(answers, len(trials[case.kind]))
        gentle = [answer for answer in others if isinstance(answer, Screening)]
        if isinstance(anyhow, Screening) and anyhow.verdict == "violation":
            grounds.append(Ground("cannot"))
        elif any(answer.verdict in ("compliant", "not_applicable") for answer in gentle):
            grounds.append(Ground("can"))
        else:
            asked = dict.fromkeys(fact for answer in gentle for fact in answer.questions)
            grounds.append(Ground("may", tuple(asked)))
    return grounds


def unspread(rules: Rules, workload: Workload) -> dict[Source, Standing]:
    """The standing of each piece of ground that a log never names, by its row."""
    idle = (at for at, row in enumerate(workload.stored.labels()) if not row.applied)
    cases = [case for at in idle if not (case := workload.cases[at]).unreadable]
    grounds = judge_ground(rules, cases) if cases else []
    return {case.source: ground.standing for case, ground in zip(cases, grounds, strict=True)}


def with_standings(
    rules: Rules, workload: Workload, results: Sequence[AnyResult]
) -> list[AnyResult]:
    """The results, with `ground` given for each that had no application."""
    if all(each.applied or each.ground for each in results):
        return list(results)
    standings = unspread(rules, workload)
    return [
        each if each.applied else replace(each, ground=standings[each.source]) for each in results
    ]


def _of_site(fact: Fact | None) -> bool:
    return fact is not None and fact.sort in SITE_SORTS and not (fact.planned or fact.unit_fact)


def _trials(vocabulary: Vocabulary) -> list[dict[str, Value]]:
    """No practice at all, then the gentlest one for each form and method."""
    choices = {
        fact.name: values
        for fact in vocabulary.facts.values()
        if (fact.planned or fact.sort == "practice") and (values := _gentlest(fact))
    }
    return [{}, *(dict(zip(choices, values, strict=True)) for values in product(*choices.values()))]


def _gentlest(fact: Fact) -> list[Value]:
    if fact.type == "yes_no" and fact.riskier is None:
        return ["yes"]  # each choice doubles the trials, and leaving one out only errs to "may"
    if fact.options:
        return [each for each in fact.options if each not in {fact.riskier, *fact.never_presumed}]
    if fact.riskier == "higher":
        return [int(fact.above_zero)]
    return [NONE] if fact.may_be_none else []
