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
RULES = pyrules.Rules()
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


def around(unit, *numbers):
    """The first is lawful, and likelier than the rest."""
    return [f"{number} {unit}".strip() for number in (numbers[0], numbers[0], *numbers)]


MOSTLY_NO, MOSTLY_YES = ["no", "no", "no", "yes"], ["yes", "yes", "yes", "no"]
SURROUNDINGS = {
    "distance_to_dwelling": around("ft", 800, 500, 200, 24),
    "distance_to_community_well": around("ft", 2000, 1000, 999),
    "distance_to_private_well": around("ft", 400, 250, 249),
    "in_floodway": ["no"] * 7 + ["yes"],
    "in_floodplain": MOSTLY_NO,
    "operated_when_flooded": YES_NO,
}
GROUND = SURROUNDINGS | {
    "clearance_to_bedrock": around("in", 144, 144, 60, 36, 20),
    "clearance_to_groundwater": around("in", 144, 144, 84, 59),
}
SYSTEM = GROUND | {
    "highest_monthly_flow": around("gpd", 5000, 15000, 1000000),
    "monitoring_wells": MOSTLY_YES,
    "multi_level_wells": MOSTLY_YES,
}
SPREADING = {
    "site_approved": MOSTLY_YES,
    "distance_to_surface_water": around("ft", 900, 200, 100, 49),
    "buffer_strip": YES_NO,
    "frozen_or_snow": MOSTLY_NO,
    "chloride_this_year": around("lb/ac", 50, 170, 300),
    "chloride_last_year": around("lb/ac", 40, 200),
}
OTHER_KINDS = {
    "absorption_pond": SYSTEM
    | {
        "mound_height": around("in", 12, 30),
        "cells": around("", 2, 1),
        "storage_pond": YES_NO,
        "dike_top_width": around("ft", 10, 8, 7),
        "outside_slope": ["3:1", "4:1", "2.5:1"],
        "inside_slope": ["2:1", "3:1"],
        "freeboard": around("in", 18, 12, 11),
    },
    "ridge_and_furrow": SYSTEM,
    "subsurface_absorption": SYSTEM | {"distance_to_property_line": around("ft", 50, 5, 4)},
    "landspreading": SYSTEM
    | SPREADING
    | {
        "industrial_waste": ["liquid", "liquid", "solid"],
        "method": METHODS["liquid"],
        "rate": around("gal/ac", 5000, 6800, 13500, 20000),
    },
    "spray_irrigation": SYSTEM,
    "overland_flow": SYSTEM | {"cuttings_per_year": around("", 2, 1)},
    "sludge_spreading": SYSTEM | {"keeps_moving": MOSTLY_NO, "high_pressure_nozzle": MOSTLY_NO},
    "site": GROUND | {"mound_height": around("in", 12, 30)},
    "livestock_operation": {
        "storage_overflow": MOSTLY_NO,
        "direct_runoff_to_waters": MOSTLY_NO,
        "unlimited_access_to_waters": YES_NO,
        "animals_prevent_sod": YES_NO,
        "access_only_at_proper_crossings": YES_NO,
        "pile_volume": around("cu ft", 174, 175, 900),
        "pile_depth": around("in", 1, 2, 36),
        "pile_in_facility": MOSTLY_NO,
        "pile_covered": MOSTLY_NO,
        "distance_to_lake": around("ft", 2000, 1000),
        "distance_to_stream": around("ft", 900, 300, 100),
    },
    "field": {fact: values[:3] for fact, values in (SITE | PRACTICE).items()}
    | SURROUNDINGS
    | SPREADING
    | {
        "depth_to_bedrock": around("in", 300, 96, 48, 30),
        "depth_to_any_bedrock": around("in", 30, 18),
        "manure": ["liquid"],
        "method": METHODS["liquid"],
        "rate": RATES["liquid"],
        "industrial_waste_share": around("%", 5, 10),
        "mixture_exemption": YES_NO,
    },
}


def other_cases(kind, count):
    """A true case of any other kind, or a mixture, and the same with some measurements blurred."""
    facts = RULES.vocabulary(kind).facts
    for seed in range(count):
        chance = random.Random(f"{kind} {seed}")
        truth = {"kind": kind}
        truth |= {fact: chance.choice(values) for fact, values in OTHER_KINDS[kind].items()}
        # Silence on any other sort of fact is an answer, which a later one may overturn.
        open_facts = [
            fact for fact in OTHER_KINDS[kind] if facts[fact].sort in ("measurement", "practice")
        ]
        case = dict(truth)
        for fact in chance.sample(open_facts, 3):
            if facts[fact].numeric and truth[fact] != "none" and chance.random() < 0.6:
                case[fact] = f"{chance.choice(['at least', 'at most'])} {truth[fact]}"
            else:
                del case[fact]
        yield truth, case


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


