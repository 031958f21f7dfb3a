"""What the searches for what may be done find, before it is put into words. In base units."""

from __future__ import annotations

from collections.abc import Mapping

from pyrules.law.ends import End
from pyrules.law.model import Remark
from pyrules.law.terms import Term
from pyrules.results import ReadingEffect
from pyrules.results.examination import Breach, Context, Examination, Unreached
from pyrules.values.domain import Number, Span, Value
from pyrules.values.tuples import NamedTuple


class Replay(NamedTuple):
    """Changes and provisos that the evaluator has confirmed."""

    before: Mapping[str, Value]
    after: Mapping[str, Value]
    changes: Mapping[str, Value]  # in order of declaration
    following: Mapping[str, Value]  # facts to be written anew, lest they contradict the changes
    provided: Mapping[str, Value]
    readings: tuple[ReadingEffect, ...]  # those under which it would fail
    cautions: tuple[Remark, ...]  # that keep a partial one undetermined
    warnings: tuple[int, ...]  # the remarks that it would still go against
    at_ends: tuple[str, ...]  # the facts that it needs at the very end of their stated range
    floors: Mapping[str, Span]  # of changed figures: the nearest lower values that would fail

    def is_twin_of(self, other: Replay) -> bool:
        """Whether the two differ only in one fact that each relies on."""
        mine, theirs = self.provided.items(), other.provided.items()
        is_swap = len(mine - theirs) == len(theirs - mine) == 1
        return is_swap and (self.changes, self.readings) == (other.changes, other.readings)


class Rework(NamedTuple):
    """A stated figure that a lever puts out of date, with what it must still come to."""

    fact: str
    lever: str
    needed: Value


class Remedy(NamedTuple):
    levers: tuple[str, ...]
    replay: Replay
    alternatives: tuple[Replay, ...]  # other options that do as well with the same levers
    reworks: tuple[Rework, ...]
    twins: tuple[Replay, ...] = ()
    is_twin: bool = False  # of an earlier one


class Remedies(NamedTuple):
    examination: Examination
    is_past: bool
    whole: tuple[Remedy, ...] = ()
    partial: tuple[Remedy, ...] = ()
    number: int = 0  # of whole ones, with those that are not given
    blocked_by: tuple[str, ...] = ()


class Opening(NamedTuple):
    """A lawful practice."""

    way: Mapping[str, str]
    replay: Replay  # with an example for each part of the application that it leaves free
    needed: frozenset[str]  # the changes that are no mere example
    dropped: tuple[str, ...]  # stated facts that do not hold for this way
    shares: Mapping[str, Value]  # what another form has used up, where no log would say so
    top_rate: Number | None
    limited_by: tuple[str, ...]
    rate_given_by: str | None  # with no top rate: an open fact that is relied on to be one
    rate_rests_on: tuple[str, ...]
    left: Mapping[str, Number]  # by window; NONE where nothing known limits it
    citations: tuple[str, ...]
    demands: frozenset[Term]  # how strict it is, and what it relies on that takes effort
    is_rare: bool  # whether it relies on something that takes effort
    is_other_form: bool  # than the one that the case states
    is_denied: bool  # whether it goes against a fact that stands
    pulls: frozenset[str]  # the levers that it needs, less those that the case has pulled
    capped: tuple[str, bool] | None  # the window whose total sets the rate; whether it is part used


class Openings(NamedTuple):
    context: Context
    by_way: tuple[tuple[Opening, ...], ...]
    is_partial: bool
    blocked_by: tuple[str, ...]
    barriers: tuple[Breach, ...]
    unreached: tuple[Unreached, ...]
    deciding_ends: tuple[End, ...]
    has_any_within: bool  # whether there is a practice once those ends are left out
    used_up: tuple[int, ...] = ()  # the warnings that leave no room for any practice


class RatesOver(NamedTuple):
    """The rates on one stretch of the charted fact."""

    over: Span
    is_reached: bool
    lawful: Span | None
    possible: Span | None
    limited_by: tuple[str, ...]


class Profile(NamedTuple):
    context: Context
    across: str
    up: str
    stretches: tuple[RatesOver, ...]
    missing: tuple[str, ...]  # facts without which the rate has no unit
