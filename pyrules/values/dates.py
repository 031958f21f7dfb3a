"""Dates, as people write them."""

from __future__ import annotations

import re
from datetime import date, datetime, timedelta, timezone

from pyrules.values.domain import NONE, Number, Span

MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
EARLIEST_YEAR = 1900
LATEST_YEAR = 2199  # deadlines are counted on from a date, and the calendar ends at 9999
DAY_FIRST, MONTH_FIRST, YEAR_FIRST = "day first", "month first", "year first"

_ORDERS = {
    YEAR_FIRST: r"(?:y+|year)\W?(?:m+|month)\W?(?:d+|day)",
    DAY_FIRST: r"(?:d+|day)\W?(?:m+|month)(?:\W?(?:y+|year))?|day.first|uk|european",
    MONTH_FIRST: r"(?:m+|month)\W?(?:d+|day)(?:\W?(?:y+|year))?|month.first",
}
_OFFSETS = {"z": 0, "utc": 0, "gmt": 0, "edt": -4, "est": -5, "cdt": -5, "cst": -6}  # hours
_ZONE = "|".join(_OFFSETS)
_TIME_OF_DAY = (
    r"(?:t|,? )(?P<hour>\d\d?):(?P<minute>\d\d)(?::\d\d(?:\.\d+)?)? ?(?P<half>[ap]m)? ?"
    rf"(?P<zone>{_ZONE})?(?:(?P<sign>[+-])(?P<hours>[01]?\d)(?::?(?P<minutes>[0-5]\d))?)?$"
)
_WEEKDAY = r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? "
_DAY, _MONTH = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<month>[a-z]{3,})"
_YEAR, _GAP = r"(?P<year>\d{4}|\d\d)", "[ ,./-]+"
_FORMS = (
    r"(?P<year>\d{4})[-/.](?P<month>\d\d?)(?:[-/.](?P<day>\d\d?))?",
    r"(?P<year>20\d\d)(?P<month>\d\d)(?P<day>\d\d)",
    _GAP.join((_DAY, _MONTH, _YEAR)),
    _GAP.join((_MONTH, _DAY, _YEAR)),
    rf"(?P<month>[a-z]{{3,}}|\d\d?){_GAP}(?P<year>\d{{4}})",
)
_IN_FIGURES = {
    None: rf"(?P<month>\d\d?)[-/](?P<day>\d\d?)(?:/|-(?=\d{{4}})){_YEAR}",
    MONTH_FIRST: rf"(?P<month>\d\d?)[-/.](?P<day>\d\d?)[-/.]{_YEAR}",
    DAY_FIRST: rf"(?P<day>\d\d?)[-/.](?P<month>\d\d?)[-/.]{_YEAR}",
    YEAR_FIRST: rf"{_YEAR}[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
}
_RUN_OF_DAYS = r"([a-z]+\.? |\d\d?/)(\d\d?) ?- ?\1?(\d\d?)([ ,/]+\d{4})"  # Oct 1-3, 2025


def date_style(heading: str) -> tuple[str, str]:
    """What a heading says of the order and the time zone of its dates, and the rest of it."""
    rest, said = heading.lower().replace("_", " "), []
    for order, pattern in _ORDERS.items():
        rest, count = re.subn(rf"\b(?:{pattern})\b", "", rest)
        said += [order] * bool(count)
    rest, count = re.subn(r"\b(?:utc|gmt)\b", "", rest)
    return ", ".join(said + ["UTC"] * bool(count)), rest


def parse_days(text: str, style: str | None = None, zone: str | None = None) -> Number | Span:
    """A day's ordinal or a run of days, from lower-case text.

    `style` is from `date_style`. An instant is put on the day that it falls on in `zone`.
    """
    low, high = _ends(text, style or "", zone)
    if low > high:
        raise ValueError(f"The range {text!r} is reversed. Write the earlier day first.")
    return low if low == high else Span(low, high, False, high == NONE)


def day_words(day: date) -> str:
    return f"{MONTHS[day.month - 1]} {day.day}, {day.year}"


