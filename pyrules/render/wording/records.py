"""Puts into words what a finding shows beside the verdict: each provision, and each fact."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from pyrules.case import Case
from pyrules.evaluate.evaluator import Situation
from pyrules.law.model import Law
from pyrules.render.wording.comparisons import clause, clauses_by_subject
from pyrules.render.wording.values import Wording
from pyrules.results.reasons import FactTest
from pyrules.results.reports import Given, Ruling
from pyrules.values.domain import Limits, Value


def worded(law: Law, situation: Situation, rulings: Iterable[Ruling]) -> tuple[Ruling, ...]:
    wording, case = Wording(law, situation.values), situation.case
    # What a shorthand filled in must not pass for a measurement.
    filled = case.stand_ins(law.facts)
    origins = {
        target: law.facts[name].label
        for name, value in case.stated.items()
        if isinstance(value, str)
        for target in filled.intersection(law.facts[name].filled_by(value))
    }

    def words(test: FactTest, is_met: bool) -> str:
        name, said = test.actual.name or "", clause(wording, test, is_met=is_met)
        if name in origins:
            return f'{said} (taken from "{origins[name]}")'
        fact = law.facts.get(name)
        is_assumed = fact and fact.sort == "scope" and fact.default and name not in case.stated
        return f"{said} (assumed)" if is_assumed else said

    def clauses(ruling: Ruling) -> tuple[str, ...]:
        is_met = ruling.outcome == "met"
        settled = [words(test, is_met) for test in ruling.tests if test.status != "open"]
        unsettled = (test for test in ruling.tests if test.status == "open")
        return tuple(dict.fromkeys(settled + clauses_by_subject(wording, unsettled)))

    return tuple(each._replace(clauses=clauses(each)) for each in rulings)


def facts_given(
    law: Law, case: Case, situation: Situation
) -> tuple[tuple[Given, ...], tuple[Given, ...]]:
    """Those that `case` states, and those that were worked out for it."""
    facts, wording = law.vocabulary.public.facts, Wording(law, situation.values)
    filled, fixed = case.stand_ins(facts), law.log.fixed if law.log else {}
    stated = {name: value for name, value in case.stated.items() if name not in filled}
    worked_out = {
        name: value
        for name, value in situation.case.stated.items()
        if value and value != case.stated.get(name) and name not in fixed
    }

    def words(name: str, value: Value) -> str:
        if isinstance(value, Limits):  # described together, only those exceeded are named
            return "; ".join(wording.describe(name, Limits((row,))) for row in value.rows)
        return wording.describe(name, value)

    def given(values: Mapping[str, Value]) -> tuple[Given, ...]:
        evidence, lines = case.evidence, case.lines
        return tuple(
            Given(name, fact.label, words(name, values[name]), evidence.get(name), lines.get(name))
            for name, fact in facts.items()
            if name in values
        )

    return given(stated), given(worked_out)
