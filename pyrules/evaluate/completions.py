"""The completions of a case in which a condition holds.

Triggers say whether a finding is made. This says it of each condition beneath one, which reasons
and the steps of a derivation need. A set of completions is a node of a reduced decision diagram
that branches on the outcome of one open group at a time, so equal sets have one number.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from math import inf

from pyrules.law.conditions import Condition
from pyrules.results.reasons import Status

NO_COMPLETION, EVERY_COMPLETION = 0, 1


class Completions:
    def __init__(
        self, nodes: Sequence[Condition], held: int, groups: Iterable[tuple[int, Collection[int]]]
    ) -> None:
        """`held` masks the settled leaves that hold. A group is its tests and their outcomes."""
        self._conditions, self._held, self._groups = nodes, held, list(groups)
        self._open = sum(tests for tests, _ in self._groups)
        # Groups are ordered as the conditions meet them, which keeps related ones together.
        self._levels: dict[int, int] = {}
        self._nodes: list[tuple[float, tuple[int, ...]]] = [(inf, ()), (inf, ())]
        self._numbers: dict[tuple[float, tuple[int, ...]], int] = {}
        self._where: dict[int, int] = {}
        self._both: dict[tuple[int, int], int] = {}
        self._others = {NO_COMPLETION: EVERY_COMPLETION, EVERY_COMPLETION: NO_COMPLETION}

    @property
    def looked_at(self) -> int:
        """The conditions on which all the answers so far rest, as a mask."""
        return sum(map((1).__lshift__, self._where))

    def status(self, condition: int) -> Status:
        found = self.where(condition)
        return "holds" if found == EVERY_COMPLETION else "open" if found else "fails"

    def where(self, condition: int, truth: bool = True) -> int:
        if (found := self._where.get(condition)) is None:
            found = self._where[condition] = self._find(condition)
        return found if truth else self.others(found)

    def others(self, one: int) -> int:
        if (found := self._others.get(one)) is None:
            level, branches = self._nodes[one]
            found = self._others[one] = self._node(level, tuple(map(self.others, branches)))
            self._others[found] = one
        return found

    def both(self, one: int, other: int) -> int:
        if one > other:
            one, other = other, one
        if one == NO_COMPLETION:
            return one
        if one in (EVERY_COMPLETION, other):
            return other
        if (found := self._both.get((one, other))) is None:
            (level, ones), (other_level, others) = self._nodes[one], self._nodes[other]
            if level < other_level:
                others = (other,) * len(ones)
            elif other_level < level:
                level, ones = other_level, (one,) * len(others)
            found = self._both[one, other] = self._node(level, tuple(map(self.both, ones, others)))
        return found

    def either(self, one: int, other: int) -> int:
        if one <= EVERY_COMPLETION:
            return one or other
        return self.others(self.both(self.others(one), self.others(other)))

    def in_all(self, sets: Iterable[int]) -> int:
        """Stops at the first that leaves none, so the later ones need not be found."""
        found = EVERY_COMPLETION
        for each in sets:
            if each != EVERY_COMPLETION and not (found := self.both(found, each)):
                break
        return found

    def in_any(self, sets: Iterable[int]) -> int:
        found = NO_COMPLETION
        for each in sets:
            if each and (found := self.either(found, each)) == EVERY_COMPLETION:
                break
        return found

    def _find(self, number: int) -> int:
        gate, parts = self._conditions[number][:2]
        if gate in ("all", "when"):
            return self.in_all(map(self.where, parts))
        if gate in ("any", "cases"):
            return self.in_any(map(self.where, parts))
        if gate == "fails":
            return self.where(parts[0], truth=False)
        if not self._open >> number & 1:
            return self._held >> number & 1
        tests, outcomes = next(group for group in self._groups if group[0] >> number & 1)
        level = self._levels.setdefault(tests, len(self._levels))
        return self._node(level, tuple([outcome >> number & 1 for outcome in outcomes]))

    def _node(self, level: float, branches: tuple[int, ...]) -> int:
        if branches.count(branches[0]) == len(branches):
            return branches[0]
        number = self._numbers.setdefault((level, branches), len(self._nodes))
        if number == len(self._nodes):
            self._nodes.append((level, branches))
        return number
