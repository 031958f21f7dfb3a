"""Whether ground can take manure at all, whatever was planned for it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice, product
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from pyrules.case import Case, Source
from pyrules.law.vocabulary import Fact, Vocabulary
from pyrules.results import Result, Screening, Standing
from pyrules.values.domain import NONE, Value
from pyrules.workload import Workload

if TYPE_CHECKING:
    from pyrules.api import Rules
    from pyrules.results.rates import TopRate

AnyResult = TypeVar("AnyResult", bound=Result)
SITE_SORTS = ("measurement", "permission", "scope", "opt_in")


class Ground(NamedTuple):
    standing: Standing
    questions: tuple[str, ...] = ()  # under "may": the facts that it turns on


def judge_ground(rules: Rules, cases: Sequence[Case]) -> list[Ground]:
    """Ground can take manure if one of the gentlest practices has a lawful rate. It cannot if no
    rate is possible with every practice left open."""
    facts = {kind: rules.vocabulary(kind).facts for kind in {case.kind for case in cases}}
    # The practices of opt-in rules are left open, or every field would be put to those rules.
    trials = {kind: _trials(rules.vocabulary(kind, whole=False)) for kind in facts}
    sites = [(case.kind, case.readings, _site(case, facts[case.kind])) for case in cases]
    tried = {
        (kind, readings, site): [
            Case(kind, None, dict(site) | trial, readings=readings) for trial in trials[kind]
        ]
        for kind, readings, site in dict.fromkeys(sites)
    }
    grounds = {site: Ground(_standing(rules, *each)) for site, each in tried.items()}
    doubtful = {site: tried[site][1:] for site in tried if grounds[site].standing == "may"}
    answers = iter(rules.screen(Workload.of([*chain(*doubtful.values())]), with_questions=True))
    for site, gentle in doubtful.items():
        found = (each for each in islice(answers, len(gentle)) if isinstance(each, Screening))
        asked = dict.fromkeys(fact for each in found for fact in each.questions)
        grounds[site] = Ground("may", tuple(asked))
    return list(map(grounds.__getitem__, sites))


def _standing(rules: Rules, anyhow: Case, *gentle: Case) -> Standing:
    def tops(case: Case) -> list[TopRate]:
        """Nothing for a practice that the site makes impossible."""
        found = rules.top_rates([case], on_problem=lambda _: None)
        return [top for by_form in found for top in by_form.values()]

    if any(top.lawful.exists for case in gentle for top in tops(case)):
        return "can"
    possible = [top.possible.exists for top in tops(anyhow)]
    return "cannot" if possible and not any(possible) else "may"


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


def _site(case: Case, facts: Mapping[str, Fact]) -> tuple[tuple[str, Value], ...]:
    return tuple(
        (name, value) for name, value in case.stated.items() if is_of_site(facts.get(name))
    )


def is_of_site(fact: Fact | None) -> bool:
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
