"""NR 151.075(9)-(15) for OpenFisca, under the default readings. Only the benchmark uses it."""

from pathlib import Path

import numpy
from openfisca_core.entities import build_entity
from openfisca_core.indexed_enums import Enum
from openfisca_core.periods import DateUnit
from openfisca_core.taxbenefitsystems import TaxBenefitSystem
from openfisca_core.variables import Variable

Application = build_entity("application", "applications", "A manure application", is_person=True)
Manure = Enum("Manure", {name: name for name in ("solid", "liquid")})
Method = Enum("Method", {name: name for name in ("surface", "incorporated", "injected", "grazing")})
TEXTURES = (
    *("sand", "loamy_sand", "sandy_loam", "loam", "silt_loam", "silt", "sandy_clay_loam"),
    *("clay_loam", "silty_clay_loam", "sandy_clay", "silty_clay", "clay"),
)
Texture = Enum("Texture", {name: name for name in TEXTURES})
Verdict = Enum("Verdict", {name: name for name in ("not_applicable", "violation", "compliant")})

CHOICES = {"manure": Manure, "method": Method, "soil_texture": Texture}
NUMBERS = (
    *("depth_to_bedrock", "slope", "distance_to_community_well", "distance_to_private_well"),
    *("distance_upslope_of_conduit", "distance_downslope_of_conduit", "distance_to_flow_channel"),
    *("distance_to_closed_depression", "incorporation_time", "incorporation_depth", "rate"),
    *("earlier_this_week", "earlier_this_year", "a2809_rate", "days_to_planting"),
    *("fecal_coliform", "time_to_runoff"),
)
FLAGS = (
    *("drains_to_closed_depression", "upslope_of_well", "long_term_no_till", "established_crop"),
    *("pre_tillage_waiver", "pre_tillage", "treated"),
)
VARIABLES = []
BREACHES = {}  # each citation, with the variable that says whether it is broken


def declare(name, value_type, **attributes):
    """Three bands share their formulas, so the classes are made here and not written out."""
    attributes |= {"value_type": value_type, "entity": Application, "label": name}
    if options := attributes.get("possible_values"):
        attributes["default_value"] = next(iter(options))
    VARIABLES.append(type(name, (Variable,), {"definition_period": DateUnit.DAY, **attributes}))


def variable(value_type, name=None, **attributes):
    return lambda formula: declare(
        name or formula.__name__, value_type, formula=formula, **attributes
    )


def breach(unit):
    citation = f"NR 151.075{unit}"
    BREACHES[citation] = "breaks" + unit.replace("(", "_").replace(")", "").rstrip(".")
    return variable(bool, BREACHES[citation], reference=citation)


for fact in NUMBERS:
    declare(fact, float)
for fact in FLAGS:
    declare(fact, bool)
for fact, choice in CHOICES.items():
    declare(fact, Enum, possible_values=choice)


@variable(bool)
def reached(case, day, parameters):
    silurian = case("depth_to_bedrock", day) <= parameters(day).site.silurian_depth
    return silurian & (case("method", day) != Method.grazing)


@variable(bool)
def exempt(case, day):
    return case("long_term_no_till", day) | case("established_crop", day)


@variable(float)
def hours_on_surface(case, day):
    method = case("method", day)
    return numpy.select(
        [method == Method.injected, method == Method.incorporated],
        [-numpy.inf, case("incorporation_time", day)],
        numpy.inf,
    )


@variable(float)
def week_total(case, day):
    return case("rate", day) + case("earlier_this_week", day)


@variable(float)
def year_total(case, day):
    return case("rate", day) + case("earlier_this_year", day)


@variable(bool)
def within_a2809(case, day):
    return case("year_total", day) <= case("a2809_rate", day)


def well_placed(case, day, time, depth):
    hours, is_exempt = case("hours_on_surface", day), case("exempt", day)
    shallow = case("incorporation_depth", day) <= depth
    return (shallow & ((hours <= time) | is_exempt)) | (is_exempt & (hours == numpy.inf))


def meets_an_option(case, day, within_rate, days, coliform):
    timed = (case("days_to_planting", day) <= days) | case("established_crop", day)
    clean = case("treated", day) & (case("fecal_coliform", day) < coliform)
    return (case("within_a2809", day) & (within_rate | timed)) | clean


def declare_band(band, form):
    @variable(bool, f"{band}_{form.name}")
    def applies(case, day, parameters):
        limits, depth = parameters(day)[band], case("depth_to_bedrock", day)
        inside = (depth >= limits.top) & (depth <= limits.bottom)
        return case("reached", day) & inside & (case("manure", day) == form)

    return f"{band}_{form.name}"


