"""The top rate on a piece of ground, for one source and machine, on each day that could differ."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from quicktions import Fraction

from pyrules.case import Amount, Case, Source
from pyrules.errors import InputError
from pyrules.evaluate.bookkeeping import ends
from pyrules.evaluate.evaluator import Evaluator
from pyrules.read.completion import Completion, known
from pyrules.read.plan_section import Machine, Request, Supply
from pyrules.results.schedule import Obstacle
from pyrules.schedule import earlier
from pyrules.schedule.pieces import Piece, log_of
from pyrules.search.planning import seasons
from pyrules.search.planning.rates import Rates, ceilings
from pyrules.search.planning.scenes import Scene
from pyrules.search.planning.tops import thresholds
from pyrules.values.domain import NONE, Number, Span, Value, tidy
from pyrules.values.tuples import NamedTuple
from pyrules.values.units import size
from pyrules.workload import Workload

PLANNED = Source(sheet="plan")  # of every planned row
_DAY = size("days")


class Way(NamedTuple):
    """How a piece might be spread. `hoped` are facts to take in place of what is known."""

    piece: Piece
    supply: Supply
    machine: Machine
    hoped: tuple[tuple[str, Value], ...] = ()


class Limit(NamedTuple):
    top: Number  # one of the source's steps, or 0. Every lower step is as good
    obstacle: Obstacle  # to a higher one
    citations: tuple[str, ...] = ()
    day: int = 0


class Limits:
    """A limit holds under each of `readings`, which are laid over a case's own."""

    def __init__(
        self,
        evaluator_of: Callable[[Case], Evaluator],
        screen: Callable[[Workload], Sequence[object]],
        request: Request,
        strays: Sequence[Case],
        completion: Completion,
        blank: Case,
        readings: Sequence[Mapping[str, str]] = (),
    ) -> None:
        self._evaluator_of, self._screen, self._request = evaluator_of, screen, request
        self._strays, self._completion, self._readings = strays, completion, readings
        self._blank = blank
        self.evaluator = evaluator = evaluator_of(blank)
        law = self.law = evaluator.law
        facts = law.vocabulary.public.facts.values()
        self.roles = law.roles | {e.plan_role: e.name for e in facts if e.plan_role}
        marks = thresholds(evaluator, self.roles["countdown"])
        self._marks = {int(each.value * size(each.unit) / _DAY) for each in marks}
        self._scene: Scene | None = None
        self._totals: dict[object, dict[str, Value]] = {}
        self._evaluators = cache(self._evaluators_for)
        self._seasons = cache(self._season_days)
        self._has_any_cap = cache(self._is_capped_for_some_form)
        self.on = cache(self._on)

    def under(self, readings: Sequence[Mapping[str, str]]) -> Limits:
        own = self._request, self._strays, self._completion, self._blank
        return Limits(self._evaluator_of, self._screen, *own, readings)

    def readings(self, piece: Piece) -> Mapping[str, str]:
        return self._evaluators(piece)[0].readings

    def haul(self, piece: Piece) -> Value:
        return self.completed(piece.site).stated.get(self.roles["haul"])

    def best(self, way: Way, last: int | None = None) -> Limit:
        """On the first of the days with the highest top."""
        return max((self.on(way, day) for day in self.days(way, last)), key=lambda each: each.top)

    def dates(self, way: Way, rate: Number) -> tuple[int, int]:
        """The first run of days on which a rate holds."""
        days = self.days(way)
        holds = [self.on(way, day).top >= rate for day in days]
        start = holds.index(True)
        end = holds.index(False, start) if False in holds[start:] else len(days)
        last = days[end] - 1 if end < len(days) else self._request.last
        return days[start], last if self.on(way, last).top >= rate else days[end - 1]

    def days(self, way: Way, last: int | None = None) -> list[int]:
        first, last = self._request.first, last or self._request.last
        rows = [*way.piece.rows, *self._strays]
        days = {first, *self._seasons()}
        for evaluator in self._evaluators(way.piece):
            days |= earlier.turning_days(evaluator, rows, first, last)
        if planting := self._request.planting:
            days |= {planting + by for m in self._marks for by in (-m, 1 - m, m, m + 1)}
        elif isinstance(stated := self._countdown(way), int | Fraction | Span):
            far = ends(stated)[1] / _DAY
            days |= {first + int(m - far) + 1 for m in self._marks if m >= far}
        return sorted(day for day in days if first <= day <= last)

    def row(self, way: Way, day: int, rate: Number = 0, acres: Number = 0) -> Case:
        """As a log would hold it."""
        piece, roles, facts = way.piece, self.roles, self.law.facts
        own = self.practice(way, day) | {roles["area"]: piece.area, roles["covered"]: acres or None}
        amounts: list[Amount] = [
            (name, facts[name].unit_fact or "", value, way.supply.form)
            for name, value in (
                *way.hoped,
                (roles["amount"], rate),
                (roles["load"], way.supply.load),
            )
            if facts[name].unit_fact and value is not None
        ]
        amounts += (*way.machine.said.amounts, *way.supply.said.amounts, *piece.site.amounts)
        hoped = {name: value for name, value in way.hoped if not facts[name].unit_fact}
        given = {n: v for n, v in {**piece.site.given, **own, **hoped}.items() if v is not None}
        log = log_of(piece.field.name)
        case = piece.site._replace(given=given, amounts=amounts, source=PLANNED, log=log)
        return self.completed(case._replace(name=piece.field.name, applied=True, rest={}))

    def completed(self, case: Case) -> Case:
        """With the farm's defaults."""
        return case._replace(stated=self._completion.apply(dict(case.given), [case.amounts]))

    def _placed(self, way: Way, day: int, rate: Number = 0, acres: Number = 0) -> Case:
        row = self.row(way, day, rate, acres)
        return way.piece.place(row) if way.piece.place else row

    def practice(self, way: Way, day: int) -> dict[str, Value]:
        """The plain facts that the plan gives an application."""
        roles, planting = self.roles, self._request.planting
        own: dict[str, Value] = {**way.supply.said.given, **way.machine.said.given}
        own |= {roles["form"]: way.supply.form, roles["day"]: day}
        own |= dict.fromkeys(self.law.past, "no")
        if planting:
            own[roles["countdown"]] = abs(planting - day) * _DAY
        elif (moved := (day - self._request.first) * _DAY) and (
            stated := self._countdown(way)
        ) not in (None, NONE):
            # It is counted from the first day, and does not say whether planting is past.
            low, high = ends(stated)
            own[roles["countdown"]] = Span(max(0, low - moved), high + moved)
        return own

    def case(self, way: Way, day: int, rate: Number = 0, acres: Number = 0) -> Case:
        """Standing alone, with the log's manure counted."""
        row = self._placed(way, day, rate, acres)
        totals = self._before(self._evaluators(way.piece)[0], way, row)
        return row._replace(stated=row.stated | totals, log=None)

    def scene(self, way: Way, day: int) -> Scene:
        evaluator = self._evaluators(way.piece)[0]
        return Scene.of(evaluator, evaluator.spaces.values(self.case(way, day).stated))

    def _evaluators_for(self, piece: Piece) -> list[Evaluator]:
        own = self._evaluator_of(piece.site)
        return [own, *map(own.under, self._readings)]

    def _season_days(self) -> list[int]:
        cluster = self.evaluator.spaces.cluster_of[self.roles["day"]]
        days = seasons.turning_days
        after = self._request.first, self._request.last
        return [day for each in after for day in days(self.law, cluster, each)]

    def _countdown(self, way: Way) -> Value:
        name, piece = self.roles["countdown"], way.piece
        given = {**piece.site.given, **way.supply.said.given, **way.machine.said.given}
        stated = self.completed(piece.site._replace(given=given, amounts=())).stated
        return known(stated.get(name))

    def _before(self, evaluator: Evaluator, way: Way, row: Case) -> dict[str, Value]:
        rows = [*way.piece.rows, *self._strays]
        if not rows:
            return {}
        key = way.piece, way.supply.name, way.machine.name, row.playing("day"), id(evaluator)
        if key not in self._totals:
            self._totals[key] = earlier.most_before(evaluator, rows, row, self.roles)
        return self._totals[key]

    def _on(self, way: Way, day: int) -> Limit:
        row = self._placed(way, day)
        found = (self._under(each, way, row) for each in self._evaluators(way.piece))
        limit = min(found, key=lambda each: each.top)._replace(day=day)
        rows = [*way.piece.rows, *self._strays]
        if limit.top and any(earlier.may_follow(each, day) for each in rows):
            return self._sparing(way, rows, limit)
        return limit

    def _under(self, evaluator: Evaluator, way: Way, row: Case) -> Limit:
        totals, books = self._before(evaluator, way, row), evaluator.books
        assert books is not None
        other_form = (
            value
            for name, _, value, form in row.amounts
            if name in books.windows_of and form not in (None, way.supply.form)
        )
        is_counted = NONE not in totals.values() and not any(map(known, other_form))
        limit = self._of(
            evaluator, way, row._replace(stated=row.stated | totals) if is_counted else row
        )
        # The law's own bar is told first: mending the log or the table would not lift it.
        if limit.top and not is_counted:
            return Limit(0, "earlier")
        if limit.top and self.roles["cap"] not in row.stated and self._has_any_cap(way.piece):
            return Limit(0, "other_form")
        return limit

    def _is_capped_for_some_form(self, piece: Piece) -> bool:
        site, form = piece.site, self.roles["form"]
        cases = (site._replace(given={**site.given, form: e}) for e in self.law.facts[form].options)
        return any(self.roles["cap"] in self.completed(each).stated for each in cases)

    def _of(self, evaluator: Evaluator, way: Way, case: Case) -> Limit:
        try:
            is_doubled = evaluator.doubly_stated(case.stated)
            values = (
                evaluator.situate(case).values
                if is_doubled
                else evaluator.spaces.values(case.stated)
            )
        except InputError:
            return Limit(0, "impossible")
        last = self._scene
        is_alike = last is not None and last.evaluator.readings == evaluator.readings
        self._scene = scene = (
            last.with_values(values) if last and is_alike else Scene.of(evaluator, values)
        )
        key = "plan limit", way.supply.form, way.supply.step, scene.key(heeded(evaluator))
        if not scene.is_possible():
            return Limit(0, "impossible")
        limit = evaluator.remember(key, lambda: _read_off(scene, way.supply.step))
        derived = (values[name] for each in self.law.derivations for name in each.hidden)
        is_capped = any(self.roles[each] in case.stated for each in ("cap", "allowance"))
        if limit.top and not is_capped and all(each is None for each in derived):
            return Limit(0, "uncapped")
        return Limit(0, "uncapped") if limit.top == NONE else limit

    def _sparing(self, way: Way, rows: Sequence[Case], limit: Limit) -> Limit:
        """A later row may have a tighter limit of its own, which the plan must leave room for."""
        before, step = self._screen(Workload.of(rows)), way.supply.step

        def is_harmful(rate: Number) -> bool:
            row = self._placed(way, limit.day, rate)
            whole = {name: each for name, each in row.stated.items() if name != self.roles["area"]}
            after = self._screen(Workload.of([*rows, row._replace(stated=whole)]))
            return any(map(earlier.is_worse, after, before))

        if not is_harmful(limit.top):
            return limit
        low, high = 0, int(limit.top / step)
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (low, middle) if is_harmful(middle * step) else (middle, high)
        return Limit(low * step, "later", day=limit.day)


