"""NR 151.075, manure over Silurian bedrock. Depths are in inches and distances in feet."""

from dataclasses import replace

from z3 import And, If, Implies, Not, Or

from .values import BEYOND, exactly
from .vocabulary import (
    MECHANICAL_METHODS,
    NO,
    TEXTURES,
    YES,
    Law,
    Vocabulary,
    reading,
)

facts = Vocabulary()
bedrock = facts.number("depth_to_bedrock", "in")
any_bedrock = facts.number("depth_to_any_bedrock", "in", exactly(0))
water_table = facts.number("depth_to_water_table", "in")
texture = facts.choice("soil_texture", TEXTURES)
slope = facts.number("slope", "%")
drains_to_depression = facts.yes_no("drains_to_closed_depression")
community_well = facts.number("distance_to_community_well", "ft")
private_well = facts.number("distance_to_private_well", "ft")
upslope_of_well = facts.yes_no("upslope_of_well")
upslope_of_conduit = facts.number("distance_upslope_of_conduit", "ft")
downslope_of_conduit = facts.number("distance_downslope_of_conduit", "ft")
flow_channel = facts.number("distance_to_flow_channel", "ft")
depression = facts.number("distance_to_closed_depression", "ft")
no_till = facts.yes_no("long_term_no_till")
crop = facts.yes_no("established_crop")
waiver = facts.yes_no("pre_tillage_waiver", NO)
manure = facts.choice("manure", ("solid", "liquid"))
method = facts.choice("method", (*MECHANICAL_METHODS, "grazing"), MECHANICAL_METHODS)
hours = facts.number("incorporation_time", "h")
placed_depth = facts.number("incorporation_depth", "in")
tilled = facts.yes_no("pre_tillage")
tilled_depth = facts.optional_number("pre_tillage_depth", "in")
rate = facts.number("rate", "rate")
earlier_this_week = facts.number("earlier_this_week", "rate", exactly(0))
earlier_this_year = facts.number("earlier_this_year", "rate", exactly(0))
a2809_rate = facts.number("a2809_rate", "rate")
days_to_planting = facts.number("days_to_planting", "days")
treated = facts.yes_no("treated")
coliform = facts.number("fecal_coliform", "")
time_to_runoff = facts.number("time_to_runoff", "h")
contaminated_well = facts.yes_no("caused_well_contamination", NO)
follows_plan = facts.yes_no("follows_nutrient_plan", YES)
retained = facts.yes_no("manure_retained", YES)
frozen = facts.yes_no("frozen_or_snow", NO)
late_winter = facts.yes_no("in February or March", NO)

# Gallons per acre: a year at 2 to 3 ft, a week at 3 to 5 ft, a week at 5 to 20 ft.
TABLE_1 = {
    "sand": (6_750, 6_750, 13_500),
    "sandy loam": (13_500, 13_500, 27_000),
    "loam": (13_500, 13_500, 27_000),
    "silt loam": (13_500, 13_500, 27_000),
    "clay loam": (13_500, 13_500, 20_000),
    "clay": (6_750, 6_750, 13_500),
}

solid, liquid = manure.among("solid"), manure.among("liquid")
incorporated, injected = method.among("incorporated"), method.among("injected")
worked_in = Or(incorporated, injected)
exempt_land = Or(no_till, crop)
week_total = rate + earlier_this_week
year_total = rate + earlier_this_year
within_a2809 = year_total <= a2809_rate

# NR 151.015(15w): the tillage must reach 2 inches below the manure.
pre_tilled = And(
    tilled, Or(tilled_depth == BEYOND, tilled_depth >= If(worked_in, placed_depth, 0) + 2)
)

near_planting = days_to_planting <= 10
timing_option = If(
    reading("timing_option", "a2809_always"),
    And(within_a2809, Or(near_planting, crop)),
    Or(And(within_a2809, near_planting), crop),
)
treatment_option = And(treated, coliform < 500_000)


def band(top, bottom):
    at_edge = And(bedrock == bottom, reading("band_edge", "both"))
    return And(bedrock >= top, Or(bedrock < bottom, at_edge))


def within(distance, limit):
    return If(reading("setback_edge", "inside"), distance <= limit, distance < limit)


def worked_in_within(limit):
    return Or(injected, And(incorporated, hours <= limit))


def placed_properly(hour_limit, depth_limit, exempt):
    shallow = placed_depth <= depth_limit
    return If(
        exempt,
        Or(Not(worked_in), shallow, reading("exempt_depth", "free")),
        And(worked_in_within(hour_limit), shallow),
    )


