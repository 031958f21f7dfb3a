"""Runs the analyses, each under a time limit, and orders what they find."""

from __future__ import annotations

import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from importlib import import_module
from typing import Literal

from pyrules.audit.scope import Scope
from pyrules.audit.universe import Universe
from pyrules.evaluate.evaluator import Evaluator
from pyrules.law import citations
from pyrules.results.findings import MINOR_WEIGHT, TYPES, Audit, Finding, Search
from pyrules.values.spell import listing


def audit(
    evaluators: Sequence[Evaluator],
    types: Collection[str],
    seconds: float,
    on_start: Callable[[str], None] | None = None,
    citation: str | None = None,
) -> Audit:
    if citation is not None:
        known = (each for evaluator in evaluators for each in evaluator.law.provisions)
        citation = citations.resolve_unit(citation, known)
    scope = Scope(evaluators)
    findings: dict[str, Finding] = {}
    searches = []
    for name in (name for name in TYPES if name in types):
        if on_start:
            on_start(name)
        scope.deadline, scope.searched, scope.bounds = time.monotonic() + seconds, [], ""
        before, timed_out = len(findings), False
        try:
            for found in import_module(f"{__package__}.{name}").analyse(scope):
                # Kinds that share a provision find the same thing in it.
                if citation is None or any(_touch(each, citation) for each in found.citations):
                    findings.setdefault(found.id, found)
        except TimeoutError:
            timed_out = True
        status: Literal["complete", "timed_out"] = "timed_out" if timed_out else "complete"
        searches.append(
            Search(
                name,
                status,
                _searched(scope)
                + (f", as to {citation}" if citation else "")
                + (f", for {scope.bounds}" if scope.bounds else ""),
                len(findings) - before,
            )
        )
    weighed = _once_each(sorted(findings.values(), key=_rank), scope.turns_on)
    return Audit(tuple(sorted(weighed, key=_rank)), tuple(searches))


def _rank(found: Finding) -> tuple[int, str]:
    return -found.weight, found.id


def _once_each(ordered: Sequence[Finding], turns_on: Mapping[str, str]) -> Iterator[Finding]:
    """What turns on one reading is told by the weightiest analysis. In others it is minor."""
    teller: dict[str, str] = {}
    for found in ordered:
        reading = turns_on.get(found.id)
        if reading is None or teller.setdefault(reading, found.type) == found.type:
            yield found
        else:
            yield found._replace(weight=min(found.weight, MINOR_WEIGHT - 1))


def _touch(one: str, other: str) -> bool:
    return citations.is_under(one, other) or citations.is_under(other, one)


def _searched(scope: Scope) -> str:
    if not scope.searched:
        return "every encoded provision"
    held = dict(_held(scope.searched))
    sampled = list(
        dict.fromkeys(label for universe in scope.searched for label in universe.sampled)
    )
    unstated = [label for label, kinds in held.items() if not kinds]
    limits = [f"{label} varies only for a {kinds}" for label, kinds in held.items() if kinds]
    limits += [f"{label} is sampled" for label in sampled]
    return (
        "every possible case"
        + (f" that leaves out {listing(unstated)}" if unstated else "")
        + (f" ({'; '.join(limits)})" if limits else "")
    )


def _held(universes: Sequence[Universe]) -> Iterator[tuple[str, str]]:
    """Each fact that some kind holds still, with the kinds in which it does vary."""
    for label in dict.fromkeys(label for universe in universes for label in universe.held):
        varying = [
            each.law.vocabulary.kind
            for each in universes
            if label not in each.held
            and any(each.law.facts[name].label == label for name in each.facts)
        ]
        yield label, listing(varying, "or") if varying else ""
