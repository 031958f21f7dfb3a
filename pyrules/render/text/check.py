"""The text of a verdict and of what lies behind it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from pyrules.render.page import Page
from pyrules.render.phrases import (
    MUST_COMPLY,
    NOT_APPLIED,
    VERDICTS,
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
from pyrules.results.summary import Summary


def check_text(results: Sequence[CheckResult], *, verbose: bool = False) -> str:
    if verbose:
        page = report(results, _write_in_full, verbose=True)
    else:
        page = report(results, _write_summary, verbose=False, closing=_closing)
    if len(results) > 1:
        counts = Counter(result.verdict if result.applied else NOT_APPLIED for result in results)
        tally = ", ".join(
            f"{counts[name]:,} {spoken(name)}" for name in (*VERDICTS, NOT_APPLIED) if counts[name]
        )
        page.heading(f"{counted(len(results), 'result')}: {tally}")
    return str(page)


def write_verdict(page: Page, result: Result, verdict: Verdict, headline: str = "") -> None:
    if not result.applied:
        page.heading(f"{title(result)}: {ground_words(result)}")
        return
    words, colour = VERDICTS[verdict]
    if result.warnings:
        words, colour = f"{words}, with a WARNING", "red" if colour == "red" else "yellow"
    page.heading(f"{title(result)}: {headline or words}", colour)


def write_left_open(page: Page, result: Result, cautions: Sequence[Note]) -> None:
    """Why a partial repair or practice is not called compliant."""
    cited = joined_citations(note.citation or "" for note in cautions)
    words = f"The verdict would then be undetermined, not compliant: see the caution under {cited}"
    page.remark(sentence(words), colour="yellow")
    # The result's own cautions follow in any case.
    for text in merged(note for note in cautions if note not in result.cautions):
        page.remark(f"Caution: {text}", colour="yellow")


def write_findings(page: Page, result: CheckResult, verbose: bool) -> None:
    """The verdict, with what is broken and what may be."""
    write_verdict(page, result, result.verdict, result.summary.headline)
    if not verbose:
        _write_causes(page, result.summary)
        page.gap()
        for text in result.summary.remarks:
            page.remark(text)
        return
    if result.coverage:
        page.write(result.coverage.text)
    for text in merged(result.scope):
        page.item(text)
    if not result.applied:
        if result.violations or result.one_of:
            page.write(f"Manure here would break{' one of these' * bool(result.one_of)}:")
        for text in merged((*result.violations, *result.one_of)):
            page.item(text)
        return
    _write_one_of(page, result)
    for text in merged(result.violations):
        page.item(text)
    page.gap()
    _write_stretches(page, result)
    _write_possible(page, result)
    for reading in result.readings:
        page.remark(
            f"The verdict would be {spoken(reading.verdict)} if the text means that "
            f"{reading.text} ({reading_flags([reading])})."
        )


def _write_summary(page: Page, result: CheckResult) -> None:
    summary = result.summary
    write_verdict(page, result, result.verdict, result.summary.headline)
    if not result.applied:
        if summary.lead:
            _write_causes(page, summary)
        return
    if summary.find_out:
        page.write(summary.find_out_lead)
        for enquiry in summary.find_out:
            page.item(f"{enquiry.question} {enquiry.hint}")
        if summary.confirm:
            page.remark(summary.confirm)
        page.gap()
    _write_causes(page, summary)
    if summary.to_comply_lead:
        page.heading(summary.to_comply_lead)
    for text in summary.to_comply:
        page.item(text)
    if summary.confirm and not summary.find_out:
        page.remark(summary.confirm)
    page.gap()
    for text in summary.remarks:
        page.remark(text)


def _write_causes(page: Page, summary: Summary) -> None:
    if summary.lead:
        page.write(summary.lead)
    for point in summary.causes:
        page.item(f"{point.text} [{joined_citations(point.citations)}]")


def _closing(result: CheckResult) -> list[str]:
    return [*result.summary.rests_on, result.summary.not_checked]


def _write_in_full(page: Page, result: CheckResult) -> None:
    write_findings(page, result, verbose=True)
    if not result.applied:
        return
    if result.questions:
        page.heading("To settle it, find out:")
    for question in result.questions:
        page.item(f"{question.text} ({question.fact})")
    if result.enforcement:
        _write_enforcement(page, result.enforcement)


def _write_enforcement(page: Page, enforcement: Enforcement) -> None:
    page.gap()
    if enforcement.must_comply == "undetermined":
        facts = ", ".join(question.fact for question in enforcement.questions)
        page.remark(f"Whether the owner can be made to comply turns on: {facts}.")
    else:
        page.write(f"The owner {MUST_COMPLY[enforcement.must_comply]}:")
    for text in merged(enforcement.reasons):
        page.item(text)
    if enforcement.reasons and enforcement.notes:
        page.write("On enforcement, note too:")
    for text in merged(enforcement.notes):
        page.item(text)


def _write_one_of(page: Page, result: CheckResult) -> None:
    if result.one_of:
        page.write("Whatever the unknown facts turn out to be, one of these is broken:")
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


def _write_possible(page: Page, result: CheckResult) -> None:
    told = {violation.citation for violation in result.one_of}
    if possible := [each for each in result.possible_violations if each.citation not in told]:
        page.write("May also break:" if result.verdict == "violation" else "May break:")
    for text in merged(possible):
        page.item(text)
