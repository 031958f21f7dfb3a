"""The choices of rate, machine and acres for each piece of ground, as a linear program."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil, inf
from typing import TypeAlias

from quicktions import Fraction

from pyrules.schedule.solver import Program, Terms
from pyrules.values.domain import Number
from pyrules.values.tuples import NamedTuple

LEAST_ACRES = 1
NEAR_ENOUGH = 0.01  # to the best, for a plan to be called optimal
GAP = 1e-4
MOST_NODES = 200  # unlike a limit on time, this ends a search at the same place in every run
_SPECK = 1e-4  # acres that are only the solver's rounding

Rates: TypeAlias = frozenset[tuple[int, Number]]  # each with its stock


class Stock(NamedTuple):
    amount: Number
    step: Number
    weight: float  # of one unit, against those of other stocks


class Offer(NamedTuple):
    """A stock may go on by one machine at any step from `least` to `most`."""

    stock: int
    machine: int
    least: Number
    most: Number
    unit_cost: float = 0
    acre_cost: float = 0


class Land(NamedTuple):
    acres: Number
    offers: tuple[Offer, ...]
    field: int = 0
    is_pinned: bool = False
    distance: float = 0  # which only breaks ties


class Task(NamedTuple):
    lands: Sequence[Land]
    stocks: Sequence[Stock]
    rates: int  # the most for one stock


class Share(NamedTuple):
    land: int
    offer: Offer
    rate: Number
    acres: Number
    amount: Number

    @property
    def cost(self) -> float:
        return self.offer.unit_cost * self.amount + self.offer.acre_cost * self.acres


class Estimate(NamedTuple):
    """The best that can be done if ground may be divided at will."""

    placed: tuple[float, ...]  # by stock
    weight: float
    cost: float
    rates: Rates
    lands: frozenset[int]  # that are used
    most_weight: float = inf  # the bounds that were proved
    least_cost: float = 0


def takes(offer: Offer, stock: int, rate: Number) -> bool:
    return offer.stock == stock and offer.least <= rate <= offer.most


def negated(terms: Terms) -> Terms:
    return {column: -each for column, each in terms.items()}


class _Choice(NamedTuple):
    land: int
    offer: Offer
    rate: Number

    @property
    def acre_cost(self) -> float:
        return self.offer.unit_cost * self.rate + self.offer.acre_cost


class Model:
    """A column holds the acres of one choice."""

    def __init__(self, task: Task, rates: Rates, deadline: float) -> None:
        self._task, self.program = task, Program(deadline)
        program = self.program
        self._rates = {each: program.column(1, is_whole=True) for each in sorted(rates)}
        self._choices: dict[int, _Choice] = {}
        self._on: list[list[int]] = []  # the columns of each piece
        for at, land in enumerate(task.lands):
            acres, columns = float(land.acres), list[int]()
            for key, chosen in self._rates.items():
                own = [_Choice(at, each, key[1]) for each in land.offers if takes(each, *key)]
                least = min((each.acre_cost for each in own), default=0)
                added = {program.column(acres): each for each in own if each.acre_cost == least}
                if added:
                    program.require(dict.fromkeys(added, 1) | {chosen: -acres}, most=0)
                self._choices |= added
                columns += added
            program.require(dict.fromkeys(columns, 1), acres * land.is_pinned, acres)
            self._on.append(columns)
        for at, stock in enumerate(task.stocks):
            drawn = {c: w for c, w in self.weight().items() if self._choices[c].offer.stock == at}
            program.require(drawn, most=stock.amount * stock.weight)
            own_rates = (column for (of, _), column in self._rates.items() if of == at)
            program.require(dict.fromkeys(own_rates, 1), most=task.rates)

    def weight(self) -> Terms:
        stocks = self._task.stocks
        return {c: stocks[e.offer.stock].weight * e.rate for c, e in self._choices.items()}

    def cost(self) -> Terms:
        return {column: e.acre_cost for column, e in self._choices.items() if e.acre_cost}

    def plainness(self) -> Terms:
        """Each rate counts 1. Fewer and nearer acres count for less than that in all."""
        lands = self._task.lands
        whole = float(sum(land.acres * (1 + land.distance) for land in lands))
        ties = {c: (1 + lands[e.land].distance) / whole / 4 for c, e in self._choices.items()}
        return ties | dict.fromkeys(self._rates.values(), 1)

    def _taken(self) -> Iterator[tuple[_Choice, float]]:
        values = self.program.values
        return ((each, values[c]) for c, each in self._choices.items() if values[c] > _SPECK)

    def used(self) -> Rates:
        return frozenset((each.offer.stock, each.rate) for each, _ in self._taken())

    def estimate(self) -> Estimate:
        stocks, taken = self._task.stocks, list(self._taken())
        placed = tuple(
            sum(each.rate * acres for each, acres in taken if each.offer.stock == at)
            for at in range(len(stocks))
        )
        weight = sum(stock.weight * amount for stock, amount in zip(stocks, placed, strict=True))
        cost = sum(each.acre_cost * acres for each, acres in taken)
        return Estimate(placed, weight, cost, self.used(), frozenset(e.land for e, _ in taken))

    def deal(self) -> tuple[list[Share], bool] | None:
        """One choice for each piece, and whether none at these rates is much better."""
        program, lands = self.program, self._task.lands
        if not self._choices:
            return None if any(land.is_pinned for land in lands) else ([], True)
        picks = {column: program.column(1, is_whole=True) for column in self._choices}
        for column, pick in picks.items():
            program.require(
                {column: 1, pick: -float(lands[self._choices[column].land].acres)}, most=0
            )
            program.require({column: 1, pick: -LEAST_ACRES}, least=0)
        for columns in self._on:
            program.require({picks[each]: 1 for each in columns}, most=1)
        fuss = self._fuss(picks)
        is_proved = True
        for aim, gap, slack in ((negated(self.weight()), 1e-6, 0), (self.cost(), GAP, GAP)):
            if aim:
                found = program.minimise(aim, gap, MOST_NODES * 5, slack)
                is_proved &= bool(
                    found and found.value - found.bound <= NEAR_ENOUGH * abs(found.value) + 1e-6
                )
            if not program.values:
                return None
        # A cost is known only to within its gap. That much may buy a plainer plan, and no less.
        cost = self.cost()
        spare = 10 * GAP * sum(program.values[column] * each for column, each in cost.items())
        fuss |= {column: fuss[column] + each / spare for column, each in cost.items() if spare}
        program.minimise(fuss, 1e-5 if spare else NEAR_ENOUGH, MOST_NODES // 10)
        return list(_exactly(self._task, self._taken())), is_proved

    def _fuss(self, picks: Mapping[int, int]) -> dict[int, float]:
        """What a hauler would be spared: rates, part-done pieces, and changes within a field."""
        program, lands = self.program, self._task.lands
        fuss = dict(self.plainness())
        ways: dict[int, dict[object, int]] = defaultdict(dict)
        parts: dict[int, list[int]] = defaultdict(list)
        for column, (at, offer, rate) in self._choices.items():
            land, part = lands[at], program.column(1, is_whole=True)
            program.require({picks[column]: 1, column: -1 / float(land.acres), part: -1}, most=0)
            parts[offer.stock].append(part)
            if (key := (*offer[:2], rate)) not in ways[land.field]:
                ways[land.field][key] = program.column(1)
            program.require({picks[column]: 1, ways[land.field][key]: -1}, most=0)
        for own in (*parts.values(), *(list(each.values()) for each in ways.values())):
            if len(own) > 1:  # the first of each is free
                extra = program.column(len(own))
                program.require(dict.fromkeys(own, 1) | {extra: -1}, most=1)
                fuss[extra] = 0.5
        return fuss


def _exactly(task: Task, taken: Iterable[tuple[_Choice, float]]) -> Iterator[Share]:
    """Acres go up to a hundredth, and the last piece of a stock takes just what is left."""
    left = [stock.amount for stock in task.stocks]

    def hundredths(acres: Number) -> Number:
        return Fraction(ceil(acres * 100), 100)

    def order(pair: tuple[_Choice, float]) -> tuple[bool, float]:
        return pair[1] < task.lands[pair[0].land].acres - _SPECK, pair[1]

    for (at, offer, rate), rough in sorted(taken, key=order):
        acres = min(task.lands[at].acres, hundredths(rough + _SPECK))
        amount = min(left[offer.stock], rate * acres)
        left[offer.stock] -= amount
        if amount:
            acres = max(LEAST_ACRES, hundredths(Fraction(amount) / rate))
            yield Share(at, offer, rate, acres, amount)
