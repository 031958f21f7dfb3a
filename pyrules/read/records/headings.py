"""What each heading and each parameter's name means in a table of records."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache

from pyrules.law.amounts import Recording
from pyrules.read.headings import IGNORE, LONGEST_HEADING, simple
from pyrules.values.dates import date_style
from pyrules.values.gauges import VOLUME, gauge_of
from pyrules.values.tuples import NamedTuple

VALUES, UNREAD = "values", "unread"
UNUSED = ("sample", "label", "remark")
ACRE = gauge_of("ac")
OF_A_PARAMETER = ("unit", "qualifier", "detection_limit")
_LAST_BRACKETS = re.compile(r"(.*)[(\[]([^()\[\]]*)[)\]][\s*:]*")
_WORD = re.compile(r"[^\W\d_]+|[<>]")


def _in_order(name: str) -> tuple[str, ...]:
    """Laboratories turn names about, as in "Nitrogen, Kjeldahl, Total"."""
    return tuple(sorted(re.findall(r"[^\W_]+", name.casefold())))


class Meaning(NamedTuple):
    role: str  # one of the knowledge base's, or VALUES, IGNORE or UNREAD
    parameter: str = ""
    label: str = ""  # the parameter as written
    unit: str = ""  # for a date, its order and zone
    end: str = ""  # "least" or "most", for the day's lowest or highest
    cell: str = ""
    well: str = ""


class Glossary:
    """`limited` are the parameters that the systems' limits name, and `facts` their facts."""

    def __init__(
        self,
        recording: Recording,
        limited: Iterable[str] = (),
        facts: Iterable[str] = (),
        columns: Mapping[str, str] = {},
    ) -> None:
        self.recording = recording
        self.words: dict[str, set[str]] = {}
        for role, words in recording.words:
            self.words.setdefault(role, set()).add(words.casefold())
        self._roles = {simple(role): role for role in recording.headings.values()}
        self._roles |= {simple(words): role for words, role in recording.headings.items()}
        self._parameters = {simple(words): name for words, name in recording.parameters.items()}
        self._reordered = {_in_order(words): name for words, name in recording.parameters.items()}
        self._filler = re.compile(rf"\b(?:{self._either('filler')})\b")
        self._places = {
            role: re.compile(rf"(?i)\b(?:{self._either(role)})[ #-]*(?:\d+[a-z]?|(?<=\W)[a-z])\b")
            for role in ("cell", "well", "outfall")
        }
        self._ends = re.compile(
            rf"(?i)(?<![a-z/])(?<!per )\(?(?:(?P<least>{self._either('least')})"
            rf"|(?P<most>{self._either('most')}))(?![a-z])\.?\)?"
        )
        self._limited = {self.parameter(words): words for words in limited}
        self._known = {*self._parameters.values(), *self._limited}
        judged = {*self._limited, *(each.parameter for each in recording.recorded)}
        self._judged = {words for words, name in self._parameters.items() if name in judged}
        self._judged |= {*map(simple, judged), *map(simple, facts)}
        self._columns = {simple(heading): (heading, to) for heading, to in columns.items()}
        self.mapped: set[str] = set()  # the user's headings that were met
        self._found: dict[str, Meaning] = {}
        self.says = lru_cache(4096)(self._says)  # each row asks again of its sheet's title

    def _either(self, role: str) -> str:
        longest_first = sorted(self.words.get(role, ()), key=len, reverse=True)
        return "|".join(map(re.escape, longest_first)) or "(?!)"

    def parameter(self, words: str) -> str:
        """The same for every spelling of one parameter."""
        bare = self._filler.sub("", words.casefold().replace("_", " "))
        known = self._parameters.get(simple(words)) or self._parameters.get(simple(bare))
        return known or self._reordered.get(_in_order(bare)) or simple(bare)

    def _says(self, role: str, text: str) -> bool:
        """Whether any one word, or sign, of the text has this role."""
        return not self.words.get(role, set()).isdisjoint(_WORD.findall(text.casefold()))

    def outfalls(self, text: str) -> list[str]:
        return self._places["outfall"].findall(text)

    def is_well(self, text: str) -> bool:
        return bool(self._places["well"].match(text))

    def names_a_well(self, text: str) -> bool:
        return bool(self._places["well"].search(text.replace("_", " ")))

    def is_cell(self, text: str) -> bool:
        return bool(self._places["cell"].match(text))

    def meaning(self, text: str) -> Meaning:
        """Of a heading, or of a cell that names a parameter."""
        if text not in self._found:
            plain = " ".join(unicodedata.normalize("NFKC", text[:LONGEST_HEADING]).split())
            self._found[text] = self._mapped(plain) or self._recognised(plain)
        return self._found[text]

    def is_doubtful(self, meaning: Meaning) -> bool:
        """Whether a parameter that is not known may be one that is judged, under another name."""
        if meaning.parameter in self._known:
            return False
        name, words = meaning.parameter, map(simple, re.split(r"[\W_]", meaning.label))
        return (
            not self._judged.isdisjoint(words)
            or any(len(each) > 2 and each in name for each in self._judged)
            or bool(get_close_matches(name, self._judged, 1, 0.8))
            or gauge_of(meaning.unit).base == VOLUME
        )

    def target(self, meaning: Meaning) -> str | None:
        """What a column is taken for, as a user would name it. None if it goes unread."""
        if meaning.role not in (VALUES, UNREAD):
            return IGNORE if meaning.role in UNUSED else meaning.role.replace("_", " ")
        is_read = self.is_plain(meaning) and not self.is_doubtful(meaning)
        return self._limited.get(meaning.parameter, meaning.label) if is_read else None

    def choices(self) -> tuple[str, ...]:
        """What a heading may be matched to."""
        roles = (role.replace("_", " ") for role in self.recording.headings.values())
        named = (*self._limited.values(), *(each.parameter for each in self.recording.recorded))
        return tuple(each for each in dict.fromkeys([*named, *roles]) if each not in UNUSED)

    def _mapped(self, text: str) -> Meaning | None:
        words, unit = self._apart(text)
        found = self._columns.get(simple(text)) or self._columns.get(simple(words))
        if found is None:
            return None
        self.mapped.add(found[0])
        if simple(found[1]) == IGNORE:
            return Meaning(IGNORE)
        meaning = self._recognised(found[1])
        unit = date_style(text)[0] if meaning.role == "day" else unit
        return meaning._replace(unit=meaning.unit or unit)

    def _recognised(self, text: str) -> Meaning:
        style, rest = date_style(text)
        if self._roles.get(simple(rest)) == "day":
            return Meaning("day", unit=style)
        if extreme := self._extreme(text):
            return extreme
        words, unit = self._apart(text)
        is_limited = self.parameter(words) in self._known
        if not is_limited and (role := self._roles.get(simple(words))):
            return Meaning(role, unit=unit)
        if not is_limited and gauge_of(unit)[::2] == ACRE[::2]:
            return Meaning("acres", unit=unit)
        words, places = words.replace("_", " "), {}
        for role in ("cell", "well"):
            if place := self._places[role].search(words):
                places[role], words = place[0], words.replace(place[0], "")
        meaning = Meaning(VALUES, "", words.strip(" ,:-"), unit, **places)
        parts = meaning.label.split()
        for at in range(1, len(parts)):
            if (role := self._roles.get(simple("".join(parts[at:])))) in OF_A_PARAMETER:
                return meaning._replace(role=role, parameter=self.parameter(" ".join(parts[:at])))
        parameter = self.parameter(words)
        if not parameter and gauge_of(unit).base == VOLUME:
            parameter = self.recording.volume
        meaning = meaning._replace(parameter=parameter, label=meaning.label or parameter)
        return meaning if parameter else meaning._replace(role=UNREAD)

    def _extreme(self, text: str) -> Meaning | None:
        """As "pH min" is. A peak of flow is no day's volume, so it is not one."""
        found = list(self._ends.finditer(text))
        if len(found) != 1 or self.parameter(text) in self._known:
            return None
        rest = self._recognised(self._ends.sub(" ", text).strip(" _,"))
        is_unit = gauge_of(found[0][0].strip("()")).is_known and not rest.unit
        names = self._parameters.values() if is_unit else self._known
        if rest.role != VALUES or rest.parameter not in names:
            return None
        is_volume = rest.parameter == self.recording.volume
        return Meaning(UNREAD) if is_volume else rest._replace(end=found[0].lastgroup or "")

    def is_limited(self, meaning: Meaning) -> bool:
        return meaning.role == VALUES and meaning.parameter in self._limited

    def is_plain(self, meaning: Meaning) -> bool:
        """Whether a column surely holds a parameter: its name is known, or its unit is."""
        has_unit = meaning.unit and gauge_of(meaning.unit).is_known
        return meaning.role == VALUES and bool(meaning.parameter in self._known or has_unit)

    def _apart(self, text: str) -> tuple[str, str]:
        """Some words, and a unit."""
        if simple(text) in self._roles or self.parameter(text) in self._known:
            match = _LAST_BRACKETS.fullmatch(text)
            if not (match and gauge_of(match[2]).is_known):
                return text, ""
        if match := _LAST_BRACKETS.fullmatch(text):
            return match[1].strip(), match[2].strip()
        for gap in re.finditer(r"^|[ _,]+(?:in )?", text):
            rest = text[gap.end() :]
            for unit in (rest, rest.replace("_per_", "/").replace("_", "/")):
                found = gauge_of(unit)
                if len(unit) > 1 and found.is_known and (gap[0] or found.base == VOLUME):
                    return text[: gap.start()], unit
        return text, ""
