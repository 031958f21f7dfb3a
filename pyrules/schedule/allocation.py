"""Chooses among offers of ground: the most manure, then the least cost, then the plainest plan.

The rates are chosen first, as if ground could be divided at will. That bounds every real plan.
Then whole pieces are dealt at those rates, and only a plan that falls short of the bound is sought
again among all rates.
"""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from math import ceil, inf
from typing import NamedTuple, TypeAlias

from pyrules.schedule.solver import Program, Terms
from pyrules.values.domain import Number

LEAST_ACRES = 1
NEAR_ENOUGH = 0.01  # to the best, for a plan to be called optimal
_GAP = 1e-4
_WORTH_ANOTHER_SEARCH = 1e-3
_MOST_NODES = 200  # unlike a limit on time, this ends a search at the same place in every run
_SPECK = 1e-4  # acres that are only the solver's rounding
_GRACE = 5  # seconds in which to deal out the ground, once time has run out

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


class Allocation(NamedTuple):
    shares: list[Share]
    is_optimal: bool
    estimate: Estimate


def allocate(task: Task, deadline: float) -> Allocation | None:
    """None if the pinned ground cannot all be spread."""
    best = estimate(task, deadline)
    if best is None and time.monotonic() < deadline:
        return None
    if best is None:
        usual = _usual_rates(task)
        best = Estimate((0,) * len(task.stocks), 0, 0, usual, frozenset())
    found = _Model(task, best.rates, max(deadline, time.monotonic() + _GRACE)).deal()
    if found is None or not _is_near(task, found[0], best, _WORTH_ANOTHER_SEARCH):
        wider = _Model(task, _candidates(task), deadline).deal()
        if wider and (found is None or _rank(task, wider[0]) < _rank(task, found[0])):
            found = wider
        elif wider and found:
            found = found[0], wider[1]
        if wider and found and found[1]:
            return Allocation(found[0], True, best)
    return found and Allocation(found[0], _is_near(task, found[0], best, NEAR_ENOUGH), best)


def estimate(
    task: Task, deadline: float, near: Rates | None = None, *, is_rough: bool = False
) -> Estimate | None:
    """With `near`, a lower cost is sought only at those rates and the ones that place the most."""
    rates = _candidates(task)
    if not rates:
        return Estimate((0,) * len(task.stocks), 0, 0, rates, frozenset(), 0)
    # Without their costs most pieces are alike, which makes this first program small.
    rough = _Model(_merged(task), rates, deadline)
    if not (most := rough.program.minimise(_negated(rough.weight()), 0)):
        return None
    model = _Model(task, rates if near is None else (near | rough.used()) & rates, deadline)
    model.program.require(model.weight(), least=-most.value * (1 - 1e-9))
    gap = _WORTH_ANOTHER_SEARCH if is_rough else _GAP
    if not (cheapest := model.program.minimise(model.cost() or model.plainness(), gap)):
        return rough.estimate()._replace(most_weight=-most.bound, lands=frozenset())
    if model.cost() and not is_rough:
        model.program.minimise(model.plainness(), NEAR_ENOUGH, _MOST_NODES)
    least_cost = cheapest.bound if model.cost() else 0
    return model.estimate()._replace(most_weight=-most.bound, least_cost=least_cost)


def _candidates(task: Task) -> Rates:
    """A rate can be raised to the lowest top among the ground that gets it, and lose nothing.

    That fails only where acres cannot be given up: on the least piece, and on pinned ground.
    """
    offers = {offer[:4] for land in task.lands for offer in land.offers}
    rates = {(stock, min(most, _spread(task.stocks[stock], 1))) for stock, _, _, most in offers}
    pinned = [land for land in task.lands if land.is_pinned]
    sizes = {land.acres for land in pinned} | {sum(land.acres for land in pinned)}
    for stock, _, least, _ in offers:
        own = task.stocks[stock]
        if pinned or own.amount < 3 * LEAST_ACRES * max(r for at, r in rates if at == stock):
            rates |= {(stock, least)}
            rates |= {(stock, _spread(own, each)) for each in (*sizes, 2, 3) if each}
    return frozenset(
        (stock, rate)
        for stock, rate in rates
        if any(stock == own and least <= rate <= most for own, _, least, most in offers)
    )


def _spread(stock: Stock, acres: Number) -> Number:
    """The highest step at which the stock covers these acres."""
    return stock.amount // (acres * stock.step) * stock.step


def _usual_rates(task: Task) -> Rates:
    """For want of time: the rates at which, alone, each stock would have the most room."""

    def room(stock: int, rate: Number) -> Number:
        fits = (e for e in task.lands if any(_takes(offer, stock, rate) for offer in e.offers))
        return rate * sum(land.acres for land in fits)

    ranked = sorted(_candidates(task), key=lambda each: (-room(*each), each))
    own = ([each for each in ranked if each[0] == at] for at in range(len(task.stocks)))
    return frozenset(rate for each in own for rate in each[: task.rates])


def _takes(offer: Offer, stock: int, rate: Number) -> bool:
    return offer.stock == stock and offer.least <= rate <= offer.most


def _merged(task: Task) -> Task:
    acres: dict[tuple[tuple[Offer, ...], bool], Number] = defaultdict(int)
    for land in task.lands:
        acres[tuple(Offer(*each[:4]) for each in land.offers), land.is_pinned] += land.acres
    lands = [Land(size, offers, is_pinned=pinned) for (offers, pinned), size in acres.items()]
    return task._replace(lands=lands)


def _rank(task: Task, shares: Collection[Share]) -> tuple[float, float]:
    weight = sum(task.stocks[each.offer.stock].weight * each.amount for each in shares)
    return -round(weight, 3), round(sum(each.cost for each in shares), 2)


def _is_near(task: Task, shares: Collection[Share], best: Estimate, share: float) -> bool:
    lack, cost = _rank(task, shares)
    is_full = -lack >= best.most_weight * (1 - share) - 0.001
    return is_full and cost <= best.least_cost * (1 + share) + 0.01


def _negated(terms: Terms) -> Terms:
    return {column: -each for column, each in terms.items()}


class _Choice(NamedTuple):
    land: int
    offer: Offer
    rate: Number

    @property
    def acre_cost(self) -> float:
        return self.offer.unit_cost * self.rate + self.offer.acre_cost


class _Model:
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
                own = [_Choice(at, each, key[1]) for each in land.offers if _takes(each, *key)]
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
        for aim, gap, slack in ((_negated(self.weight()), 1e-6, 0), (self.cost(), _GAP, _GAP)):
            if aim:
                found = program.minimise(aim, gap, _MOST_NODES * 5, slack)
                is_proved &= bool(
                    found and found.value - found.bound <= NEAR_ENOUGH * abs(found.value) + 1e-6
                )
            if not program.values:
                return None
        # A cost is known only to within its gap. That much may buy a plainer plan, and no less.
        cost = self.cost()
        spare = 10 * _GAP * sum(program.values[column] * each for column, each in cost.items())
        fuss |= {column: fuss[column] + each / spare for column, each in cost.items() if spare}
        program.minimise(fuss, 1e-5 if spare else NEAR_ENOUGH, _MOST_NODES // 10)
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
