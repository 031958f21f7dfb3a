"""Warnings, ground with no application, and answers that hang on the end of a range."""

import csv
import io
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

import pyrules
from pyrules import reports
from pyrules.cli import main
from pyrules.web.server import create_app

CEILING = "ATCP 50.04(3)(f)"
FIELD = {
    "name": "North",
    "date": "2026-10-15",
    "depth_to_bedrock": "30 in",
    "depth_to_water_table": "10 ft",
    "soil_texture": "silt loam",
    "slope": "2",
    "keeps_setbacks": "yes",
    "distance_to_closed_depression": "none",
    "long_term_no_till": "no",
    "established_crop": "no",
    "manure": "liquid",
    "method": "injected",
    "incorporation_depth": "4 in",
    "pre_tillage": "yes",
    "rate": "6000 gal/ac",
    "a2809_rate": "8000 gal/ac",
    "days_to_planting": "200",
    "treated": "no",
}
TREATED = FIELD | {"treated": "yes", "fecal_coliform": "1000", "rate": "9000 gal/ac"}


def table(path, *rows):
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    return str(path)


def run(*arguments):
    return CliRunner().invoke(main, arguments)


def words(result):
    return " ".join(result.stdout.split())


def csv_rows(*arguments):
    return list(csv.DictReader(io.StringIO(run(*arguments, "--format", "csv").stdout)))


def test_a_warning_counts_the_log_and_leaves_the_verdict(tmp_path):
    row = FIELD | {"depth_to_bedrock": "none"}
    log = table(tmp_path / "log.csv", row, row | {"date": "2026-11-01"})
    assert [each["warnings"] for each in csv_rows("check", log)] == ["", CEILING]
    assert [CEILING in each["warnings"] for each in csv_rows("check", log, "-v")] == [False, True]
    summary = run("check", log)
    assert summary.exit_code == 0
    assert "Warnings - The year's total is over" in words(summary)
    assert CEILING in words(summary)
    assert "NOT APPLICABLE, with a WARNING" in words(run("check", log, "-v"))


@pytest.mark.parametrize(
    ("case", "warnings"),
    [
        (TREATED, [CEILING]),
        (TREATED | {"treated": "no"}, []),
        (TREATED | {"treated": "unknown"}, [CEILING]),
        (TREATED | {"a2809_rate": "8000-9000 gal/ac"}, []),
    ],
)
def test_screening_gives_the_warnings_of_check(case, warnings):
    assert [note.citation for note in pyrules.check(case)[0].warnings] == warnings
    assert list(pyrules.Rules().screen(case)[0].warnings) == warnings


def test_reports_give_the_warning_and_the_hauler_is_held():
    rules = pyrules.Rules()
    assert "Spread as planned" in reports.hauler_sheet(rules, FIELD | {"already_applied": "no"})
    sheet = reports.hauler_sheet(rules, TREATED | {"already_applied": "no"})
    assert "Spread as planned" not in sheet
    assert "total is over" in sheet
    assert "total is over" in reports.finding(rules, TREATED)


def test_a_repair_that_goes_against_a_warning_does_not_lead():
    (result,) = pyrules.Rules().fix(FIELD | {"rate": "9000 gal/ac"}, limit=None)
    by_levers = {each.levers: each for each in result.repairs}
    assert result.repairs[0].set == {"rate": "8,000 gal/ac"}
    assert [note.citation for note in by_levers["treatment",].warnings] == [CEILING]


@pytest.mark.parametrize(
    ("keep", "levers"), [([], ("rate", "placement")), (["rate"], ("placement",))]
)
def test_the_leading_repair_heeds_a_warning_where_it_can(keep, levers):
    (result,) = pyrules.Rules().fix(TREATED | {"incorporation_depth": "5 in"}, keep, limit=1)
    assert (result.repairs[0].levers, bool(result.repairs[0].warnings)) == (levers, bool(keep))


def test_no_highest_rate_passes_the_a2809_rate():
    (result,) = pyrules.allowed(FIELD | {"depth_to_bedrock": "none", "permitted_farm": "yes"})
    liquid = [each for each in result.practices if each.way["manure"] == "liquid"]
    assert {(each.max_rate, each.limited_by) for each in liquid} == {("8,000 gal/ac", (CEILING,))}


