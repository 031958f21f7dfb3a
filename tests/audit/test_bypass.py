from planted import findings

RULES = """requires("X 1.1(1)", any(meets("X 1.1(1)(a)"), meets("X 1.1(1)(b)"))).
    offers("X 1.1(1)(a)", at_most(rate, low)). offers("X 1.1(1)(b)", is(treated, yes))."""


def test_an_option_with_no_limit() -> None:
    (found,) = findings("bypass", RULES)
    assert found.witnesses[0].case["rate"] == "1,000 gal/ac"
    assert found.witnesses[0].verdict == "compliant"


def test_a_limit_on_every_option_repairs_it() -> None:
    assert not findings("bypass", RULES + 'requires("X 1.1(2)", at_most(rate, low)).')
