"""Sets of a law's triggers, as masks."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from pyrules.law.model import Law
from pyrules.law.terms import bits
from pyrules.solve.completions.space import CACHE_SIZE, Space

_SCREENED = ("cautions", "not_checked", "warnings")


class Grounds:
    """Sets of grounds are masks over `all`."""

    def __init__(self, law: Law) -> None:
        self._law = law
        self.all = [
            each
            for each in law.triggers
            if each.finding[0] != "remarked" or law.remarks[each.finding[1]].section in _SCREENED
        ]
        self.entries = self.threats = 0
        self.by_citation: dict[str, int] = defaultdict(int)  # threats only
        self.warnings: dict[int, int] = defaultdict(int)  # by remark
        self._needs_true: dict[int, int] = defaultdict(int)
        self._needs_false: dict[int, int] = defaultdict(int)
        for index, ground in enumerate(self.all):
            if ground.finding[0] == "reached":
                self.entries |= 1 << index
            elif (
                ground.finding[0] == "broken"
                or law.remarks[ground.finding[1]].section == "cautions"
            ):
                self.threats |= 1 << index
                self.by_citation[ground.citation] |= 1 << index
            elif law.is_warning(ground.finding[1]):
                self.warnings[ground.finding[1]] |= 1 << index
            for leaf in bits(ground.true):
                self._needs_true[leaf] |= 1 << index
            for leaf in bits(ground.false):
                self._needs_false[leaf] |= 1 << index
        self.contradicted = lru_cache(CACHE_SIZE)(self._contradicted)

    def blocked(self, space: Space) -> int:
        """The grounds that no completion in `space` has."""
        blocked = self.contradicted(space.settled, space.passed)
        for group in space.groups:
            by_all = -1
            for outcome in group.outcomes:
                by_all &= self.contradicted(group.tests, outcome)
            blocked |= by_all
        return blocked

    def read_out(self, readings: Mapping[str, str]) -> int:
        """The grounds that belong to other readings."""
        leaves = held = 0
        for number, node in enumerate(self._law.nodes):
            if node.gate == "reading":
                leaves |= 1 << number
                held |= (readings[node.term[1]] == node.term[2]) << number
        return self.contradicted(leaves, held)

    def _contradicted(self, leaves: int, held: int) -> int:
        grounds = 0
        for leaf in bits(leaves):
            grounds |= self._needs_false[leaf] if held >> leaf & 1 else self._needs_true[leaf]
        return grounds
