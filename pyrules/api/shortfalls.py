"""What a farm's summary needs of the law: where each row falls short, and what is unchecked."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeAlias

from pyrules.api.lawbook import Lawbook, Progress
from pyrules.api.overlaying import Overlaying
from pyrules.case import folded
from pyrules.columns import Cells, column_of_objects, spread
from pyrules.errors import Problem
from pyrules.evaluate.workloads import Table
from pyrules.render.wording.values import Wording, disagreement
from pyrules.results import Screening
from pyrules.results.coverage import NetAcres
from pyrules.results.shortfalls import Shortfall
from pyrules.search.screening import screen
from pyrules.search.shortfalls import shortfalls
from pyrules.workload import Workload

if TYPE_CHECKING:
    from pyrules.maps.overlay import Views

Gather: TypeAlias = Callable[[Iterable[Shortfall]], None]


def screen_with_shortfalls(
    rules: Overlaying,
    workload: Workload,
    on_shortfalls: Gather,
    with_questions: bool = False,
    on_progress: Progress = None,
) -> Cells:
    """As `Rules.screen`, by column. Each batch hands over its shortfalls, so none need be kept."""

    def screened(cases: Workload, take: Gather) -> Cells:
        def look_into(table: Table, assessed: Cells) -> None:
            take(shortfalls(table, assessed, lambda law, row, text: Wording(law, row).fill(text)))

        return screen(cases, rules._evaluator, with_questions, on_progress, disagreement, look_into)

    def on_map(views: Views) -> list[Screening | Problem | None]:
        from pyrules.maps.shortfalls import of_rows

        found: list[Shortfall] = []
        screenings = screened(views.workload, found.extend)
        on_shortfalls(of_rows(found, views, rules._overlay(workload).fits))
        return spread(screenings, len(views.workload.cases))

    rules._kept(workload, ())  # a misspelt lever is refused, whatever the verb
    with rules._lock:
        if workload.atlas is None:
            return screened(workload, on_shortfalls)
        return column_of_objects(rules._screen_on_map(workload, with_questions, on_map))


def as_judged(rules: Overlaying, workload: Workload) -> Workload:
    """Each row with what its field's map says of the ground that it was judged on."""
    if workload.atlas is None:
        return workload
    with rules._lock:
        viewed, of_row = rules._overlay(workload).judged
    cases = [
        viewed.cases[of_row[row][0]]._replace(log=case.log) if row in of_row else case
        for row, case in enumerate(workload.cases)
    ]
    return workload._replace(cases=cases, atlas=None)


def net_acres(rules: Overlaying, workload: Workload) -> dict[str, tuple[str, NetAcres]]:
    """By its folded name, each mapped field's name and acres."""
    if workload.atlas is None:
        return {}
    from pyrules.render.wording import coverage

    zones = rules._overlay(workload).zones()
    names = {folded(each.name): each.name for each in workload.atlas.boundaries}
    # Rounded only as a total, or that would not be the map's.
    return {key: (names[key], coverage.net_acres(own.patches, 9)) for key, own in zones.items()}


def unchecked_topics(rules: Lawbook, kinds: Iterable[str]) -> dict[str, str]:
    """A few words for each thing that goes unchecked, by its citation or else its text."""
    return {key: words for law in rules._laws(kinds) for key, words in law.briefs.topics.items()}