def test_nothing_is_allowed_once_the_a2809_rate_is_used_up():
    (result,) = pyrules.allowed(FIELD | {"earlier_this_year": "8000 gal/ac"})
    assert [each for each in result.practices if each.way["manure"] == "liquid"] == []


@pytest.fixture
def farm(tmp_path):
    logged = ("name", "date", "rate")
    site = {name: value for name, value in FIELD.items() if name not in logged[1:]}
    return (
        table(
            tmp_path / "fields.csv",
            site,
            site | {"name": "Ledge", "depth_to_bedrock": "1 ft"},
            site | {"name": "Flat"},
        ),
        table(tmp_path / "log.csv", {name: FIELD[name] for name in logged}),
    )


@pytest.mark.parametrize(
    "flags",
    [
        [],
        ["-v"],
        ["--format", "csv"],
        ["--format", "json"],
        ["--format", "html"],
        ["--report", "hauler"],
    ],
)
def test_ground_with_no_manure_is_in_no_exit_status(farm, flags):
    assert run("check", *farm, *flags).exit_code == 0
    assert run("check", farm[0], *flags).exit_code == 1


def test_ground_with_no_manure_is_reported_apart(farm):
    expected = [("North", True, None), ("Ledge", False, "cannot"), ("Flat", False, "can")]
    for command in ("check", "fix"):
        results = json.loads(run(command, *farm, "--format", "json").stdout)["results"]
        assert {(each["name"], each["applied"], each["ground"]) for each in results} == {*expected}
        assert not any(each.get("repairs") for each in results)
        rows = csv_rows(command, *farm)
        assert {
            (each["name"], each["applied"] == "true", each["ground"] or None) for each in rows
        } == {*expected}
    for arguments in (["check"], ["check", "-v"], ["fix"], ["fix", "-v"]):
        text = words(run(*arguments, *farm))
        assert "cannot take manure" in text
        assert "violation" not in text.lower()
    assert "1 compliant, 2 no manure logged" in words(run("check", *farm, "--format", "html"))


def test_the_page_is_told_which_ground_had_no_manure(farm):
    files = {"file": [(io.BytesIO(Path(path).read_bytes()), Path(path).name) for path in farm]}
    found = create_app().test_client().post("/page/farm/results", data=files).json
    assert found["summary"]["verdicts"] == {"compliant": 1}
    assert {row["name"]: row["ground"] for row in found["rows"] if not row["applied"]} == {
        "Ledge": "cannot",
        "Flat": "can",
    }


@pytest.mark.parametrize(
    ("facts", "end", "verdict"),
    [
        ({"depth_to_bedrock": "0-2 ft"}, "depth to bedrock of exactly 2 ft", "violation"),
        ({"depth_to_bedrock": "5-20 ft", "rate": "15000"}, "bedrock of exactly 5 ft", "compliant"),
        ({"distance_to_flow_channel": ">= 100 ft"}, "channel of exactly 100 ft", "compliant"),
    ],
)
def test_a_verdict_that_is_open_only_at_an_end_says_so(tmp_path, facts, end, verdict):
    case = FIELD | {"a2809_rate": "20000 gal/ac"} | facts
    (result,) = pyrules.check(case)
    assert result.verdict == "undetermined"
    assert f"{end}, the verdict is {verdict}." in result.information[-1].text
    summary = words(run("check", table(tmp_path / "a.csv", case)))
    assert "open only at the very end" in summary
    for text in (summary, result.information[-1].text):
        assert ("mapped_depth" in text) == ("depth_to_bedrock" in facts)


def test_a_verdict_that_is_open_inside_the_range_does_not(tmp_path):
    case = FIELD | {"depth_to_bedrock": "1-3 ft"}
    assert pyrules.check(case)[0].information == ()
    assert "very end" not in words(run("check", table(tmp_path / "a.csv", case)))


def test_a_rate_that_is_held_down_by_an_end_says_so():
    site = FIELD | {"a2809_rate": "30000 gal/ac"}
    (edged,) = pyrules.allowed(site | {"depth_to_bedrock": "5-20 ft"})
    assert "exactly 5 ft" in edged.information[-1].text
    assert pyrules.allowed(site | {"depth_to_bedrock": "6-19 ft"})[0].information == ()