def within_table_1(total, column):
    rates = {name: row[column] for name, row in TABLE_1.items()}
    unlisted = If(
        reading("unlisted_texture", "lowest"),
        total <= min(rates.values()),
        total <= max(rates.values()),
    )
    return Or(
        *(And(texture.among(name), total <= limit) for name, limit in rates.items()),
        And(Not(texture.among(*rates)), unlisted),
    )


def solid_rules(paragraph, in_band, depth_limit, treatment):
    applies = And(in_band, solid)
    exempt = And(exempt_land, reading("solid_exemption", "applies"))
    options = Or(And(year_total <= 15, within_a2809), timing_option, treatment)
    return {
        f"{paragraph}1.": And(applies, Not(placed_properly(72, depth_limit, exempt))),
        f"{paragraph}2.": And(applies, Not(options)),
    }


def liquid_rules(paragraph, cap_paragraph, in_band, depth_limit, within_table, cap):
    applies = And(in_band, liquid)
    options = Or(And(within_table, within_a2809), timing_option, treatment_option)
    capped = If(
        reading("surface_cap", "exempt_only"),
        And(exempt_land, Not(worked_in_within(24))),
        Not(injected),
    )
    return {
        f"{paragraph}1.": And(applies, Not(Or(pre_tilled, exempt_land, waiver))),
        f"{paragraph}2.": And(applies, Not(placed_properly(24, depth_limit, exempt_land))),
        f"{paragraph}3.": And(applies, Not(options)),
        cap_paragraph: And(applies, capped, rate > cap),
    }


# (11)(a)2.c. alone has no comparator before its 500,000.
treatment_without_comparator = Or(
    treatment_option, And(treated, coliform == 500_000, reading("coliform_limit", "at_most"))
)
covered_before_runoff = Or(injected, And(incorporated, hours <= 24, hours < time_to_runoff))
exposed = Not(Or(covered_before_runoff, exempt_land))
shallow_band, middle_band = band(24, 36), band(36, 60)
deep_band = And(bedrock >= 60, bedrock <= 240)

rules = {
    "(2)": contaminated_well,
    "(3)": water_table <= 24,
    "(4)": Not(follows_plan),
    "(9)": bedrock < 24,
    **solid_rules("(10)(a)", shallow_band, 4, treatment_option),
    **liquid_rules("(10)(b)", "(10)(c)", shallow_band, 4, within_table_1(year_total, 0), 6_750),
    **solid_rules("(11)(a)", middle_band, 6, treatment_without_comparator),
    **liquid_rules("(11)(b)", "(11)(c)", middle_band, 6, within_table_1(week_total, 1), 6_750),
    **liquid_rules("(12)(a)", "(12)(b)", deep_band, 6, within_table_1(week_total, 2), 10_000),
    "(13)(a)": within(community_well, 1_000),
    "(13)(b)": within(private_well, 250),
    "(13)(c)": Or(
        within(upslope_of_conduit, 300),
        within(downslope_of_conduit, 100),
        And(upslope_of_well, within(private_well, 300)),
    ),
    "(13)(d)": within(flow_channel, 100),
    "(14)": And(within(depression, 100), exposed),
    "(15)": And(slope >= 6, drains_to_depression, exposed),
    "(16)": Not(retained),
}

# Sub. (1) with NR 151.015(17).
reached = And(bedrock <= 240, method.among(*MECHANICAL_METHODS))

FIELD = Law(
    facts,
    broken={f"NR 151.075{unit}": And(reached, rule) for unit, rule in rules.items()},
    reached=reached,
    # The second of the two is NRCS 590's ban, as reported.
    caution=And(reached, bedrock <= 60, Or(frozen, And(liquid, late_winter))),
    possible=And(rate > 0, Implies(injected, liquid), any_bedrock <= bedrock),
    readings=(
        "band_edge",
        "setback_edge",
        "solid_exemption",
        "exempt_depth",
        "surface_cap",
        "timing_option",
        "coliform_limit",
        "unlisted_texture",
    ),
)


def near_a_conduit(limit):
    distances = (community_well, private_well, upslope_of_conduit, downslope_of_conduit)
    return Or(*(within(distance, limit) for distance in distances))


# What a warning is given for: ATCP 50.04(3)(f), and the setbacks reported of NRCS 590.
over_a2809 = And(method.among(*MECHANICAL_METHODS), Not(within_a2809))
too_near = Or(
    near_a_conduit(50),
    And(frozen, near_a_conduit(300)),
    And(within(community_well, 1_000), Not(treated)),
)
# The field's law for one who keeps to the A2809 rate, and for one who heeds every warning.
WITHIN_CEILING = replace(FIELD, caution=Or(FIELD.caution, over_a2809))
HEEDING = replace(FIELD, caution=Or(FIELD.caution, over_a2809, too_near))
