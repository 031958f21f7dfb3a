from planted import findings

BANDS = """applies("X 1.1(1)", {}(soil, three)). applies("X 1.1(2)", more_than(soil, three)).
    requires(("X 1.1(1)(a)"; "X 1.1(2)(a)"), at_most(rate, low))."""
PARTS = """applies(("X 1.1(1)(a)"; "X 1.1(2)(a)"), is(frozen, yes)).
    applies("X 1.1(1)(b)", is(frozen, no)). requires("X 1.1(1)(b)", at_most(rate, high))."""
TABLE = """requires("X 1.1(1)", cases(when(is(ground, sand), at_most(rate, low)),
                                      when(is(ground, {}), at_most(rate, high))))."""


def test_a_hole_between_bands() -> None:
    (found,) = findings("gap", BANDS.format("less_than"))
    assert found.witnesses[0].case["soil"] == "3 ft"
    assert not findings("gap", BANDS.format("at_most"))


def test_a_rule_that_only_one_band_has() -> None:
    rules = BANDS.format("at_most") + PARTS
    (found,) = findings("gap", rules)
    assert found.citations == ("X 1.1(2)", "X 1.1(1)(b)")
    repair = 'applies("X 1.1(2)(b)", is(frozen, no)). requires("X 1.1(2)(b)", is(tilled, yes)).'
    assert not findings("gap", rules + repair)


def test_a_missing_row() -> None:
    (found,) = findings("gap", TABLE.format("loam"))
    assert "ground is clay" in found.text
    assert not findings("gap", TABLE.format("one_of(loam, clay)"))


def test_rules_for_special_cases_leave_no_gap() -> None:
    rules = """applies("X 1.1(1)", less_than(soil, two)).
        applies("X 1.1(2)", more_than(soil, five)).
        requires(("X 1.1(1)"; "X 1.1(2)"), at_most(rate, low)). example(soil, "{}")."""
    assert len(findings("gap", rules.format("6 ft"))) == 1
    assert not findings("gap", rules.format("3 ft"))
