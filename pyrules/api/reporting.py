"""What a report needs beside the verdicts."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING

from pyrules.api.lawbook import Cases, Complaint
from pyrules.api.overlaying import Overlaying
from pyrules.case import folded
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.workloads import situations

if TYPE_CHECKING:
    from pyrules.compile import KnowledgeBase
    from pyrules.results.maps import MapResult
    from pyrules.results.reports import Addresses, Edition, ReadingUsed, Record, Ruling, Worklist
    from pyrules.workload import Workload

DIGEST_LENGTH = 12


class Reporting(Overlaying):
    def provisions(
        self, source: Cases, *, on_problem: Complaint = None
    ) -> list[tuple[Ruling, ...]]:
        """For each result of `check`: every provision that applies, and whether it is met."""
        from pyrules.render.wording.coverage import joined_rulings

        return list(self._judged(source, _provisions, joined_rulings, None, on_problem).values())

    def records(self, source: Cases) -> list[Record]:
        """The facts, provisions and readings behind each result of `check`, in the same order."""
        from pyrules.render.wording.coverage import joined_record
        from pyrules.render.wording.records import facts_given
        from pyrules.results.reports import Record
        from pyrules.search.rulings import readings_bearing

        workload = self._workload(source)
        viewed, of_row = self._views(workload)
        found = {}
        with self._lock:
            for position, evaluator, situation in situations(viewed, self._evaluator):
                if isinstance(situation, Situation):  # `check` reports the others
                    case = viewed.cases[position]
                    ruled = _provisions(evaluator, situation)
                    bearing = readings_bearing(evaluator, situation, ruled) if case.applied else ()
                    facts = facts_given(evaluator.law, case, situation)
                    found[position] = Record(*facts, ruled, tuple(bearing))
        if of_row is None:
            return [found[position] for position in sorted(found)]
        fits, records = self._overlay(workload).fits, []
        for row, own in of_row.items():
            if row in fits:
                stated, placed = workload.cases[row].stated, viewed.cases[own[0]].stated
                mapped = {name for name in placed if placed[name] != stated.get(name)}
                records.append(
                    joined_record(fits[row].screening, [found[at] for at in own], mapped)
                )
            elif own[0] in found:
                records.append(found[own[0]])
        return records

    def jobs(self, source: Cases, *, today: date | None = None) -> Worklist:
        """The rows that have yet to be spread, and what a hauler must know of each."""
        from pyrules.render.wording.jobs import jobs
        from pyrules.results.reports import Clearance, Worklist
        from pyrules.search.jobs import clearance, is_idle, joined_clearance, stage

        workload, today = self._workload(source), today or date.today()
        with self._lock:
            stages = [stage(self._evaluator(case.kind).law, case, today) for case in workload.cases]
            viewed, of_row = self._views(workload)
            views = {
                row: [row] if of_row is None else of_row.get(row, [])
                for row, each in enumerate(stages)
                if each == "to_come"
            }
            found = self._answers(
                viewed,
                lambda law, row: row.case if is_idle(row.case) else clearance(law, row),
                None,
                lambda _: None,
                {at for own in views.values() for at in own},
            )
            fits = {} if of_row is None else self._overlay(workload).fits
            rows: dict[int, Clearance | None] = {}  # None for a row that cannot be answered
            idle = []
            for row, own in views.items():
                answers = [found[at] for at in own if at in found]
                cleared = [each for each in answers if isinstance(each, Clearance)]
                if answers and not cleared:
                    idle.append(workload.cases[row])
                elif row in fits:
                    rows[row] = joined_clearance(fits[row].screening, cleared)
                else:
                    rows[row] = cleared[0] if cleared else None
            listed = jobs([(workload.cases[at], each) for at, each in rows.items()], idle)
            listed = tuple(
                job._replace(map=self._job_map(workload, row))
                if job.is_cleared and row in fits
                else job
                for row, job in zip(rows, listed, strict=True)
            )
        return Worklist(listed, stages.count("marked_spread"), stages.count("dated_earlier"))

    def _job_map(self, workload: Workload, row: int) -> MapResult:
        from pyrules.maps.zoning import ZonedField
        from pyrules.render.maps.jobs import job_map

        overlay, case = self._overlay(workload), workload.cases[row]
        boundary = overlay.boundaries[folded(case.name or "")]
        features = overlay.zoner.features(ZonedField(boundary, case, [], 0))
        ground = overlay.plot(row), overlay.fits[row].usable
        return job_map(self.vocabulary(), overlay.atlas, boundary, *ground, features)

    def readings_used(self, kinds: Iterable[str] | None = None) -> dict[str, ReadingUsed]:
        """By name: how each passage with two meanings is read."""
        from pyrules.search.rulings import readings_used

        evaluators = self._evaluators(kinds)
        return {name: used for each in evaluators for name, used in readings_used(each).items()}

    def addresses(self, citation: str, kinds: Iterable[str] | None = None) -> Addresses:
        """Where a unit can be read, as the knowledge base gives it."""
        from pyrules.results.reports import Addresses

        laws = self._laws(kinds)
        links, reports = (law.link(citation) for law in laws), (e.report(citation) for e in laws)
        return Addresses(next(filter(None, links), None), next(filter(None, reports), None))

    def edition(self) -> Edition:
        """Which law gives the answers."""
        return edition(self._knowledge_base)


def _provisions(evaluator: Evaluator, situation: Situation) -> tuple[Ruling, ...]:
    """Ground that got no manure has met nothing, and broken nothing."""
    from pyrules.render.wording.records import worded
    from pyrules.search.rulings import rulings

    found = rulings(evaluator, situation) if situation.case.applied else ()
    return worded(evaluator.law, situation, found)


def edition(knowledge_base: KnowledgeBase) -> Edition:
    """No digest depends on where a file is kept."""
    from hashlib import sha256
    from importlib.metadata import version
    from pathlib import Path

    from pyrules.results.reports import Edition

    def digest(*texts: str) -> str:
        return sha256("\0".join(texts).encode("utf-8", "replace")).hexdigest()[:DIGEST_LENGTH]

    day = knowledge_base.as_of
    packs = (
        (Path(pack.name).resolve().name, digest(*sorted(file.text for file in pack.files)))
        for pack in knowledge_base.packs
    )
    amendments = (
        (
            Path(name).name,
            digest(body, *(f"{each.name}: {each.written}{each.day}" for each in figures)),
        )
        for name, body, figures in knowledge_base.amendments
    )
    return Edition(
        version("pyrules-wi"),
        digest(*sorted(file.text for file in knowledge_base.files)),
        (*packs, *amendments, *[(f"--as-of {day}", digest(day))] * bool(day)),
    )
