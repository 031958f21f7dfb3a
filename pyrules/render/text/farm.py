"""The text of a farm's summary."""

from __future__ import annotations

from collections.abc import Mapping

from pyrules.render.page import Page
from pyrules.render.phrases import (
    NOT_APPLIED,
    STANDINGS,
    counted,
    joined_citations,
    merged,
    sentence,
    spoken,
)
from pyrules.render.text.check import VERDICTS
from pyrules.render.text.report import DUTIES
from pyrules.results import Standing, Verdict
from pyrules.results.farm import FarmSummary, FieldSummary, SmallPrint, total_acres

FEW = 5
MOST_FIELDS = 200


def farm_text(farm: FarmSummary) -> str:
    page = Page()
    shown = spread = [field for field in farm.fields if field.verdicts]
    idle = [field for field in farm.fields if not field.verdicts]
    if len(shown) > MOST_FIELDS:
        shown = sorted(shown, key=_rank)[:MOST_FIELDS]
    for field in shown:
        _write_field(page, field)
    if hidden := len(spread) - len(shown):
        page.gap()
        page.remark(f"Not shown, and none worse than these: {counted(hidden, 'more field')}.")
    if idle:
        page.heading(f"{counted(len(idle), 'field')} with {NOT_APPLIED}:")
    for field in idle[:MOST_FIELDS]:
        _write_field(page, field)
    if len(idle) > MOST_FIELDS:
        page.remark(f"Not shown: {counted(len(idle) - MOST_FIELDS, 'more field')}.")
    rows = counted(sum(farm.verdicts.values()) + farm.unanswered, "row")
    tally = _tally(farm.verdicts, farm.unanswered)
    page.heading(f"{counted(len(farm.fields), 'field')}, {rows}" + (tally and f": {tally}"))
    if acres := _acres(farm.acres):
        page.remark(sentence(acres))
        if unsized := sum(area.acres is None for field in farm.fields for area in field.areas):
            page.remark(f"That leaves out {counted(unsized, 'area')} of no stated size.")
    for reading, count in farm.readings.items():
        page.remark(f"--reading {reading} would change the verdict on {counted(count, 'row')}.")
    for note in farm.ends:
        page.remark(note.text, colour="yellow")
    _write_questions(page, farm)
    write_small_print(page, farm.small_print)
    return str(page)


def _worst(field: FieldSummary) -> Verdict:
    return next(verdict for verdict in VERDICTS if field.verdicts.get(verdict))


def _rank(field: FieldSummary) -> tuple[bool, int]:
    worst = _worst(field)
    is_clear = worst in ("compliant", "not_applicable") and not field.warnings
    return is_clear, list(VERDICTS).index(worst)


def _tally(verdicts: Mapping[Verdict, int], unanswered: int) -> str:
    parts = [f"{verdicts[name]:,} {spoken(name)}" for name in VERDICTS if verdicts.get(name)]
    return ", ".join([*parts, f"{unanswered:,} not answered"] if unanswered else parts)


def _size(acres: float) -> str:
    return f"{acres:,.2f}".rstrip("0").rstrip(".") + " ac"


def _acres(totals: Mapping[Standing, float]) -> str:
    return "; ".join(f"{_size(acres)} {STANDINGS[name]}" for name, acres in totals.items() if acres)


def _write_field(page: Page, field: FieldSummary) -> None:
    tally = _tally(field.verdicts, field.unanswered)
    colour = VERDICTS[_worst(field)][1] if field.verdicts else None
    page.write(f"{field.name}: {tally or NOT_APPLIED}", rest="    ", colour=colour, bold=True)
    for lead, citations in (
        ("Breaks", field.violations),
        ("Breaks one or more of", field.one_of),
        ("May break", field.possible_violations),
    ):
        if citations:
            page.write(sentence(f"{lead} {joined_citations(citations)}"), "  ", "    ")
    if field.warnings:
        words = sentence(f"Warning (see below): {joined_citations(field.warnings)}")
        page.write(words, "  ", "    ", colour="yellow")
    if any(area.name for area in field.areas):
        for area in field.areas:
            size = "" if area.acres is None else f" ({_size(area.acres)})"
            page.item(f"{area.name or 'The rest'}{size} {STANDINGS[area.standing]}.")
    elif acres := _acres(total_acres(field.areas)):
        page.write(sentence(acres), "  ", "    ")
    elif field.areas and (field.areas[0].standing != "can" or not field.verdicts):
        page.write(f"This ground {STANDINGS[field.areas[0].standing]}.", "  ", "    ")
    for notice in field.notices:
        page.write(notice, "  ", "    ", colour="yellow")


def _write_questions(page: Page, farm: FarmSummary) -> None:
    if farm.questions:
        page.heading("To settle the most rows, find out:")
    for question in farm.questions[:FEW]:
        names = question.fields
        where = "; ".join(names) if len(names) < FEW else counted(len(names), "field")
        page.item(f"{question.text} ({question.fact}: {counted(question.rows, 'row')} on {where})")
    if farm.probes:
        page.heading("Probing or measuring could gain the most here:")
    for probe in farm.probes[:FEW]:
        place = f"{probe.field}, {probe.area}" if probe.area else probe.field
        stakes = [f"up to {_size(probe.acres)}"] if probe.acres else []
        stakes += [counted(probe.rows, "open row")] if probe.rows else []
        gain = f" ({', '.join(stakes)})" if stakes else ""
        page.item(f"{place}: {probe.label}, now given as {probe.stated}{gain}")


def write_small_print(page: Page, small_print: SmallPrint) -> None:
    cautions, not_checked, duties, warnings = small_print
    page.gap()
    for text in merged(warnings):
        page.remark(f"Warning, on some rows: {text}", colour="yellow")
    for text in merged(cautions):
        page.remark(f"Caution, on some rows: {text}", colour="yellow")
    if cited := joined_citations(note.citation for note in duties if note.citation):
        page.remark(sentence(f"{DUTIES}: {cited}"))
    if not_checked:
        # A link goes last, where no sentence runs on from it.
        texts = sorted(merged(not_checked), key=lambda text: "://" in text)
        page.remark(f"Not checked: {' '.join(texts)}")
    page.remark(
        "--verbose gives every row, with its reasons and what was assumed. "
        "--output FILE.xlsx gives a workbook."
    )
