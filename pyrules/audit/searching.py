"""A session for the very many small questions that an audit asks about one space."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

from pyrules.evaluate.clusters import Space
from pyrules.evaluate.groups import Group
from pyrules.search.solving import CompletionSolver

_Wish = tuple[list[int] | None, Iterator[list[int] | None]]  # the first choice, and the others


class Search(CompletionSolver):
    def start(self) -> None:
        super().start()
        self._known: dict[Group, int] = {}
        self._confined: tuple[Space, Mapping[str, str], list[int]] | None = None

    def group_number(self, group: Group) -> int:
        if group not in self._known:
            self._known[group] = super().group_number(group)
        return self._known[group]

    def assume(
        self, space: Space, readings: Mapping[str, str], atoms: Mapping[str, bool] | None = None
    ) -> list[int] | None:
        last = self._confined
        if last is None or last[0] is not space or last[1] != readings:
            last = self._confined = space, readings, super().assume(space, readings) or []
        wanted = [self.wish(atom, truth) for atom, truth in (atoms or {}).items()]
        return None if None in wanted else last[2] + [each for one in wanted for each in one or ()]

    def wish(self, atom: str, truth: bool = True) -> list[int] | None:
        """The literals that give an atom that truth, or None if no answer can."""
        if literal := self.literal(atom):
            return [literal if truth else -literal]
        return None if truth else []

    def granted(
        self, assumed: list[int], wishes: Sequence[Iterable[list[int] | None]]
    ) -> list[int]:
        """For each wish in turn, the place of its first choice that fits those made so far, or -1.

        What is granted is added to `assumed`. Most first choices fit, so they are tried in bulk;
        the outcome is the same as trying one at a time.
        """
        return self._grant(assumed, [(next(rest), rest) for rest in map(iter, wishes)])

    def _grant(self, assumed: list[int], wishes: Sequence[_Wish]) -> list[int]:
        if len(wishes) < 2:
            return [self._first_fit(assumed, chain([first], rest)) for first, rest in wishes]
        firsts = [first for first, _ in wishes]
        if None in firsts:
            doubtful = firsts.index(None)
        else:
            together = [literal for choice in firsts for literal in choice or ()]
            if self.is_possible(assumed + together):
                assumed += together
                return [0] * len(wishes)
            blamed = (at for at, each in enumerate(firsts) if not self.core.isdisjoint(each or ()))
            doubtful = max(blamed, default=0)
        parts = wishes[:doubtful], wishes[doubtful : doubtful + 1], wishes[doubtful + 1 :]
        return [place for part in parts for place in self._grant(assumed, part)]

    def _first_fit(self, assumed: list[int], choices: Iterable[list[int] | None]) -> int:
        refused: list[set[int]] = []  # literals that cannot all be added
        held = set(assumed)
        for place, choice in enumerate(choices):
            if choice is None or any(-each in held for each in choice):
                continue
            if any(each.issubset(choice) for each in refused):
                continue
            if held.issuperset(choice) or self.is_possible(assumed + choice):
                assumed += choice
                return place
            refused.append(self.core - held)
        return -1
