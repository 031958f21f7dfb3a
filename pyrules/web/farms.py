"""The page's routes for a whole farm. Nothing is kept, so each request brings the files."""

from __future__ import annotations

from io import BytesIO
from typing import Any

from flask import Blueprint, Response, request

from pyrules.api.shortfalls import screen_with_shortfalls
from pyrules.asp.programs import folder
from pyrules.case import Case, Source
from pyrules.errors import InputError, Problem
from pyrules.farm.ground import unspread
from pyrules.farm.summary import small_print, summarise
from pyrules.read.suffixes import TABLE_SUFFIXES
from pyrules.render.wording.season import season
from pyrules.render.wording.shortfalls import RowReasons, row_reason
from pyrules.render.written import written_case
from pyrules.results import Screening, Standing, plain
from pyrules.results.shortfalls import Shortfall
from pyrules.values.spell import spell_days
from pyrules.web.answering import WORKBOOK, answer, attachment, problem_data
from pyrules.web.asking import Asked
from pyrules.web.library import library
from pyrules.web.limits import MOST_ROWS
from pyrules.web.uploads import on_disk, received

routes = Blueprint("farms", __name__, url_prefix="/page/farm")


@routes.post("/columns")
def columns() -> Response:
    from pyrules.read.survey import survey

    asked = Asked()
    with on_disk(received(asked.files)) as sent:
        found = [
            {**plain(column), "file": name}
            for name, path in sent.items()
            if path.endswith(TABLE_SUFFIXES)
            for column in survey(
                path, asked.rules.vocabulary, asked.options.get("columns", {}), name
            )
        ]
    return answer(columns=found)


@routes.post("/results")
def results() -> Response:
    asked = Asked()
    workload = asked.workload(MOST_ROWS)
    shortfalls, gathered = list[Shortfall](), RowReasons()
    found = screen_with_shortfalls(asked.rules, workload, shortfalls.append, with_questions=True)
    farm = summarise(asked.rules, workload, found, shortfalls)
    summary = plain(farm._replace(fields=())) | {"words": plain(season(farm))}
    for shortfall in shortfalls:
        gathered.add(shortfall)
    reasons = gathered.by_position()
    idle = unspread(asked.rules, workload)
    rows = [
        _row(position, workload.cases[position], each, idle)
        | {"reason": row_reason(each, reasons.get(position, ""))}
        for position, each in enumerate(found)
        if isinstance(each, Screening)
    ]
    problems = [*workload.problems, *(each for each in found if isinstance(each, Problem))]
    notices = list(workload.notices)
    return answer(rows=rows, summary=summary, problems=problem_data(problems), notices=notices)


@routes.post("/case")
def case() -> Response:
    """One row as a case, with the rest of its field's log, since earlier manure counts."""
    asked, position = Asked(), request.args.get("position", -1, type=int)
    workload = asked.workload(MOST_ROWS)
    log = next((log for log in workload.logs if position in log), None)
    if log is None:
        raise InputError("These files have no such row.")
    kind = workload.cases[position].kind
    log = [each for each in log if workload.cases[each].kind == kind]
    rows = [workload.cases[each] for each in log]
    written = written_case(asked.rules.vocabulary(kind), rows)
    return answer(case=written, application=log.index(position))


@routes.post("/workbook")
def workbook() -> Response:
    from pyrules.render.sheets.rows import screening_table
    from pyrules.render.sheets.workbook import write_workbook

    asked, file = Asked(), BytesIO()
    workload = asked.workload(MOST_ROWS)
    reasons = RowReasons()
    found = screen_with_shortfalls(asked.rules, workload, reasons.add)
    problems = [*workload.problems, *(each for each in found if isinstance(each, Problem))]
    notes = small_print(asked.rules, workload, found)
    table = screening_table(workload, found, unspread(asked.rules, workload), reasons.by_position())
    write_workbook(file, table, notes, problems)
    return attachment(file.getvalue(), "results.xlsx", WORKBOOK)


@routes.get("/blank")
def blank() -> Response:
    from pyrules.render.sheets.blank_workbook import blank_workbook

    content = blank_workbook(library().rules.vocabulary())
    return attachment(content, "farm.xlsx", WORKBOOK)


@routes.get("/example")
def example() -> Response:
    paths = sorted((folder("examples") / "farm").glob("*.csv"))
    return answer(files={path.name: path.read_text(encoding="utf-8") for path in paths})


def _row(
    position: int, case: Case, found: Screening, idle: dict[Source, Standing]
) -> dict[str, Any]:
    return {
        "position": position,
        "name": case.name,
        "date": spell_days(case.playing("day")) or None,
        "area": case.playing("area"),
        "source": plain(case.source),
        "verdict": found.verdict,
        "violations": found.violations,
        "one_of": found.one_of,
        "possible_violations": found.possible_violations,
        "cautions": found.cautions,
        "warnings": found.warnings,
        "applied": case.applied,
        "ground": idle.get(case.source),
        "readings": [each.name for each in found.readings],
        "notices": found.notices,
    }
