"""Options as people write them: by code, with qualifying words, or inside a longer name."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pyrules.law.vocabulary import Fact

_NEGATIONS = frozenset({"no", "not", "non", "to", "except"})


def option_named(fact: Fact, text: str) -> str | None:
    """The option that the whole of this lower-case text stands for."""
    words = re.split(r"[\s_-]+", text.strip())
    for kept in (words, [word for word in words if word not in _qualifiers(fact)]):
        if "_".join(kept) in fact.options:
            return "_".join(kept)
        if option := fact.option_aliases.get(" ".join(kept)):
            return option
    return fact.option_aliases.get(text.strip())


def options_within(fact: Fact, text: str) -> set[str]:
    """The longest phrases that are options, in a name such as a soil map unit's.

    Empty if any other word might be a slip for part of one: "slit loam" must not pass for loam.
    """
    from difflib import get_close_matches

    phrases = {tuple(option.split("_")): option for option in fact.options}
    phrases |= {tuple(a.split()): option for a, option in fact.option_aliases.items() if " " in a}
    parts = {word for phrase in phrases for word in phrase}
    words = [word for word in re.findall(r"[^\W_]+", text) if word not in _qualifiers(fact)]
    words = [word[:-1] if word.endswith("s") and word[:-1] in parts else word for word in words]
    doubtful = {*_NEGATIONS, *fact.option_aliases}
    found, start = set(), 0
    while start < len(words):
        fits = (each for each in phrases if tuple(words[start : start + len(each)]) == each)
        if phrase := max(fits, key=len, default=()):
            found.add(phrases[phrase])
        elif words[start] in doubtful or get_close_matches(words[start], parts, cutoff=0.75):
            return set()
        start += len(phrase) or 1
    return found


def _qualifiers(fact: Fact) -> set[str]:
    return {word for qualifier in fact.qualifiers for word in qualifier.split()}
