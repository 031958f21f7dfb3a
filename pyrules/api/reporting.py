"""What a report needs beside the verdicts."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING

from pyrules.api.lawbook import Cases, Complaint, Lawbook
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.workloads import situations
from pyrules.results.reports import (
    Addresses,
    Clearance,
    Edition,
    ReadingUsed,
    Record,
    Ruling,
    Worklist,
)

if TYPE_CHECKING:
    from pyrules.compile import KnowledgeBase

DIGEST_LENGTH = 12


class Reporting(Lawbook):
    def provisions(
        self, source: Cases, *, on_problem: Complaint = None
    ) -> list[tuple[Ruling, ...]]:
        """For each result of `check`: every provision that applies, and whether it is met."""
        return self._each(source, _provisions, on_problem=on_problem)

    def records(self, source: Cases) -> list[Record]:
        """The facts, provisions and readings behind each result of `check`, in the same order."""
        from pyrules.render.wording.records import facts_given
        from pyrules.search.rulings import readings_bearing

        workload, found = self._workload(source), {}
        with self._lock:
            for position, evaluator, situation in situations(workload, self._evaluator):
                if isinstance(situation, Situation):  # `check` reports the others
                    case = workload.cases[position]
                    ruled = _provisions(evaluator, situation)
                    bearing = readings_bearing(evaluator, situation, ruled) if case.applied else ()
                    facts = facts_given(evaluator.law, case, situation)
                    found[position] = Record(*facts, ruled, tuple(bearing))
        return [found[position] for position in sorted(found)]

    def jobs(self, source: Cases, *, today: date | None = None) -> Worklist:
        """The rows that have yet to be spread, and what a hauler must know of each."""
        from pyrules.render.wording.jobs import jobs
        from pyrules.search.jobs import clearance, is_idle, stage

        workload, today = self._workload(source), today or date.today()
        with self._lock:
            stages = [stage(self._evaluator(case.kind).law, case, today) for case in workload.cases]
            # A row that cannot be answered keeps its None.
            rows: dict[int, Clearance | None] = {
                position: None for position, each in enumerate(stages) if each == "to_come"
            }
            idle = []
            for position, evaluator, situation in situations(workload, self._evaluator):
                if position in rows and isinstance(situation, Situation):
                    if is_idle(situation.case):
                        idle.append(situation.case)
                        del rows[position]
                    else:
                        rows[position] = clearance(evaluator, situation)
            listed = jobs([(workload.cases[at], found) for at, found in rows.items()], idle)
        return Worklist(listed, stages.count("marked_spread"), stages.count("dated_earlier"))

    def readings_used(self, kinds: Iterable[str] | None = None) -> dict[str, ReadingUsed]:
        """By name: how each passage with two meanings is read."""
        from pyrules.search.rulings import readings_used

        evaluators = self._evaluators(kinds)
        return {name: used for each in evaluators for name, used in readings_used(each).items()}

    def addresses(self, citation: str, kinds: Iterable[str] | None = None) -> Addresses:
        """Where a unit can be read, as the knowledge base gives it."""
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

    def digest(*texts: str) -> str:
        return sha256("\0".join(texts).encode("utf-8", "replace")).hexdigest()[:DIGEST_LENGTH]

    return Edition(
        version("pyrules-wi"),
        digest(*sorted(file.text for file in knowledge_base.files)),
        tuple(
            (Path(name).name, digest(body, *(f"{each.name}: {each.written}" for each in figures)))
            for name, body, figures in knowledge_base.amendments
        ),
    )
