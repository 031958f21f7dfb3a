"""One result as a laboratory writes it: a number, a non-detect, or either with a qualifier."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from pyrules.law.lists import split_unit
from pyrules.law.vocabulary import Fact
from pyrules.read.cells import Style, parse_cell, plain_text
from pyrules.read.records.samples import ANYTHING
from pyrules.read.tree import shorten
from pyrules.values.domain import NONE, Number, Span, as_range
from pyrules.values.gauges import VOLUME, gauge_of
from pyrules.values.tuples import NamedTuple

# Both are read bare. As in any table, 12.000 gallons is ambiguous, and 1.250 mg/L is not.
_GALLONS, _NUMBER = (Fact("result", "number", "", "", "", unit=unit) for unit in ("gal", "mg/L"))
_QUALIFIERS = ("under", "over", "as_given", "not_detected")


class Written(NamedTuple):
    result: str
    unit: str
    qualifier: str
    detection_limit: str


class Reading(NamedTuple):
    value: Span
    unit: str
    fault: str = ""


def reading(written: Written, words: Mapping[str, set[str]], style: Style) -> Reading | None:
    """None where nothing was sampled."""
    try:
        return _reading(Written(*map(plain_text, written)), words, style)
    except ValueError as error:
        return Reading(ANYTHING, written.unit, str(error))


def _reading(written: Written, words: Mapping[str, set[str]], style: Style) -> Reading | None:
    def meaning(text: str) -> str | None:
        return next((each for each in _QUALIFIERS if text.casefold() in words.get(each, ())), None)

    text, unit, flag, detection_limit = written
    # A result that is still to come is not one that was never taken, nor is a volume ever that.
    is_due = bool(text.strip("-"))
    if text.casefold() in words.get("not_sampled", ()):
        text, is_due = "", gauge_of(unit).base == VOLUME
    flags = flag.replace(",", " ").split() if meaning(flag) is None else [flag]
    if meaning(text) == "not_detected":
        text, flags = "", [*flags, text]
    text, after = split_unit(text)
    if meaning(after):
        flags, after = [*flags, after], ""
    said = set(map(meaning, flags))
    if None in said or ("over" in said and said & {"under", "not_detected"}):
        raise ValueError(
            f"The qualifier {shorten(flag)!r} is not understood, so the result is taken as "
            "unknown. Write <, >, ND, U or J, or clear it if the result stands."
        )
    value = _span(text, after or unit, style)
    if value is None and said & {"under", "not_detected"}:
        text, after = split_unit(detection_limit)
        value = _span(text, after or unit, style)
        if value is None:
            raise ValueError(
                "A non-detect needs its detection limit, and is taken as unknown. "
                "Write it as <2, or add a column headed LOD."
            )
    if value is None:
        return Reading(ANYTHING, unit) if is_due or "over" in said else None
    if said & {"under", "not_detected"}:
        if not value.high:
            raise ValueError("A non-detect needs its detection limit, not 0. Write it as <2.")
        value = Span(0, value.high, False, True)
    elif "over" in said:
        value = Span(value.low, NONE, True, True)
    return Reading(value, after or unit)


def _span(text: str, unit: str, style: Style) -> Span | None:
    fact = _GALLONS if gauge_of(unit)[:2] == (VOLUME, 1) else _NUMBER
    try:
        parsed = parse_cell({}, fact, text, None, style).parsed
    except ValueError:
        parse_cell({}, replace(fact, unit=""), text, None, style)  # whose refusal names no unit
        raise
    return as_range(parsed.value) if parsed and isinstance(parsed.value, Span | Number) else None
