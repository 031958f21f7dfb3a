"""The text of the repairs."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import partial

from pyrules.render.page import Page
from pyrules.render.phrases import (
    capitalised,
    counted,
    in_all,
    joined_citations,
    merged,
    on_conditions,
    reading_flags,
    sentence,
)
from pyrules.render.text.check import write_findings, write_left_open, write_verdict
from pyrules.render.text.report import report
from pyrules.render.wording.summaries import unless_at_an_end
from pyrules.results import FixResult, Repair
from pyrules.values.spell import listing

FEW = 3


def fix_text(
    results: Sequence[FixResult],
    *,
    kept: Sequence[str] = (),
    show_all: bool = False,
    verbose: bool = False,
) -> str:
    write = partial(_write_result, kept=kept, show_all=show_all, verbose=verbose)
    return str(report(results, write, verbose=verbose, closing=lambda each: each.closing))


def _write_result(
    page: Page, result: FixResult, kept: Sequence[str], show_all: bool, verbose: bool
) -> None:
    repairs = result.repairs or result.partial_repairs
    shown = repairs if show_all or verbose else _best_few(repairs)
    if shown and result.one_of and not (result.violations or verbose):
        # The repairs go case by case already.
        write_verdict(page, result, result.verdict, result.summary.headline)
        cited = joined_citations(each.citation for each in result.one_of)
        page.write(f"It breaks at least one of {cited}; `check` says why.")
    else:
        write_findings(page, result, verbose)
    if shown:
        _write_repairs(page, result, shown, is_whole=show_all or verbose, verbose=verbose)
        if (hidden := max(result.repair_count, len(repairs)) - len(shown)) > 0:
            page.write(f"--all shows {counted(hidden, 'more way')}.")
        if not result.repairs:
            page.gap()
            write_left_open(page, result, [note for each in shown for note in each.cautions])
    elif result.verdict in {"compliant", "not_applicable"} or not result.applied:
        page.write(
            "There is no violation to fix." if result.warnings else "There is nothing to fix."
        )
    else:
        _write_barriers(page, result, kept, verbose)


def _best_few(repairs: Sequence[Repair]) -> list[Repair]:
    """After the first, one that another reading forbids gives way to one that none does."""
    main = [each for each in repairs if each.main]
    surest = [*main[:1], *sorted(main[1:], key=lambda each: bool(each.readings))][:FEW]
    return [each for each in main if each in surest]


def _write_repairs(
    page: Page, result: FixResult, shown: Sequence[Repair], *, is_whole: bool, verbose: bool
) -> None:
    """One that changes nothing is a question, and comes first."""

    def conditions(repair: Repair) -> Sequence[str]:
        return list(repair.provisos.values()) if is_whole else repair.conditions

    questions, changes = [r for r in shown if not r.steps], [r for r in shown if r.steps]
    outcome = "it was lawful" if result.already_applied else "nothing need change"
    outcome = outcome if result.repairs else "nothing checked is broken"
    for at, question in enumerate(questions):
        page.heading(f"{'Or' if at else 'First,'} is this so? Then {outcome}.")
        for text in conditions(question):
            page.item(sentence(text))
    if changes:
        page.heading(_lead(result, is_choice=len(changes) > 1, is_fallback=bool(questions)))
    shared = in_all(list(map(conditions, changes))) if changes else []
    numbers_by_note: dict[str, list[str]] = {}
    for number, repair in enumerate(changes, 1):
        own = [text for text in conditions(repair) if text not in shared]
        page.write(_describe(repair, own), f"{number:>3}. ")
        for note in (*repair.notes, *_doubts(repair, verbose)):
            numbers_by_note.setdefault(note, []).append(str(number))
    if shared:
        page.remark(sentence(f"Confirm too: {'; '.join(shared)}"))
    for note, numbers in numbers_by_note.items():
        page.remark(f"For {', '.join(numbers)}: {note}" if changes[1:] else note)
    for doubt in dict.fromkeys(text for each in questions for text in _doubts(each, verbose)):
        page.remark(f"With no change: {doubt}")


def _lead(result: FixResult, *, is_choice: bool, is_fallback: bool) -> str:
    if result.already_applied:
        outcome = "been lawful" if result.repairs else "broken no provision checked"
        words = f"it would have {outcome} to"
    else:
        is_broken = result.violations or result.possible_violations
        aim = "every violation" if is_broken else "the cautions that can be removed"
        words = "to comply" if result.repairs else f"to remove {aim}"
        words += ", do one of these" if is_choice else ""
    return capitalised(f"otherwise, {words}:" if is_fallback else f"{words}:")


def _doubts(repair: Repair, verbose: bool = False) -> list[str]:
    return [
        f"This fails if the text means that {each.text}{f' ({reading_flags([each])})' * verbose}."
        for each in repair.readings
    ]


def describe_repair(repair: Repair, shared: Collection[str] = ()) -> str:
    """All of it in one paragraph, less the conditions that are said elsewhere."""
    own = [text for text in repair.conditions if text not in shared]
    return " ".join([_describe(repair, own), *_doubts(repair)])


def _describe(repair: Repair, conditions: Sequence[str]) -> str:
    if not repair.steps:
        return f"Is it so that {listing(conditions)}? If so, nothing need change."
    words = on_conditions("; ".join(repair.steps), conditions, repair.settings)
    return sentence(words) + " [Not available at once.]" * (repair.available == "later")


def _write_barriers(page: Page, result: FixResult, kept: Sequence[str], verbose: bool) -> None:
    keeping = f", since you ruled out {listing(kept)}" if kept else ""
    makes = "would have made" if result.already_applied else "makes"
    page.heading(
        f"No change of practice {makes} this compliant{unless_at_an_end(result)}{keeping}."
    )
    if not (result.violations or result.possible_violations):
        page.write("No provision checked is broken, but a caution keeps the verdict undetermined.")
    if not result.blocked_by or unless_at_an_end(result):
        return
    page.remark(sentence(f"In the way: {joined_citations(result.blocked_by)}"))
    if verbose:  # all are spelt out above
        return
    told = {cited for cause in result.summary.causes for cited in cause.citations}
    for text in merged(
        violation
        for violation in result.possible_violations
        if violation.citation in result.blocked_by and violation.citation not in told
    ):
        page.item(text)
