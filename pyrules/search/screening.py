"""Verdicts and citations for very many rows, without their wording."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache

from pyrules.columns import (
    Cells,
    Rows,
    as_array,
    at,
    each,
    listed,
    merged,
    put,
    take,
    unmerged,
    where,
    without_collection,
)
from pyrules.errors import InputError, Problem
from pyrules.evaluate.questions import questions
from pyrules.evaluate.verdicts import Assessment
from pyrules.evaluate.workloads import EvaluatorOf, Table, tables
from pyrules.law import citations
from pyrules.law.model import Law
from pyrules.results import Screening
from pyrules.results.examination import Disagreement
from pyrules.search.check import asking
from pyrules.values.domain import Value
from pyrules.workload import Workload

Notices = Callable[[Law, Mapping[str, Value], Disagreement], tuple[str, ...]]


@without_collection()
def screen(
    workload: Workload,
    evaluator_of: EvaluatorOf,
    with_questions: bool,
    on_progress: Callable[[int], None] | None,
    notices_of: Notices,
    on_assessed: Callable[[Table, Cells], None] | None = None,
) -> Cells:
    """A Screening for each case, or its Problem, or None if it is unreadable."""
    pieces: list[tuple[Rows, Cells]] = []
    done = 0
    for table in tables(workload, evaluator_of):
        if len(rows := as_array(table.readable)):
            law, assessed = table.evaluator.law, table.assess()
            answers = each(_answer, law, assessed)
            if with_questions:
                answers = _with_questions(table, answers)
            if len(places := where(take(table.disagreements, rows), len(rows))):
                noticed = [
                    _with_notices(at(answers, place), notices_of, table, row)
                    for place, row in zip(places, rows[as_array(places)], strict=True)
                ]
                answers = put(answers, len(rows), (places, listed(noticed)))
            pieces.append((as_array(table.positions)[rows], answers))
            if on_assessed:
                on_assessed(table, assessed)
        if on_progress:
            on_progress(done := done + len(table.positions))
    return put(None, len(workload.cases), *pieces)


def _with_questions(table: Table, answers: Cells) -> Cells:
    """One row is asked for all those that are alike."""
    size = len(table.readable)
    places = as_array(where(unmerged(_is_in_doubt, answers), size))
    rows = as_array(table.readable)[places]
    pieces = [(places[own], _asked(table, int(rows[own[0]]))) for own in table.alike(rows)]
    return unmerged(_asking, answers, merged(put((), size, *pieces)))


def _is_in_doubt(found: Screening | Problem) -> bool:
    if not isinstance(found, Screening):
        return False
    return found.verdict == "undetermined" and bool(found.possible_violations)


def _asking(found: Screening, names: tuple[str, ...]) -> Screening:
    return found._replace(questions=names) if names else found


def _with_notices(
    found: Screening | Problem, notices_of: Notices, table: Table, row: int
) -> object:
    if not isinstance(found, Screening):
        return found
    amounts = at(table.disagreements, row)
    return found._replace(notices=notices_of(table.evaluator.law, table.forms(row), amounts))


def _asked(table: Table, row: int) -> tuple[str, ...]:
    names = questions(table.evaluator, table.situate(row))
    return tuple(question.fact for question in asking(table.evaluator.law, names))


def _answer(law: Law, found: Assessment | InputError) -> Screening | Problem:
    if not isinstance(found, Assessment):
        return found.problems[0]
    return Screening(
        found.verdict,
        found.violations,
        found.possible,
        found.one_of,
        _cited(law, found.remarks, "cautions"),
        _cited(law, found.remarks, "not_checked"),
        found.readings,
        (),
        (),
        _cited(law, found.warnings, "warnings"),
    )


@lru_cache(4096)
def _cited(law: Law, numbers: tuple[int, ...], section: str) -> tuple[str, ...]:
    """Each remark's citation, or its text where it has none."""
    made = (one for one in map(law.remarks.__getitem__, numbers) if one.section == section)
    ordered = sorted(made, key=lambda remark: citations.order(remark.citation))
    return tuple(dict.fromkeys(one.citation or one.text for one in ordered))
