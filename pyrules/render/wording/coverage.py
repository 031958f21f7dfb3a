"""Puts into words how a row stands against its field's map, and joins its answers into one."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import fields, replace
from itertools import chain
from math import floor
from typing import TYPE_CHECKING, Any, TypeVar, get_args

from pyrules.law import citations
from pyrules.law.vocabulary import Vocabulary
from pyrules.render.phrases import VERDICTS, sentence, spoken
from pyrules.results import (
    AllowedResult,
    CheckResult,
    ExplainResult,
    FixResult,
    Note,
    Question,
    Repair,
    Screening,
    Violation,
)
from pyrules.results.coverage import Coverage, NetAcres
from pyrules.results.reports import Outcome, Record, Ruling
from pyrules.results.summary import Enquiry, Summary
from pyrules.values.spell import listing

if TYPE_CHECKING:
    from pyrules.maps.overlay import Offer
    from pyrules.maps.zoning import Patch
    from pyrules.read.maps.atlas import Atlas

Item = TypeVar("Item")
MOST_ENQUIRIES = 2


def acres(size: float, unit: str = " ac") -> str:
    return f"{size:,.{1 if size >= 0.095 else 2}f}".rstrip("0").rstrip(".") + unit


def worded(found: Screening, assumed: tuple[str, ...] = ()) -> Screening:
    if (coverage := found.coverage) is None:
        return found
    return found._replace(coverage=coverage._replace(text=_text(coverage), assumed=assumed))


def assumed_of(vocabulary: Vocabulary, atlas: Atlas, field: str) -> tuple[str, ...]:
    """What every answer on one field's map takes on trust."""
    labels = vocabulary.features
    lacking = {each.sort for each in atlas.features if not each.is_whole}
    sorts = list(dict.fromkeys(labels[sort] for sort in atlas.fully_mapped if sort not in lacking))
    held = [f"The layers are taken to hold every {listing(sorts)}."] if sorts else []
    return (*filter(None, (each.said(field) for each in atlas.caveats)), *held)


def _text(found: Coverage) -> str:
    place = found.zone or "the field"
    lead = f"It covers {acres(found.acres_covered or 0)}"
    if found.acres_beside:
        lead += f", beside {acres(found.acres_beside)} of other rows"
    lawful, room = acres(found.acres_lawful), found.acres_lawful + found.acres_in_doubt
    rest = acres(found.acres_in_doubt + found.acres_barred)
    shares = (
        (found.acres_lawful, "lawful on"),
        (found.acres_in_doubt, "in doubt on"),
        (found.acres_barred, "barred on"),
    )
    parts = listing([f"{words} {acres(size)}" for size, words in shares if size])
    over = f"{lead}, and at most {acres(room)} can be lawful for it: {acres(found.acres_over)} over"
    said = {
        "lawful": f"It is lawful on all {lawful} of {place}",
        "kept_off": f"{lead} of the {lawful} where it is lawful, and keeps off the rest",
        "fits": f"{lead} and is lawful on {lawful}, so it must keep off the other {rest}",
        "crowded": f"{lead}, and only {lawful} are surely lawful for it",
        "doubtful": f"{lead}, and is {parts}",
        "over": over if room else f"{lead}, and is lawful nowhere on {place}",
    }[found.outcome]
    if found.acres_covered is None and found.outcome == "doubtful":
        said = f"Its area has no size and no place on the map. On the field it is {parts}"
    if found.acres_covered is None and found.outcome == "over":
        said = f"It is lawful nowhere on {place}"
    if shared := found.acres_overlapping:
        how = "is" if found.outcome == "over" else "may be"
        said = f"{lead}, so at least {acres(shared)} took an earlier pass too, which {how} too much"
    elif shared is not None:
        said = f"{lead}, and may be too much where it overlaps an earlier pass"
    if found.acres_unmapped and found.outcome != "lawful":
        said += f". The tables give the field {acres(found.acres_unmapped)} more than its boundary"
    return f"{said}."


