"""Keeps a user's ASP within what clingo and Python can survive."""

from __future__ import annotations

import re
from collections.abc import Sequence

import clingo

from pyrules.law.schema import StatementError
from pyrules.law.terms import Term

MOST_RULES = 20_000
DEEPEST_TERM = 50


class RuleCounter(clingo.Observer):
    """clingo cannot be interrupted while it grounds, but an observer's error stops it."""

    def __init__(self) -> None:
        self._rules = 0

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        self._rules += 1
        if self._rules > MOST_RULES:
            raise RuntimeError(f"This makes over {MOST_RULES:,} statements. Does a rule never end?")


def in_ascii(text: str) -> str:
    """A stand-in to parse first, with a syntax error wherever code goes beyond ASCII.

    clingo's message about the real text would cut the character in half, and end the process.
    """
    return re.sub(r"[^\0-\x7f]", "`", text)


def require_shallow(statements: Sequence[Term]) -> None:
    for statement in statements:
        level = [statement]
        for _ in range(DEEPEST_TERM):
            level = [part for term in level if isinstance(term, tuple) for part in term[1:]]
        if level:
            raise StatementError(f"This is nested over {DEEPEST_TERM} deep.", statement[0])
