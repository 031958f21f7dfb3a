"""The allocation against trying every plan, on small seeded farms."""

import random
import time
from itertools import combinations, product

import pytest
from quicktions import Fraction

from pyrules.schedule.allocation import allocate
from pyrules.schedule.model import Land, Offer, Stock, Task


def small_task(seed):
    draw = random.Random(seed)
    stocks = [Stock(draw.randint(2, 400), 1, 1) for _ in range(draw.randint(1, 2))]
    lands = []
    for field in range(4):
        offers = tuple(
            Offer(stock, machine, least, draw.randint(least, 5), draw.randint(1, 9), 2 * machine)
            for stock, (machine, least) in product(range(len(stocks)), enumerate((2, 1)))
            if draw.random() < 0.6
        )
        lands.append(Land(Fraction(draw.randint(10, 300), 10), offers, field))
    return Task(lands, stocks, draw.randint(1, 2))


def filled(task, choices):
    """Each chosen piece gets its one acre, and then the cheapest manure goes on first."""
    taken = [(land, *choice) for land, choice in zip(task.lands, choices, strict=True) if choice]
    left = [stock.amount for stock in task.stocks]
    for _, offer, rate in taken:
        left[offer.stock] -= rate
    if min(left) < 0:
        return 0, 0
    placed = cost = 0
    for land, offer, rate in sorted(taken, key=lambda e: e[1].unit_cost + e[1].acre_cost / e[2]):
        more = min(left[offer.stock], rate * (land.acres - 1))
        left[offer.stock] -= more
        placed += rate + more
        cost += (rate + more) * (offer.unit_cost + Fraction(offer.acre_cost, rate))
    return -placed, cost


def best_by_brute_force(task):
    plans = set()
    for rates in product(combinations(range(1, 6), task.rates), repeat=len(task.stocks)):
        own = [
            [None, *((o, r) for o in land.offers for r in rates[o.stock] if o.least <= r <= o.most)]
            for land in task.lands
        ]
        plans.update(product(*own))
    lack, cost = min(filled(task, each) for each in plans)
    return -lack, cost


@pytest.mark.parametrize("seed", range(25))
def test_no_plan_places_more_or_as_much_for_less(seed):
    task = small_task(seed)
    shares, is_optimal, _ = allocate(task, time.monotonic() + 60)
    placed, cost = best_by_brute_force(task)
    assert is_optimal
    assert sum(each.amount for each in shares) == pytest.approx(placed, rel=0.002)
    assert sum(each.cost for each in shares) == pytest.approx(cost, rel=0.005)
    assert len({each.land for each in shares}) == len(shares)
    for each in shares:
        assert each.offer.least <= each.rate <= each.offer.most
        assert 1 <= each.acres <= task.lands[each.land].acres
        assert each.amount <= each.rate * each.acres
    for at, stock in enumerate(task.stocks):
        own = [each for each in shares if each.offer.stock == at]
        assert sum(each.amount for each in own) <= stock.amount
        assert len({each.rate for each in own}) <= task.rates


def test_where_nothing_is_lost_there_is_one_rate_and_one_part_done_piece():
    lands = [Land(10, (Offer(0, 0, 1, top, 1),), at) for at, top in enumerate((9, 8, 7, 7, 7))]
    shares = allocate(Task(lands, [Stock(250, 1, 1)], 3), time.monotonic() + 60).shares
    assert {each.rate for each in shares} == {7}
    assert sorted(each.amount for each in shares) == [40, 70, 70, 70]


def test_with_no_time_there_is_still_a_plan_and_it_is_not_called_the_best():
    lands = [Land(10 + at, (Offer(0, 0, 1, 5 + at % 20, 1 + at % 7),), at) for at in range(60)]
    shares, is_optimal, _ = allocate(Task(lands, [Stock(10**6, 1, 1)], 2), time.monotonic())
    assert shares
    assert not is_optimal
