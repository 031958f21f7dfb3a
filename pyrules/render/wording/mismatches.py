"""Puts into words the findings in which parallel provisions differ."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from pyrules.audit.outline import alongside
from pyrules.law.terms import Term
from pyrules.render.phrases import capitalised, spoken
from pyrules.render.wording.provisions import (
    Told,
    all_of,
    amount,
    amount_of,
    amounts,
    asks,
    bands,
    confined,
    fate,
    figure_of,
    label_of,
    labels,
    quantity,
    scene,
    still_required,
    told,
)
from pyrules.render.wording.values import Wording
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
    UnlikeHeading,
    UnlikeMeasures,
    UnlikeTerms,
)
from pyrules.values.spell import listing, spell_number

_TAKES_IN = ("at_most", "at_least")


def _units(limits: Sequence[CitedLimit]) -> str:
    return all_of(each.citation for each in limits)


def _place(own: Sequence[CitedLimit], others: Sequence[CitedLimit]) -> str:
    """What sets some limits apart from their parallels."""
    law, other = own[0].law, others[0].law
    if law is not other:
        kinds = dict.fromkeys(spoken(each.law.vocabulary.kind) for each in own)
        return f"under the {listing(list(kinds))} rules"
    where = bands(law, (each.citation for each in own))
    is_apart = where and where != bands(law, (each.citation for each in others))
    return where if is_apart else f"under {_units(own)}"


def _edges(_: Discovery, edges: UnlikeEdges) -> Told:
    strict, lenient = zip(*edges.pairs, strict=True)
    first, second = (
        listing(
            list({e.subject: f"a {label_of(e)} of exactly {figure_of(e)}" for e in side}.values()),
            "or",
        )
        for side in (strict, lenient)
    )
    is_same = all(one.subject == other.subject for one, other in edges.pairs)
    opening = f"{first} fails one rule, while {'it' if is_same else second} passes a parallel one"
    if edges.needs:
        reading, value = edges.needs
        opening = f"if {reading.values[value]}, {opening}"
    particulars = [f"It fails under {_units(strict)}, and passes under {_units(lenient)}"]
    if edges.cure:
        reading, value = edges.cure
        particulars.append(f"The difference goes if the text means that {reading.values[value]}")
    return Told(opening, particulars, list(map(amount_of, edges.pairs[0])))


def _measures(found: Discovery, measures: UnlikeMeasures) -> Told:
    counting, leaving = zip(*measures.pairs, strict=True)
    one, other = measures.pairs[0]
    counted, limit = labels(found.law, measures.counted), one.law.nodes[one.test].term[2]
    is_table = isinstance(limit, tuple) and limit in one.law.conditions.figures
    name = capitalised(spoken(limit[0])) if is_table else f"the limit of {figure_of(one)}"
    here, there = _place(counting, leaving), _place(leaving, counting)
    if one.subject == other.subject:
        odd = f"{name} on {label_of(one)} counts the {counted} {here}, but not {there}, "
        beyond = "more" if one.is_ceiling else "less"
        odd += f"so under the latter the {label_of(one)} may be {beyond} "
        odd += f"than {'the limit' if is_table else figure_of(other)} once the {counted} is counted"
    else:
        odd = f"{name} limits {label_of(one)} {here}, but only {label_of(other)} {there}, "
        odd += f"so {there} it sets no limit on {label_of(one)}"
    scope = confined(one.law, found.citations) if one.law is other.law else ""
    return Told(
        f"{scope}{odd}{still_required(other.law, other.citation, other.test)}",
        [f"The {counted} counts under {_units(counting)}, and not under {_units(leaving)}"],
        [] if is_table else [amount_of(one), amount_of(other)],
    )


def _figures(_: Discovery, unlike: UnlikeFigures) -> Told:
    setting: dict[str, list[CitedLimit]] = {}
    for limit in sorted((e for pair in unlike.pairs for e in pair), key=lambda each: each.figure):
        setting.setdefault(figure_of(limit), []).append(limit)
    label = label_of(unlike.pairs[0][0])
    return Told(
        f"parallel provisions set the limit on {label} at {listing(list(setting))}, so the same "
        "case can meet one and break another",
        [f"It is {'; '.join(f'{each} under {_units(own)}' for each, own in setting.items())}"],
        [amount_of(own[0])._replace(label=label) for own in setting.values()],
    )


def _exception(found: Discovery, missing: MissingException) -> Told:
    where = Wording(found.law, {}).state(missing.fact, "yes")
    lacking, law = next(iter(missing.lacking.items()))
    having, without = all_of(missing.having), all_of(missing.lacking)
    return Told(
        f"where {where}, one duty is lifted and a like duty is not, so the relief may be of no use",
        [f"There is an exception to {having}, but none to {without}", asks(law, lacking)],
    )


def _leave(limit: CitedLimit) -> str:
    """The permission without which a case cannot rely on the limit."""
    law = limit.law
    tests = (e.term for e in alongside(law, limit.citation, limit.test) if e.term[0] == "is")
    held = [
        Wording(law, {}).state(name, option)
        for _, name, option in tests
        if law.facts[name].sort == "permission"
    ]
    return f" (only if {listing(held)})" if held else ""


def _rival_limits(found: Discovery, rivals: RivalLimits) -> Told:
    law, wording = found.law, Wording(found.law, {})
    setting: dict[Term, dict[Any, list[CitedLimit]]] = {name: {} for name in law.facts}
    for each in sorted(rivals.limits, key=lambda each: each.figure):
        setting[each.subject].setdefault(each.figure, []).append(each)
    shown = [name for name in law.facts if name in rivals.shown]
    figures = sorted((figure, name) for name in shown for figure in setting[name])
    spelt = [amount(wording, name, figure) for figure, name in figures]

    units: dict[str, list[str]] = {}
    for figure, name in figures:
        own = setting[name][figure]
        who = _units(own) + " (a caution)" * all(each.is_caution for each in own)
        leave = _leave(own[0]) if all(map(_leave, own)) else ""
        units.setdefault(who, []).append(wording.describe(name, figure) + leave)
    limits = listing([f"{listing(each, 'or')} under {who}" for who, each in units.items()])
    scopes = [
        f"{unit} applies only where {law.nodes[condition].label}"
        for unit, condition in rivals.scopes.items()
    ]
    particulars = [asks(law, e) for e in sorted({e.citation for e in rivals.limits if _leave(e)})]
    particulars += [
        f"Where {told(law, site)}, a case keeps to {kept} but breaks {broken}"
        for site, kept, broken in rivals.cases
    ]
    particulars += [
        f"Limits also differ on {law.facts[name].label}, under "
        + _units([each for same in own.values() for each in same])
        for name, own in setting.items()
        if own and name not in shown
    ]
    return Told(
        f"the limit on {law.facts[shown[0]].label} is {limits}, so on a site that is under "
        "more than one, only the strictest satisfies them all"
        + f" (for {law.vocabulary.description}, {listing(scopes)})"
        * bool(scopes),
        particulars,
        spelt,
    )


def _rival_classes(found: Discovery, rivals: RivalClasses) -> Told:
    law, (first, second) = found.law, rivals.sides
    apart = [name for name in rivals.read if first.values[name] != second.values[name]]
    measured = Circumstances(first.values, [n for n in rivals.read if law.facts[n].numeric])

    def line(side: Classing) -> str:
        figures = (law.conditions.figures[each] for each in side.thresholds)
        return listing([spell_number(e.value, e.unit) for e in figures]) or "a measure of its own"

    fact, places = first.definition.fact, [Circumstances(e.values, apart) for e in rivals.sides]
    other_class = Wording(law, second.values).describe(fact, second.definition.option)
    one, other = found.witnesses
    lone = [
        (e, law.conditions.figures[e.thresholds[0]]) for e in rivals.sides if len(e.thresholds) == 1
    ]
    return Told(
        f"{scene(law, measured)}, {told(law, Circumstances(first.values, [fact]))} "
        f"{scene(law, places[0])} but {other_class} {scene(law, places[1])}, so the same material "
        "is under different rules",
        [
            listing([f"{e.definition.citation} draws the line at {line(e)}" for e in rivals.sides]),
            f"The same practice {fate(one)} in the first case, and {fate(other)} in the second"
            * (one.verdict != other.verdict),
        ],
        [quantity(labels(law, measured.facts), line(e), at.value, at.unit) for e, at in lone]
        or amounts(law, measured),
    )


def _terms(_: Discovery, unlike: UnlikeTerms) -> Told:
    users: dict[str, list[str]] = {}
    for citation, words in unlike.phrases:
        users.setdefault(words, []).append(citation)
    said = (
        f'{all_of(units)} {"say" if units[1:] else "says"} "{words}"'
        for words, units in users.items()
    )
    odd = f"for {unlike.subject}, {' while '.join(said)}"
    doubt = "the encoding treats the words alike, so no verdict shows this"
    if unlike.at_stake:
        return Told(
            f"{odd}; if these differ in meaning, then {unlike.at_stake} (a conjecture: {doubt})", []
        )
    return Told(f"{odd}, so a reader may take them to mean different things", [doubt])


def _heading(found: Discovery, heading: UnlikeHeading) -> Told:
    law = found.law
    comparison, subject, name = heading.test
    figure, label = law.conditions.figures[name], labels(law, law.conditions.facts_in(subject))
    size = spell_number(figure.value, figure.unit)
    headed, body = (f"{spoken(each)} {size}" for each in (heading.comparison, comparison))
    is_edge = (comparison in _TAKES_IN) != (heading.comparison in _TAKES_IN)
    return Told(
        f"the heading of {heading.unit} means {headed} and its text {body}, so they disagree on a "
        f"{label} of {'exactly ' * is_edge}{size}",
        [],
        [quantity(label, size, figure.value, figure.unit)],
    )


TELLERS: dict[type, Callable[[Discovery, Any], Told]] = {
    UnlikeEdges: _edges,
    UnlikeMeasures: _measures,
    UnlikeFigures: _figures,
    MissingException: _exception,
    RivalLimits: _rival_limits,
    RivalClasses: _rival_classes,
    UnlikeTerms: _terms,
    UnlikeHeading: _heading,
}