def joined_check(
    vocabulary: Vocabulary, found: Screening, views: Sequence[CheckResult], with_repairs: bool
) -> CheckResult:
    """`found` is the verdict on the row, and `views` the results on parts of its field."""
    first, coverage = views[0], found.coverage
    if coverage is None:
        return first
    told: dict[str, Violation] = {}
    for sort in ("violations", "one_of", "possible_violations"):
        for each in (each for view in views for each in getattr(view, sort)):
            told.setdefault(each.citation, each)

    def cited(units: Iterable[str]) -> tuple[Violation, ...]:
        return tuple(told[each] for each in units if each in told)

    facts = vocabulary.facts
    is_alone = first.verdict == found.verdict and len(views) == 1 and not coverage.acres_lawful
    ranked = [each.fact for each in first.questions if each.fact in found.questions]
    asked = dict.fromkeys(name for name in (*ranked, *found.questions) if name in facts)
    questions = tuple(Question(name, facts[name].question) for name in asked)
    result = replace(
        first,
        verdict=found.verdict,
        violations=cited(found.violations),
        one_of=cited(found.one_of),
        possible_violations=cited(found.possible_violations),
        stretches=first.stretches if is_alone else (),
        questions=questions,
        readings=found.readings,
        warnings=_distinct(
            note for view in views for note in view.warnings if note.citation in found.warnings
        )
        or first.warnings,
        duties=_distinct(note for view in views for note in view.duties),
        not_checked=_distinct(note for view in views for note in view.not_checked),
        assumed=(*_assumed(coverage), *first.assumed),
        coverage=coverage,
    )
    # A repair for one part of the field may not hold on the rest, so `fix` gives those.
    is_wanted = with_repairs and found.verdict == "violation"
    ways = tuple(each.text for each in acreage_repairs(vocabulary, coverage) if is_wanted)
    summary = _summary(vocabulary, result, views)
    lead = "To comply:" * bool(ways)
    return replace(result, summary=summary._replace(to_comply_lead=lead, to_comply=ways))


def _assumed(coverage: Coverage) -> Iterable[Note]:
    yield from map(Note, coverage.assumed)
    if coverage.zone:
        yield Note(f"The row's area is taken to be {coverage.zone} of the field's map.")


def _summary(vocabulary: Vocabulary, result: CheckResult, views: Sequence[CheckResult]) -> Summary:
    first, coverage = views[0].summary, result.coverage
    assert coverage is not None
    causes, lead = first.causes, first.lead
    if result.verdict == "violation":
        broken = {each.citation for each in (*result.violations, *result.one_of)}
        points = (p for v in views if v.verdict == "violation" for p in v.summary.causes)
        causes = tuple({p.citations: p for p in points if broken & set(p.citations)}.values())
        lead = "At least one of these is broken:" if result.one_of and causes[1:] else ""
    hints = {each.fact: each for each in first.find_out}
    enquiries = [
        hints.get(name) or Enquiry(name, text, f"State {name}.") for name, text in result.questions
    ]
    later = [vocabulary.facts[each.fact].label for each in enquiries[MOST_ENQUIRIES:]]
    is_same = views[0].verdict == result.verdict
    readings = tuple(
        f"It would be {spoken(each.verdict)} if the text means that {each.text}."
        for each in result.readings
    )
    others = (each for each in first.remarks if each not in first.on_readings)
    return first._replace(
        headline=first.headline if is_same else VERDICTS[result.verdict][0],
        lead=f"{coverage.text} {lead}".strip(),
        causes=causes,
        find_out_lead="To settle it, find out:" * bool(enquiries),
        find_out=tuple(enquiries[:MOST_ENQUIRIES]),
        confirm=f"Also unknown: {listing(later)}." if later else "",
        remarks=(*readings, *others),
        on_readings=readings,
    )


def joined_explanation(found: Screening, views: Sequence[ExplainResult]) -> ExplainResult:
    """The acres come first, and under them the reasons on each part of the field."""
    import networkx

    first, coverage = views[0], found.coverage
    if coverage is None:
        return first
    shown = [each for each in views if each.verdict == found.verdict == "violation"] or [first]
    graph: networkx.DiGraph[str] = networkx.DiGraph()
    status = {"violation": "fails", "undetermined": "open"}.get(found.verdict, "holds")
    graph.add_node("verdict", kind="verdict", text=found.verdict, status=status, folded=False)
    text = coverage.text[0].lower() + coverage.text[1:-1]
    graph.add_node("coverage", kind="condition", text=text, status=status, folded=False)
    graph.add_edge("verdict", "coverage")
    for number, view in enumerate(shown):
        names = {node: f"{node}_on_{number}" if number else node for node in view.graph}
        names["verdict"] = "verdict"
        graph.add_nodes_from((names[n], d) for n, d in view.graph.nodes.items() if n != "verdict")
        graph.add_edges_from((names[one], names[other]) for one, other in view.graph.edges)
    return replace(first, verdict=found.verdict, graph=graph, coverage=coverage)


