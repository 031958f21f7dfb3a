"""Puts questions about one case to an analysis's program, under any readings."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, partial

from pyrules.asp.programs import Answer, programs
from pyrules.audit.searching import AuditSolver
from pyrules.audit.universe import Universe
from pyrules.audit.witnesses import Values, witness, worlds_for
from pyrules.law.terms import quote
from pyrules.results.findings import Witness
from pyrules.values.tuples import NamedTuple

Atoms = Mapping[str, bool]


class Example(NamedTuple):
    values: Values
    witness: Witness


def violation(citation: str) -> str:
    return f"violation(1,{quote(citation)})"


class Inquiry:
    def __init__(
        self, universe: Universe, analysis: str, facts: Iterable[str] = (), worlds: int = 1
    ) -> None:
        self.universe, self.law = universe, universe.law
        program = programs("audit/one_case", f"audit/{analysis}") + "\n".join(facts)
        # Grounding is most of the cost for a small law, and many are never asked anything.
        self._start = cache(partial(AuditSolver, self.law, program, worlds))
        self.changed: dict[str, str] = {}  # the readings that differ from the audit's own

    @property
    def session(self) -> AuditSolver:
        session = self._start()
        session.deadline = self.universe.deadline
        return session

    def readings(self) -> Iterator[Inquiry]:
        """This inquiry, then one for each other value of each reading, one change at a time."""
        yield self
        evaluator = self.universe.evaluator
        for name, reading in self.law.vocabulary.readings.items():
            for value in reading.values:
                if value != evaluator.readings[name]:
                    other = copy.copy(self)
                    other.changed = {name: value}
                    other.universe = self.universe.under(other.changed)
                    yield other

    def over(self, universe: Universe) -> Inquiry:
        """The same questions, about other cases of the same law."""
        other = copy.copy(self)
        other.universe = universe
        return other

    def answer(self, atoms: Atoms) -> Answer | None:
        return self.session.answer(self.universe.assume(self.session, atoms))

    def is_possible(self, atoms: Atoms) -> bool:
        return self.session.is_possible(self.universe.assume(self.session, atoms))

    def ever(self) -> Answer:
        """What is shown in some case."""
        return self.session.consequences(self.universe.assume(self.session)) or frozenset()

    def shown_for(self, values: Values) -> Answer:
        space = self.universe.spaces.space(values)
        assumed = self.session.assume(space, self.universe.evaluator.readings)
        return self.session.answer(assumed) or frozenset()

    def example(self, atoms: Atoms, wishes: Atoms | None = None) -> Example:
        """A case with `atoms`, such `wishes` as fit, and nothing broken beside the point."""
        clean = {violation(each): False for each in self.law.breakable}
        plain = {f"holds(1,{test})": False for test in self.universe.unusual}
        wanted = [("reached(1)", True), *(wishes or {}).items(), ("cautioned(1)", False)]
        wanted += [*plain.items(), *clean.items()]
        assumed = self.universe.assume(self.session, atoms)
        assert assumed is not None
        places = self.session.granted(assumed, [[self.session.wish(*each)] for each in wanted])
        kept = {**dict(each for each, at in zip(wanted, places, strict=True) if at == 0), **atoms}
        worlds = worlds_for(self.universe, self.session, kept)
        assert worlds, "an example is only asked for once the solver has shown that there is one"
        found = witness(self.universe, worlds[0])
        claimed = {each for each in self.law.breakable if kept.get(violation(each), True)}
        assert set(found.violations) == claimed, (
            f"the audit claims {claimed}, but check gives {found}"
        )
        return Example(worlds[0], found)
