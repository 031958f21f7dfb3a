"""What the law says of amounts that are worked out before any rule reads them."""

from __future__ import annotations

from collections.abc import Mapping

from pyrules.law.conditions import Condition
from pyrules.law.terms import Term
from pyrules.law.windows import Window
from pyrules.values.domain import Number
from pyrules.values.tuples import NamedTuple


class Total(NamedTuple):
    fact: str
    over: str  # the name of its window
    term: Term  # what each row adds
    counted_if: tuple[str, ...]  # a row adds to it only if it states one of these


class Share(NamedTuple):
    fact: str
    allowance: str
    over: str


class Formula(NamedTuple):
    fact: str
    term: Term
    inputs: frozenset[str]


class Log(NamedTuple):
    """The first five are the facts that give what a row applies, when, where and on how much."""

    amount: str
    day: str
    area: str
    covered: str
    whole: str
    totals: tuple[Total, ...]
    shares: tuple[Share, ...]
    windows: Mapping[tuple[str, str | None], Window]  # by name, and by value if that is a reading
    fixed: Mapping[str, str]  # the option that a fact has in every row
    uncounted: tuple[tuple[str, str], ...]  # a fact and an option that keep a row out of totals
    formulas: tuple[Formula, ...]


class Alternative(NamedTuple):
    """A limit that may be kept instead, on a recorded fact with another added to it."""

    most: Number
    added: str
    label: str
    basis: str


class Parts(NamedTuple):
    """Parameters that do not overlap, and that a wider one takes in."""

    whole: str
    names: tuple[str, ...]
    are_all: bool


class Recorded(NamedTuple):
    """A fact that monitoring records give."""

    fact: str
    parameter: str
    how: str  # highest, average, highest_average, total or total_before
    parts: tuple[Term, ...]  # the arguments of that
    against: Number | str | None  # the figure or the fact that it is shown beside
    alternative: Alternative | None = None


class Standard(NamedTuple):
    fact: str  # the list of limits that it joins
    parameter: str
    limits: tuple[tuple[int, str], ...]  # each after the day from which it holds


class Recording(NamedTuple):
    """What the law says of monitoring records. docs/encoding.md has each statement."""

    volume: str
    year: str
    windows: Mapping[tuple[str, str | None], Window]
    headings: Mapping[str, str]  # the role of each
    words: tuple[tuple[str, str], ...]  # each after its role
    parameters: Mapping[str, str]  # by each spelling
    facts: Mapping[str, str]  # by role
    recorded: tuple[Recorded, ...]
    well_limits: Mapping[str, tuple[str, str | None]]  # a label, and the fact that spares wells
    standards: tuple[Standard, ...]
    unstandardised: frozenset[str]
    parts: tuple[Parts, ...]
    stand_ins: Mapping[str, str]  # for a parameter, a wider one that is measured in its place
    are_cells_uneven: bool


class DerivationStep(NamedTuple):
    label: str
    unit: str
    unit_of: str | None  # a fact whose unit it has instead
    source: str
    term: Term
    inputs: frozenset[str]  # the facts that it reads, however deeply


class Derivation(NamedTuple):
    """How tables give a fact that a case leaves out."""

    fact: str
    step: Term  # that gives it
    hidden: Mapping[str, Term]  # the step that gives each hidden fact
    started_by: tuple[str, ...]  # stating any of these facts
    also_shown: tuple[tuple[Term, str], ...]  # a step, and the fact that must be stated
    steps: Mapping[Term, DerivationStep]
    tables: Mapping[str, Mapping[tuple[str | Number, ...], str | Number]]
    constants: Mapping[str, Number]  # the value of each quoted figure in the steps
    conditions: tuple[Condition, ...]  # of the steps. Their tests name subjects, and not facts
    numbers: Mapping[Term, int]  # the condition that each `if` asks
    subjects: Mapping[str, Term]  # what each name in a test stands for
