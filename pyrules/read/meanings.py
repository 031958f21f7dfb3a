"""All that one written value says: of its own fact, of other facts, and what is doubtful in it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from math import gcd
from typing import TYPE_CHECKING

from quicktions import Fraction

from pyrules.read.tree import shorten
from pyrules.values.domain import NONE, Value
from pyrules.values.parse import Parsed, UnclassedError, parse_value
from pyrules.values.phrases import known_phrase, phrase
from pyrules.values.spell import describe, spell_number
from pyrules.values.tuples import NamedTuple

if TYPE_CHECKING:
    from pyrules.law.vocabulary import Fact

# Says "unknown". Unlike an empty cell, it does not take the field's value.
UNKNOWN: Value = frozenset()

_ZERO = r"0+(?:\.0*)?( ?[^\d\s.,/-][^-]*)?"
_MIDNIGHT_UTC = r"(?i)[t ]00:00(?::00(?:\.0+)?)? ?(?:z|utc|gmt|\+00:?(?:00)?)$"
_ORDINARY_PARTS = (2, 3, 4, 8, 16)
_LEAST_PERCENT = Fraction(1, 4)  # under a heading that says %, half of one is believable


class Implied(NamedTuple):
    fact: str
    value: Value
    beside: str | None  # as in an Implication
    is_spelt_out: bool  # by a word of its own, so that to pass over it would drop what was written


class Doubt(NamedTuple):
    topic: str  # a column's doubts on one topic are reported together
    message: str


class Meaning(NamedTuple):
    parsed: Parsed | None  # None if it says nothing of its own fact
    implied: tuple[Implied, ...] = ()
    doubt: Doubt | None = None


def interpret(
    facts: Mapping[str, Fact],
    fact: Fact,
    text: str,
    unit: str | None = None,
    *,
    in_log: bool = False,
    in_table: bool = False,
) -> Meaning:
    """Raises ValueError if the text cannot be read."""
    if fact.options:
        return _choice(facts, fact, text, in_table)
    if in_log and fact.zero_is_nothing and (zero := re.fullmatch(_ZERO, text)):
        one = parse_value(fact, "1" + (zero[1] or ""), unit) or Parsed(None)
        message = "A 0 is taken as no application. If the amount is not known, write ?."
        return Meaning(Parsed(0, one.settles), doubt=Doubt("zero", message))
    parsed = parse_value(fact, text, unit)
    if fact.numeric and fact.type != "date" and (odd := _odd_fraction(text)):
        message = f"{odd} is no ordinary fraction. Write one number, or a range with a dash."
        # An exact value that has no decimal is saved in a case file as a fraction in lowest terms.
        if in_table or str(Fraction(odd)) != odd:
            raise ValueError(message)
        return Meaning(parsed, (), Doubt("slash", f"{message} It is read as a division."))
    return Meaning(parsed, (), _doubt(fact, text, unit, parsed) if parsed else None)


def _odd_fraction(text: str) -> str | None:
    """A slash more often parts two values, as in 24/48 h or 60/40 loads, than divides them."""
    for match in re.finditer(r"(\d+)/(\d+)", text):
        above, below = map(int, match.groups())
        if below not in _ORDINARY_PARTS or above >= below or gcd(above, below) > 1:
            return match[0]
    return None


def _choice(facts: Mapping[str, Fact], fact: Fact, text: str, in_table: bool) -> Meaning:
    try:
        return Meaning(parse_value(fact, text), tuple(_implied(facts, fact, text)))
    except ValueError as error:
        for other in map(facts.__getitem__, fact.also_reads):
            if known_phrase(other, text) and (parsed := parse_value(other, text)):
                said = Implied(other.name, parsed.value, None, True)
                return Meaning(None, (said, *_implied(facts, other, text)))
        # Where silence has a meaning, as for a permission, an unread word cannot be left unknown.
        is_open = in_table and fact.type == "choice" and not fact.may_be_absent and not fact.default
        if not (isinstance(error, UnclassedError) and (fact.open_ended or is_open)):
            raise
    message = f"{shorten(text)!r} names no {fact.label} that is known, so that is left open."
    return Meaning(Parsed(UNKNOWN), doubt=Doubt("unclassed", message))


def _implied(facts: Mapping[str, Fact], fact: Fact, text: str) -> Iterator[Implied]:
    if not fact.implies or " or " in text.lower() or "[" in text:
        return
    for item in text.split(","):
        if parsed := parse_value(fact, item):
            words, option = known_phrase(fact, item), phrase(str(parsed.value))
            for key in dict.fromkeys((words or option, option)):
                for other, written, beside in fact.implies.get(key, ()):
                    if said := parse_value(facts[other], written):
                        yield Implied(other, said.value, beside, key != option)


def _doubt(fact: Fact, text: str, unit: str | None, parsed: Parsed) -> Doubt | None:
    value = parsed.value
    if value == NONE and text == "None":
        message = (
            "'None' is taken to say that there is no such thing. "
            "If it marks a missing value, as in many exports, empty the cell."
        )
        return Doubt("none", message)
    if fact.type == "date" and fact.time_zone and ":" in text and re.search(_MIDNIGHT_UTC, text):
        day = describe(fact, value)
        message = f"{text} falls on {day} in {fact.time_zone}. If it is only a date, drop the time."
        return Doubt("midnight", message)
    if not isinstance(value, int | Fraction) or not value:
        return None
    if fact.unit == "%" and text[-1].isdigit() and value < (_LEAST_PERCENT if unit else 1):
        read, meant = spell_number(value, "%"), spell_number(value * 100, "%")
        return Doubt("fraction", f"{text} is read as {read}. If {meant} is meant, write that.")
    return None


def reconcile(
    facts: Mapping[str, Fact], stated: dict[str, Value], implied: Iterable[Implied]
) -> None:
    """Add what is implied to what is stated beside it. Raises ValueError if they disagree."""
    for name, value, beside, is_spelt_out in implied:
        known = stated.get(name)
        if beside:
            if (other := stated.get(beside)) is not None and other != UNKNOWN:
                # A 0 may mean "at once", or stand in a column that does not apply.
                is_sure = other and (not isinstance(known, frozenset) or value in known)
                stated[name] = value if is_sure else _either(known, value)
        elif not known or (isinstance(known, frozenset) and value in known):
            stated[name] = value
        elif known != value and is_spelt_out:
            said, given = describe(facts[name], value), describe(facts[name], known)
            raise ValueError(f"This says that {name} is {said}, but it is given as {given}.")


def _either(known: Value, value: Value) -> Value:
    options = known if isinstance(known, frozenset) else {str(known)}
    return frozenset({*options, str(value)})
