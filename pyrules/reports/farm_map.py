"""The farm's map: an overview, then a page for each field."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

from pyrules.api import Rules
from pyrules.errors import Problem
from pyrules.reports.document import render

if TYPE_CHECKING:
    from pyrules.results.maps import MapResult


def map_report(
    rules: Rules, results: Sequence[MapResult], farm: str = "Farm", problems: Sequence[Problem] = ()
) -> str:
    """`results` are what `rules.map()` gave, and `problems` the rows that could not be read."""
    from pyrules.render.maps import words
    from pyrules.render.maps.drawing import FIELD_WIDTH, farm_svg, feature_labels, field_svg

    labels, kinds = feature_labels(results), [rules.vocabulary().kind]
    holders = Counter(note for each in results for note in dict.fromkeys(each.assumed))
    return render(
        "map.html",
        rules,
        kinds,
        farm=farm,
        results=results,
        problems=[str(each) for each in dict.fromkeys(problems)],
        words=words,
        forms=words.forms(results),
        overview=Markup(farm_svg(farm, results, width=FIELD_WIDTH)) if results else "",
        drawings=[
            Markup(field_svg(each, f"field-{at}", labels)) for at, each in enumerate(results, 1)
        ],
        assumed=dict.fromkeys(note for note, count in holders.items() if count == len(results)),
        not_checked=dict.fromkeys(note for each in results for note in each.not_checked),
        readings=[each for each in rules.readings_used(kinds).values() if not each.is_default],
    )
