"""Names in one log that look like slips for one another. Their rows would not be added up."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache

from pyrules.case import folded

_MOST_NAMES = 5_000  # past this many, chance likenesses would drown the real ones
_NO_VOWELS = str.maketrans("", "", "aeiou")
_CORNERS = {"northeast", "northwest", "southeast", "southwest"}  # alike, but no slips
_SHORTEST_WORD = 5  # "East" is no slip for "West", nor "A" for "B"


def near_names(names: Collection[str]) -> Iterator[tuple[str, str]]:
    """Names that are matched as one are not near."""
    if len(names) > _MOST_NAMES:
        return
    seen: dict[tuple[str, ...], str] = {}
    for name in {folded(name): name for name in names}.values():
        keys = list(_likenesses(name))
        like = (seen[key] for key in keys if key in seen)
        if other := next((one for one in like if not _are_corners(one, name)), None):
            yield other, name
        seen |= dict.fromkeys(keys, name)


def near_parts(names: Collection[str]) -> Iterable[tuple[str, str]]:
    """Of one field, where few names meet by chance. Besides slips, one may hold the other whole,
    have its letters in another order, or lack a letter of it."""
    spellings = {folded(name): name for name in names}.values()
    pairs = {frozenset(pair): pair for pair in near_names(spellings)}
    keys = {
        name: tuple(word if word.isdigit() else _jumbled([word]) for word in _words(name))
        for name in spellings
    }
    first = {key: name for name, key in reversed(keys.items()) if key}
    for name, key in keys.items():
        near = [key[start:end] for end in range(len(key) + 1) for start in range(end)]
        for at, word in enumerate(key):
            cuts = range(len(word)) if len(word) >= _SHORTEST_WORD - 1 and word.isalpha() else ()
            near += [(*key[:at], word[:cut] + word[cut + 1 :], *key[at + 1 :]) for cut in cuts]
        for other in filter(None, map(first.get, near)):
            if other != name:
                pairs.setdefault(frozenset((other, name)), (other, name))
    return pairs.values()


def may_stand_for(stranger: str, listed: Collection[str]) -> bool:
    """Whether a name that a table of fields lacks could be meant for some that it has.

    It could if it holds one whole, as "East 20" and "Home & Back" do, or has its letters in another
    order. "Field 41" is then a slip for "Field 14", but "Field 15" is another field.
    """
    words = _words(stranger)
    runs = (words[start:end] for end in range(len(words) + 1) for start in range(end))
    return any(_jumbled(run) in listed for run in runs)


def as_listed(names: Iterable[str]) -> set[str]:
    """In the form that `may_stand_for` searches."""
    return {_jumbled(_words(name)) for name in names}


def _are_corners(one: str, other: str) -> bool:
    differing = set(_words(one)) ^ set(_words(other))
    return bool(differing) and differing <= _CORNERS


def _jumbled(words: Sequence[str]) -> str:
    return " ".join("".join(sorted(word)) for word in words)


def _words(name: str) -> list[str]:
    words = re.findall(r"[^\W\d_]+|\d+", name.casefold()[:100])
    return [word.lstrip("0") for word in words]  # a spreadsheet makes 7 of 07


def _likenesses(name: str) -> Iterator[tuple[str, ...]]:
    """Two names share one if they differ only in punctuation, a letter of a long word, or the
    vowels that an abbreviation drops."""
    words = _words(name)
    yield tuple(words)
    for at, word in enumerate(words):
        if len(word) >= _SHORTEST_WORD and word.isalpha():
            before, after = words[:at], words[at + 1 :]
            yield from [(*before, slip, *after) for slip in _slips(word)]


@lru_cache(1024)
def _slips(word: str) -> list[str]:
    shortened = word[0] + word[1:].translate(_NO_VOWELS)
    return [shortened, *(word[:cut] + word[cut + 1 :] for cut in range(len(word)))]
