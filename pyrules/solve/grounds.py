"""The least conditions for each finding, as the solver extracts them from the law."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from pyrules.errors import KnowledgeBaseError
from pyrules.law.model import Law
from pyrules.law.terms import Term, bits, quote, text
from pyrules.solve.completions.space import CACHE_SIZE, Space
from pyrules.solve.session import law_facts, minimal_answers, programs

MOST_GROUNDS = 50_000


class Ground(NamedTuple):
    finding: Term  # broken(P), reached(P) or remarked(R)
    citation: str
    true: int  # masks of tests and readings
    false: int


class Grounds:
    """Sets of grounds are masks over `all`."""

    def __init__(self, law: Law, only: Iterable[str] = ()) -> None:
        """With `only`, just the grounds for breaking those provisions."""
        self._law = law
        wanted = (f"only(broken({quote(citation)}))." for citation in only)
        program = "\n".join([*law_facts(law), *wanted, programs("semantics", "grounds")])
        answers = list(islice(minimal_answers(program), MOST_GROUNDS + 1))
        if len(answers) > MOST_GROUNDS:
            raise KnowledgeBaseError(f"The law can be broken in over {MOST_GROUNDS:,} ways.")
        self.all = sorted(map(self._ground, answers), key=lambda ground: ground[1:])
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

    def _ground(self, answer: frozenset[Term]) -> Ground:
        finding = next(atom[1] for atom in answer if atom[0] == "target")
        is_remark = finding[0] == "remarked"
        citation = self._law.remarks[finding[1]].citation if is_remark else text(finding[1])
        true, false = (
            sum(1 << atom[1] for atom in answer if atom[0] == "given" and atom[2] == truth)
            for truth in ("true", "false")
        )
        return Ground(finding, citation, true, false)
