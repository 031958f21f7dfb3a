"""What a farm's summary needs of the law: where each row falls short, and what is unchecked."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from pyrules.api.lawbook import Lawbook, Progress
from pyrules.errors import Problem
from pyrules.evaluate.workloads import Table
from pyrules.render.wording.values import Wording, disagreement
from pyrules.results import Screening
from pyrules.results.shortfalls import Shortfall
from pyrules.search.screening import screen
from pyrules.search.shortfalls import shortfalls
from pyrules.workload import Workload


def screen_with_shortfalls(
    rules: Lawbook,
    workload: Workload,
    on_shortfall: Callable[[Shortfall], None],
    with_questions: bool = False,
    on_progress: Progress = None,
) -> list[Screening | Problem | None]:
    """As `Rules.screen`. Each shortfall is handed over when found, so that none need be kept."""

    def look_into(table: Table, assessed: Sequence[object]) -> None:
        found = shortfalls(table, assessed, lambda law, row, text: Wording(law, row).fill(text))
        for shortfall in found:
            on_shortfall(shortfall)

    rules._kept(workload, ())  # a misspelt lever is refused, whatever the verb
    with rules._lock:
        return screen(
            workload, rules._evaluator, with_questions, on_progress, disagreement, look_into
        )


def unchecked_topics(rules: Lawbook, kinds: Iterable[str]) -> dict[str, str]:
    """A few words for each thing that goes unchecked, by its citation or else its text."""
    return {key: words for law in rules._laws(kinds) for key, words in law.briefs.topics.items()}
