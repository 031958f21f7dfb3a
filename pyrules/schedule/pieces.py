"""The ground that a plan can use: fields, their named areas or their zones, each with its log."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import floor
from typing import TYPE_CHECKING

from quicktions import Fraction

from pyrules.batches import STRAY
from pyrules.case import Case, folded
from pyrules.evaluate.bookkeeping import ends
from pyrules.law.model import Law
from pyrules.read.completion import known
from pyrules.search.planning.ground import is_of_site
from pyrules.values.domain import Number, Value, hull
from pyrules.values.tuples import NamedTuple
from pyrules.workload import Workload

if TYPE_CHECKING:
    from pyrules.maps.zoning import Patch, ZonedField, Zoner

REST = "rest of field"  # the area that is left of a field whose table names others


class Field(NamedTuple):
    name: str
    site: Case  # its `given` and `amounts` hold for any application on it
    areas: Sequence[Case]  # the same, for each that the table of fields names
    rows: Sequence[Case]  # its log
    is_listed: bool  # whether a table of fields gives `site` to any row that names it
    is_bad: bool


@dataclass(frozen=True, eq=False)
class Piece:
    field: Field
    area: str | None
    acres: Number  # 0 if not known
    site: Case
    rows: Sequence[Case]  # those of the log that may lie on it
    patch: Patch | None = None
    place: Callable[[Case], Case] | None = None  # lays its zone's facts under a case's own


def log_of(name: str) -> tuple[str, str]:
    return "planned field", folded(name)


def fields_in(law: Law, workload: Workload, faulty: Callable[[int], bool]) -> dict[str, Field]:
    """By folded name. `faulty` tells of a row whose facts contradict each other."""
    kind = law.vocabulary.kind
    listed: dict[str, list[Case]] = defaultdict(list)
    rows: dict[str, list[Case]] = defaultdict(list)
    for case in workload.ground:
        if case.name and case.kind == kind:
            listed[folded(case.name)].append(case)
    tabled, bad = set(listed), set()
    for position, case in enumerate(workload.cases):
        if not case.name or case.kind != kind or case.log == STRAY:
            continue
        key = folded(case.name)
        if case.unreadable or faulty(position):
            bad.add(key)
        if case.applied and (key in tabled or _is_spread(law, case)):
            rows[key].append(case._replace(log=log_of(key)))
        elif key not in tabled:
            listed[key].append(case)
    for boundary in workload.atlas.boundaries if workload.atlas else ():
        if workload.atlas and (key := folded(boundary.name)) not in listed and key not in rows:
            listed[key].append(workload.atlas.blank._replace(name=boundary.name))
    fields = {}
    for key in listed | rows:
        own = listed.get(key) or [_site_in(law, rows[key])]
        wholes = [each for each in own if not each.playing("area")]
        site = _joined(wholes) if wholes else own[0]._replace(given={}, amounts=())
        areas = [_within(site, each) for each in own if each.playing("area")]
        is_bad = key in bad or any(each.unreadable for each in own)
        is_listed = key in listed and workload.tabular and own[0].source.row is not None
        fields[key] = Field(own[0].name or "", site, areas, rows[key], is_listed, is_bad)
    return fields


def strays_in(law: Law, workload: Workload) -> list[Case]:
    """Manure that names no field, or misspells one, and so may lie on any."""
    own = (case for case in workload.cases if case.kind == law.vocabulary.kind)
    unnamed = (c for c in own if c.log == STRAY or (not c.name and _is_spread(law, c)))
    return [case._replace(log=STRAY) for case in unnamed]


def _is_spread(law: Law, case: Case) -> bool:
    assert law.log is not None
    signs = {name for each in law.log.formulas for name in each.inputs if law.facts[name].planned}
    return not case.stated.keys().isdisjoint({law.log.day, law.log.amount, *signs})


def _site_in(law: Law, rows: Sequence[Case]) -> Case:
    """What a log alone says of its field: only what is true of every row."""
    facts, whole = law.facts, law.roles["whole"]
    sites = [
        row._replace(
            stated={},
            given={n: v for n, v in row.given.items() if is_of_site(facts[n]) or n == whole},
            amounts=[each for each in row.amounts if facts[each[0]].is_found],
        )
        for row in rows
    ]
    return _joined(sites)


def _joined(sites: Sequence[Case]) -> Case:
    """What is true of them all. The first limit that fits is used, so the lowest comes first."""
    if len(sites) == 1:
        return sites[0]
    hulls = ((name, hull(known(e.given.get(name)) for e in sites)) for name in sites[0].given)
    amounts = (each for site in sites for each in site.amounts if known(each[2]) is not None)
    return sites[0]._replace(
        given={name: value for name, value in hulls if value is not None},
        amounts=sorted(dict.fromkeys(amounts), key=lambda each: ends(each[2])),
    )


def _within(site: Case, area: Case) -> Case:
    """An area takes all that it does not state from its field, but for its size."""
    shared = {name: each for name, each in site.given.items() if name != site.roles["whole"]}
    return area._replace(given={**shared, **area.given}, amounts=[*area.amounts, *site.amounts])


def _size(site: Case) -> Number:
    acres: Value = known(site.given.get(site.roles["whole"]))
    return acres if isinstance(acres, int | Fraction) else 0


def _down(acres: Number, places: int) -> Number:
    return Fraction(floor(acres * 10**places), 10**places)


def table_pieces(field: Field) -> Iterator[Piece]:
    names = [str(each.playing("area")) for each in field.areas]

    def piece(area: str | None, acres: Number, site: Case) -> Piece:
        # An area that only the log names may lie anywhere.
        others = {folded(each) for each in (*names, REST)} - {folded(area or "")} if area else ()
        rows = [row for row in field.rows if folded(str(row.playing("area"))) not in others]
        return Piece(field, area, _down(acres, 2), site, rows)

    sizes = list(map(_size, field.areas))
    yield from map(piece, names, sizes, field.areas)
    if not names:
        yield piece(None, _size(field.site), field.site)
    elif _size(field.site) > sum(sizes):
        yield piece(REST, _size(field.site) - sum(sizes) if all(sizes) else 0, field.site)


def zone_pieces(field: Field, zoned: ZonedField, zoner: Zoner) -> Iterator[Piece]:
    from pyrules.maps import plots

    # A named area lies nobody knows where, so every zone takes in its facts.
    site = _joined([field.site, *field.areas] if field.site.given else field.areas or [field.site])
    listed, drawn = _size(field.site), sum(each.acres for each in zoned.patches)
    given = {name: each for name, each in site.given.items() if name != site.roles["area"]}
    site = site._replace(given=given | ({site.roles["whole"]: listed} if listed else {}))
    # A table that gives fewer acres than the boundary may leave out ground that is not farmed.
    share = min(1, listed / drawn) if listed else 1
    parts = [plots.Piece(each.mapped, each.acres, zone=each.name) for each in zoned.patches]
    plot = plots.Plot(zoner, dict(enumerate(field.rows)), parts) if field.rows else None
    for at, patch in enumerate(zoned.patches):
        rows: Mapping[int, Case] = plot.log_on(frozenset({at})) if plot else {}

        def place(case: Case, patch: Patch = patch) -> Case:
            return zoner.place(case, [patch.mapped])

        acres = _down(patch.acres * share + 1e-6, 1)
        yield Piece(field, patch.name, acres, site, list(rows.values()), patch, place)
