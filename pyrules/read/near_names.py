"""Names in one log that look like slips for one another. Their rows would not be added up."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

MOST_NAMES = 5_000  # past this many, chance likenesses would drown the real ones
_SHORTEST_WORD = 5  # "East" is no slip for "West", nor "A" for "B"


def near_names(names: Iterable[str]) -> Iterator[tuple[str, str]]:
    distinct = list(names)
    seen: dict[tuple[str, ...], str] = {}
    for name in distinct if len(distinct) <= MOST_NAMES else ():
        keys = list(_likenesses(name))
        if other := next((seen[key] for key in keys if key in seen), None):
            yield other, name
        seen |= dict.fromkeys(keys, name)


def _likenesses(name: str) -> Iterator[tuple[str, ...]]:
    """Two names share one if they differ only in punctuation, a letter of a long word, or the
    vowels that an abbreviation drops."""
    words = re.findall(r"[^\W\d_]+|\d+", name.casefold()[:100])
    words = [word.lstrip("0") for word in words]  # a spreadsheet makes 7 of 07
    yield tuple(words)
    for at, word in enumerate(words):
        if len(word) >= _SHORTEST_WORD and word.isalpha():
            yield (*words[:at], word[0] + re.sub("[aeiou]", "", word[1:]), *words[at + 1 :])
            for cut in range(len(word)):
                yield (*words[:at], word[:cut] + word[cut + 1 :], *words[at + 1 :])
