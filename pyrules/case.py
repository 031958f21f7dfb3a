"""A case: what the readers hand to the solver."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias, overload

from pyrules.columns import Cells
from pyrules.errors import Problem
from pyrules.law.vocabulary import Fact
from pyrules.values.domain import Value
from pyrules.values.parse import parse_value

# A fact whose unit depends on the form of what is applied: its name, the fact that gives the
# form, the amount, and the form that its unit implies.
Amount: TypeAlias = tuple[str, str, Value, str | None]


def folded(name: str) -> str:
    """The name of a field or an area as it is matched: without regard to case or spacing."""
    matched = " ".join(name.casefold().split())
    return name if matched == name else matched  # a long table then holds one copy


class Source(NamedTuple):
    """Where a case was written. `row` is the line of a YAML or JSON file."""

    file: str | None = None
    sheet: str | None = None
    row: int | None = None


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


class Built(Sequence[Case]):
    """Cases that are built when asked for."""

    @abstractmethod
    def case(self, position: int) -> Case: ...

    @abstractmethod
    def briefly(self, facts: Collection[str]) -> Iterable[Case]: ...

    @overload
    def __getitem__(self, position: int) -> Case: ...
    @overload
    def __getitem__(self, position: slice) -> list[Case]: ...
    def __getitem__(self, position: int | slice) -> Case | list[Case]:
        if isinstance(position, slice):
            return [self.case(each) for each in range(len(self))[position]]
        return self.case(position if position >= 0 else range(len(self))[position])


class Workload(NamedTuple):
    """Everything read from some files. A table's rows are built on demand, to save memory."""

    cases: Sequence[Case]  # in input order, unreadable rows included
    logs: Sequence[Sequence[int]]  # positions in `cases`, each in exactly one log, in input order
    problems: Sequence[Problem] = ()  # of bad rows; the other rows are still answered
    notices: Sequence[str] = ()  # such as columns that were not used
    tabular: bool = False  # whether any of it came from a table

    def briefly(self, facts: Collection[str]) -> Iterable[Case]:
        """The cases with at least these facts, which have no unit and no shorthand."""
        return self.cases.briefly(facts) if isinstance(self.cases, Built) else self.cases

    def kinds_and_logs(self) -> tuple[Cells, list[Hashable]]:
        cases = list(self.cases)
        return [case.kind for case in cases], [case.log for case in cases]

    def columns(self, positions: Sequence[int]) -> tuple[dict[str, Cells], Cells]:
        """What some cases state, by fact, and which of them are unreadable."""
        cases = list(map(self.cases.__getitem__, positions))
        if len(cases) == 1:
            return dict(cases[0].stated), cases[0].unreadable
        names = dict.fromkeys(name for case in cases for name in case.stated)
        stated = {name: [case.stated.get(name) for case in cases] for name in names}
        return stated, [case.unreadable for case in cases]

    @classmethod
    def of(cls, cases: Sequence[Case]) -> Workload:
        logs: dict[Hashable, list[int]] = {}
        for position, case in enumerate(cases):
            key = (position,) if case.log is None else ("log", case.log)
            logs.setdefault(key, []).append(position)
        return cls(cases, list(logs.values()))
