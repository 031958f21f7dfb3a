"""What a comparison of two laws returns."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Literal

from pyrules.results import CheckResult, Written
from pyrules.results.coverage import AcreChange
from pyrules.results.findings import Finding, Witness
from pyrules.values.tuples import NamedTuple

Relation = Literal["equivalent", "stricter", "looser", "mixed", "unproved"]
# Rows that apply something; ground that has no such row; and all the ground of a map.
Subject = Literal["applications", "unspread", "map"]
Outcome = Literal[
    "violation", "undetermined", "not_applicable", "compliant", "possible_violation", "caution",
    "cannot", "may", "can", "lower_rate", "higher_rate", "warning",
]  # fmt: skip
When = Literal["before", "after", "gained", "lost"]
ANY = "any"  # in place of a provision


class Difference(NamedTuple):
    """One whole case, as the ordinary checker judged it under each law."""

    aspect: str  # stricter, looser, reach, cautions or citations
    before: Witness
    after: Witness


class WarningChange(NamedTuple):
    """A case that breaks neither law, and draws this warning under only one."""

    citation: str
    change: Literal["gained", "lost"]
    case: Written


class KindComparison(NamedTuple):
    kind: str
    relation: Relation
    differences: tuple[Difference, ...]
    unsettled: tuple[str, ...]  # aspects neither shown to differ nor proved not to
    facts_changed: bool  # a default, an option or what is possible, which no whole case shows
    relation_without_relief: Relation = "unproved"  # apart from variances and rare cases
    relief: Mapping[str, tuple[str, ...]] = {}  # by aspect: those of them that it takes
    warnings: tuple[WarningChange, ...] = ()
    unsettled_warnings: tuple[str, ...] = ()  # citations
    days_to_come: tuple[str, ...] = ()  # on which the later law alone changes
    example_facts: Mapping[str, tuple[str, ...]] = {}  # by aspect: those at issue in its witness


class LawComparison(NamedTuple):
    relation: Relation
    kinds: tuple[KindComparison, ...]  # only those whose law is written differently
    relation_without_relief: Relation = "unproved"

    @property
    def differences(self) -> tuple[Difference, ...]:
        return tuple(difference for kind in self.kinds for difference in kind.differences)


class CaseChange(NamedTuple):
    before: CheckResult
    after: CheckResult


class AuditChange(NamedTuple):
    appeared: tuple[Finding, ...]
    gone: tuple[Finding, ...]
    timed_out: tuple[str, ...]  # types left out, since a missing finding would prove nothing


class Effect(NamedTuple):
    """How much has one outcome under one provision, before, after, or under only one law.

    A quantity is given only where it is exact. Its `low` and `high` are None where unknown.
    """

    subject: Subject
    outcome: Outcome
    provision: str
    when: When
    field: str | None  # None in a total
    fields: int
    fields_of_unknown_acres: int
    acres: float | None
    acres_low: float | None
    acres_high: float | None
    applications: int | None = None  # this and the rest are only of applications
    gallons: float | None = None
    gallons_low: float | None = None
    gallons_high: float | None = None
    tons: float | None = None
    tons_low: float | None = None
    tons_high: float | None = None


class Comparison(NamedTuple):
    amendment: str
    law: LawComparison
    cases_checked: int
    changed_cases: tuple[CaseChange, ...]
    audit: AuditChange | None
    acres: tuple[AcreChange, ...] = ()  # for each field of a farm that has a map
    effects: tuple[Effect, ...] = ()
    field_effects: tuple[Effect, ...] = ()  # only of what changes on each field


def relation_of(aspects: Iterable[str], unsettled: Iterable[str]) -> Relation:
    """A direction is claimed only when the other one is ruled out."""
    shown, doubtful = set(aspects), set(unsettled)
    if {"stricter", "looser"} <= shown:
        return "mixed"
    if doubtful - shown:
        return "unproved"
    return "stricter" if "stricter" in shown else "looser" if "looser" in shown else "equivalent"
