"""What is counted: a row or a piece of ground, with what each law makes of it."""

from __future__ import annotations

from functools import lru_cache
from typing import TypeAlias

from pyrules.results import Screening
from pyrules.results.comparison import ANY, Outcome, Subject
from pyrules.results.coverage import Footprint
from pyrules.results.maps import Prospect
from pyrules.values.tuples import NamedTuple

Marks: TypeAlias = frozenset[tuple[Outcome, str]]  # each with its provision, or ANY
UNREACHED: Marks = frozenset([("not_applicable", ANY)])


class Piece(NamedTuple):
    subject: Subject
    field: str
    footprint: Footprint
    before: Marks
    after: Marks


@lru_cache(4096)
def marks_of_row(found: Screening) -> Marks:
    cited: dict[Outcome, tuple[str, ...]] = {
        "violation": found.violations,
        "possible_violation": (*found.one_of, *found.possible_violations),
        "caution": found.cautions,
    }
    marks = {(outcome, each) for outcome, own in cited.items() for each in own}
    return frozenset({(found.verdict, ANY), *marks, *_warned(found.warnings)})


def marks_of_ground(before: Prospect | None, after: Prospect) -> tuple[Marks, Marks]:
    """`before` is None where the earlier law has no such kind of ground."""
    if before is None:
        return UNREACHED, _standing(after)
    changed: set[tuple[Outcome, str]] = set()
    if before.status == after.status == "can":
        changed |= {("lower_rate", ANY)} if before.is_faster(after) else set()
        changed |= {("higher_rate", ANY)} if after.is_faster(before) else set()
    return _standing(before), _standing(after) | changed


def _standing(found: Prospect) -> Marks:
    return frozenset(
        {(found.status, each) for each in (ANY, *found.limited_by)} | _warned(found.warnings)
    )


def _warned(citations: tuple[str, ...]) -> set[tuple[Outcome, str]]:
    return {("warning", each) for each in (*citations, ANY) if citations}
