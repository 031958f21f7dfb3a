"""What the commands give for a whole farm."""

import csv
import io
import json
import os
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner

from pyrules import Rules
from pyrules.cli import main
from pyrules.farm.summary import summarise

TOO_LATE = "NR 151.075(10)(b)2."
GOOD = {
    "name": "North",
    "date": "2026-05-04",
    "acres": "40",
    "area": "",
    "acres_applied": "",
    "depth_to_bedrock": "30 in",
    "depth_to_water_table": "6 ft",
    "soil_texture": "silt loam",
    "slope": "1",
    "drains_to_closed_depression": "no",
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
    "days_to_planting": "none",
    "treated": "no",
    "time_to_runoff": "none",
    "already_applied": "",
}
LATE = {"name": "Late", "incorporation_time": "48 h"}
MAPPED = {"name": "Mapped", "acres": "25", "depth_to_bedrock": "1-5 ft"}


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(*changes):
    with Path("log.csv").open("w", newline="") as file:
        csv.writer(file).writerows([GOOD, *((GOOD | change).values() for change in changes)])
    return "log.csv"


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def rows(*arguments):
    return list(csv.DictReader(io.StringIO(run(*arguments, "--format", "csv").stdout)))


def test_acres_speak_of_the_ground_and_go_by_area():
    knob = {"area": "knob", "acres_applied": "4", "depth_to_bedrock": "1 ft"}
    rules = Rules()
    workload = rules.load([saved(knob, {}, LATE, MAPPED)])
    farm = summarise(rules, workload, rules.screen(workload, with_questions=True))
    assert farm.fields[0].areas == (("knob", 4, "cannot"), (None, 36, "can"))
    assert farm.fields[1].violations == (TOO_LATE,)
    assert farm.acres == {"can": 76, "cannot": 4, "may": 25}
    assert farm.questions[0].fact == farm.probes[0].fact == "depth_to_bedrock"
    assert (farm.probes[0].field, farm.probes[0].acres) == ("Mapped", 25)


def test_a_table_gets_a_summary_unless_verbose():
    file = saved({}, LATE, MAPPED)
    result = run("check", file)
    assert result.exit_code == 1
    assert "3 fields, 3 rows: 1 violation, 1 in doubt, 1 compliant" in result.stdout
    assert "Not checked" in result.stdout
    assert "Late, 2026-05-04: VIOLATION" in run("check", file, "--verbose").stdout


def test_quick_and_full_rows_agree():
    file = saved({}, LATE, MAPPED)
    for quick, full in zip(rows("check", file), rows("check", file, "-v"), strict=True):
        for column in ("name", "date", "verdict", "violations", "possible_violations", "row"):
            assert quick[column] == full[column]


@pytest.mark.parametrize("command", ["check", "fix", "allowed"])
def test_good_rows_are_answered_beside_bad_ones(command):
    clash = {"name": "Clash", "manure": "solid", "method": "injected", "rate": "", "a2809_rate": ""}
    file = saved({"name": "Bad", "slope": "steep"}, {"area": "east"}, clash)
    assert [(row["name"], row["area"]) for row in rows(command, file)][:1] == [("North", "east")]
    result = run(command, file, "--format", "json")
    assert result.exit_code == 2
    assert "steep" in result.stderr
    assert "steep" in json.loads(result.stdout)["problems"][0]["text"]


def test_fix_gives_the_best_repair_and_speaks_of_the_past():
    file = saved(LATE, LATE | {"name": "Done", "already_applied": "yes"})
    planned, done = rows("fix", file)
    assert "24 h" in planned["repair"]
    assert done["repair"].startswith("It would have been lawful to:")
    assert "It would have been lawful to:" in run("fix", file).stdout


def test_allowed_gives_the_highest_rate_for_each_form():
    good, barred = rows("allowed", saved({}, {"name": "Knob", "depth_to_bedrock": "1 ft"}))
    # No planting is ahead, so Table 1 limits the rate.
    assert good["max_rate"] == "13,500 gal/ac"
    assert good["solid_max_rate"] == "15 tons/ac if A2809 rate is at least 15 tons/ac"
    assert "planting" not in good["liquid_practice"]
    assert barred["max_rate"] == "none"


def test_allowed_gives_what_is_left():
    file = saved({}, {"date": "2026-05-05"})
    assert rows("allowed", file)[1]["liquid_left_this_year"].endswith("gal/ac")
    assert "left: " in run("allowed", file, "--verbose").stdout


def test_a_workbook_is_filterable_and_holds_no_formula():
    file = saved({"name": "=1+1"}, LATE | {"name": "a\x1b[2Jb"})
    assert run("check", file, "--output", "out.xlsx").exit_code == 1
    results, small_print = openpyxl.load_workbook("out.xlsx").worksheets
    assert (results["A2"].value, results["A2"].data_type) == ("=1+1", "s")
    assert "\x1b" not in results["A3"].value
    assert results["D3"].value == "violation"
    assert results["D2"].fill.fgColor != results["D3"].fill.fgColor
    assert (results.freeze_panes, results.auto_filter.ref[-1]) == ("B2", "3")
    assert "Not checked" in [row[0] for row in small_print.values]
    assert rows("check", file)[0]["name"] == "'=1+1"


