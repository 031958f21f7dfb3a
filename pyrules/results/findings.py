"""What an audit returns."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal

from pyrules.results import Verdict, Written
from pyrules.values.tuples import NamedTuple

TYPES = (
    *("conflict", "overlap", "gap", "dead", "redundant", "inversion", "bypass", "cliff"),
    *("ambiguity", "mismatch", "parallel", "reference"),
)
# What a finding rests on: the text, a reading that we declared, or a source that we lack.
Group = Literal["proved", "reading", "source"]
GROUPS: tuple[Group, ...] = ("proved", "reading", "source")
Change = Literal["new", "changed", "same"]

MINOR_WEIGHT = 35  # under this, a finding is minor
LONG_REPORT = 20  # findings


class Witness(NamedTuple):
    """A whole case that shows a finding, with the verdict that `check` gave it.

    For a log, that is the verdict on its last application.
    """

    case: Written
    readings: Mapping[str, str]  # only those that differ from the defaults
    verdict: Verdict
    violations: tuple[str, ...]


class Quantity(NamedTuple):
    label: str
    text: str
    number: float | None
    unit: str | None


class Cure(NamedTuple):
    """A smallest amendment that ends a finding."""

    text: str
    amendment: str  # the statements, as in a file that ends in .lp
    relation: str | None = None  # as `compare` proved it; None for a draft that was not put to it


class Touch(NamedTuple):
    """The most of a farm that a finding can arise on, going by the ground alone."""

    acres: float
    acres_in_doubt: float  # further acres, on which that turns on what is not known
    fields: int  # with either


class Finding(NamedTuple):
    id: str  # from the type and citations, so that it outlasts changes elsewhere in the law
    type: str
    citations: tuple[str, ...]
    text: str  # `opening`, and then `particulars`
    witnesses: tuple[Witness, ...]
    weight: int  # 0 to 100: how much it matters to a reader
    group: Group = "proved"
    opening: str = ""  # what is odd, and why it matters
    rests_on: tuple[str, ...] = ()  # duties that are not checked, and may make it good
    reading: str | None = None  # that bears on it
    quantities: tuple[Quantity, ...] = ()
    cure: Cure | None = None
    touches: Touch | None = None  # given a farm, if the finding is about its kind of case
    change: Change | None = None  # against the law as it was shipped
    former_ids: tuple[str, ...] = ()
    paraphrased: tuple[str, ...] = ()  # units and tables under it, not read in the official text
    acres_at_most: float | None = None  # both sorts of acres in `touches`: an upper bound
    particulars: str = ""  # the rest of `text`


class Withdrawal(NamedTuple):
    id: str
    reason: str


class ParallelRow(NamedTuple):
    subject: str
    cells: tuple[str, ...]  # one for each unit; empty where it has nothing on the subject
    differs: tuple[str, ...]  # in term, figure, comparator, measure, exception or presence


class ParallelTable(NamedTuple):
    units: tuple[str, ...]
    headings: tuple[str, ...]
    rows: tuple[ParallelRow, ...]


class Search(NamedTuple):
    """How far one analysis got. Finding nothing is a proof only if it is `complete`."""

    type: str
    status: Literal["complete", "timed_out"]
    over: str  # what was searched
    found: int
    extent: str = ""  # the part of `over` that analyses may share
    bounds: str = ""  # and what this one alone kept to
    meaning: str = ""  # of a finding of this type


class Audit(NamedTuple):
    findings: tuple[Finding, ...]
    searches: tuple[Search, ...]
    parallels: tuple[ParallelTable, ...] = ()
    withdrawn: tuple[Withdrawal, ...] = ()  # released findings that were mistakes
    gone: tuple[Finding, ...] = ()  # those of the shipped law that amendments or packs end
    farm: Touch | None = None  # the whole of it

    @property
    def is_long(self) -> bool:
        return len(self.findings) > LONG_REPORT and len(self.searches) > 1

    def is_in_full(self, finding: Finding) -> bool:
        """A long report is brief about all but what is new, and what is proved and not minor."""
        is_leading = finding.group == "proved" and finding.weight >= MINOR_WEIGHT
        return is_leading or finding.change in ("new", "changed") or not self.is_long
