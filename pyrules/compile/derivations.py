"""Compiles the steps and tables by which a law works out a fact that a case leaves out."""

from __future__ import annotations

from collections.abc import Mapping

from pyrules.compile import units
from pyrules.compile.mistakes import StatementError, check_arity, declared, located, mistake
from pyrules.compile.quantities import DEEPEST, Checked, read_figure
from pyrules.law.amounts import Derivation, Step
from pyrules.law.statements import Statements
from pyrules.law.terms import Term, is_text, show, text
from pyrules.law.vocabulary import Fact
from pyrules.values.arithmetic import COMPARISONS, OPERATIONS
from pyrules.values.domain import Number
from pyrules.values.readonly import ReadOnly
from pyrules.values.units import canonical, dimension

# The least and the most arguments of each form but the operations.
_ARITY: dict[str, tuple[int, int | None]] = {
    **dict.fromkeys(("given", "otherwise", "assuming", "is", *COMPARISONS), (2, 2)),
    **dict.fromkeys(("either", "one_of", "all", "any"), (1, None)),
    **dict.fromkeys(("stated", "fails"), (1, 1)),
    "if": (3, 3),
    "look_up": (2, None),
}
_CHOICES = ("given", "otherwise", "either")  # whose value is that of one of their parts


def compile_derivation(facts: Mapping[str, Fact], statements: Statements) -> Derivation | None:
    steps = _Steps(facts, statements)
    for name in ("derives", "derived"):
        for (fact, step), place in statements[name].items():
            with located(place):
                measures = [units.of_fact(facts[fact]), steps.checked(step).measure]
                units.alike((name, fact, step), measures)
    if not statements["derives"]:
        return None
    (fact, step), *others = statements["derives"]
    if others:
        raise mistake("a law may have one derives.", statements["derives"][others[0]])
    return Derivation(
        fact,
        step,
        hidden=ReadOnly((row[0], row[1]) for row in statements["derived"]),
        started_by=tuple(other for _, other in statements["derived_from"]),
        also_shown=tuple((row[0], row[1]) for row in statements["also_shown"]),
        steps=ReadOnly((row[0], steps.step(*row)) for row in statements["step"]),
        tables=ReadOnly((name, ReadOnly(cells)) for name, cells in steps.tables.items()),
        constants=ReadOnly(steps.constants),
    )


class _Steps:
    def __init__(self, facts: Mapping[str, Fact], statements: Statements) -> None:
        self._facts = facts
        self._steps = {row[0]: (row[2], row[4], place) for row, place in statements["step"].items()}
        self._names = {option for fact in facts.values() for option in fact.options}
        self._checked: dict[Term, Checked] = {}
        self.constants: dict[str, Number] = {}
        self.tables: dict[str, dict[tuple[Term, ...], Term]] = {}
        for (table, key, value), place in statements["entry"].items():
            with located(place):
                self._add_entry(table, key, value)
        for name in self._steps:
            self.checked(name)

    def step(self, name: Term, label: Term, unit: Term, source: Term, term: Term) -> Step:
        own, borrowed = (text(unit), None) if is_text(unit) else ("", unit[1])
        return Step(text(label), own, borrowed, text(source), term, self.checked(name).facts)

    def checked(self, term: Term, depth: int = 0) -> Checked:
        if depth > 4 * DEEPEST:
            raise StatementError(f"{show(term)[:60]} is defined in terms of itself.")
        if term in self._steps:
            if term not in self._checked:
                self._checked[term] = self._check_step(term, depth)
            return self._checked[term]
        if term in self._facts:
            return Checked(frozenset([term]), units.of_fact(self._facts[term]))
        if isinstance(term, tuple):
            return self._check_form(term, depth)
        if is_text(term):
            self.constants[term], unit = read_figure(term)
            return Checked(frozenset(), units.of_figure(self.constants[term], unit))
        if not isinstance(term, int):  # a bare number takes the unit of what it meets
            declared(term, self._names, "step, fact or table key")
        return Checked(frozenset(), None)

    def _add_entry(self, table: str, key: Term, value: Term) -> None:
        if not isinstance(key, tuple) or key[0] != "key":
            raise StatementError(f"{show(key)} must be written as key(...).")
        *keys, cell = (
            read_figure(each)[0] if is_text(each) else each for each in (*key[1:], value)
        )
        self.tables.setdefault(table, {})[tuple(keys)] = cell
        self._names.update(key[1:], [value])

    def _check_step(self, name: Term, depth: int) -> Checked:
        unit, term, place = self._steps[name]
        with located(place):
            found = self.checked(term, depth + 1)
            if is_text(unit):
                known = canonical(text(unit))
                claimed = frozenset([dimension(known)]) if known else None
            elif isinstance(unit, tuple) and unit[:-1] == ("unit_of",):
                claimed = units.of_fact(self._facts[declared(unit[1], self._facts, "fact")])
            else:
                raise StatementError(f"{show(unit)} must be a quoted unit, or unit_of(Fact).")
            shown = ("step", name, unit)
            return found._replace(measure=units.alike(shown, [claimed, found.measure]))

    def _check_form(self, term: Term, depth: int) -> Checked:
        name, *arguments = term
        declared(name, [*_ARITY, *OPERATIONS], "operation")
        check_arity(term, *_ARITY.get(name, (1, None)))
        if name == "look_up":
            table = self.tables[declared(arguments.pop(0), self.tables, "table")]
            if all(len(key) != len(arguments) for key in table):
                raise StatementError(f"{term[1]} has no key of {len(arguments)} parts.")
        elif name == "assuming":
            del arguments[0]
        elif name in ("given", "stated"):
            declared(arguments[0], self._facts, "fact")
        parts = [self.checked(each, depth + 1) for each in arguments]
        facts, measures = zip(*parts, strict=True)
        if name == "is" and (fact := self._facts.get(arguments[0])) and fact.options:
            self._check_options(fact, arguments[1])
        return Checked(frozenset().union(*facts), _measure(term, measures))

    def _check_options(self, fact: Fact, term: Term) -> None:
        for option in term[1:] if isinstance(term, tuple) and term[0] == "one_of" else [term]:
            if isinstance(option, str) and option not in self._steps and option not in self._facts:
                declared(option, fact.options, f"option of {fact.name}")


def _measure(term: Term, parts: tuple[units.Measure, ...]) -> units.Measure:
    name = term[0]
    if name in OPERATIONS:
        return units.of_operation(term, parts)
    if name in _CHOICES or name == "assuming":
        return units.alike(term, parts)
    if name == "if":  # its test may pick the unit, as the form of manure does
        return parts[1] | parts[2] if parts[1] and parts[2] else None
    if name in COMPARISONS:
        units.alike(term, parts)
    return None
