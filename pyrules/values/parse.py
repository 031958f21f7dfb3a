"""From what a person wrote to an exact value."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from quicktions import Fraction

from pyrules.errors import did_you_mean
from pyrules.values.dates import MONTHS, parse_date, parse_days
from pyrules.values.domain import NONE, Number, Span, Value, tidy
from pyrules.values.phrases import is_negated, option_named, options_within, phrase
from pyrules.values.tuples import NamedTuple
from pyrules.values.types import ValueType
from pyrules.values.units import canonical, dimension, size, units_like

LONGEST_VALUE = 300  # characters
LARGEST_NUMBER = 10**15
LARGEST_EXPONENT = 30

_UNKNOWN = frozenset({"", "unknown", "?", "n/a", "na", "not known", "not given"})
_YES_NO = {
    **dict.fromkeys(("true", "t", "y", "x", "1", "\N{CHECK MARK}"), "yes"),
    **dict.fromkeys(("false", "f", "n", "0"), "no"),
}
# Amounts of these run to thousands, so 12.000 is as likely twelve thousand as twelve.
_IN_THOUSANDS = ("volume per area", "volume", "flow", "flow per area", "count")
_DOTTED_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}\.\d\d0(?![\de])")
# Word processors and spreadsheets put these in place of what was typed.
_TYPOGRAPHY = str.maketrans(
    {
        **dict.fromkeys("\u2010\u2011\u2013\u2014\u2212", "-"),
        **dict.fromkeys("\u2018\u2019\u2032", "'"),
        **dict.fromkeys("\u201c\u201d\u2033", '"'),
        "≥": ">=",
        "≤": "<=",
        "¼": " 1/4",
        "½": " 1/2",
        "¾": " 3/4",
    }
)
_FULL_WIDTH = "[\uff01-\uff5e]+"
_COMPARISONS = {
    **dict.fromkeys((">=", "at least", "no less than"), ">="),
    **dict.fromkeys(("<=", "at most", "no more than", "up to", "within"), "<="),
    **dict.fromkeys((">", "over", "more than", "greater than"), ">"),
    **dict.fromkeys(("<", "under", "less than"), "<"),
}
_DECIMAL = r"(?:(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?"
_NUMBER = rf"(?:(?:\d+ )?\d+/\d+|{_DECIMAL})"
_QUANTITY = re.compile(rf"\+?({_NUMBER}) ?((?:(?:(?<= )1,?000 )?[^\d\s,.+-][^-]*)?)")
_FEET_AND_INCHES = rf"(\d+) ?(?:'-|'|ft\.?|feet|foot) ?({_NUMBER}) ?(?:\"|in\.?|inch|inches)"
_GROUPED = re.compile(r"(?<![\d.,/])[1-9]\d{0,2}(?: \d{3})+(?![\d/])")  # 12 000
_OR_MORE = r"([\d.,]+) ?\+(\D*)|([\d.,]+[^\d+]*)\+"  # 20+ ft, 20 ft+
_RATIO = rf"({_NUMBER}) ?h? ?: ?({_NUMBER}) ?v?"


class Parsed(NamedTuple):
    value: Value
    settles: str | None = None  # the option of `fact.unit_fact` that the written unit implies


class UnclassedError(ValueError):
    """Words that name no option, and are no likely slip for one."""


class NoUnitError(ValueError):
    """A bare number, for a fact that has no usual unit."""


class _Quantity(NamedTuple):
    amount: Fraction
    unit: str | None  # as written


def parse_value(fact: ValueType, text: str, unit: str | None = None) -> Parsed | None:
    """Read one value, or None if it is not known. `unit` comes from a column heading.

    Raises ValueError with a message that says what would be right.
    """
    if len(text) > LONGEST_VALUE:
        raise ValueError(f"The value is too long: the limit is {LONGEST_VALUE} characters.")
    if fact.value_aliases:
        text = fact.value_aliases.get(phrase(text), text)
    if fact.type == "text":  # a name, which is not kept in the cache
        return None if _plain(text) in _UNKNOWN else Parsed(text.strip())
    return _parse(fact, text, unit)


@lru_cache(4096)
def _parse(fact: ValueType, text: str, unit: str | None) -> Parsed | None:
    if text in fact.options:
        return Parsed(text)
    plain = _plain(text)
    if plain in _UNKNOWN and plain not in fact.options:
        return None
    if fact.type == "date":
        return Parsed(_days(fact, plain, unit))
    if fact.numeric:
        return _numeric(fact, plain, unit)
    items = re.split(r",? or |,", plain.removeprefix("[").removesuffix("]"))
    if fact.open_ended:  # "loam/sand" is either, and "silt/loam" is not silt loam
        items[:1] = items[0].split("/")
    is_name = not option_named(fact, items[0]) or re.search(r"\d", plain)
    if fact.open_ended and is_name and " or " not in plain and "[" not in plain:
        # After its first comma, a map unit's name gives the slope and the phase.
        rest = (item for item in items[1:] if not re.search("substrat|subsoil", item))
        items[1:] = [item for item in rest if options_within(fact, item)]
    return _choices(fact, items)


def _days(fact: ValueType, text: str, style: str | None) -> Value:
    days = parse_days(text, style, fact.time_zone)
    if fact.exact and isinstance(days, Span):
        raise ValueError("This must be exact, not a range. Write one day.")
    return days


def parse_choices(fact: ValueType, texts: Iterable[str]) -> Parsed | None:
    """Read a list, which means "one of these"."""
    items = list(texts)
    if len(items) <= 1:
        return parse_value(fact, "".join(items))
    if not fact.options:
        raise ValueError(f"A list does not fit here. {_advice(fact)}")
    return _choices(fact, [_plain(item[:LONGEST_VALUE]) for item in items])


def parse_figure(text: str) -> tuple[Number, str]:
    """A figure of the knowledge base, as its value in base units and its canonical unit."""
    plain = _plain(text)
    if re.fullmatch(r"\d{4}-\d\d-\d\d", plain):
        return parse_date(plain), "date"
    month, _, day = plain.title().partition(" ")
    if month in MONTHS and day.isdecimal():
        number = MONTHS.index(month) + 1
        parse_date(f"2000-{number}-{day}")  # a leap year, so that February 29 passes
        return number * 100 + int(day), "month_day"
    quantity = _quantity(plain) if len(plain) <= LONGEST_VALUE else None
    unit = canonical(quantity.unit or "") if quantity else None
    if quantity is None or unit is None:
        raise ValueError(f"Cannot read {text!r} as a number with a known unit, or as a date.")
    return tidy(quantity.amount * size(unit)), unit


def _plain(text: str) -> str:
    if not text.isascii():
        text = re.sub(_FULL_WIDTH, lambda match: unicodedata.normalize("NFKC", match[0]), text)
        text = text.translate(_TYPOGRAPHY)
    return " ".join(text.lower().replace("''", '"').split())


def _advice(fact: ValueType) -> str:
    if fact.type in ("text", "date"):
        return "Write one value."
    units = list(fact.units.values()) or [fact.unit]
    if units == [":1"]:
        return "Write a ratio of horizontal to vertical, such as 3:1."
    number = "a whole number" if fact.type == "whole" else "a number"
    measure = f" in {' or '.join(units)}" if any(units) else ""
    if fact.type == "depth":
        measure = " with its unit (30 in, 2.5 ft)"
    elif units == ["in"]:
        measure = " of inches"
    spread = "" if fact.exact else ", or a range of them"
    return f"Write {number}{measure}{spread}{', or none' if fact.may_be_none else ''}."


def _choices(fact: ValueType, texts: list[str]) -> Parsed:
    chosen = frozenset(option for text in texts for option in _options(fact, text.strip(" .")))
    if len(chosen) == 1:
        return Parsed(next(iter(chosen)))
    if fact.exact:
        raise ValueError("This must be exact. Write one value.")
    return Parsed(chosen)


def _options(fact: ValueType, text: str) -> set[str]:
    name = re.sub(r"[ -]", "_", text)
    if fact.type == "yes_no":
        name = _YES_NO.get(name, name)
    if name in fact.options:
        return {name}
    if option := option_named(fact, text):
        return {option}
    if fact.open_ended and (within := options_within(fact, text)):
        return within
    known = [option.replace("_", " ") for option in fact.options]
    hint = "" if is_negated(text) else did_you_mean(text, known)
    error = ValueError if hint or not re.search(r"[a-z]", text) else UnclassedError
    raise error(f"{text!r} is not one of: {', '.join(known)}.{hint}")


def _numeric(fact: ValueType, text: str, heading: str | None) -> Parsed:
    if text == "none":
        if not fact.may_be_none:
            raise ValueError(f"This cannot be none. {_advice(fact)}")
        return Parsed(NONE)
    text = _GROUPED.sub(lambda match: match[0].replace(" ", ""), text)
    if "k" in text:
        text = re.sub(r"^([\d.]+)k\b(?=\D*$)", r"\1e3", text)  # alone, since 8-10k is unclear
    comparisons, quantities = _bounds(text)
    if not quantities:
        negative = re.match(r"- ?\.?\d", _comparison(text)[1])
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            raise ValueError(
                f"{text} is a date. A spreadsheet makes one of a range such as 2-5, so format "
                "the column as text and type it again."
            )
        reason = "This cannot be negative" if negative else f"Cannot read {text!r}"
        raise ValueError(f"{reason}. {_advice(fact)}")

    # In "2-5 ft" the one unit serves both ends.
    shared = quantities[-1].unit or quantities[0].unit or heading
    ends = [_measure(fact, amount, unit or shared) for amount, unit in quantities]
    (low, settles), (high, also_settles) = ends[0], ends[-1]
    usual = fact.units.get(settles or "") or next(iter(fact.units.values()), fact.unit)
    if dimension(usual) in _IN_THOUSANDS and (dotted := _DOTTED_THOUSANDS.search(text)):
        meanings = dotted[0].replace(".", ""), dotted[0].rstrip("0").rstrip(".")
        raise ValueError(f"{dotted[0]} is ambiguous. Write {' or '.join(meanings)}.")
    if settles != also_settles:
        raise ValueError("The two ends of the range are in units that do not convert. Use one.")
    if low > high:
        raise ValueError(f"The range {text!r} is reversed. Write the lower end first.")
    if len(quantities) == 2 or not comparisons[0]:
        span = Span(low, high, comparisons[0] == ">", comparisons[-1] == "<")
        if low == high and (span.low_open or span.high_open):
            raise ValueError(f"The range {text!r} holds no value.")
    elif comparisons[0].startswith(">"):
        span = Span(low, NONE, comparisons[0] == ">", not fact.may_be_none)
    else:
        span = Span(0, high, False, comparisons[0] == "<")
    return Parsed(_clip(fact, span), settles)


def _clip(fact: ValueType, span: Span) -> Value:
    if fact.above_zero and span.low == 0:
        span = span._replace(low_open=True)
    if span.low != span.high:
        if fact.exact:
            raise ValueError(f"This must be exact, not a range. {_advice(fact)}")
        return span
    if span.low_open or span.high_open:
        raise ValueError(f"This must be {'more than zero' if fact.above_zero else 'zero or more'}.")
    return span.low


def _comparison(text: str) -> tuple[str, str]:
    if "+" in text and (match := re.fullmatch(_OR_MORE, text)):
        return ">=", "".join(filter(None, match.groups())).strip()
    if match := re.fullmatch(r"(.+) or (more|less)", text):
        return ">=" if match[2] == "more" else "<=", match[1]
    for words, comparison in _COMPARISONS.items():
        if text.startswith(words):
            return comparison, text[len(words) :].strip()
    return "", text


def _bounds(text: str) -> tuple[list[str], list[_Quantity]]:
    """One quantity or the two ends of a range, each with its comparison. Nothing if neither."""
    comparison, rest = _comparison(text)
    if not re.search(" (?:to|and|but) ", rest) and (single := _quantity(rest)):
        return [comparison], [single]
    for gap in re.finditer(r" (?:to|and|but) | ?- ?", text):
        above, start = _comparison(text[: gap.start()].removeprefix("between "))
        below, end = _comparison(text[gap.end() :])
        # "2 and 5" may be two values, and "over 2-5 ft" has no plain meaning.
        is_range = (above and below) or text.startswith("between ")
        is_range = is_range or gap[0] == " to " or ("-" in gap[0] and not above)
        low, high = _quantity(start), _quantity(end)
        if low and high and is_range and "<" not in above and ">" not in below:
            return [above, below], [low, high]
    return [], []


def _quantity(text: str) -> _Quantity | None:
    may_have_both = ("f" in text or "'" in text) and ("in" in text or '"' in text)
    if may_have_both and (match := re.fullmatch(_FEET_AND_INCHES, text)):
        inches, foot = _number(match[2]), size("ft")
        # With a foot or more of inches, 2'-30" can only be a range.
        return _Quantity(_number(match[1]) * int(foot) + inches, "in") if inches < foot else None
    if ":" in text and (match := re.fullmatch(_RATIO, text)):
        vertical = _number(match[2])
        return _Quantity(_number(match[1]) / vertical, ":1") if vertical else None
    if match := _QUANTITY.fullmatch(text):
        return _Quantity(_number(match[1]), match[2] or None)
    return None


def _number(text: str) -> Fraction:
    whole, _, part = text.replace(",", "").partition(".")
    if len(text) < 15 and (whole + part).isdecimal():  # far quicker than Fraction's own parser
        return Fraction(int(whole + part), 10 ** len(part))
    # Checked first, since working out 1e999999999 exactly would take minutes.
    if abs(int(text.partition("e")[2] or 0)) > LARGEST_EXPONENT:
        raise ValueError(f"{text} is too large or too small to be a real measurement.")
    whole, _, part = text.replace(",", "").rpartition(" ")
    try:
        number = int(whole or 0) + Fraction(part)
    except ZeroDivisionError:
        raise ValueError(f"{text} divides by zero. Write a plain number.") from None
    if number > LARGEST_NUMBER:
        raise ValueError(f"{text} is too large to be a real measurement.")
    return number


def _measure(fact: ValueType, amount: Fraction, written: str | None) -> tuple[Number, str | None]:
    """An amount in base units, and the option that its unit settles."""
    if written:
        unit, settles = _unit(fact, written)
    elif fact.type == "depth":
        raise NoUnitError("This needs a unit, such as in or ft.")
    else:
        unit, settles = fact.unit, None
    number = amount * size(unit)
    if fact.type == "whole" and number % size(fact.unit):
        raise ValueError("This must be a whole number.")
    return tidy(number), settles


def _unit(fact: ValueType, written: str) -> tuple[str, str | None]:
    unit = canonical(written)
    options: dict[str, str | None] = {usual: option for option, usual in fact.units.items()}
    options = options or {**fact.unit_means, fact.unit: None}
    for usual, option in options.items():
        if unit is not None and dimension(unit) == dimension(usual):
            return unit, option
        if written.lower() == usual.lower():  # a unit that only the knowledge base knows
            return usual, option
    if unit is not None and not (fact.unit or fact.picker) and dimension(unit).startswith("count"):
        return unit, None
    if unit is not None:
        raise ValueError(f"{written!r} is the wrong unit here. {_advice(fact)}")
    known = [like for usual in fact.units.values() or [fact.unit] for like in units_like(usual)]
    # A hint must not change the scale, as from 100 gal/ac to 1000 gal/ac.
    is_scaled = re.search(r"\d|^\w\W", written)
    hint = "" if is_scaled else did_you_mean(written, [u for u in known if not u[:1].isdigit()])
    raise ValueError(f"{written!r} is not a unit. {_advice(fact)}{hint}")
