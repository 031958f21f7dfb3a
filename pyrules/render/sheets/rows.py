"""Answers as a table with one row for each application, ready for CSV or a workbook."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, starmap
from operator import not_
from typing import TypeAlias, TypeVar

from pyrules.case import Case, Label, Source
from pyrules.columns import (
    Array,
    Cells,
    as_array,
    column_of,
    columns_of,
    each,
    listed,
    put,
    spread,
    take,
    unmerged,
    where,
)
from pyrules.render.numbers import Numbers, beside, of_figure, of_value
from pyrules.render.phrases import NOT_APPLIED, merged, sentence, spoken
from pyrules.render.text.fix import describe_repair
from pyrules.render.wording.shortfalls import LEADS, row_reason
from pyrules.results import (
    AllowedResult,
    CheckResult,
    FixResult,
    Note,
    Practice,
    ReadingEffect,
    Result,
    Screening,
    Standing,
    Violation,
)
from pyrules.results.coverage import Footprint, NetAcres
from pyrules.values.domain import is_open
from pyrules.values.tuples import NamedTuple
from pyrules.workload import Workload

Texts: TypeAlias = tuple[str, ...]
Figures: TypeAlias = tuple[float | str | None, ...]
AnyResult = TypeVar("AnyResult", bound=Result)

LEADING = ("name", "date", "area")
TRAILING = ("reason", "file", "sheet", "row")
FINDINGS = ("verdict", "violations", "one_of", "possible_violations", "readings")
GROUND = ("applied", "ground")
WORDING = ("cautions", "not_checked", "assumed", "warnings", *GROUND)
FOOTPRINT = ("acres", *beside("rate"))
WINDOWS = ("week", "year")
RATES = ("max_rate", *(f"left_this_{window}" for window in WINDOWS))
OFFER = (*RATES, "practice", "limited_by")
_listed = lru_cache(1 << 14)("; ".join)  # rows that differ still share most of their cells


class Table(NamedTuple):
    """By column. `headings` name the texts, which go between the case's LEADING and TRAILING.

    A row's reason is kept apart from its texts, which many rows share. Its `figures` are the
    numbers and units that end it, under the headings `measured`. Each of those cells holds a run.
    """

    size: int
    labels: Label  # with cells in place of each part
    headings: Texts
    texts: Cells
    reasons: Cells
    measured: Texts
    figures: Sequence[Cells]
    notices: Sequence[str]  # about the input

    @classmethod
    def of_rows(
        cls,
        headings: Texts,
        rows: Iterable[tuple[Label, Texts, str]],
        notices: Sequence[str],
        measured: Texts,
        figures: Iterable[Figures],
    ) -> Table:
        rows = list(rows)
        labels = Label(*columns_of([row[0] for row in rows], len(Label._fields)))
        texts, reasons = columns_of([row[1:] for row in rows], 2)
        numbers = [column_of(list(figures))]
        return cls(len(rows), labels, headings, texts, reasons, measured, numbers, notices)


def screening_table(
    workload: Workload,
    screenings: Cells,
    unspread: Mapping[Source, Standing],
    reasons: Array,
    footprints: Footprint,
) -> Table:
    rows = where(each(isinstance, screenings, Screening), len(workload.cases))
    found, size = take(screenings, rows), len(rows)
    labels = Label._make(take(cells, rows) for cells in workload.stored.label_columns())
    texts = unmerged(_screening_cells, found) if size else ()
    leads = each(row_reason, found, "") if size else ""
    worded, led = reasons[as_array(rows)], as_array(where(leads, size))
    worded[led] = list(map(_after_lead, spread(take(leads, led), len(led)), worded[led]))
    said = listed(worded.tolist())
    if len(idle := where(each(not_, labels.applied), size)):
        sources = each(Source, *(take(cells, idle) for cells in labels[3:6]))
        own = each(_unapplied, take(texts, idle), each(unspread.get, sources))
        texts, said = put(texts, size, (idle, own)), put(said, size, (idle, sentence(NOT_APPLIED)))
    acres, rate, unit = (take(cells, rows) for cells in footprints[:3])
    figures = [unmerged(lambda own: (own,), acres), unmerged(of_value, rate, unit)]
    headings = (*FINDINGS, "cautions", "not_checked", "notices", "warnings", *GROUND)
    return Table(size, labels, headings, texts, said, FOOTPRINT, figures, workload.notices)


def _after_lead(lead: str, reason: str) -> str:
    return f"{lead} {reason}".rstrip()


def _unapplied(texts: Texts, standing: Standing | None) -> Texts:
    return (*texts[: -len(GROUND)], *_ground(False, standing))


def check_table(workload: Workload, results: Sequence[CheckResult]) -> Table:
    def cells(result: CheckResult) -> Texts:
        asked = "; ".join(question.fact for question in result.questions)
        return (*_findings(result), asked, _details(result), *_wording(result))

    rows = ((case.label(), cells(one), _reason(one)) for case, one in paired(workload, results))
    headings = (*FINDINGS, "questions", "details", *WORDING)
    return Table.of_rows(headings, rows, workload.notices, FOOTPRINT, map(_footprint, results))


def fix_table(workload: Workload, results: Sequence[FixResult], reasons: Sequence[str]) -> Table:
    """`reasons` have the figures that brief results lack, by position in the workload."""
    figures = {workload.cases[at].source: words for at, words in enumerate(reasons) if words}

    def reason(result: FixResult) -> str:
        is_broken = result.applied and result.verdict == "violation"
        return figures.get(result.source, "") * is_broken or _reason(result)

    def cells(result: FixResult) -> Texts:
        repair = levers = ""
        if result.repairs:
            best = result.repairs[0]
            lead = "It would have been lawful to: " if result.already_applied else ""
            repair = lead + " ".join([describe_repair(best, ()), *best.notes])
            levers = "; ".join(best.levers)
        blocked = "; ".join(result.blocked_by)
        return (*_findings(result), repair, levers, blocked, _details(result), *_wording(result))

    rows = ((case.label(), cells(one), reason(one)) for case, one in paired(workload, results))
    headings = (*FINDINGS, "repair", "levers", "blocked_by", "details", *WORDING)
    measured = (*FOOTPRINT, *beside("repair_rate"))
    numbers = (
        (*_footprint(one), *_repair_rate(case, one)) for case, one in paired(workload, results)
    )
    return Table.of_rows(headings, rows, workload.notices, measured, numbers)


def _repair_rate(case: Case, result: FixResult) -> Numbers:
    """The rate that the best repair sets, if it sets one."""
    changes = result.repairs[0].set if result.repairs else {}
    return of_figure(changes.get(case.roles.get("amount", "")))


def _footprint(result: Result) -> Figures:
    return (result.acres, *of_figure(result.rate))


def allowed_table(
    workload: Workload, results: Sequence[AllowedResult], forms: Sequence[str]
) -> Table:
    """`max_rate` is for the row's own form of manure. Each form then has columns of its own."""

    def figures(case: Case, result: AllowedResult) -> Figures:
        rates = {form: _offer(case, result, form).rates for form in forms}
        own = rates.get(str(case.playing("form")), (Numbers(),))[0]
        return (result.acres, *own, *chain.from_iterable(chain.from_iterable(rates.values())))

    def cells(case: Case, result: AllowedResult) -> Texts:
        offers = {form: _offer(case, result, form).cells for form in forms}
        own = offers.get(str(case.playing("form")), ("",))[0]
        offered = (cell for offer in offers.values() for cell in offer)
        details = merged([*result.scope, *result.barriers, *result.information])
        details += [
            sentence(one.text) for one in result.practices if one.main and not one.rate_text
        ]
        net = [f"{size:g}" for size in result.net_acres] if result.net_acres else [""] * len(sizes)
        blocked = "; ".join(result.blocked_by)
        return (own, *offered, blocked, " ".join(details), *_wording(result), *net)

    sizes = [f"acres_{name}" for name in NetAcres._fields if workload.atlas]

    by_form = (f"{form}_{heading}" for form in forms for heading in OFFER)
    rows = (
        (case.label(), cells(case, result), " ".join(merged([*result.scope, *result.barriers])))
        for case, result in paired(workload, results)
    )
    headings = ("max_rate", *by_form, "blocked_by", "details", *WORDING, *sizes)
    rates = ("max_rate", *(f"{form}_{heading}" for form in forms for heading in RATES))
    measured = ("acres", *chain.from_iterable(map(beside, rates)))
    return Table.of_rows(
        headings, rows, workload.notices, measured, starmap(figures, paired(workload, results))
    )


