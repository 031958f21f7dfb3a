"""Words are shared between clauses only where the knowledge base marks them."""

import pytest

from pyrules.compile import KnowledgeBase
from pyrules.render.wording.shortfalls import headline, shared_label
from pyrules.render.wording.values import Wording
from pyrules.results.shortfalls import Measure

LAW = KnowledgeBase().law("field")
WORDING = Wording(LAW, {})


def over(quantity):
    label = LAW.conditions.quantities[quantity].label
    return Measure("total", label, "", True, False, limit_family=LAW.briefs.families.get(label))


@pytest.mark.parametrize(
    ("quantities", "label"),
    [
        (["allowance_left"], "the A2809 allowance for manure not incorporated within 72 h"),
        (["allowance_left", "allowance_at_once"], "the A2809 allowance"),
        (["allowance_left", "a2809_allowance"], "the A2809 allowance"),
        (["allowance_left", "planned_allowance"], None),
    ],
)
def test_limits_of_one_family_share_a_label(quantities, label):
    assert shared_label(list(map(over, quantities))) == label


def test_only_a_facts_label_is_given_an_article():
    planned = over("planned_allowance")
    assert headline("violation", "", False, planned).startswith("Total is over what the ")
    stated = planned._replace(limit_label="permit's rate", limit_is_fact=True)
    assert headline("violation", "", False, stated) == "Total is over the permit's rate"


def test_a_subject_is_given_once_if_every_clause_has_it():
    land = [("long_term_no_till", "yes"), ("established_crop", "yes")]
    assert WORDING.in_turn(land, WORDING.state)[1] == "has a perennial or established crop"
    mixed = WORDING.in_turn([*land, ("treated", "yes")], WORDING.state)
    assert mixed[1:] == ["the land has a perennial or established crop", "the manure is treated"]


def test_settings_are_joined_only_by_a_noun_that_they_share():
    tilled = {"long_term_no_till": "no"}
    assert WORDING.setting([{**tilled, "established_crop": "no"}]) == "on bare, tilled ground"
    assert WORDING.setting([{**tilled, "established_crop": "yes"}]) == ""
