"""The analyses that set two cases side by side, on planted faults and their repairs."""

from pyrules.audit.run import audit
from pyrules.compile import KnowledgeBase, LawFile
from pyrules.evaluate.evaluator import Evaluator
from pyrules.render.wording.findings import worded_audit

BASE = """
kind(pit, "a pit").
fact(soil, depth, measurement, "soil depth", "How deep?").
fact(rate, number("gal/ac"), practice, "rate", "How much?").
fact(lined, yes_no, practice, "lining", "Is it lined?").
riskier(soil, lower). riskier(rate, higher). riskier(lined, no).
example(soil, "30 in"). example(rate, "10,000 gal/ac").
provision(("NR 1.01"; "NR 1.01(1)"; "NR 1.01(2)"; "NR 1.01(3)"), decided, "A rule.").
reaches("NR 1.01", always).
figure(edge, "3 ft", "NR 1.01"). figure(low, "6,750 gal/ac", "NR 1.01").
figure(high, "13,500 gal/ac", "NR 1.01").
applies("NR 1.01(1)", at_most(soil, edge)).
applies("NR 1.01(2)", more_than(soil, edge)).
"""
CAPS = 'requires("NR 1.01(1)", at_most(rate, {})). requires("NR 1.01(2)", at_most(rate, {})).'
SHALLOW_ONLY = """
requires("NR 1.01(1)", at_most(rate, low)).
applies("NR 1.01(3)", at_most(soil, edge)). requires("NR 1.01(3)", is(lined, yes)).
"""
READING = """
reading(cap, "NR 1.01(1)", "Does the cap itself pass?").
reads(cap, strict, "it fails"). reads(cap, loose, "it passes").
requires("NR 1.01(1)", any(less_than(rate, low), all(read_as(cap, loose), at_most(rate, low)))).
"""


def findings(analysis, rules):
    law = KnowledgeBase(files=[LawFile("rules.lp", BASE + rules)]).law("pit")
    result = worded_audit(audit([Evaluator(law, {})], [analysis], 60))
    assert result.searches[0].status == "complete"
    return result.findings


def test_a_looser_cap_on_thinner_soil_is_an_inversion():
    (found,) = findings("inversion", CAPS.format("high", "low"))
    safer, riskier = found.witnesses
    assert (safer.violations, riskier.verdict) == (("NR 1.01(2)",), "compliant")
    assert (safer.case["soil"], safer.case["rate"]) == ("37 in", "10,000 gal/ac")
    assert riskier.case == {**safer.case, "soil": "3 ft"}


def test_caps_in_order_are_no_inversion():
    assert not findings("inversion", CAPS.format("low", "high"))


def test_punishing_the_safer_option_is_an_inversion():
    (found,) = findings("inversion", 'requires("NR 1.01(3)", is(lined, no)).')
    assert [each.case["lined"] for each in found.witnesses] == ["yes", "no"]
    assert not findings("inversion", 'requires("NR 1.01(3)", is(lined, yes)).')


def test_duties_that_end_together_are_a_cliff():
    (found,) = findings("cliff", SHALLOW_ONLY)
    assert found.citations == ("NR 1.01(1)", "NR 1.01(3)")
    assert [each.case["soil"] for each in found.witnesses] == ["3 ft", "37 in"]


def test_a_duty_with_a_looser_parallel_is_not_lost():
    assert not findings("cliff", SHALLOW_ONLY + 'requires("NR 1.01(2)", at_most(rate, high)).')


def test_a_reading_is_shown_on_one_case():
    (found,) = findings("ambiguity", READING)
    first, second = found.witnesses
    assert first.case == second.case
    assert (first.verdict, second.verdict) == ("violation", "compliant")
    assert second.readings == {"cap": "loose"}


def test_a_reading_that_another_provision_settles_is_said_to_be_idle():
    (found,) = findings("ambiguity", READING + 'requires("NR 1.01(3)", less_than(rate, low)).')
    assert not found.witnesses
    assert "No verdict turns on it" in found.text


LOG = """
fact(day, date, optional, "date", "When?"). fact(part, text, optional, "part", "Where?").
fact((covered; whole), number("ac"), optional, "size", "How large?").
fact(form, choice, measurement, "form", "Which?"). option(form, (thin; thick)).
fact(dose, number_by(form), practice, "dose", "How much?"). above_zero(dose).
unit_by((dose; earlier), (thin; thick), "gal/ac").
fact(earlier, number_by(form), scope, "earlier amount", "How much?"). default(earlier, "0").
log(dose, day, part, covered, whole). total(earlier, week).
reading(week, "NR 1.01(1)", "Where does a week begin?").
reads(week, rolling, "it rolls"). reads(week, other, "it is counted otherwise").
window(week, rolling, days(7)). window(week, other, {}).
requires("NR 1.01(1)", at_most({}, low)).
"""


def test_a_window_is_shown_on_a_log():
    (found,) = findings("ambiguity", LOG.format('from_weekday("Monday")', "sum(dose, earlier)"))
    assert [each.verdict for each in found.witnesses] == ["violation", "compliant"]
    # A Saturday and the Monday after it.
    days = [row["day"] for row in found.witnesses[0].case["applications"]]
    assert days == ["2000-01-01", "2000-01-03"]


def test_a_window_that_no_rule_reads_is_idle():
    (found,) = findings("ambiguity", LOG.format('from_weekday("Monday")', "dose"))
    assert "No verdict turns on it" in found.text


def test_a_window_that_no_log_shows_is_not_called_idle():
    (found,) = findings("ambiguity", LOG.format("days(7)", "sum(dose, earlier)"))
    assert "a longer one may" in found.text
