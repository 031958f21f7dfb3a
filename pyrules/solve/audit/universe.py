"""Every physically possible case of one kind, as a space for the solver."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from copy import copy
from datetime import date
from functools import cached_property

from pyrules.law.conditions import measured_key, stated_key
from pyrules.law.vocabulary import Fact
from pyrules.solve.audit.products import factors, samples
from pyrules.solve.cells import as_span, example
from pyrules.solve.engine import Engine
from pyrules.solve.groups import OrAbsent
from pyrules.solve.session import Session, programs
from pyrules.solve.space import TODAY, Space, Spaces
from pyrules.values.domain import Span, Value, is_open

_MOST_SAMPLES = 400_000
_DATES = Span(date(2000, 1, 1).toordinal(), date(2099, 12, 31).toordinal())
_LISTS = ("text", "citations", "limits")


class Universe:
    """`with_history` also opens the amounts that default to nothing, such as earlier manure.

    That makes each fact's lines too many to list, so analyses of two worlds leave it off.
    """

    first_day = _DATES.low

    def __init__(self, engine: Engine, *, with_history: bool) -> None:
        self.engine, self.law = engine, engine.law
        self.deadline: float | None = None
        self.with_history = with_history
        self.spaces = Spaces(self.law, _MOST_SAMPLES)
        self.values = self.spaces.values({})
        law = self.law
        for name, fact in law.facts.items():
            if fact.default == TODAY:  # an audit must not change from one day to the next
                self.values[name] = example(fact, self.values) or _DATES.low
        conditions = [rule.condition for each in law.breakable for rule in law.rules_over(each)]
        conditions += [rule.condition for rule in law.rules if rule.role == "reaches"]
        conditions += [each.condition for each in law.remarks if each.section == "cautions"]
        read = frozenset().union(*map(law.conditions.facts_under, conditions))
        read |= {
            fact.unit_fact for name, fact in law.facts.items() if name in read and fact.unit_fact
        }
        self.fixed = {name for (name,) in law.statements["not_audited"]}
        self.facts = [name for name in law.facts if name in read and name not in self.fixed]
        for name in self.facts:
            self.values[name] = self._everything(law.facts[name])
            if stated_key(name) in self.values:
                self.values[stated_key(name)] = "yes"
        self.products = factors(law, self.values)
        for name in set(self.products.values()):
            self.values[name] = samples(law, name, self.values)
        # A defined fact is taken as stated: its measurements can only lead to the same two values.
        self.values |= {measured_key(name): None for name in law.definitions}

    @cached_property
    def space(self) -> Space:
        return self.spaces.space(self.values)

    @property
    def held(self) -> list[str]:
        """The labels of the facts that a search of this universe does not vary."""
        names = [name for name in self.facts if not is_open(self.values[name])]
        facts = (self.law.facts[name] for name in (*names, *sorted(self.fixed)))
        return [fact.label for fact in facts if not fact.hidden]

    @cached_property
    def listed(self) -> list[int]:
        """The tests that hold when a list, such as of exemptions, has a certain member."""
        members = (fact.name for fact in self.law.facts.values() if fact.member_of)
        wanted = {("is", name, "yes") for name in members}
        return [number for number, node in enumerate(self.law.nodes) if node.term in wanted]

    def under(self, readings: Mapping[str, str]) -> Universe:
        """The same cases, read in another way."""
        other = copy(self)
        other.engine = self.engine_under(readings)
        return other

    def engine_under(self, readings: Mapping[str, str] | None) -> Engine:
        engine = self.engine
        return Engine(engine.solvers, {**engine.readings, **readings}) if readings else engine

    @cached_property
    def pairs(self) -> Session:
        """Two cases that differ in one fact, with nothing else asked of them."""
        return self.session(worlds=2)

    @cached_property
    def measured(self) -> Universe:
        """The same cases, with each defined fact worked out from its measurements."""
        other = copy(self)
        other.values = self.values | {measured_key(name): "yes" for name in self.law.definitions}
        other.space = self.spaces.space(other.values)
        return other

    def session(self, *queries: str, worlds: int = 1, extra: str = "") -> Session:
        """With two worlds they differ in one fact: see queries/neighbours.lp."""
        names = ("neighbours", *queries) if worlds > 1 else queries
        session = Session(self.law, programs(*names) + extra, worlds, with_lines=worlds > 1)
        session.deadline = self.deadline
        return session

    def assume(self, session: Session, atoms: Mapping[str, bool] | None = None) -> list[int] | None:
        return session.assume(self.space, self.engine.readings, atoms)

    def ordinary(self, name: str, others: Mapping[str, Value]) -> Iterator[Value]:
        """Values that nobody would remark on, the plainest first."""
        fact, silence = self.law.facts[name], self.spaces.silence[name]
        if not is_open(silence) and not fact.default_from and fact.default != TODAY:
            yield silence
        if fact.default_from:
            yield others.get(fact.default_from, 0)
        yield from self.typical(name, others)
        if fact.type == "yes_no" and fact.riskier:
            yield next(option for option in fact.options if option != fact.riskier)

    def typical(self, name: str, others: Mapping[str, Value]) -> Iterator[Value]:
        """The fact's declared example, if it has one."""
        if (found := example(self.law.facts[name], others)) is not None:
            yield found

    def _everything(self, fact: Fact) -> Value:
        if fact.type in _LISTS or (fact.numeric and fact.sort == "scope" and not self.with_history):
            return self.values[fact.name]
        if fact.numeric:
            span = _DATES if fact.type == "date" else as_span(fact.anything)
            return OrAbsent(*span) if fact.may_be_absent else span
        absent = [None] if fact.may_be_absent else []
        return frozenset([*fact.options, *absent])  # type: ignore[list-item]
