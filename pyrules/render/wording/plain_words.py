"""Messages for people who have no command line: no flags, no commands, no underscored names."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any

# The keys under which an answer holds sentences. Others hold names, code or a user's own text.
PROSE = frozenset(
    {
        *("text", "message", "notices", "notes", "note", "hint", "question", "summary", "reason"),
        *("lead", "confirm", "remarks", "rests_on", "closing", "conditions", "steps", "clauses"),
        *("lines", "small_print", "doubt", "unchecked"),
    }
)
_USERS_OWN = frozenset({"case", "cases", "set", "provided", "files", "farm", "attributes"})
_FLAGS = (
    (re.compile(r"^--[a-z]+: "), ""),
    (re.compile(r"See `pyrules [^`]*`, or (\w)"), lambda found: found[1].upper()),
    (re.compile(r'--column(?: "[^"]*")?'), "the column matching"),
    (re.compile(r"--reading (\w+)=(\w+)"), r"reading \1 as \2"),
    (re.compile(r"--set\b"), "the answers given"),
)
_SENTENCE_BREAK = re.compile(r"(?<=[.?!]) +")
_COMMAND = re.compile(r"(?<!\S)--[a-z]|`pyrules ")
# Quotations, addresses and files' names are matched only to be passed over.
_NAME = re.compile(
    r"""(?<!\w)'[^']*'|"[^"]*"|“[^”]*”|\S+\.[A-Za-z]\S*|\b(?P<name>[a-z][a-z0-9]*(?:_[a-z0-9]+)+)\b"""
)


@lru_cache(4096)
def plain_words(text: str) -> str:
    """A flag becomes what stands for it on the page, or its sentence is left out."""
    for flag, words in _FLAGS:
        text = flag.sub(words, text)
    if _COMMAND.search(text):
        kept = [each for each in _SENTENCE_BREAK.split(text) if not _COMMAND.search(each)]
        text = " ".join(kept) or text
    return _NAME.sub(lambda found: (found["name"] or "").replace("_", " ") or found[0], text)


def in_plain_words(data: Any, *, is_prose: bool = False) -> Any:
    """A copy of JSON data. A lone word is a name for programs, wherever it stands."""
    if isinstance(data, dict):
        return {
            key: each if key in _USERS_OWN else in_plain_words(each, is_prose=key in PROSE)
            for key, each in data.items()
        }
    if isinstance(data, list):
        return [in_plain_words(each, is_prose=is_prose) for each in data]
    return plain_words(data) if is_prose and isinstance(data, str) and " " in data else data
