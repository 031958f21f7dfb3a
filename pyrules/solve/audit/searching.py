"""A session for the very many small questions that an audit asks about one space."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping, Sequence

import clingo

from pyrules.solve.groups import Group
from pyrules.solve.session import Answer, Session, decode
from pyrules.solve.space import Space

_CONFLICTS_BETWEEN_LOOKS = "20000"  # at the clock


class Search(Session):
    def _start(self) -> None:
        super()._start()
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
                found = self.control.solve(assumptions, on_model=on_model).satisfiable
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
        self, assumed: list[int], wishes: Sequence[Sequence[list[int] | None]]
    ) -> list[int]:
        """For each wish in turn, the place of its first choice that fits those made so far, or -1.

        What is granted is added to `assumed`. Most first choices fit, so they are tried in bulk.
        """
        if not wishes:
            return []
        if len(wishes) == 1:
            for place, choice in enumerate(wishes[0]):
                if choice is not None and self.is_possible(assumed + choice):
                    assumed += choice
                    return [place]
            return [-1]
        firsts = [wish[0] for wish in wishes]
        together = [literal for choice in firsts for literal in choice or ()]
        if None not in firsts and self.is_possible(assumed + together):
            assumed += together
            return [0] * len(wishes)
        half = len(wishes) // 2
        return self.granted(assumed, wishes[:half]) + self.granted(assumed, wishes[half:])
