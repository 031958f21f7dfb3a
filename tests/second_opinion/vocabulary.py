"""The facts and readings of the interface, each with its Z3 variable."""

from dataclasses import dataclass, field
from functools import cache

import z3

from .values import BEYOND, Interval, exactly

Domain = Interval | frozenset

NO = frozenset({False})
YES = frozenset({True})
EITHER = NO | YES
ANY_NUMBER = Interval()

TEXTURES = (
    "sand",
    "loamy sand",
    "sandy loam",
    "loam",
    "silt loam",
    "silt",
    "sandy clay loam",
    "clay loam",
    "silty clay loam",
    "sandy clay",
    "silty clay",
    "clay",
)
MECHANICAL_METHODS = ("surface", "incorporated", "injected")

# The default comes first. `week` and `year` only sum a log, and are in logs.py.
READINGS = {
    "band_edge": ("both", "deeper"),
    "setback_edge": ("inside", "outside"),
    "solid_exemption": ("applies", "liquid_only"),
    "exempt_depth": ("capped", "free"),
    "surface_cap": ("exempt_only", "every_surface"),
    "timing_option": ("a2809_always", "crop_alone"),
    "coliform_limit": ("less_than", "at_most"),
    "unlisted_texture": ("lowest", "highest"),
    "area_edge": ("inside", "outside"),
    "soil_layers": ("any_one", "all_three"),
}


@cache
def reading(name: str, value: str) -> z3.BoolRef:
    """Readings are variables too, true off the default, so the law is built only once."""
    return z3.Bool(name) if READINGS[name].index(value) else z3.Not(z3.Bool(name))


@dataclass(frozen=True, eq=False)
class Fact:
    name: str
    variable: z3.ExprRef
    unstated: Domain
    unit: str | None = None
    choices: dict[str, z3.ExprRef] = field(default_factory=dict)

    def among(self, *names: str) -> z3.BoolRef:
        return z3.Or([self.variable == self.choices[name] for name in names])


class Vocabulary(dict[str, Fact]):
    """Declares the facts of one kind of case."""

    def __init__(self) -> None:
        super().__init__()
        # Each defined term, with the facts that it rests on. A term follows those within it.
        self.terms: dict[str, tuple[str, ...]] = {}

    def number(self, name: str, unit: str, unstated: Interval = ANY_NUMBER) -> z3.ArithRef:
        self[name] = Fact(name, z3.Real(name), unstated, unit)
        return self[name].variable

    def optional_number(self, name: str, unit: str) -> z3.ArithRef:
        return self.number(name, unit, exactly(BEYOND))

    def yes_no(self, name: str, unstated: frozenset = EITHER) -> z3.BoolRef:
        self[name] = Fact(name, z3.Bool(name), unstated)
        return self[name].variable

    def choice(self, name: str, names: tuple[str, ...], unstated: tuple[str, ...] = ()) -> Fact:
        sort, constants = z3.EnumSort(f"{name}_choices", names)
        choices = dict(zip(names, constants, strict=True))
        self[name] = Fact(name, z3.Const(name, sort), frozenset(unstated or names), None, choices)
        return self[name]


@dataclass(frozen=True, eq=False)
class Law:
    facts: Vocabulary
    broken: dict[str, z3.BoolRef]
    reached: z3.BoolRef = field(default_factory=lambda: z3.BoolVal(True))
    caution: z3.BoolRef = field(default_factory=lambda: z3.BoolVal(False))
    # What holds of any real case, whatever the law says.
    possible: z3.BoolRef = field(default_factory=lambda: z3.BoolVal(True))
    readings: tuple[str, ...] = ()
