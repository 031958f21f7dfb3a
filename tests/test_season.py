"""A season's summary by cause, and each row's reason in words."""

import csv
import io
import random
import re
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner

from pyrules import Rules
from pyrules.api.shortfalls import screen_with_shortfalls
from pyrules.cli import main
from pyrules.render.text.farm_practices import practices_text
from pyrules.values.units import size

LAWFUL = {
    "name": "North",
    "date": "2026-05-04",
    "depth_to_bedrock": "30 in",
    "depth_to_water_table": "6 ft",
    "soil_texture": "silt loam",
    "slope": "1",
    "keeps_setbacks": "yes",
    "distance_to_closed_depression": "none",
    "long_term_no_till": "no",
    "established_crop": "no",
    "manure": "liquid",
    "method": "incorporated",
    "incorporation_time": "12 h",
    "incorporation_depth": "4 in",
    "pre_tillage": "yes",
    "rate": "5000 gal/ac",
    "a2809_rate": "30000 gal/ac",
    "days_to_planting": "200",
    "treated": "no",
}


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(*changes):
    with Path("log.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, (LAWFUL | changes[0]))
        writer.writeheader()
        writer.writerows(LAWFUL | change for change in changes)
    return "log.csv"


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False).stdout


def words(*arguments):
    return " ".join(run(*arguments).split())


def reasons(file):
    printed = run("check", file, "--format", "csv")
    return [row["reason"] for row in csv.DictReader(io.StringIO(printed))]


def test_one_cause_joins_two_bands_and_leads_with_the_worst_field():
    text = words(
        "check",
        saved(
            {"name": "Near", "rate": "8004 gal/ac", "a2809_rate": "8000 gal/ac"},
            {"name": "Far", "depth_to_bedrock": "4 ft", "a2809_rate": "2500 gal/ac"},
            {"name": "Rock", "depth_to_bedrock": "18 in"},
        ),
    )
    assert "Far and Near; worst Far, 5,000 against 2,500 gal/ac (2,500 over)" in text
    assert "NR 151.075(10)(b)3., (11)(b)3." in text
    assert text.index("Rock, 18 against 24 in (6 under)") < text.index("Far")
    assert not re.search(r"\w_\w", text)


def test_rows_that_break_one_provision_each_have_their_own_reason():
    late, deep, first, second, near = reasons(
        saved(
            {"name": "Late", "incorporation_time": "48 h"},
            {"name": "Deep", "incorporation_depth": "6 in"},
            {"rate": "7000 gal/ac"},
            {"rate": "7000 gal/ac", "date": "2026-06-01"},
            {"name": "Near", "rate": "13500.25 gal/ac"},
        )
    )
    assert late == "Time to incorporation is over the limit: 48 against 24 h (24 over)."
    assert deep == "Placement depth is over the limit: 6 against 4 in (2 over)."
    assert not first
    assert second == "The year's total is over the limit: 14,000 against 13,500 gal/ac (500 over)."
    assert "13,500.2 against 13,500 gal/ac (0.2 over)" in near


def test_a_limit_for_one_possible_texture_is_not_told_as_passed():
    (reason,) = reasons(
        saved({"soil_texture": "", "rate": "9000 gal/ac", "a2809_rate": "8000 gal/ac"})
    )
    assert "9,000 against 8,000" in reason
    assert "6,750" not in reason
    (reason,) = reasons(saved({"soil_texture": "", "rate": "14000 gal/ac"}))
    assert "14,000 against 13,500" in reason


def test_the_next_step_is_a_shorthand_or_probing():
    unmeasured = {"keeps_setbacks": ""}
    mapped = {"name": "Mapped", "depth_to_bedrock": "2-5 ft", "incorporation_depth": "6 in"}
    text = words("check", saved(unmeasured, unmeasured | {"name": "South"}, mapped))
    assert "state keeps_setbacks for North and South" in text
    assert "all that is missing on 2 rows" in text
    assert "Mapped, 6 against 4 in" in text
    assert "probe or measure depth to bedrock on Mapped" in words("check", saved(mapped))


def test_a_summary_is_no_longer_for_more_fields():
    def lines(count):
        rows = ({"name": f"F{at}", "rate": f"{14000 + at} gal/ac"} for at in range(count))
        return len(run("check", saved(*rows)).splitlines())

    assert lines(300) == lines(30) < 12


def test_a_workbook_has_plain_headings_reasons_and_the_notices():
    run("check", saved({"Zork": "x", "incorporation_time": "48 h"}), "--output", "out.xlsx")
    book = openpyxl.load_workbook("out.xlsx")
    headings, row = book["Results"].values
    assert not any("_" in heading for heading in headings)
    assert "48 against 24 h" in row[headings.index("Reason")]
    assert "Zork" in str(list(book["How the files were read"].values))


def test_fields_that_share_an_answer_are_told_together():
    late = {"incorporation_time": "48 h"}
    file = saved(late, late | {"name": "South"}, {"name": "Rock", "depth_to_bedrock": "1 ft"})
    assert re.search(r"North and South: [^.]*24 h", words("fix", file))
    rules = Rules()
    workload = rules.load([file])
    text = practices_text(workload, rules.allowed(workload))
    assert re.search(r"North and South: [\d,]+ gal/ac", text)
    assert re.search(r"Rock: No spreading on less than 2 ft[^.]*NR.151\.075\(9\)", text)


def test_the_figures_are_among_the_reasons_of_a_full_check():
    choices = {
        "name": "ABCDEFGHIJKLMNOPQRST",
        "depth_to_bedrock": ["1 ft", "30 in", "4 ft", "2-5 ft", "10 ft"],
        # A full check leaves out Table 1 where it needs a reading, as for an unknown texture.
        "soil_texture": ["sand", "loam", "clay"],
        "incorporation_time": ["12 h", "48 h", ""],
        "incorporation_depth": ["4 in", "5 in", "8 in"],
        "established_crop": ["yes", "no"],
        "rate": ["3000 gal/ac", "9000 gal/ac", "14000-16000 gal/ac"],
        "a2809_rate": ["8000 gal/ac", "30000 gal/ac", ""],
    }
    pick = random.Random(4).choice
    rules, found = Rules(), []
    workload = rules.load([saved(*({k: pick(v) for k, v in choices.items()} for _ in range(60)))])
    screen_with_shortfalls(rules, workload, found.extend)
    results, told, compared = rules.check(workload), set(), 0
    for shortfall in (each for each in found if each.bearing in ("violation", "one_of")):
        for position, figures in shortfall.by_row():
            told.add((position, shortfall.citation))
            result = results[position]
            (breach,) = (
                each
                for each in (*result.violations, *result.one_of)
                if each.citation == shortfall.citation
            )
            if figures:
                compared += 1
                unit = size(shortfall.measure.unit)
                assert figures[:2] in {
                    (float(actual / unit), float(limit / unit))
                    for test in (each.test for each in breach.reasons if each.test.excess)
                    for actual in test.actual.span[:2]
                    for limit in test.limit.span[:2]
                }
    assert compared > 30
    assert told == {
        (position, each.citation)
        for position, result in enumerate(results)
        for each in (*result.violations, *result.one_of)
    }


def test_conditions_that_all_answers_share_are_told_once():
    unknown = {"depth_to_water_table": "", "keeps_setbacks": ""}
    late, deep = {"incorporation_time": "48 h"}, {"name": "South", "incorporation_depth": "8 in"}
    text = words("fix", saved(unknown | late, unknown | deep))
    assert text.count("water table is over 2 ft") == 1
    assert re.search(r"North: [^:]*24 h\*.* South: [^:]*4 in\*.* \* Only if", text)
