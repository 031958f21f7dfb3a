"""What `fix` and `allowed` offer first, and how they say it."""

import re
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

import pyrules
from pyrules.cli import main
from pyrules.farm.ground import judge_ground

CALL = {"depth_to_bedrock": "2-5 ft", "method": "surface", "rate": "9,000 gal/ac"}
SITE = {"depth_to_bedrock": "30 in", "soil_texture": "silt loam", "manure": "liquid"}
LAWFUL = {
    "depth_to_bedrock": "42 in",
    "depth_to_water_table": "10 ft",
    "soil_texture": "loam",
    "keeps_setbacks": "yes",
    "distance_to_closed_depression": "none",
    "drains_to_closed_depression": "no",
    "method": "injected",
    "incorporation_depth": "4 in",
    "pre_tillage": "yes",
    "rate": "6,000 gal/ac",
    "a2809_rate": "14,000 gal/ac",
    "frozen_or_snow": "no",
}
TOWN = """
provision("Town s. 1", decided, "No manure from {town_start} through {town_end}.").
figure(town_start, "November 1", "Town s. 1").
figure(town_end, "April 15", "Town s. 1").
prohibits("Town s. 1", during(date, town_start, town_end)).
"""


def run(verb, case, *flags):
    settings = [f"--set={fact}={value}" for fact, value in case.items()]
    done = CliRunner().invoke(main, [verb, *settings, *flags])
    assert done.exit_code == (verb == "check"), done.output  # each case checked is a violation
    return " ".join(done.stdout.split())


def test_the_call_is_answered_with_the_ways_that_farms_use():
    first, second, *_ = pyrules.fix(CALL)[0].repairs
    assert first.set == {"rate": "6,750 gal/ac"}  # (10)(c)
    assert "established crop or is in long term no-till" in first.text
    # Table 1 gives these four 13,500 gal/ac, and NR 151.015(15w) asks for 2 in below the manure.
    assert second.provided["soil_texture"] == ["sandy loam", "loam", "silt loam", "clay loam"]
    assert "till 6 in deep first (if not already so)" in second.text
    assert "treat" not in run("fix", CALL)
    assert "count under 500,000" in run("fix", CALL, "--all")


def test_a_change_to_a_stated_fact_is_not_in_doubt():
    (repair, *_) = pyrules.fix(LAWFUL | {"pre_tillage": "no"})[0].repairs
    assert repair.text == "Till 6 in deep first."


@pytest.mark.parametrize(("verb", "case"), [("fix", CALL), ("allowed", SITE)])
def test_the_ways_are_in_plain_words(verb, case):
    ways = re.search(r"(To comply|Liquid manure 13).*--all", run(verb, case))[0]
    assert not re.search(r"\w[_=]\w", ways)
    assert len(ways.split()) < 150


def test_changing_nothing_is_a_question():
    case = {fact: value for fact, value in LAWFUL.items() if fact != "depth_to_water_table"}
    (repair,) = pyrules.fix(case)[0].repairs
    assert (repair.levers, repair.provided) == ((), {"depth_to_water_table": "> 2 ft"})
    assert "?" in repair.text
    assert "is this so?" in run("fix", case)
    assert "To comply" not in run("fix", case)


def test_waiting_follows_the_seasons_of_an_amendment(tmp_path):
    (tmp_path / "town.lp").write_text(TOWN)
    rules = pyrules.Rules(amendments=[tmp_path / "town.lp"])
    case = LAWFUL | {"date": "2025-11-10"}
    (repair,) = rules.fix(case)[0].repairs
    assert (repair.set, repair.text) == ({"date": "2026-04-16"}, "Wait until April 16, 2026.")
    assert not rules.fix(case, keep=["waiting"])[0].repairs


@pytest.mark.parametrize(
    ("in_march", "can_wait"), [("4,000 gal/ac", True), ("9,000 gal/ac", False)]
)
def test_waiting_counts_the_manure_that_goes_on_meanwhile(in_march, can_wait):
    # NR 243.14(7)(c) ends on March 31. By then the second row counts toward the A2809 rate.
    farm = LAWFUL | {"depth_to_bedrock": "10 ft", "permitted_farm": "yes", "in_swqma": "no"}
    rows = [
        {"date": "2026-02-10", "method": "surface", "established_crop": "yes"},
        {"date": "2026-03-10", "rate": in_march},
    ]
    february, _ = pyrules.fix(farm | {"applications": rows}, limit=None)
    assert ({"date": "2026-04-01"} in [each.set for each in february.repairs]) == can_wait


def test_thawed_and_bare_ground_is_one_step():
    (plain, *_) = pyrules.fix(LAWFUL | {"frozen_or_snow": "yes"})[0].repairs
    assert (plain.set, plain.provided) == ({"frozen_or_snow": "no"}, {})
    frozen = LAWFUL | {"frozen_or_snow": "yes", "frozen_ground": "yes", "snow_depth": "2 in"}
    assert pyrules.fix(frozen)[0].repairs[0].steps == ("spread only on thawed, bare ground",)


def test_keeping_tillage_also_keeps_from_working_it_in():
    def methods(keep):
        plans = pyrules.fix(CALL, keep=keep, limit=None)[0].repairs
        plans += pyrules.allowed(SITE, keep=keep)[0].practices
        return {each.set.get("method") for each in plans}

    assert methods([]) - methods(["pre_tillage"]) == {"incorporated"}


