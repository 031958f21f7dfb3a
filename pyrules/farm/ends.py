"""The rows and the ground of a farm that are open only at the very end of a range."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, TypeAlias

from pyrules.case import Case
from pyrules.law.ends import included_ends, without
from pyrules.render.wording.checks import advice
from pyrules.results import Note, Screening
from pyrules.workload import Workload

if TYPE_CHECKING:
    from pyrules.api import Rules

Log: TypeAlias = Sequence[Case]
# Gives, for each of some logs, whether each of its cases is open.
Judge: TypeAlias = Callable[[Sequence[Log]], list[list[bool]]]


def open_at_the_ends(
    rules: Rules, logs: Sequence[tuple[Log, list[bool]]], grounds: Sequence[Case]
) -> tuple[Note, ...]:
    """`logs` say which of their rows are undetermined. `grounds` are those that may take manure."""

    def rows(tried: Sequence[Log]) -> list[list[bool]]:
        found = iter(rules.screen(_workload(tried)))
        answers = ([next(found) for _ in log] for log in tried)
        return [
            [not isinstance(each, Screening) or each.verdict == "undetermined" for each in log]
            for log in answers
        ]

    def areas(tried: Sequence[Log]) -> list[list[bool]]:
        return [[each == "may"] for each in rules._standings([log[0] for log in tried])]

    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for noun, judge, asked in (
        ("row", rows, logs),
        ("area", areas, [([each], [True]) for each in grounds]),
    ):
        for case, name in _hanging(rules, asked, judge):
            counts[case.kind, name][noun] += 1
    notes = []
    for (kind, name), count in counts.items():
        facts = rules.vocabulary(kind).facts
        what = " and ".join(f"{n:,} {noun}{'s' * (n != 1)}" for noun, n in count.items())
        notes.append(
            Note(
                f"The answer on {what} is open only at the very end of the range given for "
                f"{facts[name].label}. {advice(facts, name)}"
            )
        )
    return tuple(notes)


def _hanging(
    rules: Rules, logs: Sequence[tuple[Log, list[bool]]], judge: Judge
) -> Iterator[tuple[Case, str]]:
    """Each open case that is settled inside its ranges, with each fact whose end keeps it open."""
    facts = {
        kind: rules.vocabulary(kind).facts
        for kind in {each.kind for log, _ in logs for each in log}
    }

    def ranged(log: Log) -> set[str]:
        return {name for case in log for name, _ in included_ends(facts[case.kind], case.stated)}

    def trimmed(log: Log, but: str = "") -> Log:
        ends = (included_ends(facts[case.kind], case.stated) for case in log)
        return [
            case._replace(stated=without(case.stated, (end for end in own if end.fact != but)))
            for case, own in zip(log, ends, strict=True)
        ]

    logs = [(log, were_open) for log, were_open in logs if ranged(log)]
    inside = judge([trimmed(log) for log, _ in logs]) if logs else []
    trials = [
        (log, name, settled)
        for (log, before), after in zip(logs, inside, strict=True)
        if any(settled := [was and not now for was, now in zip(before, after, strict=True)])
        for name in sorted(ranged(log))
    ]
    reopened = judge([trimmed(log, name) for log, name, _ in trials]) if trials else []
    for (log, name, settled), again in zip(trials, reopened, strict=True):
        yield from (
            (case, name) for case, *both in zip(log, settled, again, strict=True) if all(both)
        )


def _workload(logs: Sequence[Log]) -> Workload:
    """A log may be tried more than once, so the cases' own keys cannot tell them apart."""
    return Workload.of([case._replace(log=at) for at, log in enumerate(logs) for case in log])
