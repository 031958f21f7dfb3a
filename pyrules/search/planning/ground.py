"""Whether ground can take manure at all, whatever was planned for it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from pyrules.case import Case
from pyrules.errors import InputError
from pyrules.evaluate.evaluator import Evaluator
from pyrules.evaluate.questions import questions
from pyrules.law.vocabulary import Fact
from pyrules.results import Standing
from pyrules.results.rates import TopRate
from pyrules.search.check import asking
from pyrules.search.planning.scenes import Scene
from pyrules.search.planning.tops import top_rate_of
from pyrules.values.domain import NONE, Value
from pyrules.values.tuples import NamedTuple

_SITE_SORTS = ("measurement", "permission", "scope", "opt_in", "optional")


class Ground(NamedTuple):
    standing: Standing
    questions: tuple[str, ...] = ()  # under "may": the facts that it turns on


def is_of_site(fact: Fact | None) -> bool:
    """Not so of what is spread, when, how, or on how much of the ground."""
    if fact is None or fact.sort not in _SITE_SORTS or fact.planned or fact.unit_fact:
        return False
    return fact.sort != "optional" or not (fact.role or fact.describes or fact.never_presumed)


def site_of(evaluator: Evaluator, case: Case) -> dict[str, Value]:
    facts = evaluator.law.facts
    return {name: value for name, value in case.stated.items() if is_of_site(facts.get(name))}


def standing_of(evaluator: Evaluator, site: Mapping[str, Value]) -> Standing:
    """Ground can take manure if one of the gentlest practices has a lawful rate. It cannot if no
    rate is possible with every practice left open."""
    law, gentle = evaluator.law, gentlest_practices(evaluator)
    if any(top.lawful.exists for top in tops_of(evaluator, site, gentle)):
        return "can"
    picker = law.facts[law.maximised or ""].unit_fact
    forms = [{picker: form} for form in law.facts[picker].options] if picker else [{}]
    possible = [top.possible.exists for top in tops_of(evaluator, site, forms)]
    return "cannot" if possible and not any(possible) else "may"


def judge_ground(evaluator: Evaluator, site: Mapping[str, Value]) -> Ground:
    if (standing := standing_of(evaluator, site)) != "may":
        return Ground(standing)
    law, asked = evaluator.law, list[str]()
    for practice in gentlest_practices(evaluator):
        try:
            situation = evaluator.situate(Case(law.vocabulary.kind, None, {**site, **practice}))
        except InputError:
            continue  # the site makes this practice impossible
        asked += (each.fact for each in asking(law, questions(evaluator, situation)))
    return Ground("may", tuple(dict.fromkeys(asked)))


def tops_of(
    evaluator: Evaluator, site: Mapping[str, Value], practices: Sequence[Mapping[str, Value]]
) -> Iterator[TopRate]:
    """Nothing for a practice that the site makes impossible."""
    return filter(None, map(Trials(evaluator).top, ({**site, **each} for each in practices)))


class Trials:
    """Top rates of cases that differ little, each at the cost of what differs from the last."""

    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator, self._rate = evaluator, evaluator.law.maximised or ""
        self._scene: Scene | None = None

    def top(self, stated: Mapping[str, Value]) -> TopRate | None:
        """None if the facts contradict each other."""
        # The rate is taken as stated, for any rule that waits for one.
        values, last = self._evaluator.spaces.values({**stated, self._rate: 0}), self._scene
        self._scene = last.with_values(values) if last else Scene.of(self._evaluator, values)
        return top_rate_of(self._scene, self._rate) if self._scene.is_possible() else None


def gentlest_practices(evaluator: Evaluator) -> list[dict[str, Value]]:
    """One for each form and method."""

    def work_out() -> list[dict[str, Value]]:
        # The practices of opt-in rules are left open, or every field would be put to those rules.
        choices = {
            fact.name: values
            for fact in evaluator.law.base_vocabulary.public.facts.values()
            if (fact.planned or fact.sort == "practice") and (values := _gentlest(fact))
        }
        return [dict(zip(choices, each, strict=True)) for each in product(*choices.values())]

    return evaluator.keep("gentlest practices", work_out)


def _gentlest(fact: Fact) -> list[Value]:
    if fact.type == "yes_no" and fact.riskier is None:
        return ["yes"]  # each choice doubles the trials, and leaving one out only errs to "may"
    if fact.options:
        return [each for each in fact.options if each not in {fact.riskier, *fact.never_presumed}]
    if fact.riskier == "higher":
        return [int(fact.above_zero)]
    return [NONE] if fact.may_be_none else []
