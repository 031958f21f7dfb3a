"""The second opinion itself, on cases worked from the text. Nothing here calls pyrules."""

from random import Random

import pytest

from .cases import law_of, read_case
from .generator import GENERATORS, draw_case, draw_readings
from .levers import minimal_lever_sets
from .logs import application
from .oracle import by_evaluation, by_search, judge, must_comply, with_defaults
from .practices import practice_problems
from .repairs import repair_problems
from .silurian import FIELD

SITE = {
    "depth_to_bedrock": "30 in",
    "depth_to_water_table": "none",
    "soil_texture": "silt loam",
    "slope": "2%",
    "drains_to_closed_depression": "no",
    "keeps_setbacks": "yes",
    "upslope_of_well": "no",
    "distance_to_closed_depression": "none",
    "long_term_no_till": "no",
    "established_crop": "no",
}
APPLICATION = {
    "manure": "liquid",
    "method": "incorporated",
    "incorporation_time": "24 h",
    "incorporation_depth": "4 in",
    "pre_tillage": "yes",
    "rate": "13,500 gal/ac",
    "a2809_rate": "20,000 gal/ac",
    "days_to_planting": "none",
    "treated": "no",
    "fecal_coliform": "2,000,000",
    "time_to_runoff": "none",
}
LAWFUL = SITE | APPLICATION


@pytest.mark.parametrize(
    ("changes", "broken"),
    [
        ({}, []),
        ({"depth_to_bedrock": "2 ft"}, []),
        ({"depth_to_bedrock": "1.996 ft"}, ["(9)"]),
        ({"depth_to_water_table": "60.96 cm"}, ["(3)"]),
        ({"depth_to_bedrock": "3 ft", "method": "surface"}, ["(10)(b)2.", "(11)(b)2."]),
        ({"earlier_this_year": "1 gal/ac"}, ["(10)(b)3."]),
        ({"earlier_this_year": "1 gal/ac", "depth_to_bedrock": "4 ft"}, []),
        ({"pre_tillage_depth": "5.9 in"}, ["(10)(b)1."]),
        ({"long_term_no_till": "yes", "method": "surface"}, ["(10)(c)"]),
        ({"long_term_no_till": "yes", "incorporation_depth": "5 in"}, ["(10)(b)2."]),
        ({"distance_to_private_well": "300 ft", "upslope_of_well": "yes"}, ["(13)(c)"]),
        ({"distance_to_closed_depression": "100 ft", "time_to_runoff": "24 h"}, ["(14)"]),
        ({"rate": "16 tons/ac", "a2809_rate": "20 tons/ac", "manure": "solid"}, ["(10)(a)2."]),
    ],
)
def test_field_violations(changes, broken):
    assert judge(LAWFUL | changes, {}).violations == {f"NR 151.075{unit}" for unit in broken}


def test_a_mapped_range_can_violate_with_no_sure_citation():
    opinion = judge(LAWFUL | {"depth_to_bedrock": "2-5 ft", "method": "surface"}, {})
    assert (opinion.verdict, opinion.violations, opinion.one_of_size) == ("violation", set(), 2)


def test_only_facts_that_matter_are_questions():
    opinion = judge(LAWFUL | {"soil_texture": "?", "slope": "?"}, {})
    assert (opinion.verdict, opinion.questions) == ("undetermined", {"soil_texture"})


def test_a_reading_decides_the_edge_of_a_setback():
    opinion = judge(LAWFUL | {"distance_to_private_well": "250 ft"}, {})
    assert opinion.readings == {("setback_edge", "outside", "compliant")}


def test_winter_raises_a_caution_only_on_thin_soil():
    winter = LAWFUL | {"date": "2025-01-15"}
    assert judge(winter, {}).verdict == "undetermined"
    assert judge(winter | {"depth_to_bedrock": "61 in"}, {}).verdict == "compliant"


def test_cost_sharing_shields_only_existing_cropland():
    existing = {"cropland_status": "existing", "previously_complied": "no", "notified": "no"}
    assert must_comply(existing | {"eligible_costs": "yes"}) == "no"
    assert must_comply(existing) == "undetermined"
    assert must_comply({"cropland_status": "new"}) == "yes"


