"""The figures that maps and plans ask for: top rates, and the thresholds of a fact."""

from __future__ import annotations

from quicktions import Fraction

from pyrules.errors import InputError, require_known
from pyrules.evaluate.amounts import CaseAmounts
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.quantities import judge
from pyrules.law import citations
from pyrules.law.terms import bits
from pyrules.results.rates import RateLimit, Threshold, TopRate
from pyrules.search.planning.limits import HAIR, limits_of_test
from pyrules.search.planning.rates import Rates, Top, ceilings
from pyrules.search.planning.scenes import Scene, tests_of
from pyrules.search.planning.ways import ways_among
from pyrules.values.domain import NONE, Number, is_open
from pyrules.values.units import size


def top_rates(evaluator: Evaluator, situation: Situation) -> dict[str, TopRate]:
    """By each form that the case leaves possible, or under "" for a rate that has one unit."""
    law = evaluator.law
    if law.maximised not in evaluator.spaces.cluster_of:
        raise InputError(f"A case of kind {situation.case.kind} has no rate.")
    rate = law.facts[law.maximised]
    choices: list[dict[str, str]] = [{}]
    if picker := rate.unit_fact:
        own = situation.values[picker]
        forms = own if isinstance(own, frozenset) else [own]
        choices = [{picker: form} for form in law.facts[picker].options if form in forms]
    # The rate is taken as stated, for any rule that waits for one.
    case = situation.case._replace(stated={**situation.case.stated, rate.name: 0})
    found = ways_among(evaluator, situation._replace(case=case), choices, held=law.facts)
    return {way.options.get(picker or "", ""): top_rate_of(way.scene, rate.name) for way in found}


def top_rate_of(scene: Scene, rate: str) -> TopRate:
    """Worked out once for the sites that leave the same triggers standing, with like amounts."""
    evaluator = scene.evaluator
    unit = CaseAmounts(evaluator.law, scene.values).unit(rate)
    key = ("top rate", unit, scene.key(evaluator.verdicts.deciding | ceilings(evaluator)))
    return evaluator.remember(key, lambda: _read_off(scene, unit))


def _read_off(scene: Scene, unit: str) -> TopRate:
    evaluator, rates = scene.evaluator, Rates(scene)
    threats = evaluator.triggers.threats

    def limit(top: Top) -> RateLimit:
        value = None if top.at is None or top.at == NONE else _in_unit(top.at, unit)
        cited = evaluator.triggers.citations(top.triggers)
        return RateLimit(top.at is not None, value, unit, top.is_included, cited)

    return TopRate(
        rates.is_reached(),
        lawful=limit(rates.lawful(threats)),
        unwarned=limit(rates.lawful(threats | ceilings(evaluator))),
        possible=limit(rates.possible()),
    )


def thresholds(evaluator: Evaluator, name: str) -> list[Threshold]:
    """Any other fact in a test is as silence leaves it. If that is open, the test has none."""
    law, triggers = evaluator.law, evaluator.triggers
    require_known(name, law.vocabulary.public.facts, "a fact")
    fact, silence = law.facts[name], evaluator.spaces.values({})
    if not fact.numeric or fact.type == "date":
        raise InputError(f"{name} is not a measured number, so it has no thresholds.")
    found: dict[tuple[str, Fraction, bool], set[str]] = {}
    for test in bits(triggers.read_by(evaluator.verdicts.chosen, tests_of(evaluator, name))):
        node, passes = law.nodes[test], judge(law, 1 << test)
        if any(is_open(silence[other]) for other in node.facts - {name}):
            continue
        figures = [law.conditions.figures[each] for each in law.conditions.figures_under(node.term)]
        unit = next((each.unit for each in figures if each.unit in fact.units.values()), fact.unit)
        for at in limits_of_test(law, test, silence, name):
            below, own, above = (passes({**silence, name: at + by}) for by in (-HAIR, 0, HAIR))
            if below != above:
                cited = found.setdefault((unit, _in_unit(at, unit), own == above), set())
                cited.update(each.citation for each in figures if each.citation)
    return [
        Threshold(
            value, unit, "above" if is_above else "below", tuple(sorted(cited, key=citations.order))
        )
        for (unit, value, is_above), cited in sorted(found.items())
    ]


def _in_unit(number: Number, unit: str) -> Fraction:
    return Fraction(number) / Fraction(size(unit) if unit else 1)
