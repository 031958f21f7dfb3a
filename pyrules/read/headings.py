"""From a column's heading to its fact and unit."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from pyrules.errors import at_a_terminal, column_flag, did_you_mean
from pyrules.read.heading_units import BRACKETS, as_unit, fits, splits, unit_for
from pyrules.values.dates import date_style
from pyrules.values.phrases import known_phrase, phrase
from pyrules.values.tuples import NamedTuple
from pyrules.values.units import canonical

if TYPE_CHECKING:
    from pyrules.law.vocabulary import Fact, Vocabulary

NAME, KIND, IGNORE, UNIT = "name", "kind", "ignore", "unit"
LONGEST_HEADING = 200
# How a heading was understood, surest first. Words for a name follow on from ALIAS.
MAPPED, LITERAL, ALIAS, BY_CELLS = 0, 1, 2, 1_000

_UNIT_COLUMN = re.compile(r"(.*?)(?:units?|uom)")


class Heading(NamedTuple):
    target: str  # a fact, NAME, KIND or IGNORE; UNIT for units that do not name their fact
    unit: str | None = None  # for a date, its order and zone
    holds_units: bool = False  # the column gives the unit of `target`, not its value
    rank: int = LITERAL


def simple(text: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())


class Headings:
    """Understands the headings of one kind of case. `columns` are the user's own."""

    def __init__(self, vocabulary: Vocabulary, columns: Mapping[str, str]) -> None:
        self._facts = vocabulary.public.facts
        visible, names = self._facts.values(), enumerate(vocabulary.name_headings, ALIAS)
        self._known = {
            **{simple(a): Heading(fact.name, rank=ALIAS) for fact in visible for a in fact.aliases},
            **{simple(fact.label): Heading(fact.name) for fact in visible},
            **{simple(name): Heading(name) for name in self._facts},
            NAME: Heading(NAME),
            **{simple(name): Heading(NAME, rank=rank) for rank, name in names},
            KIND: Heading(KIND),
        }
        self._patterns = [(_pattern(each), fact) for fact in visible for each in fact.unit_headings]
        self._in_logs = [(_pattern(each), fact) for fact in visible for each in fact.log_headings]
        self._own = {_key(heading): target for heading, target in columns.items()}
        self._found: dict[tuple[str, bool], Heading | None] = {}

    def of_table(
        self, titles: Sequence[str], sample: Sequence[Sequence[str]]
    ) -> dict[int, Heading]:
        """By position. Some headings are told by the others, or by the first rows below them."""
        facts = (self._facts.get(each.target) for title in titles if (each := self.find(title)))
        is_log = any(fact and fact.role in ("day", "amount") for fact in facts)
        found = {at: each for at, title in enumerate(titles) if (each := self.find(title, is_log))}
        for at, title in enumerate(titles):
            if at not in found and (meant := self._may_mean(title)):
                cells = {text for row in sample for text in row[at : at + 1] if simple(text)}
                told = [f for f in meant if cells and all(_is_word(f, text) for text in cells)]
                if len(told) == 1 and all(each.target != told[0].name for each in found.values()):
                    found[at] = Heading(told[0].name, rank=BY_CELLS)
        return found

    def find(self, text: str, is_log: bool = False) -> Heading | None:
        text = " ".join(unicodedata.normalize("NFKC", text).split())
        if not text or len(text) > LONGEST_HEADING:
            return None
        if (text, is_log) not in self._found:
            keys = [text, *(words for words, _ in ways(text) if words)] if self._own else []
            target = next((self._own[_key(key)] for key in keys if _key(key) in self._own), None)
            found = self._recognised(text, is_log) if target is None else self._mapped(text, target)
            self._found[text, is_log] = found
        return self._found[text, is_log]

    def target(self, text: str) -> Heading | None:
        """What a user may map a heading to. It can carry a unit: `depth (in)`."""
        found = Heading(IGNORE) if simple(text) == IGNORE else self._recognised(text)
        return found and found._replace(rank=MAPPED)

    def candidates(self, text: str) -> tuple[str, ...]:
        """The facts that a heading could mean, where it is too vague to be taken for one."""
        key = simple(text)
        meant = [f for words, f in self._patterns if key and words.replace("{}", "") == key]
        return tuple(dict.fromkeys(fact.name for fact in (*self._may_mean(text), *meant)))

    def hint(self, text: str) -> str:
        """What a heading that was not understood may have meant."""
        if meant := self.candidates(text):
            unit = at_a_terminal(" (UNIT)")
            names = (name + unit * (self._facts[name].type == "depth") for name in meant)
            return f" If it is {' or '.join(names)}, say so with {column_flag()}."
        words = text.partition("(")[0]
        return did_you_mean("_".join(words[:LONGEST_HEADING].lower().split()), self._facts)

    def _may_mean(self, text: str) -> list[Fact]:
        keys = {simple(words) for words, _ in ways(text[:LONGEST_HEADING])}
        facts = self._facts.values()
        return [fact for fact in facts if not keys.isdisjoint(map(simple, fact.vague_headings))]

    def _recognised(self, text: str, is_log: bool = False) -> Heading | None:
        style, rest = date_style(text)
        if style and (heading := self._known.get(simple(rest))) and self._is_date(heading):
            return heading._replace(unit=style)
        for words, unit in ways(text):
            if heading := self._known.get(simple(words)):
                fact = self._facts.get(heading.target)
                if fact and self._is_date(heading):
                    if not unit or BRACKETS.fullmatch(text):
                        return heading._replace(unit=style or None)
                elif fact and fact.numeric:
                    return heading._replace(unit=as_unit(unit))
                # An area in acres is a size, not the name of one.
                elif not canonical(unit) or (fact and canonical(unit) in fact.qualifiers):
                    return heading
        for before, unit, after in splits(text):
            key = _pattern(f"{before}{{}}{after}")
            for words, fact in (*(self._in_logs if is_log else ()), *self._patterns):
                if words == key and fits(fact, unit.partition(" or ")[2] or unit):
                    return Heading(fact.name, as_unit(unit), rank=ALIAS)
        return self._unit_column(text)

    def _is_date(self, heading: Heading) -> bool:
        return heading.target in self._facts and self._facts[heading.target].type == "date"

    def _mapped(self, text: str, target: str) -> Heading | None:
        heading = self.target(target)
        fact = self._facts.get(heading.target) if heading else None
        if not (heading and fact and fact.numeric) or heading.unit or heading.holds_units:
            return heading
        own = self._recognised(text)
        if own and own.target == fact.name and own.unit and fits(fact, own.unit):
            return heading._replace(unit=own.unit)
        return heading._replace(unit=unit_for(fact, text))

    def _unit_column(self, text: str) -> Heading | None:
        if match := _UNIT_COLUMN.fullmatch(simple(text)):
            if not match[1]:
                return Heading(UNIT, holds_units=True)
            if (heading := self._known.get(match[1])) and heading.target in self._facts:
                return Heading(heading.target, holds_units=True)
        return None

    def is_spelt_out(self, title: str) -> bool:
        """Whether the user's mapping gives this column's unit, and so leaves nothing to infer."""
        heading = self.target(self._own.get(_key(title), ""))
        fact = self._facts.get(heading.target) if heading else None
        return bool(heading and (heading.unit or not (fact and fact.numeric)))


def _key(heading: str) -> str:
    return simple(heading) or heading.strip()


def _pattern(words: str) -> str:
    return "{}".join(map(simple, words.replace("/", " per ").split("{}")))


def _is_word(fact: Fact, text: str) -> bool:
    """A yes or a no would fit any heading, so only a word of this fact's own counts."""
    if fact.numeric:
        return phrase(text) in map(phrase, fact.value_aliases)
    words = known_phrase(fact, text)
    return words is not None and (fact.type != "yes_no" or words not in fact.options)


def ways(text: str) -> list[tuple[str, str]]:
    """The ways to take a heading as some words and a unit."""
    if match := BRACKETS.fullmatch(text):
        # The whole text comes last here, since without its brackets "(%)" would be lost.
        return [(match[1], match[2].strip()), (text, "")]
    ways = [
        (before or after, unit)
        for before, unit, after in splits(text)
        if not (before and after) and not re.search(r"/$|\bper$", before)
    ]
    is_marked = text.endswith(("%", '"', "'")) or text.startswith("%")
    return [*ways, (text, "")] if is_marked else [(text, ""), *ways]
