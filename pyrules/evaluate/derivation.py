"""Derives a fact that a case leaves out from the tables of the knowledge base, before solving."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from functools import cache, cached_property, lru_cache, partial
from itertools import product
from typing import TYPE_CHECKING, Any

from pyrules.columns import Cells, each, unmerged
from pyrules.law import amounts
from pyrules.law.model import Law
from pyrules.results.examination import Account
from pyrules.values.domain import NONE, Span, Value, tidy

if TYPE_CHECKING:
    from pyrules.evaluate.steps import Found, Working

# Among a case's values: pairs of a hidden fact and an input that leaves it open.
OPEN_INPUTS = "<inputs"
_MOST_KEPT = 20_000


class Derivation:
    def __init__(self, law: Law, declared: amounts.Derivation) -> None:
        self._law, self._steps = law, declared
        self.fact, self._own, self._hidden = declared.fact, declared.step, declared.hidden
        steps = (declared.steps[name] for name in (self._own, *self._hidden.values()))
        read = frozenset().union(*(step.inputs for step in steps))
        self._inputs = [name for name in law.facts if name in read]
        self.reads = {self.fact, *self._steps.started_by, *self._inputs}
        self._cached = lru_cache(_MOST_KEPT)(self._work_out)

    @cached_property
    def _working(self) -> Callable[[Mapping[str, Value]], Working]:
        from pyrules.evaluate.step_conditions import StepCondition
        from pyrules.evaluate.steps import Working

        conditions = cache(partial(StepCondition, self._law, self._steps))
        return partial(Working, self._law.facts, self._steps, conditions)

    def cells(self, stated: Mapping[str, Cells], values: Mapping[str, Cells]) -> dict[str, Cells]:
        """What to lay over the values. Nothing for a row that the tables do not cover."""
        found = self._each(stated)
        if not found:
            return {}
        laid_over = {
            name: each(dict.get, found, name, values.get(name))
            for name in (self.fact, *self._hidden)
        }
        laid_over[OPEN_INPUTS] = each(
            lambda row, others: row.get(OPEN_INPUTS, ()) + others,
            found,
            values.get(OPEN_INPUTS, ()),
        )
        if self._hidden:  # rules read those instead, and an open value would only add to the search
            laid_over[self.fact] = each(
                lambda row, own: own.low if row and isinstance(own, Span) else own,
                found,
                laid_over[self.fact],
            )
        return laid_over

    def own(self, stated: Mapping[str, Cells]) -> Cells:
        """The fact as stated, or as derived for each row's own practice."""
        return each(dict.get, self._each(stated), self.fact, stated.get(self.fact))

    def _each(self, stated: Mapping[str, Cells]) -> Cells:
        if not self.is_started_by(stated):
            return {}
        names = [name for name in self.reads if name in stated]

        def of_row(*row: Value) -> dict[str, Value]:
            pairs = zip(names, row, strict=True)
            return self._found({name: value for name, value in pairs if value is not None})

        return unmerged(of_row, *map(stated.__getitem__, names))

    def account(self, stated: Mapping[str, Value]) -> Account | None:
        if not self._is_wanted(stated):
            return None
        working = self._working(stated)
        if None in working.find(self._own).points:
            step = next(name for name, found in working.done.items() if None in found.points)
            return Account(self.fact, uncovered=self._steps.steps[step].label)
        read = [working.find(step) for step in self._hidden.values() or [self._own]]
        for step, needed in self._steps.also_shown:
            if needed in stated:
                working.find(step)
        facts = self._law.facts
        chooser = facts[self.fact].unit_fact
        has_unit = chooser is None or isinstance(stated.get(chooser), str)
        return Account(
            self.fact,
            result=working.shown(self._own) if has_unit else None,
            steps=tuple(map(working.shown, working.done)),
            assumed=tuple(dict.fromkeys(working.assumed)),
            open_inputs=tuple(name for name in self._open(read) if not facts[name].planned),
        )

    def is_started_by(self, stated: Collection[str]) -> bool:
        return any(name in stated for name in self._steps.started_by)

    def _is_wanted(self, stated: Mapping[str, Value]) -> bool:
        return self.fact not in stated and self.is_started_by(stated)

    def _found(self, stated: Mapping[str, Value]) -> dict[str, Value]:
        return self._cached(*map(stated.get, self._inputs)) if self._is_wanted(stated) else {}

    def _work_out(self, *row: Value) -> dict[str, Any]:
        pairs = zip(self._inputs, row, strict=True)
        working = self._working({name: value for name, value in pairs if value is not None})
        hidden = {name: working.find(step) for name, step in self._hidden.items()}
        found = {**hidden, self.fact: working.find(self._own)}
        if any(None in each.points for each in found.values()):
            return {}
        values = {name: _hull(each) for name, each in found.items()}
        return {**values, OPEN_INPUTS: tuple(product(hidden, self._open(list(hidden.values()))))}

    def _open(self, found: list[Found]) -> list[str]:
        return [name for name in self._inputs if any(name in each.inputs for each in found)]


def _hull(found: Found) -> Value:
    from pyrules.evaluate.steps import ends

    if all(isinstance(point, str) for point in found.points):
        return found.points if len(found.points) > 1 else min(found.points)
    low, high = map(tidy, ends(found.points))
    return low if low == high else Span(low, high, False, high == NONE)
