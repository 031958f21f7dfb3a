"""The running sums against the same question put to every pair of rows, and every day in them."""

import random
from itertools import product

import pytest
from quicktions import Fraction

from pyrules.columns import as_array, column_of, spread
from pyrules.evaluate.timelines import Amounts, Timeline, total
from pyrules.law.windows import Window
from pyrules.values.domain import NONE, Span

WINDOWS = [Window(days=1), Window(days=7), Window(weekday=0)]


def counted(window, row, other, is_earlier_in_file):
    """Whether the other row counts toward this one, for each pair of days that they may be on."""
    for pair in product(range(row[0], row[1] + 1), range(other[0], other[1] + 1)):
        day, then = sorted(pair, reverse=True) if row == other else pair
        now, before = window.moments(day)[0], window.moments(then)[0]
        if window.first_moment(now) > before or then > day:
            yield False
        elif row == other:
            yield is_earlier_in_file
        else:
            yield from [True] if then < day else [True, False]


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("lengths", [[0], [0, 0, 2], [0, 3, 12]])
def test_sums(window, lengths):
    chance = random.Random(11)
    for _ in range(40):
        firsts = [chance.randint(100, 120) for _ in range(9)]
        days = [(first, first + chance.choice(lengths)) for first in firsts]
        logs = as_array([chance.randint(1, 2) for _ in days])
        numbers = [chance.choice([0, 5, 70, Fraction(chance.randint(1, 9), 7)]) for _ in days]
        moments = [window.moments(Span(*each)) for each in days]
        timeline = Timeline(window.first_moment, logs, *map(as_array, zip(*moments, strict=True)))
        amounts, rows = Amounts(column_of(numbers), logs), as_array(range(len(days)))
        sure, most = (
            spread(amounts.numbers(total(runs, amounts), logs), len(days))
            for runs in timeline.earlier(rows, logs)
        )
        for row in rows:
            ways = [
                (numbers[other], set(counted(window, days[row], days[other], other < row)))
                for other in rows
                if other != row and logs[other] == logs[row]
            ]
            assert most[row] == sum(number for number, each in ways if True in each)
            surely = sum(number for number, each in ways if each == {True})
            assert sure[row] == surely if days[row][0] == days[row][1] else sure[row] <= surely


@pytest.mark.parametrize("large", [2**61, 10**30, Fraction(2**70, 3**41)])
def test_a_sum_is_exact_however_large(large):
    days, logs, rows = map(as_array, ([1] * 6, [1] * 6, range(6)))
    amounts = Amounts(column_of([large, Fraction(1, 7), large, large, large, 1]), logs)
    surely, _ = Timeline(Window(days=7).first_moment, logs, days, days).earlier(rows, logs)
    assert spread(amounts.numbers(total(surely, amounts), logs), 6)[-1] == 4 * large + Fraction(
        1, 7
    )


def test_an_unknown_amount_ends_with_its_window():
    days, logs, rows = map(as_array, ([1, 2, 9], [1, 1, 1], range(3)))
    amounts = Amounts(column_of([NONE, 4, 4]), logs)
    _, possibly = Timeline(Window(days=7).first_moment, logs, days, days).earlier(rows, logs)
    assert spread(amounts.numbers(total(possibly, amounts), logs), 3) == [0, NONE, 0]


@pytest.mark.parametrize("window", [*WINDOWS, *(Window(start=each) for each in (101, 229, 901))])
def test_the_first_day_of_a_window_is_the_first_that_counts(window):
    for day in (*range(8, 20), *range(738_000, 739_500)):
        first, start = window.first_day(day), window.first_moment(window.moments(day)[0])
        assert window.moments(first)[0] >= start
        assert first == 1 or window.moments(first - 1)[0] < start
