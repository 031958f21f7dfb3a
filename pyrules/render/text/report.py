"""The frame around every text answer: each result, its cautions, then the small print."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias, TypeVar

from pyrules.render.page import Page
from pyrules.render.phrases import assumed_line, merged, not_checked_line, title
from pyrules.results import Note, Result

AnyResult = TypeVar("AnyResult", bound=Result)
SmallPrint: TypeAlias = list[tuple[str, Note]]  # each note after its label

DUTIES = "Duties that only you can confirm"
JUDGEMENTS = "Needs a person's judgement"
POWERS = "Powers that the department may use"
THE_REST = "--verbose has the rest."
MOST_NAMES = 6


def _closing(result: Result) -> Iterable[str]:
    assumed = assumed_line(note.text for note in result.assumed)
    return assumed, not_checked_line(result.unchecked_topics)


def report(
    results: Sequence[AnyResult],
    write: Callable[[Page, AnyResult], None],
    *,
    verbose: bool,
    closing: Callable[[AnyResult], Iterable[str]] = _closing,
) -> Page:
    """`closing` gives a result's last lines. `verbose` has all its small print in their place."""
    page = Page()
    notes = _notes_by_holders(
        _small_print(result)
        if verbose
        else [("", Note(text)) for text in (*closing(result), THE_REST) if text]
        for result in results
    )
    for index, result in enumerate(results):
        if index:
            page.gap()
            page.write("-" * page.width)
        write(page, result)
        page.gap()
        for reading in result.chosen_readings:
            page.remark(f"Read as you chose, not as by default: {reading.text}.")
        for warning in merged(result.warnings):
            page.remark(f"Warning: {warning}", colour="yellow")
        for caution in merged(result.cautions):
            page.remark(f"Caution: {caution}", colour="yellow")
        for text in merged((*result.deadlines, *result.information)):
            page.remark(text)
        _write_notes(page, notes.pop((index,), []))
    for holders, shared in sorted(notes.items(), key=lambda entry: len(entry[0])):
        if len(holders) == len(results):
            page.heading("For every result above")
        elif verbose or len(holders) <= MOST_NAMES:
            page.heading("For " + "; ".join(title(results[index]) for index in holders))
        else:
            page.heading(f"For {len(holders):,} of the results above (--verbose names them)")
        _write_notes(page, shared)
    return page


def _small_print(result: Result) -> SmallPrint:
    labelled = {
        DUTIES: result.duties,
        JUDGEMENTS: result.judgements,
        POWERS: result.powers,
        "Not checked": result.not_checked,
        "Assumed": result.assumed,
    }
    return [(label, note) for label, notes in labelled.items() for note in notes]


def _notes_by_holders(of_each: Iterable[SmallPrint]) -> dict[tuple[int, ...], SmallPrint]:
    holders: dict[tuple[str, Note], list[int]] = defaultdict(list)
    for index, small_print in enumerate(of_each):
        for entry in dict.fromkeys(small_print):
            holders[entry].append(index)
    grouped: dict[tuple[int, ...], SmallPrint] = defaultdict(list)
    for entry, indexes in holders.items():
        grouped[tuple(indexes)].append(entry)
    return grouped


def _write_notes(page: Page, small_print: SmallPrint) -> None:
    for label in dict.fromkeys(label for label, _ in small_print):
        notes = [note for other, note in small_print if other == label]
        if not label:
            for note in notes:
                page.remark(note.text)
        else:
            page.write(f"{label}:")
            for text in merged(notes):
                page.item(text)
