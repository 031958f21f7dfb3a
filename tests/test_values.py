"""Reading and spelling single values."""

from datetime import date

import pytest
from quicktions import Fraction

from pyrules.law.vocabulary import Fact
from pyrules.values.domain import NONE, Number, Span, Value
from pyrules.values.parse import Parsed, parse_choices, parse_figure, parse_value
from pyrules.values.spell import describe, spell, spell_number

ABOUT = ("measurement", "label", "Question?")
DEPTH = Fact("depth", "depth", *ABOUT, unit="in", may_be_none=True)
DISTANCE = Fact("distance", "number", *ABOUT, unit="ft", may_be_none=True)
TIME = Fact("time", "number", *ABOUT, unit="h")
DAYS = Fact("days", "number", *ABOUT, unit="days")
SLOPE = Fact("slope", "number", *ABOUT, unit="%")
RATIO = Fact("ratio", "number", *ABOUT, unit=":1")
COUNT = Fact("count", "number", *ABOUT)
YEAR = Fact("year", "whole", *ABOUT, exact=True)
DATE = Fact("date", "date", *ABOUT)
FLAG = Fact("flag", "yes_no", *ABOUT, options=["yes", "no"])
TEXTURE = Fact("texture", "choice", *ABOUT, options=["loam", "silt_loam", "clay"])
UNITS = {"liquid": "gal/ac", "solid": "tons/ac"}
RATE = Fact("rate", "number_by", *ABOUT, unit_fact="form", units=UNITS, above_zero=True)
MAY_4 = date(2026, 5, 4).toordinal()


@pytest.mark.parametrize(
    ("fact", "text", "value"),
    [
        *[(DEPTH, text, 30) for text in ("30 in", "2.5 ft", "2' 6\"", "2'-6\"", "76.2 cm", "2½'")],
        (DEPTH, "1.996 ft", Fraction("23.952")),
        (DEPTH, "2-5 ft", Span(24, 60)),
        (DEPTH, "20 in to 4 Feet", Span(20, 48)),
        (DEPTH, "2-2 ft", 24),
        (DEPTH, "> 20 ft", Span(240, NONE, True, False)),
        (DEPTH, "at most 4 in", Span(0, 4)),
        (DEPTH, "None", NONE),
        (DISTANCE, "1,000", 12_000),
        (DISTANCE, "1/4 mile", 15_840),
        (TIME, "at least 90 minutes", Span(Fraction(3, 2), NONE, False, True)),
        (TIME, "<= 0", 0),
        (DAYS, "2 weeks", 336),
        (RATIO, "5:2", Fraction(5, 2)),
        (COUNT, "5e5 MPN/100 mL", 500_000),
        (COUNT, "1e-1 cfu/g", Fraction(1, 10)),
        (RATE, "under 10", Span(0, 10, True, True)),
        (DATE, "2026-05-04", MAY_4),
        (DATE, "5/4/2026", MAY_4),
        (FLAG, "TRUE", "yes"),
        (TEXTURE, "Silt Loam", "silt_loam"),
        (TEXTURE, "[loam, silt_loam]", frozenset({"loam", "silt_loam"})),
    ],
)
def test_reads(fact: Fact, text: str, value: Value) -> None:
    assert parse_value(fact, text) == Parsed(value)


@pytest.mark.parametrize("text", ["", " ", "Unknown", "?", "N/A"])
def test_unknown(text: str) -> None:
    assert parse_value(DEPTH, text) is None


def test_a_unit_settles_an_option() -> None:
    for unit in ("gal/acre", "gallons per acre", "GPA"):
        assert parse_value(RATE, f"6,750 {unit}") == (6750, "liquid")
    assert parse_value(RATE, "15", "T/ac") == (15, "solid")


def test_a_written_unit_beats_the_heading() -> None:
    assert parse_value(DEPTH, "3", "ft") == Parsed(36)
    assert parse_value(DEPTH, "3 in", "ft") == Parsed(3)


def test_lists() -> None:
    assert parse_choices(TEXTURE, ["loam", "Loam"]) == Parsed("loam")
    with pytest.raises(ValueError, match="list"):
        parse_choices(DEPTH, ["2 ft", "3 ft"])


