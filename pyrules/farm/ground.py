"""The standing of each piece of a farm's ground."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from operator import not_
from typing import TYPE_CHECKING, TypeVar

from pyrules.case import Case, Source
from pyrules.columns import each, where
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
    idle = where(each(not_, workload.stored.label_columns().applied), len(workload.cases))
    cases = [case for at in idle if not (case := workload.cases[int(at)]).unreadable]
    found = dict(zip((case.source for case in cases), rules._standings(cases), strict=True))
    # A mapped field stands as its best zones do.
    offers = rules._overlay(workload).offered[1] if cases and workload.atlas else {}
    best = {workload.cases[row].source: own.zones[0].prospect.status for row, own in offers.items()}
    return {source: best.get(source, standing) for source, standing in found.items()}


def with_standings(
    rules: Rules, workload: Workload, results: Sequence[AnyResult]
) -> list[AnyResult]:
    """The results, with `ground` given for each that had no application."""
    if all(one.applied or one.ground for one in results):
        return list(results)
    standings = unspread(rules, workload)
    return [one if one.applied else replace(one, ground=standings[one.source]) for one in results]
