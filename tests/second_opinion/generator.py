"""Seeded cases of each kind, mostly close to compliant and crowded around the thresholds."""

from collections.abc import Callable
from random import Random

from .cases import RATE_UNITS, RATES, SETBACKS, is_stated, law_of, read_case
from .drawing import Draft
from .land_treatment import POND_DUTIES
from .oracle import judge
from .values import BEYOND, Number
from .vocabulary import MECHANICAL_METHODS, READINGS, TEXTURES, Law

APPLICATION_FACTS = frozenset(
    {
        "manure",
        "method",
        "incorporation_time",
        "incorporation_depth",
        "pre_tillage",
        "pre_tillage_depth",
        "rate",
        "days_to_planting",
        "treated",
        "fecal_coliform",
        "time_to_runoff",
        "frozen_or_snow",
    }
)
RATE_LIMITS = {"liquid": (6_750, 10_000, 13_500, 20_000, 27_000), "solid": (15, 15, 25)}
RATE_STEPS = {"liquid": 1_000, "solid": 2}
DATES = ("2024-11-30", "2024-12-01", "2025-01-15", "2025-03-31", "2025-04-01", "2025-07-04")


def draw_readings(random: Random, law: Law) -> dict[str, str]:
    share = random.choice((0, 0.2, 0.5))
    return {name: READINGS[name][1] for name in law.readings if random.random() < share}


def draw_ground(draft: Draft) -> None:
    bedrock = draft.number(
        "depth_to_bedrock",
        "in",
        (*(24, 30, 30, 36, 48, 48, 60, 120, 120, 240) * 3, 300, BEYOND),
        (24, 36, 60, 240),
        risk=0.25,
        vagueness=0.5,
    )
    if draft.chance(0.05):
        draft.exact("depth_to_any_bedrock", min(bedrock, draft.near((24, 36, 60, 240))), "in")
    draft.number("depth_to_water_table", "in", (48, 120, BEYOND), (24, 25))
    draft.choice("soil_texture", draft.random.choice(TEXTURES), TEXTURES)
    draft.number("slope", "%", (0, 2, 12), (6,), risk=0.4)
    draft.yes_no("drains_to_closed_depression", 0.35)
    draft.yes_no("upslope_of_well", 0.5)
    limits = ((1_000,), (250, 300), (300,), (100,), (100,))
    for name, limit in zip(SETBACKS, limits, strict=True):
        draft.number(name, "ft", (1_500, 5_280, BEYOND), (*limit, *limit, *limit, 50))
    if draft.chance(0.2):
        draft.case["keeps_setbacks"] = "yes"
        for name in draft.random.sample(SETBACKS, 4):
            draft.leave_unknown(name)
    draft.number("distance_to_closed_depression", "ft", (400, BEYOND), (100, 100, 0), risk=0.3)
    draft.yes_no("long_term_no_till", 0.2)
    draft.yes_no("established_crop", 0.2)
    if draft.chance(0.3):
        draft.yes_no("pre_tillage_waiver", 0.5)


def draw_placement(draft: Draft, manure: str) -> None:
    methods = MECHANICAL_METHODS if manure == "liquid" else MECHANICAL_METHODS[:2]
    method = "grazing" if draft.chance(0.02) else draft.random.choice((*methods, "incorporated"))
    draft.choice("method", method, (*methods, "grazing") if draft.chance(0.1) else methods)
    hours = draft.number("incorporation_time", "h", (0, 2, 12, 24), (24, 24, 72), risk=0.3)
    depth = draft.number("incorporation_depth", "in", (2, 3, 4), (4, 6), risk=0.3)
    draft.number("time_to_runoff", "h", (96, BEYOND), (hours, hours, 24, 0), risk=0.4)
    draft.yes_no("pre_tillage", 0.85)
    if draft.chance(0.15):
        draft.exact("pre_tillage_depth", draft.near((depth + 2, depth + 2, 2, 8)), "in")