@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_an_input_is_never_overwritten(link):
    file = saved({})
    before = Path(file).read_bytes()
    link(file, "other.csv")
    for output in (file, "other.csv"):
        assert run("check", file, "--output", output).exit_code == 2
    assert Path(file).read_bytes() == before


def test_columns_can_be_named_or_mapped():
    path = Path(saved({}))
    path.write_text(path.read_text().replace("depth_to_bedrock", "Zork"))
    Path("map.yaml").write_text("Zork: depth_to_bedrock\n")
    assert "Zork" in run("check", "log.csv").stderr
    assert run("check", "log.csv", "--column", "Zork=depth_to_bedrock").exit_code == 0
    assert run("check", "log.csv", "--mapping", "map.yaml").exit_code == 0


def test_the_blank_workbook_reads_back_in():
    assert run("new", "--format", "xlsx").stdout_bytes.startswith(b"PK")
    assert run("new", "--output", "farm.xlsx").exit_code == 0
    assert run("new", "--output", "farm.xlsx").exit_code == 2
    book = openpyxl.load_workbook("farm.xlsx")
    assert book.sheetnames == ["Fields", "Applications"]
    filled = GOOD | {"depth_to_bedrock": "30", "rate": "5000", "incorporation_depth": "4"}
    for sheet in book:
        assert any(each.type == "list" for each in sheet.data_validations.dataValidation)
        names = [cell.value.split(" (")[0].lower().replace(" ", "_") for cell in sheet[1]]
        sheet.append([filled.get(name) for name in names])
    book.save("farm.xlsx")
    result = run("check", "farm.xlsx")
    assert (result.exit_code, result.stderr) == (0, "")


def test_an_area_that_no_application_uses_is_part_of_its_field():
    Path("fields.csv").write_text(
        "Field,Area,Acres,Depth to bedrock (in)\n"
        "North,,40,30\nnorth,Knoll,4,12\nIdle,,10,300\nIdle,Ledge,1,12\n"
    )
    with Path("log.csv").open("w", newline="") as file:
        row = {name: GOOD[name] for name in GOOD if name not in ("acres", "depth_to_bedrock")}
        csv.writer(file).writerows([row, row.values()])
    rules = Rules()
    workload = rules.load(["fields.csv", "log.csv"])
    farm = summarise(rules, workload, rules.screen(workload, with_questions=True))
    assert {field.name: field.areas for field in farm.fields} == {
        "North": ((None, 36, "can"), ("Knoll", 4, "cannot")),
        "Idle": ((None, 9, "can"), ("Ledge", 1, "cannot")),
    }
    assert farm.acres == {"can": 45, "cannot": 5, "may": 0}
    assert "2 fields, 1 row:" in run("check", "fields.csv", "log.csv").stdout


def test_an_area_does_not_take_the_size_of_its_field():
    rules = Rules()
    workload = rules.load([saved({"area": "knob"})])
    farm = summarise(rules, workload, rules.screen(workload, with_questions=True))
    assert farm.fields[0].areas == (("knob", None, "can"),)


def with_own_heading_and_a_bad_row():
    path = Path(saved({}, {"name": "Bad", "slope": "steep"}, LATE))
    path.write_text(path.read_text().replace("depth_to_bedrock", "Probe"))
    Path("mapping.yaml").write_text("Probe: depth_to_bedrock")
    return str(path)


@pytest.mark.parametrize("command", ["explain", "program"])
@pytest.mark.parametrize(
    "naming", [("--column", "Probe=depth_to_bedrock"), ("--mapping", "mapping.yaml")]
)
def test_explain_and_program_answer_the_good_rows(command, naming):
    answer = run(command, with_own_heading_and_a_bad_row(), *naming, "--format", "json")
    data = json.loads(answer.stdout)
    assert answer.exit_code == 2
    assert [result["name"] for result in data["results"]] == ["North", "Late"]
    assert ([problem["line"] for problem in data["problems"]], data["notices"]) == ([3], [])


def test_explain_tells_its_files_from_its_citation():
    Path("fields.csv").write_text("Field,Distance to private well (ft)\nNorth,100\n")
    answer = run("explain", saved({}), "fields.csv", "NR", "151.075(13)(b)")
    assert (answer.exit_code, "100 ft" in answer.stdout) == (0, True)
    assert "feilds.csv" in run("explain", "log.csv", "feilds.csv").stderr


def test_the_program_for_a_row_counts_the_log():
    def last(*changes):
        answer = run("program", saved(*changes), "--format", "json")
        return json.loads(answer.stdout)["results"][-1]["program"]

    assert last({"date": "2026-05-01", "rate": "29000 gal/ac"}, {}) != last({})
    assert "--format json" in run("program", saved({}, LATE)).stderr


def test_compare_answers_the_good_rows():
    Path("ban.yaml").write_text("ban_depth: 3 ft")
    table = with_own_heading_and_a_bad_row()
    answer = run("compare", "ban.yaml", table, "--mapping", "mapping.yaml", "--no-audit")
    assert answer.exit_code == 2
    assert "Verdicts that change: 1 of 2" in answer.stdout
    assert "North, 2026-05-04: compliant -> violation" in answer.stdout
    assert "row 3" in answer.stderr
