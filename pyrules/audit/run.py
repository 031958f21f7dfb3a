"""Runs the analyses, each under a time limit, and orders what they find."""

from __future__ import annotations

import time
from collections.abc import Callable, Collection, Iterator, Sequence
from importlib import import_module
from typing import Literal

from pyrules.audit.scope import Scope
from pyrules.audit.universe import Universe
from pyrules.evaluate.evaluator import Evaluator
from pyrules.law import citations
from pyrules.results.discoveries import Coverage, Discoveries, Discovery, Extent
from pyrules.results.findings import MINOR_WEIGHT, TYPES


def audit(
    evaluators: Sequence[Evaluator],
    types: Collection[str],
    seconds: float,
    on_start: Callable[[str], None] | None = None,
    citation: str | None = None,
) -> Discoveries:
    if citation is not None:
        known = (each for evaluator in evaluators for each in evaluator.law.provisions)
        citation = citations.resolve_unit(citation, known)
    scope = Scope(evaluators)
    findings: dict[str, Discovery] = {}
    searches = []
    for name in (name for name in TYPES if name in types):
        if on_start:
            on_start(name)
        scope.deadline, scope.searched, scope.most = time.monotonic() + seconds, [], None
        before, timed_out = len(findings), False
        try:
            for found in import_module(f"{__package__}.{name}").analyse(scope):
                # Kinds that share a provision find the same thing in it.
                if citation is None or any(_touch(each, citation) for each in found.citations):
                    findings.setdefault(found.id, found)
        except TimeoutError:
            timed_out = True
        status: Literal["complete", "timed_out"] = "timed_out" if timed_out else "complete"
        count = len(findings) - before
        searches.append(
            Coverage(name, status, _extent(scope.searched), citation, scope.most, count)
        )
    weighed = _once_each(sorted(findings.values(), key=_rank))
    return Discoveries(tuple(sorted(weighed, key=_rank)), tuple(searches))


def _rank(found: Discovery) -> tuple[int, str]:
    return -found.weight, found.id


def _once_each(ordered: Sequence[Discovery]) -> Iterator[Discovery]:
    """What turns on one reading is told by the weightiest analysis. In others it is minor."""
    teller: dict[str, str] = {}
    for found in ordered:
        reading = found.turns_on
        if reading is None or teller.setdefault(reading, found.type) == found.type:
            yield found
        else:
            yield found._replace(weight=min(found.weight, MINOR_WEIGHT - 1))


def _touch(one: str, other: str) -> bool:
    return citations.is_under(one, other) or citations.is_under(other, one)


def _extent(universes: Sequence[Universe]) -> Extent | None:
    def varying(name: str) -> list[str]:
        return [
            each.law.vocabulary.kind
            for each in universes
            if name in each.facts and name not in each.held
        ]

    held = {name: fact for each in universes for name, fact in each.held.items()}
    sampled = {name: each.law.facts[name] for each in universes for name in each.sampled}
    extent = Extent([(fact, varying(name)) for name, fact in held.items()], [*sampled.values()])
    return extent if universes else None
