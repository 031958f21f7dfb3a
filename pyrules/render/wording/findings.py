"""Puts what an audit discovered into words."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import takewhile
from typing import Any

from pyrules.render.wording import mismatches
from pyrules.render.wording.finding_types import MEANINGS
from pyrules.render.wording.provisions import (
    fate,
    gist,
    gists,
    labels,
    meaning,
    some_of,
    statements,
    told,
)
from pyrules.render.wording.values import Wording, sentence
from pyrules.results.discoveries import (
    Ambiguity,
    Bypass,
    CircularCitations,
    Cliff,
    Conflict,
    Coverage,
    Dead,
    Discoveries,
    Discovery,
    Extent,
    Hole,
    IdleReading,
    Inversion,
    MissingRow,
    OutwardCitations,
    Overlap,
    Redundancy,
)
from pyrules.results.findings import Audit, Finding, Search
from pyrules.values.spell import listing

_SECTION = re.compile(r"(\b[A-Z]+ \d+\.\d+)(\(?)")
_LONG_OPENING = 5  # words
_BOUNDS = {"conflict": "clashes of up to {} duties", "cliff": "the steepest {}"}
_TARGETS = {"unread": "text that could not be obtained", "outside": "law that is not encoded"}


def worded_audit(discoveries: Discoveries) -> Audit:
    return Audit(tuple(map(_finding, discoveries.found)), tuple(map(_search, discoveries.coverage)))


def _finding(found: Discovery) -> Finding:
    text = _tidied(_TELLERS[type(found.particulars)](found, found.particulars))
    return Finding(found.id, found.type, found.citations, text, found.witnesses, found.weight)


def _tidied(text: str) -> str:
    """Names a section once for each run of its subsections, as a lawyer does."""
    previous = None

    def shorten(match: re.Match[str]) -> str:
        nonlocal previous
        is_repeat, previous = match[1] == previous, match[2] and match[1]
        return match[2] if is_repeat and match[2] else match[0]

    return _SECTION.sub(shorten, text).replace("..", ".")


def _search(covered: Coverage) -> Search:
    extent = _extent(covered.extent) if covered.extent else "every encoded provision"
    extent += f", as to {covered.citation}" if covered.citation else ""
    bounds = _BOUNDS[covered.type].format(covered.most) if covered.most else ""
    over = f"{extent}, for {bounds}" if bounds else extent
    return Search(
        covered.type, covered.status, over, covered.found, extent, bounds, MEANINGS[covered.type]
    )


def _extent(extent: Extent) -> str:
    unstated = [fact.label for fact, kinds in extent.held if not kinds]
    limits = [
        f"{fact.label} varies only for a {listing(kinds, 'or')}"
        for fact, kinds in extent.held
        if kinds
    ]
    limits += [f"{fact.label} is sampled" for fact in extent.sampled]
    return (
        "every possible case"
        + (f" that leaves out {listing(unstated)}" if unstated else "")
        + (f" ({'; '.join(limits)})" if limits else "")
    )


def _conflict(found: Discovery, clash: Conflict) -> str:
    law, way = found.law, clash.way
    duties = gists(law, clash.duties)
    if way is None:
        each = "both" if len(clash.duties) == 2 else "all of"
        words = f"no practice meets {each} {duties}, though each alone can be met"
    elif way.source and way.is_exception:
        relied_on = f"{gist(law, way.source)} in place of {way.provision}"
        words = f"whoever relies on {relied_on} cannot meet {duties}"
    else:
        used = "exception to" if way.is_exception else f"option {way.source} of"
        words = f"whoever uses the {used} {gist(law, way.provision)} cannot meet {duties}"
    if where := told(law, clash.site):
        words = f"where {where}, {words}"
    if clash.readings:
        words = f"if the text means that {meaning(law, clash.readings)}, then {words}"
    words = sentence(words)
    ways = []
    for lever, facts in clash.ways_out:
        enough = listing([law.facts[name].label for name in facts], "or")
        ways.append(f"{lever.text} ({enough})" if facts else lever.text)
    if ways:
        words += f" That holds only for the site as it is: it is avoided by {listing(ways, 'or')}."
    return words + (f" The same clash involves {some_of(clash.others)}." if clash.others else "")


def _overlap(found: Discovery, overlap: Overlap) -> str:
    law, cure = found.law, overlap.cure
    return (
        f"Where {told(law, overlap.site)}, both {gists(law, found.citations)} apply, and a case "
        f"that meets {overlap.met} can break {gist(law, overlap.broken)}."
    ) + (f" The overlap goes if the text means that {meaning(law, cure)}." if cure else "")


def _hole(found: Discovery, hole: Hole) -> str:
    law, where = found.law, told(found.law, hole.site) or "nothing more is stated"
    if hole.parallels:
        return (
            f"{gist(law, hole.parent)} has no rule where {where}, though "
            f"{listing(hole.parallels)} {'do' if hole.parallels[1:] else 'does'} have one."
        )
    units = gists(law, found.citations)
    return f"Where {where}, the law reaches the case but none of {units} applies."


def _missing_row(found: Discovery, row: MissingRow) -> str:
    law = found.law
    if row.options:
        (name,), wording = row.site.facts, Wording(law, row.site.values)
        missing = [wording.describe(name, each) for each in row.options]
        where = f"{law.facts[name].label} is {listing(missing, 'or')}"
    else:
        where = told(law, row.site)
    supplied = (
        f" The text gives no answer; here {meaning(law, row.readings)}." if row.readings else ""
    )
    return f"The table used by {listing(found.citations)} has no row where {where}.{supplied}"


def _dead(found: Discovery, dead: Dead) -> str:
    provision, way = gist(found.law, dead.provision), dead.way
    if way is None:
        return f"No possible case breaks {provision}, so it has no effect."
    role = "exception" if way.is_exception else "option"
    which = f"in {way.source}" if way.source else f"that turns on {labels(found.law, way.facts)}"
    return f"Under {provision}, no case needs the {role} {which}: it changes no verdict."


def _redundancy(found: Discovery, spare: Redundancy) -> str:
    return (
        f"{gist(found.law, spare.provision)} adds nothing: every case that breaks it also breaks "
        f"{gists(found.law, spare.implied_by, 'or')}."
    )


def _inversion(found: Discovery, inversion: Inversion) -> str:
    law, name, given = found.law, inversion.fact, told(found.law, inversion.safer)
    sides = inversion.safer.values, inversion.riskier
    safe, risky = (Wording(law, each).state(name, each[name]) for each in sides)
    return (
        f"The safer case is the unlawful one. {f'Suppose that {given}. ' if given else ''}"
        f"If {safe}, it breaks {gists(law, found.witnesses[0].violations)}; "
        f"if {risky}, it breaks nothing."
    )


def _bypass(found: Discovery, bypass: Bypass) -> str:
    law, (option, *others) = found.law, bypass.options
    assert law.maximised
    if bypass.ceiling is None:
        left = f"and sets no limit of its own on the {law.facts[law.maximised].label}"
    else:
        left = (
            f"leaving the {labels(law, bypass.ceiling) or 'limit of its own'} as its only ceiling"
        )
    over = (
        f"{Wording(law, values).test(test)} in {unit}" for values, test, unit in bypass.excesses
    )
    likewise = f" The same goes for {listing(others).removesuffix('.')}." if others else ""
    return (
        f"{gist(law, option)} avoids the limit in {gist(law, bypass.limit)}, {left}. "
        f"A case complies although {'; so does one where '.join(over)}.{likewise}"
    )


def _cliff(found: Discovery, cliff: Cliff) -> str:
    law, fact, values = found.law, found.law.facts[cliff.fact], cliff.edge.values
    edge = Wording(law, values).describe(fact.name, values[fact.name])
    risky, safe = ("above", "below") if fact.riskier == "higher" else ("below", "above")
    where, beyond = (
        (f"just {risky} {edge}", f"At {edge}")
        if cliff.is_edge_safe
        else (edge, f"Just {safe} that")
    )
    given = listing([*statements(law, cliff.edge), f"{fact.label} is {where}"])
    return (
        f"Where {given}, {law.vocabulary.description} can break {len(found.citations)} provisions: "
        f"{some_of(found.citations)}. {beyond}, none of them applies and nothing takes their place."
    )


def _ambiguity(found: Discovery, doubt: Ambiguity) -> str:
    (first, second), reading = found.witnesses, doubt.reading
    if doubt.site:
        where = told(found.law, doubt.site)
        case = f"Take a case where {where}." if where else "Take an ordinary case."
    else:
        log = found.law.log
        assert log
        rows: Any = first.case["applications"]
        days = " and again on ".join(row[log.day] for row in rows)
        case = f"Take {rows[0][log.amount]} applied on {days}."
    chosen = reading.values[doubt.chosen]
    return (
        f"{reading.question} {case} If {chosen}, it {fate(first)}; "
        f"if {_elided(reading.values[doubt.other], chosen)}, it {fate(second)}."
    )


def _elided(words: str, said: str) -> str:
    """Without a long opening that was just said."""
    pairs = zip(words.split(), said.split(), strict=False)
    shared = list(takewhile(lambda pair: pair[0] == pair[1], pairs))
    return " ".join(words.split()[len(shared) :]) if len(shared) >= _LONG_OPENING else words


def _idle_reading(_: Discovery, idle: IdleReading) -> str:
    return f"{idle.reading.question} " + (
        "No verdict turns on it while the other readings stand."
        if idle.is_proved
        else "No log of two like applications turns on it, though a longer one may."
    )


def _outward(found: Discovery, outward: OutwardCitations) -> str:
    sources = found.citations
    who = f"{len(sources)} provisions cite" if sources[1:] else f"{sources[0]} cites"
    return f"{who} {_TARGETS[outward.sort]}, so no verdict covers it: {listing(outward.targets)}."


def _circular(_: Discovery, circular: CircularCitations) -> str:
    first, *others = map(listing, circular.rings)
    return f"The citations in {first} run in a circle." + "".join(
        f" So do those in {ring}." for ring in others
    )


_TELLERS: dict[type, Callable[[Discovery, Any], str]] = {
    Conflict: _conflict,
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
    **mismatches.TELLERS,
}
