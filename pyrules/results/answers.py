"""What a query returns."""

from __future__ import annotations

from typing import Literal, TypeAlias

from pyrules.law.vocabulary import Fact
from pyrules.results.findings import Witness
from pyrules.values.tuples import NamedTuple

Status: TypeAlias = Literal["complete", "limited", "timed_out", "inconclusive"]


class QueryAnswer(NamedTuple):
    shown: tuple[str, ...]  # what the query's #show statements give
    witness: Witness


class QueryOutcome(NamedTuple):
    """A `QueryResult`, before what was searched is put into words."""

    kind: str
    is_of_one_case: bool
    status: Status = "timed_out"
    held: tuple[Fact, ...] = ()
    answers: tuple[QueryAnswer, ...] = ()
    with_relief: bool = True


class QueryResult(NamedTuple):
    """Having no answers is a proof only if the search is `complete`."""

    kind: str
    status: Status
    over: str  # what was searched
    held: tuple[str, ...]  # facts that the search did not vary
    answers: tuple[QueryAnswer, ...]
