"""Why an answer is what it is, as data. Any text here is the knowledge base's own."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, TypeAlias

from quicktions import Fraction

from pyrules.values.domain import Number, Span, tidy
from pyrules.values.tuples import NamedTuple
from pyrules.values.units import size

Status: TypeAlias = Literal["holds", "fails", "open"]  # in every completion, in none, or in some


class Amount(NamedTuple):
    """What a fact, a quantity or a figure comes to in one case.

    `low` and `high` are exact and in `unit`, and equal for one number. They are None for a choice,
    and for what is not given. An end with no bound is infinite, and null in JSON.
    """

    sort: Literal["fact", "quantity", "figure", "formula"]
    name: str | None  # a formula has none
    label: str | None  # of a fact or a quantity
    unit: str  # "date" for a day's ordinal
    low: Number | None = None
    high: Number | None = None
    low_open: bool = False
    high_open: bool = False
    options: tuple[str, ...] = ()  # those that a choice may have
    facts: tuple[str, ...] = ()  # that it is worked out from
    citation: str | None = None  # of a figure

    @property
    def span(self) -> Span | None:
        """In base units, in which amounts can be compared."""
        if self.low is None or self.high is None:
            return None
        low, high = (tidy(end * size(self.unit)) for end in (self.low, self.high))
        return Span(low, high, self.low_open, self.high_open)


class FactTest(NamedTuple):
    """One question that the law asks of the facts, with this case's answer."""

    actual: Amount
    comparator: str  # at_most, at_least, less_than, more_than, is, stated or during
    limit: Amount | None  # of a comparison
    status: Status  # of "actual comparator limit" as it is written
    options: tuple[str, ...] = ()  # that `is` asks for
    bounded_by: tuple[str, ...] = ()  # stated facts that settle it, though its own is unknown
    in_definition: bool = False  # its figure then draws a line, and limits nothing

    @property
    def excess(self) -> Span | None:
        """The least and the most by which the actual lies above the limit, in the actual's unit."""
        actual, limit = self.actual.span, self.limit.span if self.limit else None
        if actual is None or limit is None:
            return None
        low, high = (
            0 if one == other else in_unit(one - other, self.actual.unit)
            for one, other in ((actual.low, limit.high), (actual.high, limit.low))
        )
        return Span(low, high)


class Cause(NamedTuple):
    """A test on which a breach rests, and the rule that makes it."""

    role: str  # requires, prohibits, applies or unless
    citation: str  # of the provision, or of a unit above it
    test: FactTest


ReasonKind: TypeAlias = Literal[
    "test",
    "reading",
    "all",  # of its parts are needed
    "any",
    "named",  # a condition with a label
    "denied",  # the opposite of one
    "provision",
    "applies",  # its parts say whether a provision applies
    "reach",  # ... whether a whole section does
    "unless",  # ... whether an exception lifts it
    "forbidden",  # ... whether what it prohibits is done
    "caution",
    "unused",  # a provision on which the verdict does not rest
]


class Reason(NamedTuple):
    """A node in the tree from a provision down to the tests of the facts."""

    kind: ReasonKind
    status: Status  # of what its parent needs of it
    parts: tuple[Reason, ...] = ()
    citation: str | None = None
    text: str = ""  # a summary, a label, a remark, or what a reading means
    test: FactTest | None = None
    facts: tuple[str, ...] = ()  # that the test reads, as users know them
    reading: tuple[str, str] | None = None  # its name, and the value chosen
    is_folded: bool = False  # true, but the finding stands without it

    def walk(self) -> Iterator[Reason]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def tests(self) -> Iterator[FactTest]:
        """Those that read a fact which a user can state."""
        return (each.test for each in self.walk() if each.test and each.facts)


def in_unit(number: Number, unit: str) -> Number:
    """From base units."""
    whole = size(unit)
    return number if whole == 1 or isinstance(number, float) else tidy(Fraction(number) / whole)
