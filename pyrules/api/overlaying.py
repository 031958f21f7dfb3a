"""How every verb uses a farm's map: it answers ordinary cases, and joins each row's answers."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cache
from os import PathLike
from typing import TYPE_CHECKING, Self, TypeAlias, cast

from pyrules.api.lawbook import Answered, Cases, Complaint, Lawbook, Progress
from pyrules.case import folded
from pyrules.columns import column_of, distinct, spread
from pyrules.errors import InputError, Problem
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.footprints import footprints
from pyrules.results import AllowedResult, CheckResult, FixResult, Result, Screening
from pyrules.results.coverage import Footprint
from pyrules.values.spell import spell
from pyrules.values.types import ValueType
from pyrules.workload import Workload

if TYPE_CHECKING:
    from pyrules.api.rules import Rules
    from pyrules.maps.overlay import Overlay, Views, Zones

Answer: TypeAlias = Callable[[Evaluator, Situation], Answered]
# Takes the verdict on a row, and its answers on parts of its field.
Join: TypeAlias = Callable[[Screening, Sequence[Answered]], Answered]
_RATE = ValueType("", "number")


class Overlaying(Lawbook):
    _unamended: Lawbook | None = None
    _last_overlay: tuple[object, Overlay] | None = None  # one command asks several verbs

    def amended(self, amendment: str | PathLike[str]) -> Self:
        """These rules with one more amendment laid over them."""
        amended = super().amended(amendment)
        amended._unamended = self
        return amended

    def with_pack(self, folder: str | PathLike[str]) -> Self:
        """These rules with one more pack loaded."""
        extended = super().with_pack(folder)
        extended._unamended = self
        return extended

    def _reach(self) -> float:
        """What is read for an amended law may be compared under the earlier one."""
        return max(super()._reach(), self._unamended._reach() if self._unamended else 0)

    def _require_reach(self, workload: Workload) -> None:
        if workload.atlas and workload.atlas.reach < super()._reach():
            raise InputError("This law has longer setbacks. Load the farm file with these rules.")

    def _zones(self, workload: Workload) -> Zones:
        self._require_reach(workload)
        with self._lock:
            _, fields = cast("Rules", self)._zoned(workload)
        return {folded(each.boundary.name): each for each in fields}

    def _overlay(self, workload: Workload, zones: Zones | None = None) -> Overlay:
        """With `zones`, those are what the log's areas name."""
        from pyrules.maps.overlay import Overlay

        assert workload.atlas is not None
        last = self._last_overlay
        if last and last[0] is self._readings and last[1].workload is workload:
            return last[1]
        self._require_reach(workload)
        overlay = Overlay(
            workload,
            cast("Rules", self)._zoner(workload.atlas),
            lambda cases: cast("Rules", self).screen(cases, with_questions=True),
            lambda: self._zones(workload) if zones is None else zones,
        )
        self._last_overlay = self._readings, overlay
        return overlay

    def _views(self, workload: Workload) -> tuple[Workload, dict[int, list[int]] | None]:
        """The cases on which the rows are judged. With no map, each row is its own."""
        with self._lock:
            return (workload, None) if workload.atlas is None else self._overlay(workload).judged

    def _screen_on_map(
        self,
        workload: Workload,
        with_questions: bool,
        screen: Callable[[Views], Sequence[Screening | Problem | None]],
    ) -> list[Screening | Problem | None]:
        overlay = self._overlay(workload)
        viewed = screen(overlay.judged)
        found: list[Screening | Problem | None] = [None] * len(workload.cases)
        for row, (first, *_) in overlay.judged.of_row.items():
            found[row] = viewed[first]
        for row, own in self._worded(overlay).items():
            found[row] = own if with_questions else own._replace(questions=())
        return found

    def _worded(self, overlay: Overlay) -> dict[int, Screening]:
        from pyrules.render.wording.coverage import assumed_of, worded

        assumed = cache(lambda field: assumed_of(self.vocabulary(), overlay.atlas, field))
        return {
            row: worded(fit.screening, assumed(overlay.boundary(row).name))
            for row, fit in overlay.fits.items()
        }

    def _footprint_columns(self, workload: Workload) -> Footprint:
        """With cells in place of each part. Where the tables give no acres, a map may."""
        with self._lock:
            found = footprints(workload, self._evaluator)
            if not (workload.atlas and None in distinct(found.room)):
                return found
            acres, room = (
                spread(cells, len(workload.cases)) for cells in (found.acres, found.room)
            )
            for row, fit in self._overlay(workload).fits.items():
                if room[row] is None and (on := fit.screening.coverage):
                    room[row] = on.acres_lawful + on.acres_in_doubt + on.acres_barred
                    acres[row] = acres[row] or on.acres_covered
        return found._replace(acres=column_of(acres), room=column_of(room))

    def _footprints(self, workload: Workload) -> list[Footprint]:
        parts = (spread(cells, len(workload.cases)) for cells in self._footprint_columns(workload))
        return list(map(Footprint, *parts))

    def _sized(self, workload: Workload, answers: dict[int, Answered]) -> dict[int, Answered]:
        """Each result with its row's acres and rate."""
        results = {row: each for row, each in answers.items() if isinstance(each, Result)}
        found = self._footprints(workload) if results else []
        for row, result in results.items():
            acres, rate, unit, *_ = found[row]
            text = None if rate is None else str(spell(_RATE, rate, unit))
            answers[row] = replace(result, acres=acres, rate=text)
        return answers

    def _judged(
        self,
        source: Cases,
        answer: Answer[Answered],
        join: Join[Answered],
        on_progress: Progress = None,
        on_problem: Complaint = None,
        wanted: Collection[int] | None = None,
    ) -> dict[int, Answered]:
        """By position, an answer for each `wanted` row that has one, as the row stands."""
        workload = self._workload(source)
        with self._lock:
            if workload.atlas is None:
                found = self._answers(workload, answer, on_progress, on_problem, wanted)
                return self._sized(workload, found)
            overlay = self._overlay(workload)
            views, of_row = overlay.judged
            of_row = of_row if wanted is None else {row: of_row[row] for row in sorted(wanted)}
            viewed = self._viewed(views, of_row, answer, on_progress, on_problem)
            worded = self._worded(overlay)
            found = {
                row: join(worded[row], own) if row in worded else own[0]
                for row, own in viewed.items()
            }
            return self._sized(workload, found)

    def _each(
        self,
        source: Cases,
        answer: Answer[Answered],
        on_progress: Progress = None,
        on_problem: Complaint = None,
    ) -> list[Answered]:
        """On a map, what may be done is sought on the best zones of each row's field."""
        workload = self._workload(source)
        if workload.atlas is None:
            answers = self._answers(workload, answer, on_progress, on_problem)
            return list(self._sized(workload, answers).values())
        from pyrules.render.wording.coverage import offered_practices, offered_repairs

        with self._lock:
            views, offers = self._overlay(workload).offered
            found = self._viewed(*views, answer, on_progress, on_problem)
        checks: dict[int, CheckResult] = {}
        results: dict[int, object] = {}
        for row, (result, *_) in found.items():
            if isinstance(result, AllowedResult) and row in offers:
                results[row] = offered_practices(result, offers[row])
            elif isinstance(result, FixResult) and row in self._overlay(workload).fits:
                checks = checks or cast("Rules", self)._checks(workload, on_problem=lambda _: None)
                results[row] = offered_repairs(
                    self.vocabulary(), result, checks[row], offers.get(row)
                )
            else:
                results[row] = result
        return cast("list[Answered]", list(self._sized(workload, results).values()))

    def _viewed(
        self,
        workload: Workload,
        of_row: dict[int, list[int]],
        answer: Answer[Answered],
        on_progress: Progress,
        on_problem: Complaint,
    ) -> dict[int, list[Answered]]:
        """The answers on each row's cases."""
        wanted = {at for own in of_row.values() for at in own}
        answers = self._answers(workload, answer, on_progress, on_problem, wanted)
        whole = ((row, own) for row, own in of_row.items() if all(at in answers for at in own))
        return {row: [answers[at] for at in own] for row, own in whole}