def test_plans_that_keep_a_lever_leave_it_alone_and_replay():
    facts, levers, replayed = RULES.vocabulary().facts, ["placement", "pre_tillage", "timing"], 0
    for seed in range(12):
        case, lever = partial_case(seed) | {"date": "2026-02-10"}, levers[seed % len(levers)]
        case |= {"frozen_or_snow": "no"}
        repairs = pyrules.fix(case, keep=[lever], limit=None)[0].repairs
        (site,) = pyrules.allowed(case, keep=[lever])
        for plan in (*repairs, *site.practices):
            changed = {fact for fact, new in plan.set.items() if case.get(fact, new) != new}
            assert lever not in {facts[fact].lever for fact in changed}, (case, plan)
            replayed += replay(case, [plan], ())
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


def replay(case, plans, partial_plans):
    """Checks that each plan does what its key promises, and counts them."""
    for plan in plans:
        assert verdict({**case, **plan.set, **plan.provided}) == "compliant", (case, plan)
        assert not plan.cautions
    for plan in partial_plans:
        (result,) = pyrules.check({**case, **plan.set, **plan.provided})
        assert (result.verdict, result.possible_violations) == ("undetermined", ()), (case, plan)
        assert set(plan.cautions) == set(result.cautions) != set(), (case, plan)
    return len(plans) + len(partial_plans)


@pytest.mark.parametrize("kind", [kind for kind in OTHER_KINDS if kind != "site"])
def test_repairs_of_other_kinds_replay(kind):
    replayed = 0
    for _, case in other_cases(kind, 8):
        (result,) = pyrules.fix(case)
        assert not (result.repairs and result.partial_repairs), case
        replayed += replay(case, result.repairs, result.partial_repairs)
    assert replayed


@pytest.mark.parametrize("kind", OTHER_KINDS)
def test_practices_of_other_kinds_replay(kind):
    replayed = 0
    # Most random sites allow nothing, so draws go on until enough have been replayed.
    for _, case in other_cases(kind, 30):
        (result,) = pyrules.allowed(case)
        replayed += replay(case, result.practices, result.partial_practices)
        if replayed >= 6:
            break
    assert replayed


@pytest.mark.parametrize("kind", [kind for kind in OTHER_KINDS if kind != "site"])
def test_learning_never_overturns_a_verdict_of_other_kinds(kind):
    settled = 0
    for truth, case in other_cases(kind, 12):
        if (before := verdict(case)) != "undetermined":
            assert verdict(truth) == before, (case, truth)
            settled += 1
    assert settled


@pytest.mark.parametrize("kind", OTHER_KINDS)
def test_units_do_not_matter_to_other_kinds(kind):
    chance = random.Random(kind)
    for _, case in other_cases(kind, 5):
        restated = {
            fact: value if value.endswith("cu ft") else converted(value, chance)
            for fact, value in case.items()
        }
        assert restated != case
        assert outcome(restated) == outcome(case), (case, restated)


def test_a_share_of_nothing_changes_no_answer():
    for seed in range(8):
        case = partial_case(seed)
        assert outcome(case | {"industrial_waste_share": "0 %"}) == outcome(case), case


def test_facts_of_a_mixture_change_nothing_without_its_share():
    for seed in range(8):
        case = partial_case(seed)
        (plain,), (other,) = pyrules.fix(case), pyrules.fix(case | {"distance_to_dwelling": "9 ft"})
        for part in ("verdict", "repairs", "questions", "scope", "not_checked", "assumed"):
            assert getattr(other, part) == getattr(plain, part), (case, part)


def test_a_partial_repair_keeps_only_the_caution_that_nothing_removes():
    over = [{"parameter": "chloride", "limit": "250 mg/L", "actual": "300 mg/L"}]
    (result,) = pyrules.fix({"kind": "overland_flow", "cuttings_per_year": "1", "limits": over})
    best = result.partial_repairs[0]
    assert (result.repairs, result.blocked_by) == ((), ("NR 214.15",))
    assert (set(best.set), len(best.cautions)) == ({"cuttings_per_year", "limits"}, 1)
    assert "undetermined" in best.text


def test_nr_151_does_not_enforce_nr_214():
    (result,) = pyrules.check({"depth_to_bedrock": "none", "industrial_waste_share": "20 %"})
    assert (result.verdict, result.enforcement) == ("violation", None)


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


@pytest.mark.parametrize(("mound", "clearance"), [(None, None), ("over 2 ft", "at least 5 ft")])
def test_two_endless_ranges_in_one_comparison_still_give_a_repair(mound, clearance):
    # NR 214.12(1)(c) asks for 5 ft above the mound, so some pair of values always complies.
    pond = {
        "kind": "absorption_pond",
        "mound_height": mound,
        "clearance_to_groundwater": clearance,
    }
    repair = pyrules.fix(pond)[0].repairs[0]
    assert {"mound_height", "clearance_to_groundwater"} <= repair.provided.keys()
    assert pyrules.check({**pond, **repair.set, **repair.provided})[0].verdict == "compliant"
