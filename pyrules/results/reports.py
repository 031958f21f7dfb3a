"""What a report needs beside the verdicts: provisions, facts, jobs, and which law it was."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, TypeAlias

from quicktions import Fraction

from pyrules.case import Source
from pyrules.results.coverage import Coverage
from pyrules.results.examination import Context
from pyrules.results.reasons import FactTest
from pyrules.values.domain import Span
from pyrules.values.tuples import NamedTuple

if TYPE_CHECKING:
    from pyrules.results.maps import MapResult

# "met" and "not_met" hold in every completion. "exempt": an exception lifts it in every one.
# "unconfirmed": nothing stated breaks it, and nothing stated shows that it is kept.
Outcome: TypeAlias = Literal["not_met", "open", "unconfirmed", "met", "exempt"]


class Ruling(NamedTuple):
    """How a case stands under one provision that applies to it, or may."""

    citation: str
    summary: str
    outcome: Outcome
    tests: tuple[FactTest, ...]  # each actual value against its limit
    is_sure_to_apply: bool = True
    clauses: tuple[str, ...] = ()  # `tests` in words

    @property
    def has_figures(self) -> bool:
        return any(test.excess for test in self.tests)


class Given(NamedTuple):
    fact: str
    label: str
    value: str
    evidence: str | None = None  # who found it, how and when
    line: int | None = None  # of the case file that states it


class ReadingUsed(NamedTuple):
    name: str
    value: str
    citation: str
    meaning: str
    is_default: bool


class Record(NamedTuple):
    """What lies behind one result."""

    stated: tuple[Given, ...]
    worked_out: tuple[Given, ...]  # from the log, or from other facts
    provisions: tuple[Ruling, ...]
    readings: tuple[ReadingUsed, ...]  # those that bear on it, as this case was read


class Hold(NamedTuple):
    """Why a row may not be spread, before it is put into words."""

    cause: Literal["violation", "one_of", "amount", "warning", "open", "caution", "ground"]
    text: str = ""  # of the provision or the warning
    facts: tuple[str, ...] = ()  # that are open, or too high
    coverage: Coverage | None = None


class Clearance(NamedTuple):
    """Whether a row may be spread, and on what terms, before it is put into words."""

    context: Context
    hold: Hold | None
    setbacks: tuple[str, ...] = ()
    needed: tuple[str, ...] = ()  # facts that the verdict relies on
    floors: Mapping[str, Span] = {}  # of the columns: the nearest lower values that would fail


class Job(NamedTuple):
    """One application that has yet to be spread."""

    name: str | None
    area: str | None
    source: Source
    date: str | None
    held_because: str | None = None
    # The rest is given only for a job that is cleared, and a number only where it is exact.
    rate_text: str | None = None
    rate: Fraction | None = None  # in `unit` per acre
    unit: str = ""
    acres: Fraction | None = None
    load: Fraction | None = None  # what the spreader holds, in `unit`
    placement: tuple[Given, ...] = ()
    steps: tuple[str, ...] = ()  # what else the verdict relies on
    setbacks: tuple[str, ...] = ()
    keep_off: tuple[str, ...] = ()  # named parts of the field that have no cleared job
    map: MapResult | None = None  # of a mapped field: where this job can and cannot go
    until: str | None = None  # of a planned job: the last day on which it holds
    whole_acres: Fraction | None = None  # of a planned job that leaves some of its ground

    @property
    def is_cleared(self) -> bool:
        return self.held_because is None

    @property
    def total(self) -> Fraction | None:
        return self.rate * self.acres if self.rate and self.acres else None

    @property
    def loads(self) -> Fraction | None:
        return self.total / self.load if self.total and self.load else None


class Worklist(NamedTuple):
    jobs: tuple[Job, ...]  # in input order
    marked_spread: int = 0  # rows left out, because they say that they are spread
    dated_earlier: int = 0  # rows left out, because their day has gone and they do not say


class Addresses(NamedTuple):
    official: str | None
    report: str | None  # where a unit is described, if it is known only at second hand


class Edition(NamedTuple):
    """Which law gave the answers."""

    version: str
    digest: str  # of the knowledge base
    amendments: tuple[tuple[str, str], ...]  # each file's name and digest
