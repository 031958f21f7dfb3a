"""Puts what an audit discovered into words."""

from __future__ import annotations

from collections.abc import Sequence

from pyrules.law.model import Law
from pyrules.render.phrases import capitalised, sentence, spoken
from pyrules.render.wording import faults, mismatches
from pyrules.render.wording.cures import worded_cure
from pyrules.render.wording.finding_types import MEANINGS
from pyrules.render.wording.lineups import worded_lineup
from pyrules.render.wording.provisions import asks, some_of
from pyrules.results.discoveries import Coverage, Discoveries, Discovery, Extent
from pyrules.results.findings import Audit, Finding, Search, Withdrawal
from pyrules.values.spell import listing

_TELLERS = faults.TELLERS | mismatches.TELLERS
_MOST_KINDS, _MOST_HELD = 2, 6  # to name
_BOUNDS = {"conflict": "clashes of up to {} duties", "cliff": "the steepest {}"}


def worded_audit(discoveries: Discoveries) -> Audit:
    return Audit(
        tuple(_finding(each, discoveries.laws) for each in discoveries.found),
        tuple(map(_search, discoveries.coverage)),
        tuple(map(worded_lineup, discoveries.lineups)),
        tuple(Withdrawal(*each) for each in discoveries.withdrawn),
    )


def _finding(found: Discovery, laws: Sequence[Law]) -> Finding:
    opening, particulars, quantities = _TELLERS[type(found.particulars)](found, found.particulars)
    sentences = list(particulars)
    for unit in found.rests_on:
        sentences.append("This holds only because a duty that may make it good is not checked")
        sentences.append(asks(found.law, unit))
    units, tables = found.paraphrased
    paraphrased = (*(capitalised(spoken(each)) for each in tables), *units)
    if paraphrased:
        sentences.append(
            f"It rests on {some_of(paraphrased)}, which we read only in a model-written paraphrase"
        )
    touches, rest = found.touches, " ".join(map(sentence, filter(None, sentences)))
    return Finding(
        found.id,
        found.type,
        found.citations,
        text=f"{sentence(opening)} {rest}".rstrip(),
        witnesses=found.witnesses,
        weight=found.weight,
        group=found.group,
        opening=sentence(opening),
        rests_on=found.rests_on,
        reading=found.turns_on,
        quantities=tuple(dict.fromkeys(quantities)),
        cure=worded_cure(found.draft, laws) if found.draft else None,
        touches=touches,
        former_ids=found.former_ids,
        paraphrased=paraphrased,
        acres_at_most=round(touches.acres + touches.acres_in_doubt, 1) if touches else None,
        particulars=rest,
    )


def _search(covered: Coverage) -> Search:
    whole = extent = _extent(covered.extent) if covered.extent else "every encoded provision"
    if covered.extent and len(covered.extent.held) > _MOST_HELD:
        many = len(covered.extent.held) + len(covered.extent.sampled)
        extent = f"every possible case, with {many} facts held still or sampled (JSON names them)"
    about = f", as to {covered.citation}" if covered.citation else ""
    bounds = _BOUNDS[covered.type].format(covered.most) if covered.most else ""
    over, extent = whole + about + f", for {bounds}" * bool(bounds), extent + about
    return Search(
        covered.type, covered.status, over, covered.found, extent, bounds, MEANINGS[covered.type]
    )


def _extent(extent: Extent) -> str:
    unstated: dict[str, list[str]] = {}
    for label, kinds in extent.held.items():
        whose = f"{len(kinds)} kinds" if kinds[_MOST_KINDS:] else listing(list(map(spoken, kinds)))
        unstated.setdefault(whose, []).append(label)
    limits = [f"not varied for {whose}: {listing(labels)}" for whose, labels in unstated.items()]
    limits += [f"{label} is sampled" for label in extent.sampled]
    return "every possible case" + (f" ({'; '.join(limits)})" if limits else "")
