"""Check a result of `fix`, asked for every repair."""

from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from itertools import permutations

from .cases import (
    Domains,
    is_complete,
    is_exact,
    is_stated,
    law_of,
    read_case,
    read_value,
)
from .land_treatment import ABSORPTION_POND
from .levers import (
    DISTANCES,
    LESS_IS_SAFER,
    LEVER_OF,
    LEVERS,
    LIVESTOCK_LEVERS,
    PILE_SITE,
    POND_LEVERS,
    minimal_lever_sets,
)
from .livestock import LIVESTOCK_OPERATION
from .oracle import Readings, judge, verdict_of
from .silurian import FIELD, HEEDING
from .values import Interval, exactly, read_interval
from .verdicts import differ
from .vocabulary import Law

A_LITTLE = Fraction(1, 1000)

ONLY_SET = (
    "method",
    "incorporation_time",
    "incorporation_depth",
    "pre_tillage",
    "rate",
    "treated",
    *(name for lever, names in POND_LEVERS.items() for name in names if lever != "discharge"),
    *(name for names in LIVESTOCK_LEVERS.values() for name in names if name not in PILE_SITE),
    "operated_when_flooded",
)
ONLY_PROVIDED = ("long_term_no_till", "established_crop")

# These can meet a strict limit, which a repair passes by one whole unit, or are whole numbers.
MOVED_IN_UNITS = {
    FIELD: (*DISTANCES, "fecal_coliform", "incorporation_time", "time_to_runoff"),
    LIVESTOCK_OPERATION: PILE_SITE,
    ABSORPTION_POND: ("cells",),
}


def overlay(case: Mapping, change: Mapping) -> dict:
    return {**case, **change["set"], **change["provided"]}


def repair_problems(
    case: Mapping, readings: Readings, keep: Collection[str], result: Mapping
) -> Iterator[str]:
    law, domains = law_of(case), read_case(case)
    verdict = verdict_of(law, domains, readings)
    repairs = result["repairs"]
    yield from differ("verdict", result["verdict"], verdict)
    if verdict in ("compliant", "not_applicable"):
        yield from differ("number of repairs", len(repairs), 0)
        return

    for repair in repairs:
        for problem in (
            *lever_problems(case, keep, repair),
            *proviso_problems(case, repair),
            *outcome_problems(case, readings, repair),
        ):
            yield f"{problem}, in {describe(repair)}"
    for repair, other in permutations(repairs, 2):
        if dominates(other, repair):
            yield f"dominated: {describe(repair)} by {describe(other)}"

    family = minimal_lever_sets(law, domains, readings, keep)
    if is_complete(domains):
        if law is FIELD and (heeding := minimal_lever_sets(law, domains, readings, keep, True)):
            # A repair that goes against a warning gives way to one that adds to its levers.
            family = heeding | {each for each in family if not any(each <= o for o in heeding)}
            yield from differ("warnings on the leading repair", repairs[0]["warnings"], [])
        offered = {tuple(sorted(repair["levers"])) for repair in repairs}
        yield from differ("lever sets", offered, {tuple(sorted(levers)) for levers in family})
    elif repairs or not keeps_an_unknown_practice(case, keep):
        yield from differ("some repair exists", bool(repairs), bool(family))
    if verdict == "violation":
        yield from differ("blocked_by is given", bool(result["blocked_by"]), not repairs)


def keeps_an_unknown_practice(case: Mapping, keep: Collection[str]) -> bool:
    """Such a practice can be neither set nor provided, so a lawful completion is not enough."""
    domains, levers = read_case(case), LEVERS[law_of(case)]
    kept = [name for lever in keep for name in levers[lever] if name in (*ONLY_SET, "limits")]
    return any(not is_exact(domains[name]) for name in kept)


def describe(change: Mapping) -> str:
    return f"set {change['set']} provided {change['provided']}"


def dominates(repair: Mapping, other: Mapping) -> bool:
    levers, other_levers = set(repair["levers"]), set(other["levers"])
    provided, other_provided = repair["provided"], other["provided"]
    if levers == other_levers and provided.keys() == other_provided.keys():
        # The same levers over different ranges of the same facts are different advice.
        return provided == other_provided
    return levers <= other_levers and provided.keys() <= other_provided.keys()


