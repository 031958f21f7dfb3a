"""From a farm and a request to a plan that `check` has confirmed."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import TypeAlias

from pyrules.case import Case, folded
from pyrules.errors import InputError, did_you_mean
from pyrules.evaluate.bookkeeping import ends
from pyrules.read.plan_section import Pin, Request, least_rate
from pyrules.read.tree import Located, problem_with, shorten
from pyrules.results import ReadingEffect, Screening
from pyrules.results.schedule import Obstacle
from pyrules.schedule.allocation import Allocation, allocate
from pyrules.schedule.earlier import is_worse
from pyrules.schedule.limits import Limit, Limits, Way
from pyrules.schedule.model import LEAST_ACRES, Land, Offer, Share, Stock, Task
from pyrules.schedule.pieces import Piece
from pyrules.values.domain import NONE, Value
from pyrules.values.tuples import NamedTuple
from pyrules.values.units import size
from pyrules.workload import Workload

Tops: TypeAlias = Mapping[Way, Limit]
PASSING = ("compliant", "not_applicable")
_TONS_IN = {"gal": 1 / 240}  # manure weighs about what water does


class Pass(NamedTuple):
    """One application."""

    way: Way
    share: Share
    first: int
    last: int
    row: Case


class Plan(NamedTuple):
    passes: list[Pass]
    allocation: Allocation
    tops: Tops
    log: Workload  # with the passes
    readings: tuple[ReadingEffect, ...]  # under which some pass fails
    unconfirmed: Collection[Piece]


class Planner:
    """`log` holds the farm's rows, and `screen` judges them as `check` would."""

    def __init__(
        self,
        request: Request,
        pieces: Sequence[Piece],
        log: Workload,
        screen: Callable[[Workload], Sequence[object]],
        haul_of: Callable[[Piece], Value],
        seconds: float,
    ) -> None:
        self.request, self.pieces, self.seconds = request, pieces, seconds
        self._log, self._screen, self._before = log, screen, screen(log)
        names = {folded(each.field.name): each.field.name for each in pieces}
        self._left_out = {_found(each, "leave_out", names) for each in request.left_out}
        self.pins: dict[str, Pin] = {_found(e.field, "pin", names): e for e in request.pins}
        self._fields = {name: number for number, name in enumerate(names)}
        self.usable = [each for each in pieces if self.barred(each) is None]
        hauls = {piece: ends(haul_of(piece))[1] / size("mi") for piece in self.usable}
        self.unmeasured = {piece for piece, each in hauls.items() if each == NONE}
        farthest = max((each for each in hauls.values() if each != NONE), default=0)
        self._miles = {piece: float(min(each, farthest)) for piece, each in hauls.items()}

    def barred(self, piece: Piece) -> Obstacle | None:
        """Whatever the law may say."""
        if folded(piece.field.name) in self._left_out:
            return "left_out"
        if piece.field.is_bad:
            return "bad_row"
        if not piece.acres and not piece.patch:
            return "no_acres"
        return "scrap" if piece.acres < LEAST_ACRES else None

    def ways(self, piece: Piece) -> Iterator[Way]:
        pin = self.pins.get(folded(piece.field.name))
        for supply in self.request.supplies:
            for machine in (each for each in self.request.machines if each.spreads(supply)):
                if not pin or (
                    pin.source in (None, supply.name) and pin.machine in (None, machine.name)
                ):
                    yield Way(piece, supply, machine)

    def offer(self, way: Way, limit: Limit) -> Offer | None:
        supply, machine = way.supply, way.machine
        least, most = least_rate(machine, supply), min(limit.top, machine.rates.high)
        most = most // supply.step * supply.step
        most -= supply.step * (not machine.rates.holds(most))
        pin = self.pins.get(folded(way.piece.field.name))
        if pin and pin.rate:
            least, most = max(least, pin.rate), min(most, pin.rate)
        if least > most:
            return None
        cost = float(machine.cost) + float(supply.haul_cost) * self._miles[way.piece]
        stock = [each.name for each in self.request.supplies].index(supply.name)
        number = [each.name for each in self.request.machines].index(machine.name)
        return Offer(stock, number, least, most, cost, float(machine.cost_per_acre))

    def task(self, tops: Tops) -> Task:
        """Its lands are the usable pieces, in order."""
        offers: dict[Piece, list[Offer]] = defaultdict(list)
        for way, limit in tops.items():
            offers[way.piece] += filter(None, [self.offer(way, limit)])
        lands = [
            Land(
                piece.acres,
                tuple(offers[piece]),
                self._fields[key := folded(piece.field.name)],
                key in self.pins and bool(offers[piece]),
                self._miles[piece],
            )
            for piece in self.usable
        ]
        supplies = self.request.supplies
        stocks = [Stock(each.amount, each.step, _TONS_IN.get(each.unit, 1)) for each in supplies]
        return Task(lands, stocks, self.request.rates)

    def tops(self, limits: Limits) -> dict[Way, Limit]:
        return {way: limits.best(way) for piece in self.usable for way in self.ways(piece)}

    def unmet_pins(self, tops: Tops) -> list[Pin]:
        offered = (way for way, limit in tops.items() if self.offer(way, limit))
        met = {folded(way.piece.field.name) for way in offered}
        return [pin for key, pin in self.pins.items() if key not in met]

    def plan(self, limits: Limits, tops: Tops) -> Plan | None:
        """None if the pinned fields cannot all be spread."""
        unconfirmed: set[Piece] = set()
        deadline = time.monotonic() + self.seconds
        while not self.unmet_pins(tops) and (allocation := allocate(self.task(tops), deadline)):
            passes = [self._pass(limits, each) for each in sorted(allocation.shares)]
            log, failed, readings = self._replay(passes)
            if not failed:
                allocation = allocation._replace(
                    is_optimal=allocation.is_optimal and not unconfirmed
                )
                return Plan(passes, allocation, tops, log, readings, unconfirmed)
            unconfirmed |= failed
            tops = {way: each for way, each in tops.items() if way.piece not in failed}
        return None

    def _pass(self, limits: Limits, share: Share) -> Pass:
        supply, machine = self.request.supplies[share.offer.stock], share.offer.machine
        way = Way(self.usable[share.land], supply, self.request.machines[machine])
        first, last = limits.dates(way, share.rate)
        return Pass(way, share, first, last, limits.row(way, first, share.rate, share.acres))

    def _replay(
        self, passes: Sequence[Pass]
    ) -> tuple[Workload, set[Piece], tuple[ReadingEffect, ...]]:
        """The pieces on which a pass fails, or makes a row of the log worse."""
        rows = self._log.cases
        log = self._log._replace(cases=[*rows, *(each.row for each in passes)])
        found = self._screen(log)
        harmed = {
            r.log for r, *both in zip(rows, found, self._before, strict=False) if is_worse(*both)
        }
        is_anywhere = bool(harmed - {each.row.log for each in passes})
        # Passes may harm a row only together, so a field gives up its least piece first.
        by_size = sorted(passes, key=lambda each: -each.share.acres)
        least = {each.row.log: each.way.piece for each in by_size if each.row.log in harmed}
        failed, readings = set(least.values()), list[ReadingEffect]()
        for each, own in zip(passes, found[len(rows) :], strict=True):
            if not is_clean(own) or is_anywhere:
                failed.add(each.way.piece)
            elif isinstance(own, Screening):
                readings += (effect for effect in own.readings if effect.verdict not in PASSING)
        worst = {each[:2]: each for each in sorted(readings)}
        return log, failed, tuple(worst.values())


def is_clean(found: object) -> bool:
    return isinstance(found, Screening) and found.verdict in PASSING and not found.warnings


def _found(name: Located, key: str, names: Mapping[str, str]) -> str:
    if folded(name) not in names:
        hint = did_you_mean(shorten(name), names.values())
        raise InputError([problem_with(name, key, f"The farm has no such field.{hint}")])
    return folded(name)
