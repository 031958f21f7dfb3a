"""The audit of kb/ itself."""

from pathlib import Path

from pyrules.render.audit import audit_markdown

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
