"""Which conditions support a finding, or its absence, in some completion of a case."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from pyrules.evaluate.clusters import Space
from pyrules.evaluate.completions import NO_COMPLETION, Completions
from pyrules.evaluate.evaluator import Evaluator
from pyrules.law.model import Law, Rule
from pyrules.results.reasons import Status

# The truth that a rule's condition needs, to keep a finding in force or to make it.
_IN_FORCE = {"applies": True, "unless": False}
MADE = {"requires": False, "prohibits": True, "reaches": True, "remark": True}


class Support:
    def __init__(
        self, evaluator: Evaluator, passed: int, groups: Iterable[tuple[int, Collection[int]]]
    ) -> None:
        """The settled tests that hold, and each group of open ones with its outcomes."""
        self._evaluator, self._nodes = evaluator, evaluator.law.nodes
        held = passed | evaluator.remember("readings held", self._readings_held)
        self.completions = Completions(self._nodes, held, groups)

    @classmethod
    def within(cls, evaluator: Evaluator, space: Space) -> Support:
        return cls(evaluator, space.passed, (each.signature for each in space.groups))

    def of(
        self, rules: Sequence[Rule], *, is_absent: bool = False, among: int = -1
    ) -> dict[int, Status]:
        """For the finding that these rules make. It follows only the conditions in `among`."""
        return self._spread(self._roots(rules, is_absent), among)

    def _roots(self, rules: Sequence[Rule], is_absent: bool) -> list[tuple[int, int]]:
        """Each rule's condition, with the completions in which it counts."""
        sets = self.completions
        guards, routes = (
            [(at, sets.where(at, needs[role])) for role, _, at in rules if role in needs]
            for needs in (_IN_FORCE, MADE)
        )
        in_force = sets.in_all(where for _, where in guards)
        made = sets.in_any(where for _, where in routes)
        if is_absent:  # whatever lifts it, or failing that each route being closed
            closed = sets.both(in_force, sets.others(made))
            lifting = [(at, sets.others(where)) for at, where in guards]
            return lifting + [(at, closed) for at, _ in routes]
        found = sets.both(in_force, made)
        return [(at, sets.both(found, where)) for at, where in guards + routes]

    def _spread(self, roots: list[tuple[int, int]], among: int) -> dict[int, Status]:
        sets, counted = self.completions, dict[int, int]()
        for number, where in roots:
            if where and among >> number & 1:
                counted[number] = sets.either(counted.get(number, NO_COMPLETION), where)
        pending = sum(1 << number for number in counted)
        while pending:
            whole = pending.bit_length() - 1  # a whole has a higher number than its parts
            pending ^= 1 << whole
            for part in self._nodes[whole].parts:
                if among >> part & 1 and (where := self._passed_down(whole, part, counted[whole])):
                    pending |= 1 << part
                    counted[part] = sets.either(counted.get(part, NO_COMPLETION), where)
        return {number: sets.status(number) for number in counted}

    def _passed_down(self, whole: int, part: int, where: int) -> int:
        sets, gate = self.completions, self._nodes[whole].gate
        if gate == "cases":  # only the case that is in play matters
            return sets.both(where, sets.where(self._nodes[part].parts[0]))
        if gate in ("fails", "when"):
            return where
        # A part counts where it agrees with the whole: they all do, or it is enough alone.
        is_all = gate == "all"
        agrees = sets.either(sets.where(whole, is_all), sets.where(part, not is_all))
        return sets.both(where, agrees)

    def _readings_held(self) -> int:
        chosen = self._evaluator.readings
        return sum(
            1 << number
            for number, node in enumerate(self._nodes)
            if node.gate == "reading" and chosen[node.term[1]] == node.term[2]
        )


@lru_cache(4096)
def tests_under(law: Law, rules: tuple[Rule, ...]) -> int:
    pending, seen, tests = [rule.condition for rule in rules], set(), 0
    while pending:
        if (number := pending.pop()) not in seen:
            seen.add(number)
            tests |= (law.nodes[number].gate == "test") << number
            pending += law.nodes[number].parts
    return tests
