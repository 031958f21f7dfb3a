"""NR 214.12 (absorption ponds) and NR 214.13(1) (siting ridge and furrow systems)."""

from z3 import And, Not, Or

from .values import Interval
from .vocabulary import NO, Law, Vocabulary


def site_rules(facts, mound):
    """Sub. (1) is the same in both sections, but for the mound under a pond."""
    return {
        "(1)(a)": And(
            facts.number("distance_to_dwelling", "ft") < 500,
            Not(facts.yes_no("dwelling_consent", NO)),
        ),
        "(1)(b)": Or(
            facts.number("distance_to_community_well", "ft") < 1_000,
            facts.number("distance_to_private_well", "ft") < 250,
        ),
        "(1)(c)": Or(
            facts.number("clearance_to_bedrock", "in") < 60,
            facts.number("clearance_to_groundwater", "in") < 60 + mound,
        ),
        "(1)(d)": Or(
            facts.yes_no("in_floodway"),
            And(facts.yes_no("in_floodplain"), facts.yes_no("operated_when_flooded")),
        ),
    }


def unless_exempt(facts, section, rules):
    """NR 214.06 can lift any one of these requirements."""
    return {
        section + unit: And(rule, Not(facts.yes_no(f"exempt from {section}{unit}", NO)))
        for unit, rule in rules.items()
    }


def absorption_pond():
    facts = Vocabulary()
    cells = facts.number("cells", "", Interval(low=1))
    rules = {
        **site_rules(facts, facts.number("mound_height", "in")),
        "(2)(a)": And(cells < 2, Not(facts.yes_no("storage_pond"))),
        "(2)(e)": Or(
            facts.number("dike_top_width", "ft") < 8,
            facts.number("outside_slope", ":1") < 3,
            facts.number("inside_slope", ":1") < 2,
        ),
        "(3)(a)": facts.yes_no("exceeds a limit", NO),
        "(3)(f)": facts.number("freeboard", "in") < 12,
    }
    broken = unless_exempt(facts, "NR 214.12", rules)
    return Law(facts, broken, possible=Or(cells == 1, cells >= 2))


def ridge_and_furrow():
    facts = Vocabulary()
    return Law(facts, unless_exempt(facts, "NR 214.13", site_rules(facts, mound=0)))


ABSORPTION_POND = absorption_pond()
RIDGE_AND_FURROW = ridge_and_furrow()