class _Offer(NamedTuple):
    cells: Texts  # under OFFER
    rates: tuple[Numbers, ...]  # of RATES


def _offer(case: Case, result: AllowedResult, form: str) -> _Offer:
    practices = [each for each in result.practices if form in each.way.values() and not each.denied]
    if result.scope or not practices:
        cells = ("not applicable" if result.scope else "none", *[""] * (len(OFFER) - 1))
        top = Numbers() if result.scope else Numbers(0, 0, 0)
        return _Offer(cells, (top, *[Numbers()] * len(WINDOWS)))
    ranged = ranged_facts(case)
    best = best_practice(practices, ranged)
    words = sentence("; ".join([spoken(", ".join(best.way.values())), *best.steps]))
    if best.provisos:
        words += " " + sentence(f"Provided that: {'; '.join(best.provisos.values())}")
    if best.readings:
        words += f" [Not if {'; or if '.join(each.text for each in best.readings)}.]"
    left = [best.left.get(window, "") for window in WINDOWS]
    # Alone in a cell, a rate for only part of a stated range would read as safe for all of it.
    narrowed = [
        text for fact, text in best.provisos.items() if fact in {*ranged, *best.rate_rests_on}
    ]
    condition = f" if {' and '.join(narrowed)}" if narrowed else ""
    cells = (
        (best.max_rate or best.rate_text) + condition,
        *(
            "no limit here" + condition if amount is None else amount and amount + condition
            for amount in left
        ),
        words,
        "; ".join(best.limited_by),
    )
    rates = map(of_figure, (best.max_rate, *left))
    # Under a condition, the figure is only the most that the rate may turn out to be.
    return _Offer(cells, tuple(e._replace(number=None, low=None) if narrowed else e for e in rates))