def lever_problems(case: Mapping, keep: Collection[str], repair: Mapping) -> Iterator[str]:
    law = law_of(case)
    # A stated term is restated when what it rests on changes, and that takes no lever.
    changed = [
        name
        for name in repair["set"]
        if repair["set"].keys().isdisjoint(law.facts.terms.get(name, ()))
    ]
    used = {LEVER_OF[law].get(name, f"no lever for {name}") for name in changed}
    yield from differ("levers", set(repair["levers"]), used)
    if used.intersection(keep):
        yield "uses a kept lever"
    if "pre_tillage" in keep and repair["set"].get("method") == "incorporated":
        yield "works the manure in, though tillage is kept"
    for name in repair["set"]:
        if (name in ONLY_PROVIDED or name.startswith("distance")) and not is_stated(case, name):
            yield f"sets the unknown {name}"


def proviso_problems(case: Mapping, change: Mapping) -> Iterator[str]:
    domains = read_case(case)
    for name, value in change["provided"].items():
        stated, needed = domains[name], read_value(law_of(case).facts[name], value)
        inside = needed.within(stated) if isinstance(needed, Interval) else needed <= stated
        if is_exact(stated) or not inside:
            yield f"provides for {name} what the case does not leave open"
        if name in ONLY_SET and not is_stated(case, name):
            yield f"provides for the unknown practice {name}"


def outcome_problems(case: Mapping, readings: Readings, repair: Mapping) -> Iterator[str]:
    repaired = overlay(case, repair)
    opinion = judge(repaired, readings)
    if opinion.verdict != "compliant":
        yield f"leaves the case {opinion.verdict}"
        return
    failing = {(entry["name"], entry["value"]) for entry in repair["readings"]}
    expected = {(name, value) for name, value, _ in opinion.readings}
    yield from differ("readings", opinion.settled(failing), opinion.settled(expected))

    before, after = read_case(case), read_case(repaired)
    law = HEEDING if law_of(case) is FIELD and not repair["warnings"] else law_of(case)
    for name in repair["set"]:
        is_number = isinstance(before.get(name), Interval)
        moved = is_number and is_stated(case, name) and is_stated(repaired, name)
        if moved and could_move_less(law, name, before[name], after, readings):
            yield f"moves {name} further than it must"
    yield from list_problems(case, readings, repair)


def list_problems(case: Mapping, readings: Readings, repair: Mapping) -> Iterator[str]:
    """The least change to a list: no needless exemption, and no discharge cut below its limit."""
    repaired = overlay(case, repair)
    held, asked = set(case.get("exemptions", ())), set(repaired.get("exemptions", ()))
    if held - asked:
        yield "gives up an exemption"
    for cited in sorted(asked - held):
        if cited not in law_of(case).broken:
            yield f"asks for more than one requirement in {cited}"
        if judge(repaired | {"exemptions": asked - {cited}}, readings).verdict == "compliant":
            yield f"does not need the exemption from {cited}"
    for old, new in zip(case.get("limits", ()), repaired.get("limits", ()), strict=True):
        limit, actual = Fraction(old["limit"]), read_interval(old["actual"], "")
        yield from differ("the permit's limit", Fraction(new["limit"]), limit)
        if read_interval(new["actual"], "").high < min(limit, actual.high):
            yield f"cuts {old['parameter']} further than it must"


def could_move_less(
    law: Law, name: str, before: Interval, after: Domains, readings: Readings
) -> bool:
    """Compliance is monotone in each number, so one step back settles it."""
    step = 1 if name in MOVED_IN_UNITS.get(FIELD if law is HEEDING else law, ()) else A_LITTLE
    if name not in LESS_IS_SAFER:
        moved = after[name].low > before.low
        nearer = max(after[name].low - step, before.low)
    else:
        moved = after[name].high < before.high
        nearer = min(after[name].high + step, before.high)
    return moved and verdict_of(law, after | {name: exactly(nearer)}, readings) == "compliant"
