"""The text of a farm's summary."""

from __future__ import annotations

from pyrules.render.page import Page
from pyrules.render.wording.season import Season, season
from pyrules.results.farm import FarmSummary

COLOURS = {"violation": "red", "undetermined": "yellow", "compliant": "green"}


def farm_text(farm: FarmSummary) -> str:
    return season_text(season(farm))


def season_text(told: Season) -> str:
    page = Page()
    page.heading(told.title)
    for part in told.parts:
        page.heading(part.heading, COLOURS.get(part.tone))
        for line in part.lines:
            page.item(line)
    page.gap()
    for line in told.closing:
        page.remark(line)
    page.remark("--verbose has every row, with its duties. --output FILE.xlsx gives a workbook.")
    return str(page)
