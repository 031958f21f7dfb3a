"""The command line, as a user or a script meets it."""

from __future__ import annotations

import csv
import io
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

import click
import jsonschema
import networkx
import pytest
import yaml
from click.testing import CliRunner, Result

from pyrules.cli import MODULES, main

SCREEN_LINES = 45
SCREEN_COLUMNS = 100
COMPLIANT = {
    "name": "North 40",
    "depth_to_bedrock": "30 in",
    "depth_to_water_table": "6 ft",
    "soil_texture": "silt loam",
    "slope": "2 %",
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
    "rate": "5,000 gal/ac",
    "a2809_rate": "30,000 gal/ac",
    "days_to_planting": "none",
    "treated": "no",
    "time_to_runoff": "none",
}
LATE = {**COMPLIANT, "incorporation_time": "48 h"}
UNSURE = {**COMPLIANT, "incorporation_time": "unknown"}
DEEP = {**COMPLIANT, "depth_to_bedrock": "30 ft"}
BARRED = {**COMPLIANT, "depth_to_bedrock": "12 in"}
FIRST_LOOK = {
    "depth_to_bedrock": "2-5 ft",
    "manure": "liquid",
    "method": "surface",
    "rate": "12,000 gal/ac",
}
TOO_LATE = "NR 151.075(10)(b)2."


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)


def saved(cases: Any, name: str = "case.json") -> str:
    Path(name).write_text(json.dumps(cases, indent=1))
    return name


def run(*arguments: str) -> Result:
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def first_result(*arguments: str) -> Any:
    return json.loads(run(*arguments, "--format", "json").stdout)["results"][0]


@pytest.mark.parametrize(
    ("cases", "status"),
    [
        (COMPLIANT, 0),
        (DEEP, 0),
        (LATE, 1),
        (UNSURE, 3),
        ([COMPLIANT, UNSURE], 3),
        ([UNSURE, LATE, COMPLIANT], 1),
        ([LATE, {"slope": "steep"}], 2),
    ],
)
def test_exit_status(cases: Any, status: int) -> None:
    assert run("check", saved(cases)).exit_code == status


@pytest.mark.parametrize("command", ["check", "fix", "allowed", "explain", "program"])
def test_json_envelope(command: str) -> None:
    result = run(command, saved(LATE), "--format", "json")
    answer = json.loads(result.stdout)
    assert result.exit_code == (1 if command == "check" else 0)
    assert answer["format"] == 1
    assert answer["results"][0]["name"] == "North 40"
    assert answer["results"][0]["source"]["file"] == "case.json"
    assert '"citation": null' not in result.stdout


def test_text_leads_with_the_verdict() -> None:
    text = run("check", saved(LATE)).stdout
    assert text.startswith("North 40: VIOLATION\n")
    assert TOO_LATE in text
    assert "\x1b" not in text
    assert "provisions checked" in run("check", saved(COMPLIANT)).stdout.splitlines()[0]


@pytest.mark.parametrize("command", ["check", "fix"])
@pytest.mark.parametrize("case", [LATE, FIRST_LOOK])
def test_answer_fits_one_screen(command: str, case: dict[str, str]) -> None:
    lines = run(command, saved(case)).stdout.splitlines()
    assert 0 < len(lines) <= SCREEN_LINES
    assert all(len(line) <= SCREEN_COLUMNS or "://" in line for line in lines)


def test_shared_small_print_is_given_once() -> None:
    assert run("check", saved([LATE, LATE, LATE])).stdout.count("Not checked:") == 1


def test_every_problem_of_every_file_is_reported() -> None:
    first = saved({"depth_to_bedrock": 30, "slop": "2 %"}, "first.json")
    second = saved({"soil_texture": "lome"}, "second.json")
    result = run("check", first, second, "missing.yaml")
    assert (result.exit_code, result.stdout) == (2, "")
    for expected in (first, "depth_to_bedrock", "slop", second, "lome", "missing.yaml"):
        assert expected in result.stderr


