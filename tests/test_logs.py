"""Applications add up. Table 1 allows 13,500 gal/ac a week on 3 to 5 ft of silt loam."""

import random

import pytest

import pyrules
from pyrules.farm.summary import summarise
from pyrules.read import read_data
from pyrules.render.text.farm import farm_text
from pyrules.workload import Workload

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


def test_what_is_left_of_the_allowance_holds_for_all_of_a_range():
    """Up to 24,000 of 30,000 gal/ac leaves a fifth of 40 tons/ac, and 5 tons of that go on."""
    solid = SOLID | {"a2809_rate": 40}
    rows = [row("10-01", "12000-24000", a2809_rate=30000), row("10-10", 5, **solid)]
    result = pyrules.allowed(log(rows, depth_to_bedrock="10 ft"))[1]
    assert {e.left["year"] for e in result.practices if e.max_rate == "8 tons/ac"} == {"3 tons/ac"}


def test_nothing_is_surely_left_after_a_row_with_no_rate():
    result = pyrules.allowed(log([row("05-01"), row("06-01", 5000)]))[1]
    assert {each.left["year"] for each in result.practices if each.way["manure"] == "liquid"} == {
        "0 gal/ac"
    }


def test_allowed_does_not_call_an_unknown_total_over_the_limit(tmp_path):
    facts = {name: FIELD[name] for name in FIELD if name != "a2809_rate"}
    facts |= {"A2809 (gal/ac)": 12000, "A2809 (tons/ac)": 20}
    rows = [("A", "2025-05-01", 7000), ("A", "2025-06-01", ""), ("A", "2025-07-01", 1000)]
    assert table(tmp_path, facts, ["Field", "Date", "Rate"], *rows)[0][-1] == OPEN
    (barrier,) = pyrules.allowed(tmp_path / "log.csv")[-1].barriers
    assert barrier.text.startswith("The log leaves open how much went on earlier")


def test_what_is_left_for_the_other_form_counts_the_rows_own_share():
    """6,000 of 12,000 gal/ac takes half of an allowance that is only known to reach 15 tons/ac."""
    rows = [row("10-01", 6000, a2809_rate=12000)]
    (result,) = pyrules.allowed(log(rows, depth_to_bedrock="30 in"))
    solid = [each for each in result.practices if each.max_rate == "15 tons/ac"]
    assert {each.left["year"] for each in solid} == {"7.5 tons/ac"}


def test_rows_that_are_open_alike_are_each_asked_for_what_they_lack():
    rows = [[row("05-01")], [row("05-01"), row("05-02", 3000)]]
    found = pyrules.Rules().screen([log(each) for each in rows], with_questions=True)
    assert ["rate" in each.questions for each in found] == [True, True, False]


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


def test_screening_agrees_with_check_where_ranges_cross_or_only_touch_a_limit():
    rates = [3000, 6750, "6750-9000", "> 6750", "3000-6750", "< 6750", "3000-9000", None]
    allowances = [6750, 9000, "> 6750", "< 6750", "6750-9000", "3000-6750", None]
    field = {"depth_to_bedrock": "30 in", "soil_texture": "sand", "method": "injected"}
    cases = [
        log([row("05-01", rate)], a2809_rate=allowance, **field)
        for rate in rates
        for allowance in allowances
    ]
    rules = pyrules.Rules()
    for whole, quick in zip(rules.check(cases), rules.screen(cases), strict=True):
        assert quick.verdict == whole.verdict
        assert quick.violations == tuple(each.citation for each in whole.violations)
        assert quick.possible_violations == tuple(e.citation for e in whole.possible_violations)