def test_with_tillage_kept_the_duty_to_till_is_in_the_way():
    bare = SITE | {"depth_to_bedrock": "20-40 in", "long_term_no_till": "no"}
    (result,) = pyrules.allowed(bare | {"established_crop": "no"}, keep=["pre_tillage"])
    assert not result.practices
    assert any(cited.startswith("NR 151.075(10)(b)") for cited in result.blocked_by)


def test_a_cases_own_reading_decides_whether_its_ground_can_take_manure():
    rules = pyrules.Rules()
    edge = {fact: LAWFUL[fact] for fact in list(LAWFUL)[:6]}
    edge |= {"distance_to_community_well": "1,000 ft"}
    cases = rules.read([edge, edge | {"readings": {"setback_edge": "outside"}}])
    assert [each.standing for each in judge_ground(rules, cases)] == ["cannot", "can"]


def test_a_site_is_given_three_rates_for_its_own_form():
    text = run("allowed", SITE)
    rates = re.findall(r"(?<!as for )(?:\b[\d,]+ gal/ac a \w+|the A2809 rate as)", text)
    assert rates[:3] == ["13,500 gal/ac a year", "6,750 gal/ac a pass", "the A2809 rate as"]
    assert "Solid" not in text
    assert "Solid" in run("allowed", SITE, "--all")


def test_what_the_case_denies_is_no_main_practice():
    site = SITE | {"treated": "no", "days_to_planting": "200 days"}
    practices = pyrules.allowed(site)[0].practices
    assert {each.max_rate for each in practices if each.main} == {"13,500 gal/ac", "6,750 gal/ac"}
    assert any(each.denied for each in practices)
    brief = pyrules.Rules().allowed(site, brief=True)[0].practices
    assert [each.text for each in brief if each.main] == [p.text for p in practices if p.main]


def test_an_allowance_that_may_be_nothing_still_gives_a_top_rate():
    site = SITE | {"crop": "corn", "previous_crop": "alfalfa", "manure_type": "dairy slurry"}
    site |= {"treated": "no"}
    best = pyrules.allowed(site)[0].practices[0]
    assert best.main
    assert best.max_rate
    assert "a2809_rate" in best.provided
    assert pyrules.check(site | best.set | best.provided)[0].verdict == "compliant"


@pytest.mark.parametrize("verb", [pyrules.fix, pyrules.allowed])
def test_a_farm_file_keeps_levers(tmp_path, verb):
    (tmp_path / "case.yaml").write_text(yaml.safe_dump(CALL))
    farm = tmp_path / "farm.yaml"
    farm.write_text("farm: A\nfiles: [case.yaml]\nkeep: [pre_tillage]\n")
    (result,) = verb(farm)
    plans = result.repairs if verb is pyrules.fix else result.practices
    assert plans
    assert all(each.set.get("pre_tillage") != "yes" for each in plans)
    farm.write_text("farm: A\nfiles: [case.yaml]\nkeep: [tilage]\n")
    with pytest.raises(pyrules.InputError, match=r"(?s)farm.yaml.*3.*not a lever"):
        verb(farm)


def test_a_site_in_the_floodway_has_no_kind_shown_to_fit():
    text = run("allowed", {"kind": "site", "in_floodway": "yes"})
    assert text.index("NO KIND OF SYSTEM is shown to fit") < text.index("Overland flow")


@pytest.mark.parametrize("verb", ["check", "fix"])
def test_the_telephone_call_is_answered_in_a_minute(verb):
    text = run(verb, CALL)
    assert len(text.split()) <= 175
    assert "On a crop or long-term no-till, cut the rate to 6,750 gal/ac." in text


@pytest.mark.parametrize("verb", ["check", "fix", "allowed"])
def test_the_very_end_of_a_range_is_not_offered_as_a_way(verb):
    """(9) bars less than 2 ft, which is all of 0-2 ft but its end."""
    text = run(verb, CALL | {"depth_to_bedrock": "0-2 ft"})
    assert "unless depth to bedrock is exactly 2 ft" in text
    assert "To comply" not in text
    assert "long term no-till and" not in text


def test_a_condition_leaves_out_the_top_of_a_stated_range():
    """Placement at 6 in is lawful under (11) and not under (10), which reaches to 3 ft."""
    case = LAWFUL | {"depth_to_bedrock": "2-5 ft", "incorporation_depth": "6 in"}
    (unchanged,) = (each for each in pyrules.fix(case)[0].repairs if not each.steps)
    assert unchanged.provisos == {"depth_to_bedrock": "depth to bedrock is over 3 ft"}


def test_check_refuses_a_misspelt_lever(tmp_path):
    (tmp_path / "case.yaml").write_text(yaml.safe_dump(CALL))
    (tmp_path / "farm.yaml").write_text("farm: A\nfiles: [case.yaml]\nkeep: [tilage]\n")
    with pytest.raises(pyrules.InputError, match="not a lever"):
        pyrules.check(tmp_path / "farm.yaml")


def test_the_chart_steps_where_the_nitrogen_table_does():
    """Under 30 in, A2809 gives this corn 125 lb/ac, and the manure holds 12 lb/1000 gal."""
    example = Path(__file__).resolve().parent.parent / "examples" / "corn-slurry.yaml"
    (chart,) = pyrules.Rules().chart(example)
    (own,) = (step for step in chart.steps if step.over.low < 28 < (step.over.high or 0))
    assert (own.over.low, own.over.high) == (24, 30)
    assert own.lawful.high == own.possible.high == pytest.approx(125 / 12 * 1000)
