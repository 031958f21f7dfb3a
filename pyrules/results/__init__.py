"""The answers. `to_dict` gives each the shape that it has in JSON."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field, fields
from math import isinf
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from quicktions import Fraction

from pyrules.case import Source
from pyrules.results.coverage import Coverage, NetAcres
from pyrules.results.reasons import Amount, Cause
from pyrules.results.summary import Summary
from pyrules.values.readonly import ReadOnly, Record
from pyrules.values.tuples import NamedTuple

if TYPE_CHECKING:
    import networkx

    from pyrules.months import Month

_IF_ANY = ("enforcement", "records")
Verdict: TypeAlias = Literal["violation", "undetermined", "not_applicable", "compliant"]
Standing: TypeAlias = Literal["can", "cannot", "may"]  # of ground: whether it can take manure
Written: TypeAlias = Mapping[str, Any]  # facts, spelt as in a case file


class Violation(NamedTuple):
    citation: str
    text: str  # the rule, then "Here ..." with the actual value against the limit
    when: str | None = None  # in `one_of`: the facts that select it, such as "under 3 ft"
    summary: str = ""  # the rule alone
    clauses: tuple[str, ...] = ()  # what follows "Here"
    reasons: tuple[Cause, ...] = ()  # the same as data


class Stretch(NamedTuple):
    """What holds over one part of a stated range."""

    fact: str
    label: str  # of the fact
    text: str  # "under 3 ft"
    verdict: Verdict
    violations: tuple[str, ...]  # citations broken throughout the stretch
    part: Amount | None = None  # `text` as data


class Question(NamedTuple):
    fact: str
    text: str


class ReadingEffect(NamedTuple):
    """Another reading of the text, and the verdict under it."""

    name: str
    value: str
    verdict: Verdict
    text: str  # what that reading means


class ChosenReading(NamedTuple):
    """A reading in force that is not the default."""

    name: str
    value: str
    text: str  # what it means


class Screening(NamedTuple):
    """The verdict on a row without its wording. Rows that are alike share one."""

    verdict: Verdict
    violations: tuple[str, ...]
    possible_violations: tuple[str, ...]
    one_of: tuple[str, ...]
    cautions: tuple[str, ...]  # citations, like the three above
    not_checked: tuple[str, ...]  # citations, or the text where there is none
    readings: tuple[ReadingEffect, ...]
    questions: tuple[str, ...]  # facts, unranked; empty unless asked for
    notices: tuple[str, ...]  # about this row's own figures, such as a rate that disagrees
    warnings: tuple[str, ...] = ()  # citations
    coverage: Coverage | None = None  # of a row on a mapped field


class Note(NamedTuple):
    text: str
    citation: str | None = None
    opening: str | None = None  # what is found, where `text` goes on to advice or particulars

    @property
    def in_short(self) -> str:
        return self.opening or self.text


class Enforcement(NamedTuple):
    """Whether the owner can be made to comply now, which is apart from the verdict."""

    must_comply: Literal["yes", "no", "undetermined"]
    citations: tuple[str, ...]
    reasons: tuple[Note, ...]  # why the owner is bound, or may be
    notes: tuple[Note, ...]  # what the department would still have to do, and by when
    questions: tuple[Question, ...]


class Repair(NamedTuple):
    levers: tuple[str, ...]
    set: Written
    provided: Written
    text: str
    available: Literal["now", "later"]
    readings: tuple[ReadingEffect, ...]  # those under which it would fail
    notes: tuple[str, ...]
    steps: tuple[str, ...]  # `set` in words: "cut the rate to 6,750 gal/ac"
    provisos: Mapping[str, str]  # `provided` in words, by fact: "slope is under 6 %"
    cautions: tuple[Note, ...] = ()  # of a partial repair: why the verdict stays undetermined
    warnings: tuple[Note, ...] = ()  # those that the changed case would still go against
    conditions: tuple[str, ...] = ()  # `provisos` in fewer words, with those of its twins
    main: bool = True  # false for the twin of an earlier repair, and for a needless last resort
    settings: Mapping[str, str] = {}  # "on a crop", for conditions that describe the ground
    only_at: str = ""  # the very end of a stated range, in words, if it relies on that


class Practice(NamedTuple):
    way: Mapping[str, str]  # {"manure": "liquid", "method": "injected"}
    set: Written
    provided: Written
    text: str
    max_rate: str | None
    limited_by: tuple[str, ...]  # citations broken by a higher rate
    citations: tuple[str, ...]  # those that the practice answers
    readings: tuple[ReadingEffect, ...]  # those under which it would fail
    steps: tuple[str, ...]  # what must be done, in words, apart from the way and the rate
    provisos: Mapping[str, str]
    rate_text: str  # "13,500 gal/ac", "the A2809 rate", "no limit here", or "" for a kind with none
    left: Mapping[str, str | None]  # in a log, by window ("week"): what may still go on afterward
    rate_rests_on: tuple[str, ...]  # the facts in `provided` that decide how high the rate may be
    main: bool  # false for a mere variant, a needless last resort, another form, or `denied`
    cautions: tuple[Note, ...] = ()  # of a partial practice: why the verdict stays undetermined
    top_rate: Fraction | None = None  # `max_rate` as a number, in its unit
    rate_given_by: str | None = None  # with no `max_rate`: the fact in `provided` that gives one
    conditions: tuple[str, ...] = ()  # `provisos` in fewer words, with those of its twins
    denied: bool = False  # whether it goes against what the case states, such as no treatment
    rate_period: str = ""  # what `max_rate` is for: "a pass", "a year", "more this week"
    way_steps: tuple[str, ...] = ()  # `way` as steps, where `steps` do not already say it
    subject: str = ""  # the rest of `way` in words: "liquid manure"
    levers: tuple[str, ...] = ()  # those that `steps` and the rate use
    settings: Mapping[str, str] = {}  # "on a crop", for conditions that describe the ground
    only_at: str = ""  # the very end of a stated range, in words, if it relies on that


def plain(value: Any) -> Any:
    """A result or a part of one, as dictionaries, lists and scalars."""
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return {name: plain(part) for name, part in zip(value._fields, value, strict=True)}
    if isinstance(value, tuple | list):
        return [plain(part) for part in value]
    if isinstance(value, Mapping):
        return {name: plain(part) for name, part in value.items()}
    if type(value) is Fraction:
        return float(value)
    return None if type(value) is float and isinf(value) else value


class Result(Record):
    """What every answer about a case holds."""

    kind: str
    name: str | None
    date: str | None
    area: str | None
    source: Source
    cautions: tuple[Note, ...]
    duties: tuple[Note, ...]
    not_checked: tuple[Note, ...]
    assumed: tuple[Note, ...]
    powers: tuple[Note, ...]  # what the department may do
    judgements: tuple[Note, ...]  # what needs a person to decide
    deadlines: tuple[Note, ...]
    information: tuple[Note, ...]
    # Rules known only in part that the stated facts go against. They leave the verdict alone.
    warnings: tuple[Note, ...] = field(default=(), kw_only=True)
    # False for ground that a log never names. The rest then speaks of manure that might go on it.
    applied: bool = field(default=True, kw_only=True)
    ground: Standing | None = field(default=None, kw_only=True)  # see `farm.ground.with_standings`
    chosen_readings: tuple[ChosenReading, ...] = field(default=(), kw_only=True)
    unchecked_topics: tuple[str, ...] = field(default=(), kw_only=True)  # `not_checked`, in short
    coverage: Coverage | None = field(default=None, kw_only=True)  # of a row on a mapped field
    acres: float | None = field(default=None, kw_only=True)  # that the row stands for, if known
    rate: str | None = field(default=None, kw_only=True)  # as stated, or worked out from loads

    def to_dict(self) -> dict[str, Any]:
        return {each.name: plain(getattr(self, each.name)) for each in fields(self)}


class CheckResult(Result):
    """The verdict on a case, what it breaks, and what is worth finding out."""

    verdict: Verdict
    violations: tuple[Violation, ...]
    possible_violations: tuple[Violation, ...]
    one_of: tuple[Violation, ...]
    stretches: tuple[Stretch, ...]
    questions: tuple[Question, ...]
    readings: tuple[ReadingEffect, ...]
    scope: tuple[Note, ...]  # under `not_applicable`: why the rules do not reach the case
    enforcement: Enforcement | None  # where a violation is possible and the law says who is bound
    summary: Summary = field(default=Summary(""), kw_only=True)  # the short answer
    records: Month | None = field(default=None, kw_only=True)  # one month of a plant's

    def to_dict(self) -> dict[str, Any]:
        found = super().to_dict()
        return {key: part for key, part in found.items() if part or key not in _IF_ANY}


class FixResult(CheckResult):
    """The verdict on a case, with the least changes that would make it comply."""

    repairs: tuple[Repair, ...]
    blocked_by: tuple[str, ...]
    complete: bool  # whether `repairs` holds every least repair
    already_applied: bool  # if so, the repairs say what would have been lawful
    repair_count: int  # how many there are in all
    # Where there are no repairs: those that leave no violation, but a caution that nothing removes.
    partial_repairs: tuple[Repair, ...] = ()
    closing: tuple[str, ...] = ()  # the small print in a few lines


class AllowedResult(Result):
    """The practices that are lawful on a site."""

    practices: tuple[Practice, ...]
    blocked_by: tuple[str, ...]
    barriers: tuple[Note, ...]  # `blocked_by` in words
    scope: tuple[Note, ...]  # why the rules do not reach the site, if they do not
    # For a kind with no practices: those that break nothing, but leave a caution.
    partial_practices: tuple[Practice, ...] = ()
    # For a site with no system yet: by kind, what bars it.
    ruled_out: Mapping[str, tuple[Violation, ...]] = field(default_factory=ReadOnly)
    net_acres: NetAcres | None = field(default=None, kw_only=True)  # of a mapped field
    zones: tuple[str, ...] = field(default=(), kw_only=True)  # on which the practices hold
    zone_acres: float | None = field(default=None, kw_only=True)
    closing: tuple[str, ...] = ()  # the small print in a few lines


class ExplainResult(Result):
    """`graph` runs from the node "verdict" down to facts.

    Nodes have `kind`, `text`, `status` (holds, fails or open) and maybe `citation` or `fact`.
    Those that are not `folded` are enough for the verdict. Successors are in reading order.
    """

    verdict: Verdict
    graph: networkx.DiGraph[str]

    def to_dict(self) -> dict[str, Any]:
        import networkx

        return {**super().to_dict(), "graph": networkx.node_link_data(self.graph, edges="edges")}
