"""What a log leaves for a planned application, and whether the application harms the log."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from pyrules.batches import STRAY, divide
from pyrules.case import Case
from pyrules.evaluate.bookkeeping import Bookkeeping, ends
from pyrules.evaluate.evaluator import Evaluator
from pyrules.evaluate.log_rows import LogRow
from pyrules.evaluate.workloads import Table
from pyrules.law.windows import Window
from pyrules.results import Screening
from pyrules.values.domain import NONE, Number, Value, is_open
from pyrules.workload import Workload

_RANKS = {"violation": 2, "undetermined": 1}


def most_before(
    evaluator: Evaluator, rows: Sequence[Case], planned: Case, roles: Mapping[str, str]
) -> dict[str, Value]:
    """The most that each total may hold beside the planned row, in any window that holds it.

    So a row that is dated later in the same week or year counts too. NONE is an unknown amount.
    """
    books = evaluator.books
    assert books is not None
    if not rows:
        return {}
    day, counted = planned.stated[books.day], list(_counted(books, rows, planned, roles))
    later = (ends(row.stated.get(books.day))[1] for row in rows)
    days = [day, *sorted({each for each in later if ends(day)[1] < each < NONE})]
    named = (books.amount, books.form, *books.windows_of, *_years(books, evaluator.readings))
    bare = {name: planned.stated[name] for name in named if name in planned.stated}
    probes = [
        planned._replace(stated=bare | {books.day: each, books.amount: 0}, log=0) for each in days
    ]
    workload = Workload.of([each._replace(readings=()) for each in (*counted, *probes)])
    (batch,) = divide(workload.stored)
    table, found = Table(evaluator, workload, batch), dict[str, Value](books.fixed)
    for row, other in enumerate(days, len(counted)):
        for name, total in LogRow(table.logs, row, {}, None).earlier(evaluator.readings).items():
            if name in books.windows_of:
                window = books.window(books.windows_of[name], evaluator.readings)
                year = planned.stated.get(window.named_by or "")
                if (
                    window.first_moment(window.moments(other, year)[1])
                    <= window.moments(day, year)[0]
                ):
                    found[name] = max(ends(total)[1], ends(found.get(name, 0))[1])
    return {name: each for name, each in found.items() if each}


def _years(books: Bookkeeping, readings: Mapping[str, str]) -> list[str]:
    return [each.named_by for each in _windows(books, readings) if each.named_by]


def _windows(books: Bookkeeping, readings: Mapping[str, str]) -> set[Window]:
    return {books.window(each, readings) for each in books.windows_of.values()}


def _counted(
    books: Bookkeeping, rows: Sequence[Case], planned: Case, roles: Mapping[str, str]
) -> Iterator[Case]:
    """As one log, in which every row may lie under the planned one."""
    cap, allowance = roles["cap"], roles["allowance"]
    for row in rows:
        stated = {name: each for name, each in row.stated.items() if name != books.area}
        if cap in stated:  # another form uses up its share of whichever limit is the lower
            stated[allowance] = min(ends(stated[n])[0] for n in (cap, allowance) if n in stated)
        own = row._replace(stated=stated, log=STRAY if row.log == STRAY else 0)
        yield own
        # A total that a row states for itself may be of manure that the log leaves out.
        names = (each.fact for each in books.totals if books.law.facts[each.fact].unit_fact)
        said = [stated[n] for n in names if stated.get(n) not in (None, planned.stated.get(n))]
        if unlogged := max((ends(each)[1] for each in said), default=0):
            inputs = {name for _, own_inputs, _ in books.formulas for name in own_inputs}
            rest = {name: each for name, each in stated.items() if name not in inputs}
            yield own._replace(stated=rest | {books.amount: unlogged})


def turning_days(evaluator: Evaluator, rows: Sequence[Case], first: int, last: int) -> set[int]:
    """After `first`: the days on which a row may come to share a window, or cease to."""
    books, found = evaluator.books, set[int]()
    assert books is not None
    days: set[Number] = {each for row in rows for each in ends(row.stated.get(books.day))}
    for window in _windows(books, evaluator.readings) if rows else ():
        if window.days:
            shifts = (window.days, 1 - window.days)
            found |= {int(day) + by for day in days - {0, NONE} for by in shifts}
        else:
            starts = [window.first_moment(window.moments(day)[0]) for day in range(first, last + 1)]
            found |= {first + at for at in range(1, len(starts)) if starts[at] != starts[at - 1]}
    return {day for day in found if first < day <= last}


def may_follow(row: Case, day: int) -> bool:
    own = row.playing("day")
    return ends(own)[1] > day or (is_open(own) and ends(own)[1] == day)


def is_worse(after: object, before: object) -> bool:
    """Of one row of the log, with a plan and without it."""
    if not (isinstance(after, Screening) and isinstance(before, Screening)):
        return isinstance(before, Screening)
    cited = {*before.violations, *before.possible_violations}
    return (
        _RANKS.get(after.verdict, 0) > _RANKS.get(before.verdict, 0)
        or not cited.issuperset((*after.violations, *after.possible_violations))
        or not set(before.warnings).issuperset(after.warnings)
    )
