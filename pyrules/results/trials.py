"""Test cases of the law, and what came of running them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from pyrules.results import plain
from pyrules.values.tuples import NamedTuple

# What a case may expect: exactly these entries; at least these citations; words.
EXACT = (
    *("violations", "possible_violations", "one_of", "cautions", "warnings"),
    *("compelled_by", "questions", "turns_on"),
)
INCLUDING = ("duties", "not_checked", "powers", "judgements", "deadlines", "information")
WORDS = ("says", "omits", "summary", "explains")


class LegalCase(NamedTuple):
    name: str
    provision: str
    facts: dict[str, Any]
    readings: dict[str, str]
    expected: dict[str, Any]
    table: str = ""  # shared by the rows of one table
    file: str | None = None
    line: int | None = None
    title: str = ""  # `name`, without that of the file


class Failure(NamedTuple):
    name: str
    file: str | None
    line: int | None
    faults: tuple[str, ...]
    title: str = ""  # `name`, without that of the file


@dataclass(frozen=True)
class Trial:
    """The provisions counted are the pack's own or, for cases with no pack, all of the law's."""

    passed: int
    failures: tuple[Failure, ...]
    provisions: int  # that can be broken, or raise a caution
    never_broken: tuple[str, ...]  # by a case that passed
    never_met: tuple[str, ...]
    never_raised: tuple[str, ...]  # of those with a caution
    without_rule: tuple[str, ...]  # said to be decided, though nothing tests them

    def to_dict(self) -> dict[str, Any]:
        return {name: plain(part) for name, part in vars(self).items()}
