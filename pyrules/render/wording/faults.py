"""Puts into words the findings that come from a search of cases or of citations."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pyrules.audit.limits import band_of, bounds_of, cited_limit
from pyrules.evaluate.quantities import calculation
from pyrules.law import citations
from pyrules.law.model import Law
from pyrules.render.phrases import capitalised, spoken, uncapitalised
from pyrules.render.wording.provisions import (
    Told,
    amount,
    amount_of,
    amounts,
    asks,
    bands,
    cited,
    confined,
    fate,
    label_of,
    labels,
    meaning,
    scene,
    some_of,
    still_required,
    told,
)
from pyrules.render.wording.values import Wording
from pyrules.results.discoveries import (
    Ambiguity,
    Bypass,
    CircularCitations,
    Circumstances,
    Cliff,
    ClosedException,
    Conflict,
    Dead,
    Discovery,
    Hole,
    IdleReading,
    Inversion,
    MissingRow,
    OutwardCitations,
    Overlap,
    Redundancy,
)
from pyrules.values.spell import listing

_TARGETS = {"unread": "text that could not be obtained", "outside": "law that is not encoded"}


def _set(law: Law, site: Circumstances) -> str:
    return f"{scene(law, site)}, " if site.facts else ""


def _conflict(found: Discovery, clash: Conflict) -> Told:
    law, way = found.law, clash.way
    if way is None:
        each = "both" if len(clash.duties) == 2 else "all of"
        odd = f"no practice meets {each} {cited(clash.duties)}, though each alone can be met, "
        odd += "so the site is barred without any rule saying so"
        units = list(clash.duties)
    else:
        source = f"in {way.source} " * (way.source not in ("", way.provision))
        role = f"exception {source}to" if way.is_exception else f"option {way.source} of"
        odd = f"the {role} {way.provision} cannot be used, since {cited(clash.duties)} forbids "
        odd += "what it allows"
        units = [way.source or way.provision, *clash.duties]
    condition = f"if {meaning(law, clash.readings)}, then " if clash.readings else ""
    ways = [
        f"{lever.text} ({listing([law.facts[name].label for name in facts], 'or')})"
        if facts
        else lever.text
        for lever, facts in clash.ways_out
    ]
    whole = clash.site._replace(values={**clash.site.values, **clash.extent})
    bounded = [name for name in whole.facts if whole.values[name] != law.facts[name].anything]
    others = [each for each in clash.others if each not in clash.at_edges]
    return Told(
        f"{condition}{_set(law, whole._replace(facts=bounded))}{odd}",
        [
            *(asks(law, each) for each in units),
            f"It is avoided by {listing(ways, 'or')}" if ways else "",
            f"The same clash involves {some_of(others)}" if others else "",
            f"It involves {some_of(clash.at_edges)} only at one exact boundary value"
            if clash.at_edges
            else "",
        ],
        amounts(law, clash.site),
    )


def _closed_exception(found: Discovery, closed: ClosedException) -> Told:
    return Told(
        f"{closed.unit} expressly covers {closed.words} and offers an exception, but "
        f"{cited(closed.closed_by)} has no such exception, so a case of that kind is unlawful "
        "even when it qualifies for the exception",
        [asks(found.law, each) for each in (closed.unit, *closed.closed_by)],
    )


def _overlap(found: Discovery, overlap: Overlap) -> Told:
    law, cure = found.law, overlap.cure
    return Told(
        f"{_set(law, overlap.site)}both {cited(found.citations)} apply, so meeting one of them "
        "is not enough",
        [
            f"A case that meets {overlap.met} can break {overlap.broken}",
            f"The overlap goes if the text means that {meaning(law, cure)}" if cure else "",
        ],
        amounts(law, overlap.site),
    )


def _hole(found: Discovery, hole: Hole) -> Told:
    law = found.law
    if not hole.parallels:
        whole = hole.site._replace(values={**hole.site.values, **hole.extent})
        return Told(
            f"{_set(law, whole)}none of {cited(found.citations)} applies, although the law "
            "reaches the case, so it escapes the duties of them all",
            [],
            amounts(law, hole.site),
        )
    here = bands(law, [hole.parent])
    beside = bands(law, hole.parallels) or f"under {cited(hole.parallels)}"
    lost = [each for each in law.breakable if citations.is_under(each, hole.parallels[-1])]
    readings = law.vocabulary.default_readings
    limits = (cited_limit(law, e) for each in lost for e in bounds_of(law, each, readings)[:1])
    limited = listing(list(dict.fromkeys(map(label_of, limits))))
    return Told(
        f"{here}, " * bool(here)
        + f"{hole.parent} sets no rules of its own {scene(law, hole.site)}, so it lacks the "
        + f"{f'limits on {limited}' if limited else 'duties'} that apply {beside}",
        [
            f"{hole.parent} has no counterpart to {cited(hole.parallels)}",
            *(asks(law, each) for each in lost),
            f"Such a case must still keep to {cited(hole.remaining)}" if hole.remaining else "",
        ],
        list(map(amount_of, band_of(law, hole.parent))),
    )


def _missing_row(found: Discovery, row: MissingRow) -> Told:
    law = found.law
    if row.options:
        (name,), wording = row.site.facts, Wording(law, row.site.values)
        missing = [wording.describe(name, each) for each in row.options]
        where = f"{law.facts[name].label} is {listing(missing, 'or')}"
    else:
        where = told(law, row.site)
    table = capitalised(spoken(row.table)) or "a table"
    return Told(
        f"{confined(law, found.citations)}{table} has no row where {where}, so the table itself "
        f"sets no limit for those cases{still_required(law, found.citations[0], row.condition)}",
        [
            f"It is used by {cited(found.citations)}",
            "The row is missing on any reading, but what limit applies instead is open to doubt: "
            f"we assume that {meaning(law, row.readings)}"
            if row.readings
            else "",
        ],
    )


def _dead(found: Discovery, dead: Dead) -> Told:
    provision, way = dead.provision, dead.way
    if way is None:
        opening = f"no possible case breaks {provision}, so it has no effect"
    else:
        role = "exception" if way.is_exception else "option"
        which = (
            f"in {way.source}" if way.source else f"that turns on {labels(found.law, way.facts)}"
        )
        opening = f"under {provision}, no case needs the {role} {which}, so it changes no verdict"
    return Told(opening, [asks(found.law, provision)])


def _redundancy(found: Discovery, spare: Redundancy) -> Told:
    outcome = "so it adds nothing"
    if spare.clashing:
        outcome = f"but that follows from the clash between {cited(spare.clashing)}, which "
        outcome += "cannot be met together, and is no reason to repeal it"
    return Told(
        f"every case that breaks {spare.provision} also breaks {cited(spare.implied_by, 'or')}, "
        + outcome,
        [asks(found.law, each) for each in found.citations],
    )


def _inversion(found: Discovery, inversion: Inversion) -> Told:
    law, name = found.law, inversion.fact
    sides = inversion.safer.values, inversion.riskier
    safe, risky = (scene(law, Circumstances(each, [name])) for each in sides)
    broken = [each for each in found.witnesses[0].violations if each in found.citations]
    outcome = "has the tighter rule" if inversion.laxer else "is the one that is punished"
    return Told(
        f"{_set(law, inversion.safer)}a case is unlawful {safe} but lawful {risky}, "
        f"so the safer case {outcome}",
        [asks(law, each) for each in (*broken, *inversion.laxer)],
        [each for side in sides for each in amounts(law, Circumstances(side, [name]))],
    )


def _bypass(found: Discovery, bypass: Bypass) -> Told:
    law, (option, *others) = found.law, bypass.options
    assert law.maximised
    label, (values, test, _) = law.facts[law.maximised].label, bypass.excesses[0]
    lawful, limit = (
        amount(Wording(law, values), law.maximised, calculation(law, each)(values), lead)
        for each, lead in zip(test[1:], ("lawful ", "limit on the "), strict=True)
    )
    left = "and sets none of its own"
    if bypass.ceiling is not None:
        left = f"and leaves only the {labels(law, bypass.ceiling) or 'limit of its own'}"
    means = uncapitalised(law.provisions[option].summary).removesuffix(".")
    return Told(
        f"{option} ({means}) lifts the limit on the {label} {left}, "
        f"so {lawful.text} can be lawful where the limit is otherwise {limit.text}",
        [
            asks(law, bypass.limit),
            f"The same goes for {cited(others)}" if others else "",
        ],
        [lawful, limit],
    )


def _cliff(found: Discovery, cliff: Cliff) -> Told:
    law, fact, values = found.law, found.law.facts[cliff.fact], cliff.edge.values
    edge = amount(Wording(law, values), fact.name, values[fact.name])
    safe = "below" if fact.riskier == "higher" else "above"
    beyond = f"{edge.text} or {safe}" if cliff.is_edge_safe else f"{safe} {edge.text}"
    return Told(
        f"{_set(law, cliff.edge)}{len(found.citations)} provisions fall away together once "
        f"{fact.label} is {beyond}, and nothing takes their place",
        [f"For {law.vocabulary.description}, they are {some_of(found.citations)}"],
        [edge],
    )


def _ambiguity(found: Discovery, doubt: Ambiguity) -> Told:
    (first, second), reading = found.witnesses, doubt.reading
    if doubt.site:
        where = told(found.law, doubt.site)
        case = f"A case where {where}" if where else "An ordinary case"
    else:
        log = found.law.log
        assert log
        rows: Any = first.case["applications"]
        days = " and again on ".join(row[log.day] for row in rows)
        case = f"A log with {rows[0][log.amount]} applied on {days}"
    return Told(
        f"the text can mean that {reading.values[doubt.chosen]}, or that "
        f"{reading.values[doubt.other]}, and a verdict turns on which",
        [f"{case} {fate(first)} on the first reading, and {fate(second)} on the second"],
        amounts(found.law, doubt.site) if doubt.site else (),
    )


def _idle_reading(_: Discovery, idle: IdleReading) -> Told:
    how = (
        "No verdict turns on it while the other readings stand"
        if idle.is_proved
        else "No log of two like applications turns on it, though a longer one may"
    )
    opening = "a passage bears two meanings, but no case was found in which that matters"
    return Told(opening, [idle.reading.question, how])


def _outward(found: Discovery, outward: OutwardCitations) -> Told:
    sources = found.citations
    who = f"{len(sources)} provisions cite" if sources[1:] else f"{sources[0]} cites"
    return Told(
        f"{who} {_TARGETS[outward.sort]}, so no verdict or finding covers it",
        [f"That is {cited(outward.targets)}"],
    )


def _circular(_: Discovery, circular: CircularCitations) -> Told:
    return Told(
        "some provisions cite one another in a circle, so none can be read first",
        [f"The citations in {cited(ring)} run in a circle" for ring in circular.rings],
    )


TELLERS: dict[type, Callable[[Discovery, Any], Told]] = {
    Conflict: _conflict,
    ClosedException: _closed_exception,
    Overlap: _overlap,
    Hole: _hole,
    MissingRow: _missing_row,
    Dead: _dead,
    Redundancy: _redundancy,
    Inversion: _inversion,
    Bypass: _bypass,
    Cliff: _cliff,
    Ambiguity: _ambiguity,
    IdleReading: _idle_reading,
    OutwardCitations: _outward,
    CircularCitations: _circular,
}
