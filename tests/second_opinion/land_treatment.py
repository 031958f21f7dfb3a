"""NR 214.12 (absorption ponds), NR 214.13(1) (siting ridge and furrow systems) and NR 214.04."""

from z3 import And, Not, Or

from .values import BEYOND, Interval, exactly
from .vocabulary import NO, YES, Law, Vocabulary

# Units of NR 214.12 that hold nothing but one duty, which a person must attest.
POND_DUTIES = {
    "(2)(c)": "even_distribution",
    "(2)(d)": "compact_cells",
    "(2)(f)": "level_bottom",
    "(2)(g)": "runoff_excluded",
    "(2)(h)": "compaction_minimized",
    "(2)(i)": "erosion_controlled",
    "(3)(b)": "concentrations_minimized",
    "(3)(c)": "nitrogen_minimized",
    "(3)(d)": "bod_treatable",
    "(3)(g)": "discharge_compatible",
    "(4)(a)": "daily_volume_monitored",
    "(5)(a)": "loaded_intermittently",
    "(5)(b)": "follows_management_plan",
}


def neglected(facts, duty):
    return Not(facts.yes_no(duty, YES))


def site_rules(facts, mound):
    """Sub. (1) is the same in both sections, but for the mound under a pond."""
    dwelling = facts.number("distance_to_dwelling", "ft")
    groundwater = facts.number("clearance_to_groundwater", "in")
    return {
        # Consent shortens the 500 feet, not a distance that the department has required.
        "(1)(a)": Or(
            And(dwelling < 500, Not(facts.yes_no("dwelling_consent", NO))),
            dwelling < facts.number("ordered_dwelling_distance", "ft", exactly(0)),
        ),
        "(1)(b)": Or(
            facts.number("distance_to_community_well", "ft") < 1_000,
            facts.number("distance_to_private_well", "ft") < 250,
        ),
        "(1)(c)": Or(
            facts.number("clearance_to_bedrock", "in") < 60,
            And(groundwater < BEYOND, groundwater < 60 + mound),
        ),
        "(1)(d)": Or(
            facts.yes_no("in_floodway"),
            And(
                facts.yes_no("in_floodplain"),
                Or(
                    facts.yes_no("operated_when_flooded"),
                    neglected(facts, "conforms_to_floodplain_rules"),
                ),
            ),
        ),
    }


def unless_exempt(facts, section, rules):
    """NR 214.06 can lift any one of these requirements."""
    return {
        section + unit: And(rule, Not(facts.yes_no(f"exempt from {section}{unit}", NO)))
        for unit, rule in rules.items()
    }


def prohibitions(facts):
    """Subs. (2) and (3) restate other chapters, which NR 214.06 cannot lift."""
    liftable = {
        "(1)": And(
            facts.yes_no("toxic_substances", NO), Not(facts.yes_no("toxic_demonstration", NO))
        ),
        "(4)": And(facts.yes_no("viable_pathogens", NO), facts.yes_no("crops_eaten_raw")),
    }
    return {
        **unless_exempt(facts, "NR 214.04", liftable),
        "NR 214.04(2)": facts.yes_no("hazardous_waste", NO),
        "NR 214.04(3)": facts.yes_no("well_injection", NO),
    }


def absorption_pond():
    facts = Vocabulary()
    cells = facts.number("cells", "", Interval(low=1))
    rules = {
        **site_rules(facts, facts.number("mound_height", "in")),
        **{unit: neglected(facts, duty) for unit, duty in POND_DUTIES.items()},
        "(2)(a)": And(
            cells < 2, Or(Not(facts.yes_no("storage_pond")), neglected(facts, "fill_and_draw"))
        ),
        "(2)(b)": And(cells > 1, neglected(facts, "cells_isolable")),
        "(2)(e)": Or(
            facts.number("dike_top_width", "ft") < 8,
            facts.number("outside_slope", ":1") < 3,
            neglected(facts, "outside_seeded"),
            facts.number("inside_slope", ":1") < 2,
            neglected(facts, "inside_riprapped"),
        ),
        # True when some limit of the permit is exceeded.
        "(3)(a)": facts.yes_no("limits", NO),
        "(3)(e)": And(
            facts.number("hydraulic_rate", "gal/ac/day", exactly(0)) > 10_000,
            Not(facts.yes_no("extra_soil_tests")),
        ),
        "(3)(f)": facts.number("freeboard", "in") < 12,
    }
    broken = unless_exempt(facts, "NR 214.12", rules) | prohibitions(facts)
    return Law(facts, broken, possible=Or(cells == 1, cells >= 2))


def ridge_and_furrow():
    facts = Vocabulary()
    broken = unless_exempt(facts, "NR 214.13", site_rules(facts, mound=0))
    return Law(facts, broken | prohibitions(facts))


ABSORPTION_POND = absorption_pond()
RIDGE_AND_FURROW = ridge_and_furrow()
