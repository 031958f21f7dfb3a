"""A law's triggers, kept by test, so that an outcome strikes out all of its own in one step."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping

from pyrules.law.terms import Term, bits
from pyrules.values.readonly import ReadOnly
from pyrules.values.tuples import NamedTuple


class Trigger(NamedTuple):
    """A least set of outcomes that establishes a finding."""

    finding: Term  # broken(P), reached(P), remarked(R) or defined(Fact)
    citation: str
    true: int  # masks of tests and readings
    false: int


class Established(NamedTuple):
    finding: Term
    citation: str


class TriggerTable(NamedTuple):
    """Its masks are sets of triggers."""

    established: tuple[Established, ...]  # by each trigger
    by_finding: Mapping[Term, int]
    needs: Mapping[int, tuple[int, int]]  # by test or reading: those that need it to fail, to hold

    @classmethod
    def of(cls, triggers: Iterable[Trigger]) -> TriggerTable:
        established = []
        by_finding: dict[Term, int] = defaultdict(int)
        needs: dict[int, list[int]] = defaultdict(lambda: [0, 0])
        for index, (finding, citation, true, false) in enumerate(triggers):
            bit = 1 << index
            established.append(Established(finding, citation))
            by_finding[finding] |= bit
            for leaf in bits(true):
                needs[leaf][1] |= bit
            for leaf in bits(false):
                needs[leaf][0] |= bit
        pairs = ReadOnly((leaf, (fail, hold)) for leaf, (fail, hold) in needs.items())
        return cls(tuple(established), ReadOnly(by_finding), pairs)

    def narrowed(self, only: int) -> TriggerTable:
        """With just some of the triggers, numbered afresh."""
        if only.bit_count() == len(self.established):
            return self
        bit_of = {index: 1 << place for place, index in enumerate(bits(only))}

        def renumbered(mask: int) -> int:
            return sum(map(bit_of.__getitem__, bits(mask & only)))

        return TriggerTable(
            tuple(map(self.established.__getitem__, bit_of)),
            {each: renumbered(mask) for each, mask in self.by_finding.items() if mask & only},
            {
                leaf: (renumbered(fail), renumbered(hold))
                for leaf, (fail, hold) in self.needs.items()
                if (fail | hold) & only
            },
        )
