"""Options as people write them: by code, with qualifying words, or inside a longer name."""

from __future__ import annotations

import re
from functools import lru_cache

from pyrules.values.types import ValueType

_NEGATIONS = frozenset({"no", "not", "non", "to", "except", "over", "under"})
_WORD = re.compile(r"[^\W\d_]+|\d+(?:\.\d+)?|[<>+?]")


def phrase(text: str) -> str:
    """Words as they are matched: without regard to case, spacing or punctuation."""
    return " ".join(_WORD.findall(text.lower()))


def is_negated(text: str) -> bool:
    return not _NEGATIONS.isdisjoint(phrase(text).split())


def known_phrase(fact: ValueType, text: str) -> str | None:
    """The name or alias of an option that the whole of this text comes to."""
    if match := re.fullmatch(r"([^()]+)\(([^()]+)\)", text.strip()):  # Sandy loam (SL)
        name, code = (option_named(fact, part) for part in match.groups())
        if name and name == code:
            return known_phrase(fact, match[1])
    whole, qualifiers = phrase(text), _qualifiers(fact)
    bare = " ".join(word for word in whole.split() if word not in qualifiers)
    return next((each for each in (whole, bare) if each in _phrases(fact)), None)


def option_named(fact: ValueType, text: str) -> str | None:
    return _phrases(fact).get(known_phrase(fact, text) or "")


def options_within(fact: ValueType, text: str) -> set[str]:
    """The longest phrases that are options, in a name such as a soil map unit's.

    Empty if any other word might be a slip for part of one: "slit loam" must not pass for loam.
    """
    from difflib import get_close_matches

    phrases = {
        tuple(words.split()): option
        for words, option in _phrases(fact).items()
        if " " in words or words == option  # a code counts only on its own
    }
    parts = {word for words in phrases for word in words}
    words = [word for word in phrase(text).split() if word not in _qualifiers(fact)]
    words = [word[:-1] if word.endswith("s") and word[:-1] in parts else word for word in words]
    doubtful = {*_NEGATIONS, *_phrases(fact), *fact.unclassed}
    found, start = set(), 0
    while start < len(words):
        fits = (each for each in phrases if tuple(words[start : start + len(each)]) == each)
        if longest := max(fits, key=len, default=()):
            found.add(phrases[longest])
        elif words[start] in doubtful or get_close_matches(words[start], parts, cutoff=0.75):
            return set()
        start += len(longest) or 1
    return found


@lru_cache(256)
def _phrases(fact: ValueType) -> dict[str, str]:
    aliases = {phrase(alias): option for alias, option in fact.option_aliases.items()}
    return aliases | {phrase(option): option for option in fact.options}


@lru_cache(256)
def _qualifiers(fact: ValueType) -> set[str]:
    return {word for qualifier in fact.qualifiers for word in phrase(qualifier).split()}
