"""The text of the repairs."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pyrules.render.check import write_findings
from pyrules.render.page import Page
from pyrules.render.phrases import (
    counted,
    joined_citations,
    merged,
    reading_flags,
    sentence,
    shared_provisos,
)
from pyrules.render.report import report
from pyrules.results import FixResult, Repair


def fix_text(
    results: Sequence[FixResult], *, kept: Sequence[str] = (), verbose: bool = False
) -> str:
    return str(report(results, partial(_write_result, kept=kept, verbose=verbose), verbose=verbose))


def _write_result(page: Page, result: FixResult, kept: Sequence[str], verbose: bool) -> None:
    write_findings(page, result, verbose)
    if result.repairs:
        _write_repairs(page, result)
    elif result.verdict in {"compliant", "not_applicable"}:
        page.write("There is nothing to fix.")
    else:
        _write_barriers(page, result, kept)


def _write_repairs(page: Page, result: FixResult) -> None:
    repairs = result.repairs
    page.heading("To comply, do any one of these:" if len(repairs) > 1 else "To comply:")
    shared = shared_provisos([repair.provisos for repair in repairs])
    numbers_by_note: dict[str, list[str]] = {}
    for number, repair in enumerate(repairs, 1):
        page.write(_describe(repair, shared), f"{number:>3}. ")
        for note in repair.notes:
            numbers_by_note.setdefault(note, []).append(str(number))
    if shared:
        page.remark(sentence(f"Each holds provided that: {'; '.join(shared)}"))
    for note, numbers in numbers_by_note.items():
        page.remark(f"For {', '.join(numbers)}: {note}")
    if (hidden := result.repair_count - len(repairs)) > 0:
        page.write(f"--all shows {counted(hidden, 'more repair')}.")


def _describe(repair: Repair, shared: Sequence[str]) -> str:
    parts = [sentence("; ".join(repair.steps) or "change nothing")]
    if own := [text for text in repair.provisos.values() if text not in shared]:
        parts.append(sentence(f"Provided that: {'; '.join(own)}"))
    if repair.available == "later":
        parts.append("[Not available at once.]")
    if repair.readings:
        parts.append(f"[Fails under {reading_flags(repair.readings)}.]")
    return " ".join(parts)


def _write_barriers(page: Page, result: FixResult, kept: Sequence[str]) -> None:
    keeping = f" that keeps {', '.join(kept)}" if kept else ""
    page.heading(f"No change of practice{keeping} makes this compliant.")
    if not result.blocked_by:
        return
    page.remark(sentence(f"In the way: {joined_citations(result.blocked_by)}"))
    # Sure violations are already spelt out above.
    for text in merged(
        violation
        for violation in result.possible_violations
        if violation.citation in result.blocked_by
    ):
        page.item(text)
