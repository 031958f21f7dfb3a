"""The library. These verbs share one `Rules` for each set of readings."""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache
from typing import TYPE_CHECKING

from pyrules.api.lawbook import Cases, Readings
from pyrules.api.planning import BEST_FEW
from pyrules.api.research import AUDIT_SECONDS
from pyrules.api.rules import Rules
from pyrules.results import AllowedResult, CheckResult, ExplainResult, FixResult

if TYPE_CHECKING:
    from pyrules.results.maps import MapResult
    from pyrules.results.schedule import PlanResult

__all__ = [
    "AUDIT_SECONDS",
    "BEST_FEW",
    "Cases",
    "Rules",
    "allowed",
    "check",
    "explain",
    "fix",
    "map",
    "plan",
]


@lru_cache(32)
def _shared(readings: tuple[tuple[str, str], ...]) -> Rules:
    return _shared(()).under(dict(readings)) if readings else Rules()


def _rules(readings: Readings) -> Rules:
    return _shared(tuple(sorted((readings or {}).items())))


def check(case: Cases, readings: Readings = None) -> list[CheckResult]:
    """The verdict on each application or system in `case`."""
    return _rules(readings).check(case)


def fix(
    case: Cases, readings: Readings = None, keep: Collection[str] = (), limit: int | None = BEST_FEW
) -> list[FixResult]:
    """The least repairs that use no lever in `keep`. A `limit` of None gives them all."""
    return _rules(readings).fix(case, keep, limit)


def allowed(
    case: Cases, readings: Readings = None, keep: Collection[str] = ()
) -> list[AllowedResult]:
    """The lawful practices on each site in `case` that leave the levers in `keep` as they are."""
    return _rules(readings).allowed(case, keep)


def explain(
    case: Cases, citation: str | None = None, readings: Readings = None
) -> list[ExplainResult]:
    """Why each verdict is what it is, or why one provision is or is not broken."""
    return _rules(readings).explain(case, citation)


def map(farm: Cases, readings: Readings = None) -> list[MapResult]:  # noqa: A001
    """Each field of a farm file, cut into zones where the law's answer changes."""
    return _rules(readings).map(farm)


def plan(farm: Cases, readings: Readings = None, *, every_reading: bool = False) -> PlanResult:
    """Where the manure in a farm file's `plan` can go: the most of it, at the least cost."""
    return _rules(readings).plan(farm, every_reading=every_reading)
