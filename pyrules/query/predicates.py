"""The predicates offered to a query: checks their arguments, and ties them to the law."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from pyrules.asp.user_query import PREFIX
from pyrules.compile.compiler import with_conditions
from pyrules.errors import InputError, did_you_mean
from pyrules.law import citations, terms
from pyrules.law.conditions import Figure
from pyrules.law.model import Law, conditions_used
from pyrules.law.statements import Place
from pyrules.law.terms import Term, is_text, quote, show, text
from pyrules.values.arithmetic import COMPARISONS
from pyrules.values.parse import parse_figure
from pyrules.values.units import dimension

OFFERED = {
    **dict.fromkeys(("lawful", "reached", "cautioned"), 0),
    **dict.fromkeys(("violation", "in_force", "meets", "provision"), 1),
    **dict.fromkeys(("under", "value", *COMPARISONS), 2),
}


class Predicates:
    def __init__(self, law: Law) -> None:
        self._law = law
        self._conditions: dict[str, tuple[Term, Place]] = {}  # by the atom that each decides
        self._figures: dict[Term, Figure] = {}  # the amounts that the query writes out
        self._place = Place("", None)  # of the use in hand
        self._units = {unit for each in law.provisions for unit in citations.lineage(each)}
        self.named: set[str] = set()  # the facts that values and comparisons ask about
        self.read: set[str] = set()  # those behind the provisions that are asked about

    def use(self, name: str, arguments: list[str | None], place: Place) -> None:
        """An argument is None where the query has a variable."""
        self._place = place
        if name == "value":
            self._value(*arguments)
        elif name in COMPARISONS:
            self._compare(name, *arguments)
        elif arguments:
            self._cite(name, arguments[0])
            if name == "under" and arguments[1]:
                _require(arguments[1], [*map(quote, self._units)], "a unit of this law")

    def compiled(self) -> tuple[Law, list[str]]:
        """The law with the conditions that the query asks about, and the rules that read them."""
        law, numbers = with_conditions(self._law, list(self._conditions.values()), self._figures)
        # A test that is not marked as used is never varied. The findings are as they were.
        used = conditions_used(law.nodes, law.rules, law.remarks) | sum({1 << n for n in numbers})
        law = replace(law, used=used, find_triggers=lambda _: self._law.triggers)
        rules = [f"provision({quote(citation)})." for citation in law.provisions]
        for citation in law.provisions:
            units = citations.lineage(citation)
            rules += (f"enclosed({quote(citation)},{quote(unit)})." for unit in units)
        for atom, number in zip(self._conditions, numbers, strict=True):
            rules.append(f"{PREFIX}{atom} :- holds(1,{number}).")
        return law, rules

    def _cite(self, name: str, written: str | None) -> None:
        law = self._law
        known: Collection[str] = law.provisions
        if written:
            _require(written, [*map(quote, known)], f"a provision for {law.vocabulary.kind} cases")
        if name == "violation" and written:
            _require(written, [*map(quote, law.breakable)], "a provision that can itself be broken")
        if name == "meets":
            known = sorted({offer.citation for offer in law.offers})
            if written:
                _require(written, [*map(quote, known)], "an option, exemption or definition")
        for citation in [text(written)] if written else known:
            if name == "meets":
                self._decide(f"meets({quote(citation)})", ("meets", quote(citation)))
                rules = tuple(offer for offer in law.offers if offer.citation == citation)
            else:
                rules = law.rules_over(citation) if name == "in_force" else ()
            self.read.update(*(law.conditions.facts_under(rule.condition) for rule in rules))

    def _value(self, name: str | None, option: str | None) -> None:
        facts = self._law.facts
        choices = [each for each, fact in facts.items() if fact.options and not fact.member_of]
        if name:
            _require(name, facts, "a fact")
            _require(name, choices, "a fact with options")
        names = [name] if name else choices
        if option:
            options = [each for fact in names for each in facts[fact].options]
            _require(option, options, f"an option of {name or 'any fact'}")
        for fact in names:
            self.named.add(fact)
            for each in facts[fact].options:
                condition: Term = ("is", fact, each)
                if fact in self._law.definitions:  # measurements may settle it
                    condition = ("defined", fact) if each == "yes" else ("fails", ("defined", fact))
                self._decide(
                    f"value({fact},{each if each.isidentifier() else quote(each)})", condition
                )

    def _compare(self, name: str, left: str | None, right: str | None) -> None:
        if left is None or right is None:
            raise InputError(f"{name} takes names or amounts, not variables.")
        sides = [self._quantity(left), self._quantity(right)]
        first, second = map(self._dimensions, sides)
        if first and second and first.isdisjoint(second):
            raise InputError(f"{left} and {right} do not measure the same thing.")
        read = frozenset().union(
            *map(self._law.conditions.facts_in, set(sides) - self._figures.keys())
        )
        self.named |= read
        parts: list[Term] = [(name, *sides)]
        # Tons cannot be compared with gallons, so an amount picks the option that has its unit.
        shared = first & second or first or second
        for fact in map(self._law.facts.__getitem__, sorted(read)):
            options = [option for option, unit in fact.units.items() if dimension(unit) in shared]
            if fact.unit_fact and options:
                parts.append(("is", fact.unit_fact, ("one_of", *options)))
                self.named.add(fact.unit_fact)
        self._decide(f"{name}({left},{right})", ("all", *parts))

    def _quantity(self, written: str) -> Term:
        conditions, term = self._law.conditions, terms.parse(written)[0]
        if is_text(term) or isinstance(term, int):
            try:
                value, unit = parse_figure(text(term))
            except ValueError as error:
                raise InputError(str(error)) from None
            name = f"amount_{len(self._figures)}"
            self._figures[name] = Figure(name, text(term), value, unit, "")
            return name
        numbers = [name for name, fact in self._law.facts.items() if fact.numeric]
        known = [*numbers, *map(show, conditions.figures), *conditions.quantities]
        _require(written, known, "a numeric fact, a figure or a quantity")
        return term

    def _dimensions(self, term: Term) -> set[str]:
        """Empty where it cannot be told."""
        if figure := self._figures.get(term) or self._law.conditions.figures.get(term):
            return {dimension(figure.unit)}
        if term not in self._law.facts:
            return set()
        fact = self._law.facts[term]
        if fact.unit_fact:
            return set(map(dimension, fact.units.values()))
        return {"date" if fact.type == "date" else dimension(fact.unit or "")}

    def _decide(self, atom: str, condition: Term) -> None:
        self._conditions[atom] = condition, self._place


def _require(word: str, known: Collection[str], what: str) -> None:
    if word not in known:
        raise InputError(f"{word} is not {what}.{did_you_mean(word, known)}")
