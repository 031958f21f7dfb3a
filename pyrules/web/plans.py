"""The page's routes for a season's plan. Nothing is kept, so each sheet is planned afresh."""

from __future__ import annotations

from flask import Blueprint, Response

from pyrules.results import plain
from pyrules.web.answering import WORKBOOK, answer, attachment, problem_data
from pyrules.web.verbs import asked_plan

routes = Blueprint("plans", __name__, url_prefix="/page/plan")


@routes.post("/results")
def results() -> Response:
    from pyrules.render.phrases import not_checked_line
    from pyrules.render.text.plan import headline, readings_line

    _, workload, plan = asked_plan()
    atlas, fields = workload.atlas, []
    if atlas:
        import shapely

        outlines = atlas.to_degrees([each.shape for each in atlas.boundaries])
        fields = [
            {"name": each.name, "geometry": plain(shapely.geometry.mapping(outline))}
            for each, outline in zip(atlas.boundaries, outlines, strict=True)
        ]
    return answer(
        **plan.to_dict(),
        headline=headline(plan),
        doubt=readings_line(plan, "The button below") if plan.readings else None,
        unchecked=not_checked_line(plan.unchecked_topics),
        fields=fields,
        problems=problem_data(workload.problems),
    )


@routes.post("/hauler")
def hauler() -> Response:
    from pyrules.reports import plan_sheet

    rules, _, plan = asked_plan()
    return attachment(plan_sheet(rules, plan), "hauler-sheet.html", "text/html")


@routes.post("/workbook")
def workbook() -> Response:
    from pyrules.render.sheets.plan_log import plan_rows
    from pyrules.render.sheets.workbook import plain_workbook

    rules, _, plan = asked_plan()
    content = plain_workbook("Plan", plan_rows(plan, rules.vocabulary()))
    return attachment(content, "plan.xlsx", WORKBOOK)


@routes.post("/shapefile")
def shapefile() -> Response:
    from pyrules.render.maps.layers import WRITERS
    from pyrules.render.maps.prescription import prescription

    _, _, plan = asked_plan()
    return attachment(WRITERS["zip"](prescription(plan)), "rates.zip", "application/zip")
