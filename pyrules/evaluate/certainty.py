"""Whether some choice of outcomes, one for each open group, blocks a whole set of triggers."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from operator import and_, or_
from typing import TypeAlias


class Choice:
    """An open group, as the triggers that each of its outcomes blocks."""

    __slots__ = ("blocked", "masks", "stake")

    def __init__(self, masks: Iterable[int]) -> None:
        self.masks = tuple(masks)
        self.stake = reduce(or_, self.masks, 0)  # blocked by some outcome
        self.blocked = reduce(and_, self.masks, self.stake)  # by all


# The triggers that are still standing, and the choices that could block them.
Puzzle: TypeAlias = tuple[int, frozenset[frozenset[int]]]


def is_certain(standing: int, choices: Sequence[Choice]) -> bool:
    """Whether every completion has one of these triggers."""
    if not (standing and choices):
        return bool(standing)
    blockable = 0
    for choice in choices:
        blockable |= choice.stake
    if standing & blockable != standing:
        return True
    standing, choices = reduced(standing, choices)
    if len(choices) <= 1:  # a lone group with no best outcome blocks only some
        return bool(standing)
    return _has_no_escape(simplified(standing, choices))


def can_spare(standing: int, trigger: int, choices: Sequence[Choice]) -> bool:
    """Whether some outcomes block all that is standing, and leave this other trigger alone."""
    kept = [
        Choice(mask for mask in each.masks if not mask & trigger) if each.stake & trigger else each
        for each in choices
    ]
    return all(each.masks for each in kept) and not is_certain(standing, kept)


def simplified(standing: int, choices: Sequence[Choice]) -> Puzzle:
    standing, choices = reduced(standing, choices)
    return standing, frozenset(frozenset([m & standing for m in each.masks]) for each in choices)


def reduced(standing: int, choices: Sequence[Choice]) -> tuple[int, tuple[Choice, ...]]:
    """Takes every outcome that blocks all that its rivals do, since that can only help.

    Any set of the triggers is certain just if those of it that are left are, by the choices left.
    """
    while choices:
        before, rest = standing, []
        for choice in choices:
            if stake := choice.stake & standing:
                for mask in choice.masks:
                    if mask & stake == stake:
                        standing ^= stake
                        break
                else:
                    rest.append(choice)
        choices = rest
        if standing == before:
            break
    return standing, tuple(choices)


@lru_cache(4096)
def _has_no_escape(puzzle: Puzzle) -> bool:
    *others, widest = sorted(map(Choice, puzzle[1]), key=lambda choice: choice.stake.bit_count())
    return all(is_certain(puzzle[0] & ~mask, others) for mask in widest.masks)
