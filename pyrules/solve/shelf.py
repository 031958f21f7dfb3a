"""The laws that have been loaded so far, each with its groundings.

A kind has a core law and a whole law, which adds the files that `extend` it. Those are opt-in by
their facts, so a case that states none of them gets the same answer, sooner, from the core.
"""

from __future__ import annotations

import threading
from collections.abc import Sequence

from pyrules.law.amendment import Amendment
from pyrules.solve import loading
from pyrules.solve.engine import Solvers


class Shelf:
    def __init__(self, amendments: Sequence[Amendment]) -> None:
        self._files, self._amendments = loading.read_files(), tuple(amendments)
        self.lock = threading.RLock()  # a clingo Control serves one caller at a time
        self.kinds = loading.kinds_in(self._files)
        self._solvers: dict[tuple[str, bool], Solvers] = {}
        self._core_facts: dict[str, frozenset[str]] = {}

    def solvers(self, kind: str, *, whole: bool) -> Solvers:
        # An amendment may touch an extension, and a kind with none has only one law.
        if (kind, whole) not in self._solvers:
            is_extended = any(file.extends(kind) for file in self._files)
            if not whole and (self._amendments or not is_extended):
                found = self.solvers(kind, whole=True)
            else:
                found = Solvers(loading.load(kind, self._files, self._amendments, whole=whole))
            self._solvers[kind, whole] = found
        return self._solvers[kind, whole]

    def sources(self) -> tuple[Sequence[loading.LawFile], Sequence[Amendment]]:
        return self._files, self._amendments

    def core_facts(self, kind: str) -> frozenset[str]:
        """The facts that a case may state without needing any extension."""
        if kind not in self._core_facts:
            facts = self.solvers(kind, whole=False).law.facts.values()
            self._core_facts[kind] = frozenset(each.name for each in facts if each.sort != "opt_in")
        return self._core_facts[kind]
