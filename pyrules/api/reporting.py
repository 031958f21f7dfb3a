"""What a report needs beside the verdicts."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from pyrules.api.lawbook import Cases, Lawbook
from pyrules.evaluate.evaluator import Situation
from pyrules.evaluate.workloads import situations
from pyrules.results.reports import Addresses, Edition, Job, ReadingUsed, Record

if TYPE_CHECKING:
    from pyrules.compile import KnowledgeBase

DIGEST_LENGTH = 12


class Reporting(Lawbook):
    def jobs(self, source: Cases) -> list[Job]:
        """The rows that have yet to be spread, in input order, and what a hauler must know."""
        from pyrules.render.wording.jobs import jobs
        from pyrules.search.jobs import pending

        with self._lock:
            return jobs(pending(self._evaluator, self._workload(source)))

    def records(self, source: Cases) -> list[Record]:
        """The facts behind each result of `check`, in the same order."""
        from pyrules.render.wording.jobs import record

        workload = self._workload(source)
        with self._lock:
            found = {
                position: record(evaluator, workload.cases[position], situation)
                for position, evaluator, situation in situations(workload, self._evaluator)
                if isinstance(situation, Situation)  # `check` reports the others
            }
        return [found[position] for position in sorted(found)]

    def readings_used(self, kinds: Iterable[str] | None = None) -> dict[str, ReadingUsed]:
        """By name: how each passage with two meanings is read."""
        return {
            name: ReadingUsed(name, value, each.citation, each.values[value], value == each.default)
            for evaluator in self._evaluators(kinds)
            for name, value in evaluator.readings.items()
            for each in [evaluator.law.vocabulary.readings[name]]
        }

    def addresses(self, citation: str, kinds: Iterable[str] | None = None) -> Addresses:
        """Where a unit can be read, as the knowledge base gives it."""
        laws = self._laws(kinds)
        links, reports = (law.link(citation) for law in laws), (e.report(citation) for e in laws)
        return Addresses(next(filter(None, links), None), next(filter(None, reports), None))

    def edition(self) -> Edition:
        """Which law gives the answers."""
        return edition(self._knowledge_base)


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