@pytest.mark.parametrize(
    "options",
    [
        ["--set", "slope"],
        ["--set", "slop=2"],
        ["--set", "slope=2", "--set", "slope=3"],
        ["--reading", "band_edge=sideways"],
        ["--reading", "bandedge=both"],
        ["--amend", "missing.lp"],
        ["--keep", "luck"],
    ],
)
def test_bad_options(options: list[str]) -> None:
    result = run("fix", saved(LATE), *options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr


def test_set_fills_only_what_is_not_stated() -> None:
    unstated = {fact: value for fact, value in LATE.items() if fact != "incorporation_time"}
    assert run("check", saved(unstated), "--set", "incorporation_time=< 24 h").exit_code == 0
    assert run("check", saved(LATE), "--set", "incorporation_time=12 h").exit_code == 1


def test_a_reading_that_changes_the_verdict_is_named_and_can_be_chosen() -> None:
    edge = saved({**COMPLIANT, "distance_to_private_well": "250 ft", "upslope_of_well": "no"})
    assert "is outside it" in " ".join(run("check", edge).stdout.split())
    assert "setback_edge=outside" in run("check", edge, "--verbose").stdout
    assert run("check", edge, "--reading", "setback_edge=outside").exit_code == 0


def test_csv_holds_no_formula() -> None:
    text = run("check", saved({**LATE, "name": "=1+1"}), "--format", "csv").stdout
    (row,) = csv.DictReader(io.StringIO(text))
    assert (row["name"], row["verdict"], row["violations"]) == ("'=1+1", "violation", TOO_LATE)


def test_fix_shows_the_best_few_or_all() -> None:
    file = saved(FIRST_LOOK)
    every = first_result("fix", file, "--all")
    assert every["complete"]
    assert f"--all shows {len(every['repairs']) - 5} more" in run("fix", file, "-v").stdout


def test_fix_keeps_a_lever() -> None:
    repairs = first_result("fix", saved(LATE), "--keep", "placement")["repairs"]
    assert all("placement" not in repair["levers"] for repair in repairs)


@pytest.mark.parametrize("command", ["fix", "allowed"])
def test_a_barred_field_names_the_provision(command: str) -> None:
    barrier = first_result(command, saved(BARRED))["blocked_by"][0]
    assert barrier in run(command, saved(BARRED)).stdout


def test_allowed_is_a_table_by_way() -> None:
    text = run("allowed", saved(COMPLIANT), "--verbose").stdout
    for expected in ("Highest rate", "Liquid, injected", "gal/ac"):
        assert expected in text


def test_graph_formats_escape_names() -> None:
    file = saved({**LATE, "name": 'The "Back" <40> & more'})
    assert r"\"Back\"" in run("explain", file, "--format", "dot").stdout
    assert "#34;Back#34; #60;40#62;" in run("explain", file, "--format", "mermaid").stdout
    graph = networkx.parse_graphml(run("explain", file, "--format", "graphml").stdout)
    assert networkx.is_directed_acyclic_graph(graph)
    assert any('"Back" <40> &' in label for _, label in graph.nodes(data="label"))


@pytest.mark.parametrize("command", ["check", "fix", "allowed", "explain"])
def test_a_name_cannot_drive_the_terminal(command: str) -> None:
    file = saved({**LATE, "name": "North\x1b[2J\x07"})
    output = CliRunner().invoke(main, [command, file], color=True).output
    assert "\x1b[2J" not in output
    assert "\x07" not in output


def test_a_new_case_reads_back_and_fits_the_schema() -> None:
    template = run("new").stdout
    Path("new.yaml").write_text(template, encoding="utf-8")
    assert first_result("check", "new.yaml")["verdict"] == "undetermined"
    schema = json.loads(run("facts", "--format", "schema").stdout)
    for case in (yaml.safe_load(template), COMPLIANT, [FIRST_LOOK, LATE]):
        jsonschema.validate(case, schema)
    for mistake in ({"slop": 2}, {"depth_to_bedrock": 30}, {"manure": "damp"}):
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(mistake, schema)


def test_facts_lists_the_whole_vocabulary() -> None:
    vocabulary = json.loads(run("facts", "--format", "json").stdout)
    text = run("facts").stdout
    for part in ("facts", "levers", "readings"):
        assert all(entry["name"] in text for entry in vocabulary[part])
    assert run("facts", "feild").exit_code == 2


def test_version() -> None:
    assert run("--version").stdout.startswith("pyrules, version ")


def test_a_terminal_without_unicode() -> None:
    command = [sys.executable, "-m", "pyrules", "explain", saved({**LATE, "name": "Łąka"})]
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    process = subprocess.run(command, capture_output=True, env=environment, check=False)
    assert (process.returncode, process.stderr) == (0, b"")
    assert b"`- " in process.stdout


@pytest.mark.parametrize("name", MODULES)
def test_every_command_takes_the_shared_options(name: str) -> None:
    command = main.get_command(click.Context(main), name)
    flags = {flag: each for each in command.params for flag in each.opts}
    if name != "serve":
        assert "json" in flags["--format"].type.choices
        assert {"--reading", "--amend"} <= flags.keys()
    if name in ("check", "fix", "allowed", "explain", "program", "compare", "query"):
        assert {"--set", "--column", "--mapping"} <= flags.keys()


@pytest.mark.parametrize(
    "command",
    [
        *("check", "check -v", "check --format csv", "check --format json", "check --format html"),
        *("check --report hauler", "fix", "fix --format csv", "allowed", "explain", "program"),
        *(f"explain --format {each}" for each in ("svg", "dot", "mermaid", "graphml")),
    ],
)
def test_control_codes_in_a_name_never_reach_the_terminal(tmp_path: Path, command: str) -> None:
    name = "A\x1b]0;title\x07\x1b[2J\x9b2J\x00\r\u202eZ"
    case = COMPLIANT | {"name": name, "area": name, "rate": "20,000 gal/ac"}
    (tmp_path / "good.json").write_text(json.dumps(case))
    (tmp_path / "bad.json").write_text(json.dumps(case | {name: 1, "soil_texture": name}))
    with (tmp_path / "log.csv").open("w", newline="", encoding="utf-8") as file:
        # A text file that holds the other codes is refused whole.
        row = COMPLIANT | dict.fromkeys(("name", "area", "\x9b2J"), "A\x9b2J\u202eZ")
        csv.writer(file).writerows([row, row.values()])
    for file in ("good.json", "bad.json", "log.csv"):
        arguments = [*command.split(), str(tmp_path / file)]
        answer = CliRunner().invoke(main, arguments, color=True, catch_exceptions=False)
        shown = re.sub(r"\x1b\[\d+m|\r?\n", "", answer.output)  # our own colours and line ends
        assert (answer.exit_code == 2) == (file == "bad.json"), shown
        assert not re.search(r"[\x00-\x1f\x7f-\x9f\u202e]", shown)


def test_advice_on_a_depth_reads_well(tmp_path: Path) -> None:
    (tmp_path / "case.yaml").write_text("depth_to_bedrock: deep")
    answer = CliRunner().invoke(main, ["check", str(tmp_path / "case.yaml")])
    assert "Write a number with its unit (30 in, 2.5 ft)" in answer.stderr
