"""The cells of one column as values. Each distinct text is parsed once."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple

from pyrules.law.lists import parse_citations
from pyrules.read.sheet import UNCALCULATED
from pyrules.read.tree import shorten
from pyrules.values.parse import LONGEST_VALUE, Parsed, parse_value

if TYPE_CHECKING:
    from pyrules.law.vocabulary import Fact

_MOST_REMEMBERED = 50_000
_EXCEL_EPOCH = date(1899, 12, 30).toordinal()
_NUMBER = re.compile(r"\d+(?:[.,]\d+)+")
_DECIMAL_COMMA = re.compile(r"(?:\d+|\d{1,3}(?:\.\d{3})+),(?:\d\d?|\d{4,})|(?:0|\d{4,}),\d+")
_EITHER = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_DAY_AND_MONTH = re.compile(r"\s*(\d\d?)[-/](\d\d?)[-/]\d\d")
_ERROR = re.compile(r"#(?:[A-Z/0]+[!?]|N/A|#+)")


class Fault(NamedTuple):
    message: str


class Style(NamedTuple):
    """How a table writes numbers and dates, judged from its first rows."""

    may_use_commas: bool = False  # as decimal marks
    uses_commas: bool = False
    day_first: bool = False

    @classmethod
    def of(cls, delimiter: str | None, numbers: Iterable[str], dates: Iterable[str]) -> Style:
        found = [each for text in numbers for each in _NUMBER.findall(text[:LONGEST_VALUE])]
        commas = delimiter != "," and any(map(_DECIMAL_COMMA.fullmatch, found))
        points = any(re.fullmatch(r"[\d,]+\.\d\d?", each) for each in found)
        days = [match for text in dates if (match := _DAY_AND_MONTH.match(text))]
        day_first = any(int(day[1]) > 12 >= int(day[2]) for day in days)
        month_first = any(int(day[2]) > 12 >= int(day[1]) for day in days)
        doubt = commas or (delimiter == ";" and not points)
        return cls(doubt, commas, day_first and not month_first)


class Cells(dict[Any, Any]):
    """A cache that fills itself, so that a whole column is converted by `map` at C speed."""

    def __init__(self, convert: Callable[[Any], object]) -> None:
        self._convert = convert
        self.has_faults = False

    def __missing__(self, key: Any) -> object:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        try:
            value = self._convert(key)
        except ValueError as error:
            value = Fault(str(error))
            self.has_faults = True
        self[key] = value
        return value


def plain_text(text: str) -> str:
    """A cell without its padding, or an error if the spreadsheet could not work it out."""
    text = text.strip()
    if text == UNCALCULATED:
        raise ValueError(
            "This formula has no saved result. Open the workbook in a spreadsheet and save it."
        )
    if text.startswith("#") and _ERROR.fullmatch(text):
        raise ValueError(f"The spreadsheet shows the error {shorten(text)} here. Mend the cell.")
    if text.startswith('="') and text.endswith('"'):  # how exports keep a leading zero
        return text[2:-1]
    return text


def parse_cell(fact: Fact, text: str, unit: str | None, style: Style) -> Parsed | None:
    text = plain_text(text)
    if text in ("", "-", "--", "\N{EN DASH}", "\N{EM DASH}"):
        return None
    if fact.type == "citations":
        return Parsed(cited) if (cited := parse_citations(fact, [text])) else None
    if fact.type == "limits":
        raise ValueError("A list of limits does not fit in a cell. Give this case in YAML.")
    if fact.type == "date":
        if re.fullmatch(r"[3-6]\d{4}(\.\d+)?", text):  # a date that has lost its format
            return Parsed(_EXCEL_EPOCH + int(text[:5]))
        if style.day_first and (day := _DAY_AND_MONTH.match(text)) and int(day[1]) != int(day[2]):
            raise ValueError("This column seems to put the day first. Write dates as 2026-05-14.")
    elif fact.numeric and style.may_use_commas:
        text = _NUMBER.sub(lambda match: _with_point(match[0], style), text)
    return parse_value(fact, text, unit)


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
