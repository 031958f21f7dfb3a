"""The declared facts, levers and readings of one kind of case."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from pyrules.values.domain import NONE, Span, Value

NUMERIC_TYPES = ("depth", "number", "whole", "number_by", "date")
# Sorts for which silence means "any value". For the rest it means a default, or nothing.
OPEN_SORTS = ("measurement", "practice")


class Lever(NamedTuple):
    name: str
    effort: int
    available: str  # "now" or "later"
    text: str
    note: str | None = None  # added to each repair that uses it


class Reading(NamedTuple):
    name: str
    citation: str
    question: str
    values: dict[str, str]  # each value with its meaning; the first is the default

    @property
    def default(self) -> str:
        return next(iter(self.values))


class Implication(NamedTuple):
    """What a word in the value of one fact says of another, or of itself in some company."""

    fact: str
    text: str
    beside: str | None = None  # it holds only where this fact is stated too


@dataclass(eq=False)
class Fact:
    name: str
    type: str  # depth, number, whole, number_by, date, yes_no, choice, text, citations, limits
    sort: str  # measurement, practice, permission, scope, duty, optional or opt_in
    label: str
    question: str
    unit: str = ""  # the usual unit; "in" for a depth, though a depth must name its own
    unit_fact: str | None = None  # for number_by: the fact whose option picks from `units`
    units: dict[str, str] = field(default_factory=dict)
    options: list[str] = field(default_factory=list)  # ["yes", "no"] for yes_no
    never_presumed: set[str] = field(default_factory=set)
    aliases: list[str] = field(default_factory=list)
    option_aliases: dict[str, str] = field(default_factory=dict)  # lower-case text to option
    qualifiers: list[str] = field(default_factory=list)  # words that do not change the option
    may_be_none: bool = False
    above_zero: bool = False
    exact: bool = False  # a range is refused
    default: str | None = None  # as a user would write it; "no" for a permission
    default_from: str | None = None  # the fact whose value it takes when left out
    shorthand: dict[str, str] = field(default_factory=dict)  # what `yes` fills in, where unstated
    fills: dict[str, dict[str, str]] = field(default_factory=dict)  # the same, for any option
    gives_way: bool = False  # it is set aside where what it would fill in is stated
    examples: list[str] = field(default_factory=list)  # as written; one for each unit of number_by
    read_when: dict[str, list[str]] = field(default_factory=dict)
    lever: str | None = None
    riskier: str | None = None  # "higher", "lower" or an option
    says: dict[str, str] = field(default_factory=dict)
    actions: dict[str, str] = field(default_factory=dict)  # by option; "" for a number
    action_if_unknown: str | None = None
    rework: dict[str, str] = field(default_factory=dict)  # by lever: why it must be found again
    planned: bool = False  # part of the application, so `allowed` chooses it
    role: str | None = None  # in a log: amount, day, area, covered or whole
    describes: str | None = None  # the choice under whose stated option alone it holds
    derived: bool = False  # worked out before solving, and never seen by users

    # How people write it. docs/statements.md has the statement behind each of these.
    log_headings: list[str] = field(default_factory=list)
    unit_headings: list[str] = field(default_factory=list)
    vague_headings: list[str] = field(default_factory=list)
    value_aliases: dict[str, str] = field(default_factory=dict)  # by phrase
    implies: dict[str, list[Implication]] = field(default_factory=dict)  # by phrase
    also_reads: list[str] = field(default_factory=list)
    open_ended: bool = False
    unclassed: list[str] = field(default_factory=list)
    zero_is_nothing: bool = False
    plausible: dict[str, Span] = field(default_factory=dict)  # by form
    unit_means: dict[str, str] = field(default_factory=dict)  # the option of `picker`, by unit
    measured_by: str | None = None
    time_zone: str | None = None

    # A list is put to the law as yes-or-no facts of its own, which users never see.
    member_of: str | None = None
    citation: str | None = None  # of a member of a list of citations
    citable: list[str] = field(default_factory=list)  # what such a list may name

    @property
    def picker(self) -> str | None:
        """The choice that a written unit of this fact can settle."""
        return self.unit_fact or self.measured_by

    def is_plausible(self, value: Value, form: Value) -> bool:
        """False only for an exact amount that was most likely meant in another unit."""
        span = self.plausible.get(form) if isinstance(form, str) else None
        return not (span and value and isinstance(value, int | Fraction)) or span.holds(value)

    def filled_by(self, option: str) -> dict[str, str]:
        """What an option fills in, where nothing states it."""
        return (self.shorthand if option == "yes" else {}) | self.fills.get(option, {})

    @property
    def hidden(self) -> bool:
        return self.derived or self.member_of is not None

    @property
    def numeric(self) -> bool:
        return self.type in NUMERIC_TYPES

    @property
    def may_be_absent(self) -> bool:
        """Whether silence leaves the fact with no value at all, so that every test of it fails."""
        return self.sort not in OPEN_SORTS and self.default is None and self.default_from is None

    @property
    def anything(self) -> Value:
        """Every value that the fact may have when nothing is known of it."""
        if self.numeric:
            return Span(0, NONE, self.above_zero, not self.may_be_none)
        return frozenset(self.options) - self.never_presumed


class Vocabulary(NamedTuple):
    kind: str
    description: str
    facts: dict[str, Fact]  # in the order of declaration
    levers: dict[str, Lever]
    readings: dict[str, Reading]
    name_headings: tuple[str, ...] = ()  # of a column that names the case, best first

    @property
    def public(self) -> Vocabulary:
        """Without the hidden facts, which users neither state nor see."""
        facts = {name: fact for name, fact in self.facts.items() if not fact.hidden}
        return self._replace(facts=facts)
