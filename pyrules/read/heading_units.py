"""Finds a unit wherever a heading, or the row below it, puts one."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from pyrules.values.dates import date_style
from pyrules.values.parse import parse_value
from pyrules.values.tuples import NamedTuple
from pyrules.values.units import canonical, dimension

if TYPE_CHECKING:
    from pyrules.law.vocabulary import Fact

BRACKETS = re.compile(r"(.*?)[(\[](.*)[)\]][\s*:?]*")
_TOKEN = re.compile(r"""\d[\d,]*s?\b|[A-Z]?[a-z]+\d?|[A-Z]+(?![a-z])\d?|\d+|[^\W_]+|[/%"']""")
_SCALE = re.compile(r"(?<![\d.])(?:10+|1,000|'?000)(?!\d)|thousand|hundred|\bk\b", re.IGNORECASE)
_NO_UNIT = re.compile(r"per ?acre|/ ?ac(?:re)?|optional|required|#|no\.|number", re.IGNORECASE)
_ALSO_WORDS = ("in", "min", "a", "d", "h", "l", "m", "t")  # units only at the end of a heading
_LABELS = ("", "years", "months", "ac", "in")  # of a title's own figures, as in "Crop year: 2026"
_LONGEST_TITLE = 200
_LONGEST_UNIT = 7  # tokens


class Split(NamedTuple):
    before: str
    unit: str
    after: str


def splits(text: str) -> list[Split]:
    """Each run of words in a heading that is a unit, longest first."""
    tokens = _TOKEN.findall(text)
    return sorted(_splits(tokens), key=lambda split: len(split.before) + len(split.after))


def _splits(tokens: list[str]) -> Iterator[Split]:
    for start in range(len(tokens)):
        before = tokens[:start]
        if len(before) > 1 and before[-1].lower() == "in":  # Depth in feet
            before.pop()
        for end in range(start + 1, min(start + _LONGEST_UNIT, len(tokens)) + 1):
            spaced = " ".join(tokens[start:end]).replace(" / ", "/")
            if spaced.lower() in _ALSO_WORDS and (end < len(tokens) or not start):
                continue
            slashed = re.sub(r"(?<=[a-zA-Z]) ", "/", spaced)  # rate_gal_ac
            for unit in dict.fromkeys((spaced, slashed)):
                if canonical(unit) or offers_choice(unit):
                    yield Split(" ".join(before), unit, " ".join(tokens[end:]))
                    break


def units_named(title: str) -> list[str]:
    """The units that a sheet's title gives for its numbers, as in "Rates in 1000 gal/ac"."""
    clauses = re.split(r"[;:()]|, ", title[:_LONGEST_TITLE])
    found = (split for clause in clauses for split in splits(clause)[:1])
    said = (each for each in found if not each.after and not each.before[-1:].isdigit())
    units = (canonical(each.unit) for each in said if len(each.unit) > 1)
    return [unit for unit in units if unit and unit not in _LABELS]


def offers_choice(unit: str) -> bool:
    """As "gal/ac or tons/ac" and "gal or tons/acre" do."""
    parts = re.split(r" or |[,;|]| / ", unit.lower())
    return len(parts) > 1 and all(canonical(re.sub(r" (if|for) .*", "", part)) for part in parts)


def as_unit(written: str) -> str | None:
    """A note in brackets is kept as if it were a unit, so that a bare number is not misread."""
    return None if not written or offers_choice(written) or _NO_UNIT.fullmatch(written) else written


def fits(fact: Fact, unit: str) -> bool:
    try:
        return fact.numeric and bool(parse_value(fact, "1", unit))
    except ValueError:
        return False


def on_an_acre(fact: Fact, unit: str) -> str:
    """Beside a rate, "gal" is short for gal/ac."""
    is_short = fact.unit_fact and not fits(fact, unit) and canonical(f"{unit}/ac")
    return f"{unit}/ac" if is_short else unit


def unit_for(fact: Fact, text: str) -> str | None:
    """The unit in a heading of the user's own. One that does not fit is kept, to be refused."""
    if fact.type == "date":
        return date_style(text)[0] or None
    note = match[2].strip() if (match := BRACKETS.fullmatch(text)) else ""
    if offers_choice(note):
        return None
    found = splits(text)
    if match and canonical(note):
        found.insert(0, Split(match[1], note, ""))
    for before, unit, after in found:
        if offers_choice(unit):
            return None
        is_partial = _SCALE.search(f"{before} {after}") or re.match(r"(?i)/|per\b", after)
        if fits(fact, whole := on_an_acre(fact, unit)):
            return text if is_partial else whole
        # "This week" and "per acre" say when and where, not in what unit.
        if unit == note or dimension(canonical(unit) or "") not in ("time", "years", "area"):
            return unit
    return (note or text) if _SCALE.search(text) else None


def with_units(titles: list[str], beside: list[str], *, is_above: bool = False) -> list[str] | None:
    """The headings joined to the row beside them, if that holds nothing but their units."""
    # A heading that is merged down over this row comes twice.
    units = ["" if text.strip() in titles else text.strip(" ()[]").strip("-") for text in beside]
    filled = list(filter(None, units))
    known = [u for u in filled if canonical(u) or offers_choice(u) or _is_format(u)]
    # A field named A is not a row that says "acres".
    words = [unit for unit in known if len(unit) > 1 or unit == "%"]
    if len(known) * 2 <= len(filled) or not words:
        return None
    if is_above and units[0] and len(filled) == 1 < len(titles):
        return None  # a title, for the whole sheet
    # "1000 gal/ac" is a unit only where nothing else on the row could be a value.
    if numbers := [unit for unit in filled if re.match(r"[<>. ]*\d", unit)]:
        is_bare = len(words) == len(filled) and len(titles) > 1
        if not is_bare or not set(numbers) <= set(known):
            return None
    units += [""] * len(titles)
    return [_joined(title, unit) for title, unit in zip(titles, units, strict=False)]


def _is_format(text: str) -> bool:
    style, rest = date_style(text)
    return (bool(style) and not rest.strip(" ,")) or text.lower() in ("y/n", "yes/no")


def _joined(title: str, unit: str) -> str:
    own = BRACKETS.fullmatch(title)
    if not title or not unit or (own and canonical(own[2]) == (canonical(unit) or unit)):
        return title
    return f"{title} ({unit})"
