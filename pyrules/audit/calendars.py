"""Logs whose verdict turns on where a week or a year begins.

Such a reading changes no rule, only which earlier applications count. So a case at the very limit
of a total is applied twice, on days that one reading counts together and the other apart.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, product
from typing import Any

from pyrules.audit.outline import demands, nodes_under
from pyrules.audit.universe import Universe
from pyrules.audit.witnesses import Values, logged_witness, worlds_for
from pyrules.law.terms import quote
from pyrules.law.windows import Window
from pyrules.results.findings import Witness

_GAPS = (2, 30, 180)  # days between the two applications
_DAYS_AHEAD = 366
_TRIED_FOR_EACH_GAP = 2


def tests_on_totals(universe: Universe, reading: str) -> list[int]:
    """The tests that read a total which is added up over the reading's windows."""
    books, law = universe.evaluator.books, universe.law
    totals = {each.fact for each in books.totals if each.over == reading} if books else set()
    return [
        number
        for number, node in enumerate(law.nodes)
        if node.gate == "test" and node.facts & totals and law.used >> number & 1
    ]


def turning_logs(universe: Universe, reading: str) -> Iterator[tuple[str, Witness, Witness]]:
    """Another value of the reading, and one log as it is judged now and under that value."""
    books = universe.evaluator.books
    assert books
    chosen = universe.evaluator.readings[reading]
    others = [each for name, each in books.windows if name == reading and each and each != chosen]
    for values in _at_a_limit(universe, reading, books.amount):
        amount: Any = values[books.amount]
        start: Any = next(universe.typical(books.day, values), None) or universe.first_day
        for value in others:
            windows = books.windows[reading, chosen], books.windows[reading, value]
            for days in _parting_days(start, *windows):
                rows: list[Values] = [{books.day: day, books.amount: amount} for day in days]
                first = logged_witness(universe, values, rows)
                second = logged_witness(universe, values, rows, {reading: value})
                if {first.verdict, second.verdict} == {"violation", "compliant"}:
                    yield value, first, second


def _at_a_limit(universe: Universe, reading: str, amount: str) -> Iterator[Values]:
    """Lawful cases that any more of the amount would make unlawful."""
    law, tests = universe.law, set(tests_on_totals(universe, reading))
    for citation in law.breakable:
        atoms = {"violated(1)": False, f"violation(2,{quote(citation)})": True}
        own = (each for rule in demands(law, citation) for each in nodes_under(law, rule.condition))
        for test, truth in product(sorted(tests.intersection(own)), (True, False)):
            sides = {f"holds(1,{test})": truth, f"holds(2,{test})": not truth}
            if worlds := worlds_for(universe, universe.pairs, atoms | sides, amount):
                yield worlds[0]


def _parting_days(start: int, one: Window, other: Window) -> Iterator[tuple[int, int]]:
    def together(window: Window, days: tuple[int, int]) -> bool:
        first, second = (window.moments(day)[0] for day in days)
        return window.first_moment(second) <= first

    for gap in _GAPS:
        pairs = ((day, day + gap) for day in range(start, start + _DAYS_AHEAD))
        parting = (days for days in pairs if together(one, days) != together(other, days))
        yield from islice(parting, _TRIED_FOR_EACH_GAP)
