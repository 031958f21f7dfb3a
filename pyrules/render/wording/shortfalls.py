"""Where a row falls short, in a sentence: the actual value against the limit, and by how much."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from typing import TypeAlias

from pyrules.columns import Array, Rows, all_at_once, array_of, take, unmerged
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
    return _teller(measure, "", "")(figures)


def _teller(measure: Measure, before: str, after: str) -> Callable[[Figures], str]:
    """A long log asks for very many, so the words round the figures are chosen only once."""
    ends, unit = ("at most ", "at least "), f" {measure.unit}".rstrip()
    leads = before, before + ends[measure.is_over]  # of an exact amount, and of a range
    links = " against ", f" against {ends[not measure.is_over]}"
    openings = f"{unit} (", f"{unit} (at least "
    closing = f" {'over' if measure.is_over else 'under'}){after}"

    def of_days(figures: Figures) -> str:
        own, its = (spell_number(int(day), "date") for day in figures[:2])
        return f"{before}{own} against {its}{after}"

    def of_amounts(figures: Figures) -> str:
        actual, limit, is_range, limit_is_range = figures
        excess, places = abs(actual - limit), 0 if limit >= 100 else 2
        # A near miss must show.
        while excess < 1 and 0 < excess < 10**-places and places < _MOST_PLACES:
            places += 1
        # The difference is taken after rounding, so that the three add up.
        if places:
            (one, own), (other, its) = _rounded(actual, places), _rounded(limit, places)
            size = _rounded(abs(one - other), places)[1]
        else:
            one, other = round(actual), round(limit)
            own, its, size = _whole(one), _whole(other), _whole(abs(one - other))
        if not excess:
            return f"{leads[is_range]}{own}{links[limit_is_range]}{its}{unit}{after}"
        opening = openings[is_range or limit_is_range]
        return f"{leads[is_range]}{own}{links[limit_is_range]}{its}{opening}{size}{closing}"

    return of_days if measure.unit == "date" else of_amounts


_whole = lru_cache(1 << 16)("{:,}".format)


@lru_cache(4096)
def _rounded(number: float, places: int) -> tuple[float, str]:
    digits = f"{number:,.{places}f}"
    return float(digits.replace(",", "")), digits.rstrip("0").rstrip(".")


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
        every = []
        for bearing, topics in self._topics.items():
            if not (said := [each for own in topics.values() if own for each in _said(own)]):
                continue
            self._topics[bearing] = {key: [] for key in topics}
            if LEADS[bearing]:
                told = numpy.bincount(numpy.concatenate([rows for rows, _ in said]))
                (rows,) = (told > (bearing == "one_of")).nonzero()
                every.append((rows, array_of(LEADS[bearing].rstrip(), len(rows), object)))
            every += said
        if every:
            self._join(*map(numpy.concatenate, zip(*every, strict=True)))

    def _join(self, rows: Array, sentences: Array) -> None:
        import numpy

        in_order, counts = sentences[rows.argsort(kind="stable")].tolist(), numpy.bincount(rows)
        ends = counts[counts > 0].cumsum().tolist()
        runs = map(in_order.__getitem__, map(slice, [0, *ends], ends))
        self.by_position[counts.nonzero()] = list(map(" ".join, runs))


def _said(alike: Sequence[Shortfall]) -> Iterator[tuple[Array, Array]]:
    """Each row that these touch, once, with a sentence for it."""
    for one, places in zip(alike, nearest(alike), strict=True):
        if len(places):
            words = headline(one.bearing, one.text, one.is_ban, one.measure)
            tell = _teller(one.measure, f"{words}: ", ".") if one.measure else None
            sentences = all_at_once(
                partial(_sentences, f"{words}.", tell), take(one.figures, places)
            )
            yield one.positions[places], array_of(sentences, len(places), object)


def nearest(alike: Sequence[Shortfall]) -> list[Rows]:
    """Of several limits on one amount, a row is told against the one that it misses by least.

    This gives, for each shortfall, the places of the rows that are told against it.
    """
    import numpy

    if len(alike) == 1:
        return [range(len(alike[0].positions))]
    size = max(one.positions.max() for one in alike) + 1
    least, owners = numpy.full(size, numpy.nan), numpy.empty(size, int)
    for number, one in enumerate(alike):
        gaps = array_of(unmerged(gap, one.figures), len(one.positions), float)
        is_less = ~(gaps >= least[one.positions])
        least[one.positions[is_less]], owners[one.positions[is_less]] = gaps[is_less], number
    return [(owners[one.positions] == number).nonzero()[0] for number, one in enumerate(alike)]


def _sentences(
    plain: str, tell: Callable[[Figures], str] | None, every: list[Figures | None]
) -> list[str]:
    return [tell(figures) if figures and tell else plain for figures in every]
