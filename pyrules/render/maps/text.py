"""A farm's map in a few lines: the acres, why some are lost, and what could win them back."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from pyrules.law.vocabulary import Fact
from pyrules.render.maps import words
from pyrules.render.page import COLUMN_GAP, Page, printable
from pyrules.render.phrases import (
    capitalised,
    counted,
    joined_citations,
    merged,
    sentence,
    some_names,
    spoken,
)
from pyrules.render.wording.zones import hoped
from pyrules.results.maps import Gain, MapResult, Zone

MOST_REASONS = 3
MOST_NAMES = 3
LONGEST_NAME = 28  # a longer one gets a line of its own


def map_text(
    farm: str, results: Sequence[MapResult], facts: Mapping[str, Fact], *, verbose: bool
) -> str:
    page = Page()
    whole, can, may, cannot = words.totals(results)
    page.heading(
        f"{farm}, {counted(len(results), 'field')}, {whole} ac: "
        f"{can} can take manure, {may} may, {cannot} cannot"
    )
    _write_table(page, results)
    zones = [(result.name, zone) for result in results for zone in result.zones]
    for heading, reasons in (
        ("No manure", [(n, z.acres, _reason(z)) for n, z in zones if z.status == "cannot"]),
        ("In doubt", [(n, z.acres, _reason(z)) for n, z in zones if z.status == "may"]),
        ("Warnings", [(n, z.acres, text) for n, z in zones for text in merged(z.warnings)]),
    ):
        _write_reasons(page, heading, reasons, every=verbose or heading == "Warnings")
        if heading == "In doubt":
            _write_step(page, zones, facts)
    _write_gains(page, results, facts)
    if verbose:
        for result in results:
            _write_zones(page, result)
    page.gap()
    page.write(f"{words.RATES} {words.DASH}", rest="  ")
    if verbose:
        for label, notes in (
            ("Assumed", [note for result in results for note in result.assumed]),
            ("Not checked", [note for result in results for note in result.not_checked]),
        ):
            page.write(f"{label}:")
            for text in merged(notes):
                page.item(text)
    else:
        page.remark(words.assumed_line(results))
        page.remark(words.not_checked_line(results))
        page.remark("--verbose lists every zone, and --output map.html draws them.")
    return str(page)


def _write_table(page: Page, results: Sequence[MapResult]) -> None:
    forms = words.forms(results)
    names = ["Field", *(result.name for result in results), "Total"]
    figures = [
        ["Acres", *map(capitalised, words.STATUSES)],
        *(words.totals([result]) for result in results),
        words.totals(results),
    ]
    rates = [
        [f"Top rate, {spoken(form)}" for form in forms],
        *([words.rate_range(result, form) for form in forms] for result in results),
        [""] * len(forms),
    ]
    width = max(len(figure) for row in figures for figure in row)
    rest = [
        COLUMN_GAP.join(figure.rjust(width) for figure in own) + COLUMN_GAP + " " + tops
        for own, tops in zip(figures, _aligned(rates), strict=True)
    ]
    name_width = min(LONGEST_NAME, max(len(printable(name)) for name in names))
    page.gap()
    for name, line in zip(names, rest, strict=True):
        shown = printable(name)
        if len(shown) > name_width:
            page.write(name)
            shown = ""
        page.lines.append(f"{shown.ljust(name_width)}{COLUMN_GAP}{line}".rstrip())


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [COLUMN_GAP.join(map(str.ljust, row, widths)) for row in rows]


def _reason(zone: Zone) -> str:
    return f"{zone.text} {joined_citations(words.cited(zone))}".rstrip()


def _write_reasons(
    page: Page, heading: str, reasons: Iterable[tuple[str, float, str]], *, every: bool
) -> None:
    by_reason: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for name, acres, reason in reasons:
        by_reason[reason][name] += acres
    if not by_reason:
        return
    ranked = sorted(by_reason.items(), key=lambda entry: -sum(entry[1].values()))
    shown = ranked if every or len(ranked) == MOST_REASONS + 1 else ranked[:MOST_REASONS]
    page.heading(heading)
    for reason, fields in shown:
        page.write(f"{_names(fields)}: {reason}", _lead(sum(fields.values())))
    if rest := ranked[len(shown) :]:
        lead = _lead(sum(sum(fields.values()) for _, fields in rest))
        page.write(f"For {len(rest):,} other reasons.", lead)


def _write_step(page: Page, zones: Iterable[tuple[str, Zone]], facts: Mapping[str, Fact]) -> None:
    """The fact that bears on the most acres, of those that "Worth finding out" does not tell."""
    by_fact: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for name, zone in zones:
        for question in (each for each in zone.questions if not facts[each.fact].worth_finding):
            by_fact[question.fact][name] += zone.acres
    if by_fact:
        fact = facts[max(by_fact, key=lambda name: sum(by_fact[name].values()))]
        step = f"Next step: state {fact.name} for {_names(by_fact[fact.name])}. {fact.question}"
        page.write(step, "  ", "    ")


def _write_gains(page: Page, results: Sequence[MapResult], facts: Mapping[str, Fact]) -> None:
    by_fact: dict[tuple[str, bool], dict[str, Gain]] = defaultdict(dict)
    for result in results:
        for gain in result.gains:
            by_fact[gain.fact, gain.past_class][result.name] = gain
    if by_fact:
        page.heading("Worth finding out")
    ranked = sorted(by_fact.items(), key=lambda e: (e[0][1], -sum(g.acres for g in e[1].values())))
    for (fact, past_class), gains in ranked:
        cleared = sum(gain.acres for gain in gains.values())
        faster = sum(gain.faster_acres for gain in gains.values())
        hopes = [f"clear {words.acres(cleared)} ac"] if cleared else []
        hopes += [f"raise the rate on {words.acres(faster)} ac"] if faster else []
        fields = _names({name: gain.acres + gain.faster_acres for name, gain in gains.items()})
        said = f"{hoped(facts[fact], past_class, hopes)}: {fields}"
        page.write(sentence(said), "  ", "    ")


def _write_zones(page: Page, result: MapResult) -> None:
    page.heading(f"{result.name}, {words.acres(result.acres)} ac")
    width = max(len(zone.area) for zone in result.zones)
    for zone in result.zones:
        lead = f"  {zone.area.ljust(width)}{_lead(zone.acres)}{zone.status.ljust(8)}"
        page.write(_reason(zone), lead)
        if zone.status == "may" and (tops := words.rates(zone)):
            page.write(f"At best, {tops}.", " " * len(lead))
        for warning in merged(zone.warnings):
            page.write(f"Warning: {warning}", " " * len(lead), colour="yellow")
    for gain in result.gains:
        page.write(gain.text, "  ", "    ")


def _lead(acres: float) -> str:
    return f"{words.acres(acres):>7} ac  "


def _names(acres: Mapping[str, float]) -> str:
    """Those with the most acres."""
    return some_names(sorted(acres, key=lambda name: -acres[name]), MOST_NAMES)
