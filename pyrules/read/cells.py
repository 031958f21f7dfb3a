"""A cell's text as a value."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, TypeAlias

from pyrules.columns import Cells, each, unmerged
from pyrules.errors import column_flag
from pyrules.law.lists import parse_citations
from pyrules.read.meanings import UNKNOWN, Meaning, interpret
from pyrules.read.sheet import EPOCH, UNREADABLE
from pyrules.read.tree import shorten
from pyrules.values.parse import LONGEST_VALUE, NoUnitError, Parsed
from pyrules.values.tuples import NamedTuple

if TYPE_CHECKING:
    from pyrules.law.vocabulary import Fact

_NUMBER = re.compile(r"\d+(?:[.,]\d+)+")
_DECIMAL_COMMA = re.compile(r"(?:\d+|\d{1,3}(?:\.\d{3})+),(?:\d\d?|\d{4,})|(?:0|\d{4,}),\d+")
_EITHER = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_DAY_AND_MONTH = re.compile(r"(?<![\d./-])(\d\d?)[-/.](\d\d?)[-/.]\d\d")
_EMPTY = ("", "-", "--", "\N{EN DASH}", "\N{EM DASH}")
# What databases, statistics programs and people put where a value is missing.
_NULL = re.compile(r"(?i)<?(?:null|nan|nat)>?|<na>|\\n|n\.a\.?|unk\.?|tbd|no ?data|missing|\?+")
_SIZE = re.compile(r"\d+[.,]\d+|[1-9]\d+|[\d.,]+ ?(?:ac|acres?|ha)\.?", re.IGNORECASE)
_ERROR = re.compile(r"#(?:[A-Z/0]+[!?]|N/A|#+)")


Faults: TypeAlias = Cells  # a message for each row, or None


class _Fault(NamedTuple):
    message: str


class Style(NamedTuple):
    """How a table writes numbers, judged from its first rows."""

    may_use_commas: bool = False  # as decimal marks
    uses_commas: bool = False
    epoch: int = EPOCH  # the day from which a workbook counts

    @classmethod
    def of(cls, delimiter: str | None, numbers: Iterable[str]) -> Style:
        found = [each for text in numbers for each in _NUMBER.findall(text[:LONGEST_VALUE])]
        commas = delimiter != "," and any(map(_DECIMAL_COMMA.fullmatch, found))
        points = any(re.fullmatch(r"[\d,]+\.\d\d?", each) for each in found)
        doubt = commas or (delimiter == ";" and not points)
        return cls(doubt, commas)


def read_cells(convert: Callable[..., object], *texts: Cells) -> tuple[Cells, Faults]:
    """A column's values, with None for each cell that is at fault. Like texts share one call."""
    with suppress(ValueError):
        return unmerged(convert, *texts), None

    def attempt(*row: str) -> object:
        try:
            return convert(*row)
        except ValueError as error:
            return _Fault(str(error))

    cells = unmerged(attempt, *texts)
    return (
        unmerged(lambda one: None if type(one) is _Fault else one, cells),
        each(lambda one: one.message if type(one) is _Fault else None, cells),
    )


def plain_text(text: str) -> str:
    """A cell without its padding, or an error if the spreadsheet could not work it out."""
    text = text.strip()
    if text.startswith(UNREADABLE):
        raise ValueError(text.removeprefix(UNREADABLE))
    if text.startswith("#") and _ERROR.fullmatch(text):
        raise ValueError(f"The spreadsheet shows the error {shorten(text)} here. Mend the cell.")
    if text.startswith('="') and text.endswith('"'):  # how exports keep a leading zero
        return text[2:-1]
    return text


def name_in(text: str) -> str | None:
    if text[:1].isalnum() and text[-1].isdigit():  # most are so, and no mark for a gap is
        return text
    text = plain_text(text)
    is_blank = text in _EMPTY or text.lower() in ("n/a", "unknown") or _NULL.fullmatch(text)
    # A CSV keeps a spreadsheet from running "=B" or "+40" by putting an apostrophe first.
    return None if is_blank else text[1:] if text[:2] in ("'=", "'+", "'-", "'@") else text


def could_be_day_first(text: str) -> int:
    """The first figure of a date that would be another with the day first, or else 0."""
    match = _DAY_AND_MONTH.search(text[:LONGEST_VALUE])
    return int(match[1]) if match and int(match[1]) != int(match[2]) <= 12 else 0


def parse_cell(
    facts: Mapping[str, Fact],
    fact: Fact,
    text: str,
    unit: str | None,
    style: Style,
    may_be_size: bool = False,
) -> Meaning:
    text = plain_text(text)
    if text in _EMPTY:
        return Meaning(None)
    if may_be_size and _SIZE.fullmatch(text):
        raise ValueError(
            f"{text} looks like a size, and {fact.name} is the name of a part of a field. Put the "
            f"unit in the heading or, if it is a name, say so with {column_flag(fact.name)}."
        )
    if text == "000" and fact.zero_is_nothing:
        raise ValueError("000 looks like the end of a number that a comma split. Put it in quotes.")
    if _NULL.fullmatch(text):
        meaning = Meaning(None)
    elif fact.type == "citations":
        meaning = Meaning(Parsed(cited) if (cited := parse_citations(fact, [text])) else None)
    elif fact.type == "limits":
        raise ValueError("A list of limits does not fit in a cell. Give this case in YAML.")
    else:
        try:
            written = _as_typed(fact, text, style)
            meaning = interpret(facts, fact, written, unit, in_log=True, in_table=True)
        except NoUnitError as error:
            advice = f"Put it in the heading, or use {column_flag(f'{fact.name} (UNIT)')}."
            raise ValueError(f"{error} {advice}") from None
    if meaning.parsed or meaning.implied or fact.type == "text":
        return meaning
    return Meaning(Parsed(UNKNOWN))


def _as_typed(fact: Fact, text: str, style: Style) -> str:
    if fact.type == "date":
        if re.fullmatch(r"[3-6]\d{4}(\.\d+)?", text):  # a date that has lost its format
            moment = datetime.fromordinal(style.epoch) + timedelta(days=float(text))
            return (moment if "." in text else moment.date()).isoformat()
    elif fact.numeric and style.may_use_commas:
        return _NUMBER.sub(lambda match: _with_point(match[0], style), text)
    return text


def _with_point(number: str, style: Style) -> str:
    if _EITHER.fullmatch(number):
        # Nobody writes 12,000 for twelve, unless the table is full of decimal commas.
        if not style.uses_commas and ("." in number or number.endswith("0")):
            return number
        if style.uses_commas and "," in number and not number.endswith("0"):
            return number.replace(",", ".")
        raise ValueError(
            f"{number} is ambiguous where a comma may be the decimal mark. Write "
            f"{re.sub('[.,]', '', number)}, or use more or fewer than three decimals."
        )
    if _DECIMAL_COMMA.fullmatch(number) or re.fullmatch(r"\d{1,3}(\.\d{3}){2,}", number):
        return number.replace(".", "").replace(",", ".")
    return number
