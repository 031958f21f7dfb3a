"""`fix` on a table gives each row's best repair, and nothing that the whole answer would not."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from pyrules import Rules
from pyrules.cli import main

FARM = sorted((Path(__file__).parent.parent / "examples" / "farm").glob("*.csv"))


def test_a_brief_answer_has_the_same_verdict_and_best_repair():
    rules = Rules()
    farm = rules.load(FARM)
    pairs = list(zip(rules.fix(farm, limit=1, brief=True), rules.fix(farm), strict=True))
    assert any(whole.repairs for _, whole in pairs)
    for brief, whole in pairs:
        assert (brief.verdict, brief.blocked_by) == (whole.verdict, whole.blocked_by)
        assert brief.repairs == whole.repairs[:1]


def test_the_summary_lists_only_rows_that_need_something(tmp_path):
    table = tmp_path / "log.csv"
    table.write_text(
        "Field,Depth to bedrock (ft),Depth to water table (ft),Manure,Method,Keeps setbacks,Slope\n"
        "Thin,1,10,solid,surface,yes,1\n"
        "Deep,30,10,solid,surface,yes,1\n"
    )
    output = CliRunner().invoke(main, ["fix", str(table)]).output
    assert "No change of practice makes these compliant\n  - Thin: No spreading on less" in output
    assert "Deep" not in output
    assert "2 rows: 1 with nothing to fix, 0 with a repair, 1 with none" in output
    assert "Not checked:" in output


def test_allowed_uses_the_allowance_that_the_table_gives_for_the_other_form(tmp_path):
    (tmp_path / "fields.csv").write_text(
        "Field,Depth to bedrock (in),Soil texture,A2809 rate (gal/ac),A2809 rate (tons/ac)\n"
        "A,30,loam,16000,20\n"
    )
    (tmp_path / "log.csv").write_text("Field,Date,Rate\nA,2026-05-01,8000 gal/ac\n")
    rules = Rules()
    (result,) = rules.allowed(rules.load(sorted(tmp_path.glob("*.csv"))))
    solid = [each for each in result.practices if each.way["manure"] == "solid" and each.max_rate]
    # The liquid takes half of the nitrogen, which leaves half of the 20 tons.
    assert "10 tons/ac" in {each.left["year"] for each in solid}
    assert not any("a2809_rate" in each.provided for each in solid)


def answer(folder, log, *arguments):
    """On 30 in of silt loam, whose A2809 rates are 30,000 gal/ac and 30 tons/ac."""
    (folder / "fields.csv").write_text(
        "Field,Depth to bedrock (in),Soil texture,Depth to water table (ft),Slope,keeps_setbacks,"
        "distance_to_closed_depression,drains_to_closed_depression,A2809 rate (gal/ac),"
        "A2809 rate (tons/ac),time_to_runoff,frozen_or_snow,treated,method,incorporation_depth,"
        "pre_tillage,incorporation_time\n"
        "Home,30,silt loam,10,2,yes,none,no,30000,30,none,no,no,incorporated,4 in,yes,2\n"
    )
    (folder / "log.csv").write_text(f"Field,Date,Rate\n{log}")
    files = map(str, sorted(folder.glob("*.csv")))
    return " ".join(CliRunner().invoke(main, [*arguments, *files]).stdout.split())


def test_the_summary_keeps_the_warning_that_a_repair_leaves(tmp_path):
    # Treatment lifts the limit of NR 151.075(10)(b)3., and not that of ATCP 50.04(3)(f).
    output = answer(tmp_path, "Home,2025-10-01,30000 gal/ac\nHome,2025-11-01,1000 gal/ac\n", "fix")
    assert "under 500,000 (which leaves a warning under ATCP 50.04(3)(f))" in output


@pytest.mark.parametrize("verb", ["check", "fix", "allowed"])
@pytest.mark.parametrize("nothing", ["Home,2025-10-22,0 gal/ac\n", "Home,,0 gal/ac\n"])
@pytest.mark.parametrize("name", ["Home", "HOME"])
def test_a_rate_of_nothing_does_not_deny_the_other_rows(tmp_path, verb, nothing, name):
    assert "No manure logged: Home" in answer(tmp_path, nothing, verb)
    both = f"{nothing}{name},2025-10-01,900 gal/ac"
    assert "No manure logged" not in answer(tmp_path, both, verb)


@pytest.mark.parametrize(
    ("option", "said"),
    [
        ("--format=csv", "over the A2809 allowance: 10 against 0 tons/ac (10 over)"),
        ("--verbose", "10 tons/ac, over the A2809 allowance, which is used up"),
    ],
)
def test_an_overdrawn_allowance_is_not_told_as_less_than_nothing(tmp_path, option, said):
    log = "Home,2025-10-01,45000 gal/ac\nHome,2025-11-01,10 tons/ac\n"
    assert said in answer(tmp_path, log, "check", option)
