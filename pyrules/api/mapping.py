"""The `map` verb: each field cut into zones, and the law's answer for each."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, TypeVar

from pyrules.api.checking import Checking
from pyrules.api.lawbook import Cases, Progress
from pyrules.api.planning import Planning
from pyrules.case import Case, folded
from pyrules.errors import InputError
from pyrules.evaluate.evaluator import Evaluator
from pyrules.results import CheckResult, Standing
from pyrules.values.domain import Value
from pyrules.workload import Workload

if TYPE_CHECKING:
    from pyrules.maps.zoning import ZonedField, Zoner
    from pyrules.read.maps.atlas import Atlas
    from pyrules.results.maps import MapResult
    from pyrules.search.planning.ground import Ground

Judged = TypeVar("Judged")


class Mapmaking(Planning, Checking):
    def map(self, source: Cases, *, on_progress: Progress = None) -> list[MapResult]:
        """Each field of a farm file's `boundaries`, cut where the answer changes."""
        workload = self._workload(source)
        if workload.atlas is None:
            raise InputError("A map is made from a farm file that gives `boundaries`.")
        from pyrules.render.wording.zones import MapWording

        with self._lock:
            zoner, fields = self._zoned(workload, on_progress)
            wording = MapWording(self._evaluator(None).law, workload.atlas, zoner, self._checked)
            return [wording.field(each) for each in fields]

    def _standings(self, cases: Sequence[Case]) -> list[Standing]:
        """Whether the ground of each case can take manure, whatever was planned for it."""
        from pyrules.search.planning.ground import standing_of

        return self._of_sites(standing_of, cases)

    def _grounds(self, cases: Sequence[Case]) -> list[Ground]:
        """The same, with what to ask where it is in doubt."""
        from pyrules.search.planning.ground import judge_ground

        return self._of_sites(judge_ground, cases)

    def _of_sites(
        self, judge: Callable[[Evaluator, Mapping[str, Value]], Judged], cases: Sequence[Case]
    ) -> list[Judged]:
        from pyrules.search.planning.ground import site_of

        found: dict[object, Judged] = {}

        def judged(case: Case) -> Judged:
            evaluator = self._evaluator_of(case)
            site = site_of(evaluator, case)
            if (key := (case.kind, case.readings, *site.items())) not in found:
                found[key] = judge(evaluator, site)
            return found[key]

        with self._lock:
            return [judged(case) for case in cases]

    def _evaluator_of(self, case: Case) -> Evaluator:
        return self._evaluator(case.kind).unless_chosen(case.readings)

    def _checked(self, case: Case) -> CheckResult:
        return self.check([case])[0]

    def _zoner(self, atlas: Atlas) -> Zoner:
        from pyrules.maps.cutting import Cutter
        from pyrules.maps.zoning import Zoner
        from pyrules.search.planning.prospects import Prospector

        cutter = Cutter(atlas, self._map_distances())
        return Zoner(atlas, self.vocabulary().facts, cutter, Prospector(self._evaluator_of))

    def _zoned(
        self, workload: Workload, on_progress: Progress = None
    ) -> tuple[Zoner, list[ZonedField]]:
        from pyrules.maps.sites import grounds
        from pyrules.search.planning.ground import is_of_site
        from pyrules.search.planning.prospects import is_ceiling

        atlas, facts = workload.atlas, self.vocabulary().facts
        assert atlas is not None
        known = grounds(workload, lambda name: is_of_site(facts[name]) or is_ceiling(facts[name]))
        zoner = self._zoner(atlas)
        fields = []
        for boundary in atlas.boundaries:
            ground = known.get(folded(boundary.name), atlas.blank)
            if ground.unreadable or boundary.name in atlas.misspelt:
                continue  # its bad row is reported, and nothing is known to be safe there
            fields.append(zoner.zones(boundary, ground._replace(name=boundary.name)))
            if on_progress:
                on_progress(len(fields))
        return zoner, fields
