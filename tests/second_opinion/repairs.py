"""Check a result of `fix`, asked for every repair."""

from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from itertools import permutations

from .cases import Domains, is_complete, is_exact, is_stated, read_case, read_value
from .levers import DISTANCES, LEVER_OF, MORE_IS_SAFER, minimal_lever_sets
from .oracle import Readings, judge, verdict_of
from .silurian import FIELD
from .values import Interval, exactly
from .verdicts import differ

A_LITTLE = Fraction(1, 1000)

ONLY_SET = (
    "method",
    "incorporation_time",
    "incorporation_depth",
    "pre_tillage",
    "rate",
    "treated",
)
ONLY_PROVIDED = (*DISTANCES, "long_term_no_till", "established_crop")

# These can meet a strict limit, which a repair passes by one whole unit.
STRICTLY_LIMITED = (*DISTANCES, "fecal_coliform", "incorporation_time", "time_to_runoff")


def overlay(case: Mapping, change: Mapping) -> dict:
    return {**case, **change["set"], **change["provided"]}


def repair_problems(
    case: Mapping, readings: Readings, keep: Collection[str], result: Mapping
) -> Iterator[str]:
    domains = read_case(case)
    verdict = verdict_of(FIELD, domains, readings)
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

    family = minimal_lever_sets(domains, readings, keep)
    if is_complete(domains):
        offered = {tuple(sorted(repair["levers"])) for repair in repairs}
        yield from differ("lever sets", offered, {tuple(sorted(levers)) for levers in family})
    else:
        yield from differ("some repair exists", bool(repairs), bool(family))
    if verdict == "violation":
        yield from differ("blocked_by is given", bool(result["blocked_by"]), not repairs)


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
    used = {LEVER_OF.get(name, f"no lever for {name}") for name in repair["set"]}
    yield from differ("levers", set(repair["levers"]), used)
    if used.intersection(keep):
        yield "uses a kept lever"
    for name in repair["set"]:
        if name in ONLY_PROVIDED and not is_stated(case, name):
            yield f"sets the unknown {name}"


def proviso_problems(case: Mapping, change: Mapping) -> Iterator[str]:
    domains = read_case(case)
    for name, value in change["provided"].items():
        stated, needed = domains[name], read_value(FIELD.facts[name], value)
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
    yield from differ("readings", failing, {(name, value) for name, value, _ in opinion.readings})

    before, after = read_case(case), read_case(repaired)
    for name in repair["set"]:
        is_number = isinstance(before.get(name), Interval)
        moved = is_number and is_stated(case, name) and is_stated(repaired, name)
        if moved and could_move_less(name, before[name], after, readings):
            yield f"moves {name} further than it must"


def could_move_less(name: str, before: Interval, after: Domains, readings: Readings) -> bool:
    """Compliance is monotone in each number, so one step back settles it."""
    step = 1 if name in STRICTLY_LIMITED else A_LITTLE
    if name in MORE_IS_SAFER:
        moved = after[name].low > before.low
        nearer = max(after[name].low - step, before.low)
    else:
        moved = after[name].high < before.high
        nearer = min(after[name].high + step, before.high)
    return moved and verdict_of(FIELD, after | {name: exactly(nearer)}, readings) == "compliant"
