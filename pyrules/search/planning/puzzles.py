"""The search for moves that block every threat, stripped of what the moves and threats are.

Most moves can be in no answer, and triggers that the same moves block are one to the search. With
those dropped and these merged, sites that differ in soil, depth or amounts mostly set the same
small puzzle, and clingo solves it once.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, reduce
from itertools import accumulate
from operator import and_, or_
from typing import TypeAlias

from pyrules.asp.programs import Answer, minimal_answers, programs
from pyrules.evaluate.clusters import CACHE_SIZE
from pyrules.law.terms import Term, bits
from pyrules.values.tuples import NamedTuple

Picks: TypeAlias = tuple[int, ...]  # the number of an offer in each menu


class Offer(NamedTuple):
    uses: frozenset[Term]
    blocks: int


class Menu:
    """One cluster's offers, in order of preference. `menu_of` makes one for all that are alike."""

    def __init__(self, offers: tuple[Offer, ...], has_change: bool) -> None:
        """`has_change` is false if it only ever offered provisos, or leaving things be."""
        self.offers, self.has_change = offers, has_change
        self._reach = reduce(or_, [offer.blocks for offer in offers], 0)

    def reach_of(self, numbers: Collection[int]) -> int:
        """The triggers that any of these offers blocks."""
        if len(numbers) == len(self.offers):
            return self._reach
        return reduce(or_, [self.offers[number].blocks for number in numbers], 0)

    def of(self, offers: Iterable[Offer]) -> Menu:
        return menu_of(tuple(offers), self.has_change)


Menus: TypeAlias = tuple[Menu, ...]


class Puzzle:
    def __init__(self, query: str, threats: int, entries: int, menus: Menus) -> None:
        self._query, self._threats, self._entries, self._menus = query, threats, entries, menus
        self._picks: dict[Answer, Picks | None] = {}

    @cached_property
    def answers(self) -> list[Answer]:
        """The subset-minimal answers of the program in queries/."""
        if not self.is_solvable():
            return []
        if self._query != "fix":
            return _answers(self._query, self._threats, self._entries, self._menus)
        # A repair's answer names only what it uses, so its puzzle can be pared down further.
        hardest = _hardest(self._threats, self._menus)
        threats, entries, menus = _renumbered(hardest, self._entries, self._menus)
        return _answers(self._query, threats, entries, tuple(_best(e, entries) for e in menus))

    def is_solvable(self) -> bool:
        return self.first([range(len(menu.offers)) for menu in self._menus]) is not None

    def picks(self, answer: Answer) -> Picks | None:
        if answer not in self._picks:
            self._picks[answer] = self.first(self.within(answer))
        return self._picks[answer]

    def within(self, answer: Answer) -> list[list[int]]:
        """For each menu, the offers that use only what an answer needs, and are as strict."""
        needs, found = {atom[1] for atom in answer if atom[0] == "needs"}, []
        for index, menu in enumerate(self._menus):
            is_fixed = self._query == "allowed" and menu.has_change
            strict = sum(1 << atom[2] for atom in answer if atom[:2] == ("strict", index))
            found.append(
                [
                    number
                    for number, (uses, blocks) in enumerate(menu.offers)
                    if uses <= needs and (not is_fixed or blocks & self._threats == strict)
                ]
            )
        return found

    def first(self, eligible: Sequence[Sequence[int]]) -> Picks | None:
        """The first offers, in order of preference, that together block every threat."""
        menus = self._menus
        within_reach = _reach_from(list(map(Menu.reach_of, menus, eligible)))
        dead_ends: set[tuple[int, int]] = set()

        def extend(index: int, left: int) -> Picks | None:
            if self._threats & left & ~within_reach[index] or not self._entries & left:
                return None
            if index == len(menus):
                return ()
            if (index, left) not in dead_ends:
                for number in eligible[index]:
                    blocks = menus[index].offers[number].blocks
                    if (rest := extend(index + 1, left & ~blocks)) is not None:
                        return (number, *rest)
                dead_ends.add((index, left))
            return None

        return extend(0, self._threats | self._entries)


menu_of = lru_cache(4 * CACHE_SIZE)(Menu)


