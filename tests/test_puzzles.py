"""Paring a puzzle down loses no answer, and makes none up."""

from functools import reduce
from itertools import product
from operator import or_

from hypothesis import example, given, settings
from hypothesis import strategies as some

from pyrules.search.planning.puzzles import Offer, menu_of, puzzle_of

THREATS, ENTRIES = 0b0011111, 0b1100000
USES = some.frozensets(some.sampled_from([("lever", name) for name in "abcd"]))
OFFERS = some.lists(some.builds(Offer, USES, some.integers(0, 127)), min_size=1, max_size=4)
MENUS = some.lists(some.builds(menu_of, OFFERS.map(tuple), some.booleans()), max_size=4).map(tuple)


def offering(*offers):
    own = (Offer(frozenset(("lever", name) for name in names), blocks) for names, blocks in offers)
    return menu_of(tuple(own), False)


def outcome(query, menus, picks):
    """What some picks use and how strict they are, or None if they do not work."""
    offers = [menu.offers[number] for menu, number in zip(menus, picks, strict=True)]
    blocked = reduce(or_, (offer.blocks for offer in offers), 0)
    if THREATS & ~blocked or not ENTRIES & ~blocked:
        return None
    strict = {
        (index, bit)
        for index, offer in enumerate(offers)
        for bit in range(THREATS.bit_length())
        if query == "allowed" and menus[index].has_change and offer.blocks >> bit & 1
    }
    return frozenset(strict).union(*(offer.uses for offer in offers))


@settings(derandomize=True, database=None, deadline=None)
@example("fix", (offering((["a"], 15)), offering(([], 0), ([], 16)), offering(([], 0), ([], 48))))
@given(some.sampled_from(["fix", "allowed"]), MENUS)
def test_the_answers_are_the_least_among_all_picks(query, menus):
    every = product(*(range(len(menu.offers)) for menu in menus))
    working = {outcome(query, menus, picks) for picks in every} - {None}
    least = {one for one in working if not any(other < one for other in working)}

    puzzle, kept = puzzle_of(query, THREATS, ENTRIES, menus)
    picked = (map(tuple.__getitem__, kept, puzzle.picks(answer)) for answer in puzzle.answers)
    found = [outcome(query, menus, picks) for picks in picked]
    assert (set(found), len(found)) == (least, len(least))
    assert puzzle.is_solvable() == bool(least)
