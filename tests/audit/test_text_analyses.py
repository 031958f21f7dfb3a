"""The analyses that compare the provisions themselves, on planted faults and their repairs."""

import pytest

from pyrules.audit.run import audit
from pyrules.compile import KnowledgeBase, LawFile
from pyrules.evaluate.evaluator import Evaluator
from pyrules.render.wording.findings import worded_audit

BASE = """
kind(pit, "a pit").
fact(gap, number("ft"), measurement, "distance to a well", "How far?").
fact(plume, number("ft"), measurement, "plume length", "How long?").
fact(lined, yes_no, practice, "lining", "Is it lined?").
fact(consent, yes_no, permission, "consent", "Is there consent?").
example(plume, "20 ft").
provision(("NR 1.01"; "NR 1.01(1)"; "NR 1.02"; "NR 1.02(1)"), decided, "A rule.").
provision("NR 1.03", not_obtained, "Not obtained.").
reaches("NR 1.01", always).
figure(near, "250 ft", "NR 1.01"). figure(far, "300 ft", "NR 1.01").
applies("NR 1.01", is(lined, yes)). applies("NR 1.02", is(lined, no)).
requires("NR 1.01(1)", at_least(gap, near)).
"""
TWIN = 'prohibits("NR 1.02(1)", less_than(gap, near)).'
MISMATCHES = {
    "exactly 250 ft": 'prohibits("NR 1.02(1)", at_most(gap, near)).',
    "300 ft": 'requires("NR 1.02(1)", at_least(gap, far)).',
    "plume length": 'requires("NR 1.02(1)", at_least(gap, sum(plume, near))).',
    "exception": TWIN + 'unless("NR 1.02(1)", is(consent, yes)).',
}


def findings(analysis, rules):
    law = KnowledgeBase(files=[LawFile("rules.lp", BASE + rules)]).law("pit")
    return worded_audit(audit([Evaluator(law, {})], [analysis], 60)).findings


@pytest.mark.parametrize(("words", "rules"), MISMATCHES.items(), ids=MISMATCHES)
def test_a_difference_between_parallels_is_shown_from_both_sides(words, rules):
    (found,) = findings("mismatch", rules)
    assert words in found.text
    assert set(found.citations) == {"NR 1.01(1)", "NR 1.02(1)"}
    assert {each.verdict for each in found.witnesses} == {"violation", "compliant"}


def test_the_same_limit_in_other_words_is_no_mismatch():
    assert not findings("mismatch", TWIN)


@pytest.mark.parametrize(
    ("target", "words"), [("NR 9.99", "not encoded"), ("NR 1.03(2)", "could not be obtained")]
)
def test_a_citation_that_leads_nowhere_is_reported(target, words):
    (found,) = findings("reference", f'cites("NR 1.02(1)", "{target}").')
    assert words in found.text
    assert target in found.text
    assert found.witnesses[0].case["lined"] == "no"


def test_a_circle_through_an_enclosing_unit_is_reported():
    (found,) = findings(
        "reference", 'cites("NR 1.01(1)", "NR 1.02"). cites("NR 1.02(1)", "NR 1.01").'
    )
    assert found.citations == ("NR 1.01(1)", "NR 1.02(1)")


def test_citing_encoded_text_or_the_same_section_is_sound():
    assert not findings("reference", 'cites("NR 1.01(1)", ("NR 1.02"; "NR 1.01")).')
