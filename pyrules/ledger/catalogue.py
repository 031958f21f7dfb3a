"""Every unit, and the law outside that they cite, to be searched or looked up."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from pyrules.errors import InputError, require_known
from pyrules.law import citations
from pyrules.law.model import STATUSES, Law
from pyrules.law.terms import show
from pyrules.ledger.entries import Entry, provisions
from pyrules.ledger.rules import WrittenRules
from pyrules.ledger.searching import Searchable, beside, search

NOT_ENCODED = "not_encoded"  # the status of a unit that is only cited
EVERY_STATUS = (*STATUSES, NOT_ENCODED)


class Catalogue:
    def __init__(self, laws: Sequence[Law]) -> None:
        self.written = [WrittenRules(law) for law in laws]
        inside = provisions(laws)
        self._units = {unit for entry in inside for unit in citations.lineage(entry.citation)}
        self.entries = {entry.citation: entry for entry in (*inside, *self._outside(laws, inside))}
        self._searchable = {unit: self._words_of(entry) for unit, entry in self.entries.items()}

    def find(self, words: str = "", status: str | None = None) -> list[Entry]:
        """The best matches first, or else in the code's order."""
        if status is not None:
            require_known(status, EVERY_STATUS, "a status")
        found = search(words, self._searchable)
        found += beside(words, self._searchable, found)
        return [self.entries[unit] for unit in found if status in (None, self.entries[unit].status)]

    def resolve(self, written: str) -> str:
        """As `citations.resolve`, but what is encoded goes before what is only cited."""
        if written in self.entries:
            return written
        try:
            return citations.resolve(written, sorted(self._units))
        except InputError:
            return citations.resolve(written, sorted({*self._units, *self.entries}))

    def _outside(self, laws: Sequence[Law], inside: Iterable[Entry]) -> Iterable[Entry]:
        citing: defaultdict[str, list[str]] = defaultdict(list)
        for entry in inside:
            for cited in entry.cites:
                citing[cited].append(entry.citation)
        noted = {remark.citation for law in laws for remark in law.remarks if remark.citation}
        for unit in sorted({*citing, *noted} - self._units, key=citations.order):
            url = next(filter(None, (law.link(unit) for law in laws)), None)
            yield Entry(unit, NOT_ENCODED, "", url, (), (), (), (), (), tuple(citing[unit]))

    def _words_of(self, entry: Entry) -> Searchable:
        """Its summary and figures, and the facts and options that its rules read."""
        labels, others = set(), {f"{each.name} {each.value}" for each in entry.figures}
        others.update(entry.kinds if len(entry.kinds) == 1 else ())
        for rules in self.written:
            named = rules.names_in(entry.citation)
            others.update(map(show, named["option"] + named["figure"]))
            for fact in filter(None, map(rules.law.facts.get, named["fact"])):
                labels.add(fact.label)
                others.update((fact.name, *fact.aliases, *fact.features))
        binds = any(rule.role in ("requires", "prohibits") for rule in entry.rules)
        text = " ".join((entry.summary, *labels))
        return Searchable([entry.citation], text, " ".join(others), weight=binds)
