"""The table of lawful practices."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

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
from pyrules.render.text.check import write_left_open, write_verdict
from pyrules.render.text.report import report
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
    if not (result.practices or result.partial_practices):
        page.heading(f"{title(result)}: NO PRACTICE meets the provisions checked", "red")
        for text in merged(result.barriers) or result.blocked_by:
            page.item(text)
        return
    if result.practices:
        page.heading(f"{title(result)}: practices that meet the provisions checked")
        _write_practices(page, result.practices, show_all)
    if partial := result.partial_practices:
        words = "practices that break no provision checked, but stay UNDETERMINED"
        page.heading(f"{title(result)}: {words}", "yellow")
        _write_practices(page, partial, show_all)
        write_left_open(page, result, [note for each in partial for note in each.cautions])
    if result.barriers:
        page.heading("Ruled out:")
    for text in merged(result.barriers):
        page.item(text)


def _write_practices(page: Page, practices: Sequence[Practice], show_all: bool) -> None:
    shown = [practice for practice in practices if show_all or practice.main]
    shared = shared_provisos([practice.provisos for practice in shown])
    # Each set of readings gets a footnote, since a cell has no room for it.
    footnotes = list(dict.fromkeys(reading_flags(each.readings) for each in shown if each.readings))
    by_way: dict[str, list[Practice]] = {}
    for practice in shown:
        by_way.setdefault(capitalised(spoken(", ".join(practice.way.values()))), []).append(
            practice
        )
    if all(practice.rate_text for practice in shown):
        _write_table(page, by_way, shared, footnotes)
    else:
        for way, alike in by_way.items():
            _write_list(page, way, [_terms(each, shared, footnotes) for each in alike])
    page.gap()
    if shared:
        page.remark(sentence(f"Each holds provided that: {'; '.join(shared)}"))
    if any(practice.rate_text and practice.max_rate is None for practice in shown):
        page.remark("Where these rules set no rate, those that were not checked still may.")
    for number, flags in enumerate(footnotes, 1):
        page.remark(f"[{number}] Fails under {flags}.")
    if hidden := len(practices) - len(shown):
        page.remark(f"--all shows {counted(hidden, 'more variant')}, relying on other facts.")


def _write_table(
    page: Page, by_way: dict[str, list[Practice]], shared: Sequence[str], footnotes: list[str]
) -> None:
    rows_by_way = {
        way: [_cells(practice, shared, footnotes) for practice in alike]
        for way, alike in by_way.items()
    }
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
    """Where not every way has a rate: the terms that always hold, then the choices."""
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
            page.item(sentence(choice or "as above alone"))
    elif not always:
        page.item("The provisions checked set no further condition.")


def _terms(practice: Practice, shared: Sequence[str], footnotes: list[str]) -> list[str]:
    terms = list(practice.steps)
    if practice.max_rate:
        terms.append(f"keep to {practice.rate_text}")
    terms += [f"confirm that {text}" for text in practice.provisos.values() if text not in shared]
    if practice.readings:
        terms.append(f"see [{footnotes.index(reading_flags(practice.readings)) + 1}]")
    return terms


def _cells(practice: Practice, shared: Sequence[str], footnotes: list[str]) -> tuple[str, str, str]:
    takes = "; ".join(practice.steps) or "nothing more"
    # A proviso on the figure that is itself the highest rate would only repeat that column.
    provisos = (text for fact, text in practice.provisos.items() if fact != practice.rate_given_by)
    if own := [text for text in provisos if text not in shared]:
        takes += f" (if {'; '.join(own)})"
    if left := [f"{amount} this {window}" for window, amount in practice.left.items() if amount]:
        takes += f"; left: {', '.join(left)}"
    if practice.readings:
        takes += f" [{footnotes.index(reading_flags(practice.readings)) + 1}]"
    return BULLET + takes, practice.rate_text, joined_citations(practice.limited_by)
