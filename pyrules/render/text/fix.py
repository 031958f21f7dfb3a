"""The text of the repairs."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pyrules.render.page import Page
from pyrules.render.phrases import (
    counted,
    joined_citations,
    merged,
    sentence,
    shared_provisos,
)
from pyrules.render.text.check import write_findings, write_left_open
from pyrules.render.text.report import report
from pyrules.results import FixResult, ReadingEffect, Repair


def fix_text(
    results: Sequence[FixResult], *, kept: Sequence[str] = (), verbose: bool = False
) -> str:
    return str(report(results, partial(_write_result, kept=kept, verbose=verbose), verbose=verbose))


def _write_result(page: Page, result: FixResult, kept: Sequence[str], verbose: bool) -> None:
    write_findings(page, result, verbose, brief=not verbose)
    if result.repairs:
        _write_repairs(page, result)
    elif result.partial_repairs:
        _write_partial_repairs(page, result)
    elif result.verdict in {"compliant", "not_applicable"} or not result.applied:
        page.write(
            "There is no violation to fix." if result.warnings else "There is nothing to fix."
        )
    else:
        _write_barriers(page, result, kept)


def _write_repairs(page: Page, result: FixResult) -> None:
    repairs = result.repairs
    if result.already_applied:
        page.heading("It would have been lawful to:")
    else:
        page.heading("To comply, do any one of these:" if len(repairs) > 1 else "To comply:")
    _write_choices(page, repairs)
    if (hidden := result.repair_count - len(repairs)) > 0:
        page.write(f"--all shows {counted(hidden, 'more repair')}.")


def _write_partial_repairs(page: Page, result: FixResult) -> None:
    repairs = result.partial_repairs
    if result.already_applied:
        page.heading("It would have broken no provision checked to:")
    else:
        several = ", do any one of these" if len(repairs) > 1 else ""
        is_broken = result.violations or result.possible_violations
        aim = "every violation" if is_broken else "the cautions that can be removed"
        page.heading(f"To remove {aim}{several}:")
    _write_choices(page, repairs)
    page.gap()
    write_left_open(page, result, [note for repair in repairs for note in repair.cautions])


def _write_choices(page: Page, repairs: Sequence[Repair]) -> None:
    shared = shared_provisos([repair.provisos for repair in repairs])
    numbers_by_note: dict[str, list[str]] = {}
    for number, repair in enumerate(repairs, 1):
        page.write(describe_repair(repair, shared), f"{number:>3}. ")
        for note in repair.notes:
            numbers_by_note.setdefault(note, []).append(str(number))
    if shared:
        page.remark(sentence(f"Each holds provided that: {'; '.join(shared)}"))
    meanings = {reading_names([each]): each.text for one in repairs for each in one.readings}
    for name, meaning in meanings.items():
        page.remark(f"The reading {name}: {meaning}.")
    for note, numbers in numbers_by_note.items():
        page.remark(f"For {', '.join(numbers)}: {note}")


def describe_repair(repair: Repair, shared: Sequence[str]) -> str:
    parts = [sentence("; ".join(repair.steps) or "change nothing")]
    if own := [text for text in repair.provisos.values() if text not in shared]:
        parts.append(sentence(f"Provided that: {'; '.join(own)}"))
    if repair.available == "later":
        parts.append("[Not available at once.]")
    if repair.readings:
        parts.append(f"[Not under the reading {reading_names(repair.readings)}.]")
    return " ".join(parts)


def reading_names(readings: Sequence[ReadingEffect]) -> str:
    return " or ".join(f"{reading.name}={reading.value}" for reading in readings)


def _write_barriers(page: Page, result: FixResult, kept: Sequence[str]) -> None:
    keeping = f" without the levers that you ruled out ({', '.join(kept)})" if kept else ""
    makes = "would have made" if result.already_applied else "makes"
    page.heading(f"No change of practice {makes} this compliant{keeping}.")
    if not (result.violations or result.possible_violations):
        page.write("No provision checked is broken, but a caution keeps the verdict undetermined.")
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
