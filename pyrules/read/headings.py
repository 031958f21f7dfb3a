"""From a column's heading to its fact and unit."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from pyrules.errors import did_you_mean
from pyrules.values.units import canonical

if TYPE_CHECKING:
    from pyrules.law.vocabulary import Fact

NAME, KIND, IGNORE, UNIT = "name", "kind", "ignore", "unit"
LONGEST_HEADING = 200

# Best first: beside "Field name", a column of "Name" may well be the operator's.
_NAMES = ("field name", "field", "field id", "field no", "field number", "name", "site name")
_BRACKETS = re.compile(r"(.*?)[(\[](.*)[)\]][\s*:?]*")
_UNIT_COLUMN = re.compile(r"(.*?)(?:units?|uom)")


class Heading(NamedTuple):
    target: str  # a fact, NAME, KIND or IGNORE; UNIT for units that do not name their fact
    unit: str | None = None
    holds_units: bool = False  # the column gives the unit of `target`, not its value
    rank: int = 0  # among the columns that could be the name


def simple(text: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())


class Headings:
    """Understands the headings of one kind of case. `columns` are the user's own."""

    def __init__(self, facts: Mapping[str, Fact], columns: Mapping[str, str]) -> None:
        self._facts = {name: fact for name, fact in facts.items() if not fact.hidden}
        visible = self._facts.values()
        self._known = {
            **{simple(fact.label): Heading(fact.name) for fact in visible},
            **{simple(alias): Heading(fact.name) for fact in visible for alias in fact.aliases},
            **{simple(name): Heading(name) for name in self._facts},
            **{simple(name): Heading(NAME, rank=rank) for rank, name in enumerate(_NAMES, 1)},
            KIND: Heading(KIND),
        }
        self._own = {_key(heading): target for heading, target in columns.items()}

    def find(self, text: str) -> Heading | None:
        text = " ".join(unicodedata.normalize("NFKC", text).split())
        if not text or len(text) > LONGEST_HEADING:
            return None
        if (target := self._own.get(_key(text))) is not None:
            return self._mapped(text, target)
        for words, unit in _splits(text):
            target = self._own.get(_key(words))
            if heading := self.target(target) if target else self._known.get(simple(words)):
                fact = self._facts.get(heading.target)
                if fact and fact.numeric and fact.type != "date":
                    return heading._replace(unit=heading.unit or _unit(unit))
                if not unit or _BRACKETS.fullmatch(text) or target:
                    return heading
        return self._unit_column(text)

    def target(self, text: str) -> Heading | None:
        """What a user may map a heading to. It can carry a unit: `depth (in)`."""
        if simple(text) == IGNORE:
            return Heading(IGNORE)
        for words, unit in _splits(text):
            if heading := self._known.get(simple(words)):
                return heading._replace(unit=_unit(unit), rank=0)
        return self._unit_column(text)

    def hint(self, text: str) -> str:
        words = text.partition("(")[0]
        return did_you_mean("_".join(words[:LONGEST_HEADING].lower().split()), self._facts)

    def _mapped(self, text: str, target: str) -> Heading | None:
        heading = self.target(target)
        if heading is None or heading.unit:
            return heading
        units = (unit for _, unit in _splits(text) if unit and canonical(unit))
        return heading._replace(unit=next(units, None))

    def _unit_column(self, text: str) -> Heading | None:
        if match := _UNIT_COLUMN.fullmatch(simple(text)):
            if not match[1]:
                return Heading(UNIT, holds_units=True)
            if (heading := self._known.get(match[1])) and heading.target in self._facts:
                return Heading(heading.target, holds_units=True)
        return None


def with_units(titles: list[str], below: list[str]) -> list[str] | None:
    """The headings joined to the row below them, if that holds nothing but their units."""
    # A heading that is merged down over this row comes twice.
    units = ["" if text.strip() in titles else text.strip(" ()[]") for text in below]
    filled = [unit for unit in units if unit.strip("-")]
    known = [unit for unit in filled if canonical(unit) or _both(unit)]
    # A field named A is not a row that says "acres".
    if len(known) * 2 <= len(filled) or not any(len(unit) > 1 or unit == "%" for unit in known):
        return None
    if any(re.match(r"[<>. ]*\d", unit) for unit in filled):
        return None
    units += [""] * len(titles)
    return [
        f"{title} ({unit})" if title and unit in known and not _BRACKETS.fullmatch(title) else title
        for title, unit in zip(titles, units, strict=False)
    ]


def _key(heading: str) -> str:
    return simple(heading) or heading.strip()


def _splits(text: str) -> list[tuple[str, str]]:
    """The ways to take a heading as some words and a unit."""
    if match := _BRACKETS.fullmatch(text):
        # The whole text comes last here, since without its brackets "(%)" would be lost.
        return [(match[1], match[2].strip()), (text, "")]
    splits = []
    for gap in re.finditer(r"[\s_,]+(?:in[ _](?=\w))?|(?=%)", text):
        unit = text[gap.end() :].replace("_", " ").strip()
        if unit and (canonical(unit) or _both(unit)):
            splits.append((text[: gap.start()], unit))
        elif canonical(slashed := unit.replace(" ", "/")):  # rate_gal_ac
            splits.append((text[: gap.start()], slashed))
    return [*splits, (text, "")] if text.endswith("%") else [(text, ""), *reversed(splits)]


def _both(unit: str) -> bool:
    """Whether this offers a choice, as "gal/ac or tons/ac" and "gal or tons/acre" do."""
    parts = re.split(r" or |[,;|]| / ", unit.lower())
    return len(parts) > 1 and all(canonical(re.sub(r" (if|for) .*", "", part)) for part in parts)


def _unit(written: str) -> str | None:
    """A note in brackets is kept as if it were a unit, so that a bare number is not misread."""
    if not written or _both(written) or simple(written) in ("peracre", "optional", "required"):
        return None
    return written
