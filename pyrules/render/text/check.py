"""The text of a verdict and of what lies behind it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import partial

from pyrules.render.page import Page
from pyrules.render.phrases import (
    NOT_APPLIED,
    capitalised,
    counted,
    ground_words,
    joined_citations,
    merged,
    reading_flags,
    sentence,
    spoken,
    title,
)
from pyrules.render.text.report import report
from pyrules.results import CheckResult, Enforcement, Note, Result, Verdict

FEW = 3
MUST_COMPLY = {"yes": "can be made to comply", "no": "cannot yet be made to comply"}
VERDICTS: dict[Verdict, tuple[str, str]] = {
    "violation": ("VIOLATION", "red"),
    "undetermined": ("UNDETERMINED on the facts given", "yellow"),
    "not_applicable": ("NOT APPLICABLE", "cyan"),
    "compliant": ("COMPLIANT with the provisions checked", "green"),
}


def check_text(results: Sequence[CheckResult], *, verbose: bool = False) -> str:
    page = report(results, partial(_write_result, verbose=verbose), verbose=verbose)
    if len(results) > 1:
        counts = Counter(result.verdict if result.applied else NOT_APPLIED for result in results)
        tally = ", ".join(
            f"{counts[name]:,} {spoken(name)}" for name in (*VERDICTS, NOT_APPLIED) if counts[name]
        )
        page.heading(f"{counted(len(results), 'result')}: {tally}")
    return str(page)


def write_verdict(page: Page, result: Result, verdict: Verdict) -> None:
    if not result.applied:
        page.heading(f"{title(result)}: {ground_words(result)}")
        return
    words, colour = VERDICTS[verdict]
    if result.warnings:
        words, colour = f"{words}, with a WARNING", "red" if colour == "red" else "yellow"
    page.heading(f"{title(result)}: {words}", colour)


def write_left_open(page: Page, result: Result, cautions: Sequence[Note]) -> None:
    """Why a partial repair or practice is not called compliant."""
    cited = joined_citations(note.citation or "" for note in cautions)
    words = f"The verdict would then be undetermined, not compliant: see the caution under {cited}"
    page.remark(sentence(words), colour="yellow")
    # The result's own cautions follow in any case.
    for text in merged(note for note in cautions if note not in result.cautions):
        page.remark(f"Caution: {text}", colour="yellow")


def write_findings(page: Page, result: CheckResult, verbose: bool, *, brief: bool = False) -> None:
    """The verdict, with what is broken and what may be. `brief` only cites a long `one_of`."""
    write_verdict(page, result, result.verdict)
    for text in merged(result.scope):
        page.item(text)
    if not result.applied:
        if result.violations or result.one_of:
            page.write(f"Manure here would break{' one of these' * bool(result.one_of)}:")
        for text in merged((*result.violations, *result.one_of)):
            page.item(text)
        return
    if brief and len(result.one_of) >= FEW:
        cited = joined_citations(violation.citation for violation in result.one_of)
        lead = "Whatever the open facts turn out to be, one of these is broken (see --verbose)"
        page.remark(sentence(f"{lead}: {cited}"))
    else:
        _write_one_of(page, result)
    for text in merged(result.violations):
        page.item(text)
    page.gap()
    _write_stretches(page, result)
    _write_possible(page, result, verbose)
    for reading in result.readings:
        page.remark(
            f"The verdict would be {spoken(reading.verdict)} if the text means that "
            f"{reading.text} ({reading_flags([reading])})."
        )


def _write_result(page: Page, result: CheckResult, verbose: bool) -> None:
    write_findings(page, result, verbose)
    if not result.applied:
        return
    if result.questions:
        _write_questions(page, result, verbose)
    if result.enforcement and (verbose or result.verdict == "violation"):
        _write_enforcement(page, result.enforcement, verbose)


def _write_enforcement(page: Page, enforcement: Enforcement, verbose: bool) -> None:
    page.gap()
    if enforcement.must_comply == "undetermined":
        facts = ", ".join(question.fact for question in enforcement.questions)
        page.remark(f"Whether the owner can be made to comply turns on: {facts}.")
        if not verbose:
            return
    else:
        page.write(f"The owner {MUST_COMPLY[enforcement.must_comply]}:")
    for text in merged(enforcement.reasons):
        page.item(text)
    if enforcement.reasons and enforcement.notes:
        page.write("On enforcement, note too:")
    for text in merged(enforcement.notes):
        page.item(text)


def _write_questions(page: Page, result: CheckResult, verbose: bool) -> None:
    page.heading("To settle it, find out:")
    shown = result.questions if verbose else result.questions[:FEW]
    for question in shown:
        page.item(f"{question.text} ({question.fact})")
    if hidden := len(result.questions) - len(shown):
        page.write(f"--verbose shows {counted(hidden, 'more question')}.", "  ")


def _write_one_of(page: Page, result: CheckResult) -> None:
    if result.one_of:
        page.write("Whatever the open facts turn out to be, one of these is broken:")
    for when in dict.fromkeys(violation.when for violation in result.one_of):
        for text in merged(violation for violation in result.one_of if violation.when == when):
            page.item(f"{capitalised(when)}: {text}" if when else text)


def _write_stretches(page: Page, result: CheckResult) -> None:
    told = {(violation.when, violation.citation) for violation in result.one_of}
    for label in dict.fromkeys(stretch.label for stretch in result.stretches):
        stretches = [stretch for stretch in result.stretches if stretch.label == label]
        if all(
            stretch.violations and {(stretch.text, cited) for cited in stretch.violations} <= told
            for stretch in stretches
        ):
            continue
        page.write(f"By {label}:")
        for stretch in stretches:
            broken = f" of {joined_citations(stretch.violations)}" if stretch.violations else ""
            page.item(f"{stretch.text}: {spoken(stretch.verdict)}{broken}")


def _write_possible(page: Page, result: CheckResult, verbose: bool) -> None:
    told = {violation.citation for violation in result.one_of}
    if result.one_of and not verbose:
        told.update(citation for stretch in result.stretches for citation in stretch.violations)
    possible = [each for each in result.possible_violations if each.citation not in told]
    if not possible:
        return
    lead = "May also break" if result.verdict == "violation" else "May break"
    texts = merged(possible)
    if verbose or len(texts) + len(result.one_of) + len(result.violations) <= FEW + 1:
        page.write(f"{lead}:")
        for text in texts:
            page.item(text)
    else:
        citations = joined_citations(violation.citation for violation in possible)
        page.remark(sentence(f"{lead} (see --verbose): {citations}"))
