"""Verdicts for very many rows, from the grounds that each leaves standing."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from pyrules.case import Case
from pyrules.law.terms import bits
from pyrules.results import ReadingEffect, Screening
from pyrules.solve.amounts.derivation import OPEN_INPUTS
from pyrules.solve.amounts.logs import Entry
from pyrules.solve.completions.space import Cluster, Space
from pyrules.solve.engine import Engine
from pyrules.solve.verdicts.check import questions_on
from pyrules.solve.verdicts.residue import Choice, Reader
from pyrules.values.domain import Value

_MOST_KEPT = 200_000


class _Trace(NamedTuple):
    """What some clusters' values do to the grounds."""

    blocked: int
    choices: tuple[Choice, ...]
    impossible: bool


_NO_TRACE = _Trace(0, (), False)


class _Watch(NamedTuple):
    cluster: Cluster
    pick: Callable[[Mapping[str, Value]], Any]
    traces: dict[Any, _Trace]


def _picker(watches: list[_Watch]) -> Callable[[Mapping[str, Value]], object]:
    facts = [name for watch in watches for name in watch.cluster.facts]
    return itemgetter(*facts) if facts else lambda _: ()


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
        # Clusters that have kept their values from one row of a log to the next, and the others.
        self._steady = list(self._watches)
        self._varying: list[_Watch] = []
        self._last_row: Mapping[str, Value] = {}
        self._pick_steady = _picker(self._watches)
        self._last: tuple[object, object, _Trace] = (None, None, _NO_TRACE)
        self._narrowed = lru_cache(_MOST_KEPT)(self._narrow)
        self._traces: dict[object, _Trace] = {}
        self._known: dict[object, Screening] = {}
        self._shared: dict[Screening, Screening] = {}

    def row(self, case: Case, entry: Entry | None) -> Screening:
        """Raises InputError if the row's facts contradict each other."""
        engine = self._engine
        if entry is None or engine.law.definitions:
            values = (situation := engine.situate(case, entry)).values
            rest = self._follow(self._watches, values, _NO_TRACE)
            found = self._look_up(values, *self._standing(case, values, rest))
            confirmed = engine.confirmed(situation, found.readings, found.verdict)
            return found if confirmed == found.readings else found._replace(readings=confirmed)
        values = engine.spaces.values(entry.stated | (earlier := entry.earlier(engine.readings)))
        rest = self._watch(entry.logs or entry, values)
        found = self._look_up(values, *self._standing(case, values, rest))
        effects: tuple[ReadingEffect, ...] = ()
        # Totals cannot undo a violation that does not rest on them.
        if earlier and not (found.violations and self._is_settled(rest)):
            for effect in engine.windows:
                other = entry.earlier({**engine.readings, effect.name: effect.value})
                if other != earlier:
                    verdict = self._reader.verdict(*self._standing(case, values | other, rest))
                    effects += (effect._replace(verdict=verdict),) * (verdict != found.verdict)
        if (notices := entry.notices) or effects:
            found = found._replace(readings=found.readings + effects, notices=notices)
            return self._shared.setdefault(found, found)
        return found

    def _is_settled(self, rest: _Trace) -> bool:
        alive = self._everything & ~(rest.blocked | self._on_totals)
        return self._reader.is_violation(alive, rest.choices)

    def _watch(self, log: object, values: Mapping[str, Value]) -> _Trace:
        """A field's rows repeat most facts, and one comparison finds that they are unchanged."""
        last_log, last_values, trace = self._last
        if self._pick_steady(values) != last_values:
            if log is last_log:
                self._varying += [
                    each for each in self._steady if each.pick(values) != each.pick(self._last_row)
                ]
                self._steady = [each for each in self._steady if each not in self._varying]
                self._pick_steady = _picker(self._steady)
            trace = self._follow(self._steady, values, _NO_TRACE)
        self._last, self._last_row = (log, self._pick_steady(values), trace), values
        return self._follow(self._varying, values, trace)

    def _follow(self, watches: list[_Watch], values: Mapping[str, Value], start: _Trace) -> _Trace:
        blocked, choices, impossible = start
        for cluster, pick, traces in watches:
            trace = traces.get(key := pick(values))
            if trace is None:
                if len(traces) > _MOST_KEPT:
                    traces.clear()
                trace = traces[key] = self._trace(cluster.space_of(values))
            blocked |= trace[0]
            choices += trace[1]
            impossible |= trace[2]
        return _Trace(blocked, choices, impossible)

    def _narrow(self, standing: int) -> Cluster:
        """The tests on totals that these grounds rest on. Most are for other depths and soils."""
        assert self._totalled is not None
        read = 0
        for index in bits(standing):
            read |= self._grounds.all[index].true | self._grounds.all[index].false
        return self._totalled.narrowed(read & self._totalled.tests)

    def _trace(self, space: Space) -> _Trace:
        key = (space.settled, space.conflicts, space.key) if space.groups else space
        if key not in self._traces:
            blocked, choices = self._grounds.blocked(space), self._reader.choices(space)
            self._traces[key] = _Trace(blocked, choices, bool(space.conflicts))
        return self._traces[key]

    def _standing(
        self, case: Case, values: dict[str, Value], rest: _Trace
    ) -> tuple[int, list[Choice]]:
        blocked, choices, impossible = rest
        if self._totalled and (self._on_totals & ~blocked or case.log is None):
            trace = self._trace(self._narrowed(self._on_totals & ~blocked).work_out(values))
            blocked, choices = blocked | trace.blocked, choices + trace.choices
            impossible |= trace.impossible
        if impossible:
            self._engine.spaces.refuse_conflicts(case, self._engine.spaces.space(values))
        alive = self._everything & ~blocked
        return alive, [choice for choice in choices if choice[0] & alive]

    def _look_up(self, values: dict[str, Value], alive: int, choices: list[Choice]) -> Screening:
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
                deciding = self._reader.deciding(self._engine.spaces.space(values))
                asked = questions_on(self._engine, values, deciding)
                found = found._replace(questions=tuple(question.fact for question in asked))
            found = self._known[key] = self._shared.setdefault(found, found)
        return found
