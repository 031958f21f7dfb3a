"""Finds the distinct answers of a query, and makes each a case that the checker confirms."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from quicktions import Fraction

from pyrules.asp.programs import programs
from pyrules.asp.user_query import PREFIX, Query
from pyrules.audit.searching import AuditSolver
from pyrules.audit.universe import Universe
from pyrules.audit.unstated import unstated
from pyrules.audit.witnesses import Values, as_written, witness, worlds_for
from pyrules.case import Case
from pyrules.errors import InputError, KnowledgeBaseError
from pyrules.evaluate.clusters import Space
from pyrules.evaluate.evaluator import Evaluator
from pyrules.law import citations
from pyrules.law.conditions import measured_key, stated_key
from pyrules.law.model import Law
from pyrules.law.statements import LawFile
from pyrules.query.predicates import OFFERED, Predicates
from pyrules.read import read_data
from pyrules.results.answers import QueryAnswer
from pyrules.results.findings import Witness
from pyrules.values.domain import NONE, Span, Value, is_open


def search(
    law: Law,
    readings: Mapping[str, str],
    case: Case | None,
    file: LawFile,
    limit: int,
    with_relief: bool,
) -> Iterator[tuple[str, Any]]:
    """Each answer, and the other fields of a QueryOutcome, by name."""
    predicates = Predicates(law)
    query = Query(file, OFFERED, predicates.use)
    law, asked = predicates.compiled()
    cases = _Cases(Evaluator(law, readings), case, predicates)
    if not with_relief:
        cases.values |= unstated(cases, law.vocabulary.reliefs)
    yield "held", () if case else tuple(cases.held.values())
    session = _QuerySession(law, query, asked)
    literals = session.atoms("shown", 1)
    found, status = 0, "complete"
    while (shown := session.printed_answer(cases.assume(session))) is not None:
        if found == limit:
            status = "limited"
            break
        pinned = {name: name in shown for name in literals}
        worlds = worlds_for(cases, session, pinned)
        replayed = cases.replay(worlds[0]) if worlds else None
        if replayed and session.is_possible(session.assume(replayed[1], readings, pinned)):
            found += 1
            terms = (name.removeprefix("shown(")[:-1] for name in shown if query.shows)
            yield "answer", QueryAnswer(tuple(sorted(terms, key=citations.order)), replayed[0])
        else:
            status = "inconclusive"  # facts too entangled to sample were taken one test at a time
        session.forbid([each if pinned[name] else -each for name, each in literals.items() if each])
    yield "status", status


class _QuerySession(AuditSolver):
    options = ()  # which would change the order of the answers

    def __init__(self, law: Law, query: Query, asked: list[str]) -> None:
        self.functions = query.functions
        ours = [programs("prelude"), *asked]
        ours += [f"#defined {PREFIX}{name}/{arity}." for name, arity in OFFERED.items()]
        if not query.shows:
            ours.append("shown(P) :- violation(1, P).")
        try:
            super().__init__(law, "\n".join([*ours, *(rule for _, rule in query.rules)]))
        except KnowledgeBaseError as error:
            if error.problems[0].line:  # an overflow, which knows its own
                raise
            # The query's rules are the last lines of the program, one to a line.
            first = self._program.count("\n") + 2 - len(query.rules)
            lines = {number: line for number, (line, _) in enumerate(query.rules, first)}
            raise query.located(str(error), lines.get) from None


class _Cases(Universe):
    """The cases to search: the completions of one, or all, with whatever the query asks about."""

    def __init__(self, evaluator: Evaluator, case: Case | None, predicates: Predicates) -> None:
        super().__init__(evaluator, with_history=True, exhaustive=True)
        self._decisive = -1  # a query may turn on any test
        self._stated = case.stated if case else {}
        self._named = predicates.named
        asked = self._named | predicates.read
        if case:
            self.values = dict(evaluator.situate(case).values)
        else:
            self.fixed -= self._named
            for name in (asked & self.law.facts.keys()) - self.fixed:
                self.values[name] = self._everything(self.law.facts[name])
                if stated_key(name) in self.values:
                    self.values[stated_key(name)] = "yes"
        wanted = {*self.facts, *(asked - self.fixed), *self._stated}
        self.facts = [
            name
            for name in self.law.facts
            if name in wanted and not self.values.get(measured_key(name))
        ]

    def asked(self, stated: Mapping[str, Value]) -> frozenset[str]:
        """A query may ask about any unit, in force or not."""
        return frozenset(stated)

    def ordinary(self, name: str, others: Mapping[str, Value]) -> Iterator[Value]:
        """Only values that the case leaves open."""
        whole = self.values[name]
        yield from (each for each in super().ordinary(name, others) if _holds(whole, each))
        if name in self._stated and isinstance(whole, Span):
            tries = (whole.low, whole.low + 1, whole.high)
            yield from (each for each in tries if _holds(whole, each))
            if whole.high != NONE:
                yield Fraction(whole.low + whole.high) / 2
        elif name in self._stated and isinstance(whole, frozenset):
            yield from (each for each in self.law.facts[name].options if each in whole)

    def _confined(self, values: Values) -> Values:
        """Rounding a witness can carry a fact out of the range that the case gave it."""
        for group in self.space.groups:
            point: dict[str, Any] = {name: values[name] for name in group.facts}
            if not all(_holds(self.values[name], value) for name, value in point.items()):
                values = {**values, **group.outcomes.get(group.outcome_at(point) or 0, {})}
        return values

    def replay(self, values: Values) -> tuple[Witness, Space] | None:
        """The case as written, read back and checked. None if it is no possible case."""
        values = self._confined(values)
        known = {
            name: value
            for name, value in values.items()
            if name in self._stated or (name in self._named and name in self.facts)
            if value is not None and not is_open(value)
        }
        try:
            plain = witness(self, values)
            written = {**plain.case, **as_written(self.law, values, known)}
            (case,) = read_data(written, lambda _kind: self.law.vocabulary, None)
            space = self.evaluator.situate(case).space
        except InputError:
            return None
        found = self.evaluator.assess(space)
        return Witness(written, plain.readings, found.verdict, found.violations), space


def _holds(whole: Value, point: Any) -> bool:
    if isinstance(whole, frozenset):
        return point in whole
    if not isinstance(whole, Span) or point is None or is_open(point):
        return True
    return whole.holds(point)
