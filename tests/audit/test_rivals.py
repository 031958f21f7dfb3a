"""Limits and definitions that meet in one case, on planted faults and their repairs."""

from planted import findings

LIMITS = """prohibits("X 1.1(1)", less_than(soil, two)).
    provision("X 2.1", decided, "Another rule."). applies("X 2.1", is(frozen, yes))."""
OTHER = 'requires("X 2.1", all(at_least({}, {}), is(tilled, yes))).'
ROCK = """fact(rock, number("ft"), measurement, "depth to any rock", "How deep?")."""
TIE = 'impossible(more_than(rock, soil), "any rock lies no deeper").'
CLASSES = """
fact(clay_share, number("%"), optional, "share of clay", "How much?").
figure(first_line, "30 %", "X 1.1(2)"). figure(second_line, "{}", "X 1.1(3)").
settles("X 1.1(2)", ground, clay, all(is(cropped, yes), more_than(clay_share, first_line))).
settles("X 1.1(3)", ground, loam, all(is(cropped, no), at_most(clay_share, second_line))).
applies("X 1.1(1)", is(ground, clay)). requires("X 1.1(1)", is(tilled, yes)).
"""


def test_two_limits_on_one_measurement():
    (found,) = findings("mismatch", LIMITS + OTHER.format("soil", "three"))
    assert found.citations == ("X 1.1(1)", "X 2.1")
    (witness,) = found.witnesses
    assert (witness.case["soil"], witness.violations) == ("2 ft", ("X 2.1",))
    assert not findings("mismatch", LIMITS + OTHER.format("soil", "two"))


def test_limits_that_are_never_in_force_together_are_no_rivals():
    apart = 'applies("X 1.1(1)", is(frozen, no)).'
    assert not findings("mismatch", LIMITS + OTHER.format("soil", "three") + apart)


def test_limits_on_two_facts_of_which_one_bounds_the_other():
    rules = LIMITS + ROCK + OTHER.format("rock", "three")
    (found,) = findings("mismatch", rules + TIE)
    assert found.witnesses[0].case["rock"] == found.witnesses[0].case["soil"]
    assert not findings("mismatch", rules)


def test_a_caution_counts_only_where_its_figure_alone_raises_it():
    rules = 'prohibits("X 1.1(1)", less_than(soil, three)). caution("X 1.1(2)", {}, "Unread.").'
    (found,) = findings("mismatch", rules.format("less_than(soil, two)"))
    assert "(2) (a caution)" in found.text
    assert not findings("mismatch", rules.format("all(less_than(soil, two), is(frozen, yes))"))


def test_definitions_that_draw_different_lines():
    (found,) = findings("mismatch", CLASSES.format("40 %"))
    first, second = found.witnesses
    assert 30 < float(first.case["clay_share"].rstrip("%")) <= 40
    assert second.case == {**first.case, "cropped": "no", "ground": "loam"}
    assert (first.violations, second.verdict) == (("X 1.1(1)",), "compliant")
    assert not findings("mismatch", CLASSES.format("30 %"))


def test_an_exception_that_is_inherited_is_not_missing():
    rules = """requires(("X 1.1(1)(a)"; "X 1.1(2)(a)"), is(tilled, yes)).
        unless("X 1.1(1)(a)", is(cropped, yes))."""
    assert len(findings("mismatch", rules)) == 1
    assert not findings("mismatch", rules + 'unless("X 1.1(2)", is(cropped, yes)).')
