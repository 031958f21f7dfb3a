"""A farm's verdicts gathered by field."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from pyrules.results import Note, Result, Standing, Verdict
from pyrules.results.coverage import Coverage
from pyrules.results.shortfalls import Bearing, Figures, Measure
from pyrules.values.tuples import NamedTuple


class Area(NamedTuple):
    name: str | None  # None for the whole field, or what its named areas leave of it
    acres: float | None
    standing: Standing  # whether it can take manure by some practice


class FieldSummary(NamedTuple):
    name: str
    verdicts: Mapping[Verdict, int]  # rows; empty for a field that the log never names
    unanswered: int  # bad rows
    violations: tuple[str, ...]  # citations, like the next two
    one_of: tuple[str, ...]
    possible_violations: tuple[str, ...]
    areas: tuple[Area, ...]
    notices: tuple[str, ...]
    warnings: tuple[str, ...] = ()  # citations
    is_mapped: bool = False  # if so, each area is all its ground of one standing


class OpenQuestion(NamedTuple):
    fact: str
    text: str
    rows: int  # undetermined rows that turn on it
    fields: tuple[str, ...]


class Probe(NamedTuple):
    """A stated range that leaves an answer open."""

    field: str
    area: str | None
    fact: str
    label: str
    stated: str
    acres: float | None  # the most that measuring it could clear
    rows: int


class FarmCause(NamedTuple):
    """One thing that is wrong, or may be, with every field that it is wrong on."""

    part: Literal["violation", "warning", "doubt"]
    citations: tuple[str, ...]
    bearing: Bearing  # on the worst row, as are the next three
    text: str
    is_ban: bool
    measure: Measure | None
    rows: int
    fields: tuple[str, ...]  # the worst first
    perhaps: tuple[str, ...]  # fields with a violation that may have another cause instead
    figures: Figures | None  # of the worst row


class Step(NamedTuple):
    """A fact to state, or a stated range to narrow. A shorthand stands for the facts it fills."""

    fact: str
    label: str
    question: str
    is_probing: bool
    rows: int  # undetermined rows that turn on it
    settles: int  # those that turn on nothing else
    fields: tuple[str, ...]
    is_total: bool = False  # of a log's earlier rows, which stating it would not settle


class Overrun(NamedTuple):
    """A row that covers more of a mapped field than is lawful for it, or may do."""

    field: str
    row: int | None
    coverage: Coverage


class SmallPrint(NamedTuple):
    cautions: tuple[Note, ...]
    not_checked: tuple[Note, ...]
    duties: tuple[Note, ...]
    warnings: tuple[Note, ...] = ()


class FarmSummary(NamedTuple):
    fields: tuple[FieldSummary, ...]  # in input order
    verdicts: Mapping[Verdict, int]
    unanswered: int
    acres: Mapping[Standing, float]
    questions: tuple[OpenQuestion, ...]  # those that bear on the most rows first
    probes: tuple[Probe, ...]  # the most acres first
    readings: Mapping[str, int]  # by "name=value": the rows whose verdict it would change
    small_print: SmallPrint
    ends: tuple[Note, ...] = ()  # what is open only at the very end of a range
    name: str | None = None
    causes: tuple[FarmCause, ...] = ()  # the worst first
    steps: tuple[Step, ...] = ()  # the one that would settle most first
    read_otherwise: int = 0  # rows whose verdict some other reading would change
    topics: tuple[tuple[str, str], ...] = ()  # short words for what is not checked, by citation
    overruns: tuple[Overrun, ...] = ()  # the most acres over first
    caveats: tuple[str, ...] = ()  # where the map was overridden, or may lack something
    unmapped: tuple[str, ...] = ()  # on a farm with a map: the fields that have no boundary
    # Each unit that was not yet in force for some row, with the fields of such rows.
    too_early: tuple[tuple[str, tuple[str, ...]], ...] = ()
    has_fields: bool = True  # as against ponds, or other things with no ground to spread on


def total_acres(areas: Iterable[Area]) -> dict[Standing, float]:
    totals: dict[Standing, float] = {"can": 0, "cannot": 0, "may": 0}
    for area in areas:
        totals[area.standing] += area.acres or 0
    return totals


def small_print_of(results: Sequence[Result]) -> SmallPrint:
    return SmallPrint(
        tuple(dict.fromkeys(note for result in results for note in result.cautions)),
        tuple(dict.fromkeys(note for result in results for note in result.not_checked)),
        tuple(dict.fromkeys(note for result in results for note in result.duties)),
        tuple(dict.fromkeys(note for result in results for note in result.warnings)),
    )
