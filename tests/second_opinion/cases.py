"""Turn a written case into the values each fact may take, silence included."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from .land_treatment import ABSORPTION_POND, RIDGE_AND_FURROW
from .livestock import LIVESTOCK_OPERATION
from .silurian import FIELD
from .values import BEYOND, UNKNOWN, Interval, exactly, read_interval
from .vocabulary import EITHER, NO, YES, Domain, Fact, Law

LAWS = {
    "field": FIELD,
    "livestock_operation": LIVESTOCK_OPERATION,
    "absorption_pond": ABSORPTION_POND,
    "ridge_and_furrow": RIDGE_AND_FURROW,
}
SETBACKS = (
    "distance_to_community_well",
    "distance_to_private_well",
    "distance_upslope_of_conduit",
    "distance_downslope_of_conduit",
    "distance_to_flow_channel",
)
RATES = ("rate", "earlier_this_week", "earlier_this_year", "a2809_rate")
RATE_UNITS = {"liquid": "gal/ac", "solid": "tons/ac"}
TRUTH = {"yes": True, "no": False, "True": True, "False": False}

Domains = dict[str, Domain]


def law_of(case: Mapping) -> Law:
    return LAWS[case.get("kind", "field")]


def is_stated(case: Mapping, name: str) -> bool:
    return case.get(name) is not None and case[name] not in UNKNOWN


def is_exact(domain: Domain) -> bool:
    return domain.low == domain.high if isinstance(domain, Interval) else len(domain) == 1


def is_complete(domains: Domains) -> bool:
    return all(map(is_exact, domains.values()))


def follows_its_inputs(domains: Domains, name: str) -> bool:
    return domains.get(f"{name} is derived") == YES


def read_case(case: Mapping, law: Law | None = None) -> Domains:
    law = law or law_of(case)
    stated = {
        name: read_value(fact, case[name])
        for name, fact in law.facts.items()
        if is_stated(case, name)
    }
    unstated = {name: fact.unstated for name, fact in law.facts.items()}
    implied = implied_on_field(case, stated) if law is FIELD else implied_by_exemptions(case, law)
    return unstated | implied | implied_by_terms(stated, law) | stated


def read_value(fact: Fact, value: object) -> Domain:
    if fact.name == "limits":
        return exceeds_a_limit(value)
    return read_words(fact, tuple(map(str, value)) if isinstance(value, list) else (str(value),))


@lru_cache(maxsize=100_000)
def read_words(fact: Fact, words: tuple[str, ...]) -> Domain:
    if fact.unit is not None:
        return read_interval(words[0], fact.unit)
    if len(words) == 1 and words[0].startswith("["):
        words = tuple(word.strip() for word in words[0].strip("[]").split(","))
    if not set(words) <= set(fact.choices or TRUTH):
        raise ValueError(f"cannot read {words} as {fact.name}")
    return frozenset(words if fact.choices else (TRUTH[word] for word in words))


def implied_on_field(case: Mapping, stated: Domains) -> Domains:
    implied = {}
    if TRUTH.get(str(case.get("keeps_setbacks"))):
        implied |= dict.fromkeys(SETBACKS, exactly(BEYOND))
    if "earlier_this_week" in stated:
        implied["earlier_this_year"] = stated["earlier_this_week"]
    if str(case.get("date"))[5:7] in ("12", "01", "02", "03"):
        implied["frozen_or_snow"] = EITHER
    if str(case.get("date"))[5:7] in ("02", "03"):
        implied["in February or March"] = YES
    for manure, unit in RATE_UNITS.items():
        if any(unit in str(case.get(name)) for name in RATES):
            implied["manure"] = frozenset({manure})
    return implied


def implied_by_exemptions(case: Mapping, law: Law) -> Domains:
    # Every citation here ends in a bracket, so a prefix is always a unit above it.
    exemptions = tuple(case.get("exemptions", ()))
    implied = {f"exempt from {cited}": YES for cited in law.broken if cited.startswith(exemptions)}
    return {name: domain for name, domain in implied.items() if name in law.facts}


def implied_by_terms(stated: Domains, law: Law) -> Domains:
    """Facts that nothing reads are pinned, so that the case can still count as complete."""
    implied = {}
    for term, inputs in reversed(law.facts.terms.items()):
        is_derived = not stated.keys().isdisjoint(inputs)
        implied[f"{term} is derived"] = YES if is_derived else NO
        implied[f"{term} is stated"] = YES if term in stated else NO
        for name in (term,) if is_derived else inputs:
            implied[name] = NO if law.facts[name].unit is None else exactly(0)
    return implied


def exceeds_a_limit(rows: list[Mapping]) -> Domain:
    pairs = [(read_interval(row["actual"], ""), Fraction(row["limit"])) for row in rows]
    if any((actual.low, actual.low_open) > (limit, False) for actual, limit in pairs):
        return YES
    return EITHER if any(actual.high > limit for actual, limit in pairs) else NO
