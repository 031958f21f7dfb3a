"""Tries one mutant against the legal cases, and then against `compare`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache
from itertools import chain
from typing import Literal, NamedTuple

from pyrules.case import Workload
from pyrules.compile.compiler import compile_statements
from pyrules.errors import InputError, KnowledgeBaseError
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.workloads import tables
from pyrules.law import citations
from pyrules.law.model import Law
from pyrules.law.terms import text
from pyrules.read import read_data
from pyrules.render.wording.checks import check_result, remark_notes, result_fields
from pyrules.render.wording.values import Wording
from pyrules.search.check import context_of, examine
from tools.legal_cases import NOTE_KEYS, LegalCase
from tools.mutation import proof
from tools.mutation.mutants import Mutant, dependants, words_in

Fate = Literal["killed", "equivalent", "survived", "unproved", "unloadable"]
_NEAREST = 40  # cases tried before `compare`, which costs about as much as they do
_ROWS_AT_FIRST = 6
_BEYOND_A_GLANCE = frozenset({"questions", "one_of", "says", "omits"})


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

    def __init__(self, law_of: Callable[[str], Law]) -> None:
        self.law = cache(law_of)
        self.plain = cache(lambda kind: Evaluator(self.law(kind)))
        self._evaluator = cache(lambda kind, read: self.plain(kind).under(dict(read)))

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

    def faults(self, exhibit: _Exhibit) -> list[str]:
        try:
            answer = check_result(examine(*self._situated(exhibit))).to_dict()
        except InputError:
            answer = None
        return list(exhibit.legal.faults(answer, self._summary(exhibit)))

    def _summary(self, exhibit: _Exhibit) -> str:
        if "summary" not in exhibit.legal.expected:
            return ""
        return self.law(exhibit.kind).provisions[exhibit.legal.provision].summary

    def _situated(self, exhibit: _Exhibit) -> tuple[Evaluator, Situation]:
        evaluator = self._evaluator(exhibit.kind, tuple(exhibit.legal.readings.items()))
        *_, table = tables(exhibit.workload, lambda _: evaluator)
        return evaluator, [table.situate(row) for row in table.readable()][-1]


class Court:
    def __init__(self, laws: dict[str, Law], cases: Iterable[LegalCase]) -> None:
        self._laws, self._original = laws, _Bench(laws.__getitem__)
        self._exhibits = [each for each in map(self._read, cases) if each]
        self._glance = cache(lambda at: self._original.glance(self._exhibits[at]))
        self._faults = cache(lambda at: self._original.faults(self._exhibits[at]))
        self._ranked = cache(self._rank)
        self._positions = {each.legal.name: at for at, each in enumerate(self._exhibits)}

    def judge(self, mutant: Mutant, hint: str = "") -> Outcome:
        """`hint` names a case to try first."""
        laws = self._laws
        bench = _Bench(
            lambda each: compile_statements(each, mutant.applied_to(laws[each].statements))
        )
        order = self._ranked(mutant._replace(label="", new=None))
        if self._positions.get(hint) in order:
            order = [self._positions[hint], *order]
        try:
            bench.law(mutant.kinds[0])  # before a case can take the mistake for its own
            if killer := self._killer(bench, order[:_NEAREST]):
                return killer
            verdict = self._prove(mutant, bench)
            if verdict.fate == "equivalent":
                return verdict
            return self._killer(bench, order[_NEAREST:]) or verdict
        except KnowledgeBaseError as error:
            return Outcome("unloadable", str(error))

    def _killer(self, bench: _Bench, order: Sequence[int]) -> Outcome | None:
        """Only the full answer kills. The glance just says where to look first."""
        glanced = (at for at in order if bench.glance(self._exhibits[at]) != self._glance(at))
        wordy = (at for at in order if _BEYOND_A_GLANCE & self._exhibits[at].legal.expected.keys())
        for at in chain(glanced, wordy):
            if bench.faults(self._exhibits[at]):
                name = self._exhibits[at].legal.name
                if faults := self._faults(at):
                    raise ValueError(f"{name} fails with no mutation: {'; '.join(faults)}.")
                return Outcome("killed", name)
        return None

    def _prove(self, mutant: Mutant, bench: _Bench) -> Outcome:
        for kind in mutant.kinds:
            bench.plain(kind)  # a mutant that does not load is neither of the rest
        if not all(proof.is_provable(mutant, self._laws[each]) for each in mutant.kinds):
            return Outcome("unproved", "compare cannot see this statement")
        for kind in mutant.kinds:
            if found := proof.compared(mutant, self._laws[kind]):
                if found.differences:
                    return Outcome("survived", proof.described(found.differences[0]))
                return Outcome("unproved", f"compare left {', '.join(found.unsettled)} unsettled")
        return Outcome("equivalent")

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
            and (mutant.name != "note" or NOTE_KEYS & each.legal.expected.keys())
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
            cases = read_data(legal.facts, lambda kind: self._laws[kind].vocabulary.public)
        except InputError:
            return None  # refused before any rule is looked at
        own = [legal.expected.get(key) for key in ("name", "facts", "says", "omits")]
        return _Exhibit(legal, cases[0].kind, Workload.of(cases), _words(str(own)))


def _words(written: str) -> frozenset[str]:
    return frozenset(re.findall(r"[a-z]+|\d+(?:\.\d+)?", written.lower().replace(",", "")))
