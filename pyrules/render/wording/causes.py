"""Gathers breaches by cause, and gives each cause one line."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import combinations

from pyrules.evaluate.stretches import unite
from pyrules.law import citations
from pyrules.render.phrases import sentence, uncapitalised
from pyrules.render.wording.comparisons import clause, subject
from pyrules.render.wording.values import Wording
from pyrules.results.examination import Breach, Examination
from pyrules.results.reasons import Cause, FactTest
from pyrules.results.summary import Certainty, Point
from pyrules.values.domain import Span, Value, as_range
from pyrules.values.spell import listing

MOST_POSSIBLE = 2
MOST_CONDITIONS = 2


def points(wording: Wording, found: Examination) -> tuple[Point, ...]:
    """What is broken, then what is broken on some condition, then the likeliest of the rest."""
    either = {each.citation: each for each in found.one_of}
    conditional: list[Breach] = []
    possible: list[Breach] = []
    for breach in {**{each.citation: each for each in found.possible}, **either}.values():
        parts = tuple(
            {part.fact: part.part}
            for part in found.range_parts
            if breach.citation in part.violations
        )
        if selections := breach.selections or parts:
            conditional.append(breach._replace(selections=selections))
        else:
            (conditional if breach.citation in either else possible).append(breach)
    told = _gathered(wording, found.violations, "sure")
    told += _gathered(wording, conditional, "conditional")
    if found.verdict != "undetermined":
        return told
    doubts = _gathered(wording, possible, "possible")
    if len(doubts) > MOST_POSSIBLE:
        suspect = (each for each in possible if _is_suspect(wording, each))
        doubts = _gathered(wording, suspect, "possible")[:1]
    return told + doubts


def _is_suspect(wording: Wording, breach: Breach) -> bool:
    """Whether a known figure or practice already goes against it."""
    facts = wording.law.facts
    return any(
        test.limit or any(facts[name].sort == "practice" for name in test.actual.facts)
        for role, _, test in breach.causes
        if role in ("requires", "prohibits") and test.status != "open"
    )


def _gathered(
    wording: Wording, breaches: Iterable[Breach], certainty: Certainty
) -> tuple[Point, ...]:
    law = wording.law
    alike: dict[tuple[str, str], list[Breach]] = {}
    for breach in sorted(breaches, key=lambda each: citations.order(each.citation)):
        rule = law.briefs.gists.get(breach.citation) or law.provisions[breach.citation].summary
        alike.setdefault((rule, _actual(wording, breach)), []).append(breach)
    found = []
    for (rule, actual), members in alike.items():
        ways = _widest(wording, [dict(way) for each in members for way in each.selections or ()])
        when = _when(wording, ways)
        text = f"{rule} Here {actual}." if actual else rule
        setting, rest = _ground_apart(wording, ways)
        text = f"{setting}, {uncapitalised(text)}" if setting else text
        text = f"If {rest}: {sentence(text)}" if rest else text
        cited = tuple(each.citation for each in members)
        found.append(Point(sentence(text), cited, certainty, rule, actual, when))
    return tuple(found)


def _actual(wording: Wording, breach: Breach) -> str:
    """The known facts that make the breach. Where a figure is passed, that is the main thing."""
    selected = {name for way in breach.selections or () for name in way}
    known = [each for each in breach.causes if _is_telling(wording, each, selected)]
    figures = [each.test for each in known if each.test.limit and each.role != "applies"]
    compared = {test.actual for test in figures}
    rest = [each.test for each in known if each.test.actual not in compared]
    if figures:
        facts = wording.law.facts
        forms = {fact.unit_fact for fact in facts.values()}  # the figure's unit shows the form
        rest = [
            test
            for test in rest
            if test.comparator != "stated"
            if (name := test.actual.name or "") not in forms
            if name not in facts or facts[name].sort not in ("practice", "permission")
        ]
    # An amount that lies between two figures is in a band, and passes no limit.
    banded = [test for test in figures if _is_in_band(test, figures)]
    figures, rest = [test for test in figures if test not in banded], banded + rest
    clauses = [clause(wording, test, is_definite=True) for test in figures]
    clauses += [(subject if t.limit else clause)(wording, t, is_definite=True) for t in rest]
    return "; ".join(dict.fromkeys(clauses))


def _is_in_band(test: FactTest, tests: Iterable[FactTest]) -> bool:
    excesses = [each.excess for each in tests if each.actual == test.actual and each.excess]
    return any(each.low > 0 for each in excesses) and any(each.high < 0 for each in excesses)


def _is_telling(wording: Wording, cause: Cause, selected: set[str]) -> bool:
    test, facts = cause.test, wording.law.facts
    if test.status != "open":
        return True
    read = {*test.actual.facts, test.actual.name or ""} & facts.keys()
    if cause.role in ("applies", "unless") or not read.isdisjoint(selected):
        return False
    sides = {*read, *(test.limit.facts if test.limit else ())}
    return bool(read) and all(wording.values[name] != facts[name].anything for name in sides)


def _ground_apart(wording: Wording, ways: Sequence[dict[str, Value]]) -> tuple[str, str]:
    """A few words for the ground, if the ways differ only in that, and what else they ask."""
    grounds = [{n: part for n, part in way.items() if wording.setting([{n: part}])} for way in ways]
    rests = [
        {name: part for name, part in way.items() if name not in ground}
        for way, ground in zip(ways, grounds, strict=True)
    ]
    if (setting := wording.setting(grounds)) and all(rest == rests[0] for rest in rests):
        return setting, _when(wording, rests[:1])
    return "", _when(wording, ways)


def _when(wording: Wording, ways: Sequence[dict[str, Value]]) -> str:
    if not (ways and all(ways)):
        return ""
    clause_of = partial(_part, wording)
    more = ", or in other ways" * (len(ways) > MOST_CONDITIONS)
    shown = [list(way.items()) for way in ways[:MOST_CONDITIONS]]
    if all(len(way) == 1 for way in ways):
        return listing(wording.in_turn([term for (term,) in shown], clause_of), "or") + more
    return ", or ".join(listing(wording.in_turn(way, clause_of)) for way in shown) + more


def _part(wording: Wording, name: str, part: Value) -> str:
    label = wording.law.facts[name].label
    if part is None:
        return f"{label} falls on the wrong side"
    if not isinstance(wording.values[name], Span):
        return wording.state(name, part)
    return f"{label} is {wording.stretch(name, part, upward='at least')}"


def _widest(wording: Wording, ways: list[dict[str, Value]]) -> list[dict[str, Value]]:
    """Joins ways that differ in one fact, and drops a fact once all its values are covered."""
    for one, other in combinations(ways, 2):
        differing = [name for name in one if one[name] != other.get(name)]
        if one.keys() != other.keys() or len(differing) > 1:
            continue
        both = dict(one)
        for name in differing:
            if (union := _union(one[name], other[name])) is None:
                break
            both[name] = union
            if union == wording.values[name]:
                del both[name]
        else:
            rest = [both if way is one else way for way in ways if way is not other]
            return _widest(wording, rest)
    return ways


def _union(one: Value, other: Value) -> Value:
    """None if a gap lies between them."""
    if one is None or other is None:
        return None
    if isinstance(one, str | frozenset):
        return unite([one, other])
    first, second = sorted(map(as_range, (one, other)), key=lambda span: (span.low, span.low_open))
    if first.high < second.low or (first.high == second.low and first.high_open & second.low_open):
        return None
    return unite([first, max(first, second, key=lambda span: (span.high, not span.high_open))])
