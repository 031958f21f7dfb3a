"""Rows that two files both hold, as when a log is exported twice. They would count double."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from pyrules.case import Case, Label, folded
from pyrules.columns import at, distinct
from pyrules.read.tree import some
from pyrules.workload import Stored

_MOST_NOTICES = 8
_MOST_COMPARED = 50  # of one field on one day, so that time grows only with the rows


def repeats(parts: Sequence[Stored]) -> Iterator[str]:
    logs = [(part, keys) for part in parts if any(distinct(keys := part.laws_and_logs()[1]))]
    seen: dict[object, list[tuple[Stored, int]]] = defaultdict(list)
    found: dict[tuple[str, str], list[str]] = defaultdict(list)
    for part, keys in logs if len(logs) > 1 else ():
        own = [
            ((folded(label.name), label.day, folded(str(label.area))), position, label)
            for position, label in enumerate(part.labels())
            if label.name and label.applied and at(keys, position) is not None
        ]
        for key, position, label in own:
            twins = (other[place] for other, place in seen.get(key, ()))
            if twin := next((each for each in twins if _agree(each, part[position])), None):
                found[_place(label), _place(twin.label())].append(str(label.row))
        for key, position, _ in own:
            if len(seen[key]) < _MOST_COMPARED:
                seen[key].append((part, position))
    for (place, other), rows in list(found.items())[:_MOST_NOTICES]:
        yield (
            f"{place}: {len(rows):,} of its rows repeat those of {other}, and each is counted "
            f"twice. If they are the same applications, give only one copy: row {some(rows)}."
        )


def _agree(one: Case, other: Case) -> bool:
    """Two exports may differ in their columns, so only what both state is compared."""
    return all(other.stated.get(name, value) == value for name, value in one.stated.items())


def _place(label: Label) -> str:
    return f"{label.file}, sheet {label.sheet}" if label.sheet else str(label.file)
