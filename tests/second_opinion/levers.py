"""Which facts an owner can change, and which least sets of changes make a case comply."""

from collections.abc import Collection
from functools import cache

import z3

from .cases import SETBACKS, Domains, follows_its_inputs
from .land_treatment import ABSORPTION_POND, RIDGE_AND_FURROW
from .livestock import LIVESTOCK_OPERATION
from .oracle import Readings, with_defaults
from .search import Completions, chosen, completions, restriction
from .silurian import FIELD, HEEDING
from .values import Interval
from .vocabulary import ANY_NUMBER, EITHER, MECHANICAL_METHODS, NO, Domain, Fact, Law

DISTANCES = (*SETBACKS, "distance_to_closed_depression")
FIELD_LEVERS = {
    "setback": DISTANCES,
    "no_till": ("long_term_no_till",),
    "crop": ("established_crop",),
    "waiver": ("pre_tillage_waiver",),
    "placement": ("method", "incorporation_time", "incorporation_depth"),
    "pre_tillage": ("pre_tillage", "pre_tillage_depth"),
    "rate": ("rate",),
    "timing": ("days_to_planting",),
    "treatment": ("treated", "fecal_coliform"),
    "weather": ("time_to_runoff", "frozen_or_snow"),
    "waiting": ("date", "in February or March"),
}
PILE_SITE = (
    "pile_in_channel_to_conduit",
    *(name for name in LIVESTOCK_OPERATION.facts if name.startswith("distance")),
)
LIVESTOCK_LEVERS = {
    "cover": ("pile_covered",),
    "relocation": ("pile_in_water_quality_management_area", *PILE_SITE),
    "drawdown": ("storage_overflow",),
    "confinement": ("unconfined_pile", "pile_in_facility"),
    "fencing": ("unlimited_access_to_waters",),
    "runoff_control": (
        "direct_runoff_to_waters",
        *(name for name in LIVESTOCK_OPERATION.facts if name.startswith("significant")),
    ),
    "stocking": ("animals_prevent_sod",),
    "crossing": ("access_only_at_proper_crossings",),
    "liner": ("storage_lined",),
}
POND_LEVERS = {
    "freeboard": ("freeboard",),
    "soil_tests": ("extra_soil_tests",),
    "loading": ("hydraulic_rate",),
    "dikes": ("dike_top_width", "outside_slope", "inside_slope"),
    "cells": ("cells",),
    "storage": ("storage_pond",),
    "discharge": ("limits",),
}


def site_levers(law: Law) -> dict[str, tuple[str, ...]]:
    return {
        "setback": tuple(name for name in law.facts if name.startswith("distance")),
        "operation": ("operated_when_flooded",),
        "consent": ("dwelling_consent",),
        "demonstration": ("toxic_demonstration",),
        "exemption": ("exemptions", *(name for name in law.facts if name.startswith("exempt "))),
    }


LEVERS = {
    FIELD: FIELD_LEVERS,
    LIVESTOCK_OPERATION: LIVESTOCK_LEVERS,
    ABSORPTION_POND: POND_LEVERS | site_levers(ABSORPTION_POND),
    RIDGE_AND_FURROW: site_levers(RIDGE_AND_FURROW),
}
LEVER_OF = {
    law: {name: lever for lever, names in levers.items() for name in names}
    for law, levers in LEVERS.items()
}

# For every other number with a lever, more is safer.
LESS_IS_SAFER = (
    "incorporation_time",
    "incorporation_depth",
    "rate",
    "days_to_planting",
    "fecal_coliform",
    "hydraulic_rate",
)


def settable(fact: Fact) -> Domain:
    if fact.name == "method":
        return frozenset(MECHANICAL_METHODS)
    if fact.name == "incorporation_depth":
        # Working manure in to no depth at all is not a practice.
        return Interval(low_open=True)
    return EITHER if fact.unit is None else ANY_NUMBER


@cache
def untouched(lever: str) -> z3.BoolRef:
    return z3.Bool(f"untouched {lever}")


def spared_exemptions(search: Completions, domains: Domains) -> list[z3.BoolRef]:
    """Where some exemption cannot be avoided, a repair asks for no others."""
    unheld = [
        z3.Not(fact.variable)
        for name, fact in search.law.facts.items()
        if name.startswith("exempt ") and domains[name] == NO
    ]
    avoidable = [literal for literal in unheld if search.can(literal)]
    return avoidable if len(avoidable) < len(unheld) else []


def minimal_lever_sets(
    law: Law,
    domains: Domains,
    readings: Readings,
    keep: Collection[str] = (),
    heeding: bool = False,
) -> set[frozenset[str]]:
    """The least sets of levers with which some completion can be made compliant."""
    search = completions(HEEDING if heeding else law)
    formulas = [search.compliant, *chosen(with_defaults(law, readings)), *map(untouched, keep)]
    for name, domain in domains.items():
        if follows_its_inputs(domains, name):
            continue
        formula = restriction(law.facts[name], domain)
        if name in LEVER_OF[law]:
            changed = restriction(law.facts[name], settable(law.facts[name]))
            if name == "method" and "pre_tillage" in keep:  # working manure in is tillage too
                changed = restriction(law.facts[name], frozenset({"surface", "injected"}))
            formula = z3.Or(formula, z3.And(z3.Not(untouched(LEVER_OF[law][name])), changed))
        formulas.append(formula)

    found = set()
    with search.given(formulas):
        search.add(spared_exemptions(search, domains))
        while search.can():
            spared = []
            for lever in LEVERS[law]:
                if search.can(*map(untouched, [*spared, lever])):
                    spared.append(lever)
            levers = frozenset(LEVERS[law]).difference(spared)
            found.add(levers)
            search.add([z3.Or([untouched(lever) for lever in sorted(levers)])])
    return found
