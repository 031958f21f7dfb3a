"""The table of lawful practices."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pyrules.render.check import write_verdict
from pyrules.render.page import COLUMN_GAP, Page
from pyrules.render.phrases import (
    capitalised,
    counted,
    joined_citations,
    merged,
    reading_flags,
    sentence,
    shared_provisos,
    spoken,
    title,
)
from pyrules.render.report import report
from pyrules.results import AllowedResult, Practice

HEADINGS = ("What it takes", "Highest rate", "Limited by")
WIDEST_SIDE_COLUMN = 22
BULLET = "- "


def allowed_text(
    results: Sequence[AllowedResult], *, show_all: bool = False, verbose: bool = False
) -> str:
    return str(report(results, partial(_write_result, show_all=show_all), verbose=verbose))


def _write_result(page: Page, result: AllowedResult, show_all: bool) -> None:
    if result.scope:
        write_verdict(page, result, "not_applicable")
        for text in merged(result.scope):
            page.item(text)
        return
    if not result.practices:
        page.heading(f"{title(result)}: NO PRACTICE meets the provisions checked", "red")
        for text in merged(result.barriers) or result.blocked_by:
            page.item(text)
        return
    shown = [practice for practice in result.practices if show_all or practice.main]
    page.heading(f"{title(result)}: practices that meet the provisions checked")
    shared = shared_provisos([practice.provisos for practice in shown])
    # Each set of readings gets a footnote, since a cell has no room for it.
    footnotes = list(dict.fromkeys(reading_flags(each.readings) for each in shown if each.readings))
    _write_table(page, shown, shared, footnotes)
    page.gap()
    for text in merged(result.barriers):
        page.remark(text)
    if shared:
        page.remark(sentence(f"Each holds provided that: {'; '.join(shared)}"))
    if any(practice.rate_text and practice.max_rate is None for practice in shown):
        page.remark("Where these rules set no rate, those that were not checked still may.")
    for number, flags in enumerate(footnotes, 1):
        page.remark(f"[{number}] Fails under {flags}.")
    if hidden := len(result.practices) - len(shown):
        page.remark(f"--all shows {counted(hidden, 'more variant')}, relying on other facts.")


def _write_table(
    page: Page, practices: Sequence[Practice], shared: Sequence[str], footnotes: list[str]
) -> None:
    rows_by_way: dict[str, list[tuple[str, str, str]]] = {}
    for practice in practices:
        way = capitalised(spoken(", ".join(practice.way.values())))
        rows_by_way.setdefault(way, []).append(_cells(practice, shared, footnotes))
    if not any(practice.rate_text for practice in practices):
        for way, rows in rows_by_way.items():
            _write_list(page, way, [row[0].removeprefix(BULLET).split("; ") for row in rows])
        return
    every_row = [HEADINGS, *(row for rows in rows_by_way.values() for row in rows)]
    sides = [min(WIDEST_SIDE_COLUMN, max(len(row[side]) for row in every_row)) for side in (1, 2)]
    widths = [page.width - sum(sides) - len(COLUMN_GAP) * len(sides), *sides]
    page.gap()
    page.row(HEADINGS, widths, bold=True)
    for way, rows in rows_by_way.items():
        page.write(way, colour="cyan")
        for row in dict.fromkeys(rows):
            page.row(row, widths)


def _write_list(page: Page, way: str, rows: list[list[str]]) -> None:
    """For a kind with no rate: the terms that always hold, then the choices."""
    page.gap()
    if way:
        page.write(way, colour="cyan")
    always = [term for term in rows[0] if all(term in row for row in rows)]
    if always:
        page.item(sentence("; ".join(always)))
    choices = dict.fromkeys("; ".join(term for term in row if term not in always) for row in rows)
    if len(choices) > 1:
        page.write("And one of:" if always else "One of:")
        for choice in choices:
            page.item(sentence(choice))


def _cells(practice: Practice, shared: Sequence[str], footnotes: list[str]) -> tuple[str, str, str]:
    takes = "; ".join(practice.steps) or "nothing more"
    # A proviso on the figure that is itself the highest rate would only repeat that column.
    limit = practice.rate_text.removeprefix("the ") + " is "
    provisos = (text for text in practice.provisos.values() if not text.startswith(limit))
    if own := [text for text in provisos if text not in shared]:
        takes += f" (if {'; '.join(own)})"
    if left := [f"{amount} this {window}" for window, amount in practice.left.items() if amount]:
        takes += f"; left: {', '.join(left)}"
    if practice.readings:
        takes += f" [{footnotes.index(reading_flags(practice.readings)) + 1}]"
    return BULLET + takes, practice.rate_text, joined_citations(practice.limited_by)
