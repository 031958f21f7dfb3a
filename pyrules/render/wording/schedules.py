"""Puts a season's plan into words and figures."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from math import ceil
from typing import Any

from pyrules.case import folded
from pyrules.errors import InputError, Problem
from pyrules.law.model import PLACEHOLDER
from pyrules.read.plan_section import Machine
from pyrules.read.tree import problem_with
from pyrules.render.phrases import (
    assumed_line,
    joined_citations,
    sentence,
    some_names,
    uncapitalised,
)
from pyrules.render.wording.jobs import condition
from pyrules.render.wording.values import Wording
from pyrules.render.written import written_case
from pyrules.results import CheckResult, Note
from pyrules.results.schedule import (
    Application,
    Cautious,
    Obstacle,
    Placed,
    PlanResult,
    Unlock,
    Unused,
)
from pyrules.schedule.limits import Limits, Way
from pyrules.schedule.obstacles import Hindrance, hindrance, open_facts
from pyrules.schedule.pieces import Piece
from pyrules.schedule.planner import PASSING, Pass, Plan, Planner, Tops
from pyrules.schedule.unlocks import Change, Gain
from pyrules.values.dates import day_words
from pyrules.values.domain import is_open
from pyrules.values.spell import listing, spell_days
from pyrules.workload import Workload

_REASONS: dict[Obstacle, str] = {
    "left_out": "the farm file leaves it out",
    "bad_row": "its row, or one in its log, has a mistake",
    "no_acres": "its acres are not given",
    "scrap": "it is under an acre",
    "uncapped": "it has no {allowance} and no {cap} for this manure",
    "other_form": "its {cap} is given only for another form of manure",
    "earlier": "earlier manure that may lie on it cannot be counted: give each row its field, "
    "its rate and the {allowance} for its form",
    "later": "a later row of the log needs the room",
    "impossible": "its facts contradict those of the source or the equipment",
    "replay": "a check of the whole log did not confirm it",
    "rates": "none of the plan's rates suits it",
    "not_needed": "it is not needed",
}


def figure(number: float) -> str:
    return f"{number:,.0f}" if abs(number) >= 100 else f"{number:,.1f}".removesuffix(".0")


def roughly(number: float) -> str:
    """To three figures."""
    return f"{float(f'{number:.3g}'):,.0f}"


class PlanWording:
    def __init__(self, workload: Workload, planner: Planner, limits: Limits) -> None:
        self._workload, self._planner, self._limits = workload, planner, limits
        self._law, self._roles, self._request = limits.law, limits.roles, planner.request
        self._vocabulary = self._law.vocabulary.public

    def case(self, each: Pass) -> dict[str, Any]:
        case = self._limits.case(each.way, each.first, each.share.rate, each.share.acres)
        readings = self._limits.readings(each.way.piece).items()
        declared = self._vocabulary.readings
        chosen = tuple((name, own) for name, own in readings if own != declared[name].default)
        return written_case(self._vocabulary, [case._replace(readings=chosen)])

    def unmet_pins(self, tops: Tops) -> InputError:
        problems = []
        for pin in self._planner.unmet_pins(tops):
            own = (e for e in self._planner.pieces if folded(e.field.name) == folded(pin.field))
            found = hindrance(self._planner, max(own, key=lambda each: each.acres), tops)
            assert found is not None
            message = f"This is pinned, but {uncapitalised(_cited(self._reason(found)))}"
            problems.append(problem_with(pin.field, "pin", message))
        label = self._workload.farm.label if self._workload.farm else None
        message = "The pinned fields need more manure, or more rates, than the plan has."
        return InputError(problems or [Problem(message, label, fact="pin")])

    def result(
        self,
        plan: Plan,
        cases: Sequence[dict[str, Any]],
        checks: Sequence[CheckResult],
        gains: Sequence[Gain],
        cautious: Plan | None,
    ) -> PlanResult:
        if any(each.verdict not in PASSING or each.warnings for each in checks):
            raise RuntimeError("a planned application did not check as it was written")
        used = {each.way.machine.name: each.way for each in plan.passes}
        machines = (each.name for each in self._request.machines if each.name in used)

        def notes(of: str) -> tuple[Note, ...]:
            return tuple(dict.fromkeys(note for each in checks for note in getattr(each, of)))

        return PlanResult(
            self._workload.farm.name if self._workload.farm else "",
            tuple(map(self._application, plan.passes, cases)),
            self._placed(plan),
            _cost(plan),
            plan.allocation.is_optimal,
            tuple(self._unused(plan)),
            tuple(map(self._unlock, gains)),
            {name: self._steps(used[name]) for name in machines},
            plan.readings,
            Cautious(self._placed(cautious), _cost(cautious))
            if plan.readings and cautious
            else None,
            tuple(self._notes(plan)),
            notes("not_checked"),
            notes("assumed"),
            notes("duties"),
            tuple(dict.fromkeys(topic for each in checks for topic in each.unchecked_topics)),
            plan.log,
        )

    def _wording(self, way: Way) -> Wording:
        return Wording(self._law, {self._roles["form"]: way.supply.form})

    def _application(self, each: Pass, case: dict[str, Any]) -> Application:
        way, share, atlas = each.way, each.share, self._workload.atlas
        piece, geometry = way.piece, None
        if atlas and piece.patch:
            from shapely.geometry import mapping

            geometry = dict(mapping(atlas.to_degrees(piece.patch.shape)))
        own = {*self._limits.practice(way, each.first), *(e[0] for e in way.machine.said.amounts)}
        own |= {e[0] for e in way.supply.said.amounts}
        own |= {self._roles[role] for role in ("amount", "area", "covered", "load")}
        if not piece.field.is_listed:  # no other table would say these
            own |= {*piece.site.given, *(name for name, *_ in piece.site.amounts)}
        wording = self._wording(way)
        stated = each.row.stated
        row = {n: wording.spell(n, stated[n]) for n in self._law.facts if n in own and n in stated}
        return Application(
            piece.field.name,
            piece.area,
            spell_days(each.first),
            spell_days(each.last),
            way.supply.name,
            way.machine.name,
            str(row[self._roles["amount"]]),
            float(share.acres),
            float(share.amount),
            ceil(share.amount / way.supply.load) if way.supply.load else None,
            round(share.cost, 2),
            case,
            row,
            float(piece.acres - share.acres),
            geometry,
            way.supply.unit,
        )

    def _placed(self, plan: Plan) -> tuple[Placed, ...]:
        def placed(name: str) -> Any:
            return sum(each.share.amount for each in plan.passes if each.way.supply.name == name)

        return tuple(
            Placed(e.name, e.unit, float(placed(e.name)), float(e.amount - placed(e.name)))
            for e in self._request.supplies
        )

    def _steps(self, way: Way) -> str:
        facts, given = self._law.facts, way.machine.said.given
        values = self._limits.scene(way, self._request.first).values
        wording, steps = Wording(self._law, values), []
        for name in (each for each in facts if each in given and facts[each].lever):
            if any(name in facts[other].sums_up for other in given):
                continue
            value = given[name]
            exact = facts[name].exact_actions.get(value) if isinstance(value, str) else None
            named = (self._law.conditions.facts_in(e) for e in PLACEHOLDER.findall(exact or ""))
            if exact and all(n in given and not is_open(given[n]) for own in named for n in own):
                steps.append(wording.fill(exact))
            else:
                steps.append(condition(wording, facts[name], value))
        return "; ".join(steps)

    def _unused(self, plan: Plan) -> Iterator[Unused]:
        used = {each.way.piece for each in plan.passes}
        is_short = {each.name for each in self._placed(plan) if each.left_over}
        by_field: dict[str, list[Unused]] = defaultdict(list)
        for piece in (each for each in self._planner.pieces if each not in used):
            if not (found := hindrance(self._planner, piece, plan.tops)):
                ways = (e for e in self._planner.ways(piece) if e.supply.name in is_short)
                is_wanted = any(self._planner.offer(way, plan.tops[way]) for way in ways)
                found = Hindrance("rates" if is_wanted else "not_needed")
            cited = found.limit.citations if found.limit else ()
            acres = float(piece.acres) if piece.acres or piece.patch else None
            why, name = self._reason(found), piece.field.name
            by_field[name].append(
                Unused(name, piece.area, acres, found.obstacle, _cited(why), cited, why.text)
            )
        partly = {piece.field.name for piece in used}
        for name, own in by_field.items():
            if name not in partly and len({each.reason for each in own}) == 1:
                yield own[0]._replace(area=None, acres=sum(e.acres or 0 for e in own) or None)
            else:
                yield from own

    def _reason(self, found: Hindrance) -> Note:
        facts, (obstacle, way, limit) = self._law.facts, found
        if obstacle in _REASONS or way is None or limit is None:
            labels = {role: facts[name].label for role, name in self._roles.items()}
            return Note(sentence(_REASONS[obstacle].format(**labels)))
        wording = self._wording(way)
        if limit.top:
            top = wording.describe(self._roles["amount"], limit.top)
            is_pinned = folded(way.piece.field.name) in self._planner.pins
            beyond = "less than is asked" if is_pinned else "less than the equipment can put on"
            return Note(sentence(f"it can take only {top}, which is {beyond}"))
        if asked := open_facts(self._limits, way, limit):
            return Note(
                sentence(f"it turns on {some_names([facts[name].label for name in asked], 3)}")
            )
        return self._barred(way, limit.day, limit.citations)

    def _barred(self, way: Way, day: int, citations: Sequence[str]) -> Note:
        """What `check` would say of the least rate."""
        case = self._limits.case(way, day, way.supply.step)
        evaluator = self._limits.scene(way, day).evaluator
        try:
            situation = evaluator.situate(case)
        except InputError:
            return Note(sentence(_REASONS["impossible"]))
        found, law = evaluator.assess(situation.space), self._law
        broken = [(c, law.provisions[c].summary) for c in found.violations or found.one_of]
        cautions = (each for each in found.remarks if law.remarks[each].section == "cautions")
        remarks = [law.remarks[each] for each in (*found.warnings, *cautions)]
        for cited, text in (*broken, *((each.citation, each.in_short) for each in remarks)):
            return Note(sentence(Wording(law, situation.values).fill(text)), cited)
        return Note(sentence(f"no rate is sure to keep to {joined_citations(citations)}"))

    def _unlock(self, gain: Gain) -> Unlock:
        supplies, change = self._request.supplies, gain.change
        more: dict[str, float] = defaultdict(float)
        for supply, amount in zip(supplies, gain.placed, strict=True):
            more[supply.unit] += amount if gain.weight else 0
        gained = {unit: amount for unit, amount in more.items() if round(amount) > 0}
        unit = next(iter(gained or more))
        is_hope = change.sort == "facts"
        told = listing([f"{roughly(amount)} {own}" for own, amount in gained.items()])
        lost = listing([f"{roughly(-e)} {own}" for own, e in more.items() if round(e) < 0])
        if told:
            price = f", for ${roughly(gain.cost)} more" if gain.cost >= 1 else ""
            outcome = f"places {told} more{lost and f' and {lost} less'}{price}"
        else:
            outcome = f"saves ${roughly(-gain.cost)}"
        text = f"{self._asked(change, gain.fields)} {'at best ' * is_hope}{outcome}"
        amount = round(gained.get(unit, 0), 1)
        return Unlock(sentence(text), amount, unit, round(gain.cost, 2), is_hope, gain.fields)

    def _asked(self, change: Change, fields: Sequence[str]) -> str:
        facts, value = self._law.facts, change.value
        if change.sort == "rates":
            return f"allowing {value} rates"
        if change.sort == "waiting":
            assert isinstance(value, int)
            return f"waiting until {day_words(date.fromordinal(value))}"
        if change.machine:
            wording, (name,) = self._wording(next(iter(change.tops))), change.facts
            if change.sort == "range":
                return f"running {change.machine.name} at {wording.describe(name, value)}"
            step = wording.action(name, value, was_stated=True)
            return f'changing {change.machine.name} to "{step}"'
        first, *others = (facts[name] for name in change.facts)
        if first.worth_finding and not others:
            link = " on" * bool(first.options)  # a measurement is taken of the field itself
            return f"{first.worth_finding}{link} {some_names(fields)}"
        labels = [each.label for each in (first, *others)]
        return f"stating the {some_names(labels)} for {some_names(fields, 3)}"

    def _notes(self, plan: Plan) -> Iterator[str]:
        planner, facts, roles = self._planner, self._law.facts, self._roles
        if assumed := assumed_line(self._workload.caveats):
            yield assumed
        for key, ordinal in self._request.reversible:
            yield (
                f"`{key}` is read month first, as {day_words(date.fromordinal(ordinal))}. "
                "If the day comes first, write it as year-month-day."
            )
        for machine in self._request.machines:
            if (reason := self._nowhere(machine, plan.tops)) and plan.passes:
                yield f"{machine.name} can lawfully go nowhere. {reason}"
        unmeasured = _names(e.way.piece for e in plan.passes if e.way.piece in planner.unmeasured)
        if unmeasured and any(each.haul_cost for each in self._request.supplies):
            is_any = len(planner.unmeasured) < len(planner.usable)
            taken = "as that of the farthest field" if is_any else "as nothing"
            where = some_names(unmeasured)
            yield f"No {roles['haul']} is given for {where}, so it is costed {taken}."
        if uncapped := _names(e.way.piece for e in plan.passes if roles["cap"] not in e.row.stated):
            is_all = len(uncapped) == len(_names(each.way.piece for each in plan.passes))
            where = "" if is_all else f" on {some_names(uncapped)}"
            yield f"Phosphorus is not checked{where}: give {roles['cap']} for that."
        elif plan.passes:
            yield f"Phosphorus is checked only through each field's {facts[roles['cap']].label}."

    def _nowhere(self, machine: Machine, tops: Tops) -> str | None:
        """Why a machine has no offer, on the ground where it comes nearest to one."""
        own = {way: limit for way, limit in tops.items() if way.machine == machine}
        if not own or any(self._planner.offer(*each) for each in own.items()):
            return None
        way, limit = max(own.items(), key=lambda each: (each[1].top, -len(each[1].citations)))
        why = self._reason(Hindrance(limit.obstacle, way, limit))
        return f"On {way.piece.field.name}: {_cited(why)}"


def _cited(note: Note) -> str:
    return f"{note.text} [{note.citation}]" if note.citation else note.text


def _names(pieces: Iterable[Piece]) -> list[str]:
    return list(dict.fromkeys(each.field.name for each in pieces))


def _cost(plan: Plan) -> float:
    return round(sum(round(each.share.cost, 2) for each in plan.passes), 2)
