"""The rows of a plan that have yet to be spread, and what the verdict on each relies on."""

from __future__ import annotations

from collections.abc import Iterator

from pyrules.case import Case
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.verdicts import Assessment
from pyrules.evaluate.workloads import EvaluatorOf, situations
from pyrules.law import citations
from pyrules.results.proposals import Pending
from pyrules.search.check import examine
from pyrules.search.planning.scenes import Scene
from pyrules.workload import Workload


def pending(evaluator_of: EvaluatorOf, workload: Workload) -> Iterator[Pending]:
    """In input order. A row that could not be answered is among them."""
    answerable = {at: found for at, _, found in situations(workload, evaluator_of)}
    for position, case in enumerate(workload.cases):
        evaluator = evaluator_of(case.kind)
        law, books, situation = evaluator.law, evaluator.books, answerable.get(position)
        if books is None or not law.sheet.columns:
            continue
        done = [*((name, "yes") for name in law.past), *books.uncounted]
        if any(case.stated.get(name) == value for name, value in done):
            continue
        if not isinstance(situation, Situation):
            yield Pending(law, case)
        elif not (case.applied and {books.amount, books.day} & situation.case.stated.keys()):
            yield Pending(law, case, is_idle=True)
        else:
            found = examine(evaluator, situation)
            is_warned = any(each.section == "warnings" for each in found.context.remarks)
            is_cleared = found.verdict in ("compliant", "not_applicable") and not is_warned
            takes = _what_it_takes(evaluator, situation.case) if is_cleared else ((), ())
            yield Pending(law, case, found, *takes)


def _what_it_takes(
    evaluator: Evaluator, case: Case
) -> tuple[tuple[tuple[str, str], ...], tuple[str, ...]]:
    """The setbacks in force, and the facts outside the columns that the verdict cannot spare."""
    facts, levers = evaluator.law.facts, evaluator.law.vocabulary.levers
    shown, apart = evaluator.law.sheet.columns.keys(), evaluator.law.sheet.setbacks
    distances = {name for name in case.stated if facts[name].lever in apart}

    def without(names: set[str]) -> Assessment:
        stated = {name: value for name, value in case.stated.items() if name not in names}
        return Scene.of_case(evaluator, case._replace(stated=stated)).assess()

    def at_risk(names: set[str]) -> set[tuple[str, str]]:
        found, law = without(names | distances), evaluator.law
        broken = (law.provisions[cited] for cited in (*found.violations, *found.possible))
        remarks = (law.remarks[number] for number in found.remarks)
        return {(each.citation, each.summary) for each in broken} | {
            (each.citation, each.text) for each in remarks if each.section == "cautions"
        }

    def warnings(found: Assessment) -> list[int]:
        return list(filter(evaluator.law.is_warning, found.remarks))

    setbacks, whole = at_risk(set()), without(set())
    movable = {
        name: levers[lever]
        for name, fact in facts.items()
        if (lever := fact.lever)
        and name in case.stated
        and name not in shown
        and name not in distances
    }
    spared: set[str] = set()
    # Where either of two would do, keep what the land already has, or else the lesser effort.
    for name in sorted(movable, key=lambda n: (movable[n].available != "now", -movable[n].effort)):
        found = without(spared | {name})
        is_alike = found.verdict == whole.verdict and warnings(found) == warnings(whole)
        if is_alike and at_risk(spared | {name}) == setbacks:
            spared.add(name)
    ordered = sorted(setbacks, key=lambda each: (citations.order(each[0]), each[1]))
    return tuple(ordered), tuple(name for name in movable if name not in spared)
