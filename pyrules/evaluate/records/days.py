"""One day's figure, from its several samples of one parameter, all in one unit by now."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import reduce

from quicktions import Fraction

from pyrules.evaluate.records.spans import across, added, either, mean, scaled
from pyrules.read.records.samples import ANYTHING, Sample
from pyrules.values.domain import NONE, Span
from pyrules.values.gauges import gauge_of


def _gathered(samples: Sequence[Sample], key: Callable[[Sample], Hashable]) -> list[list[Sample]]:
    found: dict[Hashable, list[Sample]] = {}
    for sample in samples:
        found.setdefault(key(sample), []).append(sample)
    return list(found.values())


def _part(sample: Sample) -> tuple[bool, str]:
    return gauge_of(sample.unit).per_acre, sample.cell


def _row(sample: Sample) -> tuple[str, int]:
    return sample.origin.sheet.place, sample.row


def _sum(samples: Sequence[Sample]) -> Span:
    return added([each.value for each in samples])


def between_ends(samples: list[Sample]) -> list[Sample]:
    """A lowest and a highest become one sample, somewhere between them."""
    found = [each for each in samples if not each.end]
    for own in _gathered([each for each in samples if each.end], _part):
        low = min([each.value.low for each in own if each.end == "least"] or [ANYTHING.low])
        high = max([each.value.high for each in own if each.end == "most"] or [ANYTHING.high])
        value = Span(min(low, high), max(low, high), False, high == NONE)
        found.append(own[0]._replace(value=value))
    return found


def repeated(samples: Sequence[Sample]) -> Sample | None:
    """One whose sheet lists just the amount that another sheet does."""
    for own in _gathered(samples, _part) if samples[1:] else ():
        sheets = _gathered(own, lambda each: each.origin.sheet.place)
        if sheets[1:] and len(set(map(_sum, sheets))) == 1 and _sum(own).high:
            return sheets[1][0]
    return None


def days_amount(samples: Sequence[Sample]) -> Span:
    """Cells add up. A figure for the whole system, or for an acre, says the same in another way."""
    cells, others = list[Span](), list[Span]()
    for own in _gathered(samples, _part):
        amount, (per_acre, cell) = _sum(own), _part(own[0])
        if own[1:] and any(each.end or gauge_of(each.unit).period for each in own):
            # Two rates on one day may be one flow read twice, or two flows.
            amount = Span(min(each.value.low for each in own), amount.high)
        elif again := repeated(own):
            once = [each for each in own if _row(each)[0] == _row(again)[0]]
            amount = Span(_sum(once).low, amount.high)
        (cells if cell and not per_acre else others).append(amount)
    return reduce(either, [*others, added(cells)] if cells else others)


def blended(strengths: Sequence[Sample], volumes: Sequence[Sample]) -> Span:
    """The concentration of all that a day's volumes held, each with the result that is its own."""
    values = [each.value for each in strengths]
    if not (values[1:] and volumes):
        return mean(values)
    gauges = {(gauge_of(each.unit), each.acres) for each in volumes}
    is_weighable = len(gauges) == 1 and all(each.value.low == each.value.high for each in volumes)
    if is_weighable and (own := _own_results(strengths, volumes)):
        loads = [scaled(result, each.value.low) for result, each in zip(own, volumes, strict=True)]
        return scaled(added(loads), 1 / Fraction(_sum(volumes).low))
    # Samples of one volume count alike. With several, nothing says how much each stands for.
    return across(values) if volumes[1:] else mean(values)


def _own_results(strengths: Sequence[Sample], volumes: Sequence[Sample]) -> list[Span] | None:
    """For each volume: that of its row, or else of its cell."""
    if set(map(_row, strengths)) == set(map(_row, volumes)) and len(strengths) == len(volumes):
        results = {(_row(each), each.cell): each.value for each in strengths}
        if all((_row(each), each.cell) in results for each in volumes):
            return [results[_row(each), each.cell] for each in volumes]
    by_cell = {own[0].cell: own for own in _gathered(strengths, lambda each: each.cell)}
    if "" in by_cell or any(each.cell not in by_cell for each in volumes):
        return None
    if len({each.cell for each in volumes}) < len(volumes) and len(by_cell) < len(strengths):
        return None
    return [mean([result.value for result in by_cell[each.cell]]) for each in volumes]
