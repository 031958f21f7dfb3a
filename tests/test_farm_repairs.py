"""`fix` on a table gives each row's best repair, and nothing that the whole answer would not."""

from pathlib import Path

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
