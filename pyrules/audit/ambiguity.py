"""Finds, for each reading, a case whose verdict turns on it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any

from pyrules.audit.calendars import tests_on_totals, turning_logs
from pyrules.audit.clauses import fate, peculiarities
from pyrules.audit.limits import bounds_of
from pyrules.audit.scope import Scope, finding
from pyrules.audit.searching import Search
from pyrules.audit.universe import Universe
from pyrules.audit.witnesses import Values, witness, worlds_for
from pyrules.law.model import Law
from pyrules.law.vocabulary import Reading
from pyrules.results.findings import Finding, Witness

_LONG_OPENING = 5  # words
_PROVED_IDLE = "No verdict turns on it while the other readings stand."
_NOT_SHOWN = "No log of two like applications turns on it, though a longer one may."


def analyse(scope: Scope) -> Iterator[Finding]:
    decisive: set[str] = set()
    idle: dict[str, tuple[Reading, str]] = {}
    plain = scope.universes(with_history=False)
    for universe, single in zip(scope.universes(with_history=True), plain, strict=True):
        readings = [r for r in universe.law.vocabulary.readings.values() if r.name not in decisive]
        if not readings:
            continue
        session = universe.session("audit/ambiguity")
        for reading in readings:
            if found := next(_turning(universe, single, session, reading), None):
                decisive.add(reading.name)
                scope.turns_on[found.id] = reading.name
                yield found
            elif tests_on_totals(single, reading.name):
                idle[reading.name] = reading, _NOT_SHOWN
            else:
                idle.setdefault(reading.name, (reading, _PROVED_IDLE))
    for name, (reading, why) in idle.items():
        if name not in decisive:
            yield finding(
                "ambiguity", [reading.citation], f"{reading.question} {why}", (), 10, name
            )


def _turning(
    universe: Universe, single: Universe, session: Search, reading: Reading
) -> Iterator[Finding]:
    yield from _in_one_case(universe, session, reading)
    # A reading inside a definition shows only when the defined fact is worked out.
    if universe.law.definitions:
        yield from _in_one_case(universe.measured, session, reading)
    if tests_on_totals(single, reading.name):
        books = single.evaluator.books
        assert books
        for value, first, second in turning_logs(single, reading.name):
            rows: Any = first.case["applications"]
            days = " and again on ".join(row[books.day] for row in rows)
            case = f"Take {rows[0][books.amount]} applied on {days}."
            yield _finding(single, reading, value, case, (first, second), 44)


def _in_one_case(universe: Universe, session: Search, reading: Reading) -> Iterator[Finding]:
    for value in reading.values:
        atoms = {f"changed({reading.name},{value})": True}
        if worlds := worlds_for(universe, session, atoms):
            pair = witness(universe, worlds[0]), witness(universe, worlds[0], {reading.name: value})
            assert pair[0].verdict != pair[1].verdict
            turns = session.consequences(universe.assume(session, atoms)) or ()
            beside, over = _beside(universe.law, reading), _over_limits(universe, worlds[0], pair)
            where = peculiarities(universe, worlds[0], pair, beside, always=over)
            case = f"Take a case where {where}." if where else "Take an ordinary case."
            yield _finding(universe, reading, value, case, pair, min(40 + 2 * len(turns), 55))


def _over_limits(universe: Universe, values: Values, pair: Sequence[Witness]) -> set[str]:
    """The facts in each limit that is passed. They decide the case, however ordinary."""
    passed = universe.spaces.space(values).passed
    return {
        name
        for case in pair
        for citation in case.violations
        for bound in bounds_of(
            universe.law, citation, {**universe.evaluator.readings, **case.readings}
        )
        if bool(passed >> bound.test & 1) != bound.passes_when
        for name in bound.counts
    }


def _beside(law: Law, reading: Reading) -> set[str]:
    """The facts that are tested in the same breath as the reading."""
    asks = {n for n, node in enumerate(law.nodes) if node.term[:2] == ("read_as", reading.name)}
    holders = (node for node in law.nodes if not asks.isdisjoint(node.parts))
    return {
        name for node in holders for part in node.parts for name in law.conditions.facts_under(part)
    }


def _elided(meaning: str, said: str) -> str:
    """Without a long opening that was just said."""
    pairs = zip(meaning.split(), said.split(), strict=False)
    shared = list(takewhile(lambda pair: pair[0] == pair[1], pairs))
    return " ".join(meaning.split()[len(shared) :]) if len(shared) >= _LONG_OPENING else meaning


def _finding(
    universe: Universe,
    reading: Reading,
    value: str,
    case: str,
    pair: tuple[Witness, Witness],
    weight: int,
) -> Finding:
    (first, second), chosen = pair, reading.values[universe.evaluator.readings[reading.name]]
    words = (
        f"{reading.question} {case} If {chosen}, it {fate(first)}; "
        f"if {_elided(reading.values[value], chosen)}, it {fate(second)}."
    )
    found = finding("ambiguity", [reading.citation], words, pair, weight, reading.name)
    cited = [reading.citation, *first.violations, *second.violations]
    return found._replace(citations=tuple(dict.fromkeys(cited)))
