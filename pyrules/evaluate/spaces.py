"""What is known of every fact of a case, once silence is given its meaning."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from functools import partial
from typing import Any

from pyrules.case import Case
from pyrules.columns import Cells, each, filled
from pyrules.errors import InputError
from pyrules.evaluate.clusters import Cluster, Space, join
from pyrules.evaluate.derivation import Derivation
from pyrules.evaluate.groups import MOST_SAMPLES
from pyrules.law.conditions import measured_key, stated_key
from pyrules.law.lists import member_value
from pyrules.law.model import Law
from pyrules.law.terms import bits
from pyrules.law.vocabulary import TODAY
from pyrules.values.domain import Value
from pyrules.values.parse import parse_value


class Spaces:
    """The clusters of one kind's law, and what silence means for each fact."""

    def __init__(self, law: Law, budget: int = MOST_SAMPLES) -> None:
        self.law = law
        self.clusters = [Cluster(law, *linked, budget) for linked in law.clusters]
        self.cluster_of = {name: cluster for cluster in self.clusters for name in cluster.facts}
        self.silence: dict[str, Value] = {}
        for name, fact in law.facts.items():
            written = fact.default if fact.default != TODAY else None
            default = parse_value(fact, written) if written else None
            unknown = None if fact.may_be_absent else fact.anything
            self.silence[name] = default.value if default else unknown
        self._flags = {n: key for n in law.facts if (key := stated_key(n)) in self.cluster_of}
        self._silent = self.silence | dict.fromkeys(self._flags.values())
        self._settled = {each.fact for each in law.settlements}
        self.derivations = [Derivation(law, each) for each in law.derivations]
        self._dated = [name for name, fact in law.facts.items() if fact.default == TODAY]
        self._members = [fact for fact in law.facts.values() if fact.member_of]
        self.measures = {
            name: law.conditions.facts_under(body) for name, body in law.definitions.items()
        }
        self._borrowed = [
            (name, fact.default_from) for name, fact in law.facts.items() if fact.default_from
        ]

    def values(self, stated: Mapping[str, Cells]) -> dict[str, Cells]:
        """What is known of every fact. In a column, None marks a row that does not state it."""
        values = self._silent | self.overlay(stated)
        for name, lender in self._borrowed:
            values[name] = filled(stated.get(name), values[lender])
        for name in self._dated:
            values[name] = filled(stated.get(name), date.today().toordinal())
        for fact in self._members:
            if fact.member_of and fact.member_of in stated:
                listed, silence = stated[fact.member_of], values[fact.name]
                values[fact.name] = each(partial(member_value, fact), listed, silence)
        for name, measures in self.measures.items():
            given = (each(_flag, stated.get(one)) for one in (name, *measures))
            values[measured_key(name)] = each(_is_measured, *given)
        for name in self._settled:
            cluster = self.cluster_of[name]
            own = map(values.__getitem__, cluster.facts)
            values[name] = each(partial(_only_option, cluster, name), *own)
        for derivation in self.derivations:
            values |= derivation.cells(self.given(stated, values), values)
        return values

    def overlay(self, stated: Mapping[str, Cells]) -> dict[str, Cells]:
        """The values of just these facts, and the flags that say that they are stated."""
        values = {name: filled(cells, self.silence.get(name)) for name, cells in stated.items()}
        for name in stated.keys() & self._flags.keys():
            values[self._flags[name]] = each(_flag, stated[name])
        return values

    def given(self, stated: Mapping[str, Cells], values: Mapping[str, Cells]) -> dict[str, Cells]:
        """What is stated, with the choices that it settles."""
        return {**stated, **{name: values[name] for name in self._settled}}

    def space(self, values: Mapping[str, Value]) -> Space:
        return join([cluster.space_of(values) for cluster in self.clusters])

    def refuse_conflicts(self, case: Case, space: Space) -> None:
        problems = []
        for rule in self.law.impossibilities:
            if rule.tests in space.conflicts:
                read = {name for test in bits(rule.tests) for name in self.law.nodes[test].facts}
                names = [name for name in case.stated if name in read]
                line = max((case.lines.get(name, 0) for name in names), default=0)
                message = f"these contradict each other: {rule.reason}."
                problems.append(case.problem(message, " and ".join(map(case.origin, names)), line))
        if problems:
            raise InputError(dict.fromkeys(problems))


def _flag(value: Value) -> str | None:
    return None if value is None else "yes"


def _is_measured(own: Value, *measures: Value) -> str | None:
    return "yes" if own is None and any(one is not None for one in measures) else None


def _only_option(cluster: Cluster, name: str, *row: Any) -> Value:
    """The one option that is possible, if the others are not."""
    values = dict(zip(cluster.facts, row, strict=True))
    options = values[name]
    if not isinstance(options, frozenset):
        return options  # type: ignore[no-any-return]
    possible = [one for one in options if not cluster.space_of(values | {name: one}).conflicts]
    return possible[0] if len(possible) == 1 else options
