"""A provision's rules as sentences and its tables as tables, with no case in hand."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from pyrules.law.conditions import options_tested
from pyrules.law.model import Law
from pyrules.law.terms import Term, show, text
from pyrules.ledger.rules import WrittenRules
from pyrules.render.phrases import spoken
from pyrules.render.wording.values import Wording
from pyrules.values.spell import listing
from pyrules.values.tuples import NamedTuple

_LEADS = {
    "reaches": ("These rules reach the case", "if"),
    "applies": ("It applies only", "if"),
    "unless": ("It is lifted", "if"),
    "requires": ("It is met only", "if"),
    "prohibits": ("It is broken", "if"),
    "offers": ("Its terms are met", "if"),
    "caution": ("A caution is given", "if"),
    "warning": ("A warning is given", "if"),
    "attested": ("The person bound must see", "that"),
}
# For an amount, and for a date.
_COMPARISONS = {
    "less_than": ("under", "before"),
    "at_most": ("at most", "on or before"),
    "at_least": ("at least", "on or after"),
    "more_than": ("over", "after"),
}
_LOOSER = {"less_than": "at_most", "more_than": "at_least"}
_OPERATORS = {"sum": "plus", "difference": "less", "product": "times", "quotient": "divided by"}
_GATES = {"all": "all of these hold", "any": "any of these holds"}
_OPPOSITE = {"all": "any", "any": "all"}
_ALWAYS, _NEVER = ("all",), ("any",)


class Clause(NamedTuple):
    text: str
    parts: tuple[Clause, ...] = ()
    citation: str | None = None  # goes before the text
    meaning: Clause | None = None  # of a named condition


class WordedRule(NamedTuple):
    lead: str
    clause: Clause
    code: str
    kinds: tuple[str, ...]


class FigureTable(NamedTuple):
    name: str
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


def worded_rules(
    written: Iterable[WrittenRules], unit: str, readings: Mapping[str, str]
) -> list[WordedRule]:
    """Under the readings in force. Kinds in which a rule reads alike share it."""
    kinds: dict[tuple[str, Clause, str], list[str]] = {}
    for rules in written:
        for role, term in rules.of[unit]:
            sentences = _Sentences(rules, readings)
            if sentences.plain(term) == _NEVER:  # so say under which reading it would hold
                sentences = _Sentences(rules, None)
            clause, (lead, link) = sentences.clause(term), _LEADS[role]
            lead = lead if link == "if" and sentences.plain(term) == _ALWAYS else f"{lead} {link}"
            rule = (lead, clause, f"{role}: {show(term, ', ')}")
            kinds.setdefault(rule, []).append(rules.law.vocabulary.kind)
    return [WordedRule(*rule, tuple(own)) for rule, own in kinds.items()]


def figure_tables(written: Iterable[WrittenRules], unit: str) -> list[FigureTable]:
    """Each family of figures with a row and a column, that the unit sets or its rules read."""
    tables: dict[str, FigureTable] = {}
    for rules in written:
        figures, read = rules.law.conditions.figures, rules.names_in(unit)["figure"]
        cells = [term for term in figures if isinstance(term, tuple) and len(term) == 3]
        for name in (each[0] for each in cells if each in read or figures[each].citation == unit):
            if name not in tables:
                tables[name] = _table(rules.law, name, [each for each in cells if each[0] == name])
    return list(tables.values())


def _table(law: Law, name: str, cells: list[Term]) -> FigureTable:
    stated = {key: text(words) for own, key, words in law.statements["heading"] if own == name}
    rows, columns = (dict.fromkeys(cell[side] for cell in cells) for side in (1, 2))
    ordered = [key for key in (*stated, *columns) if key in columns]
    headings = {key: stated.get(key, spoken(text(key))) for key in ordered}
    value = {cell[1:]: law.conditions.figures[cell].written for cell in cells}
    body = (
        (spoken(text(row)).capitalize(), *(value.get((row, key), "") for key in headings))
        for row in rows
    )
    return FigureTable(spoken(name).capitalize(), ("", *headings.values()), tuple(body))


class _Sentences:
    """With no `readings`, each test of a reading is told instead of being settled."""

    def __init__(self, rules: WrittenRules, readings: Mapping[str, str] | None) -> None:
        self._rules, self._law, self._readings = rules, rules.law, readings

    def clause(self, term: Term, inside: tuple[Term, ...] = ()) -> Clause:
        return self._worded(self.plain(term), inside)

    def plain(self, term: Term, *, is_so: bool = True) -> Term:
        """As `all` and `any` of tests, each of which alone may be under a `fails`."""
        name, *parts = term if isinstance(term, tuple) else (term,)
        if (expanded := self._rules.expanded(term)) != term:
            return self.plain(expanded, is_so=is_so)
        if name == "fails":
            return self.plain(parts[0], is_so=not is_so)
        if name == "always":
            return _ALWAYS if is_so else _NEVER
        if name == "read_as" and self._readings is not None:
            chosen = self._readings.get(parts[0], self._law.vocabulary.readings[parts[0]].default)
            return _ALWAYS if (chosen == parts[1]) == is_so else _NEVER
        gate = {"cases": "any", "when": "all"}.get(name, name)
        if gate not in _GATES:
            return term if is_so else ("fails", term)
        gate = gate if is_so else _OPPOSITE[gate]
        return _joined(gate, [self.plain(part, is_so=is_so) for part in parts])

    def _worded(self, term: Term, inside: tuple[Term, ...]) -> Clause:
        if term in (_ALWAYS, _NEVER):
            return Clause("always" if term == _ALWAYS else "never")
        if isinstance(term, tuple) and term[0] in _GATES:
            parts = tuple(self._worded(part, inside) for part in term[1:])
            is_nested = any(part[0] in _GATES for part in term[1:])
            if is_nested or len(parts) > 2 or any(each.citation or each.meaning for each in parts):
                return Clause(_GATES[term[0]], parts)
            return Clause(f"{parts[0].text}, {'and' if term[0] == 'all' else 'or'} {parts[1].text}")
        is_so = term[0] != "fails"
        term = term if is_so else term[1]
        if term in self._rules.named:
            label, body = self._rules.named[term]
            meaning = None if term in inside else self.clause(body, (*inside, term))
            return Clause(label if is_so else f"it is not so that {label}", meaning=meaning)
        if term[0] == "meets":
            return Clause("is met" if is_so else "is not met", (), text(term[1]))
        return Clause(self._test(term, "is" if is_so else "is not"))

    def _test(self, test: Term, verb: str) -> str:
        name, first, *others = test
        if name == "read_as":
            meaning = self._law.vocabulary.readings[first].values[others[0]]
            return f"the text {verb} read to mean that {meaning}"
        if name in ("is", "defined"):
            return self._choice(first, options_tested(test) if others else ("yes",), verb)
        subject, limits = self._amount(first), [self._amount(other) for other in others]
        if name == "stated":
            return f"{subject} {verb} stated"
        if name == "exceeded":
            return f"{'one' if verb == 'is' else 'none'} of the {subject} is exceeded"
        if name == "during":
            return f"{subject} {verb} from {limits[0]} through {limits[1]}"
        read = self._law.conditions.facts_in(first)
        is_date = any(self._law.facts[each].type == "date" for each in read)
        return f"{subject} {verb} {_COMPARISONS[name][is_date]} {limits[0]}"

    def _choice(self, name: str, written: Iterable[Term], verb: str) -> str:
        fact, options = self._law.facts[name], list(map(text, written))
        if verb != "is" and fact.type == "yes_no" and not fact.may_be_absent:
            verb, options = "is", ["no" if options == ["yes"] else "yes"]
        if verb == "is" and len(options) == 1 and options[0] in fact.says:
            return " ".join(fact.says[options[0]])
        if fact.type == "yes_no":
            return f"the answer on {fact.label} {verb} {options[0]}"
        words = [Wording(self._law, {}).describe(name, option) for option in options]
        return f"{fact.label} {verb} {listing(words, 'or')}"

    def _amount(self, term: Term) -> str:
        conditions = self._law.conditions
        if term in conditions.figures:
            return conditions.figures[term].written.replace(" %", "%")
        if term in conditions.quantities:
            return conditions.quantities[term].label
        if not isinstance(term, tuple):
            return self._law.facts[term].label
        name, parts = term[0], [self._amount(part) for part in term[1:]]
        if name in _OPERATORS:
            return f"({f' {_OPERATORS[name]} '.join(parts)})"
        if name in ("least", "greatest"):
            return f"the {name} of {listing(list(dict.fromkeys(parts)))}"
        return f"{parts[1]} after {parts[0]}"


def _joined(gate: str, parts: list[Term]) -> Term:
    def flat() -> Iterator[Term]:
        for part in parts:
            yield from part[1:] if isinstance(part, tuple) and part[0] == gate else [part]

    kept = list(dict.fromkeys(flat()))
    if (_OPPOSITE[gate],) in kept:
        return (_OPPOSITE[gate],)
    # "Under 250 ft, or at most 250 ft" is what a reading leaves of a limit's edge.
    kept = [each for each in kept if not _is_needless(gate, each, kept)]
    return kept[0] if len(kept) == 1 else (gate, *kept)


def _is_needless(gate: str, term: Term, beside: list[Term]) -> bool:
    is_denied = term[0] == "fails"
    test = term[1] if is_denied else term
    if (gate == "all") != is_denied or test[0] not in _LOOSER:
        return False
    looser = (_LOOSER[test[0]], *test[1:])
    return (("fails", looser) if is_denied else looser) in beside
