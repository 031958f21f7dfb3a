"""Spells the names in a message with spaces, for people who never type them."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any

# The keys under which an answer holds sentences. Others hold names, code or a user's own text.
PROSE = frozenset(
    {
        *("text", "message", "notices", "notes", "note", "hint", "question", "summary", "reason"),
        *("lead", "confirm", "remarks", "rests_on", "closing", "conditions", "steps", "clauses"),
        *("lines", "small_print", "doubt", "unchecked", "on_readings", "uncited"),
    }
)
_USERS_OWN = frozenset({"case", "cases", "set", "provided", "files", "farm", "attributes"})
# Quotations, addresses and files' names are matched only to be passed over.
_NAME = re.compile(
    r"""(?<!\w)'[^']*'|"[^"]*"|“[^”]*”|\S+\.[A-Za-z]\S*|\b(?P<name>[a-z][a-z0-9]*(?:_[a-z0-9]+)+)\b"""
)


@lru_cache(4096)
def plain_words(text: str) -> str:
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
