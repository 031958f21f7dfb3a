"""Facts stated once: the farm file, a case's own readings and evidence, and a case from flags."""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from pyrules import InputError, Rules
from pyrules.cli import main

EXAMPLES = Path(__file__).parent.parent / "examples"
RULES = Rules()
# NR 151.075(10)(b)2. allows 4 in on 2 to 3 ft, and (11)(b)2. allows 6 in on 3 to 5 ft.
AT_THE_EDGE = {"depth_to_bedrock": "3 ft", "method": "injected", "incorporation_depth": "6 in"}
SHALLOWER = "NR 151.075(10)(b)2."


@pytest.fixture(autouse=True)
def _in_a_farm(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("ridge").mkdir()
    Path("ridge/fields.csv").write_text("Tract,Size,Rock\nNorth,40,36\n")
    Path("ridge/log.csv").write_text("Tract,Date,Size,Rate\nNorth,2026-05-04,10,5000 gal/ac\n")


def farm(more=""):
    Path("ridge/farm.yaml").write_text(
        "farm: Ridge View\nfiles: [fields.csv, log.csv]\n"
        "columns:\n  Tract: name\n  Size: acres\n  Rock: depth_to_bedrock (in)\n"
        "  log.csv: {Size: acres_applied}\n"
        "set: {method: injected, incorporation_depth: 6 in, soil_texture: [loam, silt loam]}\n"
        f"{more}"
    )
    return "ridge/farm.yaml"


def run(*arguments):
    return CliRunner().invoke(main, list(arguments))


def broken(*arguments):
    (result,) = json.loads(run("check", *arguments, "--format", "json").stdout)["results"]
    return [each["citation"] for each in result["violations"]]


def test_a_heading_means_one_thing_in_each_file():
    (case,) = RULES.read(farm())
    assert (case.name, case.stated["acres"], case.stated["acres_applied"]) == ("North", 40, 10)
    assert case.stated["soil_texture"] == {"loam", "silt_loam"}


def test_flags_win_over_the_file():
    assert SHALLOWER in broken(farm())
    assert SHALLOWER not in broken(farm(), "--set", "injection_depth=4 in")
    assert SHALLOWER not in broken(farm(), "--set", "incorporation_depth=unknown")
    assert SHALLOWER not in broken(farm(), "--column", "Rock=depth_to_bedrock (ft)")
    deeper = farm("readings: {band_edge: deeper}")
    assert SHALLOWER not in broken(deeper)
    assert SHALLOWER in broken(deeper, "--reading", "band_edge=both")
    assert not RULES.screen(deeper)[0].violations


def test_each_case_keeps_its_own_readings():
    cases = [AT_THE_EDGE, AT_THE_EDGE | {"readings": {"band_edge": "deeper"}}]
    assert [bool(each.violations) for each in RULES.check(cases)] == [True, False]
    assert all(each.violations for each in RULES.under({"band_edge": "both"}).check(cases))


def test_evidence_is_kept_by_fact():
    own = {"date": "2026-05-04", "evidence": {"rate": "flow meter"}}
    (case,) = RULES.read({"evidence": {"Bedrock depth": "probed in May"}, "applications": [own]})
    assert case.evidence == {"depth_to_bedrock": "probed in May", "rate": "flow meter"}
    assert RULES.read(farm("evidence: {slope: survey}"))[0].evidence == {"slope": "survey"}


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("county: Door", "line 9: county: A farm file has no such key"),
        ("readings: {band_egde: deeper}", "line 9: band_egde: .* Did you mean band_edge"),
        ("readings: {band_edge: deep}", "line 9: band_edge: 'deep' is not one of its values"),
        ("evidence: {slop: survey}", "line 9: slop: Evidence is given by fact"),
        ("format: 2", "Upgrade pyrules"),
        ("---\nslope: 2", "holds one farm and no cases"),
    ],
)
def test_a_mistake_is_given_with_its_line(more, said):
    with pytest.raises(InputError, match=said):
        RULES.load(farm(more))


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("6 in", "6", "farm.yaml, line 8: incorporation_depth: "),
        ("method:", "mehtod:", "farm.yaml, line 8: mehtod: No case here has such a fact"),
        ("Size: acres\n", "Size: akers\n", "farm.yaml, line 5: Size: 'akers' is not a fact"),
        ("  log.csv:", "  logs.csv:", "line 7: logs.csv: This is not listed under files"),
        ("[fields.csv", "[field.csv", "line 2: There is no file ridge.field.csv"),
        ("[fields.csv", "[farm.yaml, fields.csv", "cannot be listed among a farm's files"),
    ],
)
def test_a_wrong_setting_blames_the_farm_file(old, new, said):
    path = Path(farm())
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(InputError, match=said):
        RULES.load(path)


def test_a_farm_that_was_sent_names_only_what_came_with_it():
    with pytest.raises(InputError, match=r"log\.csv was not sent"):
        RULES.load(farm(), sent={"fields.csv": "ridge/fields.csv"})
    with pytest.raises(InputError, match="given by its path"):
        RULES.check({"farm": "Ridge View", "files": ["ridge/log.csv"]})


def test_output_spares_the_files_of_the_farm():
    assert "would overwrite" in run("check", farm(), "--output", "ridge/log.csv").stderr


def test_rows_that_repeat_across_files_draw_a_notice():
    shutil.copy("ridge/log.csv", "copy.csv")
    mapped = {"Size": "acres_applied"}
    Path("other.csv").write_text("Tract,Date,Rate\nNorth,2026-05-04,4000 gal/ac\n")
    for name, repeats in (("copy.csv", True), ("other.csv", False)):
        notices = RULES.load(["ridge/log.csv", name], columns=mapped | {"Tract": "name"}).notices
        assert any("repeat those of ridge/log.csv" in each for each in notices) == repeats


def test_a_draft_reads_as_its_sheets_do():
    sheets = sorted(map(str, shutil.copytree(EXAMPLES / "farm", Path("sheets")).glob("*.csv")))
    assert run("new", "farm", *sheets, "--output", "ridge/draft.yaml").exit_code == 0
    drafted, plain = RULES.read("ridge/draft.yaml"), RULES.load(sheets).cases
    assert [each.stated for each in drafted] == [each.stated for each in plain]
    assert "already exists" in run("new", "farm", "--output", "ridge/draft.yaml").stderr


@pytest.mark.parametrize("verb", ["check", "fix", "allowed", "explain", "program"])
def test_flags_alone_are_a_case(verb):
    flags = ["--set", "depth_to_bedrock=1 ft", "--set", "method=surface", "--set", "name=Knob"]
    (result,) = json.loads(run(verb, *flags, "--format", "json").stdout)["results"]
    assert result["name"] == "Knob"
    assert "NR 151.075(9)" in json.dumps(result)
    assert run(verb).exit_code == 2
