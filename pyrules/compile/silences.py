"""A pack's rule may read an optional fact of kb/, whose silence would let any case pass it."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from pyrules.compile.dating import day_fact
from pyrules.law.statements import Place, Statements, conditions_over
from pyrules.law.terms import NEVER, Term, quote, text

_DEFINITIONS = ("means", "pattern", "quantity")


def with_silences(rows: Statements, pack_files: Collection[str]) -> Statements:
    """With a note wherever such a rule could be broken, in the words that `on_silence` gives."""
    return {**rows, "note": {**rows["note"], **dict(_Silences(rows, pack_files).notes())}}


class _Silences:
    def __init__(self, rows: Statements, pack_files: Collection[str]) -> None:
        self._rows, self._files = rows, pack_files
        self._optional = [
            name
            for (name, _, sort, *_), place in rows["fact"].items()
            if sort == "optional" and place.file not in pack_files
        ]
        # The named conditions of kb/ have already decided what silence means to them.
        self._bodies = {
            _head(row[0]): row[-1]
            for name in _DEFINITIONS
            for row, place in rows[name].items()
            if place.file in pack_files
        }

    def notes(self) -> Iterator[tuple[tuple[Term, ...], Place]]:
        for role in ("requires", "prohibits"):
            for (unit, term), place in self._rows[role].items():
                if place.file in self._files:
                    breach = self._breach(
                        text(unit), term if role == "prohibits" else ("fails", term)
                    )
                    yield from ((note, place) for note in self._notes(unit, breach))

    def _scope(self, citation: str) -> Term:
        return ("all", "always", *conditions_over(self._rows, "applies", citation))

    def _breach(self, citation: str, term: Term) -> Term:
        excuses = (("fails", body) for body in conditions_over(self._rows, "unless", citation))
        return ("all", term, self._scope(citation), *excuses)

    def _notes(self, unit: Term, breach: Term) -> Iterator[tuple[Term, ...]]:
        read = self._parts(breach)
        for name in self._optional:
            if name in read and ("stated", name) not in read:
                silent = ("all", ("fails", ("stated", name)), self._at_worst(breach, name, True))
                # A note needs its unit to apply, which this very silence may prevent.
                cited = quote("") if name in self._parts(self._scope(text(unit))) else unit
                for occasion, section, words in self._rows["on_silence"]:
                    said = text(words).replace("{unit}", text(unit)).replace("{fact}", name)
                    if when := self._when(name).get(occasion):
                        yield section, cited, ("all", silent, when), quote(said)

    def _when(self, name: str) -> dict[Term, Term]:
        """The day and the weather are no facts of the ground, and silence on them is usual."""
        rows = self._rows
        if name != day_fact(rows) and all(row[0] != name for row in rows["never_presumed"]):
            return {"needed": "always"}
        parts = [("stated", part) for whole, part in rows["sums_up"] if whole == name]
        return {"usual": "always"} | ({"needed": ("any", *parts)} if parts else {})

    def _parts(self, term: Term) -> set[Term]:
        found, waiting = set[Term](), [term]
        while waiting:
            if (part := waiting.pop()) not in found:
                found.add(part)
                waiting += part[1:] if isinstance(part, tuple) else ()
                waiting += [self._bodies[_head(part)]] if _head(part) in self._bodies else ()
        return found

    def _at_worst(self, term: Term, name: str, holds: bool) -> Term:
        """With each test of the fact taken to go the way that makes a breach."""
        if name not in self._parts(term):
            return term
        if term[0] in ("all", "any", "fails") and isinstance(term, tuple):
            inner = holds != (term[0] == "fails")
            return (term[0], *(self._at_worst(part, name, inner) for part in term[1:]))
        return "always" if holds else NEVER


def _head(term: Term) -> Term:
    return term[0] if isinstance(term, tuple) else term
