"""The `map` verb: each field cut into zones, and the law's answer for each."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from pyrules.api.checking import Checking
from pyrules.api.lawbook import Cases, Progress
from pyrules.api.planning import Planning
from pyrules.case import Case, folded
from pyrules.errors import InputError, Problem
from pyrules.law.vocabulary import Fact
from pyrules.results import CheckResult, Screening
from pyrules.values.domain import NONE
from pyrules.workload import Workload

if TYPE_CHECKING:
    from pyrules.maps.zoning import ZonedField, Zoner
    from pyrules.results.maps import MapResult, Prospect
    from pyrules.search.planning.ground import Ground


class Mapmaking(Planning, Checking):
    def map(self, source: Cases, *, on_progress: Progress = None) -> list[MapResult]:
        """Each field of a farm file's `boundaries`, cut where the answer changes."""
        workload = self._workload(source)
        if workload.atlas is None:
            raise InputError("A map is made from a farm file that gives `boundaries`.")
        from pyrules.render.wording.zones import map_result

        with self._lock:
            zoner, fields = self._zoned(workload, on_progress)
            vocabulary = self.vocabulary()
            return [
                map_result(vocabulary, workload.atlas, each, zoner, self._checked)
                for each in fields
            ]

    def _grounds(self, cases: Sequence[Case]) -> list[Ground]:
        """Whether the ground of each case can take manure, whatever was planned for it."""
        from pyrules.search.planning.ground import judge_ground, site_of

        found: dict[object, Ground] = {}

        def judged(case: Case) -> Ground:
            evaluator = self._evaluator(case.kind).unless_chosen(case.readings)
            site = site_of(evaluator, case)
            if (key := (case.kind, case.readings, *site.items())) not in found:
                found[key] = judge_ground(evaluator, site)
            return found[key]

        with self._lock:
            return [judged(case) for case in cases]

    def _checked(self, case: Case) -> CheckResult:
        return self.check([case])[0]

    def _zoned(
        self, workload: Workload, on_progress: Progress = None
    ) -> tuple[Zoner, list[ZonedField]]:
        from pyrules.maps.cutting import Cutter
        from pyrules.maps.sites import grounds
        from pyrules.maps.zoning import Zoner
        from pyrules.search.planning.ground import is_of_site

        atlas, facts = workload.atlas, self.vocabulary().facts
        assert atlas is not None
        known = grounds(workload, lambda name: is_of_site(facts[name]) or _is_ceiling(facts[name]))
        zoner = Zoner(atlas, facts, Cutter(atlas, self._map_distances()), self._prospect)
        fields = []
        for boundary in atlas.boundaries:
            ground = known.get(folded(boundary.name), atlas.blank)
            if ground.unreadable:
                continue  # its bad row is reported, and nothing is known to be safe there
            fields.append(zoner.zones(boundary, ground._replace(name=boundary.name)))
            if on_progress:
                on_progress(len(fields))
        return zoner, fields

    def _prospect(self, place: Callable[..., Case]) -> Prospect | Problem:
        """Worked out once for the sites that the law cannot tell apart."""
        from pyrules.search.planning.scenes import Scene

        site = place()
        evaluator = self._evaluator(site.kind).unless_chosen(site.readings)
        scene = Scene.of_case(evaluator, site)
        if not scene.is_possible():
            found = self.screen([site])[0]
            assert isinstance(found, Problem)
            return found
        triggers = evaluator.triggers
        bearing = evaluator.verdicts.deciding | triggers.by_section["warnings"]
        key = "prospect", scene.key(bearing), *site.amounts
        return evaluator.remember(key, lambda: self._weigh(site, place))

    def _weigh(self, site: Case, place: Callable[..., Case]) -> Prospect:
        from pyrules.results.maps import Prospect

        form = site.roles["form"]
        forms = self.vocabulary().facts[form].options
        open_site = site._replace(stated={n: v for n, v in site.stated.items() if n != form})
        (found,) = self.screen([open_site])
        assert isinstance(found, Screening)
        if found.verdict == "violation":
            cited = found.violations or found.one_of
            return Prospect("cannot", cited, cited, tuple((each, 0) for each in forms), (), ())
        (ground,) = self._grounds([site])
        tops, limits = [], list[str]()
        for each in forms:
            (allowed,) = self.allowed([place(**{form: each})])
            ways = [one for one in allowed.practices if one.main and each in one.way.values()]
            best = max(ways, key=lambda one: one.top_rate or 0, default=None)
            tops.append((each, 0 if best is None else best.top_rate or NONE))
            limits += best.limited_by if best else allowed.blocked_by
        cited = tuple(dict.fromkeys((*limits, *found.possible_violations, *found.cautions)))
        return Prospect(
            ground.standing,
            tuple(dict.fromkeys(limits)),
            cited,
            tuple(tops),
            ground.questions,
            found.warnings,
        )


def _is_ceiling(fact: Fact) -> bool:
    return bool(fact.unit_fact) and fact.riskier == "lower"
