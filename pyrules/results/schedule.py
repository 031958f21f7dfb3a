"""What `Rules.plan` returns."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from pyrules.results import Note, ReadingEffect, Written, plain
from pyrules.values.tuples import NamedTuple

if TYPE_CHECKING:
    from pyrules.results.maps import GeoJSON
    from pyrules.workload import Workload

# Why some ground gets no manure, or no more.
Obstacle: TypeAlias = Literal[
    "left_out",  # by the user
    "bad_row",
    "no_acres",
    "scrap",
    "uncapped",  # nothing says what its crop can use
    "other_form",  # the nutrient plan's rate is given only for another form of manure
    "earlier",  # the log's manure cannot be counted
    "later",  # a later row of the log needs the room
    "impossible",  # its facts and the machine's contradict each other
    "law",
    "machine",  # no machine goes as low as its top rate
    "replay",  # `check` did not confirm it
    "rates",  # none of the plan's rates suits it
    "not_needed",
]


class Application(NamedTuple):
    name: str
    area: str | None
    date: str
    until: str  # the last day on which it could go on instead
    source: str
    equipment: str
    rate: str
    acres: float
    amount: float
    loads: int | None  # None where the source gives no `load`
    cost: float
    case: Written  # with the log's manure counted
    row: Written  # what a row of the log must state for it
    acres_left: float  # of its piece of ground
    geometry: GeoJSON | None = None  # of its zone
    amount_unit: str = ""


class Placed(NamedTuple):
    name: str
    unit: str
    placed: float
    left_over: float


class Unused(NamedTuple):
    name: str
    area: str | None  # None where the whole field is left out
    acres: float | None
    cause: Obstacle
    reason: str
    citations: tuple[str, ...] = ()
    uncited: str = ""  # `reason`, without the citation that may end it


class Unlock(NamedTuple):
    text: str
    amount: float  # the most that it could gain, in `unit`
    unit: str
    cost: float  # what it would add to the plan's cost: a saving is below zero
    best_case: bool  # whether it rests on a fact turning out as well as it can
    fields: tuple[str, ...] = ()


class Cautious(NamedTuple):
    """The plan that holds under every reading."""

    sources: tuple[Placed, ...]
    cost: float


@dataclass(frozen=True)
class PlanResult:
    farm: str
    applications: tuple[Application, ...]
    sources: tuple[Placed, ...]
    cost: float
    optimal: bool  # whether it is proved to be within 1 % of the best
    unused: tuple[Unused, ...]
    unlocks: tuple[Unlock, ...]
    equipment: Mapping[str, str]  # what each machine that is used must do
    readings: tuple[ReadingEffect, ...]  # those under which some application would fail
    cautious: Cautious | None  # where there are such readings
    notes: tuple[str, ...]
    not_checked: tuple[Note, ...]
    assumed: tuple[Note, ...]
    duties: tuple[Note, ...]
    unchecked_topics: tuple[str, ...]
    log: Workload = field(repr=False, compare=False)  # the farm with the plan in its log

    def to_dict(self) -> dict[str, Any]:
        return {e.name: plain(getattr(self, e.name)) for e in fields(self) if e.name != "log"}
