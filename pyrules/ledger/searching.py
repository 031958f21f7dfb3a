"""Finds provisions, or anything else that has citations, by citation and by words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from pyrules.law import citations
from pyrules.values.tuples import NamedTuple

# How people introduce a citation, and words that say nothing.
_LEAD = re.compile(r"^(?:\W*(?:wis|admin|adm|code|section|sec|chapter|ch|ss|s)(?:\b|(?=\d|nr)))+")
_SLIGHT = frozenset(("a", "an", "and", "from", "in", "for", "of", "on", "or", "the", "to"))
_ENDING = re.compile(r"(?<=\w{3})(?:ies|ing|ed|es|e|y|(?<!s)s)$")
_TOKEN = re.compile(r"\d+|[^\W\d_]+")


class Searchable(NamedTuple):
    citations: Sequence[str]
    text: str  # what it is about
    hidden: str = ""  # and other words by which it may be found
    weight: int = 0  # settles the order of equal matches


def search(query: str, things: Mapping[str, Searchable]) -> list[str]:
    """The keys of those that match, with those whose own text has most of the words first.

    A query is a citation, some words, or a citation and then words. The words match in any order,
    each at the start of a word and whatever its ending.
    """
    cited, words = _split(query, things)
    found = [key for key in cited if all(_has(things[key], word) for word in words)]
    if not words:
        return found if _tokens(query) or not query.strip() else []

    def score(key: str) -> tuple[int, int]:
        return sum(_is_in(word, things[key].text) for word in words), things[key].weight

    return sorted(found, key=score, reverse=True)


def beside(query: str, things: Mapping[str, Searchable], found: Sequence[str]) -> list[str]:
    """Paragraphs that match part of the query, next to one that matches it all.

    Whoever seeks one sort of well should see that the next paragraph has a rule for another.
    """
    cited, words = _split(query, things)
    # The subsections of a section are about different things.
    parents = {above for key in found if len(above := citations.parts(key)[:-1]) > 2}
    return [
        key
        for key in cited
        if key not in found
        and citations.parts(key)[:-1] in parents
        and any(_has(things[key], word) for word in words)
    ]


def _split(query: str, things: Mapping[str, Searchable]) -> tuple[Iterable[str], list[str]]:
    """What the query's longest opening cites, or everything; and the stems of the rest."""
    tokens = _citation_tokens(query)
    for length in range(len(tokens), 0, -1):
        opening, rest = tokens[:length], tokens[length:]
        if rest and length == 1:
            break  # "2 ft" is not about subsection (2)
        for is_whole in (True,) if rest else (True, False):  # it may be half typed
            cited = [key for key, thing in things.items() if _is_cited(thing, opening, is_whole)]
            if cited and length > 1:
                return cited, _stems(" ".join(rest))
    return things, _stems(query)


def _is_cited(thing: Searchable, wanted: tuple[str, ...], is_whole: bool) -> bool:
    run = f" {' '.join(wanted)}{' ' * is_whole}"
    return any(run in f" {' '.join(_citation_tokens(each))} " for each in thing.citations)


def _has(thing: Searchable, stem: str) -> bool:
    return any(_is_in(stem, text) for text in (thing.text, thing.hidden, *thing.citations))


def _is_in(stem: str, text: str) -> bool:
    return f" {stem}{' ' * stem.isdigit()}" in _spaced(text)


@lru_cache(4096)
def _spaced(text: str) -> str:
    return f" {' '.join(_tokens(text))} "


@lru_cache(4096)
def _citation_tokens(text: str) -> tuple[str, ...]:
    return tuple(_tokens(_LEAD.sub("", text.lower())))


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(re.sub(r"(?<=\d),(?=\d{3})", "", text.lower()))


def _stems(text: str) -> list[str]:
    tokens = _tokens(_LEAD.sub("", text.lower())) or _tokens(text)
    weighty = [token for token in tokens if token not in _SLIGHT] or tokens
    return [_ENDING.sub("", token) for token in weighty]
