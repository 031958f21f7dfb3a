"""The text of `fix` and `allowed` on a table: each answer once, with the fields that share it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from pyrules.case import folded
from pyrules.render.phrases import (
    NOT_APPLIED,
    counted,
    in_all,
    joined_citations,
    not_checked_line,
    sentence,
    some_names,
)
from pyrules.render.text.farm import season_text
from pyrules.render.wording.season import FEW, Part, Season, first_few
from pyrules.results import FixResult, Result
from pyrules.values.spell import listing

MOST_ANSWERS = 8
_NO_REPAIR = ("No change of practice makes these compliant", "violation")
_TO_COMPLY = ("To comply", "compliant")
_IN_THE_PAST = ("It would have been lawful to:", "compliant")
_TO_CONFIRM = ("Compliant as they are, if you can confirm that:", "undetermined")
_PARTLY = ("To leave only a caution", "undetermined")


class Provisos:
    """Those that every conditional answer relies on are told once, in a footnote."""

    def __init__(self, of_each: Iterable[Sequence[str]]) -> None:
        conditional = [each for each in of_each if each]
        shared = in_all(conditional) if conditional[1:] else []
        self._shared = shared if shared[1:] else []
        self.footnote = [f"* Only if {listing(shared)}."] if self._shared else []

    def words(self, conditions: Sequence[str]) -> str:
        own = [text for text in conditions if text not in self._shared]
        return "*" * (len(own) < len(conditions)) + (f", if {listing(own)}" if own else "")


def repairs_text(results: Sequence[FixResult], *, kept: Sequence[str] = ()) -> str:
    rows = [each for each in results if each.applied]
    wanting = [each for each in rows if each.verdict in ("violation", "undetermined")]
    answers: dict[tuple[str, str], list[tuple[str, Result]]] = {
        heading: [] for heading in (_NO_REPAIR, _TO_COMPLY, _IN_THE_PAST, _TO_CONFIRM, _PARTLY)
    }
    firsts = (one for each in wanting for one in (each.repairs or each.partial_repairs)[:1])
    provisos = Provisos(each.conditions for each in firsts if each.steps and not each.only_at)
    for result in wanting:
        heading, words = _answer(result, provisos)
        answers[heading].append((words, result))
    repaired = sum(any(not each.only_at for each in result.repairs) for result in wanting)
    title = (
        f"{counted(len(rows), 'row')}: {len(rows) - len(wanting):,} with nothing to fix, "
        f"{repaired:,} with a repair, {len(wanting) - repaired:,} with none"
    )
    parts = [Part(*heading, shared_answers(own, results)) for heading, own in answers.items()]
    closing = [f"Levers that you ruled out: {', '.join(kept)}."] if kept else []
    return table_text(title, parts, [*provisos.footnote, *closing], results)


def _answer(result: FixResult, provisos: Provisos) -> tuple[tuple[str, str], str]:
    if not (repairs := result.repairs or result.partial_repairs):
        found = (*result.violations, *result.one_of, *result.possible_violations)
        rules = {each.citation: each.summary for each in found}
        barriers = [rules[cited].rstrip(".") for cited in result.blocked_by if cited in rules]
        cited = joined_citations(result.blocked_by)
        words = f"{barriers[0]} ({cited})" if barriers else cited and f"See {cited}"
        if barriers and result.verdict == "undetermined":
            words = f"Too little is known to be sure of meeting {cited}"
        return _NO_REPAIR, words or "A caution keeps the verdict open"
    best = repairs[0]
    if best.only_at:
        return _NO_REPAIR, f"There is no repair unless {best.only_at}"
    steps, conditions = "; ".join(best.steps), best.conditions
    words = steps + provisos.words(conditions) if steps else listing(conditions)
    words += " (not available at once)" * (best.available == "later")
    if warned := joined_citations([each.citation for each in best.warnings if each.citation]):
        words += f" (which leaves a warning under {warned})"
    if not result.repairs:
        return _PARTLY, words if best.steps else f"confirm that {words}"
    if not best.steps:
        return _TO_CONFIRM, words
    return _IN_THE_PAST if result.already_applied else _TO_COMPLY, words


def shared_answers(
    answers: Iterable[tuple[str, Result]], results: Iterable[Result], most: int = MOST_ANSWERS
) -> tuple[str, ...]:
    """Those that the most fields share come first."""
    rows = Counter(map(_place, results))
    fields: dict[str, dict[str, None]] = defaultdict(dict)
    for words, result in answers:
        place = _place(result)
        is_one_of_several = result.date and rows[place] > 1
        fields[words][f"{place} on {result.date}" if is_one_of_several else place] = None
    ranked = sorted(fields, key=lambda words: -len(fields[words]))
    lines = [f"{some_names(list(fields[words]))}: {sentence(words)}" for words in ranked]
    return tuple(first_few(lines, most, "answer"))


def _place(result: Result) -> str:
    name = result.name or f"Row {result.source.row or 1}"
    return f"{name} ({result.area})" if result.area else name


def _ground(result: Result, area: str | None) -> tuple[str, str]:
    return folded(result.name or ""), folded(area or "")


def table_text(
    title: str, parts: Sequence[Part], closing: Sequence[str], results: Sequence[Result]
) -> str:
    warned = (
        (f"{note.in_short.rstrip('.')} ({note.citation})", each)
        for each in results
        if each.applied
        for note in each.warnings
    )
    parts = [*parts, Part("Warnings", "undetermined", shared_answers(warned, results, FEW))]
    closing = list(closing)
    spread = {_ground(e, area) for e in results if e.applied and e.name for area in (None, e.area)}
    # A row with a rate of 0 says nothing of the other rows on its ground.
    if idle := [e for e in results if not e.applied and _ground(e, e.area) not in spread]:
        barred = [_place(each) for each in idle if each.ground == "cannot"]
        closing.append(
            sentence(f"{NOT_APPLIED}: {some_names(list(map(_place, idle)))}")
            + (f" {some_names(barred)} cannot take manure." if barred else "")
        )
    if unchecked := not_checked_line(topic for each in results for topic in each.unchecked_topics):
        closing.append(unchecked)
    return season_text(Season(title, tuple(each for each in parts if each.lines), tuple(closing)))
