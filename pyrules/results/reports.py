"""What a report needs beside the verdicts: the facts, the hauler's jobs, and which law it was."""

from __future__ import annotations

from typing import NamedTuple

from pyrules.case import Source
from pyrules.results import CheckResult, Note


class Given(NamedTuple):
    label: str
    value: str


class Record(NamedTuple):
    """The facts behind one result, in words."""

    area: str | None
    stated: tuple[Given, ...]
    worked_out: tuple[Given, ...]  # from the log
    readings: tuple[str, ...]  # the names of those in the law that it was checked under


class Job(NamedTuple):
    """A row of a plan that has yet to be spread."""

    name: str | None
    area: str | None
    source: Source
    date: str | None
    result: CheckResult | None  # None for a row that could not be answered
    # The rest is given only for a job that is cleared.
    size: str | None = None
    cells: tuple[Given, ...] = ()  # the value is empty where the fact has no bearing
    conditions: tuple[str, ...] = ()  # what else the verdict relies on
    setbacks: tuple[Note, ...] = ()
    keep_off: tuple[str, ...] = ()  # named parts of the field that have no cleared job

    @property
    def is_cleared(self) -> bool:
        if self.result is None or self.result.warnings:
            return False
        return self.result.verdict in ("compliant", "not_applicable")


class ReadingUsed(NamedTuple):
    name: str
    value: str
    citation: str
    meaning: str
    is_default: bool


class Addresses(NamedTuple):
    official: str | None
    report: str | None  # where a unit is described, if it is known only at second hand


class Edition(NamedTuple):
    """Which law gave the answers."""

    version: str
    digest: str  # of the knowledge base
    amendments: tuple[tuple[str, str], ...]  # each file's name and digest
