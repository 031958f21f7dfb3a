"""Judges the same rows and ground under two laws, so that what changes can be added up."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from copy import copy
from functools import cache, partial
from typing import TYPE_CHECKING

from pyrules.api.lawbook import Complaint
from pyrules.case import Case, Label, folded
from pyrules.errors import InputError, Problem
from pyrules.impact.pieces import UNREACHED, Piece, marks_of_ground, marks_of_row
from pyrules.results import Screening
from pyrules.results.comparison import ANY, CaseChange
from pyrules.results.coverage import AcreChange, Footprint
from pyrules.results.maps import Prospect
from pyrules.search.planning.prospects import Prospector
from pyrules.values.domain import Value
from pyrules.workload import Workload

if TYPE_CHECKING:
    from pyrules.api.rules import Rules


class Measurement:
    """The workload was read under the later law, so it may hold what the earlier does not know."""

    def __init__(self, old: Rules, new: Rules, workload: Workload, on_problem: Complaint) -> None:
        self._old, self._new, self._workload = old, new, workload
        self._earlier, self._places = _as_known_to(old, new, workload)
        self._labels = list(workload.stored.labels())
        self.acres: list[AcreChange] = []
        self._mapped = list(self._on_the_map()) if workload.atlas else []
        earlier, later = old.screen(self._earlier), new.screen(workload)
        problems = dict.fromkeys(each for each in (*earlier, *later) if isinstance(each, Problem))
        if problems and on_problem is None:
            raise InputError(problems)
        for problem in problems if on_problem else ():
            on_problem(problem)  # type: ignore[misc]
        self.verdicts: dict[int, tuple[Screening | None, Screening]] = {}  # of each good row
        for row, after in enumerate(later):
            before = earlier[self._places[row]] if row in self._places else None
            if isinstance(after, Screening) and not isinstance(before, Problem):
                self.verdicts[row] = before, after

    def changed_cases(self) -> tuple[CaseChange, ...]:
        """Only these are put into words, which takes far longer than a verdict."""
        pairs = self.verdicts.items()
        rows = [row for row, (old, new) in pairs if old and old.verdict != new.verdict]
        if not rows:
            return ()
        before = self._old._checks(self._earlier, wanted={self._places[row] for row in rows})
        after = self._new._checks(self._workload, wanted=set(rows))
        return tuple(CaseChange(before[self._places[row]], after[row]) for row in rows)

    def pieces(self) -> Iterator[Piece]:
        footprints = self._new._footprints(self._workload)
        names = {folded(each.name): each.name for each in self.acres}
        mapped, spread = set(names), set()
        prospects = [cache(partial(_prospector, each)) for each in (self._old, self._new)]
        for row, (before, after) in self.verdicts.items():
            label, footprint = self._labels[row], footprints[row]
            field = label.name or _place(label, row)
            field = names.setdefault(folded(field), field)
            if not (case := self._bare_ground(row, footprint)):
                spread.add(field)
                old = marks_of_row(before) if before else UNREACHED
                yield Piece("applications", field, footprint, old, marks_of_row(after))
            elif folded(field) not in mapped:
                was = self._earlier.cases[self._places[row]] if before else None
                then = was and _prospect(self._old, prospects[0](was.kind), was)
                now = _prospect(self._new, prospects[1](case.kind), case)
                yield Piece("unspread", field, footprint, *marks_of_ground(then, now))
        yield from self._mapped
        yield from (e._replace(subject="unspread") for e in self._mapped if e.field not in spread)

    def _bare_ground(self, row: int, footprint: Footprint) -> Case | None:
        """The row's case if it only describes ground, as in a table of fields with no log."""
        label = self._labels[row]
        is_bare = self._workload.tabular and label.day is None and footprint.rate is None
        case = self._workload.cases[row] if is_bare or not label.applied else None
        return case if case and "amount" in self._new.vocabulary(case.kind).roles else None

    def _on_the_map(self) -> Iterator[Piece]:
        from pyrules.maps.changes import overlaps
        from pyrules.render.wording.coverage import net_acres

        before, after = self._old._overlay(self._earlier).zones(), self._new._zones(self._workload)
        self._new._overlay(self._workload, before)  # a row that names a zone stays on its ground
        for key, field in before.items():
            name, old, new = field.boundary.name, field.patches, after[key].patches
            pieces = [
                Piece("map", name, Footprint(acres, part=part), *marks_of_ground(then, now))
                for part, (then, now, acres) in enumerate(overlaps(old, new))
            ]
            rates = (
                round(sum(e.footprint.acres or 0 for e in pieces if (mark, ANY) in e.after), 2)
                for mark in ("lower_rate", "higher_rate")
            )
            self.acres.append(AcreChange(name, net_acres(old), net_acres(new), *rates))
            yield from pieces


def _place(label: Label, row: int) -> str:
    """Stands for the name of a field that has none, and so is taken for no other."""
    return f"{label.file}:{label.row} #{row + 1}" if label.file else f"#{row + 1}"


def _prospector(rules: Rules, _kind: str) -> Prospector:
    return Prospector(rules._evaluator_of)


def _prospect(rules: Rules, prospector: Prospector, case: Case) -> Prospect:
    facts = rules.vocabulary(case.kind).facts

    def place(**form: Value) -> Case:
        """With the limits that the tables give for that form, and none in another's unit."""
        changed = {name for name, option in form.items() if case.stated.get(name) != option}
        stated = {n: each for n, each in case.stated.items() if facts[n].unit_fact not in changed}
        own = {name: each for name, by, each, of in case.amounts[::-1] if form.get(by, "") == of}
        return case._replace(stated=stated | own | form)

    with rules._lock:
        if "form" not in rules.vocabulary(case.kind).roles:
            return Prospect(rules._standings([case])[0], (), (), (), (), ())
        found = prospector.prospect(place)
    if isinstance(found, Problem):
        raise InputError([found])
    return found


def _as_known_to(old: Rules, new: Rules, workload: Workload) -> tuple[Workload, dict[int, int]]:
    """Without the facts and kinds that only the reform brings, and each row's place in that."""
    facts = {kind: old.vocabulary(kind).facts for kind in old.kinds()}
    if all(new.vocabulary(kind).facts.keys() == facts.get(kind, {}).keys() for kind in new.kinds()):
        return workload, {row: row for row in range(len(workload.cases))}

    def known(kind: str, stated: Mapping[str, Value]) -> dict[str, Value]:
        return {name: each for name, each in stated.items() if name in facts[kind]}

    cases = {
        row: case._replace(
            stated=known(case.kind, case.stated),
            given=known(case.kind, case.given),
            amounts=[each for each in case.amounts if each[0] in facts[case.kind]],
        )
        for row, case in enumerate(workload.cases)
        if case.kind in facts
    }
    if atlas := workload.atlas:
        completion = copy(atlas.completion)
        completion.plain = known(atlas.blank.kind, completion.plain)
        atlas = atlas._replace(completion=completion)
    places = {row: place for place, row in enumerate(cases)}
    return workload._replace(cases=list(cases.values()), atlas=atlas), places
