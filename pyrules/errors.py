"""The errors that pyrules raises on purpose."""

import re
from collections.abc import Collection, Iterable
from contextvars import ContextVar
from typing import NamedTuple

# Who reads the messages that this thread writes. The page's user has no command line, and never
# sees the farm file that the page makes.
has_terminal = ContextVar("has_terminal", default=True)
unseen_file = ContextVar("unseen_file", default="")


class Problem(NamedTuple):
    """One mistake, and where it is."""

    message: str
    file: str | None = None
    line: int | None = None
    fact: str | None = None
    sheet: str | None = None
    column: str | None = None  # its letter and heading
    in_table: bool = False  # so `line` is a row

    def __str__(self) -> str:
        sheet = f"sheet {self.sheet}" if self.sheet else None
        line = f"{'row' if self.in_table else 'line'} {self.line}" if self.line else None
        column = f"column {self.column}" if self.column else None
        place = ", ".join(part for part in (self.file, sheet, line, column) if part)
        place = "" if self.file and self.file == unseen_file.get() else place
        return ": ".join(part for part in (place, self.fact, self.message) if part)


class InputError(ValueError):
    """Something the user gave is wrong. `problems` holds every mistake found."""

    def __init__(self, problems: str | Iterable[Problem]) -> None:
        self.problems = (Problem(problems),) if isinstance(problems, str) else tuple(problems)
        super().__init__("\n".join(map(str, self.problems)))


class KnowledgeBaseError(InputError):
    """The knowledge base, or an amendment to it, is wrong."""


def at_a_terminal(words: str, on_the_page: str = "") -> str:
    """For any part of a message that names a flag, a command or a file's syntax."""
    return words if has_terminal.get() else on_the_page


def column_flag(target: str = "") -> str:
    flag = f'--column "HEADING={target}"' if target else "--column"
    return at_a_terminal(flag, "the column matching")


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A suggestion to append to a message, or nothing unless `word` looks like a slip for it."""
    from difflib import SequenceMatcher, get_close_matches

    def is_slip(match: str) -> bool:
        """Words in common must not pass one thing off as a misspelling of another."""
        ours, theirs = (re.findall(r"[^\W_]+", each.lower()) for each in (word, match))
        one = "".join(each for each in ours if each not in (*theirs, "of", "to"))
        other = "".join(each for each in theirs if each not in (*ours, "of", "to"))
        if not (one and other):
            return SequenceMatcher(None, word, match).ratio() >= 0.75
        is_alike = SequenceMatcher(None, one, other).ratio() >= 0.7 or sorted(one) == sorted(other)
        return is_alike and (one[0] == other[0] or len(one) > 4)

    matches = filter(is_slip, get_close_matches(word, list(known)))
    return next((f" Did you mean {match}?" for match in matches), "")


def require_known(word: str, known: Collection[str], what: str) -> None:
    if word not in known:
        hint = did_you_mean(str(word), known) or f" Choose from {', '.join(dict.fromkeys(known))}."
        raise InputError(f"{word!r} is not {what}.{hint}")
