"""Runs a program of queries/ over the law: grounded once, then solved for many cases."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from pyrules.asp.programs import condition_facts, programs
from pyrules.asp.solver import Solver
from pyrules.evaluate.clusters import Space
from pyrules.evaluate.groups import Group
from pyrules.law import citations
from pyrules.law.model import Law
from pyrules.law.terms import bits, quote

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


class CompletionSolver(Solver):
    """Its answers are completions of a case, in one world or in several."""

    def __init__(self, law: Law, program: str, worlds: int = 1, with_lines: bool = False) -> None:
        facts = (f"fact({name})." for name in law.facts if with_lines)
        self._law, self._worlds, self._with_lines = law, worlds, with_lines
        lines = [*law_facts(law), *facts, programs("semantics", "completions")]
        super().__init__("\n".join(lines) + program)

    def start(self) -> None:
        super().start()
        self._groups: dict[object, int] = {}
        self._switches: list[int] = []  # the literal that puts each group to use

    def group_number(self, group: Group) -> int:
        """The `g` of a group in queries/completions.lp."""
        return self._numbers([group])[0]

    def _numbers(self, groups: Iterable[Group]) -> list[int]:
        """Triggers those that are new, together, since each grounding step has a fixed cost."""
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
            self.extend(" ".join(facts), "group", new)
            self._switches += (self.literal(f"used({number})") for number in new)
        return numbers

    def assume(
        self, space: Space, readings: Mapping[str, str], atoms: Mapping[str, bool] | None = None
    ) -> list[int] | None:
        """The literals that confine the worlds to a case; None if `atoms` cannot hold."""
        if len(self._groups) > _MOST_GROUPS:
            self.start()
        used = set(self._numbers(space.groups))
        literals = self.signed(
            (f"holds({world},{test})", bool(space.passed >> test & 1))
            for test in bits(space.settled)
            for world in range(1, self._worlds + 1)
        )
        literals += [each if at in used else -each for at, each in enumerate(self._switches)]
        switches = []
        for name, reading in self._law.vocabulary.readings.items():
            switches += [(f"chosen({name},{v})", v == readings[name]) for v in reading.values]
        literals += self.signed(switches)
        if any(wanted and not self.literal(atom) for atom, wanted in (atoms or {}).items()):
            return None
        return literals + self.signed((atoms or {}).items())
