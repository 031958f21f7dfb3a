"""The `plan` verb: where a season's manure can go."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from pyrules.api.lawbook import Cases
from pyrules.api.mapping import Mapmaking
from pyrules.case import Case
from pyrules.errors import InputError, Problem
from pyrules.workload import Workload

if TYPE_CHECKING:
    from pyrules.results.schedule import PlanResult
    from pyrules.schedule.limits import Limits
    from pyrules.schedule.pieces import Field, Piece
    from pyrules.schedule.planner import Plan, Planner

PLAN_SECONDS = 60


class Scheduling(Mapmaking):
    def plan(
        self, source: Cases, *, every_reading: bool = False, seconds: float = PLAN_SECONDS
    ) -> PlanResult:
        """The most manure that a farm file's `plan` can place, at the least cost.

        With `every_reading`, no other reading of the law would fail it. Each solve stops after
        `seconds`, with the best plan that it has.
        """
        from pyrules.render.wording.schedules import PlanWording
        from pyrules.schedule.unlocks import gains

        workload = self._workload(source)
        with self._lock:
            planner, limits = self._planner(workload, seconds)
            tops = planner.tops(limits)
            if (plan := planner.plan(limits, tops)) is None:
                raise PlanWording(workload, planner, limits).unmet_pins(tops)
            cautious = self._cautious(planner, limits, plan)
            if every_reading and cautious is None:
                raise InputError("The pinned fields cannot be spread under every reading.")
            if every_reading and cautious:
                limits, plan = cautious
            wording = PlanWording(workload, planner, limits)
            cases = [wording.case(each) for each in plan.passes]
            checks = self.check(cases) if cases else []
            found = gains(planner, limits, plan)
            return wording.result(plan, cases, checks, found, cautious and cautious[1])

    def _cautious(self, planner: Planner, limits: Limits, plan: Plan) -> tuple[Limits, Plan] | None:
        """Readings are taken in as they fail a plan, since most of them never do."""
        readings: list[Mapping[str, str]] = []
        while more := [
            e for each in plan.readings if (e := {each.name: each.value}) not in readings
        ]:
            limits = limits.under(readings := readings + more)
            if not (other := planner.plan(limits, planner.tops(limits))):
                return None
            plan = other
        return None if plan.readings else (limits, plan)

    def _planner(self, workload: Workload, seconds: float) -> tuple[Planner, Limits]:
        from pyrules.read.facts import FactReader
        from pyrules.read.plan_section import read_plan
        from pyrules.read.tree import Mistakes
        from pyrules.schedule.limits import Limits, worked_out
        from pyrules.schedule.pieces import fields_in, strays_in
        from pyrules.schedule.planner import Planner

        evaluator, vocabulary = self._evaluator(None), self.vocabulary()
        request = read_plan(workload.farm, vocabulary, worked_out(evaluator))
        screened = self.screen(workload)
        fields = fields_in(evaluator.law, workload, lambda at: isinstance(screened[at], Problem))
        if not fields:
            assert workload.farm is not None
            message = "There are no fields to plan for. List a table of named fields under files."
            raise InputError([Problem(message, workload.farm.label)])
        strays = strays_in(evaluator.law, workload)
        completion = FactReader(vocabulary, workload.defaults, Mistakes()).completion
        site = next(iter(fields.values())).site
        limits = Limits(self._evaluator_of, self.screen, request, strays, completion, site)
        rows: Sequence[Case] = [*(row for each in fields.values() for row in each.rows), *strays]
        log = workload._replace(cases=rows)
        pieces = self._pieces(workload, fields)
        return Planner(request, pieces, log, self.screen, limits.haul, seconds), limits

    def _pieces(self, workload: Workload, fields: Mapping[str, Field]) -> list[Piece]:
        from pyrules.schedule.pieces import table_pieces, zone_pieces

        zones = self._overlay(workload).zones() if workload.atlas else {}
        return [
            piece
            for key, field in fields.items()
            for piece in (
                zone_pieces(field, zones[key], self._overlay(workload).zoner)
                if key in zones
                else table_pieces(field)
            )
        ]