@lru_cache(2 * CACHE_SIZE)
def puzzle_of(query: str, threats: int, entries: int, menus: Menus) -> tuple[Puzzle, list[Picks]]:
    """With the numbers, in each menu, of the offers that it keeps."""
    kept = _viable(threats, menus)
    left = (
        menu if len(own) == len(menu.offers) else menu.of(map(menu.offers.__getitem__, own))
        for menu, own in zip(menus, kept, strict=True)
    )
    if query == "fix":
        return Puzzle(query, threats, entries, tuple(left)), kept
    return _shared(query, *_renumbered(threats, entries, tuple(left))), kept


_shared = lru_cache(CACHE_SIZE)(Puzzle)


def _reach_from(reaches: list[int]) -> list[int]:
    """What each menu and those after it can block, and then nothing."""
    return list(accumulate(reversed(reaches), or_, initial=0))[::-1]


def _viable(threats: int, menus: Menus) -> list[Picks]:
    """The offers that block every threat which is beyond the other menus."""
    kept = [tuple(range(len(menu.offers))) for menu in menus]
    reaches, before = list(map(Menu.reach_of, menus, kept)), None
    while reaches != before:
        before, earlier, later = list(reaches), 0, _reach_from(reaches)
        for index, menu in enumerate(menus):
            if own := threats & reaches[index] & ~(earlier | later[index + 1]):
                kept[index] = tuple([n for n in kept[index] if menu.offers[n].blocks & own == own])
                reaches[index] = menu.reach_of(kept[index])
            earlier |= reaches[index]
    return kept


def _hardest(threats: int, menus: Menus) -> int:
    """Without those that are blocked in any case, or whenever some other is."""
    for menu in menus:
        threats &= ~reduce(and_, [offer.blocks for offer in menu.offers])
    masks = [offer.blocks for menu in menus for offer in menu.offers]
    untried = threats
    while untried:
        threat = untried & -untried
        easier = reduce(and_, [mask for mask in masks if mask & threat])
        threats, untried = threats & ~easier | threat, untried & ~easier
    return threats


@lru_cache(4 * CACHE_SIZE)
def _best(menu: Menu, entries: int) -> Menu:
    """Without the offers that another outdoes."""

    def outdoes(one: Offer, other: Offer) -> bool:
        if not one.uses <= other.uses or one == other:
            return False
        return not (one.blocks ^ other.blocks) & (other.blocks ^ entries)

    offers = dict.fromkeys(menu.offers)
    return menu.of(each for each in offers if not any(outdoes(other, each) for other in offers))


def _renumbered(threats: int, entries: int, menus: Menus) -> tuple[int, int, Menus]:
    whole = threats | entries
    blocks = (offer.blocks & whole for menu in menus for offer in menu.offers)
    classes, masks = [whole], dict.fromkeys([threats, entries, *blocks])
    for mask in masks:
        classes = [part for each in classes for part in (each & mask, each & ~mask) if part]
    numbered = [(1 << number, each) for number, each in enumerate(classes)]
    new = {mask: sum([bit for bit, each in numbered if each & mask]) for mask in masks}
    small = (e.of([Offer(uses, new[mask & whole]) for uses, mask in e.offers]) for e in menus)
    return new[threats], new[entries], tuple(small)


@lru_cache(CACHE_SIZE)
def _answers(query: str, threats: int, entries: int, menus: Menus) -> list[Answer]:
    facts = " ".join(_facts(threats, entries, menus))
    return list(minimal_answers(facts + programs("cover", query)))


def _facts(threats: int, entries: int, menus: Menus) -> Iterator[str]:
    def pool(mask: int) -> str:
        return ";".join(map(str, bits(mask)))

    yield f"threat({pool(threats)})." if threats else ""
    yield f"entry({pool(entries)})."
    for cluster, menu in enumerate(menus):
        yield f"planned({cluster})." if menu.has_change else ""
        for number, offer in enumerate(menu.offers):
            place = f"{cluster},{number}"
            yield f"move({place})."
            yield from (f"uses({place},{kind}({name}))." for kind, name in sorted(offer.uses))
            yield f"blocks({place},({pool(offer.blocks)}))." if offer.blocks else ""