@pytest.mark.parametrize(
    ("dates", "depth", "expected"),
    [
        (["Nov 2025", "Nov 2025"], "30 in", [OK, BAD]),  # surely one crop year
        (["Nov 2025", "Nov 2025"], "4 ft", [OK, OPEN]),  # maybe one week
        (["Nov 2025", "2025-12-06"], "4 ft", [OK, OPEN]),
        (["Nov 2025", "2025-12-07"], "4 ft", [OK, OK]),
        (["Nov 2025", "2025-12-07"], "30 in", [OK, BAD]),
        (["Nov 2025", "2025-11-15"], "30 in", [OPEN, OPEN]),  # either may be the later
        (["Aug 2025", "Sep 2025"], "30 in", [OK, OK]),
    ],
)
def test_a_month_is_a_range_of_days(dates, depth, expected):
    rows = [{"date": day, "rate": 7000} for day in dates]
    case = log(rows, depth_to_bedrock=depth, frozen_or_snow="no")
    assert [result.verdict for result in pyrules.check(case)] == expected
    assert [result.verdict for result in pyrules.Rules().screen(case)] == expected


def table(tmp_path, facts, headings, *rows):
    lines = [[*headings, *facts], *([*each, *facts.values()] for each in rows)]
    path = tmp_path / "log.csv"
    path.write_text("\n".join(",".join(map(str, line)) for line in lines))
    rules = pyrules.Rules()
    workload = rules.load([path])
    verdicts = [result.verdict for result in rules.check(workload)]
    assert [each.verdict for each in rules.screen(workload) if each] == verdicts
    return verdicts, " ".join(workload.notices)


@pytest.mark.parametrize(
    ("day", "rate", "expected"),
    [
        ("2025-05-02", 5501, OPEN),
        ("2025-05-02", 5500, OK),
        ("2025-04-26", 9000, OK),  # before the week of the last row
        ("2025-05-04", 9000, OK),  # after it
        ("", 9000, OPEN),
        ("2025-05-02", "", OPEN),
        ("2025-05-02", "lots", OPEN),
    ],
)
def test_a_row_with_no_name_may_belong_to_any_field(tmp_path, day, rate, expected):
    rows = [("A", "2025-05-01", 4000), ("", day, rate), ("A", "2025-05-03", 4000)]
    verdicts, notices = table(tmp_path, FIELD, ["Field", "Date", "Rate"], *rows)
    assert verdicts[-1] == expected
    assert "row 3" in notices


def test_a_row_with_no_name_may_follow_any_field(tmp_path):
    rows = [("A", "2025-05-01", 9000), ("", "2025-05-02", 9000)]
    assert table(tmp_path, FIELD, ["Field", "Date", "Rate"], *rows)[0] == [OK, OPEN]


@pytest.mark.parametrize("heading", ["Field", "Area"])
def test_an_accent_is_the_same_however_it_is_encoded(tmp_path, heading):
    rows = [("C\u00f4te", "2025-05-01", 9000), ("Co\u0302te", "2025-05-02", 9000)]
    facts = FIELD if heading == "Field" else FIELD | {"Field": "A"}
    assert table(tmp_path, facts, [heading, "Date", "Rate"], *rows)[0] == [OK, BAD]


@pytest.mark.parametrize(
    ("one", "other", "expected", "said"),
    [
        (("East", 20), ("West", 20), OK, ""),
        (("Strip 12", 2), ("Strip 21", 2), OK, ""),
        (("East", 40), ("Top", 40), OPEN, "more than the field"),
        (("Northeast", 10), ("Northwest", 10), OK, ""),
        (("East", 40), ("Top", ""), OPEN, "more than the field"),
        (("East", 40), ("Top", 20), OPEN, "more than the field"),
        (("East", 30), ("Top", 30), OPEN, "more than the field"),
        (("East", 20), ("Eats", 20), OPEN, '"East" and "Eats"'),
        (("Est", 20), ("East", 20), OPEN, '"Est" and "East"'),
        (("Knoll", ""), ("Knol", ""), OPEN, '"Knoll" and "Knol"'),
        (("East", ""), ("East and West", ""), OPEN, '"East" and "East and West"'),
    ],
)
def test_areas_that_may_be_the_same_ground_are_not_cleared(tmp_path, one, other, expected, said):
    """Twice 9,000 gal/ac in a week is over the limit on any ground that takes both."""
    rows = [("A", *one, "2025-05-01", 9000), ("A", *other, "2025-05-02", 9000)]
    headings = ["Field", "Area", "Acres applied", "Date", "Rate"]
    verdicts, notices = table(tmp_path, FIELD, headings, *rows)
    assert verdicts == [OK, expected]
    assert said in notices
    assert ("may lie on the others" in notices) == bool(said)
    listed = [
        row(day[5:], rate, area=area, acres_applied=acres or None)
        for _, area, acres, day, rate in rows
    ]
    assert [each.verdict for each in pyrules.check(log(listed))] == verdicts


