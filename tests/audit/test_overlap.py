from planted import findings

BANDS = """applies("X 1.1(1)", {}(soil, three)). requires("X 1.1(1)", at_most(rate, low)).
    applies("X 1.1(2)", at_least(soil, three)). requires("X 1.1(2)", at_most(rate, {}))."""


def test_bands_that_share_an_edge() -> None:
    (found,) = findings("overlap", BANDS.format("at_most", "high"))
    assert found.witnesses[0].case["soil"] == "3 ft"
    assert found.witnesses[0].violations == ("X 1.1(1)",)


def test_an_open_edge_repairs_it() -> None:
    assert not findings("overlap", BANDS.format("less_than", "high"))


def test_equal_demands_do_no_harm() -> None:
    assert not findings("overlap", BANDS.format("at_most", "low"))
