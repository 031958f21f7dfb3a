"""Compiles the steps and tables by which a law works out a fact that a case leaves out."""

from __future__ import annotations

from pyrules.compile import units
from pyrules.compile.conditions import Numbering
from pyrules.compile.mistakes import StatementError, check_arity, declared, located, mistake
from pyrules.compile.quantities import DEEPEST, Checked, Quantities, read_figure
from pyrules.law.amounts import Derivation, DerivationStep
from pyrules.law.conditions import Condition, options_tested
from pyrules.law.statements import Place, Statements
from pyrules.law.terms import Term, is_text, show, text
from pyrules.law.vocabulary import Vocabulary
from pyrules.values.arithmetic import COMPARISONS, OPERATIONS
from pyrules.values.domain import Number
from pyrules.values.readonly import ReadOnly
from pyrules.values.units import canonical, dimension

# The least and the most arguments of each form but the operations.
_ARITY: dict[str, tuple[int, int | None]] = {
    **dict.fromkeys(("given", "otherwise", "assuming"), (2, 2)),
    "either": (1, None),
    "if": (3, 3),
    "look_up": (2, None),
}
_CHOICES = ("given", "otherwise", "either")  # whose value is that of one of their parts


def compile_derivations(
    vocabulary: Vocabulary, quantities: Quantities, statements: Statements
) -> tuple[Derivation, ...]:
    facts, steps = vocabulary.facts, _Steps(vocabulary, quantities, statements)
    for name in ("derives", "derived"):
        for (fact, step), place in statements[name].items():
            with located(place):
                measures = [units.of_fact(facts[fact]), steps.checked(step).measure]
                units.alike((name, fact, step), measures)
    giving: dict[str, Term] = {}
    for (fact, step), place in statements["derives"].items():
        if giving.setdefault(fact, step) != step:
            raise mistake(f"{fact} may have one derives.", place)

    def own(name: str, fact: str) -> list[tuple[Term, Term]]:
        rows = statements[name].items()
        return [(row[0], row[1]) for row, place in rows if _owner(statements, place) == fact]

    return tuple(
        Derivation(
            fact,
            step,
            hidden=ReadOnly(own("derived", fact)),
            started_by=tuple(other for name, other in statements["derived_from"] if name == fact),
            also_shown=tuple(own("also_shown", fact)),
            steps=ReadOnly((row[0], steps.step(*row)) for row in statements["step"]),
            tables=ReadOnly((name, ReadOnly(cells)) for name, cells in steps.tables.items()),
            constants=ReadOnly(steps.constants),
            conditions=tuple(map(steps.with_subjects, steps.nodes)),
            numbers=ReadOnly(steps.numbers),
            subjects=ReadOnly(steps.subjects),
        )
        for fact, step in giving.items()
    )


def _owner(statements: Statements, place: Place) -> Term:
    """The fact of the law's only `derives`, or else of the last one above in the same file."""
    every = statements["derives"]
    above = {
        (at.line or 0): fact
        for (fact, _), at in every.items()
        if len(every) == 1 or (at.file == place.file and (at.line or 0) <= (place.line or 0))
    }
    if not above:
        raise mistake("this must follow the derives that it belongs to, in the same file.", place)
    return above[max(above)]


class _Steps(Numbering):
    """Numbers the conditions in steps as any others, but lets their tests read steps too."""

    def __init__(self, vocabulary: Vocabulary, quantities: Quantities, statements: Statements):
        super().__init__(vocabulary, quantities, statements)
        self._facts = facts = vocabulary.facts
        self.numbers: dict[Term, int] = {}
        self.subjects: dict[str, Term] = {}
        self._depth = 0  # of the term whose condition is being numbered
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

    def step(self, name: Term, label: Term, unit: Term, source: Term, term: Term) -> DerivationStep:
        own, borrowed = (text(unit), None) if is_text(unit) else ("", unit[1])
        return DerivationStep(
            text(label), own, borrowed, text(source), term, self.checked(name).facts
        )

    def with_subjects(self, node: Condition) -> Condition:
        """A test is put to the evaluator with a name for each side."""
        if node.gate != "test":
            return node
        sides = [node.term] if node.term[0] == "stated" else _sides(node.term)
        names = list(map(show, sides))
        self.subjects.update(zip(names, sides, strict=True))
        term = (node.term[0], *names, *node.term[1 + len(names) :])
        return node._replace(term=term, facts=frozenset(names))

    def checked(self, term: Term, depth: int = 0) -> Checked:
        if depth > 4 * DEEPEST:
            raise StatementError(f"{show(term)[:60]} is defined in terms of itself.")
        if term in self._steps:
            if term not in self._checked:
                self._checked[term] = self._check_step(term, depth)
            return self._checked[term]
        if term in self._facts:
            return Checked(self._picker(term) | {term}, units.of_fact(self._facts[term]))
        if isinstance(term, tuple):
            return self._check_form(term, depth)
        if is_text(term):
            self.constants[term], unit = read_figure(term)
            return Checked(frozenset(), units.of_figure(self.constants[term], unit))
        if not isinstance(term, int):  # a bare number takes the unit of what it meets
            declared(term, self._names, "step, fact or table key")
        return Checked(frozenset(), None)

    def _picker(self, name: str) -> frozenset[str]:
        """The fact that gives this one its unit, if any does."""
        return frozenset(filter(None, [self._facts[name].unit_fact]))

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
                found = found._replace(facts=found.facts | self._picker(unit[1]))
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
        elif name == "given":
            declared(arguments[0], self._facts, "fact")
        tested = self._check_condition(arguments.pop(0), depth) if name == "if" else frozenset()
        facts, measures = zip(*(self.checked(each, depth + 1) for each in arguments), strict=True)
        return Checked(tested.union(*facts), _measure(term, measures))

    def _check_condition(self, term: Term, depth: int) -> frozenset[str]:
        self._depth = depth + 4  # a test takes several calls, and the stack must not run out
        self.numbers[term] = self._number(term, 0)
        pending, facts = [self.numbers[term]], set[str]()
        while pending:
            node = self.nodes[pending.pop()]
            if node.gate == "reading" or node.term[0] in ("measured", "during"):
                raise StatementError(f"a step cannot test {show(node.term)}.", term)
            facts |= node.facts
            pending += node.parts
        return frozenset(facts)

    def _facts_tested(self, test: Term) -> frozenset[str]:
        if test[0] == "stated":
            return frozenset([declared(test[1], self._facts, "fact")])
        depth = self._depth + 1
        sides = [self.checked(side, depth) for side in _sides(test)]
        if test[0] in COMPARISONS:
            units.alike(test, [side.measure for side in sides])
        elif test[0] == "is":
            if isinstance(test[2], tuple):
                declared(test[2][0], ["one_of"], "way to list options")
            fact = self._facts.get(test[1])
            for option in options_tested(test):
                if fact and fact.options:
                    declared(option, fact.options, f"option of {fact.name}")
                elif not isinstance(option, int):
                    declared(option, self._names, "option or table key")
        return frozenset().union(*(side.facts for side in sides))


def _sides(test: Term) -> list[Term]:
    return list(test[1:] if test[0] in COMPARISONS else test[1:2])


def _measure(term: Term, parts: tuple[units.Measure, ...]) -> units.Measure:
    name = term[0]
    if name in OPERATIONS:
        return units.of_operation(term, parts)
    if name in _CHOICES or name == "assuming":
        return units.alike(term, parts)
    if name == "if":  # its test may pick the unit, as the form of manure does
        return parts[0] | parts[1] if parts[0] and parts[1] else None
    return None
