"""Which facts a farmer can change, and which least sets of changes make a field comply."""

from collections.abc import Collection
from functools import cache

import z3

from .cases import SETBACKS, Domains
from .oracle import Readings, with_defaults
from .search import chosen, completions, restriction
from .silurian import FIELD
from .values import Interval
from .vocabulary import ANY_NUMBER, EITHER, MECHANICAL_METHODS, Domain

DISTANCES = (*SETBACKS, "distance_to_closed_depression")
LEVERS = {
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
}
LEVER_OF = {name: lever for lever, names in LEVERS.items() for name in names}

# For every other number with a lever, less is safer.
MORE_IS_SAFER = (*DISTANCES, "time_to_runoff", "pre_tillage_depth")


def settable(name: str) -> Domain:
    if name == "method":
        return frozenset(MECHANICAL_METHODS)
    if name == "incorporation_depth":
        # Working manure in to no depth at all is not a practice.
        return Interval(low_open=True)
    return EITHER if FIELD.facts[name].unit is None else ANY_NUMBER


@cache
def untouched(lever: str) -> z3.BoolRef:
    return z3.Bool(f"untouched {lever}")


def minimal_lever_sets(
    domains: Domains, readings: Readings, keep: Collection[str] = ()
) -> set[frozenset[str]]:
    """The least sets of levers with which some completion can be made compliant."""
    search = completions(FIELD)
    formulas = [search.compliant, *chosen(with_defaults(FIELD, readings)), *map(untouched, keep)]
    for name, domain in domains.items():
        formula = restriction(FIELD.facts[name], domain)
        if name in LEVER_OF:
            changed = restriction(FIELD.facts[name], settable(name))
            formula = z3.Or(formula, z3.And(z3.Not(untouched(LEVER_OF[name])), changed))
        formulas.append(formula)

    found = set()
    with search.given(formulas):
        while search.can():
            spared = []
            for lever in LEVERS:
                if search.can(*map(untouched, [*spared, lever])):
                    spared.append(lever)
            levers = frozenset(LEVERS).difference(spared)
            found.add(levers)
            search.add([z3.Or([untouched(lever) for lever in sorted(levers)])])
    return found
