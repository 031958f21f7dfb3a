"""What the audit's analyses find, before it is put into words."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from pyrules.law.model import Law, Settlement
from pyrules.law.terms import Term
from pyrules.law.vocabulary import Lever, Reading
from pyrules.results.findings import Group, Touch, Witness
from pyrules.values.domain import Number, Value
from pyrules.values.tuples import NamedTuple


class Circumstances(NamedTuple):
    """The facts of a case that are worth telling."""

    values: Mapping[str, Value]
    facts: Sequence[str]


class Way(NamedTuple):
    """An option of a provision, or an exception to it."""

    provision: str
    is_exception: bool
    source: str  # the unit that offers it, if it has one of its own
    facts: frozenset[str]


class WayOut(NamedTuple):
    lever: Lever
    facts: Sequence[str]  # each enough by itself, where the lever moves several


class Conflict(NamedTuple):
    duties: Sequence[str]
    way: Way | None  # that the duties close; None if they clash whatever is done
    site: Circumstances
    readings: Mapping[str, str]  # that it needs changed
    ways_out: Sequence[WayOut]
    others: Sequence[str]  # in clashes of the same form
    closing: Sequence[str] = ()  # the duties of all those clashes
    taken: int | None = None  # the way's condition
    extent: Mapping[str, Value] = {}  # the ranges of the site's facts over which it holds
    at_edges: Sequence[str] = ()  # those of `others` that clash only at one exact value


class ClosedException(NamedTuple):
    """A unit says that it covers some cases, and others let none of them use its exception."""

    unit: str
    covered: Term  # the test that picks them out
    words: str  # for them
    exception: int
    closed_by: Sequence[str]


class Overlap(NamedTuple):
    site: Circumstances
    met: str
    broken: str
    cure: Mapping[str, str]  # a reading that ends it


class Hole(NamedTuple):
    parent: str
    site: Circumstances
    parallels: Sequence[str]  # units elsewhere that do speak to the case
    sides: Mapping[int, bool]  # of the conditions at the edges of the units, those that hold
    extent: Mapping[str, Value]  # the ranges of the site's facts over which it lies
    remaining: Sequence[str]  # units beside the parent that can still be broken there


class MissingRow(NamedTuple):
    site: Circumstances
    options: Sequence[str]  # all that are missing, if the rows go by the site's one fact
    readings: Mapping[str, str]  # that supply the row
    table: str  # the name of its figures, if they share one
    condition: int  # the table, in the first provision that uses it


class Dead(NamedTuple):
    provision: str
    way: Way | None  # None for the whole provision


class Redundancy(NamedTuple):
    provision: str
    implied_by: Sequence[str]
    clashing: Sequence[str] = ()  # those of them that cannot be kept together


class Inversion(NamedTuple):
    fact: str
    safer: Circumstances
    riskier: Mapping[str, Value]
    laxer: Sequence[str]  # the provisions that make the same demands of the riskier case


class Excess(NamedTuple):
    """A lawful case that fails a test of a limit."""

    values: Mapping[str, Value]
    test: Term
    citation: str


class Bypass(NamedTuple):
    options: Sequence[str]
    limit: str
    ceiling: frozenset[str] | None  # the facts in the option's own limit, if it has one
    excesses: Sequence[Excess]


class Cliff(NamedTuple):
    fact: str
    edge: Circumstances  # the case at the threshold, and what else the escape needs
    is_edge_safe: bool


class Ambiguity(NamedTuple):
    reading: Reading
    chosen: str
    other: str
    site: Circumstances | None  # None where the witness is a log


class IdleReading(NamedTuple):
    reading: Reading
    is_proved: bool  # a reading of a log's windows is tried on short logs only


class CitedLimit(NamedTuple):
    law: Law  # a mismatch may lie between kinds
    citation: str
    subject: Term
    figure: Number
    unit: str = ""
    written: str = ""  # if the law states the figure outright
    is_caution: bool = False
    test: int = 0
    is_ceiling: bool = False
    edge_passes: bool = False


LimitPairs: TypeAlias = Sequence[tuple[CitedLimit, CitedLimit]]


class UnlikeEdges(NamedTuple):
    """One figure fails the first limit of each pair, and passes the second."""

    pairs: LimitPairs
    needs: tuple[Reading, str] | None
    cure: tuple[Reading, str] | None


class UnlikeMeasures(NamedTuple):
    pairs: LimitPairs
    counted: Sequence[str]  # toward the first limit of each pair alone


class UnlikeFigures(NamedTuple):
    pairs: LimitPairs


class MissingException(NamedTuple):
    fact: str
    having: Mapping[str, Law]  # by provision
    lacking: Mapping[str, Law]


class BetweenLimits(NamedTuple):
    site: Circumstances
    kept: str
    broken: str


class RivalLimits(NamedTuple):
    limits: Sequence[CitedLimit]
    shown: frozenset[Term]  # the facts that the cases are about
    cases: Sequence[BetweenLimits]
    between: Sequence[Mapping[int, bool]]  # the tests, for each way to lie between two limits
    scopes: Mapping[str, int]  # by body of rules that the usual case is outside, its condition


class Classing(NamedTuple):
    definition: Settlement
    thresholds: Sequence[Term]  # the names of its figures
    values: Mapping[str, Value]


class RivalClasses(NamedTuple):
    sides: tuple[Classing, Classing]
    read: Sequence[str]  # the facts in either definition


class Phrase(NamedTuple):
    citation: str
    words: str


class UnlikeTerms(NamedTuple):
    subject: str
    phrases: Sequence[Phrase]
    at_stake: str


class UnlikeHeading(NamedTuple):
    unit: str
    comparison: str  # the heading's
    test: Term  # the body's


class OutwardCitations(NamedTuple):
    sort: str  # unread or outside
    targets: Sequence[str]


class CircularCitations(NamedTuple):
    rings: Sequence[Sequence[str]]


Particulars: TypeAlias = (
    Conflict
    | ClosedException
    | Overlap
    | Hole
    | MissingRow
    | Dead
    | Redundancy
    | Inversion
    | Bypass
    | Cliff
    | Ambiguity
    | IdleReading
    | UnlikeEdges
    | UnlikeMeasures
    | UnlikeFigures
    | MissingException
    | RivalLimits
    | RivalClasses
    | UnlikeTerms
    | UnlikeHeading
    | OutwardCitations
    | CircularCitations
)


class Draft(NamedTuple):
    """An amendment that should end a finding."""

    action: Literal["extend", "follow", "settle", "except", "narrow", "repeal", "reword", "rehead"]
    units: Sequence[str]  # that it changes
    statements: Sequence[Term]
    model: str = ""  # the unit that they follow, or the meaning that is settled on
    kinds: Sequence[str] = ()  # that it governs


class Paraphrased(NamedTuple):
    units: tuple[str, ...] = ()
    tables: tuple[str, ...] = ()  # by the name of their figures


class Discovery(NamedTuple):
    """A `Finding`, with its particulars in place of its text."""

    id: str
    type: str
    citations: tuple[str, ...]
    law: Law  # whose facts and provisions the particulars name
    particulars: Particulars
    witnesses: tuple[Witness, ...]
    weight: int
    turns_on: str | None = None  # the reading that makes or ends it
    group: Group = "proved"
    rests_on: tuple[str, ...] = ()
    draft: Draft | None = None
    touches: Touch | None = None
    former_ids: tuple[str, ...] = ()
    paraphrased: Paraphrased = Paraphrased()


class Excuse(NamedTuple):
    law: Law
    fact: str


class Aligned(NamedTuple):
    """What each of some parallel units says on one subject."""

    law: Law
    sort: Literal["limit", "exception", "term"]
    scope: tuple[Term, ...]  # the options under which they say it
    subject: str  # a fact, or the subject of a term
    cells: Sequence[Sequence[CitedLimit | Excuse | Phrase]]
    differs: tuple[str, ...]


class Lineup(NamedTuple):
    units: Mapping[str, Law]
    rows: Sequence[Aligned]


class Extent(NamedTuple):
    """The cases that an analysis searched."""

    held: Mapping[str, Sequence[str]]  # by a fact's label, the kinds in which it does not vary
    sampled: Sequence[str]


class Coverage(NamedTuple):
    """A `Search`, with what was searched in place of its words."""

    type: str
    status: Literal["complete", "timed_out"]
    extent: Extent | None  # None for a search of the text
    citation: str | None
    most: int | None  # duties in a clash, or cliffs reported
    found: int


class Discoveries(NamedTuple):
    found: tuple[Discovery, ...]
    coverage: tuple[Coverage, ...]
    lineups: tuple[Lineup, ...] = ()
    withdrawn: tuple[tuple[str, str], ...] = ()  # ids, with reasons
    laws: Sequence[Law] = ()
