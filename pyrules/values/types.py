"""What reading and writing a value need to know of the fact that it belongs to."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import KW_ONLY, field

from pyrules.values.domain import NONE, Span, Value
from pyrules.values.readonly import Frozen, ReadOnly

NUMERIC_TYPES = ("depth", "number", "whole", "number_by", "date")
TYPES = (*NUMERIC_TYPES, "yes_no", "choice", "text", "citations", "limits")


class ValueType(Frozen):
    """docs/encoding.md has the statement behind each attribute."""

    name: str
    type: str  # one of TYPES
    _: KW_ONLY
    unit: str = ""  # the usual unit; "in" for a depth, though a depth must name its own
    unit_fact: str | None = None  # for number_by: the fact whose option picks from `units`
    units: Mapping[str, str] = field(default_factory=ReadOnly)
    unit_means: Mapping[str, str] = field(default_factory=ReadOnly)  # `picker`'s option, by unit
    measured_by: str | None = None
    may_be_none: bool = False
    above_zero: bool = False
    exact: bool = False  # a range is refused
    time_zone: str | None = None
    options: tuple[str, ...] = ()  # yes and no for yes_no
    never_presumed: frozenset[str] = frozenset()
    option_aliases: Mapping[str, str] = field(default_factory=ReadOnly)  # by lower-case text
    value_aliases: Mapping[str, str] = field(default_factory=ReadOnly)  # by phrase
    qualifiers: tuple[str, ...] = ()  # words that do not change the option
    open_ended: bool = False
    unclassed: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}: {self.type}>"

    @property
    def numeric(self) -> bool:
        return self.type in NUMERIC_TYPES

    @property
    def picker(self) -> str | None:
        """The choice that a written unit can settle."""
        return self.unit_fact or self.measured_by

    @property
    def anything(self) -> Value:
        """Every value that the fact may have when nothing is known of it."""
        if self.numeric:
            return Span(0, NONE, self.above_zero, not self.may_be_none)
        return frozenset(self.options) - self.never_presumed
