"""Verdicts for very many rows, from the grounds that each leaves standing."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import reduce
from operator import itemgetter, or_
from typing import Any, NamedTuple

from pyrules.case import Case, Workload
from pyrules.errors import InputError, Problem
from pyrules.results import ReadingEffect, Screening
from pyrules.solve.check import questions
from pyrules.solve.derivation import OPEN_INPUTS
from pyrules.solve.engine import Engine, Situation
from pyrules.solve.logs import Entry
from pyrules.solve.residue import Choice, Reader
from pyrules.solve.rows import EngineFor, rows
from pyrules.solve.space import Cluster, Space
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
    """What some clusters' values do to the grounds."""

    blocked: int
    choices: tuple[Choice, ...]
    impossible: bool


class _Watch(NamedTuple):
    cluster: Cluster
    pick: Callable[[Mapping[str, Value]], Any]
    traces: dict[Any, _Trace]


class Screen:
    def __init__(self, engine: Engine, with_questions: bool) -> None:
        self._engine, self._with_questions = engine, with_questions
        self._grounds, self._reader = engine.grounds, Reader(engine)
        self._everything = (1 << len(engine.grounds.all)) - 1
        read = 0
        for ground in engine.grounds.all:
            read |= ground.true | ground.false
        for rule in engine.law.impossibilities:
            read |= rule.tests
        books = engine.solvers.bookkeeping
        # A log's totals are seldom the same twice, so their cluster is not cached by value.
        self._totalled = engine.spaces.cluster_of.get(books.amount) if books else None
        tests = self._totalled.tests if self._totalled else 0
        self._on_totals = self._grounds.contradicted(tests, 0) | self._grounds.contradicted(
            tests, tests
        )
        self._watches = [
            _Watch(cluster, itemgetter(*cluster.facts), {})
            for cluster in engine.spaces.clusters
            if cluster.tests & read and cluster is not self._totalled
        ]
        self._variants = [
            (effect, {**engine.readings, effect.name: effect.value}) for effect in engine.windows
        ]
        self._traces: dict[object, _Trace] = {}
        self._known: dict[object, Screening] = {}
        self._shared: dict[Screening, Screening] = {}

    def row(self, case: Case, entry: Entry | None) -> Screening:
        """Raises InputError if the row's facts contradict each other."""
        engine = self._engine
        if entry is None or engine.law.definitions:
            values = engine.situate(case, entry).values
            return self._look_up(case, values, self._watch(values))
        log, row = entry
        values = engine.spaces.values(log.rows[row])
        rest = self._watch(values)
        earlier: dict[str, Value] = {}
        if self._on_totals & ~rest.blocked or len(log.rows) == 1:
            values |= (earlier := log.earlier(row, engine.readings))
        found = self._look_up(case, values, rest)
        effects: tuple[ReadingEffect, ...] = ()
        # Totals cannot undo a violation that does not rest on them.
        if earlier and not (found.violations and self._is_settled(rest)):
            for effect, readings in self._variants:
                other = log.earlier(row, readings, only=effect.name)
                if not other.items() <= earlier.items():
                    verdict = self._reader.verdict(*self._standing(case, values | other, rest))
                    effects += (effect._replace(verdict=verdict),) * (verdict != found.verdict)
        if (notices := log.own_notices(row)) or effects:
            found = found._replace(readings=found.readings + effects, notices=notices)
            return self._shared.setdefault(found, found)
        return found

    def _is_settled(self, rest: _Trace) -> bool:
        alive = self._everything & ~rest.blocked & ~self._on_totals
        return self._reader.verdict(alive, rest.choices) == "violation"

    def _watch(self, values: Mapping[str, Value]) -> _Trace:
        blocked, impossible = 0, False
        choices: tuple[Choice, ...] = ()
        for cluster, pick, traces in self._watches:
            trace = traces.get(key := pick(values))
            if trace is None:
                if len(traces) > _MOST_KEPT:
                    traces.clear()
                trace = traces[key] = self._trace(cluster.space_of(values))
            blocked |= trace[0]
            choices += trace[1]
            impossible |= trace[2]
        return _Trace(blocked, choices, impossible)

    def _trace(self, space: Space) -> _Trace:
        key = (space.settled, space.conflicts, space.key)
        if key not in self._traces:
            grounds, choices = self._grounds, []
            for group in space.groups:
                each = tuple(grounds.contradicted(group.tests, one) for one in group.outcomes)
                choices.append((reduce(or_, each), each))
            self._traces[key] = _Trace(
                grounds.blocked(space), tuple(choices), bool(space.conflicts)
            )
        return self._traces[key]

    def _standing(
        self, case: Case, values: dict[str, Value], rest: _Trace
    ) -> tuple[int, list[Choice]]:
        blocked, choices, impossible = rest
        if self._totalled and (self._on_totals & ~blocked or case.log is None):
            trace = self._trace(self._totalled.work_out(values))
            blocked, choices = blocked | trace.blocked, choices + trace.choices
            impossible |= trace.impossible
        if impossible:
            self._engine.spaces.refuse_conflicts(case, self._engine.spaces.space(values))
        alive = self._everything & ~blocked
        return alive, [choice for choice in choices if choice[0] & alive]

    def _look_up(self, case: Case, values: dict[str, Value], rest: _Trace) -> Screening:
        alive, choices = self._standing(case, values, rest)
        found = self._known.get(key := (alive, values.get(OPEN_INPUTS), *choices))
        if found is None:
            if len(self._known) > _MOST_KEPT:
                self._known.clear()
            found = self._reader.screening(alive, choices)
            if (
                self._with_questions
                and found.verdict == "undetermined"
                and found.possible_violations
            ):
                situation = Situation(case, values, self._engine.spaces.space(values))
                asked = questions(self._engine, situation, self._engine.assess(situation.space))
                found = found._replace(questions=tuple(question.fact for question in asked))
            found = self._known[key] = self._shared.setdefault(found, found)
        return found
