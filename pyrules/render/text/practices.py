"""The main practices in a few lines: a row for each top rate, with the ways that reach it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pyrules.render.page import COLUMN_GAP, Page
from pyrules.render.phrases import capitalised, in_all, sentence, spoken
from pyrules.results import AllowedResult, Practice
from pyrules.values.spell import listing
from pyrules.values.tuples import NamedTuple

INDENT = "  "


class _Row(NamedTuple):
    rate: str
    mark: str  # after the rate, if another reading forbids every choice
    choices: list[str]  # what sets apart the practices that share the row
    steps: list[str]  # what all of them take
    conditions: list[str]
    settings: Mapping[str, str]
    notes: list[str]  # what only some of the choices rely on


def only_at_an_end(result: AllowedResult) -> str:
    """Such as "depth to bedrock is exactly 2 ft", if every practice needs that."""
    ends = {each.only_at for each in (*result.practices, *result.partial_practices)}
    return ends.pop() if len(ends) == 1 else ""


def write_main_practices(page: Page, practices: Sequence[Practice]) -> None:
    by_subject: dict[str, list[Practice]] = {}
    for practice in practices:
        by_subject.setdefault(practice.subject, []).append(practice)
    shared = in_all([each.conditions for each in practices])
    for subject, alike in by_subject.items():
        if subject:
            page.write(capitalised(spoken(subject)), colour="cyan")
        # With no rate to tell rows apart, what they all take is said once.
        is_listed = alike[1:] and not alike[0].rate_text
        if always := in_all([each.steps for each in alike]) if is_listed else []:
            page.write(f"{capitalised('; '.join(always))}. And:", INDENT)
        own = in_all([each.conditions for each in alike]) if alike[1:] else []
        _write_rows(page, alike, [*shared, *always, *own])
        if own := [text for text in own if text not in shared]:
            page.write(sentence(f"Confirm too: {'; '.join(own)}"), INDENT)
    if shared:
        page.remark(sentence(f"Confirm too: {'; '.join(shared)}"))
    if any(each.rate_text and not (each.max_rate or each.rate_given_by) for each in practices):
        page.remark("Where these rules set no rate, those that were not checked still may.")
    for meaning in dict.fromkeys(one.text for each in practices for one in each.readings):
        page.remark(f"* Not if the text means that {meaning}.")


def _write_rows(page: Page, practices: Sequence[Practice], shared: Sequence[str]) -> None:
    twins: dict[object, list[Practice]] = {}
    for each in sorted(practices, key=lambda one: (one.top_rate is None, -(one.top_rate or 0))):
        twins.setdefault((_rate(each), each.levers), []).append(each)
    rows = [_row(alike, shared) for alike in twins.values()]
    width = len(INDENT) + max(len(row.rate + row.mark) for row in rows)
    for at, row in enumerate(rows):
        words = _words(row, rows[:at])
        if row.rate:
            page.write(words, f"{INDENT}{row.rate}{row.mark}".ljust(width) + COLUMN_GAP)
        else:
            page.item(sentence(f"or {words}" if at else words))
    for note in dict.fromkeys(note for row in rows for note in row.notes):
        page.remark(note)
    best = next(iter(twins.values()))[0]
    if left := [f"{amount} this {window}" for window, amount in best.left.items() if amount]:
        page.write(f"After this row's own manure, the first way leaves {listing(left)}.", INDENT)


def _rate(practice: Practice) -> str:
    return f"{practice.rate_text} {practice.rate_period}".strip()


def _row(alike: Sequence[Practice], shared: Sequence[str]) -> _Row:
    steps = in_all([(*each.way_steps, *each.steps) for each in alike])
    conditions = in_all([each.conditions for each in alike])
    is_doubted = all(each.readings for each in alike)

    notes = []

    def own_steps(practice: Practice) -> str:
        return listing([one for one in (*practice.way_steps, *practice.steps) if one not in steps])

    def own(practice: Practice) -> str:
        words = own_steps(practice)
        relied_on = [one for one in practice.conditions if one not in conditions]
        # Several would crowd the row.
        if words and relied_on[1:] and list(map(own_steps, alike)).count(words) == 1:
            notes.append(f"To {words}, confirm that {listing(relied_on)}.")
            relied_on = []
        words += "*" if practice.readings and not is_doubted else ""
        return f"{words} (if {listing(relied_on)})".strip() if relied_on else words

    choices = sorted(dict.fromkeys(map(own, alike)), key=len)
    # One that needs nothing of its own leaves no choice to make.
    choices = choices if choices[0] else []
    rate = _rate(alike[0])
    if is_doubted and not rate:
        choices = [f"{each}*" for each in choices] or ["*"]
    return _Row(
        rate,
        "*" if is_doubted and rate else "",
        choices,
        [one for one in steps if one not in shared],
        [one for one in conditions if one not in shared],
        alike[0].settings,
        notes,
    )


def _words(row: _Row, above: Sequence[_Row]) -> str:
    parts = [", or ".join(row.choices), *row.steps]
    for other in above:
        is_within = other.choices == row.choices and set(other.steps) < set(row.steps)
        if is_within and other.rate not in ("", row.rate) and len(other.steps) > 1:
            more = [step for step in row.steps if step not in other.steps]
            parts = [f"as for {other.rate}", *more]
    words = "; ".join(filter(None, parts))
    only = [f"only {row.settings[text]}" for text in row.conditions if text in row.settings]
    if rest := [text for text in row.conditions if text not in row.settings]:
        only.append(f"only if {listing(rest)}")
    return "; ".join(filter(None, [words, *only])) or "nothing more is asked"