@pytest.mark.parametrize(
    ("fact", "text", "message"),
    [
        (DEPTH, "30", "needs a unit"),
        (DEPTH, "3 h", "wrong unit"),
        (DEPTH, "3 fet", "Did you mean ft"),
        (DEPTH, "-3 ft", "negative"),
        (DEPTH, "5-2 ft", "reversed"),
        (DEPTH, "2,5 ft", "Cannot read"),
        (TIME, "nan", "Cannot read"),
        (TIME, "none", "cannot be none"),
        (TIME, "< 0", "zero or more"),
        (TIME, "1/0", "zero"),
        (TIME, "1e999999999", "too large"),
        (TIME, "9" * 400, "too long"),
        (RATE, "0", "more than zero"),
        (RATE, "1 tons/ac to 9 gal/ac", "do not convert"),
        (YEAR, "2025-2026", "exact"),
        (YEAR, "2025.5", "whole"),
        (DATE, "2026-02-30", "no such day"),
        (TEXTURE, "silt lome", "Did you mean silt loam"),
    ],
)
def test_refuses(fact: Fact, text: str, message: str) -> None:
    with pytest.raises(ValueError, match=message):
        parse_value(fact, text)


@pytest.mark.parametrize(
    ("text", "number", "unit"),
    [
        ("6,750 gal/ac", 6750, "gal/ac"),
        ("2 ft", 24, "ft"),
        ("6%", 6, "%"),
        ("500,000", 500_000, ""),
        ("3:1", 3, ":1"),
        ("1 day", 24, "days"),
        ("2 years", 2, "years"),
        ("10 gal/ac/day", 10, "gal/ac/day"),
        ("2026-05-04", MAY_4, "date"),
        ("December 1", 1201, "month_day"),
    ],
)
def test_figures(text: str, number: Number, unit: str) -> None:
    assert parse_figure(text) == (number, unit)
    assert spell_number(number, unit) == text


def test_prose_rounds_but_not_onto_a_whole_number() -> None:
    assert spell_number(Fraction(31_250, 3), "") == "about 10,416.67"
    assert spell_number(Fraction("2999.99"), "ft") == "about 249.999 ft"


@pytest.mark.parametrize(
    ("fact", "value", "written", "prose"),
    [
        (DEPTH, 12, "12 in", "12 in"),
        (DEPTH, Span(24, 60), "2-5 ft", "2-5 ft"),
        (DEPTH, Span(0, 36, False, True), "< 3 ft", "under 3 ft"),
        (DEPTH, Span(36, 60, True), "over 3 ft and at most 5 ft", "over 3 ft and at most 5 ft"),
        (DEPTH, Span(1, 2, True, True), "over 1 in and under 2 in", "over 1 in and under 2 in"),
        (DEPTH, DEPTH.anything, ">= 0 in", "not known"),
        (DISTANCE, Span(3000, NONE, True), "> 250 ft", "over 250 ft"),
        (DISTANCE, 1, "1 in", "about 0.08 ft"),
        (YEAR, 2026, "2026", "2026"),
        (TEXTURE, frozenset({"silt_loam", "loam"}), ["loam", "silt loam"], "loam or silt loam"),
        (FLAG, None, "unknown", "not given"),
    ],
)
def test_spells(fact: Fact, value: Value, written: str | list[str], prose: str) -> None:
    assert spell(fact, value) == written
    assert describe(fact, value) == prose


@pytest.mark.parametrize("fact", [DEPTH, DISTANCE, TIME, DAYS, SLOPE, RATIO, COUNT, RATE])
@pytest.mark.parametrize("number", [1, 24, 1200, Fraction(1, 7), Fraction(5000, 127)])
def test_what_is_spelt_reads_back(fact: Fact, number: Number) -> None:
    values: list[Value] = [
        number,
        Span(number, number * 1000),
        Span(number, number * 1000, True),
        Span(number, number * 1000, False, True),
        Span(number, number * 1000, True, True),
        Span(0, number, fact.above_zero, True),
        Span(number, NONE, True, not fact.may_be_none),
    ]
    for value in values:
        assert parse_value(fact, str(spell(fact, value))) == Parsed(value)
