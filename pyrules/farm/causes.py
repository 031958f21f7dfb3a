"""A farm's rows gathered by what is wrong with them, whatever provision says so."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal

from pyrules.law import citations
from pyrules.render.wording.shortfalls import Topic, gap, nearest, shared_label, topic
from pyrules.results import Screening
from pyrules.results.farm import FarmCause
from pyrules.results.shortfalls import Figures, Shortfall
from pyrules.values.domain import NONE

Part = Literal["violation", "warning", "doubt"]
_PARTS: dict[str, Part] = {
    "violation": "violation",
    "one_of": "violation",
    "warning": "warning",
    "possible": "doubt",
    "caution": "doubt",
}


def causes(
    shortfalls: Iterable[Shortfall], screenings: Sequence[object], fields: dict[int, str]
) -> tuple[FarmCause, ...]:
    """`fields` names the field of each row that counts. Bans come first, then the most rows."""
    alike: dict[tuple[Part, Topic], list[Shortfall]] = defaultdict(list)
    for each in shortfalls:
        if any(position in fields for position in each.positions.tolist()):
            alike[_PARTS[each.bearing], topic(each)].append(each)
    found = [_cause(part, own, screenings, fields) for (part, _), own in alike.items()]
    return tuple(
        sorted(found, key=lambda cause: (not _is_outright(cause), -cause.rows, cause.citations))
    )


def _is_outright(cause: FarmCause) -> bool:
    return cause.is_ban and cause.part == "violation"


def _cause(
    part: Part, alike: Sequence[Shortfall], screenings: Sequence[object], fields: dict[int, str]
) -> FarmCause:
    cited: dict[int, set[str]] = defaultdict(set)
    least: dict[int, tuple[Shortfall, Figures | None]] = {}
    for each, places in zip(alike, nearest(alike), strict=True):
        rows = list(each.by_row())
        for position, _ in rows:
            cited[position].add(each.citation)
        least |= {at: (each, own) for at, own in map(rows.__getitem__, places) if at in fields}
    ranked = sorted(least, key=lambda at: (-_proportion(least[at][1]), at))

    def is_sure(position: int) -> bool:
        found = screenings[position]
        return not isinstance(found, Screening) or cited[position].issuperset(found.one_of)

    sure = [at for at in ranked if part != "violation" or is_sure(at)]
    worst = (sure or ranked)[0]
    shortfall, figures = least[worst]
    measure = shortfall.measure
    if measure and measure.limit_label:
        measures = [each.measure for each in alike if each.measure]
        measure = measure._replace(limit_label=shared_label(measures))
    names = dict.fromkeys(fields[at] for at in sure)
    return FarmCause(
        part,
        tuple(sorted({each.citation for each in alike if each.citation}, key=citations.order)),
        shortfall.bearing,
        shortfall.text,
        shortfall.is_ban,
        measure,
        rows=len(least),
        fields=tuple(names),
        perhaps=tuple(dict.fromkeys(fields[at] for at in ranked if fields[at] not in names)),
        figures=figures,
    )


def _proportion(figures: Figures | None) -> float:
    if figures is None:
        return -1
    return gap(figures) / abs(figures.limit) if figures.limit else NONE
