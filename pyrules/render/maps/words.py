"""What every output says of zones, so that they all say it alike."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from pyrules.render import phrases
from pyrules.render.phrases import sentence, some_names, spoken, uncapitalised
from pyrules.results import Standing
from pyrules.results.maps import MapResult, Zone

STATUSES: dict[Standing, str] = {
    "can": "can take manure",
    "may": "in doubt: settle it first",
    "cannot": "no manure",
}
NO_FIGURE = "-"
RATES = "A top rate holds only on the terms given for its zone, and a lower limit may apply."
DASH = "A dash means that there is no figure to give, not that any rate will do."


def acres(area: float) -> str:
    """A scrap of barred ground must not read as none."""
    return "<0.1" if 0 < area < 0.05 else f"{area:,.1f}"


def totals(results: Sequence[MapResult]) -> list[str]:
    """The acres in all, then those that can, may and cannot take manure."""
    names = ("acres", *(f"acres_{status}" for status in STATUSES))
    return [acres(sum(getattr(result, name) for result in results)) for name in names]


def forms(results: Sequence[MapResult]) -> list[str]:
    zones = (zone for result in results for zone in result.zones)
    return list(dict.fromkeys(form for zone in zones for form in zone.max_rate))


def rate(zone: Zone, form: str) -> str:
    return _range([zone], form)


def rates(zone: Zone) -> str:
    forms = (form for form, top in zone.top_rate.items() if top)
    return " and ".join(f"{spoken(form)} {rate(zone, form)}" for form in forms)


def rate_range(result: MapResult, form: str) -> str:
    """Over the ground that can take manure."""
    return _range([zone for zone in result.zones if zone.status == "can"], form)


def _range(zones: Sequence[Zone], form: str) -> str:
    """From the least usual rate to the highest on any terms."""
    figured = [zone for zone in zones if zone.top_rate[form] is not None]
    if not figured:
        return NO_FIGURE
    best = max(figured, key=lambda zone: zone.top_rate[form] or 0)
    lowest = min(zone.usual_rate[form] or 0 for zone in figured)
    said = best.max_rate[form] or NO_FIGURE if best.top_rate[form] else "none"
    if lowest != best.top_rate[form]:
        said = f"{lowest:,g} to {said}"
    return said if len(figured) == len(zones) else f"{said} in part"


def cited(zone: Zone) -> Sequence[str]:
    """The citations that go with its reason."""
    return zone.limited_by or zone.citations


def assumed_line(results: Sequence[MapResult]) -> str:
    """What is said of several fields is said once."""
    fields: dict[str, dict[str, None]] = defaultdict(dict)
    for text, places in (each for result in results for each in result.assumed_topics):
        fields[uncapitalised(text.rstrip("."))] |= dict.fromkeys(places)
    said = (f"{text}: {some_names(list(own))}" if own else text for text, own in fields.items())
    return sentence(f"Assumed: {'; '.join(said)}") if fields else ""


def not_checked_line(results: Sequence[MapResult]) -> str:
    return phrases.not_checked_line(topic for each in results for topic in each.unchecked_topics)
