"""The declared facts, levers and readings of one kind of case."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import KW_ONLY, field

from quicktions import Fraction

from pyrules.law.amounts import Recording
from pyrules.values.domain import Span, Value
from pyrules.values.readonly import ReadOnly
from pyrules.values.tuples import NamedTuple
from pyrules.values.types import ValueType

TODAY = "today"  # as the default of a date
SORTS = ("measurement", "practice", "permission", "scope", "duty", "optional", "opt_in")
# Sorts for which silence means "any value". For the rest it means a default, or nothing.
OPEN_SORTS = ("measurement", "practice")


class Lever(NamedTuple):
    name: str
    effort: int
    available: str  # "now" or "later"
    text: str
    note: str | None = None  # added to each repair that uses it
    last_resort: bool = False  # few would use it, so it is offered only where nothing else helps


class Reading(NamedTuple):
    name: str
    citation: str
    question: str
    values: Mapping[str, str]  # each value with its meaning; the first is the default

    @property
    def default(self) -> str:
        return next(iter(self.values))


class Implication(NamedTuple):
    """What a word in the value of one fact says of another, or of itself in some company."""

    fact: str
    text: str
    beside: str | None = None  # it holds only where this fact is stated too


class Fact(ValueType):
    """One thing that a case may state."""

    sort: str  # one of SORTS
    label: str
    question: str
    _: KW_ONLY
    aliases: tuple[str, ...] = ()
    default: str | None = None  # as a user would write it; "no" for a permission
    default_from: str | None = None  # the fact whose value it takes when left out
    shorthand: Mapping[str, str] = field(default_factory=ReadOnly)  # what `yes` fills in
    fills: Mapping[str, Mapping[str, str]] = field(default_factory=ReadOnly)  # for any option
    gives_way: bool = False  # it is set aside where what it would fill in is stated
    examples: tuple[str, ...] = ()  # as written; one for each unit of number_by
    read_when: Mapping[str, tuple[str, ...]] = field(default_factory=ReadOnly)
    lever: str | None = None
    riskier: str | None = None  # "higher", "lower" or an option
    # By option, and either whole or in two: a subject and the rest; an adjective and its noun.
    says: Mapping[str, tuple[str, ...]] = field(default_factory=ReadOnly)
    settings: Mapping[str, tuple[str, ...]] = field(default_factory=ReadOnly)  # the ground
    actions: Mapping[str, str] = field(default_factory=ReadOnly)  # by option; "" for a number
    exact_actions: Mapping[str, str] = field(
        default_factory=ReadOnly
    )  # where all they name is known
    sums_up: tuple[str, ...] = ()  # the facts whose actions go without saying beside its own
    kept_out_by: Mapping[str, str] = field(default_factory=ReadOnly)  # by option: a kept lever
    stands: bool = False  # a practice that goes against its stated value is denied
    action_if_unknown: str | None = None
    rework: Mapping[str, str] = field(default_factory=ReadOnly)  # by lever: why to find it again
    planned: bool = False  # part of the application, so `allowed` chooses it
    role: str | None = None  # in a log: amount, day, year, area, covered, whole or keeps_off
    plan_role: str | None = None  # in a plan: haul, cap, allowance, countdown or load
    describes: str | None = None  # the choice under whose stated option alone it holds
    relief: str | None = None  # of a variance or an exemption: what such things are called
    exceptional: str | None = None  # what the rare cases that leave its default are called
    derived: bool = False  # worked out before solving, and never seen by users

    # On a map.
    features: Mapping[str, str] = field(default_factory=ReadOnly)  # that it runs from, with labels
    sides: tuple[str, ...] = ()  # the distances of which it is the least
    surveyed: str | None = None  # the property of a soil survey that gives it
    worth_finding: str | None = None  # how a visit would settle it

    # How people write it. docs/encoding.md has the statement behind each of these.
    log_headings: tuple[str, ...] = ()
    unit_headings: tuple[str, ...] = ()
    vague_headings: tuple[str, ...] = ()
    implies: Mapping[str, tuple[Implication, ...]] = field(default_factory=ReadOnly)  # by phrase
    also_reads: tuple[str, ...] = ()
    zero_is_nothing: bool = False
    plausible: Mapping[str, Span] = field(default_factory=ReadOnly)  # by form

    # A list is put to the law as yes-or-no facts of its own, which users never see.
    member_of: str | None = None
    citation: str | None = None  # of a member of a list of citations
    citable: tuple[str, ...] = ()  # what such a list may name

    def is_plausible(self, value: Value, form: Value) -> bool:
        """False only for an exact amount that was most likely meant in another unit."""
        span = self.plausible.get(form) if isinstance(form, str) else None
        return not (span and value and isinstance(value, int | Fraction)) or span.holds(value)

    def filled_by(self, option: str) -> dict[str, str]:
        """What an option fills in, where nothing states it."""
        return {**(self.shorthand if option == "yes" else {}), **self.fills.get(option, {})}

    @property
    def is_found(self) -> bool:
        """Whether a field has it whatever is spread: a measurement, or a plan's limit."""
        return self.sort == "measurement" or self.plan_role == "cap"

    @property
    def hidden(self) -> bool:
        return self.derived or self.member_of is not None

    @property
    def may_be_absent(self) -> bool:
        """Whether silence leaves the fact with no value at all, so that every test of it fails."""
        return self.sort not in OPEN_SORTS and self.default is None and self.default_from is None


class Vocabulary(NamedTuple):
    kind: str
    description: str
    facts: Mapping[str, Fact]  # in the order of declaration
    levers: Mapping[str, Lever]
    readings: Mapping[str, Reading]
    name_headings: tuple[str, ...] = ()  # of a column that names the case, best first
    recording: Recording | None = None  # of a kind that may have monitoring records

    @property
    def roles(self) -> dict[str, str]:
        """The fact that plays each part in a log. The `form` gives the amount its unit.

        A kind with no log may still have a `day`: that on which it is judged.
        """
        dated = [name for name, fact in self.facts.items() if fact.default == TODAY]
        roles = {"day": dated[0]} if dated else {}
        roles |= {fact.role: name for name, fact in self.facts.items() if fact.role}
        form = self.facts[roles["amount"]].unit_fact if "amount" in roles else None
        return roles | {"form": form} if form else roles

    @property
    def features(self) -> dict[str, str]:
        """The label of each sort of feature that a map may show."""
        return {
            sort: label for each in self.facts.values() for sort, label in each.features.items()
        }

    @property
    def default_readings(self) -> dict[str, str]:
        return {name: each.default for name, each in self.readings.items()}

    @property
    def reliefs(self) -> dict[str, str]:
        """Each variance or exemption, with the members of any that is a list, and its words."""
        declared = ((name, self.facts[fact.member_of or name]) for name, fact in self.facts.items())
        return {name: fact.relief for name, fact in declared if fact.relief}

    @property
    def exceptions(self) -> dict[str, str]:
        """The reliefs, and the other facts that the usual case leaves unstated."""
        return self.reliefs | {n: e.exceptional for n, e in self.facts.items() if e.exceptional}

    @property
    def public(self) -> Vocabulary:
        """Without the hidden facts, which users neither state nor see."""
        facts = ReadOnly((name, fact) for name, fact in self.facts.items() if not fact.hidden)
        return self._replace(facts=facts)


def member_name(name: str, citation: str = "exceeded") -> str:
    """The name of the hidden yes-or-no fact that stands for one thing a list can say."""
    return f"{name}__" + re.sub(r"\W", "_", citation.lower())
