"""Runs a program of queries/ over the law: grounded once, then solved for many cases."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import clingo

from pyrules.asp.programs import Answer, condition_facts, decode, new_control, programs
from pyrules.law import citations
from pyrules.law.model import Law
from pyrules.law.terms import bits, quote
from pyrules.solve.completions.groups import Group
from pyrules.solve.completions.space import Space

# Each group that a case brings stays in the grounding and slows every later solve a little.
_MOST_GROUPS = 400

_MARKED = {
    "cautions": "caution",
    "not_checked": "unchecked",
    "compels": "compels",
    "warnings": "warning",
}


def law_facts(law: Law) -> Iterator[str]:
    """The law in the form that queries/semantics.lp reads."""
    yield from condition_facts(law.nodes)
    for name, reading in law.vocabulary.readings.items():
        yield from (f"alternative({name},{value})." for value in reading.values)
    for rule in law.rules:
        yield f"{rule.role}({quote(rule.citation)},{rule.condition})."
    for number, remark in enumerate(law.remarks):
        yield f"remark({number},{remark.condition})."
        if remark.scoped:
            yield f"scoped({number},{quote(remark.citation)})."
        if remark.section in _MARKED:
            yield f"{_MARKED[remark.section]}({number})."
    conditional = {rule.citation for rule in law.rules if rule.role in ("applies", "unless")}
    for citation in law.provisions:
        for unit in citations.lineage(citation):
            if unit in conditional:
                yield f"under({quote(citation)},{quote(unit)})."


def group_facts(number: int, group: Group, with_lines: bool = False) -> Iterator[str]:
    """A group in the form that queries/completions.lp reads. Outcomes are numbered in order."""
    outcomes = {outcome: index for index, outcome in enumerate(sorted(group.outcomes))}
    yield from (f"covers({number},{test})." for test in bits(group.tests))
    for outcome, index in outcomes.items():
        yield f"outcome({number},{index})."
        yield from (f"passes({number},{index},{test})." for test in bits(outcome))
    for fact in group.facts if with_lines else ():
        yield f"member({number},{fact})."
        for line, run in enumerate(sorted(group.lines(fact))):
            on_line = (outcomes[outcome] for outcome in run if outcome in outcomes)
            yield from (f"line({number},{fact},{line},{index})." for index in on_line)


class Session:
    """Not thread-safe: `Rules` holds a lock around every use."""

    functions: object = None  # what the program calls with @

    def __init__(self, law: Law, program: str, worlds: int = 1, with_lines: bool = False) -> None:
        facts = (f"fact({name})." for name in law.facts if with_lines)
        self._program = "\n".join([*law_facts(law), *facts, programs("semantics", "completions")])
        self._program += program
        self._law, self._worlds, self._with_lines = law, worlds, with_lines
        self.deadline: float | None = None  # on time.monotonic(); past it, solving raises
        self._start()

    def _start(self) -> None:
        self.control = new_control(self._program, functions=self.functions)
        self._solving: Any = self.control.configuration.solve
        self._mode = ""
        self._literals: dict[str, int] = {}
        self._groups: dict[object, int] = {}
        self._switches: list[int] = []  # the literal that puts each group to use
        self._tests = [
            (1 << number, self.literal(f"holds({world},{number})"))
            for number, node in enumerate(self._law.nodes)
            if node.gate == "test"
            for world in range(1, self._worlds + 1)
        ]

    def literal(self, atom: str) -> int:
        """0 for an atom that no answer can hold."""
        if atom not in self._literals:
            found = self.control.symbolic_atoms[clingo.parse_term(atom)]
            self._literals[atom] = found.literal if found else 0
        return self._literals[atom]

    def group_number(self, group: Group) -> int:
        """The `g` of a group in queries/completions.lp."""
        return self._numbers([group])[0]

    def _numbers(self, groups: Iterable[Group]) -> list[int]:
        """Grounds those that are new, together, since each grounding step has a fixed cost."""
        first = len(self._groups)
        numbers, facts = [], list[str]()
        for group in groups:
            lines = [(fact, group.lines(fact)) for fact in group.facts if self._with_lines]
            key = (group.signature, *lines)
            if key not in self._groups:
                self._groups[key] = len(self._groups)
                facts += group_facts(self._groups[key], group, self._with_lines)
            numbers.append(self._groups[key])
        if new := range(first, len(self._groups)):
            self.control.add(f"facts_{first}", [], " ".join(facts))
            parts = [("group", [clingo.Number(number)]) for number in new]
            self.control.ground([(f"facts_{first}", []), *parts])
            self._switches += (self.literal(f"used({number})") for number in new)
        return numbers

    def assume(
        self, space: Space, readings: Mapping[str, str], atoms: Mapping[str, bool] | None = None
    ) -> list[int] | None:
        """The literals that confine the worlds to a case; None if `atoms` cannot hold."""
        if len(self._groups) > _MOST_GROUPS:
            self._start()
        used = set(self._numbers(space.groups))
        settled, passed = space.settled, space.passed
        literals = [test if passed & bit else -test for bit, test in self._tests if settled & bit]
        literals += [each if at in used else -each for at, each in enumerate(self._switches)]
        switches = []
        for name, reading in self._law.vocabulary.readings.items():
            switches += [(f"chosen({name},{v})", v == readings[name]) for v in reading.values]
        literals += self._signed(switches)
        if any(wanted and not self.literal(atom) for atom, wanted in (atoms or {}).items()):
            return None
        return literals + self._signed((atoms or {}).items())

    def consequences(self, assumptions: list[int] | None) -> Answer | None:
        """What is shown in some answer; None if there is no answer."""
        return self._last(assumptions, "brave", "0")

    def answer(self, assumptions: list[int] | None) -> Answer | None:
        """What is shown in any one answer."""
        return self._last(assumptions, "auto", "1")

    def is_possible(self, assumptions: list[int] | None) -> bool:
        return self.answer(assumptions) is not None

    def _signed(self, atoms: Iterable[tuple[str, bool]]) -> list[int]:
        literals = ((self.literal(atom), wanted) for atom, wanted in atoms)
        return [literal if wanted else -literal for literal, wanted in literals if literal]

    def _last(self, assumptions: list[int] | None, mode: str, models: str) -> Answer | None:
        if assumptions is None:
            return None
        if mode != self._mode:
            self._mode = self._solving.enum_mode = mode
            self._solving.models = models
        found: list[Answer] = []

        def keep(model: clingo.Model) -> None:
            found.append(frozenset(map(decode, model.symbols(shown=True))))

        if self.deadline is None:
            self.control.solve(assumptions=assumptions, on_last=keep)
        else:
            with self.control.solve(assumptions=assumptions, async_=True) as handle:
                remaining = self.deadline - time.monotonic()
                if remaining <= 0 or not handle.wait(remaining):
                    handle.cancel()
                    raise TimeoutError
                # clingo ignores on_last when it solves in the background.
                if handle.get().satisfiable and (model := handle.last()) is not None:
                    keep(model)
        return found[0] if found else None