def joined_rulings(found: Screening, views: Sequence[Sequence[Ruling]]) -> tuple[Ruling, ...]:
    """Each provision as it stands on the worst part. It is broken only if the row breaks it."""
    worst: dict[str, Ruling] = {}
    for each in sorted(chain(*views), key=lambda each: get_args(Outcome).index(each.outcome)):
        is_avoidable = each.outcome == "not_met" and each.citation not in found.violations
        worst.setdefault(each.citation, each._replace(outcome="open") if is_avoidable else each)
    return tuple(worst[citation] for citation in sorted(worst, key=citations.order))


def joined_record(found: Screening, views: Sequence[Record], mapped: Collection[str]) -> Record:
    """`mapped` are the facts that the map gave."""
    source = "The farm's map" + ", on one part of the field" * (len(views) > 1)
    return views[0]._replace(
        stated=tuple(
            each._replace(evidence=each.evidence or source) if each.fact in mapped else each
            for each in views[0].stated
        ),
        provisions=joined_rulings(found, [each.provisions for each in views]),
        readings=_distinct(reading for each in views for reading in each.readings),
    )


def net_acres(zones: Iterable[Patch], places: int = 2) -> NetAcres:
    sizes = dict.fromkeys(NetAcres._fields, 0.0)
    for zone in zones:
        sizes[zone.prospect.status] += zone.acres
    return NetAcres(*(round(size, places) for size in sizes.values()))


def net_words(net: NetAcres) -> str:
    words = ("can take manure", "may", "cannot") if net.can else ("", "may take manure", "cannot")
    words = words if net.can or net.may else ("", "", "cannot take manure")
    return listing([f"{acres(size)} {each}" for size, each in zip(net, words, strict=True) if size])


def _zones(offer: Offer) -> str:
    names = [zone.name for zone in offer.zones]
    size = acres(sum(zone.acres for zone in offer.zones))
    return f"{listing(names)} ({size})"


def offered_practices(result: AllowedResult, offer: Offer) -> AllowedResult:
    net, where = net_acres(offer.field), _zones(offer)
    said = sentence(f"on the map, {net_words(net)}")
    said += "" if offer.is_all else f" This answer is for {where} alone."
    return replace(
        result,
        net_acres=net,
        zones=tuple(zone.name for zone in offer.zones),
        zone_acres=round(sum(zone.acres for zone in offer.zones), 2),
        information=(Note(said), *result.information),
        closing=(said, *result.closing),
    )


def offered_repairs(
    vocabulary: Vocabulary, result: FixResult, check: CheckResult, offer: Offer | None
) -> FixResult:
    """`result` is for the zones on offer, and `check` for the row as it stands."""
    judged: dict[str, Any] = {each.name: getattr(check, each.name) for each in fields(check)}
    coverage = check.coverage
    if coverage is None:
        return result
    if offer is None or check.verdict not in ("violation", "undetermined"):
        judged |= {"repairs": (), "partial_repairs": (), "blocked_by": (), "repair_count": 0}
        return replace(result, **judged)
    size = None if offer.is_roomy else sum(zone.acres for zone in offer.zones)
    where = listing([each.name for each in offer.zones])

    def confined(repair: Repair) -> Repair:
        return repair if offer.is_all else _confined(vocabulary, repair, where, size)

    first = acreage_repairs(vocabulary, coverage)
    repairs = (*first, *map(confined, result.repairs))
    return replace(
        result,
        **judged,
        repairs=repairs,
        partial_repairs=() if repairs else tuple(map(confined, result.partial_repairs)),
        blocked_by=() if repairs else result.blocked_by,
        repair_count=result.repair_count + len(first),
    )


def acreage_repairs(vocabulary: Vocabulary, coverage: Coverage) -> tuple[Repair, ...]:
    """The same practice, on the ground where it is lawful."""
    room = coverage.acres_lawful - coverage.acres_beside
    if room < 0.1:
        return ()
    nothing = Repair((), {}, {}, "", "now", (), (), (), {})
    where = "the ground where the map shows it to be lawful"
    return (_confined(vocabulary, nothing, where, None if coverage.outcome == "fits" else room),)


def _confined(vocabulary: Vocabulary, repair: Repair, where: str, size: float | None) -> Repair:
    changes: Mapping[str, str] = {vocabulary.roles["keeps_off"]: "yes"}
    step = f"keep to {where}"
    if size is not None:
        most = f"{floor(size * 10) / 10:g} ac"
        changes, step = {**changes, vocabulary.roles["covered"]: most}, f"{step}, {most} at most"
    text = f"{sentence(step)} {repair.text}".strip()
    return repair._replace(set={**repair.set, **changes}, text=text, steps=(step, *repair.steps))


def _distinct(items: Iterable[Item]) -> tuple[Item, ...]:
    return tuple(dict.fromkeys(items))
