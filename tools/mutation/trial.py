"""Tries one mutant against the legal cases, and then against `compare`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Literal, NamedTuple

from pyrules.errors import InputError, KnowledgeBaseError
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.workloads import tables
from pyrules.law import citations
from pyrules.law.model import Law
from pyrules.law.terms import text
from pyrules.read import read_data
from pyrules.render.wording.checks import check_result, remark_notes, result_fields
from pyrules.render.wording.explanations import explain_result
from pyrules.render.wording.trials import faults
from pyrules.render.wording.values import Wording
from pyrules.results.trials import INCLUDING, LegalCase
from pyrules.search.check import context_of, examine
from pyrules.search.explain import explain
from pyrules.workload import Workload
from tools.mutation import proof
from tools.mutation.changes import TOTALLING
from tools.mutation.mutants import Mutant, dependants, words_in

Fate = Literal["killed", "equivalent", "survived", "unproved", "unloadable"]
# How many cases are glanced at, and how many may be worded, before a proof that costs as much.
_NEAR, _NEAREST = 300, 40
_ROWS_AT_FIRST = 6
_NOTE_KEYS = {*INCLUDING, "cautions", "warnings", "compelled_by", "must_comply", "says", "omits"}
_WORDED = frozenset({"questions", "says", "omits", "explains"})


class Outcome(NamedTuple):
    fate: Fate
    detail: str = ""  # the case that killed it, a witness, or what went wrong


class _Exhibit(NamedTuple):
    """A legal case, read once."""

    legal: LegalCase
    kind: str
    workload: Workload
    words: frozenset[str]


class _Bench:
    """Answers cases under one version of the law."""

    def __init__(self, evaluator_of: Callable[[str], Evaluator]) -> None:
        self.plain = cache(evaluator_of)
        self._evaluator = cache(lambda kind, read: self.plain(kind).under(dict(read)))

    def mutated(self, mutant: Mutant) -> _Bench:
        def evaluator_of(kind: str) -> Evaluator:
            original = self.plain(kind)
            law = mutant.law_from(original.law)
            if not mutant.keeps_conditions:
                return Evaluator(law)
            evaluator = Evaluator(replace(law, find_triggers=lambda _: original.law.triggers))
            evaluator.keep("triggers", lambda: original.triggers)
            return evaluator

        return _Bench(evaluator_of)

    def glance(self, exhibit: _Exhibit) -> Hashable:
        """Most of the answer, for a fraction of the work."""
        try:
            evaluator, situation = self._situated(exhibit)
        except InputError:
            return None
        found = evaluator.assess_whole(situation)
        context = context_of(evaluator, situation, found)
        return (
            found._replace(remarks=(), sure_remarks=frozenset()),
            frozenset(evaluator.law.remarks[number].citation for number in found.sure_remarks),
            frozenset(remark_notes(Wording(context.law, context.values), context.remarks)),
            tuple(result_fields(context).values()),
            self._summary(exhibit),
        )

    def faults(self, exhibit: _Exhibit, is_worded: bool) -> list[str]:
        """Unless `is_worded`, only in what can be checked without wording the answer."""
        legal, explanation = exhibit.legal, None
        if not is_worded:
            expected = {key: each for key, each in legal.expected.items() if key not in _WORDED}
            legal = legal._replace(expected=expected)
        try:
            evaluator, situation = self._situated(exhibit)
        except InputError as error:
            return list(faults(legal, str(error)))
        answer = check_result(examine(evaluator, situation, brief=not is_worded)).to_dict()
        if "explains" in legal.expected:
            explanation = explain_result(explain(evaluator, situation, None)).to_dict()
        return list(faults(legal, answer, self._summary(exhibit), explanation))

    def _summary(self, exhibit: _Exhibit) -> str:
        if "summary" not in exhibit.legal.expected:
            return ""
        return self.plain(exhibit.kind).law.provisions[exhibit.legal.provision].summary

    def _situated(self, exhibit: _Exhibit) -> tuple[Evaluator, Situation]:
        evaluator = self._evaluator(exhibit.kind, tuple(exhibit.legal.readings.items()))
        *_, table = tables(exhibit.workload, lambda _: evaluator)
        return evaluator, [table.situate(row) for row in table.readable][-1]


class Court:
    def __init__(self, laws: dict[str, Law], cases: Iterable[LegalCase], usual_kind: str) -> None:
        self._usual_kind = usual_kind
        self._laws, self._original = laws, _Bench(lambda kind: Evaluator(laws[kind]))
        self._exhibits = [each for each in map(self._read, cases) if each]
        self._glance = cache(lambda at: self._original.glance(self._exhibits[at]))
        self._faults = cache(lambda at, worded: self._original.faults(self._exhibits[at], worded))
        self._ranked = cache(self._rank)
        self._positions = {each.legal.name: at for at, each in enumerate(self._exhibits)}

    def judge(self, mutant: Mutant, hint: str = "") -> Outcome:
        """`hint` names a case to try first."""
        bench = self._original.mutated(mutant)
        order = self._ranked(mutant._replace(label="", new=None))
        if self._positions.get(hint) in order:
            order = [self._positions[hint], *order]
        try:
            bench.plain(mutant.kinds[0])  # before a case can take the mistake for its own
            if killer := self._killer(bench, order[:_NEAREST], order[_NEAREST:_NEAR]):
                return killer
            for kind in mutant.kinds:
                bench.plain(kind)  # a mutant that does not load is none of the rest
        except KnowledgeBaseError as error:
            return Outcome("unloadable", str(error))
        # A proof that fails to load says nothing of the mutant, and so stops the run.
        laws = [self._laws[kind] for kind in mutant.kinds]
        if not all(proof.is_provable(mutant, law) for law in laws):
            unseen = Outcome("unproved", "compare cannot see this statement")
            return self._killer(bench, order[_NEAREST:]) or unseen
        doubtful = [law for law in laws if not proof.is_plainly_alike(mutant, law)]
        if not doubtful:
            return Outcome("equivalent")
        return self._killer(bench, order[_NEAREST:]) or _compared(mutant, doubtful)

    def _killer(
        self, bench: _Bench, order: Sequence[int], further: Sequence[int] = ()
    ) -> Outcome | None:
        for at, is_worded in self._suspects(bench, order, further):
            if bench.faults(self._exhibits[at], is_worded):
                name = self._exhibits[at].legal.name
                if faults := self._faults(at, is_worded):
                    raise ValueError(f"{name} fails with no mutation: {'; '.join(faults)}.")
                return Outcome("killed", name)
        return None

    def _suspects(
        self, bench: _Bench, order: Sequence[int], further: Sequence[int]
    ) -> Iterator[tuple[int, bool]]:
        """The cases to answer, and whether in words. A glance only says where to look."""
        alike = []
        for at in (*order, *further):
            is_worded = not _WORDED.isdisjoint(self._exhibits[at].legal.expected)
            if bench.glance(self._exhibits[at]) != self._glance(at):
                yield from ((at, worded) for worded in sorted({False, is_worded}))
            elif is_worded and at not in further:
                alike.append(at)
        yield from ((at, True) for at in alike)

    def _rank(self, mutant: Mutant) -> list[int]:
        """The cases that could notice a change to the statement, the likeliest first."""
        law = self._laws[mutant.kinds[-1]]
        users = dependants(law.statements, (mutant.name, mutant.old))
        cited = (text(row[name == "note"]) for name, row in users)
        units = [
            unit for unit in dict.fromkeys([mutant.citation, *cited]) if unit in law.provisions
        ]
        words = _words(" ".join(map(str, words_in((mutant.old, *(row for _, row in users[1:3]))))))

        @cache
        def distance(provision: str) -> int:
            lineage = set(citations.lineage(provision))
            apart = (len(lineage ^ set(citations.lineage(unit))) for unit in units)
            return min((steps + (at > 0) for at, steps in enumerate(apart)), default=0)

        scores = {
            at: (distance(each.legal.provision), -len(words & each.words))
            for at, each in enumerate(self._exhibits)
            if each.kind in mutant.kinds
            and (mutant.name != "note" or _NOTE_KEYS & each.legal.expected.keys())
            and (mutant.name not in ("window", *TOTALLING) or "applications" in each.legal.facts)
        }
        # The rows of a table are much alike, so all but its likeliest few can wait.
        seen: Counter[str] = Counter()
        waits = {}
        for at in sorted(scores, key=scores.__getitem__):
            seen[table := self._exhibits[at].legal.table] += 1
            waits[at] = seen[table] > _ROWS_AT_FIRST
        return sorted(waits, key=waits.__getitem__)

    def _read(self, legal: LegalCase) -> _Exhibit | None:
        try:
            cases = read_data(
                legal.facts, lambda kind: self._laws[kind or self._usual_kind].vocabulary.public
            )
        except InputError:
            return None  # refused before any rule is looked at
        own = [legal.expected.get(key) for key in ("name", "facts", "says", "omits", "explains")]
        return _Exhibit(legal, cases[0].kind, Workload.of(cases), _words(str(own)))


def _compared(mutant: Mutant, laws: Iterable[Law]) -> Outcome:
    for law in laws:
        if found := proof.compared(mutant, law):
            if found.differences:
                return Outcome("survived", proof.described(found.differences[0]))
            return Outcome("unproved", f"compare left {', '.join(found.unsettled)} unsettled")
    return Outcome("equivalent")


def _words(written: str) -> frozenset[str]:
    return frozenset(re.findall(r"[a-z]+|\d+(?:\.\d+)?", written.lower().replace(",", "")))
