"""A session for the very many small questions that an audit asks about one space."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain

import clingo

from pyrules.asp.programs import Answer, decode
from pyrules.solve.completions.groups import Group
from pyrules.solve.completions.space import Space
from pyrules.solve.session import Session

_CONFLICTS_BETWEEN_LOOKS = "20000"  # at the clock

_Wish = tuple[list[int] | None, Iterator[list[int] | None]]  # the first choice, and the others


class Search(Session):
    def _start(self) -> None:
        super()._start()
        self.control.enable_cleanup = False  # it would walk every atom after each question
        self._core: set[int] = set()  # the assumptions to blame for the last refusal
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

    def is_possible(self, assumptions: list[int] | None) -> bool:
        return self._solve(assumptions, None)

    def _solve(
        self, assumptions: list[int] | None, on_model: Callable[[clingo.Model], None] | None
    ) -> bool:
        """In the foreground, since a thread for each question would cost more than its answer."""
        if assumptions is None:
            return False
        if self._mode != "auto":
            self._mode = self._solving.enum_mode = "auto"
            self._solving.models = "1"
        self._solving.solve_limit = _CONFLICTS_BETWEEN_LOOKS
        try:
            while self.deadline is None or time.monotonic() < self.deadline:
                found = self.control.solve(
                    assumptions, on_model=on_model, on_core=self._keep_core
                ).satisfiable
                if found is not None:
                    return found
        finally:
            self._solving.solve_limit = "umax"
        raise TimeoutError

    def answer(self, assumptions: list[int] | None) -> Answer | None:
        found: list[Answer] = []

        def keep(model: clingo.Model) -> None:
            found.append(frozenset(map(decode, model.symbols(shown=True))))

        return found[0] if self._solve(assumptions, keep) else None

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
            blamed = (at for at, each in enumerate(firsts) if not self._core.isdisjoint(each or ()))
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
            refused.append(self._core - held)
        return -1

    def _keep_core(self, core: Sequence[int]) -> None:
        self._core = set(core)
