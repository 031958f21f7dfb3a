"""A row on part of a field, after other such rows that may lie under it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeAlias

from pyrules.maps.fitting import Fit, Fitter
from pyrules.maps.plots import ROUNDING, Ground, Plot
from pyrules.results import Screening

Judge: TypeAlias = Callable[[Plot, int], dict[int, Screening]]  # a row's verdicts, by piece
_MOST_PASSES = 6  # that are looked for under one row. Fewer only errs toward doubt


def after_passes(plot: Plot, row: int, fit: Fit, judge: Judge) -> tuple[Plot, Fit]:
    """A better answer for a row that is in doubt, with the plot that gives its reasons."""
    coverage, claims = fit.screening.coverage, plot.claims
    if not coverage or coverage.outcome != "doubtful" or not _is_pass(plot, row):
        return plot, fit

    def when(each: int) -> tuple[float, int]:
        return plot.rows[each].figure("day"), each

    before = (each for each in plot.rows if when(each) < when(row) and _is_pass(plot, each))
    if not (earlier := sorted(before, key=when, reverse=True)[:_MOST_PASSES]):
        return plot, fit
    alone = _stacked(plot, row, (), claims[row].ground, claims[row].least)
    if not (found := judge(alone, row)):
        return plot, fit
    # Ground that is barred anyway would be blamed for what the passes do together.
    ground = frozenset(at for at, each in found.items() if each.verdict != "violation")
    whole = plot.acres(claims[row].ground)
    shared, overlap = claims[row].least - (whole - plot.acres(ground)), 0.0
    for count, other in enumerate(earlier, 1):
        shared -= whole - claims[other].least  # the most that this pass could have missed
        if shared <= ROUNDING:
            break
        overlap = overlap or shared
        stack = _stacked(plot, row, earlier[:count], ground, shared)
        own = judge(stack, row)
        broken = Fitter(stack, {row: own}).fit(row) if own else fit
        if (screening := broken.screening).verdict == "violation" and screening.coverage:
            over = screening.coverage.acres_over
            return stack, broken._replace(
                screening=screening._replace(
                    coverage=coverage._replace(
                        outcome="over", acres_over=over, acres_overlapping=round(shared, 2)
                    ),
                    readings=tuple(e._replace(verdict="undetermined") for e in screening.readings),
                )
            )
    unhindered = Fitter(alone, {row: found}).fit(row).screening.coverage
    if unhindered and unhindered.outcome == "doubtful":
        return plot, fit
    # Naming their areas would show that they lay apart, unless they cannot have.
    asked = fit.screening.questions if overlap else (plot.rows[row].roles["area"],)
    coverage = coverage._replace(acres_overlapping=round(overlap, 2))
    return plot, fit._replace(screening=fit.screening._replace(coverage=coverage, questions=asked))


def _is_pass(plot: Plot, row: int) -> bool:
    case = plot.rows[row]
    is_sized = case.applied and bool(case.figure("covered"))
    return is_sized and not (case.playing("area") or plot.is_whole(row))


def _stacked(plot: Plot, row: int, under: Iterable[int], ground: Ground, least: float) -> Plot:
    """The log of some ground that took these passes, and no other on part of the field."""
    stack = plot.with_passes({row, *under})
    stack.claims[row] = plot.claims[row]._replace(ground=ground, least=least)
    return stack
