"""Many cases: one at a time where they are worded, and a column at a time where they are judged."""

from __future__ import annotations

from abc import abstractmethod
from bisect import bisect_right
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, repeat
from typing import TYPE_CHECKING, overload

from pyrules.case import Case, Label
from pyrules.columns import Cells, Rows, as_array, column_of, columns_of, merged, put, spread
from pyrules.errors import Problem
from pyrules.values.tuples import NamedTuple

if TYPE_CHECKING:
    from pyrules.read.farm_file import FarmFile
    from pyrules.read.maps.atlas import Atlas


class Columns(NamedTuple):
    stated: dict[str, Cells]  # None marks a row that does not state the fact
    unreadable: Cells = False
    may_overlap: Cells = False


class Stored(Sequence[Case]):
    """Cases, however they are held."""

    @abstractmethod
    def case(self, position: int) -> Case: ...

    @abstractmethod
    def laws_and_logs(self) -> tuple[Cells, Cells]:
        """A case's law is its kind, with its own readings."""

    @abstractmethod
    def columns(self, positions: Rows) -> Columns:
        """Of some cases of one kind, in order."""

    def label_columns(self) -> Label:
        """With cells in place of each part."""
        return Label(*columns_of(list(map(Case.label, self)), len(Label._fields)))

    def labels(self) -> Iterator[Label]:
        parts = (spread(cells, len(self)) for cells in self.label_columns())
        return map(tuple.__new__, repeat(Label), zip(*parts, strict=True))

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

    def laws_and_logs(self) -> tuple[Cells, Cells]:
        laws = [(case.kind, case.readings) for case in self._cases]
        return column_of(laws), column_of([case.log for case in self._cases])

    def columns(self, positions: Rows) -> Columns:
        cases = list(map(self.case, positions))
        names = dict.fromkeys(name for case in cases for name in case.stated)
        stated = {name: column_of([case.stated.get(name) for case in cases]) for name in names}
        return Columns(stated, *columns_of([(one.unreadable, one.may_overlap) for one in cases], 2))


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

    def laws_and_logs(self) -> tuple[Cells, Cells]:
        found = [part.laws_and_logs() for part in self._parts]
        laws, logs = (_stacked(self._starts, [one[at] for one in found]) for at in (0, 1))
        return laws, logs

    def columns(self, positions: Rows) -> Columns:
        positions = as_array(positions)
        cuts = positions.searchsorted(self._starts).tolist()
        parts = [
            part.columns(positions[first:last] - start) if first < last else Columns({})
            for part, start, first, last in zip(
                self._parts, self._starts, cuts, cuts[1:], strict=False
            )
        ]
        names = dict.fromkeys(name for part in parts for name in part.stated)
        stated = {name: _stacked(cuts, [part.stated.get(name) for part in parts]) for name in names}
        return Columns(stated, *(_stacked(cuts, [part[at] for part in parts]) for at in (1, 2)))

    def label_columns(self) -> Label:
        found = [part.label_columns() for part in self._parts]
        places = range(len(Label._fields))
        return Label(*(_stacked(self._starts, [one[at] for one in found]) for at in places))


class Workload(NamedTuple):
    """Everything read from some files. A table's rows are built on demand, to save memory."""

    cases: Sequence[Case]  # in input order, unreadable rows included
    problems: Sequence[Problem] = ()  # of bad rows; the other rows are still answered
    notices: Sequence[str] = ()  # such as columns that were not used
    tabular: bool = False  # whether any of it came from a table
    farm: FarmFile | None = None
    atlas: Atlas | None = None  # the farm's boundaries and layers
    ground: Sequence[Case] = ()  # every row of the tables of fields that a log is joined to
    defaults: Mapping[str, str] = {}  # as written, from the farm file and the flags

    @classmethod
    def of(cls, cases: Sequence[Case]) -> Workload:
        return cls(cases)

    @property
    def stored(self) -> Stored:
        return self.cases if isinstance(self.cases, Stored) else Listed(self.cases)

    @property
    def caveats(self) -> tuple[str, ...]:
        """Where the farm's map was overridden, or may lack something."""
        return tuple(each.said() for each in self.atlas.caveats) if self.atlas else ()

    @property
    def logs(self) -> list[list[int]]:
        """Positions in `cases`, each in exactly one log, in input order."""
        logs: dict[Hashable, list[int]] = {}
        for position, log in enumerate(spread(self.stored.laws_and_logs()[1], len(self.cases))):
            logs.setdefault(position if log is None else (log,), []).append(position)
        return list(logs.values())


def _stacked(starts: Sequence[int], parts: Sequence[Cells]) -> Cells:
    """End to end. The last of the `starts` is the number of rows."""
    pieces = zip(map(range, starts, starts[1:]), parts, strict=True)
    return merged(put(None, starts[-1], *pieces))
