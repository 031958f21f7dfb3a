"""A case: what the readers hand to the evaluator."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, TypeAlias
from unicodedata import normalize

from pyrules.errors import Problem
from pyrules.law.vocabulary import Fact
from pyrules.values.domain import Number, Value
from pyrules.values.parse import parse_value
from pyrules.values.tuples import NamedTuple

if TYPE_CHECKING:
    from pyrules.months import Month

# A fact whose unit depends on the form of what is applied: its name, the fact that gives the
# form, the amount, and the form that its unit implies.
Amount: TypeAlias = tuple[str, str, Value, str | None]
Chosen: TypeAlias = tuple[tuple[str, str], ...]  # readings, each with its value


def folded(name: str) -> str:
    """The name of a field or an area as it is matched: without regard to case or spacing."""
    matched = " ".join(name.casefold().split())
    if not matched.isascii():  # macOS may write an accent as a character of its own
        matched = normalize("NFC", matched)
    return name if matched == name else matched  # a long table then holds one copy


class Source(NamedTuple):
    """Where a case was written. `row` is the line of a YAML or JSON file."""

    file: str | None = None
    sheet: str | None = None
    row: int | None = None


class Label(NamedTuple):
    """What tells one row from another in a table of answers."""

    name: str | None
    day: Value
    area: Value
    file: str | None
    sheet: str | None
    row: int | None
    applied: bool


class Case(NamedTuple):
    """One application or system.

    `stated` holds only what the user said, plus what follows at once from it: a shorthand, or
    the option that a unit settles. Unknown facts are absent, and defaults are not filled in.
    """

    kind: str
    name: str | None
    stated: dict[str, Value]
    source: Source = Source()
    lines: Mapping[str, int] = {}  # the line on which each fact was stated, where known
    log: Hashable = None  # shared by the applications of one field, which add up
    unreadable: bool = False  # a bad row: it gets no answer, but its manure still counts
    rest: Mapping[str, Value] = {}  # the field's own facts, where `stated` takes in its areas too
    amounts: Sequence[Amount] = ()  # as a table gave them, also for forms other than this one's
    applied: bool = True  # false for ground in a table of fields that the log never names
    roles: Mapping[str, str] = {}  # as in its kind's vocabulary
    given: Mapping[str, Value] = {}  # before gaps were filled, and without the amounts
    readings: Chosen = ()  # its own, which those of the rules override
    evidence: Mapping[str, str] = {}  # by fact: who found it, how and when
    records: Month | None = None  # of one month of a system: what its records show
    may_overlap: bool = False  # its named area is not surely apart from the others of its log

    def playing(self, role: str) -> Value:
        """What is stated of the fact with this part in a log, such as its day."""
        return self.stated.get(self.roles.get(role, ""))

    def figure(self, role: str) -> float:
        """Zero unless the fact in this role is one number."""
        value = self.playing(role)
        return float(value) if isinstance(value, Number) else 0

    def label(self) -> Label:
        day, area = self.playing("day"), self.playing("area")
        return Label(self.name, day, area, *self.source, self.applied)

    def stand_ins(self, facts: Mapping[str, Fact]) -> set[str]:
        """The facts that a shorthand filled in, which must not pass for the user's own."""
        return {
            target
            for name, value in self.stated.items()
            if name in facts and isinstance(value, str)
            for target, written in facts[name].filled_by(value).items()
            if (parsed := parse_value(facts[target], written))
            and parsed.value == self.stated.get(target)
            and self.lines.get(target) == self.lines.get(name)
        }

    def origin(self, name: str) -> str:
        """A fact's name or, for a choice that a unit settles, that unit."""
        amounts = (amount for amount, picker, _, form in self.amounts if picker == name and form)
        return next((f"the unit of {amount}" for amount in amounts), name)

    def problem(self, message: str, fact: str, line: int | None) -> Problem:
        """A mistake in this case. A table's facts have no lines of their own, only a row."""
        file, sheet, row = self.source
        return Problem(message, file, line or row, fact, sheet=sheet, in_table=not self.lines)
