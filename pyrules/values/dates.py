"""Dates, as people write them."""

from __future__ import annotations

import re
from datetime import date

MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
EARLIEST_YEAR = 1900
LATEST_YEAR = 2199  # deadlines are counted on from a date, and the calendar ends at 9999
_TIME_OF_DAY = re.compile(r"(?:t|,? )\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m|z|[+-]\d\d:?\d\d)?$")
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")


def parse_date(written: str) -> int:
    """The ordinal of a day, from lower-case text."""
    text = _WEEKDAY.sub("", _TIME_OF_DAY.sub("", written))
    if match := re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", text) or re.fullmatch(
        r"(20\d\d)(\d\d)(\d\d)", text
    ):
        year, month, day = map(int, match.groups())
    elif match := re.fullmatch(r"(\d\d?)[-/](\d\d?)[-/](\d{4})", text):
        month, day, year = map(int, match.groups())
    elif match := re.fullmatch(r"(\d\d?)/(\d\d?)/(\d\d)", text):
        month, day, year = map(int, match.groups())
        year = _full_year(year)
    elif named := _with_month_name(text):
        year, month, day = named
    else:
        raise ValueError(f"Cannot read {text!r} as a date. Write it as 2026-05-14 or 5/14/2026.")
    if year < EARLIEST_YEAR:
        raise ValueError(f"The year of {text} is before {EARLIEST_YEAR}. Check it.")
    if year > LATEST_YEAR:
        raise ValueError(f"The year of {text} is after {LATEST_YEAR}. Check it.")
    try:
        return date(year, month, day).toordinal()
    except ValueError:
        raise ValueError(
            f"There is no such day as {text}. Write year-month-day or month/day/year."
        ) from None


def _full_year(year: int) -> int:
    return year + (2000 if year < 69 else 1900)  # the POSIX convention


def _with_month_name(text: str) -> tuple[int, int, int] | None:
    day, month, year = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<month>[a-z]{3,})", r"(?P<year>\d+)"
    for order in ((day, month, year), (month, day, year)):
        if (match := re.fullmatch("[ ,./-]+".join(order), text)) and len(match["year"]) in (2, 4):
            for number, name in enumerate(MONTHS, 1):
                if name.lower().startswith(match["month"]):
                    written = int(match["year"])
                    full = _full_year(written) if len(match["year"]) == 2 else written
                    return full, number, int(match["day"])
    return None
