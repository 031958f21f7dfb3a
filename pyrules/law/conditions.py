"""The numbered conditions of a law, and the figures and quantities that they compare."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from pyrules.law.terms import Term
from pyrules.values.domain import Number
from pyrules.values.readonly import Frozen
from pyrules.values.tuples import NamedTuple


class Figure(NamedTuple):
    name: str
    written: str
    value: Number
    unit: str
    citation: str


class Quantity(NamedTuple):
    label: str
    term: Term


class Condition(NamedTuple):
    """`gate` is all, any, cases, when or fails; or `test` or `reading` for a leaf."""

    gate: str
    parts: tuple[int, ...]
    term: Term  # as written, with patterns expanded for a leaf
    label: str | None = None  # of a named condition
    citation: str | None = None  # of `meets`
    facts: frozenset[str] = frozenset()  # that a test reads


class Conditions(Frozen):
    """All those of one law."""

    nodes: tuple[Condition, ...]  # each distinct condition once, and a part before its whole
    figures: Mapping[Term, Figure]
    quantities: Mapping[str, Quantity]

    def facts_in(self, quantity: Term) -> frozenset[str]:
        """The facts that a quantity is worked out from."""
        if quantity not in self._facts_in:
            self._facts_in[quantity] = self._find_facts(quantity)
        return self._facts_in[quantity]

    def figures_under(self, term: Term) -> Iterator[Term]:
        """The names of the figures that a test or a quantity reads, however deeply."""
        if term in self.figures:
            yield term
        elif term in self.quantities:
            yield from self.figures_under(self.quantities[term].term)
        elif isinstance(term, tuple):
            for part in term[1:]:
                yield from self.figures_under(part)

    def days_in(self, tests: Iterable[Term]) -> set[int]:
        """The dates that some tests compare with."""
        read = (self.figures[part] for each in tests for part in each[1:] if part in self.figures)
        return {int(each.value) for each in read if each.unit == "date"}

    def is_constant(self, term: Term) -> bool:
        return not any(map(self.facts_in, term[1:]))

    def facts_under(self, number: int) -> frozenset[str]:
        """The facts that a condition reads, however deeply."""
        if number not in self._facts_under:
            node = self.nodes[number]
            self._facts_under[number] = node.facts.union(*map(self.facts_under, node.parts))
        return self._facts_under[number]

    def _find_facts(self, quantity: Term) -> frozenset[str]:
        if quantity in self.figures:
            return frozenset()
        if quantity in self.quantities:
            return self.facts_in(self.quantities[quantity].term)
        if isinstance(quantity, tuple):
            return frozenset().union(*map(self.facts_in, quantity[1:]))
        return frozenset([quantity])

    @cached_property
    def _facts_in(self) -> dict[Term, frozenset[str]]:
        return {}

    @cached_property
    def _facts_under(self) -> dict[int, frozenset[str]]:
        return {}


def measured_key(name: str) -> str:
    """Set when a fact is to be worked out from its definition."""
    return f"={name}"


def stated_key(name: str) -> str:
    return f"?{name}"


def options_tested(test: Term) -> tuple[str, ...]:
    """The options in `is(fact, option)` or `is(fact, one_of(option, ...))`."""
    return test[2][1:] if isinstance(test[2], tuple) else (test[2],)


def connect(links: Iterable[tuple[int, frozenset[str]]]) -> list[tuple[int, frozenset[str]]]:
    """Merges sets of tests that share a test or a fact."""
    merged: dict[int, tuple[int, frozenset[str]]] = {}
    owners: dict[str, int] = {}
    seen = 0
    for number, link in enumerate(links):
        tests, facts = link
        joined = {owners[name] for name in facts if name in owners}
        if tests & seen:
            joined.update([at for at, (own, _) in merged.items() if own & tests])
        for own, theirs in map(merged.pop, joined):
            tests, facts = tests | own, facts | theirs
        merged[number] = tests, facts
        owners |= dict.fromkeys(facts, number)
        seen |= tests
    return list(merged.values())
