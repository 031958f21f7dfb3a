"""Whether a fact with a default is stated. In a search it is, just when it has another value."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from pyrules.evaluate.clusters import Space
from pyrules.evaluate.groups import Group
from pyrules.evaluate.quantities import Completion, judge
from pyrules.evaluate.spaces import Spaces
from pyrules.law.conditions import stated_key
from pyrules.law.model import Law
from pyrules.values.domain import Value


class Flags:
    def __init__(self, law: Law, spaces: Spaces, budget: int) -> None:
        self._law, self._silence, self._budget = law, spaces.silence, budget
        self._tests = {
            node.term[1]: 1 << number
            for number, node in enumerate(law.nodes)
            if node.gate == "test"
            and node.term[0] == "stated"
            and isinstance(spaces.silence[node.term[1]], str)
        }

    def of(self, values: Mapping[str, Value]) -> dict[str, Any]:
        """The flags that go with some values."""
        return {
            stated_key(name): None if values[name] == self._silence[name] else "yes"
            for name in self._tests
            if name in values and not isinstance(values[name], frozenset)
        }

    def tied(self, space: Space) -> Space:
        """With each flag moved into the group of its fact, where that is open."""
        groups, moved = [], 0
        for group in space.groups:
            flags = sum(self._tests.get(name, 0) for name in group.facts) & ~moved
            if flags and group.exact:
                moved |= flags
                tests = group.tests | flags
                wider = Group(
                    self._law,
                    tests,
                    group.facts,
                    group.values,
                    group.impossible,
                    self._budget,
                    self._judges(tests),
                )
                groups.append(wider.enumerate())
            else:
                groups.append(group)
        settled, passed = space.settled & ~moved, space.passed & ~moved
        return space._replace(settled=settled, passed=passed, groups=tuple(groups))

    def _judges(self, tests: int) -> Callable[[Completion], int]:
        plain = judge(self._law, tests)
        return lambda completion: plain({**completion, **self.of(completion)})
