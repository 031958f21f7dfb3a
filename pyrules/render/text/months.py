"""The text of a plant's records: a table of months against limits."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from pyrules.law.lists import AVERAGE, MAXIMUM, TOTAL
from pyrules.render.page import COLUMN_GAP, Page, printable, wrap
from pyrules.render.phrases import VERDICTS, spoken
from pyrules.render.text.report import THE_REST
from pyrules.render.wording.months import (
    KEY,
    Account,
    Line,
    account,
    by_system,
    next_steps,
    past_mending,
)
from pyrules.results import CheckResult, FixResult

SHORT_BASES = {MAXIMUM: "daily max", AVERAGE: "month avg", TOTAL: "year total"}


def months_text(results: Sequence[CheckResult]) -> str:
    page = Page()
    for own in by_system(results):
        found = account(own)
        page.heading(found.title, VERDICTS[found.verdict][1])
        _write_grid(page, found, found.lines, with_verdicts=True)
        if found.wells:
            _write_grid(page, found, found.wells, with_verdicts=False)
        if any(m and m.status != "kept" for e in found.lines + found.wells for m in e.measures):
            page.write(KEY)
        page.gap()
        for finding in found.findings:
            page.item(f"{finding.months}: {finding.text}")
        page.gap()
        for text in (*found.outlooks, *found.closing, THE_REST):
            page.remark(text)
    return str(page)


def months_fix_text(results: Sequence[FixResult]) -> str:
    """What has gone on is past mending, so the advice is for the days that are left."""
    parts = []
    for own in by_system(results):
        page, found = Page(), account(own)
        page.heading(found.title, VERDICTS[found.verdict][1])
        for text in found.outlooks:
            page.item(text)
        if not found.outlooks:
            page.write("No monthly average or yearly total is still running.")
        if past := past_mending(found, own):
            page.heading("So far:")
        for text in past:
            page.item(text)
        page.gap()
        for text in next_steps(own):
            page.remark(text)
        parts.append(str(page))
    return "\n".join(parts)


def _write_grid(page: Page, found: Account, lines: Sequence[Line], *, with_verdicts: bool) -> None:
    """As many tables as it takes to fit the page."""
    shown = [
        at for at in range(len(found.months)) if with_verdicts or any(e.measures[at] for e in lines)
    ]
    lead = [(["Month", "", "Limit"], [found.months[at] for at in shown])]
    verdicts = [(["Verdict", "", ""], [spoken(found.verdicts[at]) for at in shown])]
    tables = [lead + verdicts * with_verdicts]
    for line in lines:
        cells = line.cells
        basis = SHORT_BASES.get(line.basis, line.basis)
        column = [line.parameter, basis, line.limit or line.unit], [cells[at] for at in shown]
        if len(tables[-1]) > 1 and _width([*tables[-1], column]) > page.width:
            tables.append(list(lead))
        tables[-1].append(column)
    for table in tables:
        page.gap()
        widths = [_width([column]) for column in table]
        for texts in zip(*(headings for headings, _ in table), strict=True):
            for row in zip_longest(*map(wrap, texts, widths), fillvalue=""):
                page.row(row, widths, bold=True)
        for row in zip(*(cells for _, cells in table), strict=True):
            page.row(row, widths)


def _width(columns: Sequence[tuple[list[str], list[str]]]) -> int:
    def width(headings: list[str], cells: list[str]) -> int:
        """Enough for the name to take two lines at most, and each other heading one."""
        name, *others = map(printable, headings)
        words = name.split()
        halves = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(len(words) + 1))
        return max(min(max(map(len, each)) for each in halves), *map(len, [*cells, *others]))

    return sum(width(*column) + len(COLUMN_GAP) for column in columns) - len(COLUMN_GAP)
