"""The derived A2809 rate. Every expected value is worked from A2809's tables."""

from pathlib import Path

import pytest
import yaml

import pyrules

EXAMPLE = Path(__file__).parent.parent / "examples" / "corn-slurry.yaml"
BASE = yaml.load(EXAMPLE.read_text(encoding="utf-8"), yaml.CBaseLoader)
SOLID = {"manure": "solid", "manure_type": "dairy solid", "method": "surface", "rate": "15 tons/ac"}
ALFALFA = {"previous_crop": "alfalfa", "legume_stand": "poor", "legume_regrowth": "4 in"}


def step(label: str, facts: dict[str, str]) -> str:
    graph = pyrules.Rules().explain({**BASE, **facts})[0].graph
    (line,) = (words for _, words in graph.nodes(data="text") if words.startswith(f"{label}: "))
    return str(line).removeprefix(f"{label}: ").split(" = ")[-1].split(" (")[0]


def test_the_worked_example_of_a2809() -> None:
    """Page 76 rounds this to 34 lb."""
    assert step("Nitrogen that this application supplies", SOLID) == "33.75 lb/ac"


@pytest.mark.parametrize(
    ("facts", "pounds"),
    [
        ({}, 125),
        ({"depth_to_bedrock": "30 in"}, 165),
        ({"depth_to_bedrock": "under 30 in"}, 125),
        ({"previous_crop": "Soybeans"}, 100),
        ({"yield_potential": "high", "price_ratio": "0.05", "nitrogen_choice": "high"}, 210),
        ({"soil_texture": "sand", "irrigated": "yes", "organic_matter": "1%"}, 200),
        ({"soil_texture": "sand", "irrigated": "yes", "organic_matter": "10%"}, 130),
        ({"soil_texture": "sand", "organic_matter": "21%"}, 80),
        (ALFALFA, 125 - 90),
        ({**ALFALFA, "previous_crop": "red clover"}, 125 - 72),
        ({**ALFALFA, "legume_stand": "good"}, 0),
        ({"second_year_legume": "yes", "other_nitrogen": "20"}, 125 - 50 - 20),
        ({"crop": "wheat", "organic_matter": "3%"}, 60),
        ({"crop": "wheat", "organic_matter": "3%", "preplant_nitrate": "51"}, 35),
        ({"crop": "spring wheat", "organic_matter": "1%", "previous_crop": "soybean"}, 45 + 20),
        ({"crop": "sweet corn", "organic_matter": "2%", "previous_crop": "soybean"}, 130 - 20),
        ({"crop": "hemp", "nitrogen_need": "90"}, 90),
    ],
)
def test_nitrogen_need(facts: dict[str, str], pounds: int) -> None:
    assert step("Nitrogen left for manure to supply", facts) == f"{pounds} lb/ac"


def test_a_laboratory_analysis_replaces_the_book_value() -> None:
    assert step("A2809 rate", {"manure_nitrogen": "20 lb/1,000 gal"}) == "12,500 gal/ac"


def test_a_price_ratio_between_columns_is_not_guessed() -> None:
    (result,) = pyrules.check({**BASE, "price_ratio": "0.12"})
    assert [question.fact for question in result.questions] == ["a2809_rate"]


def test_a_derived_fact_cannot_be_stated() -> None:
    with pytest.raises(pyrules.InputError):
        pyrules.check({**BASE, "a2809_left": "1 gal/ac"})


def test_a_repair_that_speeds_placement_lowers_the_allowance() -> None:
    case = {**BASE, "method": "surface", "rate": "17,000 gal/ac"}
    repairs = pyrules.fix(case)[0].to_dict()["repairs"]
    assert "13,020 gal/ac" in [repair["set"].get("rate") for repair in repairs]
    for repair in repairs:
        changed = {**case, **repair["set"], **repair["provided"]}
        assert pyrules.check(changed)[0].verdict == "compliant"


def test_allowed_gives_each_placement_its_own_rate() -> None:
    practices = pyrules.allowed(BASE)[0].practices
    rates = {(each.way["manure"], each.way["method"], each.max_rate) for each in practices}
    assert ("liquid", "injected", "10,416 gal/ac") in rates
    assert ("liquid", "incorporated", "13,020 gal/ac") in rates
    for each in practices:
        assert pyrules.check({**BASE, **each.set, **each.provided})[0].verdict == "compliant"


@pytest.mark.parametrize(("rate", "verdict"), [("7,604", "compliant"), ("7,605", "violation")])
def test_a_log_shares_the_need_between_forms(rate: str, verdict: str) -> None:
    """The solid manure supplies 33.75 lb, which leaves 91.25 lb at 12 lb per 1,000 gal."""
    own = ("date", *SOLID)
    slurry = {**{name: BASE[name] for name in own}, "rate": f"{rate} gal/ac"}
    field = {name: value for name, value in BASE.items() if name not in own}
    log = {**field, "applications": [{**SOLID, "date": "2026-04-20"}, slurry]}
    assert pyrules.check(log)[-1].verdict == verdict


def test_a_deadline_says_when_too_soon_would_fail() -> None:
    """Dairy slurry has 50% of its nitrogen available if worked in under 1 h, and 40% up to 72 h.

    At 24 lb/1000 gal, 125 lb/ac is then 10,416 or 13,020 gal/ac. The case spreads 12,000.
    """
    rules, words = pyrules.Rules(), "24 h (but not under 1 h)"
    assert any(words in each.text for each in rules.fix(BASE)[0].repairs)
    assert any(words in each.text for each in rules.allowed(BASE)[0].practices)
    job = {**BASE, "method": "incorporated", "incorporation_time": "24 h", "date": "2090-05-04"}
    for rate, told in (("12,000 gal/ac", words), ("10,000 gal/ac", "24 h")):
        (found,) = rules.jobs({**job, "rate": rate}).jobs
        assert told in [each.value for each in found.placement]
