"""Applications add up. Table 1 allows 13,500 gal/ac a week on 3 to 5 ft of silt loam."""

import random

import pytest

import pyrules

FIELD = {
    "depth_to_bedrock": "4 ft",
    "depth_to_water_table": "none",
    "soil_texture": "silt loam",
    "slope": "2%",
    "keeps_setbacks": "yes",
    "distance_to_closed_depression": "none",
    "long_term_no_till": "no",
    "established_crop": "no",
    "manure": "liquid",
    "method": "injected",
    "incorporation_depth": "4 in",
    "pre_tillage": "yes",
    "days_to_planting": "none",
    "treated": "no",
    "a2809_rate": "40000",
    "acres": 40,
}
SOLID = {"manure": "solid", "method": "incorporated", "incorporation_time": 2, "a2809_rate": 20}
OK, BAD, OPEN = "compliant", "violation", "undetermined"


def row(day, rate=None, **facts):
    return {"date": day and f"2025-{day}", "rate": rate, **facts}


def log(rows, **facts):
    return {**FIELD, **facts, "applications": rows}


@pytest.mark.parametrize(
    ("rows", "facts", "expected"),
    [
        ([row("05-01", 7000), row("05-07", 6500)], {}, [OK, OK]),
        ([row("05-01", 7000), row("05-07", 6501)], {}, [OK, BAD]),
        ([row("05-01", 7000), row("05-08", 13500)], {}, [OK, OK]),
        ([row("05-07", 7000), row("05-01", 7000)], {}, [BAD, OK]),
        ([row("05-01", 7000), row("05-01", 7000)], {}, [OK, BAD]),
        ([row("05-01"), row("05-02", 10), row("09-02", 10)], {}, [OPEN, OPEN, OK]),
        ([row(None, 7000), row("05-02", 7000)], {}, [OPEN, OPEN]),
        ([row("05-01", 9000, area="N"), row("05-02", 9000, area="S")], {}, [OK, OK]),
        ([row("05-01", 9000, area="N"), row("05-02", 9000, area="N")], {}, [OK, BAD]),
        ([row("05-01", 9000, area="N"), row("05-02", 9000)], {}, [OK, BAD]),
        ([row("05-01", 9000), row("05-02", 9000, area="N")], {}, [OK, BAD]),
        ([row("05-01", 9000), row("05-02", 9000)], {"acres_applied": 20}, [OK, OPEN]),
        ([row("05-01", 14000), row("05-02", 100)], {"acres_applied": 20}, [BAD, BAD]),
        ([row("05-01", 6000), row("05-02", 6000)], {"acres_applied": 20}, [OK, OK]),
        # On 2 to 3 ft the same figure is for the year.
        ([row("04-01", 7000), row("08-31", 7000)], {"depth_to_bedrock": "30 in"}, [OK, BAD]),
        ([row("08-01", 7000), row("09-01", 7000)], {"depth_to_bedrock": "30 in"}, [OK, OK]),
        (
            [row("08-01", 7000, crop_year=2026), row("09-01", 7000)],
            {"depth_to_bedrock": "30 in"},
            [OK, BAD],
        ),
        ([row("08-31", 7000), row("09-01", 7000)], {}, [OK, BAD]),
        # Solid manure has used three quarters of the allowance, leaving 10,000 of 40,000 gal/ac.
        ([row("04-01", 15, **SOLID), row("05-01", 10000)], {}, [OK, OK]),
        ([row("04-01", 15, **SOLID), row("05-01", 10001)], {}, [OK, BAD]),
        ([row("04-01", 15, **SOLID | {"a2809_rate": None}), row("05-01", 10)], {}, [OPEN, OPEN]),
        ([row("05-01", loads=45, spreader_volume=6000, acres_applied=20)], {}, [OK]),
        ([row("05-01", loads=46, spreader_volume=6000, acres_applied=20)], {}, [BAD]),
        ([row("05-01", 9000, loads=46, spreader_volume=6000, acres_applied=20)], {}, [OPEN]),
    ],
)
def test_totals(rows, facts, expected):
    case = log(rows, **facts)
    assert [result.verdict for result in pyrules.check(case)] == expected
    assert [result.verdict for result in pyrules.Rules().screen(case)] == expected


def test_a_verdict_that_turns_on_where_the_week_begins_says_so():
    case = log([row("10-18", 7000), row("10-19", 7000)])  # a Saturday and a Sunday
    effects = pyrules.check(case)[1].readings
    assert [effect[:3] for effect in effects] == [("week", "calendar", OK)]
    assert pyrules.check(case, {"week": "calendar"})[1].verdict == OK


@pytest.mark.parametrize(("year", "verdict"), [("crop", OK), ("calendar", BAD), ("rolling", BAD)])
def test_year_readings(year, verdict):
    case = log([row("08-01", 7000), row("10-01", 7000)], depth_to_bedrock="30 in")
    assert pyrules.check(case, {"year": year})[1].verdict == verdict


def test_a_rate_that_disagrees_with_the_loads_is_reported():
    case = log([row("05-01", 9000, loads=40, spreader_volume=6000, acres_applied=20)])
    assert any("12,000 gal/ac" in note.text for note in pyrules.check(case)[0].assumed)


def test_a_record_is_told_what_would_have_been_lawful():
    result = pyrules.fix(log([row("05-01", 7000), row("05-02", 7000, already_applied="yes")]))[1]
    assert result.already_applied
    assert result.repairs[0].text == "It would have been lawful to cut the rate to 6,500 gal/ac."


def test_allowed_gives_what_is_left():
    result = pyrules.allowed(log([row("05-01", 7000), row("05-02", 4000)]))[1]
    plain = next(each for each in result.practices if each.max_rate == "6,500 gal/ac")
    assert plain.left == {"week": "2,500 gal/ac", "year": "29,000 gal/ac"}


def test_screening_agrees_with_check_on_varied_logs():
    chance, rules = random.Random(5), pyrules.Rules()
    choices = {
        "depth_to_bedrock": ["30 in", "2-5 ft", "3 ft", "10 ft", "20-40 in", "25 ft", None],
        "soil_texture": ["sand", "loam", "silt", None],
        "long_term_no_till": ["yes", "no", None],
        "method": ["surface", "injected", "incorporated", None],
        "a2809_rate": [12000, 30000, None],
        "distance_to_private_well": [200, 250, "none"],
        "acres_applied": [40, 20, None],
    }
    cases = [
        log(
            [
                row(f"{chance.choice(['03', '08', '09'])}-0{chance.randint(1, 9)}", rate)
                for rate in chance.choices([3000, 6750, 9000, None], k=4)
            ],
            **{name: chance.choice(values) for name, values in choices.items()},
        )
        for _ in range(40)
    ]
    for whole, quick in zip(rules.check(cases), rules.screen(cases, True), strict=True):
        assert set(quick.questions) == {each.fact for each in whole.questions}
        assert (quick.verdict, quick.readings) == (whole.verdict, whole.readings)
        assert quick.violations == tuple(each.citation for each in whole.violations)
        assert quick.possible_violations == tuple(e.citation for e in whole.possible_violations)