def draw_amounts(draft: Draft, manure: str) -> None:
    unit, limits, step = RATE_UNITS[manure], RATE_LIMITS[manure], RATE_STEPS[manure]
    week = year = 0
    if draft.chance(0.25):
        week = year = draft.random.choice((0, step, 3 * step))
        draft.exact("earlier_this_week", week, unit)
    if draft.chance(0.25):
        year = week + draft.random.choice((0, step, 5 * step, limits[0], limits[2]))
        draft.exact("earlier_this_year", year, unit)
    room = [limit - used for limit in limits for used in (0, week, year) if limit - used > 1]
    rate = draft.number("rate", unit, (2 * step, 5 * step), room, risk=0.6)
    totals = [total for total in (rate + year, rate + year, rate, *limits) if total > 1]
    draft.number("a2809_rate", unit, (60 * step,), totals, risk=0.3)


def draw_application(draft: Draft, manure: str) -> None:
    draft.case["manure"] = manure
    draw_placement(draft, manure)
    draw_amounts(draft, manure)
    draft.number("days_to_planting", "days", (3, 45, BEYOND, BEYOND), (10,), risk=0.25)
    draft.yes_no("treated", 0.3)
    draft.number("fecal_coliform", "", (1_000, 2_000_000), (500_000,), risk=0.6)


def field(draft: Draft) -> None:
    draft.case["kind"] = "field"
    draw_ground(draft)
    draw_application(draft, "liquid" if draft.chance(0.65) else "solid")
    if draft.chance(draft.vagueness):
        draft.leave_unknown("manure")
        # With no rate left, no unit gives the form away.
        if draft.chance(0.6):
            for name in RATES:
                draft.leave_unknown(name)
    if draft.chance(0.15):
        draft.case["date"] = draft.random.choice(DATES)
    if draft.chance(0.15) or ("date" in draft.case and not draft.vagueness):
        draft.yes_no("frozen_or_snow", 0.5)
    if draft.chance(0.1):
        draft.yes_no("caused_well_contamination", 0.1)
        draft.yes_no("follows_nutrient_plan", 0.9)
        draft.yes_no("manure_retained", 0.9)


def enforcement(draft: Draft) -> None:
    field(draft)
    # Five facts are too few to be left open at the rate that suits thirty.
    draft.vagueness = 0.4 if draft.vagueness else 0
    status = "new" if draft.chance(0.2) else "existing"
    draft.choice("cropland_status", status, ("new", "existing"))
    draft.yes_no("previously_complied", 0.2)
    draft.yes_no("cost_share_available", 0.5)
    draft.yes_no("notified", 0.5)
    draft.yes_no("eligible_costs", 0.75)
    if status == "existing" and draft.chance(0.3):
        draft.yes_no("enrollment_exception", 0.7)
    if draft.chance(0.1):
        # NR 151.09(3)(c)3. speaks of NR 151.07 alone, so this must change nothing.
        draft.yes_no("new_manure_storage", 0.7)


def draw_pile(draft: Draft) -> None:
    draft.number("pile_volume", "cu ft", (175, 2_000), (175,), risk=0.3)
    draft.number("pile_depth", "in", (2, 48), (2,), risk=0.3)
    draft.yes_no("pile_in_facility", 0.1)
    draft.yes_no("pile_covered", 0.1)


def draw_susceptible_site(draft: Draft) -> None:
    for name, limit in (
        ("distance_to_private_well", 250),
        ("distance_to_municipal_well", 1_000),
        ("distance_upslope_of_conduit", 300),
        ("distance_downslope_of_conduit", 100),
    ):
        draft.number(name, "ft", (1_500, BEYOND), (limit,), risk=0.1)
    draft.yes_no("pile_in_channel_to_conduit", 0.05)
    for name in ("depth_to_any_bedrock", "depth_to_groundwater"):
        draft.number(name, "in", (120, BEYOND), (24,), risk=0.1)
    for fines, inches in ((40, 24), (20, 36), (10, 60)):
        name = f"layer_with_{fines}_percent_fines"
        draft.number(name, "in", (0, inches + 6), (inches,), risk=0.5)