def test_the_mound_counts_against_a_pond_unless_it_is_exempt():
    pond = {"kind": "absorption_pond", "clearance_to_groundwater": "6 ft", "mound_height": "13 in"}
    assert judge(pond, {}).violations == {"NR 214.12(1)(c)"}
    assert not judge(pond | {"exemptions": ["NR 214.12(1)"]}, {}).violations


PILE = {"kind": "livestock_operation", "unconfined_pile": "yes"}


@pytest.mark.parametrize(
    ("changes", "is_broken"),
    [
        ({"distance_to_lake": "1,000 ft"}, True),
        ({"distance_to_lake": "1,001 ft"}, False),
        ({"depth_to_groundwater": "23 in"}, True),
        ({"depth_to_groundwater": "2 ft"}, False),
    ],
)
def test_one_ground_puts_a_pile_in_a_management_area(changes, is_broken):
    assert judge(PILE | changes, {}).violations == ({"NR 151.08(3)"} if is_broken else set())


def test_a_stated_term_cannot_contradict_its_definition():
    assert judge(PILE | {"pile_volume": "174 cu ft"}, {}).verdict == "impossible"


@pytest.mark.parametrize(
    ("week", "year", "totals"),
    [("rolling", "crop", ("3", "2")), ("calendar", "calendar", ("2", "7"))],
)
def test_a_log_adds_up_within_its_windows(week, year, totals):
    # 1 September 2024 is a Sunday.
    rates = {"2024-08-26": "4", "2024-08-27": "1", "2024-09-01": "2", "2024-09-02": "8"}
    log = {"applications": [{"date": day, "rate": rate} for day, rate in rates.items()]}
    case = application(log, 3, {"week": week, "year": year})
    assert (case["earlier_this_week"], case["earlier_this_year"]) == totals


def test_too_high_a_rate_has_four_repairs():
    family = minimal_lever_sets(FIELD, read_case(LAWFUL | {"rate": "15,000 gal/ac"}), {})
    assert family == {frozenset({lever}) for lever in ("rate", "timing", "crop", "treatment")}


@pytest.mark.parametrize(
    ("feet", "complaint"), [(251, None), (250, "leaves the case"), (252, "further than it must")]
)
def test_the_repairs_checker_wants_the_least_move_that_works(feet, complaint):
    case = LAWFUL | {"distance_to_private_well": "200 ft"}
    change = {"distance_to_private_well": f"{feet} ft"}
    readings = [{"name": "surface_cap", "value": "every_surface"}]
    repair = {"levers": ["setback"], "set": change, "provided": {}, "readings": readings}
    repair["warnings"] = []
    result = {"verdict": "violation", "repairs": [repair], "blocked_by": []}
    problems = list(repair_problems(case, {}, (), result))
    assert [complaint in problem for problem in problems] == ([True] if complaint else [])


@pytest.mark.parametrize(
    ("rate", "tried", "complaint"),
    [
        ("13,500 gal/ac", {"method": "injected"}, None),
        ("13,499 gal/ac", {"rate": "1 gal/ac"}, "above its max_rate"),
        ("13,500 gal/ac", {"rate": "15,000 gal/ac", "days_to_planting": "3"}, "no practice"),
    ],
)
def test_the_practices_checker_wants_the_highest_rate_and_every_way(rate, tried, complaint):
    change = APPLICATION | {"rate": rate}
    provided = {"a2809_rate": f">= {change.pop('a2809_rate')}"}
    result = {"practices": [{"set": change, "provided": provided, "max_rate": rate}]}
    problems = list(practice_problems(SITE, {}, [APPLICATION | tried], result))
    assert [complaint in problem for problem in problems] == ([True] if complaint else [])


@pytest.mark.parametrize("kind", GENERATORS)
def test_evaluation_and_search_agree_on_complete_cases(kind):
    random = Random(0)
    for _ in range(30):
        case = draw_case(random, kind, vague=False)
        law = law_of(case)
        question = (law, read_case(case), with_defaults(law, draw_readings(random, law)))
        assert by_evaluation(*question) == by_search(*question)
