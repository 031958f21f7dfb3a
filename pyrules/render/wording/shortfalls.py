"""Where a row falls short, in a sentence: the actual value against the limit, and by how much."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import repeat
from typing import TypeAlias

from pyrules.columns import Array, Cells, array_of, column_of_objects, unmerged
from pyrules.render.phrases import capitalised
from pyrules.results import Screening
from pyrules.results.shortfalls import Bearing, Figures, Measure, Shortfall
from pyrules.values.domain import NONE
from pyrules.values.spell import spell_number

Topic: TypeAlias = str | tuple[str, bool, bool]
LEADS: dict[Bearing, str] = {
    "violation": "",
    "one_of": "At least one of these is a violation: ",
    "possible": "If these rules apply: ",
    "caution": "Caution: ",
    "warning": "Warning: ",
}
_MOST_PLACES = 6
_LACKING = "A fact that decides it is missing, or given as a range."


def topic(shortfall: Shortfall) -> Topic:
    """Shortfalls with one topic have one cause, such as the same limit in two bands of depth."""
    measure = shortfall.measure
    if measure is None or _is_told_by_its_text(shortfall.bearing, shortfall.is_ban):
        return shortfall.text
    return measure.label, measure.is_over, measure.limit_label is None


def _is_told_by_its_text(bearing: Bearing, is_ban: bool) -> bool:
    return is_ban or bearing == "warning"


@lru_cache(4096)
def headline(bearing: Bearing, text: str, is_ban: bool, measure: Measure | None) -> str:
    """With no full stop."""
    if measure is None or _is_told_by_its_text(bearing, is_ban):
        return text.rstrip(".")
    sides = ("before", "after") if measure.unit == "date" else ("under", "over")
    side = "at or " * measure.or_at + sides[measure.is_over]
    limit = (
        "the " * measure.limit_is_fact + measure.limit_label if measure.limit_label else "the limit"
    )
    return capitalised(f"{measure.label} is {side} {limit}")


def shared_label(measures: Collection[Measure]) -> str | None:
    """One name for several limits, such as allowances that differ only in what they are for."""
    names = {each.limit_label for each in measures}
    if len(names) > 1:
        names = {each.limit_family or each.limit_label for each in measures}
    return names.pop() if len(names) == 1 else None


def gap(figures: Figures | None) -> float:
    return abs(figures.actual - figures.limit) if figures else NONE


def against(measure: Measure, figures: Figures) -> str:
    """Such as "15,004 against 15,000 gal/ac (4 over)"."""
    actual, limit, actual_is_range, limit_is_range = figures
    if measure.unit == "date":
        return f"{spell_number(int(actual), 'date')} against {spell_number(int(limit), 'date')}"
    excess, places = abs(actual - limit), 0 if limit >= 100 else 2
    # A near miss must show.
    while 0 < excess < 1 and excess < 10**-places and places < _MOST_PLACES:
        places += 1
    # The difference is taken after rounding, so that the three add up.
    if places:
        own, its, size = _with_decimals(round(actual, places), round(limit, places), places)
    else:
        one, other = round(actual), round(limit)
        own, its, size = f"{one:,}", f"{other:,}", f"{abs(one - other):,}"
    if actual_is_range:
        own = f"at {'least' if measure.is_over else 'most'} {own}"
    if limit_is_range:
        its = f"at {'most' if measure.is_over else 'least'} {its}"
    words = f"{own} against {its} {measure.unit}".rstrip()
    if not excess:
        return words
    least = "at least " if actual_is_range or limit_is_range else ""
    return f"{words} ({least}{size} {'over' if measure.is_over else 'under'})"


@lru_cache(4096)
def _with_decimals(one: float, other: float, places: int) -> list[str]:
    numbers = one, other, abs(one - other)
    return [f"{number:,.{places}f}".rstrip("0").rstrip(".") for number in numbers]


def row_reason(found: Screening, shortfalls: str) -> str:
    """`shortfalls` is the row's text from `RowReasons`, which says nothing of missing facts."""
    if found.coverage and found.coverage.outcome != "lawful":
        return f"{found.coverage.text} {shortfalls}".rstrip()
    if found.verdict == "undetermined" and found.possible_violations:
        return f"{_LACKING} {shortfalls}".rstrip()
    return shortfalls


class RowReasons:
    """Gathers shortfalls into a few sentences for each row, by its position in the workload."""

    def __init__(self, size: int) -> None:
        self.by_position: Array = array_of("", size, object)
        # Every row takes its topics in the order in which they were first met.
        self._topics: dict[Bearing, dict[Topic, list[Shortfall]]] = {one: {} for one in LEADS}

    def add(self, shortfalls: Iterable[Shortfall]) -> None:
        """All those of some rows."""
        import numpy

        for one in shortfalls:
            self._topics[one.bearing].setdefault(topic(one), []).append(one)
        for bearing, topics in self._topics.items():
            if not (said := [_said(own) for own in topics.values() if own]):
                continue
            self._topics[bearing] = {key: [] for key in topics}
            told = numpy.bincount(numpy.concatenate([rows for rows, _ in said]))
            if LEADS[bearing]:
                (rows,) = (told > (bearing == "one_of")).nonzero()
                self._append(rows, array_of(LEADS[bearing].rstrip(), len(rows), object))
            for rows, sentences in said:
                self._append(rows, sentences)

    def _append(self, rows: Array, sentences: Array) -> None:
        before = self.by_position[rows]
        follows = before.astype(bool)
        sentences[follows] = before[follows] + " " + sentences[follows]
        self.by_position[rows] = sentences


def _said(alike: Sequence[Shortfall]) -> tuple[Array, Array]:
    """The rows that these touch, and a sentence for each."""
    import numpy

    def end_to_end(columns: Iterable[Cells], sort: type) -> Array:
        return numpy.concatenate(list(map(array_of, columns, sizes, repeat(sort))))

    sizes, rows = [len(one.positions) for one in alike], [one.positions for one in alike]
    # Of several limits on one amount, a row is told against the one it misses by least.
    order = end_to_end((unmerged(gap, one.figures) for one in alike), float).argsort(kind="stable")
    touched, firsts = numpy.unique(numpy.concatenate(rows)[order], return_index=True)
    leads = [
        (headline(one.bearing, one.text, one.is_ban, one.measure), one.measure) for one in alike
    ]
    told = [
        end_to_end(own, object)[order[firsts]] for own in (leads, [one.figures for one in alike])
    ]
    sentences = unmerged(_sentence, *(column_of_objects(own.tolist()) for own in told))
    return touched, array_of(sentences, len(touched), object)


def _sentence(lead: tuple[str, Measure | None], figures: Figures | None) -> str:
    words, measure = lead
    return f"{words}: {against(measure, figures)}." if figures and measure else f"{words}."
