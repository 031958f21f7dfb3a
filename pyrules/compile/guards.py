"""Whether two guards of a `cases` term can hold together. Triggers count on it that they cannot."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from pyrules.law.conditions import Condition, Figure, options_tested
from pyrules.law.terms import Term
from pyrules.law.vocabulary import Vocabulary
from pyrules.values.arithmetic import COMPARISONS


class Guards:
    """Each leaf asks about one subject: a choice, a reading, an amount or the order of two.

    Subjects are taken to vary freely, so guards may be thought to overlap that never do.
    """

    def __init__(
        self, nodes: Sequence[Condition], vocabulary: Vocabulary, figures: Mapping[Term, Figure]
    ) -> None:
        self._nodes, self._vocabulary, self._figures = nodes, vocabulary, figures

    def overlap(self, *guards: int) -> bool:
        asked: dict[Term, list[Condition]] = {}
        for leaf in (leaf for guard in guards for leaf in self._leaves(guard)):
            asked.setdefault(self._subject(leaf), []).append(leaf)

        def can_hold(values: dict[Term, Any]) -> bool:
            truths = {self._truth(guard, values) for guard in guards}
            if False in truths or None not in truths:
                return False not in truths
            subject = next(each for each in asked if each not in values)
            return any(can_hold({**values, subject: each}) for each in self._tried(asked[subject]))

        return can_hold({})

    def _leaves(self, number: int) -> Iterator[Condition]:
        node = self._nodes[number]
        if node.gate in ("test", "reading"):
            yield node
        for part in node.parts:
            yield from self._leaves(part)

    def _subject(self, leaf: Condition) -> Term:
        form, *sides = leaf.term
        if form in COMPARISONS:
            return "amount", sides[0], None if sides[1] in self._figures else sides[1]
        return (form, sides[0]) if form in ("is", "read_as") else leaf.term

    def _bound(self, leaf: Condition) -> Any:
        """Against another amount, the subject is the difference between them."""
        figure = self._figures.get(leaf.term[2])
        return figure.value if figure else 0

    def _tried(self, leaves: list[Condition]) -> list[Any]:
        """A value of their subject for each way in which these can come out. None is absence."""
        (form, name, *_), facts = leaves[0].term, self._vocabulary.facts
        if form == "read_as":
            return [*self._vocabulary.readings[name].values]
        if form != "is" and form not in COMPARISONS:
            return [True, False]
        absent = [None] if any(facts[each].may_be_absent for each in leaves[0].facts) else []
        if form == "is":
            return [*facts[name].options, *absent]
        bounds = sorted(set(map(self._bound, leaves)))
        between = ((low + high) / 2 for low, high in pairwise(bounds))
        return [bounds[0] - 1, *bounds, *between, bounds[-1] + 1, *absent]

    def _truth(self, number: int, values: Mapping[Term, Any]) -> bool | None:
        """None while it turns on a subject that has no value yet."""
        node = self._nodes[number]
        if node.gate in ("test", "reading"):
            subject = self._subject(node)
            return self._passes(node, values[subject]) if subject in values else None
        truths = {self._truth(part, values) for part in node.parts}
        if node.gate == "fails":
            return None if None in truths else False in truths
        settling = node.gate in ("any", "cases")
        return settling if settling in truths else None if None in truths else not settling

    def _passes(self, leaf: Condition, value: Any) -> bool:
        form = leaf.term[0]
        if form in COMPARISONS:
            return value is not None and COMPARISONS[form](value, self._bound(leaf))
        return value in options_tested(leaf.term) if form in ("is", "read_as") else bool(value)
