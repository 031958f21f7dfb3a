"""What would place more manure, or place it for less. Each is found by solving again."""

from __future__ import annotations

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal

from pyrules.evaluate.bookkeeping import ends
from pyrules.law.vocabulary import Fact
from pyrules.read.plan_section import LONGEST_WINDOW, Machine
from pyrules.schedule.allocation import estimate
from pyrules.schedule.limits import Limit, Limits, Way
from pyrules.schedule.obstacles import open_facts
from pyrules.schedule.planner import Plan, Planner, Tops
from pyrules.search.planning.prospects import safest
from pyrules.search.planning.tops import thresholds
from pyrules.values.domain import NONE, Number, Span, Value, tidy
from pyrules.values.readonly import ReadOnly
from pyrules.values.tuples import NamedTuple
from pyrules.values.units import size

_WORTH_SAYING = 0.005  # as a share of the manure, or of the cost
_MOST_FACTS, _MOST_VISITS, _MOST_DAYS, _MOST_ROUNDS = 4, 2, 2, 4
_STRETCH = 1.5  # how far beyond its range a machine might be run
_SAMPLED = 3  # pieces on which later days are tried first


class Change(NamedTuple):
    sort: Literal["rates", "facts", "practice", "range", "waiting"]
    tops: Tops = ReadOnly()  # offered beside the plan's own
    facts: tuple[str, ...] = ()
    machine: Machine | None = None
    value: Value = None


class Gain(NamedTuple):
    change: Change
    placed: tuple[float, ...]  # more of each source
    weight: float
    cost: float
    fields: tuple[str, ...]  # that it would use, of those that it changes


def gains(planner: Planner, limits: Limits, plan: Plan) -> list[Gain]:
    """The best first. Those that time does not allow are left out."""
    base, task = plan.allocation.estimate, planner.task(plan.tops)
    whole = sum(each.weight * each.amount for each in task.stocks)
    is_placed = base.weight >= whole * (1 - _WORTH_SAYING)
    if is_placed and not base.cost:
        return []
    found, deadline = [], time.monotonic() + planner.seconds
    for change in _Changes(planner, limits, plan).all():
        if time.monotonic() > deadline:
            break
        if change.sort != "rates" and not change.tops:
            continue
        other = planner.task({**plan.tops, **change.tops})
        other = other._replace(rates=other.rates + (change.sort == "rates"))
        after = estimate(other, deadline, base.rates if change.tops else None, is_rough=True)
        if after is None or time.monotonic() > deadline:  # an unfinished solve proves nothing
            continue
        weight, cost = after.weight - base.weight, after.cost - base.cost
        is_more = weight > _WORTH_SAYING * whole
        if is_more or (weight > -1e-6 * whole and -cost > _WORTH_SAYING * base.cost > 0):
            placed = tuple(new - old for new, old in zip(after.placed, base.placed, strict=True))
            used = {planner.usable[at] for at in after.lands}
            names = dict.fromkeys(w.piece.field.name for w in change.tops if w.piece in used)
            found.append(Gain(change, placed, round(weight) * is_more, cost, tuple(names)))

    def rank(gain: Gain) -> tuple[object, ...]:
        """Few can plant sooner, or treat their manure, so that comes last."""
        facts = [limits.law.facts[name] for name in gain.change.facts]
        return any(each.stands for each in facts), -gain.weight, round(gain.cost), len(facts)

    return _distinct(sorted(found, key=rank))


def _distinct(ranked: Iterable[Gain]) -> list[Gain]:
    """Without one that asks more than an earlier one, for the same gain."""
    kept: dict[object, Gain] = {}
    for each in ranked:
        kept.setdefault((each.change.sort, each.fields, each.weight, round(each.cost)), each)
    return list(kept.values())


