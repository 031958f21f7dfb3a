"""Puts what a reform does to some fields into words."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pyrules.render.phrases import counted
from pyrules.render.wording.coverage import acres
from pyrules.results.comparison import ANY, Effect, Outcome, Subject, When
from pyrules.values.tuples import NamedTuple

_SUBJECTS: dict[Subject, str] = {"unspread": "Ground with no application", "map": "On the map"}
_STANDINGS: dict[Outcome, str] = {"can": "can take manure", "may": "may", "cannot": "cannot"}
_RATES: dict[Outcome, str] = {"lower_rate": "falls", "higher_rate": "rises"}
_HEADS: dict[Outcome, str] = {
    "violation": "In violation",
    "undetermined": "Undetermined",
    "warning": "With a warning",
}
_UNDER: dict[Outcome, str] = {
    "violation": "Breaks",
    "possible_violation": "May break",
    "caution": "Caution under",
    "warning": "Warning under",
    "cannot": "Barred by",
    "may": "In doubt under",
    "can": "Rate limited by",
}


class Change(NamedTuple):
    before: Effect
    after: Effect
    gained: Effect
    lost: Effect

    @property
    def is_any(self) -> bool:
        return bool(self.gained.fields or self.lost.fields)


def changes(effects: Iterable[Effect], subject: Subject) -> list[Change]:
    found: dict[object, dict[When, Effect]] = {}
    for each in effects:
        if each.subject == subject:
            found.setdefault((each.outcome, each.provision), {})[each.when] = each
    return [Change(*own.values()) for own in found.values()]


def application_lines(found: Sequence[Change]) -> list[str]:
    """A line for each outcome that changes, and always one for violations."""
    whole = _in_all(found)
    lines = [
        f"{head}: {_moved(whole[outcome], is_full=outcome == 'violation')}."
        for outcome, head in _HEADS.items()
        if outcome in whole and (whole[outcome].is_any or outcome == "violation")
    ]
    return lines if "violation" in whole else ["In violation: none, before or after.", *lines]


def provision_lines(found: Sequence[Change], *, is_full: bool) -> list[str]:
    """Those that change, the gravest first, and then the most acres."""
    own = [each for each in found if each.before.provision != ANY and each.is_any]
    own.sort(
        key=lambda each: (
            list(_UNDER).index(each.before.outcome),
            -(each.gained.acres_low or 0) - (each.lost.acres_low or 0),
        )
    )
    return [
        f"{_UNDER[each.before.outcome]} {each.before.provision}: {_moved(each, is_full=is_full)}."
        for each in own
    ]


def ground_line(found: Sequence[Change]) -> str:
    whole, subject = _in_all(found), _SUBJECTS[found[0].before.subject]
    told = [
        f"{words} {_acres(each.before)}" + f" -> {_acres(each.after)}" * each.is_any
        for outcome, words in _STANDINGS.items()
        if (each := whole.get(outcome))
    ]
    told += [
        f"the top rate {verb} on {_acres(whole[outcome].gained)}"
        for outcome, verb in _RATES.items()
        if outcome in whole
    ]
    if (warned := whole.get("warning")) and warned.is_any:
        told.append(f"with a warning {_acres(warned.before)} -> {_acres(warned.after)}")
    lead = "" if any(each.is_any for each in whole.values()) else ", unchanged"
    return f"{subject}{lead}: {'; '.join(told)}."


def _in_all(found: Iterable[Change]) -> dict[Outcome, Change]:
    return {each.before.outcome: each for each in found if each.before.provision == ANY}


def _moved(change: Change, *, is_full: bool) -> str:
    if not change.is_any:
        return f"{_size(change.before, is_full)}, before and after"
    words = f"{_size(change.before, is_full)} -> {_size(change.after, is_full)}"
    sides = (("newly", change.gained), ("no longer", change.lost))
    moves = [f"{lead} {_acres(each)}" for lead, each in sides if each.fields]
    # The totals hide a field that has the outcome on other rows, and moves that cancel.
    if change.gained.fields + change.lost.fields != abs(change.after.fields - change.before.fields):
        words += f" ({', '.join(moves)})"
    return words


def _size(effect: Effect, with_amounts: bool) -> str:
    if not effect.fields:
        return "none"
    parts = [counted(effect.fields, "field"), _acres(effect)]
    amounts = (
        (effect.gallons_low, effect.gallons_high, "gal"),
        (effect.tons_low, effect.tons_high, "tons"),
    )
    for low, high, unit in amounts if with_amounts and effect.applications else ():
        if low:
            lead = "at least " if high is None else ""
            parts.append(
                f"{lead}{low:,.0f}{f'-{high:,.0f}' if high and high != low else ''} {unit}"
            )
        elif high != 0 and not (effect.gallons_low or effect.tons_low):
            return ", ".join([*parts, "amount unknown"])
    return ", ".join(parts)


def _acres(effect: Effect) -> str:
    low, high = effect.acres_low, effect.acres_high
    if effect.acres is not None:
        return acres(effect.acres)
    if not low:
        return "acres unknown" + (f" (at most {acres(high)})" if high else "")
    if high:
        return f"{acres(low, unit='')}-{acres(high)}"
    return f"at least {acres(low)}"
