"""Where a row falls short, in a sentence: the actual value against the limit, and by how much."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import TypeAlias

from pyrules.columns import each_object
from pyrules.render.phrases import capitalised
from pyrules.results import Screening
from pyrules.results.shortfalls import Bearing, Figures, Measure, Shortfall
from pyrules.values.domain import NONE
from pyrules.values.spell import spell_number

Topic: TypeAlias = str | tuple[str, bool, bool]
_Said: TypeAlias = dict[int, tuple[float, str]]  # by position: the gap, and its sentence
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
    excess = abs(actual - limit)
    places = 0 if limit >= 100 else 2
    while excess and excess < 10**-places and places < _MOST_PLACES:  # a near miss must show
        places += 1
    own, other = ("at least ", "at most ") if measure.is_over else ("at most ", "at least ")
    words = (
        f"{own * actual_is_range}{_rounded(actual, places)} against "
        f"{other * limit_is_range}{_rounded(limit, places)} {measure.unit}"
    ).rstrip()
    if not excess:
        return words
    shown = abs(round(actual, places) - round(limit, places))  # so that the three add up
    size = "at least " * (actual_is_range or limit_is_range) + _rounded(shown, places)
    return f"{words} ({size} {'over' if measure.is_over else 'under'})"


@lru_cache(1 << 15)
def _rounded(number: float, places: int) -> str:
    return f"{number:,.{places}f}".rstrip("0").rstrip(".") if places else f"{round(number):,}"


def row_reason(found: Screening, shortfalls: str) -> str:
    """`shortfalls` is the row's text from `RowReasons`, which says nothing of missing facts."""
    if found.coverage and found.coverage.outcome != "lawful":
        return f"{found.coverage.text} {shortfalls}".rstrip()
    if found.verdict == "undetermined" and found.possible_violations:
        return f"{_LACKING} {shortfalls}".rstrip()
    return shortfalls


class RowReasons:
    """Gathers shortfalls into a few sentences for each row, by its position in the workload."""

    def __init__(self) -> None:
        self.by_position: dict[int, str] = {}
        # Every row takes its topics in the order in which they were first met.
        self._topics: dict[Bearing, dict[Topic, _Said]] = {bearing: {} for bearing in LEADS}

    def add(self, shortfalls: Iterable[Shortfall]) -> None:
        """All those of some rows."""
        for each in shortfalls:
            _say(each, self._topics[each.bearing].setdefault(topic(each), {}))
        reasons: dict[int, str] = {}
        for bearing, topics in self._topics.items():
            joined: dict[int, str] = {}
            several = set[int]()
            for said in topics.values():
                several |= _add_to(joined, {at: words for at, (_, words) in said.items()})
                said.clear()
            for at in several if bearing == "one_of" else joined:
                joined[at] = LEADS[bearing] + joined[at]
            _add_to(reasons, joined)
        shared: dict[str, str] = {}  # one copy of each, since many rows agree
        self.by_position |= {at: shared.setdefault(text, text) for at, text in reasons.items()}


def _say(shortfall: Shortfall, said: _Said) -> None:
    bearing, _, text, is_ban, measure, positions, every = shortfall
    words = headline(bearing, text, is_ban, measure)

    def sentence(figures: Figures | None) -> tuple[float, str]:
        if figures is None or measure is None:
            return NONE, f"{words}."
        return gap(figures), f"{words}: {against(measure, figures)}."

    found = dict(zip(positions, each_object(sentence, every), strict=True))
    # Of several limits on one amount, a row is told against the one it misses by least.
    shared = filter(said.__contains__, found)
    said |= found | {at: said[at] for at in shared if said[at][0] <= found[at][0]}


def _add_to(texts: dict[int, str], more: dict[int, str]) -> set[int]:
    """Gives the positions that had some text already."""
    shared = set(filter(texts.__contains__, more))
    for at in shared:
        more[at] = f"{texts[at]} {more[at]}"
    texts |= more
    return shared
