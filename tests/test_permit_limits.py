"""A permit's limit may be a maximum, a minimum or a range. NR 214.12(3)(a) binds to each."""

import pytest

import pyrules

CITATION = "NR 214.12(3)(a)"


def pond(limit, actual, parameter="pH"):
    row = {"parameter": parameter, "limit": limit, "actual": actual}
    return {"kind": "absorption_pond", "limits": [row]}


@pytest.mark.parametrize(
    ("limit", "actual", "expected"),
    [
        ("at least 6", "5.9", "broken"),
        ("at least 6", "6", "kept"),
        ("at least 6", "5-7", "open"),
        ("at least 6", "under 6", "broken"),
        ("6-9", "9", "kept"),
        ("6-9", "9.1", "broken"),
        ("6-9", "4", "broken"),
        ("6-9", "unknown", "open"),
        ("at most 9", "4", "kept"),
    ],
)
def test_each_form_of_limit(limit, actual, expected):
    (result,) = pyrules.check(pond(limit, actual))
    found = {"broken": result.violations, "open": result.possible_violations}
    holding = [name for name, each in found.items() if CITATION in [one.citation for one in each]]
    assert (holding or ["kept"]) == [expected]


@pytest.mark.parametrize("parameter", ["pH", "pH minimum", "Min. dissolved oxygen"])
def test_a_bare_limit_that_may_be_a_minimum_is_refused(parameter):
    with pytest.raises(pyrules.InputError, match="at least 6"):
        pyrules.check(pond("6", "4", parameter))


def test_a_repair_brings_a_value_to_the_nearer_end():
    repair = pyrules.fix(pond("6-9", "4"))[0].repairs[0]
    assert repair.set["limits"] == [{"parameter": "pH", "limit": "6-9", "actual": "6"}]


def test_one_substance_is_not_suggested_for_another():
    with pytest.raises(pyrules.InputError, match="pyrules facts absorption_pond"):
        pyrules.check({"kind": "absorption_pond", "groundwater_chloride": "180 mg/L"})