def parse_date(text: str) -> int:
    """The ordinal of one day."""
    return _period(text, "", None)[0]


def _ends(text: str, style: str, zone: str | None) -> tuple[Number, Number]:
    if re.fullmatch(_FORMS[0], text):  # the usual form, which need not wait for the patterns below
        return _period(text, style, zone)
    bounds = r"(?:(from|after) (.+?))?(?:(?:^| and | )(before|up to) (.+))?"
    if (match := re.fullmatch(bounds, text)) and " to " not in (match[2] or ""):
        low: Number = 0
        high: Number = NONE
        if match[1]:
            first, last = _period(match[2], style, zone)
            low = first if match[1] == "from" else last + 1
        if match[3]:
            first, last = _period(match[4], style, zone)
            high = last if match[3] == "up to" else first - 1
        return low, high
    if (run := re.fullmatch(_RUN_OF_DAYS, text)) and DAY_FIRST not in style:
        text = f"{run[1]}{run[2]}{run[4]} to {run[1]}{run[3]}{run[4]}"
    ends = re.split(
        r" (?:to|through|-) |(?<=/\d{4})-(?=\d+/)", text.removeprefix("from "), maxsplit=1
    )
    first, last = _period(ends[0], style, zone)
    return first, _period(ends[1], style, zone)[1] if ends[1:] else last


def _period(written: str, style: str, zone: str | None) -> tuple[int, int]:
    """The first and last days of one date or one month."""
    time = re.search(_TIME_OF_DAY, written) if ":" in written else None
    text = re.sub(_WEEKDAY, "", written[: time.start()] if time else written)
    order = next((order for order in _ORDERS if order in style), None)
    matches = (re.fullmatch(form, text) for form in (*_FORMS, _IN_FIGURES[order]))
    parts = next((match.groupdict() for match in matches if match), None)
    month = _month(parts["month"]) if parts else None
    if parts is None or month is None:
        raise ValueError(f"Cannot read {text!r} as a date. Write it as 2026-05-14 or 5/14/2026.")
    year = int(parts["year"])
    if len(parts["year"]) == 2:
        year += 2000 if year < 69 else 1900  # the POSIX convention
    if year < EARLIEST_YEAR:
        raise ValueError(f"The year of {text} is before {EARLIEST_YEAR}. Check it.")
    if year > LATEST_YEAR:
        raise ValueError(f"The year of {text} is after {LATEST_YEAR}. Check it.")
    try:
        day = date(year, month, int(parts.get("day") or 1))
    except ValueError:
        advice = (
            f"The heading says {order}." if order else "Write year-month-day or month/day/year."
        )
        raise ValueError(f"There is no such day as {text}. {advice}") from None
    if not parts.get("day"):
        from calendar import monthrange

        return day.toordinal(), day.toordinal() + monthrange(year, month)[1] - 1
    if time and zone:
        day = _local_day(day, time, style, zone)
    return day.toordinal(), day.toordinal()


def _month(written: str) -> int | None:
    if written.isdecimal():
        return int(written)
    return next((n for n, name in enumerate(MONTHS, 1) if name.lower().startswith(written)), None)


def _local_day(day: date, time: re.Match[str], style: str, zone: str) -> date:
    named = time["zone"] or style.rpartition(" ")[2].lower()
    if time["sign"]:
        offset = timedelta(hours=int(time["hours"]), minutes=int(time["minutes"] or 0))
        offset = -offset if time["sign"] == "-" else offset
    elif named in _OFFSETS:
        offset = timedelta(hours=_OFFSETS[named])
    else:
        return day
    from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

    hour = int(time["hour"])
    if time["half"]:
        hour = hour % 12 + 12 * (time["half"] == "pm")
    midnight = datetime(day.year, day.month, day.day, tzinfo=timezone(offset))
    try:
        instant = midnight + timedelta(hours=hour, minutes=int(time["minute"]))
        return instant.astimezone(ZoneInfo(zone)).date()
    except ZoneInfoNotFoundError:
        raise ValueError(f"This computer lacks the zone {zone}. Write the local date.") from None