def draw_management_area(draft: Draft) -> None:
    draft.number("distance_to_lake", "ft", (2_000, BEYOND), (1_000,), risk=0.15)
    draft.number("distance_to_stream", "ft", (500, BEYOND), (300,), risk=0.15)
    draft.yes_no("pile_on_potential_conduit", 0.05)
    draw_term(draft, "susceptible_site", 0.3, draw_susceptible_site)


def draw_runoff(draft: Draft) -> None:
    for source in ("feedlot_runoff", "stored_manure_runoff", "leachate"):
        draft.yes_no(f"significant_{source}", 0.04)
    draft.yes_no("storage_on_permeable_ground", 0.3)
    draft.yes_no("storage_lined", 0.7)


def draw_term(draft: Draft, name: str, probability: float, draw_inputs: Callable) -> None:
    """The term, or what it rests on, or now and then both, which may contradict each other."""
    is_derived = draft.chance(0.65)
    if is_derived:
        draw_inputs(draft)
    if not is_derived or draft.chance(0.05):
        draft.yes_no(name, probability)


def livestock_operation(draft: Draft) -> None:
    draft.case["kind"] = "livestock_operation"
    draft.yes_no("storage_overflow", 0.05)
    draw_term(draft, "unconfined_pile", 0.7, draw_pile)
    draw_term(draft, "pile_in_water_quality_management_area", 0.5, draw_management_area)
    draw_term(draft, "direct_runoff_to_waters", 0.1, draw_runoff)
    draft.yes_no("unlimited_access_to_waters", 0.4)
    draft.yes_no("animals_prevent_sod", 0.5)
    draft.yes_no("access_only_at_proper_crossings", 0.5)


def draw_treatment_site(draft: Draft, mound: Number) -> None:
    ordered = draft.random.choice((400, 750, 900)) if draft.chance(0.15) else 0
    if ordered:
        draft.exact("ordered_dwelling_distance", ordered, "ft")
    limits = (500, ordered or 500, 100)
    draft.number("distance_to_dwelling", "ft", (500, 900, BEYOND), limits, risk=0.2)
    if draft.chance(0.4):
        draft.yes_no("dwelling_consent", 0.5)
    draft.number("distance_to_community_well", "ft", (1_000, 2_000, BEYOND), (1_000,))
    draft.number("distance_to_private_well", "ft", (250, 600, BEYOND), (250,))
    draft.number("clearance_to_bedrock", "in", (60, 120, BEYOND), (60,))
    safe = (60 + mound, 240, BEYOND)
    draft.number("clearance_to_groundwater", "in", safe, (60, 60 + mound), risk=0.2)
    floodway = draft.yes_no("in_floodway", draft.risk / 2)
    draft.yes_no("in_floodplain", 1 if floodway else 0.3)
    draft.yes_no("operated_when_flooded", 0.2)
    if draft.chance(0.15):
        draft.yes_no("conforms_to_floodplain_rules", 0.5)


def draw_waste(draft: Draft) -> None:
    draft.yes_no("crops_eaten_raw", 0.3)
    if draft.chance(0.15):
        draft.yes_no("toxic_substances", 0.4)
        draft.yes_no("toxic_demonstration", 0.5)
        draft.yes_no("viable_pathogens", 0.5)
        draft.yes_no("hazardous_waste", 0.1)
        draft.yes_no("well_injection", 0.1)
    # pyrules cautions where raw crops are stated and pathogens are not, which is not compared.
    if draft.case.get("crops_eaten_raw") == "yes" and not is_stated(draft.case, "viable_pathogens"):
        draft.case["viable_pathogens"] = "no"


