"""Verdicts for very many rows. The solver is asked once for each set of rows that are alike.

Two rows are alike when the same grounds are still open to them, in the same way. That is only the
key of a cache: every verdict here comes from queries/check.lp.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from operator import itemgetter
from typing import Any, NamedTuple

from pyrules.case import Case, Workload
from pyrules.errors import InputError, Problem
from pyrules.results import ReadingEffect, Screening
from pyrules.solve import ranges
from pyrules.solve.check import questions
from pyrules.solve.engine import Engine, Situation
from pyrules.solve.logs import Entry
from pyrules.solve.rows import EngineFor, rows
from pyrules.solve.space import Cluster
from pyrules.values.domain import Value

_MOST_KEPT = 200_000
_PROGRESS_STEP = 1000


def screen_all(
    workload: Workload,
    engine_for: EngineFor,
    with_questions: bool,
    on_progress: Callable[[int], None] | None,
) -> list[Screening | Problem | None]:
    found: list[Screening | Problem | None] = [None] * len(workload.cases)
    screens: dict[Engine, Screen] = {}
    for done, (position, engine, case, entry) in enumerate(rows(workload, engine_for)):
        if engine not in screens:
            screens[engine] = Screen(engine, with_questions)
        try:
            found[position] = screens[engine].row(case, entry)
        except InputError as error:
            found[position] = error.problems[0]
        if on_progress and not done % _PROGRESS_STEP:
            on_progress(done)
    return found


class _Trace(NamedTuple):
    """What one cluster's values do to the grounds."""

    blocked: int
    # For each open group: the grounds it bears on, and those that each of its outcomes blocks.
    open: tuple[tuple[int, tuple[int, ...]], ...]
    impossible: bool


class _Watch(NamedTuple):
    cluster: Cluster
    pick: Callable[[Mapping[str, Value]], Any]
    traces: dict[Any, _Trace]


class Screen:
    def __init__(self, engine: Engine, with_questions: bool) -> None:
        self._engine, self._with_questions = engine, with_questions
        self._grounds = grounds = engine.grounds
        self._everything = (1 << len(grounds.all)) - 1
        read = 0
        for ground in grounds.all:
            read |= ground.true | ground.false
        for rule in engine.law.impossibilities:
            read |= rule.tests
        self._watches = [
            _Watch(cluster, itemgetter(*cluster.facts), {})
            for cluster in engine.spaces.clusters
            if cluster.tests & read
        ]
        books = engine.solvers.bookkeeping
        totals = {name for name, _ in books.totals} if books else set()
        self._totalled = [each for each in self._watches if totals & set(each.cluster.facts)]
        self._others = [each for each in self._watches if each not in self._totalled]
        self._variants = [
            (effect, {**engine.readings, effect.name: effect.value}) for effect in engine.windows
        ]
        self._known: dict[object, Screening] = {}
        self._shared: dict[Screening, Screening] = {}

    def row(self, case: Case, entry: Entry | None) -> Screening:
        """Raises InputError if the row's facts contradict each other."""
        engine = self._engine
        if engine.law.definitions:
            situation = engine.situate(case, entry)
            return self._look_up(
                case, situation.values, self._traces(self._others, situation.values)
            )
        earlier = entry.log.earlier(entry.row, engine.readings) if entry else {}
        stated = entry.log.rows[entry.row] if entry else case.stated
        values = engine.spaces.values({**stated, **earlier} if earlier else stated)
        rest = self._traces(self._others, values)
        found = self._look_up(case, values, rest)
        if entry is None:
            return found
        effects: tuple[ReadingEffect, ...] = ()
        for effect, readings in self._variants if earlier else ():
            other = entry.log.earlier(entry.row, readings, only=effect.name)
            if not other.items() <= earlier.items():
                verdict = self._look_up(case, {**values, **other}, rest).verdict
                effects += (effect._replace(verdict=verdict),) * (verdict != found.verdict)
        notices = entry.log.own_notices(entry.row)
        if effects or notices:
            found = found._replace(readings=found.readings + effects, notices=notices)
            return self._shared.setdefault(found, found)
        return found

    def _traces(self, watches: list[_Watch], values: Mapping[str, Value]) -> _Trace:
        blocked, impossible = 0, False
        open_groups: tuple[tuple[int, tuple[int, ...]], ...] = ()
        for cluster, pick, traces in watches:
            key = pick(values)
            trace = traces.get(key)
            if trace is None:
                if len(traces) > _MOST_KEPT:
                    traces.clear()
                trace = traces[key] = self._trace(cluster, values)
            blocked |= trace[0]
            open_groups += trace[1]
            impossible |= trace[2]
        return _Trace(blocked, open_groups, impossible)

    def _trace(self, cluster: Cluster, values: Mapping[str, Value]) -> _Trace:
        space, grounds = cluster.space_of(values), self._grounds
        open_groups = []
        for group in space.groups:
            each = tuple(grounds.contradicted(group.tests, outcome) for outcome in group.outcomes)
            bears_on = 0
            for mask in each:
                bears_on |= mask
            open_groups.append((bears_on, each))
        return _Trace(grounds.blocked(space), tuple(open_groups), bool(space.conflicts))

    def _look_up(self, case: Case, values: dict[str, Value], rest: _Trace) -> Screening:
        totalled = self._traces(self._totalled, values)
        if rest.impossible or totalled.impossible:
            self._engine.spaces.refuse_conflicts(case, self._engine.spaces.space(values))
        alive = self._everything & ~(rest.blocked | totalled.blocked)
        key = (
            alive,
            *[
                frozenset([mask & alive for mask in each])
                for bears_on, each in rest.open + totalled.open
                if bears_on & alive
            ],
        )
        found = self._known.get(key)
        if found is None:
            if len(self._known) > _MOST_KEPT:
                self._known.clear()
            found = self._solve(Situation(case, values, self._engine.spaces.space(values)))
            found = self._known[key] = self._shared.setdefault(found, found)
        return found

    def _solve(self, situation: Situation) -> Screening:
        engine, space = self._engine, situation.space
        found = engine.assess(space)
        remarks = [engine.law.remarks[number] for number in found.remarks]
        asked = questions(engine, situation, found) if self._with_questions else ()
        is_either = found.verdict == "violation" and not found.violations
        cautions, not_checked = (
            tuple(
                dict.fromkeys(
                    each.citation or each.text for each in remarks if each.section == name
                )
            )
            for name in ("cautions", "not_checked")
        )
        return Screening(
            found.verdict,
            found.violations,
            found.possible,
            ranges.one_of(engine, space, found) if is_either else (),
            cautions,
            not_checked,
            found.readings,
            tuple(question.fact for question in asked),
            (),
        )
