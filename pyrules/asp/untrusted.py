"""Grounds a user's amendment within limits of time, memory, size and depth."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from functools import partial

import clingo

from pyrules.asp import overflow, syntax
from pyrules.asp.confined import run_confined
from pyrules.asp.grounding import ParsedFile, ground
from pyrules.errors import KnowledgeBaseError, Problem
from pyrules.law.statements import LawFile, Place
from pyrules.law.terms import Term

MOST_SECONDS = 10
MOST_STATEMENTS = 20_000
_LINES_A_SECOND = 500  # a long file gets longer, since merely reading its trees takes time
DEEPEST_TERM = 50
_TOO_DEEP = f"This is nested over {DEEPEST_TERM} deep."


def ground_untrusted(file: LawFile, headers: Collection[str]) -> dict[Term, Place]:
    """The statements that are named in `headers` may have no conditions."""
    seconds = MOST_SECONDS + min(file.text.count("\n"), MOST_STATEMENTS) // _LINES_A_SECOND
    try:
        (statements,) = run_confined(
            partial(_ground, file, headers), file.name, seconds, KnowledgeBaseError
        )
    except TimeoutError:
        message = f"This takes over {seconds} seconds to ground. Does a rule never end?"
        raise KnowledgeBaseError([Problem(message, file.name)]) from None
    return statements


def _ground(file: LawFile, headers: Collection[str]) -> Iterator[dict[Term, Place]]:
    checked, trees = overflow.Checked(file), []
    for tree in syntax.parse(file):
        try:
            trees.append(checked(tree))
        except RecursionError:
            line = tree.location.begin.line
            raise KnowledgeBaseError([Problem(_TOO_DEEP, file.name, line)]) from None
    parsed = ParsedFile(file, trees=trees)
    parsed.headers(headers)
    statements = ground([parsed], observer=_Counter(), functions=checked.functions)
    for statement, place in statements.items():
        level = [statement]
        for _ in range(DEEPEST_TERM):
            level = [part for term in level if isinstance(term, tuple) for part in term[1:]]
        if level:
            raise KnowledgeBaseError([Problem(_TOO_DEEP, *place)])
    yield statements


class _Counter(clingo.Observer):
    """An observer's error stops a rule that never ends, long before the time is up."""

    def __init__(self) -> None:
        self._rules = 0

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        self._rules += 1
        if self._rules > 2 * MOST_STATEMENTS:  # each statement has a twin
            message = f"This makes over {MOST_STATEMENTS:,} statements. Does a rule never end?"
            raise RuntimeError(message)
