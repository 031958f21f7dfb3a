"""The text of a farm's repairs: the best one for each row that needs it."""

from __future__ import annotations

from collections.abc import Sequence

from pyrules.render.page import Page
from pyrules.render.phrases import counted, ground_words, joined_citations, sentence, spoken, title
from pyrules.render.text.check import VERDICTS
from pyrules.render.text.farm import write_small_print
from pyrules.render.text.fix import describe_repair
from pyrules.results import FixResult
from pyrules.results.farm import small_print_of


def repairs_text(results: Sequence[FixResult], *, kept: Sequence[str] = ()) -> str:
    page = Page()
    rows = [each for each in results if each.applied]
    wanting = [each for each in rows if each.verdict in ("violation", "undetermined")]
    for result in rows:
        if result.verdict in ("violation", "undetermined") or result.warnings:
            _write_row(page, result)
    for result in (each for each in results if not each.applied):
        page.write(f"{title(result)}: {ground_words(result)}", rest="    ")
    repaired = sum(bool(result.repairs) for result in wanting)
    page.heading(
        f"{counted(len(rows), 'row')}: {len(rows) - len(wanting):,} with nothing to fix, "
        f"{repaired:,} with a repair, {len(wanting) - repaired:,} with none"
    )
    if kept:
        page.remark(f"Levers that you ruled out: {', '.join(kept)}.")
    write_small_print(page, small_print_of(results))
    return str(page)


def _write_row(page: Page, result: FixResult) -> None:
    def say(text: str) -> None:
        page.write(sentence(text), "  ", "    ")

    colour = VERDICTS[result.verdict][1]
    page.write(f"{title(result)}: {spoken(result.verdict)}", rest="    ", colour=colour, bold=True)
    for lead, found in (
        ("Breaks", result.violations),
        ("Breaks one or more of", result.one_of),
        ("May break", result.possible_violations),
    ):
        if found:
            say(f"{lead} {joined_citations(each.citation for each in found)}")
            break
    if warned := [note.citation or "" for note in result.warnings]:
        say(f"Warning (see below): {joined_citations(warned)}")
    if not result.repairs and result.verdict in ("violation", "undetermined"):
        barriers = f": see {joined_citations(result.blocked_by)}" if result.blocked_by else ""
        makes = "would have made" if result.already_applied else "makes"
        say(f"No change of practice {makes} this compliant{barriers}")
    for repair in (*result.repairs, *result.partial_repairs)[:1]:
        if result.repairs:
            lead = "It would have been lawful to" if result.already_applied else "To comply"
        else:
            lead = "What would have left" if result.already_applied else "To leave"
            lead += " only that caution"
        words = " ".join([f"{lead}: {describe_repair(repair, ())}", *repair.notes])
        page.write(words, "  ", "    ")
