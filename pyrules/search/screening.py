"""Verdicts and citations for very many rows, without their wording."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache

from pyrules.columns import at
from pyrules.errors import Problem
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


def screen(
    workload: Workload,
    evaluator_of: EvaluatorOf,
    with_questions: bool,
    on_progress: Callable[[int], None] | None,
    notices_of: Callable[[Law, Mapping[str, Value], Disagreement], tuple[str, ...]],
    on_assessed: Callable[[Table, Sequence[object]], None] | None = None,
) -> list[Screening | Problem | None]:
    found: list[Screening | Problem | None] = [None] * len(workload.cases)
    screening, done = cache(_screening), 0
    for table in tables(workload, evaluator_of):
        law, assessed = table.evaluator.law, table.assess()
        # Rows that are alike share an assessment, and looking one up by its identity is quicker.
        known: dict[object, Screening] = {}
        inputs = table.open_inputs if with_questions else None
        for row in table.readable():
            assessment = assessed[row]
            if not isinstance(assessment, Assessment):
                found[table.positions[row]] = assessment.problems[0] if assessment else None
                continue
            key = id(assessment) if inputs is None else (id(assessment), at(inputs, row))
            if (answer := known.get(key)) is None:
                asked = _asked(table, row, assessment) if with_questions else ()
                answer = known[key] = screening(law, assessment, asked)
            if table.disagreements and (amounts := at(table.disagreements, row)):
                answer = answer._replace(notices=notices_of(law, table.forms(row), amounts))
            found[table.positions[row]] = answer
        if on_assessed:
            on_assessed(table, assessed)
        if on_progress:
            on_progress(done := done + len(table.positions))
    return found


def _asked(table: Table, row: int, assessment: Assessment) -> tuple[str, ...]:
    if assessment.verdict != "undetermined" or not assessment.possible:
        return ()
    names = questions(table.evaluator, table.situate(row))
    return tuple(question.fact for question in asking(table.evaluator.law, names))


def _screening(law: Law, found: Assessment, asked: tuple[str, ...]) -> Screening:
    return Screening(
        found.verdict,
        found.violations,
        found.possible,
        found.one_of,
        _cited(law, found.remarks, "cautions"),
        _cited(law, found.remarks, "not_checked"),
        found.readings,
        asked,
        (),
        _cited(law, found.warnings, "warnings"),
    )


@lru_cache(4096)
def _cited(law: Law, numbers: tuple[int, ...], section: str) -> tuple[str, ...]:
    """Each remark's citation, or its text where it has none."""
    made = (each for each in map(law.remarks.__getitem__, numbers) if each.section == section)
    ordered = sorted(made, key=lambda remark: citations.order(remark.citation))
    return tuple(dict.fromkeys(each.citation or each.text for each in ordered))
