"""What `check` and `explain` find, before it is put into words. Values are in base units."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, TypeAlias

from pyrules.case import Case
from pyrules.law.ends import End
from pyrules.law.model import Law, Remark
from pyrules.results import Question, ReadingEffect, Verdict
from pyrules.results.reasons import Cause, FactTest, Reason
from pyrules.values.domain import Number, Span, Value
from pyrules.values.tuples import NamedTuple

# The part of each open fact's range that a breach needs; None where no fact alone settles it.
Selection: TypeAlias = Mapping[str, Value]


class Disagreement(NamedTuple):
    """A stated amount, and the different one that its formula gives. Both are allowed for."""

    fact: str
    stated: Value
    found: Number
    inputs: frozenset[str]


class Worked(NamedTuple):
    """A value in a derivation. With neither a span nor options, no table has it."""

    span: Span | None
    options: tuple[str, ...]
    unit: str
    operation: str | None = None  # that gave it
    operands: tuple[Worked, ...] = ()


class WorkedStep(NamedTuple):
    label: str
    source: str
    value: Worked
    is_settled: bool


class Account(NamedTuple):
    """How the tables gave a fact that the case leaves out, or where they failed to."""

    fact: str
    uncovered: str | None = None  # the label of the step for which they have no entry
    result: WorkedStep | None = None  # None too if the fact's unit is open
    steps: tuple[WorkedStep, ...] = ()
    assumed: tuple[str, ...] = ()  # in the knowledge base's words
    open_inputs: tuple[str, ...] = ()


class Context(NamedTuple):
    """What goes with every answer about a case."""

    law: Law
    case: Case
    values: Mapping[str, Value]
    remarks: tuple[Remark, ...]  # in the order of the code
    widened: tuple[str, ...]  # facts that were too open to be weighed together
    accounts: tuple[Account, ...]
    disagreement: Disagreement | None
    counting: tuple[str, ...]  # what the knowledge base says of how its log was added up
    readings: Mapping[str, str]


class Breach(NamedTuple):
    citation: str
    causes: tuple[Cause, ...] = ()
    selections: tuple[Selection, ...] | None = None  # of one among several: when it is the one


class RangePart(NamedTuple):
    """What holds over one part of a stated range."""

    fact: str
    part: Value
    verdict: Verdict
    violations: tuple[str, ...]


class Unreached(NamedTuple):
    """Why some rules do not reach a case."""

    citation: str
    tests: tuple[FactTest, ...]


class Compulsion(NamedTuple):
    must_comply: Literal["yes", "no", "undetermined"]
    reasons: tuple[Remark, ...]
    notes: tuple[Remark, ...]
    questions: tuple[Question, ...]


class Examination(NamedTuple):
    context: Context
    verdict: Verdict
    violations: tuple[Breach, ...]
    possible: tuple[Breach, ...]
    one_of: tuple[Breach, ...]
    range_parts: tuple[RangePart, ...]
    questions: tuple[Question, ...]
    readings: tuple[ReadingEffect, ...]
    unreached: tuple[Unreached, ...]
    compulsion: Compulsion | None
    deciding_ends: tuple[End, ...]  # of stated ranges, without which the answer would differ
    verdict_within: Verdict  # without those ends. If it is undetermined too, a caution goes
    reached: tuple[str, ...]  # the units that a verdict of compliant covers


class Explanation(NamedTuple):
    context: Context
    verdict: Verdict
    reasons: tuple[Reason, ...]
    accounts: tuple[Account, ...]  # those that belong in it
    one_of: tuple[str, ...] = ()  # the provisions of which one must be broken
    workings: tuple[tuple[str, tuple[str, ...]], ...] = ()  # accounts it rests on, with inputs
    further_facts: tuple[str, ...] = ()  # that it rests on, though no test reads them
