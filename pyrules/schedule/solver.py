"""A mixed-integer program, as HiGHS takes it."""

from __future__ import annotations

import time
from collections.abc import Mapping
from typing import TypeAlias

import highspy

from pyrules.values.tuples import NamedTuple

Terms: TypeAlias = Mapping[int, float]  # a coefficient for each of some columns
ENDLESS = highspy.kHighsInf
_ROUNDING = 1e-9


class Solved(NamedTuple):
    value: float
    bound: float  # no solution has a lower value


class Program:
    """Aims are met in turn, and each is kept while the next is sought."""

    def __init__(self, deadline: float) -> None:
        self._deadline, self._highs = deadline, highspy.Highs()  # type: ignore[no-untyped-call]
        self._highs.setOptionValue("output_flag", False)
        # Searches for a first solution cost more than these small programs take to solve.
        for heuristic in ("feasibility_jump", "rins", "rens", "root_reduced_cost"):
            self._highs.setOptionValue(f"mip_heuristic_run_{heuristic}", False)
        self._highs.setOptionValue("mip_allow_restart", False)
        self._highs.setOptionValue("mip_pscost_minreliable", 0)
        self.values: list[float] = []

    def column(self, most: float, *, is_whole: bool = False) -> int:
        self._highs.addVar(0, most)
        column = int(self._highs.getNumCol()) - 1
        if is_whole:
            self._highs.changeColIntegrality(column, highspy.HighsVarType.kInteger)
        return column

    def require(self, terms: Terms, least: float = -ENDLESS, most: float = ENDLESS) -> None:
        self._highs.addRow(least, most, len(terms), list(terms), list(terms.values()))

    def minimise(
        self, terms: Terms, gap: float, nodes: int = 10**9, slack: float = 0
    ) -> Solved | None:
        """None if no solution was found, and then `values` stay as they were.

        A later aim may spoil this one by the share `slack`.
        """
        highs, size = self._highs, self._highs.getNumCol()
        columns = list(range(size))
        highs.changeColsCost(size, columns, [terms.get(each, 0.0) for each in columns])
        highs.setOptionValue("time_limit", max(0.0, self._deadline - time.monotonic()))
        highs.setOptionValue("mip_rel_gap", gap)
        highs.setOptionValue("mip_max_nodes", nodes)
        if len(self.values) == size:
            highs.setSolution(size, columns, self.values)
        highs.run()
        found = highs.getInfo()
        if found.primal_solution_status != highspy.SolutionStatus.kSolutionStatusFeasible:
            return None
        self.values, value = list(highs.getSolution().col_value), found.objective_function_value
        self.require(terms, most=value + (slack or _ROUNDING) * max(1, abs(value)))
        return Solved(value, found.mip_dual_bound)
