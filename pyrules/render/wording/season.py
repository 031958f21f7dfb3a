"""A season in a few lines, the same on the terminal and on the page."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pyrules.render.phrases import (
    NOT_APPLIED,
    assumed_line,
    counted,
    joined_citations,
    not_checked_line,
    sentence,
    some_names,
    uncapitalised,
    unchecked_topics,
)
from pyrules.render.wording.shortfalls import against, headline
from pyrules.results.farm import FarmCause, FarmSummary, Step, total_acres
from pyrules.values.tuples import NamedTuple

FEW = 3


class Part(NamedTuple):
    heading: str
    tone: str  # the verdict whose colour it takes
    lines: tuple[str, ...]


class Season(NamedTuple):
    title: str
    parts: tuple[Part, ...]
    closing: tuple[str, ...]


def season(farm: FarmSummary) -> Season:
    broken, warned, doubted = (
        [cause for cause in farm.causes if cause.part == part]
        for part in ("violation", "warning", "doubt")
    )
    violations = list(map(_cause, broken))  # every one, since the law bounds their number
    if any(cause.perhaps for cause in broken):
        violations.append("* Breaks at least one of the rules that it is named under.")
    violations[:0] = _overruns(farm, is_sure=True)
    doubts = [
        *_causes(doubted, 1),
        *_overruns(farm, is_sure=False),
        *_steps(farm),
        *(note.text for note in farm.ends),
    ]
    notices = [notice for field in farm.fields for notice in field.notices]
    parts = (
        Part("Violations", "violation", tuple(violations)),
        Part("Warnings", "undetermined", tuple(_causes(warned, FEW))),
        Part("In doubt", "undetermined", tuple(doubts)),
        Part("Dated before the rules", "undetermined", tuple(_too_early(farm))),
        Part("Figures that disagree", "undetermined", tuple(first_few(notices, FEW, "row"))),
    )
    closing = [
        " ".join(_ground(farm)),
        f"Judged without the map, having no boundary: {some_names(farm.unmapped)}."
        if farm.unmapped
        else "",
        assumed_line(farm.caveats),
        f"Another reading would change {counted(farm.read_otherwise, 'verdict')}."
        * bool(farm.read_otherwise),
        not_checked_line(unchecked_topics(farm.small_print.not_checked, dict(farm.topics))),
    ]
    return Season(
        _title(farm), tuple(part for part in parts if part.lines), tuple(filter(None, closing))
    )


def _too_early(farm: FarmSummary) -> Iterator[str]:
    for unit, fields in farm.too_early:
        yield f"{unit} was not yet in force for rows on {some_names(fields)}. Check their dates."


def _title(farm: FarmSummary) -> str:
    verdicts = farm.verdicts
    tally = [counted(verdicts["violation"], "violation")] if verdicts.get("violation") else []
    tally += [
        f"{count:,} {words}"
        for count, words in (
            (verdicts.get("undetermined"), "in doubt"),
            (verdicts.get("compliant"), "compliant"),
            (verdicts.get("not_applicable"), "outside these rules"),
            (farm.unanswered, "not answered (bad input)"),
        )
        if count
    ]
    rows = counted(sum(verdicts.values()) + farm.unanswered, "row")
    lead = f"{farm.name}, " if farm.name else ""
    lead += f"{counted(len(farm.fields), 'field')}, " if farm.has_fields else ""
    return f"{lead}{rows}" + (f": {', '.join(tally)}" if tally else "")


def first_few(lines: Sequence[str], most: int, noun: str) -> list[str]:
    if (rest := len(lines) - most) <= 1:
        return list(lines)
    return [*lines[:most], f"And {counted(rest, f'more {noun}')}."]


def _causes(causes: Sequence[FarmCause], most: int) -> list[str]:
    return first_few(list(map(_cause, causes)), most, "cause")


def _cause(cause: FarmCause) -> str:
    names = [*cause.fields, *(f"{name}*" for name in cause.perhaps)]
    words = headline(cause.bearing, cause.text, cause.is_ban, cause.measure)
    if cause.bearing == "possible":
        words = f"Perhaps a violation: {uncapitalised(words)}"
    words += f": {some_names(names)}"
    if cause.measure and cause.figures:
        worst = f"; worst {names[0]}" if len(names) > 1 else ""
        words += f"{worst}, {against(cause.measure, cause.figures)}"
    return f"{words}. {joined_citations(cause.citations)}".rstrip()


def _overruns(farm: FarmSummary, *, is_sure: bool) -> list[str]:
    lines = [
        f"{field}{f', row {row}' * bool(row)}: {uncapitalised(coverage.text)}"
        for field, row, coverage in farm.overruns
        if (coverage.outcome == "over") == is_sure
    ]
    return first_few(lines, FEW if is_sure else 1, "row")


def _steps(farm: FarmSummary) -> Iterator[str]:
    if farm.steps:
        best, *others = farm.steps
        gain = f"bears on {counted(best.rows, 'row')}"
        if best.settles:
            gain = f"is all that is missing on {counted(best.settles, 'row')}"
        labels = list(dict.fromkeys(each.label for each in others if each.fact != best.fact))
        rest = f" Also unknown: {some_names(labels, FEW)}." if labels else ""
        yield f"Next step: {_step(best)} That {gain}.{rest}"
    elif farm.probes:
        first = farm.probes[0]
        places = dict.fromkeys(each.field for each in farm.probes if each.fact == first.fact)
        yield f"Measuring {first.label} could clear more ground on {some_names(list(places))}."


def _step(step: Step) -> str:
    where = some_names(step.fields)
    if step.is_total:
        return (
            f"settle what went on earlier on {where}. Give each row its rate, day and area, and "
            "mend any bad row, or any areas that may overlap."
        )
    if step.is_probing:
        return f"probe or measure {step.label} on {where}."
    return f"state {step.fact} for {where}. {step.question}"


def _ground(farm: FarmSummary) -> Iterator[str]:
    barred = [
        f"{field.name} ({area.name})" if area.name else field.name
        for field in farm.fields
        for area in field.areas
        if area.standing == "cannot" and not (field.is_mapped and field.areas[1:])
    ]
    split = [field for field in farm.fields if field.is_mapped and field.areas[1:]]
    parts = [field.name for field in split if any(a.standing == "cannot" for a in field.areas)]
    barred += [f"part{'s' * (len(parts) > 1)} of {some_names(parts)}"] if parts else []
    sizes = total_acres(area for field in farm.fields for area in field.areas)
    if split:  # as on the map
        sizes = {standing: round(size, 1) for standing, size in sizes.items()}
    words = {"can": "can take manure", "may": "may take manure", "cannot": "cannot take manure"}
    told = [f"{_acres(sizes[name])} {words[name]}" for name in ("can", "may") if sizes[name]]
    if barred:
        size = f" ({_acres(sizes['cannot'])})" if sizes["cannot"] else ""
        told.append(f"{some_names(barred)}{size} {words['cannot']}")
    unsized = sum(area.acres is None for field in farm.fields for area in field.areas)
    if unsized and any(sizes.values()):
        told.append(f"that leaves out {counted(unsized, 'area')} of no stated size")
    if told:
        yield f"Ground: {'; '.join(told)}."
    if idle := [field.name for field in farm.fields if not field.verdicts]:
        yield sentence(f"{NOT_APPLIED}: {some_names(idle)}")


def _acres(acres: float) -> str:
    return f"{acres:,.2f}".rstrip("0").rstrip(".") + " ac"
