"""From written names and values to a case's facts, whatever format they came in."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from pyrules.errors import Problem, did_you_mean
from pyrules.law.lists import parse_citations, parse_limits
from pyrules.read.tree import Mistakes, shorten, stated_twice
from pyrules.values.domain import Value
from pyrules.values.parse import Parsed, parse_choices, parse_value
from pyrules.values.spell import describe

if TYPE_CHECKING:
    from pyrules.law.vocabulary import Fact, Vocabulary

DEFAULTS_SOURCE = "--set"
Written = str | list[str | dict[str, str]]


class Entry(NamedTuple):
    """One fact as it was written."""

    name: str
    written: Written
    line: int | None = None
    unit: str | None = None  # from a column heading


class Statement(NamedTuple):
    """One fact as it was understood. A value of None says that it is not known."""

    value: Value
    settles: str | None
    line: int | None


class FactReader:
    """Reads the facts of one kind of case, adding what is wrong to `mistakes`."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        defaults: Mapping[str, str],
        mistakes: Mistakes,
        other_keys: Iterable[str] = (),
    ) -> None:
        self.kind = vocabulary.kind
        self.facts = vocabulary.facts
        self._mistakes = mistakes
        self._names = {
            _simple(alias): fact for fact in self.facts.values() for alias in fact.aliases
        } | self.facts
        self._suggestions = [*self.facts, *other_keys]
        # A log repeats the same few values, and misspellings, many times.
        self._parsed: dict[tuple[str, str, str | None], Parsed | None] = {}
        self._hints: dict[str, str] = {}
        self.defaults = self._read_defaults(defaults)
        self.used_defaults: set[str] = set()

    def find(self, name: str) -> Fact | None:
        return self._names.get(name) or self._names.get(_simple(name))

    def read(self, entries: Iterable[Entry]) -> dict[str, Statement]:
        """Each entry on its own. The results of two calls can be laid over each other with `|`."""
        statements: dict[str, Statement] = {}
        for entry in entries:
            fact = self.find(entry.name)
            if fact is None:
                if entry.written == "unknown":
                    continue  # how `allowed` clears a site's fact that the chosen kind lacks
                hint = self.hint(entry.name) or f" See `pyrules facts {self.kind}`."
                message = f"A case of kind {self.kind} has no such fact.{hint}"
                self._mistakes.add(message, entry.line, entry.name)
            elif fact.name in statements:
                self._mistakes.add(stated_twice(statements[fact.name].line), entry.line, fact.name)
            else:
                try:
                    parsed = self.parse(fact, entry.written, entry.unit)
                except ValueError as error:
                    self._mistakes.add(str(error), entry.line, fact.name)
                    parsed = None
                value, settles = parsed or (None, None)
                statements[fact.name] = Statement(value, settles, entry.line)
        return statements

    def complete(
        self, statements: Mapping[str, Statement], inherited: Mapping[str, Statement]
    ) -> tuple[dict[str, Value], dict[str, int]]:
        """A case's `stated` and `lines`, with defaults, shorthands and settled options.

        `inherited` is what the field of an application says.
        """
        known = {name: item for name, item in statements.items() if item.value is not None}
        known |= {
            name: item
            for name, item in inherited.items()
            if item.value is not None and name not in statements and not self.facts[name].unit_fact
        }
        # First, so that an option settled by the case's own unit counts as stated.
        settled_by: dict[str, str] = {}
        self._settle(known, list(known), settled_by)
        known |= self._fitting_amounts(inherited, statements, known)
        self._settle(known, list(known), settled_by)
        filled = {name: item for name, item in self.defaults.items() if name not in known}
        self.used_defaults.update(filled)
        known |= filled
        self._settle(known, filled, settled_by)
        for name, statement in list(known.items()):
            if statement.value == "yes":
                for target, text in self.facts[name].shorthand.items():
                    if target not in known and (parsed := self.parse(self.facts[target], text)):
                        known[target] = Statement(*parsed, statement.line)
        stated = {name: item.value for name, item in known.items()}
        return stated, {name: item.line for name, item in known.items() if item.line}

    def _fitting_amounts(
        self,
        inherited: Mapping[str, Statement],
        own: Mapping[str, Statement],
        known: Mapping[str, Statement],
    ) -> dict[str, Statement]:
        """The field's amounts, less those that are for another form than the application's."""
        amounts = {}
        for name, item in inherited.items():
            picker = self.facts[name].unit_fact
            if picker is None or item.value is None or name in own:
                continue
            shared = inherited[picker].value if picker in inherited else None
            form = known[picker].value if picker in known else None
            meant = item.settles or (shared if isinstance(shared, str) else None)
            # Where the field contradicts itself, the amount is kept so that this is reported.
            if meant is None or not isinstance(form, str) or form in (meant, shared):
                amounts[name] = item
        return amounts

    def _settle(
        self, known: dict[str, Statement], names: Iterable[str], settled_by: dict[str, str]
    ) -> None:
        for name in names:
            fact, (_, option, line) = self.facts[name], known[name]
            if option is None or fact.unit_fact is None:
                continue
            other = known.get(fact.unit_fact)
            if other is None or (isinstance(other.value, frozenset) and option in other.value):
                known[fact.unit_fact] = Statement(option, None, line)
                settled_by[fact.unit_fact] = name
            elif other.value != option:
                picker, cause = self.facts[fact.unit_fact], settled_by.get(fact.unit_fact)
                message = unit_clash(picker, option, other.value, cause, other.line)
                self._mistakes.add(message, line, name)

    def parse(self, fact: Fact, written: Written, unit: str | None = None) -> Parsed | None:
        if isinstance(written, list) or fact.type in ("limits", "citations"):
            return _parse_list(fact, written if isinstance(written, list) else [written])
        key = fact.name, written, unit
        if key not in self._parsed:
            self._parsed[key] = parse_value(fact, written, unit)
        return self._parsed[key]

    def _read_defaults(self, defaults: Mapping[str, str]) -> dict[str, Statement]:
        statements = {}
        for name, text in defaults.items():
            # A name that this kind lacks may belong to another kind in the same file.
            if fact := self.find(name):
                try:
                    if parsed := self.parse(fact, text):
                        statements[fact.name] = Statement(*parsed, None)
                except ValueError as error:
                    self._mistakes.add_problem(Problem(str(error), DEFAULTS_SOURCE, fact=fact.name))
        return statements

    def hint(self, name: str) -> str:
        if name not in self._hints:
            self._hints[name] = did_you_mean(_simple(shorten(name)), self._suggestions)
        return self._hints[name]


