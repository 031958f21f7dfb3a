"""What every format is first turned into: text, lists and mappings that know their lines."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pyrules.errors import InputError, Problem, at_a_terminal
from pyrules.values.tuples import NamedTuple

DEEPEST_NESTING = 20
TOO_DEEP = f"This is nested more than {DEEPEST_NESTING} levels deep. A case is a flat mapping."


class Node(NamedTuple):
    """A scalar stays text, since only its fact's declared type can say what it means."""

    content: str | list[Node] | dict[str, Node]
    line: int | None = None

    def plain(self) -> Any:
        if isinstance(self.content, dict):
            return {key: each.plain() for key, each in self.content.items()}
        return self.content if isinstance(self.content, str) else [e.plain() for e in self.content]


class Mistakes:
    """Gathers one file's mistakes, so that they can be reported together."""

    def __init__(self, file: str | None = None) -> None:
        self.file = file
        # Keys of a dict, since a field's mistake is met again in each of its applications.
        self._problems: dict[Problem, None] = {}
        self.notices: dict[tuple[str, str], str] = {}  # the first for each fact and topic

    def __bool__(self) -> bool:
        return bool(self._problems)

    def add(self, message: str, line: int | None = None, fact: str | None = None) -> None:
        self.add_problem(Problem(message, self.file, line, shorten(fact) if fact else None))

    def add_problem(self, problem: Problem) -> None:
        self._problems[problem] = None

    def error(self) -> InputError:
        return InputError(sorted(self._problems, key=lambda problem: problem.line or 0))

    def fatal(self, message: str, line: int | None = None) -> InputError:
        """The error for a mistake that cannot be read past, with all those before it."""
        self.add(message, line)
        return self.error()


class Located(str):
    """Text from a file, which a flag could have given too."""

    file: str | None
    line: int | None

    @classmethod
    def at(cls, text: str, mistakes: Mistakes, line: int | None) -> Located:
        located = cls(text)
        located.file, located.line = mistakes.file, line
        return located


def problem_with(text: str, flag: str, message: str) -> Problem:
    """A mistake in some text, at its place in a file or else under the flag that gave it."""
    file, line = (
        (text.file, text.line) if isinstance(text, Located) else (at_a_terminal(flag) or None, None)
    )
    return Problem(message, file, line, shorten(text))


def text_in(node: Node, key: str, mistakes: Mistakes) -> str:
    if isinstance(node.content, str):
        return node.content.strip()
    found = "list" if isinstance(node.content, list) else "mapping"
    mistakes.add(f"Write a plain value here, not a {found}.", node.line, key)
    return ""


def texts_in(node: Node, key: str, mistakes: Mistakes) -> list[Located]:
    """A list, of which a lone value is the shortest sort."""
    items = node.content if isinstance(node.content, list) else [node]
    texts = (Located.at(text_in(each, key, mistakes), mistakes, each.line) for each in items)
    return list(filter(None, texts))


def texts_by_key(node: Node, key: str, mistakes: Mistakes) -> dict[Located, str]:
    if not isinstance(node.content, dict):
        if node.content:
            mistakes.add("Write lines of `name: text` here.", node.line, key)
        return {}
    return {
        Located.at(name, mistakes, each.line): text
        for name, each in node.content.items()
        if (text := text_in(each, name, mistakes))
    }


def put(mapping: dict[str, Node], key: str, node: Node, mistakes: Mistakes) -> None:
    """Add an entry, refusing a key that is already there."""
    if key in mapping:
        mistakes.add(stated_twice(mapping[key].line), node.line, key)
    else:
        mapping[key] = node


def stated_twice(first_line: int | None) -> str:
    return f"This is stated twice{f', first on line {first_line}' if first_line else ''}. Keep one."


def some(items: Sequence[object], most: int = 8) -> str:
    more = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(map(str, items[:most])) + more


def shorten(text: str, longest: int = 60) -> str:
    """A user's text, made safe to print in a one-line message."""
    short = text if len(text) <= longest else text[:longest] + "..."
    return short if short.isprintable() else repr(short)
