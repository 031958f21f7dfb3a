"""Puts the audit's mismatches into words."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pyrules.law.model import Law
from pyrules.render.wording.provisions import all_of, citations_in_order, fate, gist, told
from pyrules.render.wording.values import Wording, sentence
from pyrules.results.discoveries import (
    Circumstances,
    CitedLimit,
    Classing,
    Discovery,
    MissingException,
    RivalClasses,
    RivalLimits,
    UnlikeEdges,
    UnlikeFigures,
    UnlikeMeasures,
)
from pyrules.values.spell import listing, spell_number


def _label(limit: CitedLimit) -> str:
    conditions = limit.law.conditions
    if limit.subject in conditions.quantities:
        return conditions.quantities[limit.subject].label
    return listing(
        [limit.law.facts[name].label for name in sorted(conditions.facts_in(limit.subject))]
    )


def _figure(limit: CitedLimit) -> str:
    return limit.written or spell_number(limit.figure, limit.unit)


def _edges(_: Discovery, edges: UnlikeEdges) -> str:
    strict, lenient = zip(*edges.pairs, strict=True)
    first, second = (
        listing(list(dict.fromkeys(f"{_label(e)} of exactly {_figure(e)}" for e in side)), "or")
        for side in (strict, lenient)
    )
    # Two kinds may label one fact differently.
    is_same = first == second or all(one.subject == other.subject for one, other in edges.pairs)
    words = (
        f"a {first} fails under {all_of(each.citation for each in strict)}, but "
        f"{'' if is_same else f'a {second} '}passes under {all_of(e.citation for e in lenient)}"
    )
    if edges.needs:
        reading, value = edges.needs
        words = f"if {reading.values[value]}, {words}"
    words = sentence(words)
    if edges.cure:
        reading, value = edges.cure
        words += f" The difference goes if the text means that {reading.values[value]}."
    return words


def _measures(found: Discovery, measures: UnlikeMeasures) -> str:
    (one, other), pairs = measures.pairs[0], measures.pairs
    counted = listing([found.law.facts[name].label for name in measures.counted])
    return (
        f"The {counted} counts toward the limit of {_figure(one)} on {_label(one)} in "
        f"{all_of(pair[0].citation for pair in pairs)}, but not toward the same limit on "
        f"{_label(other)} in {all_of(pair[1].citation for pair in pairs)}."
    )


def _figures(_: Discovery, unlike: UnlikeFigures) -> str:
    figures: dict[str, dict[str, set[str]]] = {}
    for limit in (limit for pair in unlike.pairs for limit in pair):
        figures.setdefault(_label(limit), {}).setdefault(_figure(limit), set()).add(limit.citation)
    words = "; ".join(
        f"for {label}, "
        + " against ".join(f"{figure} under {all_of(where)}" for figure, where in cited.items())
        for label, cited in figures.items()
    )
    return f"Parallel provisions set different figures: {words}."


def _exception(found: Discovery, missing: MissingException) -> str:
    def named(laws: Mapping[str, Law]) -> str:
        first, *rest = citations_in_order(laws)
        return listing([gist(laws[first], first), *rest])

    return (
        f"Where {Wording(found.law, {}).state(missing.fact, 'yes')}, there is an exception to "
        f"{named(missing.having)}, but none to {named(missing.lacking)}."
    )


def _rival_limits(found: Discovery, rivals: RivalLimits) -> str:
    law, words, untold = found.law, ["One site can be under several limits at once."], []
    for name, fact in law.facts.items():
        own = [each for each in rivals.limits if each.subject == name]
        if name in rivals.shown:
            words.append(f"The limit on {fact.label} is {_who_sets(law, own)}.")
        elif own:
            untold.append(f"{fact.label} ({all_of(each.citation for each in own)})")
    for site, kept, broken in rivals.cases:
        words.append(f"Where {told(law, site)}, a case keeps to {kept} but breaks {broken}.")
    if untold:
        words.append(f"Limits also differ on {listing(untold)}.")
    return " ".join(words)


def _who_sets(law: Law, limits: Sequence[CitedLimit]) -> str:
    figures: dict[str, list[str]] = {}  # by the provisions that set them
    for figure in sorted({each.figure for each in limits}):
        own = [each for each in limits if each.figure == figure]
        cautions = {each.citation for each in own if each.is_caution}
        cited = [
            f"{each} (a caution)" if each in cautions else each
            for each in citations_in_order(each.citation for each in own)
        ]
        amount = Wording(law, {}).describe(own[0].subject, figure)
        figures.setdefault(listing(cited), []).append(amount)
    return "; ".join(f"{listing(each, 'or')} under {cited}" for cited, each in figures.items())


def _rival_classes(found: Discovery, rivals: RivalClasses) -> str:
    law, (first, second) = found.law, rivals.sides
    apart = [name for name in rivals.read if first.values[name] != second.values[name]]
    measured = [name for name in rivals.read if law.facts[name].numeric]

    def said(side: Classing, facts: list[str]) -> str:
        return told(law, Circumstances(side.values, facts))

    def line(side: Classing) -> str:
        figures = [law.conditions.figures[each].written for each in side.thresholds]
        drawn = listing(figures).replace(" %", "%") or "a measure of its own"
        return f"{side.definition.citation} draws the line at {drawn}"

    classes = (
        f"if {said(each, apart)}, {said(each, [each.definition.fact])}" for each in rivals.sides
    )
    words = f"{line(first)}, and {line(second)}. "
    words += f"So where {said(first, measured)}: {'; '.join(classes)}."
    one, other = found.witnesses
    if one.verdict != other.verdict:
        words += f" The same practice {fate(one)} in the first and {fate(other)} in the second."
    return words


TELLERS: dict[type, Callable[[Discovery, Any], str]] = {
    UnlikeEdges: _edges,
    UnlikeMeasures: _measures,
    UnlikeFigures: _figures,
    MissingException: _exception,
    RivalLimits: _rival_limits,
    RivalClasses: _rival_classes,
}
