"""Numbers the conditions of a knowledge base, checking every name in them."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from pyrules.law.declarations import member_name
from pyrules.law.schema import StatementError, Statements, declared
from pyrules.law.terms import Term, show, substitute, text
from pyrules.law.vocabulary import Vocabulary
from pyrules.values.arithmetic import COMPARISONS, OPERATIONS
from pyrules.values.domain import Number
from pyrules.values.parse import parse_figure

_GATES = {"all": None, "any": None, "cases": None, "when": 2, "fails": 1}
_ARITY = {"is": 2, "stated": 1, "during": 3, "read_as": 2, "meets": 1, "defined": 1, "exceeded": 1}
_ARITY |= dict.fromkeys(COMPARISONS, 2)
_DEEPEST = 60


class Figure(NamedTuple):
    name: str
    written: str
    value: Number
    unit: str
    citation: str


class Condition(NamedTuple):
    """`gate` is all, any, cases, when or fails; or `test` or `reading` for a leaf."""

    gate: str
    parts: tuple[int, ...]
    term: Term  # as written, with patterns expanded for a leaf
    label: str | None = None  # of a named condition
    citation: str | None = None  # of `meets`
    facts: frozenset[str] = frozenset()  # that a test reads


class Conditions:
    """Each distinct condition once. A part always has a lower number than its whole."""

    def __init__(self, vocabulary: Vocabulary, statements: Statements) -> None:
        self.vocabulary = vocabulary
        self.figures: dict[Term, Figure] = {}
        for name, written, citation in statements["figure"]:
            if name in self.figures:
                raise StatementError(f"the figure {show(name)} is given twice.", name)
            try:
                value, unit = parse_figure(text(written))
            except ValueError as error:
                raise StatementError(str(error), written) from None
            self.figures[name] = Figure(show(name), text(written), value, unit, text(citation))
        self.quantities = {
            name: (text(label), term) for name, label, term in statements["quantity"]
        }
        self.nodes: list[Condition] = []
        self._named = {name: (text(label), term) for name, label, term in statements["means"]}
        self._patterns = {head[0]: (head[1:], body) for head, body in statements["pattern"]}
        self._offers: dict[Term, list[Term]] = {}
        for citation, term in statements["offers"]:
            self._offers.setdefault(citation, []).append(term)
        self.definitions: dict[str, Term] = dict(statements["defined_as"])
        self._numbers: dict[Term, int] = {}
        self._facts_in: dict[Term, frozenset[str]] = {}

    def number(self, term: Term, depth: int = 0) -> int:
        if term not in self._numbers:
            if depth > _DEEPEST:
                raise StatementError(f"{show(term)[:60]} is defined in terms of itself.", term)
            if isinstance(term, tuple) and term[0] in self._patterns:
                self._numbers[term] = self.number(self._expand(term), depth + 1)
            else:
                self.nodes.append(self._condition(term, depth + 1))
                self._numbers[term] = len(self.nodes) - 1
        return self._numbers[term]

    def facts_in(self, quantity: Term, depth: int = 0) -> frozenset[str]:
        """The facts that a quantity is worked out from."""
        if quantity not in self._facts_in:
            self._facts_in[quantity] = self._find_facts(quantity, depth)
        return self._facts_in[quantity]

    def is_constant(self, term: Term) -> bool:
        return not any(map(self.facts_in, term[1:]))

    def _find_facts(self, quantity: Term, depth: int) -> frozenset[str]:
        facts = self.vocabulary.facts
        if depth > _DEEPEST:
            raise StatementError(f"{show(quantity)} is defined in terms of itself.", quantity)
        if quantity in self.figures:
            return frozenset()
        if quantity in self.quantities:
            return self.facts_in(self.quantities[quantity][1], depth + 1)
        if isinstance(quantity, tuple) and quantity[0] in OPERATIONS:
            return frozenset().union(*(self.facts_in(part, depth + 1) for part in quantity[1:]))
        if quantity not in facts or not facts[quantity].numeric:
            numbers = [name for name, fact in facts.items() if fact.numeric]
            declared(quantity, [*numbers, *self.figures, *self.quantities], "figure or quantity")
        return frozenset([quantity])

    def facts_under(self, number: int) -> frozenset[str]:
        """The facts that a condition reads, however deeply."""
        if number not in self._under:
            node = self.nodes[number]
            self._under[number] = node.facts.union(*map(self.facts_under, node.parts))
        return self._under[number]

    @cached_property
    def _under(self) -> dict[int, frozenset[str]]:
        return {}

    def _expand(self, term: Term) -> Term:
        parameters, body = self._patterns[term[0]]
        _check_arity(term, len(parameters))
        return substitute(body, dict(zip(parameters, term[1:], strict=True)))

    def _condition(self, term: Term, depth: int) -> Condition:
        def numbers(terms: Term) -> tuple[int, ...]:
            return tuple(self.number(part, depth) for part in terms)

        if term == "always":
            return Condition("all", (), term)
        if not isinstance(term, tuple):
            label, body = self._named[declared(term, self._named, "condition")]
            return Condition("all", numbers([body]), term, label=label)
        name = declared(term[0], [*_GATES, *_ARITY, *self._patterns], "condition")
        _check_arity(term, _GATES.get(name) or _ARITY.get(name))
        if name in _GATES:
            parts = numbers(term[1:])
            if name == "cases" and any(self.nodes[part].gate != "when" for part in parts):
                raise StatementError("each part of cases must be a when.", term)
            return Condition(name, parts, term)
        if name == "meets":
            offers = self._offers[declared(term[1], self._offers, "provision that offers a route")]
            return Condition("any", numbers(offers), term, citation=text(term[1]))
        if name == "exceeded":
            return Condition("all", numbers([("is", member_name(term[1]), "yes")]), term)
        if name == "defined":
            body = self.definitions[declared(term[1], self.definitions, "fact with a definition")]
            measured, key = ("measured", term[1]), frozenset([measured_key(term[1])])
            self._numbers[measured] = len(self.nodes)
            self.nodes.append(Condition("test", (), measured, facts=key))
            as_stated = ("when", ("fails", measured), ("is", term[1], "yes"))
            return Condition("cases", numbers([("when", measured, body), as_stated]), term)
        if name == "read_as":
            readings = self.vocabulary.readings
            declared(term[2], readings[declared(term[1], readings, "reading")].values, "value")
            return Condition("reading", (), term)
        return Condition("test", (), term, facts=self._facts_tested(term))

    def _facts_tested(self, test: Term) -> frozenset[str]:
        if test[0] not in ("is", "stated"):
            return frozenset().union(*map(self.facts_in, test[1:]))
        fact = self.vocabulary.facts[declared(test[1], self.vocabulary.facts, "fact")]
        if test[0] == "stated":
            # A default would hide the silence, so that is recorded under a name of its own.
            return frozenset([fact.name if fact.may_be_absent else stated_key(fact.name)])
        for option in options_tested(test):
            declared(option, fact.options, f"option of {fact.name}")
        return frozenset([fact.name])


def measured_key(name: str) -> str:
    """Set when a fact is to be worked out from its definition."""
    return f"={name}"


def stated_key(name: str) -> str:
    return f"?{name}"


def options_tested(test: Term) -> tuple[str, ...]:
    """The options in `is(fact, option)` or `is(fact, one_of(option, ...))`."""
    return test[2][1:] if isinstance(test[2], tuple) else (test[2],)


def _check_arity(term: Term, arity: int | None) -> None:
    if arity is not None and len(term) != arity + 1:
        raise StatementError(f"{term[0]} takes {arity} arguments, not {len(term) - 1}.", term)