def unit_clash(
    picker: Fact, option: str, stated: Value, cause: str | None, line: int | None = None
) -> str:
    """The message for a unit that implies `option`, where `cause` or the user said otherwise."""
    clash = f"the unit of {cause} means" if cause else f"{picker.name} is"
    return (
        f"Its unit means that {picker.name} is {describe(picker, option)}, but {clash} "
        f"{describe(picker, stated)}{f' (line {line})' if line else ''}. Change one of them."
    )


def _parse_list(fact: Fact, items: list[str | dict[str, str]]) -> Parsed | None:
    if fact.type == "limits":
        return Parsed(limits) if (limits := parse_limits(items)) else None
    texts = [item for item in items if isinstance(item, str)]
    if len(texts) < len(items):
        raise ValueError("Write plain values in this list, not mappings.")
    if fact.type == "citations":
        return Parsed(cited) if (cited := parse_citations(fact, texts)) else None
    return parse_choices(fact, texts)


def check_defaults(
    defaults: Mapping[str, str], readers: list[FactReader], mistakes: Mistakes
) -> None:
    """Refuse a default that is a fact of none of the kinds that were read."""
    for name in defaults:
        if readers and not any(reader.find(name) for reader in readers):
            hint = next(filter(None, (reader.hint(name) for reader in readers)), "")
            message = f"No case here has such a fact.{hint}"
            mistakes.add_problem(Problem(message, DEFAULTS_SOURCE, fact=shorten(name)))


@lru_cache(4096)
def _simple(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.strip().lower())
