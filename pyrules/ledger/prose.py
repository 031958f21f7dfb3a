"""Finds the figures in legal prose, passing over citations and dates."""

from __future__ import annotations

import re
from collections.abc import Iterator

from quicktions import Fraction

from pyrules.values import units
from pyrules.values.domain import Number
from pyrules.values.tuples import NamedTuple


class Mention(NamedTuple):
    written: str
    value: Number  # in base units
    dimension: str
    # "One of the following" is no figure, yet "two cells" may confirm one.
    incidental: bool = False

    @property
    def amount(self) -> tuple[Number, str]:
        return self.value, self.dimension


_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: value for value, word in enumerate(_SMALL.split())}
_WORDS |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
_SCALES = {"hundred": 100, "thousand": 1000, "million": 1_000_000}
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "tenth": 10}

_WORD = rf"(?:{'|'.join(_WORDS)})\b"
_SCALE = rf"(?:{'|'.join(_SCALES)})\b"
_SPELT = rf"{_WORD}(?:[ -](?:{_WORD}|{_SCALE})){{0,8}}(?:[ -](?:{'|'.join(_PARTS)})s?\b)?"
_FRACTION = r"(?:\d{1,9} )?\d{1,9}/[1-9]\d{0,8}"
_DECIMAL = r"(?:\d{1,3}(?:,\d{3}){1,6}|\d{1,20})(?:\.\d{1,20})?|\.\d{1,20}"
_NUMBER = rf"(?:{_FRACTION}|(?:{_DECIMAL})(?: {_SCALE})?|{_SPELT})"
_FIGURE = re.compile(
    rf"(?<![\w.])(?:(?P<run>{_NUMBER})(?: horizontal to |:)(?P<rise>{_NUMBER})(?: vertical)?"
    rf"|(?:(?P<low>{_NUMBER})(?: to | or | and |-(?=\d)))?(?P<number>{_NUMBER}))",
    re.IGNORECASE,
)
_UNIT_WORD = re.compile(r"[ /-]?(?:%|[^\W\d_]+)")
_QUALIFIER = re.compile(r"(?: or (?:more|less|fewer))?(?: (?:calendar|consecutive|working))?")
_LONGEST_UNIT = 5  # words, as in "gallons per acre per day"
_EVERYDAY_WORDS = re.compile(r" (?:a|in(?= \w))")

_LEVEL = r"(?:\d+\.\d+|\(\w{1,4}\)|\d+[a-z]?\.(?!\d)|[a-z]\.)"
_LEVELS = rf"(?:,? ?(?:(?:and|or|to) )?{_LEVEL})*"
_MONTH = "January|February|March|April|May|June|July|August|September|October|November|December"
_NOT_FIGURES = re.compile(
    rf"(?:\b(?:[A-Z]{{2,5}}|[Ss]s?\.|[Cc]hs?\.|Tables?|Standard|No\.)|§) \d+(?:\.\d+)?{_LEVELS}"
    rf"|\b(?i:subs?|pars?|subds?|subpars?)\.{_LEVELS}"
    rf"|\(\w{{1,4}}\){_LEVELS}"
    rf"|\b(?:{_MONTH})(?: \d{{1,2}}\b)?(?:,? \d{{4}}\b)?"
    r"|\b\d{1,4}-\d{1,2}-\d{1,4}\b|https?://\S+"
)
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2013\u2212", "-") | {"½": " 1/2", "¼": " 1/4", "¾": " 3/4"}
)


def figures_in(prose: str) -> Iterator[Mention]:
    prose = _NOT_FIGURES.sub(";", " ".join(prose.translate(_TYPOGRAPHY).split()))
    for match in _FIGURE.finditer(prose):
        if match["run"]:
            if rise := _value(match["rise"]):
                yield Mention(match[0], _value(match["run"]) / rise, units.dimension(":1"))
            continue
        spelling, unit = _unit_at(prose, match.end())
        # Both ends of "2 to 3 feet" are in feet.
        for number in filter(None, (match["low"], match["number"])):
            value = _value(number) * units.size(unit)
            incidental = not unit and number[0].isalpha()
            yield Mention(number + spelling, value, units.dimension(unit), incidental)


def _unit_at(prose: str, start: int) -> tuple[str, str]:
    """The longest run of words that spells a unit, and that unit. A bare count has neither."""
    found = ("", "")
    qualifier = _QUALIFIER.match(prose, start)
    end = first = qualifier.end() if qualifier else start
    for _ in range(_LONGEST_UNIT):
        word = _UNIT_WORD.match(prose, end)
        if not word:
            break
        end = word.end()
        everyday = _EVERYDAY_WORDS.match(prose, first)
        if everyday and everyday.end() == end:
            break
        if unit := units.canonical(prose[first:end].replace("-", " ").replace(" a ", " per ")):
            found = (prose[start:end], unit)
    return found


def _value(number: str) -> Fraction:
    total = group = Fraction(0)
    for word in re.split("[ -]", number.lower()):
        if word in _WORDS:
            group += _WORDS[word]
        elif word == "hundred":
            group *= _SCALES[word]
        elif word in _SCALES:
            total, group = total + group * _SCALES[word], Fraction(0)
        elif word.removesuffix("s") in _PARTS:
            group /= _PARTS[word.removesuffix("s")]
        else:
            group += Fraction(word.replace(",", ""))
    return total + group
