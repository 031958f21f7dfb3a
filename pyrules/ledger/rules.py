"""A kind's rules as they are written, unit by unit, and what each one names."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from pyrules.law.model import ROLES, Law
from pyrules.law.terms import Term, substitute, text


class WrittenRules:
    def __init__(self, law: Law) -> None:
        self.law, statements = law, law.statements
        self.named = {name: (text(label), term) for name, label, term in statements["means"]}
        self._patterns = {head[0]: (head[1:], body) for head, body in statements["pattern"]}
        self.of: defaultdict[str, list[tuple[str, Term]]] = defaultdict(list)  # role, condition
        for role in (*ROLES, "offers", "caution"):
            for unit, term, *_ in statements[role]:
                self.of[text(unit)].append((role, term))
        for unit, fact, wanted in statements["attested"]:
            self.of[text(unit)].append(("attested", ("is", fact, wanted)))
        for section, unit, term, _ in statements["note"]:
            if section == "warnings":
                self.of[text(unit)].append(("warning", term))

    def expanded(self, term: Term) -> Term:
        """What a pattern stands for. Any other term is itself."""
        if isinstance(term, tuple) and term[0] in self._patterns:
            parameters, body = self._patterns[term[0]]
            return substitute(body, dict(zip(parameters, term[1:], strict=False)))
        return term

    def names_in(self, unit: str) -> defaultdict[str, list[Term]]:
        """What its rules name, however deeply, by sort: meets, read_as, fact, option or figure."""
        found: defaultdict[str, list[Term]] = defaultdict(list)
        for _, term in self.of[unit]:
            for sort, name in self._within(term, ()):
                found[sort].append(name)
        return found

    def _within(self, term: Term, inside: tuple[Term, ...]) -> Iterator[tuple[str, Term]]:
        name, *arguments = term if isinstance(term, tuple) else (term,)
        conditions = self.law.conditions
        if term in inside:
            return  # loading does not look for cycles in an offer that nothing meets
        if name in ("meets", "read_as") and arguments:
            yield name, text(arguments[0])
        elif name in ("is", "stated"):
            yield "fact", arguments[0]
            for wanted in arguments[1:]:
                options = wanted[1:] if isinstance(wanted, tuple) else [wanted]
                yield from (("option", text(option)) for option in options)
        elif term in conditions.figures:
            yield "figure", term
        elif term not in self.named and term in self.law.facts:
            yield "fact", term
        else:
            if term in self.named:
                arguments = [self.named[term][1]]
            elif term in conditions.quantities:
                arguments = [conditions.quantities[term].term]
            elif self.expanded(term) != term:
                arguments = [self.expanded(term)]
            for argument in arguments:
                yield from self._within(argument, (*inside, term))
