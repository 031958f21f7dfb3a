"""A season's plan in a few lines: what is placed, where and how, and what would do better."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from pyrules.render.page import Page
from pyrules.render.phrases import (
    assumed_line,
    counted,
    merged,
    not_checked_line,
    sentence,
    some_names,
)
from pyrules.render.wording.schedules import figure, roughly
from pyrules.results.schedule import Application, Placed, PlanResult, Unused
from pyrules.values.dates import day_words
from pyrules.values.parse import parse_figure
from pyrules.values.spell import listing

MOST_REASONS = 3
MOST_UNLOCKS = 3
MOST_FIELDS = 24


def plan_text(plan: PlanResult, *, verbose: bool) -> str:
    page = Page()
    page.heading(headline(plan))
    if not plan.optimal:
        page.write("This is the best plan that was found. It is not proved to be the best.")
    groups: dict[tuple[str, str], list[Application]] = defaultdict(list)
    for each in plan.applications:
        groups[each.source, each.equipment].append(each)
    for (source, machine), own in groups.items():
        page.gap()
        steps = plan.equipment[machine]
        page.remark(sentence(f"{source} by {machine}{steps and ': '}{steps}"))
        _write_rates(page, own, verbose)
    page.gap()
    _write_unused(page, plan.unused, verbose)
    if plan.unlocks:
        page.heading("What would do better")
        for unlock in plan.unlocks[: None if verbose else MOST_UNLOCKS]:
            page.item(unlock.text)
    page.gap()
    if plan.readings:
        page.remark(readings_line(plan, "--every-reading"), "yellow")
    for line in filter(None, (*plan.notes, not_checked_line(plan.unchecked_topics))):
        page.remark(line)
    if verbose:
        page.remark(assumed_line(each.text for each in plan.assumed))
        for duty in merged(plan.duties):
            page.remark(f"Duty: {duty}")
    return str(page)


def _placed(sources: Sequence[Placed]) -> str:
    totals: dict[str, list[Placed]] = defaultdict(list)
    for each in sources:
        totals[each.unit].append(each)
    is_all = not any(each.left_over for each in sources)

    def part(unit: str, own: Sequence[Placed]) -> str:
        placed, left = sum(e.placed for e in own), sum(e.left_over for e in own)
        whole = f"{figure(placed + left)} {unit}"
        return f"{figure(placed)} of {whole}" if left else "all " * (not is_all) + whole

    return "all " * is_all + listing([part(*each) for each in totals.items()])


def _price(cost: float) -> str:
    return f", for about ${roughly(cost)}" if cost else ""


def headline(plan: PlanResult) -> str:
    if not plan.applications:
        return "No manure can be placed on the facts given."
    acres = figure(sum(each.acres for each in plan.applications))
    said = sentence(f"{_placed(plan.sources)} placed on {acres} ac{_price(plan.cost)}")
    left = [f"{figure(e.left_over)} {e.unit} in {e.name}" for e in plan.sources if e.left_over]
    return f"{said} That leaves {listing(left)}." if left else said


def _write_rates(page: Page, applications: Sequence[Application], verbose: bool) -> None:
    by_days: dict[tuple[str, str], dict[str, list[Application]]] = defaultdict(dict)
    for each in sorted(applications, key=lambda each: -parse_figure(each.rate)[0]):
        by_days[each.date, each.until].setdefault(each.rate, []).append(each)
    width = max(len(each.rate) for each in applications)
    for days, by_rate in sorted(by_days.items()):
        first, last = (day_words(date.fromisoformat(each)) for each in days)
        page.write(f"On {first}" if first == last else f"From {first} to {last}", "  ")
        for rate, own in by_rate.items():
            loads = sum(each.loads or 0 for each in own)
            size = f"{figure(sum(each.acres for each in own))} ac"
            size += f", {counted(loads, 'load')}" if loads else ""
            names = _labels(own)
            shown = ", ".join(names) if verbose else some_names(names, MOST_FIELDS)
            page.write(f"{shown} ({size})", f"    {rate:>{width}}   ")


def _labels(applications: Sequence[Application]) -> list[str]:
    parts: dict[str, list[str]] = defaultdict(list)
    for each in applications:
        whole = figure(each.acres + each.acres_left)
        done = f"{figure(each.acres)} of {whole} ac" if each.acres_left >= 0.05 else ""
        parts[each.name] += filter(None, [": ".join(filter(None, (each.area, done)))])
    return [f"{name} [{', '.join(own)}]" if own else name for name, own in parts.items()]


def _write_unused(page: Page, unused: Sequence[Unused], verbose: bool) -> None:
    by_reason: dict[str, list[Unused]] = defaultdict(list)
    for each in unused:
        if verbose or each.cause not in ("not_needed", "scrap"):
            by_reason[each.reason].append(each)
    ranked = sorted(by_reason.items(), key=lambda pair: -sum(e.acres or 0 for e in pair[1]))
    shown = ranked if verbose or len(ranked) <= MOST_REASONS + 1 else ranked[:MOST_REASONS]
    if ranked:
        page.heading("Left out")
    for reason, own in shown:
        areas: dict[str, list[str]] = defaultdict(list)
        for each in own:
            areas[each.name] += filter(None, [each.area])
        names = [f"{name} [{', '.join(e)}]" if e else name for name, e in areas.items()]
        acres = sum(each.acres or 0 for each in own)
        size = f" ({figure(acres)} ac)" if acres else ""
        page.item(f"{listing(names) if verbose else some_names(names)}{size}. {reason}")
    if rest := [each for _, own in ranked[len(shown) :] for each in own]:
        acres = figure(sum(each.acres or 0 for each in rest))  # type: ignore[assignment]
        page.item(f"{acres} ac more, for other reasons. --verbose gives them.")


def readings_line(plan: PlanResult, switch: str) -> str:
    """`switch` is how the reader asks for the cautious plan."""
    said = f"Part of this plan could fail if {listing([e.text for e in plan.readings], 'or if')}."
    if plan.cautious is None:
        return said
    sources, cost = plan.cautious
    other = f"places {_placed(sources)}{_price(cost)}"
    return f"{said} {switch} gives one that holds either way: it {other}."
