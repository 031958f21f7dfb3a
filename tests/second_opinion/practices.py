"""Check a result of `allowed`."""

from collections.abc import Iterable, Iterator, Mapping

from .cases import Domains, is_stated, read_case, read_value
from .generator import APPLICATION_FACTS
from .oracle import Readings, verdict_of
from .repairs import A_LITTLE, describe, overlay, proviso_problems
from .silurian import FIELD, WITHIN_CEILING
from .values import BEYOND, Number, exactly
from .verdicts import differ
from .vocabulary import ANY_NUMBER, MECHANICAL_METHODS, YES


def practice_problems(
    site: Mapping, readings: Readings, applications: Iterable[Mapping], result: Mapping
) -> Iterator[str]:
    """`applications` are tried on the site, and each lawful one must be covered."""
    domains = read_case(site)
    if verdict_of(FIELD, domains, readings) == "not_applicable":
        return
    # A stated rate has the unit of one form of manure, and says nothing of the other.
    practices = [
        practice
        for practice in result["practices"]
        if practice["set"]["manure"] in domains["manure"]
    ]
    for practice in practices:
        for problem in (*proviso_problems(site, practice), *own_problems(site, readings, practice)):
            yield f"{problem}, in {describe(practice)}"

    for application in applications:
        applied = read_case({**site, **application})
        if complies(applied, readings) and not any(
            covers(site, readings, practice, applied) for practice in practices
        ):
            yield f"no practice covers the lawful {application}"
            return


def complies(domains: Domains, readings: Readings) -> bool:
    """No highest rate may pass an A2809 rate that is given."""
    law = FIELD if domains["a2809_rate"] == ANY_NUMBER else WITHIN_CEILING
    return verdict_of(law, domains, readings) == "compliant"


def highest_rate(practice: Mapping) -> Number:
    if practice["max_rate"] is None:
        return BEYOND
    return read_value(FIELD.facts["rate"], practice["max_rate"]).high


def own_problems(site: Mapping, readings: Readings, practice: Mapping) -> Iterator[str]:
    for name in sorted(practice["set"].keys() - APPLICATION_FACTS):
        yield f"changes the field's own {name}"
    domains = read_case(overlay(site, practice))
    if not complies(domains, readings):
        yield f"is {verdict_of(FIELD, domains, readings)}"
        return

    if not is_stated(site, "a2809_rate"):
        # An unknown A2809 rate is a proviso, never the limit.
        domains["a2809_rate"] = exactly(BEYOND)
    highest = highest_rate(practice)
    if highest == BEYOND:
        if not complies(domains | {"rate": exactly(BEYOND // 2)}, readings):
            yield "max_rate is null though the rate is limited"
        return
    yield from differ("the rate set is max_rate", domains["rate"] == exactly(highest), True)
    if complies(domains | {"rate": exactly(highest + A_LITTLE)}, readings):
        yield f"complies above its max_rate of {practice['max_rate']}"


def covers(site: Mapping, readings: Readings, practice: Mapping, applied: Domains) -> bool:
    """Whether the application is at least as careful as the practice in every respect."""
    asked = read_case(overlay(site, practice))
    (method,) = applied["method"]
    asked_care = min(map(MECHANICAL_METHODS.index, asked["method"]))
    ceilings = ["days_to_planting", "fecal_coliform"]
    if method == "incorporated" and "surface" not in asked["method"]:
        ceilings.append("incorporation_time")
    # A whole application names some depth even where none binds.
    if not complies(asked | {"incorporation_depth": ANY_NUMBER}, readings):
        ceilings.append("incorporation_depth")
    return (
        applied["manure"] == asked["manure"]
        and applied["rate"].high <= highest_rate(practice)
        and MECHANICAL_METHODS.index(method) >= asked_care
        and all(applied[name].high <= asked[name].high for name in ceilings)
        and all(applied[name] == YES for name in ("pre_tillage", "treated") if asked[name] == YES)
    )
