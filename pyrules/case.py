"""A case: what the readers hand to the solver."""

from __future__ import annotations

from abc import abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, overload

from pyrules.columns import Cells, spread
from pyrules.errors import Problem
from pyrules.law.vocabulary import Fact
from pyrules.values.domain import Value
from pyrules.values.parse import parse_value

if TYPE_CHECKING:
    from pyrules.read.farm_file import FarmFile

# A fact whose unit depends on the form of what is applied: its name, the fact that gives the
# form, the amount, and the form that its unit implies.
Amount: TypeAlias = tuple[str, str, Value, str | None]
Chosen: TypeAlias = tuple[tuple[str, str], ...]  # readings, each with its value


def folded(name: str) -> str:
    """The name of a field or an area as it is matched: without regard to case or spacing."""
    matched = " ".join(name.casefold().split())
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
    readings: Chosen = ()  # its own, which those of the rules override
    evidence: Mapping[str, str] = {}  # by fact: who found it, how and when

    def playing(self, role: str) -> Value:
        """What is stated of the fact with this part in a log, such as its day."""
        return self.stated.get(self.roles.get(role, ""))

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


class Columns(NamedTuple):
    stated: dict[str, Cells]  # None marks a row that does not state the fact
    unreadable: Cells


class Stored(Sequence[Case]):
    """Cases, however they are held."""

    @abstractmethod
    def case(self, position: int) -> Case: ...

    @abstractmethod
    def laws_and_logs(self) -> tuple[Cells, list[Hashable]]:
        """A case's law is its kind, with its own readings."""

    @abstractmethod
    def columns(self, positions: Sequence[int]) -> Columns:
        """Of some cases of one kind, in order."""

    @abstractmethod
    def labels(self) -> Iterable[Label]: ...

    def __iter__(self) -> Iterator[Case]:
        return map(self.case, range(len(self)))

    @overload
    def __getitem__(self, position: int) -> Case: ...
    @overload
    def __getitem__(self, position: slice) -> list[Case]: ...
    def __getitem__(self, position: int | slice) -> Case | list[Case]:
        if isinstance(position, slice):
            return [self.case(each) for each in range(len(self))[position]]
        return self.case(position if position >= 0 else range(len(self))[position])


class Listed(Stored):
    def __init__(self, cases: Sequence[Case]) -> None:
        self._cases = cases

    def __len__(self) -> int:
        return len(self._cases)

    def case(self, position: int) -> Case:
        return self._cases[position]

    def laws_and_logs(self) -> tuple[Cells, list[Hashable]]:
        cases = self._cases
        return [(case.kind, case.readings) for case in cases], [case.log for case in cases]

    def columns(self, positions: Sequence[int]) -> Columns:
        cases = map(self.case, positions)
        return _stacked([(1, Columns(dict(case.stated), case.unreadable)) for case in cases])

    def labels(self) -> Iterable[Label]:
        return map(Case.label, self._cases)


class Chain(Stored):
    """The cases of several files, end to end."""

    def __init__(self, parts: Iterable[Stored]) -> None:
        self._parts = [part for part in parts if part]
        self._starts = [0, *accumulate(map(len, self._parts))]

    def __len__(self) -> int:
        return self._starts[-1]

    def case(self, position: int) -> Case:
        part = bisect_right(self._starts, position) - 1
        return self._parts[part][position - self._starts[part]]

    def laws_and_logs(self) -> tuple[Cells, list[Hashable]]:
        laws: list[object] = []
        logs: list[Hashable] = []
        for part in self._parts:
            own_laws, own_logs = part.laws_and_logs()
            laws += spread(own_laws, len(part))
            logs += own_logs
        return laws, logs

    def columns(self, positions: Sequence[int]) -> Columns:
        found = []
        for part, start, end in zip(self._parts, self._starts, self._starts[1:], strict=False):
            if own := positions[bisect_left(positions, start) : bisect_left(positions, end)]:
                found.append((len(own), part.columns([each - start for each in own])))
        return _stacked(found)

    def labels(self) -> Iterable[Label]:
        return chain.from_iterable(part.labels() for part in self._parts)


class Workload(NamedTuple):
    """Everything read from some files. A table's rows are built on demand, to save memory."""

    cases: Sequence[Case]  # in input order, unreadable rows included
    problems: Sequence[Problem] = ()  # of bad rows; the other rows are still answered
    notices: Sequence[str] = ()  # such as columns that were not used
    tabular: bool = False  # whether any of it came from a table
    farm: FarmFile | None = None

    @classmethod
    def of(cls, cases: Sequence[Case]) -> Workload:
        return cls(cases)

    @property
    def stored(self) -> Stored:
        return self.cases if isinstance(self.cases, Stored) else Listed(self.cases)

    @property
    def logs(self) -> list[list[int]]:
        """Positions in `cases`, each in exactly one log, in input order."""
        logs: dict[Hashable, list[int]] = {}
        for position, log in enumerate(self.stored.laws_and_logs()[1]):
            logs.setdefault(position if log is None else (log,), []).append(position)
        return list(logs.values())


def _stacked(parts: Sequence[tuple[int, Columns]]) -> Columns:
    """Each part comes with its number of rows."""
    if len(parts) == 1:
        return parts[0][1]
    names = dict.fromkeys(name for _, part in parts for name in part.stated)
    stated = {name: [None] * sum(size for size, _ in parts) for name in names}
    unreadable: list[bool] = []
    for size, part in parts:
        start = len(unreadable)
        for name, cells in part.stated.items():
            stated[name][start : start + size] = spread(cells, size)
        unreadable += spread(part.unreadable, size)
    return Columns(dict(stated), unreadable)