def worked_out(evaluator: Evaluator) -> frozenset[str]:
    """The facts that neither a source nor a machine may state."""
    books, law = evaluator.books, evaluator.law
    assert books is not None
    inputs = (name for _, own, _ in books.formulas for name in own)
    return frozenset({books.amount, books.day, books.area, *inputs, *books.filled_in, *law.past})


def _warnings(evaluator: Evaluator) -> int:
    return sum(evaluator.triggers.warnings.values()) & evaluator.verdicts.chosen


def heeded(evaluator: Evaluator) -> int:
    return evaluator.remember("heeded", lambda: evaluator.verdicts.deciding | _warnings(evaluator))


def _read_off(scene: Scene, step: Number) -> Limit:
    evaluator = scene.evaluator
    top = Rates(scene).lawful(evaluator.triggers.threats | ceilings(evaluator))
    cited = evaluator.triggers.citations(top.triggers)
    if top.at == NONE:
        rate: Number = NONE
    else:
        rate = tidy(Fraction(top.at or 0) // step * step)
        rate = max(0, rate - step * (rate == top.at and not top.is_included))
    if rate and (warned := scene.assess(_warnings(evaluator) & ~ceilings(evaluator)).warnings):
        remarks = evaluator.law.remarks
        return Limit(0, "law", tuple(dict.fromkeys(remarks[each].citation for each in warned)))
    return Limit(rate, "law", cited)
