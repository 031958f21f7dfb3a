"""The verbs for a pack's author."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from functools import cache
from typing import TYPE_CHECKING

from pyrules.api.checking import Checking
from pyrules.api.reporting import Reporting
from pyrules.errors import InputError, Problem
from pyrules.law import citations
from pyrules.law.terms import text

if TYPE_CHECKING:
    from pyrules.law.model import Law
    from pyrules.results import CheckResult
    from pyrules.results.reports import Ruling
    from pyrules.results.trials import LegalCase, Trial

_NAMES = ("questions", "turns_on")  # the other lists that are not of words are of citations


class Testing(Reporting, Checking):
    @staticmethod
    def new_pack(folder: str | os.PathLike[str]) -> None:
        """Writes a starter pack, whose tests pass, into a folder that is new or empty."""
        from pyrules.api.examples import copy_examples

        copy_examples(folder, "packs/starter")

    def test(self, folder: str | os.PathLike[str]) -> Trial:
        """Loads a pack, and runs the cases under its tests/.

        A folder with no rules, or a single file, is taken to be cases alone.
        """
        from pathlib import Path

        from pyrules.read.legal_cases import read_legal_cases
        from pyrules.read.packs import TESTS, rule_files

        path = Path(folder)
        own = set() if path.is_file() else set(map(str, rule_files(path)))
        if own and not (path / TESTS).is_dir():
            raise InputError([Problem(f"This pack has no {TESTS} folder.", str(path))])
        rules = self.with_pack(path) if own else self
        return rules._trial(read_legal_cases(path / TESTS if own else path), own)

    def _trial(self, cases: list[LegalCase], files: set[str]) -> Trial:
        from pyrules.render.wording.trials import faults
        from pyrules.results.trials import Failure, Trial

        laws = self._laws()
        summaries = {unit: each.summary for law in laws for unit, each in law.provisions.items()}
        remarked = (each.citation for law in laws for each in law.remarks if each.citation)
        cases = _with_citations_resolved(cases, {*summaries, *remarked}, bool(self._packs))
        counted = {
            text(row[0])
            for law in laws
            for name in ("provision", "requires", "prohibits", "attested", "caution")
            for row, place in law.statements[name].items()
            if not files or place.file in files
        }
        breakable = counted & {unit for law in laws for unit in law.breakable}
        cautions = (each for law in laws for each in law.remarks if each.section == "cautions")
        cautioning = counted & {each.citation for each in cautions}
        under = cache(lambda chosen: self.under({**self._readings, **dict(chosen)}))
        failures, broken, met, raised = [], set[str](), set[str](), set[str | None]()
        for case in cases:
            try:
                rules = under(tuple(case.readings.items()))
            except InputError as error:
                raise InputError([Problem(str(error), case.file, case.line)]) from None
            try:
                read = rules.read(case.facts)
                result = rules.check(read)[-1]
            except InputError as error:
                found = tuple(faults(case, str(error)))
            else:
                why = rules.explain(read)[-1].to_dict() if "explains" in case.expected else None
                found = tuple(
                    faults(case, result.to_dict(), summaries.get(case.provision, ""), why)
                )
                if not found:
                    broken.update(each.citation for each in result.violations)
                    raised.update(each.citation for each in result.cautions)
                    met.update(_met(result, rules.provisions(read)[-1]))
            if found:
                failures.append(Failure(case.name, case.file, case.line, found, case.title))
        untried = (breakable - broken, breakable - met, cautioning - raised, counted & _idle(laws))
        return Trial(
            len(cases) - len(failures),
            tuple(failures),
            len(breakable | cautioning),
            *(tuple(sorted(units, key=citations.order)) for units in untried),
        )


def _idle(laws: list[Law]) -> set[str]:
    """The decided units that no rule or note belongs to, and no rule leans on."""
    used: set[str | None] = set()
    for law in laws:
        for citing in (law.rules, law.remarks, law.settlements, law.nodes):
            used.update(each.citation for each in citing)
        figures = law.conditions.figures
        read = (part for node in law.nodes if node.gate == "test" for part in node.term)
        used.update(figures[part].citation for part in read if part in figures)
    above = {unit for each in filter(None, used) for unit in citations.lineage(each)}
    units = (each for law in laws for each in law.provisions.values())
    return {each.citation for each in units if each.status == "decided"} - above


def _met(result: CheckResult, rulings: Iterable[Ruling]) -> set[str]:
    """A unit that also calls for judgement is never better than unconfirmed."""
    judged = {each.citation for each in result.judgements} - {e.citation for e in result.duties}
    return {
        each.citation
        for each in rulings
        if each.outcome == "met" or (each.outcome == "unconfirmed" and each.citation in judged)
    }


def _with_citations_resolved(
    cases: list[LegalCase], known: set[str], has_pack: bool
) -> list[LegalCase]:
    from pyrules.results.trials import EXACT, INCLUDING

    units = sorted({unit for each in known for unit in citations.lineage(each)})
    resolve: Callable[[str], str] = cache(lambda written: citations.resolve(written, units))
    resolved, problems = [], []
    for case in cases:
        cited = (key for key in (*EXACT, *INCLUDING) if key in case.expected and key not in _NAMES)
        try:
            lists = {key: list(map(resolve, case.expected[key])) for key in cited}
            # Otherwise it is only a label, which may be a page of a source.
            unit = resolve(case.provision) if "summary" in case.expected else case.provision
            resolved.append(case._replace(provision=unit, expected=case.expected | lists))
        except InputError as error:
            advice = "" if has_pack else " If a pack holds it, name the pack with --rules."
            problems.append(Problem(f"{error}{advice}", case.file, case.line))
    if problems:
        raise InputError(dict.fromkeys(problems))
    return resolved
