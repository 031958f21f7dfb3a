"""From written names and values to a case's facts, whatever format they came in."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Container, Iterable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from pyrules.case import Amount
from pyrules.errors import Problem, at_a_terminal, did_you_mean
from pyrules.law.lists import parse_citations, parse_limits
from pyrules.read.coherence import misfits
from pyrules.read.completion import Completion, Stated, allows, unit_clash
from pyrules.read.meanings import UNKNOWN, Meaning, interpret, reconcile
from pyrules.read.tree import Mistakes, problem_with, shorten, stated_twice
from pyrules.values.domain import Value
from pyrules.values.parse import Parsed, parse_choices
from pyrules.values.tuples import NamedTuple

if TYPE_CHECKING:
    from pyrules.law.vocabulary import Fact, Vocabulary

DEFAULTS_SOURCE = "--set"
Written = str | list[str | dict[str, str]]
Defaults = Mapping[str, Any]  # as written


class Entry(NamedTuple):
    """One fact as it was written."""

    name: str
    written: Written
    line: int | None = None


class Statement(NamedTuple):
    """One fact as it was understood."""

    meaning: Meaning
    line: int | None


class FactReader:
    """Reads the facts of one kind of case, adding what is wrong to `mistakes`."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        defaults: Defaults,
        mistakes: Mistakes,
        other_keys: Iterable[str] = (),
    ) -> None:
        self.kind = vocabulary.kind
        self.facts, self.roles = vocabulary.facts, vocabulary.roles
        self.readings = vocabulary.readings
        self._mistakes = mistakes
        facts = self.facts.values()
        self._names = {
            # A case file holds nothing but facts, so there a word for only one of them is plain.
            **{_simple(words): fact for fact in facts for words in fact.vague_headings},
            **{_simple(alias): fact for fact in facts for alias in fact.aliases},
            **self.facts,
        }
        vague = Counter(_simple(words) for fact in facts for words in fact.vague_headings)
        for words in (words for words, count in vague.items() if count > 1):
            self._names.pop(words)
        self._suggestions = [*self.facts, *other_keys]
        # A log repeats the same few values, and misspellings, many times.
        self._meanings: dict[tuple[str, str, bool], Meaning] = {}
        self._hints: dict[str, str] = {}
        self.completion = Completion(self.facts, self._read_defaults(defaults))

    def find(self, name: str) -> Fact | None:
        return self._names.get(name) or self._names.get(_simple(name))

    def read(self, entries: Iterable[Entry], *, in_log: bool = False) -> dict[str, Statement]:
        """Each entry on its own."""
        statements: dict[str, Statement] = {}
        for entry in entries:
            fact = self.find(entry.name)
            if fact is None:
                if entry.written == "unknown":
                    continue  # how `allowed` clears a site's fact that the chosen kind lacks
                hint = self.hint(entry.name) or at_a_terminal(f" See `pyrules facts {self.kind}`.")
                message = f"A case of kind {self.kind} has no such fact.{hint}"
                self._mistakes.add(message, entry.line, entry.name)
            elif fact.name in statements:
                self._mistakes.add(stated_twice(statements[fact.name].line), entry.line, fact.name)
            else:
                place = Problem("", self._mistakes.file, entry.line, fact.name)
                meaning = self._meaning(fact, entry.written, place, in_log)
                statements[fact.name] = Statement(meaning, entry.line)
        return statements

    def complete(
        self, own: Mapping[str, Statement], inherited: Mapping[str, Statement]
    ) -> tuple[Stated, dict[str, int], list[Amount], Stated]:
        """A case's `stated`, `lines`, `amounts` and `given`. Its field says `inherited`."""
        lines = {name: item.line for name, item in {**inherited, **own}.items() if item.line}
        stated, amounts = self._layer(own, lines)
        shared, shared_amounts = self._layer(inherited, lines, but=own)
        self._refuse_clashes(shared | stated, amounts, lines)
        settled = {picker for _, picker, _, form in amounts if form} | stated.keys()
        # The field may hold amounts for either form, unless it is all that says which.
        unsettled = [each for each in shared_amounts if each[1] in shared or each[1] not in settled]
        self._refuse_clashes(shared, unsettled, lines)
        for at, (name, picker, value, form) in enumerate(shared_amounts):
            # A bare number is in the unit of the form that the field states.
            usual = (
                (inherited[picker].meaning.parsed or (None,))[0] if picker in inherited else None
            )
            shared_amounts[at] = (
                name,
                picker,
                value,
                form or (usual if type(usual) is str else None),
            )
        given = shared | stated
        stated = self.completion.apply(dict(given), (amounts, shared_amounts), lines=lines)
        lines = {name: line for name, line in lines.items() if name in stated}
        for name, message, _, is_fatal in misfits(self.facts, self.roles, stated, 1, own=()):
            problem = Problem(message, self._mistakes.file, lines.get(name), name)
            if is_fatal:
                self._mistakes.add_problem(problem)
            else:
                self._mistakes.notices.setdefault((name, "misfit"), str(problem))
        return stated, lines, amounts + shared_amounts, given

    def _layer(
        self, statements: Mapping[str, Statement], lines: dict[str, int], but: Container[str] = ()
    ) -> tuple[Stated, list[Amount]]:
        stated: Stated = {}
        amounts: list[Amount] = []
        kept = {name: item for name, item in statements.items() if name not in but}
        for name, (meaning, _) in kept.items():
            value, form = meaning.parsed or (UNKNOWN, None)
            if picker := self.facts[name].picker:
                amounts.append((name, picker, value, form))
            elif meaning.parsed or not meaning.implied:
                stated[name] = value
        for name, (meaning, line) in kept.items():
            try:
                reconcile(self.facts, stated, meaning.implied)
            except ValueError as error:
                self._mistakes.add(str(error), line, name)
            for each in meaning.implied if line else ():
                lines.setdefault(each.fact, line or 0)
        return stated, amounts

    def _refuse_clashes(
        self, stated: Stated, amounts: Iterable[Amount], lines: Mapping[str, int]
    ) -> None:
        settled: dict[str, tuple[Value, str | None]] = {}
        for name, picker, value, form in amounts:
            known, cause = settled.get(picker, (stated.get(picker), None))
            if form is None or form == known or not value:
                continue
            if allows(known, form):
                settled[picker] = form, name
            else:
                line = lines.get(cause or picker)
                message = unit_clash(self.facts[picker], form, known, cause, line)
                self._mistakes.add(message, lines.get(name), name)

    def _meaning(self, fact: Fact, written: Written, place: Problem, in_log: bool) -> Meaning:
        """Its mistake or its doubt is reported at `place`."""
        try:
            if isinstance(written, list) or fact.type in ("limits", "citations"):
                return Meaning(
                    _parse_list(fact, written if isinstance(written, list) else [written])
                )
            key = fact.name, written, in_log
            if key not in self._meanings:
                self._meanings[key] = interpret(self.facts, fact, written, in_log=in_log)
        except ValueError as error:
            self._mistakes.add_problem(place._replace(message=str(error)))
            return Meaning(None)
        if doubt := self._meanings[key].doubt:
            notice = str(place._replace(message=doubt.message))
            self._mistakes.notices.setdefault((fact.name, doubt.topic), notice)
        return self._meanings[key]

    def _read_defaults(self, defaults: Defaults) -> dict[str, Meaning]:
        meanings: dict[str, Meaning] = {}
        for name, text in defaults.items():
            # A name that this kind lacks may belong to another kind in the same file.
            if fact := self.find(name):
                place = problem_with(name, DEFAULTS_SOURCE, "")._replace(fact=fact.name)
                meaning = self._meaning(fact, text, place, in_log=False)
                meanings.pop(fact.name, None)  # a flag wins over a farm file, even to say `unknown`
                if meaning.parsed or meaning.implied:
                    meanings[fact.name] = meaning
        return meanings

    def hint(self, name: str) -> str:
        if name not in self._hints:
            self._hints[name] = did_you_mean(_simple(shorten(name)), self._suggestions)
        return self._hints[name]


def _parse_list(fact: Fact, items: list[str | dict[str, str]]) -> Parsed | None:
    if fact.type == "limits":
        return Parsed(limits) if (limits := parse_limits(items)) else None
    texts = [item for item in items if isinstance(item, str)]
    if len(texts) < len(items):
        raise ValueError("Write plain values in this list, not mappings.")
    if fact.type == "citations":
        return Parsed(cited) if (cited := parse_citations(fact, texts)) else None
    return parse_choices(fact, texts)


def check_defaults(defaults: Defaults, readers: list[FactReader], mistakes: Mistakes) -> None:
    """Refuse a default that is a fact of none of the kinds that were read."""
    for name in defaults:
        if readers and not any(reader.find(name) for reader in readers):
            hint = next(filter(None, (reader.hint(name) for reader in readers)), "")
            message = f"No case here has such a fact.{hint}"
            mistakes.add_problem(problem_with(name, DEFAULTS_SOURCE, message))


@lru_cache(4096)
def _simple(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.strip().lower())
