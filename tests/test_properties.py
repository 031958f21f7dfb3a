"""What must hold of every answer, tried on seeded random cases through the public API."""

import json
import random
from decimal import Decimal

import clingo
import networkx
import pytest

import pyrules

SETBACKS = ["none", "none", "none", "1,200 ft", "300 ft", "250 ft", "100 ft", "50 ft"]
YES_NO = ["yes", "no"]
# Values lie on and around the law's thresholds. Repeats make a lawful value likelier.
SITE = {
    "depth_to_bedrock": [f"{inches} in" for inches in (20, 24, 30, 36, 48, 60, 96, 240, 252)],
    "depth_to_water_table": ["none", "none", "6 ft", "6 ft", "25 in", "24 in"],
    "soil_texture": ["sand", "loam", "silt loam", "clay loam", "silty clay", "clay"],
    "slope": ["2 %", "6 %", "9 %"],
    "drains_to_closed_depression": YES_NO,
    "distance_to_community_well": ["none", "none", "1,200 ft", "1,001 ft", "1,000 ft"],
    "distance_to_private_well": SETBACKS,
    "upslope_of_well": YES_NO,
    "distance_upslope_of_conduit": ["none", "none", "none", "301 ft", "300 ft"],
    "distance_downslope_of_conduit": SETBACKS[:6],
    "distance_to_flow_channel": SETBACKS[:6],
    "distance_to_closed_depression": SETBACKS,
    "long_term_no_till": YES_NO,
    "established_crop": YES_NO,
}
PRACTICE = {
    "incorporation_time": ["12 h", "24 h", "48 h", "72 h", "96 h"],
    "incorporation_depth": ["3 in", "4 in", "6 in", "8 in"],
    "pre_tillage": ["yes", "yes", "no"],
    "days_to_planting": ["5 days", "10 days", "11 days", "none"],
    "treated": YES_NO,
    "fecal_coliform": ["1,000", "500,000", "900,000"],
    "time_to_runoff": ["none", "none", "12 h", "24 h", "48 h"],
}
METHODS = {"solid": ["surface", "incorporated"], "liquid": ["surface", "incorporated", "injected"]}
RATES = {
    "solid": [f"{tons} tons/ac" for tons in (10, 15, 16, 30)],
    "liquid": [f"{gallons:,} gal/ac" for gallons in (5_000, 6_750, 10_000, 13_500, 30_000)],
}
# For each unit, others and how many of them make one of it. All are exact.
CONVERSIONS = {
    "in": {"cm": "2.54", "mm": "25.4", "m": "0.0254"},
    "ft": {"in": "12", "m": "0.3048", "cm": "30.48"},
    "h": {"min": "60"},
    "days": {"h": "24"},
}


def complete_case(chance):
    manure = chance.choice(list(METHODS))
    choices = SITE | PRACTICE | {"method": METHODS[manure]}
    choices |= {"rate": RATES[manure], "a2809_rate": RATES[manure]}
    return {"manure": manure} | {fact: chance.choice(values) for fact, values in choices.items()}


def blurred(case, chance):
    """The case with a few facts left out or widened to a range that holds the true value."""
    partial = dict(case)
    for fact in sorted({"depth_to_bedrock", *chance.sample(sorted(case), 5)}):
        if case[fact][0].isdigit() and chance.random() < 0.6:
            partial[fact] = f"{chance.choice(['at least', 'at most'])} {case[fact]}"
        elif chance.random() < 0.7:
            del partial[fact]
    return partial


def partial_case(seed):
    chance = random.Random(seed)
    return blurred(complete_case(chance), chance)


def converted(value, chance):
    head, _, unit = value.rpartition(" ")
    if unit not in CONVERSIONS:
        return value
    *words, number = head.split()
    other, factor = chance.choice(sorted(CONVERSIONS[unit].items()))
    return " ".join([*words, str(Decimal(number.replace(",", "")) * Decimal(factor)), other])


def verdict(case):
    return pyrules.check(case)[0].verdict


def citations(violations):
    return {violation.citation for violation in violations}


def outcome(case):
    (result,) = pyrules.check(case)
    return (
        result.verdict,
        citations(result.violations),
        citations(result.possible_violations),
        {question.fact for question in result.questions},
    )


def consequences(program, mode):
    control = clingo.Control([f"--enum-mode={mode}", "--models=0"])
    control.add(program)
    control.ground([("base", [])])
    with control.solve(yield_=True) as models:
        *_, last = (model.symbols(shown=True) for model in models)
    return {symbol.arguments[0].string for symbol in last}


def test_the_random_cases_reach_every_verdict():
    verdicts = {verdict(complete_case(random.Random(seed))) for seed in range(60)}
    verdicts |= {verdict(partial_case(seed)) for seed in range(20)}
    assert verdicts == {"compliant", "violation", "undetermined", "not_applicable"}


def test_every_repair_replays_as_compliant():
    replayed = 0
    for seed in range(30):
        case = partial_case(seed)
        (result,) = pyrules.fix(case, limit=None)
        assert not (result.verdict == "compliant" and result.repairs), case
        for repair in result.repairs:
            assert verdict({**case, **repair.set, **repair.provided}) == "compliant", (case, repair)
            replayed += 1
    assert replayed >= 30


def test_every_allowed_practice_replays_as_compliant():
    replayed = 0
    for seed in range(8):
        site = {fact: value for fact, value in partial_case(seed).items() if fact in SITE}
        for practice in pyrules.allowed(site)[0].practices:
            case = {**site, **practice.set, **practice.provided}
            assert verdict(case) == "compliant", (site, practice)
            replayed += 1
    assert replayed >= 20


def test_learning_a_fact_never_overturns_a_verdict():
    may_become = {
        "compliant": {"compliant", "not_applicable"},
        "violation": {"violation"},
        "not_applicable": {"not_applicable"},
    }
    tried = set()
    for seed in range(60):
        chance = random.Random(seed)
        truth = complete_case(chance)
        case = blurred(truth, chance)
        before = verdict(case)
        for fact in [fact for fact in truth if case.get(fact) != truth[fact]]:
            after = verdict(case | {fact: truth[fact]})
            assert after in may_become.get(before, {after}), (case, fact, truth[fact])
            tried.add(before)
            case, before = case | {fact: truth[fact]}, after
    assert tried >= may_become.keys()


def test_units_do_not_matter():
    for seed in range(40):
        case, chance = partial_case(seed), random.Random(seed)
        restated = {fact: converted(value, chance) for fact, value in case.items()}
        assert restated != case
        assert outcome(restated) == outcome(case), (case, restated)


@pytest.mark.parametrize("readings", [{}, {"band_edge": "deeper", "setback_edge": "outside"}])
def test_clingo_solves_the_program_to_the_same_violations(readings):
    rules = pyrules.Rules(readings)
    for seed in range(10):
        case = partial_case(seed)
        (result,) = rules.check(case)
        program, sure = rules.program(case), citations(result.violations)
        assert consequences(program, "cautious") == sure, case
        assert consequences(program, "brave") == sure | citations(result.possible_violations), case


def test_an_explanation_is_an_acyclic_graph_that_reads_back():
    for seed in range(20):
        case = partial_case(seed)
        (result,) = pyrules.explain(case)
        written = json.dumps(result.to_dict()["graph"])
        graph = networkx.node_link_graph(json.loads(written), edges="edges")
        assert networkx.utils.graphs_equal(graph, result.graph), case
        assert networkx.is_directed_acyclic_graph(graph), case
        assert networkx.descendants(graph, "verdict") == set(graph) - {"verdict"}, case
        assert result.verdict == verdict(case), case