class _Changes:
    def __init__(self, planner: Planner, limits: Limits, plan: Plan) -> None:
        self._planner, self._limits, self._plan = planner, limits, plan
        self._facts = limits.law.facts
        self._held = {
            way: limit
            for way, limit in plan.tops.items()
            if limit.top + way.supply.step <= way.machine.rates.high
        }

    def all(self) -> Iterator[Change]:
        request = self._planner.request
        if request.rates in Counter(at for at, _ in self._plan.allocation.estimate.rates).values():
            yield Change("rates", value=request.rates + 1)
        yield from self._findings()
        for machine in request.machines:
            yield from self._practices(machine)
            yield from self._ranges(machine)
        yield from self._waits()

    def _better(self, trials: Iterable[tuple[Way, Way, Limit]]) -> dict[Way, Limit]:
        """Each is a way of the plan, what it might become, and the limit then."""
        offer, tops, found = self._planner.offer, self._plan.tops, {}
        for old, new, limit in trials:
            before, after = offer(old, tops[old]), offer(new, limit)
            if after and (not before or after.most > before.most or after.least < before.least):
                found[new] = limit
        return found

    def _findings(self) -> Iterator[Change]:
        hopes = {way: self._hopes(way, limit) for way, limit in self._held.items()}
        acres: dict[str, Number] = defaultdict(int)
        for way, own in hopes.items():
            for name in own:
                acres[name] += way.piece.acres
        for name in sorted(acres, key=lambda each: -acres[each])[:_MOST_FACTS]:
            hoped = (
                (w, w._replace(hoped=((name, e[name]),))) for w, e in hopes.items() if name in e
            )
            tops = self._better((old, new, self._limits.best(new)) for old, new in hoped)
            yield Change("facts", tops, (name,))
            if self._facts[name].worth_finding:
                yield from (Change("facts", each, (name,)) for each in self._visits(tops))
        if len(acres) > 1 or not self._plan.passes:
            tops = self._better(self._settled(way) for way, own in hopes.items() if own)
            names = Counter(name for way in tops for name, _ in way.hoped)
            if len(names) > 1:
                yield Change("facts", tops, tuple(name for name, _ in names.most_common()))

    def _visits(self, tops: Tops) -> list[Tops]:
        """The single fields on which the most could be won."""
        by_field: dict[str, dict[Way, Limit]] = defaultdict(dict)
        room: dict[str, Number] = defaultdict(int)
        for way, limit in tops.items():
            by_field[way.piece.field.name][way] = limit
            more = min(limit.top, way.machine.rates.high) - self._held[way._replace(hoped=())].top
            room[way.piece.field.name] += way.piece.acres * more / way.supply.amount
        best = sorted(room, key=lambda each: -room[each])[:_MOST_VISITS]
        return [by_field[each] for each in best] if len(room) > 1 else []

    def _settled(self, old: Way) -> tuple[Way, Way, Limit]:
        """With every open fact at its best. Settling some may bring up others."""
        way, limit = old, self._held[old]
        for _ in range(_MOST_ROUNDS):
            more = {n: e for n, e in self._hopes(way, limit).items() if not self._facts[n].stands}
            if limit.top >= way.machine.rates.high or not more:
                break
            way = way._replace(hoped=tuple((more | dict(way.hoped)).items()))
            limit = self._limits.best(way)
        return old, way, limit

    def _hopes(self, way: Way, limit: Limit) -> dict[str, Value]:
        """The best that each open fact in its way could turn out to be."""
        limits, found = self._limits, dict[str, Value]()
        if limit.obstacle in ("uncapped", "other_form"):
            return {limits.roles["cap"]: safest(self._facts[limits.roles["cap"]], None)}
        if not (names := open_facts(limits, way, limit)):
            return {}
        values = limits.scene(way, limit.day).values
        for fact in (self._asked(self._facts[name], way) for name in names):
            if (best := safest(fact, values[fact.name])) is not None:
                found[fact.name] = best
            elif isinstance(options := values[fact.name], frozenset):
                tried = (way._replace(hoped=(*way.hoped, (fact.name, e))) for e in sorted(options))
                found[fact.name] = max(tried, key=lambda e: limits.on(e, limit.day).top).hoped[-1][
                    1
                ]
            else:  # it bears only on a limit that is worked out
                for each in limits.law.derivations:
                    highs = [ends(values[n])[1] for n in each.hidden if values[n] is not None]
                    found |= {each.fact: max(highs)} if highs and NONE not in highs else {}
        return found

    def _asked(self, fact: Fact, way: Way) -> Fact:
        """On a map, a distance is known, and what is open is the side."""
        visits = (each for each in self._facts.values() if each.worth_finding and way.piece.patch)
        return next((e for e in visits if any(fact.name in own for own in e.fills.values())), fact)

    def _practices(self, machine: Machine) -> Iterator[Change]:
        limits, given = self._limits, machine.said.given
        held = [w for w, e in self._held.items() if w.machine == machine and e.obstacle == "law"]
        for name, value in given.items():
            last: Mapping[Way, Limit] = {}
            for gentler in self._gentler(self._facts[name], value):
                said = machine.said._replace(facts=tuple((given | {name: gentler}).items()))
                ways = [(w, w._replace(machine=machine._replace(said=said))) for w in held]
                tops = self._better((old, new, limits.best(new)) for old, new in ways)
                if list(tops.values()) != list(last.values()):
                    yield Change("practice", last := tops, (name,), machine, gentler)

    def _gentler(self, fact: Fact, value: Value) -> Sequence[Value]:
        levers = self._limits.law.vocabulary.levers
        if fact.sort != "practice" or not fact.lever or levers[fact.lever].last_resort:
            return ()
        if fact.type == "yes_no":
            return [each for each in fact.options if each not in (value, fact.riskier)]
        if fact.riskier != "higher":
            return ()
        marks = thresholds(self._limits.evaluator, fact.name)
        lower = {tidy(each.value * size(each.unit)) for each in marks if each.side == "below"}
        return sorted((each for each in lower if 0 < each < ends(value)[1]), reverse=True)

    def _ranges(self, machine: Machine) -> Iterator[Change]:
        own = {w: e for w, e in self._plan.tops.items() if w.machine == machine and e.top}
        low, high = machine.rates[:2]
        tops = [each.top for each in own.values() if low / _STRETCH <= each.top <= high * _STRETCH]
        for end, span in (
            (least := min(tops, default=low), Span(least, high)),
            (most := max(tops, default=high), Span(low, most)),
        ):
            if not machine.rates.holds(end) and span.low <= span.high:
                wider = machine._replace(rates=span)
                found = self._better((w, w._replace(machine=wider), e) for w, e in own.items())
                yield Change("range", found, (self._limits.roles["amount"],), machine, end)

    def _waits(self) -> Iterator[Change]:
        limits, last = self._limits, self._planner.request.last
        alike: dict[object, list[Way]] = defaultdict(list)
        for way, limit in self._held.items():
            alike[limit.obstacle, limit.citations, bool(way.piece.rows)].append(way)
        days = set()
        for way in (each for own in alike.values() for each in own[:_SAMPLED]):
            later = (day for day in limits.days(way, last + LONGEST_WINDOW // 2) if day > last)
            better = (day for day in later if limits.on(way, day).top > self._held[way].top)
            days.add(next(better, 0))
        for day in sorted(days - {0})[:_MOST_DAYS]:
            tops = self._better((way, way, limits.on(way, day)) for way in self._held)
            yield Change("waiting", tops, value=day)
