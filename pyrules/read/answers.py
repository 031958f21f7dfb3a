"""A farm file's `answers`: what has been found out about one field since its sheets were made."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from pyrules.case import Case, folded
from pyrules.read.completion import known
from pyrules.read.notices import quoted
from pyrules.read.rows import Site
from pyrules.read.table import Table
from pyrules.values.domain import Value, hull


class Answers:
    """Each is a case, whose name, and any day and area, pick the rows that it is for.

    It fills a gap or narrows a range. It never overrules a sheet, which would hide a violation.
    """

    def __init__(self, cases: Iterable[Case] = ()) -> None:
        self._by_name: dict[tuple[str, str], list[Case]] = defaultdict(list)
        # The most particular come first, since the first to fill a gap keeps it.
        for case in sorted(cases, key=lambda c: (not c.playing("day"), not c.playing("area"))):
            self._by_name[case.kind, folded(case.name or "")].append(case)
        self._met: set[int] = set()
        self._overruled: dict[str, None] = {}

    def __bool__(self) -> bool:
        return bool(self._by_name)

    def write(self, table: Table, index: int, site: Site | None) -> Site | None:
        """Writes into one row, which lies on `site`. Amounts go into the site that is returned."""
        layout = table.layout_of(index)
        picks = [layout.reader.roles.get(role, "") for role in ("day", "area")]
        for answer in self._by_name.get((layout.reader.kind, folded(table.name_of(index))), ()):
            stated = (site.stated if site else {}) | layout.stated(index)
            matches = [_same(answer.given.get(name), stated.get(name)) for name in picks]
            if any(n in answer.given and not same for n, same in zip(picks, matches, strict=True)):
                continue
            self._met.add(id(answer))
            for name, value in answer.given.items():
                said = known(stated.get(name))
                if name in picks or known(value) is None or value == said:
                    continue
                # What is measured on a field says nothing of an area that has its own figure.
                is_here = matches[1] and not (site and name in site.rest)
                if said is None or (is_here and hull([said, value]) == said):
                    layout.write(index, name, value)
                elif is_here:
                    label = layout.reader.facts[name].label
                    self._overruled[
                        f"{table.sheet.place}: this says otherwise than the answer on {label} for "
                        f"{quoted(answer.name or '')}, and is what counts. Correct one of them."
                    ] = None
            if answer.amounts:
                site = site or Site({}, [])
                site = site._replace(amounts=[*site.amounts, *answer.amounts])
        return site

    def notices(self) -> Iterator[str]:
        yield from self._overruled
        for answer in (each for own in self._by_name.values() for each in own):
            if id(answer) not in self._met:
                yield f"An answer for {quoted(answer.name or '')} fits no row of the sheets."


def _same(one: Value, other: Value) -> bool:
    return folded(str(one)) == folded(str(known(other)))