def declare_solid(band, paragraph):
    applies = declare_band(band, Manure.solid)

    @breach(f"{paragraph}1.")
    def placement(case, day, parameters):
        limits = parameters(day)[band]
        return case(applies, day) & ~well_placed(case, day, limits.solid_time, limits.solid_depth)

    @breach(f"{paragraph}2.")
    def options(case, day, parameters):
        limits = parameters(day)[band]
        within_rate = case("year_total", day) <= limits.solid_rate
        met = meets_an_option(case, day, within_rate, limits.solid_days, limits.solid_coliform)
        return case(applies, day) & ~met


def declare_liquid(band, paragraph, exemption, total):
    applies = declare_band(band, Manure.liquid)

    @breach(f"{paragraph}1.")
    def pre_tillage(case, day):
        excused = case("exempt", day) | case("pre_tillage_waiver", day)
        return case(applies, day) & ~(case("pre_tillage", day) | excused)

    @breach(f"{paragraph}2.")
    def placement(case, day, parameters):
        limits = parameters(day)[band]
        return case(applies, day) & ~well_placed(case, day, limits.liquid_time, limits.liquid_depth)

    @breach(f"{paragraph}3.")
    def options(case, day, parameters):
        limits = parameters(day)[band]
        table = {texture: limits.table_1[texture] for texture in limits.table_1}
        rates = numpy.array([table.get(texture, min(table.values())) for texture in TEXTURES])
        within_rate = case(total, day) <= rates[numpy.asarray(case("soil_texture", day))]
        met = meets_an_option(case, day, within_rate, limits.liquid_days, limits.liquid_coliform)
        return case(applies, day) & ~met

    @breach(exemption)
    def surface_cap(case, day, parameters):
        limits = parameters(day)[band]
        left = case("exempt", day) & (case("hours_on_surface", day) > limits.liquid_time)
        return case(applies, day) & left & (case("rate", day) > limits.surface_cap)


def declare_setback(unit, distance, limit):
    @breach(unit)
    def setback(case, day, parameters):
        return case("reached", day) & (case(distance, day) <= parameters(day).site[limit])


@breach("(9)")
def thin_soil(case, day, parameters):
    return case("reached", day) & (case("depth_to_bedrock", day) < parameters(day).site.ban_depth)


declare_solid("shallow", "(10)(a)")
declare_liquid("shallow", "(10)(b)", "(10)(c)", "year_total")
declare_solid("middle", "(11)(a)")
declare_liquid("middle", "(11)(b)", "(11)(c)", "week_total")
declare_liquid("deep", "(12)(a)", "(12)(b)", "week_total")
declare_setback("(13)(a)", "distance_to_community_well", "community_well")
declare_setback("(13)(b)", "distance_to_private_well", "private_well")
declare_setback("(13)(d)", "distance_to_flow_channel", "flow_channel")


@breach("(13)(c)")
def conduit(case, day, parameters):
    site = parameters(day).site
    return case("reached", day) & (
        (case("distance_upslope_of_conduit", day) <= site.upslope)
        | (case("distance_downslope_of_conduit", day) <= site.downslope)
        | (case("upslope_of_well", day) & (case("distance_to_private_well", day) <= site.upslope))
    )


def exposed(case, day, time):
    hours = case("hours_on_surface", day)
    in_time = (hours <= time) & (hours < case("time_to_runoff", day))
    return case("reached", day) & ~(in_time | case("exempt", day))


@breach("(14)")
def depression(case, day, parameters):
    site = parameters(day).site
    near = case("distance_to_closed_depression", day) <= site.depression
    return near & exposed(case, day, site.depression_time)


@breach("(15)")
def steep_slope(case, day, parameters):
    site = parameters(day).site
    steep = (case("slope", day) >= site.slope) & case("drains_to_closed_depression", day)
    return steep & exposed(case, day, site.slope_time)


@variable(Enum, possible_values=Verdict)
def verdict(case, day):
    broken = numpy.logical_or.reduce([case(name, day) for name in BREACHES.values()])
    return numpy.select(
        [~case("reached", day), broken],
        [Verdict.not_applicable.index, Verdict.violation.index],
        Verdict.compliant.index,
    )


class Silurian(TaxBenefitSystem):
    def __init__(self):
        super().__init__([Application])
        self.add_variables(*VARIABLES)
        self.load_parameters(str(Path(__file__).with_name("parameters")))
