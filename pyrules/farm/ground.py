"""The standing of each piece of a farm's ground."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from pyrules.case import Case, Source
from pyrules.results import Result, Standing
from pyrules.search.planning.ground import Ground
from pyrules.workload import Workload

if TYPE_CHECKING:
    from pyrules.api import Rules

AnyResult = TypeVar("AnyResult", bound=Result)
__all__ = ["Ground", "judge_ground", "unspread", "with_standings"]


def judge_ground(rules: Rules, cases: Sequence[Case]) -> list[Ground]:
    return rules._grounds(cases)


def unspread(rules: Rules, workload: Workload) -> dict[Source, Standing]:
    """The standing of each piece of ground that a log never names, by its row."""
    idle = (at for at, row in enumerate(workload.stored.labels()) if not row.applied)
    cases = [case for at in idle if not (case := workload.cases[at]).unreadable]
    grounds = judge_ground(rules, cases) if cases else []
    found = {case.source: ground.standing for case, ground in zip(cases, grounds, strict=True)}
    # A mapped field stands as its best zones do.
    offers = rules._overlay(workload).offered[1] if cases and workload.atlas else {}
    best = {
        workload.cases[row].source: each.zones[0].prospect.status for row, each in offers.items()
    }
    return {source: best.get(source, standing) for source, standing in found.items()}


def with_standings(
    rules: Rules, workload: Workload, results: Sequence[AnyResult]
) -> list[AnyResult]:
    """The results, with `ground` given for each that had no application."""
    if all(each.applied or each.ground for each in results):
        return list(results)
    standings = unspread(rules, workload)
    return [
        each if each.applied else replace(each, ground=standings[each.source]) for each in results
    ]
