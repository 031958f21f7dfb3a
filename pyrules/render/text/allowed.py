"""The table of lawful practices."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TypeAlias

from pyrules.render.page import COLUMN_GAP, Page
from pyrules.render.phrases import (
    capitalised,
    cited_after,
    counted,
    in_all,
    joined_citations,
    merged,
    reading_flags,
    sentence,
    spoken,
    title,
)
from pyrules.render.text.check import write_left_open, write_verdict
from pyrules.render.text.practices import only_at_an_end, write_main_practices
from pyrules.render.text.report import report
from pyrules.results import AllowedResult, Practice, ReadingEffect
from pyrules.values.spell import listing

HEADINGS = ("What it takes", "Highest rate", "Limited by")
WIDEST_SIDE_COLUMN = 22
BULLET = "- "
Footnotes: TypeAlias = list[tuple[ReadingEffect, ...]]


def allowed_text(
    results: Sequence[AllowedResult],
    *,
    kept: Sequence[str] = (),
    show_all: bool = False,
    verbose: bool = False,
) -> str:
    write = partial(_write_result, kept=kept, show_all=show_all, verbose=verbose)
    return str(report(results, write, verbose=verbose, closing=lambda each: each.closing))


def _write_result(
    page: Page, result: AllowedResult, kept: Sequence[str], show_all: bool, verbose: bool
) -> None:
    if result.scope:
        write_verdict(page, result, "not_applicable")
        for text in merged(result.scope) if verbose else cited_after(result.scope):
            page.item(text)
        return

    def write(practices: Sequence[Practice]) -> None:
        if show_all or verbose:
            _write_practices(page, practices, show_all=show_all, verbose=verbose)
            return
        main = [each for each in practices if each.main]
        if main:
            write_main_practices(page, main)

    if not (show_all or verbose) and (end := only_at_an_end(result)):
        page.heading(f"{title(result)}: NO PRACTICE is lawful unless {end}", "red")
        page.remark("--all shows those.")
        return
    _write_heading(page, result)
    if kept:
        page.remark(f"You ruled out {listing(kept)}.")
    if result.practices:
        write(result.practices)
    _write_barriers(page, result, verbose)
    if partial := result.partial_practices:
        words = "these break no provision checked, but stay UNDETERMINED"
        is_first = not (result.practices or result.ruled_out)
        page.heading(f"{title(result)}: {words}" if is_first else capitalised(words), "yellow")
        write(partial)
        write_left_open(page, result, [note for each in partial for note in each.cautions])
    offered = (*result.practices, *result.partial_practices)
    if not (show_all or verbose) and any(each.subject or not each.main for each in offered):
        page.remark("--all adds last resorts and variants.")


def _write_heading(page: Page, result: AllowedResult) -> None:
    if any(each.main for each in result.practices):
        page.heading(f"{title(result)}: what the provisions checked allow")
    elif result.practices:
        page.heading(f"{title(result)}: NO PRACTICE fits what the case states", "red")
    elif result.ruled_out:
        page.heading(f"{title(result)}: NO KIND OF SYSTEM is shown to fit", "red")
    elif not result.partial_practices:
        page.heading(f"{title(result)}: NO PRACTICE meets the provisions checked", "red")


def _write_barriers(page: Page, result: AllowedResult, verbose: bool) -> None:
    if result.ruled_out:
        page.heading("Ruled out:")
    if verbose or not result.ruled_out:
        is_bare = not (result.practices or result.partial_practices)
        told = merged(result.barriers) if verbose else cited_after(result.barriers)
        for text in told or (result.blocked_by if is_bare else ()):
            page.item(text)
        return
    by_cause: dict[str, list[tuple[str, str]]] = {}
    for kind, violations in result.ruled_out.items():
        for each in violations:
            cause = next(iter(each.clauses), each.summary.rstrip("."))
            by_cause.setdefault(cause, []).append((spoken(kind), each.citation))
    for cause, barred in by_cause.items():
        kinds, cited = zip(*barred, strict=True)
        named = listing(list(dict.fromkeys(kinds)), "or")
        page.item(f"{sentence(cause)} So no {named}: {joined_citations(cited)}.")


def _write_practices(
    page: Page, practices: Sequence[Practice], *, show_all: bool, verbose: bool
) -> None:
    """Each in full."""
    shown = [practice for practice in practices if show_all or practice.main]
    shown = shown or list(practices)
    shared = in_all([list(each.provisos.values()) for each in shown]) if shown[1:] else []
    # Each set of readings gets a footnote, since a cell has no room for it.
    footnotes = list(dict.fromkeys(each.readings for each in shown if each.readings))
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
    for number, readings in enumerate(footnotes, 1):
        meanings = ", or that ".join(each.text for each in readings)
        flags = f" ({reading_flags(readings)})" if verbose else ""
        page.remark(f"[{number}] Fails if the text means that {meanings}{flags}.")
    if hidden := len(practices) - len(shown):
        page.remark(f"--all shows {counted(hidden, 'more practice')}.")


def _write_table(
    page: Page, by_way: dict[str, list[Practice]], shared: Sequence[str], footnotes: Footnotes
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
    always = in_all(rows)
    if always:
        page.item(sentence("; ".join(always)))
    choices = dict.fromkeys("; ".join(term for term in row if term not in always) for row in rows)
    if len(choices) > 1:
        page.write("And one of:" if always else "One of:")
        for choice in choices:
            page.item(sentence(choice or "as above alone"))
    elif not always:
        page.item("The provisions checked set no further condition.")


def _terms(practice: Practice, shared: Sequence[str], footnotes: Footnotes) -> list[str]:
    terms = list(practice.steps)
    if practice.max_rate:
        terms.append(f"keep to {practice.rate_text}")
    terms += [f"confirm that {text}" for text in practice.provisos.values() if text not in shared]
    if practice.readings:
        terms.append(f"see [{footnotes.index(practice.readings) + 1}]")
    return terms


def _cells(practice: Practice, shared: Sequence[str], footnotes: Footnotes) -> tuple[str, str, str]:
    takes = "; ".join(practice.steps) or "nothing more"
    # A proviso on the figure that is itself the highest rate would only repeat that column.
    provisos = (text for fact, text in practice.provisos.items() if fact != practice.rate_given_by)
    if own := [text for text in provisos if text not in shared]:
        takes += f" (if {'; '.join(own)})"
    if left := [f"{amount} this {window}" for window, amount in practice.left.items() if amount]:
        takes += f"; left: {', '.join(left)}"
    if practice.readings:
        takes += f" [{footnotes.index(practice.readings) + 1}]"
    return BULLET + takes, practice.rate_text, joined_citations(practice.limited_by)
