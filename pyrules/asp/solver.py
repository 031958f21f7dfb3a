"""A program that is grounded once, and then solved under many assumptions."""

from __future__ import annotations

import time
from collections.abc import Iterable, Sequence
from typing import Any

import clingo

from pyrules.asp.programs import Answer, decode, new_control

_CONFLICTS_BETWEEN_LOOKS = "20000"  # at the clock


class Solver:
    """Not thread-safe: `Rules` holds a lock around every use."""

    functions: object = None  # what the program calls with @
    options: Sequence[str] = ()  # of clingo

    def __init__(self, program: str) -> None:
        self._program = program
        self.deadline: float | None = None  # on time.monotonic(); past it, solving raises
        self.start()

    def start(self) -> None:
        self.control = new_control(self._program, self.options, self.functions)
        self.control.enable_cleanup = False  # it would walk every atom after each question
        self.core: set[int] = set()  # the assumptions to blame for the last refusal
        self._solving: Any = self.control.configuration.solve
        self._mode = ""
        self._literals: dict[str, int] = {}

    def extend(self, facts: str, part: str, numbers: Sequence[int]) -> None:
        """Grounds some facts, and a part of the program for each number."""
        name = f"{part}_facts_{numbers[0]}"
        self.control.add(name, [], facts)
        self.control.ground([(name, []), *((part, [clingo.Number(each)]) for each in numbers)])

    def forbid(self, literals: Sequence[int]) -> None:
        """From now on, no answer has all of these."""
        with self.control.backend() as backend:
            backend.add_rule([], literals)

    def atoms(self, name: str, arity: int) -> dict[str, int]:
        """Each atom of a predicate, with its literal."""
        found = self.control.symbolic_atoms.by_signature(name, arity)
        return {str(atom.symbol): atom.literal for atom in found}

    def printed_answer(self, assumptions: list[int] | None) -> set[str] | None:
        """What any one answer shows, as clingo prints it: a user's terms need not be the law's."""
        shown: set[str] = set()

        def keep(model: clingo.Model) -> None:
            shown.update(map(str, model.symbols(shown=True)))

        return shown if self._solve(assumptions, "auto", "1", on_last=keep) else None

    def literal(self, atom: str) -> int:
        """0 for an atom that no answer can hold."""
        if atom not in self._literals:
            found = self.control.symbolic_atoms[clingo.parse_term(atom)]
            self._literals[atom] = found.literal if found else 0
        return self._literals[atom]

    def signed(self, atoms: Iterable[tuple[str, bool]]) -> list[int]:
        literals = ((self.literal(atom), wanted) for atom, wanted in atoms)
        return [literal if wanted else -literal for literal, wanted in literals if literal]

    def consequences(self, assumptions: list[int] | None) -> Answer | None:
        """What is shown in some answer; None if there is no answer."""
        return self._last(assumptions, "brave", "0")

    def answer(self, assumptions: list[int] | None) -> Answer | None:
        """What is shown in any one answer."""
        return self._last(assumptions, "auto", "1")

    def is_possible(self, assumptions: list[int] | None) -> bool:
        return self._solve(assumptions, "auto", "1")

    def _last(self, assumptions: list[int] | None, mode: str, models: str) -> Answer | None:
        found: list[Answer] = []

        def keep(model: clingo.Model) -> None:
            found.append(frozenset(map(decode, model.symbols(shown=True))))

        return found[-1] if self._solve(assumptions, mode, models, on_last=keep) else None

    def _solve(self, assumptions: list[int] | None, mode: str, models: str, **events: Any) -> bool:
        """In the foreground, since a thread for each question would cost more than its answer."""
        if assumptions is None:
            return False
        if mode != self._mode:
            self._mode = self._solving.enum_mode = mode
            self._solving.models = models
        self._solving.solve_limit = _CONFLICTS_BETWEEN_LOOKS if mode == "auto" else "umax"
        while self.deadline is None or time.monotonic() < self.deadline:
            found = self.control.solve(assumptions, on_core=self._keep_core, **events).satisfiable
            if found is not None:
                return bool(found)
        raise TimeoutError

    def _keep_core(self, core: Sequence[int]) -> None:
        self.core = set(core)
