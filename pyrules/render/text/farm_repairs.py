"""The text of a farm's repairs: the best one for each row that needs it."""

from __future__ import annotations

from collections.abc import Sequence

from pyrules.render.page import Page
from pyrules.render.phrases import counted, joined_citations, sentence, spoken, title
from pyrules.render.text.check import VERDICTS
from pyrules.render.text.farm import write_small_print
from pyrules.render.text.fix import describe_repair
from pyrules.results import FixResult


def repairs_text(results: Sequence[FixResult], *, kept: Sequence[str] = ()) -> str:
    page = Page()
    wanting = [each for each in results if each.verdict in ("violation", "undetermined")]
    for result in wanting:
        _write_row(page, result)
    repaired = sum(bool(result.repairs) for result in wanting)
    page.heading(
        f"{counted(len(results), 'row')}: {len(results) - len(wanting):,} with nothing to fix, "
        f"{repaired:,} with a repair, {len(wanting) - repaired:,} with none"
    )
    if kept:
        page.remark(f"Levers that you ruled out: {', '.join(kept)}.")
    write_small_print(
        page,
        *(
            list(dict.fromkeys(note for result in results for note in getattr(result, section)))
            for section in ("cautions", "not_checked", "duties")
        ),
    )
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
    if not result.repairs:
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