def test_like_areas_of_two_fields_are_apart(tmp_path):
    rows = [("A", "Knoll", "2025-05-01", 9000), ("B", "Knol", "2025-05-02", 9000)]
    assert table(tmp_path, FIELD, ["Field", "Area", "Date", "Rate"], *rows)[0] == [OK, OK]


def test_areas_that_may_overlap_still_pass_where_their_sum_does(tmp_path):
    rows = [("A", "East", "2025-05-01", 7000), ("A", "Eats", "2025-05-02", 6500)]
    assert table(tmp_path, FIELD, ["Field", "Area", "Date", "Rate"], *rows)[0] == [OK, OK]


@pytest.mark.parametrize(
    ("listed", "acres", "expected"),
    [
        ("A,,40\nA,North,20\nA,North east,20", 20, OK),
        ("A,North,20\nA,North east,20", 20, OK),
        ("A,,40\nA,North,20", 20, OPEN),
        ("A,,40\nA,North,40\nA,North east,40", "", OPEN),
        ("A,,40\nA,North,20\nA,North east,20\nA,Lane,20", 20, OPEN),
        ("A,,40\nA,North,30\nA,North east,30", 30, OPEN),
    ],
)
def test_a_table_of_fields_vouches_for_its_areas_across_logs(tmp_path, listed, acres, expected):
    files = {"fields": f"Field,Area,Acres\n{listed}"}
    for day, area in enumerate(["North", "North east"], 1):
        files[area] = f"Field,Area,Acres applied,Date,Rate\nA,{area},{acres},2025-05-0{day},9000"
    for name, text in files.items():
        (tmp_path / f"{name}.csv").write_text(text)
    rules, facts = pyrules.Rules(), {name: FIELD[name] for name in FIELD if name != "acres"}
    workload = rules.load([tmp_path / f"{name}.csv" for name in files], facts)
    assert [each.verdict for each in rules.check(workload) if each.applied] == [OK, expected]


@pytest.mark.parametrize(
    ("area", "acres", "expected"),
    [("Knoll", 5, BAD), ("Knol", 5, OPEN), ("Top", 40, OPEN), ("Top", "", OPEN), ("Top", 35, OK)],
)
def test_an_area_that_is_not_listed_may_lie_on_one_that_is(tmp_path, area, acres, expected):
    """NR 151.075(9) bars the knoll, which has under 2 ft of soil."""
    fields, spread = tmp_path / "fields.csv", tmp_path / "log.csv"
    fields.write_text("Field,Area,Acres,Depth to bedrock (in)\nA,,40,48\nA,Knoll,5,18")
    spread.write_text(f"Field,Area,Acres applied,Date,Rate\nA,{area},{acres},2025-05-01,9000")
    facts = {name: FIELD[name] for name in FIELD if name not in ("acres", "depth_to_bedrock")}
    rules = pyrules.Rules()
    found = rules.check(rules.load([fields, spread], facts))
    assert [each.verdict for each in found if each.applied] == [expected]


def test_a_summary_sends_the_reader_to_the_earlier_rows_and_counts_no_acre_twice():
    rows = [row("05-01", 9000, area="East"), row("05-02", 9000, area="Top")]
    rules = pyrules.Rules()
    workload = Workload.of(read_data(log(rows, name="A", acres_applied=40), rules.vocabulary))
    farm = summarise(rules, workload, rules.screen(workload, with_questions=True))
    assert farm.acres["can"] == 40
    assert "Next step: settle what went on earlier on A." in farm_text(farm)


