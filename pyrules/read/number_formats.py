"""What a cell's format adds to its value: 18 under `0\\"` is 18 inches, whatever the heading says.

A number keeps the digits that its format rounds away. The words around it are passed on as shown,
so those that are no unit or comparison are refused just as if they had been typed.
"""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from datetime import date, time, timedelta
from functools import lru_cache

from pyrules.read.sheet import UNREADABLE
from pyrules.values.dates import MONTHS
from pyrules.values.tuples import NamedTuple
from pyrules.values.units import canonical

_TOKEN = re.compile(
    r"""
    "(?P<quoted>[^"]*)"? | \\(?P<escaped>.) | \[\$(?P<currency>[^\]-]*)[^\]]*\]
    | \[(?P<relation><[=>]?|>=?|=)\s*(?P<bound>-?\d*\.?\d+(?:e[+-]?\d+)?)\s*\]
    | (?P<unseen>[_*].|\[(?![hms]+\])[^\]]*\])
    | (?P<digits>general|@|\.?[0\#?][0\#?.,]*(?:e[+-][0\#]+|/[\d\#?]+)?)
    | (?P<bare>.)
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_RELATIONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">": operator.gt,
    ">=": operator.ge,
    "<>": operator.ne,
}
_MULTIPLE = re.compile(r"\s*(?:([kK]|(?i:thousands?)|,?000(?:'?s)?)|(?i:millions?)|(MM?))(?!\w)")
_BOUND = re.compile(
    r"[<>≤≥]=?|\b(?:before|after|by|under|over|up to|at least|at most|\w+ than)\b", re.IGNORECASE
)


class _Section(NamedTuple):
    """A format has a section each for positive numbers, negative ones, zero and text."""

    words: list[str]  # before, between and after the runs of digits
    digits: list[str]
    bare: str  # what is neither quoted nor digits, such as % and the codes of a date
    condition: tuple[Callable[[float, float], bool], float] | None


def shown(value: object, style: str) -> str:
    """A cell's value as text, with whatever its format says about it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return _figure(value) if style == "General" else _number(value, style)
    if isinstance(value, date | time | timedelta):
        return _moment(value, _sections(style)[0])
    text = str(value).replace("_x000D_", "")  # Excel's escape for a carriage return
    if "@" in style and text.strip() and (section := _sections(style)[-1]).digits == ["@"]:
        return text.join(section.words) if "".join(section.words).strip() else text
    return text


def says_more(style: str) -> bool:
    """Whether a format shows words, or a number other than the one that the cell holds."""
    return any(
        "".join(section.words).strip(" -()$") or "".join(section.digits).endswith(",")
        for section in _sections(style)
    )


@lru_cache(256)
def _sections(style: str) -> list[_Section]:
    sections = [_Section([""], [], "", None)]
    for token in _TOKEN.finditer(style):
        last = sections[-1]
        if token["bare"] == ";":
            sections.append(_Section([""], [], "", None))
        elif token["relation"]:
            condition = _RELATIONS[token["relation"]], float(token["bound"])
            sections[-1] = last._replace(condition=condition)
        elif token["digits"]:
            last.digits.append(token["digits"])
            last.words.append("")
        elif not token["unseen"]:
            last.words[-1] += token[token.lastgroup or 0]
            sections[-1] = last._replace(bare=last.bare + (token["bare"] or ""))
    return sections


def _section_for(value: float, style: str) -> tuple[_Section, float]:
    """The section that shows a number, and the number with the sign that it is shown to have."""
    sections = [each for each in _sections(style)[:3] if each.digits != ["@"]]
    if not sections:
        return _sections(style)[0], value
    usual = (operator.gt if len(sections) > 2 else operator.ge, 0), (operator.lt, 0), None
    for section, default in zip(sections, usual, strict=False):
        condition = section.condition or (None if section is sections[-1] else default)
        if condition is None or condition[0](value, condition[1]):
            break
    else:
        return _sections("General")[0], value
    words = "".join(section.words)
    if value < 0 and section is not sections[0] and _BOUND.search(words):
        return section, -value  # how laboratories store "below 5"
    if not section.digits and re.search(r"\w", words):
        return section, value
    # A zero shown as a dash is still zero, and a loss shown in brackets is still negative.
    is_disguised = not words.strip(" $").strip("-\N{EN DASH}\N{EM DASH}") and value == 0
    if (is_disguised or value < 0 or not section.digits) and not section.condition:
        section = sections[0]
    return (section if section.digits else _sections("General")[0]), value


def _number(value: float, style: str) -> str:
    section, value = _section_for(value, style)
    if not section.digits:
        return section.words[0]
    before, *between, after = section.words
    value *= 100 ** section.bare.count("%")
    thousands = len(section.digits[-1]) - len(section.digits[-1].rstrip(","))
    multiple = _MULTIPLE.match(after)
    if multiple and (not multiple[2] or thousands == 2):  # M may be metres
        power = (1 if multiple[1] else 2) - thousands
        value, after = value * 1000**power, after[multiple.end() :]
    elif thousands:  # either figure may be the one that the heading's unit is for
        return (
            f"{UNREADABLE}This holds {_figure(value)}, but its format shows it as "
            f"{_figure(value / 1000**thousands)}. Clear the format, and check the unit."
        )
    if "".join(between).strip(" ,") or after[:1].isdigit():
        if set("".join(section.digits)) - set("0#?") or value < 0 or value % 1:
            return f"{UNREADABLE}The format {style} changes what this number says. Clear it."
        return _dealt_out(int(value), section)
    if not after.strip() and re.search(r"[a-z]", before, re.IGNORECASE) and canonical(before):
        before, after = "", f" {before}"
    is_padded = not section.digits[0].strip("0") and not between and value % 1 == 0
    figure = _figure(value).zfill(len(section.digits[0]) if is_padded else 0)  # a field named 01
    return f"{before}{figure}{after}".strip()


def _dealt_out(number: int, section: _Section) -> str:
    """`0"-"00` shows 112 as 1-12."""
    rest, text = str(number), section.words[-1]
    for at, places in reversed(list(enumerate(section.digits))):
        cut = -len(places) if at else 0
        text = section.words[at] + rest[cut:].zfill(places.count("0")) + text
        rest = rest[:cut]
    return text


def _figure(value: float) -> str:
    # Fifteen digits are all that a spreadsheet shows, so 0.1 + 0.2 does not cross a limit of 0.3.
    return str(value) if isinstance(value, int) else f"{value:.15g}"


def _moment(value: date | time | timedelta, section: _Section) -> str:
    codes = set(section.bare.lower())
    if isinstance(value, timedelta):
        text = f"{value.total_seconds() / 60:.15g} min"
    elif isinstance(value, time):
        text = value.isoformat("minutes")
    elif value.day == 1 and "m" in codes and codes.isdisjoint("dhs"):
        text = f"{MONTHS[value.month - 1]} {value.year}"  # typed as a month, and stored as its 1st
    else:
        text = date.isoformat(value)
    bound = _BOUND.search("".join(section.words))
    return f"{bound[0]} {text}" if bound else text
