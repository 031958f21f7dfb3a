"""The guards of a `cases` term must exclude one another, or the law is refused."""

import pytest

from pyrules import Rules
from pyrules.errors import KnowledgeBaseError

LAW = """figure(thin, "3 ft", "NR 151.075(9)"). figure(thick, "5 ft", "NR 151.075(9)").
requires("NR 151.075(9)", cases(when({}, less_than(slope, steep)), when({}, always))).
figure(steep, "6%", "NR 151.075(9)").
"""


def checked(tmp_path, one, other):
    path = tmp_path / "change.lp"
    path.write_text(LAW.format(one, other))
    case = {"depth_to_bedrock": "30 in", "soil_texture": "sand", "slope": "9%"}
    return Rules().amended(path).check(case)[0]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("is(soil_texture, sand)", "is(soil_texture, one_of(sand, clay))"),
        ("is(soil_texture, sand)", "is(manure, liquid)"),
        ("is(soil_texture, sand)", "always"),
        ("at_most(depth_to_bedrock, thin)", "at_least(depth_to_bedrock, thin)"),
        ("less_than(depth_to_bedrock, thick)", "more_than(depth_to_bedrock, thin)"),
        (
            "fails(less_than(distance_to_bank, thin))",
            "fails(at_least(distance_to_bank, thin))",
        ),  # if unstated
    ],
)
def test_guards_that_can_hold_together_are_refused(tmp_path, one, other):
    with pytest.raises(KnowledgeBaseError, match=r"change\.lp\D*2.*may both hold"):
        checked(tmp_path, one, other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("is(soil_texture, sand)", "is(soil_texture, one_of(loam, clay))"),
        ("less_than(depth_to_bedrock, thin)", "at_least(depth_to_bedrock, thin)"),
        ("stated(slope)", "all(is(manure, liquid), fails(stated(slope)))"),
    ],
)
def test_guards_that_exclude_one_another_are_applied(tmp_path, one, other):
    assert "NR 151.075(9)" in [each.citation for each in checked(tmp_path, one, other).violations]
