"""Top rates and thresholds, against the figures in NR 151.075."""

import pytest
from quicktions import Fraction

from pyrules import InputError, Rules

RULES = Rules()
# 2-3 ft of silt loam, for which Table 1 gives 13,500 gal/ac a year.
SITE = {
    "depth_to_bedrock": "30 in",
    "soil_texture": "silt loam",
    "slope": "2 %",
    "depth_to_water_table": "10 ft",
    "keeps_setbacks": "yes",
    "distance_to_closed_depression": "none",
    "long_term_no_till": "no",
    "established_crop": "no",
}
INJECTED = SITE | {
    "manure": "liquid",
    "method": "injected",
    "incorporation_depth": "4 in",
    "pre_tillage": "yes",
    "treated": "no",
    "days_to_planting": "200 days",
    "a2809_rate": "20,000 gal/ac",
}


def top(case, form="liquid"):
    (by_form,) = RULES.top_rates(case)
    return by_form[form]


def test_the_top_rate_is_table_1_with_its_citation():
    found = top(INJECTED)
    assert found.lawful == (True, 13_500, "gal/ac", True, ("NR 151.075(10)(b)3.",))
    assert found.possible == found.unwarned == found.lawful
    assert type(found.lawful.value) is Fraction


@pytest.mark.parametrize(
    ("change", "lawful", "possible"),
    [
        ({"earlier_this_year": "4,000 gal/ac"}, 9_500, 9_500),
        ({"a2809_rate": "9,000-11,000 gal/ac"}, 9_000, 11_000),
        ({"a2809_rate": "9,000 gal/ac"}, 9_000, 9_000),
        ({"a2809_rate": "unknown"}, None, 13_500),
        ({"soil_texture": "unknown"}, 6_750, 13_500),
        ({"rate": "50,000 gal/ac"}, 13_500, 13_500),
        ({"earlier_this_year": "13,500 gal/ac"}, None, None),
    ],
)
def test_it_is_the_limit_less_what_was_applied_over_every_open_fact(change, lawful, possible):
    found = top(INJECTED | change)
    assert (found.lawful.value, found.possible.value) == (lawful, possible)
    assert (found.lawful.exists, found.possible.exists) == (bool(lawful), bool(possible))


def test_the_surface_cap_limits_a_pass_on_a_crop():
    case = INJECTED | {"method": "surface", "established_crop": "yes", "pre_tillage": "no"}
    del case["incorporation_depth"]
    assert top(case).lawful[1:] == (6_750, "gal/ac", True, ("NR 151.075(10)(c)",))


def test_no_rate_of_either_form_is_possible_on_under_two_feet():
    (by_form,) = RULES.top_rates(SITE | {"depth_to_bedrock": "1 ft"})
    assert {form: each.possible.unit for form, each in by_form.items()} == {
        "solid": "tons/ac",
        "liquid": "gal/ac",
    }
    for each in by_form.values():
        assert not each.possible.exists
        assert each.possible.citations == ("NR 151.075(9)",)


def test_beyond_twenty_feet_only_the_warning_limits_it():
    found = top(INJECTED | {"depth_to_bedrock": "30 ft"})
    assert not found.reached
    assert found.lawful[:2] == (True, None)
    assert found.unwarned[1:] == (20_000, "gal/ac", True, ("ATCP 50.04(3)(f)",))


def test_a_log_counts_the_rows_before():
    rows = [{"date": f"2026-05-{day}", "rate": "5,000 gal/ac"} for day in (10, 25)]
    found = RULES.top_rates(INJECTED | {"applications": rows})
    assert [each["liquid"].lawful.value for each in found] == [13_500, 8_500]


def test_a_practice_has_the_same_rate_as_a_number():
    (result,) = RULES.allowed(INJECTED)
    capped = [each for each in result.practices if each.max_rate]
    assert 13_500 in {each.top_rate for each in capped}
    for each in capped:
        case = INJECTED | dict(each.set) | dict(each.provided)
        lawful = top(case, each.way["manure"]).lawful
        assert lawful.exists
        assert each.top_rate <= (lawful.value or each.top_rate)
        assert each.limited_by


def test_what_is_left_holds_whatever_a_practice_leaves_free():
    """A2809 allows less if manure is worked in sooner, which no-till leaves to the farmer."""
    case = SITE | {
        "long_term_no_till": "yes",
        "depth_to_bedrock": "4 ft",
        "crop": "corn",
        "previous_crop": "corn",
        "organic_matter": "3 %",
        "yield_potential": "high",
        "manure_type": "dairy slurry",
        "applications": [{"date": "2026-05-10", "manure": "liquid", "rate": "1,000 gal/ac"}],
    }
    (result,) = RULES.allowed(case)
    by_year = [each for each in result.practices if each.max_rate and each.left["year"]]
    limited = [each for each in by_year if each.limited_by == ("NR 151.075(11)(a)2.",)]
    assert limited
    for each in limited:
        assert float(each.left["year"].split()[-2]) < each.top_rate + 1


def test_a_kind_with_no_rate_is_refused():
    with pytest.raises(InputError, match="has no rate"):
        RULES.top_rates({"kind": "absorption_pond"})


@pytest.mark.parametrize(
    ("fact", "value", "unit", "side", "citation"),
    [
        ("depth_to_bedrock", 24, "in", "above", "NR 151.075(9)"),  # "less than 2 feet"
        ("distance_to_private_well", 250, "ft", "below", "NR 151.075(13)"),  # "within 250 feet"
        ("distance_to_community_well", 1000, "ft", "below", "NR 151.075(13)"),
        ("rate", 13_500, "gal/ac", "below", "NR 151.075"),
        ("rate", 15, "tons/ac", "below", "NR 151.075(10)(a)2.a."),
    ],
)
def test_thresholds(fact, value, unit, side, citation):
    (found,) = (each for each in RULES.thresholds(fact) if each[:3] == (value, unit, side))
    assert any(each.startswith(citation) for each in found.citations)


def test_thresholds_are_of_one_kind_and_in_order():
    values = [each.value for each in RULES.thresholds("distance_to_dwelling", "landspreading")]
    assert values == sorted(values)
    assert 500 in values  # NR 214.17(2)(b)


@pytest.mark.parametrize(("fact", "cause"), [("slop", "slope"), ("soil_texture", "not a measured")])
def test_a_fact_with_no_thresholds_is_refused(fact, cause):
    with pytest.raises(InputError, match=cause):
        RULES.thresholds(fact)