@pytest.mark.parametrize(
    ("rows", "bad"),
    [
        (["9,000,,", "9000,,"], [2]),
        (["9,500,,", "9000,,"], [2]),
        (["9,000,,", "8,000,,"], [2, 3]),
        (['"9,000",,,', "9000,,"], []),
        (["14,500,,"], [2]),
        (["12,120,,", "9000,120,,"], []),  # every row ends with a comma
        (["9,500,120,,", "9000,120,,"], [2]),
    ],
)
def test_a_comma_in_a_number_is_not_hidden_by_a_blank_last_cell(tmp_path, rows, bad):
    path = tmp_path / "log.csv"
    path.write_text("Field,Rate,Days to planting,Notes\n" + "\n".join(f"A,{each}" for each in rows))
    problems = pyrules.Rules().load([path]).problems
    assert [each.line for each in problems if "is one number" in each.message] == bad
    assert len(problems) == len(bad)


def test_a_log_with_no_names_says_that_nothing_is_summed(tmp_path):
    rows = [("2025-05-01", 9000), ("2025-05-02", 9000)]
    assert "nothing is summed" in table(tmp_path, FIELD, ["Date", "Rate"], *rows)[1]


SITE = {
    "site_approved": "yes",
    "distance_to_dwelling": "none",
    "distance_to_community_well": "none",
    "distance_to_private_well": "none",
    "distance_to_surface_water": "none",
    "depth_to_any_bedrock": "6 ft",
    "depth_to_water_table": "6 ft",
    "in_floodway": "no",
    "in_floodplain": "no",
    "method": "injected",
    "frozen_or_snow": "no",
    "chloride_this_year": 100,
}
SPREADING = {**SITE, "kind": "landspreading", "industrial_waste": "liquid"}
MIXTURE = {**SITE, "depth_to_bedrock": "none", "manure": "liquid"}
WHEY = {"untested_whey": "yes", "whey_year": 3}


@pytest.mark.parametrize("facts", [SPREADING, MIXTURE | {"industrial_waste_share": 50}])
@pytest.mark.parametrize(
    ("day", "rate", "expected"), [("02", 3500, OK), ("02", 3501, BAD), ("03", 13500, OK)]
)
def test_waste_adds_up_to_13500_gallons_a_day(tmp_path, facts, day, rate, expected):
    rows = [("A", "2025-06-02", 10000), ("A", f"2025-06-{day}", rate)]
    assert table(tmp_path, facts, ["Name", "Date", "Rate"], *rows)[0] == [OK, expected]


def test_plain_manure_is_not_waste(tmp_path):
    rows = [("A", "2025-06-02", 10000, ""), ("A", "2025-06-02", 10000, 50)]
    headings = ["Name", "Date", "Rate", "industrial_waste_share"]
    assert table(tmp_path, MIXTURE, headings, *rows)[0][1] == OK


@pytest.mark.parametrize(
    ("facts", "day", "rate", "expected"),
    [
        (SPREADING, "2025-10-01", 3600, OK),
        (SPREADING, "2025-10-01", 3601, BAD),
        (SPREADING, "2026-05-01", 13500, OK),
        (SPREADING | {"whey_this_year": 12000}, "2025-10-01", 3601, BAD),
        (MIXTURE | {"industrial_waste_share": 80}, "2025-10-01", 7000, OK),
        (MIXTURE | {"industrial_waste_share": 80}, "2025-10-01", 7001, BAD),
    ],
)
def test_whey_adds_up_to_13600_gallons_in_its_third_year(tmp_path, facts, day, rate, expected):
    rows = [("A", "2025-06-02", 10000), ("A", day, rate)]
    assert table(tmp_path, facts | WHEY, ["Name", "Date", "Rate"], *rows)[0] == [OK, expected]