def ranged_facts(case: Case) -> set[str]:
    return {fact for fact, value in case.stated.items() if is_open(value)}


def best_practice(practices: Iterable[Practice], ranged: Collection[str]) -> Practice:
    """A rate that holds over every stated range beats a higher one that does not, and a figure
    says more than a way round the limit, such as treatment."""
    return max(
        practices,
        key=lambda practice: (
            practice.provided.keys().isdisjoint(ranged),
            practice.main,
            -1 if practice.top_rate is None else practice.top_rate,
            -len(practice.provided),
            -len(practice.readings),
        ),
    )


def paired(workload: Workload, results: Iterable[AnyResult]) -> Iterator[tuple[Case, AnyResult]]:
    """Results come in input order, but bad rows have none."""
    cases = (case for case in workload.cases if not case.unreadable)
    for result in results:
        yield next(case for case in cases if case.source == result.source), result


def _screening_cells(found: Screening) -> Texts:
    return (
        found.verdict,
        _listed(found.violations),
        _listed(found.one_of),
        _listed(found.possible_violations),
        _readings(found.readings),
        _listed(found.cautions),
        _listed(found.not_checked),
        " ".join(found.notices),
        _listed(found.warnings),
        *_ground(True, None),
    )


def _ground(applied: bool, standing: Standing | None) -> Texts:
    return ("true" if applied else "false", standing or "")


def _findings(result: CheckResult) -> Texts:
    cited = map(_citations, (result.violations, result.one_of, result.possible_violations))
    return (result.verdict, *cited, _readings(tuple(result.readings)))


def _reason(result: CheckResult) -> str:
    if not result.applied:
        return sentence(NOT_APPLIED)
    causes = [each.text for each in result.summary.causes]
    is_in_doubt = causes and result.verdict == "undetermined"
    lead = "In doubt: " if is_in_doubt else LEADS["one_of"] * bool(result.one_of and causes[1:])
    is_told = result.coverage and result.coverage.outcome != "lawful"
    acres = result.coverage.text if result.coverage and is_told else ""
    return f"{acres} {lead}{' '.join(causes)}".strip()


def _details(result: CheckResult) -> str:
    return " ".join(
        merged([*result.scope, *result.one_of, *result.violations, *result.information])
    )


def _wording(result: Result) -> Texts:
    cautions, assumed = (" ".join(merged(notes)) for notes in (result.cautions, result.assumed))
    warnings, ground = " ".join(merged(result.warnings)), _ground(result.applied, result.ground)
    return (cautions, _citations(result.not_checked), assumed, warnings, *ground)


def _citations(entries: Iterable[Note | Violation]) -> str:
    return "; ".join(dict.fromkeys(entry.citation or entry.text for entry in entries))


@lru_cache(4096)
def _readings(readings: tuple[ReadingEffect, ...]) -> str:
    return "; ".join(f"{each.name}={each.value}: {each.verdict}" for each in readings)
