from planted import findings


def test_a_provision_that_nothing_breaks() -> None:
    rules = (
        'applies("X 1.1(1)", more_than(soil, three)). prohibits("X 1.1(1)", less_than(soil, {})).'
    )
    (found,) = findings("dead", rules.format("two"))
    assert found.citations == ("X 1.1(1)",)
    assert not findings("dead", rules.format("five"))


def test_an_option_inside_another() -> None:
    rules = """requires("X 1.1(1)", any(meets("X 1.1(1)(a)"), meets("X 1.1(1)(b)"))).
        offers("X 1.1(1)(a)", at_most(rate, {})).
        offers("X 1.1(1)(b)", all(is(treated, yes), at_most(rate, high)))."""
    (found,) = findings("dead", rules.format("high"))
    assert "X 1.1(1)(b)" in found.citations
    assert not findings("dead", rules.format("low"))


def test_an_exception_that_excuses_nothing() -> None:
    rules = (
        'prohibits("X 1.1(1)", less_than(soil, three)). unless("X 1.1(1)", more_than(soil, {})).'
    )
    (found,) = findings("dead", rules.format("five"))
    assert "exception" in found.text
    assert not findings("dead", rules.format("two"))
