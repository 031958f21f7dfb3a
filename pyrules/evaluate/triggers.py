"""Sets of the law's triggers, as masks, and what the outcome of a test does to them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from operator import or_

from pyrules.evaluate.certainty import Choice
from pyrules.evaluate.clusters import CACHE_SIZE, Space
from pyrules.law import citations
from pyrules.law.model import Law
from pyrules.law.terms import Term, bits

_FEW_LEAVES = 32
_MOST_SETS_OF_TESTS = 32


class Triggers:
    """An outcome *blocks* each trigger that needs the opposite. The others are left *standing*."""

    def __init__(self, law: Law, only: int | None = None) -> None:
        """With `only` some of them, numbered afresh, the masks are shorter and far quicker."""
        table = law.triggers if only is None else law.triggers.narrowed(only)
        self.all = table.established
        self.everything = (1 << len(self.all)) - 1
        self.by_finding: dict[Term, int] = defaultdict(int, table.by_finding)
        self._needs = table.needs
        self._leaves = sum(1 << leaf for leaf in table.needs)
        self._readings = [
            (number, node.term) for number, node in enumerate(law.nodes) if node.gate == "reading"
        ]
        self.by_section: dict[str, int] = defaultdict(int)  # also "broken" and "reached"
        self.by_citation: dict[str, int] = defaultdict(int)  # of violations and cautions
        self.warnings: dict[int, int] = {}  # by remark
        for (sort, key), mask in self.by_finding.items():
            section = law.remarks[key].section if sort == "remarked" else sort
            self.by_section[section] |= mask
            if section in ("broken", "cautions"):
                self.by_citation[self.all[mask.bit_length() - 1].citation] |= mask
            elif section == "warnings":
                self.warnings[key] = mask
        self.entries, self.breaches = self.by_section["reached"], self.by_section["broken"]
        self.threats = self.breaches | self.by_section["cautions"]
        self.contradicted = lru_cache(4 * CACHE_SIZE)(self._contradicted)
        self._resting = lru_cache(_MOST_SETS_OF_TESTS)(self._find_resting)
        self.citations = lru_cache(4 * CACHE_SIZE)(self._citations)
        self.choice = lru_cache(4 * CACHE_SIZE)(self._choice)

    def blocked(self, space: Space) -> int:
        """The triggers that no completion in `space` has."""
        blocked = self.contradicted(space.settled, space.passed)
        for group in space.groups:
            blocked |= self.choice(group.signature).blocked
        return blocked

    def choices(self, space: Space) -> tuple[Choice, ...]:
        return tuple([self.choice(group.signature) for group in space.groups])

    def reading(self, tests: int) -> int:
        """The triggers that rest on any of these tests."""
        return self.contradicted(tests, 0) | self.contradicted(tests, tests)

    def read_by(self, standing: int, tests: int = -1) -> int:
        """Those among some tests on which any of these triggers rests."""
        return sum([test for test, resting in self._resting(tests) if resting & standing])

    def _find_resting(self, tests: int) -> list[tuple[int, int]]:
        return [(1 << at, or_(*self._needs[at])) for at in bits(tests & self._leaves)]

    def _citations(self, mask: int) -> tuple[str, ...]:
        """Those of the violations and cautions among some triggers; failing that, of the rest."""
        cited = {self.all[at].citation for at in bits(mask & self.threats or mask)}
        return tuple(sorted(cited, key=citations.order))

    def read_out(self, readings: Mapping[str, str]) -> int:
        """The triggers that belong to other readings."""
        leaves = held = 0
        for number, (_, name, value) in self._readings:
            leaves |= 1 << number
            held |= (readings[name] == value) << number
        return self.contradicted(leaves, held)

    def _contradicted(self, leaves: int, held: int) -> int:
        blocked, needs, leaves = 0, self._needs, leaves & self._leaves
        if leaves.bit_count() > _FEW_LEAVES:  # cases differ in few tests, so most halves are known
            lowest = (leaves & -leaves).bit_length()
            low = leaves & (1 << (lowest + leaves.bit_length()) // 2) - 1
            high = leaves ^ low
            return self.contradicted(low, held & low) | self.contradicted(high, held & high)
        for leaf in bits(leaves):
            blocked |= needs[leaf][not held >> leaf & 1]
        return blocked

    def _choice(self, signature: tuple[int, frozenset[int]]) -> Choice:
        tests, outcomes = signature
        return Choice([self.contradicted(tests, outcome) for outcome in sorted(outcomes)])