def draw_exemptions(draft: Draft) -> None:
    """Mostly from a provision that the case breaks, or from a unit above it."""
    if draft.chance(0.25):
        opinion = judge(draft.case, {})
        broken = opinion.violations | opinion.possible_violations
        citations = broken if broken and draft.chance(0.7) else law_of(draft.case).broken
        units = [
            cited.rsplit("(", draft.random.choice((0, 0, 0, 1, 2)))[0]
            for cited in sorted(citations)
            if cited not in ("NR 214.04(2)", "NR 214.04(3)")
        ]
        if units:
            draft.case["exemptions"] = sorted(set(draft.random.choices(units, k=2)))


def ridge_and_furrow(draft: Draft) -> None:
    draft.case["kind"] = "ridge_and_furrow"
    draw_treatment_site(draft, mound=0)
    draw_waste(draft)
    draw_exemptions(draft)


def draw_pond_design(draft: Draft) -> None:
    draft.number("cells", "", (1, 2, 2, 3, 4), (2,))
    draft.yes_no("storage_pond", 0.5)
    draft.number("dike_top_width", "ft", (8, 12), (8,))
    draft.number("outside_slope", ":1", (3, 4), (3,))
    draft.number("inside_slope", ":1", (2, 3), (2,))
    if draft.chance(0.1):
        draft.yes_no("in_recharge_area", 0.5)
    if draft.chance(0.25):
        shared = ("fill_and_draw", "cells_isolable", "outside_seeded", "inside_riprapped")
        for duty in draft.random.sample((*shared, *shared, *POND_DUTIES.values()), 2):
            draft.yes_no(duty, 0.7)


def draw_discharge(draft: Draft) -> None:
    draft.number("freeboard", "in", (12, 36), (12,))
    draft.yes_no("extra_soil_tests", 0.5)
    if draft.chance(0.3):
        draft.number("hydraulic_rate", "gal/ac/day", (4_000, 25_000), (10_000,), risk=0.6)
    if draft.chance(0.4):
        permit = (("chloride", 250), ("nitrogen", 10))[: draft.random.choice((1, 2))]
        draft.case["limits"] = []
        for parameter, limit in permit:
            actual = limit + draft.random.choice((-5, -1, 0, 0, 1))
            written = f"{actual - 1}-{actual}" if draft.chance(2 * draft.vagueness) else actual
            row = {"parameter": parameter, "limit": str(limit), "actual": str(written)}
            draft.case["limits"].append(row)


def absorption_pond(draft: Draft) -> None:
    draft.case["kind"] = "absorption_pond"
    draw_treatment_site(draft, draft.number("mound_height", "in", (0, 6, 18, 36), (12, 24)))
    draw_pond_design(draft)
    draw_discharge(draft)
    draw_waste(draft)
    draw_exemptions(draft)


# `enforcement` is a field that also states the facts of NR 151.09(3).
GENERATORS = {
    "field": field,
    "enforcement": enforcement,
    "livestock_operation": livestock_operation,
    "absorption_pond": absorption_pond,
    "ridge_and_furrow": ridge_and_furrow,
}


def draw_case(random: Random, kind: str, vague: bool) -> dict:
    draft = Draft(random, vague)
    GENERATORS[kind](draft)
    return draft.case


def draw_site(random: Random, vague: bool) -> dict:
    """A field with no application, for `allowed`."""
    draft = Draft(random, vague)
    draw_ground(draft)
    if draft.chance(0.25):
        draft.vagueness = 0
        draw_amounts(draft, random.choice(("liquid", "solid")))
        del draft.case["rate"]
    return draft.case


def draw_application_on(random: Random, site: dict) -> dict:
    draft = Draft(random, vague=False)
    draw_application(draft, random.choice(sorted(read_case(site)["manure"])))
    wanted = APPLICATION_FACTS | (set() if is_stated(site, "a2809_rate") else {"a2809_rate"})
    return {name: value for name, value in draft.case.items() if name in wanted}
