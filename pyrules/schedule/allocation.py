"""Chooses among offers of ground: the most manure, then the least cost, then the plainest plan.

The rates are chosen first, as if ground could be divided at will. That bounds every real plan.
Then whole pieces are dealt at those rates, and only a plan that falls short of the bound is sought
again among all rates.
"""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Collection

from pyrules.schedule.model import (
    GAP,
    LEAST_ACRES,
    MOST_NODES,
    NEAR_ENOUGH,
    Estimate,
    Land,
    Model,
    Offer,
    Rates,
    Share,
    Stock,
    Task,
    negated,
    takes,
)
from pyrules.values.domain import Number
from pyrules.values.tuples import NamedTuple

_WORTH_ANOTHER_SEARCH = 1e-3
_GRACE = 5  # seconds in which to deal out the ground, once time has run out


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
    found = Model(task, best.rates, max(deadline, time.monotonic() + _GRACE)).deal()
    if found is None or not _is_near(task, found[0], best, _WORTH_ANOTHER_SEARCH):
        wider = Model(task, _candidates(task), deadline).deal()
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
    rough = Model(_merged(task), rates, deadline)
    if not (most := rough.program.minimise(negated(rough.weight()), 0)):
        return None
    model = Model(task, rates if near is None else (near | rough.used()) & rates, deadline)
    model.program.require(model.weight(), least=-most.value * (1 - 1e-9))
    gap = _WORTH_ANOTHER_SEARCH if is_rough else GAP
    if not (cheapest := model.program.minimise(model.cost() or model.plainness(), gap)):
        return rough.estimate()._replace(most_weight=-most.bound, lands=frozenset())
    if model.cost() and not is_rough:
        model.program.minimise(model.plainness(), NEAR_ENOUGH, MOST_NODES)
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
        fits = (e for e in task.lands if any(takes(offer, stock, rate) for offer in e.offers))
        return rate * sum(land.acres for land in fits)

    ranked = sorted(_candidates(task), key=lambda each: (-room(*each), each))
    own = ([each for each in ranked if each[0] == at] for at in range(len(task.stocks)))
    return frozenset(rate for each in own for rate in each[: task.rates])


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
