"""The audit of kb/ itself."""

from pathlib import Path

from pyrules.render.text.audit import audit_markdown
from pyrules.results.findings import MINOR_WEIGHT

FINDINGS = Path(__file__).resolve().parents[2] / "docs" / "findings.md"


def test_the_findings_page_is_current(whole_audit):
    saved = FINDINGS.read_text(encoding="utf-8")
    assert audit_markdown(whole_audit) == saved, "Run: python tools/refresh_docs.py"


def test_every_witness_replays_as_written(rules, whole_audit):
    witnesses = [each for finding in whole_audit.findings for each in finding.witnesses]
    assert len(witnesses) > len(whole_audit.findings)
    for witness in witnesses:
        *earlier, last = rules.under(witness.readings).check(witness.case)
        assert last.verdict == witness.verdict, witness.case
        assert tuple(each.citation for each in last.violations) == witness.violations
        assert not any(each.violations for each in earlier)


def test_a_week_and_a_year_are_each_shown_on_a_log(whole_audit):
    for name in ("week", "year"):
        (found,) = (each for each in whole_audit.findings if each.id.endswith(f"3-{name}"))
        first, second = found.witnesses
        assert first.case == second.case
        assert len(first.case["applications"]) == 2
        assert list(second.readings) == [name]
        assert {first.verdict, second.verdict} == {"violation", "compliant"}


def citing(audit, type_name, *cited):
    (found,) = (
        each
        for each in audit.findings
        if each.type == type_name and set(cited) <= set(each.citations)
    )
    return found


def test_till_but_do_not_till(whole_audit):
    found = citing(whole_audit, "conflict", "NR 151.03(2)", "NR 151.075(10)(b)1.")
    broken = {each.violations for each in found.witnesses}
    assert broken == {("NR 151.03(2)",), ("NR 151.075(10)(a)1.",)}
    assert {each.case["distance_to_bank"] for each in found.witnesses} == {"5 ft"}


def test_manure_between_11_and_12_percent_solids(whole_audit):
    found = citing(whole_audit, "mismatch", "NR 151.015(18r)", "NR 243.03(58)")
    cases = {each.case["permitted_farm"]: each for each in found.witnesses}
    assert (cases["yes"].case["manure"], cases["yes"].verdict) == ("liquid", "violation")
    assert (cases["no"].case["manure"], cases["no"].verdict) == ("solid", "compliant")
    assert {each.case["dry_matter"] for each in found.witnesses} == {"11.5%"}


def test_no_till_surface_spreading_in_winter(whole_audit):
    exemptions = ("NR 151.075(10)(c)", "NR 151.075(11)(c)", "NR 151.075(12)(b)")
    winter = ("NR 243.14(7)(a)", "NR 243.14(7)(b)2.", "NR 243.14(7)(c)")
    (witness,) = citing(whole_audit, "conflict", *exemptions, *winter).witnesses
    assert (witness.case["method"], witness.violations) == ("surface", winter[:1])


def test_one_well_two_setbacks(whole_audit):
    cited = ("NR 151.075(13)(b)", "NR 151.075(13)(c)", "NR 243.14(2)")
    found = citing(whole_audit, "mismatch", *cited)
    assert [each.violations for each in found.witnesses] == [cited[:1], cited[1:2]]
    assert all(figure in found.text for figure in ("100 ft", "250 ft", "300 ft"))


def test_mixtures_on_shallow_soil(whole_audit):
    cited = ("NR 151.075(9)", "NR 214.17(2)(h)")
    allowed_by_214, allowed_by_151 = citing(whole_audit, "mismatch", *cited).witnesses
    assert (allowed_by_214.violations, allowed_by_151.violations) == (cited[:1], cited[1:])
    assert allowed_by_214.case["shallow_soil_allowed"] == "yes"
    assert allowed_by_151.case["depth_to_any_bedrock"] == "30 in"


def test_immediate_incorporation_meets_the_dwelling_setback_on_frozen_ground(whole_audit):
    both = {"NR 214.17(2)(b)", "NR 243.14(7)(a)"}
    conflicts = [each for each in whole_audit.findings if each.type == "conflict"]
    assert not [each.id for each in conflicts if both <= set(each.citations)]


def test_a_clash_at_a_bank_says_where_it_holds_and_what_avoids_it(whole_audit):
    found = citing(whole_audit, "conflict", "NR 151.03(2)", "NR 214.17(2)(b)")
    assert "the manure is solid" in found.text  # liquid could be injected
    assert "keeping further away" in found.text


def test_what_turns_on_one_reading_is_told_once(whole_audit):
    assert citing(whole_audit, "overlap", "NR 151.075(10)", "NR 151.075(11)")
    (repeat,) = [each for each in whole_audit.findings if each.id.endswith("band-edge")]
    assert repeat.weight < MINOR_WEIGHT


def test_every_reading_has_its_ambiguity(rules, whole_audit):
    readings = {name for kind in rules.kinds() for name in rules.vocabulary(kind).readings}
    ids = [each.id for each in whole_audit.findings if each.type == "ambiguity"]
    endings = (name.replace("_", "-") for name in readings)
    assert [ending for ending in endings if not any(each.endswith(ending) for each in ids)] == []
