"""A session for the very many small questions that an audit asks about one space."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from itertools import chain
from operator import neg

from pyrules.evaluate.clusters import Space
from pyrules.evaluate.groups import Group
from pyrules.law.terms import bits
from pyrules.search.solving import CompletionSolver

Choice = list[int] | None  # the literals that make it; None if nothing can


class AuditSolver(CompletionSolver):
    # Clauses are not surveyed before each search, since most searches are shorter than that.
    options: Sequence[str] = ("--no-init-moms", "--init-watches=first", "--sign-def=neg")

    def start(self) -> None:
        super().start()
        self._known: dict[Group, int] = {}
        # Sets of literals that cannot all hold, by a member that was wished for last.
        # They stay true, since the program only ever narrows.
        self._refusals: dict[int, list[frozenset[int]]] = defaultdict(list)
        self._taking: dict[tuple[int, int, int], list[int]] = {}
        self.wishes: dict[Hashable, list[list[int]]] = {}  # kept for whoever makes them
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

    def taking(self, tests: int, outcome: int, world: int = 1) -> list[int]:
        """Said test by test, so that one refusal can rule out many outcomes."""
        key = tests, outcome, world
        if key not in self._taking:
            atoms = ((f"holds({world},{test})", bool(outcome >> test & 1)) for test in bits(tests))
            self._taking[key] = self.signed(atoms)
        return self._taking[key]

    def granted(self, assumed: list[int], wishes: Sequence[Sequence[Choice]]) -> list[int]:
        """For each wish in turn, the place of its first choice that fits those made so far, or -1.

        What is granted is added to `assumed`. All wishes are tried at once, each at its first
        choice that no earlier refusal rules out, so most solves bring a new refusal.
        """
        places: list[int] = []
        made: list[set[int]] = []
        tried, settled, last_blamed = len(wishes), 0, -1
        while True:
            held = set(chain(assumed, *made))
            for choices in wishes[len(places) : tried]:
                place, new = self._first_open(held, choices)
                places.append(place)
                made.append(new)
            if self.is_possible([*assumed, *chain(*made)]):
                if tried == len(wishes):
                    assumed += chain(*made)
                    return places
                tried, settled = len(wishes), tried
                continue
            refusal = frozenset(self.core)
            blamed = [at for at, choice in enumerate(made) if not refusal.isdisjoint(choice)]
            if not blamed:
                return [-1] * len(wishes)
            self._refusals[min(refusal.intersection(made[blamed[-1]]))].append(refusal)
            del places[blamed[-1] :], made[blamed[-1] :]
            # With no headway, an earlier wish may be the real cause, so try those by themselves.
            tried = blamed[-1] if settled < blamed[-1] <= last_blamed else len(wishes)
            last_blamed = blamed[-1]

    def _first_open(self, held: set[int], choices: Sequence[Choice]) -> tuple[int, set[int]]:
        """The place of the first choice not known to be refused, and what it adds to `held`."""
        for place, choice in enumerate(choices):
            if choice is not None and held.isdisjoint(map(neg, choice)):
                new = set(choice) - held
                held |= new
                known = (self._refusals[each] for each in self._refusals.keys() & new)
                if not any(map(held.issuperset, chain.from_iterable(known))):
                    return place, new
                held -= new
        return -1, set()
